# Letters that stand for unknowns.
primary: |
  <letter>
  △ => triangle
  ○ => circle
  ☆ => star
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
# An operation of the question's own. It has no rank among the others, so it needs brackets there.
definition: |
  <a:letter> <own_sign> <b:letter> = <sum> => [define $own_sign $a $b [$sum]]
own_sign: |
  ※|△|▲|▽|☆|★|○|●|◎|⊙|⊕|⊗|◇|◆|#|@|& => $words
sum: |
  <a:primary> <own_sign> <b:primary> <not_before:operator> => [defined $own_sign [$a] [$b]]
operator: |
  + | - | 加 | 减 | plus | minus
