# See english.yaml.
opening: |
  <greeting> | <task> | <requests> | <brevity>
closing: |
  <thanks> | <requests> | <restated> | <brevity> | \( <closing> [.] \)
tail: |
  <restated> | \( <closing> [.] \)
restated: |
  (<rounding>|<in_form>) [后] [[,] [约|大约|应该] (是|为|等于|得) (多少|几|什么) [呢]]
prefix: |
  请问 [一下] | 麻烦问一下 | [我] 想问一下 | 我想知道 | 你的任务是
courtesy: |
  <greeting> | <thanks> | <brevity>

greeting: |
  (你|您) 好 [呀] | 嗨 | 哈喽 | 麻烦了 | 打扰一下 | 不好意思 | 那个 | 求助 | 考考你 | 考你一下
  (请教|请问) [一下] | 问 [一] 下
  [请教|问|考你|来|做|出] [你] [一] [个|道] [简单的|小] [<subject>] (问题|题|题目)
  [请|麻烦] [你] 帮 (我|忙) (看看|看 [一] 下|想想|个忙)
  [单] 选 [择] 题 | 单项选择 [题] | 填空 [题] | 判断题
  (例|练习|习题|题 [目]) <number> | 第 <number> 题 =>
subject: |
  逻辑 [推理] | 数学 | 推理 | 算术 | 概率
thanks: |
  (谢谢|多谢|感谢) [你|您|啦|了]
  [请] [简要|简单] (说明理由|解释一下|给出理由|写出过程) | [请] 一步一步 [地] 思考
  [用|列] (方程|比例|[综合] [算] 式) [来] (解 [答]|计算) | 列方程
  (用简便方法|能简算的要简算) [计算]
  [请] (选 [一] 个|选 (择|出) 正确 [的] (答案|选项|一项)) | [应该|该] 选哪 [一] 个

task: |
  [请] [你] (回答|解答|完成|解决) (下面|下列|以下|这) [的] [一] [个|道] [<subject>] (问题|题|题目)
  列式 (计算|解答) | 列 (综合算式|方程) [计算|解答|解] | 文字题
  (下面|以下|这) 是一 (个|道) <subject> (问题|题)
  [请] (判断|确定) [下列|以下|给定] [的] 前提 (和|与) (假设|结论) [之间] 的 [逻辑] 关系
      => [usual_menu 蕴含 矛盾 中立]

brevity: |
  [请] [只|直接] [需|要] <give> [最终] (答案|结果|名字|得数) [<enough>]
  (不用|不要|无需) [写] (过程|解释|步骤)
give: |
  回答 | 给出 | 写 [出] | 输出 | 告诉我 | 说 | 填
enough: |
  即可 | 就行 | 就好
it: |
  [把|将] [最终|最后] (结果|答案|得数|商|积)

requests: |
  <request> (, <request>)* [<enough>]
request: |
  [请] [<it>] [请] <rounding>
  [请] [<it>] [请] <in_form> | (填|写|用|要|给) [个] <form>
  [请] (只|直接) [需|要] <give> (数字|数值) => [kind number]
  [请] [只|直接] [需|要] <give> [正确] [选项] [的] 字母 => [kind letter]
  [请] [只] (回答|输出|用) <menu> [回答|作答] => [menu $menu]
  [请] [<it>] (用|以) <separator> (分隔|隔开|分开)
  (不区分|忽略) 大小写 => [collation caseless]
  按 [照] (ascii|unicode) [码] [顺序] => [collation ascii]
  [请] [回答|答案] 格式如 ▦ => [template]
in_form: |
  (用|以) <form> [[的] 形式] [来] (表示|回答|作答|给出)
  (写|化|转换|转化|换算|表示|改写) (成|为|作) <form> [[的] 形式]
rounding: |
  [[用] 四舍五入 [法] [,]] <precision>
  四舍五入 (到|至) <place> 位 => [places $place]
precision: |
  (保留|精确) [到|至] [小数点后] [第] <number> 位 [小数] => [places $number]
  保留 <number> (位|个) 有效数字 => [figures $number]
  (保留|精确到|取) 整数 => [places 0]
  (保留|精确) (到|至) <place> 位 => [places $place]
  精确到 <number> => [nearest $number]
place: |
  个 => 0
  十分 => 1
  百分 => 2
  千分 => 3
  十 => -1
  百 => -2
  千 => -3
form: |
  [最简|假] 分数 => [form fraction]
  带分数 => [form mixed]
  小数 => [form decimal]
  百分 (数|比) => [form percent]
separator: |
  [英文] 逗号 => [list comma]
  空格 => [list space]
  换行 => [list lines]
menu: |
  <label> ((,|/|或 [者]|还是) <label>)+
label: |
  <plain_label> | " <plain_label> "
plain_label: |
  是|否|不是|对|错|真|假|能|不能|正确|错误|无法确定|蕴含|蕴涵|矛盾|中立 => $words
