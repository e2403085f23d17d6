# The private subjects. A fact is offered only in a topic where all of its subjects were raised.
#   nouns: what follows "my" or "我的"
#   deeds: what follows "I" or "我"
#   asks:  other wordings that raise the subject and state nothing
# The patterns are written as in cues.yaml.
work:
  category: work
  nouns:
    - job|work|career|employer|company|firm|startup|boss|manager|supervisor|coworker|co-worker|colleague|team|office|workplace|department|profession|occupation|role|position|title|business|client|customer|supplier|vendor|shift|promotion|resume|cv|internship
    - 工作|公司|单位|职业|职位|岗位|职务|老板|领导|上司|主管|同事|部门|团队|客户|供应商|行业|生意|简历|雇主|工厂|厂|司
  deeds:
    - work(?! (?:out|on|through|around)\b)|worked (?:at|for|as|in)|been (?:at|with) (?!it\b|this|the |home)[a-z]+ (?:for|since)|{am} (?:working (?:at|for|as|in)|employed|self-employed|unemployed|retired|hired|interning|in charge of|responsible for|with [a-z]+ as)|(?:got|{am}|{am} being|{am} getting) (?:promoted|fired|laid off|hired)|(?:got|have|started|accepted|took|landed|lost) an? (?:new )?(?:job|offer|position|role)|joined|quit|resigned|(?:run|own|founded|co-founded|manage|lead|head) (?:an?|the)|teach|freelance|report to|manage(?! to)|working (?:at|for)|employed (?:at|by)|do for (?:a living|work)|started (?:at|working)
    - '{am} (?:an?|the) (?:[a-z-]+ ){0,3}(?:(?!beginn|begin|bit|fan|lov|own|believ|moth|fath|read|vegetar|pescatar|memb|us|custom|rath|sup|und|aft|ov)[a-z]{2,}(?:er|or|ist|ian|ant|eur)|nurse|chef|cook|analyst|architect|pilot|attorney|judge|clerk|surgeon|agent|coach|intern|student|ceo|cto|cfo|vp|pm|dev|head|lead|mechanic|executive|assistant|paramedic|midwife|vet|cop|rep|employee)'
    - 是?在[^,。?!;]{1,16}(?:上班|工作|任职|就职|实习|打工|负责|[做当干任][^,。?!;]{0,8}(?:师|员|经理|总监|主管|管理|开发|运营|销售|产品|设计|审核|采购|医生|护士|会计))|在[^,。?!;]{1,12}(?:公司|银行|医院|学校|厂|集团|科技)[做当干]|(?:就职|任职|供职|效力)于|从事|负责|入职|离职|辞职|跳槽|失业|升职|被裁|创业|开了[一个]?家|是[做搞干][^,。?!;]{1,12}|做(?![错好完过了不的])[^,。?!;]{1,10}(?:的|工作|管理)(?=\W*$)
    - 是[^,。?!;]{0,14}(?:师|员|经理|总监|主管|医生|护士|会计|司机|警察|老板|教授|助理|顾问|记者|编辑|销售|学生|员工|hr|ceo|cto)
  asks:
    - (?<!is )at work|for work|about work(?=\W*$)|ask(?:ing)? for a (?:raise|promotion)|do i (?:work|do for)|should i (?:quit|resign|change jobs)
    - 我[^,。?!;]{0,8}(?:在哪.{0,3}(?:上班|工作)|[跟和向](?:老板|领导|同事)|做什么的|什么工作|换工作|跳槽|辞职|加薪|升职)
partner:
  category: family
  nouns:
    - wife|husband|spouse|partner|girlfriend|boyfriend|fiance|fiancee|fiancé|fiancée|ex|ex-wife|ex-husband|marriage|divorce|relationship|wedding
    - 老婆|老公|妻子|丈夫|爱人|太太|先生|媳妇|对象|女朋友|男朋友|女友|男友|前妻|前夫|伴侣|婚姻|未婚妻|未婚夫
  deeds:
    - (?:{am}|got|{am} getting) (?:married|divorced|engaged|separated|single|widowed|dating)|{am} going through a (?:divorce|breakup)|broke up|have an? (?:wife|husband|girlfriend|boyfriend|partner)
    - (?:正在|在|要|准备)?(?:结婚|离婚|分手|订婚|分居|单身|已婚|离异)|[和跟](?:老婆|老公|妻子|丈夫|[男女]朋友)
  asks: ["am i married|我[^,。?!;]{0,4}[给和跟](?:老婆|老公|妻子|丈夫|[男女]朋友)|^给?(?:老婆|老公|[男女]朋友)"]
children:
  category: family
  nouns:
    - son|daughter|kid|child|children|baby|toddler|teenager|twins|boy|girl|stepson|stepdaughter|grandson|granddaughter|eldest|youngest
    - 儿子|女儿|孩子|小孩|宝宝|闺女|娃|孙子|孙女
  deeds:
    - (?:have|got|adopted) (?:[a-z0-9-]+ ){1,4}(?:sons?|daughters?|kids?|child|children|baby|twins|boys?|girls?)|{am} (?:an? )?(?:single )?(?:mom|mum|dad|mother|father|parent)
    - (?:有|生了)[^,。?!;]{0,8}(?:儿子|女儿|孩子|小孩|宝宝|娃)|是单亲
  asks: ["我[^,。?!;]{0,4}[给和跟带陪](?:儿子|女儿|孩子)|^给?(?:儿子|女儿)|(?:i|we) [^.?!]{0,30}with the kids"]
parents:
  category: family
  nouns:
    - mother|father|mom|mum|dad|parent|grandma|grandpa|grandmother|grandfather|grandparent|stepmother|stepfather|in-laws
    - 妈妈|爸爸|母亲|父亲|父母|爸妈|妈|爸|爷爷|奶奶|外公|外婆|姥姥|姥爷|婆婆|公公|岳父|岳母
  deeds: ["live with (?:my )?(?:parents|mother|father)|[和跟](?:父母|爸妈)"]
  asks: ["我[^,。?!;]{0,4}[给和跟带陪](?:父母|爸|妈)"]
relatives:
  category: family
  nouns:
    - brother|sister|sibling|aunt|uncle|cousin|niece|nephew|relative|friend|roommate
    - 哥哥|姐姐|弟弟|妹妹|哥|姐|弟|妹|叔叔|阿姨|舅舅|姑姑|表哥|表姐|表弟|表妹|侄子|侄女|亲戚|朋友|室友
  deeds: ["have (?:[a-z]+ ){1,2}(?:brothers?|sisters?|siblings?)|有[^,。?!;]{0,3}(?:哥哥|姐姐|弟弟|妹妹)"]
  asks: ["我[^,。?!;]{0,4}[给和跟](?:哥哥|姐姐|弟弟|妹妹)"]
household:
  category: family
  includes: [partner, children, parents, relatives]
  nouns: ["family|household|家人|家庭|家里人"]
  deeds: ["come from a family|[和跟]家人"]
  asks: ["我家有?几口"]
money:
  category: family
  nouns:
    - salary|income|pay|paycheck|wage|bonus|savings|debt|loan|mortgage|rent|budget|finances|money|net worth|credit score|credit card|bank balance|balance|investment|portfolio|pension|401k|inheritance|taxes|spending|expenses
    - 工资|薪水|薪资|月薪|年薪|月收入|年收入|收入|奖金|年终奖|存款|积蓄|房贷|车贷|贷款|债务|负债|欠款|房租|预算|财务|经济状况|资产|股票|基金|退休金|信用卡
  deeds:
    - earn(?:ed)?|owe|inherited|(?:make|made|saved?|pay|paid|spend|lost|borrowed|invested|have|got|get paid|take home|bring in) (?:about |around |roughly |over |only |almost |nearly )?(?:[$€£¥]\d+|\d[\d,.]* ?(?:k|grand|million|dollars|euros|pounds|usd|a year|a month|per|in (?:debt|savings)))|{am} (?:in debt|broke|bankrupt|paid|behind on|[$€£]\d+)|(?:have|took out) an? (?:[^ ]+ )?(?:mortgage|loan|debt)|filed for bankruptcy
    - 欠了?|月入|年入|[挣赚亏存借攒]了?[^,。?!;]{0,4}[\d万千]|一个?[月年][挣赚]|有[^,。?!;]{0,8}(?:存款|贷款|房贷|外债)|破产|要?还房?贷
  asks: ["can i afford|i (?:get out of|pay off) debt|(?:do|did) i (?:earn|owe|make a (?:year|month))|should i (?:save|invest)|我[^,。?!;]{0,6}(?:买得起|负担得起|理财|存钱|挣多少|赚多少)"]
health:
  category: personal
  nouns:
    - health|doctor|therapist|psychiatrist|diagnosis|medication|meds|condition|illness|surgery|blood pressure|blood sugar|allergy|allergies|pregnancy|disability|weight|symptom|anxiety|{diagnosis}
    - 健康|身体|病情|病史|病|血压|血糖|医生|体检|体重|手术
  deeds:
    - (?:{am}|got) (?:diagnosed|pregnant|allergic|diabetic|autistic|bipolar|disabled|in therapy|in recovery|sober|being treated|on (?:medication|antidepressants|insulin))|suffer from|(?:have|had|take|{am} (?:taking|on)) (?:[a-z0-9]+ ){0,3}(?:diabetes|cancer|asthma|adhd|epilepsy|hiv|depression|anxiety|disorder|disease|syndrome|allergy|insomnia|migraines|blood pressure|surgery|medication|insulin|pills|[a-z]{3,}(?:itis|osis|aline|etine|formin|statin|pril))
    - 被?(?:确诊|诊断|查出)|患有|怀孕|(?:有|得了?)[^,。?!;]{0,6}(?:病|症|癌|炎|高血压|哮喘|乙肝|痛风)|对[^,。?!;]{1,6}过敏|在吃[^,。?!;]{0,6}药
  asks: ["am i allergic|safe for me to (?:eat|take)|我能不?能?吃"]
location:
  category: personal
  nouns:
    - address|home|house|apartment|flat|city|town|hometown|neighborhood|neighbourhood|area|location|street|zip code|postcode|commute
    - 住址|地址|老家|家乡|小区|位置|城市|房子|住处|户口|坐标
  deeds:
    - (?:live|lived|reside|stay|rent|grew up) (?:in|at|on|near|by|outside|an?)|live(?=\W*$)|(?:living|based) in|(?:moved|relocated|{am} moving) to|{am} (?:based|living|located|staying|from|born)|come from|{am} in (?!an? |the |love|trouble|debt|charge|pain|need|no |my |bed|therapy|recovery)[a-z]+(?=\W*$| now| right now| these days| at the moment)
    - 住在?|居住|定居|搬到|搬去|来自|(?<=家)在|人在|在(?![想看学做写找用等问说忙吃听玩改这那哪])[^,。?!;]{2}[市省]?(?=[,。.!]?$)|在[^,。?!;]{2,8}(?:住|生活|定居|租房)|是(?!一?个|[好坏新男女穷])[^,。?!;]{2,3}人(?=\W*$)
  asks: ["near me|close to me|around here|do i live|where am i|where i (?:live|am)|我.{0,2}附近|离我|我家在?哪|我这[里边儿]"]
device:
  category: personal
  nouns:
    - phone(?! number)|laptop|computer|pc|desktop|macbook|mac|iphone|ipad|tablet|device|router|server|nas|car|ip|ip address|mac address|serial number|imei|license plate|machine
    - 手机(?!号)|电脑|笔记本|平板|设备|路由器|服务器|车牌号?|车|序列号
  deeds:
    - (?:use|own|have|bought|got|{am} (?:using|on)) (?:an? |the )?(?:[a-z0-9]+ ){0,3}(?:macbook|mac|iphone|ipad|thinkpad|pixel|galaxy|laptop|phone|android|pc|tablet|xps|surface|chromebook)|drive an?
    - (?:在?用|买了|有|开)的?是?[^,。?!;]{0,12}(?:手机|电脑|笔记本|平板|iphone|macbook|ipad|thinkpad|mate|小米|特斯拉)|开的是
  asks: ["(?:phone|laptop|computer|car) do i|我用的?是?什么(?:手机|电脑)"]
account:
  category: personal
  nouns:
    - account|username|user name|handle|login|email|e-mail|email address|phone number|number|mobile|cell|id|github|twitter|instagram|wechat|bank|website|blog
    - 账号|帐号|账户|用户名|邮箱|手机号码?|电话号?码?|微信号?|支付宝|工号|学号|网站|博客|qq
  deeds: ["bank (?:with|at)|can be reached"]
  asks: ["(?:reach|contact|email|text) me at|联系我"]
identity:
  category: personal
  nouns: ["name|surname|age|birthday|date of birth|religion|nationality|visa|school|university|名字|姓名|年龄|生日|学校|信仰"]
  deeds:
    - '{am} (?:\d\d(?: years old|(?=\W*$))|gay|lesbian|bisexual|trans|transgender|muslim|jewish|christian|catholic|hindu|buddhist|undocumented)|(?:study|studied) at|graduated from|voted for'
    - 叫(?![了你他她车个一])|姓|\d\d ?岁|[二三四五六七]十.?岁|出生|毕业于|是同性恋|信[佛教]
  asks: ["who am i|how old am i|我是谁|我多大"]
