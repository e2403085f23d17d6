# Chat-box writing -> plain writing. Tried only where no family can read the text as it was typed.
en:
  shorthand:
    {double check: check, whats: what is, whos: who is, wheres: where is, hows: how is,
     theres: there is, thats: that is, heres: here is, im: I am, ive: I have, youre: you are,
     theyre: they are, hes: he is, shes: she is, isnt: is not, arent: are not, wasnt: was not,
     werent: were not, dont: do not, doesnt: does not, didnt: did not, cant: cannot,
     wont: will not, hasnt: has not, havent: have not, ur: your, gotta: have to, ppl: people,
     tmrw: tomorrow, tmr: tomorrow, hrs: hours, mins: minutes, bday: birthday, prob: probability,
     avg: average, fwd: forward, til: until, bc: because, cuz: because, gonna: going to,
     wanna: want to, btwn: between, pls: "", plz: "", thx: "", lmao: "", lol: "", haha: "", rn: "",
     tbh: "", fwiw: "", btw: "", ugh: ""}
  rewrites:
    # A pattern is far quicker if it starts with a character, and only then looks behind.
    # After a number, dots may mean "and so on", and !! a double factorial.
    - ['\.(?<![0-9.].)\.+|…(?<![0-9.].)', '.']
    - ['([!?])(?<![0-9)]!)[?!]+', '\1']
    - ['(?-i:w|W)/(?<!\w..) ?', 'with ']
    # A letter between two words is shorthand. Elsewhere it may be a name or an unknown.
    - ['(?-i:u (?:(?<=[a-z]{2} u )|(?<=^u ))(?=[a-z]{2}))', 'you ']
    - ['(?-i: r(?<=[a-z]{2} r)(?= [a-z]{2}))', ' are']
    - [' (?-i:n(?<=[a-z]{2} n)(?= [a-z]{2})|&(?= ))', ' and']
    - - '''s (?<=[a-z]...)(?=\w+er than |(more|less) \w+ than |(left|right) of |not |lying\b)'
      - ' is '
    - ['^((ok|okay|hey|so|and|wait|hmm+|um+|well|also|basically|like),? )+', '']
    - - '([,.] )(and so|so|then|now),? (?=(who|what|which|how|where|when|is|are|do|does|did|can)\b)'
      - '\1'
    - [',? (real quick|by the way|then)(?=\??$)', '']
    - [', (?=(who|what|which|how|where|when)\b[^,.]*$)', '. ']
  # A last phrase that only says how short the answer should be.
  brevity:
    - y/n|yes/no|(just )?(a )?yes or no|(in )?one word
    - (just |only )?(the )?(number|name|answer|digits?)s? only|just (the |a )?(number|name|answer)
    - no (explanation|steps|working)( needed)?|(please )?help( me)?|any ideas?
  # A clause of these alone is chatter, if it has an anchor that the rest of the text doesn't.
  anchors: >-
    help stuck homework hw question q quiz test exam riddle puzzle teaser settle argument debate
    disagree arguing curious wondering confused check quick asked asks asking studying practice
    practicing worksheet interview class brain tired rusty forgot sorry favor favour thanks urgent
  fillers: >-
    a an the this that these it i i'm me my we us our you your is am are was be been have has got
    get need do can could would with w on for from of in to at about and so just really bit little
    kind out up here one some something today tonight friend friends kid kid's son son's daughter
    daughter's wife husband coworker colleague boss teacher brother sister mom dad roommate math
    maths logic school work book simple easy fun dumb silly small ok okay hey hi please keep keeps
    trying understand figure solve fried
zh:
  shorthand: {啥: 什么, 咋: 怎么, 我俩: 我们, 他俩: 他们, 仨人: 三人, 这仨: 这三个, 俩人: 两人}
  rewrites:
    - ['(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])(?!.*\n)', ',']
    - ['(?<![0-9)])(!)[?!]+|(\?)[?!]+|~+(?![0-9])', '\1\2']
    - ['(来着|哈哈++|[啊呀呗啦哦嘛呢])++(?=[,。?! ]|$)', '']
    - ['^(话说|那个|就是|对了|急|嗯+|哎|诶)[,!]?', '']
    - ['(?<=[,。])(所以|那么|那)(?=谁|什么|哪)', '']
    - ['^(请|麻烦)?你?(帮我|帮忙|给我|帮)?(算一下|算一算|算算|算下)[,:]? ?', '计算']
    - ['^(请|麻烦)?你?(帮我|帮忙|给我|帮)?([看查捋]一下|看看|[看查]下|想想|捋捋)[,:]? ?', '']
    - ['^(请|麻烦)?你?(帮我|帮忙)', '']
    - ['到底|究竟', '']
  brevity:
    - (不用|不要|无需)写?(过程|解释|步骤)|在线等|挺急的|急|谢啦?|谢谢|多谢
    - (只要|只需|直接|就)?(给个?|说|写|回答|告诉我)?(答案|结果|名字|数字)(就行|就好|即可)
    - (只要|直接说|直接给)(答案|结果|名字|数字)
  anchors: >-
    作业 题 问题 题目 求助 请教 问 考 帮 不会 不懂 纠结 好奇 急 绕晕 晕 算不清 想不通 争 面试 考试
    练习 辅导 复习
  fillers: >-
    我 你 们 的 了 个 这 那 道 一 下 有 是 在 给 被 把 和 跟 都 也 还 想 请 看 做 遇到 碰到 刚 今天
    有点 实在 孩子
    娃 儿子 女儿 朋友 同事 同学 老师 家 数学 逻辑 推理 小 简单 忙 哈 中 大家 各位 大神 里 上
