# Roundabout diaries -> plain ones. The format is described in reasoning/rephrasing.py.
en:
  parts:
    time: '(?:[0-9]{1,2}(?::[0-9]{2})?(?: ?[ap]m)?|noon)'
    event: '(?:class|meeting|call|lecture|lesson|film|movie|show|session|shift|appointment|talk|exam|game)'
  rules:
    - ['^(?:[A-Z][a-z]+ (?:club|night|dinner|lunch|group)|Scheduling|Planning an? [a-z]+): (?=[A-Z][a-z]* (?:can|is|am) )', '']
    - ['^(?:Work|My shift|The day|My day) (?:runs|is|goes) (?:from )?(<time>(?: to |-)<time>),? with (?=<event>)', 'My workday is \1. I have ']
    - ["(?<=[a-z])'s (?=(?:already |fully )?(?:taken|booked|busy|free|reserved|in use) )", ' is ']
    - ['\b(?:Can|Could|May) (?:I|we) (?:have|borrow|reserve|use|take|get) it (?=from|between|at|<time>)', 'Is it free ', '^The ']
    - ['\b(?:They both|We both|They all|We all|Both|All|Everyone) works? (?=from|<time>)', 'Working hours are ']
    - ['^(?:Two|Three|Four) [a-z]+ (?:want|need|would like|are trying) (?:to (?:meet(?: up)?|talk|(?:have|get|grab) [a-z]+)|dinner|lunch|coffee|a call|a meeting)(?: together)?[.:] ', '']
    - ['^(?:My|The|One|A) (?:first )?<event> (?:ends|finishes) at (<time>),? and (?:the|my) (?:next|second)(?: one| <event>)? (?:begins|starts) at (<time>)\. How (?:long is (?:the|my) (?:gap|break|wait)|long do I have(?: in between| between them)?)', 'I am free from \1 to \2. How long am I free']
    - [',(?= in (?:minutes|hours)\?)', '']
    - ['\b(is|are) (?:nobody|no one|none of (?:them|us)) (?:away|busy|out|booked|unavailable)\?', 'is everyone free?']
    - ["(?<=\\w)'s is (?=from|<time>)", ' is free ', "^\\w+'s only (?:free (?:time|slot|window)|opening) is (?!.*busy)"]
    - ["(?<=\\w)'s only (?:free (?:time|slot|window)|opening) is ", ' is free ']
    - [' (?:at )?any ?time(?= (?:from|between|after|before|until) )', '']
    - ['((?:out|busy|away|tied up) (?:until|till) <time>),? (?:and|but|then) (?:home|free|available) (?:after that|afterwards|from then on)', '\1']
    - [',? (?:and|but) (?:otherwise free|free otherwise|free the rest of the (?:day|time))| The rest of (?:the|my) day is (?:free|open|clear)\.', '']
    - ['\bMy (?:only )?(<event>e?s) (today |tomorrow )?(?:are|run) ', 'I have \1 \2']
    - ['\b(?:Will|Would|Does) (?=an? [^.?]* fit\b)', 'Can ']
    - ['\bIs there (?:enough )?(?:time|room) for (?=an? )', 'Can I fit ']
    - ['\b(?:was|is) up at\b', 'woke up at']
    - ['\bIs (<time>(?: to |-)<time>) (?:still )?(?:free|open|available|clear)\?', 'Am I free \1?']
    - ['\b(?:Would|Does|Will) (<time>(?: to |-)<time>) work(?: for (?:me|an? <event>))?\?', 'Am I free \1?']
    - ['\b(?:Would|Does|Will) (<time>) work(?: for (?:me|an? <event>))?\?', 'Am I free at \1?']
    - ['\bIs there (?:any|a) (?:time|slot|window) (?:when |that )?(they|we) can (?=(?:both |all )?meet\?)', 'Can \1 ']
    - ['(?<=booked) (?:solid|up)\b', '']
    - ['(?<=can I) (?:eat|have) (?=lunch|dinner|breakfast)', ' grab ']
zh:
  parts:
    time: '(?:[上下中]午|[早晚]上)?[0-9一二两三四五六七八九十]{1,3}(?::[0-9]{2}|点(?:半|[0-9]{2}分?)?)'
  rules:
    - ['(<time>)上班,(<time>)下班', '的工作时间是\1到\2']
    - ['[要从]?(<time>)(?:起|开始|以后|之后)才?(有空|没空),(?:一直|直)?到(<time>)(?:为止|结束)?', '\1到\3\2']
    - ['^(?:上|第|前)一[场节个班][^,。0-9]{0,3}(<time>)(?:散场|结束|下课),(?:下一|第二|后一)[场节个班][^,。0-9]{0,3}(<time>)(?:开始|开场|上课)[,。](?:两[场节个]课?)?(?:中间|之间)(?:空出|空|隔了?|间隔|有|休息)', '我\1到\2有空,空闲']
    - [',(?:其余|其他|别的)(?:时间|时候)?都?(?:没有?安排|没事|有空|空着|闲着?|可以)', '', '^(?!.*有空.*(?:其余|其他|别的))']
    - ['(?<=。)约我(<time>[到至-]<time>)(?:喝茶|喝咖啡|吃饭|见面|打球|聊天|看电影)?,?(?:行不行|行吗|可以吗)', '我\1有空吗']
    - ['(?:能不能|可不可以)(用|约|订|预订|安排|开会)(?=\??$)', '能\1吗']
    - ['有没有空(?=\??$)', '有空吗']
    - ['(?<![0-9:午上到至~一二两三四五六七八九十-])(?=[1-9](?:点|:)半?[0-9]*[到至-])', '下午', '\(都是下午\)']
    - ['\(都是下午\)', '']
    - ['想连?[打踢练玩订租](?=半个?小时|[一两0-9]+个?半?(?:小时|分钟))', '想用']
    - ['的(课|会)在((?:<time>[到至-]<time>[和、]?)+)', '\2有\1']
    - ['^(?:今[天晚])?(<time>[到至-]<time>)(?:之间|期间|里)?,(?=[^,。0-9]{1,3}[0-9])', '开放时间是\1,']
    - ['(?:一共|总共|共)(?=有?(?:多少|几|多长))', '']
    - ['同时(?=都?有空)', '都']
    - ['剩下的号', '剩下的时间']
    - ['^工作日[里中],', '周一到周五中,']
    - ['有没有(共同的?(?:空闲)?(?:时间|时段|空档)|重叠|交集)\??$', '有\1吗?']
    - ['能凑出', '能安排']
    - ['(?<=。)(<time>[到至-]<time>)(?:能|可以)去?(?:打球|游泳|健身|跑步|逛街|看电影|吃饭|买菜|理发)吗', '我\1有空吗', '^我']
    - ['我?想(<time>[到至-]<time>)(?:用|订|借用?),?(?:可以吗|行吗|行不行)', '\1能用吗']
