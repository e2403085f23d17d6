# Expressions in Chinese words.
expression: |
  [如果|假如|要是] [先] [把|将|用|拿] [算] <sum>
  从 <a:term> (里|中|里面) (减去|减掉|扣掉) <b:term> => [$a - [$b]]
  [先] [把|将] <listed> (相加|加起来|加在一起|加到一起|求和) => [sum [$listed]]
  [先] [把|将] <listed> (相乘|乘起来) => [product [$listed]]
  用 <a:term> 去除 <b:term> => [$b ÷ [$a]]
  [把|将] <a:term> 平均分成 <b:number> 份 , 每 [一] 份 => [$a ÷ $b]
  <expression> <afterwards> <step> => [[$expression] $step]
  <expression> [,] [再] 去除 <factor> => [[$factor] ÷ [$expression]]
afterwards: |
  [[之|以]后] , [再|然后[再]|最后[再]|接着|又] [[把|用][所得[的]](结果|和|差|积|商)[再]]
      | [[之|以]后] (再|然后[再]) | [之|以]后
  [所得] 的 (结果|和|差|积|商) [,] 再
step: |
  加[上] <term> => + $term
  (减[去|掉]|扣掉|扣除) <term> => - [$term]
  翻 [一] 倍 | 加倍 => × 2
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
  比 <a:term> (多|大) <b:factor> [的数] => [change [$a] + $b]
  比 <a:term> (少|小) <b:factor> [的数] => [change [$a] - $b]
  <a:term> (除以|÷) <b:factor> [,] [[所得]的] 余数 => [[$a] mod $b]
  <a:term> (对 <b:factor> 取(余|模)|模 <b:factor>) => [[$a] mod $b]
term: |
  <term> 乘[以|上] <factor> => $term × $factor
  <term> 除以 <factor> => $term ÷ $factor
  <term> (翻 [一] 倍|加倍) => $term × 2
  <term> 减半 => $term ÷ 2
  <term> [先] <scaling> => $term $scaling
scaling: |
  扩大 (到|为) [原来的|它的] <number> 倍 => × $number
  缩小 (到|为) (原来|它) 的 <portion> => × $portion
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
  <possessed> (与|和|跟) <other:factor> (的|之) 差 => [$possessed - [$other]]
  <possessed> (与|和|跟) <other:factor> (的|之) 商 => [$possessed ÷ [$other]]
  <possessed> (加[上]|+) <term> [所得] 的和 => [$possessed + $term]
  <possessed> (减[去]|-) <term> [所得] 的差 => [$possessed - [$term]]
  <possessed> (乘[以]|*|×) <other:factor> [所得] 的 [乘] 积 => [$possessed × $other]
  <possessed> (除以|÷|/) <other:factor> [所得] 的商 => [$possessed ÷ $other]
  <possessed> [去] 除 <other:factor> [所得] 的商 => [into [$possessed] [$other]]
  <possessed> 的小数点 [先] <moving> [后] => [$possessed $moving]
  <a:number> 个 <b:primary> (的和|相加的和) => [$a × $b]
moving: |
  (向|往) 右移 [动] <number> 位 => × [10 ^ $number]
  (向|往) 左移 [动] <number> 位 => ÷ [10 ^ $number]
more_items: |
  <next_item>+
next_item: |
  (,|与|和|跟) <item> => , $item
item: |
  <unsigned>
  (-|负) <unsigned> => - $unsigned
  <unsigned> 的 <multiplier> 倍 => [$multiplier × $unsigned]
  <unsigned> 的 <portion> => [$portion × $unsigned]
  <unsigned> 的平方 => [[$unsigned] ^ 2]
multiplier: |
  <number> | \( <fraction> \)
power: |
  <primary>
  (负|-) <primary> => [- $primary]
unsigned: |
  <part>
  <number> 又 (<part>|<fraction>|\( <fraction> \)) => [$number + $part $fraction]
primary: |
  ¥ <number> | <number> (元|块[钱])
  (<number>|<bracket>) <unit> => [measured $number $bracket]
  最大的 <digits> 位数 => [10 ^ $digits - 1]
  最小的 <digits> 位数 => [10 ^ [$digits - 1]]
  最大的一位数 => 9
  最小的 (质|素) 数 => 2
  最小的合数 => 4
digits: |
  两|二 => 2
  三 => 3
  四 => 4
  五 => 5
  六 => 6
# A question may use one of these throughout. With two, it is for the family `measures`.
unit: |
  [平方|立方] [千|分|厘|毫] 米 | [千] 克 | 吨 | [毫] 升 | 公顷 | 小时 | 分钟
percentage: |
  百分之 <number> => [percent $number]
portion: |
  <percentage> | <part> | <fraction> | \( <fraction> \)
  <number> 成 => [fraction $number 10]
part: |
  <below:number> 分之 <above:number> => [fraction $above $below]
  一半 => [fraction 1 2]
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
  最大公(约|因)数 => gcd
  最小公倍数 => lcm

ending: |
  [呢|啊|呀|来着] [<stop>]
how_much: |
  [应该|应当|应|该|会|一共|总共|到底|究竟|又] (是|为|等于|得|得到|得出|=)
      [(多少|几|<blank>) [<unit>|元]|啥|什么 [数]|哪 [一] 个 [数]|:]
  多少
find: |
  [请|麻烦] [你] [帮我|帮忙] (求|求出|求值|计算|算|算算|算出|写出|给出|说出|告诉我|试求|口算|心算
      |求解|化简|约分) [一下|下|一算] [[这个|这道|下面 [的]|下列|以下] (算式|式子|题|各题)
      [的 (值|结果)]|这个 :] [:|,|.]
  [用] (脱式|列式|竖式|列竖式|简便 [方法]|递等式) 计算 [:|,|.] | (直接写 [出] 得数|算一算|填空)
      [:|,|.]
  (简算|巧算|速算 [与巧算]|简便运算|计算题|口算题|怎样简便 [就] 怎样 [计] 算) [:|,|.]
listed: |
  <factor> <more_items>
