gap: |
  <stop> | and|then|next|finally|now|so|afterwards|afterward|lastly | after (that|this) | from there
    | followed by
boundary: ""
walker: |
  i|i'm => who=i
  you|you're => who=you
  we|we're => who=we
  he => sex=he
  she => sex=she
  it|they
  (a|an|the|my|our) [little|small|toy|delivery|young|old|tiny|taxi|robot|school|fishing] <name:word>
    | <name:word>
subject: <walker> ['s]
# Moves are made in the order told, which "A after B" and "before A, B" would turn round.
fresh: <text_start> | <after:(.|;|:|then|and)> [,]
lead: |
  [suppose|imagine | <fresh> (if|when|after) | <after:any> <not_after:(.|;|:|,|then|and)> before
    | (first|initially => opening) [,]] <subject>{0,1}?
    [then|now|next|also|finally | (first|initially => opening)]
compass: |
  northeast|north-east | north east => bearing=45
  southeast|south-east | south east => bearing=135
  southwest|south-west | south west => bearing=225
  northwest|north-west | north west => bearing=315
  north|northward|northwards => bearing=0
  east|eastward|eastwards => bearing=90
  south|southward|southwards => bearing=180
  west|westward|westwards => bearing=270
towards: |
  [due | the | (to|toward|towards) [the]] <compass>
own: the|my|your|his|her|its|their|our
side: |
  [to] [<own>] (left => angle=270 | right => angle=90)
way: |
  forward|forwards|ahead | straight [ahead|on|forward] | in that direction => angle=0
  backward|backwards => angle=180
  back => angle=180 back
  <side> | [back] <towards>
  up => bearing=0 grid
  down => bearing=180 grid
unit: |
  step|steps|pace|paces => unit=step
  m|meter|meters|metre|metres => unit=m
  block|blocks => unit=block
  km|kilometer|kilometers|kilometre|kilometres => unit=km
  mile|miles|mi => unit=mile
  foot|feet|ft => unit=foot
  yard|yards => unit=yard
  cm|centimeters|centimetres => unit=cm
  unit|units|square|squares|cell|cells|space|spaces|tile|tiles|floor|floors|rung|rungs|places
    => unit=cell
length: |
  [another | a further] (<length:number> [more] [<unit>] | ((a|another) <unit> => length=1)) [more]
go: |
  walk|walks|walked|walking|go|goes|went|going|move|moves|moved|moving|take|takes|took|taking
  run|runs|ran|drive|drives|drove|ride|rides|rode|travel|travels|traveled|travelled|step|steps|
    stepped
  head|heads|headed|fly|flies|flew|swim|swims|swam|sail|sails|sailed|cycle|cycles|cycled|bike|bikes|
    biked
  jog|jogs|jogged|hike|hikes|hiked|crawl|crawls|crawled|roll|rolls|rolled|march|marches|marched|hop|
    hops
  continue|continues|continued|advance|advances|proceed|proceeds|paddle|paddles|row|rows|jump|jumps|
    slide|slides|stroll|strolls|wander|wanders|pedal|pedals|skate|skates|trek|treks
    | (keep|keeps) (walking|going)
  driving|running|riding|flying|sailing|heading|traveling|travelling|hiking|cycling|swimming|
    jogging|hopped|jumped|advanced|proceeded|paddled|rowed|strolled|wandered|skips|skip|creeps|
    scuttles|trots|gallops|waddles|slithers|zooms|cruises|trekked|shuffle|shuffles|shuffled|
    scurries|shift|shifts|glides|dashes|sprint|sprints|cover|covers|covered
    | (carry|carries|carried) on
rotate: |
  turn|turns|turned|turning|rotate|rotates|rotated|spin|spins|spun|pivot|pivots|swing|swings|swung|
    swivel|swivels
degrees: |
  [by|through|another] <degrees:number> (degrees|degree|° | - degree)
right_angles: 90|180|270
sense: |
  <side>
  clockwise => angle=90
  counterclockwise|counter-clockwise|anticlockwise|anti-clockwise => angle=270
times: |
  once (more|again) | once
  twice [more] => times=2
  thrice => times=3
  again
  <times:number> [more] (time|times) [in a row]
origin: |
  [<own>] ((starting|start|original|initial|same|launch|departure|takeoff)
    (point|position|place|spot|location|square|cell))
    [[where] <subject> (started|began) [from|at|in]]
  <own> (start|origin|beginning) | start | [the (place|point|spot)] where <subject>
    ((started|began) [from|at|out] | set (out|off) | took off)
  <building> , where <subject> (started|began) | <landmark>
  [<own>] <building> \( the start \) | [<own>] <building> \( the starting point \)
  [<own>] (launch (pad|site) | takeoff|launch)
  the (place|point|spot) <subject> (left|started|began | set (out|off)) from
landmark: |
  [<own>|a] <landmark:building>
building: |
  [front] (home|house|school|camp|office|hotel|door|base|port|dock|gate|car|tent|station|apartment|
    flat|dorm|cabin|campsite|harbor|harbour|depot|warehouse|nest|hive|library|park|store|shop|
    church|tree|flagpole|fountain|trailhead|work|desk|entrance|airport|farm|garage|lighthouse)
destination: |
  shop|store|park|library|market|lake|bridge|cafe|tree|bank|museum|corner|river|school|office|gym|
    bakery|station|mall|beach|church|hospital|playground|supermarket
end: |
  now|finally | (at|in) the end [of (the|this|his|her|my|your) (walk|trip|journey|run)] | afterwards
  after [all] (that|this | (the|these|those) (turns|moves|steps))
be: am|are|is|'s|do|does|did|will|would|have|has
which_way: (which|what) [compass] (direction|way) | (in|to) (which|what) direction
pair: |
  \( <east:signed> , <north:signed> \)
  <east:signed> , <north:signed>
signed: <digits>|<negative>
in_unit: |
  [,] [in <unit> | \( in <unit> \)]
straight: |
  [,] (in a straight line | as the crow flies | straight-line | straight line) => straight
# Options
verdict: |
  [(yes|no) ,] [<subject> [<be>]] [not => negated] back [at <origin>] [.]
direction: |
  [facing] <towards> [.]
amount: <length:number> [<unit>] [<towards>] [.]
track: |
  (square|space|tile|cell|position|rung|step | (floor|level => storey)) [number] <mark:signed>
    => numbered
  [the] <mark:ordinal> (square|space|rung|step | (floor => storey)) => numbered
  [the] [number|point|position] <mark:signed> (on|of) (a|the) number line

clauses:
  back: |
    if <subject> (follow|follows) (these|the|those) (instructions|directions|steps) , <be> <subject>
      return to <origin>
    <be> <subject> [<end>] (return|returned
      | [be|end|ended|get|come|arrive|arrived|landed|finished|gotten|finish|wind|land|stand|standing
      | make it] [up] [right|exactly] [back]) [exactly|right] [at|to|in|on] <origin> [again] [<end>]
      [or not]
    [in the] same (place|spot) as <subject> (started|began) ?
    [<subject>] back [at|to] <origin> [or not] ?
    <be> <subject> [<end>] back ?
    (does|will|would|has|did) (that|this) (bring|brought|take|taken|put|got) (me|you|him|her|it|us)
      (back|home) [to|at] <origin>
    <be> <subject> [<end>] (come|gone|go) full circle
    <be> <own> (final|end|ending) (position|point|location) the same as <origin>
    (does|do|will|would) (that|this|these|those|the)
      [walk|route|path|moves|steps|instructions|directions] (bring|take|put|lead|get|return)
      (me|you|him|her|it|us|them) [back] [to|at] <origin>
    is (this|that) <origin>
    [in the] same (place|spot) as before ?
  facing: |
    <which_way> <be> <subject> [<end>] [be | end up] [<end>]
      (facing|face|pointing|point|looking|look
      | (heading|headed|going|walking|moving|driving|traveling|travelling => moving)) [in] [<end>]
    where <be> <subject> [<end>] (facing|face|pointing|point|looking) [<end>]
    <subject> [<be>] [now] facing <which_way> [now] | <which_way> [now] ?
      | final (direction|heading) ?
    (what (is|'s) | <tell>) <own> [final|new|current] (heading|direction|orientation) [<end>]
    [<end> [,]] <subject> (now (faces|face) | [am|are|is] now facing | (ends|end) up facing
      | will [be] (face|facing)) [<which_way>]
    <which_way> now
    <which_way> <be> <subject> [<end>] (finish|end | wind up) facing
    <own> (final|new|current) (heading|direction) ?
  is_facing: <be> <subject> [now|still] facing <towards> [again] [<end>]
  whereabouts: |
    how far [away] [<straight>] and <which_way> <be> <subject> [<end>] from <origin> [<end>]
    how far [away] <be> <subject> [<end>] from <origin> [<end>] [,] and <which_way>
    where <be> <subject> [<end> | end up] (relative to | in relation to | compared (to|with))
      <origin> [<end>]
  distance: |
    (what (is|'s) | <tell>) the [straight-line|shortest|direct | straight line => straight] distance
      (between <subject> and <origin>
      | from <origin> to (<subject> | <own> (final|current|end) (position|point|location))
      | from <subject> to <origin>) [<end>] <in_unit>
    <own> [final] distance from <origin> is [<blank> [<unit>]]
    (how far | how many <unit>) [away] [<straight> [,]] [<in_unit> [,]]
      (<be> <subject> [be | end up] [<end>] [away] from <origin> | from <origin> <be> <subject>
      [be | end up]) [<end>] [<straight>] <in_unit> [<straight>]
    (what (is|'s) | <tell>) <own> (straight-line|shortest|direct => straight | straight line
      => straight | [final]) distance <in_unit> ((from|to) <origin> | between <origin> and <own>
      (final|current|end) (position|point) | between <origin> and where <subject> <be>
      | between where <subject> <be> [now] and <origin>) [<end>] <in_unit>
    (how far [away] | distance) from <origin>
    how far [away] is <origin> [from <subject>] [<end>] | how far is it [<straight>] back to
      <origin>
    what (is|'s) <own> [net|total] displacement => straight
    how many <unit> [away] from <origin>
    how far off <origin> <be> <subject> [<end>]
    how many [more] <unit> <be> <subject> (need|have) to ((get|go|walk) back | return) to <origin>
      => walked
    how far would a (bird|crow) [have to] fly to (get back | return) to <origin> => straight
    what (is|'s) the shortest (way|distance) back [to <origin>] <in_unit> => straight
  bearing: |
    where <be> <subject> [<end>] from <origin>
    <which_way> <be> <subject> [<end>] (from | relative to) <origin> [<end>]
  homeward: |
    <which_way> ((should|must|do|does|would) <subject> [(need|have) to] <go>) to ((get|go) back
      | return) to <origin>
    <which_way> is <origin> from (me|you|him|her|us|here|<subject>) [<end>]
    <which_way> (should|must|do|does|would) <subject> [(need|have) to] <go> to (get|go) [straight]
      [back] <landmark>
  offset: |
    (how far | how many <unit>) (<compass> | (ahead|forward | in front => ahead)) of <origin> <be>
      <subject> [<end>]
  total: |
    (how far | how many <unit> | what total distance) (did|have|has) <subject>
      (<go>|taken|gone|driven|cover|covered) (in (total|all) | altogether)
    (what (is|'s) | <tell>) the total distance [<subject>]
      (walked|traveled|travelled|covered|driven)
  coordinates: |
    [on|at] (what|which) (number|space|floor|rung) <be> <subject> [<end>]
      [end up | finish|stop|land|reach] [at|on] [<end>] => on_line
    (what (is|'s) | <tell>) <own> [final|new] (x-coordinate | x coordinate => axis=0 | y-coordinate
      | y coordinate => axis=1) [<end>] => point
    [at] (what|which) (point|coordinates|position|square) <be> <subject> [<end>]
      [end up | finish|stop|land|reach] [at|on|in] [<end>] => point
    (what (is|are|'s) | <tell>) <own> [final|new] (coordinates => point | position) [<end>]
    where <be> <subject> [<end> | end up | finish|stop|land]
    [<own>] final (position|coordinates)
  fixed: always (face|facing) forward | [<subject>] always (face|faces) forward | without turning
  face: |
    [<lead>] [am|are|is|was|were] [(start|starts|started|starting|begin|begins|began) [out|off] [by]
      | stand|stands|standing | <rotate> (to|and)] [initially]
      (facing|face|faces|faced|pointing|looking|point|points) <towards>
      [at first | to (begin|start) with]
    (heading|driving|walking|sailing) <towards> => unmeasured
    <lead> (am|are|is|was|were | (start|starts|started) [out|off]) (<go>|heading|driving) <towards>
      => unmeasured
    <lead> <rotate> <towards>
    <lead> (look|looks) <towards>
  start: |
    [<lead>] [am|are|is|was] [start|starts|started|starting|begin|begins|sits|sitting|stands|
      standing] (at|on|from) <track> => line
    on (a|the) number line [,] [<lead>] [am|are|is] [start|starts|begin|begins|sits] (at|on|from)
      <mark:signed> => line
    [<lead>] [am|are|is|was] (placed|located|positioned|sitting|sits|standing|stands|starts|start)
      ((on|in) (a|the) (grid|board|field|room) [at (<pair> | (the origin => origin))]
      | at (<pair> | (the origin [<pair>] => origin))) [facing <towards>]
    <lead> (am|are|is) (on|in) a (grid|field|room|maze) [facing <towards>]
    (the|a) point <pair> is
    <subject> at <pair> [facing <towards>]
    [<lead>] [am|are|is] ((start|starts|started|starting|begin|begins|stand|stands|standing) [out]
      (at|from|in) | leave|leaves|left|from | at) (<pair> | (the origin [<pair>] => origin)
      | <landmark> | (a|some) (point|spot) | point (a|o)) [(on|of) a grid] [facing <towards>]
    on (a|the) [coordinate] (grid|plane)
    <lead> (set|sets|setting) (out|off) [from <landmark>]
  turn: |
    [<lead>] (do|does|did|make|makes|made|pull|pulls) (a|another) (180 => angle=180 | 360
      => angle=0) [[-] (degree|°) turn | turn]
    [<lead>] (make|makes|made|take|takes|took|do|does|did) <times:number> [more]
      (lefts => angle=270 | rights => angle=90) [in a row]
    [<lead>] (hang|hangs|hung) (a|another) <side>
    [<lead>] (<rotate> [right|completely] (around|round) | <rotate> about (,|.)
      | [make|makes|made|do|does|did|take|takes] (a|an) (u-turn|about-turn|about-face)) [<times>]
      => angle=180
    [<lead>] <rotate> (to face | to|in) the opposite (direction|way) => angle=180
    [[<lead>] (make|makes|made|do|does|did)] (a|another) (half-turn | half turn) => angle=180
    [[<lead>] (make|makes|made|do|does|did)] (a|another) (quarter-turn | quarter turn) <sense>
    [<lead>] <rotate> (<degrees> [<sense>] | <sense> [<degrees> | <degrees:right_angles>]) [<times>]
    [<fresh> after | [<lead>] (make|makes|made|making|take|takes|took|taking|do|does)]
      (a|another | <times:number> [more]) [<degrees>] <sense> (turn|turns)
    [<lead>] (make|makes|made|take|takes|took) (a|another) <side>
    <degrees> [<sense>]
  step: |
    [<lead> <go>] [straight] <way> [for|by] <length>
    <lead> (back|backs|backed) up <length> => angle=180
    [<lead> <go>] [for] <length> [<way>] [from <landmark>] [again] [to (a|the) <destination>]
    <lead> <go> <towards> => unmeasured
  turn_again: |
    (a|another) <side> | <sense> [<degrees>] [<times>]
    around => angle=180
  aside: |
    <subject> (follows|executes|obeys) (these|the) [following] (commands|instructions) :
    q | yes or no | follow (these|the) (instructions|directions|steps) | (in|at) the end
    in (a|my|the|this) (game|maze)
    <blank>
  measure: <straight> | \( <straight> \)
