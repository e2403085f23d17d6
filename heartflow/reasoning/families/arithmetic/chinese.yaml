# Expressions in Chinese words.
expression: |
  [如果|假如|要是] [先] [把|将|用|拿] [算 [式]|式子] <sum>
  从 <a:term> [里|中] [面] (减 [去|掉]|扣掉) <b:term> => [$a - [$b]]
  [先] [把|将] <listed> (相加|加起来|加在一起|加到一起|求和) => [sum [$listed]]
  [先] [把|将] <listed> (相乘|乘起来) => [product [$listed]]
  用 <a:term> [去] 除 <b:term> => [[$b] ÷ [$a]]
  [把|将] <a:term> 平均分成 <b:number> 份 , (每 [一]|[其中] 一) 份 => [$a ÷ $b]
  <expression> <afterwards> <step> => [[called [$afterwards] [$expression]] $step]
  <expression> [,] [再] 去除 <factor> => [[$factor] ÷ [$expression]]
  <a:primary> 的 <x:share_or_times> <operating> 它的 <y:share_or_times>
      => [$a × $x] $operating [$a × $y]
  <a:factor> <with> <b:factor> (的|之) <x:pairing> <operating> 它们 (的|之) <y:pairing>
      => [paired $x [$a] [$b]] $operating [paired $y [$a] [$b]]
  <a:factor> <with> <b:factor> (的|之) <x:pairing> [去] 除 它们 (的|之) <y:pairing>
      => [paired $y [$a] [$b]] ÷ [paired $x [$a] [$b]]
  [一个数] [是] [由] <units> ([,|和] <more:units>)* 组成 [的] [小] [数] [, 这个数 [写作]]
      => [0 $units $more]
with: |
  与 | 和 | 跟
operating: |
  加 [上] => +
  减 [去] => -
  乘 [以|上] => ×
  除以 => ÷
share_or_times: |
  <multiplier> 倍 | <portion> => [$multiplier $portion]
pairing: |
  <aggregate>
  差 => excess
  商 => quotient
units: |
  <number> 个 <counting_unit> => + [$number × $counting_unit]
counting_unit: |
  <number> | <part> | <fraction> | \( <fraction> \)
  百 => 100
  千 => 1000
  万 => 10000
  百万 => 1000000
  千万 => 10000000
  亿 => 100000000
  百分之一 => 0.01
  千分之一 => 0.001
afterwards: |
  [[之|以]后] , [再|然后[再]|最后[再]|接着|又] [[把|用][所得[的]](结果|<result_name>)[再]]
      | [[之|以]后] [.] (再|然后[再]) | [之|以]后
  [所得] 的 (结果|<result_name>) [,] 再
# The name of a result says which operation comes last.
result_name: |
  和 => +
  差 => -
  积 => ×
  商 => ÷
step: |
  加[上] <term> => + $term
  (减[去|掉]|扣掉|扣除) <term> => - [$term]
  翻 [一] 倍 | 加倍 => × 2
  (增加|加大) <number> => + $number
  减少 <number> => - $number
  减半 | 取一半 => ÷ 2
  乘[以|上] <factor> => × $factor
  除以 <factor> => ÷ $factor
  平方 => ^ 2
  [小数点] [再] <moving> | <scaling>
sum: |
  <sum> 加[上] <term> => $sum + $term
  <sum> 减[去|掉] <term> => $sum - $term
  <a:primary> 的 <multiplier> 倍 [还] 多 <b:number> => $multiplier × $a + $b
  <a:primary> 的 <multiplier> 倍 [还] 少 <b:number> => $multiplier × $a - $b
  <sum> [再] (增加|增长|提高|上涨|涨[价]|上调|上浮)[了] <term> => [change [$sum] + $term]
  <sum> [再] (减少|降低|下降|降[价]|下调)[了] <term> => [change [$sum] - $term]
  比 <a:term> [还] (多|大|长|重) <b:factor> [的数] => [change [$a] + $b]
  比 <a:term> [还] (少|小|短|轻) <b:factor> [的数] => [change [$a] - $b]
  <a:term> (除以|÷) <b:factor> [,] [[所得]的] 余数 => [[$a] mod $b]
  <a:term> (对 <b:factor> 取(余|模)|模 <b:factor>) => [[$a] mod $b]
  <fraction> [所得] 的余数 => [left_by $fraction]
term: |
  <term> 乘[以|上] <factor> => $term × $factor
  <term> 除以 <factor> => $term ÷ $factor
  <term> (翻 [一] 倍|加倍) => $term × 2
  <term> 减半 => $term ÷ 2
  <term> [先] <scaling> => $term $scaling
  <a:number> 个 <b:counting_unit> [相加|连加] => [$a × $b]
  <a:number> 个 <b:counting_unit> (相乘|连乘) [的积] => [$b ^ $a]
scaling: |
  扩大 (到|为) [(原来|原数|它) [的]] <number> 倍 => × $number
  缩小 (到|为) (原来|原数|它) 的 <portion> => × $portion
  扩大 <number> 倍 => × [several $number]
  缩小 <number> 倍 => ÷ [several $number]
factor: |
  <possessed>
  根号[下] <primary> => [sqrt [$primary]]
possessed: |
  <unsigned>
  (-|负[的]) <unsigned> => [- $unsigned]
  <possessed> 的 <multiplier> 倍 => [$multiplier × $possessed]
  <possessed> 的 <portion> => [$portion × $possessed]
  <possessed> [的] 平方 => [[$possessed] ^ 2]
  <possessed> [的] 立方 => [[$possessed] ^ 3]
  <possessed> 的 <power> 次[方|幂] => [[$possessed] ^ $power]
  <possessed> (的算术平方根|开根号) => [sqrt [$possessed]]
  <possessed> (的立方根|开立方) => [cbrt [$possessed]]
  <possessed> 的阶乘 => [[$possessed] !]
  <possessed> 的倒数 => [1 ÷ [$possessed]]
  <possessed> 的相反数 => [- [$possessed]]
  <possessed> 的绝对值 => [abs [$possessed]]
  <possessed> [打 [个|了]] <tenths> [[之|以]后] => [$possessed × $tenths]
  <possessed> <more_items> [[,] 这 (<count:number>|几|组|些) [个]数] (的|之) <aggregate>
      => [counted [$count] $aggregate [$possessed $more_items]]
  <possessed> <with> <other:factor> ((的|之) 差|相减的差) => [excess [$possessed] [$other]]
  <possessed> <with> <other:factor> ((的|之) 商|相除的商) => [$possessed ÷ [$other]]
  <possessed> <with> <other:factor> 相加 [所得] 的和 => [$possessed + [$other]]
  <possessed> <with> <other:factor> 相乘 [所得] 的积 => [$possessed × [$other]]
  <possessed> <with> 它的倒数 (的|之) <pairing> => [paired $pairing [$possessed] [1 ÷ [$possessed]]]
  <possessed> <with> <other:item> 的 <x:common> <with> <y:common> (的|之) <pairing> => [paired
      $pairing [paired $x [$possessed] [$other]] [paired $y [$possessed] [$other]]]
  <possessed> (加[上]|+) <term> [所得] 的和 => [$possessed + $term]
  <possessed> (减[去]|-) <term> [所得] 的差 => [$possessed - [$term]]
  <possessed> (乘[以]|*|×) <other:factor> [所得] 的 [乘] 积 => [$possessed × $other]
  <possessed> (除以|÷|/) <other:factor> [所得] 的商 => [$possessed ÷ $other]
  <possessed> [去] 除 <other:factor> [所得] 的商 => [into [$possessed] [$other]]
  <possessed> 的小数点 [先] <moving> [后] => [$possessed $moving]
  <a:number> 个 <b:primary> [相加] 的和 => [$a × $b]
  (<fraction>|\( <fraction> \)) 的分数单位 => [unit_of [lowest $fraction]]
  <wholes>
moving: |
  (向|往) 右移 [动] <number> 位 => × [10 ^ $number]
  (向|往) 左移 [动] <number> 位 => ÷ [10 ^ $number]
more_items: |
  <next_item>+
next_item: |
  (,|与|和|跟) <item> => , $item
item: |
  <signed>
  <unsigned> 的 <multiplier> 倍 => [$multiplier × $unsigned]
  <unsigned> 的 <portion> => [$portion × $unsigned]
  <unsigned> 的平方 => [[$unsigned] ^ 2]
  <signed> 的倒数 => [1 ÷ [$signed]]
  <signed> 的相反数 => [- [$signed]]
  <signed> 的绝对值 => [abs [$signed]]
  <wholes>
signed: |
  <unsigned>
  (-|负) <unsigned> => - $unsigned
multiplier: |
  <number> | \( <fraction> \)
power: |
  <primary>
  (负|-) <primary> => [- $primary]
unsigned: |
  <part>
  <number> 又 (<part>|<fraction>|\( <fraction> \)) => [$number + $part $fraction]
primary: |
  ¥ <number> | <number> (元|块[钱]) => [measured $number]
  (<number>|<bracket>) <unit> => [measured $number $bracket]
digits: |
  一 => 1
  两|二 => 2
  三 => 3
  四 => 4
  五 => 5
  六 => 6
# A question may use one of these throughout. With two, it is for the family `measures`.
unit: |
  [平方|立方] [千|分|厘|毫] 米 | [千] 克 | 吨 | [毫] 升 | 公顷 | 小时 | 分钟 | km | dm | cm | mm |
      kg
percentage: |
  百分之 <number> => [percent $number]
portion: |
  <percentage> | <part> | <fraction> | \( <fraction> \)
  <number> 成 => [fraction $number 10]
  一半 => [fraction 1 2]
part: |
  <below:number> 分之 <above:number> => [fraction $above $below]
tenths: |
  <number> 折 => [discount $number]
  <a:number> <b:number> 折 => [discount $a $b]
  对折 => [discount 5]
aggregate: |
  [总]和 => sum
  [乘]积 => product
  平均(数|值) => mean
  中位数 => median
  最大值 => max
  最小值 => min
  众数 => mode
  <common>
common: |
  最大公(约|因)数 => gcd
  最小公倍数 => lcm

# Whole numbers that are known by what is true of them. solvers/wholes.py has the conditions.
wholes: |
  [<among>] <utmost> [的] [一个] <kind_of_whole> => [wholes $utmost $among $kind_of_whole]
  [<among>] [所有|全部] [的] <kind_of_whole> (的|之) <total_of>
      => [wholes $total_of $among $kind_of_whole]
  [<span> [的|中|,]] <number> 的 <utmost> [的] <relative>
      => [wholes $utmost $span [$relative $number]]
  分母 (是|为) <number> 的 [所有|全部] 真分数 (的|之) 和 => [[wholes sum [below $number]] / $number]
  分母 (是|为) <number> 的 [所有|全部] 最简真分数 (的|之) 和
      => [[wholes sum [below $number] [coprime $number]] / $number]
among: |
  [在] <span> [的|中|,] [<such> 的] | <such> 的
  [<span> [的|中|,]] [在] [所有] <of_a_kind> (中|里) [,] [<such> 的]
span: |
  <number> (以内|之内) => [within $number]
  <a:number> (到|至|~|-|—) <b:number> (中|的) => [from $a] [to $b]
  <a:number> (到|至|~|和|与) <b:number> 之间 => [between $a $b]
utmost: |
  最大 => max
  最小 => min
total_of: |
  [总] 和 => sum
  [乘] 积 => product
  个数 => count
relative: |
  (因|约) 数 => factor
  倍数 => multiple
kind_of_whole: |
  <of_a_kind> | 数
of_a_kind: |
  <whole_class>
  <number> 的 [所有|全部] [的] <relative> => [$relative $number]
  <numbers> 的 [所有|全部] [的] 公 <relative> => [each $relative [$numbers]]
  <number> 的 [所有|全部] [的] 质因数 => [factor $number] [prime]
whole_class: |
  <parity>
  <digits> 位 (数|<parity>) => [digits $digits] $parity
  正整数 | 非 (零|0) 自然数 => [positive]
  自然数 => [whole]
parity: |
  (奇|单) 数 => [odd]
  (偶|双) 数 => [even]
  (质|素) 数 => [prime]
  合数 => [composite]
numbers: |
  <number> ((,|和|与) <number>)*
such: |
  <trait>
  <such> (,|[,] (且|并且|而且)|<before:also>) <trait>
also: |
  又 | 也 | 还
trait: |
  [既|又|也|还|同时] 是 <of_a_kind>
  [既|又|也|还|同时] 是 <numbers> 的 <relative> => [each $relative [$numbers]]
  [既|又|也|还|同时] 能 [同时] 被 <numbers> [同时] 整除
      | [既|又|也|还|同时] [含] 有 (因|约) 数 <numbers> => [each multiple [$numbers]]
  [能] [同时] (被 <numbers> 除|除以 <numbers>) [,] [都] 余 [数] [都] [是|为] <number>
      => [each leaves [$numbers] $number]
  [既|又] (大于 <number>|比 <number> 大) => [above $number]
  [既|又] (小于 <number>|比 <number> 小) => [below $number]
  不 (大于|超过) <number> => [to $number]

ending: |
  [呢|啊|呀|来着] [<stop>]
how_much: |
  [应该|应当|应|该|会|一共|总共|到底|究竟|又] (是|为|等于|得|得到|得出|=)
      [(多少|几|<blank>) [<unit>|元]|啥|什么 [数]|哪 [一] 个 [数]|:]
  多少
find: |
  [请|麻烦] [你] [帮我|帮忙] [<method>] <working_out> [一下|下|一算] [<exercise>] [并验算]
      [, 能简算的 [要] 简算] [:|,|.]
  (直接写 [出] 得数|填空|填一填|(计|口) 算题|怎样简便 [就] 怎样 [计] 算) [:|,|.]
working_out: |
  求 [出|值|解] | [计|口|心|笔|简|巧|速|运] 算 | 速算与巧算 | 算 (算|出) | 写出 | 给出 | 说出 |
      告诉我
      | 试求 | 化简 | 约分
method: |
  [用|列] (脱式|列式|竖式|递等式|简便|(简便|合适|适当|你喜欢) [的] 方法)
exercise: |
  [这个|这道|下面 [的]|下列|以下] (算式|式子|题|各题|各式) [的 (值|结果)] | 这个 :
listed: |
  <factor> <more_items>
