# Added to the grammar of arithmetic and to english_units.yaml.
text: |
  <measuring> <ending>
measuring: |
  how many <measure_unit> [are [there]|is|is there] (in|make [up]) <amount>
      | how many <measure_unit> (is|are|equal|does) <amount> [have|make|equal]
      => convert [$measure_unit] $amount
  [<what_is>|<find>|convert|express|change] <amount> (in|to|into|as) <measure_unit>
      | <amount> (=|is|equals|is equal to) (how many|<blank>) <measure_unit>
      => convert [$measure_unit] $amount
  [<what_is>|<find>] <worked_amount> [= [?]] => work $worked_amount
  which is <comparative> [<pause>] <a:quantity> or <b:quantity> => compare $comparative [$a] [$b]
  <figure_question>
amount: |
  <quantity> => [sum $quantity]
  <worked_amount>
worked_amount: |
  <a:quantity> <adding> <b:quantity> => [$adding [sum $a] [sum $b]]
  <worked_amount> <adding> <quantity> => [$adding $worked_amount [sum $quantity]]
  <a:quantity> (×|*|times) <number> | <number> (×|*|times) <a:quantity> => [× [sum $a] $number]
  <a:quantity> (÷|divided by) <number> => [÷ [sum $a] $number]
  (add|the sum of) <a:quantity> (and|to) <b:quantity> => [+ [sum $a] [sum $b]]
  subtract <b:quantity> from <a:quantity> => [- [sum $a] [sum $b]]
adding: |
  +|plus => +
  -|minus => -
count: |
  <fraction> [of (a|an)] | <number> <fraction>
  <part> of (a|an) => [$part]
comparative: |
  more|greater|bigger|larger => [max]
  less|smaller => [min]
  longer => [max length time months]
  shorter => [min length time months]
  heavier => [max mass]
  lighter => [min mass]
measure_option: |
  (<quantity>|<number>|<fraction>) [.]

# figure [SHAPE WORD...] [NAME UNIT...] [NAME AMOUNT]...; figures.py has the formulas.
figure_question: |
  <asking_size> of (a|an) <shape> (with|whose|of|that (is|has)) <sizes> [[,] in <measure_unit>]
      => figure [$shape] [$asking_size $measure_unit] $sizes
  (a|an) <shape> (has|is) <sizes> <pause> (<what_is>|<find>) (its|the) <size_name>
      [in <measure_unit>] => figure [$shape] [$size_name $measure_unit] $sizes
asking_size: |
  (<what_is>|<find>) the <size_name>
shape: |
  rectangle|square|triangle|parallelogram|cube|cuboid => $words
  rectangular (prism|box) => cuboid
sizes: |
  <size> ((,|[,] and) <size>)*
size: |
  [a|an] <size_name> [of|is|=] <extent> => [$size_name $extent]
  <extent> <size_adjective> => [$size_adjective $extent]
extent: |
  <quantity> => [sum $quantity]
  <number>
size_name: |
  length|width|height|base|area|perimeter|volume => $words
  side [length]|sides|edge [length]|edges => side
  surface area => surface
size_adjective: |
  long => length
  wide => width
  high|tall => height
