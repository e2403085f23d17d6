# Expressions in Chinese words, and the formats in which a number can be asked for.
expression: |
  [如果|假如|要是] [先] [把|将|用|拿] [算] <sum>
  从 <a:term> (里|中|里面) (减去|减掉|扣掉) <b:term> => [$a - [$b]]
  [先] [把|将] <listed> (相加|加起来|加在一起|加到一起|求和) => [sum [$listed]]
  [先] [把|将] <listed> (相乘|乘起来) => [product [$listed]]
  用 <a:term> 去除 <b:term> => [$b ÷ [$a]]
  [把|将] <a:term> 平均分成 <b:number> 份 , 每 [一] 份 => [$a ÷ $b]
  <expression> <afterwards> <step> => [[$expression] $step]
afterwards: |
  [[之|以]后] , [再|然后[再]|最后[再]|接着|又] [[把|用][所得[的]](结果|和|差|积|商)[再]] | [[之|以]后] (再|然后[再]) | [之|以]后
  [所得] 的 (结果|和|差|积|商) [,] 再
step: |
  加[上] <term> => + $term
  (减[去|掉]|扣掉|扣除) <term> => - [$term]
  翻 [一] 倍 | 加倍 => × 2
  减半 | 取一半 => ÷ 2
  乘[以|上] <factor> => × $factor
  除以 <factor> => ÷ $factor
  平方 => ^ 2
sum: |
  <sum> 加[上] <term> => $sum + $term
  <sum> 减[去|掉] <term> => $sum - $term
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
  <term> 扩大到 [原来的] <number> 倍 => $term × $number
factor: |
  <possessed>
  根号[下] <primary> => [sqrt [$primary]]
possessed: |
  <unsigned>
  (-|负[的]) <unsigned> => [- $unsigned]
  <possessed> 的 <number> 倍 => [$number × $possessed]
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
  <possessed> 加[上] <term> [所得] 的和 => [$possessed + $term]
  <possessed> 减[去] <term> [所得] 的差 => [$possessed - [$term]]
  <possessed> 乘[以] <other:factor> [所得] 的积 => [$possessed × $other]
  <possessed> 除以 <other:factor> [所得] 的商 => [$possessed ÷ $other]
more_items: |
  <next_item>+
next_item: |
  (,|与|和|跟) <item> => , $item
item: |
  <unsigned>
  (-|负) <unsigned> => - $unsigned
  <unsigned> 的 <number> 倍 => [$number × $unsigned]
  <unsigned> 的 <portion> => [$portion × $unsigned]
  <unsigned> 的平方 => [[$unsigned] ^ 2]
power: |
  <primary>
  (负|-) <primary> => [- $primary]
unsigned: |
  <part>
  <number> 又 (<part>|<fraction>) => [$number + $part $fraction]
primary: |
  ¥ <number> | <number> (元|块[钱])
percentage: |
  百分之 <number> => [percent $number]
portion: |
  <percentage> | <part> | <fraction>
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

format: |
  [请] [[把|将] (结果|答案)] [请] (用|以) <form> [[的]形式] [来] (表示|回答|作答|给出)
  [请] [[把|将] (结果|答案)] (写|化|转换|换算|表示)(成|为) <form> [[的]形式]
  [请] [结果|答案] [四舍五入] (保留|精确到) [到] [小数点后] <number> 位 [小数] => [places $number]
  [请] [结果|答案] 保留整数 => [places 0]
  (写|用|要|给) [个] <form> [就行]
  [请] (选 [一] 个|选出正确 [的] (答案|选项|一项)|[应该|该] 选哪 [一] 个|(写出|给出) (结果|答案|得数))
form: |
  [最简] 分数 => fraction
  小数 => decimal
  百分(数|比) => percent
ending: |
  [呢|啊|呀|来着] ([<pause>] (<format>|\( <format> [.] \)) [<how_much>] [<stop>] | [<stop>])
how_much: |
  [应该|应当|应|该|会|一共|总共|到底|究竟|又] (是|为|等于|得|得到|得出|=) [多少|几|啥|什么 [数]|哪 [一] 个 [数]|<blank>|:]
  多少
find: |
  [请|麻烦] [你] [帮我|帮忙] (求|求出|求值|计算|算|算算|算出|写出|给出|说出|告诉我|试求|口算|心算|求解|化简|约分) [一下|下|一算] [[这个|这道|下面 [的]|下列|以下] (算式|式子|题|各题) [的 (值|结果)]|这个 :] [:|,]
  (脱式|列式|竖式|简便|递等式|用简便方法|用竖式) 计算 [:|,] | (直接写 [出] 得数|算一算|填空) [:|,]
listed: |
  <factor> <more_items>
