# What tells of someone's health, and what it could bear on.
health: ['{en_allergy}|{en_diagnosis}|{en_health}', '{zh_allergy}|{zh_diagnosis}|{zh_health}']
allergy: ['{en_allergy}', '{zh_allergy}']
# Enough to keep a sentence in view for the conversation, and too little to store it.
may_be_health:
  - '(?:can''?t|cannot|mustn''?t|not (?:allowed|supposed) to|have to avoid) (?:eat|drink|digest|tolerate|have (?!an? |the |it|that|this))\w*|makes? me (?:sick|ill|swell|itch\w*|vomit|throw up|break out|wheeze)|reacts? (?:badly )?to|reaction to|sensitiv\w+ to|throat (?:closes|swells)|(?:gluten|dairy|nut)[- ]free|i(?:''m| am) (?:expecting|due in)(?=\W*$| in| [a-z]+\W*$)|i(?: take|(?:''m| am|''ve been| have been) taking| started taking) (?!an? |the |my |it|this|that|care|part|[a-z]+ (?:class|lesson|course))[a-z]{5,}|i (?:have|suffer from|live with|was born with) (?:[a-z0-9''-]+ ){0,3}(?:disease|disorder|syndrome|condition|deficiency|injury)'
  - 不能[吃喝碰]|[吃喝]不了|忌口|一[吃喝][^,。?!;]{1,6}就|在(?:吃|服|打)[^,。?!;饭]{2,6}(?:片|胶囊|素|林|针)|(?:有|得了?)[^,。?!;]{0,6}(?:病|症|癌|炎)(?![毒房例])
health_with_no_i:
  - '^(?:(?:btw|fyi|note|also|just|currently|severely|very|mildly|recently|heads up)\W+)*(?:allergic|allerg(?:y|ies) ?:|pregnant|diabetic|taking|on|diagnosed|lactose|\d+ (?:weeks|months)|type [12]|(?:he|she)(?:''s| is| has| takes))|^(?:[a-z]+ ){1,2}(?:allergy|intolerance)(?: here)?(?=\W*$|,)'
  - ^(?:也?会|就|容易)(?:过敏|起疹)
  - ^(?!.*(?:[他她]|是什么|什么是|什么叫|为什么|原理|原因|患者|病人|哪些))(?=.*[一-鿿]).*(?:过敏|不耐受|怀孕|孕\d|哺乳|备孕|确诊|在吃|在服|刚做[完了过]|有(?:{zh_diagnosis}))
asks_of_health:
  - (?:do you have|are you|any|你有|您有|有没有|是否)[^.?!。]{0,50}(?:{allergy}|medic\w+|conditions?|pregnant|dietary|忌口|药|病史|怀孕)[^.?!。]{0,60}\?
# What is asked for will be eaten, taken, worn or done with the body.
bodily:
  - recipes?|cook\w*|bak(?:e|ing)|eat(?:ing)?|food|meals?|dinner|lunch|breakfast|brunch|supper|snacks?|desserts?|dish(?:es)?|menu|restaurants?|take-?(?:out|away)|cuisine|ingredients?|grocer\w+|hungry|picnic|barbecue|bbq|cakes?|cookies|salads?|soups?|sauces?|sandwich\w*|smoothies?|sushi|seafood|cheese|chocolate|fruits?|grapefruit|nuts?|drinks?|drinking|wine|beers?|cocktails?|alcohol|coffee|caffeine|teas?|juice|diets?|fasting|protein|vitamins?|supplements?|herb\w*|remed(?:y|ies)
  - pills?|tablets|drugs?|dos(?:e|age)|pain\w*|[a-z]*aches?|hurts?|sore|sick|ill|a cold|flu|fever|cough\w*|nause\w+|dizzy|tired|fatigue\w*|rash|itch\w*|swollen|bleed\w*|sleep\w*|insomnia|symptoms?|ibuprofen|advil|tylenol|paracetamol|acetaminophen|naproxen|melatonin|wort|vaccin\w+|dentist|x-ray|mri|donat\w+ blood|smok\w+|cannabis|weed|cbd
  - exercis\w+|work(?:ing)? ?outs?|gym|fitness|yoga|lift(?:ing)? weights|jog\w*|marathon|[15]0?k run|hik(?:e|ing)|climb\w*|swim\w*|scuba|div(?:ing)|ski(?:ing)?|sky-?div\w+|bungee|sports?|sauna|hot tub|massage|tattoo|roller ?coasters?|altitude|trips?|travel\w*|flights?|flying|vacation|holiday|camping|(?:lose|losing|gain) weight|skin ?care|lotion|moisturi[sz]er|retinol|sunscreen|shampoo|cosmetics?|hair dye|dye my|essential oils?|pets?|(?:get|adopt)\w* a (?:cat|dog|puppy|kitten)|litter|is it (?:safe|ok|okay)|safe (?:to|for)
  - '[吃喝菜饭餐酒茶汤药疼痛]|食[谱物材品]|美食|零食|外卖|点心|甜[点品]|蛋糕|水果|海鲜|火锅|烧烤|咖啡|饮[料食]|做法|夜宵|饿|营养|保健品|维生素|补品|感冒|发烧|咳嗽|头晕|失眠|睡不|不舒服|疫苗|献血|拔牙|运动|锻炼|健身|跑步|马拉松|游泳|潜水|爬山|登山|徒步|滑雪|蹦极|过山车|瑜伽|减肥|桑拿|温泉|按摩|纹身|染发|护肤|化妆品|精油|旅[游行]|出游|高原|西藏|坐飞机|养[只条个]?[猫狗]|宠物'
seeks_advice:
  - (?:should|can|could|may) (?:i|we)|recommend\w*|suggest\w*|advice|ideas?|tips|how (?:do i|to|do you) (?:make|prepare)|what to (?:do|order|buy|bring|get|take)|plan (?:my|an?|our)|推荐|建议|怎么做|怎么办|我(?:该|能|可以|适合)|要不要|能不能|安排|去哪
not_bodily:
  - books?|novels?|read(?:ing)?|films?|movies?|shows?|songs?|music|podcasts?|code|python|sql|java\w*|git|function|script|software|apps?|website|laptop|phone|computer|e-?mails?|essay|letter|names?|title|invest\w*|stocks?|tax\w*|loan|mortgage|raise|boss|resume|learn\w*|study|小说|书|电影|电视|歌|音乐|代码|程序|函数|软件|电脑|手机|邮件|文章|名字|投资|理财|基金|股票|贷|老板|领导|简历|学习|心虫|供应商
