text: |
  <question> <ending> => $question
  [if|given [that]|let|suppose|with|when|assume|say] <bindings> <pause> [then] <judgement> <ending>
      => claim $judgement $bindings
  <judgement> [,] (if|when|where|with|for|given [that]) <bindings> <ending>
      => claim $judgement $bindings
bindings: |
  <binding> ((,|[,] and) <binding>)*
binding: |
  <variable> [is|=|be|being|set to|as] <truth> => [$variable $truth]
question: |
  [<asking>] (<expression>|" <expression> "|` <expression> `) [<is_what>] => value [$expression]
  (what [number|value]|how much) (does|do|would|will) <expression> <come_to> => value [$expression]
  [<find>|do you know] (what|how much) <expression> <comes_to> => value [$expression]
  <what_you_get> (from|for|with|by|after) <expression> => value [$expression]
  (what|how much) do <listed> (make [together]|add up to|sum to|total|come to together)
      => value [sum [$listed]]
  what do <listed> multiply to => value [product [$listed]]
  [out] of <term> , <what_is> <portion> => value [$portion × $term]
  how many times (does|will|can) <a:term> (go|fit) into <b:term> => whole [$b ÷ [$a]]
  how many <a:number> (s|'s) (are [there] in|make|go into) <b:term> => whole [$b ÷ $a]
  (divide <a:sum> by|<a:sum> (divided by|÷)) <b:factor> [<pause>|and] (<what_is>|<find>) [just|only]
      (the remainder|left over) => value [[$a] mod $b]
  <a:term> is what fraction of <b:term> => value [$a ÷ [$b]]
  by how much (does <a:sum> exceed|is <a:sum> (more|bigger|larger|greater) than) <b:sum>
      => positive [$a - [$b]]
  <what_you_get> (when|if|after|once) [you|i|we] <expression> => value [$expression]
  [if|when] [you|i|we] <expression> (<pause> [and|so]|and) <and_so> => value [$expression]
  (convert|change|express|write|turn|round) <sum> => value [$sum]
  [if|when] <a:sum> is divided by <b:factor> [<pause>] <what_is> the remainder
      => value [[$a] mod $b]
  <a:sum> divided by <b:factor> (leaves|gives|has) (what|which) remainder => value [[$a] mod $b]
  <share> => percent [$share]
  what fraction of <a:term> is <b:term> => value [$b ÷ [$a]]
  <priced> => value [$priced]
  <judgement> => claim $judgement
  <choice>
  (<what_is>|<find>|list|write) [all] [of] [the] <factors> of <primary>
      => factors $factors [$primary]
  (write|express) <primary> as a product of (primes|[its] prime factors)
      => factors product [$primary]
  how many [positive] (factors|divisors) does <primary> have => factors count [$primary]
  (simplify|reduce) the fraction <primary> => value [$primary]
  how much (more|bigger|larger|greater) is <a:sum> than <b:sum> => positive [$a - [$b]]
  how much (less|smaller) is <a:sum> than <b:sum> => positive [$b - [$a]]
  <a:sum> divided by <b:factor> <pause> [<what_is>] [the] remainder => value [[$a] mod $b]
  <expression> <pause> (<what_is> (that|it|this)|<find> (it|this)) => value [$expression]
  <what_is> <a:number> and <b:number> added (together|up) => value [$a + $b]
  <what_is> left over when [you divide] <a:sum> [is divided] by <b:factor> => value [[$a] mod $b]
  the (value|result) of <expression> <is_what> => value [$expression]
  ((<what_is>|<find>) the (<digit_place> digit|digit in the <digit_place> (place|column))
      |(what|which) digit is in the <digit_place> (place|column)) (of|in) <sum>
      => value [digit [[$sum] , $digit_place]]
  (<what_is>|<find>) the [place] value of the [digit] <a:number> in [the number] <b:number>
      => value [worth [$a , $b]]
  how many (<digit_place>|<fraction> [s|'s]) (are [there] in|make) <term>
      => whole [$term ÷ $digit_place $fraction]
  how many <denominator> (are [there] in|make) <term> => whole [$term × $denominator]
  how many <wholes> [are there] | how many <a:wholes> (are [there]|lie) <trait>
      => value [wholes count $wholes $a $trait]
  what [number] (must|should|needs to) be added to <a:term> to (make|get|give) <b:term>
      => value [$b - [$a]]
  what [number] (must|should|needs to) be (subtracted|taken) from <a:term> to (make|get|give|leave)
      <b:term> => value [$a - [$b]]
  (simplify|reduce) [the ratio] [:] <ratio_term> (: <ratio_term>){1,2} => ratio $ratio_term
  (<what_is>|<find>) the <completing> of [a|an] [angle of] <number> (°|[-] (degree|degrees)) [angle]
      => positive [$completing - $number]
  (<what_is>|<find>) the sum of the [interior] angles (of|in) (a|an) [regular] <polygon>
      => value [angle_sum $polygon]
ratio_term: |
  <unsigned> => [$unsigned]
completing: |
  complement => 90
  supplement => 180
polygon: |
  triangle => 3
  quadrilateral => 4
  pentagon => 5
  hexagon => 6
  heptagon => 7
  octagon => 8
  decagon => 10
  <number> [-] sided polygon
factors: |
  prime (factorization|factorisation) => product
  [distinct] prime (factors|divisors) => primes
  [positive] (factors|divisors) => all
  number of [positive] (factors|divisors) => count
asking: |
  (<what_is>|<find>|what number is|what (equals|makes)) [the (value|result|answer) (of|to|for)]
      [this|the [following] expression|the following] [:]
  (which [one|option|of these]|(which|what) (number|value)) (is [equal to]|equals|matches)
      [the (value|result) of]
  (do|work out|solve) this (sum|calculation|one) [for me] [:]
  (do you know|any idea) what
is_what: |
  [,] (=|<comes_to>) [what [number|value]|which (number|of these)|how (much|many)|<blank>] [:]
comes_to: |
  is [equal to] | equals | makes | (gives|leaves) [you|me] | (would|will) be | results in | yields
  (comes [out]|works out|evaluates|simplifies|reduces|amounts|adds up) to
      | (comes|works) out (as|at)
come_to: |
  be | equal | make | (give|leave) [you|me] | result in | yield | (come|work) out (as|at)
  (come [out]|work out|evaluate|simplify|reduce|amount|add up) to
what_you_get: |
  (what [number]|how much) (do|would|will|should) (you|i|we) (get|have [left]|end up with|land on)
  <what_is> (left|the (result|answer|total|outcome)) | what (remains|results|comes out)
and_so: |
  <what_you_get> [now] | where do (you|i|we) (land|end up) | (what|how much) does (that|it)
      <come_to>
  (<what_is>|<find>) (<result>|the [new|final|resulting] (value|number|result|answer|amount|total))

share: |
  what <percent> of <whole:term> is <part:term> => $part ÷ [$whole]
  (<part:term> is what|what) <percent> [is <part:term>] [out] of <whole:term> => $part ÷ [$whole]
  [<what_is>|<find>|express|write] <part:term> as a <percent> of <whole:term> => $part ÷ [$whole]
  [<what_is>|<find>|express|write] <part:term> out of <whole:term> (as a|in|is what) <percent>
      => $part ÷ [$whole]
  [if] i (got|scored) <part:number> out of <whole:number> [on (a|the|my) (test|quiz|exam)] <pause>
      (what <percent> (is that|did i get)|<what_is> (that as a|my) <percent>) => $part ÷ $whole
  [<what_is>|<find>] the <percent> <direction> <from_to> => growth $direction $from_to
  [if|when] [<quantity>] [<moves>] <from_to> [<pause>] <growth> => growth $growth $from_to $moves
  <growth> [(if|when) [<quantity>]] [<moves>] <from_to> => growth $growth $from_to $moves
  <a:primary> is <what_percent> <above> than <b:primary> => growth $above $b $a
  [by] <what_percent> is <a:primary> <above> than <b:primary> => growth $above $b $a
  <what_percent> <above> is <a:primary> than <b:primary> => growth $above $b $a
  <what_percent> is <part:number> [out] of <whole:term> => $part ÷ [$whole]
  <part:number> of <whole:number> is <what_percent> => $part ÷ $whole
  <part:term> out of <whole:term> [<pause>] [that] (is|'s|makes|equals|comes to) <what_percent>
      => $part ÷ [$whole]
  <part:term> (is|makes up|represents) <what_percent> of <whole:term> => $part ÷ [$whole]
  <what_percent> of <whole:term> does <part:term> (make [up]|represent) => $part ÷ [$whole]
growth: |
  (<what_is>|<find>) the (<percent> <direction>|<direction> (in|as a) <percent>)
  [by] <what_percent> (did|does|has) (it|<quantity>) <direction> [by]
  [that|this|it] (is|'s) ((a|an) <direction> of <what_percent>|<what_percent> [of] <direction>)
  <what_percent> <direction> is (that|this|it)
what_percent: |
  (what|how many|how much) <percent>
above: |
  more|greater|larger|bigger|higher => +
  less|smaller|lower => -
percent: |
  percent|percentage|per cent|%
from_to: |
  from <a:primary> to <b:primary> => $a $b
direction: |
  increase|rise|growth|gain|jump|go up|grow => +
  decrease|drop|decline|reduction|discount|fall|go down => -
  change => ±
moves: |
  goes|went|going|changes|changed|moves|moved|moving|a change => ±
  (goes|went|going) up|rises|rose|increases|increased|grows|grew|jumps|jumped|climbs|climbed => +
  (goes|went) down|falls|fell|drops|dropped|decreases|decreased|is reduced => -
quantity: |
  [a|the|my|our] (price|number|value|salary|rent|population|score|cost|fee|fare|wage|pay|sales|bill)
  something | it | <goods>

# In "it costs $80 after a discount", the $80 may be the new price already.
priced: |
  [if] <price> <linked> <repricing> <pause> <new_price> => change [$price] $repricing
  (a|an) <primary> <ware> (after|with|at) <repriced> (<pause> <new_price>|(is|costs|comes to) (how
      much|what)) => change [$primary] $repriced
  <new_price> of (a|an) <primary> <ware> (after|with|at) <repriced> => change [$primary] $repriced
  [<what_is>|<find>] <primary> (after|with) <repriced> => change [$primary] $repriced
  (<what_is>|<find>) [a|an|the] <percentage> (tip|tax) on [a|an] <primary> [bill|meal|purchase]
      => $percentage × $primary
  [if] <price> <linked> <discount> <pause> (how much (do|would|will) (i|you) save|<what_is> the
      discount amount) => $discount × $price
  <price> <linked> <repricing> (is|costs|comes to) (how much|what) => change [$price] $repricing
  [if] <price> <pause> <new_price> (after|with) <repriced> => change [$price] $repriced
  [if] <price> <pause> (after|with) <repriced> [,] <new_price> => change [$price] $repriced
price: |
  <goods> [originally|normally] (costs|cost|is|was|[is] priced at|sells for|costing) [originally]
      <primary>
  (a|an) <primary> <ware> | the [original] price [of <goods>] (is|was|of) <primary> | a price of
      <primary>
linked: |
  [<pause>] [and|but] [it|(the|its) price]
repricing: |
  <discount> => - $discount
  (goes|went) up [by] <percentage> | ((is|was) (increased|raised|marked up)|rises|rose|increases) by
      <percentage> => + $percentage
  ((goes|went) down|drops|dropped|falls|fell|decreases) [by] <percentage> => - $percentage
discount: |
  [is|'s|was] [now] [on sale [for|at]] <percentage> off | [is|'s|was] [now]
      (discounted|reduced|marked down) [by] <percentage>
  (has|gets|there (is|'s)|is on sale (at|with)) (a|an) <percentage> discount
repriced: |
  (a|an) <percentage> (discount|decrease|reduction) | <percentage> off => - $percentage
  [a|an] <percentage> (increase|raise|markup|[sales] tax|tip) => + $percentage
new_price: |
  (what (is|'s|will be|would be)|<find>) (the|its) [new|final|sale|discounted] (price|cost)
      [now|after the (discount|increase)]
  what was (the|its) (new|final|sale|discounted) (price|cost)
  (how much|what) (does it cost|is it|(do|will) (i|you) pay) [now|after the (discount|increase)]
goods: |
  (a|an|the|this) <ware>
ware: |
  [pair of] (price|bill|item|product|shirt|t -
      shirt|jacket|coat|sweater|dress|shoes|jeans|hat|bag|book|toy|game|ticket)
  phone|laptop|tv|camera|watch|bike|bicycle|lamp|chair|table|sofa

judgement: |
  [<judge>] <quoted> [<verdict>]
  (is|does) <comparison> [<verdict>] | is it (true|correct) [<pause>] <comparison>
  is [the (statement|expression|equation)] <quoted> <verdict>
  (is|does) <a:sum> [really] <compared> <b:sum> [<verdict>] => [$compared [$a] [$b]]
  are <a:sum> and <b:sum> (equal|the same|equivalent) => [= [$a] [$b]]
  are <a:sum> and <b:sum> (unequal|nonequal|(non -|not) equal|different) => [≠ [$a] [$b]]
  is <sum> <property> [<verdict>] => [$property [$sum]]
  [in (python|[my|this] code) [,]] what (does|would) <quoted> (<come_to>|return)
  (does|would|will) [the expression] <quoted> (<come_to>|come out|return) (true [or false]|false or
      true)
  does <comparison> hold
  (does|will) <a:sum> (divide|go) (evenly into <b:sum>|into <b:sum> evenly)
      | does <a:sum> divide <b:sum> [evenly|exactly] => [multiple [$b] [$a]]
  is <a:sum> a (factor|divisor) of <b:sum> => [multiple [$b] [$a]]
  (does|do) <a:sum> (come [out]|work out|add up) to <b:sum> => [= [$a] [$b]]
judge: |
  (true or false|yes or no) <pause> | (check|decide|say|tell me|determine) (whether|if)
  is it (true [or false]|correct|right) that | is (this|the following)
      (true|correct|right|true or false) <pause>
  (<what_is>|<find>) [the [truth|boolean] (value|result) of] [(the|this) [following]
      [boolean|logical] expression] [:]
  am i right that | in (python|boolean logic) [,] <what_is>
verdict: |
  (=|- >|→|<comes_to>) [what|<blank>] | [<pause>] [is (that|this|it)] (true or false|yes or
      no|correct|right) | [<pause> is (that|this|it)] true
  [<pause>] (am i right|right or wrong|is that so|or not) | [<pause>] (<comes_to>|comes out) true or
      false
comparison: |
  <a:sum> (is <compared>|<equals>) <b:sum> => [$compared $equals [$a] [$b]]
  <sum> is <property> => [$property [$sum]]
equals: |
  equals|is|makes => =
compared: |
  equal [to]|equals|the same as|equivalent to => =
  not equal to|unequal to|different from => ≠
  (greater|bigger|larger|more|higher) than => >
  (less|smaller|lower) than => <
  greater than or equal to|at least [as (big|large|great) as] => ≥
  less than or equal to|at most [as (big|large|great) as] => ≤
  [evenly] divisible by|a multiple of => multiple
property: |
  even|an even number => even
  odd|an odd number => odd
  prime|a prime [number] => prime
  composite|a composite [number] => composite

choice: |
  <which> (is|'s) [the] <extreme> [number|value] [<pause>|-|—|<among>] <rivals>
      => pick $extreme $rivals
  (of|between|among|out of) <rivals> <pause> <which> is [the] <extreme> => pick $extreme $rivals
  <rivals> <pause> <which> is [the] <extreme> | is <rivals> <extreme> => pick $extreme $rivals
  <which> is [the] <extreme> [number|value] => pick $extreme
  <which> (equals|is equal to|is equivalent to|is the same as) <sum> => value [$sum]
  (<find>|pick) the <extreme> [number|value] [<among>|:] <rivals> => pick $extreme $rivals
  (<find>|pick) the <extreme> [number|value] <among> <spaced> => pick $extreme $spaced
  compare <rivals> <pause> <which> is <extreme> => pick $extreme $rivals
among: |
  (of|out of|among|in) [(these|the following) [numbers|values|candidates]|the list] [:]
spaced: |
  <a:number> <b:number> => [$a] [$b]
  <spaced> <number> => $spaced [$number]
which: |
  (which|what) [one|number|fraction|value|expression|decimal] [of (these|the following)
      [numbers|fractions|expressions|decimals]]
extreme: |
  <direction_of_size> => [$direction_of_size 1]
  <rank> [-] <direction_of_size> => [$direction_of_size $rank]
  (closest|nearest|closer|nearer) [number|value] to <factor> => [min 1 [$factor]]
direction_of_size: |
  bigger|larger|greater|higher|more|biggest|largest|greatest|highest => max
  smaller|less|lower|smallest|least|lowest => min
rivals: |
  <rival> ((,|[,] (or|and)|vs [.]) <rival>)+
rival: |
  <sum> => [$sum]
quoted: |
  <claim> | " <claim> " | ` <claim> `
digit_place: |
  units|unit|ones => 1
  tens => 10
  hundreds => 100
  thousands => 1000
  ten [-] thousands => 10000
  hundred [-] thousands => 100000
  millions => 1000000
  ten [-] millions => 10000000
  hundred [-] millions => 100000000
  billions => 1000000000
  tenths => 0.1
  hundredths => 0.01
  thousandths => 0.001
