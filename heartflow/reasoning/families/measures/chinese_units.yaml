# See english_units.yaml. 分 is a minute or a cent, whichever fits.
measure_unit: |
  <time_unit>
  个月 => months 1
  年 => months 12
  个世纪 => months 1200
  <length_unit> => length $length_unit
  平方 <length_unit> | <length_unit> (²|^ 2) => area $length_unit $length_unit
  公顷 => area 10000
  ㎡ => area 1
  立方 <length_unit> | <length_unit> (³|^ 3) => volume $length_unit $length_unit $length_unit
  升|l => volume 0.001
  毫升|ml => volume 0.000001
  吨|t => mass 1000000
  千克|公斤|kg => mass 1000
  斤 => mass 500
  克|g => mass 1
  毫克|mg => mass 0.001
  元 => money 100
  角 => money 10
  分 => money 1
length_unit: |
  千米|公里|km => 1000
  米|m => 1
  分米|dm => 0.1
  厘米|cm => 0.01
  毫米|mm => 0.001
time_unit: |
  周|[个] 星期 => time 604800
  天|日 => time 86400
  [个] (小时|钟头)|时 => time 3600
  刻钟 => time 900
  分 [钟] => time 60
  秒 [钟] => time 1
  毫秒 => time 0.001
quantity: |
  <measured> ([零|又] <measured>)*
measured: |
  <count> <measure_unit> => [[$count] $measure_unit]
  <number> 个半 (小时|钟头) => [[$number 0.5] time 3600]
count: |
  <number>
  半 => 0.5
