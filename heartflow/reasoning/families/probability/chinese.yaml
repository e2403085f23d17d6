# The meanings are those of english.yaml.
text: |
  [<setting> [<pause>]] [那么|那|则|请问|问|[试] 求 [出]|计算|算 [一] 下] [,] <question> <ending>
      => $setting $question
  <history> <pause> [那么|那|请问] (下 [一] (次|回)|再 <toss> 一 (次|回)) [,] [<toss>]
      [还|仍[然]|又] [<get>] <side> <chance> <ending> => [coin 1] [ask [one $side]]
setting: |
  [如果|假设|假如|若|已知|要是] <statement> [的话|时|后]
  <setting> [<pause>] [再|然后|并|和] <statement>
statement: |
  <number> [个|名|位] (人|同学|朋友) [同时] (各|每人) <toss> 一 (枚|个|次) [<fair>] 硬币
      => [coin $number]
  <number> [个|名|位] (人|同学|朋友) [同时] (各|每人) <toss> 一 (枚|个|颗|次) [<fair>] (骰子|色子)
      => [die [] $number]
  [玩|下] (飞行棋|大富翁|桌游) [时|的时候|里|中]
  [<someone>] [现在|现] (<tossing>|<drawing>) | <holding> | <replacing> | \( <replacing> \) |
      <origin>
  已知 <event> => [given $event]
  [这些 <article>|它们|每个 <article>] 除 [了] 颜色 [不同] [以]外 [,] [其他|其余] [都|完全|均]
      [完全] (相同|一样|无 [其他] 差别)
  [充分] (摇匀|搅匀|洗匀|混合均匀) | [我|你] [手里] 有 <device>

tossing: |
  [<how_tossed>] <toss> [出|了] <device> [[,] [<how_tossed>] [<toss>] <repeated>]
  [<how_tossed>] <toss> [了] <repeated> <device>
  [把|将|用|拿] <device> [,] [<how_tossed>] <toss> [出 [去]|了] [<repeated>]
  [<how_tossed>] <toss> <device> (和|与) <device> | <device> [<repeated>]
how_tossed: |
  同时 | 连续 | 先后 | 随机 | 随意 | 任意 | 随手 | 连 [着] | 接连 | 一起 | 一块 [儿] | 依次 | 一共
      | 各 | 向上
toss: |
  抛|掷|扔|投|丢|摇|抛掷|投掷
device: |
  [<some>] [<fair>] 硬币 => [coin $some]
  [<some>] [<fair>] [<number> 面 [体] [的]|正方体] [<fair>] (骰子|色子) => [die [$number] $some]
some: |
  <number> (枚|个|颗|粒)
  俩 => 2
  仨 => 3
fair: |
  ([质地] 均匀|公平|普通|标准|正常|一元|相同) [的]
repeated: |
  <number> (次|回|下|遍) => [times $number]

holding: |
  [在] [<container> [里面|里|中|内]] [共|一共] (有|装有|装着|放着|放有|装了|放了|装|放) [<alike>]
      <contents>
  [<container> [里 [面]|中|内] [:]] <contents>
  <deck>
deck: |
  [一副] [标准 [的]|洗好的] (52 张 [的] [标准] (扑克[牌]|牌) [\( <no_jokers> \)]
      | <no_jokers> [的] [52 张] 扑克[牌] [\( [共] 52 张 \)]) => [deck]
  一副 [标准] 扑克[牌] (\( (<no_jokers> [[,] [共] 52 张]|[共] 52 张 [[,] <no_jokers>]) \)
      | <no_jokers> [后]) => [deck]
no_jokers: |
  (不含|去掉|没有|无|除去|不包括) 大小王
alike: |
  (大小 [形状] [完全] 相同|除颜色外 [完全|都] 相同) 的
container: |
  [一个|一只] [不透明 [的]] [抽奖|纸|木|暗|玻璃] (袋[子]|口袋|布袋|盒[子]|箱[子]|罐[子]|抽屉|篮[子]
      |碗|瓶子|笔袋|文具盒|盘子|书包|桶)
  [一个|某|我们] (班 [级|上]|小组)
contents: |
  <lots> => [urn $lots]
  <lots> [,] (共|一共) <number> <measure> <article> => [urn $lots] [size $number]
  <number> <measure> <article> (,|:) [其中] <share> ([,|和] <share>)+ => [urn $share] [size $number]
  <number> <measure> <article> (,|:) [其中] [有] <lots> => [urn $lots] [size $number]
  <size> (,|:) [其中] [有] <listed_share> (, <listed_share>)* , (其余|剩下|其他) [的] [都|全]
      (是|为) <coloured> => [urn $listed_share] [rest $coloured] [size $size]
  <size> (, 其中|中|里) [有] <listed_share> => [urn $listed_share] [rest unnamed] [size $size]
  <a:coloured> [,|和|与] <b:coloured> 各 [有] <number> <measure> => [urn [$number $a] [$number $b]]
  <a:coloured> [,] <b:coloured> [,|和] <c:coloured> [三种 [颜色的] <article>] 各 <number> <measure>
      => [urn [$number $a] [$number $b] [$number $c]]
  [分别] <numbered> 的 [<size>] | <size> [上] [,] [分别] <numbered> => $numbered [size $size]
size: |
  <number> <measure> (<article>|卡片|学生|同学|奖券|彩票|产品|零件) | <number> 人
listed_share: |
  <lot> | <share>
numbered: |
  (标有|写有|写着|标着|编号 [为|是]) [数字|号码] <a:number> (到|至|~|-) <b:number>
      => [tickets $a $b]
lots: |
  <lot> ([,|和|与|, 还有|以及] <lot>)+
lot: |
  <number> [<measure>] <coloured> | <coloured> [有] <number> <measure> => [$number $coloured]
measure: |
  件|个|只|颗|粒|支|张|枚|块|名|位
coloured: |
  <kind> [色] [的] [<article>]
article: |
  <kind_of_article> =>
kind_of_article: |
  [小|玻璃|乒乓] 球 => ball
  弹珠|[玻璃] 珠 [子] => marble
  袜[子] => sock
  糖[果] => sweet
  [铅]笔 => pen
  棋[子] => token
  积木 => cube
  纽扣|扣子 => button
  气球 => balloon
kind: |
  红 => red
  蓝 => blue
  绿 => green
  黄 => yellow
  白 => white
  黑 => black
  紫 => purple
  粉 => pink
  金 => gold
  银 => silver
  橙 => orange
  棕 => brown
  灰 => grey
  次品 => defective
  有奖|中奖|能中奖 => winning
  正品|合格品 => good
  苹果 => apple
  梨 => pear
  橘子|橙子 => orange
  香蕉 => banana
  男 (生|同学) => boy
  女 (生|同学) => girl
draw: |
  (摸|取|抽|拿|选|抓|掏|挑|抽取|摸取|选取|抓取) [出|了]
drawing: |
  <manner>* <draw> (<taken> [[,] [共|连续] [<draw>] <repeated>]|[<article>] <repeated> [<article>]
      [[,] 每次 [<draw>] <taken>])
  <manner>* [先] <draw> 一 <measure> [<article>|牌] [后] [,] [记下颜色 [后] [,]] <putting_back> [,]
      [然后] 再 <manner>* <draw> 一 (<measure>|次) [<article>|牌] => [draw 2] $manner $putting_back
taken: |
  <number> (<measure> [<article>|牌|[整]数|数字|卡片|水果|同学|学生]|球|人) [出来] => [draw $number]
  俩 [<article>] => [draw 2]
  仨 [<article>] => [draw 3]
putting_back: |
  [再|然后] 放回 [去|袋中] [并] [摇匀|搅匀] [后] => [replaced yes]
  不 [再] 放回 [去] => [replaced no]
manner: |
  (随机|任意|随便|随手|闭[着|上]眼[睛]|蒙着眼[睛]|不看|伸手) [地] | 任 | 每次 | <origin>
      | <replacing>
  依次 | 连续 | 先后 | 连 [着] | 接连 | 逐个 => [in_turn]
  同时 | 一次 [性] | 一把 | 一起 => [replaced no]
origin: |
  <deck> (中|里)
  从 (中|里面|其中|<container> (中|里)|<deck> (中|里)) [面]
  从 ((装有|有|放有|装着) <contents> 的 <container>|<contents>) (中|里)
  从 <a:number> (到|至|~|-) <b:number> [这 <size:number> 个 (数[字]|整数|自然数)|的 (整数|自然数
      |数字)] (中|里) => [tickets $a $b] [size $size]
replacing: |
  [[每次] <draw> [后|完]] (不|无) 放回 [去|地|的] => [replaced no]
  [[每次] <draw> [后|完] [都]|有|每次 [都]] 放回 [去|地|的] => [replaced yes]

question: |
  [<someone>] <event> [,] <chance> => [ask $event]
  有多大 [的] <probability> [会|能] <event> => [ask $event]
chance: |
  [的] <probability> [<how_much>|[是|有|为|等于] (多大|多高|几分之几)|有多少]
probability: |
  概率 | 几率 | 机率 | 可能性 | 机会
event: |
  [结果|恰好|正好|刚好] [能] [<get>] <test> => [one $test]
  [<get>] <tally> [[,|和] <tally>] => [tallies $tally]
  <limit_word> <get> <number> <counter> [<get>] <test> => [tallies [$limit_word $number $test]]
  [<get>] <test> <limit_word> [出现|有] <number> 次 => [tallies [$limit_word $number $test]]
  [<get>] [<number> <counter> [<article>|骰子|硬币|牌]] (全都|全部|全|都|均) <get> <test>
      => [all $test $number]
  (每 [一] <counter>|次次|回回|个个) [都] [<get>] <test> => [all $test]
  [<get>] [<number> <counter> [<article>|骰子|硬币]] (全都|全部|全|都|均) <test>
      => [all $test $number]
  [<number> <counter> [<article>]] 都 (不|没[有]) [<get>] <test> => [all [not $test] $number]
  (没有|一 <counter> (都|也) (没有|不|没)) [<get>] <test> => [none $test]
  一 <counter> <test> (都|也) (没有|没|不) [出现] => [none $test]
  连续 (<get> <number> <counter>|<number> <counter> [都] [<get>]) <test> => [streak $number $test]
  第一 <counter> [<get>] <a:test> [,] [且] 第二 <counter> [<get>] <b:test> | 先 [<get>] <a:test> [,]
      (后|再) [<get>] <b:test> => [sequence $a $b]
  第二 <counter> [的] [点数] (比第一 <counter> 大|大于第一 <counter>) => [versus <]
  第一 <counter> [的] [点数] (比第二 <counter> 大|大于第二 <counter>) => [versus >]
  第 <number> <counter> [<get>] <test> => [at $number $test]
  [硬币] [<get>] <a:side> [,] (且|并且|同时|和) [骰子] [<get>] <b:test> => [beside $a $b]
  [<get>] [<both>] [<upper>] [点数] ([的|之|总] 和|加起来|相加|总点数|合计) [恰好|正好]
      [是|为|等于|得] <value> => [sum $value]
  [<both>] [点数] [的|之] [乘] 积 [是|为|等于] <value> => [product $value]
  [<get>] <number> <counter> [<article>|骰子|硬币] [的] [<upper>] [颜色|点数|结果|面] [都|全]
      (相同|一样) => [same $number]
  [<get>] [<both>] ([<upper>] [颜色|点数|结果|面] (相同|一样|相等)|同色|同 [一] [种] 颜色|同一面)
      => [same]
  [<get>] [<both>] ([<upper>] [颜色|点数|结果|面] (不同|不一样|不相同)|不同 [颜] 色) => [different]
  ((不|没[有]) <get>|(<toss>|<draw>) 不 (出|到|中)) <test> => [none $test]
  [<get>] <test> <limit_word> <number> <counter> => [tallies [$limit_word $number $test]]
  <both> [<upper>] [点数] (都|均) (<get> <test>|<test>) => [both $test]
  (它|这个 <article>|该 <article>|这张牌) (是|为) <test> => [one $test]
both: |
  (两|2) (<counter> [<article>|骰子|硬币]|球) [的]
get: |
  是|为|有|出现|出|得到|(<toss>|<draw>) (出 [来]|到|得|中) [的 [这 <measure>] [<article>|牌|点数|数
      [字]|卡片]] [是|为]
counter: |
  次 | 回 | <measure>
tally: |
  [<limit_word>] <number> <counter> [<article>|硬币|骰子] [<get>] <test> | [<limit_word>] <number>
      (<test:coloured>|<test:side>) => [$limit_word $number $test]
limit_word: |
  恰好|正好|刚好|恰|只 => =
  至少|最少 => ≥
  至多|最多 => ≤

test: |
  <plain> | [<upper>] [点数|数字|号码|编号] [是|为] <numeric> [的 [点]数]
      | [<upper>] 点数 (是|为|等于) <number>
  点数 不 (是|为|等于) <number> => [not $number]
  <plain> (, <plain>)* [,] 或 [者] <test> => [or $plain $test]
  (不是|非) <test> => [not $test]
plain: |
  <coloured> | <side> | <card> | <number> [点] [朝上]
  <kind> 色 [的] (牌|<card>) => [and $kind $card]
  <suit> <card_rank> => [and $suit $card_rank]
side: |
  正 [面] [朝上|向上] => heads
  (反|背) [面] [朝上|向上] => tails
card: |
  (<suit>|<card_rank>) [牌]
card_rank: |
  a => ace
  k => king
  q => queen
  j => jack
suit: |
  红桃|红心 => heart
  黑桃 => spade
  梅花 => club
  方块|方片 => diamond
value: |
  <number> [点] | <numeric>
  <a:number> 或 <b:number> => [or $a $b]
numeric: |
  (偶|双) 数 [点] => [multiple 2]
  (奇|单) 数 [点] => [not [multiple 2]]
  质数|素数 => [prime]
  <number> 的倍数 | 能被 <number> 整除 => [multiple $number]
  (大于|超过) <number> [点] | 比 <number> 大 => [> $number]
  小于 <number> [点] | 比 <number> 小 => [< $number]
  (不小于|不低于|大于 [或] 等于|至少 [是|为]) <number> [点] | <number> [点] (及|或) 以上
      => [≥ $number]
  (不大于|不超过|小于 [或] 等于) <number> [点] => [≤ $number]
history: |
  [<toss>] 一枚 <fair> 硬币 [,] [已经] (连续|前|连 [着]) [<toss> [了|出 [了]]] <number> (次|回) [都]
      [<get>] <side> =>
upper: |
  (朝上|向上) [[的] 一面|面] [的] | (所得|出现|得到) [的]
share: |
  <number> <measure> (是|为) <coloured> => [$number $coloured]
someone: |
  我 [们] | 你 | 他 | 她 | 某人 | 妈妈 | 爸爸 | 老师 | 孩子 | 裁判 | 朋友 | <name> =>
name: |
  小 (明|华|丽|刚|强|芳|亮|军|王|李|张) | 小红 => $words
