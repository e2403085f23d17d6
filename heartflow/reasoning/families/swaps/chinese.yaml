gap: |
  <stop> | 最后 <not_before:one_of> | 这时 <not_before:hour> | 然后|接着|之后|随后|最终|再|又|后|而|
    那么|现在|此时|这时候|这会儿|请问|问|那|后来|其中|其次|紧接着|则|于是|所以|接下来|同时|如今
    | 中场 [休息] [时] | 半路上|半路|中途|下半场 | (看完|吃完|玩完|用完) (后|之后|以后)
boundary: |
  <stop> | 又|然后|接着|再|后|之后|以后|随后|最后 | <short> (有|拿) | 第 | <place> (是|装|放)
# Shortest first, so that a name never swallows the start of its verb.
name: 我|你|他|她|a|i | <word> | <han> | <han> <han> | <han> <han> <han>
short: 甲|乙|丙|丁|a | <word> | (小|阿|老) <han> | <surname>
member: <name>|<digits>
names: <member> ((、|,|和) <member>)+ | 甲 乙 [丙 [丁]]
item_boundary: <comma>|乙|丙|丁
container: 盒子|箱子|杯子|袋子|抽屉|篮子|柜子|信封|瓶子|盒|箱|杯|袋|碗|柜|车|筐|桶|罐|瓶
station: 座位|位置|位子|椅子|房间|座|位
site: |
  <site:container> | <site:station>
  项 => site=位
row_place: |
  最左边|最左|左边|左侧|最前面|排头|队首|左 => place=first
  最右边|最右|右边|右侧|最后一个|最后一位|最后面|最后|排尾|队尾|右 => place=last
  正中间|中间 => place=middle
label: <number>|<word>|a|甲|乙|丙|丁
place: |
  <edge:row_place> [的|那个] [<site>|人] | 第 <place:number> [个] [<site>|人|数|元素]
    | <place:number> 号 [<site>] | 第 <place:number> 项
  <place:label> <site> | <site> <place:label> | <place:colour> [色] [的] <site>
    | <place:window> [[的] <site>]
labels: |
  1 [号] (、|,) 2 [号] ((、|,|和) <digits> [号]){1,4} | 1 (到|至|-) <digits> [号]
    | 左 [、] 中 [、] 右
window: 靠窗|靠过道|靠门|过道|窗边
within: 里面|下面|底下|里|中|下|内|上
thing: |
  [一 <measure>] (《 (<han>|<word>|的|与|和){1,12} 》 | <colour> 色 的 <han>{1,3} | <colour> [色] 的
    | (<han>|<word>|<digits>){1,6})
counted: 一 <measure> <han>{1,4}
things: <thing> ((、|,|和) <thing>)+
party: <place>|<name>|<thing>
has: |
  [手里|手上|手中] (踢|打|当|演|担任|扮演|负责|值|上|弹) => relation=role
  (住|睡) [在] => relation=lodging
  [手里|手上|手中|手头] (吃到的是|吃到|喝到的是|喝到|玩的是|玩|喝的是|吃的是|看的是|用的是|点的是|
    买的是|选的是|带的是|骑的是|开的是|持有的是|握着|提着|拎着|背|带|点|选|抽|领|领了|借了|分得|
    获得|抽到|抽中|收到|领到|选了|挑了|拿的|得|穿的是|戴的是|抽到的是|得到的是|拿到的是|拿着的是|
    背着|喝|吃|用|养|看|读|端着|骑|开|拿着|拿的是|拿了|拿到|拿|有|持有|带着|带了|戴着|穿着|抱着|戴|
    穿|捧着|点了|的是|分到|得到|买了) [了]
outset: |
  (开场|交换前|交换礼物前|交换之前|一开始|开始时|刚开始|开始|最初|起初|原来|原本) [的时候|时] [,]
end: |
  (最后 <not_before:one_of> | (现在|最终|此时|这时) <not_before:hour>
    | [全部|都] (交换|换) ([完|结束|完成|完毕] (后|之后|以后) | (完|结束) [了])
    | 经过 [这|上述|以上] [<swaps:number> (次|轮)] (交换|互换|调换) [后|之后]
    | <swaps:number> (次|轮) (过后|之后|后) | 到最后|结束时|游戏结束时) [,]
and: 和|与|跟|同|找
swap: |
  [互相|相互|进行] (交换|互换|对换|调换|对调|互调|换|调) [着吃|着喝|着穿|着戴|着用|着看|着玩]
    [了|过|完] [一下|一次|下|个]
owned: |
  [里面|里|中] 的 (东西|物品|液体|货物|货) => contents
  (里|里面) 的 => contents
  的 <goods:noun> | [各自|彼此|自己] [手里|手中|手上] 的 <goods:noun>
goods: <owned> | <goods:noun>
noun: <han>{1,3}?
opening: |
  [首先|先 => opening | 接下来 | 第 <nth:number> (次|步|轮)] [,|:|是]
then: |
  [先 => opening | 再|又|也|接着|随后|最后|又去|再去|就|便]
people: |
  [这] <number> [个|位|名] (人|同学|小朋友|朋友|孩子)
# Lists and options
item: <thing>
nobody: 没有人|没人|空的|什么都没有
mention: |
  [在] <party:party> [<within>]
coloured: <colour:shade> [的] <han>*
shade: <colour> [色]
weekday: (周|星期) <han>
one_of: 一 (个|位|项)
short_thing: (<han>|<word>|<digits>){1,6}?
chore: <han>{2,3}
pet_name: <han> <not_before:has> <han> | 甲|乙|丙|丁 | <word>
nickname: <han> <han>
hour: 候

clauses:
  ask: |
    [<end>] 谁 [<end>] (<has> | (手里|手上|手中) 是) <about:thing> [呢] => want=holder
    [<end>] <about:short_thing> [<end>] ((落在|落到) [了] 谁 [的] (手里|手上|手中|那里|那儿) [了]
      | [是] 谁 <has> [着]) <not_before:han> => want=holder
    [<end>] <about:thing> [<end>] ([在|到了|到] 谁 [的] (手里|手上|手中|那里|那儿|那|头上|身上) [了]
      | 归 谁 [了|所有]) [呢] => want=holder
    [<end>] [是] 谁 [<end>] (坐在|站在|排在|排|坐|在) <about:place> [<within>] => want=item
    [<end>] [坐在|站在|排在|排|坐] <about:place> [<within>] [<end>] [坐|站|装|放|盛] [的|着]
      ((是|有) (谁|几|多少|?|<what>) | <what>) [东西] => want=item
    [<end>] <about:name> [<end>] [的] (舞伴|搭档) 是 谁 => want=item
    [<end>] <about:name> [<end>] (<has> | (手里|手上|手中|手头) [的] [<noun:noun>] (是|有)
      | 的 <noun:noun> 是) [的是] (<what> 颜色 [的] => colour | <what> | 哪 [一] <measure> | 哪种
      | (几号 => numbered) | <blank> | ?) [<noun:noun>] [呢] => want=item
    [<end>] <about:party> [<end>] (坐在|站在|排在|坐|在) (哪 [一] (个|辆|只) <site>
      | 哪里|哪儿|哪边|哪 | <blank> [号] [<site>] | 几号 [<site>] | 第几 [个] [<site>] | 什么位置
      | ?) [<within>] [呢] => want=place
    [<end>] <about:name> [<end>] [的值] (是|等于|为|变成|变成了|变为) (多少|几)
      => want=item relation=value
    [<end>] <about:name> [<end>] (手里|手上|手中) 的 <noun:noun> 是 <what> 颜色 [的]
      => colour want=item
    [<end>] <has> <about:thing> 的 [人] 是 谁 => want=holder
    [<end>] 谁 [<end>] 是 <about:thing> => want=holder
    [<end>] <about:thing> 是 谁 => want=either
    [<end>] 谁 (和|跟|与) <about:name> [一起] (跳舞|搭档) => want=holder
    [<end>] <about:name> [<end>] (和|跟|与) 谁 [一起] (跳舞|搭档|跳) => want=item
    [<end>] 哪 [一] 个 <site> [<within>] (有|是|装着|放着) <about:thing> => want=place
    [<end>] <about:name> <end> 是 <what> => want=item
    [<end>] <about:thing> 在 <blank> (手里|手中|手上) => want=holder
    [<end>] <has> <about:thing> 的 [人] 是 [<blank>] => want=holder
    [<end>] <about:name> [<end>] [手里|手上|手中] (<has>|有) 的 [<noun:noun>] (是|为)
      [<what> | 哪 [一] <measure>] => want=item
    [<end>] <about:name> [<end>] <has> [的是] (周几|星期几|哪天|几号) => want=item
    [<end>] <about:name> [<end>] 在 (哪 [个] [部门|岗位] | <what> (部门|岗位))
      => want=item relation=role
    [<end>] (谁 [<end>] 在 <about:thing> | [在] <about:thing> [岗位|部门] 的 是 [谁])
      => want=holder relation=role
    [<end>] <about:name> [<end>] [的] 是 <what> [<noun:noun>] => want=item
    [<end>] <about:thing> [<end>] (被 谁 (拿着|拿到|拿走) [了] | 是 谁 的 | 属于 谁) => want=holder
    [<end>] <about:thing> [<end>] 在 哪 [一] (只|个) 手 [里|上|中] => want=holder
    [<end>] <about:name> [<end>] 的 <noun:noun> 是 <text_end> => want=item
    [<end>] <about:thing> 的 [新] 主人 是 谁 => want=holder relation=has
    [<end>] 谁 [<end>] <about:chore> => want=holder relation=role
  verify: |
    [<end>] <about:name> [<end>] [还] <has> <other:thing> 吗
  order: |
    [<end>] [从左到右|从前到后] [的] (顺序|列表|数组|排列) 是 [<what>|怎样的]
  scene: |
    [在] <scenery>+ (上|里|中|时) | [有] <people> [(抽|分|领|交换) (礼物|奖品|玩具)]
    [<outset>] [有] (<cast:names> [<people>] | <people> | 他们|她们)
      ((各|每人|各自) (有|拿|拿着|带了) 一 <measure> <noun> | [在|一起] (玩|做) <scenery>+
      | 是 [好] (朋友|同学) | 排队)
    [桌上|桌子上] [有] <count:number> (个|只) [倒扣的] <container> [排成一排]
      [[,] (编号 [为|是] | 分别 (是|在)) <labels>]
    [<outset>] [有] <cast:names> [<people>]
      ((各|每人|各自) [都] (有|拿|拿着|拿了|带了|买了|点了|抽了|选了) 一 <measure> [不同 [颜色] 的]
      <noun> | [在] [一起] (吃饭|玩|跳舞|聚餐|玩耍))
    (值日|今天|本周) [的] (分工|安排)
  respectively: |
    [<outset>] <cast:names> [<people>] (分别 <has> | (手里|手上|手中) 分别 (是|有|拿着))
      <items:things>
  row: |
    [<outset>] [排队|有|将|把] [一个] (列表|数组|队伍|顺序|序列|数列|座次) [的] [顺序] [依次]
      [是|为] [:] (\[ <cast:names> \] | <cast:names>) [的|中]
    [<outset>] [把|将] <cast:names> [<people>] ([从左到右|从左往右|从前到后] [依次|按顺序]
      (坐成|站成|排成) (一排|一队|一列|一行) | [依次|按顺序] 排队 | (依次|分别) (坐在|站在) <labels>
      [<station>] [上])
    [<outset>] [<people> (坐成|站成|排成) (一排|一队) ,] (从左到右|从左往右|从前到后) [依次]
      (是|坐着|站着|为) [:] <cast:names>
  swapped: |
    <opening> (他们|她们|两人|他俩|俩人|两个人|两手) [的 东西] [一共|总共|共|来回|连续] <swap> [了]
      <times:number> (次|回) [<goods>] => both
    <opening> (我俩|我们俩|我们|咱俩) <then> <swap> <goods>{0,1}? => both
    <opening> [我|你] <then> (把|将) <first:party> [<within>] <and> <second:party> [<owned>] <swap>
      <goods>{0,1}?
    <opening> [我|你] <then> [依次] <swap> <first:party> [<within>] <and> <second:party> [<owned>]
    <opening> <first:party> <then> <and> <second:party> <then> [<owned>] <swap> <goods>{0,1}?
      [回来 => again]
    [他们|她们|两人|他俩|她俩|她们俩|他们俩|他们两个|俩人|两个人] [再|又] <swap> <goods>{0,1}?
      (回来|回去) [了] => repeat
    (换|交换) [了] 一次 => repeat
    <opening> (他们|她们|两人|他俩|她俩|她们俩|他们俩|他们两个|俩人|两个人) <then> <swap>
      <goods>{0,1}? => both
    <opening> [把] (前两 => pair=front | 后两 => pair=back | (两端|两头|首尾|两边) [的] [两]
      => pair=ends) [个] [人|<site>] <swap> <goods>{0,1}?
    <opening> [把] [这|左右] 两 个 <container> <owned> <swap> [后] => both
    <opening> (<first:short> [、] <second:short> | <first:name> 、 <second:name>) [两人|二人|俩]
      <then> <swap> <goods>{0,1}?
    <opening> [把] 两 [个|只] <container> [的] [位置] <swap> [<times:number> (次|回)] => both
    <opening> [<first:name>] <then> (用|拿) [自己 的] <gave:thing> (换 [了] <second:name> 的
      | <and> <second:name> 换 [了]) <got:thing> => barter
    <opening> <first:name> <then> 把 [自己 的] <gave:thing> 给 [了] <second:name> , (换来|换回) [了]
      <got:thing>
    <opening> (拿|拿着|有) <first:thing> 的 [那个] 人 <then> <and> <second:name> <swap>
    <opening> [<person>|我] 把 (里面|两边) 的 东西 <swap> [<times:number> (次|回)] => contents both
    交换 [的] 顺序 [依次] (为|是) [:] <first:party> <and> <second:party>
  bystander: <party:name> ((没|没有|不) [参与|参加] (换|交换|动) | [保持] 不变)
  holds: |
    <holder:pet_name> 的 是 <item:thing> => elided
    [<outset>] <where:place> [<within>]
      (是空的 => empty | (装着|放着|装的是|放的是|装有|放有|盛|盛着|盛有|坐着|有|是|装|放)
      <item:thing>) => relation=in
    [<outset>] <holder:name> (的 (舞伴|搭档) 是 <item:thing> | <and> <item:name> [一起] (跳舞|搭档))
      => relation=partner
    [<outset>|设|令|已知] <holder:name> (=|等于) <item:thing> => relation=value
    [<outset>] <item:name> 的 <station> 是 <where:place> => relation=in
    [<outset>] <holder:name> [手里|手上] 的 <noun:noun> 是 <item:thing>
    [<outset>] [老师|妈妈|爸爸] 给 [了] <holder:name> <item:counted>
    [<outset>] <holder:name> (<has> | (手里|手上) 是) <item:thing>
    [<outset>] [把] <item:party> [<outset>] (坐在|站在|排在|放在|藏在|坐|在) <where:place>
      [<within>] => relation=in
    [<outset>] (<holder:person> | <holder:nickname>) ((是|:) <item:thing>
      | (在 <item:thing> => relation=role))
    [<outset>] <holder:surname> 在 <item:thing> => relation=role
    [<outset>] <holder:short> <item:weekday> => relation=role
    [<outset>] <where:place> 是 <item:thing> => relation=in
  swapped_too: |
    <and> <second:party> <swap> <goods>{0,1}?
    <first:party> <and> <second:party> [<owned>]
  holds_too: <holder:short> <item:chore> => relation=role
