# See english.yaml.
text: |
  [<find>] <measuring> <ending>
measuring: |
  <amount> [,] (=|是|为|等于|合|有|就是|相当于|(换算|化|改写) 成 [是]|[一共|共] 是) <how_many>
      => convert [$how_many] $amount
  (把|将) <amount> (换算|化|改写|转换) (成|为) (<measure_unit>|(用|以) <measure_unit> (作|为)
      单位的数) [[,] 是 (多少|几)] => convert [$measure_unit] $amount
  <worked_amount> [(=|是|等于) [多少|?]] => work $worked_amount
  <a:quantity> (是|占) <b:quantity> 的 <share_form> => share $share_form [sum $a] [sum $b]
  <a:quantity> (和|与|跟) <b:quantity> [,] (哪个|谁) [更] <comparative>
      => compare $comparative [$a] [$b]
  <figure_question>
  <a:quantity> 比 <b:quantity> (多|长|重) <how_many> | <b:quantity> 比 <a:quantity> (少|短|轻)
      <how_many> => convert [$how_many] [- [sum $a] [sum $b]]
how_many: |
  (多少|几|<blank>) <measure_unit>
amount: |
  <quantity> => [sum $quantity]
  <worked_amount>
worked_amount: |
  <a:quantity> <adding> <b:quantity> => [$adding [sum $a] [sum $b]]
  <worked_amount> <adding> <quantity> => [$adding $worked_amount [sum $quantity]]
  <a:quantity> ((×|*|乘 [以]) <number>|的 <number> 倍) => [× [sum $a] $number]
  <a:quantity> 的 <portion> => [× [sum $a] [$portion]]
  <a:quantity> (÷|除以) <number> => [÷ [sum $a] $number]
adding: |
  +|加 [上] => +
  -|减 [去] => -
count: |
  <fraction> | \( <fraction> \)
  <part> => [$part]
share_form: |
  几分之几 | (几|多少) 倍 => fraction
  百分之 (几|多少) => percent
comparative: |
  多|大 => [max]
  少|小 => [min]
  长 => [max length time months]
  短 => [min length time months]
  重 => [max mass]
  轻 => [min mass]
measure_option: |
  (<quantity>|<number>|<fraction>) [.]

figure_question: |
  [已知|有] <a:figure> [的|,] <sizes> <pause> [那么|则|求] [<same_figure> [的]] <size_asked>
      => figure [$a] [$size_asked] $sizes $same_figure
  [求] [一 (个|块)] <sizes> 的 <a:figure> [,] [它] [的] <size_asked>
      => figure [$a] [$size_asked] $sizes
  用 [一 (根|条)] (长 [为|是] <quantity>|<quantity> [长]) 的 (铁丝|绳子|篱笆) [正好|恰好] 围成
      <a:figure> [, <sizes>] <pause> [那么|则|求] [<same_figure> [的]] <size_asked>
      => figure [$a] [$size_asked] [perimeter [sum $quantity]] $sizes $same_figure
figure: |
  [一 (个|块|张|面)] <shape> [[的] <flat_thing>] => $shape $flat_thing
  [一 (个|块)] <solid> [[的] <solid_thing>] => $solid $solid_thing
same_figure: |
  它
  [(这|该) [个|块|张|面]] (<shape> [<flat_thing>]|<flat_thing>|<solid> [<solid_thing>]
      |<solid_thing>) => [same $shape $solid $flat_thing $solid_thing]
shape: |
  长方形 => rectangle
  正方形 => square
  三角形 => triangle
  平行四边形 => parallelogram
  梯形 => trapezium
solid: |
  正方体 => cube
  长方体 => cuboid
flat_thing: |
  [菜|草|麦|土|空|场] 地 | 教室 | 停车场 | (稻|麦|试验) 田 | 操场 | 花坛 | 花圃 | 草坪 | 果园 | 菜园
      | 广场 => $words
  [养] 鱼 (池|塘) | (铁|木|纸|钢) 板 | 铁皮 | 纸 [片] | 玻璃 | 布 | 手帕 | 桌面 | 红领巾 => $words
# A tank or a pool is left out, as it has no lid.
solid_thing: |
  (木|铁|石) 块 => $words
sizes: |
  <size> ([,] <size>)*
size: |
  [已知|量得] [它的] <size_name> [是|为] <extent> => [$size_name $extent]
  长 , 宽 , 高分别 (是|为) <a:extent> , <b:extent> (,|和) <c:extent>
      => [length $a] [width $b] [height $c]
  <a:side_name> 是 <b:side_name> 的 (<multiplier> 倍|<portion>)
      => [related $a = [$multiplier $portion] × $b]
  <a:side_name> 比 <b:side_name> (长|多) <quantity>
      => [related $a = $b + margin] [margin [sum $quantity]]
  <a:side_name> 比 <b:side_name> (短|少) <quantity>
      => [related $a = $b - margin] [margin [sum $quantity]]
  <a:side_name> (与|和|,) <b:side_name> (的|之) 比 (是|为) <x:number> : <y:number>
      => [related $y × $a = $x × $b]
  长 [,] 宽 [,] 高的比 (是|为) <x:number> : <y:number> : <z:number>
      => [related $y × length = $x × width] [related $z × width = $y × height]
extent: |
  <quantity> => [sum $quantity]
  <number>
size_asked: |
  <size_name> [(是|为|有)] [(多少|几|<blank>) [<measure_unit>]]
side_name: |
  长 => length
  宽 => width
  高 => height
  底 [边] [长] => base
  上底 [长] => top
  下底 [长] => bottom
size_name: |
  <side_name>
  (上底 (与|和) 下底|上下底) (的|之) 和 => bases
  边长 | [一条|每条] 棱长 => side
  周长 => perimeter
  棱长 [的|之] [总] 和 => edges
  [占地] 面积 => area
  表面积 => surface
  体积 => volume
