# Regular expressions. A question that matches none of them isn't arithmetic.
cues:
  - "[0-9零一二两三四五六七八九十真假大小]"
  - '\b(?:true|false|plus|minus|times|divided?|multipl|add|subtract|take away|squared?|cubed?|half|percent|sum of|product of|average of|power|twice|double|which (?:of|is|number))'
# Options that say that neither number is the larger.
equal:
  - they are equal
  - they're equal
  - they are the same
  - both are equal
  - equal
  - the same
  - 一样大
  - 同样大
  - 相等
  - 两者相等
# Amounts in two of these can't be added.
currencies: [[$, dollar], [£], [€, euro]]
# These ask for a fraction.
simplify: [simplify, reduce, 化简, 约分]
