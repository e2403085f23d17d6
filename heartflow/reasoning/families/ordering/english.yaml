# The English grammar of order and comparison.
proper names: Will May Mark Rich Hope Spot IT US G M
lexicon:
  # Only adjectives with an opposite or a synonym are listed; frames.py finds the others.
  adj/er/est: |
    tall/taller/tallest => height+
    short/shorter/shortest => short-
    long/longer/longest => length+
    high/higher/highest => level+
    low/lower/lowest => level-
    old/older/oldest|senior/elder/eldest => age+
    young/younger/youngest|new/newer/newest => age-
    heavy/heavier/heaviest => weight+
    light/lighter/lightest => weight-
    fast/faster/fastest|quick/quicker/quickest => speed+
    slow/slower/slowest => speed-
    big/bigger/biggest|large/larger/largest|roomy/roomier/roomiest => size+
    small/smaller/smallest|tiny/tinier/tiniest => size-
    great/greater/greatest => bigness+
    pricey/pricier/priciest|costly/costlier/costliest|dear/dearer/dearest => price+
    cheap/cheaper/cheapest => price-
    good/better/best => quality+
    bad/worse/worst => quality-
    early/earlier/earliest|soon/sooner/soonest => sequence+
    late/later/latest => sequence-
    rich/richer/richest|wealthy/wealthier/wealthiest => wealth+
    poor/poorer/poorest => wealth-
    strong/stronger/strongest => strength+
    weak/weaker/weakest => strength-
    smart/smarter/smartest|clever/cleverer/cleverest => intelligence+
    hot/hotter/hottest|warm/warmer/warmest => temperature+
    cold/colder/coldest|cool/cooler/coolest => temperature-
    far/farther/farthest | far away/further/furthest | far off/farther away/farthest away
      | remote/further away/furthest away => distance+
    close/closer/closest|near/nearer/nearest => distance-
    wide/wider/widest|broad/broader/broadest => width+
    narrow/narrower/narrowest => width-
    deep/deeper/deepest => depth+
    shallow/shallower/shallowest => depth-
    thick/thicker/thickest|fat/fatter/fattest => thickness+
    thin/thinner/thinnest|slim/slimmer/slimmest => thickness-
    loud/louder/loudest|noisy/noisier/noisiest => volume+
    quiet/quieter/quietest => volume-
    bright/brighter/brightest => brightness+
    dim/dimmer/dimmest|dark/darker/darkest => brightness-
    hard/harder/hardest|tough/tougher/toughest => hardness+
    soft/softer/softest|easy/easier/easiest => hardness-
    happy/happier/happiest => happiness+
    sad/sadder/saddest => happiness-
    spicy/spicier/spiciest => spice+
    mild/milder/mildest => spice-
    clean/cleaner/cleanest => cleanliness+
    dirty/dirtier/dirtiest => cleanliness-
    wet/wetter/wettest => rain+
    dry/drier/driest => rain-
    frequent/more often/most often => frequency+
    infrequent/less often/least often => frequency-
  adj: |
    spacious => size+
    expensive => price+
    affordable => price-
    quickly => speed+
    slowly => speed-
    recent => age-
    recently => sequence-
    difficult|challenging => hardness+
    intelligent => intelligence+
    much|many => amount+
  est: |
    leftmost | left most | furthest left | farthest left | furthest to the left
      | farthest to the left => row+
    rightmost | right most | furthest right | farthest right | furthest to the right
      | farthest to the right => row-
    topmost | highest up => level+
    frontmost | closest to the front => sequence+
    furthest back | farthest back => sequence-
    bottommost => level-
    northernmost | furthest north | farthest north => north+
    southernmost | furthest south | farthest south => north-
    westernmost | furthest west | farthest west => west+
    easternmost | furthest east | farthest east => west-
  er: |
    closer to the front | nearer the front | nearer to the front | further ahead | further forward
      => sequence+
    further back | farther back | closer to the back => sequence-
    further left | farther left | further to the left => row+
    further right | farther right | further to the right => row-
    higher up => level+
    lower down => level-
  more: |
    more => amount+
    less|fewer => amount-
  most: |
    most => amount+
    least|fewest => amount-
  relation: |
    before | ahead of | in front of | prior to | precedes | preceded | precede => sequence+
    after|behind|follows|followed|trails|trailed => sequence-
    above | atop | on top of | upstairs from => level+
    below | under | beneath | underneath | downstairs from => level-
    elder to => age+
    exceeds => bigness+
    outscore|outscored|outscores => score+
    outweigh|outweighs|outweighed => weight+
    outrun|outran|outruns => speed+
  sign: |
    > => bigness+
    \< => bigness-
  beat: |
    beat|beats => sequence+
    lost to | beaten by => sequence-
  side: |
    left => row+
    right => row-
    north => north+
    south => north-
    west => west+
    east => west-
  end: |
    front|head|start|beginning => sequence+
    back|end|rear => sequence-
    top => level+
    bottom|ground => level-
  last: last => sequence-
  won: in the lead | won | wins | win | winner => sequence+
  from_last: next to last | penultimate | last but one => 2
  ordinal: |
    first => 1
    second | runner up => 2
    third => 3
    fourth => 4
    fifth => 5
    sixth => 6
    seventh => 7
    eighth => 8
    ninth => 9
    tenth => 10
  number: |
    two => 2
    three => 3
    four => 4
    five => 5
    six => 6
    seven => 7
    eight => 8
    nine => 9
    ten => 10
  one: |
    one => 1
    ones
  holds: holds => true
  verb: |
    sit | sits | sat | sitting | seated | stand | stands | stood | standing | live | lives | lived
      | living | come | comes | came | parked | located | positioned | lies somewhere | stacked
      | perched | waiting | did well | perform | performs | performed | get | gets | got | received
      | hangs | happened | happens | scheduled | obtained | obtains | achieved | stuck | situated
      | kept | held | occurs | occurred | took place | takes place | ends up | counting | counted
    finish | finishes | finished | finishing | came in | come in | reached the finish line
      | finished the race | comes in | placed | rank | ranks | ranked | ranking | crossed the line
      | crossed the finish line | cross the finish line | ended up | finisher => finish
    gets in | get in | arrive | arrives | arrived | arrival | showed up | show up | turned up
      | got there | got home | reached | get there | got in | got to | arriving | lands | landed
      | land | made it => arrive
    leave|leaves|departed|departs => leave
    born|invented|built|founded|published|released => born
    run|runs|ran|running => run
    swim|swims|swam => swim
    jump|jumps|jumped => jump
    throw|throws|threw => throw
    eat|eats|ate => eat
    read|reads => read
    sell|sells|sold => sell
    spend|spends|spent => spend
    collect|collects|collected => collect
    work|works|worked => work
    drive|drives|drove => drive
    walk|walks|walked => walk
    type|types|typed => type
    wake up | wakes up | woke up | gets up | got up | get up => wake
    sleep|sleeps|slept => sleep
    join|joins|joined => join
    take|takes|took => take
    catch|caught => catch
    climb|climbs|climbed => climb
    lift|lifts|lifted => lift
    save|saves|saved => save
    buy|buys|bought => buy
    pick|picks|picked => pick
    drink|drinks|drank => drink
    solve|solves|solved => solve
    study|studies|studied => study
    cycle|cycles|cycled|rides|rode => cycle
    fly|flies|flew => fly
    travel|travels|travelled|traveled|go|goes => travel
    started|starts => start
    lasts|lasted => last
    hired => hire
    speak|speaks|spoke|present|presents|presented|gives => speak
    sing|sings|sang => sing
    board|boards|boarded => board
    served => serve
    graduate|graduated => graduate
    phoned => phone
    opened|opens => open
    has | have | had | own | owns | has got => have
    cost|costs|priced => price
    weigh|weighs|weighed => weight
    scored => score
    earn|earns|earned|make|makes|paid => income
  measure: |
    score|scores|mark|marks|grade|grades|points|scorer|result|results => score
    price|prices => price
    weight|weights => weight
    height|heights => height
    length|lengths => length
    age|ages => age
    speed|speeds => speed
    size|sizes|area => size
    temperature => temperature
    salary|salaries|income|pay => income
  slot: |
    place|places|position|positions|seat|seats|spot|spots|chair|chairs
    floor|floors|storey|storeys|story => floor
  scene: |
    100m | 200m | 400m | 800m | 5k | 10k | race | sprint | marathon | dash | karting | regatta
      | triathlon | grand prix | raced | racing => race
    from left to right | left to right => leftwards
    test|exam|quiz => score
    long jump | high jump | shot put | javelin => contest
    line|queue|row|lineup => line
    golf => golf
    couch | sofa | league | league table | standings | leaderboard | bench | shelf | stack | pile
      | building | list | contest | competition | tournament | photo | single file | side by side
      | in order | in a fixed order | in some order | next to each other | ranking list
      | apartment building | block of flats
  doing: |
    one after another | one at a time | line up | lined up | lining up | queued | queuing | queueing
      | queue up | compare | compared | comparing | compete | competed | competing | entered
      | took part | participated | arranged | play | played | measured | together | each | all
      | numbered | stand sells
  people: |
    pupils|candidates|athletes|customers|participants|individuals|friends|siblings|brothers|sisters|
      cousins|classmates|colleagues|coworkers|neighbours|neighbors|students|runners|people|kids|
      children|boys|girls|swimmers|men|women|roommates|teammates|players|racers|cyclists|persons|
      guys|contestants|employees
  gendered: boy|girl|man|woman|brother|sister
  kin: |
    mother|father|mom|mum|dad|son|daughter|wife|husband|cousin|friend|uncle|aunt|partner|boss|niece|
      nephew|grandma|grandpa
  middle: between the other two | between the others | middle | median | centre | center
  either_end: an end | either end | one end | one of the ends | the ends | the edge
  beside: next to | beside | adjacent to | next door to
  between: between | in between
  directly: directly|immediately|just|exactly
  extreme: very|dead
  degree: |
    even
    a lot | a bit | a little | a little bit | slightly | way | somewhat | considerably
      | significantly | a tad | marginally | noticeably | substantially => marked
  unit: |
    year|years|month|months|day|days|hour|hours|minute|minutes|seconds|cm|m|inch|inches|feet|kg|
      kilos|pounds|lbs|dollars|cents|meters|metres|meter|metre|km|miles|grams|g|euros|weeks|degrees|
      mph|centimeters|centimetres|kilograms|mins|pages|ft
  currency: $|£|€
  adverb: |
    in total | altogether | in all | of course | today | this year | this week | this month
      | this morning | this term | also | still | in turn | somewhere | definitely | overall
      | however | strictly | actually | currently | additionally | finally | lastly | moreover
      | furthermore | clearly | necessarily
  be: |
    turns out to be | turned out to be | happens to be | proves to be | proved to be
      | is known to be | been | is | are | was | were | am | be | 'm
  do: do | does | did | would | must | has to | is going to
  not: not|no|isn't|aren't|wasn't|weren't|doesn't|don't|didn't|isnt|doesnt|didnt
  neither: neither
  either: either
  both: both
  s: |
    's|'
  than: than
  as: as
  at_least: at least
  same: same|equal
  equally: equally
  tied: tied | tied with
  distinct: |
    no ties | with no ties | without ties | there were no ties | there are no ties | nobody tied
      | no one tied | no two are the same
  total: total | total number of | number of | headcount | strength
  different: different|distinct
  the: the|my|our|their|these|those
  a: a|an
  word: i|me|mr.|mrs.|ms.|dr.|mt.
  pronoun: him|he|she|it
  its: his|her
  they: they|them|we|us
  everyone: |
    the other two | the other three | everyone | everyone else | everybody | everybody else
      | all the others | all of the others | the others | the rest | anyone | anyone else
  nobody: nobody | no one | nobody else | no one else
  only: only
  with: with
  blank: _|__|___|____|_____|______|...
  remaining: remaining|other
  here: here|there
  could: could|can
  that_of: that of | those of
  compared: compared with | compared to
  of: of
  to: to
  from: from
  by: by
  at: in|on|at|for|during
  among: among | amongst | out of
  pause: |
    ,|;|:|—|–|-|\(|\)
  and: and|&
  but: but|while|whereas|yet|though|although|meanwhile
  or: or
  nor: nor
  so: |
    so | hence | thus | then | therefore | based on this | based on that | given this
      | given that information | in that case | from this | knowing this | with that in mind
      | based on this information | can you tell me | do you know | can you work out
      | can you figure out | tell me then | the question is | question
  if: if
  given: |
    given | given that | suppose | suppose that | assume | assume that | assuming | we know
      | we know that | i know | i know that | you know that | clues | facts | let's say
      | we are told that | we also know that | it is known that | the results | results are
  named: named | called | namely | which are | who are
  there: |
    are there | there are | there were | there is | there was | there's | we have | i have
      | consider | the following paragraphs each describe
  set_of: a set of | a group of
  remark: |
    the statements are logically consistent within each paragraph | here is what we know
      | here's what we know | here are the clues
  whether: |
    would it be right to say | would it be right to say that | would it be correct to say
      | would it be correct to say that | would it be true to say | would it be true to say that
      | is it fair to say | is it fair to say that | is it safe to say | is it safe to say that
      | is it right to say | is it right to say that | is it correct to say | am i right that
      | am i right in thinking | am i right in thinking that | can i conclude that | can i say
      | can i say that | determine whether | decide whether | state whether | tell me whether
      | tell me if | is it right that | can we be sure that | is it definitely true that
      | true or false | yes or no | is it true that | is it true | is that true | is this true
      | is that right | is that correct | does it follow that | does that mean | does that mean that
      | does this mean | can we conclude that | can we conclude | can we say that | can we say
      | is it correct that | is it correct to say that | is it the case that | must it be true that
  check_last: |
    if the first two statements are true | if the first two are true
      | assuming the first two statements are true | assuming the first two are true
      | given the first two statements
  errand: |
    trying to pick | trying to choose | trying to buy | trying to decide on
      | trying to decide between | shopping for | choosing | picking | buying | looking at
      | looking for | ranking some | comparing some | went | planning | sorting | organising
      | organizing | testing | tested | tried | tasted | watching | watched
  bunch: bunch|group|lot|trio|pair|set
  some: some | a few | a couple of | several
  who: who|whom
  which: which|what
  whose: whose
  where: where
  how_many: how many
  following: the following | statement | statements | option | options
  truth: |
    must hold | the true statement | the correct statement | the true option | the valid conclusion
      | the correct conclusion | pick the true statement | pick the correct statement
      | what can we conclude | what can you conclude | what follows | do we know | can we be sure of
      | is certainly true | is definitely correct | must be correct | is true | is correct
      | must be true | has to be true | is definitely true | follows logically | can be concluded
      | can we infer | can be inferred | is necessarily true => true
    is false | must be false | cannot be true | can't be true | is not true | is incorrect
      | is impossible => false
    could be true | can be true | is possible | might be true => possible
  sort: |
    pick the | point out | identify | state | select | choose | indicate | calculate | just tell me
      | pick out | i want | i need | i want to know | sort | arrange | put | give | give me | write
      | tell me | name | can you | line them up | figure out | find | work out | determine
  order: order | correct order | right order | full order | final order | ordering | sequence
  starting: starting with | starting from | beginning with
  reserved: |
    done | asleep | awake | ready | gone | first home | last home | first back | last back
    probably | possibly | usually | mostly | hardly | barely | rarely | maybe | perhaps | might
      | may | cannot | should | never | sometimes | often | always | seems | seem | looks | look
      | appears | almost | nearly | about | around | round | circle | circular | ring | table
      | facing | face | faces | opposite | across | mirror | reverse | reversed | backwards | upside
      | except | unless | until | when | because | since | that | this | without | says | say | said
      | claims | claim | thinks | think | believes | believe | told | heard | lie | lies | lied
      | lying | liar | liars | wrong | false | true | others | another | few | any | every | none
      | nothing | something | someone | somebody | else | twice | half | times | once | last year
      | last week | last month | yesterday | tomorrow | ago | then again | again | used | next
      | previous | too | combined | average | plus | minus | you | your | its | how | why | likely
      | unlikely | guess | hope | wish | pretend | imagine | instead | rather | quite | dream
      | opinion | theory | general | world | heels | stilts | overtook | overtake | passed | swapped
      | moved | disqualified | blindfolded | tie | ties | twins | triplets | clockwise
      | counterclockwise | anticlockwise | rumour | rumor | joking | kidding | fake | fiction
      | nonsense | inverted | flipped | correction | mistake | aint | wont | cant | bet | predicted
      | predicts | guessed | now | anymore | will | childhood | youth | past | future | kindergarten
      | dozen | dozens | hundreds | thousands | lots | crowd | numerous | various | countless
      | usual | normal | expected | planned | ever | penalty | demerit

lead_in: |
  <pause>{0,2} [<joint:(<and>|<but>|or|nor)>] ((<so>|if|<given>|<whether>|<adverb>) [<pause>]){0,3}
    (<fronted> [<pause>]){0,2}
boundary: <sign>|<pause>|<and>|<but>|or|nor|<so>|<whether>|<who>|<distinct>
count: <number>|<one>
noun: <word>{1,2}
name: |
  [<the>|<a>|<its>] (<word>|<gendered>|<kin>) (<word>|<gendered>|<kin>|<bunch>){0,2} [<a>|<count>]
  <the> (<adj>|<er>) (<word>|<gendered>|<one>)
  <scene> (<a>|<word>|<number>)
  <the> (<verb>|<doing>)
  <the> <scene> <before:(<be>|<verb>|<relation>|<pause>|<text_end>)>
  <bunch> (<a>|<word>|<number>)
  <a>
names: <name> [(<pause> <name>){0,9} [<pause>] (<and>|or) <name> | (<and> <name>){2,8}]
listed: <name> ((<pause> | [<pause>] (<and>|or)) <name>){1,11}
owned: |
  [<scene> | <topic:word>] <measure> | <owned:noun> | <verb>
setting: |
  <at> [<the>|<a>|<its>] ([<topic:noun>] (<scene>|<measure>){1,2} | <topic:noun>)
  by <measure>
  <scene>
fronted: |
  <at> [<the>|<a>] ([<setting:(<word>{1,3})>] (<scene>|<measure>){1,2} | <setting:(<word>{1,3})>
    <before:(<pause>|<there>|<number>)> | <after:the> <setting:word> <before:word>)
  <of_them>
of_them: |
  (of|<among>) [<doing>] ([<doing>] <they> | [<the>] <count:number> [of <they> | <people> | <word>]
    | <the> (<bunch> | <group:word>) | <the> [<people>] | <doing>)
reference: (to|from) [<the>] <topic:(<noun>|<here>)>
tail: |
  (<setting> | <reference> | <total> | <at> <the> <slot> | <of_them>
    | of ((<the>|<a>|<its>) <scene> | <its> <word>) | <adverb> | <slot> | [<degree>] to <verb>
    | <be> | <do> | <verb> | by ([<currency>] <margin:count> [<unit>|<measure>])){0,3}
link: |
  (<won> <before:(<more> | [<the>] <most>)> | <here> | <be> | <do> | <s> | <not> | neither | either
    | both | <verb> | <measure> | <adverb> | <doing>){0,4}
asker: |
  (<who> | <which> [<one> | <kind:(<word>{1,2} | <verb> <before:(<verb>|<be>)> | <gendered> | <kin>
    | <people> | <unit> | <scene>)>] | whose <owned>) [<of_them> | of <following>
    | (of|<among>) <candidates:listed>]
subject: |
  <asker:(<asker>|<blank>)>
  <how_many> [of (<they>|<the>)] [<people>|<word>]
  [<inverted:(<be>|<do>|<could>)>] [both|only] <subject:(<names>|<pronoun>|<everyone>|<nobody>)>
    (<s> <owned>){0,1}?
  neither <subject:(<name> nor <name>)>
  <the> <measure> of <subject:name>
objects: |
  [both | either | (both|<doing>) of | <that_of>] <objects:(<names> | <everyone> | <they> | both
    | <pronoun> | <its> <before:(<boundary>|<text_end>)>)>
    [<owner:s> [<theirs:noun> | <measure> | <verb>]]
things: |
  [<things:noun>] (<measure>|<slot>) | <things:noun> [<verb>] | <verb> | <unit>
comparative: <pole:(<er> | <more> [<adj>])> [<things>]
superlative: <pole:(<est> | <most> [<adj>])> [<one>|<things>|<gendered>|<kin>|<people>]
degrees: |
  (<degree>|<adj>){0,2}
  [<currency>] <margin:count> [<unit>|<measure>]
  <margin:a> <unit>
exactly: <exactly:(<directly>|<side>)>
above: |
  [[<at>] (<a>|<the>)] <degrees> <comparative> [or <otherwise:er>] [<adverb>|<setting>|<reference>]
    than <objects>
  [[<directly>] <gap:count> <slot> | <margin:count> <unit> | <degree>
    | [<at> <the> <slot> | <a> <slot>] <exactly>]
    (<pole:(<relation>|<beat>)> [or <otherwise:relation>] | [to|<at>] [<the>] [<exactly>]
    <pole:side> of) <objects>
  <pole:sign> <objects:name>
  [<exactly>] (to|<at>) (<objects:name> <s>) [<exactly>] <pole:side>
level: |
  [<at_least>|<directly>] as <pole:adj> [<things>] as <objects>
  [<directly>] [<the>] <same> (<measure>|<slot>) [as <objects>]
  equally <pole:adj>
  <tied> [<objects>]
# Whatever stands between the verb and the comparison: "got [to the party] before".
frame: |
  <after:verb> [<at>|to] [[<the>|<a>|<its>] (<done:noun> | <scene>)] <before:(<degree> | <more>
    | <er> | <relation> | [<the>] (<est>|<most>|<ordinal>|<last>))>
rank: <rank:ordinal>
place: |
  [<at> <before:([<the>] (<ordinal>|<last>|<from_last>|<est>|<most>))>] [<the>] [<extreme>]
    ([<rank>] <superlative> | <rank> [<one>|<word>|<slot>] from [<the>] <pole:(<side>|<end>|<last>)>
    [<end>] [of (<the>|<a>) <scene>] | [<rank> [to|from] | <rank:from_last>] <pole:last>
    [<one>|<word>] | <rank:from_last> | <rank> [<one>|<word>|<people>] | <pole:won> [<the> <scene>])
  [<at>|to] [<the>] [<extreme:(<extreme>|<adj>)>] (<pole:side> [<extreme:end> | <word>]
    | <pole:end> (<measure>|<word>){0,1}?) [of <the> (<scene>|<word>)]
  ([<at>] <slot> <rank:count> | [<at>] <rank:count> <slot>) [from <the> <pole:(<side>|<end>)>]
predicate: |
  <above:above>
  <level:level>
  <place:place>
  <between:([<exactly>] <between> <objects:(<name> <and> <name>)>)>
  <beside:([<exactly>] <beside> <objects>)>
  <middle:([<exactly>] <between> <text_end> | [<at>] [<the>] [<directly>] <middle>
    [<one>|<word>|<measure>|<slot>] [of <the> (<scene>|<word>)])>
  <outer:(<at> <either_end> [of <the> <scene>])>
  <better:([[<at>] (<a>|<the>)] <comparative> | [<at> <the>] <pole:(<relation>|<side>)>)>
direction: |
  [from] [<the>] <start:(<est> | <adj> | <most> [<adj>] | <ordinal> | <last> | <side> | <end>)>
    [<things>] (to [<the>] (<est> | <adj> | <most> [<adj>] | <ordinal> | <last> | <side> | <end>)
    [<things>] | <ordinal>)
  <starting> [<at>|from] [<the>] <start:(<est> | <most> [<adj>] | <side> | <end>)> [<things>]
scenery: |
  <word>
  <the>
  <a>
  <be>
  <verb>
  <doing>
  <at>
  of
  to
  by
  <scene>
  <measure>
  <people>
  <kin>
  <gendered>
  <slot>
  <adverb>
  <different>
  <distinct>
  only
  <there>
  <set_of>
  <they>
  <number>
  <unit>
  <named>
  <one>
  with
  from
  <given>
  <after:(<errand>|<verb>|<doing>)> <some>
  <errand>
  <its>
  <bunch>

clauses:
  confirm: <after:pause> <side> <text_end>
  named: |
    <asker:sort> [<the> (<one>|<people>|<word>) [<who>|<which>] <link>] (<place:place>
      | <middle:([<at>] <the> <middle> [<one>|<word>|<measure>])>) <tail>
  reversed: |
    (<place:place> | <middle:([<the> (<one>|<word>) <at>] <the> <middle> [<one>|<word>])>) [<tail>]
      (<be> <subject:name> | [<be>] <asker:(<who> | <which> [<one>|<word>])>
      | <asker:be> [<the>] [<blank>])
  crowd: |
    [<there>|with] [<directly>] <others:count> (<people>|<word>) (<be>|<verb>){0,2} (<pole:relation>
      | (to|<at>) <the> <pole:side> of) <subject:(<name>|<pronoun>|<its>)> [<setting>]
    <subject:(<name>|<pronoun>)> <verb> [<directly>] <others:count> (<people>|<word>)
      <pole:relation> (<pronoun>|<its>|<word>) [<setting>]
    <others:count> [<people>|<word>] (<be>|<verb>){0,2} <pole:relation>
      <before:(<and>|<pause>|<text_end>)>
  dated: <subject:name> [<be> <verb>] <at> <amount:number>
  claim: |
    <not_before:(<text_start> <between>)> <subject>{0,1}? <link> <frame>{0,1}? <predicate> <tail>
  valued: |
    <subject:name> [<s> <measure>] (<be>|<verb>){1,2} [<a> <measure> of] [<currency>] <amount:count>
      [<unit> | <measure> | <things:word>] [<pole:adj>] [<setting>]
  mention: |
    <the> <remaining> [<one>|<word>] <be> <named:name>
    <named:name> <be> (<the> <remaining> [<one>|<word>] | <adverb> <at> <the> <scene>)
  compared: |
    <compared> <objects:name> <pause> <subject:name> <link> <above:(<degrees> <comparative>)> <tail>
  size: |
    <how_many> [<people>|<word>] [<total>] (<be>|<there>|<verb>|<here>){0,2}
      (<at> [<the>|<a>|<its>] (<scene>|<word>) | <doing> | <adverb> | <total>){0,2}
    (<sort> | <which> <be>) <the> (<total> [<people>|<word>] | (<scene>|<word>) (<measure>|<total>))
      [<at> [<the>|<a>|<its>] (<scene>|<word>)]
  gap: |
    <how_many> [<people>|<word>|<slot>] (<be>|<there>|<verb>|<here>){0,2} <between>
      (<they> | <the> <number> | <named:(<name> <and> <name>)>)
  spaced: |
    [<there>|<directly>] [<directly>] <gap:count> (<word>|<people>|<slot>) (<be>|<verb>){0,2}
      <between> <objects:(<name> <and> <name>)>
  position: |
    ([<at>] <which> (<slot>|<verb>) [<of_them>|<setting>] | where) (<be>|<do>)
      <subject:(<name>|<pronoun>)> (<be>|<verb>|<at>){0,3}
      [[<pause>] [<verb>] from <the> <pole:(<side>|<end>)>] <tail>
    (<which> (<be>|<s>) | <sort>) (<subject:name> <s> | <subject:its>) (<slot>|<verb>)
      [from <the> <pole:(<side>|<end>)>] <tail>
  statement: |
    [<sort> | [<sort>] <which> [<one>|<following>] [of (<the>|<following>) [<following>]]]
      <truth:(<truth>|<holds>)>
  sort: |
    [[<word>] (<direction>|<scene>) [<pause>]]
      ((<wording:([<do> <word>] <sort>{0,2} (<order> | <sort> | (<verb>|<scene>|<slot>)
      <before:(<they> | <the> | <doing> | from | <number> | by | <word> <pause>)>))>
      | (<they> | [<the>] <count:number> [<people>]) [<be>] (<doing>|<verb>|<order>){1,2}
      <before:(<direction> | by | <at> <order>)>
      | (<which> [<one>|<following>] [of (<the>|<following>)] (<be>|<s>) | <at> <which> | <sort>)
      [<the>] [<verb>] <order> [<be>|<do>|of]) ([<doing>] <they> [<doing>]
      | [<the>] [<count:number>] [<people>|<word>] | <candidates:listed>) (<be> | <verb> | <doing>
      | <at> <order> | to <verb> | <at> [<the>] <order> <they> <verb> | <at> [<the>] <verb> <order>
      | <order> | <scene> | (by|of) (<measure>|<verb>) | of [<the>] <verb>){0,3})
      [[<pause>] <direction>] <tail>
    <direction> <text_end>
  check_last: |
    <check_last> [<pause>] (<the> <ordinal> [<following>] <be> | <be> <the> <ordinal> [<following>]
      <reserved>)
  candidates: |
    (of|<among>|<between>) <candidates:listed>
    [<be> <pronoun>] <candidates:(<name> (<pause> <name>){0,9} [<pause>] or <name>)>
  scene: |
    (<scenery>{0,10}? (<be>|<verb>|<there>|<named>|by)){0,1}? <roster:listed>
      [[<pause>] <scenery>{1,14}]
    <scenery>{2,20}
  remark: |
    <remark>
    <after:pause> <which> [<one>] [<do> <word> [<verb>]] <text_end>
    <distinct>
    <whether>
    <given>
    <scene>
    (<everyone> | [<doing>] [<they>] [<doing>]) (<be>|<verb>) [of|<a>] <different> <measure>
