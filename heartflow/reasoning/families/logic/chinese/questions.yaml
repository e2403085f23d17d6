# Patterns over one sentence, without its final mark or any quotation marks.
# `goal` is a statement that is asked about, `asked` a yes-or-no question, `given` a premise.
this: |
  这一?[个种段条句样]?的?
  该
  此
  上述
  以上
  上面的?
  下面(?:这个|这段|的)?
  以下
  下列
  如下
  [他她我]的?(?:这个)?
argument: [推理过程, 推理形式, 推理, 论证, 推论, 推断, 三段论, 逻辑, 推导]
claim: [陈述, 说法, 命题, 结论, 判断, 句子, 话, 选项, 断定]
facts: |
  (?:{this}|这些|已知|给定的?)(?:两个|两句)?(?:信息|前提|条件|陈述|事实|内容|规则|话|命题|断定)?
  前提
conclude: |
  (?:必然|一定|必定|有效|合理|逻辑)?地?(?:推断出?|推导出|推理出|得到(?=$|什么|哪|的)|推出|得出|得知
    |证明|断定|推知|确定|肯定|说明|说|认为|判断|知道)
can: |
  能不能
  能否
  可不可以
  可否
  是否(?:可以|能够?)
  是不是(?:可以|能)
surely: |
  (?:一定|必然|必定|肯定|必(?!须|要))
which: |
  (?:以下|下列|下面)?(?:各项|{claim})?中?,?(?:哪一?[个项句种条]?|什么)(?:{claim})?
asking: |
  (?:吗|么|呢|嘛)?
# Words that speak of the exercise and not of its story. None denies or weighs anything, so a
# sentence of these alone asks what its key word says, in whatever order they come.
shop_word: |
  {argument}|逻辑学?|形式|结构|角度|前提|结论|上述|以上|上面|下列|下面|以下|其中|这里|这样|这么|如此
    |这番|整个|请问|请你?
  指出|说出|写出|给出|说说|看看|判断|分析|认为|觉得|告诉我|来看|来说|到底|究竟|那么|一[个种下]
    |{name}|[这那该此个种段样的了在从上中里是他她我你们,]
form_word: |
  {form_key}|{shop_word}|什么|哪[一种个类条]*|何种|名[称字]|叫[做作]?|称[为作之]|被|通常|一般|属于
    |所?犯|存在|[使运采]?用|体现|典型|常见|有效|类型|有|为
form_key: [谬误, 错误, 毛病, 漏洞, 规则, 形式]
valid_word: |
  {valid_key}|是否|是不是|能否|能不能|{shop_word}|必然|一定|[吗么呢能得]|推
valid_key: |
  站不站得住脚?|站得住脚?|说不说得通|[说讲]得通|有没有道理|有道理|合不合(?:逻辑|理)
    |[合符][乎合]?逻辑|合理|严[密谨]|靠得住|靠谱
  成不成立|成立|正不正确|正确|对不对|有没有效|有效|对
proven_word: |
  {proven_key}|{claim}|{shop_word}|由此|据此|根据|由|据|信息|条件|已知|可以|能够?|可|什么
    |哪[一个项句种条]*|各项|[选找]出|选择|一项|呢
proven_key: |
  {conclude}|得到|(?<=可)[知见得]|{surely}是?(?:为真|真|正确|成立|对|发生)

"yes": |
  是的?
  对的?
  真的?
  为真
  正确的?
  成立
  有效的?
  推理(?:有效|正确)
  有效推理
  能(?:推出|得出|确定)?
  可以(?:推出|得出)?
  一定(?:是|会|成立|正确|为真)?
  必然为真
  {surely}[是为]?(?:对|真|正确|成立)?的?
  站得住脚?|[说讲]得通|有道理|合乎逻辑|符合逻辑
  合理
"no": |
  否
  不是
  不对
  错的?
  假的?
  为假
  错误的?
  不正确
  不成立
  无效的?
  推理(?:无效|错误|不正确)
  无效推理
  不能(?:推出|得出)?
  不可以
  推不出
  不合理
  {surely}[是为]?(?:假|错误?|不对|不成立|不正确)的?
  站不住脚?|[说讲]不通|没有?道理|不合逻辑|不符合逻辑
open: |
  (?:(?:信息|条件)不足,?)?(?:无法|不能)(?:确定|判断|得知|断定|知道)(?:真假)?
  不确定|未知|不一定(?:是|对|成立|正确|为真)?|可真可假|未必|不知道|(?:信息|条件)不足|说不准|真假不定
    |不好说|说不好|没法(?:确定|判断)
fallback: |
  (?:无法|不能)(?:得出|推出)(?:任何)?(?:确定的?|必然的?|有效的?)?结论
    |什么[也都](?:推不出来?|说明不了|不能说明)|推不出(?:任何)?结论
  (?:以上|上述)(?:选项|结论|说法)?[都均皆](?:不对|不是|不正确|不成立|非|不能推出|推不出
    |不一定(?:成立|正确)?)
truth_value: |
  真的?
  为真
  对
  正确
reply: |
  {open}
  {no}
  {yes}
menu: |
  {reply}(?:[,、/]是?{reply})?(?:[,、]?还是|[,、]?或者?|[、/]){reply}
whole_menu: |
  (?:(?<=[是答断])|^|(?<=[,:(]))(?!是[真对正有]){menu}(?=$|[,:)呢])|(?:有效|正确|真|对)的?还是{no}
  (?P<twice>[去来会能要在有])[不没](?P=twice)(?!{conclude}|可能|由此|据此|道理|效)
hedged: |
  (?:无法|不能)(?:确定|判断)(?P<claim>.*?)(?:是否|是不是|有没有)(?P<rest>.+)
  (?P<claim>.*?)可能(?P<rest>[^,]+),也可能[不没][^,]*
  (?P<claim>.*?)(?:不一定|未必|(?<!不)可能)(?P<rest>.+)
certainly: |
  (?<!不){surely}

closed: |
  (?:仅|只)?(?:根据|基于|依据|按照|由|从|据){facts}(?:来看|可知|判断)?
formal: []
# A sentence with one of these may change how the others are to be read.
about_the_puzzle: |
  规则|本题|上述|下列|下述|相反|反过来|颠倒|前提(?!条件|$)|(?<![岁分度米元斤0-9])以[上下]
    |[这那一二]句
lead: |
  我们(?=(?:{can}|能够?|可以){conclude})
  {closed}(?=[,能可是哪下以我]|{surely})
  (?:[-*•]|\(?[0-9]{1,2}[.)、]|[①-⑨]) ?
  (?:[大小]?前提|条件|事实|规则|规定|问题|推理|论证)[一二三四五0-9]?:
  (?:现在?|目前|警方)?已经?(?:确定(?=[不没])|查明|证实|确认|查清)|经过?(?:调查|核实|检查|查)
    (?:发现|得知)?|(?:后来|调查|检查|结果)(?:发现|表明|证实)|可(?={name}|{pronoun}|{time}|[这那])
  关于[^,]{1,5},(?=[^,]*(?:什么|哪)[^,]*$)
  (?:我们)?(?:现在|现|又|还)?(?:已知|知道|发现|得知)|现知|现(?:已|决定)|设(?={each}|有[些的])|假设
    |假定|命题(?=若|如果|所有|有[些的]|只)|事实上|实际上|事实是|首先|其次|另外|此外|而且|并且|同时
    |但是|可是|然而|不过|结果(?!是)|[但而且]
  (?:公司|学校|小区|班里|店里|单位|法律|这里|[^,不没未反]{1,3}[馆院店场厂局部队园]
    |(?:我们|某)[^,]{1,3}?)?(?:有个|有)?规定是?(?![的了])|(?:牌子|告示|通知|说明书)上?(?:写着|说)
    |请问|试问|问(?![题了])|求助
attribution: |
  [^,:]{1,4}(?:这样)?(?:推理说?|论证说?|推断|说|认为|心?想|觉得|分析|写)道?[:,]
  (?:{pronoun}|{name}|有人|我?(?:朋友|同学|同事|老板|老师|[爸妈]{1,2}))说(?![明汉英中法日德话了])
aside: |
  已知|前提|条件|规则|事实|问题|[0-9]{1,2}
  请?(?:看|考虑|阅读|分析|有|有人做了)(?:这样一[个段]|{this}|一[个段])(?:{argument}|{claim}|前提)
  (?:如果|若|假设|假定|已知)?{facts}[都均]?(?:为真|是真的|成立)
  (?:{pronoun})?(?:说话算[话数]|说到做到|没有?食言)
  (?:我们?)?(?:检查|查|确认|核实)(?:过了?|了一下)|(?:别的|其他|其余)的?(?:情况|信息)?[都均]?
    (?:不清楚|不知道|未知)
therefore: |
  (?:所以|因此|因而|于是|由此|据此|故(?!事|障|意)|可见|这?说明)(?:,?(?:{name}|{pronoun}|有人)?
    (?:可以|可)?(?:得出结论|得出|推出|推断|断定|认为|可知|可见|见|知))?
  (?:{name}|{pronoun}|有人)(?:据此|由此|因此|于是)?就?(?:得出结论|推断出?|断定|推出)
  结论(?:是|:)
because: |
  (?P<goal>[^,]+),因为(?P<given>.+)
goal_label: |
  {claim}:
  请?判断:
then: |
  那么
  那(?![个些只])
  则
  所以
  因此
  由此
  据此
  请问
  {vouched}
# A question may follow its premises with no mark between them.
before_question: |
  (?=那么|请问|这个?推理)
plain_opening: ["{each}"]
late_premise: |
  (?P<question>[^,]+),(?:已知|前提是)(?P<given>.+)
afterthought: |
  (?<=[吗呢么不没])[啊呀哈啦]$
# The asker takes what was reported as true.
vouched: |
  (?:按照?|照)(?:[他她](?:的话|说的)|这么说|这个说法)
  (?:{pronoun})?(?:说话算[话数]|说到做到|没有?食言)
  的(?:话|承诺)(?:为假|是假的|不成立|没有兑现)
  (?:假如|如果|假设|若)(?:{pronoun}|{name})(?:说的是真话|说的是真的|没有?说谎)
# Without 所以, a last statement with one of these is the conclusion.
inferred: ["(?<!不)(?:一定|肯定)"]
# Where the whole story takes place.
setting: |
  在(?:某个?|这个|我们)(?:班|学校|公司|单位|小区|村子?|城市|国家|小?岛|店|工厂|球队)[里中上]?,
    (?={each}|只有)
# Then the story must not leave it.
elsewhere: ["别的|隔壁|外[地校国]"]
closed_world: |
  (?:采用|使用|按照)封闭世界假设
  (?:凡是?)?(?:无法|不能)被?证明的(?:命题|陈述)?都?(?:[为是]|视为)假的?
supposed_false: ["(?:如果|若)(?:命题)?([^,]+?)(?:为假|是假的|不成立)"]
contrast: [但, 可是, 不过]
supposing: [如果, 若, 既然, 因为, 由于]
splice: |
  ,
# After a comma, this marks what follows from the clause before, which is then no fact.
consequence: |
  (?![^,]*(?:{when}|只有|除非|[不没一].+就|{name}.{name}就))[^,]*(?<![成早])就(?![是业餐诊医读])
    [^,]*(?:$|,)

fault: [谬误, 错误, 问题]
ask_form: |
  (?:{this}|{name}的?)?{argument}?(?:在逻辑上|中)?(?:犯了|犯的是|属于|存在|是|有|使用了|用了|运用了
    |用的是|叫)(?:什么样?的?|哪一?[种个类])(?:逻辑|形式|推理|论证|有效)*(?:谬误|错误|形式|规则|问题
    |推理){asking}
  {this}{argument}(?:所?犯的|的)(?:逻辑)?(?:谬误|错误|形式)(?:是|叫|在于|属于|为)(?:什么)?
  (?:(?:{this}|{name}的?){argument}?的?)?(?:错|(?:问题|错误|毛病)出?)在(?:哪[里儿]?|什么地方)了?
    {asking}
  (?=.*(?:什么|哪|何种|名称|指出|说出|叫))(?=.*(?:{form_key}|(?:推理|论证).*(?:叫|称)))
    (?>{form_word})++
# These ask for a verdict, not for a yes or a no.
verdicts_valid: [有效性 => 有效 无效]
verdicts_truth: |
  真假|真值 => 真 假
  对错 => 对 错
  正误 => 正确 错误
# A valid argument may still have a false premise.
soundness: []
# 大多数 and the like. In one premise they prove what 有些 does, and only 所有 proves them.
many: |
  (?:绝?大多数|绝?大部分|多数|许多|很多|不少)的?(?![^,。]*都不)
  {count}(?![^,。]*都)
counted: ["(?:^|[。,])(?:{count}|一{measure})"]
some_and_all: [有些, 所有]
# One sentence that joins two facts is an argument already.
joined_facts: ["[和与跟].{1,8}都|既.{1,12}[又也]"]
is_right: |
  ({pronoun}|{name}|这个?人)(?:说[得的]|的(?:说法|话))(?:对|正确|对不对|是否正确){asking}
ask_valid: |
  {is_right}
  请?(?:判断|检验|分析){this}{argument}的有效性
  (?:请?判断)?(?:{this}|{name}的?)?(?:{argument}|结论(?=.*(?:有效|成立|正确|对|推)))?
    (?:在?(?:逻辑|形式)上)?(?:是否|是不是|是)?(?:有效|合乎逻辑|符合逻辑)的?(?:推理|论证)?
    (?:还是无效的?)?{asking}
  (?:请?判断|帮我?看[看下]|看看)?(?:{this}|{name}的?)?(?:{argument}|结论)(?:在?(?:逻辑|形式)上)?
    (?:是否|是不是|是)?(?:正确|成立|对|合理|对不对|正不正确|成不成立)的?{asking}
  (?:它|这样|这么)(?:推理?|说)?(?:对|正确|成立|对不对){asking}
  {this}?结论(?:{can}|能|可以)(?:[从由]前提中?)?(?:{conclude}|成立){asking}
  (?:{can}|能|可以){conclude}{this}结论{asking}
  (?=.*(?:推|论证|三段论|逻辑|结论))(?=.*{valid_key})(?=.*(?:[吗么]$|[否不没]))
    (?!.*(?:前提(?!.*结论)|下列|以下))(?>{valid_word})++
# `before` and `after` are the two sides of the condition.
ask_condition: |
  (?P<before>[^,]+)是(?P<after>[^,]+)的(?:什么条件|(?:充分|必要)(?:条件)?还是(?:充分|必要)条件)
    {asking}
conditions: [充分条件, 必要条件]
kind_of_condition: ["(充分|必要|充要|充分必要)(?:条件)?"]
no_condition: [无关条件, "既不充分也不必要(?:条件)?", 都不是]
is_a_condition: ["{0}是{1}的{2}条件"]
ask_variant: |
  (?:命题)?(?P<given>.+?)的(?:(?P<converse>逆)|(?P<inverse>否))命题[是为](?:{which})?
ask_assumption: |
  (?:要使|为使)(?:{this}{argument}|(?P<given>.+?))(?:成立|有效),?还?(?:需要?|必须|应)(?:补充|增加)
    (?:的前提是|{which}(?:作为)?(?:前提)?)
  {which}(?:如果为真,)?(?:能够?|可以)(?:保证|使){this}{argument}的?(?:成立|有效)
  {this}{argument}(?:省略|缺少)的前提是(?:{which})?
# Conclusions that are numbered, and the options that choose among them.
numbered: ["结论(i{1,3}):"]
numeral: ["(?:结论)?(?:i{1,3}|[1-3])"]
select_none: ["都不(?:成立|能推出)"]
select_all: ["都(?:成立|能推出)"]
select_either: []
select_some: ["(?:仅|只有)?{numeral}(?:[和、]{numeral})*(?:成立)?"]
ask_equivalent: |
  {which}[与和跟](?:{this}{claim}?|之|它|(?P<given>.+?))在?(?:逻辑上?)?(?:等价|等值|意思相同
    |意思一样){asking}
  (?:{which})?[与和跟](?:{this}{claim}?|之|(?P<given>.+?))(?:逻辑上?)?(?:等价|等值|意思相同)的
    (?:{claim})?是(?:{which})?
  (?:{this}{claim}|(?P<given>.+?))(?:等[价值]于|的(?:逆否|等[价值])命题[是为])(?:{which})?
  (?P<given>.+?)(?:这句话)?[与和跟]{which}(?:等价|等值|意思相同|意思一样){asking}
  (?P<given>.+?)的(?P<denied>否定|负命题|矛盾命题|矛盾判断)[是为](?:{which})?
  (?P<given>.+?),?(?:这句话)?(?:的意思是|的含义是|(?:也就是说|换句话说|相当于说?))(?:{which})?
ask_refuted: |
  {which}(?:{surely}(?:为假|是假的|错误|不成立|是错的)|不可能(?:为真|是真的|成立)){asking}
  {which}(?:情况)?下?,?(?:能|可以)?(?:说明|表明|证明)(?:{this}{claim}|[^,]{1,4}的(?:话|承诺))
    (?:为假|是假的|不成立|没有兑现){asking}
  {which}(?:如果为真,?)?最?(?:能够?|可以|足以)?(?:反驳|推翻|驳倒)(?:{this}{claim}|(?P<given>.+?)
    (?:{this}{claim})?){asking}
  [要想]+(?:反驳|推翻|驳倒)(?:{this}{claim}|(?P<given>.+?)(?:{this}{claim})?),只?(?:需要?|要)
    (?:证明|说明|指出|找到)(?:什么|哪一?[点项个])?{asking}
ask_unproven: |
  {which}(?:(?:不能|无法)(?:{closed})?被?{conclude}|不一定(?:为真|正确|成立)){asking}
  (?:不能|无法){conclude}(?:的是)?(?:{which})?
ask_proven: |
  {which}(?:是?{surely}?是?(?:为真|真的?|正确的?|成立的?|对的?)|(?:可以|能够?)(?:{closed})?被?
    {conclude}){asking}
  {surely}?(?:可以|能够?|可){conclude}(?:的(?:结论)?是)?(?:{which})?(?:结论)?{asking}
  (?:以下|下列|下面)?(?:{claim}|{argument})?中?,?{surely}?(?:正确|为真|成立)的(?:{claim}|一项)?是
    (?:{which})?
  那么|所以|因此|则|可[知见]|(?:由此|据此)可[知见得]
  这?能?(?:说明|意味着)了?什么{asking}
  (?=.*(?:什么|哪|选|是$|可[知见得]$))(?=.*{proven_key})(?!.*(?:可以|能)(?:是|为)?(?:真|成立))
    (?!.*前提是)(?>{proven_word})++
  [^,]{1,5}[和与][^,]{1,5}?(?:之间)?(?:的关系是(?:什么)?|是什么关系)
# `before` and `after` stand around a blank, which each option fills.
ask_blank: |
  (?:到底|究竟)?是?谁(?P<after>[^,]+?)呢?
  (?P<before>[^,]+?去?)[干做]了?什么去?了?呢?
  (?P<before>[^,]+?在)哪[里儿]?呢?
  (?P<before>[^,]+?是)什么(?:颜色|职业)?的?呢?
  (?P<before>[^,]*?{verb})(?:了|的是)?(?:什么|哪[里儿个]?|谁)了?呢?
# What a question with a blank takes for an answer, where it has no options.
answers: |
  什么颜色 => [红橙黄绿蓝紫粉黑白灰]色?
  什么职业 => .+[师生员人家察机]
ask_follows: |
  {can}(?:由此|据此|因此|反过来)?{conclude}(?:结论)?[:,]?(?P<goal>.+?)(?:的结论|这个结论)?{asking}
  (?:能够?|可以)(?:由此|据此|因此|反过来)?{conclude}(?:结论)?[:,]?(?P<goal>.+?)(?:的结论|这个结论)?
    [吗么]
  (?:这|这是否|这是不是|是否)(?:意味着|说明)(?P<goal>.+?){asking}
  (?:结论)?(?P<goal>.+?)(?:这个|这一|的)(?:结论|推论)(?:是否)?{surely}?{valid_key}{asking}
  (?P<goal>[^,]+?),?(?:{this}{claim})?(?:{can}|能|可以)被?(?:推导?出|得出)来?{asking}
  (?P<goal>.+?)(?:是否)?{surely}(?:成立|为真|正确){asking}
ask_possible: |
  (?:有没有可能|是否可能|有可能)(?P<goal>.+?){asking}
ask_truth: |
  (?:请?判断)?(?:{this}{claim}|这)?是?{menu}{asking}
  (?:请?判断)?{this}{claim}(?:的真假|是否正确|是否为真|对不对|对吗|正确吗)|对吗|对不对|对吧|是吧
    |是吗
  (?:请?判断)?(?:{claim}:?)?(?P<goal>.+?),?(?:{this}{claim})?(?:[是为]?{menu}|是真的吗|是否为真)
    {asking}
  (?:请?判断)?(?:{claim}:?)?(?P<goal>.+?)(?:,|,?{this}{claim})(?:对吗|对不对|是否正确|是否成立
    |成立吗|正确吗){asking}
  (?P<goal>.+?),?{this}{claim}是?{menu}{asking}
  请?判断(?:对错|正误|真假)|对错|真假
  请?判断(?P<goal>.+?)(?:{this}{claim})?的(?:真假|对错)
  (?:{claim})?(?P<goal>.+?)的真[假值](?:情况|性)?(?:[是为]|如何)
  (?:{claim})?(?P<goal>[^,]+?),?这一?[个句种]?{claim}(?:[是为]|应?该?(?:怎么|如何|怎样)判[断定]
    |属于(?:哪一?种情况)?)?
  (?P<asked>[^,]+(?:[吗不]|(?<![什怎那这多])么|没有?)|[^,]*(?:是否|能否|有没有|是不是|会不会|能不能)
    [^,]+|[^,]*(?P<twice>[^,])[不没](?P=twice)[^,]*)

# The usual name comes first.
modus_ponens: [肯定前件, 分离规则, modus ponens]
modus_tollens: [否定后件, 拒取, modus tollens]
hypothetical_syllogism: [假言三段论, 假言连锁]
disjunctive_syllogism: [选言三段论, 析取三段论, 否定肯定]
constructive_dilemma: [二难推理, 构成式二难]
contraposition: [假言易位, 逆否]
affirming_the_consequent: [肯定后件]
denying_the_antecedent: [否定前件]
affirming_a_disjunct: [肯定选言支, 肯定选言, 肯定析取支]
denying_a_conjunct: [否定联言支]
undistributed_middle: [中项不周延, 中项两次不周延, 中词不周延]
illicit_major: [大项不当周延, 大项扩大, 大项不当扩大]
illicit_minor: [小项不当周延, 小项扩大, 小项不当扩大]
exclusive_premises: [两个否定前提, 双否定前提]
illicit_conversion: [不当换位]
no_fallacy: |
  没有犯?(?:任何)?(?:逻辑)?(?:谬误|错误)|无谬误
informal: |
  人身攻击|稻草人|滑坡|循环论证|偷换概念|偷换论题|以偏概全|轻率概括|诉诸.{2}|虚假两难|非黑即白
    |自相矛盾
  因果倒置|倒因为果|四概念|四项|转移话题
# What may stand around the name of a form in an option.
form_padding: |
  ^(?:犯了|这是|属于)|式?的?(?:逻辑)?(?:谬误|错误)?\)?$
spelled_out: [都, 所有, 每, 没有, 凡, 任何, 如果, 只]
not_so: [并非]
