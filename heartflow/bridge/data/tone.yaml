parts:
  denied: (?:do|does|is|are|was|need|would)n'?t
  # The words that a negation reaches across. In "it doesn't work, fix asap" it ends at "work".
  between: an?|any|in|is|it|it'?s|this|that|that's|to|be|do|have|need(?:ed)?|think|say|so|too|very|super|really|particularly|terribly|exactly|all|at|much|big|huge|of|done|answer|reply|respond
contrast:
  en: [but, however]
  zh: [但是|可是|不过|然而]
unhurried:
  en:
    - (?:not|{denied}|nothing|no longer) (?:{between} ){0,4}(?:urgent|emergency|hurry|rush|asap|right (?:now|away)|immediately)
    - no (?:rush|hurry|urgency|pressure|deadline)|non-urgent|take your time|low priority|it can wait
    - when(?:ever)? you (?:have|get) (?:a |the |some )?(?:time|chance|moment|minute)|at your leisure
  zh:
    - (?:不|没|(?<![特分])别)(?:是|算|用|必|需要|有|觉得)?(?:很|太|那么|特别)?(?:着急|紧急|急|赶时间)
    - 不(?:用|必|需要)(?:马上|立刻|立即)|慢慢来|有空(?:再|的时候|时)|方便的时候
urgent:
  en:
    - urgent(?:ly)?|asap|emergency|immediately|right away|hurry|time[- ]sensitive|as (?:soon|fast|quickly) as (?:possible|you can)
    - (?:need|fix|help|do)\b[^.?!\n]{0,30} (?:now|fast|quickly|tonight)|running out of time|in a rush
    - (?:due|deadline is|starts|leaves|demo is|meeting is) (?:in (?:\d+|an?|ten|five|half an) (?:min\w*|hours?)|today|tonight)
    - (?:production|prod|site|server|service) is down|outage
  zh:
    - 紧急|加急|很急|着急|急用|急需|急死|火急|在线等|赶紧|赶快|尽快|立刻|立即|马上|快点|来不及|救命|火速|急!|^急
    - (?:线上|生产|服务器?)(?:环境)?(?:挂了|宕机|崩了)|今[天晚](?:就|必须)要?(?:交|上线)
formal:
  en:
    - dear \w+|sincerely|(?:kind|best) regards|kindly|to whom it may concern|hereby|pursuant|furthermore
    - (?:would|could) you (?:please|be so kind)|i would (?:be grateful|appreciate|like to (?:request|[ie]nquire))
    - i am writing to|at your earliest convenience|please (?:advise|find attached)|may i (?:ask|request)
  zh: ['您|尊敬的|敬请|烦请|恳请|请问|劳驾|贵(?:司|公司|方|校)|此致|谨此|特此|兹|请予|不胜感激|赐教']
casual:
  en:
    - hey|yo|hiya|sup|dude|bro|lol|lmao|omg|wtf|haha\w*|gonna|wanna|gotta|kinda|dunno|gimme|yeah|yep|nope
    - pl[sz]|thx|btw|idk|tbh|u|ur|ya|y'all|ugh|damn
  zh: [哈哈|嘿|嗨|咋|啥|呗|啦|嘛|哥们|兄弟|老铁|卧槽|我靠|搞定|俺|整一个|呀|咯]
