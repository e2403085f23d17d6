# Letters that stand for unknowns.
primary: |
  <letter>
juxtaposed: |
  <letter> [<exponent>]
letter: |
  a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z => $words
# A sum with one gap in it, such as "3 + ? = 10". Each language adds to `gap` and `operation`.
gapped: |
  <gap> <operation> <number> => number $operation $number
  <number> <operation> <gap> => $number $operation number
gap: |
  <blank>
operation: |
  + => +
  - => -
  ×|*|x => ×
  ÷|/ => ÷
# A proportion: 3 : x = 1 : 2.
fact: |
  <a:term> : <b:term> = <c:term> : <d:term> => [equal [[$a] ÷ [$b]] [[$c] ÷ [$d]]]
