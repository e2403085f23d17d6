# The private subjects. A fact is offered only in a topic where all of its subjects were raised.
#   nouns: what follows "my" or "我的"
#   deeds: what follows "I" or "我"
#   bare:  what is the speaker's own with no "my", where nobody else is named as its owner
#   hints: words that mean the subject anywhere in what users say of themselves
#   asks:  other wordings that raise the subject and state nothing
# The patterns are written as in cues/parts.yaml.
work:
  category: work
  nouns:
    - job|work|career|employer|company|firm|startup|boss|manager|supervisor|coworker|co-worker|colleague|team|office|workplace|department|profession|occupation|role|position|title|business|client|customer|supplier|vendor|shift|promotion|resume|cv|internship
    - 工作|公司|单位|职业|职位|岗位|职务|老板|领导|上司|主管|同事|部门|团队|客户|供应商|行业|生意|简历|雇主|工厂|厂|司
  deeds:
    - work(?! (?:out|on|through|around)\b)|worked (?:at|for|as|in)|been (?:at|with) (?!it\b|this|the |home)[a-z]+ (?:for|since)|{am} (?:working (?:at|for|as|in)|employed|self-employed|unemployed|retired|hired|interning|in charge of|responsible for|with [a-z]+ as)|(?:got|{am}|{am} being|{am} getting) (?:promoted|fired|laid off|hired)|(?:got|have|started|accepted|took|landed|lost) an? (?:new )?(?:job|offer|position|role)|joined|quit|resigned|(?:run|own|founded|co-founded|manage|lead|head) (?:an?|the)|teach|freelance|report to|manage(?! to)|working (?:at|for)|employed (?:at|by)|do for (?:a living|work)|started (?:at|working)|(?:interning|teaching|freelancing|consulting) (?:at|for)
    - '{am} (?:an?|the) (?:[a-z-]+ ){0,3}(?:(?!beginn|begin|bit|fan|lov|own|believ|moth|fath|read|vegetar|pescatar|memb|us|custom|rath|sup|und|aft|ov)[a-z]{2,}(?:er|or|ist|ian|ant|eur)|nurse|chef|barista|nanny|coo|sre|medic|cook|analyst|architect|pilot|attorney|judge|clerk|surgeon|agent|coach|intern|student|ceo|cto|cfo|vp|pm|dev|head|lead|mechanic|executive|assistant|paramedic|midwife|vet|cop|rep|employee)'
    - 是?在[^,。?!;]{1,16}(?:上班|工作|任职|就职|实习|打工|负责|教书|[干做待]了.{1,3}年|当[^,。?!;时然]{2,6}(?=\W*$)|[做当干任][^,。?!;]{0,8}(?:师|员|经理|总监|主管|管理|开发|运营|销售|产品|设计|审核|采购|医生|护士|会计))|在[^,。?!;]{1,12}(?:公司|银行|医院|学校|厂|集团|科技)[做当干]|(?:就职|任职|供职|效力)于|从事|负责|入职|离职|辞职|跳槽|失业|升职|被裁|创业|开了[一个]?家|是[做搞干][^,。?!;]{1,12}|是[跑开卖教送修][^,。?!;玩]{1,6}的(?=\W*$)|做(?![错好完过了不的])[^,。?!;]{1,10}(?:的|工作|管理)(?=\W*$)
    - (?:是|作为|身为)[^,。?!;]{0,14}(?:师|员|[牙兽中法]医|导游|保安|骑手|警|经理|总监|主管|医生|护士|会计|司机|警察|老板|教授|助理|顾问|记者|编辑|销售|学生|员工|hr|ceo|cto)
  bare:
    - 'boss|manager|colleagues?|co-?workers?|day job'
    - '老板|领导|上司|主管|同事|单位|公司(?=[要让给派最又在裁发不叫])|工作(?=[上中太很好压不没])'
  hints:
    - 'careers?|employer|promot(?:ed|ion)|laid off|layoffs?|fired|hired|redundan(?:t|cy)|resign(?:ed|ing)?|payroll|(?:night|day|double) shifts?|day job|new job|(?:chang|switch)\w+ jobs|(?:full|part)[- ]time|freelanc\w+|by (?:trade|profession)|for a living|(?:a|the) raise|intern(?:ing|ship)|working as|(?:head|director|vp|chief|manager|partner|lead) (?:of [a-z ]{2,20} )?at|(?:nurse|teacher|doctor|lawyer|dev|[a-z]{3,}(?:ist|eer|ian|ant|per|ner)) here$|job (?:offer|title|interview)'
    - '上班|下班|加班|入职|离职|辞职|跳槽|转行|裁员|升职|加薪|晋升|试用期|夜班|任职|换工作|找工作|打工|转正|[做干当]了.{1,3}年|开店|开诊所|工龄'
  asks:
    - (?<!is )at work|for work|about work(?=\W*$)|ask(?:ing)? for a (?:raise|promotion)|do i (?:work|do for)|should i (?:quit|resign|change jobs)
    - 我[^,。?!;]{0,8}(?:在哪.{0,3}(?:上班|工作)|[跟和向](?:老板|领导|同事)|做什么的|什么工作|换工作|跳槽|辞职|加薪|升职)
partner:
  category: family
  nouns:
    - wife|husband|hubby|other half|spouse|partner|girlfriend|boyfriend|fiance|fiancee|fiancé|fiancée|ex|ex-wife|ex-husband|marriage|divorce|relationship|wedding
    - 老婆|老公|妻子|丈夫|爱人|太太|先生|媳妇|对象|女朋友|男朋友|女友|男友|前妻|前夫|伴侣|婚姻|未婚妻|未婚夫
  deeds:
    - (?:{am}|got|{am} getting) (?:married|divorced|engaged|separated|single|widowed|dating)|{am} going through a (?:divorce|breakup)|broke up|have an? (?:wife|husband|girlfriend|boyfriend|partner)
    - (?:正在|在|要|准备)?(?:结婚|离婚|分手|订婚|分居|单身|已婚|离异)|[和跟](?:老婆|老公|妻子|丈夫|[男女]朋友)
  bare:
    - 'wife|husband|hubby|missus|girlfriend|boyfriend'
    - '老婆|老公|媳妇儿?|[男女]朋友|前[妻夫]|对象(?=[是在说不想要家])'
  hints:
    - 'divorc\w+|marri(?:ed|age)|engaged to|wedding|anniversary|dating|(?:broke|break|split)(?:ing)? up with|other half|better half'
    - '离婚|结婚|分手|订婚|分居|相亲|谈恋爱|另一半|那口子|出轨'
  asks: ["am i married|我[^,。?!;]{0,4}[给和跟](?:老婆|老公|妻子|丈夫|[男女]朋友)|^给?(?:老婆|老公|[男女]朋友)"]
children:
  category: family
  nouns:
    - son|daughter|kid|child|children|baby|toddler|teenager|twins|boy|girl|stepson|stepdaughter|grandson|granddaughter|eldest|youngest|little one|kiddo|lad|[a-z0-9]+[- ]year[- ]old
    - 儿子|女儿|孩子|小孩|宝宝|闺女|娃|孙子|孙女|老[大二三幺]|[大二]宝|姑娘|小子
  deeds:
    - (?:have|got|adopted) (?:[a-z0-9-]+ ){1,4}(?:sons?|daughters?|kids?|child|children|baby|twins|boys?|girls?)|{am} (?:an? )?(?:single )?(?:mom|mum|dad|mother|father|parent)
    - (?:有|生了)[^,。?!;]{0,8}(?:儿子|女儿|孩子|小孩|宝宝|娃)|是单亲
  bare:
    - 'son|daughter|kids|kiddo|baby|twins|eldest|youngest'
    - '儿子|女儿|孩子|宝宝|闺女|娃|[大二]宝|老[大二](?=[今上有是才刚])'
  hints:
    - 'custody|daycare|(?:mother|father|mum|mom|dad|parent) of|newborn|\w+-year-old'
    - '抚养权|带娃|二胎|宝妈|奶爸|家长会'
  asks: ["我[^,。?!;]{0,4}[给和跟带陪](?:儿子|女儿|孩子)|^给?(?:儿子|女儿)|(?:i|we) [^.?!]{0,30}with the kids"]
parents:
  category: family
  nouns:
    - mother|father|mom|mum|dad|parent|grandma|grandpa|grandmother|grandfather|grandparent|granny|gran|nan|folks|step-?(?:mother|father|mom|mum|dad)|in-laws
    - 妈妈|爸爸|母亲|父亲|父母|爸妈|妈|爸|爷爷|奶奶|外公|外婆|姥姥|姥爷|婆婆|公公|岳父|岳母
  deeds: ["live with (?:my )?(?:parents|mother|father)|[和跟](?:父母|爸妈)"]
  bare:
    - 'mum|mom|dad|grandma|grandpa|granny|nan'
    - '老?[妈爸]|妈妈|爸爸|爸妈|父母|[母父]亲|爷爷|奶奶|外[公婆]|姥[姥爷]|婆婆|公公|岳[父母]|丈母娘|老人(?=家?[今身有得住])'
  hints:
    - 'in-laws?|care home|nursing home'
    - '养老院|赡养|二老'
  asks: ["我[^,。?!;]{0,4}[给和跟带陪](?:父母|爸|妈)"]
relatives:
  category: family
  nouns:
    - brother|sister|sibling|aunt|uncle|cousin|niece|nephew|relative|friend|roommate
    - 哥哥|姐姐|弟弟|妹妹|哥|姐|弟|妹|叔叔|阿姨|舅舅|姑姑|表哥|表姐|表弟|表妹|侄子|侄女|亲戚|朋友|室友
  deeds: ["have (?:[a-z]+ ){1,2}(?:brothers?|sisters?|siblings?)|有[^,。?!;]{0,3}(?:哥哥|姐姐|弟弟|妹妹)"]
  bare:
    - 'brother|sister'
    - '哥哥|姐姐|弟弟|妹妹|表[哥姐弟妹]|舅舅|室友'
  hints:
    - 'siblings?|only child'
    - '独生'
  asks: ["我[^,。?!;]{0,4}[给和跟](?:哥哥|姐姐|弟弟|妹妹)"]
household:
  category: family
  includes: [partner, children, parents, relatives]
  nouns: ["family|household|家人|家庭|家里人"]
  deeds: ["come from a family|[和跟]家人"]
  bare:
    - '家里人'
    - '家人|全家'
  hints:
    - 'family of \w+'
    - '一家[三四五六]口'
  asks: ["我家有?几口"]
money:
  category: family
  nouns:
    - salary|income|pay|paycheck|wage|bonus|savings|debt|loan|mortgage|rent|budget|finances|money|net worth|credit score|credit card|bank balance|balance|investment|portfolio|pension|401k|inheritance|taxes|spending|expenses
    - 工资|薪水|薪资|月薪|年薪|月收入|年收入|收入|奖金|年终奖|存款|积蓄|房贷|车贷|贷款|债务|负债|欠款|房租|预算|财务|经济状况|资产|股票|基金|退休金|信用卡
  deeds:
    - earn(?:ed)?|owe|inherited|(?:make|made|saved?|pay|paid|spend|lost|borrowed|invested|have|got|get paid|take home|bring in|pull in|clear|net|gross) (?:about |around |roughly |over |only |almost |nearly )?(?:[$€£¥]\d+|\d[\d,.]* ?(?:k|grand|million|dollars|euros|pounds|usd|a year|a month|per|in (?:debt|savings)))|{am} (?:in debt|broke|bankrupt|paid|behind on|[$€£]\d+)|(?:have|took out) an? (?:[^ ]+ )?(?:mortgage|loan|debt)|filed for bankruptcy
    - 欠了?|月入|年入|[挣赚亏存借攒]了?[^,。?!;]{0,4}[\d万千]|一个?[月年][挣赚]|有[^,。?!;]{0,8}(?:存款|贷款|房贷|外债)|破产|要?还房?贷
  bare:
    - 'salary|rent|mortgage|take-home|savings'
    - '工资|月薪|年薪|年终奖|房贷|车贷|房租|存款'
  hints:
    - 'salary|take-home|mortgage|debts?|overdra\w+|loans?|savings|paychecks?|bankrupt\w*|(?:before|after) tax|pays? (?:me|us)|in the bank|[$€£]\d[\d,.]*k? (?:a|per) (?:month|year)|\d+k (?:a|per) (?:month|year)'
    - '到手|税[前后]|工资|[月年]薪|收入|月供|[房车网]贷|还贷|贷款|负债|债务|外债|欠[了款债钱]|存款|积蓄|攒了|理财|存不下'
  asks: ["can (?:i|we) afford|i (?:get out of|pay off) debt|how much i (?:earn|owe|make)|(?:do|did) i (?:earn|owe|make a (?:year|month))|should i (?:save|invest)|我[^,。?!;]{0,6}(?:买得起|买房|负担得起|理财|存钱|挣多少|赚多少)"]
health:
  category: personal
  nouns:
    - health|doctor|therapist|psychiatrist|diagnosis|medication|meds|condition|illness|surgery|blood pressure|blood sugar|allergy|allergies|pregnancy|disability|weight|symptom|anxiety|sickness|disease|medicine|pills|treatment|therapy|medical (?:history|records?|info|information|details|stuff)|mental health|{diagnosis}
    - 健康|身体|病情|病史|病历|病|用药|药|过敏|血压|血糖|医生|体检|体重|手术
  deeds:
    - (?:{am}|got) (?:diagnosed|pregnant|allergic|diabetic|autistic|bipolar|disabled|in therapy|in recovery|sober|being treated|on (?:medication|antidepressants|insulin))|suffer from|(?:can't|cannot|mustn't) (?:eat|digest)|(?:take|{am} (?:taking|on)) (?!walk|break|nap|note|class|lesson|photo|picture|call|shower|bus|train|time|duty|shift)[a-z]{4,} (?:daily|twice|for my|(?:every|each) (?:day|morning|night))|(?:have|had|take|{am} (?:taking|on)) (?:[a-z0-9]+ ){0,3}(?:diabetes|cancer|asthma|adhd|epilepsy|hiv|depression|anxiety|disorder|disease|syndrome|allergy|insomnia|migraines|blood pressure|surgery|medication|insulin|pills|[a-z]{3,}(?:itis|osis|aline|etine|formin|statin|pril))
    - 被?(?:确诊|诊断|查出)|患有|怀孕|(?:有|得了?)[^,。?!;]{0,6}(?:病|症|癌|炎|高血压|哮喘|乙肝|痛风)|对[^,。?!;]{1,6}过敏|不能[吃喝][^,。?!;吗]{1,8}(?=\W*$)|在吃[^,。?!;]{0,6}药
  bare:
    - 'meds'
    - '体检|医生(?=[说让给建])|血[压糖]'
  hints:
    - '{health}|diagnosis|prescri\w+|(?:doctor|doc|gp) (?:put|gave|told|says|said)|therapy|therapist|chemo\w*|panic attacks?'
    - '生病|确诊|诊断|查出|住院|手术|化疗|吃药|服用|怀孕|过敏|复查'
  asks: ["i(?:'m| am| was) (?:ill|sick|unwell)(?! of)|我(?:生|得|看)过?病|我[吃服]的?药|am i allergic|safe for me to (?:eat|take)|我(?:能不?能?|可以)[吃喝]"]
location:
  category: personal
  nouns:
    - address|home|house|apartment|flat|city|town|hometown|neighborhood|neighbourhood|area|location|street|zip code|postcode|commute
    - 住址|地址|老家|家乡|小区|位置|城市|房子|住处|户口|坐标
  deeds:
    - (?:live|lived|reside|stay|rent|grew up) (?:in|at|on|near|by|outside|an?)|live(?=\W*$)|(?:living|based) in|(?:moved|relocated|{am} moving) to|{am} (?:originally from|based|living|located|staying|from|born)|come from|{am} in (?!an? |the |love|trouble|debt|charge|pain|need|no |my |bed|therapy|recovery)[a-z]+(?=\W*$| now| right now| these days| at the moment)
    - 住(?![院手口])在?|居住|定居|搬到|搬去|来自|(?<=家)在|人在|在(?![想看学做写找用等问说忙吃听玩改这那哪])[^,。?!;]{2}[市省]?(?=[,。.!]?$)|在[^,。?!;]{2,8}(?:住|生活|定居|租房)|是(?!一?个|[好坏新男女穷])[^,。?!;]{2,3}人(?=\W*$)
  bare:
    - 'home(?= is)|hometown'
    - '老家|坐标|家住|户口'
  hints:
    - '(?:moved|moving|relocat\w+|settled) (?:back |out |here )?(?:to|in|from)|(?:home|based|born and raised) (?:is|in|out of)|(?:flat|apartment|house|condo|place) (?:in|on)|here in|postcode'
    - '搬家|搬[到来去]|定居|[租买]了?[套个]?房|老家|住在'
  asks: ["near me|close to me|around here|do i live|where am i|where i (?:live|am)|我.{0,2}附近|离我|我家在?哪|我住在?哪|我这[里边儿]"]
device:
  category: personal
  nouns:
    - phone(?! number)|laptop|computer|pc|desktop|macbook|mac|iphone|ipad|tablet|device|router|server|nas|car|ip|ip address|mac address|serial number|imei|license plate|machine
    - 手机(?!号)|电脑|笔记本|平板|设备|路由器|服务器|车牌号?|车|序列号
  deeds:
    - (?:use|own|have|bought|got|{am} (?:using|on)) (?:an? |the )?(?:[a-z0-9]+ ){0,3}(?:macbook|mac|iphone|ipad|thinkpad|pixel|galaxy|laptop|phone|android|pc|tablet|xps|surface|chromebook)|drive an?
    - (?:在?用|买了|有|开)的?是?[^,。?!;]{0,12}(?:手机|电脑|笔记本|平板|iphone|macbook|ipad|thinkpad|mate|小米|特斯拉)|开的是
  bare:
    - '(?:phone|laptop)(?= is an?)'
    - '(?:手机|电脑|笔记本)(?=是[a-z华小苹联荣三戴]|老是?|总是|又|突然|最近|坏|用的)'
  hints:
    - '(?:is|on|got|bought|to|use|using|have|own|run|running|my) (?:an? |my |the )?(?:new |old |20\d\d )?{gadget}'
    - '(?:[换买用开]|入手)[了的着成]?是?一?[台部个辆]?{gadget}'
  asks: ["(?:phone|laptop|computer|car) do i|我用的?是?什么(?:手机|电脑)"]
account:
  category: personal
  nouns:
    - account|username|user name|handle|login|email|e-mail|email address|phone number|number|mobile|cell|id|github|twitter|instagram|wechat|bank|website|blog
    - 账号|帐号|账户|用户名|邮箱|手机号码?|电话号?码?|微信号?|支付宝|工号|学号|网站|博客|qq
  deeds: ["bank (?:with|at)|can be reached"]
  bare:
    - '(?:username|handle|email)(?= is |:)'
    - '(?:微信号?|手机号|邮箱|账号|用户名|qq号?)(?=[是:]| ?[a-z0-9]{5})'
  hints:
    - '[\w.+-]{1,64}@[\w-]+\.[a-z]+|(?<!\w)@\w{3,}|\d{3}[ -]?\d{3,4}[ -]?\d{4}|username|(?:on|at) (?:github|twitter|instagram|reddit|discord|telegram) as'
    - '加我微信'
  asks: ["(?:reach|contact|email|text) me at|联系我"]
identity:
  category: personal
  nouns: ["name|surname|age|birthday|date of birth|religion|nationality|visa|school|university|名字|姓名|年龄|生日|学校|信仰"]
  deeds:
    - '{am} (?:\d\d(?: years old|(?=\W*$))|gay|lesbian|bisexual|trans|transgender|muslim|jewish|christian|catholic|hindu|buddhist|undocumented)|(?:study|studied) at|graduated from|voted for'
    - 叫(?![了你他她车个一])|姓|\d\d ?岁|[二三四五六七]十.?岁|出生|毕业于|是同性恋|信[佛教]
  bare:
    - 'name(?=''s)'
    - '生日(?=是|在)'
  hints:
    - 'turn(?:ed|ing)? [2-9]\d|born (?:in|on) \w*\d+'
    - '属[鼠牛虎兔龙蛇马羊猴鸡狗猪]|\d\d年[生的]'
  asks: ["who am i|how old am i|我是谁|我多大"]
