gap: |
  <stop>|然后|接着|之后|以后|随后|最后|最终|再|又|后|并|并且|那么|现在|此刻|目前|此时|这时|这时候|
    如果|假如|假设|请问|那|紧接着|则|于是|所以|接下来|结果|问|若
boundary: ""
subject: |
  我们 => who=we
  大家|同学们 => who=all
  我 => who=i
  你 => who=you
  他 => sex=he
  她 => sex=she
  它 | 此人|该人|这个人 | (该|这) [<measure>] <name:walker>
  [有] [一 <measure> | 某] <name:walker>
walker: |
  机器人|蚂蚁|小车|汽车|小船|船|乌龟|小海龟|无人机|棋子|快递员|士兵|人|小狗|小猫|小虫|蜗牛|车|队伍|
    全班|出租车|货车|卡车|客车|公交车|自行车|渔船|军舰|甲虫|蜜蜂|青蛙|兔子|邮递员|巡警|同学|点|质点|
    司机|游客|探险家|扫地机器人|扫地机|轮船|飞机|火车|小鸟|小兔|小鱼|学生|电梯|<person>
lead: |
  [<subject>] [一开始|开始时|最初|起初|首先|先|开始|原来|本来|原本|现在|初始|初始时|起始
    => opening | 再|又|接着|然后|继续|最后] [<subject>]
compass: |
  [正] (东北 => bearing=45 | 东南 => bearing=135 | 西南 => bearing=225 | 西北 => bearing=315 | 北
    => bearing=0 | 东 => bearing=90 | 南 => bearing=180 | 西 => bearing=270) [方向|方|边|面|侧]
to: 折向|改向|向|往|朝|朝着|向着|沿
side: (左 => angle=270 | 右 => angle=90) [边]
way: |
  <to> (<compass> | (前 [方] => angle=0) | (后 => angle=180) | (回 => angle=180 back) | <side>
    | (上 => bearing=0 grid) | (下 => bearing=180 grid))
unit: |
  步 => unit=step
  公里|千米|km => unit=km
  米|m => unit=m
  厘米 => unit=cm
  [个] (格子|格|单位 => unit=cell | 街区|路口 => unit=block)
  海里 => unit=nmi
  层 [楼] => unit=floor
length: <length:number> <unit>
go: |
  (行走|行驶|前进|移动|直走|直行|步行|航行|爬行|飞行|平移|走|跑|开|骑|飞|游|爬|跳|迈|跨|移|行|挪动|
    挪) [了]
sense: |
  [<to>] <side> | [按|沿] (顺时针 => angle=90 | 逆时针 => angle=270) [方向]
rotate: 旋转|转身|转弯|转动|转|拐弯|拐
times: |
  [了] <times:number> 次
origin: |
  [<subject>] [的] [最初|原来] [的] (起点|原点|出发点|出发地|出发位置|初始位置|原地|原处|起始点|
    起始位置|原位 | (出发|原来|开始) 的 (位置|地方) | <landmark>)
  <building> \( [即] (出发点|起点) \)
landmark: <landmark:building> [里|门口]
building: |
  家|学校|营地|公司|门口|车站|港口|宿舍|校门|家门|大门|酒店|公园|超市|广场|图书馆|码头|教室|单位|
    医院|工厂|仓库|基地|洞口|山脚|起跑线|办公室|小区|书店|邮局|银行|旗杆|大树|岗亭|机场
destination: |
  家|体育馆|电影院|菜市场|博物馆|b点|c点|d点|学校|车站|超市|公园|书店|商店|图书馆|医院|银行|邮局|
    广场|路口|河边
now: |
  [<subject>] [现在|最后|最终|此时|此刻|目前|这时|这会儿|如今] [<subject>] [现在|最后]
which_way: |
  哪一方|哪一边|哪一面|哪个方向|什么方向|啥方向|哪个方位|什么方位|哪一个方向|哪边|哪里|哪儿|哪面|
    哪方|何方|哪
  <blank> [方向|方|面|边]
faces: |
  脸冲|面冲|冲着|面朝|面向|面对|脸朝|朝向|朝着|对着|正对|脸朝向|面朝向|车头朝|面朝着|面对着|头朝|朝
pair: \( <east:signed> , <north:signed> \)
signed: <digits>|<negative>
how_far: |
  [有|是] (多远 | <what_number> <unit> [远] | 多少)
  [为] <blank> [<unit>]
returned: |
  [又|还] [正好|刚好|已经] (回到|返回|走回|回|在) [了] <origin> [了] [呢]
# Options
verdict: |
  [没|没有|未|不 => negated] [能] (回到|回来|回去|在) [了] [<origin>] [了]
direction: |
  [<faces>] <compass>
amount: |
  [<compass>] <length:number> [<unit>]
arrival: (到|到达|来到|就是|就到) [了] <goal:destination>

clauses:
  back: |
    <now> (是否|是不是|能否|有没有|能不能|会不会) <returned>
    <now> [能|会|还|是|又] <returned> (吗|没有|没|么)
    <now> (恰好|正好|刚好) 回到 [了] <origin> => claim
    <now> [又] <returned> (对吗|对不对|是吗|对吧)
  facing: |
    <now> [是] <faces> [的] [方向] ([是] <which_way> [<go> => moving] [呢] | 是 | <text_end>)
    <now> [的] (朝向|方向) 是 [<what>|<which_way>]
    <now> <to> <which_way> <go> => moving
    <now> (背对|背对着|背朝|背向) <which_way> => behind
  is_facing: <now> ([还] [是] <faces> <compass> 吗 | (是否|是不是) <faces> <compass>)
  whereabouts: <now> 在 <origin> [的] <which_way> [,|、] [(距离|离|相距) [<origin>]] <how_far> [处]
  distance: |
    <now> [的位置] (离|距离|距|与|和|到) <origin> [之间] [的] [直线 => straight] [距离|相距] [还]
      (<how_far>|是)
    <now> (离|距离|距) <origin> [的] [直线 => straight] [距离] [有|为]
    <goal:destination> (离|距离|距|与|和|到) <origin> [之间] [的] [直线 => straight] [距离|相距]
      <how_far>
  offset: |
    <now> 在 <origin> [的] (<compass> | (前 [方|面] => ahead)) <how_far> [处]
    <now> (净|实际) 前进 [了] <how_far> => ahead
  bearing: |
    <now> ((在|位于) <origin> [的] | 相对 [于] <origin> 在) <which_way>
    <now> (在|位于) <origin> 的 [方向 是]
    <goal:destination> (在|位于) <origin> [的] (<which_way>|<text_end>)
  total: <now> (一共|总共|共) <go> <how_far>
  coordinates: |
    <now> (在|停在|到了|位于|落在|走到) [第] <what_number> (格|级|楼|层) [上] => on_line
    <now> [的] (横坐标 => axis=0 | 纵坐标 => axis=1) (是|为) [多少|几] => point
    <now> [所在] [的] [位置|点] [所] (表示|对应) 的 数 是 [<what_number>] => on_line
    <now> ([所在] [的] [位置] [的] (坐标 => point | 位置) (是|为|变成|变为) [<what>|多少]
      | (在|到了|停在) (哪里|哪儿|哪个点|哪个位置|什么位置|哪))
  fixed: |
    [<subject>] (始终|一直) (面朝|面向|朝) (前方|前) | 不转身
  start: |
    <lead> (从|在|站在|位于|停在) ((第 <mark:number> (格|级) | (<mark:number> (楼|层) => storey))
      => numbered | 数轴 [的|上] [的] [表示] <mark:signed> [的] [点|位置|处]) [上] [出发|开始]
      => line
    <lead> [出门|出去] (遛狗|遛弯) => landmark=家
    <lead> (从|在|站在|位于) (<pair> | ([坐标] 原点 [<pair>] => origin) | 起点 [<pair>] | <landmark>
      | 某点|某地|某处|出发点|原地|a点) [出发|开始]
    <lead> (出门|出家门|离开家) [散步|跑步|锻炼|遛弯] => landmark=家
    <lead> 出 [了] <landmark>
    <lead> (从|在) 数轴 [的|上] [的] 原点 [出发|处] => origin line
  aside: |
    [依次] [按|按照|执行] [下面|以下|如下|这些] [的] (指令|指示|步骤) [走|行走|移动]
    判断 | 每次 [转] 90 (度|°)
    在 [平面] [直角] (坐标系|方格纸|网格|棋盘) (中|上)
    (口令|指令|命令) [依次] [是|为] | (停下|停下来|停止) [了]
    (体育课|军训|队列训练) [上|时] | 听到 口令 [后] | [老师|教官] [又|再] 喊 [口令] [:] " | "
    <subject> (散步|跑步|晨跑)
  turn: |
    <lead> [原地] [连续] <sense> <rotate> [了] <times:number> 次 <degrees:number> (度|°)
    <lead> [原地] (转身向后|转身|回过头|转过身来|向后转过身|转了个身|向后转身|向后转|往后转|后转|
      掉头|调头|转过身) [了] [<times>] => angle=180
    <lead> [原地] [连续|连着|一连] <sense> [连续] <rotate> [了] [个弯] [<degrees:number> (度|°)]
      [<times>]
    <lead> [原地] [连续] <sense> <rotate> [了] <times:number> 个 <degrees:number> (度|°)
    <lead> [原地] <rotate> [了] <degrees:number> (度|°)
  step: |
    <lead> [一直] [<way>] [一直|再|又|继续] <go> <length> [<arrival>]
    <lead> [向|往] (后退|倒退|退后|退) [了] <length> => angle=180
    <lead> <way> <length> [<arrival>]
    <lead> (<side> | (前 => angle=0) | (后 => angle=180)) (移|挪) [了] <length>
    <lead> (上 => bearing=0 | 下 => bearing=180) [移|挪|升|降|行] [了] <length> => grid
    <lead> 进 [了] <length> => angle=0
    <lead> <compass> (行|走) [了] <length>
    <lead> [一直] <to> <compass> <go> [着 | 一段 [路|距离] | 一会儿] => unmeasured
  face: |
    <lead> [站着|站在原地] (<faces>|转向|转到|转向了|向) <compass> [站着|站立|站好|站]
      [出发 | 的 <name:walker>]
  measure: |
    \( 直线 [距离] \) => straight
    按 直线 [距离] [算|计算] => straight
    直线 => straight
  homeward: |
    <now> [要|应该|应] <to> <which_way> <go> [才] [能|可以] (回到|返回) <origin>
    <origin> 在 <subject> [现在|此时|最后] [所在] [的] [位置] [的] <which_way>
