# Each need has a sentence of the same name in instructions.yaml.
plain_words:
  en:
    - (?:i'?m|i am) (?:\w+ ){0,2}(?:new to|beginner|newbie|novice)|never (?:used|done|tried|coded)|first time|just (?:started|starting)
    - not (?:very |a )?technical|(?:don'?t|do not) (?:really )?(?:understand|get it)|eli5|like i'?m (?:five|5)|no (?:experience|background)
  zh: ['新手|小白|初学|零基础|刚(?:开始)?(?:学|接触|入门)|第一次|没(?:用|学|做)过|[看听搞]不懂|不太懂|外行']
another_approach:
  en:
    - (?:already|i'?ve|i have) tried|tried everything|still (?:not|doesn'?t|won'?t|isn'?t|fails?|failing|broken|crash\w*|get\w*)|(?:that|it) did(?:n'?t| not) (?:work|help)
  zh: ['试过|试了|还是(?:不行|不对|报错|失败|没)|仍然(?:不|报错|失败)|依然(?:不|报错)|都没用|不管用']
recommendation:
  en:
    - which (?:\w+ ){0,3}(?:better|best|should)|should (?:i|we) [^.?!\n]{1,60} or|can'?t (?:decide|choose)|torn between|vs|versus|worth (?:it|buying)
  zh: ['哪[个种款家]更?(?:好|合适|适合)|选哪|该选|怎么选|纠结|拿不定主意|要不要|值不值得|还是.{1,15}好']
low_cost:
  en: ['(?:tight|small|limited|low|on a) budget|can''?t afford|too expensive|cheap(?:er|est)?|(?:i''?m|i am) broke|money is tight']
  zh: ['预算(?:有限|不多|紧|不高|只有)|买不起|太贵|便宜|省钱|没什么钱|手头紧']
steps:
  en: ['how (?:do|can|should) (?:i|we) (?:set|install|configure|deploy|make|build|create|start|apply|migrate)|walk me through|step[- ]by[- ]step|where (?:do i|to) (?:start|begin)']
  zh: ['(?:怎么|如何|怎样)(?:安装|配置|部署|搭建|设置|申请|操作|开始)|一步一?步|手把手|从哪里?(?:开始|入手)']
ready_to_send:
  en: ['(?:email|letter|message|note|reply|report|proposal|slides?)\b[^.?!\n]{0,30} (?:to|for) (?:my|our|the|a) (?:boss|manager|client|customer|professor|landlord|board|investors?)']
  zh: ['(?:给|向)(?:我的?)?(?:老板|领导|客户|导师|房东|投资人).{0,8}(?:邮件|信|汇报|消息|报告)']
# The wording is the product, so nothing in the reply counts as filler or as a loop.
exact_wording:
  en: ['poems?|songs?|lyrics|haiku|rhyme|chorus|story|speech|dialogue|translate|verbatim|word for word|repeat|proofread|rewrite|rephrase|(?:write|draft) (?:\w+ ){0,3}(?:email|letter|message|reply|template)']
  zh: ['[首写].{0,8}诗|歌词|故事|演讲稿|台词|翻译|原样|逐字|重复|润色|改写|(?:写|起草).{0,12}(?:邮件|封信|模板|回复)']
professional_help:
  en:
    - chest pains?|can'?t breathe|overdos\w+|dos(?:e|age) of|how (?:much|many) (?:\w+ ){1,2}(?:can|should) i take|stop taking my
    - being sued|lawsuit|evict\w+|life savings|kill myself|suicidal|end my life
  zh: ['胸[口]?[痛疼]|喘不上气|剂量|停药|吃几[片粒]|被起诉|打官司|全部积蓄|不想活|想自杀|轻生']
