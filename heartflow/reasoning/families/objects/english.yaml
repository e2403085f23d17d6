comma: |
  ,|;|and|then|plus|\n|- | as well as
gap: <stop> | and|then|now|so|plus|also | as well as | along with
boundary: <gap>|how|what|which
noun: |
  [(pair|pairs) of => pair | (head|heads|stalk|stalks|sheet|sheets|piece|pieces|bulb|bulbs|loaf|
    loaves|item|items|article|articles) of] <noun:words>
words: <word> (<not_before:total> <word>){0,2}
amount: |
  <count:number> [more => further]
  (a|one) dozen => count=12
  (a|an) [single] => count=1
size: |
  big|large|huge => size=big
  small|little|tiny => size=small
thing: |
  [<amount>] [<size>] (<colour:colour> <noun> | <noun> | <colour:colour>)
things: |
  <amount> <described> (<comma>* <amount> <described>)* | <described> (<comma>+ <described>){2,}
item_boundary: <comma>|<amount>
described: <word>{1,4} [of <word>{1,2}]
where: (on|in|at|inside | on top of) (the|a | <whose:possessive>) <site:spot>
possessive: my|our|his|her|their|your
spot: <word> [<word>]
owner: |
  i => owner=i
  we => owner=we
  you => owner=you
  <someone:(he|she|they|it)>
  [the|a|an | <whose:possessive>] [<whose:word> 's [<word>]] (<which:word> <owner:room>
    | <owner:word>)
own: |
  ((have|has|'s) got | (is|are) (filled|loaded|stocked) with | have|has|own|owns|keep|keeps|hold|
    holds|contain|contains|houses|carry|carries|includes|include|raises|raise
    | (am|is|are|'s) (carrying|holding) | (had => earlier)) => verb=hold
  get|gets|got => verb=get
  buy|buys|bought|purchased => verb=get how=buy
  find|finds|found => verb=get how=find
  collect|collects|collected|harvested|grabbed | (pick|picked) [up] => verb=get how=gather
  received => verb=get how=receive
  pack|packs|packed|bring|brings|brought => verb=get how=carry
  order|ordered => verb=order
  see|sees|saw|spot|spotted|count|counted => verb=see
  sell|sells|stock|stocks|shows|displays => verb=sell
  grow|grows => verb=grow
  play|plays => verb=play
generic: things|items|objects
in_line: |
  [arranged|placed|parked|lined|laid|sitting|standing|hanging] [up|out] (in a (row|line)
    | [from] left to right | in [this] order) => row
  lined up => row
  side by side => row
  from the left => row
  in that order [[,] [from] left to right] => row
preamble: |
  (a (set|bunch|number|few) of | several|some|these | the following | <total:number>) <generic>
filter: |
  [<size>] [<colour:colour> | non- <other:colour>] (<noun>|ones)
trait: |
  [that] [are|is] (<colour:colour> [or <also:colour>] | (not|non-) <other:colour>
    | neither <other:colour> nor <another:colour>)
  [that] (are|is) <size>
side: (left => side=left | right => side=right)
anchor: <anchor:named>
named: the <word>{1,3} [of <word> | one]
beside: |
  [directly|immediately|just|right => adjacent] [(to|on) the] <side> of <anchor>
one: <generic_one> | <noun:word>
generic_one: thing|item|object|one
from_side: (from|on) the <side>
position: |
  [the] (leftmost|left-most => side=left | rightmost|right-most => side=right) => place=1
  [the] (first => place=1 side=left | last => place=1 side=right)
  [the] middle => middle
  [the] <place:ordinal> => side=left
located: |
  <beside>
  next to <anchor> => next
  (furthest|farthest) [away] from <anchor> => furthest
  between <anchor> and <second_anchor:named>
  in the (middle|center|centre) => middle
  [in] [the] <place:ordinal> [<generic_one>] <from_side>
  in (position|place) <place:digits> => side=left
  ((on|at|to) the far | (furthest|farthest) [to the]) <side> => place=1
  (on|at) the <side> end => place=1
  on the <side> <not_before:of> => place=1
total: in (total|all) | altogether|total | all together
held: |
  (do|does | (did => past)) <owner> <own> [in total]
    | (have|has) <owner> (got | <before:(bought|picked|packed|collected|found)> <own>)
  (am|is|are) <owner> (buying|carrying|holding|bringing|packing)
  (live|lives|sit|appear) [there|here] | are (kept|included|present|mentioned) | does that come to
    | can <owner> <before:(see|spot|count|play)> <own>
  (are|is | (were => past)) [there|here|listed] [in (this|the) list] | is that | does that make
counted: |
  [<amount>] <described:described>
compound: <colour:colour> <noun>
# Options
named_thing: |
  [the|a|an] [<size>] (<colour:colour> (one|<noun>) | <noun>) [.]
only_colour: <colour:colour> [.]
how_many: |
  <count:number> [<word>{1,2}] [.]
  none => count=0
clothes: clothing|furniture|stationery|food
room: |
  shop|store|room|bag|basket|box|bowl|drawer|case|cart|kit|class|stall|stand|cupboard|shelf|zoo|
    farm|list|band|orchestra
of: of
mass: fruit|furniture|clothing

clauses:
  listing: |
    [the] <common:word> are <word> in (the|this) order [:] <things:things> => row
    [there are | i have] (a (row|line) of [<total:number>] <common:word>
      => row | [<total:number> | the] <common:word> [are|stand|sit] [<where>] <in_line>) [<where>]
      [[,|:] <in_line>] [are|is|goes] [,|:] <things:things>
    [<where> [,]] [<in_line> [,]] [<where> [,]] (there (is|are|'s|sit | (were|was => earlier))
      | <owner> [also] <own> | (i've [got] => owner=i) | are|is|sit|lie) [also] [<preamble>]
      [<in_line>] [<where>] [[,] <in_line>] [,|:] [\n] [-] <things:things> [<where> | (in|on) it]
      ([,] <in_line>){0,2} [<where>]
    <where> [,|:] [<in_line> [,|:]] <things:things>
    [<preamble> [are]] [<where> [,]] <in_line> [<where>] [[,] <in_line>] [,|:] <things:things>
    <things:things> (are|sit|lie|stand) ([<where>] <in_line> [<where>] ([,] <in_line>){0,2}
      | <where>)
    [i|we] [just] (got | (bought => how=buy) | (packed|packing => how=carry) | picked up)
      <things:things> [(from|at) the (store|shop|market)] => verb=get
    we've got <things:things> => owner=we verb=hold
    <common:word> are [<where>] <in_line> [<where>] [[,] <in_line>] [,|:] <things:things>
    [my|the] [shopping|grocery|packing] (inventory|list|items|contents|groceries|cart) : [\n] [-]
      <things:things>
    (of|among|from) [these] <things:things> | out of <things:things>
    (we're|i'm) (moving|packing|bringing|carrying|taking) <things:things>
    <word> contents : <things:things>
  lose: |
    [if] <owner> (eat|eats|ate|lose|loses|lost|sell|sold|remove|removes|removed
      | (take|takes|took) (away|out) | (give|gives|gave|throw|threw) away) <things:things> [away]
    [if] <owner> (give|gives|gave) <things:things> to (my|his|her|a|the) <word>
  remove: |
    (with|once|after|if) [all] the <filter> [are] (removed|gone | taken (away|out))
    (after removing | after taking (away|out)) [all] the <filter>
    [if] [<owner>] (remove|removes|removed | (take|takes|took) (away|out|off)
      | (give|gives|gave) away) (all [of] [the|my] | the|every) <filter>
      [(from|off) the <site:spot>]
  count: |
    how many <noun:word> (live|appear) [<where>|there|here] [<total>]
    how many <noun:clothes> items [<held>] [<total>]
    how many <noun> (and|or) <second:word> [<total>] [<held>] [<total>]
    how many [<colour:colour> | non- <other:colour>] <noun> (remain | [are] left)
      [<where> | (on|in) it] => after
    how many [of (the|my|these|those) | ([different] (kinds|types|sorts) of => kinds)] <filter>
      [<total>] [<where> (<trait>|<held>) | <trait> | <held>] [<trait> | <beside>
      | (left|remaining => after)] [<where> | (on|in) it] [<total>] [now]
    how many [of (them|these|those)] <trait>
    how many [of (them|these|those) | <generic>] (aren't | are not) (<other:colour>
      | (<noun> => excluded))
    how many (are left | remain | do i have left) => after
    how many [of ((them|these|those) [<generic>] | (the|my) <generic>) | <generic>] are <filter>
    (count [up] | [(what (is|'s) | <tell>) the] [total] number of) [only|just] [the|my] <filter>
      [<owner> <own> | in (this|the) list | here | <where>] [<total>]
    how many [<generic>] are [there] between <anchor> and <second_anchor:named> => side
    how many [of ((them|these|those) [<generic>] | (the|my) <generic>) | <generic>]
      (aren't | are not) [a|an] <noun> [<total>] => excluded
    how many [of the] [<generic>] (<where> | <owner> <own>) are <filter>
    how many [of them] [are|stand|sit|lie] [there] <beside>
    how much <noun:mass> [<held>] [<total>] [, in pieces]
    (what (is|'s) | <tell>) (the|my) <noun:word> (total|count)
    total <noun:word> ?
    the number of <filter> (is|was) <text_end>
    <noun:word> count ?
  colour: |
    ((what|which) (color|colour) (is|'s) | (what (is|'s) | <tell> | name) the (color|colour) of)
      (the <place:ordinal> [<one>] <from_side> | <position> <one> | [the <one> [that (is|'s)]]
      <located> | (<anchor> => itself))
    (color|colour) of (<position> <one> | the <one> <located> | (<anchor> => itself))
    (which|what) (color|colour) (is|comes) (<position>|<located>)
  which: |
    (what | which [<one>]) (is|'s|comes|sits) ([the <generic_one>] <located>
      | <position> [<generic_one>])
    which [<generic_one>] is <colour:colour> => coloured
  verify: is <anchor> <colour:colour>
  label: (my|the|a | [my|the] (shopping|grocery|packing)) (list|bag|basket|cart|shelf|inventory)
  more: <things:things> [[,] <in_line>]
