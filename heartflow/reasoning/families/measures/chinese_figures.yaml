# Added to chinese.yaml where a question names a figure. drawing.py says what the meanings are.
text: |
  [<pi> <pause>] [<told> <pause>] [那么|则|那|请问|问] [,] <sought> <ending> [<pi> [<stop>]]
      => figure $pi $told $sought
pi: |
  [\(] (π|圆周率) [的值] (取 [值]|=|≈|按) (<number>|<fraction>) [计算] [\)]
      => [pi $number $fraction]
told: |
  <telling>
  <told> <pause> <telling>
telling: |
  [[又] 已知|如果|若|其中|而且|且|有|在|使|[用圆规] 画] [[从里面] (量 [得]|测得) [,]] <figure_fact>
figure_fact: |
  <figure> [中|里]
  [<figure> [的]] <size> (<size>)*
  它的 <size> (<size>)* => [it] $size
  <joint_size> [<being>] <extent> => [is $joint_size $extent]
  <a:size_of> <being> <b:other_size> 的 <share_or_times> => [equal $a [times $b $share_or_times]]
  <margin> <amount_of> => [is $margin $amount_of]
  <alike> 的 <margin> <amount_of> => [is $margin $amount_of] [alike $alike]
  [<figure> [的|,]] <size_name> [<being>] <extent> , 比 <b:other_size> <more_or_less> <amount_of>
      => $figure [is [size $size_name] $extent] [is [$more_or_less [size $size_name] $b] $amount_of]
  [<figure> [的|,]] <size_name> [<being>] <extent> , <being> <b:other_size> 的 <share_or_times>
      => $figure [is [size $size_name] $extent] [equal [size $size_name] [times $b $share_or_times]]
  <a:size_of> 比 <b:other_size> <more_or_less> <portion>
      => [equal $a [by_share $more_or_less $b [$portion]]]
  <a:size_of> (<with> <b:other_size> [也|正好|恰好] 相等|等于 <b:size_of>) => [equal $a $b]
  <compared_sizes> (的|之) 比 [是|为] <x:number> : <y:number>
      => [is [÷ $compared_sizes] [plain [$x ÷ $y]]]
  [<two_figures> [的]] <alike> => $two_figures [alike $alike]
  <two_figures>
  [把|将] <size_of> [也] <scaling> => [scaled $size_of [1 $scaling]]
  <size_of> 不变 => [scaled $size_of 1]
  <wire> [正好|恰好|刚好] [可以|能] 围 [成] <figure> => $figure [wire] [is [size perimeter] $wire]
  <wire> [正好|恰好|刚好] [可以|能] (做|焊 [接]|围) [成] <figure> [的] (框架|模型)
      => $figure [is [size edges] $wire]
  一根 (铁丝|绳子) [,] [正好|恰好|刚好] [可以|能] 围成 <figure> => $figure [wire]
  [再|现在] [(用|把) (它|这根 (铁丝|绳子)|同样长的 (铁丝|绳子))] (改围|围) 成 <figure>
      => $figure [remade perimeter]
  [把|将] [<a:figure> [,]|它] (熔铸|锻造|锻压|铸|捏|改铸|熔化后铸) 成 <b:figure>
      => $a $b [remade volume]
  [把|将] [<figure> [,]|它] 削成 [一个] 最大的圆锥 [体]
      => $figure [only cylinder] [figure [cone] [new] []] [remade base height]
  <map> [[,] <map_size>]
  <map> [,] <route> 相距 <number> (厘米|cm)
      => $map [is [size drawn $route] [sum [[$number] length 0.01]]]
  <map_size>
  <route> ([实际] 相距|实际距离 [<being>]) <quantity> , [画] 在 <map>
      => $map [is [size actual $route] [sum $quantity]]
being: |
  [正好|恰好|也] (是|为|等于|相当于) | 有 | =
margin: |
  <a:size_of> 比 <b:other_size> <more_or_less> => [$more_or_less $a $b]
  <a:figure> 比 <b:figure> [的] <size_name> <more_or_less>
      => [$more_or_less [size $size_name $a] [size $size_name $b]]
more_or_less: |
  长 | 多 | 大 | 高 => -
  短 | 少 | 小 | 矮 | 低 => short
wire: |
  [用|把|将] [一 (根|条|段)] (长 [为|是] <quantity>|<quantity> [长]) 的 (铁丝|绳子|篱笆|铜丝) [,]
      => [sum $quantity]

figure: |
  [<article>] [<sizes> 的] <shape> [[的] <thing>]
      => [figure [$shape] [$article] [$thing]] $sizes
  [一个] <with> (它|其) <alike> 的 [一个] <shape> [[的] <thing>]
      => [figure [$shape] [new] [$thing]] [alike $alike]
  (这|该) [<classifier>] <thing> | <thing> <before:of> => [figure [] [] [$thing]]
  这堆 <heaped> [子] => [figure [] [] [$heaped 堆]]
of: |
  的
article: |
  一 <classifier> => new
  (这|该) [<classifier>] =>
classifier: |
  个 | 块 | 张 | 面 | 只 | 根 | 段 | 片 | 座 | 条
two_figures: |
  <a:figure> <with> <b:figure> => $a $b [both]
  <alike> 的 <a:figure> <with> <b:figure> => $a $b [alike $alike] [both]
  它们 | 两者 => [both]
alike: |
  (等 <size_name> [,|且])+ => $size_name
  <size_name> ((<with>|,) <size_name>)* [也] [都|分别] (相等|相同) => $size_name
shape: |
  长方形|矩形 => rectangle
  正方形 => square
  三角形 => triangle
  直角三角形 => right triangle
  等腰三角形 => isosceles triangle
  (等边|正) 三角形 => equilateral triangle
  平行四边形 => parallelogram
  [直角] 梯形 => trapezium
  等腰梯形 => isosceles trapezium
  圆 [形] => circle
  半圆 [形] => semicircle
  (正|立) 方体 [形 [状]] => cube
  长方体 [形 [状]] => cuboid
  圆柱 [体] [形 [状]] => cylinder
  圆锥 [体] [形 [状]] => cone
  大 <regular> => larger $regular
  小 <regular> => smaller $regular
regular: |
  圆 => circle
  正方形 => square
  正方体 => cube
thing: |
  (<thing_sign>){1,4}
  (<thing_sign>){0,3} <vessel> => $thing_sign $vessel vessel
  <heaped> 堆 => $heaped 堆
# The characters in the names of things that have a shape, such as 菜地, 广告牌 and 铁块.
thing_sign: |
  菜|草|麦|稻|土|空|地|田|场|操|广|停|车|教|室|试|实|验|花|坛|圃|坪|果|园|苗|茶|瓜|养|鱼 => $words
  铁|木|纸|钢|铜|铝|石|板|皮|片|玻|璃|布|手|帕|桌|红|领|巾|告|牌|旗|彩|镜|黑|画|毯|砖|墙 => $words
  块|料|材|坯|零|件|积木|橡皮泥|水|油|游|泳|蓄|桌面|镜子|围栏 => $words
vessel: |
  箱 | 缸 | 桶 | 池 | 塘 | 盒 | 杯 | 罐 | 槽 | 容器 => $words
heaped: |
  沙 | 砂 | 煤 | 谷 | 麦 => $words

sizes: |
  <size> ([,] <size>)*
size: |
  <size_name> [<being>] <extent> => [is [size $size_name] $extent]
  长 [,] 宽 (,|和) 高 (分别|依次) (是|为) [:] <a:extent> , <b:extent> (,|和) <c:extent>
      => [are [length width height] $a $b $c]
  <a:size_name> (<with>|,) <b:size_name> 分别 (是|为) <x:extent> (<with>|,) <y:extent>
      => [are [$a $b] $x $y]
  <a:size_name> <with> <b:size_name> 都 (是|为) <extent> => [are [$a $b] $extent $extent]
  <paired> [分别] (是|为|长) <x:extent> (<with>|,) <y:extent> => [are [$paired] $x $y]
  三 [条] 边 [的] [长 [度]] 分别 (是|为|长) <x:extent> , <y:extent> (,|和) <z:extent>
      => [are [edge next_edge third_edge] $x $y $z]
  长 [,] 宽 [,] 高 (的|之) 比 (是|为) <x:number> : <y:number> : <z:number>
      => [is [÷ [size length] [size width]] [plain [$x ÷ $y]]]
      [is [÷ [size width] [size height]] [plain [$y ÷ $z]]]
  三个 [内] 角 [的] [度数] [的|之] 比 (是|为) <x:number> : <y:number> : <z:number>
      => [works_out_as [size least_angle] [180 × min [$x , $y , $z] ÷ [$x + $y + $z]]]
      [works_out_as [size greatest_angle] [180 × max [$x , $y , $z] ÷ [$x + $y + $z]]]
  两个锐角 [的] [度数] [的|之] 比 (是|为) <x:number> : <y:number>
      => [works_out_as [size least_angle] [90 × min [$x , $y] ÷ [$x + $y]]]
paired: |
  两 [条] 直角边 [的] [长 [度]] => arm other_arm
  [其中] 两个 [内] 角 [的度数] => angle other_angle
  (相邻 [的] 两 [条] 边|两 [条] 邻边) [的] [长 [度]] => edge next_edge
  上 [,] 下 [两] 底 => top bottom
extent: |
  <amount_of>
  <number> => [plain $number]
amount_of: |
  <quantity> => [sum $quantity]
  <number> (°|度) => [degrees $number]
size_of: |
  [<figure> [的]] <size_name> => [size $size_name $figure]
  它 [的] <size_name> | 其 <size_name> => [size $size_name [it]]
other_size: |
  <size_of>
  <figure> => [size same $figure]
joint_size: |
  削 (去|掉) [的] [部分] [的] 体积
      => [- [size volume [was_remade] [only cylinder cone] [nth 0]] [size volume [nth 1]]]
  [其中] 两个 [内] 角 (的|之) 和 => [+ [size angle] [size other_angle]]
  <compared_sizes> (的|之) [总] 和 | <compared_sizes> [一] 共 => [+ $compared_sizes]
  <compared_sizes> ((的|之) 差|相差) => [apart $compared_sizes]
compared_sizes: |
  <a:size_of> (<with>|,) <b:size_of>
  [<two_figures> [的|,]] <size_name>
      => [size $size_name $two_figures [nth 0]] [size $size_name [nth 1]]
sought: |
  [求 [出]|计算] (<size_of>|<joint_size>) [[<being>|应 [该] [是|为]] <unit_asked>]
      => [ask $size_of $joint_size $unit_asked]
  [求] [<figure> [的|中]|它的|其中] <ranked_angle> [<being> <unit_asked>]
      => [ask [size $ranked_angle $figure] $unit_asked]
  <margin> <unit_asked> => [ask $margin $unit_asked]
  <a:size_of> <being> <b:other_size> 的 (<share_form>|多少)
      => [ask [÷ $a $b] $share_form]
  <size_of> [就|也|会|将] 扩大 [(到|为) 原来的] (多少|几) 倍 => [ask [growth $size_of]]
  [<figure>|它] [最多] (能|可 [以]) (装|盛|容纳) [水] (多少|几) <measure_unit> [[的] 水]
      => [ask [size capacity $figure] $measure_unit]
  [用铁丝] (做|焊 [接]|围) [成] <figure> [的] (框架|模型) [,] [至少] [需] 要 [用]
      (铁丝 <unit_asked>|<unit_asked> [长] [的] 铁丝) => [ask [size edges $figure] $unit_asked]
  [在 <map> [,]] 应 [该] 画 <unit_asked> => $map [ask [size drawn] $unit_asked]
  <route> 相距多少 (千米|公里|km) => [ask [size actual $route] length 1000]
  [求] <map_name> [<being>|应 [该] [是|为|画]] <unit_asked> => [ask [size $map_name] $unit_asked]
unit_asked: |
  (多少|几|<blank>) [<measure_unit>]
  (多少|几|<blank>) (°|度) => degrees
size_name: |
  长 => length
  宽 => width
  高 [度] | 深 | (这条 (底|边) [边] 上|底边上|对应) 的高 => height
  底 [边] [的] [长] | [(和|与) 这条高] [相] 对应的底 [边] [长] => base
  上底 [的] [长] => top
  下底 [的] [长] => bottom
  上 [,] 下 [两] 底 (的|之) 和 => bases
  (一条|每条) 边 [的] 长 | 边长 | [一条|每条] 棱 [的] 长 [度] => side
  [一 [条]|每条] 腰 [的] [长] => leg
  [其中] 一条直角边 [的] [长] => arm
  另一条直角边 [的] [长] => other_arm
  斜边 [的] [长] => hypotenuse
  [底面 [的]] 半径 | 圆规两脚 [之] [间] 的距离 => radius
  [底面 [的]] 直径 => diameter
  周长 => perimeter
  底面 [的] 周长 => base_perimeter
  [所有] 棱长 [的|之] [总] 和 | 总棱长 => edges
  面积 => area
  占地 [面积] => footprint
  底面 [[的] 面] 积 | 底面 => base_area
  (一|每) 个面的面积 => face
  横截面 [[的] 面] 积 => section
  侧面积 => lateral
  表面积 => surface
  体积 | 容积 => volume
  [一个] 顶角 [的度数] => apex_angle
  [[每] 一个|每个] 底角 [的度数] => base_angle
  [其中] 一个 [内] 角 => angle
  另一个 [内] 角 => other_angle
  第三个 [内] 角 => third_angle
  [其中] 一个锐角 => acute_angle
  另一个锐角 => other_acute_angle
  ∠ a => a_angle
  ∠ b => b_angle
  ∠ c => c_angle
  ∠ 1 => one_angle
  ∠ 2 => two_angle
  ∠ 3 => three_angle
# Nothing checks that an angle is the largest, so these can be asked for and can't be given.
ranked_angle: |
  最大 [的] [一个] [内] 角 => greatest_angle
  最小 [的] [一个] [内] 角 | 较小 [的] [一个] 锐角 => least_angle
  较大 [的] [一个] 锐角 => greater_acute_angle

map: |
  [一 (幅|张)] 比例尺 [是|为] <map_scale> 的 <map_word> [上|中]
      | [一|这] [幅|张] <map_word> 的比例尺 (是|为) <map_scale>
      => [figure [map] [new] []] [is [size scale] [plain $map_scale]]
map_word: |
  [中国] 地图 | 图纸 | 平面图
map_scale: |
  <a:number> : <b:number> => [$b ÷ $a]
  <fraction> | \( <fraction> \) => [1 ÷ [$fraction]]
map_size: |
  <map_name> [<being>|长] <quantity> => [is [size $map_name] [sum $quantity]]
  量得 <route> (距离 [长]|长 [度]|相距) [<being>] <quantity>
      => [is [size drawn $route] [sum $quantity]]
map_name: |
  [量得] [<route>] [在] 图上 [的] (距离|长度) | [在] 图上 [量得] <route> [距离|长度|相距]
      => drawn $route
  [<route>] 实际 [的] (距离|长度|相距|长) => actual $route
route: |
  (<place> [地|城] [,|到|至|与|和] <place> [[两] (地|城)]|[这] 两 (地|城 [市])) [[之] 间] [的]
      [铁路|公路] => [route $place]
place: |
  甲|乙|a|b | 北京 | 上海 | 天津 | 南京 | 广州 | 杭州 | 武汉 | 西安 | 成都 | 重庆
      => $words
