# The English grammar of order and comparison. The format is described in reasoning/parsing/tagging.py.
names: [Will, May, Mark, Rich, Hope, Spot, IT, US, G, M]
words:
  # Only adjectives with an opposite or a synonym are listed; frames.py finds the others.
  adj/er/est:
    height+: [tall/taller/tallest]
    short-: [short/shorter/shortest]
    length+: [long/longer/longest]
    level+: [high/higher/highest]
    level-: [low/lower/lowest]
    age+: [old/older/oldest, senior/elder/eldest]
    age-: [young/younger/youngest, new/newer/newest]
    weight+: [heavy/heavier/heaviest]
    weight-: [light/lighter/lightest]
    speed+: [fast/faster/fastest, quick/quicker/quickest]
    speed-: [slow/slower/slowest]
    size+: [big/bigger/biggest, large/larger/largest, roomy/roomier/roomiest]
    size-: [small/smaller/smallest, tiny/tinier/tiniest]
    bigness+: [great/greater/greatest]
    price+: [pricey/pricier/priciest, costly/costlier/costliest, dear/dearer/dearest]
    price-: [cheap/cheaper/cheapest]
    quality+: [good/better/best]
    quality-: [bad/worse/worst]
    sequence+: [early/earlier/earliest, soon/sooner/soonest]
    sequence-: [late/later/latest]
    wealth+: [rich/richer/richest, wealthy/wealthier/wealthiest]
    wealth-: [poor/poorer/poorest]
    strength+: [strong/stronger/strongest]
    strength-: [weak/weaker/weakest]
    intelligence+: [smart/smarter/smartest, clever/cleverer/cleverest]
    temperature+: [hot/hotter/hottest, warm/warmer/warmest]
    temperature-: [cold/colder/coldest, cool/cooler/coolest]
    distance+: [far/farther/farthest, far away/further/furthest, far off/farther away/farthest away, remote/further away/furthest away]
    distance-: [close/closer/closest, near/nearer/nearest]
    width+: [wide/wider/widest, broad/broader/broadest]
    width-: [narrow/narrower/narrowest]
    depth+: [deep/deeper/deepest]
    depth-: [shallow/shallower/shallowest]
    thickness+: [thick/thicker/thickest, fat/fatter/fattest]
    thickness-: [thin/thinner/thinnest, slim/slimmer/slimmest]
    volume+: [loud/louder/loudest, noisy/noisier/noisiest]
    volume-: [quiet/quieter/quietest]
    brightness+: [bright/brighter/brightest]
    brightness-: [dim/dimmer/dimmest, dark/darker/darkest]
    hardness+: [hard/harder/hardest, tough/tougher/toughest]
    hardness-: [soft/softer/softest, easy/easier/easiest]
    happiness+: [happy/happier/happiest]
    happiness-: [sad/sadder/saddest]
    spice+: [spicy/spicier/spiciest]
    spice-: [mild/milder/mildest]
    cleanliness+: [clean/cleaner/cleanest]
    cleanliness-: [dirty/dirtier/dirtiest]
    rain+: [wet/wetter/wettest]
    rain-: [dry/drier/driest]
    frequency+: [frequent/more often/most often]
    frequency-: [infrequent/less often/least often]
  adj:
    size+: [spacious]
    price+: [expensive]
    price-: [affordable]
    speed+: [quickly]
    speed-: [slowly]
    age-: [recent]
    sequence-: [recently]
    hardness+: [difficult, challenging]
    intelligence+: [intelligent]
    amount+: [much, many]
  est:
    row+: [leftmost, left most, furthest left, farthest left, furthest to the left, farthest to the left]
    row-: [rightmost, right most, furthest right, farthest right, furthest to the right, farthest to the right]
    level+: [topmost, highest up]
    sequence+: [frontmost, closest to the front]
    sequence-: [furthest back, farthest back]
    level-: [bottommost]
    north+: [northernmost, furthest north, farthest north]
    north-: [southernmost, furthest south, farthest south]
    west+: [westernmost, furthest west, farthest west]
    west-: [easternmost, furthest east, farthest east]
  er:
    sequence+: [closer to the front, nearer the front, nearer to the front, further ahead, further forward]
    sequence-: [further back, farther back, closer to the back]
    row+: [further left, farther left, further to the left]
    row-: [further right, farther right, further to the right]
    level+: [higher up]
    level-: [lower down]
  more: {amount+: [more], amount-: [less, fewer]}
  most: {amount+: [most], amount-: [least, fewest]}
  relation:
    sequence+: [before, ahead of, in front of, prior to, precedes, preceded, precede]
    sequence-: [after, behind, follows, followed, trails, trailed]
    level+: [above, atop, on top of, upstairs from]
    level-: [below, under, beneath, underneath, downstairs from]
    age+: [elder to]
    bigness+: [exceeds]
    score+: [outscore, outscored, outscores]
    weight+: [outweigh, outweighs, outweighed]
    speed+: [outrun, outran, outruns]
  sign: {bigness+: [">"], bigness-: [<]}
  beat: {sequence+: [beat, beats], sequence-: [lost to, beaten by]}
  side: {row+: [left], row-: [right], north+: [north], north-: [south], west+: [west], west-: [east]}
  end:
    sequence+: [front, head, start, beginning]
    sequence-: [back, end, rear]
    level+: [top]
    level-: [bottom, ground]
  last: {sequence-: [last]}
  won: {sequence+: [in the lead, won, wins, win, winner]}
  from_last: {"2": [next to last, penultimate, last but one]}
  ordinal: {"1": [first], "2": [second, runner up], "3": [third], "4": [fourth], "5": [fifth], "6": [sixth], "7": [seventh], "8": [eighth], "9": [ninth], "10": [tenth]}
  number: {"2": [two], "3": [three], "4": [four], "5": [five], "6": [six], "7": [seven], "8": [eight], "9": [nine], "10": [ten]}
  one: {"1": [one], "": [ones]}
  holds: {"true": [holds]}
  verb:
    "": [sit, sits, sat, sitting, seated, stand, stands, stood, standing, live, lives, lived, living, come, comes, came, parked, located, positioned, lies somewhere, stacked, perched, waiting, did well, perform, performs, performed, get, gets, got, received, hangs, happened, happens, scheduled, obtained, obtains, achieved, stuck, situated, kept, held, occurs, occurred, took place, takes place, ends up, counting, counted]
    finish: [finish, finishes, finished, finishing, came in, come in, reached the finish line, finished the race, comes in, placed, rank, ranks, ranked, ranking, crossed the line, crossed the finish line, cross the finish line, ended up, finisher]
    arrive: [gets in, get in, arrive, arrives, arrived, arrival, showed up, show up, turned up, got there, got home, reached, get there, got in, got to, arriving, lands, landed, land, made it]
    leave: [leave, leaves, departed, departs]
    born: [born, invented, built, founded, published, released]
    run: [run, runs, ran, running]
    swim: [swim, swims, swam]
    jump: [jump, jumps, jumped]
    throw: [throw, throws, threw]
    eat: [eat, eats, ate]
    read: [read, reads]
    sell: [sell, sells, sold]
    spend: [spend, spends, spent]
    collect: [collect, collects, collected]
    work: [work, works, worked]
    drive: [drive, drives, drove]
    walk: [walk, walks, walked]
    type: [type, types, typed]
    wake: [wake up, wakes up, woke up, gets up, got up, get up]
    sleep: [sleep, sleeps, slept]
    join: [join, joins, joined]
    take: [take, takes, took]
    catch: [catch, caught]
    climb: [climb, climbs, climbed]
    lift: [lift, lifts, lifted]
    save: [save, saves, saved]
    buy: [buy, buys, bought]
    pick: [pick, picks, picked]
    drink: [drink, drinks, drank]
    solve: [solve, solves, solved]
    study: [study, studies, studied]
    cycle: [cycle, cycles, cycled, rides, rode]
    fly: [fly, flies, flew]
    travel: [travel, travels, travelled, traveled, go, goes]
    start: [started, starts]
    last: [lasts, lasted]
    hire: [hired]
    speak: [speak, speaks, spoke, present, presents, presented, gives]
    sing: [sing, sings, sang]
    board: [board, boards, boarded]
    serve: [served]
    graduate: [graduate, graduated]
    phone: [phoned]
    open: [opened, opens]
    have: [has, have, had, own, owns, has got]
    price: [cost, costs, priced]
    weight: [weigh, weighs, weighed]
    score: [scored]
    income: [earn, earns, earned, make, makes, paid]
  measure:
    score: [score, scores, mark, marks, grade, grades, points, scorer, result, results]
    price: [price, prices]
    weight: [weight, weights]
    height: [height, heights]
    length: [length, lengths]
    age: [age, ages]
    speed: [speed, speeds]
    size: [size, sizes, area]
    temperature: [temperature]
    income: [salary, salaries, income, pay]
  slot: {"": [place, places, position, positions, seat, seats, spot, spots, chair, chairs], floor: [floor, floors, storey, storeys, story]}
  scene:
    race: [100m, 200m, 400m, 800m, 5k, 10k, race, sprint, marathon, dash, karting, regatta, triathlon, grand prix, raced, racing]
    leftwards: [from left to right, left to right]
    score: [test, exam, quiz]
    contest: [long jump, high jump, shot put, javelin]
    line: [line, queue, row, lineup]
    golf: [golf]
    "": [couch, sofa, league, league table, standings, leaderboard, bench, shelf, stack, pile, building, list, contest, competition, tournament, photo, single file, side by side, in order, in a fixed order, in some order, next to each other, ranking list, apartment building, block of flats]
  doing: [one after another, one at a time, line up, lined up, lining up, queued, queuing, queueing, queue up, compare, compared, comparing, compete, competed, competing, entered, took part, participated, arranged, play, played, measured, together, each, all, numbered, stand sells]
  people: [pupils, candidates, athletes, customers, participants, individuals, friends, siblings, brothers, sisters, cousins, classmates, colleagues, coworkers, neighbours, neighbors, students, runners, people, kids, children, boys, girls, swimmers, men, women, roommates, teammates, players, racers, cyclists, persons, guys, contestants, employees]
  gendered: [boy, girl, man, woman, brother, sister]
  kin: [mother, father, mom, mum, dad, son, daughter, wife, husband, cousin, friend, uncle, aunt, partner, boss, niece, nephew, grandma, grandpa]
  middle: [between the other two, between the others, middle, median, centre, center]
  either_end: [an end, either end, one end, one of the ends, the ends, the edge]
  beside: [next to, beside, adjacent to, next door to]
  between: [between, in between]
  directly: [directly, immediately, just, exactly]
  extreme: [very, dead]
  degree: {"": [even], marked: [a lot, a bit, a little, a little bit, slightly, way, somewhat, considerably, significantly, a tad, marginally, noticeably, substantially]}
  unit: [year, years, month, months, day, days, hour, hours, minute, minutes, seconds, cm, m, inch, inches, feet, kg, kilos, pounds, lbs, dollars, cents, meters, metres, meter, metre, km, miles, grams, g, euros, weeks, degrees, mph, centimeters, centimetres, kilograms, mins, pages, ft]
  currency: [$, £, €]
  adverb: [in total, altogether, in all, of course, today, this year, this week, this month, this morning, this term, also, still, in turn, somewhere, definitely, overall, however, strictly, actually, currently, additionally, finally, lastly, moreover, furthermore, clearly, necessarily]
  be: [turns out to be, turned out to be, happens to be, proves to be, proved to be, is known to be, been, is, are, was, were, am, be, "'m"]
  do: [do, does, did, would, must, has to, is going to]
  not: [not, no, isn't, aren't, wasn't, weren't, doesn't, don't, didn't, isnt, doesnt, didnt]
  neither: [neither]
  either: [either]
  both: [both]
  s: ["'s", "'"]
  than: [than]
  as: [as]
  at_least: [at least]
  same: [same, equal]
  equally: [equally]
  tied: [tied, tied with]
  distinct: [no ties, with no ties, without ties, there were no ties, there are no ties, nobody tied, no one tied, no two are the same]
  total: [total, total number of, number of, headcount, strength]
  different: [different, distinct]
  the: [the, my, our, their, these, those]
  a: [a, an]
  word: [i, me, mr., mrs., ms., dr., mt.]
  pronoun: [him, he, she, it]
  its: [his, her]
  they: [they, them, we, us]
  everyone: [the other two, the other three, everyone, everyone else, everybody, everybody else, all the others, all of the others, the others, the rest, anyone, anyone else]
  nobody: [nobody, no one, nobody else, no one else]
  only: [only]
  with: [with]
  blank: [_, __, ___, ____, _____, ______, ...]
  remaining: [remaining, other]
  here: [here, there]
  could: [could, can]
  that_of: [that of, those of]
  compared: [compared with, compared to]
  of: [of]
  to: [to]
  from: [from]
  by: [by]
  at: [in, on, at, for, during]
  among: [among, amongst, out of]
  pause: [",", ;, ":", —, –, "-", (, )]
  and: [and, "&"]
  but: [but, while, whereas, yet, though, although, meanwhile]
  or: [or]
  nor: [nor]
  so: [so, hence, thus, then, therefore, based on this, based on that, given this, given that information, in that case, from this, knowing this, with that in mind, based on this information, can you tell me, do you know, can you work out, can you figure out, tell me then, the question is, question]
  if: [if]
  given: [given, given that, suppose, suppose that, assume, assume that, assuming, we know, we know that, i know, i know that, you know that, clues, facts, let's say, we are told that, we also know that, it is known that, the results, results are]
  named: [named, called, namely, which are, who are]
  there: [are there, there are, there were, there is, there was, there's, we have, i have, consider, the following paragraphs each describe]
  set_of: [a set of, a group of]
  remark: [the statements are logically consistent within each paragraph, here is what we know, here's what we know, here are the clues]
  whether: [would it be right to say, would it be right to say that, would it be correct to say, would it be correct to say that, would it be true to say, would it be true to say that, is it fair to say, is it fair to say that, is it safe to say, is it safe to say that, is it right to say, is it right to say that, is it correct to say, am i right that, am i right in thinking, am i right in thinking that, can i conclude that, can i say, can i say that, determine whether, decide whether, state whether, tell me whether, tell me if, is it right that, can we be sure that, is it definitely true that, true or false, yes or no, is it true that, is it true, is that true, is this true, is that right, is that correct, does it follow that, does that mean, does that mean that, does this mean, can we conclude that, can we conclude, can we say that, can we say, is it correct that, is it correct to say that, is it the case that, must it be true that]
  check_last: [if the first two statements are true, if the first two are true, assuming the first two statements are true, assuming the first two are true, given the first two statements]
  errand: [trying to pick, trying to choose, trying to buy, trying to decide on, trying to decide between, shopping for, choosing, picking, buying, looking at, looking for, ranking some, comparing some, went, planning, sorting, organising, organizing, testing, tested, tried, tasted, watching, watched]
  bunch: [bunch, group, lot, trio, pair, set]
  some: [some, a few, a couple of, several]
  who: [who, whom]
  which: [which, what]
  whose: [whose]
  where: [where]
  how_many: [how many]
  following: [the following, statement, statements, option, options]
  truth:
    "true": [must hold, the true statement, the correct statement, the true option, the valid conclusion, the correct conclusion, pick the true statement, pick the correct statement, what can we conclude, what can you conclude, what follows, do we know, can we be sure of, is certainly true, is definitely correct, must be correct, is true, is correct, must be true, has to be true, is definitely true, follows logically, can be concluded, can we infer, can be inferred, is necessarily true]
    "false": [is false, must be false, cannot be true, can't be true, is not true, is incorrect, is impossible]
    possible: [could be true, can be true, is possible, might be true]
  sort: [pick the, point out, identify, state, select, choose, indicate, calculate, just tell me, pick out, i want, i need, i want to know, sort, arrange, put, give, give me, write, tell me, name, can you, line them up, figure out, find, work out, determine]
  order: [order, correct order, right order, full order, final order, ordering, sequence]
  starting: [starting with, starting from, beginning with]
  reserved: [probably, possibly, usually, mostly, hardly, barely, rarely, maybe, perhaps, might, may, cannot, should, never, sometimes, often, always, seems, seem, looks, look, appears, almost, nearly, about, around, round, circle, circular, ring, table, facing, face, faces, opposite, across, mirror, reverse, reversed, backwards, upside, except, unless, until, when, because, since, that, this, without, says, say, said, claims, claim, thinks, think, believes, believe, told, heard, lie, lies, lied, lying, liar, liars, wrong, "false", "true", others, another, few, any, every, none, nothing, something, someone, somebody, else, twice, half, times, once, last year, last week, last month, yesterday, tomorrow, ago, then again, again, used, next, previous, too, combined, average, plus, minus, you, your, its, how, why, likely, unlikely, guess, hope, wish, pretend, imagine, instead, rather, quite, dream, opinion, theory, general, world, heels, stilts, overtook, overtake, passed, swapped, moved, disqualified, blindfolded, tie, ties, twins, triplets, clockwise, counterclockwise, anticlockwise, rumour, rumor, joking, kidding, fake, fiction, nonsense, inverted, flipped, correction, mistake, aint, wont, cant, bet, predicted, predicts, guessed, now, anymore, will, childhood, youth, past, future, kindergarten, dozen, dozens, hundreds, thousands, lots, crowd, numerous, various, countless, usual, normal, expected, planned, ever, penalty, demerit]

parts:
  opening: "pause{0,2} <joint: and|but|or|nor>? ((so|if|given|whether|adverb) pause?){0,3} (fronted pause?){0,2}"
  boundary: sign|pause|and|but|or|nor|so|whether|who|distinct
  count: number|one
  noun: word{1,2}
  name: (the|a|its)? (word|gendered|kin) (word|gendered|kin|bunch){0,2} (a|count)? | the (adj|er) (word|gendered|one) | scene (a|word|number) | the (verb|doing) | the scene (?=be|verb|relation|pause|$) | bunch (a|word|number) | a
  names: name ((pause name){0,9} pause? (and|or) name | (and name){2,8})?
  listed: name ((pause|pause? (and|or)) name){1,11}
  owned: "(scene|<topic: word>)? measure | <owned: noun> | verb"
  setting: "at (the|a|its)? (<topic: noun>? (scene|measure){1,2} | <topic: noun>) | by measure | scene"
  fronted: "at (the|a)? (<setting: word{1,3}>? (scene|measure){1,2} | <setting: word{1,3}> (?=pause|there|number) | (?<=the) <setting: word> (?=word)) | of_them"
  of_them: "(of|among) doing? (doing? they | the? <count: number> (of they|people|word)? | the (bunch|<group: word>) | the people? | doing)"
  reference: "(to|from) the? <topic: noun|here>"
  tail: "(setting | reference | total | at the slot | of_them | of ((the|a|its) scene|its word) | adverb | slot | degree? to verb | be | do | verb | by (currency? <margin: count> (unit|measure)?)){0,3}"
  link: (won (?=more|the? most)|here|be|do|s|not|neither|either|both|verb|measure|adverb|doing){0,4}
  asker: >-
    (who | which (one|<kind: word{1,2}|verb (?=verb|be)|gendered|kin|people|unit|scene>)? | whose owned)
    (of_them | of following | (of|among) <candidates: listed>)?
  subject: >-
    <asker: asker|blank> | how_many (of (they|the))? (people|word)?
    | <inverted: be|do|could>? (both|only)? <subject: names|pronoun|everyone|nobody> (s owned)??
    | neither <subject: name nor name>
    | the measure of <subject: name>
  objects: "(both|either|(both|doing) of|that_of)? <objects: names|everyone|they|both|pronoun|its (?=boundary|$)> (<owner: s> (<theirs: noun>|measure|verb)?)?"
  things: >-
    <things: noun>? (measure|slot) | <things: noun> verb? | verb | unit
  comparative: "<pole: er | more adj?> things?"
  superlative: "<pole: est | most adj?> (one|things|gendered|kin|people)?"
  degrees: "(degree|adj){0,2} | currency? <margin: count> (unit|measure)? | <margin: a> unit"
  exactly: "<exactly: directly|side>"
  above: >-
    (at? (a|the))? degrees comparative (or <otherwise: er>)? (adverb|setting|reference)? than objects
    | (directly? <gap: count> slot | <margin: count> unit | degree | (at the slot | a slot)? exactly)? (<pole: relation|beat> (or <otherwise: relation>)? | (to|at)? the? exactly? <pole: side> of) objects
    | <pole: sign> <objects: name> | exactly? (to|at) (<objects: name> s) exactly? <pole: side>
  level: >-
    (at_least|directly)? as <pole: adj> things? as objects
    | directly? the? same (measure|slot) (as objects)? | equally <pole: adj> | tied objects?
  # Whatever stands between the verb and the comparison: "got [to the party] before".
  frame: >-
    (?<=verb) (at|to)? ((the|a|its)? (<done: noun>|scene))? (?=degree|more|er|relation|the? (est|most|ordinal|last))
  rank: "<rank: ordinal>"
  place: >-
    (at (?=the? (ordinal|last|from_last|est|most)))? the? extreme? (
    rank? superlative
    | rank (one|word|slot)? from the? <pole: side|end|last> end? (of (the|a) scene)?
    | (rank (to|from)? | <rank: from_last>)? <pole: last> (one|word)?
    | <rank: from_last> | rank (one|word|people)? | <pole: won> (the scene)?)
    | (at|to)? the? (<extreme: extreme|adj>)? (<pole: side> (<extreme: end>|word)? | <pole: end> (measure|word)??) (of the (scene|word))?
    | (at? slot <rank: count> | at? <rank: count> slot) (from the <pole: side|end>)?
  predicate: >-
    <above: above> | <level: level> | <place: place>
    | <between: exactly? between <objects: name and name>>
    | <beside: exactly? beside objects>
    | <middle: exactly? between $ | at? the? directly? middle (one|word|measure|slot)? (of the (scene|word))?>
    | <outer: at either_end (of the scene)?>
    | <better: (at? (a|the))? comparative | (at the)? <pole: relation|side>>
  direction: >-
    from? the? <start: est|adj|most adj?|ordinal|last|side|end> things?
    (to the? (est|adj|most adj?|ordinal|last|side|end) things? | ordinal)
    | starting (at|from)? the? <start: est|most adj?|side|end> things?
  scenery: >-
    word|the|a|be|verb|doing|at|of|to|by|scene|measure|people|kin|gendered|slot|adverb|different|distinct
    |only|there|set_of|they|number|unit|named|one|with|from|given|(?<=errand|verb|doing) some|errand|its|bunch

needs:
  confirm: [side]
  named: [sort]
  counted: [of, among]
  crowd: [number, one]
  valued: [number, one]
  dated: [number]
  mention: [remaining, adverb]
  compared: [compared]
  size: [how_many, total, measure]
  gap: [how_many]
  spaced: [between]
  position: [which, where, sort]
  statement: [truth, holds]
  sort: [sort, order, they, doing, by, number, starting, which, verb, scene, slot, to]
  check_last: [check_last]
  candidates: [of, among, between, or]

rules:
  confirm: (?<=pause) side $
  named: "<asker: sort> (the (one|people|word) (who|which)? link)? (<place: place>|<middle: at? the middle (one|word|measure)?>) tail"
  reversed: >-
    (<place: place>|<middle: (the (one|word) at)? the middle (one|word)?>) tail?
    (be <subject: name> | be? <asker: who|which (one|word)?> | <asker: be> the? blank?)
  crowd: >-
    (there|with)? directly? <others: count> (people|word) (be|verb){0,2} (<pole: relation> | (to|at) the <pole: side> of) <subject: name|pronoun|its> setting?
    | <subject: name|pronoun> verb directly? <others: count> (people|word) <pole: relation> (pronoun|its|word) setting?
    | <others: count> (people|word)? (be|verb){0,2} <pole: relation> (?=and|pause|$)
  dated: "<subject: name> (be verb)? at <amount: number>"
  claim: "(?!^ between) (subject)?? link frame?? predicate tail"
  valued: >-
    <subject: name> (s measure)? (be|verb){1,2} (a measure of)? currency? <amount: count> (unit|measure|<things: word>)? <pole: adj>? setting?
  mention: >-
    the remaining (one|word)? be <named: name> | <named: name> be (the remaining (one|word)? | adverb at the scene)
  compared: >-
    compared <objects: name> pause <subject: name> link <above: degrees comparative> tail
  size: >-
    how_many (people|word)? total? (be|there|verb|here){0,2} (at (the|a|its)? (scene|word)|doing|adverb|total){0,2}
    | (sort|which be) the (total (people|word)? | (scene|word) (measure|total)) (at (the|a|its)? (scene|word))?
  gap: "how_many (people|word|slot)? (be|there|verb|here){0,2} between (they|the number|<named: name and name>)"
  spaced: >-
    (there|directly)? directly? <gap: count> (word|people|slot) (be|verb){0,2} between
    <objects: name and name>
  position: >-
    (at? which (slot|verb) (of_them|setting)? | where) (be|do) <subject: name|pronoun> (be|verb|at){0,3}
    (pause? verb? from the <pole: side|end>)? tail
    | (which (be|s)|sort) (<subject: name> s|<subject: its>) (slot|verb) (from the <pole: side|end>)? tail
  statement: "(sort|sort? which (one|following)? (of (the|following) following?)?)? <truth: truth|holds>"
  sort: >-
    (word? (direction|scene) pause?)? ((<wording: (do word)? sort{0,2} (order|sort|(verb|scene|slot) (?=they|the|doing|from|number|by|word pause))> | (they|the? <count: number> people?) be? (doing|verb|order){1,2} (?=direction|by|at order) | (which (one|following)? (of (the|following))? (be|s)|at which|sort) the? verb? order (be|do|of)?)
    (doing? they doing? | the? <count: number>? (people|word)? | <candidates: listed>)
    (be|verb|doing|at order|to verb|at the? order they verb|at the? verb order|order|scene|(by|of) (measure|verb)|of the? verb){0,3})
    (pause? direction)? tail | direction $
  check_last: check_last pause? (the ordinal following? be | be the ordinal following? reserved)
  candidates: "(of|among|between) <candidates: listed> | (be pronoun)? <candidates: name (pause name){0,9} pause? or name>"
  scene: >-
    (scenery{0,10}? (be|verb|there|named|by))?? <roster: listed> (pause? scenery{1,14})?
    | scenery{2,20}
  counted: >-
    (of|among) the? number (people|kin|word){0,2} ((pause|named)? <roster: listed>)?
  remark: >-
    remark | (?<=pause) which one? (do word verb?)? $ | distinct | whether | given | scene
    | (everyone|doing? they? doing?) (be|verb) (of|a)? different measure 
