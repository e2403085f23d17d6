gap: <stop>|那么|请问|问|其中|另外|还有|以及|和|那|现在|数一数|数数看|数数|数一下|算一算
boundary: <stop>|和|还有|以及|还剩
noun: <noun:words>
# If a noun could hold an amount too, a run of them could be split in countless ways.
next_item: <number> <measure> | 个
words: (<han>|<word>|他){1,5}?
shade: <colour:colour> 色 [的] | <colour:colour> 的
amount: |
  <count:number> <measure>
  个 => count=1
kind: <shade> <noun> | <noun> | <shade>
thing: <amount> <kind> | <kind> <amount> | <kind>
things: |
  <described> <amount> (<comma>+ <described> <amount>)+
  <amount> <described> (<comma>* <amount> <described>)*
  <entry> ((、|和) <entry>)+ | <described> ((,|、|和) <described>){2,}
item_boundary: <comma>|<amount>
described: (<not_before:next_item> <han> | <word> | 他){1,6} [的 <han>{0,5}]
entry: <han>{1,5} [的 <han>{1,5}]
where: |
  [在] [<whose:(我|我们|他|她)> | <whose:person> 的] [的]
    (<site:spot> (上|里|中|内) [面] | <site:nearby> | <site:venue>)
venue: |
  停车场|农场|动物园|果园|商店|水果店|厨房|教室|仓库|花园|琴房|书房|客厅|卧室|阳台|操场|池塘|鱼缸|
    后院|车库|办公室
spot: <han>{1,4}
owner: |
  我们 => owner=we
  我 => owner=i
  你 => owner=you
  <someone:(他|她)>
  <owner:person>
own: |
  买回了|买回来|买来|买回|买了|买 => verb=get how=buy
  带了|带来|准备了|带 => verb=get how=carry
  摘了 => verb=get how=gather
  收到 => verb=get how=receive
  看到|看到了|看见 => verb=see
  养了|养着|养|种了|种着 => verb=keep
  剩着|剩 => remainder
  装有|装了|摆有|陈列着|躺着|住着|有|放着|摆着|放了|摆了|装着|放有|摆放着|排着|放|摆|停着|挂着|
    分别是|是
in_line: (从|由|自) 左 (到|往|至|向) 右 [依次] | 依次 | 排成一排|摆成一排|一字排开|一排 => row
generic: 东西|物品|物体
filter: |
  [<shade> | (非|不是) <other:colour> 色 [的]] <noun> | <shade>
unit: |
  <measure>|样
  种 => kinds
side: (左 => side=left | 右 => side=right) [边|侧|面]
named: <han>{1,5} [的 <han>{1,4}]
located: |
  最 <side> => place=1
  [正|最] 中间 => middle
  第 <place:number> <unit> => side=left
  最后 一 <unit> => place=1 side=right
  [从] <side> [数|起|数起] 第 <place:number> <unit> | 从 (左 => side=left | 右 => side=right)
    (往|到|向) (左|右) [数] 第 <place:number> <unit>
  [紧挨着|紧靠|紧挨|紧邻 => adjacent] [在] <anchor:named> [的] [正 => adjacent] <side>
    [紧挨着|紧邻|相邻 => adjacent]
  离 <anchor:named> 最远 => furthest
  <anchor:named> 和 <second_anchor:named> (之间|中间)
it: |
  [的] [那] [一] [<measure>|样] [<generic>|<noun>]
total: 一共|总共|共计|合计|总计|共
counted: |
  [<amount>] <described:described>
compound: <colour:colour> <noun>
# Options
named_thing: <shade> <noun> | <noun>
only_colour: <colour:colour> [色] [的]
how_many: <count:number> [<unit>]
home: 门口 | (姥姥|奶奶|爷爷|外婆|外公) 家
part_with: (吃|吃掉|拿走|卖|卖掉|送走|送出|丢|用掉|退掉|扔掉 | 送给 (同学|朋友|别人|邻居)) [了]
nearby: <spot> (边|旁|下) [面|边]

clauses:
  count: |
    [这些|这] [<generic>] (中|里) [面] [,] [<total>] [有] <what_number> [<unit>] [是] <filter>
    [<owner>] [家] [<where>|这里|这儿] [<total>] [还剩|剩下|还剩下|余下 => after | [还] <own>]
      <what_number> [<unit>] [[是] <filter>] [呢]
    [这些 <generic> (中|里)] [<total>] [有] <what_number> [<unit>] [<generic>] 不是 <other:colour>
      色 [的]
    <anchor:named> [的] <side> [<total>] 有 <what_number> <unit> [<filter>]
    [不是 <other:colour> 色 的] [<generic>] (<total> [有] | 有) <what_number> [<unit>]
    <filter> 和 <second:named> <total> [有] <what_number> [<unit>]
    [<owner> (<own> 的 | 家 [的] | 的) | <where> [的] | (这些|这) [<generic>] (中|里) [面]] <filter>
      [<total>] [有 | (还剩 => after)] <what_number> [<unit>] [呢]
    <filter> [的] (总数|数量|个数) (是|为|有) [<what_number>] [<unit>]
    <filter> ((一共|总共|共) 有 | (还有 => after))
    (属于 | (不属于|不是 => excluded)) <noun> 的 [<total>] 有 <what_number> [<unit>]
    <filter> <total> <text_end>
    <anchor:named> 和 <second_anchor:named> (之间|中间) (隔了|隔着|有) <what_number> <unit>
      [<generic>] => side
  colour: |
    (<located> <it> | (<anchor:named> => itself)) (是 <what> 颜色 [的] | 的 颜色 是 [<what>])
    (<located> <it> | (<anchor:named> => itself)) <what> 颜色 [的]
    <located> 是 <what> 颜色 的 <generic>
    <located> 是 <what> 颜色 的 <noun>
  which: |
    <located> <it> [(放|摆) (的|着)] 是 (<what> [<generic>|<noun>] | 哪 [一] <unit> | ?
      | <text_end>)
    (什么 | 哪 [一] <unit>) [<generic>] 在 <located>
    <colour:colour> 色 的 [那] [<measure>|样] [<generic>] 是 (<what> | 哪 [一] <unit>) => coloured
  rank: <anchor:named> [从左 (数|起)] 排 [在] 第 <what_number> [个|位]
  label: |
    [购物] 清单 [上] [有]
  verify: <anchor:named> (是 <colour:colour> 色 [的] 吗 | 是不是 <colour:colour> 色 [的])
  lose: |
    [<owner>] <part_with> <things:things> (后|之后)
    [如果] [<owner>] [又] <part_with> <things:things> [后|之后]
  remove: |
    [如果] [<owner>] (把 [所有|全部] [的] <filter> [都|全部|全] (拿走|拿掉|去掉|移走|取走|取出)
      | (拿走|拿掉|去掉|移走|取走|取出) [所有|全部] [的] (<shade> <generic> | <filter>))
      [后|之后|以后]
  listing: |
    [<where>] [有] (一排 [有|停着|摆着|放着] [<total:number> <measure>] => row | <total:number>
      <measure>) <common:words> [排成一排 => row] [,] <in_line> [颜色] [依次|分别] [是|为] [:]
      <things:things>
    [<owner>] [家] [<where>] [,] [<in_line>] [还|又|也] <own>
      [<in_line> [<generic>] [,] [<in_line> [是]]] [:] <things:things>
    [<where>] [一排] <in_line> [是] [:] <things:things>
    [<owner>] (刚|刚刚|今天) 买了 <things:things> => verb=get how=buy
    (<where> | <site:home>) [<own>] [<in_line>] [<own>] <things:things>
  more: <things:things>
