# Words are separated by spaces, except under the names that patterns refer to.
anaphors: [他 她 它 他们 它们]
personal: [他 她]
speakers: [我 我们 你]
you: [你]
pronoun: |
  (?:[我你他她它]们|[我你他她它])(?![们的家班爸妈哥姐弟妹]|公司|学校|小区|部门|单位|小组)
name: |
  (?:小(?![学区说时孩朋猫狗鸟鱼动组车偷麦于心])
    |老(?=[王李张刘陈赵杨黄周吴孙徐朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾田董潘袁蔡蒋杜魏吕丁沈])|阿)
    [一-鿿]
  [王李张刘陈赵杨黄周吴孙徐朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁沈姚
    卢钱](?:先生|女士|小姐|老师|阿姨|大爷|师傅|经理|医生|同学|教授|叔叔|奶奶|爷爷)
  张三|李四|王五|赵六|[甲乙丙丁戊]|苏格拉底|柏拉图|汤姆|杰克|玛丽|爸爸|妈妈|爷爷|奶奶|哥哥|姐姐|弟弟
    |妹妹
# A grammatical character is none in these words.
compounds: |
  首都 成都 都市 成就 就业 就餐 就诊 就医 就读 人才 天才 才华 才艺 刚才 会员 会议 会计 开会 机会
  社会 学会 晚会 聚会 宴会 协会 约会 运动会 音乐会 委员会 演唱会 发布会 参会
  能力 技能 功能 性能 智能 能源 太阳能 规则 原则 法则 和尚 和平 温和 暖和 参与 非洲 非法 未来
  不锈钢 不错 淹没 沉没 便宜 方便 便利 了解 目的 的士 必修 必需品 将军 麻将 还款 还书 还钱 归还
  有机 有趣 有效 有用 有毒 有害 有理 有钱人 有罪 拥有 持有 含有 具有 带有 每天 每周 每年 每月
  每晚 合并 平凡 未成年 要求 重要 主要 需要
overlapping: |
  所有|没有|只有|有些|只要|要么|(?<=[就都也不才])[会能]|[同大中小]学|[司手飞]机|完成|成功
    |[今明昨雨晴]天
  的人(?=才)|人(?=才[能会可有是])
# Characters that have a grammatical use, and are hidden inside the words above.
grammatical: [都就才会能则和与非未不没便了的必将还有每并凡要]
# No predicate may hold one of these: each changes what the sentence commits to.
refused: |
  如果|假如|要是|只要|只有|除非|否则|除了|除外|例外|那么|因为|所以|因此|虽然|但|而|且|或|要么|还是
    |当且
  所有|有些|有的|一些|某|每|任何|凡|全部|大多|多数|少数|大部分|部分|许多|很多|不少|一半|几乎|至少
    |至多
  可能|也许|大概|大约|似乎|好像|应该|通常|一般|往往|经常|常常|有时|偶尔|很少|未必|不一定|不见得|基本
  据说|听说|认为|以为|觉得|相信|声称|假装|希望|说(?![汉英中法日德])|谎|真话|假话|曾经|以前|过去|原来
    |其他|别的|另
  谁|什么|哪|怎|多少|几|吗|呢|否|仅|既|又|则|^[他她它]|条件|意味|梦见|差点
  ^{count}(?!月|小时|星期)
  遍布|众多|分布|灭绝|濒危|进化|物种
# Nor may one of these be left once the grammar has taken its share.
leftover: [是, 不, 没, 才, 只]
verb: |
  喜欢|爱|吃|喝|去|来|到|参加|通过|穿|戴|带|(?<![同大中小数科文化哲])学(?![生校员者])|懂|住|养|买|卖
    |打|踢|看|读|写|唱|跳|飞|游|跑|玩
  拥有|持有|含有|具有|需要|害怕|怕|讨厌|获得|得到|拿|考|选|坐|骑|开|做|用|属于|产|生活|发|导电|及格
    |迟到|完成
  工作|运行|营业|睡觉|上班|上课|下班|开车|加班|休息|出差|请假|值班|预约|打卡|爬|派
# To be able to do one of these is to do it.
achievement: |
  通过
  考上
  考好
  及格
  成功
  获得
  得到
  拿到
  赢
  获胜
  毕业
  赶上
  完成
  取得
  提高
# With these, 取消比赛 and 比赛取消 say the same.
either_order: |
  取消
  推迟
  延期
  举行
  关闭
  打开
  停止
  启动
  触发
  按下
  关掉
  写完
  做完
  完成
  通过
  收到
  找到
weather: |
  下大?[雨雪]|刮大?风|打雷|[晴阴雨]天|天[晴黑亮冷热]|天气.+|停电|周[一二三四五六日末]|星期.
time: [现在, 今天, 目前, 此时, 明天, 昨天, 今晚, 昨晚, 今早, 今天早上, 今年, 这次, 这周末, 这个周末]
present: [现在, 今天, 目前, 此时]
past: [昨天, 昨晚]
# A question that takes for done what is only said of the future.
foretold: |
  ^(?:(?!明天).)*[。;]明天(?![^。]*[就才都或])[^。]*。(?![^。]*明天)[^。会]*了[吗没]有?\??$
  ^[^。]*明天.*。[^。]*[下去来吃]过
# 所有学生都要交作业……小明交作业了吗?
duty_as_deed: |
  都(?:要|必须|会)(?!被|是)(\w)[^。]*。.*\1[^。]*了[^。]*[吗没]有?\??$
# A fact that tells of a duty, a plan or a skill, and the words that may take one up.
not_a_deed: ["^(?:{name}|{pronoun})(?:[将要]|必须|会(?!员))"]
modal: ["[将要会能得]|必须|可以"]
# Wordings that are read alike, and that one proof may not mix.
read_alike: |
  被(?!{either_order}|录取|淘汰)(?P<verb>\w).*{name}(?P=verb)
  (?:^| |所有)(?!被|录取|淘汰)(?P<deed>\w\w)的人.*被(?P=deed)
one_and_another: |
  (?P<first>[这那]){measure}(?P<noun>\w).*(?!(?P=first))[这那]{measure}(?P=noun)
asks_of_the_past: |
  了[^。]{0,20}$
# Emphasis, aspect and prediction, which change nothing here.
filler: |
  (?<!不)(?:一定|必然|必定|肯定)|必须|必|确实|的确|果然|(?<![认天])真的(?={verb}|[下刮停响])
    |(?:照常|如期)(?=举行|进行|营业|上课|运行)|(?<=浇)过|已经|已|正在|将要|将|也|还|全都|都|就|便
    |总是|会|了|着|很|被|(?<=[考做学])得(?=很?好)|年(?=满)|要|在(?={verb}|[转响叫哭笑动])
# Pieces of words that mean the same, or the opposite, or exclude each other.
related: |
  湿 干 潮, 冷 热 暖, 开 关 锁, 亮 灭 暗, 生 死 活, 赢 输 胜 败, 成功 失败, 及格 挂科 通过, 高 矮 低
  大 小, 富 穷, 快 慢, 早 晚 迟 准时, 好 坏 差, 真 假, 奇 偶, 男 女, 有罪 无罪, 出席 缺席 参加
  醒 睡, 贵 便宜, 强 弱, 喜欢 讨厌 爱, 安全 危险, 难 易, 涨 跌 降 升, 高兴 开心 难过 快乐, 晴 雨 阴
  取消 举行 照常, 聪明 笨, 努力 用功 懒 勤奋, 在家 出门, 生病 健康, 老师 教师, 医生 大夫, 正 负
  周一 周二 周三 周四 周五 周六 周日 周末 工作日 星期, 春 夏 秋 冬, 白天 晚上 夜, 东 西, 南 北
  左 右
  医生 大夫 医师, 老师 教员, 学生 同学, 员工 职员 职工, 老板 经理 上司, 顾客 客户 客人
  警察 民警 公安
  孩子 儿童 小孩 成人 大人 成年, 爸 父, 妈 母, 朋友 敌人, 已婚 未婚 单身 结婚, 狗 犬, 汽车 轿车
  自行车 单车, 西红柿 番茄, 土豆 马铃薯, 电脑 计算机, 胖 瘦, 长 短, 轻 重, 新 旧, 年轻 年老, 深 浅
  宽 窄, 厚 薄, 软 硬, 黑 白, 甜 苦, 饿 饱, 满 空, 忙 闲, 累 疲 困, 多 少, 远 近, 对 错, 美 丑 漂亮
  勇敢 胆小 懦弱, 诚实 虚伪, 善良 恶, 干净 脏, 安静 吵, 大方 小气, 内向 外向, 有钱 富 穷
  质数 素数 合数
  买 卖 购, 开始 结束 停, 同意 反对 赞成 拒绝, 允许 禁止, 记得 忘, 增 减, 来 走 离开, 哭 笑, 沉 浮
  停 运行, 取消 进行, 停课 上课, 晚点 准点 延误, 迟到 按时
  合格 达标 淘汰, 免费 收费, 合法 违法, 正常 故障 坏, 上班 休息 请假 放假, 营业 关门 打烊
  录取 落榜 考上
# Nothing is both at once, though it may be neither.
contraries: |
  湿 干, 奇数 偶数, 有罪 无罪, 出席 缺席, 亮 灭, 成功 失败, 及格 挂科, 迟到 准时, 合法 违法
  停运 运行, 取消 举行, 取消 进行, 赢 输, 开门 关门, 营业 关门, 停课 上课, 迟到 准时到, 迟到 按时到
  停 运行, 晚点 准点, 延误 准点, 上涨 下跌, 涨价 降价, 在家 出门
# As heads of a class, these leave nothing out.
wares: [商品 物品 物体 产品]
# Where those who are spoken of belong.
scope: |
  (?:我们|咱们|这个|某|本|全)?(?:班|公司|学校|小区|部门|单位|小组|队|店|村|群|厂)[上里中]?
# Whatever is one of these and of a class is so, and of that class.
adjectives: |
  红 黄 蓝 绿 白 黑 红色 黄色 蓝色 绿色 白色 黑色 圆 圆形 方形 甜 酸 苦 辣 冷 热 软 硬 新鲜 成熟
  干净
  聪明 勤奋 努力 认真 细心 勇敢 善良 诚实 友好 温顺 凶猛 安静 害羞 可爱 漂亮 快乐 开心 健康 富有
  懒惰
  男 女 有毒 危险 安全 大 小 高 矮 快 慢 重 轻 胖 瘦 强壮 年轻 便宜 贵 好 坏 老 优秀 敏捷
# These measure a thing against others of its class.
relative_adjectives: [大 小 高 矮 快 慢 重 轻 胖 瘦 强壮 年轻 便宜 贵]
# These tell how a part is played: a 好 thief need not be 好.
manners: [好 坏 老 优秀]
# After one of these, a thing is not of the class that is named.
not_of_its_kind: |
  假|伪造|仿真|人造|虚构|玩具|塑料|退休|未来|死
# 狐狸 is an animal, whether or not the text says so.
animal: [动物]
animals: |
  猫 狗 狼 熊 狐狸 老虎 狮子 豹子 兔子 松鼠 老鼠 猴子 大象 熊猫 马 牛 羊 猪 鹿 蛇 鳄鱼 青蛙 乌龟
  老鹰
habits: []
# An adjective that needs no 的 before its noun.
attribute: |
  [红黄蓝绿白黑](?=(?:苹果|花|球|车|汽车|衣服|帽子|猫|狗|马|鸟|兔子|天鹅)$)
  [红黄蓝绿白黑]色|[男女]|聪明|漂亮|健康|年轻|新鲜|优秀
# What is said so of a class is said of each member.
of_each: |
  (?!.*(?:最|唯一|第一|数量|种类|人数|庞大|繁多|稀少|常见)).*
    (?:动物|植物|生物|[鸟鱼虫树花果菜数形]|[鸟鱼]类|金属|导体|液体|固体|气体|[生员师])
  (?:{verb}|有|死|叫)(?:[两三四六八][条只])?[^0-9一两二三四五六七八九十百千万亿完尽清 ]{0,2}
# These mostly stand for the class as a whole.
collective: [".+人|人类|人民|群众|.*(?:民族|阶级|[群队])"]
surname: ["[王李张刘陈赵杨黄周吴孙徐朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董潘袁蔡蒋]"]
count: |
  (?:至少)?有?(?:[两二三四五六七八九十百几]+|[0-9]+){measure}
# Verbs have no tense, and a word for a time is part of the predicate.
state_verb: []
lifelong: []
past_tense: []
future_tense: []
present_tense: []
# A rule about people, which is read as one about anything.
of_people: ["{people}", 有人, 没人]
people: [的人, 每个人, 所有人]
human: ["[人生员师者家工手民客长友官士兵子童学妈爸哥姐弟妹户事板理警机]$", "^[a-z]$"]
# A sentence that tells how things are, and of no change.
state: |
  (?!.*(?:现在|后来|然后|接着|[把被变]))[^,]*(?:是|很|喜欢|会|有|怕|住在|属于).+
# Nobody says that 18 is one of these before applying a rule about them to it.
self_evident: [数 整数 数字]
place: ["[在去].+"]
# A subject may begin after one of these.
clause_break: |
  [^\w\ue000-\ue0ff]|{time}
  如果|只要|只有|除非|否则|那么|所以|因此|已知|或者|要么|并且|而且|推出|得出|断定|确定|请问
    |[若则但而且或]
retracted: |
  (?:刚才|最后|上面?|前面?)[那这]?一?[句条]话?(?:是(?:假的|错的|骗你的|开玩笑)|不对|不算|说错了)
    [^吗?]?[。,]
