# Added to the grammar of arithmetic. The unknowns in words are named in reading.py.
text: |
  [<given>] <facts> [[同时] 成立|里|中] [[<pause>] [那么|那|则|请问|问|你猜|猜猜|此时|这时|由此|所以] [,] <ask>]
      <ending> => $facts $ask [format $ending]
  <solve> <facts> [[<pause>] [那么|则] <ask>] <ending> => $facts $ask [format $ending]
  <ask> <pause> [<given>] <facts> <ending> => $facts $ask [format $ending]
  [<find>] [<equation>] <facts> ([,] [它] 的 (解|根)|中 [,|的] <wanted> [的值]) [<how_much>] <ending>
      => $facts $wanted [format $ending]
  [当] <wanted> (=|为|等于|取|是) (<blank>|多少|几|何值|什么 (值|数)|哪个 (值|数)) [时|的时候] [,] [才] [能 [使|让]]
      [<equation>] <facts> [[才] [能] 成立] <ending>
      => $facts $wanted [format $ending]
  [<find>] [[能] 使|满足|让] [<equation>] <facts> [成立] 的 <wanted> [的值] [<how_much>] <ending> =>
      $facts $wanted [format $ending]
  求未知数 [<wanted>] [的值] <pause> <facts> <ending> => $facts $wanted [format
      $ending]
  [<equation>] <facts> 的 (解|根) (是|为) <wanted> = [<blank>] <ending> =>
      $facts $wanted [format $ending]
  [填空 :] <gapped> <equals> <number> [<pause> (括号|横线|空格|问号) (里|中|上|处) [应] [该]
      (填|是) (几|多少|什么 [数])] <ending> => [equal [$gapped] [$number]] [format
      $ending]
  (多少|几) 的 <portion> <equals> <number> <ending> => [equal [$portion × number]
      [$number]] [format $ending]
given: |
  (已知|如果|若|假设|设|假如|当|在|要是|由|根据|对于|给定|[要|想] (使|让)|有 [一个]) [<equation>] | <equation>
  [已知|若|如果|设] [未知数|实数] <letter> [(,|和|与) <letter>] [同时] 满足 [<equation>] [:] =>
  (黑板|作业|书|卷子|课本|练习册) (上|里) (写着|写的是|有) [[一] (个|道)] [<equation>] [:]
  (题目|方程|式子|这道题) (是|为) [:]
equation: |
  [关于 <letter> 的] [(一元|二元|三元) 一次] (方程[组]|等式) [:] =>
solve: |
  [请] [帮我] (解|求解|解一解|解出|联立) [一下|下] [这个|下列|下面 [的]] [<equation>] [:|,]
facts: |
  <fact>
  <facts> (<pause> [且|并且|而且|而|同时|又]|且|和) <fact>
fact: |
  [<thinking>] [给] <a:expression> [[之|以]后] [,] <equals> <b:sum> [时|的话] => [equal [$a] [$b]]
  (<thinking> [先] [(把|将|给|用) 它] [先]|[把|将] (一个数|某 [个] 数) [,] 先) <steps> [[之|以]后] [,] <equals> <sum>
      => [equal [steps [number] $steps] [$sum]]
  <a:sum> [正好|恰好|刚好] 比 <b:sum> [还] (多|大) <c:factor> => [equal [$a] [change [$b] + $c]]
  <a:sum> [正好|恰好|刚好] 比 <b:sum> [还] (少|小) <c:factor> => [equal [$a] [change [$b] - $c]]
  [代数式|式子] <a:sum> [的值] (与|和|跟) <b:sum> [的值] (相等|一样 [大]|相同) => [equal [$a] [$b]]
  [代数式|式子] <a:sum> (与|和) <b:sum> [的值] 互为相反数 => [equal [$a] [- [$b]]]
  [代数式|式子] <a:sum> 的值 (是|为|等于) <b:sum> => [equal [$a] [$b]]
  [<pair> [的|之]] 和 <equals> <sum> | <pair> 相加 <equals> <sum>
      => [pair] [equal [larger + smaller] [$sum]]
  [<pair> [的|之]] (差 <equals>|相差) <sum> => [pair] [equal [larger - smaller] [$sum]]
  <run> (的|之) 和 <equals> <sum> => [run $run [$sum]]
equals: |
  = | [最后|最终] [正好|刚好|恰好|就] (等于|是|为|得[到|出] [了]|变成 [了]) | [还] 剩 [下]
  [最后|最终|所得|得到] [的] (结果|答案|得数|和|差|积|商) [正好|刚好|恰好] (是|为|等于|得[到])
thinking: |
  ((我|小明|小红|老师) [心里|心中] [在] 想 [了|好 [了]|着]|有 [这样]) [一] 个数 [字] [,|.|:]
primary: |
  一个数 | 某[个|一个]数 | (这|那)[个]数 | 该数 | 它 [本身|自己] | 什么数 | 哪个数 | 原[来的]数 => number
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
  <find> <wanted> [的值] [<how_much>] | <wanted> [的值] [分别|各] <how_much> | (解出|解|确定) <wanted> [的值]
  <wanted> ? | <wanted> [的值] [应该|应|该|要|得] (填|取|代表|表示) (几|多少|什么 [数|值]|何值|哪个 [数|值])
  (解得|可得|可知|得) <wanted> = [<blank>|多少|几] | 把 <wanted> (求|解|算) 出来
  求解 | (怎么|咋|如何) (解|做|算) | ([[这个|该] 方程的|它的] 解|答案) <how_much> | <find> [它|方程] 的解 => [ask]
  [猜] (我|他|她|小明|小红|老师) [心里|原来] 想的 [[这个|那个] 数 [字]] <how_much> | 原来 <how_much> => [ask [number]]
  □ (里|中|内) [应] [该] 填 (几|多少|什么 [数]) => [ask [number]]
wanted: |
  <sum> => [ask [$sum]]
  (未知数|(这里|其中|式子里|方程 (里|中)) [的]) <letter> => [ask [$letter]]
  <a:letter> (和|与|,) <b:letter> => [ask [$a] [$b]]
  <a:letter> , <b:letter> (和|,) <c:letter> => [ask [$a] [$b] [$c]]
  [其中] 最大的 [那个|一个] [数] => [ask [larger]]
  [其中] 最小的 [那个|一个] [数] => [ask [smaller]]
  中间 [的] [那个|一个] [数] => [ask [middle]]
steps: |
  <step> => [$step]
  <steps> <afterwards> <step> => $steps [$step]
gap: |
  几 | 多少
operation: |
  加 [上] => +
  减 [去] => -
  乘 [以] => ×
  除以 => ÷
