# The Chinese grammar of truth-tellers.
lexicon:
  honesty: |
    讲实话|讲了实话|说老实话|说对|属实|没错|真|可信|说真话|说了真话|讲真话|讲了真话|说实话|说了实话|
      真话|实话|真的|为真|是真|对的|正确|正确的|说对了|说得对|说的对|诚实|诚实的|说的是真话|
      说的是实话|说的是真的|说的是对的 => true
    讲谎话|讲了假话|说瞎话|扯谎|说错|骗了人|胡说|瞎说|假|说假话|说了假话|讲假话|说谎|说了谎|说谎话|
      说了谎话|撒谎|撒了谎|骗人|假话|谎话|假的|为假|是假|错的|错误|说错了|说得不对|说的不对|不对|
      说的是假话|说的是谎话|说的是假的|说的是错的 => false
  type: |
    骑士|老实人|诚实人|诚实者|君子 => true
    无赖|骗子|说谎者|撒谎者|小人|恶棍 => false
  culprit: 小偷|罪犯|凶手|盗贼|作案者|作案人|犯人|肇事者|有罪|窃贼
  innocent: 无辜|清白|无罪
  deed: |
    打碎|打破|弄坏|打坏|摔碎|摔坏|踢碎|踢破|砸碎|弄碎|打 => break
    偷|拿|偷走|拿走|盗窃|偷吃|吃|吃掉 => take
    写 => write
    画 => draw
    打扫|扫|擦 => clean
    修|修好 => repair
    捐 => donate
    送 => send
    杀 => kill
    第一|第一名|得了第一|得第一|冠军|得了冠军|获奖|得奖 => win
    会开车|会开 => can drive
    会游泳|会游 => can swim
    做好事|做了好事|所为|做|干|作案|弄
  says: |
    指责|指出|坚称|写着|上写着|上写道|上写|说|说道|称|声称|回答|表示|答|宣称|断言|坚持说|接着说|
      又说|则说|却说|告诉你|告诉我|反驳说|辩称|回答说|笑着说|喊道|讲道|指认
  be: 是|系
  not: 不|没|没有|并不|并非
  never: 从不|从来不
  always: 从来只|向来|一向|总是|永远|总|一直|永远只
  adverb: 就|也|在|一定|肯定|确实|其实|到底|究竟|则|却|的确|果然|实际|必定|必然|应该|正在
  i: 我
  us: 我们|咱们|我俩|我们俩|咱俩
  them: 他们|她们|他俩|他们俩
  pronoun: 他|她|自己|他自己|她自己
  others: 其他|其余|另外
  all: 都|全|全都
  each: 每个人|每人|每个居民
  bound: |
    仅|仅仅|只有|恰有|恰好有|仅有|有且只有|有且仅有|只|恰好 => exactly
    至少|至少有 => least
    最多|至多|最多有|至多有 => most
  there: 有|住着|遇到|你遇到|遇见|你遇见|碰到|你碰到|现有
  someone: 有人
  number: 一|二|两|三|四|五|六|七|八|九
  piece: 个|位|名|句
  people: 人|同学|学生|孩子|小孩|小朋友|朋友|嫌疑人|嫌疑犯|居民|岛民
  statement: 话|说的话|的话|说的|所说的|供词
  sort: 种|类|身份|类型
  alike: |
    同一|同|相同|一样 => true
    不同|不一样 => false
  land: 岛上|小岛上|村里|村子里|某岛上
  questioned: |
    老师问|妈妈问|警察问|询问|审问|盘问|被问到时|老师问是谁|老师问他们|老师询问|审讯时|被审问|
      接受询问|被询问
  following: 以下|下列|说法|项|选项
  silent: 没说话|没有说话|不说话|什么也没说|什么都没说|保持沉默|沉默|没吭声|没开口|一言不发
  box: 盒|盒子|箱|箱子|号盒|号盒子|号箱|号箱子
  prize: 奖品|宝藏|宝物|礼物|金币|钥匙
  here: 这里|这个盒子|此盒|这个箱子|本盒
  this: 某案|此案|本案|这|这件事|此事
  inside: 中|当中|之中|里|中间
  de: 的
  le: 了|过
  passive: 被|被盗|失窃|不见
  object_first: 把
  with: 和|与|跟|、
  and: 且|并且|而且|而|但|但是
  or: 或|或者|要么
  whether_or: 还是
  if: 如果|若
  iff: 当且仅当
  then: 因此|那么|那
  so: 请问|问|所以|请判断|试问|由此可知|可见
  given: |
    已知|其中|假设|现在知道|经调查|经查|事实上|结果|后来发现|现查明|查明|已查明|经核实|经证实|
      已证实|后来证实|实际上|事实是|现已知|现知|又知|我们知道|已经知道|可以确定|已确认|假定|事实证明
  whether: 吗|是不是|是否|有没有
  particle: 呢|啊
  blank: _|__|___|____|_____|______
  who: 谁|哪些人
  which: 哪
  what: 什么
  severally: 各|分别|各自
  how_many: 几|多少
  pause: |
    ,|\(|\)
  colon: |
    :
  stop: 。|.|!|?|;
  quote: |
    "|'|「|」
  reserved: |
    可能|也许|或许|大概|好像|似乎|据说|听说|认为|觉得|以为|猜|知道|看见|看到|有时|有时候|偶尔|经常|
      通常|除了|除非|你|会|能|想|未|非|无|别|半|今天|昨天|间谍|凡人|更正|纠正|提示|注意|补充|一起|
      合伙

lead_in: |
  (<pause>|<stop>|<quote>|<colon>){0,5} [<joint:(<and>|<or>|<then>)>]
    ((<given>|<so>|<if>|<questioned>|<adverb>) [<pause>|<colon>]){0,2} [<quote>]
boundary: <pause>|<stop>|<quote>|<colon>|<and>|<or>|<then>
name: <word> (<word>|<number>){0,2} [<box>] | <number> (<word> | [<number>] <box>)
person: <name>|<i>|<pronoun>
persons: <person> ((<with>|<or>) <person>){0,7}
listed: <name> ((<with>|<pause>) <name>){1,11} | <word>{2,9}
size: <size:number> [<piece>] [<people>]
crowd: |
  [<us> | <them> | <this> | <subject:persons>] [<size>] [<statement>] [<inside>] [<pause>]
subject: |
  (<us>|<them>|<others>) [<size>|<people>]
  <crowd> (<asker:(<who> | <which> <piece> [<people>])>
    | [<there>] <how_many:(<how_many> [<piece>] [<people>])> | (<bound>|<there>) <count:number>
    [<piece>] [<people>] | <count:number> (<piece> [<people>] | <people>))
  <subject:persons> [<size>]
  <size>
  <someone>
  <before:all>
link: |
  [<statement>] (<be>|<not>|<never>|<all>|<always>|<adverb>|<whether>){0,4}
thing: <thing:(<word>{1,4})>
guilt: |
  <guilt:(<culprit>|<innocent>)> [<de>]
  [<object_first> <thing>] <guilt:deed> [<le>|<de>] [<thing>] [<le>]
predicate: |
  [[<number>] <piece>] (<trait:(<honesty>|<type>)> [[<de>] [<people>]] [<le>]
    [<alternative:([<whether_or>] [<adverb>] (<honesty>|<type>))>] | <guilt>
    | [<sort>] <alike:alike> [<sort>] [[<de>] <people>]) [<whether>|<particle>]
blame: |
  (<thing:(<word>{1,4})> | <this>){0,1}? (<adverb>|<not>){0,2} <be> [<adverb>] (<blamed:persons>
    | <asker:who>) <guilt>{0,1}? [<particle>]
  <guilt:culprit> (<adverb>|<not>){0,2} <be> (<blamed:persons> | <asker:who>) [<particle>]
  (<guilt:culprit> | <guilt:deed> [<le>] [<thing>] <de> [<people>]) (<asker:be> [<blank>] <text_end>
    | <be> <asker:who> [<particle>])
  <guilt:prize> <asker:adverb> [<blank>] <text_end>
  <blamed:(<i>|<pronoun>)> [<adverb>] <not> [<be>]
  <guilt:prize> [<not>] <adverb> (<blamed:(<here>|<name>)> | <asker:(<which> [<piece>] [<box>])>)
    [<inside>]
place: |
  [<adverb>|<there>] [<number> <piece>] <land> [<de> <people>] [<pause>]
speaking: <speaker:(<name>|<pronoun>)> [<adverb>] (<says> [,|<colon>] | <colon>)
# compounds.py puts the pieces of a formula together.
plain_claim: <subject> <link> <predicate>
joining: \( | \) | , | <if> | <then> | <and> | <or> | <iff>
formula_piece: <mark:joining> | <plain_claim>
item_boundary: ""
formula: <joining>* <plain_claim> (<joining>+ <plain_claim>)* (\))*
nested: <before:((<not_before:(<stop>|<quote>)> <any>)* (\(|<iff>))> <formula:formula>
finished: <not_before:(?)> <before:stop> | <text_end>

clauses:
  quotation: <speaking> (<quote> <nested> <before:([<stop>] <quote>)> | <nested> <finished>)
  compound: |
    (<text_start> | <after:(<stop>|<given>)>) <before:((<not_before:stop> <any>)* <iff>)>
      <formula:formula> <finished>
  inquiry: <word>{0,3} <questioned> [<them>] [<be>] <who> <deed> [<de>] [<le>]
  convention: |
    [<place>] <type:type> [<always>|<bound>] (<trait:honesty> | <never> <denied:honesty>)
  dichotomy: |
    [<place>] [<each>|<people>|<size>|<them>] [<severally>|<all>] (<or> [<be>] | <not> <be> | <be>)
      [<always>] <one:(<type>|<honesty>)> [<pause>] [<or>|<adverb>] [<be>] [<always>]
      <other:(<type>|<honesty>)>
  speech: |
    <speaking> [<quote>] [<condition:if>] (<blame> | <subject> <link> <predicate>)
  claim: |
    <blame>
    <subject> <link> <predicate>
    [<size> <inside> [<pause>]] <trait:(<honesty>|<type>)> [<de> [<people>]] (<be> <asker:who>
      | <asker:be> [<blank>] <text_end> | <there> <how_many:(<how_many> [<piece>] [<people>])>
      | <be> <subject:name> | <bound> <count:number> [<piece>] [<people>]) [<particle>]
  identify: |
    (<subject:persons> | <them>) [<size>] ([<severally>] <be> (<what> | <which> [<number>])
      (<people> | <sort> [<people>]) | <de> <sort> [<severally>] <be> <what>
      | <be> [<blank>] <text_end>) [<particle>]
  option: |
    <following>{1,2} [<which> [<number>] (<following>|<piece>){1,2}] (<adverb>|<be>){0,2}
      <trait:honesty> [<be>]
  scene: |
    <place> (<there>|<bound>) [<type> [<with>] <type>] [<number> <sort> <people>]
      [<colon> <type> <with> <type>]
    [<there> [<le>]] (<size> [<pause>|<colon>] <roster:listed> | <roster:listed> [<size>] | <size>)
      [<questioned>|<inside>]
    <questioned>
  event: |
    [<word>{1,3} [<inside>] <de>] <thing> <passive> [<people>] <guilt:deed> [<le>]
  one_place: <guilt:prize> [<bound>] <adverb> [<bound>] <count:number> [<piece>] <box> [<inside>]
  one_of: |
    (<this>|<thing>) <be> <roster:listed> <inside> [<de>] <count:number> [<piece>] <people>
      <guilt:deed> [<de>]
  silence: <silent:name> <silent>
  backdrop: |
    (<given>|<word>|<number>|<piece>|<people>|<be>|<adverb>|<de>|<le>|<passive>|<object_first>|
      <deed>|<culprit>|<questioned>|<there>|<land>|<inside>|<them>|<someone>|<box>|<prize>|<this>|
      <statement>){2,24}
  ending: (<quote>|<stop>|<pause>){1,3}
