# Rules that every clause grammar may use.
both:
  text_start: <not_after:any>
  text_end: <not_before:any>

en:
  blank: (_)+ | \( \)
  tell: find|state|give|write|determine|calculate
  number: <digits>{1,4}
  comma: |
    ,|;|and|\n
  stop: |
    ,|.|;|:|?|!|\n|-|—|–
  colour: |
    red|orange|yellow|green|blue|brown|magenta|fuchsia|mauve|teal|turquoise|burgundy|silver|gold
    black|grey|gray|purple|pink|white|violet|indigo|cyan|beige|maroon|navy|tan|crimson|golden

  # For rewordings.yaml: words that do no work in a story, and openings that only set the scene.
  idle: |
    (a|an|one | a few | a couple of | some) [little] (second|seconds|moment|moments|minute|minutes|
      hour|hours|day|days|week|weeks|while|bit|time) later
    later on | after a [little] (while|bit|moment|minute|break|rest|pause)
    (soon|shortly) (afterward|afterwards) | (at|by) (this|that) (point|moment|stage)
    eventually|subsequently|ultimately|currently|simply|promptly|quickly|slowly|carefully|briskly
    for (me|us|fun)
  today: this (morning|afternoon|evening) | today
  everyday_scene: |
    (at|in|during|on|for|after) <occasion>
    (one|this|last) (day|morning|afternoon|evening|night|week|weekend)
    <somebody> [am|is|are|was|were] <pastime> [together] [(at|in) <occasion>]
    <scenery> (night|day|puzzle|results|reunion|trip)
  somebody: |
    i|i'm|we|we're | (my|our|a|an|the|some|two|three|four|five|six) <word> | <word> [and <word>]
  pastime: |
    (at|in | out at | (go|goes|went|going) (to|for|on) | meet|meets|met [at] | visit|visits|
      visiting|play|plays|playing|having|making|planning|organizing|organising|doing) <occasion>
    friends|bored
  occasion: |
    [a|an|the|my|our] <scenery>{1,3}
  # Places, events and pastimes that can't change the rules of a puzzle. Golf and dreams can.
  scenery: |
    school|class|classroom|homework|lesson|library|playground|recess|break|semester|term|club|camp
    office|work|meeting|company|shop|store|market|supermarket|grocery|mall|bakery|stand|stall|fair
    home|house|kitchen|garden|yard|room|table|wall|window|branch|tree|fence|street|road|town|village
    park|zoo|farm|beach|lake|pool|gym|museum|cinema|theater|theatre|clinic|checkup|hotel|garage|lot
    cafe|cafeteria|restaurant|pub|lunch|dinner|breakfast|picnic|potluck|barbecue|coffee|tea|ice|
      cream|fruit|cake|cookie|cookies|pizza|food|snack|snacks|sandwich|vegetable|flower|pet|toy
    party|birthday|wedding|christmas|holiday|family|reunion|guest|list|gift|exchange|swap|event|
      white elephant | secret santa | festival|parade|concert|show|dance|square dance|song|night
    game|games|board|card|cards|chess|darts|trivia|quiz|spelling|math|maths|science|history|english|
      physics|chemistry|biology|geography|french|spanish|horse|boat|sack|charity|city|
      reading|art|music|piano|book|movie|photo|sports|soccer|football|basketball|baseball|tennis|
      match|team|relay|practice|swimming|running|cycling|fishing|hiking|camping|shopping
    trip|walk|run|jog|ride|hike|bus|ticket|tickets|checkout|bank|car|antique|parking|bike
    robbery|theft|burglary|crime|case|police|detective|teacher|mom|mother|vase|jewelry|painting
    morning|afternoon|evening|weekend|summer|winter|annual|weekly|local|final|midterm|new|ok|okay

zh:
  # The gap in an exam question.
  blank: (_)+ | \( \)
  what: 什么|<blank>
  what_number: 多少|几|<blank>
  numeral: 零|一|二|两|三|四|五|六|七|八|九|十|百|千|万
  number: <digits> | <numeral>{1,7}
  comma: |
    ,|、|;|和|与|跟|及|以及|还有|\n
  stop: |
    ,|。|.|;|:|?|!|、|\n|—
  colour: 粉红|咖啡|红|橙|黄|绿|青|蓝|紫|黑|白|灰|粉|棕|褐|金|银
  measure: |
    个|只|本|支|枝|把|张|条|件|辆|台|架|头|匹|根|颗|棵|朵|块|顶|杯|瓶|枚|面|盏|部|粒|份|位|名|座|艘|
      盆|袋|盒|包|套|口|幅|封|株|尾|碗|卷
  surname: |
    王|李|张|刘|陈|杨|黄|赵|吴|周|徐|孙|马|朱|胡|郭|何|林|罗|高|郑|梁|谢|宋|唐|许|韩|邓|冯|曹|彭|曾|
      肖|田|董|潘|袁|蔡|蒋|余|杜|叶|程|魏|苏|吕|丁|钱
  person: |
    (小|老|阿) <han> | <surname> <han> [<han>] | 甲|乙|丙|丁|爸爸|妈妈|哥哥|姐姐|弟弟|妹妹|爷爷|奶奶
      | <word>

  idle: |
    过 [了] (一会儿|一会|不久|一阵子|一阵|几分钟) | 不一会 [儿] | 一会 [儿] (后|之后|以后) | 没多久
    稍后|这样一来|这么一来|如此一来|试问|你知道|想一想|算一算|告诉我 | 慢慢 [地]
    请 [你] (想一想|算一算|说一说|回答) | <after:(,|。|;)> (则|问|求|结果)
  today: |
    <not_after:(每|前|昨|明)> ([今天] (早上|早晨|上午|中午|下午|傍晚|晚上|周末|放学后) | 今天)
      <not_before:(班|的|,|。|?)>
  everyday_scene: |
    [有一天|这天|今天|周末] [<somebody>] [正] [在|去|逛|玩|做|参加] [了] <scenery>+ [的 游戏]
      [的时候|时|期间|上|里|中|后]
    有一天|这天|今天|周末
  somebody: |
    我|我们|他们|大家 | <person> [和 <person>] | (<number>|几) (个|位|名) (人|同学|小朋友|朋友|孩子)
  scenery: |
    学校|教室|课堂|课间|班级|班会|体育课|美术课|操场|图书馆|幼儿园|放学|下课|午休|作业|写作业|考试
    公司|办公室|单位|年会|会议|超市|商场|商店|菜市场|市场|集市|水果店|文具店|书店|珠宝店|店|银行|
      医院
    家|厨房|客厅|花园|果园|农场|公园|动物园|博物馆|电影院|食堂|餐厅|饭店|车站|小区|村|桌|桌子|书架
    生日|派对|聚会|聚餐|晚会|舞会|联欢会|婚礼|过年|春节|新年|圣诞节|交换礼物|礼物|活动|游戏|比赛|
      运动会|球|足球|篮球|排球|乒乓球|跳绳|跳舞|唱歌|钓鱼|下棋|拍照|合影|游泳|跑步
    散步|晨跑|锻炼|郊游|春游|秋游|野餐|旅行|旅游|购物|买东西|买票|取号|打饭|吃饭|午饭|晚饭|上车|体检
    蛋糕|奶茶|咖啡|水果|饼干|糖果|玻璃|窗户|花瓶|杯子|盒子|箱子|钱包|黑板|警方|警察|抓获|案件|老师|
      某
