parts:
  gap: |
    <stop> | and/then/next/finally/now/so/afterwards/afterward/lastly | after that/this
      | from there | followed by
  gap_ahead: ""
  walker: |
    i/i'm @who=i | you/you're @who=you | we/we're @who=we | he @sex=he | she @sex=she | it/they
    a/an/the/my/our [little/small/toy/delivery] <name:word> | <name:word>
  subject: <walker> ['s]
  lead: |
    [if/when/suppose/imagine/after/before | (first/initially @opening) [,]] ( | <subject>)
      [then/now/next/also/finally | first/initially @opening]
  compass: |
    (northeast/north-east | north east) @bearing=45 | (southeast/south-east
      | south east) @bearing=135
    (southwest/south-west | south west) @bearing=225 | (northwest/north-west
      | north west) @bearing=315
    north/northward/northwards @bearing=0 | east/eastward/eastwards @bearing=90
    south/southward/southwards @bearing=180 | west/westward/westwards @bearing=270
  towards: '[due | the | to/toward/towards [the]] <compass>'
  own: the/my/your/his/her/its/their/our
  side: '[to] [<own>] (left @angle=270 | right @angle=90)'
  way: |
    (forward/forwards/ahead | straight [ahead/on/forward] | in that direction) @angle=0
    backward/backwards @angle=180 | back @angle=180 @back
    <side> | [back] <towards> | up @bearing=0 @grid | down @bearing=180 @grid
  unit: |
    step/steps/pace/paces @unit=step | m/meter/meters/metre/metres @unit=m
      | block/blocks @unit=block
    km/kilometer/kilometers/kilometre/kilometres @unit=km | mile/miles/mi @unit=mile
    foot/feet/ft @unit=foot | yard/yards @unit=yard | cm/centimeters/centimetres @unit=cm
    unit/units/square/squares/cell/cells/space/spaces/tile/tiles @unit=cell
  length: |
    [another | a further] (<length:number> [more] [<unit>] | a/another <unit> @length=1) [more]
  go: |
    walk/walks/walked/walking/go/goes/went/going/move/moves/moved/moving/take/takes/took/taking
    run/runs/ran/drive/drives/drove/ride/rides/rode/travel/travels/traveled/travelled/step/steps/
      stepped
    head/heads/headed/fly/flies/flew/swim/swims/swam/sail/sails/sailed/cycle/cycles/cycled/bike/
      bikes/biked
    jog/jogs/jogged/hike/hikes/hiked/crawl/crawls/crawled/roll/rolls/rolled/march/marches/marched/
      hop/hops
    continue/continues/continued/advance/advances/proceed/proceeds/paddle/paddles/row/rows/jump/
      jumps/slide/slides/stroll/strolls/wander/wanders/pedal/pedals/skate/skates/trek/treks
      | keep/keeps walking/going
  rotate: turn/turns/turned/turning/rotate/rotates/rotated/spin/spins/spun/pivot/pivots
  degrees: '[by/through/another] <degrees:number> (degrees/degree/° | - degree)'
  right_angles: 90/180/270
  sense: |
    <side> | clockwise @angle=90 | counterclockwise/counter-clockwise/anticlockwise/anti-clockwise
      @angle=270
  times: |
    once | twice @times=2 | thrice @times=3 | <times:number> [more] time/times [in a row] | again
      | once more/again
  origin: |
    [<own>] (starting/start/original/initial/same point/position/place/spot/location/square/cell)
      [[where] <subject> started/began [from/at/in]]
    the start/origin/beginning | start | [the place/point/spot] where <subject> (started/began
      [from/at/out] | set out/off | took off)
    <building> , where <subject> started/began | <landmark>
  landmark: '[<own> | a] <landmark:building>'
  building: home/house/school/camp/office/hotel/door/base/port/dock/gate/car/tent/station
  destination: shop/store/park/library/market/lake/bridge/cafe/tree/bank/museum/corner/river
  end: now/finally | at/in the end | afterwards | after that/this
  be: am/are/is/'s/do/does/did/will/would/have/has
  which_way: (which/what [compass] direction/way | in/to which/what direction)
  pair: |
    \( <east:signed> , <north:signed> \)
    <east:signed> , <north:signed>
  signed: <digits> | <negative>
  in_unit: '[,] [in <unit> | \( in <unit> \)]'
  straight: '[,] (in a straight line | as the crow flies | straight-line | straight line) @straight'
  # Options
  verdict: '[yes/no ,] [<subject> [<be>]] [not @negated] back [at <origin>] [.]'
  direction: '[facing] <towards> [.]'
  amount: <length:number> [<unit>] [<towards>] [.]

clauses:
  back: |
    if <subject> follow/follows these/the/those instructions/directions/steps , <be> <subject>
      return to <origin>
    <be> <subject> [<end>] (return/returned | [be/end/ended/get/come/arrive/finish/wind/land/stand/
      standing | make it] [up] [right/exactly] [back]) [exactly/right] [at/to/in/on] <origin>
      [again] [<end>] [or not]
    [in the] same place/spot as <subject> started/began ?
    [<subject>] back [at/to] <origin> [or not] ?
    <be> <subject> [<end>] back ?
    does/will/would that/this bring/take/put me/you/him/her/it/us back [to/at] <origin>
  facing: |
    <which_way> <be> <subject> [<end>] [be | end up] [<end>] (facing/face/pointing/looking
      | heading/headed/going/walking/moving/driving/traveling/travelling @moving) [in] [<end>]
    where <be> <subject> [<end>] facing [<end>]
    <subject> [<be>] [now] facing <which_way> [now] | <which_way> [now] ? | final direction/heading
      ?
    (what is/'s | <tell>) <own> final/new/current heading/direction/orientation
    [<end> [,]] <subject> (now faces/face | [am/are/is] now facing | ends/end up facing
      | will [be] face/facing) [<which_way>]
    <which_way> now
  is_facing: <be> <subject> [now/still] facing <towards> [again] [<end>]
  whereabouts: |
    how far [away] [<straight>] and <which_way> <be> <subject> [<end>] from <origin> [<end>]
    how far [away] <be> <subject> [<end>] from <origin> [<end>] [,] and <which_way>
    where <be> <subject> [<end> | end up] (relative to | in relation to | compared to/with)
      <origin> [<end>]
  distance: |
    (how far | how many <unit>) [away] [<straight> [,]] [<in_unit> [,]] (<be> <subject> [be
      | end up] [<end>] [away] from <origin> | from <origin> <be> <subject> [be | end up]) [<end>]
      [<straight>] <in_unit> [<straight>]
    (what is/'s | <tell>) <own> (straight-line/shortest/direct @straight | straight line @straight
      | [final])
      distance <in_unit> (from/to <origin> | between <origin> and <own> final/current/end
      position/point | between <origin> and where <subject> <be> | between where <subject> <be>
      [now] and <origin>) [<end>] <in_unit>
    (how far [away] | distance) from <origin>
    how far is <origin> [from <subject>] [<end>] | how far is it [<straight>] back to <origin>
    what is/'s <own> [net/total] displacement @straight
    how many <unit> [away] from <origin>
  bearing: |
    where <be> <subject> [<end>] from <origin>
    <which_way> <be> <subject> [<end>] (from | relative to) <origin> [<end>]
  homeward: |
    <which_way> (should/must/do/does/would <subject> [need/have to] <go>) to (get/go back | return)
      to <origin>
  offset: (how far | how many <unit>) <compass> of <origin> <be> <subject> [<end>]
  total: |
    (how far | how many <unit> | what total distance) did/have/has <subject> (<go>
      | taken/gone/driven/cover/covered) (in total/all | altogether)
  coordinates: |
    (what is/are/'s | <tell>) <own> [final/new] coordinates/position [<end>]
    where <be> <subject> [<end> | end up | finish/stop]
    [<own>] final position/coordinates
  fixed: |
    always face/facing forward | [<subject>] always face/faces forward | without turning
  face: |
    [<lead>] [am/are/is/was/were] [start/starts/started/starting/begin/begins/began [out/off] [by]
      | stand/stands/standing | <rotate> (to | and)] [initially]
      (facing/face/faces/faced/pointing/looking) <towards> [at first | to begin/start with]
    heading/driving/walking/sailing <towards> @unmeasured
    <lead> (am/are/is/was/were | start/starts/started [out/off]) (<go> | heading/driving)
      <towards> @unmeasured
    <lead> <rotate> <towards>
  start: |
    the/a point <pair> is
    [<lead>] [am/are/is] (start/starts/started/starting/begin/begins/stand/stands/standing [out]
      at/from/in | leave/leaves/left/from | at) (<pair> | the origin [<pair>] | <landmark>
      | a/some point/spot | point a/o) [on/of a grid] [facing <towards>]
    on a grid
    <lead> set/sets/setting out/off [from <landmark>]
  turn: |
    [<lead>] (<rotate> [right/completely] around/round | [make/makes/made/do/does/did/take/takes]
      a/an u-turn/about-turn/about-face) @angle=180 [<times>]
    [<lead>] <rotate> (to face | to/in) the opposite direction/way @angle=180
    [[<lead>] make/makes/made/do/does/did] a/another (half-turn | half turn) @angle=180
    [[<lead>] make/makes/made/do/does/did] a/another (quarter-turn | quarter turn) <sense>
    [<lead>] <rotate> (<degrees> [<sense>] | <sense> [<degrees> | <degrees:right_angles>]) [<times>]
    [after | [<lead>] make/makes/made/making/take/takes/took/taking/do/does] (a/another
      | <times:number> [more]) [<degrees>] <sense> turn/turns
    [<lead>] make/makes/made/take/takes/took a/another <side>
    <degrees> [<sense>]
  step: |
    [<lead> <go>] [straight] <way> [for/by] <length>
    <lead> back/backs/backed up @angle=180 <length>
    [<lead> <go>] [for] <length> [<way>] [from <landmark>] [again] [to a/the <destination>]
    <lead> <go> <towards> @unmeasured
  turn_again: |
    a/another <side> | <sense> [<degrees>] [<times>] | around @angle=180
  aside: |
    q | yes or no | follow these/the instructions/directions/steps | in/at the end
    in a/my/the/this game/maze
    <blank>
  measure: <straight> | \( <straight> \)
