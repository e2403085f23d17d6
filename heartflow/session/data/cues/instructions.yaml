# What sets a standing instruction, and what withdraws one.
standing:
  - '{bidding}(?:only (?:{reply}) (?:in|with|using)|(?:{reply}|speak) only (?:in|with|using))|every time i|(?:each|every) of my'
  - (?:每一?[个条次]|所有)的?(?:回答|回复)|我(?:说|发|输入)[^。?!;]{1,8}你[就来再]?(?:翻|回|答|纠正)|^请?(?:不要|别)再(?:用|使用|加)
  - from (?:now|here|this point) on(?:wards?)?|going forward|henceforth|until (?:i (?:say|tell)|further notice|told)|for the rest of (?:this|the|our) (?:chat|conversation|session)|(?:throughout|during|in|for) (?:this|our) (?:whole |entire )?(?:chat|conversation|session)|in (?:all |any )?(?:of )?(?:your )?(?:future|following|subsequent|upcoming) (?:{reply})
  - '{bidding}(?:always|never) (?!mind|before|again|have|in |been|had|heard|seen|thought|wanted|knew|tried)[a-z]+(?<!ed)(?<!ing)'
  - '(?:everything|anything|whatever|(?:all|each|every|any)(?: of)?(?: the)? [a-z]+)(?: that)? i (?:will )?(?:send|say|type|write|give|paste|enter|ask)|(?:whenever|(?:every|each) time|when) i (?:say|send|type|write|give|ask|paste) [^.?!]{0,80}(?:you|reply|respond|answer|translate|tell|give|correct)|(?:all|each|every)(?: of)?(?: your| my)? (?:{reply})(?! (?:in|on|from|to) (?:the|this|my))|(?:all|each)(?: of)? my questions|i(?:''ll| will| am going to|''m going to) (?:be )?(?:send|give|type|paste|provide|speak to|write to)\w* (?:you|some|an?|[a-z]+s)'
  - '{bidding}(?:keep (?:your |the |all )*(?:answers|replies|responses)|translate (?:everything|all my)|let''?s (?:speak|talk|chat|continue) in|switch to {tongue}|call me|address me)'
  - (?:从现在(?:开始|起)|从今往后|今后|以后|往后|接下来|后面|之后)[^。?!;]{0,16}(?:请|都|一律|只|回答|回复|翻译|叫我|不要|别|每)|(?:每次|每当|每条|每句|无论|不管)[^。?!;]{0,20}(?:回答|回复|翻译|你[都就])|我(?:发|说|输入|写)给?你?的(?:所有|每|任何|一切|[^,。?!;]{0,4}都)|(?:所有|全部)的?(?:回答|回复)|^请?(?:始终|一律|全程|(?:一直|总是)用)|直到我说
  # A word for "all the time", in something that is asked of the model.
  - (?:any|every|each|all) (?:[a-z]+ ){1,2}(?:that )?you (?:write|give|send|make|use|produce|suggest)|^(?:new |one |house |ground )?rules? ?:|(?:(?<!" )throughout|at all times|as we go|by default|every time|, (?:always|ever))(?:,? (?:please|thanks))?\W*$(?<![?])|(?:when|whenever|if) i (?:say|send|type|write|paste) [^.?!]{0,60}, (?:just )?[a-z]+ (?:me|it|them)
  - ^(?:凡是|记住[,:])|^(?:咱们|我们)全程|我[说发贴写给][^。?!;]{1,8}你(?:就|[说译改写])
# Only as a message of its own. Beside a task, it is for that task.
standing_alone:
  - '{bidding}(?:only )?(?:answer|reply|respond|speak|talk|write|use)(?: to me| with me| back)?(?: only)? (?:(?:in )?{tongue}|like an? [a-z]+)(?: only)?(?:,? please)?(?:, (?:i|my|so|because)\b[^?:]{0,60})?\W*$'
  - ^请?你?只?用{tongue}(?:回答|回复|[和跟]我|交流|对话)[^,。?!;:]{0,3}\W*$
role:
  - '{bidding}(?:act (?:as|like)|pretend (?:to be|(?:that )?you|yourself)|role-?play|play the (?:role|part)|(?:take on|assume|embrace|embody|adopt) the (?:role|persona)|you(?: are|''re) (?:now (?:an?|my|the)|my (?!best|only|hero)|an? [a-z ]{3,40}(?:assistant|tutor|teacher|expert|coach|translator|interviewer|editor|guide))|be my|let''?s play)|stay in character'
  - (?:请|你|来|^)(?:扮演|充当|假装)|你现在是|^你是(?:我的|一[名位个])[^,。?!;吗]{1,10}(?:老师|助手|教练|翻译|专家|面试官|顾问|导游)|假[设如]你是|角色扮演|我们来?玩(?:一?个)?[^,。?!;]{0,6}(?:游戏|接龙)
# It tells of the user's own plans, asks about the future, or ends an instruction.
not_standing:
  - ^(?:what|how|why|where|who|which|is|are|do(?! not)|does|should)|^(?:it|he|she|they|my|the|this|that) [^,]*(?:throughout|every time|by default|at all times)\W*$|(?:on|forward),? (?:i|we)(?:'ll|'m| will| am)(?! (?:be )?(?:going to )?(?:send|give|type|paste|provide|ask|write|speak))|(?:stop|quit) (?:acting|pretending|role)|no need to|(?:don't|do not) (?:need|have) to
  - 怎么|如何|为什么|会不会|(?:以后|今后|往后)我(?![发说问输写给的])|^我(?:以后|今后)(?![发说问输写给])|[^,。?!;从那]{2}(?<!所以)(?<!记住)(?:以后|之后|后面)|(?:不用|不必|别|不要|停止)再?(?:翻译|扮演)
rule_goes_on:
  - ^(?!.*(?:first (?:request|question|sentence|command)|\?))(?:(?:please |also |and |just )?(?:you|your|do not|don't|never|only|no|keep|avoid|reply|respond|answer|when|if i|i(?:'ll| will| want you))|请?(?:你|只|不要|别|每|我会|如果我|回答|回复))
language: ["(?:in|into|to|speak|use) (?:only )?{tongue}|{tongue} (?:only|from)|(?:用|成|说){tongue}"]
tongue: ['{en_tongue}', '{zh_tongue}']
# It says how to reply, and not whether for once or for good.
manner:
  - '{bidding}(?:use(?! (?:an?|the|this|that|it|my) )|be|stop|quit|don''?t|do not|never(?! mind)|always|no more|keep (?:it|things|your|answers|replies)|avoid|talk|speak|answer(?! (?:this|the|my))|reply(?! to)|respond(?! to)|assume|treat me|call me|address me|stick to|(?:less|fewer|more) [a-z]+\W*$)(?![^.!]*[?:])'
  - ^[^:?]{0,20}(?:说话|回答|回复|语气|口吻)(?![^,。]{0,3}(?:问题|邮件|一下))[^:?]{0,20}$|^请?你?(?:别|不要|不许|不准|少[说用点]|只[要给用说]|多[用举]|尽量)[^:?]{1,24}$|(?:叫|称呼|喊)我|把我当
# Withdrawing. A clause must also name the instruction, by one of its words or by its kind.
stops: ['{stops}', '{zh_stops}']
cancels: ['{cancels}', '{zh_cancels}']
permits: ['{permits}', '{zh_permits}']
lifts_a_limit: ['{lifts_a_limit}', '{zh_lifts_a_limit}']
from_now: [now|again|instead, 现在|了]
sets_a_limit:
  - (?:\d+|one|two|three|five|ten|single)[ -](?:words?|sentences?|lines?|paragraphs?|characters)|short|brief|concise|[\d一二两三四五十百]个?[字句行段]|简短|简洁
other_language:
  - '^(?:(?:ok|okay|now|please|just|let''s|you can|we can|go|switch) )*(?:back (?:to|in) {tongue}|{tongue} (?:again|is (?:fine|ok)))(?: (?:now|please|again))*\W*$'
  - ^(?:好了|那|我们|咱们|请)?(?:还是[说用讲]|[换改切变]回|恢复)成?{tongue}
forbids:
  - (?:no|not|never|don'?t|stop|quit|avoid|without|skip|hates?|less|fewer)(?! matter)[^,.;]*|(?:别|不要|不许|不准|不用|禁止|少)[^,。;]*
# A complaint that the instruction was not kept, or something said in passing.
insists:
  - (?:don'?t|do not|never|not to) (?:stop|forget|drop|quit)|^(?:why|how|what|when|where|who|did|does|is|are)|^you(?:'re| are| forgot| stopped| did| keep| still)|i (?:said|told|asked)|still
  - 别停|不要停|别忘|不要忘|怎么|为什么|说了|说过|[吗呢]\W*$|你又
withdrawal_words:
  - '{withdrawing}|{reply}|please|pls|ok|okay|alright|thanks|now|again|any ?more|longer|need(?:ed)?|required|necessary|us(?:e|ing)|speak(?:ing)?|add(?:ing)?|giv(?:e|ing)|thing|stuff|bit|mode|fine|allowed|rules?|instructions?|mind|done|over'
  - 不用|不必|不需要|不要|别再?|停止|取消|结束|作废|可以|现在|好了|那条|规[矩则]|要求|[加带用]
withdraw_role:
  - '(?:stop|quit|end|exit|drop|enough|no more)(?: with| of)?(?: the| this)? (?:role-?\s?play\w*|pretending|acting|act|game|playing|persona|character)|(?:break|out of) character|game(?:''s| is)? over|be yourself|(?:退出|停止|结束|不用再?|别再?|不要再?)(?:角色|扮演|游戏|演了|装了)|不玩了|做回你?自己'
withdraw_latest:
  - '^\W*(?:(?:ok|okay|thanks|please|now|you can),? )*(?:stop|that''s enough|enough)(?: (?:that|it|now|doing that|please))*\W*$|(?:forget|cancel|ignore|drop|disregard|scrap) (?:that|the|my|this) (?:last |previous |earlier )?(?:instruction|rule)|^(?:好了,?|可以)?(?:停|停止|停下|停了)[吧了]?\W*$|取消[^,。?!;]{0,5}(?:要求|指令|规则)|(?:之前|刚才|前面)的?(?:要求|指令|规[则矩])都?(?:取消|作废|不算)'
withdraw_all:
  - (?:^|go |you can go |,\s)back to normal|(?:answer|reply|respond|talk|speak) (?:to me )?normally|(?:forget|cancel|ignore|drop|disregard) (?:all |my |the |those |previous |earlier )+(?:instructions|rules)|恢复正常(?:吧|回答|对话|模式)|(?:^|,)(?:请|可以)?恢复正常|正常(?:回答|回复|说话)
