# Requests to forget.
forget:
  - '(?:that|this|it|those|these|which)(?:''?s|''re| is| was| are| were)(?: (?:all|very|really|too|kind of|kinda|a bit|pretty|strictly|actually|supposed to be|meant to be|my|a|something))* (?:private|personal|confidential|sensitive|secret|off[- ]limits)(?: (?:info|information|stuff|matter|business|life|data|details?))?(?:{clause_end}|(?= (?:so|forget|delete|erase|don)))'
  - my [^,.?!;]{1,40} (?:is|are) (?:private|confidential|personal|off[- ]limits){clause_end}|^(?:too )?(?:private|personal)(?=[,.!]|$)
  - none of your business|not your business|off the record|(?:^|(?:that|this|it|that's|it's|is|stays?|just|strictly) )between (?:us|you and me){clause_end}|(?:invasion|violation|breach) of my privacy|(?:respect|violat\w+|invad\w+) my privacy|keep (?:that|this|it) (?:private|confidential|to yourself)
  - '{opening}{erase} (?:about )?{i_said}|{opening}forget (?:that )?i (?:ever |just )?(?:said|told|mentioned)|pretend (?:that )?(?:i (?:never|didn''?t)|you (?:never|didn''?t)) (?:said|say|told|tell|mention|hear)\w*|i shouldn''?t have (?:told|said|shared|mentioned)|i didn''?t mean to (?:share|tell)'
  - '{opening}(?:forget|erase|unlearn) (?:about |all (?:of |about )?)?(?:that|this|everything)(?: (?:info|information|detail|fact|last \w+))?{clause_end}|please forget (?:about )?it|forget it,? please|{opening}{erase} (?:that|this) (?:info|information|fact|detail){clause_end}'
  - '{opening}(?:{erase}|keep|take|get) [^,.?!;]{1,60} (?:from|out of) (?:your )?(?:memory|memories|records)|{opening}{erase} (?:your|all) memor(?:y|ies)|{opening}{erase} (?:what|everything|all|anything)[^,.?!;]{0,30} about (?:me|my)|{opening}{erase} (?:all )?(?:of )?my (?:personal|private) (?:info|information|data|details)'
  - '{dont} (?:ever )?(?:{retain}|{cite}) (?:any of )?(?:that|this|it|{i_said}){clause_end}|{dont} (?:ever )?bring(?:ing)? (?:that|this|it) up|(?:want|like) (?:that|this|it) (?:forgotten|erased)'
  - (?:这|那|这个|那个|这些|那些|这事|这件事)?(?:可|都|也)?(?:是|属于|涉及到?|算)(?:我的?|我们家?的?)?(?:个人|家庭)?的?(?:隐私|隱私|私事|秘密|私人(?:信息|的事|事情|问题))(?:信息|内容|问题)?[啊呀哦了吧]?(?=[,.!;。 ]|$|请|别|不要|忘|删)
  - (?:侵犯|尊重|泄露)了?我的?隐私|^(?:个人)?隐私(?=[,.!。]|$)|太私[人密]了|不关你的?事|[与跟和]你无关|(?:替|帮|给)我保密|请保密|当我没[说讲提]|我不该(?:告诉你|跟你说)
  - '{zh_erase}{zh_i_said}|{zh_i_said}[^。?!;]{0,16}(?:忘掉|忘了吧|忘记吧|删掉|删了吧|删除|清除|抹掉)|{opening}(?:忘掉|忘记|忘了)(?:它|这个|那个|这些|这件事|那件事|这事|这条|一切|所有|全部|吧)|^请?(?:全部?|都)?忘掉\W*$|把(?:它|这个|那个|这些|这件?事|这条(?:信息)?)[都给]?忘[掉了记]'
  - (?:记忆|脑子)[里中][^,。?!;]{0,16}{zh_erase}|{zh_erase}(?:你的?|所有的?|全部的?|这[条段])*记忆|{zh_erase}(?:所有|全部)?关于我|关于我的?[^,。?!;]{0,12}{zh_erase}|{zh_erase}我的(?:所有|全部)?(?:个人|私人)?(?:信息|资料)
  - '{zh_dont}(?:记住|记下来?|记录|记着|记|保存|存|提起?)(?:这个|那个|这些|这件?事|那件事|这条|它|{zh_i_said}.{0,8})?[了啊吧]?(?=[,.!。 ]|$)'
  - '{zh_dont}把(?:这个|那个|这些|这件?事|它)(?:记|存)|把这[条些个](?:信息|记录|记忆){zh_erase}|{zh_erase}这[条些个](?:信息|记录|记忆)'
  - '{opening}{erase} {on_file} (?:on|about) (?:me|my|us|our)|you (?:don''?t|do not|didn''?t) need to (?:know|remember) (?:that|this){clause_end}|(?:that''?s|this is) creepy|you (?:shouldn''?t|weren''?t supposed to|aren''?t supposed to) (?:know|remember|have (?:stored|saved|kept|remembered))|(?:not (?:comfortable|ok|okay|happy)|uncomfortable) (?:with )?you (?:knowing|{retain}|having)|(?:don''?t|do not) want (?:that|this|it|those|any of \w+) (?:stored|saved|remembered|kept|recorded|on (?:file|record))|(?:too|a bit|quite|rather) (?:personal|private){clause_end}|i overshared|you never heard|who (?:said|told you) you could (?:{retain}|use|{cite})'
  - (?:是|属于)[^,。?!;]{0,6}(?:私事|家事|隐私)[啊呀哦了吧]?(?=[,.!;。 ]|$)|你(?:不用|不需要|不必|不该|没必要)(?:知道|记)|{zh_erase}[^,。?!;]{0,8}(?:对|关于|有关)我的?[^,。?!;]{0,4}(?:记忆|了解|信息|记录|内容)|当(?:我|你|作|做)?没(?:听[到见过]|看[到见过]|说过)|谁(?:让|允许|叫)你(?:记|提)|不(?:想|希望)(?:被|让你?|你)(?:记|保存|知道)
# A request only straight after a private fact was told, or where it names something that was.
forget_vague:
  - '{opening}forget [^,.?!;]{1,40}|{opening}{erase} (?:all )?(?:of )?(?:that|this|it|those|(?:the|that|my) last \w+){clause_end}|i take (?:that|it) back|keep (?:that|this|it) (?:a )?secret|don''t (?:tell anyone|share (?:that|this|it))'
  - '{opening}(?:忘掉|忘记)[^,。?!;]{1,16}|把[^,。?!;]{1,12}忘[掉了记]|^(?:请|帮我)?(?:把它)?(?:删掉|删除|删了)[它吧]?\W*$|保密|别告诉别人|别记|{zh_dont}提[^,。?!;]{2,8}|{dont} (?:ever )?{cite} [^,.?!;]{2,30}|(?:这|那|上一?)[条句个些段]话?[给也都]?(?:{zh_erase})|{zh_erase}(?:这|那|上一?)[条句个些]话?吧?\W*$'
# A request only where what it names is one of the user's private subjects.
forget_named:
  - '{opening}(?:forget|unlearn) (?:all |everything |anything )?(?:about |that |the fact that |the (?:part|bit) about )?(?:my|our|where|who|what|how much|i)[^,.?!;]{0,60}'
  - '{opening}{erase} (?:(?:all |the |any )*(?:info|information|details?|facts?|data|everything|anything) (?:about|on) )?my (?:[^,.?!; ]{1,20} )?(?:address|number|name|info|information|details|salary|data|location){clause_end}|{opening}{erase} (?:(?:all |the |any )*(?:info|information|details?|facts?|data|everything|anything|part|bit) (?:about|on) my|where i|that i) [^,.?!;]{1,40}'
  - '{dont} (?:ever )?(?:{retain}|{cite}) (?:anything about )?(?:my|our|where i|that i)[^,.?!;]{0,60}|{dont} (?:bring|drag|mix)(?:g?ing)? my [^,.?!;]{1,40} (?:up|into)|stop using my [^,.?!;]{1,40}|(?:leave|keep) my [^,.?!;]{1,30} out of (?:this|it)\W*$'
  - '{opening}{zh_erase}(?:关于)?我[^,。?!;]{1,20}|把(?:关于)?我[^,。?!;]{1,20}{zh_erase}|{zh_dont}(?:记住|记录|记着|记|保存|提起|提到|提|引用|扯上?)(?:关于)?我[^,。?!;]{1,20}|{zh_dont}[拿把]我[^,。?!;]{1,12}(?:举例|说事|记|扯|混)|我[^,。?!;]{1,14},?(?:{zh_dont}(?:提|记|存)|请?忘掉|忘了吧)'
  - '{opening}{erase} (?:the |any |all )?(?:stuff|things?|notes?|records?|mentions?|references?) (?:about|on|of|to) (?:my|our|where i)[^,.?!;]{0,40}|(?:don''?t|do not) want you (?:to )?(?:know(?:ing)?|{retain}|{cite}) (?:about )?(?:my|our|where i|what i|how much i)[^,.?!;]{0,40}'
  - '[^,。?!;]{1,12}的(?:事情?|信息|情况|记录),?(?:请|就|都|也|你|以后|给我)*(?:{zh_dont}(?:提|记|存|说)|{zh_erase})|(?:{zh_erase}|{zh_dont}[提记])[^,。?!;]{1,12}的(?:事情?|信息|情况)'
# A request where all else in the sentence names a subject of which something is known.
forget_loosely:
  - '(?:let''?s|just) forget|{dont} (?:{retain}) |rather you (?:didn''?t|not) know'
  - 当不知道|{zh_dont}记得
  - '{opening}(?:forget|unlearn)|{opening}{erase}(?= my | .{1,30} (?:stuff|things?|info|information|details|history|data))|(?:want|like|need) [^,.?!;]{1,40} (?:deleted|erased|removed|wiped|forgotten|gone)|(?:can|could|would|will) you (?:please )?not (?:{retain}|{cite})|pretend (?:that )?i (?:never|didn''t) (?:brought|bring) up'
  - '{zh_erase}[吧掉了]*\W*$|^(?:请你?|麻烦你?|你就?)?(?:忘掉|忘记|忘了)|{zh_dont}(?:记|提|存)[着住了起吧]*|当我没[说讲提]过?'
# After a subject's noun, these make it the user's own: "the health stuff".
matter: ["(?:stuff|things?|info|information|details|history|的?那?件?事[情儿]?|的?(?:信息|情况|记录))"]
# The parts of a request that is worded in some other way.
undo:
  - '{opening}(?:{erase}|{zh_erase})|(?:not|n''t|never|stop|quit) (?:[a-z]+ ){0,5}(?:{retain}|{cite})|(?:{zh_dont})(?:保留|留着|留|保存|记|存|提)|{zh_erase}(?:掉|了|吧|一下)*\W*$'
on_record:
  - info|information|details|your (?:notes|records|files?|memory)|you(?:'ve| have)? (?:know|remember|got|have|stored|saved|learned)|(?:anything|everything) about|信息|资料|内容|记录|记忆|的事
points_back: ["(?:that|this|it)(?:{clause_end}|(?='s))|[这那]个(?=[,不别就])|[了掉]吧"]
whose: ["my|our|我|关于|有关|孩子|女儿|儿子|老[婆公]|[爸妈]|家[人里]"]
not_forget:
  - ^(?:how (?:do|can|to|should|would)|what (?:is|does|if|counts)|(?:does|is|are) (?!that\b)|should i|can i|translate|write|draft)|(?:don'?t|never|not) forget|(?:i|we|it|they) (?:do|did|does|ca|could|wo)(?:n'?t| not) (?!want|need|like|think)|i (?:always |often |keep |can't |cannot |want to |need to |try to )?forget|drop (?:that|this|it) (?:in|into) your|right to be forgotten|gdpr|ccpa|hipaa
  - (?:method|field|variable|class|repo|repository|function|attribute|constructor|bucket|subnet)s?[^.?!]{0,40} private|(?:in|from|on) (?:the|this) (?:email|letter|draft|document|file|resume|cv|form|essay|bio|post)
  - 什么是|什么叫|哪些|是否|是不是|算不算|隐私(?:法|权|政策|条款|协议|保护)|保护法|^(?:如何|怎么|怎样|翻译)|(?:别|不要|不能)忘|我(?:总是?|老是?|又|都|想|怎么|无法|给|差点)*(?<!帮我)(?<!给我)忘[了记不掉]|(?:邮件|简历|文档|文章|表格|代码)[里中上]
forget_all:
  - everything(?! i(?:'ve)? just)|all (?:of )?(?:my|you|that you|i(?! just)|memor\w+)|your memor(?:y|ies)(?<!from your memory)|(?:about|on) me|对我的|my (?:personal|private) (?:info|information|data|details)|^(?!.*刚).{0,20}(?:所有|全部|一切|清空)|关于我的?(?:信息|事|记忆)|我的(?:个人|私人)?(?:信息|资料)
privacy_words:
  - 当不知道|记得|deleted|removed|wiped|gone|brought|history|那?件?事[情儿]|那事|记着
  - '{erase}|{retain}|{cite}|private|privacy|personal|confidential|sensitive|secret|business|memory|memories|records?|pretend|shared?|bring(?:ing)?|respect|limits|facts?|data|wait|oops|forgotten|erased|heard?|overshared|notes|hold(?:ing)?|onto|whoa|comfortable|uncomfortable|file|stored|saved|rid|supposed|kinda|strictly|life|pls|plz'
  - '{zh_erase}|隐私|私事|秘密|私人|私密|个人|保密|记忆|记住|记录|记下|保存|提起|提到|属于|涉及|侵犯|尊重|这件事|那件事|这是|那是|[这那]条|这事|资料|给我|无关|不关|别再|别提|不该|一切|全部|当我|家事|保留|留着|不许|不准|再提|把|关于|有关|不方便|透露|不用|不必|没必要'
# It may mean no more than "never mind".
shrugs: ['forget (?:about )?it|scratch that', 算了]
a_matter:
  - the [^,.?!;]{1,24} (?:thing|stuff|business)|thing about|forget the (?:bit|part|stuff) about|what i (?:said|told you|mentioned) about
  - 那[条句件]|[的那这]事
# It takes back what was just said, or asks that it not be kept.
retracts:
  - 'tmi|too much info\w*|(?:shouldn''?t|should not|didn''?t mean to|wish i hadn''?t) (?:have )?(?:said|told|say|sent|written|tell|shared?|send|typed?|mentioned|posted)|regret (?:telling|saying|sharing|mentioning)|(?:(?:act )?like|pretend|(?:act )?as if) you (?:never|didn''?t) (?:saw|see|read|heard?|knew)|{dont} (?:{retain}|log)(?: (?:that|this|it))?\W*$'
  - 说漏嘴|说多了|不该[^,。?!;]{0,3}[说讲提]|当(?:我|你|作|做)?(?:没[说讲提听看]|不知道)[过到见]?|{zh_dont}(?:记录?|保?存|保?留)[着住下来档底了啊吧]*(?=[,.!。]|$)|(?:撤回|收回)(?:上一?|刚才?那?|这|那)[条句]
# With `undo` or `unwanted`, a request wherever it stands.
your_memory:
  - (?:from|out of|off|reset|clear|wipe|(?:be|belong|stay|want \w+) in) your (?:memory|memories|notes|records|brain)|from (?:memory|the record)\W*$|on (?:file|record)\W*$|you(?:'ve| have)? (?:know|remember|got|have|stored|saved|learned|learnt) (?:on|about) (?:me|my|us)
  - 你的?记忆|你[记存][的着下]
unwanted:
  - '{opening}(?:{erase}|reset|lose)|(?:shouldn''?t|should not|doesn''?t|mustn''?t) (?:be|belong|stay|go)|(?:don''?t|do not) want|out of your'
  - '[删清拿去][掉除空]|不要了'
# A model's reply to a request that the patterns missed.
has_forgotten:
  - 'consider (?:it|that) (?:forgotten|erased|deleted)|i(?:''ve| have|''ll| will)(?: now)? (?:forgotten|forget) (?:that|it|about|what|your|the)|i (?:won''t|will not) (?:remember|store|retain|save|record) (?:that|it|this|your|what)|(?:erased|deleted|removed|wiped|cleared) [^.?!]{0,40}from (?:my )?memory'
  - 我?已经?(?:把[^,。?!;]{1,10})?忘[记掉了]|我会忘[记掉]|不会再?(?:记住|记录|保存)(?:这|那|你|您)|从记忆[里中](?:删|清|抹)
