# Letters that stand for unknowns. The letters e and i are constants, and f and g are functions.
primary: |
  <letter>
juxtaposed: |
  <letter> [<exponent>]
letter: |
  a|b|c|d|h|j|k|m|n|p|q|r|s|t|u|v|w|x|y|z => $words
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
