# Expressions in English words.
expression: |
  <sum>
  <expression> <afterwards> <step> => [[$expression] $step]
  <expression> <afterwards> <raising> => [[$expression] $raising]
  <commanded>
afterwards: |
  , [and] [then|all] | [and] then | all | (.|;) [(then|now|next|finally|after that) [,]]
  , [and] (finally|next|after that)
commanded: |
  <command>
  <commanded> and <step> => [[$commanded] $step]
command: |
  (take|taking|(start|begin|starting) [off|out] (with|from|at)) [the number] <sum> => [$sum]
  (add|adding|sum|total) [up|together] [the numbers|these [numbers]] [:] <addends> [together|up]
      => [sum [$addends]]
  (add|adding) <a:term> to <b:term> => [$b + $a]
  (subtract|subtracting|deduct|(take|taking) [away]) <a:term> [away] from <b:sum> => [$b - [$a]]
  (multiply|multiplying) <a:term> (by|and|with|times) <b:factor> [together] => [$a × $b]
  (divide|dividing) <a:term> by <b:factor> => [$a ÷ $b]
  (increase|increasing|raise|raising|(bump|mark) up) <a:term> by <b:factor> => [change [$a] + $b]
  (decrease|decreasing|reduce|reducing|lower) <a:term> by <b:factor> => [change [$a] - $b]
  (square|squaring) <primary> => [$primary ^ 2]
  raise <primary> <raising> => [$primary $raising]
  (double|doubling) <primary> => [2 × $primary]
  (triple|tripling) <primary> => [3 × $primary]
  (halve|halving) <primary> => [$primary ÷ 2]
  (take|knock|taking) <percentage> off [of] <factor> => [change [$factor] - $percentage]
  (cut|discount|mark down) <term> by <percentage> => [change [$term] - $percentage]
  (cube|cubing) <primary> => [$primary ^ 3]
  (cut|split|divide) <primary> in half => [$primary ÷ 2]
  (split|divide) <a:primary> into <b:number> equal (parts|shares) => [$a ÷ $b]
  multiply [together] <list> [,] and <term> [together] => [product [$list , $term]]
  average [the numbers|these [numbers]] [:] <listed> => [mean [$listed]]
  from <a:term> [,] (subtract|take away) <b:term> => [$a - [$b]]
  (bump|mark) <a:term> up by <b:factor> => [change [$a] + $b]
  put together <a:term> and <b:term> => [$a + $b]
  round <primary> up to <whole_number> => [ceil [$primary]]
  round <primary> down to <whole_number> => [floor [$primary]]
whole_number: |
  (a|the [next|nearest]) whole number | (an|the [next|nearest]) integer
step: |
  [you|i] (add [on]|plus) [another] <term> [more] [to <result>] => + $term
  [you|i] (subtract|minus|less|deduct|(take|knock) (away|off)) <term> [from <result>] => - [$term]
  [you|i] (multiply [<result>] by|times|[<result> is] multiplied by) <factor> => × $factor
  [you|i] (divide [<result>] by|[<result> is] divided by|over) <factor> => ÷ $factor
  [you|i] double <result> => × 2
  [you|i] triple <result> => × 3
  [you|i] halve <result> => ÷ 2
  [you|i] square <result> => ^ 2
  [you|i] take <term> (away|off) [from <result>] => - [$term]
  [you|i] ((cut|split|divide) <result> in half|take half [of <result>]) => ÷ 2
  [you|i] cube <result> => ^ 3
result: |
  it | that | (the|that|your) (result|answer|total|sum|product|difference)
      | what (you get|'s left|is left)
sum: |
  <sum> (plus|added to) <term> => $sum + $term
  <sum> (minus|take away|less|subtract) <term> => $sum - $term
  <sum> [is] increased by <term> => [change [$sum] + $term]
  <sum> [is] (decreased|reduced|diminished) by <term> => [change [$sum] - $term]
  <a:factor> (more|greater|larger|bigger|higher) than <b:term> => [change [$b] + $a]
  <a:factor> (less|fewer|smaller|lower) than <b:term> => [change [$b] - $a]
  <a:term> [is] (subtracted|taken away) from <b:term> => [$b - [$a]]
  <a:term> is added to <b:term> => [$b + $a]
  <percentage> off [of] <factor> => [change [$factor] - $percentage]
  <a:term> modulo <b:unsigned> => $a mod $b
  [the] remainder [left] (when [(you|i|we) divide]|of|(after|from|on|when) dividing) <a:sum>
      ([is] divided by|by|÷) <b:factor> => [[$a] mod $b]
term: |
  <term> (times|lots of|groups of|[is] multiplied by) <factor> => $term × $factor
  <term> ([is] divided by|over) <factor> => $term ÷ $factor
  <term> doubled => $term × 2
  <term> tripled => $term × 3
  <term> halved => $term ÷ 2
factor: |
  (negative|minus) <unsigned> => [- $unsigned]
  <portion> of <operand> => [$portion × $operand]
  [a|one [-]] half <operand> => [$operand ÷ 2]
  (twice|double) [of] <operand> => [2 × $operand]
  (thrice|triple) [of] <operand> => [3 × $operand]
  quadruple <operand> => [4 × $operand]
  [the] [positive] (square root|sqrt) [of] <operand> => [sqrt [$operand]]
  [the] (cube|cubic) root of <operand> => [cbrt [$operand]]
  [the] square of <operand> => [[$operand] ^ 2]
  [the] cube of <operand> => [[$operand] ^ 3]
  [the] <rank> power of <operand> => [[$operand] ^ $rank]
  [the] factorial of <operand> => [[$operand] !]
  [the] reciprocal of <operand> => [1 ÷ [$operand]]
  [the] absolute value of <operand> => [abs [$operand]]
  [the] <rank> root of <operand> => [[$operand] ^ [1 ÷ $rank]]
  [the] [least|lowest|smallest] common denominator (of|for) <fractions> => [lcd [$fractions]]
  [the] <aggregate> of [the [<count:number>] numbers|(these|the following) [numbers]] [:] <listed>
      => [counted [$count] $aggregate [$listed]]
  [the] (difference|distance) between <a:term> and <b:term> => [abs [$a - [$b]]]
  [the number] (halfway|midway) between <a:factor> and <b:factor> <not_before:going_on>
      => [mean [$a , $b]]
  [the] difference of <a:term> and <b:term> => [excess [$a] [$b]]
  [the] quotient of <a:term> and <b:factor> => [$a ÷ $b]
  (-|negative|minus) <primary> <raising> => [[- $primary] $raising]
  the <utmost> <wholes> <not_before:going_on> => [wholes $utmost $wholes]
  the <total_of> of [all [of]] [the] <wholes> <not_before:going_on>
      => [wholes $total_of $wholes]
  the sum of the first <number> (positive (integers|whole numbers)|counting numbers)
      => [$number × [$number + 1] ÷ 2]
# Whole numbers that are known by what is true of them. solvers/wholes.py has the conditions.
wholes: |
  (<whole_class>)* <whole_noun> ([and|but] [(that|which) (is|are)] <trait>)*
whole_class: |
  odd|even|prime|composite => [$words]
  positive => [positive]
  <number> [-] digit => [digits $number]
whole_noun: |
  <after:classed> (number|numbers) =>
  (whole|natural) (number|numbers) => [whole]
  positive (integer|integers) => [positive]
  prime | primes => [prime]
  <relative> of <number> => [$relative $number]
  common <relative> of <numbers> => [each $relative [$numbers]]
relative: |
  multiple | multiples => multiple
  factor | factors | divisor | divisors => factor
classed: |
  odd | even | prime | composite | digit
numbers: |
  <number> ((,|[,] and) <number>)*
trait: |
  (greater|larger|bigger|more) than <number> | (above|after) <number> => [above $number]
  (less|smaller) than <number> | (below|under|before) <number> => [below $number]
  between <a:number> and <b:number> => [between $a $b]
  (between <a:number> and <b:number> [,] inclusive|from <a:number> to <b:number> [[,] inclusive])
      => [from $a] [to $b]
  divisible by [both] <numbers> => [each multiple [$numbers]]
going_on: |
  <trait> | plus | minus | times | multiplied | divided | + | - | * | × | ÷ | / | ^
  more | greater | larger | bigger | higher | less | fewer | smaller | lower
utmost: |
  largest | greatest | biggest | highest => max
  smallest | least | lowest => min
total_of: |
  sum | product => $words
  number => count
fractions: |
  [-] <a:fraction> ((,|[,] and) [-] <b:next_fraction>)+ => [lowest $a] $b
next_fraction: |
  <fraction> => , [lowest $fraction]
# The last two lines give "the square root of 9 + 16" both of its readings.
operand: |
  <factor>
  <a:number> + <b:number> => [$a + $b]
  <a:number> - <b:number> => [$a - $b]
unsigned: |
  <primary> <raising> => [$primary $raising]
  <primary> factorial => [$primary !]
  <part>
  <number> and <part> => [$number + $part]
raising: |
  squared => ^ 2
  cubed => ^ 3
  [raised] to the power [of] <factor> => ^ $factor
  [raised] to the <rank> [power] => ^ $rank
rank: |
  <ordinal> | <number> (st|nd|rd|th)
  second => 2
primary: |
  ($|£|€) <number> | <number> (dollars|euros)
  a dozen => 12
  a hundred => 100
  a thousand => 1000
  a million => 1000000
  <number> <scale> => [$number × $scale]
scale: |
  dozen => 12
  million => 1000000
  billion => 1000000000
percentage: |
  <primary> (percent|per cent) => [percent $primary]
portion: |
  <percentage> | <part> | <fraction> | <bracket>
part: |
  <number> [-] <denominator> => [fraction $number $denominator]
  (a|an) <denominator> => [fraction 1 $denominator]
  half => [fraction 1 2]
denominator: |
  half|halves => 2
  third|thirds => 3
  quarter|quarters|fourth|fourths => 4
  fifth|fifths => 5
  sixth|sixths => 6
  seventh|sevenths => 7
  eighth|eighths => 8
  ninth|ninths => 9
  tenth|tenths => 10
  twelfth|twelfths => 12
  fifteenth|fifteenths => 15
  sixteenth|sixteenths => 16
  twentieth|twentieths => 20
  hundredth|hundredths => 100
aggregate: |
  sum|total => sum
  product => product
  average|[arithmetic] mean => mean
  median => median
  maximum => max
  minimum => min
  range => range
  mode => mode
  (greatest|highest|largest) common (divisor|factor) [\( (gcd|gcf|hcf) \)] | gcd|gcf|hcf => gcd
  (least|lowest|smallest) common multiple [\( lcm \)] | lcm => lcm
# Two things with only a comma between them may be steps: "add 5, double it".
addends: |
  <list> , <term> => $list , $term
  <joined>
listed: |
  <list> | <joined>
joined: |
  <a:term> and <b:term> => $a , $b
  <list> [,] and <term> => $list , $term

ending: |
  [[,] (please|pls|for me|exactly|again|really|actually)] [<stop>]
  [,] (off the top of your head|in your head|without a calculator|by hand) [<stop>]
  for (a|my|the) (recipe|budget|tip|homework|quiz) [<stop>]
  ([real] quick|quickly) [<stop>]
  <pause> which [one|option|of these] is (it|right|correct) [<stop>]
what_is: |
  what (is|'s|would be|will be|was) | wat is | how (much|many) (is|'s) | what are
find: |
  [(can|could|would) you [please]|help me|i (need|want|'d like|would like) to]
      (find [out]|calculate|compute|evaluate|determine|work out|figure out|give [me]|tell me|solve
      |simplify|state|name|report|identify|obtain|write down|know) [for me]
  calc | reduce | [i] need | (can|could) (you|u) do
