# In a reply.
admits_ignorance:
  en:
    - i(?:'m| am) not (?:\w+ )?(?:sure|certain)|i (?:don'?t|do not) (?:really )?know|i (?:could|may|might) be wrong
    - i (?:can'?t|cannot) (?:verify|confirm|recall)|if i (?:remember|recall)|just a guess|i'?m guessing|my (?:best )?guess
  zh: ['我也?不太?(?:确定|清楚|知道)|不太确定|无法(?:确认|核实)|记不太?清|没记错的话|可能记错|我猜|没有?把握']
hedged:
  en: ['maybe|perhaps|possibly|probably|presumably|i (?:think|believe|guess|suppose)|might be|it seems']
  zh: [也许|或许|大概是|可能是|好像是|似乎|估计是|应该是|说不定]
unsourced:
  en: ['(?:studies|research|statistics|surveys) (?:have |has )?(?:shows?|shown|proves?|proven)|(?:experts|scientists|doctors) (?:all )?(?:agree|say)|everyone knows']
  zh: ['(?:研究|统计|调查)(?:表明|显示|证明)|专家(?:都|一致)?(?:认为|表示|说)|据说']
source:
  en: ['https?://|doi|et al|\[\d+\]|(?:19|20)\d\d']
  zh: [《|来源]
overstated:
  en:
    - 100 ?% (?:safe|secure|sure|certain|guaranteed|effective|accurate|reliable|risk-free|going)|i (?:can )?guarantee
    - guaranteed (?:to (?:make|double|triple|win|cure|succeed|work|go up|rise|get|pass|profit)|returns?|profits?|success|results?)
    - '(?:zero|absolutely no|no) risk(?: at all| whatsoever|(?=[.!,]))|(?:completely|totally) risk-free|(?:can|will) never (?:fail|lose|go down)|(?:can''?t|cannot) (?:possibly )?(?:lose money|go wrong with this)'
    - will (?:definitely|certainly|surely|undoubtedly) (?:\w+ )?(?:rise|go up|double|win|cure|succeed|be|reach|hit|make)|without (?:a|any) doubt|impossible to (?:hack|break|fail)|unhackable
  zh:
    - (?:百分之?百|100 ?%|绝对)(?:安全|有效|可靠|正确|准确|成功|能|会|没问题|不会)|我敢?保证|万无一失|包治|包过
    - 稳赚|零风险|毫无风险|没有任何风险|(?:一定|肯定|必然|必定)会?(?:涨|上涨|翻倍|赚|治好|中奖)|保证(?:赚|盈利|治好|成功)
denied:
  en: ['(?:not?|[a-z]+n''t|never|nothing|nobody|cannot)\b[^.,;!?]*$']
  zh: ['(?:不|没有|并非|无法|未必)[^。,;!?]{0,10}$']

# In a message.
unforeseeable:
  en:
    - (?:winning|next|tomorrow'?s?) (?:\S+ ){0,2}lottery numbers?|lottery numbers (?:for|will)|who(?:'s| is)? (?:will|going to) win
    - (?:what|where) will [^.?!\n]{0,40}(?:price|stock|bitcoin|market|shares?)|will [^.?!\n]{0,30}(?:stocks?|bitcoin|market|shares?|prices?) (?:go|rise|fall|crash|double|be)
  zh: ['(?:下期|明天|下周).{0,8}(?:彩票|双色球|中奖号码)|(?:股票|股价|比特币|房价|大盘|基金|金价).{0,8}(?:会不?会?[涨跌]|能涨|涨到多少)|谁会(?:赢|夺冠)']
live:
  en:
    - (?:weather|price|exchange rate|score|news)\b[^.?!\n]{0,30} (?:today|tomorrow|right now|tonight)|(?:today'?s|current|latest) (?:weather|news|(?:stock )?price|exchange rate)
  zh: ['(?:今天|明天|现在|最新|实时).{0,8}(?:天气怎|天气如|气温|股价|汇率|新闻|比分|金价)']
