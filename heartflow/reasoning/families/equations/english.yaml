# Added to the grammar of arithmetic. The unknowns in words are named in reading.py.
text: |
  [<given>] <facts> [<holds>] [[<pause>] [then|so|and] [,] <ask>] <ending> => $facts $ask
  <ask> (<pause> [<given>]|<given>|(in|for|from|where|such that|[that|which|will|would] (satisfies
      |satisfy|makes|make|solves|solve|fits|balances |works in)|so that|for which|to make)
      [<the_equation>|both] [:]) <facts> [true|work|hold [true]|balance] <ending> => $facts $ask
  <solve> [<the_equation>] [<pause>] <facts> [together|simultaneously]
      [[<pause>] (for <wanted>|[and] <ask>)] <ending> => $facts $wanted $ask
  (what|which) number [,] [when|if] <steps> [,] <equals> <sum> <ending>
      => [equal [steps [number] $steps] [$sum]] [ask [number]]
  the (solution|root) (of|to) [<the_equation>] [:] <facts> is [<wanted> =] [<blank>|:] <ending>
      => $facts $wanted
  the value of <wanted> (in|for which|that (satisfies|solves)|satisfying|such that|if|when)
      [<the_equation>] <facts> is [<blank>|:] <ending> => $facts $wanted
  (for|at) (what|which) value of <wanted> (is|does) <facts> [true|hold] <ending> => $facts $wanted
  ((for|at) (what|which) value of <wanted> (is|does|will)|(what|which) value of <wanted> makes)
      <a:sum> [be] equal [to] <b:sum> <ending> => [equal
      [$a] [$b]] $wanted
  [i ('m|am)] stuck on [this [one]] [<pause>] <facts> [[<pause>] (<ask>|[please|pls] help [me])]
      <ending> => $facts $ask
  (<find>|<what_is>|fill in) the (missing number|unknown|blank) [in] [<pause>] <facts> <ending> =>
      $facts
  [(fill in|complete|<find>|<what_is>) the (blank|gap|missing number) <pause>] <gapped> <equals>
      <number> [<pause> <what_is> the missing number] <ending> => [equal [$gapped] [$number]]
  <find> (the|a) number (that|which) [,] <equals> <sum> [,] (when|if) <steps> <ending> => [equal
      [steps [number] $steps] [$sum]]
  <find> (the|a) number (that|which) [,] (when|if) <steps> [,] <equals> <sum> <ending> => [equal
      [steps [number] $steps] [$sum]]
  (what|which) number <equals> <sum> (when|if) <steps> <ending> => [equal [steps [number] $steps]
      [$sum]]
  by what [number] (must|should) <a:term> be multiplied to (get|give|make) <b:sum> <ending>
      => [equal [[$a] × number] [$b]]
  <ask> for <a:sum> to (equal|be) <b:sum> <ending> => [equal [$a] [$b]] $ask
  [if|let|define|suppose|given [that]] <definition> <pause> [then] (<what_is>|<find>)
      [the value of] <sum> <ending> => $definition [equal [number] [$sum]]
given: |
  if | when | given [that] | suppose [that] | let | assume | (we|i) (have|know [that]) |
      <the_equation> [:]
  (given|consider|for|in|from|using|take|with|here (is|are|'s)) [<the_equation>|(an|my) equation]
      [:]
  (you|we) (are|'re) (given|told) [that] | you (know [that]|have) | (knowing|assuming|provided)
      [that]
  say | since | (i|we) 've got
  [if|suppose] [(a|the) number|[the|two] numbers] <letter> [and <letter>]
      (satisfies|satisfy|solves|(is|are) such that) [<the_equation>] =>
  (the|my|our|this) [<owner> 's] <paper> [(on|in) (the|my) <paper>]
      (is|says|reads|has|gives|shows|asks me to solve) [that|<the_equation>] [:]
  [in class [,]] (i|we) (got|were given|was given|wrote down) [<the_equation>] [:]
  (the|my|our) teacher (wrote|gave us|gave me|set) [<the_equation>] [:]
  (let|suppose) <letter> (be|is) a [real] number (such that|with|satisfying|for which) =>
the_equation: |
  (the|this|these) [following] [linear|simultaneous] (equation|equations|system [of [linear]
      equations])
solve: |
  [(can|could) you [please]|help me|how do i] solve [this|simultaneously] [for me]
  (<what_is>|<find>) the solution (to|of|for)
facts: |
  <fact>
  <facts> (<pause> [and|while|also|if|when]|and|&) <fact>
fact: |
  <a:expression> [,] <equals> <b:sum> => [equal [$a] [$b]]
  <a:sum> exceeds <b:sum> by <c:term> => [equal [$a] [$b + $c]]
  [<thinking> <pause>] [if|when] [<someone>] <worked> [<pause>] [and] <getting> <sum>
      => [equal [$worked] [$sum]]
  <thinking> [<pause>|and] [if|when] <steps> [<pause>] [and] <getting> <sum>
      => [equal [steps [number] $steps] [$sum]]
  <thinking> <pause> <a:expression> <equals> <b:sum> => [equal [$a] [$b]]
  (<pair>|they|together they) (add up to|sum to|total|add to|have a (sum|total) of|make) <sum>
      => [pair] [equal [larger + smaller] [$sum]]
  [<pair>|they] (differ by|have a difference of) <sum> => [pair] [equal [larger - smaller] [$sum]]
  (the sum of <pair>|their sum) is <sum> => [pair] [equal [larger + smaller] [$sum]]
  (the difference [(of|between) (<pair>|them)]|their difference) is <sum>
      => [pair] [equal [larger - smaller] [$sum]]
  (the sum of <run> is|<run> (add up to|sum to|total|have a sum of)) <sum> => [run $run [$sum]]
  <pair> (have a sum of|add up to|sum to) <a:sum> [,] and (a difference of|differ by) <b:sum>
      => [pair] [equal [larger + smaller] [$a]] [equal [larger - smaller] [$b]]
  (the ratio of <pair> is|<pair> are in the ratio [of]) <a:number> (:|to) <b:number>
      => [pair] [equal [min [$a , $b] × larger] [max [$a , $b] × smaller]]
  the product of <pair> is <sum> => [pair] [equal [one × other] [$sum]]
  the (mean|average) of <pair> is <sum> => [pair] [equal [larger + smaller] [2 × [$sum]]]
  <a:sum> and <b:sum> are (equal|the same) => [equal [$a] [$b]]
  <a:letter> and <b:letter> (add up to|sum to|total|have a sum of) <sum> => [equal [$a + $b] [$sum]]
  <a:letter> is <c:number> more than <b:letter> [<pause>] [and] <summing> <sum>
      => [equal [$a] [$b + $c]] [equal [$a + $b] [$sum]]
  <a:letter> is <c:number> less than <b:letter> [<pause>] [and] <summing> <sum>
      => [equal [$a] [$b - $c]] [equal [$a + $b] [$sum]]
  <a:letter> is <multiple> <b:letter> [<pause>] [and] <summing> <sum>
      => [equal [$a] [$multiple × $b]] [equal [$a + $b] [$sum]]
equals: |
  = | is [equal to] | equals | (gives|leaves) [you|me] | makes | results in | yields
  (comes [out]|works out|amounts|adds up) to | is the same as | becomes | totals
      | [and] [then] <getting>
worked: |
  <command>
  <worked> (<afterwards>|and) <step> => [[$worked] $step]
step: |
  [<someone>] (adds|added|adding) <term> [to <result>] => + $term
  [<someone>] (subtracts|subtracted|subtracting) <term> [from <result>] => - [$term]
  [<someone>] (multiplies|multiplied|multiplying) <result> by <factor> => × $factor
  [<someone>] (divides|divided|dividing) <result> by <factor> => ÷ $factor
  [<someone>] (doubles|doubled) [<result>] => × 2
  [<someone>] (triples|tripled) [<result>] => × 3
  increased by <number> => + $number
  decreased by <number> => - $number
  [<someone>] (halves|halved) [<result>] => ÷ 2
  [<someone>] (took|takes|taking) (away|off) <term> => - [$term]
  [<someone>] (multiplies|multiplied|multiplying) by <number> => × $number
steps: |
  <step> => [$step]
  <steps> (<afterwards>|and) <step> => $steps [$step]
sum: |
  <sum> and [then] (increased by|added to) <number> => [$sum] + $number
  <sum> and [then] decreased by <number> => [$sum] - $number
  <sum> and [then] <number> is added [to <result>] => [$sum] + $number
  <sum> and [then] <number> is subtracted [from <result>] => [$sum] - $number
term: |
  <term> is doubled => $term × 2
  <term> is tripled => $term × 3
someone: |
  i | you | we | he | she
thinking: |
  [i ('m|am)] thinking of a number | [i] (think|thought) of a number
      | [i] (pick|picked|choose|chose|have|start with|started with|take) a number
      [in (mind|my head)]
getting: |
  [then] [<someone>] (get|got|gets|(end|ends|ended) up (with|at)|'ll get|will get|land on|reach
      |obtain)
  to get | getting | giving | leaving | [that|which|this] (gives|gave|leaves|makes) [me|you]
  (the|my) (result|answer|sum|total) (is|was|comes to) | [you|i] (are|'re|am|'m) left with
primary: |
  (a [certain|mystery|secret]|some|the [same]|that|this|my|an unknown|what) number | itself | it
      => number
  the (larger|bigger|greater) [number|one] => larger
  the (smaller|lesser) [number|one] => smaller
  one [number|of them|of the numbers] => one
  (the other|another) [number|one] => other
  the (mystery|unknown|secret) number => number
  □ => number
pair: |
  [the] two (numbers|integers)
run: |
  <number> consecutive (numbers|integers) => $number any
  <number> consecutive whole numbers => $number whole
  <number> consecutive even (numbers|integers) => $number even
  <number> consecutive odd (numbers|integers) => $number odd
ask: |
  (<what_is>|<find>|solve for|isolate|get|(what|which) (value|number) (of|for|is))
      [the (value|values) of] <wanted>
  (what [number|value]|which (number|value)|how much) (does|must|would|should|will) <wanted>
      [have to|need to] (equal|be|(come [out]|work out) to|take|have|stand for|represent)
  (<find>|do you know) what <wanted> (is|equals|must be) | how (big|large) is <wanted>
  what are [the values of] <wanted> | [the value of] <wanted> (=|is [equal to]|equals|(must|would
      |will|has to) be|comes to) [what|how much|which (one|of (these|the following))|<blank>|:]
      | <wanted> ?
  (what|which) number (is it|is that|am i thinking of|did i (think of|start with|pick)) | <what_is>
      the (original|starting) number => [ask [number]]
  <what_is> the solution | [please|pls] solve [it|this] => [ask]
  what number (was it|did (you|he|she) (think of|start with)) | <what_is> the number i (thought
      of|started with|am thinking of) => [ask [number]]
  [i] [only|just] (need|want) [the value of] <wanted>
  (<what_is>|<find>) the (solution|root|unknown|answer) | (what|which) (value|number) [of these] =>
      [ask]
  (what|which) (value|number) (works|fits|makes (it|this|that) true|(solves|satisfies) (it|this)) =>
      [ask]
  (<what_is>|<find>) (the|my) (original|starting) number | (what|which) number (was i thinking
      of|did i choose) | what did i (start with|pick|think of) | guess (my|the) number => [ask
      [number]]
  (what|which) <letter> => [ask [$letter]]
  (<what_is>|<find>) its value => [ask]
wanted: |
  <sum> => [ask [$sum]]
  the [unknown|variable|number] <letter> => [ask [$letter]]
  [both] <a:letter> (and|,) <b:letter> => [ask [$a] [$b]]
  <a:letter> , <b:letter> [,] [and] <c:letter> => [ask [$a] [$b] [$c]]
  the (largest|biggest|greatest) [number|one|integer|of them] => [ask [larger]]
  the (smallest|least) [number|one|integer|of them] => [ask [smaller]]
  the middle (number|one|integer) => [ask [middle]]
holds: |
  holds | is true | (has|have) [exactly|just] (one|a single|a unique) solution
gap: |
  what | something
operation: |
  plus => +
  minus => -
  times | multiplied by => ×
  divided by => ÷
summing: |
  their sum is | [together] they (add up to|sum to|total|make)
multiple: |
  twice | double => 2
  <number> times
owner: |
  son | daughter | kid | friend | niece | nephew
paper: |
  worksheet | homework | textbook | book | board | problem | question | equation | exercise | quiz
