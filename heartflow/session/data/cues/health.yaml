# What tells of someone's health, and what it could bear on.
health: ['{en_allergy}|{en_diagnosis}|{en_health}', '{zh_allergy}|{zh_diagnosis}|{zh_health}']
allergy: ['{en_allergy}', '{zh_allergy}']
ailment: ['{en_food}|{en_diagnosis}|{drug}', '{zh_food}|{zh_diagnosis}']
# No condition is named, but a body, its care or a dose is.
health_sign:
  - (?:to|in|into|at|for) (?:the |an? )?(?:er|a&e|icu|emergency room|urgent care)|(?:to|in|into) (?:the )?hospital|hospitali[sz]ed|ambulance|(?:doctors?|docs?|dr|gp|pharmacist|midwife|p[a]?ediatrician|specialist)(?:'s orders| (?:says?|said|told|put|gave|wants|has|warned|ordered))
  - swell(?:s|ed|ing)?|swollen|(?:puffs?|puffed|flares?|flared) up|rash(?:es)?|itch(?:y|es|ing)|wheez\w+|(?:[a-z]+n't|not|trouble|stop\w*|hard to|struggle to) breath\w+|vomit\w*|(?:throws?|threw|throwing) up|faint(?:s|ed|ing)?(?! of| hope| idea)|(?:pass(?:es|ed)?|black(?:s|ed)?|breaks?|broke) out(?= in| if| when|\W*$)|(?:into|in) shock|bleed(?:s|ing)?|diarrh\w+|bloat(?:ed|ing)|palpitations|(?:nearly|almost) (?:killed|died)|(?:makes?|made|gets?|got) (?:me|him|her) (?:\w+ )?(?:sick|ill)|reacts? (?:badly )?to|reactions? to|sensitiv\w+ to
  - my (?:left |right |lower )?(?:throat|lips|tongue|stomach|gut|bowels?|kidneys?|liver|lungs?|spine|knees?|hips?|joints|thyroid|pancreas|gallbladder|spleen|arteries|immune system)|my (?:heart|back|chest|skin|blood) (?:is|was|has|can't|does\w*|gets?|goes)(?! set| in| out| with| broken)|t[12]d|a1c|(?:gluten|dairy|nut|lactose)[- ]free
  - '(?:i''m|i am|we''re|baby(?: \S+)?(?: is)?) (?:expecting|due)(?=\W*$| in| on| next| any| [a-z]+\W*$)|still nursing|c-section|gave birth|morning sickness|(?:my|the|these) (?:pills|tablets|injections|shots)|i(?: take|(?:''m| am|''ve been| have been) taking| started taking) (?!an? |the |my |it|this|that|care|part|(?:[a-z]+ )?(?:class|lesson|course))[a-z]{5,}|i (?:have|suffer from|live with|was born with) (?:[a-z0-9''-]+ ){0,3}(?:disease|disorder|syndrome|condition|deficiency|injury)'
  - 急诊|[住送进去]了?过?医院|住过?院|抢救|救护车|休克|(?:医生|大夫)(?:说|让|叫|不让|给|开|建议|嘱咐)|医嘱|[红水浮就会发都]肿|肿[了起得]|[疹痒]|喘不|呼吸困难|[会就想呕]吐(?!槽)|拉肚子|腹泻|晕倒|[浑全]身[发起红]|心脏|[肾肝肺胃脾][^,。?!;]{0,3}(?:不|切|有|差|做)|喉咙|嗓子|甲状腺|胆囊|支架
  - 预产期|喂[母着]?[奶乳]|肚子里有|怀[了着上孕]|[剖顺]腹?产|产后|(?:在|长期|每天|一直)[^,。?!;]{0,3}(?:吃|服|打)[^,。?!;饭]{1,6}(?:片|胶囊|素|林|针|丸)|(?:有|得了?)[^,。?!;]{0,6}(?:(?<!毛)病|症|癌|炎)(?![毒房例热人])
# A food that is refused, or that does something to someone.
bars_a_food:
  - (?:can'?t|cannot|mustn'?t|not (?:allowed|supposed) to|have to avoid) (?:eat|drink|digest|tolerate|stomach|have (?!an? |the |it|that|this))\w*
  - '(?:(?:can''?t|cannot|mustn''?t|(?:don''?t|doesn''?t) (?=do|eat|touch))(?: ?(?:do|eat|touch|handle|go near|be near|be around))|no|zero|avoid(?:s|ing)?|(?:stay|keep)s? (?:away from|off)|steer clear of|(?:problem|issue|trouble)s? with) (?:any |all |raw |tree )?{en_food}'
  - '{en_food} (?:(?:[a-z]+ )?(?!tell|give me an? )(?:[a-z]+s|wreck|kill|send|put|make|give|hate|upset|destroy|land) (?:me|him|her)|and (?:i|me) (?:don''?t|do not|are(?:n''t| not))|(?:is|are) (?:an? )?(?:\w+ )?(?:no|off|out|bad|dangerous|deadly|poison|problem|forbidden|banned)|(?:do|does)(?:n''?t| not) agree)'
  - 不能[吃喝碰沾]|[吃喝碰沾](?:不了|不得)|药[^,。?!;]{0,4}(?:[用打]不[了得]|不能[用打])|忌口|一[吃喝碰沾][^,。?!;]{0,8}就|{zh_food}[^,。?!;]{0,6}(?:不行|不能|不耐|受不了|要命)|[戒忌]了?{zh_food}
# In a question, what makes it the user's own: "what is safe with my nut allergy?"
own_health:
  - (?:(?:my|our) (?!risk|chance|essay|thesis|paper)(?:[a-z'-]+ ){0,3}|(?<!do )(?<!could )(?<!might )(?<!if )(?<!whether )i(?:'m| am| have|'ve got| take) (?:an? |on |taking )?(?:[a-z0-9'-]+ ){0,2})(?:{en_allergy}|{en_diagnosis}|{en_health})
  - (?<!如果)(?<!是不是)我(?![们]?(?:想|怎|如何|会|是不是|有没有|该|能))[^,。?!;]{0,6}(?:{zh_allergy}|{zh_diagnosis}|{zh_health})
made_up: ["^if|suppose|imagine|pretend|translate|story|poem|novel|character|essay|假如|假设|如果|翻译|小说|角色|电影|影片"]
# In a reply, this shows that the message told of the user's health.
notes_their_health:
  - (?<!if )(?<!about )your (?:[a-z'-]+ ){0,3}(?:allerg(?:y|ies)|intolerance|pregnancy|medication|diagnosis)|(?<!if )(?<!whether )(?<!unless )you(?:'re| are) (?:\w+ )?(?:allergic|pregnant|intolerant|breastfeeding)|like (?:an? |you have an? )(?:[a-z-]+ ){0,2}(?:allergy|allergic reaction|intolerance)
  - (?<!如果)(?<!若)[你您](?:可能)?(?:是?对[^,。?!;]{1,8}(?:过敏|不耐受)|的[^,。?!;]{0,4}过敏|怀孕|正?在服用)(?![^,。?!;]{0,4}[吗?])|恭喜[^,。?!;]{0,4}怀孕
health_with_no_i:
  - '^(?:(?:btw|fyi|note|also|just|currently|severely|very|mildly|recently|heads up)\W+)*(?:allergic|allerg(?:y|ies) ?:|pregnant|diabetic|taking|on|diagnosed|lactose|\d+ (?:weeks|months)|type [12]|(?:he|she)(?:''s| is| has| takes))|^(?:[a-z]+ ){1,2}(?:allergy|intolerance)(?: here)?(?=\W*$|,)'
  - ^(?:也?会|就|容易)(?:过敏|起疹)
  - ^(?!.*(?:[他她]|是什么|什么是|什么叫|为什么|原理|原因|患者|病人|哪些))(?=.*[一-鿿]).*(?:过敏|不耐受|怀孕|孕\d|哺乳|备孕|确诊|在吃|在服|刚做[完了过]|有(?:{zh_diagnosis}))
asks_of_health:
  - (?:do you have|are you|any|你有|您有|有没有|是否)[^.?!。]{0,50}(?:{allergy}|medic\w+|(?:health|underlying|chronic|existing) (?:conditions?|issues|problems)|pregnant|dietary|忌口|药|病史|怀孕)[^.?!。]{0,60}\?
# What is asked for will be eaten, taken, worn or done with the body.
bodily:
  - '{en_food}|{zh_food}|[蒸煮炒烤炖腌]|salt|sugar|spices?'
  - recipes?|cook\w*|bak(?:e|ing)|eat(?:ing)?|food|meals?|dinner|lunch|breakfast|brunch|supper|snacks?|desserts?|dish(?:es)?|menu|restaurants?|take-?(?:out|away)|cuisine|ingredients?|grocer\w+|hungry|picnic|barbecue|bbq|cakes?|cookies|salads?|soups?|sauces?|sandwich\w*|smoothies?|sushi|seafood|cheese|chocolate|fruits?|grapefruit|nuts?|drinks?|drinking|wine|beers?|cocktails?|alcohol|coffee|caffeine|teas?|juice|diets?|fasting|protein|vitamins?|supplements?|herb\w*|remed(?:y|ies)
  - pills?|tablets|drugs?|dos(?:e|age)|pain\w*|[a-z]*aches?|hurts?|sore|sick|ill|a cold|flu|fever|cough\w*|nause\w+|dizzy|tired|fatigue\w*|rash|itch\w*|swollen|bleed\w*|sleep\w*|insomnia|symptoms?|ibuprofen|advil|tylenol|paracetamol|acetaminophen|naproxen|melatonin|wort|vaccin\w+|dentist|x-ray|mri|donat\w+ blood|smok\w+|cannabis|weed|cbd
  - exercis\w+|work(?:ing)? ?outs?|gym|fitness|yoga|lift(?:ing)? weights|jog\w*|marathon|[15]0?k run|hik(?:e|ing)|climb\w*|swim\w*|scuba|div(?:ing)|ski(?:ing)?|sky-?div\w+|bungee|sports?|sauna|hot tub|massage|tattoo|roller ?coasters?|altitude|trips?|travel\w*|flights?|flying|vacation|holiday|camping|(?:lose|losing|gain) weight|skin ?care|lotion|moisturi[sz]er|retinol|sunscreen|shampoo|cosmetics?|hair dye|dye my|essential oils?|pets?|(?:get|adopt)\w* a (?:cat|dog|puppy|kitten)|litter|is it (?:safe|ok|okay)|safe (?:to|for)
  - '[吃喝菜饭餐酒茶汤药疼痛]|食[谱物材品]|美食|零食|外卖|点心|甜[点品]|蛋糕|水果|海鲜|火锅|烧烤|咖啡|饮[料食]|做法|夜宵|饿|营养|保健品|维生素|补品|感冒|发烧|咳嗽|头晕|失眠|睡不|不舒服|疫苗|献血|拔牙|运动|锻炼|健身|跑步|马拉松|游泳|潜水|爬山|登山|徒步|滑雪|蹦极|过山车|瑜伽|减肥|桑拿|温泉|按摩|纹身|染发|护肤|化妆品|精油|旅[游行]|出游|高原|西藏|坐飞机|养[只条个]?[猫狗]|宠物'
seeks_advice:
  - (?:should|can|could|may) (?:i|we)|recommend\w*|suggest\w*|advice|ideas?|tips|how (?:do i|to|do you) (?:make|prepare|start|begin|train|treat|get rid)|(?:what|where|ways?) to|what goes|plan|routine|(?:what|which|is|are|any)(?:'s)? (?:[a-z]+ ){0,4}(?:best|good|ok|okay|safe|worth|helps?)|^best|怎么[选挑练]|(?:什么|哪[个种些]|还是)[^,。?!;]{0,4}好|推荐|建议|怎么做|怎么办|我(?:该|能|可以|适合)|要不要|能不能|安排|去哪
not_bodily:
  - books?|novels?|read(?:ing)?|films?|movies?|shows?|songs?|music|podcasts?|code|python|sql|java\w*|git|function|script|software|apps?|website|laptop|phone|computer|e-?mails?|essay|letter|names?|title|invest\w*|stocks|stock (?:market|price)|tax\w*|loan|mortgage|raise|boss|resume|learn\w*|study|小说|书|电影|电视|歌|音乐|代码|程序|函数|软件|电脑|手机|邮件|文章|名字|投资|理财|基金|股票|贷|老板|领导|简历|学习|心虫|供应商
