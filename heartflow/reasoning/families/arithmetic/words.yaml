# Regular expressions. A question that matches none of them isn't arithmetic.
cues:
  - "[0-9零一二两三四五六七八九十真假大小]"
  - '\b(?:true|false|plus|minus|times|divided?|multipl|add|subtract|take away)'
  - '\b(?:squared?|cubed?|half|percent|sum of)'
  - '\b(?:product of|average of|power|twice|double|which (?:of|is|number))'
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
# Wordings that people mean in two ways.
two_ways:
  # Today's price and an earlier change: the price may have the change in it already.
  - \b(costs|sells for|is|is priced at) [$£€]?[0-9].*\b(was|went|rose|dropped|fell|decreased)\b
  - \b(costs|sells for|is) [$£€]?[0-9][0-9.]*,? (reduced|discounted|marked)
  - marked up.* cost\b
  - \b(off|discount|reduced)\b.*after the increase
  - (卖|售价|价格)[是为]?[0-9].*了 ?[0-9百]
  # The 9s in 99 may be its digits.
  - how many (?P<digit>[0-9]) ?'?s .*\b(?P=digit){2}
  - (?P<figure>[0-9])(?P=figure) ?[里中]面?有(几|多少)个 ?(?P=figure)(?![0-9])
  # The last step may be inside the root, the half or the mean, or come after it.
  - \b(root|square|cube|half) of [0-9.]+ (plus|minus) [0-9]
  - \b(mean|average|median) of [-0-9., and]+ (plus|minus|times) [0-9]
  # 3与5的倒数的和 may be about the reciprocals of both.
  - '[0-9)][与和跟,、] ?[-(]?[0-9./]+\)?的(倒数|相反数|绝对值|[平立]方)([的之][和差积乘平总]|相)'
  # 比20多5的2倍 may be twice the 5 or twice the 25.
  - ^比[^,]*[多少大小][0-9.()/%]+[^,的]{0,4}的(?!数)
  # Both inner terms of a proportion are given, and then one of them again.
  - 两个?(?P<side>[内外])项(分别)?[是为].*一个(?P=side)项
