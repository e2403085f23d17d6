# A unit means its dimension and its size. Months and years have no size in days, so they are a
# dimension of their own. Tons, pints and gallons are left out, as they differ between countries.
measure_unit: |
  <time_unit>
  month|months => months 1
  year|years => months 12
  decade|decades => months 120
  century|centuries => months 1200
  millennium|millennia => months 12000
  <length_unit> => length $length_unit
  (square|sq) <length_unit> | <length_unit> (²|^ 2) => area $length_unit $length_unit
  hectare|hectares => area 10000
  cubic <length_unit> | <length_unit> (³|^ 3) => volume $length_unit $length_unit $length_unit
  litre|litres|liter|liters|l => volume 0.001
  millilitre|millilitres|milliliter|milliliters|ml => volume 0.000001
  tonne|tonnes|t|metric (ton|tons) => mass 1000000
  kilogram|kilograms|kilo|kilos|kg => mass 1000
  gram|grams|g => mass 1
  milligram|milligrams|mg => mass 0.001
  microgram|micrograms|ug|µ g|μ g => mass 0.000001
  nanogram|nanograms|ng => mass 0.000000001
  pound|pounds|lb|lbs => mass 453.59237
  ounce|ounces|oz => mass 28.349523125
length_unit: |
  kilometre|kilometres|kilometer|kilometers|km => 1000
  metre|metres|meter|meters|m => 1
  centimetre|centimetres|centimeter|centimeters|cm => 0.01
  millimetre|millimetres|millimeter|millimeters|mm => 0.001
  micrometre|micrometres|micrometer|micrometers|um|µ m|μ m => 0.000001
  nanometre|nanometres|nanometer|nanometers|nm => 0.000000001
  inch|inches => 0.0254
  foot|feet|ft => 0.3048
  yard|yards|yd => 0.9144
  mile|miles => 1609.344
time_unit: |
  week|weeks => time 604800
  day|days => time 86400
  hour|hours|hr|hrs|h => time 3600
  minute|minutes|min|mins => time 60
  second|seconds|sec|secs|s => time 1
  millisecond|milliseconds|ms => time 0.001
  microsecond|microseconds|us|µ s|μ s => time 0.000001
  nanosecond|nanoseconds|ns => time 0.000000001
# [[COUNT...] DIMENSION SIZE...], where the counts are added and the sizes multiplied.
quantity: |
  <measured> ([,] [and] <measured>)*
measured: |
  <count> [-] <measure_unit> => [[$count] $measure_unit]
  <whole_count> <measure_unit> and a half => [[$whole_count 0.5] $measure_unit]
whole_count: |
  <number>
  a|an => 1
count: |
  <whole_count>
  half (a|an) | (a|one) half [of] (a|an) => 0.5
  a quarter of (a|an) => 0.25
  three quarters of (a|an) => 0.75
  <number> and a half => $number 0.5
