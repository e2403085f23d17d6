parts:
  gap: <stop> | and/then/next/finally/now/so/afterwards/afterward/lastly/later/while/second/third | after that/this
  gap_ahead: <gap> | who/what/which/where
  letter: a/i
  name: <word> | <letter> | you/me/will/may
  names: <name> ((, [and] | and) <name>)+
  label: <digits> | <letter> | <word>
  container: box/boxes/cup/cups/bag/bags/jar/jars/drawer/drawers/basket/baskets/bowl/bowls/envelope/envelopes/locker/lockers/shelf/shelves/shell/shells
  station: seat/seats/chair/chairs/position/positions/spot/spots/place/places/slot/slots/room/rooms/desk/desks/bed/beds/lane/lanes
  site: <site:container> | <site:station>
  row_place: |
    [far] left/leftmost/left-hand/front @place=first | [far] right/rightmost/right-hand/back/last/end @place=last
    middle/center/centre @place=middle | <place:ordinal>
  place: |
    [the] <row_place> [<site> | one] | [the] (<site> | one) on/in the <row_place>
    [the] <site> [number/#] <place:label> | [the] <place:word> (<site> | one) | the <place:word> <site>
  thing: '[a/an/the/some] (<word> | <ordinal>){1,4} [of [the] <word>{1,2}] [[-] <digits>] | [the] [number] <digits>'
  things: <thing> ((, [and] | and) <thing>)+
  article_thing: a/an/the <word>{1,3}
  subject: '[a/an/the] <word>{1,3} | <name>'
  plural: |
    <site> <first:label> and <second:label>
    the <first:side> and [the] <second:side> (<site> | ones)
  side: <word> | <ordinal> | back
  labels: 1 , 2 [, 3 [, 4]] [,] [and] <digits> | 1 (to/through/-) <digits> | left , middle/center/centre [,] [and] right | a , b [,] [and] c
  party: <place> | <name> | <thing>
  has: |
    has/have/had/holds/hold/held/gets/get/got/owns/carries/wears/buys/bought/picks/orders/ordered/brings/brought/receives/takes/took | 's/has got
    start/starts/started/begin/begins [out/off] with | [is/am/are/was/'s] holding/carrying/wearing/reading/drinking/eating
    (is/was dancing/paired/partnered with) @relation=partner | is/was playing @relation=role | plays @relation=role
  sits: '[is/am/was/''s] [sit/sits/sat/sitting/seated/stands/standing/starts/started/hidden/placed/parked] [out] in/at/on/under/inside'
  outset: (at the start/beginning [of a/the <word>] | initially/originally | at first | to begin/start with | in the beginning) [,]
  end: (at/in the end [of the <word>] | now/finally/afterwards | after [all] [the/these/those/both] [<number>] swap/swaps/trades/exchanges/switches | after [all] that/this)
  swap: swap/swaps/swapped/swapping/switch/switches/switched/trade/trades/traded/exchange/exchanges/exchanged/change/changes/changed
  goods: |
    what/whatever they ('re holding | are holding | have/hold/had) | what they're holding | theirs/hers/his/them
    [their/his/her/the] <goods:word>
  again: '[again/back | once more] [with each other] [again]'
  agent: '[i/you/we/he/she/they/someone | the <word>] [then/now]'
  opening: '[first @opening [,] | if]'
  activity: |
    are [all] friends/classmates/siblings/coworkers/colleagues/roommates/students/kids/dancers [and [avid/keen] <word>] [who [occasionally/often/sometimes] <swap> <word>] [at a/an <word>{1,2}]
    are (playing/holding/having/doing/at) a/an <word>{1,4} | are on the same team [in a <word>{1,2}]
    [are] each ((have/hold/has/holding/buy/get/got/bring/brought/pick/wear) a/an/one [different/new] <word>{1,2} [of a different color/colour] | assigned [to] a <word>)
  lined_up: |
    [are] [sit/sat/sitting/seated/stand/stood/standing/lined/line] [up] (in [a] row/line/queue | on a bench/shelf | [from] left to right) ([,] (in that/this order | [from] left to right | [from] front to back)){0,2}
  # Lists and options
  item: <thing>
  nobody: nobody/nothing/empty | no one
  mention: '[in/at/on/under] <party:party> [.]'
  coloured: <colour:colour> <word>*

clauses:
  holds: |
    [<outset>] [in/inside] <where:place> (contains/contain/holds/has/had | there is/'s | is/'s) (nothing/empty @empty | <item:thing>) [in it | inside] @relation=in
    [<outset>] <holder:name> <has> <item:thing>
    [<outset>] [there is/'s] <item:subject> <sits> <where:place> [of <count:number> [cups/shells/boxes]] @relation=in
    [<outset>] <agent> put/puts/place/places/placed/hide/hides/hid <item:thing> in/under <where:place> [of <count:number> [cups/shells/boxes]] @relation=in
    [<outset>] <item:name> is/'s <where:row_place> [in line] @relation=in
  swapped: |
    <opening> <first:party> and <second:party> [then] <swap> [<goods>] <again>
    <opening> <first:name> [then] <swap> [<goods>] with <second:party> <again>
    <opening> <first:party> and <second:party> are/get/were [then] <swap> <again>
    <opening> <agent> <swap> [the (contents @contents | people/items/things/objects) of/in] (<plural> | <first:party> and/with <second:party>) <again>
    <opening> [the (contents @contents | people) of/in] (<plural> | <first:party> and <second:party>) [are/get/were] <swap> [<goods>] <again>
    they [then] <swap> [<goods>] <again> @both
  scene: |
    [<outset>] [<number> <word> [,]] (<cast:names> [,] | they | <number> <word>) <activity>
    (as the <word> progresses/proceeds | as the <word> goes on | throughout/during the <word>) , (pairs of <word> | the <word> | they) [occasionally/often] [start] (<swap> | trading) [around] [the] [new] <word> @preview
    [there are | i/you/we have] <count:number> [upside-down/identical] <container> [on a/the table] [in a row] [on a/the table] [[,/:] [labeled/labelled/numbered/in] [positions] (<labels> | \( <labels> \))]
  respectively: '[<outset>] <cast:names> (have/hold/had/get | are holding | start with) <items:things> [,] (respectively | in that order)'
  row: |
    [<outset>] [<number> <word> [,]] <cast:names> [,] (<lined_up> | are/sit in <station> <labels> [,] (respectively | in that order))
    [<outset>] [<number> <word> <lined_up> [,/:]] ([from] left to right | in the/this order | the order is) [,/:] <cast:names>
  ask: |
    [<end> [,]] (who | which person/one/player/friend/kid) [now] [is/'s] (has/holds/got/gets | holding/wearing | (ends/ended/winds) up (with/holding/wearing) | is/'s left with | will have) <about:thing> [<end>] @want=holder
    [<end> [,]] (who | which person | what) (is/'s/sits | ends/ended up) [now] [sitting/standing/seated] [in/at/on/under/inside] <about:place> [in line] [<end>] @want=item
    [<end> [,]] who is/'s <about:name> ('s partner | dancing/paired/partnered with) [<end>] @want=item
    [<end> [,]] what/which [color/colour @colour] [<noun:word>] (does/do/will <about:party> [now] (have/hold/get/contain/wear/play | end up (with/holding/wearing/playing)) | did <about:party> end up with | is/am/are/'s <about:party> [now] (holding/wearing/carrying/reading/playing | left with)) [<end>] @want=item
    [<end> [,]] what color/colour is <about:name> 's <noun:word> [<end>] @colour @want=item
    [<end> [,]] (where | [in/under/at] which/what <site>) (is/'s <about:subject> [now] [sitting/seated/standing] | does/did <about:subject> (end up | sit)) [in/under/at/on] [<end>] @want=place
    [<end> [,]] which/what <site> [now] has/holds/contains/hides <about:thing> [<end>] @want=place
    <end> [,] <about:name> (has [the/a] | is holding [the/a] | is dancing with | is playing) @want=item
  verify: '[<end> [,]] (does/do <about:name> [now/still] (have/hold | end up with) <other:thing> | is <about:subject> [now/still/back] (holding <other:thing> | in/under/on/at <other:place>)) [again] [<end>]'
  order: '[<end> [,]] what is/''s the [final/new] order [<end>] [[,] [from] left to right] [<end>]'
  swapped_too: <first:party> and/with <second:party> [do [too | the same]] <again> | with <second:party> | <plural>
  holds_too: <holder:name> <item:article_thing> | <item:subject> in/at/on <where:place> @relation=in | <where:place> <item:article_thing> @relation=in
