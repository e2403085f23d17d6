# Regular expressions, matched without regard to case. A list is joined with |.

# Where one request ends and the next begins, apart from punctuation.
connective:
  - 顺便|顺带|另外|此外|然后|接着|以及|并且|同时还|还要(?!不)|还得|(?<![不别一])再(?![次也])
  - \b(?:and then|and also|then|also|plus|as well as|after that)\b
  - \b(?:and|but)(?= (?:don['’]t|do not|no need)\b)

# Rules out the rest of its clause.
ruled_out:
  - (?<![识特区分级类告性个差派辨鉴甄判离送道组国])别(?![人的处名墅忘漏]|让我忘)
  - (?<!要)不要(?!忘|漏|紧)|(?<![用])不用(?!户|于)|(?<!需)不需要|不必(?!要)|无需|无须|没必要|用不着|不考虑|不打算|先不|暂不|禁止使用
  - \bno need\b|\b(?:don['’]?t|do not|won['’]t) (?:need|want|bother|care)\b
  - ^\W*(?:(?:please|so|just|and|but) )*(?:don['’]?t|do not|never|skip|no)\b(?! (?:forget|miss|know|idea|one|budget|money|time)\b)
  - \b(?:without|instead of|rather than)\b

# Rules out the whole clause that it ends.
ruled_out_after:
  - (?:不用|不要|不需要|不必|先不|不做)[管做弄搞加写]?[了啦]?$|(?:就算了|就免了|可以不要|先放一放)$
  - \b(?:not|isn['’]t|aren['’]t) (?:needed|necessary|required)$|\bout of scope$

deadline:
  - (?:[下本这]?(?:周|星期|礼拜)[一二三四五六日天末]|[今明后][天早晚]|[下本这](?:周|个月)|[月年]底|下班|[上下]午)(?:之?前|内|就?[要得])
  - '[\d一二两三四五六七八九十半]{1,3} ?个?(?:天|周|小时|月)[之以]?内|只剩.{1,3}[天周]|催得|很急|比较急|加急|来不及|时间很?紧'
  - \b(?:by|before|due|until) (?:next |this )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight|noon|eod|week|month|end of)\b
  - \b(?:deadline|asap|urgent(?:ly)?|at the latest)\b

budget:
  - (?:预算|经费)[也就还都很比较]{0,2}(?:不多|不高|不够|有限|紧|少|只有|为零|没批| ?\d{1,9}|[一二两三四五六七八九十])|[没零]有?(?:预算|经费|钱)
  - \b(?:no|tight|small|low|limited|zero) budget\b|\bbudget (?:is|of)\b

# A size or a bound. The clause that holds it is still a request.
limit:
  - (?:不超过|不多于|最多|至少|控制在|必须|不能|只能)\S
  - \d ?(?:秒|页|字|分钟)(?=.)
  - \b(?:at most|at least|no more than|must)\b|\d[ -](?:seconds?|pages?|words?|slides?|minutes?)\b

# A clause that asks for something; one that only tells how things are; one that gives an order.
request:
  - 帮我|帮忙|请(?![求假])|(?<![思理])想(?!法)|(?<![主重摘纪只])要(?![点素]| ?\d{1,9} ?秒$|.秒$)|给我
  - \b(?:please|need|want|help me|can you|could you)\b
statement:
  - 了$|已经|越.{1,2}越|是.{1,12}的$|(?<![都也要得])有 ?[\d一二两三四五六七八九十几]|没有|老是|总是|不一样|好像|(?<![开例参体学])会[查看审问用来]$|(?:发|甩|丢)过?来
  - ^(?:i|we|it|they|he|she|there|my|our)(?:['’](?:m|re|s|ve))\b|^(?:\w+ ){1,3}(?:is|are|was|were|said)\b
command:
  - 给[个一出]|[做出搭写建排配][一个份成]|把|一下|一遍|看[看下]|[查理估排]一?[查理估排]

# A clause that says where to look in the request before it, and is no step of its own.
focus:
  - ^(?:重点|着重|尤其|特别|主要)(?:是|看|查|关注|注意|留意)
  - ^(?:focus(?:ing)? on|especially|particularly|in particular|pay(?:ing)? (?:\w+ )?attention to)\b

# What comes before this is the material, and what comes after it the result.
becomes:
  - (?:整理|汇总|浓缩|合并|[做改转变剪写拆])成
  - \binto\b

# The work is to run side by side.
parallel:
  - 同时(?!有)|并行|分别|(?:两个|两样|三个|两边)都要|各[出做写来]
  - \b(?:in parallel|at the same time|both|meanwhile)\b

# There is a second line to turn to if the first attempt fails.
escalation:
  - (?:不行|搞不定|解决不了|修不好|失败)(?:的话)?[，,]?[再就]|兜底|升级处理
  - \b(?:if (?:that|it|this) (?:fails|doesn['’]t work)|escalate|fall ?back)\b

# The rest tell work from everyday talk.

# A model answers these from what it knows.
chat:
  - \b(?:tell me|explain|describe|define|recommend|suggest|advice|tips|ideas?|joke|riddle|poem|haiku|limerick|story|recipe|trivia|fun fact)\b
  - \b(?:translate ['"“‘]|how do you say|pretend|let['’]?s (?:play|chat|talk))
  - 讲[个讲一]|说说|聊聊|解释|介绍一下|推荐|建议|笑话|故事|[首句][^，。]{0,8}诗|谜语|菜谱|祝福|[起取]个名|陪我
question:
  - '[?？]\W*$|(?:^|[.!,] )(?:what|who|when|where|why|which|how|is|are|was|were|do|does|did|should|will)(?:[''’]?s)?\b(?! (?:a|an|the) \w+ (?:of|on)\b)'
  - '[吗呢么]\W*$|什么|怎么|怎样|如何|为啥|多少|多[久大高远长]|哪|谁|几[点岁个天]|是不是|有没有'
polite_order:
  - \b(?:can|could|would|will) you (?:please )?(?!tell|see|hear|feel|think|speak|be\b|like|believe|ever)|\bhelp me\b
  - 帮我|帮忙|麻烦|^[^问想等]一下|，(?P<verb>.)一(?P=verb)
order:
  - ^(?!(?:what|such|quite|just|not|for|in|on|at|of|is|was|love|thanks|have|got|had|all)\b)[a-z-]+(?<!ed)(?<!ing) (?:(?:up|out|together) )?(?:an?|the|this|these|my|our)\s
  - ^(?:need|want) (?:an?|some)\b|\b(?:please|(?:i|we)(?:\sneed| want|['’]d like| would like| have to)|help me)\b
  - (?:^|[.,:;!\n]\s?|\band )\W{0,3}(?:(?:now|then|also|just|first) )?(?:add|audit|book|build|calculate|check|clean|collect|commit|compare|compile|compute|create|cut|debug|deploy|design|do an?|draft|draw|edit|fetch|fill|find|fix|get|give|grab|implement|install|investigate|look up|make|monitor|open|plan|plot|predict|prepare|produce|pull|put|read|refactor|remove|research|review|run|scan|schedule|search|send|set|sort|test|track|train|turn|update|upload|use|walk|write|[a-z]{3,}(?:ize|ise|yze|yse|ify|ate)|convert|extract|merge|split|scrape|transcribe|compress|parse|export|render|download|rename|crop|trim|fine-tune)\s
  - 帮我|帮忙|麻烦|请(?![求假问客])|给我|把|需要|[我想]要|想(?![到起你念家])|一下|[看查]下
  - (?:^|[，。：；, ])[先再]?(?:(?:给|根据|按)[^，。]{1,16})?(?:[做写画搭建查审剪排配改加出]|生成|设计|整理|制作|分析|优化|转换|翻译|部署|合并|提取|批量)
remark:
  - ^\W*(?:thx|good|great|nice|cool|wow|oh|lol|haha|yes|yeah|sorry|bye|happy|sounds|perfect|awesome|cheers)\b
  - '[我你他她它这那是很太真挺好谢]|[了啊呀啦哦吧呢！!。.]\W*$|[早晚][上安]|哈哈|再见|辛苦'
# What is done to a file or a thing, and can't be done by talking.
handling:
  - \b(?:convert|extract|merge|split|scrape|transcribe|compress|parse|export|render|download|upload|rename|resize|crop|trim|deploy|install|automate|migrate|debug|refactor|generate|edit|scan|sync|plot|analy[sz]e|review|fix)\b
  - 转[换成]|提取|合并|拆分|压缩|导[出入]|下载|上传|批量|剪|部署|生成|整理|分析|识别|审|修复
closing:
  - \b(?:thanks?|thx|cheers|great|perfect|awesome|love|helpful|well done)\b|谢|辛苦|不错|太[好棒]了|真棒
knowledge:
  - \b(?:what(?:['’]s| is| are| does| do)|who|why (?:is|are|do)|how (?:does|is|are)|explain|tell me|define|differen\w+)\b|什么是|是什么|什么意思|为什么|区别|解释|介绍一下|讲讲
how_to:
  - \bhow (?:do|can|should|would) (?:i|we)\b|\bhow to\b|\bbest way to\b|怎么|怎样|如何
fault:
  - \b(?:errors?|exceptions?|crash\w*|fail\w*|broken|bugs?|slow|times? out|not working|doesn['’]t work|leak\w*|throws?|[45]0\d)\b|超时|老是|太低|报错|失败|崩溃|异常|太慢|很慢|打不开|跑不
# The user has something to be worked on.
material:
  - \b(?:these|this|attached|our)\b|这几?[份个些张段篇条批组堆]|附件|我们的
file:
  - \w\.(?:pdf|docx?|xlsx?|pptx?|csv|tsv|json|ya?ml|xml|md|txt|py|[jt]sx?|sql|html|png|jpe?g|svg|mp[34]|wav|zip|log)\b|https?://|```
