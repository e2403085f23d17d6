# Added to the grammar of arithmetic. The unknowns in words are named in reading.py.
text: |
  [<given>] <facts> [[同时] 成立|里|中] [[<pause>] [那么|那|则|请问|问|你猜|猜猜|此时|这时|由此
      |所以] [,] <ask>] <ending> => $facts $ask
  (<solve>|<equation>) <facts> [[<pause>] [那么|则] <ask>] <ending> => $facts $ask
  <ask> <pause> [<given>] <facts> <ending> => $facts $ask
  [<find>] [<equation>] <facts> ([,] [它] 的 (解|根)|中 [,|的] <wanted> [的值]) [<how_much>]
      <ending> => $facts $wanted
  [当] <wanted> (=|为|等于|取|是) (<blank>|多少|几|何值|什么 (值|数)|哪个 (值|数)) [时|的时候] [,]
      [才] [能 [使|让]] [<equation>] <facts> [[才] [能] 成立] <ending> => $facts $wanted
  [<find>] [[能] 使|满足|让] [<equation>] <facts> [成立] 的 <wanted> [的值] [<how_much>] <ending> =>
      $facts $wanted
  求未知数 [<wanted>] [的值] <pause> <facts> <ending> => $facts $wanted
  [<equation>] <facts> 的 (解|根) (是|为) <wanted> = [<blank>|多少] <ending> =>
      $facts $wanted
  [填空 :] <gapped> <equals> <number> [<pause> (括号|横线|空格|问号) (里|中|上|处) [应] [该]
      (填|是) (几|多少|什么 [数])] <ending> => [equal [$gapped] [$number]]
  <defining> <definition> [<letters_are>] [<pause>] [那么|则|试] [,] [<find>] <sum> [的 (值|结果)]
      [<how_much>] <ending> => $definition [equal [number] [$sum]]
  <defining> <definition> [<letters_are>] <pause> [<given>] <facts> <pause> [那么|则] [,] <ask>
      <ending> => $definition $facts $ask
  [<given>] [<before_change> [<pause>]] <changes> [时|后] <pause> [那么|则|这时] [,] <change_asked>
      <ending> => changing $before_change $changes $change_asked
  [如果|把|将] <changed_term> <pause> [<changes> <pause>] <change_asked> <ending>
      => changing $changed_term $changes $change_asked
defining: |
  [对于 [任意] [两个] [自然|实|有理] 数 <letter> (,|和|与) <letter> ,] [如果|若|假设|设|已知] [我们]
      [规定|定义] [[一种] [新] [的] 运算] [:|,] =>
letters_are: |
  , 其中 <letter> (,|和) <letter> (表示|是|为|都是) [两个] [自然] 数 =>
given: |
  (已知|如果|若|假设|设|假如|当|在|要是|由|根据|对于|给定|[要|想] (使|让)|有 [一个]) [<equation>]
      | <equation>
  [已知|若|如果|设] [未知数|实数] <letter> [(,|和|与) <letter>] [同时] 满足 [<equation>] [:] =>
  (黑板|作业|书|卷子|课本|练习册) (上|里) (写着|写的是|有) [[一] (个|道)] [<equation>] [:]
  (题目|方程|式子|这道题) (是|为) [:]
  [在] [一 (个|道)] [有余数的] (加|减|乘|除) 法 [算式|试题|题] (中|里) [,]
equation: |
  [关于 <letter> 的] [(一元|二元|三元) 一次] (方程[组]|等式|比例) [:|.] =>
solve: |
  [请] [帮我] (解|求解|解一解|解出|联立) [一下|下] [这个|下列|下面 [的]] [<equation>] [:|,|.]
facts: |
  <fact>
  <facts> (<pause> [且|并且|而且|而|同时|又|其中|[又] 已知|如果|若|[那么] 当]|且|和) <fact>
  <facts> (\( <not_zero> \)|, <not_zero>) => $facts [not_zero $not_zero]
not_zero: |
  <unknown> [(,|和|与) <unknown>] [两数] [均|都] (不为|不等于|不是|≠) (0|零)
fact: |
  [<thinking>] [给] <a:expression> [[之|以]后] [,] <equals> <b:sum> [时|的话]
      => [equal [called [$equals] [$a]] [$b]]
  (<thinking> [先] [(把|将|给|用) 它] [先]|[把|将] (一个数|某 [个] 数) [,] 先) <steps> [[之|以]后]
      [,] <equals> <sum> => [equal [called [$equals] [steps [number] $steps]] [$sum]]
  <a:expression> [[之|以]后] [,] [<outcome>] [正好|恰好|刚好|就] 比 <b:sum> [还] (多|大|增加) [了]
      <c:factor> => [equal [called [$outcome] [$a]] [change [$b] + $c]]
  <a:expression> [[之|以]后] [,] [<outcome>] [正好|恰好|刚好|就] 比 <b:sum> [还] (少|小|减少) [了]
      <c:factor> => [equal [called [$outcome] [$a]] [change [$b] - $c]]
  [代数式|式子] <a:sum> [的值] (与|和|跟) <b:sum> [的值] (相等|一样 [大]|相同) => [equal [$a] [$b]]
  [代数式|式子] <a:sum> (与|和) <b:sum> [的值] 互为相反数 => [equal [$a] [- [$b]]]
  [代数式|式子] <a:sum> 的值 (是|为|等于) <b:sum> => [equal [$a] [$b]]
  [<pair> [的|之]] 和 <equals> <sum> | <pair> 相加 <equals> <sum>
      => [pair] [equal [larger + smaller] [$sum]]
  [<pair> [的|之]] (差 <equals>|相差) <sum> => [pair] [equal [larger - smaller] [$sum]]
  [有] <run> (的|之) 和 <equals> <sum> => [run $run [$sum]]
  <a:named> (是|为) <c:factor> , [正好|恰好] [又] (是|相当于|等于) <b:sum>
      => [equal [$a] [$c]] [equal [$a] [$b]]
  <a:named> (是|为) <c:factor> , 比 <b:sum> [还] <margin>
      => [equal [$a] [$c]] [equal [$a] [change [$b] $margin]]
  <a:expression> [,] 除以 <b:factor> [,] [得到的|所得的] 商 [是|为] <c:factor> [,] 余 [数] [是|为]
      <d:factor> => [equal [$a] [[$b] × [$c] + [$d]]] [below [$d] [$b]]
  <a:unknown> [,|<with>|:] <b:unknown> [两 [个] 数] ((的|之) 比 (是|为)|=) <x:primary> : <y:primary>
      => [equal [$y × $a] [$x × $b]]
  <a:unknown> [,] <b:unknown> [,|<with>] <c:unknown> [三 [个] 数] (的|之) 比 (是|为) <x:number> :
      <y:number> : <z:number> => [equal [$y × $a] [$x × $b]] [equal [$z × $b] [$y × $c]]
  (<part_of_sum>|<outcome_of_two>) (是|为|等于) <factor>
      => [equal [$part_of_sum $outcome_of_two] [$factor]]
  两个 (因|乘) 数都是 <factor>
      => [equal [multiplier] [$factor]] [equal [other_multiplier] [$factor]]
  两个加数都是 <factor> => [equal [addend] [$factor]] [equal [other_addend] [$factor]]
  <a:part_of_sum> (和|与) <b:part_of_sum> 都是 <factor>
      => [equal [$a] [$factor]] [equal [$b] [$factor]]
  <a:part_of_sum> 比 <b:part_of_sum> <margin> => [equal [$a] [change [$b] $margin]]
  <a:part_of_sum> 是 <b:part_of_sum> 的 (<multiplier> 倍|<portion>)
      => [equal [$a] [[$multiplier $portion] × $b]]
  <a:part_of_sum> ([,|<with>] <b:next_part>){1,3} [三 [个] 数] (的|之) [总] 和 (是|为|等于) <factor>
      => [equal [$a $b] [$factor]]
  [有] 一个分数 [的|,] [它的] <fraction_fact>
  <fraction_fact>
  <a:expression> [,] 除以 <b:factor> , 商和余数都是 <c:factor>
      => [equal [$a] [[$b] × [$c] + [$c]]] [below [$c] [$b]]
  [有] <run> , 它们的和 <equals> <sum> => [run $run [$sum]]
  一个数 (是|为) <c:factor> , 比另一个数 <margin>
      => [equal [number] [$c]] [equal [number] [change [other] $margin]]
  <a:term> : <b:term> = <c:factor> => [equal [[$a] ÷ [$b]] [$c]]
  <a:factor> = <b:term> : <c:term> => [equal [$a] [[$b] ÷ [$c]]]
next_part: |
  <part_of_sum> => + $part_of_sum
outcome_of_two: |
  两 [个] [因|乘] 数 (的|之|相乘 [的|,]) [乘] 积 => result
  两 [个] 加数 (的|之) 和 | 两 [个] 数相加 [的|,] 和 => total
  两 [个] 数 (的|相除 [的|,]) 商 => quotient
  两 [个] 数相减 [的|,] 差 => difference
fraction_fact: |
  分子 [,|<with>] 分母 (的|之) 和 (是|为) <number> => [equal [numerator + denominator] [$number]]
  分子比分母 <margin> => [equal [numerator] [change [denominator] $margin]]
  分母比分子 <margin> => [equal [denominator] [change [numerator] $margin]]
  [经] (约分|化简) [后] [是|为|得|等于] <primary> => [equal [numerator] [[$primary] × denominator]]
  [如果|若] [把|将] [它的] 分子 <step> <fraction_is> <primary>
      => [equal [numerator $step] [[$primary] × denominator]]
  [如果|若] [把|将] [它的] 分母 <step> <fraction_is> <primary>
      => [equal [numerator] [[$primary] × [denominator $step]]]
fraction_is: |
  [后] [,] [则|那么] [这个分数 [的 [分数] 值]] [就] [可 [以]] [(约分|化简) [后]]
      (是|为|得 [到]|等于|变成)
margin: |
  (多|大) <factor> => + $factor
  (少|小) <factor> => - $factor
named: |
  甲 [数] => one
  乙 [数] => other
  丙 [数] => third
outcome: |
  (所得|得到) 的 (新数|数|结果|<result_name>) | 结果
part_of_sum: |
  被除数 => dividend
  除数 => divisor
  商 => quotient
  余数 => remainder
  [其中] 一个加数 => addend
  另 [一] 个加数 => other_addend
  被减数 => minuend
  减数 => subtrahend
  差 => difference
  [其中] 一个 (因|乘) 数 => multiplier
  另 [一] 个 (因|乘) 数 => other_multiplier
  <total>
  [这个分数的|它的] 分子 => numerator
  [这个分数的|它的] 分母 => denominator
  [一个] [比的] 前项 => antecedent
  [一个] [比的] 后项 => consequent
  比值 => ratio
total: |
  和 => total
  积 => result
equals: |
  = | [最后|最终] [正好|刚好|恰好] [就] (等于|是|为|得[到|出] [了]|变成 [了]|相当于)
      | [还] 剩 [下]
  [最后|最终|所得|得到] [的] (结果|答案|得数|<result_name>) [正好|刚好|恰好|还|仍 [然]]
      (是|为|等于|得[到])
thinking: |
  ((我|小明|小红|老师) [心里|心中] [在] 想 [了|好 [了]|着]|有 [这样]) [一] 个数 [字] [,|.|:]
primary: |
  一个 [小] 数 | 某 [个|一个] 数 | [原来] [的] (这|那) [个] [小] 数 [原来] | 该数 | 它 [本身|自己]
      => number
  什么数 | 哪个数 | 原 [来] [的] [小] 数 | 原来 => number
  (多少|<blank>) [<unit>] <before:goes_on> => gap
  <named> | 数 <letter>
  (较大[的]|大) 数 | 较大的 [那个|一个] => larger
  (较小[的]|小) 数 | 较小的 [那个|一个] => smaller
  其中一个[数] => one
  另一个[数] => other
  □ => number
  <group> (的|之) 和 => [sum [$group]]
  <group> 的平均 (数|值) => [mean [$group]]
group: |
  <a:unknown> [,] <b:unknown> 两 [个] 数 => $a , $b
  <a:unknown> [,] <b:unknown> [,] <c:unknown> 三 [个] 数 => $a , $b , $c
  [这] 三 [个] 数 => one , other , third
possessed: |
  <possessed> 的 (多少|几) 倍 <before:goes_on> => [gap × $possessed]
term: |
  (多少|几) 个 <counting_unit> [相加] [的和] => [gap × $counting_unit]
# Where the sentence ends on 多少, it is a sum to work out and no equation.
goes_on: |
  的 | 加 | 减 | 乘 | 除以 | 是 | 等于 | 得 | 比 | (多|少) (<number>|\() | + | - | * | × | ÷ | =
pair: |
  [这|甲 [,] 乙] 两 [个] 数 | 它们
run: |
  <number> 个连续 [的] 整数 => $number any
  <number> 个连续 [的] 自然数 => $number whole
  <number> 个连续 [的] 正 (整数|自然数) => $number positive
  <number> 个连续 [的] (偶数|双数) => $number even
  <number> 个连续 [的] (奇数|单数) => $number odd
ask: |
  <find> <wanted> [的值] [<how_much>] | <wanted> [的值] [分别|各] <how_much>
      | (解出|解|确定) <wanted> [的值]
  <wanted> ? | <wanted> [的值] [应该|应|该|要|得] (填|取|代表|表示)
      (几|多少|什么 [数|值]|何值|哪个 [数|值])
  (解得|可得|可知|得) <wanted> = [<blank>|多少|几] | 把 <wanted> (求|解|算) 出来
  求解 | (怎么|咋|如何) (解|做|算) | ([[这个|该] 方程的|它的] 解|答案) <how_much>
      | <find> [它|方程] 的解 => [ask]
  [猜] (我|他|她|小明|小红|老师) [心里|原来] 想的 [[这个|那个] 数 [字]] <how_much> => [ask [number]]
  (□|方框) (里|中|内) [的数] [应] [该] (填|是) (几|多少|什么 [数]) => [ask [number]]
  甲 [,] 乙两 [个] 数相差 (多少|几) => [ask [abs [one - other]]]
  <a:unknown> (是|相当于) <b:unknown> 的 <share_asked> => [ask [$a ÷ $b]] $share_asked
  <a:unknown> 比 <b:unknown> (多|大) <part_asked>
      => [ask [[$a - $b] ÷ $b]] [is_positive] $part_asked
  <a:unknown> 比 <b:unknown> (少|小) <part_asked>
      => [ask [[$b - $a] ÷ $b]] [is_positive] $part_asked
  <a:unknown> 比 <b:unknown> (多|大) (多少|几) => [ask [$a - $b]] [is_positive]
  <a:unknown> 比 <b:unknown> (少|小) (多少|几) => [ask [$b - $a]] [is_positive]
unknown: |
  <named> | <letter>
share_asked: |
  (多少|几) [倍] | <part_asked>
part_asked: |
  几分之几 => [shown_as fraction]
  百分之 (几|多少) | 多少 % => [shown_as percent]
wanted: |
  <sum> => [ask [$sum]]
  (未知数|(这里|其中|式子里|方程 (里|中)) [的]) <letter> => [ask [$letter]]
  <a:letter> (和|与|,) <b:letter> => [ask [$a] [$b]]
  <a:letter> , <b:letter> (和|,) <c:letter> => [ask [$a] [$b] [$c]]
  [其中] 最大的 [那个|一个] [[自然] 数|<parity>] => [ask [larger]] $parity
  [其中] 最小的 [那个|一个] [[自然] 数|<parity>] => [ask [smaller]] $parity
  中间 [的] [那个|一个] [数] => [ask [middle]]
  [它的] <part_of_sum> => [ask [$part_of_sum]]
  [这] 两 [个] 数 (的|之) 和 => [ask [one + other]] [just_two]
  <a:unknown> (:|与|和) <b:unknown> 的比值 => [ask [$a ÷ $b]] [shown_as fraction]
  <a:unknown> (:|与|和|,) <b:unknown> [两 [个] 数] (的|之) [最简 [整数]] 比
      => [ask [$a ÷ $b]] [is_positive] [shown_as ratio]
  [原来] [的] [这个] [原] 分数 => [ask [numerator] [denominator]] [shown_as terms]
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

# changes.py says what these mean.
before_change: |
  <stated> (, <stated>)*
stated: |
  (<part_of_sum>|<outcome_of_two>) [原来] (是|为|等于) <factor>
      => [was $part_of_sum $outcome_of_two [$factor]]
  两 [个] 数 (的|之) 和 (是|为) <factor> => [was total [$factor]]
  两 [个] 数 (的|之) 差 (是|为) <factor> => [was difference [$factor]]
  [甲 [,|<with>] 乙] 两 [个] [因] 数相乘 => [has result]
  两 [个] 数相除 => [has quotient]
  甲数除以乙数 [,|的] 商 (是|为) <factor> => [was quotient [$factor]] [has one]
  甲 [数] [,|<with>] 乙 [两 [个]] [数] (的|之) [乘] 积 (是|为) <factor> => [was result [$factor]]
changes: |
  [如果|若|当|现在] <change>
  <changes> , [而|同时] <change>
change: |
  [把|将] (<part_of_sum>|<named>) [也] <altered> => [becomes $part_of_sum $named $altered]
  [把|将] <a:part_of_sum> <with> <b:part_of_sum> (同时|都) <altered>
      => [becomes $a $altered] [becomes $b $altered]
  两个 (因|乘) 数 (同时|都) <altered>
      => [becomes multiplier $altered] [becomes other_multiplier $altered]
  两个加数 (同时|都) <altered> => [becomes addend $altered] [becomes other_addend $altered]
  [要] [想] [使] <kept> [保持] 不变 => [becomes $kept]
kept: |
  <part_of_sum> | <named>
  [这个] 分数 [的] (大小|值) => fraction
altered: |
  (加 [上]|增加 [了]) <number> => + $number
  (减 [去]|减少 [了]) <number> => - $number
  乘 [以|上] <primary> => × [$primary]
  除以 <primary> => ÷ [$primary]
  <scaling>
  变 (成|为) <number> => to $number
changed_term: |
  [分数] (<fraction>|\( <fraction> \)) 的 <part_of_sum> <altered>
      => [was_written $fraction] [becomes $part_of_sum $altered]
  [在] [比] <a:number> : <b:number> (的|中 [,] [如果]) <part_of_sum> <altered>
      => [was antecedent $a] [was consequent $b] [becomes $part_of_sum $altered]
  <a:number> (*|×) <b:number> (的|中 ,) 两个 (因|乘) 数 (同时|都) <altered>
      => [was result [$a × $b]] [becomes multiplier $altered] [becomes other_multiplier $altered]
change_asked: |
  [现在|这时|所得|得到] [的] <part_of_sum> [就] (<how_much>|变 (成|为) (多少|几))
      => [ask_now $part_of_sum]
  <part_of_sum> [就|也|将|会] [应 [该]|要] <step_asked> => [ask_step $part_of_sum $step_asked]
step_asked: |
  (加 [上]|增加) [了] (多少|几) => +
  (减 [去]|减少) [了] (多少|几) => -
  乘 [以|上] (多少|几) => ×
  除以 (多少|几) => ÷
  扩大 [(到|为) 原来的] (多少|几) 倍 => × +
  缩小 (到|为) 原来的 (多少|几分之几) => × -
  缩小 (多少|几) 倍 => ÷ -
