# Regular expressions, matched without regard to case. A list is joined with |.

# Where one request ends and the next begins, apart from punctuation.
connective:
  - 顺便|顺带|另外|此外|然后|接着|以及|并且|同时还|还要(?!不)|还得|(?<![不别一])再(?![次也])
  - \b(?:and then|and also|then|also|plus|as well as|after that)\b
  - \b(?:and|but)(?= (?:don['’]t|do not|no need)\b)

# Rules out the rest of its clause.
ruled_out:
  - (?<![识特区分级类告性个差派辨鉴甄判离送道组国])别(?![人的处名墅忘漏]|让我忘)
  - (?<!要)不要(?!忘|漏|紧)|(?<![用])不用(?!户|于)|(?<!需)不需要|不必(?!要)|无需|无须|没必要|用不着|不考虑|不打算|先不|暂不|禁止使用
  - \bno need\b|\b(?:don['’]?t|do not|won['’]t) (?:need|want|bother|care)\b
  - ^\W*(?:(?:please|so|just|and|but) )*(?:don['’]?t|do not|never|skip|no)\b(?! (?:forget|miss|know|idea|one|budget|money|time)\b)
  - \b(?:without|instead of|rather than)\b

# Rules out the whole clause that it ends.
ruled_out_after:
  - (?:不用|不要|不需要|不必|先不|不做)[管做弄搞加写]?[了啦]?$|(?:就算了|就免了|可以不要|先放一放)$
  - \b(?:not|isn['’]t|aren['’]t) (?:needed|necessary|required)$|\bout of scope$

deadline:
  - (?:[下本这]?(?:周|星期|礼拜)[一二三四五六日天末]|[今明后][天早晚]|[下本这](?:周|个月)|[月年]底|下班|[上下]午)(?:之?前|内|就?[要得])
  - '[\d一二两三四五六七八九十半]{1,3} ?个?(?:天|周|小时|月)[之以]?内|只剩.{1,3}[天周]|催得|很急|比较急|加急|来不及|时间很?紧'
  - \b(?:by|before|due|until) (?:next |this )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight|noon|eod|week|month|end of)\b
  - \b(?:deadline|asap|urgent(?:ly)?|at the latest)\b

budget:
  - (?:预算|经费)[也就还都很比较]{0,2}(?:不多|不高|不够|有限|紧|少|只有|为零|没批| ?\d{1,9}|[一二两三四五六七八九十])|[没零]有?(?:预算|经费|钱)
  - \b(?:no|tight|small|low|limited|zero) budget\b|\bbudget (?:is|of)\b

# A size or a bound. The clause that holds it is still a request.
limit:
  - (?:不超过|不多于|最多|至少|控制在|必须|不能|只能)\S
  - \d ?(?:秒|页|字|分钟)(?=.)
  - \b(?:at most|at least|no more than|must)\b|\d[ -](?:seconds?|pages?|words?|slides?|minutes?)\b

# A clause that asks for something; one that only tells how things are; one that gives an order.
request:
  - 帮我|帮忙|请(?![求假])|(?<![思理])想(?!法)|(?<![主重摘纪只])要(?![点素]| ?\d{1,9} ?秒$|.秒$)|给我
  - \b(?:please|need|want|help me|can you|could you)\b
statement:
  - 了$|已经|越.{1,2}越|是.{1,12}的$|(?<![都也要得])有 ?[\d一二两三四五六七八九十几]|没有|老是|总是|不一样|好像|(?:发|甩|丢)过?来
  - ^(?:i|we|it|they|he|she|there|my|our)(?:['’](?:m|re|s|ve))\b|^(?:\w+ ){1,3}(?:is|are|was|were|said)\b
command:
  - 给[个一出]|[做出搭写建排配][一个份成]|把|一下|一遍|看[看下]|[查理估排]一?[查理估排]

# What comes before this is the material, and what comes after it the result.
becomes:
  - (?:整理|汇总|浓缩|合并|[做改转变剪写拆])成
  - \binto\b

# The work is to run side by side.
parallel:
  - 同时(?!有)|并行|分别|(?:两个|两样|三个|两边)都要|各[出做写来]
  - \b(?:in parallel|at the same time|both|meanwhile)\b

# There is a second line to turn to if the first attempt fails.
escalation:
  - (?:不行|搞不定|解决不了|修不好|失败)(?:的话)?[，,]?[再就]|兜底|升级处理
  - \b(?:if (?:that|it|this) (?:fails|doesn['’]t work)|escalate|fall ?back)\b
