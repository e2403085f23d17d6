# What is asked about the experiments of english.yaml.
question: |
  <chance> [is there] (of|for|to) <getting> | <chance_that> <clause> => [ask $getting $clause]
  <chance> of <subject> being <test> => [ask [one $test]]
  <chance> of both [<thing>] being <test> => [ask [both $test]]
  <chance> of the (sum|total) being <value> => [ask [sum $value]]
  <how_likely> (is|are) <getting> => [ask $getting]
  <chance_that> <someone> ['ll|will|would] <getting>
      | <how_likely> (is it|am i|are (you|we)|is <someone>) to <getting> => [ask $getting]
  <how_likely> is <subject> to (be|show|land [on]|come up) <test> => [ask [one $test]]
  <chance_that> (a|the) [randomly] <draw> <thing> [<manners>] (is|will be) <test>
      => [draw 1] $manners [ask [one $test]]
  <chance_that> a <thing> <draw> [<manners>] (is|will be) <test>
      => [draw 1] $manners [ask [one $test]]
  p \( (<getting>|<clause>) \) [= [?]|is] | (<what_is>|<find>) p \( (<getting>|<clause>) \)
      => [ask $getting $clause]
  <chance_that> (<tossing>|<throws>|<device>) (<shows>|gives|give|results in|produces) <outcome>
      => $tossing $throws $device [ask $outcome]
  <chance_that> <device> (add [up] to|sum to|total) <value> => $device [ask [sum $value]]
  <chance_that> the (sum|total) (of|on) (<device>|<throws>) (is|equals) <value>
      => $device $throws [ask [sum $value]]
  <chance> of <tossing> and <getting> => $tossing [ask $getting]
  <chance_that> <someone> (don 't|doesn 't|(do|does|will) not|won 't|never|(fail|fails) to) <get>
      <test> => [ask [none $test]]
  <chance_that> a <thing> <draw> [<manners>] (isn 't|won 't be) <test>
      => [draw 1] $manners [ask [one [not $test]]]
  <chance_that> a random <thing> [<manners>] (is|will be) <test>
      => [draw 1] $manners [ask [one $test]]
  <how_likely> is the (sum|total) to (be|equal) <value> => [ask [sum $value]]
  <how_likely> are (both|they both) to (be|show|land [on]|come up) <test> => [ask [both $test]]
  <chance> of (them|the <thing>) (adding [up] to|summing to|totalling|totaling) <value> => [ask [sum
      $value]]
  <chance> of <subject> (landing [on]|coming up|showing) <test> => [ask [one $test]]
  <chance_that> <someone> <tossing> and <getting> => $tossing [ask $getting]
  with what probability (do|does|will) <someone> <getting> => [ask $getting]
  <chance> of [<get>] <test> on (all|each of) <number> (flips|tosses|rolls|throws) of <device> =>
      $device [times $number] [ask [all $test $number]]
chance: |
  [<what_is>|<find>|how (big|high) is] [the|my|your|his|her|our] [exact] <probability> [,]
  (with what|what) <probability> [(do|does|will|would) <someone> have]
probability: |
  probability | prob | chance | chances | likelihood
getting: |
  [<get>] <outcome>
  (not|never|failing to) <get> [any] <test> => [none $test]
get: |
  <toss> | [randomly] <draw> | get|getting|gets|obtaining|obtain|seeing|see|scoring|score|having
  [it|them] (landing|land) [on] | (end|ends|ending) up with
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
  no <test> [at all] => [none $test]
  <test> [first] (([,] [and] then|[,] followed by) <test>)+ [in that order] => [sequence $test]
  <a:test> [on the] first [<thing>] and [then] <b:test> [on the] second [<thing>]
      => [sequence $a $b]
  (a|an) <a:plain> and (a|an) <b:plain> => [tallies [= 1 $a] [= 1 $b]]
  <a:side> [on the coin] and <b:test> [on the die] | <b:test> [on the die] and <a:side> [on the
      coin] => [beside $a $b]
  [a|an] [<parity>] (sum|total) [[of|that is|equal to|=] <value>] => [sum [and $parity $value]]
  a product (of|that is) <value> => [product $value]
  doubles | a (double|doublet) => [double]
  matching <features> => [same]
  the same <feature> [on (both|all) [<thing>]|both times|every time] => [same]
  the same <feature> twice => [same 2]
  (two|2) [<thing>] of the same (color|colour) | a matching pair => [same 2]
  one of each [color|colour] => [one_of_each]
  [two|2] different <features> => [different]
  more <a:plain> than <b:plain> => [outnumber $a $b]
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
  <subject> (isn 't|won 't be|will not be|(doesn 't|does not) (show|land [on]|come up)) <test>
      => [one [not $test]]
  (both [of them|[the] <thing> [<draw>]] <shows>|<they> (are|'re|will) both [be]|<they> both
      <shows>) <test> => [both $test]
  (all [<number>] [of them|[the] <thing>] <shows>|<they> (are|'re) all|<they> all
      <shows>|(every|each) <thing> <shows>) <test> => [all $test $number]
  (neither|none|no) [of (them|the <thing>)|<thing>] <shows> <test> => [none $test]
  <bound> [of (them|the <thing>)|<thing>] (<shows>|get|gets|roll|rolls) <test>
      => [tallies [$bound $test]]
  one <shows> <a:test> and (one|the other) [<shows>] <b:test> => [tallies [= 1 $a] [= 1 $b]]
  the number (shown|showing|obtained|on top|on the <thing>) <shows> <test> => [one $test]
  the first [<thing>] <shows> <a:test> and the second [<thing>] [<shows>] <b:test>
      => [sequence $a $b]
  the <ordinal> [<thing>] [<draw>] <shows> [also] <test> => [at $ordinal $test]
  the coin <shows> <a:side> and the die <shows> <b:test> => [beside $a $b]
  [the|their] (sum|total) [(of|on) (the [two] (numbers|dice|rolls|faces|scores|results)|both [dice
      |rolls])] [shown|rolled] (is|equals|will be|comes [out] to|is equal to|=) <value>
      => [sum $value]
  (<they>|the [two] (numbers|faces)) (add up to|add to|sum to|total) <value> => [sum $value]
  (the|their) product (is|equals) <value> => [product $value]
  (<they> [both|all]|both [<thing>]|all [<thing>]) ((are|'re|show|have|land [on]|come up) [both|all]
      the same [<feature>]|match [in <feature>]) | the [two] <features> (match|are the same)
      => [same]
  all <number> [<thing>] (<shows> the same [<feature>]|match) => [same $number]
  (<they>|the [two] <features>) ((are|'re|show|have|land on|come up) [of] different [<features>]
      |differ [in <feature>]|(don 't|do not) match) => [different]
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
  <test> never (comes up|appears|shows [up]) => [none $test]
  <test> (comes up|appears|turns up|shows [up]|is (rolled|drawn|picked|chosen|thrown))
      => [one $test]
  the second [<thing>] <shows> (higher|greater|larger|bigger) than the first [<thing>] => [versus <]
  the second [<thing>] <shows> (lower|less|smaller) than the first [<thing>] => [versus >]
  the first [<thing>] <shows> (higher|greater|larger|bigger) than the second [<thing>] => [versus >]
  the first [<thing>] <shows> (lower|less|smaller) than the second [<thing>] => [versus <]
subject: |
  it | the [<draw>] (<thing>|result|outcome|score|spinner|top face) [[<someone>] (<draw>|<toss>)]
they: |
  they | the [two] <thing>
shows: |
  is | are | was | will be | [will] (shows|show|(land|lands) [on]|(comes|come|turns|turn) (up|out))

test: |
  [a|an] <plain> | [a|an] <numeric>
  [either] [a|an] <a:plain> (, [a|an] <a:plain>)* [,] or <b:test> => [or $a $b]
  [a|an] <kind> <a:card> or <b:card> => [and $kind [or $a $b]]
  not <test> => [not $test]
  ([a] non [-]|(anything|something|a number) (but|other than|except)) [a|an] <plain> => [not $plain]
  [a|an] (<thing>|something) (that|which) (is not|isn 't) <test> => [not $test]
  [a|an] (<thing>|something) (that|which) is <plain> => $plain
  neither [a|an] <a:plain> nor [a|an] <b:plain> => [not [or $a $b]]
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
  <parity> [number|numbers|[-] numbered <thing>]
  [number|numbers|something|result|score|value] [that is] <limit>
  <parity> number <limit> => [and $parity $limit]
parity: |
  even => [multiple 2]
  odd => [not [multiple 2]]
  prime => [prime]
limit: |
  ((greater|higher|larger|bigger|more) than|above|over) <number> => [> $number]
  ((less|lower|smaller) than|below|under) <number> => [< $number]
  at least [a] <number> | <number> or (more|higher|greater|above|better) | no less than <number>
      => [≥ $number]
  greater than or equal to
      <number> => [≥ $number]
  no (more|greater|higher) than <number> => [≤ $number]
  at most <number> | <number> or (less|lower|below|under) | less than or equal to <number>
      => [≤ $number]
  ([a] multiple of|divisible by) <number> => [multiple $number]
history: |
  <fair_device> [has] [just] (landed [on]|come up|came up|comes up|lands [on]|shown|showed) [a]
      <plain> <number> times [<running>] => $fair_device
  <someone> [have|'ve] [just] <toss> <fair_device> <number> times [<running>] [,] and
      (got|get|it <shows> |it came up|it landed [on]) [a] <plain> ((every|each) time|all <number>
      times) => $fair_device
  (<someone> [have|'ve] [just] (<toss>|got)|after) <number> <plain> <running> (with|on|from)
      <fair_device> => $fair_device
fair_device: |
  a fair coin => [coin 1]
  a fair [(six|6) [-] sided] die => [die [] 1]
running: |
  in a row | running | straight | in succession
about_next: |
  (<chance> of|<how_likely> is) [<get>] <test> [again] on the next (flip|toss|roll|throw|one)
  <chance_that> the next (flip|toss|roll|throw|one) <shows> [also] <test> [again|too]
how_likely: |
  how (likely|probable)
chance_that: |
  <chance> [that] | <how_likely> is it [that] | <chance> is there that
is_blank: |
  (is|equals|=) [<blank>|:]
sections: |
  <number> equal (sections|sectors|parts) [,] (numbered|labeled|labelled) [from] 1 (to|through|-)
      <last:number> => $number $last
agent: |
  <someone> [('re|'m|are|am|is) [(going|about) to]|will|'ll]
feature: |
  number | side | way | face | color | colour | result | value
features: |
  numbers | sides | faces | colors | colours | results | values
people: |
  people | friends | players | students | kids | children
purpose: |
  to (settle (a|an|the) (bet|argument|tie)|break (a|the) tie|start (a|the) game) | for (fun|a prize)
  to (decide|see) who (goes first|starts|pays|wins|serves)
  (in|at|during|playing|for) ((a|the|our) ([board|dice] game|raffle|party|fair)|class|school
      |[a game of] <game>)
game: |
  monopoly | catan | ludo | backgammon | yahtzee | craps | snakes and ladders
# Someone who needs two heads may be content with three.
needed: |
  <test> => [one $test]
  at least <number> <test> => [tallies [≥ $number $test]]
  (a|an) (sum|total) of <value> => [sum $value]
  doubles | a double => [double]
sector: |
  <kind> => [1 $kind]
  <number> <kind> => [$number $kind]
