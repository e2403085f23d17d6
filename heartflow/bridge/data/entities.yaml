# A pattern's group, where it has one, is the entity. Earlier sections and types win an overlap.
parts:
  end: (?![A-Za-z0-9])
  number: \d{1,15}(?:,\d{3}){0,5}(?:\.\d{1,10})?
  numeral: '[零一二两三四五六七八九十百千万亿]{1,12}'
  count: (?i:two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|fifty)
  month: >-
    Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?
  day: \d{1,2}(?:st|nd|rd|th)?
  weekday: (?:mon|tues|wednes|thurs|fri|satur|sun)day
  segment: '[A-Za-z0-9_.@~-]{0,80}[A-Za-z0-9_*]'
  extension: >-
    py|js|jsx|ts|tsx|java|go|rs|rb|php|c|cpp|h|cs|sh|sql|html|css|json|jsonl|ya?ml|toml|ini|cfg|conf|env|xml|csv|tsv|txt|md|log|pdf|docx?|xlsx?|pptx?|png|jpe?g|gif|svg|mp[34]|zip|gz|db|ipynb|lock
  capitalised: (?!(?:The|An?|I|My|Our|Ask|Tell|Email|Call|Contact|Is|Does|Did|At|In|For|Dear|Please) )[A-Z][A-Za-z&]{1,30}
  name: '[A-Z][a-z]{1,20}(?: [A-Z][a-z]{1,20})?'
  surname: '[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭肖田董潘袁蔡蒋余杜叶程魏苏吕丁沈姚卢]'
exact:
  email:
    - '[A-Za-z0-9][A-Za-z0-9._%+-]{0,63}@(?:[A-Za-z0-9-]{1,63}\.){1,6}[A-Za-z]{2,24}'
  path:
    - (?<![/.])(?:~|\.{1,2})?(?:/{segment}){2,30}/?|(?:~|\.{1,2})/{segment}|(?<!\S)/[a-z]{2,20}{end}
    - '[A-Za-z]:(?:\\{segment}){1,30}'
    - (?<![./-])(?:{segment}/){1,30}{segment}\.{extension}{end}
shapes:
  url:
    - (?<![.-])(?:[a-z0-9-]{1,63}\.){1,5}(?:com|org|net|io|dev|ai|edu|gov|cn|uk){end}(?:/[A-Za-z0-9_/?=&%#-]*)?
    - (?:localhost|\d{1,3}(?:\.\d{1,3}){3})(?::\d{2,5})?{end}
  path:
    - (?<![.-]){segment}\.{extension}{end}
  code:
    - (?<!\.)[A-Za-z_][A-Za-z0-9_.]{0,80}\(\)|[A-Z][A-Za-z]{1,40}(?:Error|Exception){end}
  date:
    - \d{4}[-/.]\d{1,2}[-/.]\d{1,2}(?!\d)|\d{1,2}[/.]\d{1,2}[/.]\d{4}(?!\d)|\d{1,2}/\d{1,2}/\d\d(?!\d)
    - '{month}\.? (?:{day}(?:,? \d{4})?|\d{4}){end}|{day} (?:of )?{month}(?:,? \d{4})?{end}'
    - (?i:(?:(?:next|last|this) )?{weekday}|(?:next|last|this) (?:week(?:end)?|month|year)|today|tonight|tomorrow|yesterday){end}
    - \d{1,2}(?::\d\d)? ?(?i:[ap]m){end}|\d{1,2}:\d\d(?::\d\d)?(?!\d)
    - '(?:\d{4} ?年 ?)?(?:\d{1,2}|[一二三四五六七八九十]{1,2}) ?月(?: ?(?:\d{1,2}|[一二三四五六七八九十]{1,3}) ?[日号]|份)?|\d{4} ?年'
    - (?:[上下本这]个?)?(?:周|星期|礼拜)[一二三四五六日天末]|[今明后昨前]天|[今明昨]晚|[今明去]年|[上下本这]个?(?:月|周|星期)
    - (?:[上下中]午|早上|晚上|凌晨) ?(?:\d{1,2}|{numeral}) ?点(?:半|\d{1,2}分?)?
  amount:
    - (?:US\$|[$€£¥￥]|(?:USD|EUR|GBP|RMB|CNY) ?){number}(?:[kKMB]{end}| (?:thousand|million|billion)|[万亿])?
    - '(?:{number}k?|{count})(?: (?:hundred|thousand|million|billion))? ?(?i:dollars?|euros?|yuan|yen|bucks|cents|usd|eur|gbp|rmb|cny){end}'
    - (?:{number} ?[万亿千]?|(?!一块[^钱]){numeral}) ?(?:美元|欧元|日元|英镑|港币|人民币|块钱|元|块)
  quantity:
    - '{number} ?(?:[%％]|°[CF]?|℃)|百分之{numeral}'
    - (?:{number} ?|{count} )(?i:[kmgt]i?b|[kmg]hz|[kcm]?m|[km]?g|ml|ms|px|fps|mph|lbs?|oz|percent|(?:milli)?seconds?|sec|min(?:ute)?s?|h(?:ou)?rs?|days?|weeks?|months?|years?|miles?|(?:kilo)?met(?:er|re)s?|(?:kilo)?grams?|lit(?:er|re)s?|pounds?|feet|inch(?:es)?|cups?|degrees?|people|users?|items?|rows?|lines?|pages?|words?|files?|times|copies|servers?|requests?|tickets?|nights?){end}
    - (?:{number} ?[万亿]?|(?!一[个次下条件]|十分){numeral}) ?(?:公里|千米|厘米|毫米|平方米|公斤|千克|毫升|个?小时|分钟|个月|[米克吨斤升秒天周年岁度个人次份件台张条页行字本瓶位])
named:
  organisation:
    - (?:{capitalised} ){1,4}(?:Inc|Corp(?:oration)?|Ltd|LLC|GmbH|Company|Group|Bank|University|College|Institute|Foundation|Hospital|Labs|Technologies|Airlines|Agency|Association|Organi[sz]ation){end}
    - (?:University|Bank|Ministry|Department|Institute) of {name}
  person:
    - (?:Mrs?|Ms|Dr|Prof(?:essor)?)\.? {name}
    - '{surname}(?:先生|女士|小姐|老师|教授|医生|经理|主任|律师|博士|总监)|(?<![大很太较最变])[小老]{surname}(?![序金色])'
introduced:
  organisation:
    - (?i:work(?:s|ed|ing)? (?:at|for)|employed by|joined|interview (?:at|with)) ({name})
  person:
    - (?i:name is|named|ask|tell|email|call|remind|invite|cc|thank|meet(?:ing)? with|colleague|friend|boss|manager|wife|husband|son|daughter) ({name})
    - (?:我叫|名叫|同事|联系人是?)({surname}[\u3400-\u9fff]{1,2})(?![\u3400-\u9fff])
