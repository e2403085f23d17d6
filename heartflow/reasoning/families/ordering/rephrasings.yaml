# Roundabout comparisons -> plain ones. The format is described in reasoning/parsing/rephrasing.py.
en:
  parts:
    best: 'the (?:\w+est|best|worst|(?:most|least) \w+)'
    choose: '[Ww]h(?:at|ich)(?: \w+)? (?:do|should) (?:I|we) (?:order|pick|choose|buy|get|take|go for|go with)'
    want: "(?:I|[Ww]e)(?: want| need| prefer|'d like| would like)"
  scenes:
    - '(\w+ )?(quiz|games?|trivia|movie|pub|sports|family|school|office) (night|day|puzzle|results|reunion|trip)$'
    - '(at|in|during) (the|our|my|a) (\w+ )?(market|shop|store|zoo|farm|office|party|reunion|checkup|cafe|restaurant|family|garden|kitchen|clinic)$'
  wary: golf two three four five six seven
  rules:
    - ['^((?:Who|Which|What)\b[^.?,]+),? (?:if|given that|assuming) ([^.?]+)\?$', '\2. \1?']
    - ['(?<=er) still(?= than)', '']
    - ['^I find ([a-z]+) (\w+er than [a-z]+),? and ([a-z]+) (?=\w+er than)', '\1 is \2, and \3 is ']
    - ['\b(?:[Tt]ell me|I want to know|I wonder|Work out|Figure out|Say) ((?:who|which|what) [^.?]+)[.?]?$', '\1?']
    - ['\bsmallest\b', 'shortest', '^(?!.*\b(?:(?:bigg|larg|old|young|long|heavi|light)e|smaller)).*\btall']
    - ['\b(?:is|goes) on (?=first|last|second|third|before|after)', 'plays ', ' plays (?:before|after) ']
    - ['\bplays (?=first|last|second|third|before|after)', 'is ', '^\w+ \w+ play\b']
    - ['\b(first|last)(?: one| person)? (?:in|there|here)(?=[?.,])', '\1 to arrive']
    - ['\b(first|last)(?: one| person)? (?:up|awake|out of bed)(?=[?.,])', '\1 to wake up']
    - ['\b(first|last)(?: one| person)? (?:done|across the line|over the line)(?=[?.,])', '\1 to finish']
    - ['\blies? (?=(?:to the )?(?:north|south|east|west|f[au]rthe|close|neare|between))', 'is ']
    - ['\bhas the (most|least) (?:space|room)\b', 'is the \1 spacious']
    - ['\bhott(er|est)\b', 'spici\1', '^(?!.*\b(?:spic|cold|cool|warm|weather|climate|day)).*\bmild']
    - ['<want> (<best>)(?: one)?[,.;] (?:[Ss]o,? )?<choose>\?', 'Which is \1?']
    - ['<choose> (?:if <want>|for|to get) (<best>)(?: one)?\?', 'Which is \1?']
    - ['(hat|hich(?: \w+)?) (?:do|should|did) (?:I|we) (?:have|do) (?=(?:first|second|third|last)\?)', '\1 is ']
    - ["hose (?:collection|pile|stash|total) is (?:the )?(?:biggest|largest)", 'ho has the most', ' has (?:more|fewer) (?:stickers|stamps|coins|cards|marbles|books|shells|records|comics|toys) ']
    - ["hose (?:collection|pile|stash|total) is (?:the )?smallest", 'ho has the fewest', ' has (?:more|fewer) (?:stickers|stamps|coins|cards|marbles|books|shells|records|comics|toys) ']
    - ['^(\w+) (is <best>) (?:of|in) a (?:trio|group) (?:that also includes|with) (\w+) and (\w+)\.', 'There are three: \1, \3 and \4. \1 \2.', ' trio ']
    - ['\b([Ii])n terms of (?=\w+,)', '\1n ']
    - ['\b(?:When it comes to|Going by|As for) (?=\w+,)', 'In ']
    - ['\b(?:comes|came) out on top\b', 'is top']
    - ['\b(?:brings|brought) up the rear\b', 'is last']
    - ["(?: isn't| is not) quite as ", ' is not as ']
    - [' (?:of them all|of all|of the lot)(?=[?.])', '']
    - ['\b(Put|List|Rank|Order|Sort) (?:these|all three|all four|everyone)(?= (?:from|in order|by))', '\1 them']
    - ['\bthe baby of the (?:group|family|bunch)\b', 'the youngest']
    - [', (?:correct|true|yes|no|yeah)\?$', ', right?']
    - ['\b(?:took|got|won|takes|gets|wins) (?:the )?gold(?: medal)?(?=\?)', 'finished first', ' finished ']
    - ['\b(?:took|got|won|takes|gets|wins) (?:the )?silver(?: medal)?(?=\?)', 'finished second', ' finished ']
    - ['\b(?:took|got|won|takes|gets|wins) (?:the )?bronze(?: medal)?(?=\?)', 'finished third', ' finished ']
    - ['\bhas the (most|least) money\b', 'is the \1 rich', ' (?:richer|poorer|wealthier) ']
    - ['\bwould win (?:in )?a race\?', 'is the fastest?']
    - ['\bsaves? (?:me|us) the most(?: money)?\?', 'is the cheapest?']
    - ['\b([Ww]ho|[Ww]hich) (?:was|got) there (first|last)\b', '\1 arrived \2']
zh:
  scenes:
    - '.{2,6}(上|里|时|发现|的时候)$'
    - '从.{1,4}出发$'
    - '去.{2,3}$'
  scenes_unless: 今年|今天|现在|如今|目前|这学期|本月|这个月
  wary: 也 还 有 是 .在 一 二 两 三 四 五 六 七 八 九 十 和 跟 与 前 后 左 右 楼 最 第 住 高尔夫 小时 年 圆 圈 说 传 想象 以为 故事
  parts:
    start: '^|(?<=[,。;:])'
    end: '(?=[,。;?]|$)'
    name: '[^,。;:?比也又还"]{1,6}?'
    measure: '[量额分绩入资重价格度积龄]|[分人票]数|身高'
  rules:
    - ['^[^,。:]{0,4}?([^,。:]{2}):(<name>)(?=比|.于|不如|没有)(?=.*\1最)', '\2的\1']
    - ['(排|列|写)出来', '排列']
    - ['最靠?([东西南北])(?=的|\?)', '最\1边']
    - ['(?:排行)?是?老大(?=的是|是谁|\?)', '最大', '^(?!.*的[^是]).*[哥姐弟妹]']
    - ['(?:排行)?是?老([二三四])(?=的是|是谁|\?)', '第\1大', '^(?!.*的[^是]).*[哥姐弟妹]']
    - ['最能([吃喝])', '\1得最多', '[吃喝]得[多少]']
    - ['最不能([吃喝])', '\1得最少', '[吃喝]得[多少]']
    - ['哪种(?:方式|办法|走法)', '哪种']
    - ['的?名次(?=在)', '排']
    - ['([销产]量|额|收入|工资)(?:排名?)?倒数(第[二三])(?=的)', '\1\2低']
    - ['最(后|先)来(?=的|\?)', '最\1到']
    - ['离(?:我们?家|这里|这儿)', '离家', '^(?!.*离(?!我们?家|这里|这儿))']
    - ['去?哪儿|去哪里', '哪里']
    - ['^(?:要?论|就|按|在|从)?([^,。比]{2,3}?)(?:而言|来说|来看|方面),(<name>)(?=比|.于|不如|没有)', '\2的\1']
    - ['^(?:要?论|要说|说到)([^,。比]{2,3}),(<name>)(?=比|.于|不如|没有)', '\2的\1']
    - ['的(?=[又也还]?(?:比|不如|没有))', '', '^[^,。]+的[^,。比]{1,4}(?:比|不如|没有)']
    - ['<start>([^,。;]{1,6}[和跟与][^,。;]{1,6}?)(?:相比|比起来|比较|比),(?=谁|哪)', '\1中,']
    - ['<start>(?:[跟和与同](<name>)(?:相比|比起来|比较|比)|比起(<name>)来?),(<name>)(?:还?要|更)(?=[^,。])', '\3比\1\2']
    - ['(?<=。)(?:那么?,?)?(?:能不能|能|可以)?说"?([^"。,]+?)"?,?(?:这句?话)?(?:对不对|对吗|正确吗)\??$', '\1,对吗?']
    - ['(?<=。)"([^"。,]+)",?(?:这句?话|这个说法)?(?:对不对|对吗|正确吗)\??$', '\1,对吗?']
    - ['^(?:周末|今天|早上|[^,。]{2}时)?,?要?先([放加]?)(<name>),?(?:再|然后)\1(<name>)<end>', '\2在\3之前']
    - ['最(先|后)(?:要?做|下锅|放|加)的是(?:哪件事|什么|哪样)', '最\1的是哪个', '之[前后]']
    - ['(?<=另一个)([^,。]{0,2})叫', '\1是']
    - ['([深浅长短厚薄宽窄贵远近强弱胖瘦矮热冷难])[于过](<name>)<end>', '比\2\1']
    - ['(<measure>)[也又还]?超过了?([^,。;0-9]{1,6})<end>', '\1比\2高']
    - ['([销产]量|额|收入|工资)(?:排名?)?垫底', '\1最低']
    - ['([销产]量|额|收入|工资)(?:排名?)?(第[一二三四五])(?=的)', '\1\2高']
    - ['<start>(比[^,。]{2,8})的有(几|多少)([种个人位本样])', '有\2\3\1']
    - ['比(<name>)[更还]?有力气', '比\1力气大']
    - ['<start>([^,。]{2,8})是((?:[他她它]们|这)[^,。]{0,3}[中里])的(?=谁|哪)', '\2,\1是']
    - ['家(?=住|的?楼[上下])', '']
    - ['谁家?(?:住?的)?楼层最', '谁住得最']
    - ['(最[^,。]{1,2}的)那一?[个位只本辆种]人?', '\1']
    - ['(?<=。)(?:那么?,?)?(?:能不能|能否|可不可以|是否可以)(?:说|确定|断定)([^,。?]+)\??$', '\1,对吗?']
    - ['我?想(?:最)?省钱,?的?话?,?(?:应该|该)?[买选](哪[种个家款样])', '\1最便宜']
    - ['的分(?=[又也还]?比|最)', '的分数']
    - ['^例 ?[0-9]{1,2}[ .、:]', '']
    - ['([^,。:"]{1,3})说:"我(比[^,。"我]{2,8})。?"[,。]?', '\1\2。', '[他她]们说的都(?:对|是真话|是实话)']
    - ['(?<=。)[他她]们说的都(?:对|是真话|是实话)[,。]', '', '^[^"]*$']
