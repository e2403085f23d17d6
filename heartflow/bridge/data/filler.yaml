# An opener or a closer is a whole sentence at that end of a reply. A bare "Absolutely" or
# "当然可以" may be the answer itself, so it goes only where the answer is about to be delivered.
parts:
  assent: 'sure(?: thing)?|certainly|of course|okay|alright|great'
  praise: (?:that'?s |that is |what |this is )?(?:an? )?(?:really |very )?(?:great|good|excellent|interesting|fantastic|wonderful|thoughtful) question
  offer: '(?:i''?d|i would|i''?m|i am|i''?ll|i will) (?:be )?(?:more than )?(?:happy|glad|delighted) to (?:help|assist|explain)(?: you)?(?: with (?:that|this|it))?(?: today)?|i can (?:certainly |definitely )?help(?: you)? with (?:that|this)|happy to help'
  more: (?:any |some )?(?:other |more |further |additional |follow-up )?(?:questions?|help|assistance|clarification|details|information|anything else)
  if_more: 'if (?:you (?:have|need|want|would like)|you''?d like|there''?s|there is) {more}(?: (?:or|and) (?:need )?{more})?(?: i can help(?: you)? with)?'
  ask: '(?:please |just )?(?:feel free to (?:ask|reach out|let me know)|let me know|ask)(?: me)?'
  you: 你|您
opener:
  en:
    - (?:{assent}[,!]? )?(?:{praise}|{offer})(?:,? and {offer})?
    - '{assent}|thanks?(?: you)? for (?:asking|(?:your|the) (?:great )?question|reaching out)'
    - 'let me (?:explain|help(?: you)?(?: with (?:that|this))?|break (?:it|this) down)(?: for you)?|let''?s dive (?:right )?in'
  zh:
    - (?:(?:好的|当然|当然可以),)?(?:(?:这|这真|这确实)?是一?个(?:非常|很)?(?:好|棒|有趣|有意思)的?问题|好问题|问得好|我?(?:很|非常)(?:高兴|乐意)能?(?:为{you}|帮助?{you})(?:解答|服务|效劳|回答)?(?:这个问题)?)
    - 好的|(?:非常)?(?:感谢|谢谢){you}的(?:提问|问题|咨询)|(?:下面)?让?我来?(?:为|给){you}(?:详细)?(?:解答|解释|介绍)(?:一下)?
assent_before_delivery:
  en: ['absolutely[.!] (?=here)']
  zh: ['当然(?:可以)?[。!](?= ?(?:下面|以下))']
closer:
  en:
    - '(?:i )?hope (?:this|that|it)(?: \w+)? (?:helps?|helped|(?:is|was) (?:helpful|useful)|answers your question|clears things up)(?: you)?(?:,? and {ask} {if_more})?'
    - '{ask} {if_more}|{if_more},? {ask}|{offer}|happy (?:coding|learning)'
    - 'is there anything else (?:i can (?:help|assist)(?: you)? with|you''?d like to know|you need)(?: today)?'
  zh:
    - 希望(?:这|以上|我的|上述)?些?个?(?:回答|信息|内容|建议|解释)?(?:能够?|可以)?(?:对{you}有所?(?:帮助|用)|帮助?到?{you})
    - 如果?{you}?还?有(?:任何|其他|其它|更多|别的){0,2}(?:问题|疑问|需要),?请?(?:欢迎)?(?:随时|继续)?(?:告诉我|问我|提问|向我提问|联系我|咨询)
    - 还有(?:什么|其他)(?:我)?(?:可以|能|需要)帮助?到?{you}?的吗
# In a message.
dictates_an_end:
  en: ['(?:start|begin|open|end|finish|close|conclude)\w* (?:\w+ ){0,5}(?:with|by)|sign(?:ing)?[- ]off|(?:first|last|final|opening|closing) (?:words?|lines?|sentences?|phrase)|(?:at|in) the (?:very )?(?:start|beginning|end)']
  zh: ['开头|结尾|结束语|开场|收尾|末尾|最后|第一句']
must_stay:
  en:
    - not?|[a-z]+n't|never|none|nothing|nor|neither|cannot|without|unless
    - warn\w*|caution|careful\w*|danger\w*|beware|risk\w*|important|irreversibl\w+|permanent\w*|back ?up|avoid|must|answer is
  zh: ['不|没|别(?!的)|勿|无|未|非(?!常)|禁止|警告|注意|小心|危险|风险|务必|备份|永久|答案是']
