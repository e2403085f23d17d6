# See asides.py. All entries are regular expressions; an English one is matched where a word starts.
en:
  idle:
    - (a|an|one|a few|a couple of|some) (little )?(second|moment|minute|hour|day|week|while|bit|time)s? later
    - later on|after a (little )?(while|bit|moment|minute|break|rest|pause)|(soon|shortly) afterwards?
    - eventually|subsequently|ultimately|currently|simply|promptly|quickly|slowly|carefully|briskly
    - (at|by) (this|that) (point|moment|stage)|for (me|us|fun)
  settings:
    - this (morning|afternoon|evening)|today
  scenes:
    - (at|in|during|on|for|after) (a|an|the|my|our|lunch|school|work|class)\b
    - (one|this|last) (day|morning|afternoon|evening|night|week|weekend)\b
    - (i|we|my \w+|our \w+)('m|'re|'ve| am| is| are| have| has| was| were)?( been)? \w+(ing|ed)\b
    - ((my|our|a|an|the|some|two|three|four|five|six) )?\w+( and \w+)? (go|goes|went|is going|are going|meets?|met|visits?|plays?)\b
    - ((my|our|some|two|three|four|five|six) )?\w+( and \w+)? (is|are|was|were) (at|out|playing|having|friends|bored)\b
  # Words that may change the rules or the meaning of what follows.
  wary: >-
    mean[st]?\b revers invers invert opposit mirror backward upside flip rule convention defin notation
    redefin pretend imagin dream lie\b lies lying liar wrong mistak error typo incorrect broken fault
    trick magic alien fake false ignor skip exclu omit cancel undo forbid ban\b banned illegal
    unusual special strange weird custom cipher
    modul[ou] hexadec binary octal base.(two|three|four|five|six|seven|eight|nine|twelve|sixteen)
    from.zero zero.(based|index) jok(e|ing) kidding bluff exaggerat guessing rumou?r fib(s|bing)
    (making|made|makes?)\b.{0,12}\bup\b (leaving|left|leaves?)\b.{0,20}\bout\b forg[eo]t misremember
    treadmill in.a.(circle|ring) round.table (north|south).pole sphere globe
  # Words that make a clause a premise.
  binding: >-
    [0-9] no\b not\b never none \w+n't only all\b every each any if\b unless except but\b or\b when
    where wh[oi] what how than always must may\b might maybe perhaps probabl instead before same other
    twice double half more less should using
zh:
  idle:
    - 过了?(一会儿?|不久|一阵子?|几分钟)|不一会儿?|一会儿[之以]?后|没多久|稍后
    - 这样一来|这么一来|如此一来|试问|请你?(想一想|算一算|说一说|回答)|你知道|想一想|算一算|告诉我
    - (?<=[,。;])(则|问|求|结果)|慢慢地?
  settings:
    - (?<![每前昨明])(今天)?(早上|早晨|上午|中午|下午|傍晚|晚上|周末|放学后|今天)(?![班的,。?])
  scenes:
    - .*(的时候|[课期]间|游戏|活动|聚会|派对|比赛|散步|晨跑|锻炼|郊游|春游|野餐|旅行|做作业|写作业|问题|时$)
    - (有一天|这天|今天|周末|放学|下课|午休|过年|某[^ ]{1,3}|我们?正?在)
  wary: >-
    反 倒 逆 镜 规则 规定 约定 定义 代表 意思 当作 当成 视为 看作 假装 梦 谎 骗 错 误 坏 魔 外星 忽略 跳过 除
    撤 取消 禁 特殊 自定义 更正 注意
    进制 取模 从零 玩笑 假话 说假 作假 瞎[说猜编] 乱[说猜编] 吹牛 记混 漏 愚人 跑步机 围成 圆桌 北极 南极 星球
  binding: >-
    [0-9] 、 不 没 未 无 非 只 都 每 各 若 如果 但 或 可能 也许 大概 约 比[^赛] 谁 什么 哪 几 多少 必须 之前 以前 倍 半
