# How the dimensions in english.yaml and chinese.yaml relate. `+` is the high, early or left end.

# What a verb or noun turns a general comparison into: "costs more" compares price.
converts:
  price: {amount: price+, level: price+, bigness: price+}
  weight: {amount: weight+, level: weight+, bigness: weight+, size: weight+}
  height: {amount: height+, level: height+, short: height+}
  length: {amount: length+, short: length+, bigness: length+}
  age: {amount: age+, level: age+, bigness: age+, length: age+}
  speed: {amount: speed+, level: speed+, bigness: speed+}
  size: {amount: size+, bigness: size+}
  temperature: {amount: temperature+, level: temperature+}
  score: {amount: score+, level: score+, quality: score+}
  income: {amount: income+, level: income+}
  born: {sequence: age+}
  finish: {level: sequence+, quality: sequence+, speed: sequence+}
  time: {amount: speed-, length: speed-}
  take: {length: speed-}
  floor: {sequence: level-}

# A general word that means the same wherever one of these is in use.
same:
  level: [height]
  short: [height, length]
  bigness: [age, size]
  amount: [size, bigness]
# A general word that can stand for one of these, once that has been mentioned.
refers_back:
  level: [score, price, income, temperature, sequence]
  quality: [score, sequence]
  amount: [score, price, income, weight]
# What a dimension becomes in a setting: in a race, the faster one finishes earlier.
settings:
  race: {speed: sequence}
  leftwards: {sequence: row}
# What a unit measures, where the words around it don't say.
units:
  age+: [year, years, 岁]
  weight+: [kg, kilos, kilograms, pounds, lbs, grams, 斤, 公斤, 千克, 克]
  price+: [元, 块钱]
  score+: [分]
# More of one of these, taken over the same course, is slower.
durations: [秒, 分钟, 小时]
# Verbs that add nothing to a dimension, unless two of them meet: "arrived" and "finished".
plain:
  sequence: [finish, arrive, win]
  speed: [run]
  level: [floor]
  amount: [have]
# "First" and "won" mean the top of one of these, or of anything in a contest.
ranked: [score, quality, speed]
# Nothing ties on these: one seat or floor holds one person.
positions: [sequence, row, north, west]
# Knowing the order on one of these says nothing about another.
independent: [height, weight, age, price, speed, score, income, wealth, strength, intelligence]
