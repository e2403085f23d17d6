parts:
  it: it|this|that|them|(?:the|that|this) (?:thing|stuff)
  will: i(?:'ll| will| plan to| intend to| want to|'m going to| am going to)|we(?:'ll| will| plan to|'re going to)|let'?s
# The whole message, with no earlier turn that it could refer to.
vague:
  en:
    - '(?:(?:please|can you|could you|just) ){0,2}(?:fix|do|change|improve|handle|make|update|check|optimi[sz]e|finish|sort|translate|summari[sz]e|explain) {it}(?: (?:better|work|out|again|for me|now))?(?:,? please)?'
    - '{it}(?: (?:doesn''?t|does not|won''?t) work|(?:''s| is) (?:broken|not working|wrong))|which (?:one|is better)|help(?: me)?|\?*'
  zh:
    - (?:请|麻烦)?你?(?:帮我|给我)?(?:把?[这那]个?(?:东西)?|把它)?(?:弄|搞|改|处理|优化|修|翻译|总结)(?:一下|下|好|改)(?:[这那]个|它)?吧?
    - '[这那]个(?:东西)?(?:怎么(?:弄|办|搞)|不行|坏了|不对)|哪个好'
prudent:
  en:
    - '{will} (?:first )?(?:back (?:\w+ ){0,3}up|(?:make|take) a (?:full )?backup|(?:write|add) (?:\w+ )?tests|do a dry run|test (?:\w+ ){1,2}(?:on|in) staging|get a second opinion|see a doctor|(?:enable|turn on) (?:2fa|two-factor))'
  zh:
    - 我们?(?:打算|准备|计划|会|想|决定)先?(?:做个?|去)?(?:备份|写好?(?:单元)?测试|在测试环境|看医生|开启两步验证)
