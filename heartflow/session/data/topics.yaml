# The built-in topics.
#   names:    what a user calls it in "back to ..." or "回到……"
#   near:     topics that one conversation often runs through with it, so no turn is left behind
#   examples: messages that open it
#   terms:    words that belong to it, each learnt as one more example
socratic_philosophy:
  near: [heart_sutra]
  names: [苏格拉底哲学, 哲学, Socrates, philosophy]
  examples:
    - 苏格拉底的诘问法是怎样一步步展开的
    - 未经审视的人生为什么不值得过
    - 柏拉图和亚里士多德对正义的看法有何不同
    - 人有没有自由意志，人生的意义是什么
    - 美德可以教吗
    - How does the Socratic method expose false beliefs?
    - Why did Socrates accept the verdict at his trial?
    - What does Plato's allegory of the cave mean?
    - Is morality objective, and do we have free will?
    - Explain the Stoic view of virtue and the meaning of life
  terms: >-
    苏格拉底 柏拉图 亚里士多德 康德 尼采 笛卡尔 黑格尔 孔子 庄子 老子 哲学 哲学家 伦理 道德 美德 正义 真理 无知 助产术 诘问 辩证法
    存在主义 斯多葛 形而上学 认识论 理想国 功利主义 虚无主义 雅典 socrates socratic plato aristotle kant nietzsche descartes hume
    philosophy philosopher elenchus maieutics ethics virtue justice stoicism stoic epistemology metaphysics existentialism
    utilitarianism nihilism dialectic unexamined aporia morality imperative deontology determinism epicurus
    confucius sartre camus wittgenstein spinoza hegel 自由意志 活着 人性 善恶 本体 萨特 加缪 叔本华 王阳明 道德经
heart_sutra:
  names: [心经, 佛学, 佛教, Heart Sutra, Buddhism]
  examples:
    - 色即是空，空即是色该怎么理解
    - 什么是空
    - 心经里的五蕴皆空讲的是什么
    - 佛教说的无我和放下执着是一回事吗
    - 观自在菩萨行深般若波罗蜜多
    - What does "form is emptiness" mean in the Heart Sutra?
    - How do Buddhists understand attachment and suffering?
    - What are the five aggregates?
    - Is nirvana the same as enlightenment in Zen?
  terms: >-
    心经 金刚经 佛经 佛教 佛学 佛法 佛陀 菩萨 般若 空性 五蕴 涅槃 无我 无常 缘起 禅宗 禅修 打坐 执着 轮回 菩提 开悟 挂碍 修行 自性
    sutra buddha buddhism buddhist emptiness sunyata prajna bodhisattva avalokiteshvara nirvana dharma karma zen skandha
    impermanence mantra meditation
heartflow_development:
  names: [心虫开发, 心虫, HeartFlow]
  examples:
    - 给心虫升级一个新版本
    - 心虫的话题隔离模块要怎么优化
    - 心虫引擎的记忆模块和判定逻辑
    - Upgrade the HeartFlow engine to the next version
    - How does HeartFlow isolate topics and route the response mode?
    - Add a new module to HeartFlow's bridge
  terms: 心虫 心虫升级 心虫优化 心虫引擎 话题隔离 响应模式 heartflow topicscope
parenting:
  names: [育儿教育, 孩子, 带娃, parenting, kids, children]
  examples:
    - 孩子不肯写作业，一说就发脾气
    - 宝宝晚上总是哭闹不睡觉
    - 青春期的儿子叛逆，不愿意和父母沟通
    - 女儿上幼儿园有分离焦虑
    - 怎样培养小孩的阅读习惯
    - My toddler throws tantrums at bedtime
    - How much screen time should a child have?
    - My teenage son refuses to do his homework
    - How do I help my daughter make friends at school?
  terms: >-
    育儿 孩子 小孩 宝宝 婴儿 儿子 女儿 亲子 家长 幼儿园 小学 作业 青春期 叛逆 早教 辅食 断奶 管教 带娃 教育 辅导 厌学 parenting
    child children kid toddler baby newborn teenager daughter son tantrum homework kindergarten preschool daycare potty
    breastfeeding bedtime
emotional_support:
  near: [personal_growth, health, parenting]
  names: [情感支持, 情绪, 感情, 心情, 心理, feelings, emotions, psychology]
  examples:
    - 我心里很难受，总是想哭
    - 分手以后一直走不出来
    - 觉得很孤独，没有人理解我
    - 压力太大，焦虑得快崩溃了
    - 和男朋友吵架了，特别委屈
    - I feel lonely and nobody understands me
    - We broke up and I can't stop crying
    - I'm anxious and overwhelmed all the time
    - How do people cope with grief?
  terms: >-
    难过 伤心 孤独 焦虑 抑郁 崩溃 委屈 失恋 分手 情绪 心情 痛苦 绝望 害怕 心累 安慰 吵架 感情 心理 心理学 自卑 内耗 依恋 sad lonely
    anxious anxiety depressed grief heartbroken breakup overwhelmed hopeless crying emotions miserable psychology
    loneliness jealousy trauma stressed
personal_growth:
  names: [自我成长, 习惯, personal growth, habits, self-improvement]
  examples:
    - 怎样克服拖延，变得更自律
    - 我想养成早起和读书的习惯
    - 如何找到人生方向，成为更好的自己
    - 时间管理和专注力怎么提升
    - How do I stop procrastinating and build discipline?
    - I want a morning routine that sticks
    - How can I become more confident and set better goals?
  terms: >-
    成长 自律 拖延 拖延症 习惯 自信 目标 专注 专注力 早起 复盘 舒适区 自我提升 意志力 坚持 动力 habit procrastination procrastinate
    discipline motivation confidence mindset productivity journaling willpower goals self-improvement routine
ai_technology:
  near: [programming]
  names: [AI技术, 人工智能, 大模型, AI, machine learning, LLM]
  examples:
    - 大语言模型的注意力机制是什么原理
    - RAG 检索增强生成和微调怎么选
    - 训练神经网络时怎么防止过拟合
    - 智能体的提示词应该怎么设计
    - How does attention work in a transformer?
    - Should I fine-tune a language model or use retrieval?
    - Why do large language models hallucinate?
    - What is gradient descent in machine learning?
  terms: >-
    人工智能 大模型 模型 机器学习 深度学习 神经网络 微调 向量 提示词 智能体 注意力机制 强化学习 过拟合 幻觉 ai llm gpt chatgpt rag
    transformer embedding neural fine-tuning overfitting backpropagation diffusion lora pytorch tokenizer hallucination
    inference gradient
work:
  near: [personal_growth]
  names: [工作事务, 职场, work, job, career]
  examples:
    - 帮我写这周的工作周报和会议纪要
    - 怎么跟老板谈升职加薪
    - 同事总把任务推给我，项目进度要延期
    - 我在一家公司上班，想跳槽，先改简历准备面试
    - 我的工作
    - Draft the agenda for tomorrow's team meeting
    - How do I ask my boss for a raise?
    - I work at a small company and my manager keeps moving deadlines
    - Help me prepare for a job interview
    - I work for a bank
    - I work as an engineer
    - Where do I work?
    - Things at work are busy with the quarterly report
  terms: >-
    工作 职场 上班 公司 老板 领导 同事 会议 开会 周报 汇报 绩效 加班 请假 升职 加薪 跳槽 辞职 面试 简历 部门 述职 裁员 职业 job boss
    manager coworker colleague meeting career promotion interview employer workplace office deadline overtime layoff kpi
    onboarding
supplier_management:
  names: [供应商管理, 采购, suppliers, vendors, procurement]
  examples:
    - 供应商的来料检验不合格，要求整改
    - 做一份供应商审核和绩效评估表
    - 采购合同的交期和报价怎么谈
    - 供应商交货延迟，产品标准也不达标
    - Our supplier shipped another defective batch
    - Build a scorecard for auditing vendors
    - How do we negotiate lead times and quotes in procurement?
    - The supplier failed the incoming quality inspection
  terms: >-
    供应商 采购 供应链 来料 交期 交货 供货 报价 验厂 质检 质量管理 不良率 整改 招标 批次 原材料 supplier vendor procurement sourcing
    shipment rfq purchasing defect inspection audit logistics
programming:
  names: [编程, 代码, 程序, programming, code, coding]
  examples:
    - 用 Python 写一个快速排序函数
    - 这段代码运行时报错，抛出空指针异常
    - 优化数据库查询和索引
    - 接口部署到服务器后返回 500
    - Write a function that reverses a linked list
    - My script crashes with a TypeError
    - How do I undo a git commit and merge the branch?
    - Refactor this class and add unit tests
    - Sort a list of strings and parse the JSON file
  terms: >-
    代码 编程 程序 函数 变量 数组 算法 脚本 报错 调试 编译 数据库 接口 前端 后端 部署 正则 线程 递归 重构 爬虫 字符串 单元测试 python java
    javascript typescript rust golang sql html css react docker kubernetes git linux bash api json regex code coding
    programming function variable array algorithm compiler debug bug exception traceback database recursion thread npm
    pip django pandas nginx async decorator dict script div loop pointer syntax refactor compile runtime
    frontend backend endpoint postgres mysql redis numpy flask vue kotlin php github quicksort hashmap repo
    二分查找 排序 链表 二叉树 哈希 指针 循环 语法 框架 缓存 并发 索引 源码 组件 日志 服务器
health:
  near: [cooking, personal_growth, parenting]
  names: [健康, 身体, 看病, health, fitness]
  examples:
    - 头疼发烧三天了，该吃什么药
    - 血压偏高，饮食要注意什么
    - 想减肥，帮我安排运动计划
    - 经常失眠，要不要去医院看医生
    - I've had a headache and a fever for three days
    - What helps with high blood pressure?
    - Give me a workout and diet plan to lose weight
    - Which medicine is safe for back pain?
  terms: >-
    健康 医生 医院 症状 感冒 发烧 咳嗽 头疼 头痛 血压 血糖 糖尿病 失眠 睡眠 减肥 健身 锻炼 营养 维生素 体检 过敏 疫苗 吃药 膝盖 跑步
    health doctor symptom fever cough headache pain diabetes cholesterol insomnia sleep diet workout exercise vitamin
    medicine medication allergy vaccine flu ibuprofen knee calories asthma liver kidney caffeine
    protein nutrition infection surgery dizzy nausea sore 睡不好 胃疼 腰疼 头晕 心脏 手术 药物 热量 蛋白质
money:
  names: [理财, 金钱, 投资, 钱, money, finance, investing, budget]
  examples:
    - 每月工资怎么存钱和理财
    - 指数基金定投和股票哪个风险小
    - 房贷要不要提前还，利率是多少
    - 个税怎么算，保险怎么买
    - How should I budget my salary and build savings?
    - Are index funds safer than single stocks?
    - Should I pay off my mortgage or credit card debt first?
    - How does compound interest work?
  terms: >-
    理财 投资 基金 股票 存款 存钱 房贷 贷款 利率 利息 保险 个税 工资 月薪 年薪 收入 养老金 信用卡 负债 通胀 复利 债券 money invest
    investment stock fund etf bond savings budget mortgage loan debt tax salary income retirement pension insurance
    inflation bitcoin dividend finances earn owe rent
    401k refinance 存下钱 省钱 攒钱 欠款 记账 房租 公积金 比特币
travel:
  names: [旅行, 旅游, travel, trip]
  examples:
    - 帮我规划五天的旅游行程
    - 订机票和酒店，签证怎么办理
    - 那边有哪些值得去的景点
    - Plan a five-day trip with an itinerary
    - Find a cheap flight and a hotel for my vacation
    - Do I need a visa to visit, and what should I pack?
  terms: >-
    旅游 旅行 行程 机票 航班 酒店 民宿 签证 景点 攻略 自驾 高铁 度假 门票 行李 travel trip itinerary flight hotel visa vacation
    airport sightseeing tourist luggage hostel backpacking
cooking:
  names: [做饭, 烹饪, 美食, 菜谱, cooking, food, recipe]
  examples:
    - 红烧肉怎么做才好吃
    - 晚饭做什么菜，给个菜谱
    - 烤蛋糕的面粉和鸡蛋比例
    - Give me a recipe for dinner with chicken and rice
    - How long should I bake bread in the oven?
    - How do I cook pasta sauce from scratch?
  terms: >-
    做饭 做菜 菜谱 食谱 烹饪 烘焙 烤箱 食材 调料 炒菜 炖 炒 煮 蒸 红烧 蛋糕 面条 饺子 牛肉 晚饭 recipe cook bake oven ingredient
    dinner sauce soup pasta bread sourdough cake roast fry boil steak dough pancake
    salad pizza curry noodles dessert marinade grill 炒饭 火锅 煲汤 面包 甜点 早餐 鸡翅 排骨
