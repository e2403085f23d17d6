# A text means a row of facts, which experiments.py reads:
#   [coin N] [die SIDES N] [urn [COUNT TRAIT]...] [deck] [tickets LOW HIGH]   what is drawn from
#   [draw N] [times N] [replaced yes|no] [in_turn] [given EVENT] [ask EVENT]
# Events and tests of one face are read by events.py.
text: |
  [<setting> [<pause>] [then|so]] <question> [[<pause>] <afterword>] [<is_blank>] <ending>
      => $setting $question $afterword [format $ending]
  <history> <pause> <chance> (of [<get>] <side> on the next (flip|toss)|[that] the next
      (flip|toss|one) <shows> [also] <side> [again|too]) <ending>
      => [coin 1] [ask [one $side]] [format $ending]
  [<setting> <pause>] [<someone>] (need|needs|want) [to <get>] <test> [<afterword>] <pause>
      <chance> [of that] <ending> => $setting [ask [one $test]] $afterword [format $ending]
setting: |
  [if|suppose [that]|say|when|imagine|assume] <statement>
  <setting> (<pause> [and|then|if|suppose]|and [then]) <statement>
statement: |
  [<someone> ['re|are|am|is]] <tossing> | <tossed> | <holding> | [<someone>] <drawing> | <drawn> |
      <again>
  [<someone> (have|has)] <device>
  it is <toss> <repeated>
  (from|in|with|using) (<source>|<tossed>|<device>|<throws>)
  the <ordinal> [<thing>] [<draw>] <shows> <test> => [given [at $ordinal $test]]
  <manner> | \( <manner> \)
  given [that] <clause> => [given $clause]
  <source> (is|are) [well] shuffled
  [<someone>] (reach|reaches) in [and <drawing>]
  <throws>
  (a|the) [<fair>] spinner (has|is divided into) <sections> => [die [$sections] 1]
afterword: |
  (when|if|by|on|in|with|from|after|for|using|out of) ([<someone>]
      (<tossing>|<drawing>)|<tossed>|<drawn>|<throws>|<device>|<source>) [<manners>]
  <manners>
  [<afterword_once>] [,] given [that] <clause> => $afterword_once [given $clause]
afterword_once: |
  (when|if|on|in|with) ([<someone>] <tossing>|<tossed>|<throws>|<device>)
someone: |
  i | you | we | he | she | someone | a (person|player|child|student) | <word> =>

device: |
  <some> [<fair>] (coin|coins|penny|pennies) => [coin $some]
  <some> [<fair>] [<sides>] [<fair>] (die|dice) => [die [$sides] $some]
  <some> [<fair>] d <number> => [die [$number] $some]
  (a|the) [<fair>] spinner (with|that has) <sections> => [die [$sections] 1]
some: |
  a | an | the | a single | one single => 1
  a pair of => 2
  <number>
fair: |
  (fair|standard|regular|normal|ordinary|unbiased|balanced) [[,] (fair|standard)] [,]
sides: |
  <number> [-] sided
toss: |
  flip|flips|flipped|flipping|toss|tosses|tossed|tossing|roll|rolls|rolled|rolling|throw|throws|threw|thrown|throwing
  spin|spins|spun|spinning
tossing: |
  <toss> (<device> [and [then] [<toss>] <device>]|it) [<repeated>] [<together>]
tossed: |
  <device> [and <device>] [is|are|was|were|gets] <toss> [<repeated>] [<together>]
throws: |
  <tries> [consecutive] (flip|flips|toss|tosses|roll|rolls|throw|throws) [of <device>]
  <some> [<fair>] coin (flip|flips|toss|tosses) => [coin $some]
  <some> [<fair>] (die|dice) (roll|rolls) => [die [] $some]
tries: |
  <some> => [times $some]
repeated: |
  once => [times 1]
  twice [in a row] => [times 2]
  <number> times [in a row] => [times $number]
together: |
  together | at once | at the same time | simultaneously

holding: |
  <container> (contains|has|'s got|holds|is filled with|:) <contents> [in it]
  (there (are|is|'s)|<someone> (have|has|put|puts)) <contents> [in <container>]
  (in <container> [,] there (are|is)|<someone> (have|has) <container> (with|of|containing))
      <contents>
  <container> (with|of|containing) <contents> | <contents> [are] in <container>
source: |
  <container> [(with|of|containing|holding|that (has|contains|holds)) <contents>] | <contents> | it
      | them
  (a|the) [well [-] shuffled [,]|shuffled] [standard|regular|normal|full|ordinary] [,] [shuffled]
      [52 [-] card] (deck|pack) [of [52] [playing] cards] => [deck]
container: |
  [a|an|the|my|this] (bag|box|jar|urn|bowl|basket|drawer|bucket|hat|pouch|sack|container)
  [a|the|my|our|this] (class|group|club|team|tin|packet|cup|case)
contents: |
  <lots> => [urn $lots]
  <number> <article> (:|,) <lots> | <number> <article> \( <lots> \) => [urn $lots] [size $number]
  [<size:number>] (<article>|tickets|cards) [are] (numbered|labeled|labelled) [from] <range>
      => [tickets $range] [size $size]
lots: |
  <lot> ([,] [and] <lot>)+
lot: |
  <number> <kind> [<article>|one|ones] => [$number $kind]
range: |
  <a:number> (to|through|-) <b:number> => $a $b
article: |
  <kind_of_article> =>
kind_of_article: |
  ball|balls => ball
  marble|marbles => marble
  sock|socks => sock
  candy|candies|sweet|sweets => sweet
  bead|beads => bead
  chip|chips|token|tokens|counter|counters => token
  pen|pens => pen
  pencil|pencils => pencil
  cube|cubes|block|blocks => cube
  button|buttons => button
  jelly (bean|beans)|jellybean|jellybeans => bean
thing: |
  <article> | one | ones | card | cards | ticket | tickets | fruit | piece | number | integer | die
      | dice | coin | coins | roll | rolls | flip | flips | toss | tosses | draw | draws
  student | students | person | people | member | members | spin | spins
kind: |
  red|reds => red
  blue|blues => blue
  green|greens => green
  yellow|yellows => yellow
  white|whites => white
  black|blacks => black
  purple => purple
  orange|oranges => orange
  pink => pink
  brown => brown
  grey|gray => grey
  apple|apples => apple
  pear|pears => pear
  banana|bananas => banana
  boy|boys => boy
  girl|girls => girl
draw: |
  (draw|draws|drew|drawn|drawing|pick|picks|picked|picking|take|takes|took|taken|taking|pull|pulls|pulled|pulling)
      [out]
  choose|chooses|chose|chosen|choosing|select|selects|selected|selecting|grab|grabs|grabbed|dealt
drawing: |
  [randomly|reach in and] <draw> <taken> [<manners>]
  <draw> <repeated> [<manners>]
drawn: |
  <taken> (is|are|was|were) [randomly] <draw> [<manners>]
taken: |
  <some> [random] [<thing>|of them] => [draw $some]
  <number> <thing> in a row => [draw $number] [in_turn]
  (a|an) [random] [whole] (number|integer) [at random] (from <range>|between <ends> [,] inclusive)
      [inclusive] => [draw 1] [tickets $range $ends]
ends: |
  <a:number> and <b:number> => $a $b
again: |
  <draw_one> [,] [and] <putting_back> [,] [and] [then] <draw> (another [<thing>]|again|a second
      [<thing>]) => [draw 2] $draw_one $putting_back
draw_one: |
  [<someone>] <draw> (a <thing>|one [<thing>]) [<manners>]
putting_back: |
  (put|puts) it back | (replace|replaces) it => [replaced yes]
  (keep|keeps) it | (don 't|do not) (put it back|replace it) => [replaced no]
manners: |
  ([,] (<manner>|\( <manner> \)))+
manner: |
  [uniformly] at random | randomly | without looking | blindly | blind | blindfolded | with (my|your) eyes closed | out | (from|out of) <source>
  one (after (the other|another)|at a time|by one) | in succession => [in_turn]
  <together> | without (replacement|replacing (it|them|the first)|putting (it|them|any|either|the
      first [<thing>]) back) | no replacement => [replaced no]
  with replacement | (replacing (it|each one)|putting (it|each [<thing>]|the first [<thing>]) back)
      [each time|after each draw] => [replaced yes]
  from [the (numbers|integers)] <range> [inclusive] => [tickets $range]

question: |
  <chance> (of <getting>|[that] <clause>) => [ask $getting $clause]
  <chance> of <subject> being <test> => [ask [one $test]]
  <chance> of both [<thing>] being <test> => [ask [both $test]]
  <chance> of the (sum|total) being <value> => [ask [sum $value]]
  how likely (is|are) <outcome> => [ask $outcome]
  <chance> [that] <someone> ['ll|will] <getting> | how likely (is it|am i|are you) to <getting>
      => [ask $getting]
  how likely is it [that] <clause> => [ask $clause]
  how likely is <subject> to be <test> => [ask [one $test]]
  <chance> [that] (a|the) [randomly] <draw> <thing> [<manners>] (is|will be) <test>
      => [draw 1] $manners [ask [one $test]]
  <chance> [that] a <thing> <draw> [<manners>] (is|will be) <test>
      => [draw 1] $manners [ask [one $test]]
  p \( (<getting>|<clause>) \) [= [?]|is] | (<what_is>|<find>) p \( (<getting>|<clause>) \)
      => [ask $getting $clause]
  <chance> [that] (<tossing>|<throws>|<device>) (<shows>|gives|give|results in|produces) <outcome>
      => $tossing $throws $device [ask $outcome]
  <chance> [that] <device> (add [up] to|sum to|total) <value> => $device [ask [sum $value]]
  <chance> [that] the (sum|total) (of|on) (<device>|<throws>) (is|equals) <value>
      => $device $throws [ask [sum $value]]
  <chance> of <tossing> and <getting> => $tossing [ask $getting]
  <chance> [that] <someone> (don 't|do not|won 't) <get> <test> => [ask [none $test]]
  <chance> [that] a <thing> <draw> [<manners>] (isn 't|won 't be) <test>
      => [draw 1] $manners [ask [one [not $test]]]
  <chance> [that] a random <thing> [<manners>] (is|will be) <test>
      => [draw 1] $manners [ask [one $test]]
chance: |
  [<what_is>|<find>] [the|my|your] (probability|prob|chance|chances|likelihood) [,]
getting: |
  [<get>] <outcome>
  not <get> <test> => [none $test]
get: |
  <toss> | [randomly] <draw> | get|getting|gets|obtaining|obtain|seeing|see|[it|them] (landing|land)
      [on]
outcome: |
  <test> => [one $test]
  <tally> | <tally> [,] and <tally> => [tallies $tally]
  <number> <test> in a row | <number> consecutive <test> => [streak $number $test]
  [a|an] <test> <number> times in a row => [streak $number $test]
  <test> twice in a row => [streak 2 $test]
  <test> <bound> times => [tallies [$bound $test]]
  <test> <bound_once> => [tallies [$bound_once $test]]
  (both|double) <test> | <test> (both times|on both [<thing>]|twice) => [both $test]
  (all|only) <test> | <test> (every time|each time|on every <thing>) => [all $test]
  <test> (all <number> times|on all <number> [<thing>]) => [all $test $number]
  no <test> => [none $test]
  <test> [first] (([,] [and] then|[,] followed by) <test>)+ [in that order] => [sequence $test]
  <a:test> [on the] first [<thing>] and [then] <b:test> [on the] second [<thing>]
      => [sequence $a $b]
  (a|an) <a:plain> and (a|an) <b:plain> => [tallies [= 1 $a] [= 1 $b]]
  <a:side> [on the coin] and <b:test> [on the die] | <b:test> [on the die] and <a:side> [on the
      coin] => [beside $a $b]
  [a|an] [<parity>] (sum|total) [[of|that is|equal to|=] <value>] => [sum [and $parity $value]]
  a product (of|that is) <value> => [product $value]
  doubles | a (double|doublet) | the same (number|side|face) [on both [<thing>]|twice|both times] | matching
      numbers => [same]
  (two|2) [<thing>] of the same (color|colour) | a matching pair => [same 2]
  one of each [color|colour] | [two|2] different (colors|colours|numbers) => [different]
tally: |
  <bound> <test> => [$bound $test]
bound: |
  <number>
  (exactly|just|only) <number> => = $number
  at least <number> | <number> or more => ≥ $number
  at most <number> | no more than <number> | <number> or fewer => ≤ $number
  more than <number> => > $number
  (fewer|less) than <number> => < $number
bound_once: |
  exactly once => = 1
  exactly twice => = 2
  at least once => ≥ 1
  at least twice => ≥ 2
clause: |
  <subject> <shows> <test> | (it 's|its) <test> => [one $test]
  <subject> (isn 't|won 't be) <test> => [one [not $test]]
  (both [of them|[the] <thing> [<draw>]] <shows>|<they> (are|'re|will) both [be]|<they> both
      <shows>) <test> => [both $test]
  (all [<number>] [of them|[the] <thing>] <shows>|<they> (are|'re) all|<they> all
      <shows>|(every|each) <thing> <shows>) <test> => [all $test $number]
  (neither|none) [of them|<thing>] <shows> <test> => [none $test]
  <bound> [of (them|the <thing>)|<thing>] <shows> <test> => [tallies [$bound $test]]
  one <shows> <a:test> and (one|the other) [<shows>] <b:test> => [tallies [= 1 $a] [= 1 $b]]
  the number (shown|showing|obtained|on top|on the <thing>) <shows> <test> => [one $test]
  the first [<thing>] <shows> <a:test> and the second [<thing>] [<shows>] <b:test>
      => [sequence $a $b]
  the <ordinal> [<thing>] [<draw>] <shows> [also] <test> => [at $ordinal $test]
  the coin <shows> <a:side> and the die <shows> <b:test> => [beside $a $b]
  [the|their] (sum|total) [of (the [two] (numbers|dice|rolls|faces)|both dice)] [shown|rolled]
      (is|equals|will be|comes to|is equal to|=) <value> => [sum $value]
  (<they>|the [two] (numbers|faces)) (add up to|add to|sum to|total) <value> => [sum $value]
  (the|their) product (is|equals) <value> => [product $value]
  (<they>|both [<thing>]|all [<thing>]) ((are|'re|show|have) [both|all] the same
      [color|colour|number|side|face]|match) => [same]
  <they> (are|'re|show|have) [of] different [colors|colours|numbers] => [different]
  <they> (are|'re) both the same [color|colour] | both [<thing>] (are|have) [of] the same
      (color|colour) => [same]
  <subject> <shows> <test> <bound> times => [tallies [$bound $test]]
  <subject> <shows> <test> <bound_once> => [tallies [$bound_once $test]]
  <subject> <shows> <test> (both times|twice) => [both $test]
  <subject> <shows> <test> (every time|each time|all <number> times) => [all $test $number]
  <test> (comes up|appears|shows up) <bound_once> => [tallies [$bound_once $test]]
  <test> (comes up|appears|shows up) <bound> times => [tallies [$bound $test]]
  there (is|are) <tally> | <tally> (comes up|come up|appears|appear|is rolled|is drawn)
      => [tallies $tally]
  <test> (comes up|is rolled|is drawn) => [one $test]
subject: |
  it | the [<draw>] (<thing>|result|outcome) [[<someone>] (<draw>|<toss>)]
they: |
  they | the [two] <thing>
shows: |
  is | are | was | will be | (shows|show) | [will] (land|lands) [on] | (comes|come) up

test: |
  [a|an] <plain> | [a|an] <numeric>
  [either] [a|an] <a:plain> ([,] or|,) <b:test> => [or $a $b]
  not <test> => [not $test]
  neither <a:plain> nor <b:plain> => [not [or $a $b]]
plain: |
  <kind> [<thing>] | <side> | <card> | <number> ['s|s] | <face>
  <kind> <card> => [and $kind $card]
  [the] <a:card> of <b:suit> => [and $a $b]
side: |
  head|heads => heads
  tail|tails => tails
face: |
  ones => 1
  twos => 2
  threes => 3
  fours => 4
  fives => 5
  sixes => 6
card: |
  <suit> [card]
  ace|aces => ace
  king|kings => king
  queen|queens => queen
  jack|jacks => jack
  (face|picture) (card|cards) => court
suit: |
  heart|hearts => heart
  spade|spades => spade
  club|clubs => club
  diamond|diamonds => diamond
value: |
  <number> | <numeric>
  exactly <number> => $number
  not <number> => [not $number]
  <a:number> or <b:number> => [or $a $b]
numeric: |
  <parity> [number|numbers]
  [number|something] [that is] <limit>
  <parity> number <limit> => [and $parity $limit]
parity: |
  even => [multiple 2]
  odd => [not [multiple 2]]
  prime => [prime]
limit: |
  ((greater|higher|larger|bigger|more) than|above|over) <number> => [> $number]
  ((less|lower|smaller) than|below|under) <number> => [< $number]
  at least [a] <number> | <number> or (more|higher|greater|above) | greater than or equal to
      <number> => [≥ $number]
  at most <number> | <number> or (less|lower|below) | less than or equal to <number> => [≤ $number]
  ([a] multiple of|divisible by) <number> => [multiple $number]
history: |
  a fair coin [has] [just] (landed [on]|come up|came up) <side> <number> times [in a row|running] =>
  <someone> [have] <toss> a fair coin <number> times and (got|get) <side> (every|each) time =>
is_blank: |
  (is|equals|=) [<blank>|:]
sections: |
  <number> equal (sections|sectors|parts) [,] (numbered|labeled|labelled) [from] 1 (to|through|-)
      <last:number> => $number $last
