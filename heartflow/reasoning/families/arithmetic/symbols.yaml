# Expressions in symbols. Each language adds its own lines to these rules. A meaning is the
# expression in symbols again, where a nested tuple stands for brackets (see notation.py).
sum: |
  <term>
  <sum> + <term> => $sum + $term
  <sum> - <term> => $sum - $term
  <a:term> (mod|%) <b:unsigned> => $a mod $b
term: |
  <factor>
  <term> (*|×|·) <factor> => $term × $factor
  <term> ÷ <factor> => $term ÷ $factor
  <term> / <factor> => $term / $factor
  <term> <juxtaposed>
juxtaposed: |
  <bracket> [<exponent>]
factor: |
  <unsigned>
  - <unsigned> => - $unsigned
  + <unsigned>
unsigned: |
  <primary> [<exponent>]
  <percentage>
  <primary> ! => [$primary !]
  (√|sqrt) <primary> => [sqrt [$primary]]
  <function> \( <list> \) => [$function [$list]]
exponent: |
  ^ <factor> => ^ $factor
  ² => ^ 2
  ³ => ^ 3
primary: |
  <number>
  <number> <fraction> => [$number + $fraction]
  <bracket>
  \| <sum> \| => [abs [$sum]]
  abs <bracket> => [abs $bracket]
bracket: |
  \( <sum> \) | \[ <sum> \] | { <sum> } => [$sum]
percentage: |
  <primary> % => [percent $primary]
function: |
  gcd|lcm|max|min => $words
list: |
  <a:term> , <b:term> => $a , $b
  <list> , <term> => $list , $term
relation: |
  = [=] => =
  ! = | ≠ => ≠
  > => >
  \< => <
  > = | ≥ => ≥
  \< = | ≤ => ≤
blank: |
  ? | (_)+ | \( [?] \)
stop: |
  (.|?)+ (!)* | (!)+
pause: |
  (,|.|;|:|?)+
option: |
  [$|£|€|¥] <sum> [dollars|euros|pounds|元|块] [.]

negation: |
  <comparison> | <variable>
variable: |
  a|b|c|p|q|r|x|y|z => $words
comparison: |
  <a:sum> <relation> <b:sum> => [$relation [$a] [$b]]
