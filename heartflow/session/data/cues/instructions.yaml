# What sets a standing instruction, and what withdraws one.
standing:
  - '{bidding}(?:only (?:{reply}) (?:in|with|using)|(?:{reply}|speak) only (?:in|with|using))|every time i|(?:each|every) of my'
  - (?:每一?[个条次]|所有)的?(?:回答|回复)|我(?:说|发|输入)[^。?!;]{1,8}你[就来再]?(?:翻|回|答|纠正)|^请?(?:不要|别)再(?:用|使用|加)
  - from (?:now|here|this point) on(?:wards?)?|going forward|henceforth|until (?:i (?:say|tell)|further notice|told)|for the rest of (?:this|the|our) (?:chat|conversation|session)|(?:throughout|during|in|for) (?:this|our) (?:whole |entire )?(?:chat|conversation|session)|in (?:all |any )?(?:of )?(?:your )?(?:future|following|subsequent|upcoming) (?:{reply})
  - '{bidding}(?:always|never) (?!mind|before|again|have|in |been|had|heard|seen|thought|wanted|knew|tried)[a-z]+(?<!ed)(?<!ing)'
  - '(?:everything|anything|whatever|(?:all|each|every|any)(?: of)?(?: the)? [a-z]+)(?: that)? i (?:will )?(?:send|say|type|write|give|paste|enter|ask)|(?:whenever|(?:every|each) time|when) i (?:say|send|type|write|give|ask|paste) [^.?!]{0,80}(?:you|reply|respond|answer|translate|tell|give|correct)|(?:all|each|every)(?: of)?(?: your| my)? (?:{reply})(?! (?:in|on|from|to) (?:the|this|my))|(?:all|each)(?: of)? my questions|i(?:''ll| will| am going to|''m going to) (?:be )?(?:send|give|type|paste|provide|speak to|write to)\w* (?:you|some|an?|[a-z]+s)'
  - '{bidding}(?:keep (?:your |the |all )*(?:answers|replies|responses)|translate (?:everything|all my)|let''?s (?:speak|talk|chat|continue) in|switch to {tongue}|call me|address me)'
  - (?:从现在(?:开始|起)|从今往后|今后|以后|往后|接下来|后面|之后)[^。?!;]{0,16}(?:请|都|一律|只|回答|回复|翻译|叫我|不要|别|每)|(?:每次|每当|每条|每句|无论|不管)[^。?!;]{0,20}(?:回答|回复|翻译|你[都就])|我(?:发|说|输入|写)给?你?的(?:所有|每|任何|一切|[^,。?!;]{0,4}都)|(?:所有|全部)的?(?:回答|回复)|^请?(?:始终|一律|全程|(?:一直|总是)用)|直到我说
# Only as a message of its own. Beside a task, it is for that task.
standing_alone:
  - '{bidding}(?:only )?(?:answer|reply|respond|speak|talk|write|use)(?: to me| with me| back)?(?: only)? (?:(?:in )?{tongue}|like an? [a-z]+)(?: only)?(?:,? please)?\W*$'
  - ^请?你?只?用{tongue}(?:回答|回复|[和跟]我|交流|对话)[^,。?!;:]{0,3}\W*$
role:
  - '{bidding}(?:act (?:as|like)|pretend (?:to be|(?:that )?you|yourself)|role-?play|play the (?:role|part)|(?:take on|assume|embrace|embody|adopt) the (?:role|persona)|you(?: are|''re) (?:now (?:an?|my|the)|my (?!best|only|hero)|an? [a-z ]{3,40}(?:assistant|tutor|teacher|expert|coach|translator|interviewer|editor|guide))|be my|let''?s play)|stay in character'
  - (?:请|你|来|^)(?:扮演|充当|假装)|你现在是|^你是(?:我的|一[名位个])[^,。?!;吗]{1,10}(?:老师|助手|教练|翻译|专家|面试官|顾问|导游)|假[设如]你是|角色扮演|我们来?玩(?:一?个)?[^,。?!;]{0,6}(?:游戏|接龙)
# It tells of the user's own plans, asks about the future, or ends an instruction.
not_standing:
  - ^(?:what|how|why|where|who|which|is|are|do|does|should)|(?:on|forward),? (?:i|we)(?:'ll|'m| will| am)(?! (?:be )?(?:going to )?(?:send|give|type|paste|provide|ask|write|speak))|(?:stop|quit) (?:acting|pretending|role)|no need to|(?:don't|do not) (?:need|have) to
  - 怎么|如何|为什么|会不会|(?:以后|今后|往后)我(?![发说问输写给的])|^我(?:以后|今后)(?![发说问输写给])|[^,。?!;从那]{2}(?<!所以)(?<!记住)(?:以后|之后|后面)|(?:不用|不必|别|不要|停止)再?(?:翻译|扮演)
rule_goes_on:
  - ^(?!.*(?:first (?:request|question|sentence|command)|\?))(?:(?:please |also |and |just )?(?:you|your|do not|don't|never|only|no|keep|avoid|reply|respond|answer|when|if i|i(?:'ll| will| want you))|请?(?:你|只|不要|别|每|我会|如果我|回答|回复))
language: ["(?:in|into|to|speak|use) (?:only )?{tongue}|(?:用|成|说){tongue}"]
# With the words that say which instruction is meant.
withdraw:
  - '(?:stop|quit|no more|no longer|enough(?: with| of)?|cancel|drop|forget|done with|no need (?:to|for)|(?:don''?t|do not) (?:need|have) to)(?! (?:at|by|in|words?|loss)) [^,.?!;]{1,40}|(?:don''?t|do not) [^,.?!;]{1,40}any ?more'
  - (?:不用|不必|不需要|别|不要)[^,。?!;]{1,12}了|(?:停止|取消|结束|别再|不要再|不用再)[^,。?!;]{1,12}
withdraw_role:
  - '(?:stop|quit|end|exit|drop|enough|no more)(?: with| of)?(?: the| this)? (?:role-?\s?play\w*|pretending|acting|act|game|playing|persona|character)|(?:break|out of) character|be yourself|(?:退出|停止|结束|不用再?|别再?|不要再?)(?:角色|扮演|游戏|演了|装了)|不玩了|做回你?自己'
withdraw_latest:
  - '^\W*(?:(?:ok|okay|thanks|please|now|you can),? )*(?:stop|that''s enough|enough)(?: (?:that|it|now|doing that|please))*\W*$|(?:forget|cancel|ignore|drop|disregard|scrap) (?:that|the|my|this) (?:last |previous |earlier )?(?:instruction|rule)|^(?:好了,?|可以)?(?:停|停止|停下|停了)[吧了]?\W*$|取消[^,。?!;]{0,5}(?:要求|指令|规则)'
withdraw_all:
  - (?:^|go |you can go |,\s)back to normal|(?:answer|reply|respond|talk|speak) (?:to me )?normally|(?:forget|cancel|ignore|drop|disregard) (?:all |my |the |those |previous |earlier )+(?:instructions|rules)|恢复正常(?:吧|回答|对话|模式)|^(?:请|可以)?恢复正常|正常(?:回答|回复|说话)
