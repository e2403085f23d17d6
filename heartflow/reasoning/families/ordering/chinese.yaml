# The Chinese grammar of order and comparison.
lexicon:
  adj: |
    高 => level+
    低 => level-
    矮 => height-
    大 => bigness+
    小 => bigness-
    多 => amount+
    少 => amount-
    老|年长|旧 => age+
    年轻|年幼|新 => age-
    重|沉 => weight+
    轻 => weight-
    长 => length+
    短 => length-
    快 => speed+
    慢 => speed-
    贵 => price+
    便宜 => price-
    好|优秀 => quality+
    差 => quality-
    早|先|靠前|提前 => sequence+
    晚|迟|靠后 => sequence-
    靠左 => row+
    靠右 => row-
    远 => distance+
    近 => distance-
    热|暖和 => temperature+
    冷|凉快 => temperature-
    胖 => build+
    瘦 => build-
    厚|粗 => thickness+
    薄|细 => thickness-
    宽 => width+
    窄 => width-
    深 => depth+
    浅 => depth-
    强|强壮|厉害 => strength+
    弱 => strength-
    有钱|富有|富 => wealth+
    穷 => wealth-
    聪明 => intelligence+
    笨 => intelligence-
    难 => difficulty+
    容易|简单 => difficulty-
    硬 => hardness+
    软 => hardness-
    亮 => brightness+
    暗 => brightness-
    甜 => sweetness+
    辣 => spice+
    受欢迎 => popularity+
    勤快 => diligence+
    懒 => diligence-
    吵 => noise+
    安静 => noise-
    干净 => cleanliness+
    脏 => cleanliness-
    漂亮|好看 => beauty+
    丑|难看 => beauty-
    好吃 => taste+
    难吃 => taste-
  relation: |
    高于|高过 => level+
    低于 => level-
    大于|大过 => bigness+
    小于 => bigness-
    多于 => amount+
    少于 => amount-
    重于 => weight+
    轻于 => weight-
    快于 => speed+
    慢于 => speed-
    优于|好于 => quality+
    早于|先于|领先|领先于 => sequence+
    晚于|落后于 => sequence-
  sign: |
    > => bigness+
    \< => bigness-
  the: 这款|那款|这台|那台|这件|那件|这本|那本|这辆|那辆|这只|那只|这个|那个
  side: |
    前|前面|前边|前头|前方|之前 => sequence+
    后|后面|后边|后头|后方|之后|身后 => sequence-
    左|左边|左面|左侧|左端|左手边 => row+
    右|右边|右面|右侧|右端|右手边 => row-
    北边|北面|北侧|北方 => north+
    南边|南面|南侧|南方 => north-
    西边|西面|西侧 => west+
    东边|东面|东侧 => west-
    上|上面|上边|上方|楼上|上层|之上 => level+
    下|下面|下边|下方|楼下|下层|之下 => level-
  end: |
    排头|队首|队头|首位 => sequence+
    队尾|排尾|末尾|末位|垫底 => sequence-
    顶楼|顶层 => level+
    底层|底楼 => level-
  won: 冠军|赢|赢了|获胜|夺冠 => sequence+
  from_last: 倒数|倒着数 => sequence-
  runner_up: |
    亚军 => 2
    季军 => 3
  nth: 第
  number: 一|二|两|三|四|五|六|七|八|九|十
  verb: |
    住得|排得|站得|坐得|排|站|坐|住|放|停|得|得了|获得|获得了|拿了|排着|站着|坐着|住着|来
    终点|名次|排名|到达终点|到终点|冲线|冲过终点|完成|跑完|做完|交卷 => finish
    到|到达|到得|来得|到校|到学校|到达学校|到公司|到教室|到家|到站|抵达|到场 => arrive
    离开|出发 => leave
    上台|发言|出场|表演|演讲|演出|出场顺序 => speak
    起床|起得 => wake
    出生|出生得 => born
    跑|跑得|跑步 => run
    走得 => walk
    游得|游泳 => swim
    跳得|跳的 => jump
    用了|用时|用的时间|花的时间|耗时 => time
    飞得 => fly
    吃得|吃的 => eat
    写得|写的 => write
    花的|花得 => spend
    看的|读的|看得|读得 => read
    做的|做得|折的 => make
    买的|买得 => buy
    摘的|种的|收集的|钓的|捡的 => gather
    卖得 => sell
    考了|考|考得|成绩|分数|得分|总分|考试成绩 => score
    身高|个子|个头|个儿|长得|海拔|高度|高矮 => height
    年龄|年纪|岁数 => age
    体重|重量 => weight
    价格|价钱|单价|售价 => price
    速度 => speed
    面积|体积 => size
    长度 => length
    温度|气温 => temperature
    工资|收入|薪水|月薪|赚得|挣得|赚的|挣的 => income
  subject_matter: |
    数学|语文|英语|物理|化学|人口|力气|产量|销量|人数|胆子|饭量|数量|存款|零花钱|票数|得票|房租|
      工龄|视力|销售额
  slot: |
    名|位|位置|号位|座位
    楼|层|楼层|层楼 => floor
  piece: |
    部|首|篇|道|双|幅|片|颗|艘|架|场|趟|个|本|只|辆|座|种|条|根|件|棵|支|家|台|块|栋|款|所|份|张桌|
      头|匹|间|门|杯|箱|袋|盒|瓶|样
  unit: 岁|厘米|公分|米|斤|公斤|千克|克|元|块钱|分|分钟|秒|小时|天|个月|年|cm|kg
  scene: |
    赛车|赛马|竞走|赛跑|跑步比赛|短跑|长跑|马拉松|游泳比赛|百米|百米跑 => race
    从左到右|从左往右|从左至右|自左向右|从左向右 => leftwards
    跳远|跳高|铅球|标枪|跳绳 => contest
    考试|测验|期末考试|期中考试 => score
    排队|队伍|队列 => line
    决赛|比赛|竞赛|一排|一列|一队|一行|并排|书架|书架上|货架上|架子上|桌上|桌子上|运动会上|街上|
      长椅上|停车场|照相|拍照|合照|考核|测试|评比|合影|买票|运动会
  doing: 某次|参赛|看电影|做操|参加|进行|一起|成|了|比较|比一比|正在|同一|一次|一场|这次|着|分别|各
  errand: 买|挑|选|看|逛|打|玩|拍|点|想买|打算买|准备买|纠结
  total: 一共|共|总共|总人数|全班共
  once: 昨天|今早|昨晚|上周|刚才|今天早上
  ordinary: 正数|顺数|正着数
  people: 人|同学|学生|朋友|好朋友|小朋友|孩子|兄弟|姐妹|选手|运动员|同事|室友|兄妹|姐弟
  gendered: 男生|女生|男孩|女孩|男同学|女同学
  kin: 哥哥|弟弟|姐姐|妹妹|爸爸|妈妈|爷爷|奶奶|儿子|女儿
  than: 比
  less_than: 没有|没|不如|不及|比不上
  most: 最
  degree: |
    更|更加|还|还要|要|较
    稍|稍微|略 => marked
  somewhat: 一点|一点点|一点儿|一些|些|得多|很多|多了|不少|许多
  same: 一样|同样|相同|相等
  middle: 中间|正中间|中央|居中
  between: 之间
  either_end: 两端|两头|两边|边上
  beside: 相邻|旁边|隔壁|身边|身旁
  adjoining: 挨着|紧挨|紧挨着|紧邻|紧靠|紧靠着
  directly: 紧跟|紧跟着|紧接着|正|正好|恰好|就
  apart: 隔|隔着|隔了
  adverb: 又|也|却|则|都|一定|肯定|既|应该|到底|究竟
  be: 是|为
  in: 在|介于|位于|处于|处在
  not: 不|并不|并非
  de: 的|有的|拥有的
  that_much: 那么
  with: 和|跟|与|同|及|以及
  comma: 、
  or: 或|或者|还是
  pause: |
    ,|;|:|\(|\)|—
  and: 且|并且|而且|同时|另外
  but: 但|但是|而|可是|不过
  so: |
    那|因此|可见|可知|由此|所以|请问|问|由此可知|据此|请|请你|你说|你知道|你觉得|那你说|试问|请判断|
      想知道|能告诉我|告诉我|猜猜|你猜
  if: 如果|若
  given: 已知|假设|现在知道|结果|其中|条件|我们知道|只知道|已经知道|已知条件|结果是
  there: 全班|有|我家|我家有|我们班|我们班有|就有|总共有|共有|一共有|现有|班上有|班里有|家里有
  these: 这|这些|这几
  they: 咱们|咱俩|咱仨|我们仨|他们仨|我们|他俩|他们|她们|它们
  pronoun: 他|她|它
  everyone: 其他人|所有人|其他所有人|别人
  nobody: 没有人|没人
  only: 只有
  inside: 时|中|里|当中|之中|里面
  distinct: 没并列|没有并列|没有并列名次|无并列|名次没有并列|各不相同|都不一样|都不相同|互不相同
  different: 不同
  whether: |
    是不是|是否|吗|对吗|对不对|对吧|是吗|正确吗|能否推出|能推出|可以推出|能不能推出|能确定|判断|
      判断对错|这句话对吗|这个说法对吗|这个说法正确吗
  particle: 呢|呀|啊|来着
  who: 谁家|谁|哪里|哪儿
  which: 去哪|选哪|买哪|哪|哪一|什么
  how_many: 几|多少
  from: 从|由|自
  towards: 往|向|至
  counting: 数|起|数起
  following: 下面哪|下面的|以下|下列|说法|选项|项|结论|陈述|句话
  truth: |
    由此可以推出|由此可推出|可以得出|可以确定|能得出|正确|对|为真|成立|必然为真|必然正确 => true
    错误|不正确|为假|不可能|不可能为真 => false
    可能正确|可能为真 => possible
  by: 按|按照|把|将|给|写出|给出|列出
  order: 排序|排列|顺序|排个序|排一下|排一排|排一下序|排出|依次|先后顺序|排列顺序|次序
  blank: _ | __ | ___ | ____ | _____ | ______ | \( \)
  remaining: 还有个|还有一个|剩下|剩余|另一个|另一人|还有
  # Names that hold a character with a job of its own.
  word: |
    华为|美的|小说|成都|自行车|中国|跑车|阿里|会计|太阳|太原|中学|初中|高中|加拿大|梦梦|小梦|想想|
      和平|同桌|排球|将军|向日葵|比亚迪|常州
  compared: 相比|比起来
  this_year: 今年|今天|本月|这个月|这学期
  will: 会
  away: 离|距离|距
  how: 怎样|怎么|如何|怎么样
  reserved: |
    高尔夫|可能|也许|或许|大概|大约|约|好像|似乎|据说|听说|说|认为|觉得|以为|猜|估计|通常|一般|有时|
      经常|常|几乎|差不多|未必|未|非|无|否|别|假|谎|除了|除非|以前|曾|曾经|过去|原来|本来|去年|现在|
      明年|后来|以后|将来|围|圈|圆桌|对面|面对|面向|朝|镜|反|倒|倍|半|加|减|平均|总|超过|追|换|其他|
      其余|另|有些|每|玩笑|骗|编|瞎|错|更正|只是|看起来|显得|想|希望|能|很|太|因为|吧|世界|穿|梦|
      并列|同时到|打平|顺时针|逆时针|双胞胎|平时|往常|预期|预想|罚分|扣分

lead_in: |
  <pause>{0,2} [<joint:(<and>|<but>|<or>)>]
    ((<so>|<if>|<given>|<whether>|<that_much>|<adverb>|<this_year>) [<pause>]){0,3}
    [<text_start> <once> [<verb> <before:(<word>|<adj>)>] [<pause>]] [<fronted> [<pause>]]
boundary: |
  <after:people> <side> (<there>|<remaining>)
  <sign>
  <adverb>
  <pause>
  <and>
  <but>
  <or>
  <so>
  <that_much>
  <who>
letter: |
  <errand>|<counting>|<people>|<word>|<number>|<adj>|<piece>|<unit>|<slot>|<kin>|<side>|
    <subject_matter>
name: |
  [<the>] (<word> | <number> | <kin> | (<errand>|<unit>|<subject_matter>) <word> | <side> <word>
    | <adj> <letter>) <letter>{0,5}?
names: <name> ((<comma>|<with>|<or>) <name>){0,9}
listed: <name> ((<comma>|<with>|<or>|<pause>) <name>){1,11}
count: |
  <count:(<number>{1,3})> ([<piece>|<slot>] <people> | <piece> (<word>|<counting>){1,3}? | <piece>
    | <word> <before:inside>)
topic: <topic:subject_matter> | <away> <topic:((<word>|<verb>|<adj>|<piece>){1,4}?)>
setting: |
  [<in>] [<doing>] [<topic>] <scene>{1,2} [<inside>|<de>]
fronted: |
  <setting> <before:(<pause>|<word>|<adj>|<who>|<there>|<most>|<nth>|<verb>|<which>)>
  <of_them>
  <word>{0,4} <count> <inside>
  <setting:(<word>{2,3})> <inside> <before:pause>
of_them: |
  (<they> [<piece>] <count> | [<these>] <count> | <they> <these> <count> | <they>
    | <these> ([<piece>] <people> | <word>{1,3})) [<inside>|<between>]
owned: |
  [<de>] <topic> [<verb>]
  [<de>] <verb>{1,2} [<de>]
  (<verb> [<de>] | <de>) <owned:(<word>{1,3} | <slot> | <unit>)>
asker: |
  <who>
  <blank>
  <which> [<piece> [<wording:slot>] | <slot> | <word> | <unit>] (<people> | <gendered>
    | (<word>|<counting>|<piece>){1,4}?){0,1}?
subject: |
  (<candidates:listed> [<count>] [<inside>|<between>] [<pause>]){0,1}? <asker:asker>
  [<there>] <how_many> [<piece>] [<people>]
  <subject:(<pronoun>|<nobody>)>
  [<only>] <subject:names>
link: |
  (<will> <before:(<any>* <whether>)> | <this_year> | <adverb> | <be> | <not> | <whether> | <verb>
    | <degree> | <topic> | <setting> | (<they> | [<these>] <count> | <scene>) <inside>){0,5}
objects: <objects:(<everyone>|<they>|<names>)> (<owner:de> [<theirs:(<word>{1,3})>]){0,1}?
aspect: (<verb> [<de>] | <topic> | <degree> | <adverb> | <that_much>){0,4}
margin: <somewhat> | [<doing>] <margin:(<number>{1,3})> [<unit>|<piece>|<slot>]
above: |
  (<than>|<less_than>) <objects> <aspect> <pole:(<adj> | <side> <before:(<verb>|<word>)>)>
    [<or> <otherwise:adj>] [<verb>] [<margin>] [<things:(<word>{1,3})>]
  <less_than> <objects>
  <pole:(<relation>|<sign>)> <objects> <aspect>
  [<exactly:(<directly>|<adjoining>)>] [<verb>] [<in>] [<exactly:adjoining>] <objects:names> [<de>]
    [<exactly:directly>] <pole:side> [<gap:number> (<slot>|<piece>)] [<verb>]
place: |
  [<in>] [<scene> [<de>]] (<most> <pole:(<adj>|<side>)> [<number> (<slot>|<piece>)] [<people>]
    | [[<from>] <pole:side> [(<towards>|<verb>) <side>] [<counting>] | <pole:from_last> | <ordinary>
    | <pole:scene> [<counting>]] (<be>|<in>|<verb>){0,2} <nth> <rank:(<number>{1,3})>
    [<slot> | <piece> | <pole:adj>] [<people>] | <rank:number> <slot> | <rank:runner_up>
    | <pole:(<end>|<side>|<won>)>)
predicate: |
  <level:(<with> <objects:names> [<de>] <aspect> [<not>] <same> [<pole:adj>] | <same> [<pole:adj>])>
  <between:([<verb>] [<adjoining>] [<in>] <objects:(<name> (<with>|<comma>) <name>)> [<de>]
    (<between>|<middle>))>
  <beside:(<with> <objects:names> [<not>] [<verb>] (<beside>|<adjoining>) | <adjoining> <objects>
    | [<in>] <objects:name> [<de>] <beside> | <beside>)>
  <middle:([<in>] [<most>] <middle> [[<de>] <slot>])>
  <outer:([<in>] [<most>] <either_end>)>
  <place:place>
  <above:above>
  <better:([<doing>] <pole:adj>)>
tail: |
  [<verb>] [<de> [<people>|<slot>]] [<somewhat>] [<whether>] [<particle>]
direction: |
  <from> <start:(<adj> | <side> | <most> (<adj>|<side>) | <nth> <number> [<slot>])>
    <wording:(<verb>|<towards>)> (<adj> | <side> | <most> (<adj>|<side>) [<number> <slot>])
  <start:scene>
scenery: |
  <word>|<doing>|<be>|<in>|<verb>|<than>|<scene>|<subject_matter>|<de>|<different>|<distinct>|
    <slot>|<people>|<inside>|<adverb>|<number>|<gendered>|<counting>|<unit>|<piece>|<there>|<these>|
    <they>|<kin>|<side>|<adj>|<total>|<errand>|<particle>|<directly>

clauses:
  position: |
    [[<from>] <pole:side> [<towards> <side>] <counting> [<pause>]]
      <subject:(<name>|<pronoun>)>{0,1}? [<de>] (<verb>|<be>|<in>|<slot>){0,3}
      [[<from>] <pole:side> [<towards> <side>] [<counting>] | <pole:from_last> | <ordinary>]
      (<verb>|<be>|<in>){0,2} [<nth>] <how_many> [<slot>|<piece>] [<particle>]
  statement: |
    <following>{0,2} [<which> (<following>|<piece>){0,2}] (<be>|<adverb>){0,2} <truth:truth> [<de>]
      [<be>] [<which> (<following>|<piece>)]
  sort: |
    [<by>] (<of_them> | <candidates:listed>){0,1}? [<de>]
      ([<by>] (<verb>|<scene>|<topic>){0,2} [<de>] [<direction>] [<de>] [<by>] [<of_them>] [<de>])
      [[<be>] <how>] (<order> | <verb> | <after:(<adj>|<side>)> <be>) ([<de>] <order>){0,2}
      (<be>|<adverb>){0,2} [<which> [<piece>] | <how>] [<de>] [<particle>]
  line_up: |
    [<of_them>|<people>|<count>] ([<by>] [<verb>] <direction> (<verb> [<doing>] [<scene>] | <scene>
      | <order>) | <by> (<verb> | <adj> <word>) (<verb>|<order>){1,2})
  mention: |
    [<doing> <de>] <remaining> [<de>] [<number> (<piece>|<slot>)] [<people>] [<be>] <named:name>
  reversed: |
    [<direction> [<verb>|<order>]] <link> (<place:place> | <middle:([<in>] <middle>)>
      | <above:above> | <beside:([<in>] <objects:name> [<de>] <beside>)>
      | <better:([<doing>] <pole:adj>)>) [<verb>] [<de>] [<people> | <wording:slot>
      | (<word>|<piece>){1,3} | <the> | [<so>] [<number>] <piece>] [<adverb>] (<be> <subject:name>
      | [<be>] <asker:asker> | <asker:be> [<blank>]) [<particle>]
  crowd: |
    <subject:(<name>|<pronoun>)>{0,1}? [<de>] <pole:side> (<remaining>|<there>|<verb>)
      <others:(<number>{1,3})> [<piece>|<slot>] [<people>]
  counted_from: |
    <from> <pole:side> [(<towards>|<verb>) <side>] <counting> [<pause>] <subject:(<name>|<pronoun>)>
      <link> <place:([<in>] <nth> <rank:(<number>{1,3})> [<slot>|<piece>])> [<people>]
  claim: |
    [[<by>] [<verb>] <direction> [<verb>|<order>]] (<subject> <owned>{0,1}?){0,1}? <link>
      <predicate> <tail>
  valued: |
    <subject:name> [<de>] [<subject_matter>] [<this_year>] (<verb> | <be> | <there>
      | <pole:adj>){0,2} <amount:(<number>{1,4})> (<unit> | <piece> [<things:(<word>{1,3})>])
      [<pole:adj>]
  compared: |
    <with> <objects:name> <compared> [<pause>] <subject:name> <owned>{0,1}? <link>
      <above:(<pole:adj>)> <tail>
  gap: |
    (<named:(<name> <with> <name>)> | <they> | <number> <people>) (<between>|<middle>)
      (<there>|<apart>|<remaining>) <how_many> [<piece>|<slot>] [<people>] [<particle>]
  size: |
    (<the>|<these>|<piece>|<scene>|<number>|<word>|<there>){0,4} (<there>|<total>){1,2} <how_many>
      [<piece>|<slot>] [<people>] [<particle>]
  spaced: |
    <objects:(<name> <with> <name>)> (<between>|<middle>) (<there>|<apart>) <gap:number>
      [<piece>|<slot>] [<people>]
  candidates: |
    [<be>] <candidates:(<name> ((<comma>|<pause>) <name>){0,9} [<pause>] <or> <name>)> [<particle>]
    <candidates:listed> [<count>] (<inside>|<between>|<than>|<doing>)
  scene: |
    (<scenery>{0,14}? (<there>|<be>)){0,1}?
      <roster:(<name> (((<comma>|<with>) <name>){1,11}
      | (<pause> <name>){2,11}
      <before:(<letter>{0,4} (<these>|<piece>|<people>|<verb>|<scene>|<doing>|<pause>|<text_end>))>)
      <letter>{0,4})> <scenery>{0,16}
    (<scenery>|<order>){2,24}
  remark: |
    [<they> [<de>]] [<verb>] <distinct>
    <whether>
    <given>
    <setting>
    <of_them>
