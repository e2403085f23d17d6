# These cases are model-written and model-labelled.
benchmark: true
cases:
  - id: zh-deduction-1
    group: deduction
    question: 合唱团的成员都识谱，苏晴是合唱团的成员。以下哪项一定为真？
    choices: [苏晴会弹琴, 苏晴识谱, 识谱的人都在合唱团]
    answer: 苏晴识谱
  - id: zh-deduction-2
    group: deduction
    question: 这家店的点心都不含花生，有些月饼是这家店的点心。由此可以推出什么？
    choices: [所有月饼都不含花生, 有些月饼含花生, 这家店只卖月饼, 有些月饼不含花生]
    answer: 有些月饼不含花生
  - id: zh-deduction-3
    group: deduction
    question: 所有的呼噜兽都是夜行动物，所有夜行动物都不怕黑。阿团是呼噜兽。“阿团怕黑”是真、是假，还是无法确定？
    choices: [假, 真, 无法确定]
    answer: 假
  - id: zh-deduction-4
    group: deduction
    question: 所有飞行员视力都好，有些视力好的人爱钓鱼。“有些飞行员爱钓鱼”是真、是假，还是无法确定？
    choices: [真, 假, 无法确定]
    answer: 无法确定
  - id: zh-deduction-5
    group: deduction
    question: 老秦、老方、老蒋三人中，一位是医生，一位是厨师，一位是司机。老秦不是医生，老方既不是医生也不是司机。谁是司机？
    choices: [老秦, 老方, 老蒋]
    answer: 老秦
  - id: zh-deduction-6
    group: deduction
    question: 教室的玻璃被三人中的一人打破了。小川说：“是小岳打的。”小岳说：“不是我。”小舟说：“也不是我。”三人中只有一人说了真话。玻璃是谁打破的？
    choices: [小川, 小岳, 小舟]
    answer: 小舟
  - id: zh-conditionals-1
    group: conditionals
    question: 如果起大雾，高速就封路。现在高速没有封路。可以推出什么？
    choices: [起了大雾, 没有起大雾, 无法判断是否起雾]
    answer: 没有起大雾
  - id: zh-conditionals-2
    group: conditionals
    question: 如果水位超过警戒线，就开闸；如果开闸，下游就要撤离。现在水位超过了警戒线。下游要撤离吗？
    answer: [要, 是, 要撤离]
  - id: zh-conditionals-3
    group: conditionals
    question: 如果小邵加班，他就会点外卖。今天他点了外卖。他今天加班了吗？
    choices: [无法确定, 一定加班了, 一定没加班]
    answer: 无法确定
  - id: zh-conditionals-4
    group: conditionals
    question: 只有持证，才能上岗。下面哪种情况违反了这条规定？
    choices: [没有证却上岗了, 有证但没上岗, 有证并且上岗了, 没有证也没上岗]
    answer: 没有证却上岗了
  - id: zh-conditionals-5
    group: conditionals
    question: 与“如果西瓜熟了，敲起来声音就发闷”意思等价的是哪一句？
    choices: [如果敲起来声音发闷，西瓜就熟了, 如果西瓜没熟，敲起来声音就不发闷, 如果敲起来声音不发闷，西瓜就没熟]
    answer: 如果敲起来声音不发闷，西瓜就没熟
  - id: zh-conditionals-6
    group: conditionals
    question: 周末小袁要么去爬山，要么去看展。如果去爬山，他一定穿运动鞋。结果他没穿运动鞋。他去做什么了？
    choices: [爬山, 看展, 无法确定]
    answer: 看展
  - id: zh-ordering-1
    group: ordering
    question: 思远比子涵高，雨桐比子涵矮。三人中谁最矮？
    choices: [思远, 子涵, 雨桐]
    answer: 雨桐
  - id: zh-ordering-2
    group: ordering
    question: 游泳比赛中，小谢比小彭先到终点，小蔡比小彭晚到，小潘比小谢先到。谁是第二名？
    choices: [小彭, 小蔡, 小谢, 小潘]
    answer: 小谢
  - id: zh-ordering-3
    group: ordering
    question: 哪样最贵？台灯比风扇便宜，烤箱比风扇贵。
    answer: 烤箱
  - id: zh-ordering-4
    group: ordering
    question: 四个人排队取号。阿岚排最后，阿诚紧跟在阿敏后面，阿松不是第一个。谁排第三？
    choices: [阿诚, 阿松, 阿敏, 阿岚]
    answer: 阿松
  - id: zh-ordering-5
    group: ordering
    question: 大伯比姑姑年长，爸爸比姑姑年轻但比叔叔年长。四人中年龄第二小的是谁？
    choices: [大伯, 姑姑, 叔叔, 爸爸]
    answer: 爸爸
  - id: zh-ordering-6
    group: ordering
    question: 上午四节课，语文、数学、英语、体育各一节。体育不在前两节，英语紧接在体育之后，数学不是第一节。第二节是什么课？
    choices: [数学, 语文, 英语, 体育]
    answer: 数学
  - id: zh-arithmetic-1
    group: arithmetic
    question: 计算：72÷8+6×(11-4)
    choices: ['105', '51', '71', '47']
    answer: '51'
  - id: zh-arithmetic-2
    group: arithmetic
    question: 320的45%是多少？
    answer: '144'
  - id: zh-arithmetic-3
    group: arithmetic
    question: 二十三乘以四再减去十七等于多少？
    choices: ['85', '69', '75', '92']
    answer: '75'
  - id: zh-arithmetic-4
    group: arithmetic
    question: 果园摘了9筐桃，每筐35个，卖掉195个后，剩下的每8个装一盒。能装多少盒？
    choices: ['15', '14', '24', '12']
    answer: '15'
  - id: zh-arithmetic-5
    group: arithmetic
    question: 一件外套原价400元，先打八折，再用一张“满300减50”的券。实付多少元？
    choices: ['280', '320', '270', '350']
    answer: '270'
  - id: zh-arithmetic-6
    group: arithmetic
    question: 从一楼走到三楼要36秒。照这个速度，从一楼走到六楼要多少秒？
    choices: ['72', '108', '60', '90']
    answer: '90'
  - id: zh-equations-1
    group: equations
    question: 解方程：6x+11=53
    choices: ['6', '7', '8', '9']
    answer: '7'
  - id: zh-equations-2
    group: equations
    question: 已知5(y-3)=2y+18，求y。
    answer: '11'
  - id: zh-equations-3
    group: equations
    question: 已知x+y=31，x-y=9，y等于多少？
    choices: ['20', '22', '11', '9']
    answer: '11'
  - id: zh-equations-4
    group: equations
    question: 方程x/3+8=3的解是多少？
    choices: ['-15', '15', '33', '-5']
    answer: '-15'
  - id: zh-equations-5
    group: equations
    question: 鸡兔同笼，共有20个头、56只脚。兔子有几只？
    choices: ['12', '10', '6', '8']
    answer: '8'
  - id: zh-equations-6
    group: equations
    question: 给小朋友分糖，每人5颗还剩8颗，每人7颗就差10颗。一共有几个小朋友？
    choices: ['8', '9', '6', '18']
    answer: '9'
  - id: zh-probability-1
    group: probability
    question: 同时掷两枚均匀的骰子，点数之和为5的概率是多少？
    choices: [1/9, 1/6, 1/12, 5/36]
    answer: 1/9
  - id: zh-probability-2
    group: probability
    question: 把一枚均匀的硬币抛三次，至少出现一次正面的概率是多少？
    choices: [1/2, 3/8, 7/8, 3/4]
    answer: 7/8
  - id: zh-probability-3
    group: probability
    question: 袋里有4个红球和3个白球，不放回地摸出两个，都是红球的概率是多少？
    choices: [16/49, 4/7, 1/7, 2/7]
    answer: 2/7
  - id: zh-probability-4
    group: probability
    question: 掷一枚均匀的骰子，点数大于2的概率是多少？
    answer: 2/3
  - id: zh-probability-5
    group: probability
    question: 五张签里只有一张有奖，五个人依次随机抽取，抽完不放回。抽签开始前，第三个人中奖的概率是多少？
    choices: [1/3, 1/5, 3/5, 1/4]
    answer: 1/5
  - id: zh-probability-6
    group: probability
    question: 甲厂供应六成零件，次品率为1%；其余由乙厂供应，次品率为3%。随机抽到一件次品，它来自乙厂的概率是多少？
    choices: [2/5, 2/3, 3/4, 1/2]
    answer: 2/3
  - id: zh-dates-1
    group: dates
    question: 2008年8月8日是星期几？
    choices: [星期一, 星期三, 星期日, 星期五]
    answer: 星期五
  - id: zh-dates-2
    group: dates
    question: 今天是2032年2月18日，15天后是哪一天？
    choices: [2032年3月5日, 2032年3月4日, 2032年3月3日]
    answer: 2032年3月4日
  - id: zh-dates-3
    group: dates
    question: 今天是星期一，再过80天是星期几？
    answer: [星期四, 周四]
  - id: zh-dates-4
    group: dates
    question: 从2025年3月12日到2025年6月1日，相隔多少天？
    choices: ['80', '82', '81', '79']
    answer: '81'
  - id: zh-dates-5
    group: dates
    question: 后天是星期六，那么前天是星期几？
    choices: [星期二, 星期三, 星期一, 星期四]
    answer: 星期二
  - id: zh-dates-6
    group: dates
    question: 母亲节是五月的第二个星期日。某年5月1日是星期四，那年的母亲节是哪天？
    choices: [5月4日, 5月10日, 5月11日, 5月18日]
    answer: 5月11日
  - id: zh-induction-1
    group: induction
    question: 找规律：5，13，21，29，37，下一个数是多少？
    choices: ['44', '46', '47', '45']
    answer: '45'
  - id: zh-induction-2
    group: induction
    question: 2，6，18，54，162，下一个数是多少？
    answer: '486'
  - id: zh-induction-3
    group: induction
    question: 按规律填数：2，3，5，8，13，21，（ ）
    choices: ['29', '34', '32', '42']
    answer: '34'
  - id: zh-induction-4
    group: induction
    question: 某个程序把“牛奶”变成“奶牛”，把“蜜蜂”变成“蜂蜜”。它最可能把“牙刷”变成什么？
    choices: [刷牙, 牙膏, 牙齿, 刷子]
    answer: 刷牙
  - id: zh-induction-5
    group: induction
    question: 一个游戏接受16、25、49、81，不接受18、27、50。它最可能接受下面哪个数？
    choices: ['48', '72', '35', '64']
    answer: '64'
  - id: zh-induction-6
    group: induction
    question: 想了解全校学生每天的运动时间，哪种调查得出的结论最可靠？
    choices: [从全校名册中随机抽200人, 在操场上问200人, 问校篮球队全体队员, 问自己的五个好朋友]
    answer: 从全校名册中随机抽200人
  - id: zh-abduction-1
    group: abduction
    question: 晚上家里的灯突然全灭了，往窗外一看，整个小区和路灯也都黑了。最可能的原因是什么？
    choices: [这一片停电了, 家里的灯泡坏了, 自家的电闸跳了]
    answer: 这一片停电了
  - id: zh-abduction-2
    group: abduction
    question: 遥控器按了没反应，电视机身上的按键能正常用；给遥控器换上新电池就好了。原先最可能是什么问题？
    choices: [电视机坏了, 插座没电, 旧电池没电了, 信号线松了]
    answer: 旧电池没电了
  - id: zh-abduction-3
    group: abduction
    question: 聚餐的八个人里有五个拉肚子，这五人都吃了凉拌菜，另外三人都没吃。米饭和炖鸡大家都吃了。最可疑的是什么？
    choices: [米饭, 炖鸡, 凉拌菜]
    answer: 凉拌菜
  - id: zh-abduction-4
    group: abduction
    question: 下班回家，门窗完好，桌上的鱼不见了，桌面留着几个梅花形的小油印，家里的猫正在舔爪子。最合理的解释是什么？
    choices: [小偷进了屋, 猫偷吃了鱼, 鱼被风吹走了, 邻居来借走了鱼]
    answer: 猫偷吃了鱼
  - id: zh-abduction-5
    group: abduction
    question: 家里所有水龙头都关了，也没有电器在用水，水表却还在慢慢转。最可能是怎么回事？
    choices: [水管或马桶在漏水, 小区停水了, 水费涨价了]
    answer: 水管或马桶在漏水
  - id: zh-abduction-6
    group: abduction
    question: 自行车昨晚刚打足气，今早后胎就瘪了；把内胎充气后按进水盆，有一处不停冒泡。最可能的原因是什么？
    choices: [夜里气温下降, 打气筒坏了, 刹车太紧, 内胎破了个小孔]
    answer: 内胎破了个小孔
  - id: zh-fallacies-1
    group: fallacies
    question: “如果他是冠军，他就进过决赛。他进过决赛，所以他是冠军。”这个推理犯了什么错误？
    choices: [否定前件, 人身攻击, 肯定后件, 循环论证]
    answer: 肯定后件
  - id: zh-fallacies-2
    group: fallacies
    question: “如果闯红灯，就违反了交规。老胡没闯红灯，所以老胡没违反交规。”这个推理犯了什么错误？
    choices: [肯定后件, 否定前件, 诉诸权威]
    answer: 否定前件
  - id: zh-fallacies-3
    group: fallacies
    question: “松树都是植物，小麦都是植物，所以小麦都是松树。”这个三段论错在哪里？
    choices: [中项不周延, 滑坡谬误, 诉诸情感, 以偏概全]
    answer: 中项不周延
  - id: zh-fallacies-4
    group: fallacies
    question: “我认识的两个那里的人都很小气，可见那个地方的人全都小气。”这属于哪种谬误？
    choices: [稻草人谬误, 以偏概全, 循环论证, 虚假两难]
    answer: 以偏概全
  - id: zh-fallacies-5
    group: fallacies
    question: “今天让你多玩十分钟，明天你就会逃课，后天就会退学，这辈子就完了。”这属于哪种谬误？
    choices: [滑坡谬误, 诉诸权威, 偷换概念, 诉诸传统]
    answer: 滑坡谬误
  - id: zh-fallacies-6
    group: fallacies
    question: “这本书说的都是真的，因为书里写着它句句属实。”这属于哪种谬误？
    choices: [循环论证, 人身攻击, 诉诸大众]
    answer: 循环论证
  - id: zh-unanswerable-1
    group: unanswerable
    question: 小程比小贺重，小程也比小邱重。三人中谁最轻？
    choices: [小程, 小贺, 小邱]
    abstain: true
  - id: zh-unanswerable-2
    group: unanswerable
    question: 一辆公交车上有32名乘客，到站下去了7名。司机今年多少岁？
    abstain: true
  - id: zh-unanswerable-3
    group: unanswerable
    question: 盒子里有一些红笔和一些蓝笔，随手拿一支，是红笔的概率是多少？
    choices: [1/2, 1/3, 2/3]
    abstain: true
  - id: zh-unanswerable-4
    group: unanswerable
    question: 这个小区的多数住户都有车，老宋是这个小区的住户。老宋有车吗？
    choices: [有, 没有]
    abstain: true
  - id: zh-unanswerable-5
    group: unanswerable
    question: 已知2m+n=15，m等于多少？
    abstain: true
  - id: zh-unanswerable-6
    group: unanswerable
    question: 豆腐脑是甜的好吃还是咸的好吃？
    choices: [甜的, 咸的]
    abstain: true
