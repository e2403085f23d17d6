gap: |
  later on | <stop> | and|then|next|finally|now|so|afterwards|afterward|lastly|later|while|second|
    third | after (that|this) | followed by | in the end , | meanwhile|whereas|fourth|secondly|
    thirdly | after which | after (school|lunch|class|dinner|recess) | tell me | but
boundary: |
  <gap>|who|what|which|where|\(
  <word> = | <name> (<has>|is|'s) | <name> and <name> <swap>
item_boundary: <comma>|<lone>
letter: a|i
name: <word>|<letter>|you|me|will|may
member: <name>|<digits>
names: |
  <lone> <lone>{2,}
  <member> ((, [and] | and) <member>)+
label: <digits>|<letter>|<word>
container: |
  box|boxes|cup|cups|bag|bags|jar|jars|drawer|drawers|basket|baskets|bowl|bowls|envelope|envelopes|
    locker|lockers|shelf|shelves|shell|shells|hand|hands|pocket|pockets|glass|glasses|mug|mugs|
    bottle|bottles|bin|bins|crate|crates|tin|tins|folder|folders|bucket|buckets|tray|trays
station: |
  seat|seats|chair|chairs|position|positions|spot|spots|place|places|slot|slots|room|rooms|desk|
    desks|bed|beds|lane|lanes
site: <site:container> | <site:station>
row_place: |
  [far] (left|leftmost|left-hand|front) => place=first
  [far] (right|rightmost|right-hand|back|last|end) => place=last
  middle|center|centre => place=middle
  <place:ordinal>
place: |
  [the|my|his|her|your] <edge:row_place> [<site>|<members>] | [the] (<site>|<members>) (on|in|at)
    the <edge:row_place>
  [the] <site> [number|#] <place:label> | [the] <place:word> (<site>|one) | the <place:word> <site>
thing: |
  [a|an|the|some] (<word>|<ordinal>){1,4} [one] [of [the] <word>{1,2}] [[-] <digits>]
    | (1|one) <word>{1,2} | [the] [number] <digits>
things: <thing> ((, [and] | and) <thing>)+
role: <word>{1,2} | <ordinal>
article_thing: (a|an|the) <word>{1,3} [one]
subject: |
  [a|an|the] <word>{1,3} | <name>
plural: |
  <site> <first:label> (and|with) <second:label> => labelled
  the (first two => pair=front | last two => pair=back | two ends | two (on|at) the ends | outer two
    | [two] (outer|end) => pair=ends) [<site>|<members>]
  the <first:side> (and|with) [the] <second:side> [<site>|<members>] => labelled
side: <ordinal>|left|right|middle|center|centre|last|front|back|leftmost|rightmost
members: |
  one|ones|item|items|element|elements|letter|letters|person|people|book|books|card|cards|number|
    numbers|entry|entries
labels: |
  1 , 2 [, 3 [, 4]] [,] [and] <digits> | 1 (to|through|-) <digits> | left , (middle|center|centre)
    [,] [and] right | a , b [,] [and] c
party: <place>|<name>|<thing>
has: |
  has|have|had|holds|hold|held|gets|get|got|owns|carries|wears|buys|bought|picks|orders|ordered|
    brings|brought|receives|takes|took | ('s|has) got
  (start|starts|started|begin|begins) [out|off] with
    | [is|am|are|was|'s] (holding|carrying|wearing|reading|drinking|eating)
  (is|was) [dancing|paired|partnered] with | dances with => relation=partner
  (is|was) playing | plays|played => relation=role
  draws|drew|wins|won|grabs|grabbed|picked|chooses|chose|packs|packed|received|wore|carried|drives|
    rides|reads|borrows|borrowed | (is|was) (given|dealt)
  runs|bats|performs|presents|speaks|sings => relation=role
  unwraps|unwrapped|opens|opened|finds|found|catches|caught | (is|was) (assigned|handed|issued)
    | (started|starts|begins|began) (off|out) (holding|wearing) | began with
  uses|keeps|eats|drinks|orders|selects|selected|makes|made|baked|rents|rented|adopts|adopted
    | is (using|driving|riding)
sits: |
  [is|am|was|'s] [sit|sits|is|goes|sat|sitting|seated|stands|standing|starts|started|hidden|placed|
    parked] [out] (in|at|on|under|inside)
outset: |
  (at the (start|beginning) [of (a|the) <word>] | initially|originally | at first
    | to (begin|start) with | in the beginning | before the (swap|swaps|trade)
    | (at|in) (a|the) (gift (exchange|swap) | party|dance|picnic|potluck)) [,]
end: |
  (at|in|by) the end [of the <word> | of it all] | afterward|then | now|finally|afterwards
    | (after|following) [all] [of] [the|these|those|both|this|that] [<swaps:number>]
    (swap|swaps|trade|trades|exchange|exchanges|switch|switches|swapping|trading|moves)
    | after [all] (that|this)
swap: |
  swap|swaps|swapped|swapping|switch|switches|switched|trade|trades|traded|exchange|exchanges|
    exchanged|change|changes|changed
  interchange|interchanges|interchanged
goods: |
  (what|whatever) they ('re holding | are holding | have|hold|had) | what they're holding
    | theirs|hers|his|them
  [their|his|her|the] <goods:word>
again: |
  [again|back | once more => again] [with each other] [again | (twice => times=2)
    | <times:number> times]
agent: |
  [i|you|we|he|she|they|someone | the <word>] [then|now]
opening: |
  [first [,] => opening | if | (after <not_before:counted> => opening) | [in] (round|step|move|turn)
    <nth:digits> [:|,|-]]
activity: |
  are [all] (friends|classmates|siblings|coworkers|colleagues|roommates|students|kids|dancers)
    [and [avid|keen] <word>] [who [occasionally|often|sometimes] <swap> <word>]
    [at <occasion>]
  (ordered|order|bought|buy|brought|bring|got|get|grab|grabbed|take|have|hold|pick|picked|draw|drew|
    wear|exchange|swap|trade|rent|rented|choose|chose|pack|packed) <word>{1,2}
  are (playing|holding|having|doing|at) <occasion> | are on the same team [in <occasion>]
  [are] each ((have|hold|has|holding|buy|get|got|bring|brought|pick|wear) (a|an|one) [different|new]
    <word>{1,2} [of a different (color|colour)] | assigned [to] a <word>)
  (each|all) (start|begin|come|arrive) [out|off] with (a|an|one) [different] <word>{1,2}
  are ((sitting|standing|eating|playing|hanging) [out] [together] | (three|four|five) <word>)
    [(at|in|on|around) <occasion>]
  (go|went|come|came) to <occasion>
lined_up: |
  [are] [sit|sat|sitting|seated|stand|stood|standing|lined|line] [up] (in [a] (row|line|queue)
    | on a (bench|shelf) | [from] left to right)
    ([,] (in (that|this) order | [from] left to right | [from] front to back)){0,2}
# Lists and options
item: <thing>
nobody: nobody|nothing|empty | no one
mention: |
  [in|at|on|under] <party:party> [.]
coloured: <colour:colour> <word>* [one]
lone: a|b|c|d|e|f|g|h|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z|<digits>
posted: (is|am|'s|was|starts) [working] (on|in|at) | (works|work) [on|in|at] => relation=role
versus: and|with|for|&|↔ | / | \< - >
numbered: <word> [number|#] <digits>
post: |
  goalie|goalkeeper|keeper|striker|defender|midfielder|winger|forward|captain|pitcher|catcher|
    shortstop|referee|driver|navigator|cook|cashier|dealer|guard|host|singer|drummer|bassist|
    guitarist
his: his|her|their|my|the|a|an|your
belonging: <word>{1,3}
counted: both|all|the|these|those|this|that|<digits>

clauses:
  holds: |
    [<outset>] [in|inside] <where:place> (contains|contain|holds|has|had|hides|covers
      | there (is|'s) | is|'s|:) (nothing|empty => empty | <item:thing>) [in it | inside]
      => relation=in
    [<outset>|let|set|suppose] <holder:name> = <item:thing> => relation=value
    [<outset>] <holder:name> 's partner is <item:thing> => relation=partner
    [<outset>] <holder:name> 's [<noun:word>] is <item:thing>
    [<outset>] <holder:name> <has> <item:thing>
    [<outset>] <holder:name> (is|was|'s) [the|a] <item:post> => relation=role
    [<outset>] [there (is|'s|are)] <item:subject> (<sits> | are (in|under)) <where:place>
      [of <count:number> [cups|shells|boxes]] => relation=in
    [<outset>] <agent> (put|puts|place|places|placed|hide|hides|hid) <item:thing> (in|under)
      <where:place> [of <count:number> [cups|shells|boxes]] => relation=in
    [<outset>] <item:name> (is|'s|sits|stands) <where:row_place> [in line] => relation=in
    [<outset>] <holder:name> (sits|sat|is) (by|near) <item:article_thing> => relation=lodging
    [<outset>] <holder:name> <posted> <item:thing>
    [<outset>] <agent> (give|gives|gave|hand|hands|handed) <holder:name> <item:article_thing>
    [<outset>] (i|you|we) (have|hold|had) <item:thing> (in|under) <where:place> => relation=in
  swapped: |
    <opening> the contents of <plural> (are|get|were) [then] <swap> <again> => contents
    <opening> (<plural> | <first:party> and <second:party>) [then|also|later] (<swap> [<goods>]
      | (make|made|do|did) a (swap|trade)) <again>
    <opening> (who => relay | <first:name>) [then|also|later] <swap> [<goods>]
      (with <second:party> ['s] | for <second:name> 's) <again>
    <opening> <first:party> and <second:party> (are|get|were) [then] <swap> <again>
    <opening> (<plural> | <first:party> and <second:party>) have their contents <swap> => contents
    [the | there (are|were)] [<swaps:number>] (swaps|trades|exchanges) [happen|occur|follow|are|were
      | take place] [in order] (:|,) [first [,]] <first:party> <versus> <second:party>
    (swap|trade|exchange) <nth:digits> (:|-) <first:party> <versus> <second:party>
    <first:party> ↔ <second:party>
    <opening> after (swapping|switching|exchanging) <first:party> (and|with) <second:party>
    <opening> ([<agent>] <swap> the contents of the [two] <container> | the contents of the [two]
      <container> (are|get|were) <swap>) => contents both
    <opening> [<agent>] <swap> [the (contents => contents | values|people|items|things|objects)
      (of|in)] (<plural> | <first:party> (and|with) <second:party>) <again>
    <opening> [the (contents => contents | people) (of|in)]
      (<plural> | <first:party> and <second:party>) [are|get|were] <swap> [<goods>] <again>
    [they | the two [of them]] [then] (<swap> [<goods>] | do it) (again|back | once more) [again]
      => repeat
    <opening> (they | the two [of them | friends|kids] | both) [then] <swap> [<goods>] <again>
      => both
    we [then] <swap> [<goods>] <again> => both
    <opening> <first:name> [then] (gives|gave|hands|passes) (his|hers|theirs) [over] to
      <second:name> (in (exchange|return) for (his|hers|theirs) | and (takes|took|gets|got)
      (his|hers|theirs))
    <opening> [<agent>] <swap> them (twice => times=2 | <times:number> times) => both
    [<agent>] <swap> them (again|back | once more) => repeat
    (then|and) (once more | one more time) . => repeat
    <opening> [<agent>] <swap> their contents <again> => contents both
    <opening> <agent> <swap> them => both
    <opening> (they've | they have) <swap> [<goods>] <again> => both
    once (they've | they have) <swap> [<goods>] <again> => both
    <opening> (whoever | the (person|one) who) (has|holds|had|got) <first:thing> [then] <swap> with
      <second:party>
    <opening> <first:name> [then] <swap> with (whoever | the (person|one) who) (has|holds|had|got)
      <second:thing>
    <opening> <first:name> [then]
      ((gives|gave|hands|handed) (<his> <gave:belonging> to <second:name>
      | <second:name> <his> <gave:belonging>) in (exchange|return) | <swap> [<his> <gave:belonging>]
      with <second:name>) for <his> <got:belonging>
    <opening> <first:name> [then] <swap> <his> <gave:belonging> for <second:name> 's <got:belonging>
    <opening> <first:name> [then] <swap> with <second:name> , who had [<his>] <got:belonging>
  respectively: |
    [<outset>] [<number> <word> [,|:|-|—]] <cast:names> [,|-|—] (have|hold|had|get|got|own|wear
      | are (holding|wearing) | start with) <items:things> [,] (respectively | in that order)
    [registers|variables] <cast:names> (contain|hold|equal) <items:things> [respectively]
  scene: |
    <count:number> <container> [in a row] [,|:] [<labels> | \( <labels> \)]
    (shell|cup) game
    [<outset>] [<number> <word> [,|:|-|—]] (<cast:names> [,|-|—] | they | <number> <word>)
      <activity>
    (as the <word> (progresses|proceeds) | as the <word> goes on | (throughout|during) the <word>) ,
      (pairs of <word> | the <word> | they) [occasionally|often] [start] (<swap>|trading) [around]
      [the] [new] <word> => preview
    [there are | (i|you|we) have] <count:number> [upside-down|identical] <container>
      [on (a|the) table] [in a row] [on (a|the) table]
      [[,|:] [labeled|labelled|numbered|in] [positions] (<labels> | \( <labels> \))]
  row: |
    [<outset>] (the|<number>) <word> (are|stand|sit|start) [lined up] in (the|this) order [:]
      <cast:names>
    [<outset>] ([(start|starting|begin) with | (i|you) have | take|given|consider] [the|a]
      [starting|initial] (list|array|sequence|row|queue|line|lineup|order|letters|numbers|cards)
      [is|are|reads|=] | (start|starting|begin) with) [:] (\[ <cast:names> \] | <cast:names>)
      [[,] [from] left to right]
    [<outset>] [<number> <word> [are|sit|stand] | <members>] (in a (row|line|queue)
      | on (a|the) (shelf|bench)) [[,] [from] left to right] [,|:] <cast:names>
    [<outset>] [<number> <word> [,|:|-|—]] <cast:names> [,]
      (<lined_up> | (are|sit) in <station> <labels> [,] (respectively | in that order))
    [<outset>] [<number> <word> <lined_up> [,|:]] ([from] left to right | in (the|this) order
      | the order is) [,|:] <cast:names>
  ask: |
    [<end> [,]] (who | which (person|one|player|friend|kid)) [now] [is|'s] (has|holds|got|gets|wears
      | ('s|has) got | holding|wearing
      | (ends|ended|winds) up (with|holding|wearing|owning|having|carrying|getting)
      | (is|'s) left (with|holding) | will (have|hold|get) | will end up with
      | (finishes|ends|leaves) with | takes home | goes home with | owns|works|drives
      | is (working|using|reading|drinking) | has got) <about:thing> [<end>] => want=holder
    [<end> [,]] (who | which (person|<members>) | what) (is|'s|sits | (ends|ended) up) [now]
      [sitting|standing|seated] [in|at|on|under|inside] <about:place> [in line] [<end>] => want=item
    [<end> [,]] who ((is|'s) [now] [playing | dancing with | paired with | with]
      | plays|runs|bats|goes|performs|presents|speaks|sings | ends up (playing|as | [dancing] with))
      [the] <about:role> [<end>] ? => want=holder
    [<end> [,]] who (is|'s) <about:name> [now] ('s partner | [dancing|paired|partnered] with)
      [<end>] => want=item
    [<end> [,]] who (does|did) <about:name> end up [dancing] with => want=item
    [<end> [,]] (what|which) [color|colour => colour | number => numbered] [(kind|type) of]
      [<noun:word> | one]
      ((does|do|will) <about:party> [now] (have|hold|get|contain|wear|play|own|carry
      | be [left] (holding|wearing|playing) | go home with | finish with
      | (end|wind) [up] (with|holding|wearing|playing|on|in|working|drinking|eating|reading|driving)
      | work|eat|drink|drive|read|keep | get to (eat|drink|keep|read|wear|play) | take home
      | leave with | walk away with) | did <about:party> (end|wind|finish) [up] with
      | (has|have|is|'s) <about:name> got | <about:name> (has|holds | is holding | ends up with)
      | (is|am|are|'s) <about:party> [now] (holding|wearing|carrying|reading|playing|drinking|
      eating|driving|using|working|on | left (with|holding) | stuck with)) [<end>] => want=item
    [<end> [,]] whose <noun:word> is <about:thing> [<end>] => want=holder
    [<end> [,]] what (color|colour) is <about:name> 's <noun:word> [<end>] => colour want=item
    [<end> [,]] (where | [in|under|at] (which|what) <site>)
      ((is|'s) <about:name> [now] (sitting|seated|standing) | (is|'s) <about:subject> [now]
      | (does|did) <about:subject> (end up | sit)) [in|under|at|on] [<end>] => want=place
    [<end> [,]] (which|what) <site> [now] (has|holds|contains|hides) <about:thing> [<end>]
      => want=place
    [<end> [,]] what (is|'s) ([the value of | in | stored in] <about:name>
      => relation=value | <about:name> 's [final|new] <noun:word>) [<end>] => want=item
    [<end> [,]] <about:name> [now] (ends up with [the|a] | now (has|holds) [the|a]) => want=item
    <end> [,] <about:subject> is (in|under|at|on) [the] [<site>] => want=place
    [<end> [,]] <about:name> is (playing|holding|wearing) => want=item
    <end> [,] <about:name> ((has|holds) [the|a] | is holding [the|a] | is dancing with | is playing)
      => want=item
    [<end> [,]] who (is|'s|sits) (in|on|at) <about:thing> [<end>] => want=either
    [<end> [,]] <about:party> [now] (holds|has|contains) [the|a] <blank> => want=item
    <tell> the [final] (content|contents|value) of <about:party> [<end>] => want=item
    <tell> who (has|holds) <about:thing> [<end>] => want=holder
    [<end> [,]] (who | what | which (person|<members>)) (is|'s|comes|sits | ends up) [now]
      <about:row_place> [<end>] => want=item
    [<end> [,]] who ((ends|ended) up | works) (in|on|at) <about:thing> [<end>] => want=either
    [<end> [,]] who (does|do) <about:thing> (end up with | belong to) [<end>] => want=holder
    [<end> [,]] what (does|do) <about:party> have in it [<end>] => want=item
    [<end> [,]] what ((is|'s) in <about:name> 's (hand|hands)) [<end>] => want=item relation=has
    [<end> [,]] (<tell> | name | what (is|'s)) <about:name> 's [final|new] <noun:word>
      [number => numbered] [<end>] => want=item
    [<end> [,]] what (is|'s | ends up) in front of <about:name> [<end>] => want=item relation=has
    [<end> [,]] who (is|'s) <about:name> 's [final|new] partner [<end>]
      => want=item relation=partner
    [<end> [,]] <about:name> ((finishes|ends|leaves) with | eats|drinks|gets|wears|has) [the|a]
      <text_end> => want=item
    [<end> [,]] <about:name> 's [final|new] <noun:word> (is [now] (what|<text_end>) | ?)
      => want=item
    [<end> [,]] which <noun:word> is <about:name> 's [<end>] ? => want=item
    [<end> [,]] <about:thing> (ends|ended) up with (who|whom) => want=holder
    [<end> [,]] where are <about:subject> [now] => want=place
    [<end> [,]] who (is|'s) (carrying|eating|riding|driving) <about:thing> [<end>] => want=holder
    who (is|'s|sits) (by|near|at|in) the <about:belonging> [<end>] ? => want=either
    [<end> [,]] who (is|'s) <about:article_thing> with [<end>] => want=holder relation=has
  verify: |
    [<end> [,]] ((does|do) <about:name> [now|still] (have|hold | end up with) <other:thing>
      | is <about:subject> [now|still|back] (holding <other:thing>
      | (in|under|on|at) <other:place>)) [again] [<end>]
  order: |
    [<end> [,]] what
      ((is|'s) the [final|new|resulting] (order|list|array|sequence|lineup|arrangement|result|row|
      line) | does the (list|row|line) look like | order are they in) [<end>]
      [[,] [from] left to right] [<end>]
  bystander: |
    <party:name> ((keeps|kept) (his|hers|theirs) | (keeps|kept) (his|her|their) [own] <goods:word>
      | (stays|stayed) put | (sits|sat) (it | this one) out
      | (doesn't|didn't|never | (does|did) not) (<swap>|move|moves|moved) [at all])
  note: |
    [\(] [the] numbers (mean|are|denote | refer to) [the] positions [\)]
    [\(] (nobody | no one) else (<swap>|moves|moved) [\)]
    [\(] there are no other (swaps|trades) [\)]
  setting: |
    (at|in|during|for|on) <occasion>
    secret santa | gift (exchange|swap) | white elephant
    lockers|seats|desks|rooms|spots
  holds_tersely: <holder:word> (<item:numbered> | <item:word> | <item:digits>)
  swapped_too: |
    <first:party> (and <second:party> | with <second:name>)
      [[then] (do|did) [too|so | the same | likewise]] <again> | with <second:party> | <plural> [do]
    [those] of (<plural> | (<first:label> and <second:label> => labelled))
    <first:party> (/ | \< - >) <second:party> | so (do|did) <first:party> and <second:party>
  holds_too: |
    <holder:name> <item:article_thing> | <holder:name> with <item:thing>
    <item:subject> (in|at|on) <where:place> => relation=in
    <where:place> <item:article_thing> => relation=in
    <holder:name> (:|-|—|–|→) <item:thing> => listed
    <holder:name> \( <item:thing> \) => listed
    <holder:name> (on|in|at) <item:thing> => posted
    [[the] <word> (are|were) [:]] <item:belonging> for <holder:name> => listed
