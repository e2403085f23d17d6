# ▥ stands for a table, and ▤ for a row typed on its own. A question is a run of the pieces from
# `count` on, which query.py puts together.
gap: <stop>
boundary: ""
table: |
  [the|this|these|my|a|our|both] [following|small|little|simple] [csv|markdown]
    (table|tables|data|list|csv|spreadsheet) [below|above]
noun: <word>|<column>|<heading>
title: <column>|<heading>
quantity: |
  [<unit:currency>] <number:signed> [<unit:unit>]
signed: <number>|<negative>
currency: $|£|€|¥
unit: |
  year|years|kg|cm|m|km|g|kilograms|kilos|grams|meters|metres|centimeters|dollars|points|marks|
    units|games|mm|%|hours|minutes|seconds|pages|goals|degrees|euros|pounds|lbs|miles|days|votes|
    calories|people
hint: <column:column> | (<column:(lost)> => losing) | <column:verb>
verb: |
  weigh|weighs|weighed|weighing|cost|costs|costing|priced|earn|earns|earned|earning|make|makes|paid|
    scored|scoring|scorer|sold|sell|sells|won|win|lost
  old|aged|tall|heavy|expensive|long|fast|populous|populated
comparative: |
  older|younger|taller|shorter|heavier|lighter|cheaper|pricier|dearer|longer|faster|slower|warmer|
    hotter|colder|cooler
superlative: |
  oldest|eldest|youngest|tallest|shortest|heaviest|lightest|cheapest|priciest|longest|fastest|
    slowest|nearest|closest|farthest|furthest|wettest|driest|rainiest|quickest|dearest
  warmest|hottest|coldest|coolest|best|worst
more: |
  more|greater|higher | (larger|bigger => bulk) => relation=gt
  less|fewer|lower | (smaller => bulk) => relation=lt
relation: |
  at least | no (less|fewer) than | > = | ≥ => relation=ge
  at most | no more than | \< = | ≤ => relation=le
  [strictly] <more> than
  over|above|exceeding|exceeds|exceed|after|> => relation=gt
  under|below|before|\< => relation=lt
  exactly | equal to | = => relation=eq
link: |
  [is|are|of]
top: |
  highest|maximum|max => way=high
  top => way=high merit
  lowest|minimum|min => way=low
  (largest|biggest|greatest => way=high | smallest => way=low) => bulk
  (most => way=high | least|fewest => way=low) => amount
few: two|three|four|five|six|seven|eight|nine|ten
highest: highest|largest|biggest|maximum|max
lowest: lowest|smallest|minimum|min
row: |
  [the] <row:value>
one: one
label: |
  [the] <label:words> [.]
words: (<word>|<digits>|a){1,4}
figure: |
  [$|£|€|¥] <number:signed> [<word>{1,2} | %] [.]
asking: who|which|whose|what|how|where|when|if|whether|the
than: than|but|and
doing: |
  work|works|worked|spent|spend|spends|read|reads|logged|ran|run|runs|walk|walks|walked|collected|
    took|take|takes|played|drove|slept|studied|put|puts|ate|eat|eats|drank|used|use|uses|saw|wrote|
    written|baked|planted|picked|caught|jumped|swam|cycled|travelled|traveled|completed|produced|
    produces|raised|donated
# All that a title may say. "Goals conceded" or "in thousands" would change what the table means.
title_word: |
  <title>|<scenery>|<few> | take a look at | look at
  here|below|above|this|these|the|following|a|an|my|our|i|we|is|are|'s|of|for|by|from|in|at|and|
    their
  table|list|data|chart|figures|results|scores|sales|log|report|stats|record|records|number|shows|
    lists|gives|tracked|recorded|logged|scored|sold|read|each|per
  (this | (last => past)) (week|month|year|term|season)
  students|players|employees|people|friends|kids|products

clauses:
  title: <text_start> <title_word>+ <before:([:|.] \n ▥)>
  grid: ▥
  format: |
    (csv|table|data) :
  record: ▤
  intro: |
    (here (is|'s|are) | i have | consider|given|see|use|using | look at | this is) <table>
      [(of|listing|showing) [my|our|some] <noun:noun> [and their <title> ((,|and) <title>)*
      | <title>]] [where the first (line|row) is (a|the) header and each (subsequent|other)
      (line|row) is (a|an) <noun:noun>]
    [and] here is a similar table , but listing <noun:noun>
    <table> (shows|lists) [some] <noun:noun> [and their <title> ((,|and) <title>)* | <title>]
    for example | here ('s|is|are) [my|our|the|some] <noun:noun> [<title>|list|table|data] :
    [pasted|copied] from my (sheet|spreadsheet|excel) | my <word> (table|list) :
    (my|our) <noun:word> :
    (study|read|examine) <table> | refer to <table>
  example: the <column:title> of <row:value> is <quantity> => example
  add: |
    [if] [we|i] [now|then] add ((a|an|one|another|this) [new|more] <noun:noun>) [to <table>]
  delete: |
    [if|after] [we|i] [now|then] (delete|remove|drop|removing|deleting)
      [the <noun:noun> (named|called|for)] <row:value> ['s row] [from <table>]
    [if] <row:value> (is|was) (removed|deleted) [from <table>]
  columns: how many columns
  difference: |
    [by] how (much | many <unit> | many <hint>) (is|was) <first:value> (<measure:comparative>
      | <more>) than <row>
    how (much | many <unit> | many) (<measure:comparative> | <more> [<hint>]) (is|does|did)
      <first:value> [<hint>|have] than <row>
    [<column:column>] (difference|gap) [in <column:column>] between [the] <first:value> ['s] and
      <row> ['s] [<column:column>]
    how many <more> [<hint>] [are there | does|did] <first:value> [<hint> | have | are there] than
      <row>
    by how (much|many) (does|do|did) <first:value> ['s] [<hint>] [count|total|number] exceed <row>
      ['s] [<hint>] => relation=gt
  range: |
    [<column:column>] (difference|gap) [in <column:column>] between the
      (<highest> and [the] <lowest> | <lowest> and [the] <highest>) | range
  distinct: how many (different|distinct|unique) <column:heading>
  count: |
    how many [(games|matches) (did|does|do) => played]
    [the] [total => total] number of => secondary
    count
  how: |
    how much (is|are|was|were) => money
    how [much] [<column:verb>]
  where: where
  anyone: (is|was|does|did) (anyone|anybody)
  which: |
    who => person secondary
    which|whose => secondary
    what|find|give|calculate|compute|state|identify => what
    when | 's the name of
    <blank> => what
    name the <not_before:hint> => person
    (tell|give|show) me <not_before:asking> => what
  total: |
    (sum|sums|come|comes|amount|amounts) to | total|sum|cumulated|cumulative|combined|altogether|
      together
    in (total|all) | (add|adds) up [to]
  average: average|mean | on average
  median: median
  alphabetical: |
    [sorted] (by|in) (alphabetic|alphabetical) order | alphabetically
  name_length: has the (shortest => way=low | longest => way=high) <column:heading>
  extreme: |
    (sold|sell|sells) the [<rank:ordinal> [-]] <top> <column:column>
    [<rank:ordinal> [-]] <top> <column:column> [are|were] sold
    [<hint> [the]] [<rank:ordinal> [-]] (<measure:superlative> | <top>) [number of] [[in|at] <hint>]
    <measure:comparative> than (the other ones | [all] the (others|rest) | (everyone|anyone) else)
    [<hint>] (<measure:comparative>
      | (more|higher|greater|larger|bigger => way=high | less|fewer|lower|smaller => way=low)
      [<hint>]) <not_before:than> => dual
  place: |
    next to last | second to last => rank=2 from_end
    last => from_end
    <rank:ordinal>
  between: |
    [<hint> <link>] between <low:number> and <quantity> [<hint>] [[,] inclusive => inclusive]
  compare: |
    (sold|sell|sells) <more> <column:column> than <against:column>
    <more> <column:column> than <against:column>
    [<quantity> => offset] <measure:comparative> [(but|and) <also:comparative>] than
      (<row> | <quantity> [old])
    [<hint> <link>] <more> [<hint>] than <row>
    [<hint> <link>] <quantity> [old] or (more|higher|above|over|older => relation=ge | less|fewer|
      lower|below|under|younger => relation=le) [<hint>]
    [<hint> <link>] <relation> <quantity> [in|on] [<hint>]
    <hint> <link> <quantity> [<hint>] => relation=eq
    <quantity> [-] <hint> => relation=eq
    (no|zero) <column:column> => relation=eq
    <column:column> [is|are|was|were] <more> than [its|their|the] <against:column>
    in <number:digits> ? => column=year relation=eq
  cell: |
    [(is|does|did|was) [the] => inverted] [not [in|from|a|an] => negated] <value:value>
      [<column:heading> => labelled]
    or [the] <value:value> => either
  field: <hint> | <column:heading>
  each: per|each
  size: |
    [over] (the|all|these | all the) <size:few>
  filler: |
    has|have|had|own|owns => possessive
    and|but => conjunction
    (in|from|on|of) <table> | according to <table> | based on <table> | <table>
    the|a|an|is|are|was|were|'s|does|do|did|there|of|in|for|from|with|that|all|listed|
      live|lives|these|them|their|on|by|across|taken|recorded|
      shown|belong|belongs|lived|located|based|it|its|overall|value|column|me|tell|
      at|here|figure|figures|numbers|result|results
    get|gets|got|made|come|comes|came|achieved|obtained|receive|receives|received => getting
    done|hold|holds|contain|contains|record|appear|appears|
      been|being|among|amongst|during | out of | <after:(came|come|comes)> out
      | those|this|they|we|i|my|our|managed
    score|mark|marks => scoring
    now => present
    <not_after:word> left | remain|remaining => remaining
    <activity:doing>
    finished => deed
    <after:column> fell <before:(in|on|during|over|altogether)> | would | (going|judging) by <table>
  rows: <noun:word> | <noun:one>
