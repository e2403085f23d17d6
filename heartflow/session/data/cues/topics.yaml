# What ties a message to the ones before it, or sets it apart.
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
  - '(?:^|(?<=[.!?,;]) )(?:(?:ok|okay|now|so|anyway|and|but|totally|completely|on to|onto|time for|here''s|i have|i''ve got|let''s start|let''s (?:move|switch) (?:on )?to|moving (?:on )?to|switching to|an?),? ){0,4}(?:(?:new|different|another|separate|unrelated) (?:topic|subject)|(?:different|separate|unrelated) question|unrelated|off[- ]topic|change of (?:topic|subject)|something (?:else|(?:completely )?different))(?= ?[,:.!;—-]|$| now| but)'
  - (?:^|let'?s |let me |can we |to |just )chang(?:e|ing) (?:the )?(?:topic|subject)s?(?! (?:of|line|in|to (?:be|make)))|on (?:another|a different|an unrelated|a separate) note|switching (?:gears|topics)|let'?s talk about something (?:else|different)
  - 换一?个话题(?![写再重])|(?:^|开个|聊个)新话题|(?:^|[问说])另一件事|[说聊问]点别的|题外话|不[说聊]这个了
follow_up:
  - ^(?:and|but|so|also|then|why not|what if|what about|how about|how come)
  - (?<!is )(?<!what time is )its?(?!'s (?:been|a)| (?:takes?|mean|costs?|feel) to| take for| like to)(?! (?:is|was) \w+ (?:to|that)| going to (?:rain|snow))|is it(?! \w+ (?:to|that|if)| in )|they|them|their|these|those|he|she|him|his|her|the (?:same|above|former|latter|first one|second one|last one|other one)|instead|you (?:said|mentioned|mean)
  - (?:^|(?:is|was|does|did|do|would|will|of|for|with|about|in|on|to|make|explain|translate|fix) )th(?:at|is)(?! (?:morning|evening|week|weekend|month|year))|(?:that|this) one|(?<!is )(?<!are )there\W*$
  - (?<![其吉排利维])[它他她]|(?<!应)该(?!怎|不|如何|用|选|吃|去|买)|[这那](?:[个家些里儿边样种段条句点款位篇首本]|的|附近)(?!周|月|星期)|^那|^这|其中|上面|上述|刚才|呢\W*$
asks_a_detail:
  - the (?:phone number|address|opening hours|price|rating)(?! of)|how much (?:is|does) (?:it|that)|电话|地址|位置|评分|营业时间|[时候间]营业|几点[开关]门
this_thing: ["(?:this|these) (?=[a-z])|这[个些段篇本] ?"]
# The message builds on what was said, wherever in it this stands.
refers_to_earlier:
  - your (?:[a-z]+ ){0,2}(?:{your_work})|(?:that|those|the same|the (?:first|second|third|last|other|initial|original)) (?:[a-z]+ )?(?:{your_work}|ones?|options?|information|question|topic|steps?)
  - you(?:'ve| have| just)* (?:said|mentioned|wrote|written|gave|given|suggested|described|listed|provided|recommended|told|made|explained)|we (?:just )?(?:discussed|talked)|i (?:just )?(?:said|mentioned|meant|told you)
  - previous(?:ly)?|earlier|above|aforementioned|mentioned|(?:try|it|that|this|say|explain) again|instead|also|too\W*$|as well|rephrase|reword|rewrite|paraphrase|condense|elaborate|expand on|(?:of|with|in|from|for|about|on) (?:this|that|these|those|them|it)(?=\W*$|[,.?])|(?:turn|convert|adapt|present|put|make|translate) (?:this|that|it|these|those|them)
  - ^(?:(?:going |coming )?back to|now|next|yes|yeah|no(?! more)|nope|ok|okay|actually|great|thanks|right|well|oh|also|plus|additionally|furthermore|moreover|however|finally|lastly|besides|regarding|considering|given|based on|assuming|suppose|in that case|if so|speaking of|which|what else)
  - 刚才|刚刚|上面|前面|上述|以上|之前(?:说|的|那|提)|你(?:说|提|写|给|推荐)|第[一二三四五\d][个条点种步]|改写|改成|换成|重写|还有|另外|同样|^(?:对|是的|是啊|嗯|哦|噢|好的?|不是|不对|没错|不过|但是?|可是|所以|然后|而且|如果|再)|我?也[是想很要有]
  # An order or a question whose object is left out: "turn into a table", "家长可以怎么用".
  - ^(?:please )?(?:explain|turn|convert|put|present|format|redo|translate|compare|apply|adapt|export|summari[sz]e|express|relate|write|do) (?:in|into|as|to(?! me)|with|for|like|using)|(?:an?|another) (?:analogy|metaphor)|the same|each (?:step|item|one|point)|here\W*$|per (?:serving|portion)
  - 打个?比方|^(?:再|请|帮我)?(?:[写做编转变翻]|整理|总结|翻译|转换)成|(?:怎么|如何)(?:用|应用|运用|执行|落实)\W*$|(?:实现|模拟|演示|解释|对比)一下\W*$|也?适用|[能可]以?[吃喝用]吗|一共|总共
# "The results" of what? With "of" or "that" after it, a phrase would say so itself.
the_thing: ['the (?!(?:best|most|difference|world|[a-z]+est) )(?:[a-z-]+ )?[a-z]+(?=\W*$|,| (?:and|to|into|as|with|using|versus) )']
asks: ['\?\W*$']
# Straight after a switch, these show that it was wrong: the user's words, and the reply's.
wrong_switch:
  - '(?:same|not a new|not a different) (?:topic|subject|conversation)|(?:didn''?t|did not|haven''?t|never|wasn''?t) chang\w+ (?:the )?(?:topic|subject)|still (?:talking|asking|on) about|(?:we were|i was) (?:just |still )?(?:talking|asking) about|(?:you|you''ve|have you|did you)(?: already| just)? (?:forg[eo]t\w*|lost (?:track|the thread))(?! to)|i (?:already|just) told you|the one (?:you (?:just )?(?:wrote|gave|made)|(?:from )?before|above|from earlier)\W*$|scroll up|see above'
  - 没有?换话题|同一个话题|还是?在[说聊问]|你(?:怎么|是不是|又|就)*忘[了记]|不是(?:刚|已经)?(?:说|告诉你)过?了|我[说问指]的是(?:刚才|之前|前面|上面)|就是你?(?:刚才|刚刚|上面|前面)
lacks_context:
  - (?:don'?t|do not|can'?t|cannot) (?:see|have|find|recall) (?:any |an? |the |your |access to )*(?:previous|prior|earlier|context|record)|(?:no|isn't any) (?:previous|prior|earlier) (?:{reply}|conversation|context)|(?:could|can) you (?:please )?(?:paste|remind me)|(?:what|which)[a-z ]{0,20} (?:are you|you're|you are) referring to|start of our conversation
  - 没有?(?:看到|找到|收到)[^,。?!;]{0,6}(?:之前|前面|上文|上一|刚才)|没有上下文|[你您]指的是哪|不(?:清楚|确定|知道)[你您](?:指|说)的是
# Openings that need no earlier message, so that one new word is enough for a subject.
standalone:
  - tell me about|^explain(?! (?:the|why|how|more))|how (?:do i|to)|怎么做|what (?:is|are)(?! the)|what's an?|who (?:is|was|wrote|won|invented)|how (?:do|does) (?:an? )?\w+ work|write (?:me )?an?|什么是|什么叫|是谁|讲讲|介绍一下|写一?[首篇]
surroundings: ["nearby|near (?:it|there|the)|around (?:it|there)|close by|周边|附近|周围|边上|旁边"]
# The user sets out to get something, whatever else the message refers to.
fresh_request:
  - (?:find|get|book|recommend|suggest) (?:me |us )?(?:an?|some)|i(?:'d| would)? (?:also )?(?:want|need|like) (?:an?|to (?:find|book|go))|looking for an?|which (?:of|one)|get from
  - 找(?!不?到)|推荐(?!菜)|[挑选订][一个家]|(?:想|打算|需要|准备)(?:去|吃|住|要|订|一[个家])|哪一?[个家](?!好)|[叫打]一?[个辆]?(?:出租)?车|[里中],?有|从[^,。?]{2,30}[到去]
