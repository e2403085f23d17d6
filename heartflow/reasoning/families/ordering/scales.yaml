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
  temperature: {level: temperature+}
  score: {amount: score+, level: score+, quality: score+}
  income: {amount: income+, level: income+}
  born: {sequence: age+}
  finish: {level: sequence+, quality: sequence+, speed: sequence+}
  floor: {sequence: level-}

# A general word that means the same wherever one of these is in use.
same:
  level: [height]
  short: [height, length]
  bigness: [age, size]
# A general word that can stand for one of these, once that has been mentioned.
refers_back:
  level: [score, price, income, temperature, sequence]
  quality: [score, sequence]
  amount: [score, price, income, weight]
# What a dimension becomes in a setting: in a race, the faster one finishes earlier.
settings:
  race: {speed: sequence}
  leftwards: {sequence: row}
# Verbs that add nothing to a dimension, unless two of them meet: "arrived" and "finished".
plain:
  sequence: [finish, arrive, win]
  row: []
  speed: [run]
  level: [floor]
  amount: [have]
# Nothing ties on these: one seat or floor holds one person.
positions: [sequence, row]
# Knowing the order on one of these says nothing about another.
independent: [height, weight, age, price, speed, score, income, wealth, strength, intelligence]
