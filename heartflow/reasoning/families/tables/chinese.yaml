# ▥ stands for a table, and ▤ for a row typed on its own. A question is a run of the pieces from
# `count` on, which query.py puts together.
gap: <stop>
boundary: ""
table: |
  [下面|以下|上面|下|上|这] [的] [这|一] [张|个|份] (表格|表|数据) [中|里]
noun: 学生|同学|员工|商品|产品|选手|孩子|物品|记录|人|行|<heading>
title: <column>|<heading>
signed: <number>|<negative>
quantity: <number:signed> [<unit:unit>]
unit: |
  岁|分|元|块|厘米|米|公斤|千克|克|斤|公里|个|件|本|台|万|人|cm|kg|%|度|℃|秒|分钟|小时|页|次|棵|票|
    天|毫米|吨|千米|辆|箱
hint: <column:column> | <column:verb> [了|得]
verb: 考|得|卖|挣|赚
measure_word: 年长|年轻|矮|重|轻|贵|便宜|好|差|快|慢|热|冷|暖和|凉快|远|近
size: |
  (高 | (多 => amount) | (大|长|久 => bulk)) => way=high relation=gt
  (低 | (少 => amount) | (小|短 => bulk)) => way=low relation=lt
relation: |
  不低于|不少于|不小于|至少|大于等于|达到|≥ => relation=ge
  不超过|不高于|不大于|不多于|至多|小于等于|≤ => relation=le
  (超过|大于|高于|多于|>) [了] => relation=gt
  低于|小于|少于|不到|不足|不满|\< => relation=lt
  等于|正好是|恰好是 => relation=eq
label: <label:words>
words: (<han>|<word>|<digits>|a){1,8}
figure: <number:signed> [<han>{1,2} | <word> | 只|%]
price_word: 贵|便宜
more_words: <han>|<digits>|<what_number>|了|的
# All that a title may say. 扣分 or 单位:万 would change what the table means.
title_word: |
  <title>|<noun>|<scenery> | <number> (个|名|位|种|天) | 一周|上周|本周|本月|上月|今年|期中|期末
  请|看|这|是|下面|以下|下表|如下|所示|我|我们|的|和|、|某|各|班|校|小组|同学们
  表|表格|单|情况|记录|成绩|数据|统计|结果|信息

clauses:
  title: <text_start> <title_word>+ <before:([:|。] \n ▥)>
  grid: ▥
  format: |
    [<noun:noun>] [<column>] (表|表格|单) :
  record: ▤
  intro: |
    (下面|以下|这|下表) 是 [一|某] [张|个|份|班] [<number> (个|名|位|种|天)] [<noun:noun> | 月] [的]
      [<title> ((和|、) <title>)*] [信息|情况] [表格|表|单|数据]
    [某班|某校|某店|某公司] [<noun:noun>] <column> [表] 如下
    (有|根据|看) [<table>] [<noun:noun>] [<column>] [表|表格] 如下
  add: |
    [现在|如果] [再|又] (加入|添加|增加|新增|加上|加) 一 (行|个|名|位|条) [<noun:noun>]
  delete: |
    [如果] ((删除|删掉|去掉|移除) [了] <row:value> | 把 <row:value> [这一行|那一行] [从 <table>]
      (删除|删掉|去掉)) [这一行|那一行] [后|之后]
  difference: |
    <first:value> [的] [<hint>] 比 <row:value> [的] [<hint>] (<size> | <measure:measure_word>)
      [<hint>] <what_number> [<unit>|钱]
    <first:value> (和|与) <row:value> [的] [<hint>] (相差|差) <what_number> [<unit>]
  range: |
    [<hint>] 最 (多|高|大) [的] (比 最 (少|低|小) [的] (多|高|大) | (和|与) 最 (少|低|小) [的]
      (相差|差)) <what_number> | 极差
  how: |
    多大 => column=age
    多高 => column=height
    多重 => column=weight
    多少钱 => column=price
    几岁|多少岁 => column=age
  distinct: <what_number> (个|种) 不同 [的] <column:heading>
  where: 哪里|哪儿
  count: |
    <what_number> (天|门|项|支|辆|样|类|个|名|位|种|只|本|座|家|款|条|人|行) | 人数
      | 的 有 <text_end>
  which: |
    花 [了] 多少 <not_before:han> => figure money
    是 ?
    谁 => person
    什么|啥 | 哪 [一] [趟|趟车|场|部门|张|份|组|道|所|辆|部|间|台|条|件|类|天|月|年|门|项|支|款|样|
      个|位|名|种|座|家|本|只]
    <what_number> [<unit:unit>] => figure
    叫 什么 [名字]
    <blank>
  total: |
    <parts:number> (科|门) [的] 总
    总人数 => heads
    总数|总量|合起来|加在一起|总和|之和|总共|一共|合计|总计|加起来|总|共
  average: 平均 [值|数]
  median: 中位数
  extreme: |
    卖 得 最 <measure:price_word>
    [<hint> [的] [成绩|分数|场次|次数|个数|数量]] (最 | 第 <rank:number>)
      (<size> | <measure:measure_word>) [值] [<column:column>]
    <column:column> [排|排名|排在|居] 第 <rank:number> [名|位] => way=high merit
    垫底 => way=low merit
    [<hint> [的]] [更|比较|较] (<size> | <measure:measure_word>) <not_before:more_words> => dual
  compare: |
    <column:column> (比 <against:column> <size>
      | (大于|高于|多于|超过 => relation=gt | 小于|低于|少于 => relation=lt) <against:column>)
    [<hint>] 比 <row:value> [的] [<hint>] (<size> | <measure:measure_word>)
    [<hint>] [在] <quantity> (及以上|或以上 => relation=ge | 及以下|或以下 => relation=le | 以上
      => relation=gt vague | 以下 => relation=lt vague)
    [<hint>] <relation> <quantity>
    <hint> (是|为) <quantity> => relation=eq
  cell: |
    [不是|不在 => negated] <value:value>
  size: |
    [这] <size:number> (个|名|位|种|天|家|件|人)
  whether: 吗|是否|是不是|对吗|对不对|对吧
  field: <hint> | <column:heading>
  each: 每 [个|位|名|种|家|组|班|天|人|月]
  filler: |
    作答|统计表|参加|填空
    (帮|帮我) 看 [一] [下] [表]
    [根据|看] <table> | 所有|全部|这些|他们|其中|现在|那么|请问|问|并且|而且|来自|属于|还剩|剩下|
      如下|的|是|有|在|且|呢|中|里|了|为|部|某|生|性|班|队|组|店|今年|
      年 | <not_after:(个)> 月 | (工作 => activity=工作)
      | 回答|问题|它们|她们|和|与|住|排|大家|全班|表|数|出|排在|一|到
    成绩|分数|分 => scoring
    获得|得到|拿 => getting
    <activity:(走|读|跑|花|用|买|做|吃|跳|种|写|捐|收|投|游)>
    看|考试|同时|当中|之中|里面|表中|那|来|最终|的话|一下|算|求|计算|找出|达|了|位于|来说
    那天|算一下|算算
    那 (个|位|名|家|种|本|款|辆) | (帮我|帮忙) (查|查查|找) [一] [下]
  rows: <noun:noun>
