# The Chinese grammar of free and busy times.
lexicon:
  period: |
    上午|早上|早晨 => am
    下午|晚上|傍晚 => pm
    中午 => midday
  oclock: 点|点钟|时
  half: 半
  number: 零|一|二|两|三|四|五|六|七|八|九|十
  unit: |
    小时|个小时|个钟头 => 60
    分钟|分 => 1
  span: |
    半小时|半个小时 => 30
    一个半小时 => 90
  day: |
    今天 => today
    明天 => tomorrow
    昨天 => yesterday
    周一|星期一 => 1
    周二|星期二 => 2
    周三|星期三 => 3
    周四|星期四 => 4
    周五|星期五 => 5
    周六|星期六 => 6
    周日|星期日|星期天 => 7
  word: 球场|操场|场地|场馆|机场|广场|商场|银行|旅行|行政|自行车|排球
  busy: |
    有人订|有人预订|有人约|被人订|订出去|约出去|排课|有课|走不开|没空|没有空|没时间|忙|有事|被占用|
      被预订|被预定|被订|被预约|占用|有安排|有约|不方便|约满|订满|排满|满了|有人|有人用|被占|不行|
      不在|不能来|有事情|有别的事|抽不开身|脱不开身|来不了|去不了|没法来|不能参加|参加不了|没档期|
      不可用|不可约|被借走|被约|占满|在忙
  free: |
    有档期|有工夫|有功夫|得空|能来|可以来|能参加|行|没问题|闲着|没课|没人用|有空|空闲|有时间|空着|
      没事|方便|空的|空|没有安排|没安排|有空档|有空闲|有空余|空余|抽得出空|能到|可以参加|无人使用|
      没有课|没有事|没会|没人订
  open: 出诊|看诊|营业|开门|开放|营业时间|开放时间|接诊|坐诊|可预约|可以预约|可用|对外开放
  closed: 下班|关门|闭馆|打烊
  event: |
    比赛|班会|开会|会|会议|例会|上课|课|吃饭|午饭|午餐|晚饭|午休|健身|面试|培训|看病|看牙|看医生|
      见客户|客户|考试|跑步|游泳|打球|练琴|写作业|购物|看书|看电影|值班|电话|讲座|实验|买菜|做饭|
      买东西|瑜伽|锻炼|自习|散步|出差|加班|外出|上学|接孩子|送孩子|补课|钢琴课|训练|排练|聚会|约会|
      体检|手术|复习|打工|兼职|睡觉|午睡|逛街|汇报|答辩|面谈|拜访|接待|活动|课程|讲课|练车|理发|
      洗车|打扫|喝咖啡|喝茶|踢球|办事|开车|打电话|通话|接电话|会谈|门诊|查房|组会|晨会|周会|早会|
      网课|家教|上网课|彩排|出游|出去玩|讨论|视频|评审|直播|家长会|洽谈
  hours: 工作时间|上班时间
  work: 上班|工作
  slot: 时间|时间段|时段|时候|段时间|段|选项|一段|时间区间
  gap: 空档|空当|中间|空了
  suits: |
    约饭|约球|约见|会面|碰个面|见个面|聚一聚|约|见面|碰面|碰头|合适|共同|对上|对得上|剩|歇|休息|
      来得及|剩下|空出|空出来|凑得出|凑出|约得上|碰得上|聚齐|到齐|凑齐|适合|可行|公共|只剩|相聚
    重叠|重合|交集 => overlap
  act: |
    塞|塞进|排|放|可供|定在|安排|一起|预订|用|开|聚|聚餐|选|订|使用|凑|插|插入|找|定|挑|定于|约在|
      借|借用|进行
  earliest: 最早|最快|尽早
  latest: 最晚|最迟
  clash: 冲突|有冲突|会冲突|撞车|撞了
  longest: 最长
  leaves: 走|离开
  begin: 开始|起
  woke: 起床|醒来
  saw: 看到|看见
  went: 去了|去过|去
  want: 想|需要
  remark: 已知|其余时间都有空|其他时间都有空
  i: 我
  group: |
    我们|他们|她们|两人|两个人|三人|三个人|大家|他俩|我俩|俩|全家|一家人|咱们|咱俩|双方|所有人|全员|
      二人|两位|三位
  pronoun: 他|她
  all: 都|均
  be: 是|为
  have: 有|要|吃|上|参加|做
  can: 该|应|应该|能|可以|可能|才能|最好
  adverb: 也|还|又|已|已经|只|只有|然后|接着|再|才|正好|刚好|一直|全程|就|仅|目前
  piece: 项|个|节|场|次
  de: 的
  le: 了
  from: 从
  to: 到|至|-|–|—|~
  after: 以后|之后|后
  before: 以前|之前|前
  between: 中|之间|期间|内
  at: 在
  with: 和|与|跟|、|以及
  and: 其中|而|但|但是|另外
  so: 那么|那|请问|问|所以
  pause: |
    ,|;|:
  which: 哪|什么|几点|哪些|何时|周几|星期几
  how_long: |
    多久|多长时间|多长
    多少分钟|几分钟 => 1
    几个小时|几小时|多少小时 => 60
  weekday: 天|一天
  or: 或|或者
  following: 以下|下列|下面
  whether: 来得及不|行不行|行不|能不能|吗|么
  particle: 呢|啊
  blank: _|__|___|____|_____|______
  reserved: |
    旷工|翘班|逃课|翘课|旷课|缺课|免修
    也许|或许|大概|大约|左右|好像|一般|通常|有时|除了|除非|不|没|未|无|取消|改|推迟|提前|原|本来|说|
      如果|每|北京|时差|愿|希望|喜欢|闲|在线|自由|随便|随时|待|可|无聊|放假|休

lead_in: <pause>{0,2} [<and>|<with>] [<so>] [<day> [<pause>]]
boundary: <pause>|<and>|<which>
clock: |
  [<period>] <number>{1,3} [<oclock> [<half> | <number>{1,3} [<unit>]]]
range: |
  [<at>|<from>] <clock> <to> <clock> [<between>] | <clock> (<after>|<before>)
ranges: <range> ((<with>|<pause>) <range>){0,11}
days: <day> ([<with>|<or>|<to>|<pause>] <day>){0,6}
length: <number>{1,3} <unit> | <span>
person: <i> [<de>] <word>{0,2}? | <pronoun> | [<event>] <word> (<word>|<number>){0,3}?
link: (<be>|<have>|<adverb>|<all>|<day>|<de>){0,3}
what: |
  [<at> <word>{1,4}] (<be>|<have>|<adverb>|<all>|<at>|<went>){0,3} [[<number>] <piece>] <word>{0,2}?
    <event>{1,2}
  (<at>|<have>) <work>
  <at> <activity:((<word>|<event>){1,4})>
  (<have>|<went>|<adverb>){0,2} <activity:((<word>|<event>|<have>){2,6})>
place: <place:((<word>|<event>){1,4})>
filler: |
  <latest>|<from>|<between>|<begin>|<longest>|<act>|<weekday>|<be>|<have>|<adverb>|<all>|<can>|<i>|
    <group>|<pronoun>|<de>|<at>|<slot>|<gap>|<free>|<suits>|<earliest>|<event>|<day>|<piece>|
    <following>|<hours>|<with>|<particle>
query: (<length:length> | <filler> | <number> <piece> | <who:((<word>{1,6})+)>){0,14}

clauses:
  waking: <subject:person> [<day>] <start:clock> <woke>
  recall: |
    [<subject:person>] (<can>|<be>|<at>){0,3} <which> [<piece>] [<slot>] [<can>] <went> [<de>]
      [<place>] [<de>]
  outing: <subject:person> [<day>] <went> <place>
  closing: |
    [<place>] (<end:clock> [<after>] <closed> | <start:clock> (<open>|<work>)
      | <window:range> <open> | [<de>] <open> [<be>] <window:range>)
  window: |
    <subject:person>{0,1}? [<day>] [<de>] ((<hours>|<work>) [<be>|<pause>] <hours:range>
      | <hours:range> <work>)
  state: |
    <subject:person>{0,1}? <link> <times:ranges> <link> <state:(<busy>|<free>)> [<le>]
    <subject:person>{0,1}? <link> <state:(<busy>|<free>)> [[<de>] <slot>] [<be>|<pause>|<at>]
      <times:ranges>
  engagement: |
    (<word>{1,3} <saw>){0,1}? <subject:person>{0,1}? <link> <busy:ranges>
      (<what> | (<work>|<event>) <busy>)
    <word>{1,3} <busy:ranges> <saw> <subject:person> <what>
  offer: |
    <subject:person>{0,1}? (<adverb>|<have>|<suits>){1,2}
      <offered:(<clock> ((<with>|<pause>) <clock>){1,11})> (<number> <piece> (<word>|<slot>)
      | <free>)
  weekly: |
    <subject:person>{0,1}? [<adverb>|<at>] <days:days> <link>
      (<state:(<busy> | <free> | <can> <before:(<boundary>|<text_end>)>)> | <event> | <work>
      | <have> <word>{1,4})
  header: |
    [<group> | <number> <piece> <word>] [<de>] <state:(<busy>|<free>)> [<de>] <slot>
  likewise: <subject:person> [<de>] [<be>|<pause>] (<times:ranges> | <days:days>)
  check: |
    <subject:(<person>|<group>)>{0,1}? [<day>] (<slot:range> | [<at>] <point:clock>)
      (<be>|<all>|<can>){0,2} (<free>|<suits>|<act>|<event>) [<de>] <asks:whether>
    (<filler> | <who:((<word>{1,6})+)>){0,8} [<slot:range> [<pause>]] <query> <asks:whether>
  clash: |
    [<subject:(<i>|<pronoun>)>] [<at>] <point:clock> <busy> <asks:whether>
    (<slot:range> | <point:clock> <begin> <de> <length:length>) [<de>] <event>{0,2} <clash>
      <asks:whether>
  question: |
    (<length:length> | <number> <piece> | <filler> | <who:((<word>{1,6})+)>){0,8}
      [<window:range> [<pause>] | <within:days>] <query> ((<which>|<how_long>) <query>
      | <after:(<slot>|<de>)> <be> [<blank>] <text_end> | <blank>+ <unit:unit>)
  unfinished: <query> (<be>|<act>|<suits>|<at>) <text_end>
  leaving: <subject:person> <leaving:clock> [<have>] <leaves>
  wish: <subject:(<person>|<group>)>{0,1}? <want> <query>
  remark: |
    <remark>
    <subject:person>{0,1}? [<day>|<period>] [<de>] <act> [<be>] <before:(<pause> <number>
      | <pause> <period>)>
    <text_start> <act> <particle>
    <within:(<day> <to> <day>)> [<between>] <before:pause>
