# Added to the grammar of arithmetic. The unknowns in words are named in reading.py.
text: |
  [<given>] <facts> [[<pause>] [那么|那|则|请问|问|你猜] [,] <ask>] <ending> => $facts $ask [format $ending]
  <solve> <facts> [[<pause>] [那么|则] <ask>] <ending> => $facts $ask [format $ending]
  <ask> <pause> [<given>] <facts> <ending> => $facts $ask [format $ending]
  [<find>] [<equation>] <facts> ([,] [它] 的 (解|根)|中 [,|的] <wanted> [的值]) [<how_much>] <ending>
      => $facts $wanted [format $ending]
  当 <wanted> (=|为|等于|取|是) (<blank>|多少|几|何值|什么值) 时 [,] <facts> [成立] <ending>
      => $facts $wanted [format $ending]
  [使|满足] [<equation>] <facts> [成立] 的 <wanted> [的值] <how_much> <ending> =>
      $facts $wanted [format $ending]
  求未知数 [<wanted>] [的值] <pause> <facts> <ending> => $facts $wanted [format
      $ending]
  [<equation>] <facts> 的 (解|根) (是|为) <wanted> = [<blank>] <ending> =>
      $facts $wanted [format $ending]
given: |
  (已知|如果|若|假设|设|假如|当) [<equation>] | <equation>
equation: |
  [关于 <letter> 的] [(一元|二元|三元) 一次] 方程[组] [:] =>
solve: |
  [请] [帮我] (解|求解) [一下|下] [这个|下列] [<equation>] [:|,]
facts: |
  <fact>
  <facts> (<pause> [且|并且|而且|而|同时|又]|且|和) <fact>
fact: |
  [<thinking>] <a:expression> [[之|以]后] [,] <equals> <b:sum> [时|的话] => [equal [$a] [$b]]
  <thinking> [先] [把它|将它] <step> [[之|以]后] [,] <equals> <sum> => [equal [number $step] [$sum]]
  <thinking> [先] [把它|将它] <first:step> <afterwards> <step> [[之|以]后] [,] <equals> <sum>
      => [equal [[number $first] $step] [$sum]]
  <a:sum> 比 <b:sum> [还] (多|大) <c:factor> => [equal [$a] [change [$b] + $c]]
  <a:sum> 比 <b:sum> [还] (少|小) <c:factor> => [equal [$a] [change [$b] - $c]]
  [代数式|式子] <a:sum> [的值] (与|和) <b:sum> [的值] 相等 => [equal [$a] [$b]]
  [代数式|式子] <a:sum> (与|和) <b:sum> [的值] 互为相反数 => [equal [$a] [- [$b]]]
  [代数式|式子] <a:sum> 的值 (是|为|等于) <b:sum> => [equal [$a] [$b]]
  [<pair> [的|之]] 和 <equals> <sum> | <pair> 相加 <equals> <sum>
      => [pair] [equal [larger + smaller] [$sum]]
  [<pair> [的|之]] (差 <equals>|相差) <sum> => [pair] [equal [larger - smaller] [$sum]]
  <run> (的|之) 和 <equals> <sum> => [run $run [$sum]]
equals: |
  = | [正好|刚好|恰好] (等于|是|为|得[到]) | [最后|所得] [的] (结果|和|差) [正好] (是|为|等于|得) | 最后 (得[到]|等于|是)
thinking: |
  (我 [心里] 想 [了|好]|有) [一] 个数 [,]
primary: |
  一个数 | 某[个|一个]数 | (这|那)[个]数 | 该数 | 它 [本身|自己] | 什么数 | 原[来的]数 => number
  (较大[的]|大) 数 | 较大的 [那个|一个] => larger
  (较小[的]|小) 数 | 较小的 [那个|一个] => smaller
  其中一个[数] | 甲[数] => one
  另一个[数] | 乙[数] => other
  □ => number
pair: |
  [这|甲 [,] 乙] 两[个]数 | 它们
run: |
  <number> 个连续 [的] [正] (整数|自然数) => $number any
  <number> 个连续 [的] 偶数 => $number even
  <number> 个连续 [的] 奇数 => $number odd
ask: |
  <find> <wanted> [的值] [<how_much>] | <wanted> [的值] [分别|各] <how_much> | (解出|解) <wanted> | <wanted> ?
  求解 | (怎么|咋|如何) (解|做|算) | [方程的] 解 <how_much> => [ask]
  我想的[这个]数 <how_much> => [ask [number]]
  □ (里|中|内) [应] [该] 填 (几|多少|什么 [数]) => [ask [number]]
wanted: |
  <sum> => [ask [$sum]]
  <a:letter> (和|与|,) <b:letter> => [ask [$a] [$b]]
  <a:letter> , <b:letter> (和|,) <c:letter> => [ask [$a] [$b] [$c]]
  [其中] 最大的 [那个|一个] [数] => [ask [larger]]
  [其中] 最小的 [那个|一个] [数] => [ask [smaller]]
  中间 [的] [那个|一个] [数] => [ask [middle]]
