text: |
  <question> <ending> => $question [format $ending]
  [if|given [that]|let|suppose] <bindings> <pause> [then] <judgement> <ending>
      => claim $judgement $bindings [format $ending]
  <judgement> [,] (if|when|where|given [that]) <bindings> <ending>
      => claim $judgement $bindings [format $ending]
bindings: |
  <binding> ((,|[,] and) <binding>)*
binding: |
  <variable> (is|=|be) <truth> => [$variable $truth]
question: |
  [<asking>] <expression> [<is_what>] => value [$expression]
  what (does|do|would) <expression> (equal|make|give|come [out] to|evaluate to|work out to|simplify
      to|be) => value [$expression]
  what do (you|i|we) get (when|if) (you|i|we) <commanded> => value [$commanded]
  what do (you|i|we) get (when|if) (you|i|we) <commanded> <afterwards> <step>
      => value [[$commanded] $step]
  [if|when] [you|i|we] <expression> <pause> <and_so> => value [$expression]
  (convert|express|write|turn|round) <sum> => value [$sum]
  [if|when] <a:sum> is divided by <b:factor> [<pause>] <what_is> the remainder
      => value [[$a] mod $b]
  <a:sum> divided by <b:factor> (leaves|gives|has) (what|which) remainder => value [[$a] mod $b]
  <share> => percent [$share]
  what fraction of <a:term> is <b:term> => value [$b ÷ [$a]]
  <priced> => value [$priced]
  <judgement> => claim $judgement
  <choice>
  how much (more|bigger|larger|greater) is <a:sum> than <b:sum> => value [$a - [$b]]
  how much (less|smaller) is <a:sum> than <b:sum> => value [$b - [$a]]
  <a:sum> divided by <b:factor> <pause> [<what_is>] [the] remainder => value [[$a] mod $b]
  <expression> <pause> (<what_is> (that|it|this)|<find> (it|this)) => value [$expression]
  <what_is> <a:number> and <b:number> added (together|up) => value [$a + $b]
  <what_is> left over when [you divide] <a:sum> [is divided] by <b:factor> => value [[$a] mod $b]
  the (value|result) of <expression> <is_what> => value [$expression]
asking: |
  (<what_is>|<find>|what number is|what (equals|makes)) [the (value|result|answer) (of|to|for)]
      [this|the [following] expression|the following] [:]
  <what_is> the result (when|if) you
  (do you know|any idea) what
is_what: |
  (=|is|equals|is equal to|makes|comes to|gives) [what|how much|<blank>] [:]
and_so: |
  what do (you|i|we) (get|have|end up with) | <what_is> (<result>|left|the (value|new value|new
      number|final (number|result|answer)))
  what does that (make|give|equal|come to)

share: |
  what <percent> of <whole:term> is <part:term> => $part ÷ [$whole]
  (<part:term> is what|what) <percent> [is <part:term>] [out] of <whole:term> => $part ÷ [$whole]
  [<what_is>|<find>|express|write] <part:term> as a <percent> of <whole:term> => $part ÷ [$whole]
  [<what_is>|<find>|express|write] <part:term> out of <whole:term> (as a|in|is what) <percent>
      => $part ÷ [$whole]
  [if] i (got|scored) <part:number> out of <whole:number> [on (a|the|my) (test|quiz|exam)] <pause>
      (what <percent> (is that|did i get)|<what_is> (that as a|my) <percent>) => $part ÷ $whole
  [<what_is>|<find>] the <percent> <direction> <from_to> => growth $direction $from_to
  [if] <quantity> <moves> <from_to> <pause> (<what_is>|<find>) the <percent> <direction>
      => growth $direction $from_to $moves
  [if] <quantity> <moves> <from_to> <pause> by what <percent> did it <direction>
      => growth $direction $from_to $moves
percent: |
  percent|percentage|%
from_to: |
  from <a:primary> to <b:primary> => $a $b
direction: |
  increase|rise|growth|go up|grow => +
  decrease|drop|reduction|discount|fall|go down => -
  change => ±
moves: |
  (goes|went|changes|changed) => ±
  (goes|went) up|rises|rose|increases|increased|grows|grew => +
  (goes|went) down|falls|fell|drops|dropped|decreases|decreased|is reduced => -
quantity: |
  (a|the|my) (price|number|value|salary|rent|population) | <goods>

priced: |
  [if] <price> <linked> <repricing> <pause> <new_price> => change [$price] $repricing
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
  (has|gets|with|after|there (is|'s)|is on sale (at|with)) (a|an) <percentage> discount
  (with|at|after) <percentage> off
repriced: |
  (a|an) <percentage> (discount|decrease|reduction) | <percentage> off => - $percentage
  [a|an] <percentage> (increase|raise|markup|[sales] tax|tip) => + $percentage
new_price: |
  (<what_is>|<find>) (the|its) [new|final|sale|discounted] (price|cost) [now|after the
      (discount|increase)]
  (how much|what) (does it cost|is it|(do|will) (i|you) pay) [now|after the (discount|increase)]
goods: |
  (a|an|the|this) <ware>
ware: |
  [pair of] (price|bill|item|product|shirt|t -
      shirt|jacket|coat|sweater|dress|shoes|jeans|hat|bag|book|toy|game|ticket)
  phone|laptop|tv|camera|watch|bike|bicycle|lamp|chair|table|sofa

judgement: |
  [<judge>] <claim> [<verdict>]
  (is|does) <comparison> [<verdict>] | is it (true|correct) [<pause>] <comparison> | is <claim>
      <verdict>
  (is|does) <a:sum> [really] <compared> <b:sum> [<verdict>] => [$compared [$a] [$b]]
  are <a:sum> and <b:sum> (equal|the same|equivalent) => [= [$a] [$b]]
  is <sum> <property> [<verdict>] => [$property [$sum]]
  what (does|would) <claim> (evaluate to|equal|give|return|come to)
judge: |
  (true or false|yes or no) <pause> | is it (true|correct|right) that | is (this|the following)
      (true|correct|right|true or false) <pause>
  (<what_is>|<find>) [the [truth|boolean] (value|result) of] [(the|this) [following]
      [boolean|logical] expression] [:]
verdict: |
  (is|=|evaluates to) [what|<blank>] | [<pause>] [is (that|this|it)] (true or false|yes or
      no|correct|right) | [<pause> is (that|this|it)] true
comparison: |
  <a:sum> (is <compared>|<equals>) <b:sum> => [$compared $equals [$a] [$b]]
  <sum> is <property> => [$property [$sum]]
equals: |
  equals|is|makes => =
compared: |
  equal [to]|equals|the same as|equivalent to => =
  not equal to => ≠
  (greater|bigger|larger|more|higher) than => >
  (less|smaller|lower) than => <
  greater than or equal to|at least => ≥
  less than or equal to|at most => ≤
  [evenly] divisible by|a multiple of => multiple
property: |
  even|an even number => even
  odd|an odd number => odd
  prime|a prime [number] => prime

choice: |
  <which> (is|'s) [the] <extreme> [number|value] [<pause>|-|—|of|out of|among] <rivals>
      => pick $extreme $rivals
  (of|between|among|out of) <rivals> <pause> <which> is [the] <extreme> => pick $extreme $rivals
  <rivals> <pause> <which> is [the] <extreme> | is <rivals> <extreme> => pick $extreme $rivals
  <which> is [the] <extreme> [number] => pick $extreme
  <which> (equals|is equal to|is equivalent to|is the same as) <sum> => value [$sum]
  (<find>|pick) the <extreme> [number] [of|among|in] [these [numbers]] [:] <rivals>
      => pick $extreme $rivals
  compare <rivals> <pause> <which> is <extreme> => pick $extreme $rivals
which: |
  (which|what) [one|number|fraction|value|expression|decimal] [of (these|the following)
      [numbers|fractions|expressions|decimals]]
extreme: |
  bigger|larger|greater|higher|more|biggest|largest|greatest|highest => max
  smaller|less|lower|smallest|least|lowest => min
rivals: |
  <rival> ((,|[,] (or|and)|vs [.]) <rival>)+
rival: |
  <sum> => [$sum]
