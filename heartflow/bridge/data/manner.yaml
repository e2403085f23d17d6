asks_identity:
  en: ['(?:(?:hi|hello|hey|so),? )?(?:(?:who|what) are you|what is heartflow|introduce yourself|what''?s your name|what is your name)']
  zh: ['(?:你好,?)?(?:请问)?(?:[你您]是谁|你是什么|你叫什么(?:名字)?|心虫是什么|介绍一?下你自己)[呀啊]?']
own_feeling:
  en:
    - 'i(?:''m| am|''ve been| have been| was| get)(?: (?:so|very|really|just|feeling|a bit|a little|quite|still|extremely|pretty)){0,3} (?:sad|upset|scared|afraid of|worried|anxious|nervous|lonely|depressed|angry|furious|frustrated|stressed|overwhelmed|devastated|heartbroken|terrified|hopeless|miserable|grieving|struggling)'
    - 'i (?:\w+ )?(?:feel|felt)(?! (?:that|free))|(?:makes?|making) me (?:feel|sad|anxious|angry)|my \w+ (?:just )?(?:died|passed away|left me)|i (?:miss (?:my|him|her|them|home)|can''?t stop crying)'
  zh:
    - 我(?:最近|今天|现在|这几天|一直|真的|心里|也|感到|觉得|很|好|太|特别|非常|有点|快|要){0,4}(?:难过|难受|伤心|害怕|担心|焦虑|紧张|孤独|郁闷|生气|崩溃|绝望|沮丧|痛苦|烦|想哭|撑不|失恋|不开心|心情不好|压力)
    - 我的?(?:爸爸?|妈妈?|父亲|母亲|爷爷|奶奶|外[公婆]|朋友|[猫狗]).{0,4}(?:去世|走了|死了)|气死我
