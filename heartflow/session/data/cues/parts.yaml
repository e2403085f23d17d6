# The cues in this folder are regular expressions over lower-case text with plain punctuation. None
# matches inside an English word. `{name}` stands for an entry of this file, and an entry may use those below it.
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
health: '{allergy}|{diagnosis}|{en_health}|{zh_health}'
allergy: '{en_allergy}|{zh_allergy}'
en_allergy: allerg\w+|anaphyla\w+|epi-?pen|intoleran\w+|c[o]?eliac|hives
zh_allergy: 过敏|過敏|不耐受|起疹|荨麻疹
en_health: pregnan\w+|trimester|(?:weeks|months) along|expecting (?:a baby|twins|our|my)|(?<='re )expecting(?= in)|(?<='m )expecting(?= in|\W*$)|breast-?feeding|nursing (?:a|my)|postpartum|trying to conceive|medications?|medicines?|meds|prescri\w+|(?:the|sleeping|water) pills?|blood thinners?|anti-?(?:depressant|biotic|coagulant|histamine|psychotic)s?|beta[- ]blockers?|ssris?|maois?|steroids?|inhaler|birth control|chemo\w*|dialysis|pacemaker|stent|transplant|surgery|diagnosed|immuno\w+|blood (?:pressure|sugar|clots?)|cholesterol|(?:heart|kidney|liver|lung|thyroid|skin|medical|chronic) (?:conditions?|diseases?|failure|problems?|attack|stones?|pain|illness|murmur)|(?:bad|injured|broken|torn|sprained) (?:my )?(?:back|knees?|hip|ankle|shoulder|heart|leg|arm|wrist|acl)|(?:herniated|slipped) disc|(?:eating|panic|anxiety|bleeding|seizure) disorder|seizures?|migraines?|gout|ulcers?|an[a]?emi[ac]|reflux|gerd|ibs|copd|pcos|afib|g6pd|eczema|glaucoma|apn[o]?ea|arrhythmia|h[a]?emophilia|fibromyalgia|hyp(?:o|er)(?:thyroid|glyc)\w+|(?:osteo|endometri|cirrh|psori|thromb)\w*sis|[a-z]{3,}itis|alcoholic|sober|wheelchair|\d+ ?mg|{drug}|(?:[a-z']+ )(?:disease|syndrome|deficiency)|(?:dodgy|weak|poor|one|fatty|enlarged) (?:heart|kidneys?|liver|lungs?|thyroid)|(?:liver|kidney|thyroid) (?:enzymes|function|levels)|(?:cardi|onc|neur|nephr|endocrin|rheumat|dermat)ologist|obstetrician|bypass (?:surgery|operation)|stroke (?:last|in|two)|had a stroke|tumou?r|vertigo|sciatica|concussion|hernia|sickle cell|(?:bad|severe|adverse) reactions? to|(?:could|would|can|will) kill me|(?<=have )(?:ms|als|ckd|pots)
en_food: (?:pea|wal|hazel|coco|chest|pine )?nuts?|almonds?|cashews?|pecans?|pistachios?|sesame|soya?|gluten|wheat|barley|dairy|milk|lactose|cheese|eggs?|(?:shell)?fish|seafood|shrimps?|prawns?|crabs?|lobsters?|oysters?|mussels|clams|squid|celery|mustard|lupin|sul(?:f|ph)ites|msg|corn|garlic|onions?|tomato(?:es)?|mushrooms?|(?:straw)?berries|kiwis?|mango(?:es)?|bananas?|peach(?:es)?|pineapples?|avocados?|citrus|grapefruit|(?:fava|broad) beans|red meat|pork|honey|caffeine|alcohol|latex
zh_food: 花生|坚果|核桃|腰果|杏仁|芝麻|[大黄蚕]豆|豆制品|麸质|小麦|荞麦|面筋|[牛羊]奶|奶制品|乳制品|乳糖|鸡蛋|蛋清|海鲜|贝类|生蚝|[虾蟹鱼]|芒果|菠萝|桃子|猕猴桃|草莓|西柚|蘑菇|[牛羊]肉|酒精|咖啡因
drug: warfarin|coumadin|heparin|aspirin|lithium|predniso\w+|levothyroxine|methotrexate|isotretinoin|accutane|ozempic|eliquis|xarelto|zoloft|lexapro|lipitor|ritalin|gabapentin|tramadol|digoxin|statins?|[a-z]{2,}(?:pril|sartan|olol|dipine|prazole|xaban|cillin|mycin|cycline|floxacin|triptyline|faxine|apine|azepine|zolam|glutide|gliptin|thiazide|semide|codone|dogrel|darone|adone|orphine|isone|olone|mab|tinib|ovir|azole|triptan|trigine|trexone|oxone|parin|caine|fen(?<=profen)|tidine|setron|lukast|gliflozin)(?<!april)
zh_health: 怀孕|懷孕|孕妇|孕期|孕[早中晚]期|孕\d+周|怀[了着上]?(?:宝宝|二胎|孩子)|备孕|哺乳|喂奶|坐月子|确诊|患有|[在要得]?(?:吃|服用?)着?[^,。?!;]{0,5}药|服用|[化放]疗|透析|起搏器|心脏支架|手术|血[压糖脂]|尿酸|贫血|结石|溃疡|[肾肝心]功能|[肾肝胃]病|慢性病|房颤|心衰|腰椎|腰突|骨折|骨质疏松|偏头痛|青光眼|蚕豆病|(?:肠?胃|肾|肝|肺|心脏|膝盖|腰)脏?不太?好|搭桥|狼疮|肿瘤|综合[征症]|母乳|身孕|携带者|脂肪肝|类风湿|湿疹|心律|沙星|华法林|阿司匹林|头孢|优甲乐|布洛芬|他汀|沙坦|地平(?!线)|[那托拉哚诺]普利|洛尔|西汀|霉素
diagnosis: '{en_diagnosis}|{zh_diagnosis}'
en_diagnosis: diabet\w+|cancer|leuk[ae]+mia|asthma\w*|epilep\w+|hiv|adhd|autis\w+|bipolar|schizo\w+|dementia|alzheimer\w*|parkinson\w*|ptsd|ocd|lupus|crohn\w*|dyslexi\w+|arthritis|hepatitis|hypertension|depression|miscarriage|ivf|multiple sclerosis|c[o]?eliac|anorexia|bulimia|sertraline|[a-z]{3,}(?:oxetine|alopram|formin|statin|azepam|opril)|insulin|adderall|prozac|xanax
zh_diagnosis: 糖尿病|高血压|抑郁症?|焦虑症|自闭症|多动症|[肺胃肝肠]癌|癌症|白血病|哮喘|癫痫|乙肝|心脏病|痛风|[胃肠肝肺肾鼻咽]炎|关节炎|流产|[甲乳宫][^\W\d]{1,2}(?:癌|结节|肌瘤)|甲[亢减]|脑梗|中风|帕金森|阿尔茨海默|老年痴呆|冠心病|舍曲林|胰岛素|二甲双胍
stops: (?:^|(?<=can )|(?<=please )|(?<=now )|(?<=ok )|(?<=okay )|(?<=let's )|(?<=we're )|(?<=that's )|(?<=just )|(?<=i'm )|(?<=you ))(?:{withdrawing}|(?:don'?t|do not) (?:need|have to|want)|(?:don'?t|do not)(?=.* any ?more))|i (?:don'?t|no longer) (?:need|want)|(?:no longer|not|[a-z]+n't) (?:needed|required|necessary)|(?:is|are) over
zh_stops: (?:不用|不必|不需要|别|不要|不)[^,。?!;]{1,12}了|停止|结束|别再|不要再|不用再|到此为止
cancels: (?:{withdrawing}) (?:the|that|my|this) .{0,30}(?:rule|instruction|ban|restriction)|never ?mind
zh_cancels: 取消|作废
permits: (?:you (?:can|may)|feel free to|go ahead and)(?! (?:stop|quit|drop|skip|forget))|(?:is|are|'s|'re) (?:fine|ok|okay|allowed|welcome)
zh_permits: (?<!不)可以(?!停|不)|允许
lifts_a_limit: '(?:{withdrawing}|no|ignore) (?:the |that |more )?(?:\w+ )?limits?|(?:you can|feel free to) (?:\w+ ){1,2}(?:longer|more|as long)'
zh_lifts_a_limit: '(?:不用|不必|不|取消)再?限制?(?:长度|字数)|(?:长度|字数)(?:不限|随意)'
withdrawing: stop|quit|no more|no longer|enough|cancel|drop|ditch|scrap|lift|forget|done with|finished with|no need
tongue: '{en_tongue}|{zh_tongue}'
en_tongue: english|french|german|spanish|italian|portuguese|dutch|russian|japanese|korean|chinese|mandarin|cantonese|arabic|hindi|turkish|polish|swedish|greek|latin|vietnamese|thai
zh_tongue: '[英法德日韩俄中汉粤][语文]|西班牙[语文]|意大利[语文]|葡萄牙[语文]|阿拉伯[语文]|文言文|普通话|[简繁]体|白话文?'
reply: answer(?:s|ing)?|repl(?:y|ies|ying)|respon(?:d|ding|ses?)|messages?|outputs?
your_work: answers?|repl(?:y|ies)|responses?|explanations?|suggestions?|advice|examples?|points?|tips?|lists?|ideas?|summary|solutions?|descriptions?|story|poem|code|plan|recommendations?|text|output|draft|version
bidding: '(?:^|(?<=[,:;]) ?)(?:(?:please|and|also|so|just|now|ok|okay|you (?:must|should|will|are to)|(?:can|could|would|will) you|i(?: want| need|''d like| would like) you to),? ){0,3}'
kin: wife|husband|partner|[a-z]+friend|fianc[eé]+|son|daughter|kid|child|baby|mother|father|mum|mom|dad|brother|sister|aunt|uncle|cousin|niece|nephew|grand[a-z]+|friend|boss|manager|colleague|roommate|doctor|therapist
zh_brand: 地产|电子|物流|证券|传媒|集团|科技
not_object: (?<![给帮诉替让教送自])
noun_ends: (?! (?:directory|folder|page|node|process|class|element|component|script|field|variable|table|function|queue|branch)\b)(?!流|目录|节点|进程|原理)
opening: '^|(?<=[,.!;:。、]) ?|(?:please|pls|just|and|so|now|actually|also|oh|ok|okay|wait|hey|sorry|no|but|then|kindly|better|to|(?:prefer|rather)(?: that| if)? you|can (?:you|u)|could (?:you|u)|would you|will you|you should|you can) |请你?|麻烦你?|帮我|给我|还是|赶紧|立刻|马上|你'
on_file: '(?:what(?:ever)?|everything|anything|all)(?: that)? you(?:''ve| have)?(?: got| know| remember| stored| saved| learned| learnt| kept)?'
erase: forget|get rid of|undo|expunge|erase|delete|remove|wipe|scrub|purge|clear|drop|discard|unlearn|disregard|strike|scratch
zh_erase: 忘掉|忘光|收回|去除|移除|销毁|忘了|忘记|删掉|删去|抹除|撤回|删除|删了|清除|清掉|清空|抹掉|抹去|擦掉
dont: don'?t|do not|never|stop|quit|no need to|you shouldn'?t|rather you (?:didn'?t|not)|don'?t want you to|didn'?t want you to
retain: hold(?:ing)? on ?to|remember(?:ing)?|stor(?:e|ing)|sav(?:e|ing)|keep(?:ing)?|record(?:ing)?|retain(?:ing)?|memori[sz]e
cite: mention(?:ing)?|bring(?:ing)? up|talk(?:ing)? about|refer(?:ring)? to|referenc(?:e|ing)
zh_dont: (?:别|不要|不许|不准|不用|不该|不应该|请勿|不希望你|不想让你|不想你)(?:再|老是?|总是?|随便){0,2}
i_said: '(?:what|whatever|everything|anything|all|the (?:\w+ )?(?:things?|stuff|part|bit|details?|info|information))(?: that)? i(?:''ve| have)? (?:just |ever )?(?:said|told|shared|mentioned|wrote|typed|gave)'
zh_i_said: 我?(?:刚才|刚刚?|之前|前面|上面)(?:[跟和对]你)?(?:说|讲|提|告诉|发|那[条句])|我(?:[跟和对]你)?(?:说|讲|提到?|告诉你)过?的
clause_end: (?= ?(?:[,.!?;。—-]|$|please|and |now|too|again|anymore|for |ok|from (?:your )?memory))
