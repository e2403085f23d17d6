# A pattern's group is the constraint's value.
parts:
  n: \d{1,3},\d{3}|\d{1,6}|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty|fifty
  zn: \d{1,6}|[一二两三四五六七八九十百千]{1,6}
  at_most: '(?:in|to|use|using|it|with|keep (?:\w+ ){1,2}?)\s?(?:under|below|less than|fewer than)|(?:^|(?<=[,.] )|(?<=\())under|within|at most|no (?:more|longer) than|not? (?:to )?exceed(?:ing)?|up to|max(?:imum)?(?: of)?|limit (?:\w+ ){0,2}to'
  zh_at_most: 不超过|不要超过|(?<![分特个])别超过|不多于|不得超过|最多|(?<!不)少于|控制在|限
  reply: answer|reply|respond|response|output|return|give|write|explain|summari[sz]e|present|format|show|list|compare|put|describe|say|tell
  gap: '[^.?!\n]{0,60}?'
  quoted: '["“''「]([^"”''」\n]{1,40})["”''」]'
  zh_dont: (?<![分特个区性类级识告差派辨])别|(?<!要)不要|(?<![用得])不用
  dont: don'?t|do not|never|without|avoid
  tongue: english|chinese|mandarin|french|german|spanish|japanese
  # "Write a function that returns JSON" is about the function.
  not_code: (?<!that )(?<!to )(?<!should )(?<!it )(?<!which )(?<!not )(?<!n't )(?<!api )
# A quick test before the slower ones.
a_count:
  en: ['{n}|a single']
  zh: ['{zn}']
waived:
  en: ['(?:don''?t|do not|not|no need to|needn''t|never|without|no|how (?:do i|can i|to))(?: (?:be|use|using|need|have|to|too|go|want|it|a))* $']
  zh: ['(?:{zh_dont}|不必|无需|不需要)(?:太|写得|说得|那么)?$']
of_a_part:
  en: ['(?:each|every|intro\w*|conclusions?|summary of|followed by|then|titles?|headlines?|subject line|fields?|columns?|passwords?|usernames?|strings?|inputs?|chunks?|regex|validat\w+|truncate|functions? (?:that|to|which)|scripts? (?:that|to|which))(?![a-z])[^.?!\n]*$']
  zh: ['(?:每[个条段句点行项页]|分别|各|开头|结尾|标题|字段|密码|用户名|字符串|输入框|正则|校验|截断)[^。?!,\n]*$']
apiece:
  en: ['each|apiece|per|long each|(?:for|in|on|of) (?:each|every)|(?:in the \w+ )?(?:that|which|should|must|start\w*|begin\w*|end\w*|with|from|(?:in|be) (?:all|cap\w+|upper\w*|lower\w*|bold|italics?))']
names_a_word:
  en: ['word|term|phrase']
  zh: ['(?:使用|用|出现) ?["“「]']
max_words:
  en:
    - '{at_most} ({n}) words?'
    - ({n}) words (?:or (?:less|fewer)|max(?:imum)?|at most|tops)|in (?:just |only )?(one|two|three|four|five|a single) words?
  zh:
    - '{zh_at_most} ?({zn}) ?个?(?:字(?![符段节])|单?词)'
    - (?<!\d)({zn}) ?个?(?:字|单?词)(?:以内|之内|以下|内)|字数{zh_at_most} ?({zn})
min_words:
  en: ['(?:at least|no (?:less|fewer) than|minimum(?: of)?) ({n}) words', '({n}) words or more']
  zh: ['(?:至少|不少于|不低于|最少)写? ?({zn}) ?个?(?:字(?![符段节])|单?词)', '(?<!\d)({zn}) ?个?字以上']
max_characters:
  en: ['{at_most} ({n}) char(?:acter)?s', '({n}) char(?:acter)?s (?:or (?:less|fewer)|max)']
  zh: ['{zh_at_most} ?({zn}) ?个?字符', '(?<!\d)({zn}) ?个?字符(?:以内|之内)']
max_sentences:
  en:
    - '(?:{at_most}|in(?: just| only| exactly)?) ({n}|a single) (?:short )?sentences?'
    - ({n}) sentences? (?:or (?:less|fewer)|max|only|at most)|(one)-sentence
  zh: ['(?:{zh_at_most}|用) ?({zn}) ?句', '({zn}) ?句话?(?:以内|之内|概括|总结|回答|说明|解释|介绍)']
max_lines:
  en: ['{at_most} ({n}) lines', '({n}) lines (?:or (?:less|fewer)|max)']
  zh: ['{zh_at_most} ?({zn}) ?行', '(?<!\d)({zn}) ?行(?:以内|之内)']
max_paragraphs:
  en: ['(?:{at_most}|in(?: just| only| exactly)?) ({n}|a single) (?:short )?paragraphs?']
  zh: ['(?:{zh_at_most}|用) ?({zn}) ?段(?=话|文字|[,。]|$)']
about_words:
  en:
    - 'in (?:about |around |roughly )?(\d{2,4}) words(?! or| max| at most| tops)'
    - '(?:write|draft|give me)\b{gap} (?:(?:about|around|roughly) (\d{2,4}) words|an? (\d{2,4})-word)|(?:write|draft|give me) an? (\d{2,4})-word'
  zh: ['(?:写|用|来)(?:一?[篇段个份])?(?:大?约)? ?(?<!\d)({zn}) ?字(?![符段节]|以[内上下]|之?内)']
budget:
  en: ['budget (?:is |of )?(?:under |about |around )?[$€£]({n})(?![\dk,.]?\d|k)|(?:under|below|no more than|at most) [$€£]({n})(?![,.]?\d|k| million)']
  zh: ['预算(?:是|在|只有|不超过)? ?({zn})(?![\d.万kw千百到至~-])|(?<![\d.万-])({zn}) ?(?:元|块钱?)(?:以内|之内|以下)']
items:
  en:
    - '(?:list|give(?: me)?|name|suggest|recommend|in|exactly|top|provide|as) ({n}) (?:\w+ )?(?:bullets|points|ideas|tips|reasons|ways|examples|options|steps|items|things|names|suggestions|books|benefits|bullet points)'
  zh: ['(?:列出|列举|给我|给出|推荐|提供|分) ?(?!一)({zn}) ?(?:个|条|点|种|本)']
avoid:
  en:
    - '{dont} (?:us(?:e|ing)|mention(?:ing)?|say(?:ing)?|includ(?:e|ing)) (?:the (?:word|term|phrase) )?{quoted}'
    - '{dont} (?:(?:us(?:e|ing)|mention(?:ing)?) )?the (?:word|term) ([a-z]{2,30})'
    - (?:don'?t|do not|never|without) mention(?:ing)? (?:the )?([a-z]{3,30})(?<!this)(?<!that)(?=[.,!;]|$)
  zh:
    - (?:{zh_dont}|不能|不许|禁止|避免)(?:使用|用|提到|提及|提|出现|说) ?{quoted}
    - (?:{zh_dont}|不许|避免)(?:提到|提及|出现|提(?![了醒前供交高问示]))(\w{2,6})(?=[。,!;]|$)
include:
  en: ['(?:must|be sure to|make sure to|and) (?:include|mention|use) (?:the (?:word|term|phrase) )?{quoted}']
  zh: ['(?:必须|务必|一定要|(?<!不)要)(?:包含|提到|出现|用上) ?{quoted}']
short_answer:
  en:
    - 'yes or no|yes/no|true or false|(?:one|single)[- ]word(?: answer| only)|in (?:one|a|a single) word(?! doc| file)'
    - '(?:just|only)(?: give(?: me)?| tell me| say| output)? the (?:final )?(?:answer|number|result|letter|name)(?! of| that| is)'
    - '(?:answer|number|letter) only|(?:answer|reply|respond) with (?:just |only )?(?:a|one|the)(?: single)? (?:word|number|letter|digit)'
    - '(?:just|only) (?:say|reply|answer)(?: with)? \S{1,6}(?=[.!]|$)|(?:very )?short answer'
  zh:
    - 是或否|是或不是|是还是不是|是还是否|对还是错|对或错|用一个[字词]|一个[字词](?:回答|形容|概括)
    - 只(?:要|需要?|用)?(?:回答|回复|给出?|输出|告诉我|[说写答](?=.{0,4}(?:名字?|答案|数字|结果)))(?!.?代码| ?json)|只要(?:答案|数字|结果)
brief:
  en: ['briefly|in brief|be (?:brief|concise)|concisely|keep it (?:short|brief|simple)|tl;?dr|in a nutshell|short (?:summary|version)']
  zh: ['简短|简洁|简要|简单[说讲]|长话短说|简明|别啰嗦|少废话']
detailed:
  en: ['in (?:\w+ )?(?:detail|depth)|detailed|thorough(?:ly)?|comprehensive|elaborate on']
  zh: ['详细|详尽|展开[说讲]|深入(?:讲|分析|解释)']
no_code:
  en: ['no code(?=[.,!;]| please|$)|without (?:any |using |writing )?code|(?:don''?t|do not) (?:write|show|include|use)(?: any)? code']
  zh: ['(?:{zh_dont}|无需)(?:写|给|贴|用)?代码']
no_emoji:
  en: ['(?:no|without|(?:don''?t|do not) use)(?: any)? emojis?']
  zh: ['{zh_dont}(?:使?用|加|带)? ?(?:表情|emoji)']
no_table:
  en: ['(?:no|without|(?:don''?t|do not) use)(?: any| a)? tables?(?=[.,!;]| please| or|$)']
  zh: ['{zh_dont}(?:使?用)?表格']
no_list:
  en: ['(?:no|without|(?:don''?t|do not) use)(?: any)? (?:bullet(?:s| points)|lists(?=[.,!;]| please|$))']
  zh: ['{zh_dont}(?:分[点条]|(?:使?用)?列表(?=[,。!;]|$))']
no_jargon:
  en: ['(?:no|without|avoid|(?:don''?t|do not) use)(?: any)? (?:jargon|technical terms)']
  zh: ['(?:{zh_dont}|避免|少)(?:使?用)?(?:专业)?术语']
json:
  en:
    - (?:answer|reply|respond|format (?:it|this|the \w+)|give (?:me|it)|list)\b{gap} (?:in|as|with) (?:valid |a )?json
    - '{not_code}(?:return|output)(?: only)?(?: valid)? json|json only|only json|(?:in|as) json(?: format)?(?=,? please|[.!]|$)'
  zh: ['(?:用|以|按) ?json ?(?:的?格式|形式)?来?(?:回答|回复|输出|返回|给|列)|只(?:输出|返回|要) ?json']
table:
  en: ['{reply}\b{gap} (?:in|as) a (?:markdown )?table(?! (?:called|named|in|of the))|in table form(?:at)?|use a table']
  zh: ['(?:用|以|做成|整理成|列成)(?:一[个张])?表格|列个?表格?(?:对比|比较)']
list:
  en: ['(?:in|as|use|using|with) (?:\w+ )?(?:bullet(?:s| points?|ed list)|numbered (?:list|steps))|as a list(?=[.,!]|$)']
  zh: ['分[点条](?:列|说|回答|写)|(?:用|以)(?:列表|要点)(?:的?形式|列出|回答)|逐条列']
code_only:
  en: ['(?:just|only)(?: give me| show| output)? (?:the )?code(?=[.,!;]| please| no|$)|code only']
  zh: ['只(?:要|给我?|输出|写)代码']
plain_text:
  en: ['plain text only|(?:answer|reply|respond) in plain text|(?:no|without|(?:don''?t|do not) use) markdown']
  zh: ['用纯文本|{zh_dont}使?用? ?markdown']
language:
  en:
    - (?:answer|reply|respond|write|explain|summari[sz]e|describe|give me|tell me(?! how)|list)\b{gap} in ({tongue})(?=[.,!?:;)]| please| only| and| in|$)
    - in ({tongue}),? please|translate\b{gap} (?:in)?to ({tongue})
  zh:
    - 用(中文|汉语|英[文语]|法语|德语|西班牙语|日[语文])(?!怎么|如何)
    - (?:翻译?|译)(?:成|为)(中文|汉语|英[文语]|法语|德语|西班牙语|日[语文])
languages:
  {english: english, 英文: english, 英语: english, chinese: chinese, mandarin: chinese, 中文: chinese,
   汉语: chinese, french: french, 法语: french, german: german, 德语: german, spanish: spanish,
   西班牙语: spanish, japanese: japanese, 日语: japanese, 日文: japanese}
