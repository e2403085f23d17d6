text: |
  [<facts> [<pause>]] [那么|那|则|所以|请问|问|求|[帮我] (算|推算|查) [一] 下|[请] (推算|计算|写出
      |说出)] [,] <question> [了] [呢|啊|呀|来着] [<ending>] [<stop>]
  <facts> <pause> [<doer>] <ahead> [要|就|得] [<doer>] <errand> <pause> [那么|请问] (那
      [一] 天|那时 [候]|到时 [候]) [是] <wanted> [呢|啊|呀] [<ending>] [<stop>] => $facts
      [ask $wanted $ahead] $ending
ending: |
  [<pause>] (<format>|\( <format> [.] \))
  [<pause>] (<counting>|\( <counting> \))
format: |
  [请] [答案|结果] [用|以|按[照]] [格式 [为|是|:]] <layout> [[的] (格式|形式)]
      [回答|表示|作答|给出|输出|写[出]] [答案|日期] => [layout $layout]
counting: |
  (包括|包含|含|算上) (首尾|头尾|起止) [两天|日期|日] | (首尾|头尾) [两天] 都算 => [inclusive]
  不 (包括|包含|含|算) (起始|开始|第一|当) (日|天|那天|当天) =>
facts: |
  [如果|假如|假设|若|已知|要是|假定|设|既然] <fact> [的话]
  <facts> <pause> [而且|并且|而] <fact>
fact: |
  <subject> [的日期] [正好|刚好|恰好] [是|为|在|定在|定于|安排在] <day> => [is $subject $day]
  <subject> [是] <dated> , 是 <weekday_name> => [is $subject $dated] [is $dated $weekday_name]
  <dated> [这 [一] 天|那 [一] 天] [正好|刚好|恰好] (是|为|恰逢) (<weekday_name>|<near>)
      => [is $dated $weekday_name $near]
  日历 [上] (显示|写着) [今天 [是]] <dated> => [is [named today] $dated]
  <day_of_month> [正好|刚好] [是|为] <weekday_name> => [is $day_of_month $weekday_name]
  [<doer>] [<thing>] [是] [在|于] <dated> <deed> [的|了] [<thing>] => [is $dated $dated]
  [<doer>] [<thing>] [是] [在|于] <weekday_name> <deed> [的|了] [<thing>]
      => [is [named 起点] $weekday_name]
  [<thing>] [的] (生产|出厂|下单|购买|借阅|入职|开始) 日期 [是|为|:] <dated> => [is $dated $dated]
  [<doer>] [<thing>] [要|将|会] [在|于] <relative> [就|才] [要] <moment>
      => [is [named $moment] $relative]
  <event> 比 (它|他|她) (早|提前) <length> => [is $event [shift [other_event] - $length]]
  <event> 比 (它|他|她) 晚 <length> => [is $event [shift [other_event] + $length]]
  <a:event> 比 <b:event> 早 <length> => [is $a [shift $b - $length]]
  <a:event> 比 <b:event> 晚 <length> => [is $a [shift $b + $length]]
  还有 <length> [就] [是|到|过] <event> | (距离|距|离) <event> 还有 <length>
      => [is $event [shift [named today] + $length]]
  <relative> [有|要|举行|开|过] <event> => [is $event $relative]
subject: |
  <relative> | <event>

day: |
  <dated> | <weekday_name> | <relative> | <event>
  那 [一] 天 | 那时 [候] | 到时 [候] => [that]
  <moment> [日 [期]|的日子|时|的时候] => [named $moment]
relative: |
  <near>
  <offset> [的那[一]天] => [shift [present] $offset]
  <offset> 的今天 => [shift [named today] $offset]
  <start> <moved> => [shift $start $moved]
  <relative> <moved> => [shift $relative $moved]
  从 <day> (起|开始|算起|起算) [,] <offset> => [shift $day $offset]
  从 <day> (起|开始|算起) [,] <onwards> | 以 <day> 为 (起点|基准) , (<onwards>|<offset>)
      => [shift $day $onwards $offset]
  <onwards> => [shift [present] $onwards]
  从 <day> <onwards> => [shift $day $onwards]
  <week> [个] [的] <weekday> => [in_week $week $weekday]
  <week> [个] (周|星期|礼拜) 的 <weekday> => [in_week $week $weekday]
  <start> [之|以] 后的第一个 <weekday> => [nearest $start + $weekday]
start: |
  <dated> | <weekday_name> | <event>
moved: |
  [的|,] <offset> | [,] <onwards>
  [的] [之|以] 后 [的] <length> | [,] 加 [上] <length> => + $length
  [的] [之|以] 前 [的] <length> | [,] 减 [去] <length> => - $length
  的 (第二天|次日|下一天|明天) => + [1 day]
  的昨天 => - [1 day]
  的后天 => + [2 day]
  的前天 => - [2 day]
  [之|以] 后 [的] 第 <number> 天 => + [$number day]
offset: |
  <length> [之|以] 后 | [再] [经] 过 [了] <length> [[之|以] 后] => + $length
  <length> [之|以] 前 => - $length
onwards: |
  [再] ((往|向) 后 [推 [算]|数|算]|顺延|推迟|延后) <length> => + $length
  [再] ((往|向) 前 [推 [算]|数|算|倒]|往回 (推|数)|倒推|提前) <length> => - $length
near: |
  今天|今日|现在|今儿[个] => [named today]
  明天|明日|明儿[个] => [shift [named today] + [1 day]]
  后天 => [shift [named today] + [2 day]]
  大后天 => [shift [named today] + [3 day]]
  昨天|昨日|昨儿[个] => [shift [named today] - [1 day]]
  前天 => [shift [named today] - [2 day]]
  大前天 => [shift [named today] - [3 day]]
  明年 [的] 今天 => [shift [named today] + [1 year]]
  去年 [的] 今天 => [shift [named today] - [1 year]]
  下 [个] 月的今天 => [shift [named today] + [1 month]]
  上 [个] 月的今天 => [shift [named today] - [1 month]]
week: |
  这|本 => 0
  下 => 1
  下下 => 2
  上 => -1
  上上 => -2
length: |
  <amount> ([零|又] <amount>)*
amount: |
  [整整] <number> <unit> [整] => [$number $unit]
  半年 => [6 month]
unit: |
  [个] 小时 => hour
  天 => day
  周|[个] (星期|礼拜) => week
  个月 => month
  年 => year
event: |
  [(我|他|她|小明|小红|妈妈|爸爸) [的]] <occasion> => [named $words]
occasion: |
  会议|考试|比赛|生日|婚礼|面试|聚会|活动|运动会|演唱会|开学|截止日期
  (期中|期末) 考试|春游|秋游|演出|典礼|晚会|家长会|彩排|体检|答辩|复诊|发布会|年会|旅行|放假

question: |
  <day> [那 [一] 天|这 [一] 天|当天] [,] [应该|应当|应|该|将|又|就] [会]
      [是|为|到 [了]|对应 [的是]|落在|赶上] <wanted> => [ask $wanted $day]
  <day> 的日期 [(是|为) [多少|什么|哪[一]天|:|<blank>]] => [ask date $day]
  <day> [应|将] (是|为) [:|<blank>] => [ask when $day]
  [从] <a:day> (和|与|跟|到|至) <b:day> [,] [之间] [,] [一共|共] (相差|相隔|间隔|差|隔) [了]
      <how_many> => [apart $how_many $a $b]
  <a:day> (和|与) <b:day> 之间有 <how_many> => [in_all $how_many $a $b]
  [从] <a:day> (到|至) <b:day> [之间] [,] (还有|[一共|共] [经] 过了|[要|一共|共] 经过|[还] 要
      (过|等)|过去了) <how_many> => [until $how_many $a $b]
  [从] <a:day> (到|至) <b:day> [之间] [,] ((一共|总共|共) [有|是]|有|是) <how_many>
      => [in_all $how_many $a $b]
  <b:day> 比 <a:day> 晚 [了] <how_many> | <a:day> 比 <b:day> 早 [了] <how_many>
      => [until $how_many $a $b]
  <a:day> (距离|距|离) <b:day> [还] 有 <how_many> => [apart $how_many $a $b]
  (距离|距|离|到) <day> 还 (有|剩|差) <how_many> | (还有|再过|还要) <how_many> [就|才] (到|是) <day>
      => [until $how_many [named today] $day]
  [<year> 年 [的]] <number> 月 [份] ([一共|总共|共] [有|是] <how_many_days>|的天数 [是|为] [多少|几
      |<blank>]) => [month_length [$year] $number]
  [<year> 年 [的]] <a:number> 月 [份] (和|与|,) <b:number> 月 [份] [这] [两个月]
      (加起来 [一共|共]|一共|总共|共|合计) [有|是] <how_many_days> => [month_length [$year] $a $b]
  <year> 年 [全年|一整年|这一年] [一共|总共|共] [有] <how_many_days> => [year_length $year]
  <year> 年 (是闰年吗|是不是闰年|是否 (是|为) 闰年) => [leap $year]
  <day> (是 <weekday> 吗|是不是 <weekday>) => [whether $day $weekday]
  [<thing>] [是|在|应该|该] <wanted> <moment> => [ask $wanted [named $moment]]
  <relative> 呢 => [ask when $relative]
  <day_of_month> [那天] [应该|该|会] [是|为] <wanted> => [ask $wanted $day_of_month]
  [从] <period> [的] [,] <offset> [是|为] <which_period> => [period $period $offset]
  <period> [的] [之|以] 前 [的] <length> 是 <which_period> => [period $period - $length]
  [从] <a:period> (到|至|和|与) <b:period> [,] [之间] (相差|相隔|经过了|过了) <period_unit>
      => [periods_apart $period_unit $a $b]
  <year> 年 [的] <m:number> 月 [份] [一共|共] 有 (几|多少) 个 <weekday>
      => [tally [$weekday] [date chinese [$year] $m 1] [date chinese [$year] $m last]]
wanted: |
  (星期|周|礼拜) (几|<blank>) | 一周 [中|里] 的哪 [一] 天 => weekday
  <blank> 月 <blank> 日 => month_day
  <blank> 年 <blank> 月 <blank> 日 => date
  几月 [的] (几|多少) (日|号) | 哪月哪 (日|天) | 几号 | 多少号 => month_day
  (哪 [一]|几) 年 [的] (几|哪) 月 (几|哪) (日|号) | (什么|哪个) 日期 => date
  哪 [一] 天 | (什么|啥) (时候|日子) => when
how_many: |
  (多少|几|<blank>) 天 => day
  (多少|几) (周|个星期) => week
day_of_month: |
  [(这[个]|本|某[个]|该|同 [一] [个]|当|那 [个]) 月 [的]] <number> (日|号)
      => [shift [named 0 号] + [$number day_of_month]]
how_many_days: |
  (多少|几|<blank>) 天
doer: |
  我 | 我们 | 他 | 她 | 小明 | 小红 | 爸爸 | 妈妈 =>
deed: |
  买 | 下单 | 出发 | 开始 | 入职 | 借 | 寄 [出] | 签 [约|订] | 生产 | 出厂 | 发货 | 开工 | 办 [理]
      | 开通 | 种 [下] | 提交 | 入住 | 启动 | 上线 | 发布 | 开业 | 注册 =>
thing: |
  [(这|那|一) (本|个|盒|件|批|份|张|瓶|袋)] (书|牛奶|面包|酸奶|药|快递|包裹|货|合同|会员|签证|订单
      |项目|工程|卡|申请) =>
moment: |
  到期 | 过期 | 截止 => 到期
  到 | 到货 | 送到 | 送达 | 到达 => 送达
  还书 | 归还 => 归还
  结束 | 完工 | 完成 => 结束
  回来 | 返回 => 返回
ahead: |
  (<length> [之|以] 后|再过 <length>) => [shift [present] + $length]
  还有 <length> => [shift [named today] + $length]
errand: |
  交 (房租|作业|稿|报告|货) | 发 (工资|货) | 还 (款|信用卡|钱) | 出差 | 出发 | 搬家 | 回家 | 开会
      | 上班 | 入职 | 看 (医生|牙) | 取 (货|件) =>
period: |
  <year> 年 [<number> 月 [份]] | <number> 月 [份] => [[$year] [$number]]
which_period: |
  哪 [一] 年 | 几月 [份] | 哪 [一] 个月 | (几|哪 [一]) 年 [的] (几|哪 [个]) 月
period_unit: |
  (多少|几) 个月 => month
  (多少|几) 年 => year
