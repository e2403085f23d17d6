# Words are separated by spaces, except under the names that patterns refer to.
anaphors: [他 她 它 他们 它们]
personal: [他 她]
speakers: [我 我们 你]
you: [你]
pronoun: |
  (?:[我你他她它]们|[我你他她它])(?!的|家|[爸妈哥姐弟妹])
name: |
  (?:小(?![学区说时孩朋猫狗鸟鱼动组车偷麦于心])|老(?=[王李张刘陈赵杨黄周吴孙])|阿)[一-鿿]
  张三|李四|王五|赵六|[甲乙丙丁戊]|苏格拉底|柏拉图|汤姆|杰克|玛丽
# A grammatical character is none in these words.
compounds: |
  首都 成都 都市 成就 就业 就餐 就诊 就医 就读 人才 天才 才华 才艺 刚才 会员 会议 会计 开会 机会
  社会 学会 晚会 聚会 宴会 协会 约会 运动会 音乐会 委员会 演唱会 发布会 参会
  能力 技能 功能 性能 智能 能源 太阳能 规则 原则 法则 和尚 和平 温和 暖和 参与 非洲 非法 未来
  不锈钢 不错 淹没 沉没 便宜 方便 便利 了解 目的 的士 必修 必需品 将军 麻将 还款 还书 还钱 归还
  有机 有趣 有效 有用 有毒 有害 有理 有钱人 有罪 拥有 持有 含有 具有 带有 每天 每周 每年 每月
  每晚 合并 平凡 未成年 要求 重要 主要 需要
overlapping: |
  所有|没有|只有|有些|只要|要么|(?<=[就都也不才])[会能]|[同大中小]学|[司手飞]机|完成|成功|[今明昨雨晴]天
  的人(?=才)|人(?=才[能会可有是])
# Characters that have a grammatical use, and are hidden inside the words above.
grammatical: [都就才会能则和与非未不没便了的必将还有每并凡要]
# No predicate may hold one of these: each changes what the sentence commits to.
refused: |
  如果|假如|要是|只要|只有|除非|否则|除了|除外|例外|那么|因为|所以|因此|虽然|但|而|且|或|要么|还是|当且
  所有|有些|有的|一些|某|每|任何|凡|全部|大多|多数|少数|大部分|部分|许多|很多|不少|一半|几乎|至少|至多
  可能|也许|大概|大约|似乎|好像|应该|通常|一般|往往|经常|常常|有时|偶尔|很少|未必|不一定|不见得|基本
  据说|听说|认为|以为|觉得|相信|声称|假装|希望|说(?![汉英中法日德])|谎|真话|假话|曾经|以前|过去|原来|其他|别的|另
  谁|什么|哪|怎|多少|几|吗|呢|否|仅|既|又|则|^[他她它]|条件|意味|梦见|差点
# Nor may one of these be left once the grammar has taken its share.
leftover: [是, 不, 没, 才, 只]
verb: |
  喜欢|爱|吃|喝|去|来|到|参加|通过|穿|戴|带|(?<![同大中小数科文化哲])学(?![生校员者])|懂|住|养|买|卖|打|踢|看|读|写|唱|跳|飞|游|跑|玩
  拥有|持有|含有|具有|需要|害怕|怕|讨厌|获得|得到|拿|考|选|坐|骑|开|做|用|属于|产|生活|发|导电|及格|迟到|完成
# To be able to do one of these is to do it.
achievement: [通过, 考上, 考好, 及格, 成功, 获得, 得到, 拿到, 赢, 获胜, 毕业, 赶上, 完成, 取得, 提高]
# With these, 取消比赛 and 比赛取消 say the same.
either_order: [取消, 推迟, 延期, 举行, 关闭, 打开, 停止, 启动, 触发, 按下, 关掉, 写完, 做完, 完成, 通过, 收到, 找到]
weather: |
  下大?[雨雪]|刮大?风|打雷|[晴阴雨]天|天[晴黑亮冷热]|天气.+|停电|周[一二三四五六日末]|星期.
time: [现在, 今天, 目前, 此时, 明天, 昨天, 今晚, 昨晚, 今早, 今天早上, 今年, 这次, 这周末, 这个周末]
present: [现在, 今天, 目前, 此时]
past: [昨天, 昨晚]
asks_of_the_past: |
  了[^。]{0,20}$
# Emphasis, aspect and prediction, which change nothing here.
filler: |
  (?<!不)(?:一定|必然|必定|肯定)|必须|必|确实|的确|已经|已|正在|将要|将|也|还|全都|都|就|便|总是|会|了|着|很|被|年(?=满)|要|在(?={verb})
# Pieces of words that mean the same, or the opposite, or exclude each other.
related: |
  湿 干 潮, 冷 热 暖, 开 关 锁, 亮 灭 暗, 生 死 活, 赢 输 胜 败, 成功 失败, 及格 挂科 通过, 高 矮 低
  大 小, 富 穷, 快 慢, 早 晚 迟 准时, 好 坏 差, 真 假, 奇 偶, 男 女, 有罪 无罪, 出席 缺席 参加
  醒 睡, 贵 便宜, 强 弱, 喜欢 讨厌 爱, 安全 危险, 难 易, 涨 跌 降 升, 高兴 开心 难过 快乐, 晴 雨 阴
  取消 举行 照常, 聪明 笨, 努力 用功 懒 勤奋, 在家 出门, 生病 健康, 老师 教师, 医生 大夫, 正 负
  周一 周二 周三 周四 周五 周六 周日 周末 工作日 星期
# Nobody says that 18 is one of these before applying a rule about them to it.
self_evident: [数 整数 数字]
place: ["[在去].+"]
# A subject may begin after one of these.
clause_break: |
  [^\w\ue000-\ue0ff]|{time}
  如果|只要|只有|除非|否则|那么|所以|因此|已知|或者|要么|并且|而且|推出|得出|断定|确定|请问|[若则但而且或]
