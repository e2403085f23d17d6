# What users say of themselves, and what raises a subject.
first_person: ["i|im|ive|my|me|we|our|mine|[我俺咱]|本人"]
second_person: ["you|your|yours|the user|[你您]|用户"]
not_a_statement:
  - \?\W*$|[吗么]\W*$|^(?!.*[还正]在).*呢\W*$|怎么|如何|为什么|什么|哪|[啥谁]|几[岁点个]|多少|要不要|该不该|能不能|是不是|^(?:请(?!假|一直|始终|以后|叫我)|麻烦|帮|给我|翻译|假如|假设|如果|要是|比如)|帮我
  - ^(?:(?:so|and|but|please|now) )?(?:what|how|why|where|(?:can|could|should|would|do|does|did|is|are|will) (?:i|you|we|my|it|there)|if|suppose|imagine|pretend|write|draft|translate|help|tell|give|show|make|fix|find|suggest|recommend|explain|plan|create|send|check|book|set|add|list|summari[sz]e|review|remind|use|update|delete)
# An order with any verb: "describe a tide".
order:
  - ^(?:(?:please|now|then|and|also|ok|okay),? )*(?!(?:i|we|it|my|our|the|ha[dsv]e?|got|took|lost|broke|in|on|at|for|with|as|after|since|from|of|is|was|been|just|only|not|all|both|half|still|like|but|so|and|btw|fyi|even|also|now) )[a-z]+(?<!ed)(?<!ing)(?<![^s]s) (?:an?|the|this|these|that|it|my|your|me|us|some|one|two|three|five|ten|how|what|why|\d+)|^(?:who|when(?! i| my| we)|which|(?:is|are|does|do|can|could|would|will|did|any)(?= ))|^(?:please|pls)
  - ^(?:再|先|那)?(?:[写画讲算查列做编想找搜][一个首篇段份下讲算查点出]|介绍|推荐|解释|分析|总结|生成|搜索|比较|描述|说说|聊聊|教我|告诉我|把|将|用.{1,12}[写做画])|咋
# A statement about something or someone else.
impersonal:
  - ^(?:the|an?|this|that|these|those|it|there|he|she|they|his|her|their|some|many|most|people|you)|(?:is|are|was|were|has|have|can|(?<!in )(?<!since )may|will|causes?|died)(?!'t| (?:an? )?(?:no|off))
  - '[他她它你您]|^[这那该]|是|患者|病人|人们|去世|逝世|导致|可[以能]|通常|\d{4}年'
# It is about the task in hand, or will soon be over.
of_the_moment:
  - i(?:'m| am|'ve been| have been| was) (?:\w+ly |just |also )?(?:[a-z]+(?<!tak)(?<!us)(?<!nurs)(?<!carry)(?<!expect)(?<!recover)(?<!avoid)(?<!liv)(?<!hav)(?<!gett)ing|about to|curious|interested|bored|back|here)|i(?:'d| would| will|'ll)|i (?:\w+ )?(?:want|need(?! my)|think|thought|wonder|see|mean|meant|agree|guess|heard|read|understand|appreciate|hope)|can'?t (?:get|find|figure|decide|seem)|^["*]|never ?mind|let'?s|thanks?|sorry|shorter|longer|cough\w*|fever|a cold|headache|new topic
  - 我(?:[也还就很]|最近|正){0,2}(?:想|要|打算|准备|需要|觉得|认为|听说|知道|记得|看过|在[看写做学找追])|谢谢|咳嗽|发烧|感冒|头疼|话题|[的]呀|是的|对[啊呀的]|^(?:还有|好像|像)|[《【]
of_business:
  - we (?:make|sell|supply|ship|build|manufacture|employ)|clients?|customers?|projects?|deadlines?|audits?|meetings?|contracts?|q[1-4]|the office
  - 项目|客户|甲方|业务|会议|开会|合同|订单|产线|绩效
# A name after these may be a drug's.
takes: ['on|takes?|taking|took|started|us(?:e|ing)|inject\w*', '[吃喝打用服]']
# A clause whose "I" is left out: "Been a nurse for years", "刚换了台电脑".
dropped_i:
  - (?:(?:{adverb}) )?(?:working|employed|living|based|moved|moving|been|started|joined|got|bought|switched|diagnosed|turned|married|divorced|born|grew up|live in|work (?:at|for|as|in)|originally|from(?= \w+ originally)|(?:mother|father|mum|mom|dad) of)
  - (?:{zh_adverb}){0,2}(?:在|住|搬|入职|确诊|查出|[换买]了|入手|人在|从事|[作身]为|是[做搞干]|[做干]了.{1,3}年|到手|税[前后]|欠了|怀孕)
  # Chinese that opens with a time and names nobody else is about the speaker.
  - (?:现在|目前|最近|去年|前年|今年|上个?月|上周|刚刚?|已经)(?!.*(?:[他她你率]|很多|不少|有人|大家|人们|年轻人|据说|新闻|全国|行业|市场))
  - '[a-z -]{3,24} here$'
# "Me" and "I" that say nothing of the speaker.
not_about_me:
  - (?:tell|show|give|help|let|teach|remind|send|find|write|convince) (?:me|us)(?! hives| a rash| migraines)|i(?:'ve|'m|'d)? (?:just )?(?:read(?:ing)?|heard|wonder(?:ing)?|curious|talking about|studying|writing|researching|(?:think|believe|guess)(?! (?:i|my|we|our)\b)|(?:want|like|need) to (?:know|learn|understand))
  - (?:告诉|[帮给教])我|我(?:想(?:知道|了解|问|学)|听说|[看读]到|很?好奇|在[写研读]|(?:觉得|认为)(?!我|自己))
# A question about the speaker's own affairs, in which a subject's hint is enough to raise it.
own_affair:
  - (?<!how )(?:should|shall|can|could|am) (?:i|we)|(?:i|we) should|help me (?:with|get|pay|plan|prepare|deal)|我(?:该|应该|要不要|能不能|怎么才能|想(?!知道|了解|问|学)|打算|准备|适合)|^(?:要不要|该不该)
supposing: ["^if|suppose|imagine|pretend|translate|story|poem"]
refers_back: ["(?:she|he|her|his|they|their|it's (?:called|an?|in)|[她他])"]
preference:
  - '{i}(?:prefer|like|love|enjoy|hate|dislike|don''t like|do not like|can''t stand|(?:don''t|never) (?:eat|drink)|rather)(?! (?:it|that|this|you|your|to know)\b)'
  - '{i}{am} (?:an? )?(?:vegetarian|vegan|pescatarian|(?:big |huge )?fan of|into|morning person|night owl)|my (?:favou?rite|preferred|preference|hobby|hobbies)'
  - ^请?(?:一直|始终|总是|都)用|^(?:please )?(?:always|from now on) (?:answer|reply|respond|use|write|keep|give)|^(?:please |you can |just )?call me|i go by
  - ^(?:please )?(?:keep (?:your |the |all )?(?:answers|replies|responses)|(?:no|never use|don't use|stop using|skip the) (?:more )?(?:emojis?|jargon|bullet|markdown|preamble|small talk)|(?:answer|reply|respond) in \w+ (?:from now|always))|from now on|going forward|(?:works?|suits?) (?:best |better )?(?:for )?me best|works? (?:best|better) for me|i'm not (?:a fan|keen)|i'd rather
  - ^请?(?:以后|今后|往后)[^,。?!;]{0,6}(?:回答|回复|用|叫我|别|不要)|^请?(?:回答|回复)[^,。?!;]{0,6}(?:简|短|详细|用|别|不要)|^(?:你可以|请|就)?(?:叫|喊|称呼)我|我[^,。?!;]{0,4}(?:受不了|吃不了|忌口|最爱)
  - '{i}(?:不太?)?(?:喜欢|偏好|偏爱|爱吃|爱喝|爱看|爱听|讨厌|习惯|吃素|不吃|不喝|倾向于)(?![你这那])|我的(?:爱好|偏好|习惯)|^以后请?都?(?:用|回答)|^叫我'
# A preference that touches one of these is not kept, since preferences are shown in every topic.
sensitive:
  - '{my}(?!favou?rite|prefer|hobb|answers|code|coffee|tea)(?<= )[a-z]+|because|since|(?:at|near) (?!night|the end|most|least|once)[a-z]+|dr|doctor|living|working|job|boss|manager|colleagues?|co-?workers?|friends?|mum|mom|dad|office|salary|debt|wife|husband|daughter|son|kids?|dating|sex|gay|church|mosque|pray(?:ing)?|vot(?:e|ing)|therap\w+|medic\w+|pills?|drugs?|gambling|\d{4,}|@'
  - (?<![叫喊呼])我[家的]?(?:老|女|儿|孩|爸|妈)|同事|老板|公司|上班|工作(?!流)|生活|小区|医[生院]|工资|老婆|老公|女儿|儿子|孩子|住在|[男女]生|喜欢[上的]|教会|吃药|赌
names_something:
  - (?:named|called|(?:user)?name is|handle is|account is|name's|(?:work(?:s|ing|ed)?|job|employed|intern) (?:at|for|by|with)|(?:liv(?:e|es|ing)|based|born|grew up) (?:in|on|at|near)|moved to|(?:company|employer) is) ([a-z]{3,})
  - (?:在|[入就任]职于?)(?!一[家个所])([^\W\da-z_在]{2,4}?)(?:律所|地产|电子|物流|银行|医院|证券|保险|传媒|集团|科技)
  - (?:[搬住][到在去]了?|坐标|老家[在是]|定居在?)(?![一这那])([^\W\da-z_了]{2})
  - (?<![a-z0-9])@([a-z0-9]{3,})
  - (?:叫做?|名字是|名叫)(?![我你他她了醒])([^\W\da-z_的]{2,4})
  - (?:女儿|儿子|老婆|老公|妻子|丈夫)([^\W\da-z_]{2,3}?)(?:今年|在|是|已经|最近|刚)
  - 在(?!一[家个所])([^\W\da-z_在]{2,8}?)(?:公司|集团|科技)?(?:上班|工作|任职|实习|上学|读书|负责|[做当](?=[^\W\d]{2}))
  - (?:[换买用]|入手)[了的着成]?是?一?[台部个辆]?({gadget})
diagnosis: ['{en_diagnosis}', '{zh_diagnosis}']
# Beside the subjects' nouns: stems that say which subject is meant and nothing about it.
labels: januari februari march juli septemb octob novemb decemb earn owe own drive move base bought born employ 上班 住在 任职 我家 家里 家住 每月 每个 一名 一位 还有 有个 我用
set_aside:
  - (?:nothing to do with|unrelated to|not (?:about|for|related to)|apart from|aside from|other than|regardless of|without (?:mentioning|using)|ignor(?:e|ing)|leav(?:e|ing) out|{dont} (?:{cite}|use)) (?:my|our|work|where i)[^,.?!;]{0,30}
  - (?:leave|keep|put(?:ting)?) my [^,.?!;]{1,30} (?:out|aside)|my \w+ aside
  - '[和跟与](?:我|工作)[^,。?!;]{0,12}(?:无关|没有?关系?)|(?:抛开|撇开|不谈|不说|不考虑|除了|{zh_dont}(?:提|说|用|扯))(?:我|工作)[^,。?!;]{0,12}'
allow_all:
  - '(?:you (?:can|may)|feel free to|it''s (?:ok|okay|fine) to) use (?:what(?:ever)?|anything|everything|all)(?: that)? you (?:know|remember)|based on (?:what|everything) you (?:know|remember) about me|what (?:do you|have you) (?:know|remember(?:ed)?|stored|saved) about me'
  - (?<!n't )(?<!not )(?<!never )(?<!without )(?:use|using|consider(?:ing)?|given|based on|draw on|factor in|tailor \w+ to) (?:my (?:personal |own )?(?:background|situation|circumstances|details|info|information|profile)|(?:what|everything|anything) (?:you know|you remember|i've told you) about (?:me|myself))
  - (?<![不别])(?<!不要)(?<!不用)(?<!不可以)(?:结合|根据|参考|考虑)我的?(?:个人|实际|自身)?(?:情况|背景|信息|资料)
  - (?<!不)(?:可以|允许你)(?:使用|用|参考|引用)(?:你记得的|关于我的|我的(?:个人|所有)?(?:信息|资料))|根据你对我的了解|你(?:都|还)?(?:记得|知道|记住了)(?:关于)?我的?(?:什么|哪些)
