# See english.yaml.
text: |
  [<find>] <measuring> <ending>
measuring: |
  <amount> [,] (=|是|为|等于|合|有|就是|相当于|(换算|化|改写) 成 [是]|[一共|共] 是) <how_many>
      => convert [$how_many] $amount
  (把|将) <amount> (换算|化|改写|转换) (成|为) (<measure_unit>|(用|以) <measure_unit> (作|为)
      单位的数) [[,] 是 (多少|几) [<again:measure_unit>]]
      => convert [$measure_unit] $amount [$again]
  <worked_amount> [(=|是|等于) [多少|?]] => work $worked_amount
  <a:quantity> (是|占|相当于) <b:quantity> 的 <share_form> => share $share_form [sum $a] [sum $b]
  <a:quantity> (和|与|跟) <b:quantity> [,] (哪个|谁) [更] <comparative>
      => compare $comparative [$a] [$b]
  <a:quantity> 比 <b:quantity> (多|长|重) <how_many> | <b:quantity> 比 <a:quantity> (少|短|轻)
      <how_many> => convert [$how_many] [- [sum $a] [sum $b]]
how_many: |
  (多少|几|<blank>) <measure_unit>
amount: |
  <quantity> => [sum $quantity]
  <worked_amount>
worked_amount: |
  <a:quantity> <adding> <b:quantity> => [$adding [sum $a] [sum $b]]
  <worked_amount> <adding> <quantity> => [$adding $worked_amount [sum $quantity]]
  <a:quantity> ((×|*|乘 [以]) <number>|的 <number> 倍) => [× [sum $a] $number]
  <a:quantity> 的 <portion> => [× [sum $a] [$portion]]
  <a:quantity> (÷|除以) <number> => [÷ [sum $a] $number]
adding: |
  +|加 [上] => +
  -|减 [去] => -
count: |
  <fraction> | \( <fraction> \)
  <part> => [$part]
share_form: |
  几分之几 | (几|多少) 倍 => fraction
  百分之 (几|多少) => percent
comparative: |
  多|大 => [max]
  少|小 => [min]
  长 => [max length time months]
  短 => [min length time months]
  重 => [max mass]
  轻 => [min mass]
measure_option: |
  (<quantity>|<number>|<fraction>) [.]
