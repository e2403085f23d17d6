# The user wants to know or understand something. Laid out as task_execution.yaml is.
strong:
  - what(?:'s| is| are) the (?:difference|capital|meaning|population|definition|history|origin)|what (?:does|do) [^?]{1,40} (?:mean|stand for)|how (?:does|do) [^?]{1,40} work|^(?:who|when|where) (?:is|was|were|did|does|wrote|invented)|^how (?:many|much|long|far|old|tall) (?!should|have you|are you)|explain|define|tell me about (?!your)|is it true|what causes|^what (?:is|are|was|were) (?!your|you|the best|up|wrong)
  - 什么是|什么叫|是什么意思|是啥意思|有(?:什么|啥|何)(?:区别|不同)|区别是|原理|(?<!你)是谁|哪一?年|有多[少高远大长深]|是多少|解释一?下|介绍一?下|科普|讲讲|由来|指的是|是怎么(?:形成|来|工作|产生|运作)
  - (?:那|这|到底)是个?(?:啥|什么)|一般.{0,4}多[少长久大]
weak:
  - ^(?:what|why|how|when|where|who|which|is|are|does|do|did|can)|curious|wonder\w*|want to know|是什么|为什么|如何|怎么|怎样|哪些|多少|多久|哪里|请问|想知道|了解|是不是|吗
examples: |
  What is the boiling point of ethanol?
  How do vaccines train the immune system?
  Who painted The Night Watch?
  Explain the difference between TCP and UDP
  Why is the sky red at sunset?
  When did the Ottoman Empire end?
  How do I get a passport renewed?
  Tell me about the Bronze Age collapse
  Can dogs eat grapes?
  What does a 404 status mean?
  I'm curious how noise-cancelling headphones work
  Is Pluto still counted as a planet?
  population of Nairobi
  How long does cooked rice keep in the fridge?
  Could you tell me what an ETF is?
  What are the symptoms of depression?
  Does Python have a built-in priority queue?
  I'd like to understand what Kant meant by duty
  Where do eels breed?
  What time does the museum open on Sundays?
  How do you say thank you in Korean?
  Which planet has the most moons?
  Do you know how tides are caused?
  Walk me through how a bill becomes law
  What's the weather like in Oslo in March?
  I keep hearing the term zero trust and don't know what it is
  How can I list hidden files in a terminal?
  What happens to your body when you fast?
  Give me a quick overview of the Cold War
  Do I need a visa to enter Vietnam?
  What's the rule for who versus whom?
  How is an exception different from an error in Java?
  Remind me what the quadratic formula is
  Why do people feel lonely in crowds?
  Any idea how many bones a cat has?
  What did Socrates think about death?
  什么是空
  光合作用的过程是怎样的
  唐朝是哪一年建立的
  进程和线程有什么区别
  为什么海水是咸的
  给我讲讲量子纠缠
  办护照需要哪些材料
  孕妇能喝咖啡吗
  这个成语出自哪里
  从北京到西安坐高铁要多久
  我想了解一下公积金的提取条件
  焦虑症有哪些表现
  请问图书馆几点关门
  苏格拉底的助产术指什么
  Python 里怎么读取文件
  世界上最深的湖是哪个
  复利是怎么计算的
  一直没搞懂区块链到底是干嘛的
  鲸鱼是不是哺乳动物
  你知道极光是怎么产生的吗
  它的电话是多少
  明天杭州天气怎么样
  状态码 403 代表什么
  解释一下边际效用
  鸡蛋煮几分钟能熟
  个人信息保护法对隐私是怎么规定的
  红楼梦的作者是谁
  人为什么会做梦
  维生素 D 有什么作用
  如何申请居住证
  帮我解释下这个词的含义
  康德怎么定义自由
  symptoms of iron deficiency
  history of the Suez Canal
  melting point of copper
  Someone mentioned dark matter and I have no idea what that is
  why?
  大象一般能活多久啊
  老听人说碳中和，那是啥
  黄河的长度
  为什么
  Tell me more
  I want to get better at chess
  我想学摄影
