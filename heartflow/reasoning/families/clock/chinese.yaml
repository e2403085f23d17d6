# See english.yaml.
text: |
  <timing> [呢] [<stop>]
timing: |
  [现在 [的时间] 是|从] <time> [,] <from_now> [,] [是] <what_time> => shift $time $from_now
  <time> <plus> <quantity> (是|等于) <what_time> => shift $time $plus [sum $quantity]
  [<event>] [从|在|于] <time> <starts> , <lasts> <quantity> [后] , [<ends> [的] (时间|时刻) 是]
      <what_time> [<ends>] => shift $time + [sum $quantity]
  [从] <a:moment> (到|至) <b:moment> [,] <passes> <how_long> => span onward [$how_long] $a $b
  <a:moment> (和|与) <b:moment> [之间] (相差|相隔) <how_long> => span apart [$how_long] $a $b
  [<event>] [从|在|于] <a:moment> <starts> , [到] <b:moment> <ends> , <passes> <how_long>
      => span onward [$how_long] $a $b
  [在] [<clock_face>] <time> [时] [,] [<clock_face>] <both_hands> <angle_made> [的度数] (是|为)
      (多少|几) (度|°) => hands $time
  [<clock_face>] 从 <a:moment> (到|至) <b:moment> [,] [<clock_face>] <hand> (旋转|转动|转 [过]|走)
      了
      (多少|几) (度|°) => turn $hand $a $b
clock_face: |
  (钟面|钟表|时钟) [上] [的|,]
both_hands: |
  (时针 (和|与) 分针|分针 (和|与) 时针) [之间]
angle_made: |
  [所] (成|夹|组成|形成) 的 [(较|最) 小 [的]] [夹] 角 | 的 [(较|最) 小] 夹角
# The seconds in which it turns by one degree.
hand: |
  时针 => 120
  分针 => 10
what_time: |
  几点 [几分|钟] | 几时 [几分] | 什么 (时间|时候|时刻)
plus: |
  + | 加 [上] => +
  - | 减 [去] => -
from_now: |
  [再] [经] 过 [了] <quantity> [[之|以] 后] | [的] <quantity> [之|以] 后 => + [sum $quantity]
  [的] <quantity> [之|以] 前 => - [sum $quantity]
event: |
  [一 (场|节|列|辆|架|部)] (电影|比赛|会议|课|考试|演出|火车|汽车|飞机|航班|[足|篮] 球赛)
starts: |
  开始 | 出发 | 开车 | 起飞 | 发车 | 上课 | 开演
ends: |
  结束 | 到达 | 降落 | 下课
lasts: |
  (经过|持续|进行|放映|行驶|飞行|用) [了] | 用时 | 历时 | 时长
passes: |
  [中间|之间] [一共|共] [<lasts>|是|有|过了]
how_long: |
  多长时间 | 多久 | 多少时间 | 几 [小] 时几分 [钟]
  (多少|几) <time_unit>

moment: |
  <time> => [[] [$time] []]
  <dated> [的] <time> => [[$dated] [$time] []]
time: |
  <digits> => [time $digits plain]
  <half_day> <digits> => [time $digits $half_day]
digits: |
  <h:number> : <m:number> [: <s:number>] => [$h $m $s]
  <h:number> (点 [钟|整]|时 [整]) => [$h]
  <h:number> (点|时) [零] <m:number> 分 [<s:number> 秒] => [$h $m $s]
  <h:number> (点|时) 半 => [$h 30]
  <h:number> 点一刻 => [$h 15]
half_day: |
  凌晨 | 早上 | 早晨 | 上午 => morning
  中午 => midday
  下午 | 傍晚 => afternoon
  晚上 => evening
time_option: |
  <time> [.]
measure_option: |
  (<quantity>|<number>) [.]
