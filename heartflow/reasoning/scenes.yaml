# A scene is a clause of `settings` and `fillers` with at least one setting, or else a `price`.
# It stays where the question has `kept_by`: a walk "after work" doesn't start at home.
en:
  kept_by: \b(home|camp|campsite|base|port|harbou?r)\b
  price: >-
    (?!.*(?:after|with|including) )(?:[a-z']+ ){1,4}(?:is|was|says|reads|costs?|came to|comes
    to|totals) [$£€]([0-9.]+)
  settings: >-
    homework quiz exam school work office lunch dinner shop store restaurant supermarket mall
    party fair raffle carnival game games trip holiday vacation wedding move schedule diary plans
    budget budgeting taxes tax tip bill bills receipt receipts invoice invoices expenses accounts
    spreadsheet shopping baking cooking recipe kitchen sale garden studying revising practising
    practicing planning algebra arithmetic maths math stats probability calculator calculator's
    brain brain's phone phone's bored rusty curious bet textbook class lesson test meeting worksheet
  fillers: >-
    i i'm i've me my we we're we've us our a an the some this am is are was were be been have has
    had got just still at in on for from with of to and during about out up over here
    doing helping playing checking preparing paying booking organising organizing filling sorting
    teaching settling splitting working making going having trying learning getting ready
    need needs asked left lost forgot finish check plan help bad terrible good stuck bit little
    dead died flat missing fried broke broken home board family friend friends kid kids kid's son
    son's daughter daughter's niece nephew wife husband her his their time question problem mental
    quick one before after grocery monthly weekly next big
zh:
  kept_by: 家|营地|基地|港口|码头
  price: (?:账单|这顿饭|[这一][件本双].{1,3})(?:一共|标价|售价|是|卖|花了){1,2}([0-9.]+)[元块]钱?
  settings: >-
    作业 练习册 课本 数学课 课堂 考试 复习 游戏 桌游 聚会 超市 商场 购物 买东西 买菜 结账 记账 对账
    算账
    报销 预算 账单 行程 旅行 旅游 出差 日程 搬家 做饭 烘焙 计算器 打赌 打折 促销 方程 孩子问 妈妈问
    爸爸问 朋友问 同学问 老师出 儿子问 女儿问 同事问 老师问
  fillers: >-
    我 我们 孩子 儿子 女儿 朋友 同学 同事 家人 和 跟 给 帮 陪 在 正在 刚 要 想 的 了 里 上 中 时
    的时候 一下 个 道 一 有
    玩 做 写 辅导 准备 逛 核对 检查 计划 安排 整理 数学 题 遇到 没电 坏 不在手边 没带
