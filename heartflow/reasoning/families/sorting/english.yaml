# ▦ stands for a list that is set off after a colon or on its own line. Every word of a request
# must be in a phrase; `filler` holds those that can't change what is asked.
gap: <stop>
boundary: ""
figure: |
  [−|+] [$] (<digits>|<negative>) [/ <digits>] [%|<unit>]
unit: kg|g|cm|mm|m|km|lb|lbs|ml|miles|seconds|minutes|hours|points|dollars | ° [c|f]
entry: ("|') <word>{1,2} ("|') | <word> ['s] | <figure>
listed: |
  <figure> ((,|;|\n) <figure>)+ [[,] (and|or) <figure>]
  <entry> ((,|;|\n) <entry>)+ [[,] (and|or) <entry>] | <entry> or <entry> | <figure>{2,}
    | <figure> and <figure>
noun: |
  words|numbers|names|values|items|integers|decimals|fractions|letters|terms|scores|word|name|
    value|item|one | number <not_before:(of)>
topic: |
  fruits|animals|cities|countries|colors|colours|prices|temperatures|ages|heights|weights|years|
    surnames|pets|vegetables|foods|months|days|planets|titles|guests|students|amounts|percentages
small_end: |
  [the] (smallest|lowest|least|low|small|coldest|cheapest|little|lightest|minimum|min|fewest|
    smaller|lower)
large_end: |
  [the] (most expensive | largest|biggest|highest|greatest|high|large|big|most|warmest|hottest|
    heaviest|priciest|maximum|max|larger|bigger|higher)
reversed: (reverse|reversed|descending|backwards|backward => way=down | ascending => way=up)
order: |
  non- decreasing => way=up
  non- increasing => way=down
  earliest to latest | oldest to newest | chronological|chronologically => way=up scale=years
  latest to earliest | newest to oldest => way=down scale=years
  shortest to tallest => way=up scale=size
  tallest to shortest => way=down scale=size
  <small_end> [up] to <large_end> | going (up|upward|upwards) | beginning with <small_end>
    => way=up scale=size
  <large_end> down to <small_end> | going (down|downward|downwards) | beginning with <large_end>
    => way=down scale=size
  (like|as) [in] a dictionary => scale=letters
  in (the|a) (dictionary|index|glossary | phone book) => scale=letters
  [<reversed> [in]] (alphabetical|alphabetic|alphabetically|dictionary|abc|lexicographic|
    lexicographical|lexicographically|alphabet) [order] [[,] [but] [in] <reversed>] => scale=letters
  alphabetize|alphabetise|alphabetized|alphabetised => scale=letters
  a (to|-|→) z | a-z => way=up scale=letters
  z (to|-|→) a | z-a => way=down scale=letters
  by [word] length | by [the] number of letters => scale=length
  (shortest [word] (to longest | first) => way=up | longest [word] (to shortest | first)
    => way=down) => scale=length
  ascending|increasing|asc => way=up
  descending|decreasing|desc => way=down
  <small_end> (to <large_end> | first) | starting (with|from) <small_end> => way=up scale=size
  <large_end> (to <small_end> | first) | starting (with|from) <large_end> => way=down scale=size
  numerical|numeric|numerically | by (size|value) => scale=size
lead: |
  [the] (<order>|<entry> (,|;)|▦|these|this|those|following|below|list|follows|shown|given|listed|:)
amount: |
  [the|their] (price|prices|score|scores|age|ages|height|heights|weight|weights|amount|value|values)
attribute: countries|cities|colors|colours|surnames|authors|titles|states|streets|ingredients
form: words|letters|digits|fractions|decimals|percentages|integers

clauses:
  # Before `list`, so that "ascending, please" isn't taken for two items.
  order: <order> | \( <order> \)
  pick: |
    [the] (<place:ordinal> [-] | (=> place=1)) (largest|biggest|highest|greatest
      => way=down | smallest|lowest => way=up) => scale=size
    [the] (last => place=1 from_end | <place:ordinal> [[to|from] last => from_end])
    [in] the middle => place=middle
    leads => place=1
    at the (start|beginning|front => place=1 | end => place=1 from_end)
  format: |
    ((separated|separate) [them] (by|with) | use|using) (commas => join=comma | spaces
      => join=space)
    comma-separated => join=comma
    space-separated => join=space
    comma separated => join=comma
    space separated => join=space
  plain: sort|sorted|sorting
  # After one of these, a noun could be what to sort by, or a form for the answer.
  link: |
    (by|from|as|on|using | according to | based on)
      (<before:lead> | (<amount> => keyed) | name|names)
    (in|into) <not_before:form>
    <not_after:attribute> of | their <before:(<order>|correct|proper|names)>
    (right|final|new) <before:(order|sequence|list|result|answer|arrangement|ordering)>
  noun: <noun>|<topic>|order|list|please|rearrange|arrange|rank
  these: (these | the following) [<number>] [<topic>] | ▦
  list: <list:listed> | (\[|\(|{) <list:listed> (\]|\)|})
  filler: |
    <noun>|arrange|order|put|list|rank|rearrange|reorder|write|place|organize|organise|give|
      arranged|listed|ordered|line|find|show|shows|output|input|return|result
    the|these|this|those|my|them|it|a|all|following|below|for|me|out|up|and|then|
      among|correct|correctly|sequence|option|array|answer
    i|you|we|have|need|get|here|is|are|'s|what|which|would|will|do|can|could|please|if|when|once|
      after|given|take|consider|has|lists|comes|come|goes|be|go|so|they|that|choose|pick|select|
      should|surname|city|fruit|animal|country|fraction|decimal
    <blank>|<tell>
    set|group|bunch|series|collection|rewrite|appear|appears|look|looks|like|want|help|how|does|to|
      with|just|tell|some|there|am|got|i've|i'd|you'd|were|was|our|
      properly|resulting|listed|read|reads|filed|placed|ranked
    runs|run|going|filing|file|ordering|arranging|putting|listing|ranking|writing|lined|sits|falls|
      belongs
    rolled|scored|measured|recorded|drew|picked|wrote|i'm|kindly|whose|arrangement|digits|readings|
      files|kids|children|people|friends|books|cards|marks | <after:(these|my|our|following)> totals
    (ends|end) up | for the (register|roster|index)
    shelve|authors|songs|bands|teams|streets|states|ingredients|spices|films|movies|contacts|quiz|
      test
