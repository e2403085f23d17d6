# A text means a row of facts, which experiments.py reads:
#   [coin N] [die SIDES N] [urn [COUNT TRAIT]...] [deck] [tickets LOW HIGH]   what is drawn from
#   [size N] [rest TRAIT]   how many an urn holds, and what those not listed are
#   [draw N] [times N] [replaced yes|no] [in_turn] [summed] [given EVENT] [ask EVENT]
# Events and tests of one face are read by events.py.
text: |
  [<setting> [<pause>] [then|so|and]] <question> [[<pause>] <afterword>] [<is_blank>] <ending>
      => $setting $question $afterword
  <history> <pause> <about_next> <ending> => $history [ask [one $about_next]]
  <history> <pause> <chance_that> the next <number> <thing> <shows> (both|all) <test> <ending>
      => $history [ask [all $test $number]]
  [<setting> <pause>] (i|you) win if (i|you) <get> <needed> [<afterword>] <pause> <chance>
      (of winning |[that] (i|you) win) <ending> => $setting [ask $needed] $afterword
  <question> ? <setting> <ending> => $setting $question
  [<setting> <pause>] [<someone>] (need|needs|want|wants) [to <get>] <needed> [to
      win] [<afterword>] [to win] <pause> (<chance> [of (that|it)]|<how_likely> is (that|it))
      <ending> => $setting [ask $needed] $afterword
setting: |
  [if|(suppose|imagine|assume) [that]|[let 's] say|when|consider|on|after|for] <statement>
  <setting> (<pause> [and|then|if|suppose]|and [then]) <statement>
statement: |
  [<purpose> [,]] ([<agent>] (<tossing>|<drawing>)|<tossed>|<drawn>) [<purpose>] | <holding>
      | <again>
  <purpose>
  <number> <people> each <toss> (a|one) [<fair>] coin [once] => [coin $number]
  <number> <people> each <toss> (a|one) [<fair>] die [once] => [die [] $number]
  [<someone> (have|has|take|takes|'ve got)] (<device>|<deck>)
  (it is|they are) <toss> [<repeated>] [<together>]
  [<agent>] <toss> (them [both|all]|both) [<together>]
  (from|in|with|using|out of) (<source>|<tossed>|<device>|<throws>)
  the <ordinal> [<thing>] [<draw>] <shows> <test> => [given [at $ordinal $test]]
  <manner> | \( <manner> \)
  given [that] <clause> => [given $clause]
  <source> (is|are) [well] shuffled
  [<someone>] (reach|reaches|reaching) (in|into <source>) [<manners>]
  [<someone>] (close|closes|shut) (my|your|his|her) eyes | [<someone>] (shuffle|shuffles) <source>
  [<someone>] (add|adds|sum) [up] (them|the [two] (numbers|results|faces|scores))
      [up|together] => [summed]
  <throws>
  (a|the) [<fair>] spinner (has|is divided into) <sections> => [die [$sections] 1]
  (a|the) [<fair>] spinner (has|is divided into) <number> equal (sections|sectors|parts)
      (:|,|colored|coloured) <sector> ([,] [and] <sector>)+
      => [urn $sector] [size $number] [replaced yes]
afterword: |
  (when|if|by|on|in|with|from|after|for|using|out of|among) ([<someone>]
      (<tossing>|<drawing>)|<tossed>|<drawn>|<throws>|<device>|<source>) [<manners>]
  <manners>
  [<afterword_once>] [,] given [that] <clause> => $afterword_once [given $clause]
afterword_once: |
  (when|if|on|in|with) ([<someone>] <tossing>|<tossed>|<throws>|<device>)
someone: |
  i | you | we | he | she | someone | <name> =>
  (a|the|my|our) (person|player|child|student|friend|son|daughter|kid|brother|sister|teacher
      |referee) =>
name: |
  <word>
# These keep the words out of <word>.
reserved: |
  nobody noone everyone everybody anyone anybody somebody others several many few most twins couples
  repeatedly continually continuously constantly endlessly sometimes often usually rarely seldom
  maybe perhaps possibly probably secretly unfairly deliberately intentionally almost nearly

device: |
  <some> [<fair>] (coin|coins|penny|pennies|dime|dimes|nickel|nickels) => [coin $some]
  <some> [<fair>] [<sides>] [<fair>] (die|dice|number (cube|cubes)) => [die [$sides] $some]
  <some> [<fair>] <sides> (die|dice) [,] (numbered|labeled|labelled) 1 (to|through|-) <number>
      => [die [$sides $number] $some]
  <some> [<fair>] (die|dice) [,] (numbered|labeled|labelled) 1 (to|through|-) 6 => [die [] $some]
  <some> [<fair>] d <number> => [die [$number] $some]
  (a|the) [<fair>] spinner (with|that has) <sections> => [die [$sections] 1]
some: |
  a | an | the | a single | one single => 1
  a pair of => 2
  <number>
fair: |
  ([perfectly] fair|standard|regular|normal|ordinary|unbiased|balanced|honest|identical|plain)
      [[,] (fair|standard)] [,]
sides: |
  <number> [-] (sided|faced)
toss: |
  flip|flips|flipped|flipping|toss|tosses|tossed|tossing|roll|rolls|rolled|rolling|throw|throws
      |threw|thrown|throwing
  spin|spins|spun|spinning
tossing: |
  <toss> (<device> [and [then] [<toss>] <device>]|it) [<repeated>] [<together>]
tossed: |
  <device> [and <device>] [is|are|was|were|gets|get|will be] <toss> [<repeated>] [<together>]
  <device> (land|lands|fall|falls) on (a|the) (table|floor|ground)
throws: |
  <tries> [consecutive|independent|successive|fair] (flip|flips|toss|tosses|roll|rolls|throw|throws)
      [of <device>]
  <some> [<fair>] coin (flip|flips|toss|tosses) => [coin $some]
  <some> [<fair>] (die|dice) (roll|rolls) => [die [] $some]
tries: |
  <some> => [times $some]
repeated: |
  once => [times 1]
  twice [in a row] => [times 2]
  (just|only) once => [times 1]
  <number> times [<running>] => [times $number]
together: |
  together | at once | at the same time | simultaneously | in one go

holding: |
  <container> (contains|has [got]|'s got|holds|is filled with|consists of|:) [only|just] <contents>
      [in it|inside]
  (there (are|is|'s)|<someone> (have|has|put|puts)) <contents> [in <container>]
  ((in|inside) <container> [,] [there] (are|is|sit|lie)|(<someone> (have|has|'ve got)|there (is|'s))
      <container> (with|of|containing|holding)) <contents>
  <container> (with|of|containing) <contents> | <contents> [are [placed|put]|sit] in <container>
source: |
  <container> [(with|of|containing|holding|that (has|contains|holds)) <contents>] | <contents> | it
      | them
  <deck>
deck: |
  (a|the) [well [-] shuffled [,]|shuffled] [standard|regular|normal|full|ordinary] [,] [shuffled]
      [52 [-] card] (deck|pack) [of ([52] [playing] cards|52)] [\( (no jokers|52 cards) \)|(with
      no|without) jokers] => [deck]
container: |
  [a|an|the|my|this|her|his] [sock|candy|cookie|pencil|fruit|paper|opaque] (<vessel>|container) =>
  [a|the|my|our|this] (class|group|club|team|tin|packet|cup|case|pocket|bin|pot|tub|dish|crate|room
      |raffle)
vessel: |
  bag|box|jar|urn|bowl|basket|drawer|bucket|hat|pouch|sack => $words
contents: |
  <lots> => [urn $lots]
  <number> <counted> ((:|,|-|—|.|;) [and|of which] <shares>|\( <shares> \))
      => $shares [size $number]
  [<size:number>] <counted> [,] [are] (numbered|labeled|labelled|marked) [with the numbers] [from]
      <range> => [tickets $range] [size $size]
counted: |
  <article> | tickets | cards | slips [of paper] | tiles | students | people | children
shares: |
  <share> ([,] [and] <share>)+ => [urn $share]
  <share> ([,] [and] <share>)* [,] [and] the (rest|others) [are] <kind> => [urn $share] [rest $kind]
  <number> (of (which|them|whom) (is|are)|are) <kind> | <number> of them <kind>
      => [urn [$number $kind]] [rest unnamed]
share: |
  <lot>
  <number> [of (which|them|whom)] (is|are) <kind> => [$number $kind]
lots: |
  <lot> ([,] [and] <lot>)+
lot: |
  <number> <kind> [<article>|one|ones|ticket|tickets] => [$number $kind]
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
  gumball|gumballs => gumball
  crayon|crayons => crayon
  balloon|balloons => balloon
  disc|discs => disc
  stone|stones => stone
  shirt|shirts => shirt
  chocolate|chocolates => chocolate
  lollipop|lollipops => lollipop
  bulb|bulbs => bulb
  sticker|stickers => sticker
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
  man|men => man
  woman|women => woman
  gold => gold
  silver => silver
  strawberry => strawberry
  cherry => cherry
  lemon => lemon
  lime => lime
  grape => grape
  mint => mint
  defective => defective
  good => good
  winning => winning
  losing => losing
draw: |
  (draw|draws|drew|drawn|drawing|pick|picks|picked|picking|take|takes|took|taken|taking|pull|pulls
      |pulled|pulling) [out]
  choose|chooses|chose|chosen|choosing|select|selects|selected|selecting|grab|grabs|grabbed|grabbing
  deal|deals|dealt|dealing|(fish|fishes) out
drawing: |
  [randomly|blindly] <draw> <taken> [<manners>]
  <draw> <repeated> [<manners>]
drawn: |
  <taken> (is|are|was|were|gets|get) [then] [randomly] <draw> [<manners>]
taken: |
  <some> [random] [<thing>|of them] => [draw $some]
  <number> <thing> in a row => [draw $number] [in_turn]
  (a|an|one) [random] [whole] (number|integer) [at random] (from <range>|between <ends> [,]
      inclusive) [inclusive] => [draw 1] [tickets $range $ends]
ends: |
  <a:number> and <b:number> => $a $b
again: |
  <draw_one> [,] [(note|record|check) (its|the) (color|colour) [,]] [and] <putting_back> [,] [and]
      [then] <draw> (another [<thing>]|again|a second [<thing>]) => [draw 2] $draw_one $putting_back
draw_one: |
  [<someone>] <draw> (a <thing>|one [<thing>]) [<manners>]
putting_back: |
  (put|puts) it back | (replace|replaces) it => [replaced yes]
  (keep|keeps) it | (don 't|do not) (put it back|replace it) => [replaced no]
manners: |
  ([,] (<manner>|\( <manner> \)))+
manner: |
  [uniformly] at random | randomly | without looking | blindly | blind | blindfolded
      | [with] [my|your|his|her] eyes (closed|shut)
  without peeking | in the dark | out | (from|out of) <source>
  one (after (the other|another)|at a time|by one) | in succession | in turn => [in_turn]
  <together> | without (replacement|replacing (it|them|the first)|putting (it|them|any|either|the
      first [<thing>]) back) | no replacement => [replaced no]
  with replacement | (replacing (it|each one)|putting (it|each [<thing>]|the first [<thing>]) back)
      [each time|after each draw] => [replaced yes]
  from [the (numbers|integers)] <range> [inclusive] => [tickets $range]
