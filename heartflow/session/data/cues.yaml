# Regular expressions over lower-case text with plain punctuation. None matches inside an English
# word. `{name}` stands for an entry of `parts`, and a part may use the parts below it.
parts:
  my: (?:my|our) (?:{modifier} ){0,2}|(?:{not_object}|(?=我(?:的|们|家|[男女]朋友|女儿|儿子|孩子|老[婆公板]|[爸妈父母哥姐弟妹])))(?:我们?|咱们?|俺|本人)(?:现在|目前|以前|之前|自己|个人|每个?月|今年|所在|那)?的?(?:家里?的?)?(?:[大小二老前]|[一两三]个)?
  your: your (?:{modifier} ){0,2}|[你您]们?的?家?
  i: (?:i|we)(?:'ve|'d)? (?:{adverb} ){0,2}|(?:i|we)(?='m|'re|m )|{not_object}(?:我们?|俺|本人)(?:{zh_adverb}){0,3}
  you: you(?:'ve)? (?:{adverb} ){0,2}|you(?='re)|[你您](?:{zh_adverb}){0,3}
  clause: ^(?:and |btw |fyi )?(?:{adverb} )?(?:{zh_adverb}){0,2}
  unowned: '(?:^|(?<=[,.!?;。])) ?(?:(?:and|but|so|btw|the) )?(?:{zh_adverb}|[今昨明][天晚]|周末|要不要|该不该|怎[么样]|如何|[想要该我]){0,4}[跟和给向带陪帮教劝送对让被]?|(?:for|with|and|to|tell|told) (?=the (?:kids|wife|hubby|missus|twins|boss(?! fight))|mum|mom|dad)(?:the )?'
  bare_ends: '(?:(?<![a-z])(?!是[什谁]|这个[词字]|的?(?:英[文语]|定义)|[们节饼车装级]|进程)|(?=''s|s?\W*$|[,:]| (?:is|are|was|were|has|have|had|and|just|got|went|will|won''t|can''t|[a-z]+(?:ed|s|n''t)|said|told|for|about|on|this)\b))'
  gadget: iphone|ipad|macbook|imac|mac mini|thinkpad|pixel \d|(?!micro|head|tele|mega|saxo|ear)[a-z]{2,8}phone \d|galaxy|oneplus|xps|surface (?:pro|laptop)|chromebook|kindle|steam deck|dell|lenovo|samsung|tesla|小米|红米|华为|荣耀|苹果(?:\d|手机|电脑)|oppo|vivo|联想|戴尔|比亚迪|特斯拉
  am: '(?:''m|m|''re|am|are|was|were|been|have been|became)(?: {adverb})?'
  modifier: '[a-z]+-[a-z-]{2,12}|[0-9]+[a-z-]{0,10}|new|old|own|current|former|previous|last|first|second|little|big|older|younger|oldest|youngest|eldest|elderly|late|dear|baby|teenage|two|three|twin|home|work|personal|monthly|annual|yearly|total|base|full|real|main|day|best|only|year'
  adverb: also|just|still|now|currently|recently|actually|really|usually|always|mostly|mainly|already|finally|only|both|do|did|have|had|used to|happen to|originally|generally|much|strongly
  zh_adverb: 现在|目前|最近|以前|之前|一直|已经|刚刚?|也|还|就|其实|平时|每天|每个?月|今年|去年|上个?月|上周|下个?月|曾经|主要|比较|特别|非常|很|最|更|一般|自己|全家|一家|家里?
  diagnosis: '{en_diagnosis}|{zh_diagnosis}'
  en_diagnosis: diabet\w+|cancer|leuk[ae]+mia|asthma\w*|epilep\w+|hiv|adhd|autis\w+|bipolar|schizo\w+|dementia|alzheimer\w*|parkinson\w*|ptsd|ocd|lupus|crohn\w*|dyslexi\w+|arthritis|hepatitis|hypertension|depression|miscarriage|ivf|multiple sclerosis|c[o]?eliac|anorexia|bulimia|[a-z]{3,}(?:traline|oxetine|alopram|formin|statin|azepam|opril)|insulin|adderall|prozac|xanax
  zh_diagnosis: 糖尿病|高血压|抑郁症?|焦虑症|自闭症|多动症|[肺胃肝肠]癌|癌症|白血病|哮喘|癫痫|乙肝|心脏病|痛风|[胃肠肝肺肾鼻咽]炎|关节炎|流产|[甲乳宫][^\W\d]{1,2}(?:癌|结节|肌瘤)|甲[亢减]|脑梗|中风|帕金森|阿尔茨海默|老年痴呆|冠心病|舍曲林|胰岛素|二甲双胍
  not_object: (?<![给帮诉替让教送自])
  noun_ends: (?! (?:directory|folder|page|node|process|class|element|component|script|field|variable|table|function|queue|branch)\b)(?!流|目录|节点|进程|原理)
  opening: '^|(?<=[,.!;:。、]) ?|(?:please|pls|just|and|so|now|actually|also|oh|ok|okay|wait|hey|sorry|no|but|then|kindly|better|to|(?:prefer|rather)(?: that| if)? you|can you|could you|would you|will you|you should|you can) |请你?|麻烦你?|帮我|给我|还是|赶紧|立刻|马上|你'
  on_file: '(?:what(?:ever)?|everything|anything|all)(?: that)? you(?:''ve| have)?(?: got| know| remember| stored| saved| learned| learnt| kept)?'
  erase: forget|get rid of|erase|delete|remove|wipe|scrub|purge|clear|drop|discard|unlearn|disregard|strike|scratch
  zh_erase: 忘掉|忘了|忘记|删掉|删去|抹除|撤回|删除|删了|清除|清掉|清空|抹掉|抹去|擦掉
  dont: don'?t|do not|never|stop|quit|no need to|you shouldn'?t|rather you (?:didn'?t|not)|don'?t want you to|didn'?t want you to
  retain: hold(?:ing)? on ?to|remember(?:ing)?|stor(?:e|ing)|sav(?:e|ing)|keep(?:ing)?|record(?:ing)?|retain(?:ing)?|memori[sz]e
  cite: mention(?:ing)?|bring(?:ing)? up|talk(?:ing)? about|refer(?:ring)? to|referenc(?:e|ing)
  zh_dont: (?:别|不要|不许|不准|不用|不该|不应该|请勿|不希望你|不想让你|不想你)(?:再|老是?|总是?|随便){0,2}
  i_said: '(?:what|whatever|everything|anything|all|the (?:\w+ )?(?:things?|stuff|part|bit|details?|info|information))(?: that)? i(?:''ve| have)? (?:just |ever )?(?:said|told|shared|mentioned|wrote|typed|gave)'
  zh_i_said: 我?(?:刚才|刚刚?|之前|前面|上面)(?:[跟和对]你)?(?:说|讲|提|告诉|发|那[条句])|我(?:[跟和对]你)?(?:说|讲|提到?|告诉你)过?的
  clause_end: (?= ?(?:[,.!?;。—-]|$|please|and |now|too|again|anymore|for |ok|from (?:your )?memory))

# Topics

pleasantry:
  - thank you|thanks|thx|ty|cheers|(?:so|very) much|a lot|please|pls|ok|okay|k|alright|all right|right|sure|yes|yeah|yep|no|nope|now|then|and|so|well|just|oh|ah|hm+|wow|lol|(?:ha){2,}
  - good (?:morning|afternoon|evening|night)|hi|hello|hey|there|bye|goodbye|see you|got it|i see|makes sense|sounds good|cool|great|nice|good|perfect|awesome|fine|let'?s|(?:can|could) (?:you|we)|you can
  - 非常感谢|谢谢|多谢|感谢|辛苦了?|没有?问题|再见|拜拜|早上好|晚上好|早安|晚安|你好|您好|收到|明白|知道|懂了|不错|太好|好的|可以|麻烦|我们|咱们|[好行嗯哦噢啊呀哈吧呗啦了请那你您对]
go_on:
  - 'continue(?: (?:your |the )?(?:answer(?:ing)?|reply|response)| (?:from )?where (?:you|we) (?:left off|stopped|were))?|go on|carry on|keep going|keep on|proceed|resume|pick up where (?:you|we) left off'
  - (?:继续|接着|繼續)(?:回答|往下[说讲]|说下去|[说讲聊写来]|下去|一下)?|往下[说讲]|说下去
previous_topic:
  - '(?:(?:go|get|going|switch) back to|back to|return to|continue(?: with)?|resume) (?:(?:the|our|that) (?:previous|last|earlier|other) (?:topic|subject|question|thing|conversation|discussion)|what we were (?:talking about|discussing|saying)(?: before| earlier)?)'
  - (?:回到|返回|继续|接着[说聊]?|说回)(?:刚才|刚刚|之前|前面|上一?个|原来)的?(?:那个)?(?:话题|问题|内容)?
back_to:
  - (?:(?:let'?s|can we|could we|please|now|ok|anyway),? (?:go |get |switch |come |circle )?|^(?:go |going |getting |coming |switch |switching )?|[,.] )(?:back to|return(?:ing)? to) ([^,.?!:;]{1,60})
  - (?:^|[,。 ]|我们|咱们|还是|再|先|请)(?:回到|说回|聊回|切回|切换到|换回)([^,。?!:;]{1,24})
  - (?:继续|接着)[说聊讲谈]?([^,。?!:;]{1,16})(?:话题|的事)
  - (?:continue|resume) (?:with )?(?:the|our) ([^,.?!:;]{1,40}) (?:topic|discussion|conversation)
new_subject:
  - (?:new|different|another|separate|unrelated) (?:topic|subject)|(?:different|separate|unrelated) question|unrelated[,:]|chang(?:e|ing) (?:of |the )?(?:topic|subject)|on (?:another|a different|an unrelated) note|switching gears|something (?:else|different)[,:.]
  - 换个话题|换一个话题|新话题|另一件事|[说聊问]点别的|题外话|不说这个了
follow_up:
  - ^(?:and|but|so|also|then|why not|what if|what about|how about|how come)
  - (?<!is )(?<!what time is )its?(?!'s (?:been|a)| (?:takes?|mean|costs?|feel) to| take for| like to)(?! (?:is|was) \w+ (?:to|that)| going to (?:rain|snow))|is it(?! \w+ (?:to|that|if)| in )|they|them|their|these|those|he|she|him|his|her|the (?:same|above|former|latter|first one|second one|last one|other one)|instead|you (?:said|mentioned|mean)
  - (?:^|(?:is|was|does|did|do|would|will|of|for|with|about|in|on|to|make|explain|translate|fix) )th(?:at|is)(?! (?:morning|evening|week|weekend|month|year))|(?:that|this) one|(?<!is )(?<!are )there\W*$
  - (?<![其吉排利维])[它他她]|(?<!应)该(?!怎|不|如何|用|选|吃|去|买)|[这那](?:[个家些里儿边样种段条句点款位篇首本]|的|附近)(?!周|月|星期)|^那|^这|其中|上面|上述|刚才|呢\W*$
asks_a_detail:
  - the (?:phone number|address|opening hours|price|rating)(?! of)|how much (?:is|does) (?:it|that)|电话|地址|位置|评分|营业时间|[时候间]营业|几点[开关]门
arithmetic: ['\d ?(?:[-+*/×÷^]|plus|minus|times|divided by|[加减乘除]以?) ?\d']
# Openings that need no earlier message, so that one new word is enough for a subject.
standalone:
  - tell me about|what (?:is|are)(?! the)|what's an?|who (?:is|was|wrote|won|invented)|how (?:do|does) \w+ work|write (?:me )?an?|什么是|什么叫|是谁|讲讲|介绍一下|写一?[首篇]
surroundings: ["nearby|near (?:it|there|the)|around (?:it|there)|close by|周边|附近|周围|边上|旁边"]
# The user sets out to get something, whatever else the message refers to.
fresh_request:
  - (?:find|get|book|recommend|suggest) (?:me |us )?(?:an?|some)|i(?:'d| would)? (?:also )?(?:want|need|like) (?:an?|to (?:find|book|go))|looking for an?|which (?:of|one)|get from
  - 找(?!不?到)|推荐(?!菜)|[挑选订][一个家]|(?:想|打算|需要|准备)(?:去|吃|住|要|订|一[个家])|哪一?[个家](?!好)|[叫打]一?[个辆]?(?:出租)?车|[里中],?有|从[^,。?]{2,30}[到去]

# Response mode

think_with_me:
  - help me (?:to )?(?:think|reason|reflect|sort out my (?:thoughts|thinking))|think (?:\w+ ){0,3}with me|ask me (?:some |a few |guiding |probing )?questions|(?:be|as) (?:my|a) (?:sounding board|thinking partner)|challenge my (?:thinking|assumptions)|question me|i (?:need|want) help thinking
  - (?:帮|帮助|陪|引导|带|启发)着?我(?:一起|好好|来)?(?:思考|想一?想清楚|想清楚|想明白|反思|[理捋梳]理?[一清]?下?.?思路)|[和跟]我一起(?:思考|想)|[追反]问我|向我提问|问我(?:几个|一些)问题
no_questions:
  - '{dont} (?:ask|help me think|question)|no questions|{zh_dont}(?:[追反]?问|帮我思考|引导)|不需要你?帮我思考'

# Facts

first_person: ["i|im|ive|my|me|we|our|mine|[我俺咱]|本人"]
second_person: ["you|your|yours|the user|as an?|[你您]|作为|身为|用户"]
recalls:
  - '(?:since|as|because|given|remember|know|recall)(?: that)? your?|you (?:mentioned|said|told)|as an?|like you|(?:既然|记得|考虑到|因为|像)[你您]|[你您](?:之前|上次)?(?:说过|提到|提过)|作为|身为'
not_a_statement:
  - \?\W*$|[吗呢么]\W*$|怎么|如何|为什么|什么|哪|[啥谁]|几[岁点个]|多少|要不要|该不该|能不能|是不是|^(?:请(?!假|一直|始终|以后|叫我)|麻烦|帮|给我|翻译|假如|假设|如果|要是|比如)|帮我
  - ^(?:(?:so|and|but|please|now) )?(?:what|how|why|where|(?:can|could|should|would|do|does|did|is|are|will) (?:i|you|we|my|it|there)|if|suppose|imagine|pretend|write|draft|translate|help|tell|give|show|make|fix|find|suggest|recommend|explain|plan|create|send|check|book|set|add|list|summari[sz]e|review|remind|use|update|delete)
# A clause whose "I" is left out: "Been a nurse for years", "刚换了台电脑".
dropped_i:
  - (?:(?:{adverb}) )?(?:working|employed|living|based|moved|moving|been|started|joined|got|bought|switched|diagnosed|turned|married|divorced|born|grew up|live in|work (?:at|for|as|in)|originally|from(?= \w+ originally)|(?:mother|father|mum|mom|dad) of)
  - (?:{zh_adverb}){0,2}(?:在|住|搬|入职|确诊|查出|[换买]了|入手|人在|从事|[作身]为|是[做搞干]|[做干]了.{1,3}年|到手|税[前后]|欠了|怀孕)
  # Chinese that opens with a time and names nobody else is about the speaker.
  - (?:现在|目前|最近|去年|前年|今年|上个?月|上周|刚刚?|已经)(?!.*(?:[他她你率]|很多|不少|有人|大家|人们|年轻人|据说|新闻|全国|行业|市场))
  - '[a-z -]{3,24} here$'
# "Me" and "I" that say nothing of the speaker.
not_about_me:
  - (?:tell|show|give|help|let|teach|remind|send|find|write|convince) (?:me|us)|i(?:'ve|'m|'d)? (?:just )?(?:read(?:ing)?|heard|wonder(?:ing)?|curious|studying|writing|researching|(?:think|believe|guess)(?! (?:i|my|we|our)\b)|(?:want|like|need) to (?:know|learn|understand))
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

# Raising a subject

set_aside:
  - (?:nothing to do with|unrelated to|not (?:about|for|related to)|apart from|aside from|other than|regardless of|without (?:mentioning|using)|ignor(?:e|ing)|leav(?:e|ing) out|{dont} (?:{cite}|use)) (?:my|our|work|where i)[^,.?!;]{0,30}
  - (?:leave|keep|put(?:ting)?) my [^,.?!;]{1,30} (?:out|aside)|my \w+ aside
  - '[和跟与](?:我|工作)[^,。?!;]{0,12}(?:无关|没有?关系?)|(?:抛开|撇开|不谈|不说|不考虑|除了|{zh_dont}(?:提|说|用|扯))(?:我|工作)[^,。?!;]{0,12}'
allow_all:
  - '(?:you (?:can|may)|feel free to|it''s (?:ok|okay|fine) to) use (?:what(?:ever)?|anything|everything|all)(?: that)? you (?:know|remember)|based on (?:what|everything) you (?:know|remember) about me|what (?:do you|have you) (?:know|remember(?:ed)?|stored|saved) about me'
  - (?<!n't )(?<!not )(?<!never )(?<!without )(?:use|using|consider(?:ing)?|given|based on|draw on|factor in|tailor \w+ to) (?:my (?:personal |own )?(?:background|situation|circumstances|details|info|information|profile)|(?:what|everything|anything) (?:you know|you remember|i've told you) about (?:me|myself))
  - (?<![不别])(?<!不要)(?<!不用)(?<!不可以)(?:结合|根据|参考|考虑)我的?(?:个人|实际|自身)?(?:情况|背景|信息|资料)
  - (?<!不)(?:可以|允许你)(?:使用|用|参考|引用)(?:你记得的|关于我的|我的(?:个人|所有)?(?:信息|资料))|根据你对我的了解|你(?:都|还)?(?:记得|知道|记住了)(?:关于)?我的?(?:什么|哪些)

# Forgetting

forget:
  - '(?:that|this|it|those|these|which)(?:''?s|''re| is| was| are| were)(?: (?:all|very|really|too|kind of|kinda|a bit|pretty|strictly|actually|supposed to be|meant to be|my|a|something))* (?:private|personal|confidential|sensitive|secret|off[- ]limits)(?: (?:info|information|stuff|matter|business|life|data|details?))?(?:{clause_end}|(?= (?:so|forget|delete|erase|don)))'
  - my [^,.?!;]{1,40} (?:is|are) (?:private|confidential|personal|off[- ]limits){clause_end}|^(?:too )?(?:private|personal)(?=[,.!]|$)
  - none of your business|not your business|off the record|(?:^|(?:that|this|it|that's|it's|is|stays?|just|strictly) )between (?:us|you and me){clause_end}|(?:invasion|violation|breach) of my privacy|(?:respect|violat\w+|invad\w+) my privacy|keep (?:that|this|it) (?:private|confidential|to yourself)
  - '{opening}{erase} (?:about )?{i_said}|{opening}forget (?:that )?i (?:ever |just )?(?:said|told|mentioned)|pretend (?:that )?(?:i (?:never|didn''?t)|you (?:never|didn''?t)) (?:said|say|told|tell|mention|hear)\w*|i shouldn''?t have (?:told|said|shared|mentioned)|i didn''?t mean to (?:share|tell)'
  - '{opening}(?:forget|erase|unlearn) (?:about |all (?:of |about )?)?(?:that|this|everything)(?: (?:info|information|detail|fact|last \w+))?{clause_end}|please forget (?:about )?it|forget it,? please|{opening}{erase} (?:that|this) (?:info|information|fact|detail){clause_end}'
  - '{opening}(?:{erase}|keep|take|get) [^,.?!;]{1,60} (?:from|out of) (?:your )?(?:memory|memories|records)|{opening}{erase} (?:your|all) memor(?:y|ies)|{opening}{erase} (?:what|everything|all|anything)[^,.?!;]{0,30} about (?:me|my)|{opening}{erase} (?:all )?(?:of )?my (?:personal|private) (?:info|information|data|details)'
  - '{dont} (?:ever )?(?:{retain}|{cite}) (?:any of )?(?:that|this|it|{i_said}){clause_end}|{dont} (?:ever )?bring(?:ing)? (?:that|this|it) up|(?:want|like) (?:that|this|it) (?:forgotten|erased)'
  - (?:这|那|这个|那个|这些|那些|这事|这件事)?(?:可|都|也)?(?:是|属于|涉及到?|算)(?:我的?|我们家?的?)?(?:个人|家庭)?的?(?:隐私|隱私|私事|秘密|私人(?:信息|的事|事情|问题))(?:信息|内容|问题)?[啊呀哦了吧]?(?=[,.!;。 ]|$|请|别|不要|忘|删)
  - (?:侵犯|尊重|泄露)了?我的?隐私|^(?:个人)?隐私(?=[,.!。]|$)|太私[人密]了|不关你的?事|[与跟和]你无关|(?:替|帮|给)我保密|请保密|当我没[说讲提]|我不该(?:告诉你|跟你说)
  - '{zh_erase}{zh_i_said}|{zh_i_said}[^。?!;]{0,16}(?:忘掉|忘了吧|忘记吧|删掉|删了吧|删除|清除|抹掉)|{opening}(?:忘掉|忘记|忘了)(?:它|这个|那个|这些|这件事|那件事|这事|这条|一切|所有|全部|吧)|^请?(?:全部?|都)?忘掉\W*$|把(?:它|这个|那个|这些|这件?事|这条(?:信息)?)[都给]?忘[掉了记]'
  - (?:记忆|脑子)[里中][^,。?!;]{0,16}{zh_erase}|{zh_erase}(?:你的?|所有的?|全部的?|这[条段])*记忆|{zh_erase}(?:所有|全部)?关于我|关于我的?[^,。?!;]{0,12}{zh_erase}|{zh_erase}我的(?:所有|全部)?(?:个人|私人)?(?:信息|资料)
  - '{zh_dont}(?:记住|记下来?|记录|记着|记|保存|存|提起?)(?:这个|那个|这些|这件?事|那件事|这条|它|{zh_i_said}.{0,8})?[了啊吧]?(?=[,.!。 ]|$)'
  - '{zh_dont}把(?:这个|那个|这些|这件?事|它)(?:记|存)|把这[条些个](?:信息|记录|记忆){zh_erase}|{zh_erase}这[条些个](?:信息|记录|记忆)'
  - '{opening}{erase} {on_file} (?:on|about) (?:me|my|us|our)|you (?:don''?t|do not|didn''?t) need to (?:know|remember) (?:that|this){clause_end}|(?:that''?s|this is) creepy|you (?:shouldn''?t|weren''?t supposed to|aren''?t supposed to) (?:know|remember|have (?:stored|saved|kept|remembered))|(?:not (?:comfortable|ok|okay|happy)|uncomfortable) (?:with )?you (?:knowing|{retain}|having)|(?:don''?t|do not) want (?:that|this|it|those|any of \w+) (?:stored|saved|remembered|kept|recorded|on (?:file|record))|(?:too|a bit|quite|rather) (?:personal|private){clause_end}|i overshared|you never heard|who (?:said|told you) you could (?:{retain}|use|{cite})'
  - (?:是|属于)[^,。?!;]{0,6}(?:私事|家事|隐私)[啊呀哦了吧]?(?=[,.!;。 ]|$)|你(?:不用|不需要|不必|不该|没必要)(?:知道|记)|{zh_erase}[^,。?!;]{0,8}(?:对|关于|有关)我的?[^,。?!;]{0,4}(?:记忆|了解|信息|记录|内容)|当(?:我|你|作|做)?没(?:听[到见过]|看[到见过]|说过)|谁(?:让|允许|叫)你(?:记|提)|不(?:想|希望)(?:被|让你?|你)(?:记|保存|知道)
# A request only straight after a private fact was told, or where it names something that was.
forget_vague:
  - '{opening}forget [^,.?!;]{1,40}|{opening}{erase} (?:all )?(?:of )?(?:that|this|it|those|(?:the|that|my) last \w+){clause_end}|i take (?:that|it) back|keep (?:that|this|it) (?:a )?secret|don''t (?:tell anyone|share (?:that|this|it))'
  - '{opening}(?:忘掉|忘记)[^,。?!;]{1,16}|把[^,。?!;]{1,12}忘[掉了记]|^(?:请|帮我)?(?:把它)?(?:删掉|删除|删了)[它吧]?\W*$|保密|别告诉别人|别记|{zh_dont}提[^,。?!;]{2,8}|{dont} (?:ever )?{cite} [^,.?!;]{2,30}|(?:这|那|上一?)[条句个些段]话?[给也都]?(?:{zh_erase})|{zh_erase}(?:这|那|上一?)[条句个些]话?吧?\W*$'
# A request only where what it names is one of the user's private subjects.
forget_named:
  - '{opening}(?:forget|unlearn) (?:all |everything |anything )?(?:about |that |the fact that |the (?:part|bit) about )?(?:my|our|where|who|what|how much|i)[^,.?!;]{0,60}'
  - '{opening}{erase} (?:(?:all |the |any )*(?:info|information|details?|facts?|data|everything|anything) (?:about|on) )?my (?:[^,.?!; ]{1,20} )?(?:address|number|name|info|information|details|salary|data|location){clause_end}|{opening}{erase} (?:(?:all |the |any )*(?:info|information|details?|facts?|data|everything|anything|part|bit) (?:about|on) my|where i|that i) [^,.?!;]{1,40}'
  - '{dont} (?:ever )?(?:{retain}|{cite}) (?:anything about )?(?:my|our|where i|that i)[^,.?!;]{0,60}|{dont} (?:bring|drag|mix)(?:g?ing)? my [^,.?!;]{1,40} (?:up|into)|stop using my [^,.?!;]{1,40}|(?:leave|keep) my [^,.?!;]{1,30} out of (?:this|it)\W*$'
  - '{opening}{zh_erase}(?:关于)?我[^,。?!;]{1,20}|把(?:关于)?我[^,。?!;]{1,20}{zh_erase}|{zh_dont}(?:记住|记录|记着|记|保存|提起|提到|提|引用|扯上?)(?:关于)?我[^,。?!;]{1,20}|{zh_dont}[拿把]我[^,。?!;]{1,12}(?:举例|说事|记|扯|混)|我[^,。?!;]{1,14},?(?:{zh_dont}(?:提|记|存)|请?忘掉|忘了吧)'
  - '{opening}{erase} (?:the |any |all )?(?:stuff|things?|notes?|records?|mentions?|references?) (?:about|on|of|to) (?:my|our|where i)[^,.?!;]{0,40}|(?:don''?t|do not) want you (?:to )?(?:know(?:ing)?|{retain}|{cite}) (?:about )?(?:my|our|where i|what i|how much i)[^,.?!;]{0,40}'
  - '[^,。?!;]{1,12}的(?:事情?|信息|情况|记录),?(?:请|就|都|也|你|以后|给我)*(?:{zh_dont}(?:提|记|存|说)|{zh_erase})|(?:{zh_erase}|{zh_dont}[提记])[^,。?!;]{1,12}的(?:事情?|信息|情况)'
# The parts of a request that is worded in some other way.
undo:
  - '{opening}(?:{erase}|{zh_erase})|(?:not|n''t|never|stop|quit) (?:[a-z]+ ){0,5}(?:{retain}|{cite})|(?:{zh_dont})(?:保留|留着|留|保存|记|存|提)|{zh_erase}(?:掉|了|吧|一下)*\W*$'
on_record:
  - info|information|details|your (?:notes|records|files?|memory)|you(?:'ve| have)? (?:know|remember|got|have|stored|saved|learned)|(?:anything|everything) about|信息|资料|内容|记录|记忆|的事
points_back: ["(?:that|this|it)(?:{clause_end}|(?='s))|[这那]个(?=[,不别就])|[了掉]吧"]
whose: ["my|our|我|关于|有关|孩子|女儿|儿子|老[婆公]|[爸妈]|家[人里]"]
not_forget:
  - ^(?:how (?:do|can|to|should|would)|what (?:is|does|if|counts)|(?:does|is|are) (?!that\b)|should i|can i|translate|write|draft)|(?:don'?t|never|not) forget|(?:i|we|it|they) (?:do|did|does|ca|could|wo)(?:n'?t| not) (?!want|need|like|think)|i (?:always |often |keep |can't |cannot |want to |need to |try to )?forget|right to be forgotten|gdpr|ccpa|hipaa
  - (?:method|field|variable|class|repo|repository|function|attribute|constructor|bucket|subnet)s?[^.?!]{0,40} private|(?:in|from|on) (?:the|this) (?:email|letter|draft|document|file|resume|cv|form|essay|bio|post)
  - 什么是|什么叫|哪些|是否|是不是|算不算|隐私(?:法|权|政策|条款|协议|保护)|保护法|^(?:如何|怎么|怎样|翻译)|(?:别|不要|不能)忘|我(?:总是?|老是?|又|都|想|怎么|无法)?忘[了记不掉]|(?:邮件|简历|文档|文章|表格|代码)[里中上]
forget_all:
  - everything(?! i(?:'ve)? just)|all (?:of )?(?:my|you|that you|i(?! just)|memor\w+)|your memor(?:y|ies)(?<!from your memory)|(?:about|on) me|对我的|my (?:personal|private) (?:info|information|data|details)|^(?!.*刚).{0,20}(?:所有|全部|一切|清空)|关于我的?(?:信息|事|记忆)|我的(?:个人|私人)?(?:信息|资料)
privacy_words:
  - '{erase}|{retain}|{cite}|private|privacy|personal|confidential|sensitive|secret|business|memory|memories|records?|pretend|shared?|bring(?:ing)?|respect|limits|facts?|data|wait|oops|forgotten|erased|heard?|overshared|notes|hold(?:ing)?|onto|whoa|comfortable|uncomfortable|file|stored|saved|rid|supposed|kinda|strictly|life'
  - '{zh_erase}|隐私|私事|秘密|私人|私密|个人|保密|记忆|记住|记录|记下|保存|提起|提到|属于|涉及|侵犯|尊重|这件事|那件事|这是|那是|这条|这事|资料|无关|不关|别再|别提|不该|一切|全部|当我|家事|保留|留着|不许|不准|再提|把|关于|有关|不方便|透露|不用|不必|没必要'

# Secrets

secret:
  - 'pass(?:word|wd|code|phrase)s?|pwd?|pin(?: code| number)?(?=''s| is| was| ?[:=]| ?\d| for| to|码|是)|(?<!\d )token|secrets?(?=[ _]?key| is| ?[:=])|(?:api|access|secret|private|license|ssh|auth|recovery|encryption|my|our)[ _-]?key|key(?= ?[:=是为] ?[a-z0-9_-]{8})|the key(?= is \S+\W*$| ?[:=])|credentials?|log ?in is|bearer|otp|2fa|cv[vc]|ssn'
  - '(?:verification|security|access|door|gate|alarm|backup|recovery|unlock|safe|lock|wi-?fi) (?:code|combination|key)s?|(?:seed|recovery) (?:phrase|words)|social security|(?:card|passport|routing) (?:number|no)|(?:credit|debit) card is|(?:log|sign)(?:s|ged|ed)? ?(?:in|on)(?:to)?(?: [^ ]+){0,5} (?:with|using)|(?:code|combination|combo) (?:for|to|on) (?:my|our|the) (?:\w+ )?(?:door|gate|safe|lock|alarm|garage|phone|locker)|(?:garage|keypad|locker|sms|one-time|login) (?:code|combo)|unlocks? (?:with|using)|\d to (?:(?:log|sign) ?(?:in|on)|unlock)|creds|account number|iban'
  - 密码|密碼|口令|密钥|秘钥|私钥|令牌|验证码|助记词|卡号|身份证号?|护照号|安全码|门锁|门禁|解锁码|授权码|激活码|暗号|保险[箱柜]|(?:登录|登陆|解锁)(?:用|是)
  # Anything that locks, with a code for its value.
  - '(?:(?:un)?lock[a-z]{0,3}|pass|log ?in|passkey|keycode|锁屏?|解锁|开机|背面|[后末][三3]位)[^,.?!;。]{0,16}?(?: is | with | ?[:=是为] ?)(?:[a-z.]+ ?/ ?)?[a-z]*\d{3}|log ?in ?:|security (?:answer|question)|maiden name|密保'
secret_value:
  - (?:security answer|maiden name|密保答案),? ?(?:is |是|:) ?([^ ,。]{2,60})
  - (?:pass(?:word|code|phrase)|密码|口令)[^"“]{0,20}["“]([^"”]{3,100})["”]
  - '(?:pass(?:word|wd|code|phrase)|pwd?|(?:seed|recovery) phrase|(?:my|our) (?:\w+ )?(?:pin|token|secret|key))(?: (?:for|to|on|of|at) [^,.:=]{1,30}?)?(?: is(?: now| just| still)?:? | was |''s | ?[:=] ?| to (?=\S+\W*$)|(?<=password) to (?!(?:the|my|a|our|be|log|get|access)\b))((?:(?! and | but | so |, )[^\n]){3,200})'
  - (?:^|use |using )(\S{3,60}) (?:is|as) (?:my|the|our) (?:\w+ )?pass(?:word|code|phrase)
  - (?:密码|口令|密钥|秘钥|令牌|助记词)(?:就?是|为|[改设换][成为]了?|[:=]|(?=[一二两三四五六七八九零幺]{3}|[四六八]个)) ?([^,。;!?\n]{3,200})
# Terms that look like secrets and are spoken of beside them.
secret_lookalike: ['(?:sha|md|utf|base|aes|rsa|oauth|argon|pbkdf|gpt|ed|hs|rs|wpa|http|python|windows)-?\d{1,5}|[45]0\d|github|openai|javascript|wifi|iphone']
# What is said about a password without being one.
secret_state:
  - (?:not|too|very|wrong|incorrect|invalid|expired|expiring|correct|weak|strong|required|missing|being|stored|hashed|saved|sent|empty|a string|the same|in|long|short|safe|secure|reset|changed|stolen|leaked|compromised|rejected|no longer|str|string|none|null)(?=\W*$| (?!horse))(?! [a-z]+ [a-z]+ [a-z]+$)|什么|多少|不是|错|对的|怎|否|了|加密|明文|用来
