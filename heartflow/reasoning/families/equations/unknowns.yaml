# Letters that stand for unknowns. The letters e and i are constants, and f and g are functions.
primary: |
  <letter>
juxtaposed: |
  <letter> [<exponent>]
letter: |
  a|b|c|d|k|m|n|p|q|r|s|t|w|x|y|z => $words
