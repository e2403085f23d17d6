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
  (<what_is>|<find>|express|write) <a:quantity> as a <share_form> of <b:quantity>
      | what <share_form> of <b:quantity> is <a:quantity> => share $share_form [sum $a] [sum $b]
  which is <comparative> [<pause>] <a:quantity> or <b:quantity> => compare $comparative [$a] [$b]
amount: |
  <quantity> => [sum $quantity]
  <worked_amount>
worked_amount: |
  <a:quantity> <adding> <b:quantity> => [$adding [sum $a] [sum $b]]
  <worked_amount> <adding> <quantity> => [$adding $worked_amount [sum $quantity]]
  <a:quantity> (×|*|times) <number> | <number> (×|*|times) <a:quantity> => [× [sum $a] $number]
  <portion> of <a:quantity> => [× [sum $a] [$portion]]
  <a:quantity> (÷|divided by) <number> => [÷ [sum $a] $number]
  (add|the sum of) <a:quantity> (and|to) <b:quantity> => [+ [sum $a] [sum $b]]
  subtract <b:quantity> from <a:quantity> => [- [sum $a] [sum $b]]
adding: |
  +|plus => +
  -|minus => -
count: |
  <fraction> [of (a|an)] | <number> <fraction>
  <part> of (a|an) => [$part]
share_form: |
  fraction => fraction
  percent | percentage => percent
comparative: |
  more|greater|bigger|larger => [max]
  less|smaller => [min]
  longer => [max length time months]
  shorter => [min length time months]
  heavier => [max mass]
  lighter => [min mass]
measure_option: |
  (<quantity>|<number>|<fraction>) [.]
