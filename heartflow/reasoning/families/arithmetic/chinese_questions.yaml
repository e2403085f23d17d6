text: |
  <question> <ending> => $question
  [如果|已知|若|设|假设|当] <bindings> [时] <pause> [那么|则] [,] <judgement> <ending>
      => claim $judgement $bindings
bindings: |
  <binding> ([,|[,] 且] <binding>)*
binding: |
  <variable> [为|是|=|取] <truth> => [$variable $truth]
question: |
  [<find>] <expression> [[之|以]后|的话] [[,] <outcome>|, [求] <result_name>] [[,] <how_much>]
      => value [called [$outcome $result_name] [$expression]]
  [<find>] <a:term> [去] 除 <b:term> , 商 <how_much> => value [into [$a] [$b]]
  <a:term> ((里|中) [面] [一共|共] [包含] [有|含有]|是|等于) (几|多少) 个 <b:counting_unit>
      => whole [$a ÷ [$b]]
  <a:term> [是] 由 (几|多少) 个 <b:counting_unit> 组成 [的] => whole [$a ÷ [$b]]
  [从] <a:term> [里|中] [面] 连续减 [去] ((几|多少) 个 <b:primary>|<b:primary> , 减 (几|多少) 次)
      [后] [,] [结果] [正好] (是|为|得|等于) 0 => whole [$a ÷ [$b]]
  <sum> (=|等于|是) (多少|几|<blank>) % => as_percent [$sum]
  <tenths> (=|等于|是|就是) ((多少|几|<blank>) %|[原价的] 百分之 (几|多少)) => as_percent [$tenths]
  [把|将] <number> 改写成 (用|以) ["] <x:large_unit> ["] (作|为) 单位的数是 (多少|几|<blank>)
      <y:large_unit> => same $x $y value [$number ÷ $x]
  [<find>] [算式] <sum> [的|,] [<result_name>] 是 (几|多少) 位数
      => value [digits [called [$result_name] [$sum]]]
  [<find>] [算式] <sum> [的|,] 商是 (几|多少) 位数 => value [digits [floor [called [÷] [$sum]]]]
  [<among>] [所有] <kind_of_whole> [一共|共] 有 (几|多少) 个
      => value [wholes count $among $kind_of_whole]
  [一个 (<whole_class>|数) [,]] <such> , (这个 (<whole_class>|数)|它)
      <utmost_or_only> <how_much> => value [wholes $utmost_or_only $whole_class $such]
  一个 [自然] 数的最 (大 (因|约)|小倍) 数是 <number> , 这个数 <how_much> => value [max [$number]]
  <division> , <largest_dividend> => value [largest_dividend $division]
  <division> , 余数最大 [可以] <how_much> => value [largest_remainder $division]
  [在] [一个] 比例 [式] [中|里] , <two_terms> , [已知] [其中] 一个 <x:side> 项是 <factor> ,
      [那么|则]
      另一个 <y:side> 项 <how_much> => same $x $y value [[$two_terms] ÷ [$factor]]
  [把|将] <ratio> 化 (成|为|简 [成|为]) 最简 [单] [的] [整数] 比 [<how_much>]
      | <ratio> 的最简 [单] [的] [整数] 比 <how_much> | 化简比 [:|.] <ratio> => ratio $ratio
  [一个] [正] <number> 边形的内角和 (是|为|等于) (多少|几|<blank>) [度|°]
      => value [angle_sum $number]
  <a:sum> (和|与|跟) <b:sum> 相差 (多少|几) => value [abs [$a - [$b]]]
  [<find>] <a:term> (除以|÷) <b:factor> [,] [还] (余 [下]|余数 (是|为|等于)) (几|多少)
      => value [[$a] mod $b]
  <a:sum> 比 <b:sum> (多|大) (多少|几) [<unit>] => positive [$a - [$b]]
  <a:primary> 的 <x:share_or_times> 比它的 <y:share_or_times> 多多少 => positive [$a × $x - $a × $y]
  <a:primary> 的 <x:share_or_times> 比它的 <y:share_or_times> 少多少 => positive [$a × $y - $a × $x]
  <a:sum> 比 <b:sum> (少|小) (多少|几) [<unit>] => positive [$b - [$a]]
  <a:sum> (是|相当于) <b:sum> 的 (几倍|多少倍) => value [[$a] ÷ [$b]]
  <a:sum> (是|占|相当于) <b:sum> 的 (几分之几|多少) => fraction [[$a] ÷ [$b]]
  <share> => percent [$share]
  <priced> => value [$priced]
  <judgement> => claim $judgement
  <choice>
  [<find>] <primary> 的 [所有|全部] <factors> [有 [哪些|什么]|是 (哪些|什么)]
      => factors $factors [$primary]
  <primary> [一共|共] 有 (几|多少) 个 (因|约) 数 => factors count [$primary]
  [把|将] <primary> 分解质因数 [<how_much>] | 分解质因数 [:] <primary> => factors product [$primary]
  [算式] <sum> [的] [[乘] 积] [的] 末尾 [一共|共] 有 (几|多少) 个 [连续的] (0|零)
      => value [zeros [$sum]]
  [<find>] [从] <a:term> [里|中] (减 [去|掉]|扣掉) <b:term> [后] [,] [还] 剩 [下] (多少|几)
      => value [$a - [$b]]
  [<find>] <a:term> (:|比|与) <b:term> 的比值 [<how_much>] | 求比值 [:|.] <a:term> : <b:term>
      => value [[$a] ÷ [$b]]
  <a:primary> 比 <b:primary> (多|大) 几分之几 => fraction [growth + $b $a]
  <a:primary> 比 <b:primary> (少|小) 几分之几 => fraction [growth - $b $a]
  <sum> [的] <digit_place> 位 [上] [的] 数 [字] <how_much> => value [digit [[$sum] , $digit_place]]
large_unit: |
  万 => 10000
  亿 => 100000000
# The divisor and the quotient, where there is a remainder too.
division: |
  [在 [一 (个|道)] [有余数的] 除法 [算式|试题|题] (中|里) ,] 除数是 <b:number> , 商是 <c:number>
  (一个数|某数) 除以 <b:number> , 商是 <c:number>
  [在] [算式] <slot> (÷|/) <b:number> = <c:number> (…|.)+ <slot> [中]
slot: |
  □ | △ | ○ | ☆ | \( \)
largest_dividend: |
  [当|要使] 余数 [是] 最大 [的] [时] , [那么|这时] (被除数|这个数) <how_much>
  [那么] (被除数|这个数) 最大 [可以] <how_much>
# The product of the inner or the outer terms of a proportion.
two_terms: |
  [如果|已知] 两 [个] <side> 项 (的|之) [乘] 积 (是|为) <factor> => $factor
  [如果|已知] 两 [个] <side> 项互为倒数 => 1
  [如果|已知] 两 [个] <side> 项 [分别] (是|为) <a:item> 和 <b:item> => [$a] × [$b]
side: |
  内|外 => $words
ratio: |
  <ratio_term> (: <ratio_term>){1,2}
ratio_term: |
  <unsigned> => [$unsigned]

factors: |
  质因数 => primes
  因数|约数 => all
share: |
  <part:term> (是|占|相当于) <whole:term> 的 (<what_percent>|百分比 <how_much>) => $part ÷ [$whole]
  <new:primary> 比 <old:primary> <direction> [了] <what_percent> => growth $direction $old $new
  [<goods> [的]] [价格|一个数|数值|房租|工资|销量|人数|成绩|产量] (从|由) <old:primary> [<moves>]
      (到|至|为|成) [了] <new:primary> [,] <growth> => growth $growth $old $new $moves
growth: |
  [是|相当于] <direction> [了] <what_percent> | <direction> (幅[度]|率|的百分比) <how_much>
what_percent: |
  百分之(几|多少) | (多少|几|<blank>) %
direction: |
  多|大|高|增[加|长]|涨[价]|上涨|提高 => +
  少|小|低|减少|降[低|价]|下降|跌 => -
moves: |
  变 | 调 [整] => ±
  增[加|长]|[上]涨|提高|[上]升 => +
  减[少]|[下]降|降低|跌 => -

priced: |
  <price> [,] [现在|现|如果] [按|打] <tenths> [出售|销售|[之|以]后] [,] <new_price>
      => $price × $tenths
  <price> [,] [现在|现|如果] <repricing> [[之|以]后] [,] <new_price> => change [$price] $repricing
  <price> [,] [现在|现] 打 <tenths> [出售|[之|以]后] [,] (便宜|[能|可以][节]省|优惠) [了] 多少
      [钱|元] => $price - $price × $tenths
  <price> [,] 先 <first:repricing> [,] (再|又|后) <repricing> [,] <new_price>
      => change [change [$price] $first] $repricing
price: |
  [<goods> [的]] [原价|标价|售价|定价|价格|卖] [是|为] <primary> [的 <goods>]
repricing: |
  (涨价|上涨|提价|加价|涨) [了] <percentage> => + $percentage
  (降价|下降|优惠|便宜|降) [了] <percentage> => - $percentage
new_price: |
  [那么|那|请问|问] [[打]折后|现在|实际] [的] [现价|售价|价格|价] [每 (台|件|个|本|双)]
      [是|为|卖|[需]要[付|花]|[应|需]付] 多少 [钱|元|块[钱]]
goods: |
  [(一|这|某) [件|个|本|双|台|部|条|辆|张|款]] <ware>
ware: |
  商品|东西|衣服|外套|衬衫|毛衣|大衣|上衣|裙子|裤子|[运动]鞋[子]|帽子|书[包]|包|玩具|[门]票
  手机|电脑|电视[机]|冰箱|耳机|手表|自行车

judgement: |
  [<judge>] (<claim>|" <claim> ") [<verdict>]
  <a:sum> (是否|是不是) <compared> <b:sum> [吗] => [$compared [$a] [$b]]
  <a:sum> (等不等于|是不是) <b:sum> | <a:sum> (和|与|跟) <b:sum> (相等吗|一样大吗|是否相等)
      => [= [$a] [$b]]
  <sum> (是不是|是否(是|为)) <property> => [$property [$sum]]
  <a:sum> (能不能|能否|是否能) 被 <b:sum> 整除 | <a:sum> 是不是 <b:sum> 的倍数
      => [multiple [$a] [$b]]
judge: |
  ([请] 判断 [对错|正误|真假|一下] [:|,] | <find>) [<formula>] | <formula>
  [在] (程序|代码|python) (里|中) [,] [<formula>]
verdict: |
  吗 | [<pause>] [这[个[等式|说法]]] ((对|正确|成立|是真的|是对的) 吗|对不对|是否(正确|成立)
      |对还是错|对吧|成不成立|是对是错|算 [得] 对 [了] 吗|没错吧)
  [,] [的|这个(表达式|式子)的] [最终|最后] [结果|[真]值|算出来] (<not_before:amount_asked>
      <how_much>|[是|为] (真 [,] 还是[为]假|真是假|true 还是 false))
  [会] (返回|输出) [的 [值|结果] 是] (什么|啥|真还是假|true 还是 false)
amount_asked: |
  多少
comparison: |
  <a:sum> <compared> <b:sum> => [$compared [$a] [$b]]
  <a:sum> 比 <b:sum> [更] 大 => [> [$a] [$b]]
  <a:sum> 比 <b:sum> [更] 小 => [< [$a] [$b]]
  <a:sum> (能被 <b:sum> 整除|是 <b:sum> 的倍数) => [multiple [$a] [$b]]
  <sum> 是 <property> => [$property [$sum]]
compared: |
  等于|是|得 => =
  不等于 => ≠
  大于 => >
  小于 => <
  大于[或]等于|不小于 => ≥
  小于[或]等于|不大于 => ≤
property: |
  偶数 => even
  奇数 => odd
  质数|素数 => prime
  合数 => composite

choice: |
  [在|比较 [一下]] <rivals> [[这] [几个数] [之|当]中|相比|比] [,] <which_extreme>
      => pick $which_extreme $rivals
  <which_extreme> <pause> <rivals> => pick $which_extreme $rivals
  (下列|下面|以下) [[各]数|分数] [中] [,] <which_extreme> => pick $which_extreme
  (下列|下面|以下) 哪[一]个 [数|算式|选项] [的结果] 等于 <sum> => value [$sum]
which_extreme: |
  (哪[一]个 [数[字]|分数]|谁) [更|比较|最|较] <extreme> [一些|一点] => [$extreme 1]
  (最|较) <extreme> 的 <which_number> => [$extreme 1]
  第 <number> <extreme> 的 <which_number> => [$extreme $number]
  最接近 <factor> 的 <which_number> | 哪 [一] 个 [数] 最接近 <factor> => [min 1 [$factor]]
which_number: |
  [数] 是 [哪 [一] 个|多少|几]
extreme: |
  大 => max
  小 => min
rivals: |
  <rival> ((,|和|与|跟|[,] 还是) <rival>)+
rival: |
  <sum> => [$sum]
outcome: |
  [的|最后[的]|最终[的]|[的]计算|所得[的]|得到的|算出来[的]] (结果|值|答案|得数)
      | (所得|得到) 的 (数|<result_name>)
  最后 | 算出来 | 算下来
formula: |
  ([布尔|逻辑] 表达式|逻辑式|式子|等式|不等式|命题|条件) [:]
digit_place: |
  个 => 1
  十 => 10
  百 => 100
  千 => 1000
  万 => 10000
  十分 => 0.1
  百分 => 0.01
utmost_or_only: |
  <utmost>
  <before:how_much> => only
