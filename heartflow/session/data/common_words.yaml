# Words that could be said in any topic, and so are no evidence of one.
english_grammar: >-
  a an the this that these those there here it its it's itself i i'm i've i'd i'll im ive me my mine
  myself we we're we've us our ours you you're you've you'd you'll your yours yourself he he's him
  his she she's her hers they they're them their theirs who whom whose which what what's whats when
  where why how whether am is are was were be been being do does did done doing have has had having
  can can't cannot cant could couldn't will won't would wouldn't shall should shouldn't may might
  must don't dont doesn't didn't isn't aren't wasn't weren't haven't hasn't not no nor never none and
  or but so if then than because since as while though although unless until of to in on at by for
  with without from into onto about above below over under between among through during before after
  again against around across along up down out off away back all any both each either neither every
  few many much more most less least other another some such same only own very too also just even
  still yet already ever always often sometimes usually really quite rather pretty almost enough else
  instead anyway however maybe perhaps probably actually basically exactly currently recently lately
  something anything nothing everything someone anyone everyone somebody anybody let let's btw fyi
  via per etc vs
english_everyday: >-
  please thanks thank hi hello hey ok okay yes yeah yep sure sorry well oh hmm wow cool great nice
  fine good better best bad worse worst right wrong true new old big small large little long short
  high low easy hard simple quick fast slow different similar important possible main real whole
  first second third last next previous earlier later early late now today tomorrow yesterday tonight
  time day week month year hour minute ago soon one two three four five six seven eight nine ten get
  got give gave go goes went gone come came make made take took put keep kept use try want need like
  love hate prefer know knew think thought say said tell told ask talk speak see saw look find found
  show help mean meant seem feel felt happen start begin stop end finish continue change add turn
  work call name live write wrote explain describe elaborate clarify expand summarize summarise
  rewrite shorten shorter longer simpler suggest recommend advice choose pick compare check list
  mention discuss remember understand wonder guess hope matter thing stuff way kind sort type part
  point bit lot example detail reason idea question answer topic subject option alternative step
  tip version difference information info problem issue case number people person place word
  sentence price cost address phone rating near nearby open close worth pros cons downside benefit
chinese_grammar: >-
  的 地 得 了 着 过 吗 呢 吧 啊 呀 哦 嗯 哈 啦 嘛 呗 哇 喔 么 我 你 您 他 她 它 咱 我们 你们 他们 她们 它们 咱们
  自己 这 那 哪 该 此 其 这个 那个 哪个 这些 那些 哪些 这里 那里 哪里 这儿 那儿 哪儿 这家 那家 哪家 他家 它家 这样
  那样 这么 那么 这种 那种 这段 这边 那边 什么 什么样 啥 怎么 怎样 怎么样 怎么办 如何 为什么 为何 为啥 多少 多久 多长
  几 几个 几点 谁 是 不是 是不是 是否 有 没 没有 有没有 在 不 别 不要 不用 不能 不会 也 都 还 就 才 又 再 很 太 最 更
  挺 真 好 非常 特别 比较 有点 有些 一点 一些 一下 一个 一家 一种 一样 一起 一直 一般 一定 和 与 跟 及 或 或者 还是
  还有 以及 而 而且 并且 但 但是 不过 可是 因为 所以 如果 要是 的话 虽然 然后 另外 顺便 其实 到底 究竟 已经 正在 就是
  只 只是 只有 把 被 给 对 向 从 到 为 为了 以 于 比 让 用 关于 对于 之 之间 之前 之后 以前 以后 以上 以下 左右 里 中
  上 下 前 后 内 外 个 些 种 次 点 条 件 份 位 家 首 篇 段 张 款 每 每天 各 所有 其他 其它 别的 等 等等 一 二 两 三 四
  五 六 七 八 九 十 会 能 要 可 可以 能够 应该 需要 可能 能不能 可不可以 多 少 大 小 来 去 人 时 总是 老是 经常
chinese_everyday: >-
  请 请问 麻烦 帮 帮忙 帮我 帮助 谢谢 感谢 你好 您好 再见 好的 好吧 行 不错 知道 明白 了解 觉得 认为 感觉 想 想要
  想想 希望 打算 喜欢 说 说说 讲 讲讲 聊 聊聊 问 告诉 看 看看 找 找找 查 查查 查询 做 写 叫 住 弄 搞 出 起来 出来 下去
  继续 接着 回到 开始 推荐 建议 介绍 解释 展开 总结 举例 举个 例子 比如 详细 具体 简单 简短 意思 原因 区别 问题 话题
  事情 事 东西 方面 方法 办法 情况 时候 时间 地方 内容 信息 类型 步骤 第一 第二 第三 现在 今天 明天 昨天 今年 最近
  目前 刚才 刚刚 平时 年 月 日 天 岁 元 块 万 千 小时 分钟 电话 地址 价格 多少钱 评分 附近 周边 提供 选择 选 合适 适合
  重要 主要 注意 好处 缺点 优点 一句 多长时间 名字 改 换 新 长 短
