# The English grammar of free and busy times.
proper names: Will May H
lexicon:
  am: am => am
  period: |
    a.m | a.m. | in the morning => am
    pm | p.m | p.m. | in the afternoon | in the evening => pm
  noon: noon|midday
  oclock: o'clock
  number: |
    one => 1
    two => 2
    three => 3
    four => 4
    five => 5
    six => 6
    seven => 7
    eight => 8
    nine => 9
    ten => 10
    eleven => 11
    twelve => 12
  unit: |
    hour|hours|hr|hrs|h => 60
    minute|minutes|min|mins => 1
  span: |
    half an hour | half hour => 30
    an hour and a half => 90
  day: |
    today => today
    tomorrow => tomorrow
    yesterday => yesterday
    monday|mondays|mon => 1
    tuesday|tuesdays|tue|tues => 2
    wednesday|wednesdays|wed => 3
    thursday|thursdays|thu|thur|thurs => 4
    friday|fridays|fri => 5
    saturday|saturdays|sat => 6
    sunday|sundays|sun => 7
  busy: |
    can't do | can't make | cannot do | busy | booked | occupied | unavailable | tied up | taken
      | reserved | blocked | away | out | in use | fully booked | not around | away on business
      | engaged | absent | swamped | spoken for | booked up | blocked off | out of office
      | out of the office | out of town | traveling | travelling | has plans | have plans
      | cannot make | can't come | can't meet | can't attend
  free: |
    has room | have room | can only make | vacant | unbooked | availability | free time | free times
      | free | available | can do | can make | can only do | can come | can meet | unoccupied
      | unreserved | can attend | can join
  open: open|opens
  closed: closed|closes|close|shuts
  event: |
    meeting | meetings | class | classes | call | calls | appointment | appointments | lunch
      | dinner | breakfast | lecture | lectures | lesson | lessons | practice | gym | yoga | standup
      | stand up | interview | interviews | workshop | training | review | session | dentist
      | doctor | lab | seminar | exam | rehearsal | presentation | demo | sync | booking | bookings
      | shift | chat | errands | haircut | school | workout | physio | therapy | tennis | piano
      | football | soccer | swimming | tutorial | flight | commute | conference | webinar | party
      | brunch | coffee | nap | one on one | surgery | tutoring | math | maths | chemistry | physics
      | biology | history | jogged | worked | studied | shopped | slept | cooked | swam
      | tutoring session | choir | band | orchestra | pilates | study group | briefing | match
      | game | checkup | test | clinic | rounds
  hours: |
    workday | work day | working day | working hours | work hours | office hours | opening hours
      | business hours | available hours
  work: work|works
  teach: teach|teaches
  slot: |
    slot | slots | time | times | window | windows | period | block | option | options | time slot
      | time slots | stretch | interval | range | timeslot
  gap: opening|openings|gap|gaps|break
  suits: |
    that works | that suits | that fits | which works | suits | suit | fits | fit | fit in
      | squeeze in | meet | left | left open | good | possible | suitable | convenient | remains
      | remaining | get together | meet up | workable
    overlap | overlaps | coincide | in common => overlap
  act: |
    squeeze | arrange | calculate | state | identify | determine | give | name | list | select
      | tell me | work out | put | schedule | book | talk | hold | take | get | find | make it
      | pick | choose | catch up | use | set up | attend | grab | go | visit | see | slot in
      | reserve | plan | suggest | offer | play | make
  calendar: schedules | calendars | calendar | my schedule | my day | diary
  earliest: earliest | first | soonest | earliest possible
  latest: latest | latest possible
  clash: clash|clashes|conflict|conflicts|collide
  woke: woke up | wakes up | wake up | got up | get up | woke
  saw: saw|spotted
  seen: was seen
  went: went to | visited | gone to | go to | been to
  gone: gone
  want: need | needs | want | wants | would like | 'd like | hope to | hopes to | am looking for
  remark: |
    we know that | possible times | here's my schedule | here is my schedule | otherwise i'm free
      | otherwise i am free
  title: dr.|mr.|mrs.|ms.|prof.
  i: im|ive|i|me|my|i'm|i've
  group: em|we|us|they|them|everyone|everybody|our|their
  pronoun: he|she|him|her|his|it
  all: both|all
  common: |
    common|shared|mutual|joint|together
    share | overlapping | at the same time | simultaneously => overlap
  be: is|are|was|were|be|runs|run|goes|lasts
  s: |
    's
  have: have | has | had | got | there is | there's | there are | is there
  can: can | could | should | able to
  do: does|do|would|will
  not: can't|cannot|not|isn't|aren't
  adverb: |
    full | whole | straight | just | exactly | also | already | then | again | still | completely
      | only | another | currently | actually | totally | entirely | definitely | in total
      | altogether
  a: a|an
  the: the | these | the following | those
  from: from
  measured_in: |
    in minutes => 1
    in hours => 60
  to: to|-|–|—|~|through
  until: until|till|til
  between: between
  in_between: in between
  after: after
  before: before
  at: at
  on: on
  in: in|during|within
  for: for
  with: with
  of: of
  and: and|but|while|plus
  so: so | if | given | given that | suppose | assuming | since
  slash: /
  pause: |
    ,|;|:|\(|\)
  how_long: |
    how long | how much
    how many minutes | how many mins => 1
    how many hours | how many hrs => 60
  weekday: day|days|weekday
  or: or
  except: except | except for | apart from
  longest: longest|biggest
  leaves: |
    has to leave | have to leave | must leave | leaves | leave | needs to leave | need to leave
  begin: start|starts|begin|begins
  when: when
  which: which|what
  reserved: |
    maybe | perhaps | might | may | probably | usually | often | sometimes | about | around
      | roughly | unless | no | never | nothing | cancelled | canceled | optional | tentative
      | possible meeting | skipped | moved | postponed | off | every | other | last | next | says
      | said | thinks | twin | someone | nobody | utc | gmt | est | pst | cet | dream | video
      | pretending | spare | downtime | leeway | idle | empty | vacancy | clear | flexible
      | flexibility | space | bandwidth | capacity | leisure | freedom | online | fine | ok | okay
      | at liberty | seldom | zero | potential | provisional | hypothetical | tbc | tbd | hole
      | withdrawn | forgotten | void
      | preference | prefer | prefers | rescheduled | zone | skip | skipping | missed

lead_in: <pause>{0,2} [<and>] [<so>] [<date> [<pause>]]
boundary: with <event> | <except> | <pause> | <and> | <which> | when | <how_long>
date: |
  [on] <day>
clock: <number> [<oclock>] [<am>|<period>] | <noon>
range: |
  [from|at] <clock> (<to>|<until>) <clock>
  between <clock> <and> <clock>
  (after|before|<until>) <clock>
ranges: <range> ((<pause> | [<pause>] <and>) <adverb>{0,2} <range>){0,11}
days: |
  [on] <day> (([<pause>] (<and>|or) | <pause> | <to> | <slash>) [on] <day>){0,6}
length: |
  [<a>] (<number> [<to>] <unit> | <span>) | <a> <unit>
person: |
  <i> (<word>|<event>){0,1}?
  <title> <word>
  <pronoun>
  <the> <word>{1,2}
  <word> (<word>|<number>|<a>){0,1}?
  [<the>] <event> <word> [<number>|<a>]
  <a>
what: |
  [<a>|<the>|<number>] (<word>|<event>){0,1}? <event> [with [<the>|<i>] <word>]
# Anything that one "has" from one time to another, or that follows such a thing in a list.
errand: |
  [<a>|<the>|<i>] (<word>|<event>){1,3} [with [<the>|<i>] <word>]
place: |
  [<the>] <place:((<word>|<event>|<open>){1,3})>
link: (<be>|<am>|<s>|<have>|<adverb>|<not>|<date>){0,4}
doing: (<work>|<word>|<event>|<a>|<the>|at|<in>|on|<to>|of|for|with|<group>|<busy>){1,9}
filler: |
  <latest>|<measured_in>|<in_between>|<begin>|<longest>|<act>|<do>|<weekday>|<be>|<am>|<s>|<can>|
    <have>|<i>|<group>|<all>|<the>|<a>|of|for|<to>|<in>|on|with|<slot>|<gap>|<free>|<open>|<suits>|
    <work>|<common>|<earliest>|<adverb>|<event>|<date>|<hours>|<calendar>|<pronoun>
query: |
  (<filler> | <length:length> | <who:([<title>] <word> | <a>)> | <all> <number> | <unit> | <and>
    | <after:which> <number>){0,16}

clauses:
  outing: <subject:person> <went> <place>
  recall: |
    between <which> <slot> <can> (<subject:person> | <group>) <have> (<went> (<place>|<pronoun>)
      | gone)
    when <can> (<subject:person> | <group>) [<have>|<be>] <went> (<place>|<pronoun>)
  sighting: |
    (<word> <saw> <subject:person> | <subject:person> (<seen>|<be>|<s>|<am>)
      | [<adverb>] <before:(at|<in>)>) <activity:doing> <busy:ranges> [<date>]
  waking: <subject:person> <woke> at <start:clock>
  closing: |
    (<place>|<pronoun>) [<be>] (<closed> (after|at) <end:clock> | <open> (at|from) <start:clock>
      [[<pause>] <and> <closed> at <end:clock>])
  window: |
    [<subject:person> [<s>] | <group> | <the>] (<hours>|<unit>) [<be>|<pause>] <hours:range>
      [<date>]
    ([<a>] <place> | <pronoun>) [(<be>|<s>) [<adverb>] | <pause>] <open> <window:range> [<date>]
    [<a>] <place> <runs:be> <window:range> <before:with>
    <subject:person> <work> <hours:range> [<date>]
  state: |
    <subject:person>{0,1}? [[<s>] <calendar>] <link> <state:(<busy>|<free>)> [<slot> <be>] [<date>]
      [<pause>] <times:ranges> [<date>]
  exception: <except> [<what>] <excepted:ranges>
  leaving: <subject:person> <leaves> at <leaving:clock>
  taken: <times:ranges> (<be>|<s>) [<adverb>|<all>] <state:(<busy>|<free>)>
  engagement: |
    <subject:person>{0,1}? (<be>|<am>|<s>|<have>|<adverb>|<date>){0,3} ([<in>|at] <what> | <teach>)
      (<be> | <date> | <to> <the> <word>){0,2} [<pause>] <busy:ranges> [<date>]
    (<subject:person> | <after:(<pause>|<and>)>) [<date>|<adverb>] <have> [<date>|<adverb>] <errand>
      [<pause>] <busy:ranges> [<date>]
    with <event> [at] <busy:ranges>
    <busy:range> [<pause>] <what>
  offer: |
    [<subject:person> | <place> | <group>] [<adverb>] <have> [<adverb>] [<number>|<a>]
      [<free>|<open>] (<slot>|<gap>) at
      <offered:(<clock> (([<pause>] (<and>|or) | <pause>) <clock>){0,11})> [<date>]
  weekly: |
    <subject:person>{0,1}? (<link> <state:(<busy>|<free>)> [<adverb>]
      | <link> ([<in>] <what> | <work>)) <days:days>
  listed: <listed:errand> [<pause>] <busy:ranges> | <busy:range> [<pause>] <listed:errand>
  likewise: <subject:person> [<be>|<pause>|<adverb>] (<times:ranges> | <days:days>)
  header: |
    [<the> | <group> | <word> <s>] <state:(<busy>|<free>)> [<slot>] [<date>]
  wish: (<subject:person> | <group>) <want> <query>
  check: |
    <asks:(<be>|<am>|<can>|<do>)> <query> [at <point:clock> | <slot:range> | between <group>]
      [for <length:length>] [<date>]
  clash: |
    <asks:(<be>|<am>)> (<i> | <pronoun> | [<the>] <who:word>) [<adverb>] <busy> at <point:clock>
      [<date>]
    <asks:do> [<a> [<length:length>] <event>] (at <point:clock> | <slot:range>) [<event>] <clash>
      [with (<it:pronoun> | <group> | <calendar>)]
  question: |
    ([at|<in>|between|for|on] (when|<which>|<how_long>)
      | <before:(<act> | <free> <slot> | <suits> <text_end>)>) <query> [<window:range>
      | between (<group> | [<the>] <event>)] <query>
  unfinished: <query> (<be>|<act>|at|on|for) [<pause>] <text_end>
  remark: |
    <remark>
    [<i>] <calendar> [[for] <day>]
    <window:(between <clock> <and> <clock>)>
