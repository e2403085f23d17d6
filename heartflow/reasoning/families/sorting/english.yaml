# ▦ stands for a list that is set off after a colon or on its own line.
parts:
  gap: <stop> | and/then
  gap_ahead: ""
  figure: '[-/−/\+] [.] <digits> [\/ <digits>] [%]'
  entry: '"/'' <word>{1,2} "/'' | <word> [''s] | <figure>'
  listed: <entry> (,/; <entry>)+ [[,] and <entry>] | <figure>{2,} | <entry> and <entry>
  items: '<list:listed> | \[/\(/\{ <list:listed> \]/\)/\}'
  noun: words/numbers/names/values/items/integers/decimals/fractions/fruits/animals/cities/countries/colors/colours/letters/terms/scores/word/number/name/one
  these: '[all] [the/these/this/those/my] [following] [list of] [<number>] (<noun> | list) [below] | these/them/this/it | the following'
  sort: sort/arrange/order/put/list/rank/rearrange/reorder/write/place/organize/organise/give/sorted/arranged/listed/ordered
  small_end: '[the] smallest/lowest/least/low/small'
  large_end: '[the] largest/biggest/highest/greatest/high/large/big/most'
  order: |
    [in/into/by] [the] (reverse/reversed/descending/backwards @way=down | ascending @way=up)  alphabetical/alphabetic/dictionary [order] @scale=letters
    [in/into/by] [the] alphabetical/alphabetic/dictionary/abc/lexicographic/lexicographical/alphabet [order] @scale=letters
    [[in] reverse @way=down] alphabetically @scale=letters
    [from] a (to | -) z [order] @scale=letters @way=up | [in/from] a-z [order] @scale=letters @way=up
    [from] z (to | -) a [order] @scale=letters @way=down | [in/from] z-a [order] @scale=letters @way=down
    [in/into] (ascending/increasing @way=up | descending/decreasing @way=down) [numerical/numeric] [order]
    [in order] ([from] <small_end> to <large_end> | <small_end> first | starting with/from <small_end>) @way=up @scale=size
    [in order] ([from] <large_end> to <small_end> | <large_end> first | starting with/from <large_end>) @way=down @scale=size
    (in numerical/numeric order | numerically | by size/value) @scale=size
  nth: '[the] (last @place=1 @from_end | <place:ordinal> [[to/from] last @from_end])'

clauses:
  ordering: <order> | \( <order> \)
  pick: |
    [of these] (which/what [<noun>] [of <these>] [would/will] comes/come/is/goes/be | what 's) <nth> [<noun>] [of/among <items>] [in the [sorted] list]
  instruction: |
    [if/when/after you/i/we] <sort> [me] ([<these>] <items> | <these>) [out] [for me]
    alphabetize/alphabetise ([<these>] <items> | <these>) [for me] @scale=letters
    (what is/are/'s | which [list/option/one/sequence] [of these] is/shows/has/lists | how would/do you <sort>) [[<these>] <items> | <these>] [correctly] [<sort>]
    (i have | here is/are | given/take/consider/of/among) ([<these>] <items> | <these>)
    [when] sorted/arranged/sort/output
    what do you/i get
  format: |
    [answer] (separated/separate [them] by/with | use/using) (commas @join=comma | spaces @join=space)
    [as a] (comma-separated @join=comma | space-separated @join=space) [list]
  list: <items> | ▦
  label: list/words/numbers/input
