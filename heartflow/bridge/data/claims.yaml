parts:
  number: -?\d{1,12}(?:\.\d{1,9})?
  result: '[-+*$€£¥`&.(\[{ ]{0,12}(?:\d|\\[a-z]+|√|sqrt)'
  alone: (?<![\d.,/^*+×:-])(?<![-+*/^×] )(?<!of )(?<![的第])
  ends: (?=[.,;!?)。]?(?:\s*$|\n)|[.,;!?)。](?!\d)| (?:because|since|so|and|as|right))
  clause: ^|(?<=[\n:。=])|(?<=[:.,=] )|(?<=\D,)
  label: (?!half|twice|double|triple)[a-z]{3,15} (?=[$€£])|(?:(?![每半倍一两二三四五六七八九十])[\u4e00-\u9fff]){2,4} ?
  amount: '[$€£¥]?\d[\d,.]{0,15} ?元?'
  month: january|february|march|april|may|june|july|august|september|october|november|december
  date: \d{4}-\d\d-\d\d|{month} \d{1,2}(?:st|nd|rd|th)?,? \d{4}|\d{1,2}(?:st|nd|rd|th)? {month},? \d{4}

# Words for the tokens of arithmetic: the kind of token, and its symbol.
spellings:
  plus: operator +
  minus: operator -
  times: operator ×
  multiplied by: operator ×
  divided by: operator ÷
  to the power of: operator ^
  squared: suffix ²
  cubed: suffix ³
  percent: suffix %
  sqrt: root sqrt
  \sqrt: root sqrt
  √: root sqrt
  equals: equals
  is equal to: equals
  equals to: equals
  is: is
  was: is
  would be: is
  will be: is
  leaves: is
  totals: is
  makes: is
  gives: is
  comes to: is
  ➕: operator +
  ➖: operator -
  ✖: operator ×
  ➗: operator ÷
  \times: operator ×
  \cdot: operator ×
  \div: operator ÷
  加: operator +
  加上: operator +
  减: operator -
  减去: operator -
  乘: operator ×
  乘以: operator ×
  除以: operator ÷
  的平方: suffix ²
  的立方: suffix ³
  的平方根: unknown
  的立方根: unknown
  等于: equals
  不等于: unknown
  约等于: unknown
  是: is
  就是: is
  为: is
  得: is
  得到: is
  ",得": is
  ",得到": is
  ",等于": equals
  结果是: is
  ",结果是": is
  的结果是: is
  一共: word
  一下: word
# A quick test of whether a text is worth reading token by token.
calculation:
  en:
    - '={result}|equals?|(?:[\d%)²³]|squared|cubed)\** (?:is|was|makes|gives|comes to|w(?:ould|ill) be|leaves|totals){result}'
    - (?:plus|minus|times|divided by) [a-z-]+ (?:is|makes)
  zh: ['=|等于|[\d%)方一二三四五六七八九十百] ?,?(?:就|的?结果)?[是得为]']

# Where a word before or after a number is part of the expression. An underscore joins words.
binding_before: >-
  sin cos tan log ln lg exp choose root mod than twice half double triple negative by over per power
  from between third thirds quarter quarters fifth tenth square cube factorial sine cosine value
  号 负 之 第 倍 除 方 余 模 到 至 又 点 比
labels: step question problem exercise option item day week chapter version level
before_a_sign: calculate compute get have so then and because since 算 为 以 即 有 而 且 则 么
binding_after: >-
  hundred thousand million billion trillion dozen pairs couples k bn pi mod modulo factorial over halves thirds
  quarters fifths tenths and_a_half and_a_quarter and_1 and_2 and_3 to_the out_of remainder r or point
  am pm o'clock root sin cos tan log ln more_than less_than in_base
  万 亿 千 百 的 倍 折 成 又 分_之 余 多 点 打 或 半 个_半 左_右
not_units: >-
  pi sin cos tan log ln mod hundred thousand million billion trillion dozen dozens and or
  to of in so then because which xy ab for total each altogether overall on at with if but that before
  after you we by from into than over as
counters: person night item unit ticket 晚 个 元 块 只 本 人 件 张 条 次 台 支 瓶 箱 份 名 页 岁 棵 辆 盒 美元
money: dollar euro yuan buck 元 块 美元
# By what they measure. Each entry is the spellings of one measure.
measures:
  time: [ms, second seconds sec secs 秒, minute minutes min mins 分钟, 分, hour hours hr hrs h 小时 个小时 时,
         day days 天 日, week weeks 周, month months mo 月 个月, year years yr 年]
  space: [nm, mm 毫米, cm 厘米, m meter meters metre metres 米, km kilometer kilometers kilometre kilometres 千米 公里,
          inch inches, ft foot feet, yard yards, mile miles, ml 毫升, l liter liters litre litres 升,
          acre acres 亩, hectare hectares 公顷, cup cups, pint pints, quart quarts, gallon gallons]
  mass: [mg, g gram grams 克, kg kilogram kilograms 千克 公斤, 斤, lb lbs pound pounds, oz ounce ounces, ton tons 吨]
  data: [bit bits, byte bytes 字节, kb, mb, gb, tb, kib, mib, gib, mp megapixel megapixels]
  energy: [w, kw, kwh, mw, j, kj, cal, kcal, btu, ev, kev, mev]
  pressure: [pa, kpa, mpa, psi, atm, bar]
  frequency: [hz, khz, mhz, ghz]
  angle: [degree degrees 度, rad radian radians]
  change: [cent cents, 角]
conversions: >-
  7 8 12 16 24 60 100 365 1000 1024 1440 3600 5280 86400 1000000 1048576 1000000000 1073741824
after_a_result: in and so because since right which but not then isn't correct 吧 吗 对 啊 呀 所 没

# Just before a sum, words that make its first number part of something longer.
second_operand:
  en: ['(?:add|subtract|multipl|divid|take|taking|rais|increas|decreas|reduc|sum|product|difference|quotient|ratio|average|mean)\w* (?:\w+ ){0,2}[$€£]?-?[\d.,/]+%? (?:\w+ ){0,2}(?:to|and|by|from|into|with) [$€£]?$']
# Near `3-1`, a sign that it is a score.
scores:
  en: ['w[io]ns?|winning|los[et]|loss|beats?|dr[ae]w|tied?|scored?s?|scoreline|match|game|sets?|goals?|victory|defeat\w*|record|points?|pts|stars?']
  zh: ['比分|[胜负赢输平]|积分|\d ?分(?!钟)|进球']
# Terms with their names in front, from the start of a clause: "rent $900 + food $300 =".
labelled_sum:
  en: ['{clause}(?:{label}{amount} ?\+ ?){1,20}{label}{amount} ?=']
other_arithmetic:
  en:
    - binary(?! (?:search|tree|file))|hex(?:adecimal)?|octal|base[- ](?:\d{1,2}|two|eight)(?![\d.,]\d)|modul(?:o|ar arithmetic)|mod \d|boolean (?:algebra|logic|arithmetic|addition|sum|or)|xor|(?<!stack )overflows?|gf\(\d|as strings|(?:on an?|\d\d-hour) clock|clock arithmetic|concatenat\w+
    - riddle|brain ?teaser|(?:find|what'?s|what is) the (?:pattern|rule)|true or false|which of (?:the following|these)|orwell|synergy
  zh: ['进制|取模|同余|布尔|异或|拼接|钟面|时钟上|脑筋急转弯|找规律|判断题|判断对错|下列(?:各|哪|说法|[算等]式|选项|计算)|奥威尔|协同效应']
disowned:
  en:
    - (?<!you're )(?<!you are )wrong|false|incorrect|untrue|mistaken(?:ly)?|invalid|contradiction|impossible|absurd|myth|joke|slogan|nonsense
    - (?:is an?|was an?|common|classic|the|your|my) (?:mistake|error|typo|bug|misconception)
    - (?:not|[a-z]+n't|never) (?:\w+ )?(?:true|right|correct|hold|the case|work|possible|valid|a solution)|should (?:be|have been) -?\d+|instead of
  zh: ['(?<![没不你])(?<!你[算说])错|不对(?<!对不对)|不正确|不成立|有误|误(?:以为|认为|算|写)|矛盾|不可能|荒谬|应该是|应为|笑话|假命题|❌|✗|≠']
supposed:
  en:
    - if|suppose|supposing|assum(?:e|ing)|imagine|pretend|whether|unless|prove that|like saying
    - (?:convinc\w+|persuad\w+|tell(?:s|ing)?|told) \w+ that|(?:insist|claim|believe|think|argue)(?:s|ed|d|ing) that|insists|claims|believes|thinks
    - you (?:said|wrote|say|claimed?|stated|got|have written)|(?:not|[a-z]+n't|never) (?:\w+ )?(?:say|mean|think|claim)
  zh: ['如果|假如|假设|假定|要是|倘若|假装|是否|[你您](?:说|写|提到|算)|并非|并不是|坚称|声称|坚持说|说服']
# In the message that a reply answers.
wants_a_mistake:
  en: ['(?:give|write|make|create|generate|include|tell|show|invent)\b[^.?!\n]{0,40} (?:wrong|false|incorrect|deliberate|intentional)(?:ly)? (?:\w+ )?(?:sums?|equations?|calculations?|statements?|answers?|maths?|arithmetic|mistakes?|errors?)|wrong on purpose']
  zh: ['故意.{0,6}错|[写出编举].{0,8}错误?的(?:算式|等式|计算|答案)']
option:
  en: ['^\s*\(?[a-e][.)] ']
retracted:
  en: ['^(?:no|(?:but )?(?:that|this|it)(?:''s| is| was) (?:wrong|false|incorrect|not (?:right|correct|true)))']
  zh: ['^(?:不对|错|这是错|这不对|不是)']

# Quick tests before the slower ones below.
about_numbers:
  en: ['prime|than|[a-z]+day']
  zh: ['[质素]数|比|[大小]于|[日号] ?是']
argument:
  en: ['than|(?<=\?\s)\w+']
  zh: ['比|\?']
ranking:
  en: ['than|[a-z]{3,}est|most|least']
  zh: [比|最]

primality:
  en: ['{alone}(\d{1,12}) is(?: not|n''t)? (?:an? )?prime(?: number)?{ends}']
  zh: ['{alone}(\d{1,12}) ?不?是一?个?[质素]数']
negated:
  en: ['not|isn''t']
  zh: [不]
comparison:
  en: ['{alone}({number}) is (?:greater|bigger|larger|smaller|less) than ({number}){ends}']
  zh: ['{alone}({number}) ?比 ?({number}) ?更?[大小]{ends}', '{alone}({number}) ?[大小]于 ?({number}){ends}']
smaller:
  en: [smaller|less]
  zh: [小]
versions:
  en: ['versions?|releases?|python|chapter|section']
  zh: [版本|章节]
weekday:
  en: ['(?<!after )(?<!before )(?<!from )({date}),? (?:is|was|will be|falls on|fell on)(?: on)?(?: a)? ((?:mon|tues|wednes|thurs|fri|satur|sun)day)']
  zh: ['(?<!农历)(\d{4} ?年 ?\d{1,2} ?月 ?\d{1,2} ?[日号]) ?是((?:星期|周|礼拜)[一二三四五六日天])']
weekdays:
  - {en: Monday, zh: 星期一}
  - {en: Tuesday, zh: 星期二}
  - {en: Wednesday, zh: 星期三}
  - {en: Thursday, zh: 星期四}
  - {en: Friday, zh: 星期五}
  - {en: Saturday, zh: 星期六}
  - {en: Sunday, zh: 星期日}
therefore:
  en: ['(?:so|therefore|thus|hence|that means|this means),? (?!the answer)']
  zh: ['(?:所以|因此|可见|那么),?']
guess:
  en: ['(?:i (?:think|believe|guess) (?:it''s|it is|the answer is)|i got|my answer is|the answer is|it''s) ({number}){ends}']
  zh: ['(?:我(?:觉得|认为|算的|算出来|的答案)|答案)是? ?({number}){ends}']
