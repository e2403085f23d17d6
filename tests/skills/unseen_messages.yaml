# Model-written and model-labelled. No rule was fitted to `no_skill`; some were to `work`.
no_skill: |
  Morning! Hope you slept well, ha
  That makes a lot more sense now, cheers
  Who painted the ceiling of the Sistine Chapel?
  How long do eggs last in the fridge?
  I can't decide whether to repaint the kitchen
  What's a synonym for "tired"?
  Why is the sky orange at sunset?
  My sister is getting married in June!
  Give me three ideas for a rainy afternoon with a toddler
  Can dogs eat blueberries?
  Write a two-line thank-you note for my neighbour
  How many ounces are in a pound?
  I'm bored
  What do you think about modern art?
  Is it rude to leave a party without saying goodbye?
  Sorry, I meant Tuesday
  Say that again but simpler
  Do you ever get things wrong?
  What's the difference between a crocodile and an alligator?
  How do I stop my glasses fogging up?
  Work was exhausting today
  Teach me a card trick
  What year did the Berlin Wall come down?
  I need a pep talk
  Should I take an umbrella to Glasgow in May?
  Quiz me on world capitals
  How do you pronounce quinoa?
  Never mind, I found it
  My landlord hasn't fixed the heating, what are my rights?
  Help me word an apology to a friend
  What does "break a leg" mean?
  Which is healthier, rice or pasta?
  Just finished a brilliant documentary about whales
  Name a good board game for two
  How does a credit score work?
  Goodnight, talk tomorrow
  Can you keep a secret?
  What's 340 divided by 17?
  I keep forgetting people's names
  Make up a bedtime tale about a snail
  Are tomatoes a fruit?
  Please be a bit less formal
  How do I boil an egg so the yolk stays runny?
  My phone battery dies by lunchtime
  What should I wear to a summer wedding?
  You were right about the train times
  Check my spelling: definately
  Who would win, a bear or a gorilla?
  I'd like to start running but I hate mornings
  Find me a rhyme for orange
  早啊，今天起得真早
  明白了，多谢指点
  唐朝的第一个皇帝是谁
  鸡蛋煮几分钟刚好
  最近老是睡不着
  猫为什么喜欢钻纸箱
  我下个月要搬家了
  给我出个脑筋急转弯
  "画蛇添足"是什么意思
  一公斤等于多少磅
  好无聊啊
  你觉得人工智能会有感情吗
  第一次去女朋友家带什么礼物
  不好意思，我刚才打错了
  能说得简单点吗
  你叫什么名字
  白衣服上的油渍怎么洗掉
  今天被同事气死了
  夏天适合去哪里避暑
  帮我给小狗起个名字
  清蒸鲈鱼要蒸多久
  鼓励我一下吧
  黄河流经哪些省
  这部电影的结局我没看懂
  算了，不用了
  房东不退押金怎么办
  帮我想一句道歉的话
  跑步和游泳哪个更减肥
  刚看完一本特别好的小说
  两个人玩什么桌游好
  通货膨胀是怎么回事
  我先睡了，明天聊
  一百二十除以八是多少
  绿萝叶子发黄了
  编一个小兔子的睡前故事
  西红柿算水果吗
  说话别这么客气
  手机掉水里了怎么办
  参加婚礼穿什么合适
  你上次说得真对
  "谢谢"用法语怎么说
  我想养一只仓鼠
  明天降温，记得加衣服
  来一段绕口令
  我妈总催我结婚
  高铁上能带充电宝吗
  写一副春联
  夸夸我
  今天中午吃啥
  下雨天心情就是不好
work: |
  Turn these meeting notes into a one-page memo
  Our checkout page throws a 502 after login
  Split this 200-page PDF by chapter
  Could you put together a pitch deck for a seed round?
  Find the duplicate rows in customers.xlsx
  Write a Terraform module for an S3 bucket
  Remove the background from these product photos
  I want a weekly digest of new arXiv papers on robotics
  Check this repo for leaked secrets
  Migrate the service from MySQL to Postgres
  Draft a newsletter for our spring launch
  Caption this interview and export an SRT
  Mock up a settings screen in Figma
  Benchmark the two models on our eval set
  Redline this NDA
  把这几张表合成一个总表
  登录接口超时，查下原因
  给新品写三条小红书文案
  做一套高一物理的单元测试卷
  这份简历帮我排个版
  把会议录音整理成纪要
  用 Vue 搭一个后台管理页面
  扫一下依赖里有没有漏洞
  根据销售数据画个趋势图
  给公众号文章配一张封面图
  论文的参考文献改成 APA 格式
  写个脚本每天备份数据库
  给这段视频配上背景音乐
  出一份商业计划书
  知识库问答的召回率太低，调一调
