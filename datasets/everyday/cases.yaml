# Model-written and model-labelled, without sight of the rules. Keep it out of their development.
benchmark: true
cases:
- group: ordering
  question: My brother Theo is older than me, and our cousin Priya is older than Theo. Which of us is the oldest?
  choices:
  - Theo
  - Priya
  - me
  answer: Priya
- group: ordering
  question: The kettle costs less than the toaster but more than the mug. What's the cheapest thing?
  answer:
  - mug
  - the mug
- group: ordering
  question: In Saturday's race, Noor finished ahead of Gil, Gil beat Tomas, and Ines came in after Tomas. Who was third?
  answer: Tomas
- group: ordering
  question: Oakby is north of Fenwick. Marlow is south of Fenwick. Which town is furthest north?
  choices:
  - Fenwick
  - Marlow
  - Oakby
  answer: Oakby
- group: ordering
  question: Dana earns more than Raj. Raj earns more than Colin. Does Colin earn less than Dana?
  answer: 'yes'
- group: ordering
  question: Four parcels came today. The blue one is heavier than the red one, the green one is lighter than the red one, and the white one is the heaviest of all. Which is the second heaviest?
  choices:
  - the red one
  - the blue one
  - the green one
  - the white one
  answer: the blue one
- group: ordering
  question: Hugo got to the party before Mina. Mina got there before Zed. Ola turned up after Zed. Who arrived last?
  answer: Ola
- group: ordering
  question: The vindaloo is spicier than the madras, and the korma is milder than the madras. I can't handle heat, so which is the mildest?
  choices:
  - vindaloo
  - madras
  - korma
  answer: korma
- group: ordering
  question: Bea lives on a higher floor than Carl. Dev lives on a lower floor than Carl. Who lives in between the other two?
  answer: Carl
- group: ordering
  question: Five kids took a spelling test. Ava scored higher than Ben. Cleo scored lower than Ben but higher than Drew. Eli outscored Ava. Who had the second lowest score?
  choices:
  - Ava
  - Ben
  - Cleo
  - Drew
  - Eli
  answer: Cleo
- group: ordering
  question: The chapel was built before the mill, and the school was built after the mill. Which building is the newest?
  answer:
  - school
  - the school
- group: ordering
  question: Rex is faster than Bingo. Patch is slower than Bingo. Is Patch faster than Rex?
  choices:
  - 'Yes'
  - 'No'
  answer: 'No'
- group: ordering
  question: Jo is the same height as Sam. Sam is taller than Viv. Who's shorter, Jo or Viv?
  answer: Viv
- group: ordering
  question: Three songs are on a playlist. Ember plays right after Drift, and Halo plays before Drift. Which statement is right?
  choices:
  - Ember plays first
  - Drift plays second
  - Halo plays last
  answer: Drift plays second
- group: ordering
  question: Monday was warmer than Tuesday, Wednesday was colder than Tuesday, and Thursday was warmer than Monday. Which was the coldest day?
  answer: Wednesday
- group: ordering
  question: Pia has more stamps than Otto, and Otto has more than Lin. Put them in order from fewest to most.
  choices:
  - Pia, Otto, Lin
  - Lin, Otto, Pia
  - Otto, Lin, Pia
  answer: Lin, Otto, Pia
- group: ordering
  question: 'quick one: tom''s younger than gus, gus is younger than rita, rita''s younger than walt. who''s youngest?'
  answer: Tom
- group: ordering
  question: The gym is closer to my house than the library is. The library is closer than the pool. Which one is the farthest away?
  choices:
  - the gym
  - the library
  - the pool
  answer: the pool
- group: ordering
  question: 小周比小吴高，小郑比小吴矮，三个人里谁个子最高？
  answer: 小周
- group: ordering
  question: 芒果比橙子贵，橙子又比香蕉贵，那哪种水果最便宜？
  choices:
  - 芒果
  - 橙子
  - 香蕉
  answer: 香蕉
- group: ordering
  question: 这次月考，婷婷的分数比浩浩高，但比乐乐低，浩浩又比丹丹高。谁考了第二名？
  answer: 婷婷
- group: ordering
  question: 老赵比老钱大，老孙比老赵大，老李比老钱小。年纪最小的是哪位？
  choices:
  - 老赵
  - 老钱
  - 老孙
  - 老李
  answer: 老李
- group: ordering
  question: 今天早上，王芳比刘洋到得早，陈静比刘洋到得晚。谁最后一个到公司？
  answer: 陈静
- group: ordering
  question: 甲、乙、丙、丁四人赛跑，丙在甲前面到终点，乙在甲后面，丁是第一名。第三名是谁？
  choices:
  - 甲
  - 乙
  - 丙
  - 丁
  answer: 甲
- group: ordering
  question: 红箱子比蓝箱子重，蓝箱子比黄箱子重。黄箱子比红箱子重吗？
  choices:
  - 是
  - 不是
  answer: 不是
- group: ordering
  question: 柳村在河口镇的东边，石桥在河口镇的西边。哪个地方最靠西？
  answer: 石桥
- group: ordering
  question: 阿杰跑得比阿明快，阿明跑得比阿伟快，请问谁跑得最慢呀？
  answer: 阿伟
- group: ordering
  question: 小敏住的楼层比小刚高，小刚比小雪高，小雪比小军高。从高到低排，正确的是？
  choices:
  - 小敏、小刚、小雪、小军
  - 小军、小雪、小刚、小敏
  - 小敏、小雪、小刚、小军
  answer: 小敏、小刚、小雪、小军
- group: ordering
  question: 哥哥的零花钱比姐姐多，弟弟的零花钱比姐姐少。谁的零花钱最多？
  answer: 哥哥
- group: ordering
  question: 昨天武汉比南京热，南京比青岛热，长沙比武汉还热。哪个城市最凉快？
  choices:
  - 武汉
  - 南京
  - 青岛
  - 长沙
  answer: 青岛
- group: ordering
  question: 大林和小林一样重，小林比阿福轻。大林和阿福谁更重？
  answer: 阿福
- group: ordering
  question: 语文考试安排在数学之前，英语在数学之后，物理在英语之后。最先考哪一门？
  answer: 语文
- group: ordering
  question: 张磊的工资高于李娜，王鹏的工资低于李娜。下面哪句话是对的？
  choices:
  - 王鹏工资最高
  - 张磊工资比王鹏高
  - 李娜工资最低
  answer: 张磊工资比王鹏高
- group: ordering
  question: 五条绳子，红绳比白绳长，白绳比黑绳长，绿绳比黑绳短，紫绳最长。长度排在正中间的是哪条？
  choices:
  - 红绳
  - 白绳
  - 黑绳
  - 绿绳
  - 紫绳
  answer: 白绳
- group: ordering
  question: 超市比药店离我家远，公园比超市更远。哪儿离我家最近？
  answer: 药店
- group: ordering
  question: 论酒量，老马不如老牛，老牛不如老杨。谁酒量最好？
  choices:
  - 老马
  - 老牛
  - 老杨
  answer: 老杨
- group: logic
  question: Everyone in the choir can read music. Tariq is in the choir. Can Tariq read music?
  answer: 'yes'
- group: logic
  question: If it snows, the school closes. The school didn't close today. What follows?
  choices:
  - It snowed
  - It did not snow
  - Nothing follows
  answer: It did not snow
- group: logic
  question: All blickets are fendles, and no fendles are quogs. Could a blicket be a quog?
  answer: 'no'
- group: logic
  question: If the battery is flat, the car won't start. The car won't start. So the battery is flat. What's the name of this mistake?
  choices:
  - affirming the consequent
  - denying the antecedent
  - undistributed middle
  answer: affirming the consequent
- group: logic
  question: Some nurses are cyclists. All cyclists own a helmet. So some nurses own a helmet. Is that valid or invalid?
  answer: valid
- group: logic
  question: 'Only members can use the sauna. Greta is a member. True, false or unknown: Greta uses the sauna.'
  choices:
  - 'True'
  - 'False'
  - Unknown
  answer: Unknown
- group: logic
  question: We'll have the picnic unless it rains. It doesn't rain. Will we have the picnic?
  answer: 'yes'
- group: logic
  question: Having a passport is necessary for boarding the ferry. Ivo doesn't have a passport. Can he board the ferry?
  choices:
  - 'Yes'
  - 'No'
  answer: 'No'
- group: logic
  question: My keys are either in the car or in my coat. They aren't in the car. Where are they?
  choices:
  - in the car
  - in my coat
  - somewhere else
  answer: in my coat
- group: logic
  question: All cats are furry. All rabbits are furry. Therefore all cats are rabbits. Does this argument hold up?
  choices:
  - valid
  - invalid
  answer: invalid
- group: logic
  question: '"If you study, you pass. You didn''t study, so you won''t pass." Which formal fallacy is that?'
  answer: denying the antecedent
- group: logic
  question: 'Every wump is a tarn. Every tarn is a zib. No zib is purple. Mo is a wump. True or false: Mo is purple.'
  answer: 'false'
- group: logic
  question: Scoring 90 is sufficient for a scholarship. Lena scored 90. Does she get a scholarship?
  answer: 'yes'
- group: logic
  question: No reptiles have feathers. Some pets are reptiles. Which of these must be true?
  choices:
  - No pets have feathers
  - Some pets do not have feathers
  - Some pets have feathers
  - All pets are reptiles
  answer: Some pets do not have feathers
- group: logic
  question: Whenever the dog barks, the baby wakes up. If the baby wakes up, Dad makes tea. The dog barked. Did Dad make tea?
  answer: 'yes'
- group: logic
  question: Some poets are teachers and some teachers are runners, so some poets are runners. Is the reasoning valid?
  choices:
  - 'Yes'
  - 'No'
  answer: 'No'
- group: logic
  question: The lamp is on if and only if the switch is down. The switch is not down. Is the lamp on?
  answer: 'no'
- group: logic
  question: Which one means the same as "If the shop is open, the lights are on"?
  choices:
  - If the lights are on, the shop is open
  - If the lights are not on, the shop is not open
  - If the shop is not open, the lights are not on
  answer: If the lights are not on, the shop is not open
- group: logic
  question: 我们班的同学都会游泳，小凯是我们班的同学。小凯会游泳吗？
  choices:
  - 会
  - 不会
  - 无法确定
  answer: 会
- group: logic
  question: 如果下雨，运动会就取消。运动会没有取消。由此可以推出什么？
  choices:
  - 下雨了
  - 没有下雨
  - 什么也推不出
  answer: 没有下雨
- group: logic
  question: 所有的咕噜兽都是啪嗒兽，所有的啪嗒兽都怕水。所以咕噜兽都怕水。这个推理有效还是无效？
  answer: 有效
- group: logic
  question: 只有年满十八岁才能考驾照。小峰没满十八岁，他能考驾照吗？
  answer:
  - 不能
  - 否
  - 不可以
- group: logic
  question: “如果他感冒了，就会咳嗽。他咳嗽了，所以他感冒了。”这犯了什么逻辑错误？
  choices:
  - 肯定后件
  - 否定前件
  - 中项不周延
  answer: 肯定后件
- group: logic
  question: 有些医生是党员，所有党员都参加了会议。下面哪项一定成立？
  choices:
  - 所有医生都参加了会议
  - 有些医生参加了会议
  - 有些医生没参加会议
  answer: 有些医生参加了会议
- group: logic
  question: 除非写完作业，否则豆豆不能看电视。豆豆没写完作业。豆豆能看电视吗？
  answer:
  - 不能
  - 否
  - 不可以
- group: logic
  question: 这顿饭要么老张请，要么老李请。老张没请。那是谁请的？
  answer: 老李
- group: logic
  question: 凡是律师都学过法律。孙悦学过法律。“孙悦是律师”这句话是真、是假还是不确定？
  choices:
  - 真
  - 假
  - 不确定
  answer: 不确定
- group: logic
  question: 没有一只米拉鸟会飞，波波是一只米拉鸟。波波会飞吗？
  answer:
  - 不会
  - 否
  - 不会飞
- group: logic
  question: 只要堵车，老王就会迟到。今天没堵车，所以老王不会迟到。这种谬误叫什么？
  answer:
  - 否定前件
  - 否定前件谬误
- group: logic
  question: 通过笔试是被录用的必要条件。小何被录用了。小何通过笔试了吗？
  choices:
  - 通过了
  - 没通过
  - 不能确定
  answer: 通过了
- group: logic
  question: “所有员工都打卡了”这句话是假的，那么哪句一定是真的？
  choices:
  - 所有员工都没打卡
  - 有的员工没打卡
  - 有的员工打卡了
  answer: 有的员工没打卡
- group: logic
  question: 狗都是动物，猫都是动物，所以狗都是猫。这样推理有效吗？
  answer:
  - 无效
  - 否
  - 不
- group: logic
  question: 如果停电，电梯就停运；如果电梯停运，大家就得爬楼梯。现在停电了。能得出什么结论？
  choices:
  - 大家得爬楼梯
  - 电梯没有停运
  - 大家不用爬楼梯
  answer: 大家得爬楼梯
- group: logic
  question: 只要是会员就能打折。那么“是会员”是“能打折”的什么条件？
  choices:
  - 充分条件
  - 必要条件
  - 既不充分也不必要条件
  answer: 充分条件
- group: logic
  question: 小陈和小林至少有一个人去出差。如果小陈去，小吴也去。小吴没去。小林去了吗？
  answer:
  - 去了
  - 是
  - 是的
- group: logic
  question: 有的学生是球迷，有的球迷是老人，因此有的学生是老人。该推理是否有效？
  choices:
  - 有效
  - 无效
  answer: 无效
- group: truth_tellers
  question: Fay tells the truth. Gus says Fay lies. Hal says Gus lies. Is Hal telling the truth?
  answer: 'yes'
- group: truth_tellers
  question: Marco is lying. Nina says Marco is honest. Omar says Nina is honest. Does Omar tell the truth?
  choices:
  - 'Yes'
  - 'No'
  answer: 'No'
- group: truth_tellers
  question: On an island, knights always tell the truth and knaves always lie. Ada says "Bo and I are both knaves." What is Bo?
  choices:
  - a knight
  - a knave
  answer: a knight
- group: truth_tellers
  question: One of three kids broke the vase. Ann says "Bob did it." Bob says "I didn't do it." Cat says "I didn't do it." Exactly one of them is telling the truth. Who broke it?
  answer: Cat
- group: truth_tellers
  question: Each of these people always lies or always tells the truth. Pat says Quinn is a liar. Quinn says Ros is a liar. Ros is a liar. Is Pat a liar?
  answer: 'yes'
- group: truth_tellers
  question: Knights never lie and knaves always do. Uma says "Vic is a knave." Vic says "Uma and I are both knights." Who is the knight?
  choices:
  - Uma
  - Vic
  - both
  - neither
  answer: Uma
- group: truth_tellers
  question: We know Zoe lies. According to Yan, Zoe is lying. Xena claims Yan is lying, and Will says Xena tells the truth. Is Will truthful?
  answer: 'no'
- group: truth_tellers
  question: 小王说的是真话。小李说小王在撒谎。小赵说小李在撒谎。小赵说的是真话还是假话？
  answer: 真话
- group: truth_tellers
  question: 阿强在说谎。阿珍说阿强说的是实话。阿宝说阿珍说的是实话。阿宝说的是实话吗？
  choices:
  - 是
  - 不是
  answer: 不是
- group: truth_tellers
  question: 蛋糕被三个孩子中的一个偷吃了。甲说：“是乙吃的。”乙说：“不是我吃的。”丙说：“不是我吃的。”只有一个人说了真话，是谁吃的？
  answer: 丙
- group: truth_tellers
  question: 岛上的骑士只说真话，无赖只说假话。甲说：“我们两个都是无赖。”那么和他一起的乙是什么人？
  choices:
  - 骑士
  - 无赖
  answer: 骑士
- group: truth_tellers
  question: 甲说乙在说谎，乙说丙在说谎，丙说甲和乙都在说谎。到底谁说的是真话？
  choices:
  - 甲
  - 乙
  - 丙
  answer: 乙
- group: truth_tellers
  question: 已知丽丽从不撒谎。丽丽说东东撒谎，东东说南南说真话。南南说的是真话还是假话？
  answer: 假话
- group: truth_tellers
  question: 四个人中有一人打碎了玻璃。甲说：“是丙。”乙说：“不是我。”丙说：“不是我。”丁说：“是丙。”只有一人说假话。谁打碎的？
  choices:
  - 甲
  - 乙
  - 丙
  - 丁
  answer: 丙
- group: schedules
  question: I'm free from 9am to noon and Jess is free from 11am to 3pm. When can we both meet for an hour?
  choices:
  - 9am to 10am
  - 11am to 12pm
  - 1pm to 2pm
  answer: 11am to 12pm
- group: schedules
  question: Rob works 9:00-17:00 and has meetings 9:00-11:00, 11:30-14:00 and 15:00-17:00. What time does his only free full hour start?
  answer:
  - '14:00'
  - 2pm
  - 2 pm
  - 2:00 PM
- group: schedules
  question: Kai woke at 7am. He was seen at the bakery from 7am to 9am, at the office from 9am to 1pm, and at the dentist from 3pm to 6pm. The museum closed at 6pm. When could he have gone to the museum?
  choices:
  - 7am to 9am
  - 9am to 1pm
  - 1pm to 3pm
  - 3pm to 6pm
  answer: 1pm to 3pm
- group: schedules
  question: Amy can do Monday, Wednesday or Friday. Ben can do Tuesday or Wednesday. Cho can do Wednesday or Thursday. Which day works for everyone?
  answer: Wednesday
- group: schedules
  question: Lou is available 13:00-15:30 and Meg is available 14:45-17:00. How many minutes do they have in common?
  answer:
  - '45'
  - 45 minutes
- group: schedules
  question: The room is booked 10:00-11:30 and 13:00-14:00. Which of these slots is still free?
  choices:
  - 11:00-12:00
  - 12:00-13:00
  - 13:30-14:30
  answer: 12:00-13:00
- group: schedules
  question: Sid is busy from 2pm to 4pm. Tess is busy from 4pm to 5pm. Otherwise they're both free. Can they meet from 3pm to 4pm?
  answer: 'no'
- group: schedules
  question: 我下午2点到5点有空，小刘下午4点到6点有空。我俩什么时候能碰面？
  choices:
  - 下午2点到3点
  - 下午4点到5点
  - 下午5点到6点
  answer: 下午4点到5点
- group: schedules
  question: 张老师周一、周三、周四有空，李老师周二、周四有空，王老师周四、周五有空。教研会定在哪天合适？
  answer:
  - 周四
  - 星期四
- group: schedules
  question: 会议室9:00-10:30和11:00-12:00都被订了，下面哪个时段还能用？
  choices:
  - 10:00-10:30
  - 10:30-11:00
  - 11:30-12:00
  answer: 10:30-11:00
- group: schedules
  question: 小美10:00到11:30有空，小东10:50到12:00有空，两人共同的空闲时间有多少分钟？
  answer:
  - '40'
  - 40分钟
- group: schedules
  question: 老陈早上8点起床，8点到10点在买菜，10点到13点在做饭，15点到18点在下棋。银行18点关门。他可能是什么时候去的银行？
  choices:
  - 8点到10点
  - 10点到13点
  - 13点到15点
  - 15点到18点
  answer: 13点到15点
- group: schedules
  question: 经理9点上班，9:00-10:00开晨会，10:00-11:30见客户，之后都没安排。我想约他半小时，最早几点可以？
  answer:
  - '11:30'
  - 11点半
  - 11点30分
- group: arithmetic
  question: What's 15% of 240?
  answer: '36'
- group: arithmetic
  question: Can you work out (18 - 5) * 4 + 36 / 9 for me?
  answer: '56'
- group: arithmetic
  question: What do you get if you take seven times eight and subtract nineteen?
  choices:
  - '35'
  - '37'
  - '39'
  answer: '37'
- group: arithmetic
  question: not (True and False) and (False or not True) is
  choices:
  - 'True'
  - 'False'
  answer: 'False'
- group: arithmetic
  question: 45 is what percent of 180?
  answer:
  - '25'
  - 25%
- group: arithmetic
  question: Increase 80 by 35%.
  choices:
  - '105'
  - '108'
  - '115'
  answer: '108'
- group: arithmetic
  question: How much is negative three squared in brackets, that is (-3)^2, plus 11?
  answer: '20'
- group: arithmetic
  question: 帮我算一下 125×8-376 等于多少
  answer: '624'
- group: arithmetic
  question: 360的百分之二十五是多少？
  choices:
  - '80'
  - '90'
  - '120'
  answer: '90'
- group: arithmetic
  question: 三十六除以四再加上十七，得几？
  answer: '26'
- group: arithmetic
  question: （真 或 假）且 非 假，结果是真还是假？
  choices:
  - 真
  - 假
  answer: 真
- group: arithmetic
  question: 200减少15%以后是多少？
  answer: '170'
- group: arithmetic
  question: (7+5)×(9-14)÷4=？
  choices:
  - '-15'
  - '15'
  - '-12'
  answer: '-15'
- group: arithmetic
  question: 18占72的百分之几？
  answer:
  - 25%
  - '25'
  - 百分之二十五
- group: equations
  question: Solve 5x - 7 = 38.
  answer:
  - '9'
  - x = 9
- group: equations
  question: If 3(y + 2) = y + 20, what's y?
  choices:
  - '5'
  - '7'
  - '9'
  answer: '7'
- group: equations
  question: I know x + y = 14 and x - y = 4. What is x?
  answer: '9'
- group: equations
  question: Twice a number plus 6 is 40. What's the number?
  answer: '17'
- group: equations
  question: Which value of n makes n/4 + 3 = 8 true?
  choices:
  - '5'
  - '20'
  - '44'
  answer: '20'
- group: equations
  question: 'need help with this: 7 - 2a = 19, find a'
  answer: '-6'
- group: equations
  question: 解方程：4x+9=41
  answer:
  - '8'
  - x=8
- group: equations
  question: 已知 6x-5=2x+23，x 是多少？
  choices:
  - '6'
  - '7'
  - '8'
  answer: '7'
- group: equations
  question: 一个数的3倍减去4等于29，这个数是几？
  answer: '11'
- group: equations
  question: 2x+y=13，x-y=2，求y的值。
  choices:
  - '2'
  - '3'
  - '5'
  answer: '3'
- group: equations
  question: 孩子作业里有道题 0.5x+2=9，x等于几啊？
  answer: '14'
- group: equations
  question: 方程 2(x-3)=5x+6 的解是？
  choices:
  - x=-4
  - x=4
  - x=0
  answer: x=-4
- group: equations
  question: 若 m÷3-2=5，则 m=？
  answer: '21'
- group: probability
  question: If I flip a fair coin three times, what are the chances of all heads?
  answer:
  - 1/8
  - '0.125'
  - 12.5%
- group: probability
  question: You roll two ordinary dice. How likely is a total of 9?
  choices:
  - 1/6
  - 1/9
  - 1/12
  answer: 1/9
- group: probability
  question: A bag has 3 red marbles and 5 blue ones. I grab one without looking. What's the probability it's red?
  answer:
  - 3/8
  - '0.375'
  - 37.5%
- group: probability
  question: An urn holds 4 white balls and 2 black balls. Two are drawn without replacement. What is the probability both are white?
  choices:
  - 4/9
  - 2/5
  - 1/3
  answer: 2/5
- group: probability
  question: What's the probability of rolling higher than 4 on a fair six-sided die?
  answer: 1/3
- group: probability
  question: Toss two fair coins. Chance of at least one tail?
  choices:
  - 1/4
  - 1/2
  - 3/4
  answer: 3/4
- group: probability
  question: What is the probability of getting exactly two heads in four tosses of a fair coin?
  answer:
  - 3/8
  - '0.375'
  - 37.5%
- group: probability
  question: 一枚均匀的硬币连抛两次，两次都是反面的概率是多少？
  answer:
  - 1/4
  - '0.25'
  - 25%
- group: probability
  question: 掷一颗骰子，掷出偶数的可能性有多大？
  choices:
  - 1/6
  - 1/3
  - 1/2
  answer: 1/2
- group: probability
  question: 袋子里有2个红球、3个黄球和5个白球，随手摸一个，摸到黄球的概率是多少？
  answer:
  - 3/10
  - '0.3'
  - 30%
- group: probability
  question: 同时扔两个骰子，点数加起来是7的概率是？
  choices:
  - 1/6
  - 1/12
  - 7/36
  answer: 1/6
- group: probability
  question: 盒里有3个黑球2个白球，不放回地连摸两个，都是黑球的概率多大？
  answer:
  - 3/10
  - '0.3'
  - 30%
- group: probability
  question: 抛三枚硬币，至少有一枚正面朝上的概率是多少？
  choices:
  - 1/8
  - 3/8
  - 7/8
  answer: 7/8
- group: probability
  question: 箱子里有1个红球和3个绿球，摸一个放回去再摸一个，两次都是红球的概率是多少？
  answer:
  - 1/16
  - '0.0625'
  - 6.25%
- group: dates
  question: Today's Thursday. What day will it be in 10 days?
  answer: Sunday
- group: dates
  question: What day of the week was 14 February 2021?
  choices:
  - Friday
  - Saturday
  - Sunday
  answer: Sunday
- group: dates
  question: Yesterday was February 28, 2024. What's the date tomorrow in MM/DD/YYYY?
  answer: 03/01/2024
- group: dates
  question: How many days are there from March 10, 2023 to April 5, 2023?
  answer:
  - '26'
  - 26 days
- group: dates
  question: If the day before yesterday was Saturday, what's the day after tomorrow?
  choices:
  - Tuesday
  - Wednesday
  - Thursday
  answer: Wednesday
- group: dates
  question: It's January 4, 2022 today. What was the date a week ago?
  choices:
  - December 28, 2021
  - December 27, 2021
  - January 11, 2022
  answer: December 28, 2021
- group: dates
  question: What date is 45 days after June 20, 2025?
  answer:
  - August 4, 2025
  - '2025-08-04'
  - 08/04/2025
  - 4 August 2025
- group: dates
  question: 今天星期二，再过20天是星期几？
  answer:
  - 星期一
  - 周一
- group: dates
  question: 2023年10月1日是礼拜几？
  choices:
  - 星期五
  - 星期六
  - 星期日
  answer: 星期日
- group: dates
  question: 今天是2024年12月30日，三天后是几月几号？
  answer:
  - 2025年1月2日
  - 1月2日
  - 1月2号
  - '2025-01-02'
- group: dates
  question: 昨天是周五，那后天是周几？
  choices:
  - 周日
  - 周一
  - 周二
  answer: 周一
- group: dates
  question: 从2022年5月20日到2022年6月18日相隔多少天？
  answer:
  - '29'
  - 29天
- group: dates
  question: 明天是2023年3月1日，那昨天是哪天？
  choices:
  - 2023年2月27日
  - 2023年2月28日
  - 2023年2月26日
  answer: 2023年2月27日
- group: dates
  question: 2025年8月15日往前推两周是哪一天？
  answer:
  - 2025年8月1日
  - 8月1日
  - '2025-08-01'
- group: swaps
  question: Ali has a scarf, Bree has a hat and Cy has a belt. Ali and Bree swap. Then Bree and Cy swap. What does Cy end up with?
  choices:
  - the scarf
  - the hat
  - the belt
  answer: the scarf
- group: swaps
  question: At lunch Tim has an apple, Una has a cookie and Val has a yogurt. Tim trades with Val, then Una trades with Tim. Who has the yogurt now?
  answer: Una
- group: swaps
  question: Eve is dancing with Jon, Fran with Karl, and Gia with Leo. Eve and Gia switch partners, then Fran and Eve switch partners. Who is Eve dancing with at the end?
  choices:
  - Jon
  - Karl
  - Leo
  answer: Karl
- group: swaps
  question: The coin is under cup 1 of three cups. I swap cups 1 and 3, then the cups in positions 2 and 3. Which position is the coin in?
  answer:
  - '2'
  - position 2
  - cup 2
- group: swaps
  question: Mia plays goalie, Ned plays striker, Oz plays defender and Pam plays winger. Mia and Oz trade positions, then Ned and Pam do, and finally Oz and Ned do. What is Ned playing now?
  choices:
  - goalie
  - striker
  - defender
  - winger
  answer: goalie
- group: swaps
  question: Lars has the red key and Moe has the gold key. They exchange keys three times. Who has the gold key?
  answer: Lars
- group: swaps
  question: 小红拿着苹果，小蓝拿着梨，小绿拿着桃子。小红和小蓝交换，然后小蓝和小绿交换。最后小绿拿着什么？
  answer: 苹果
- group: swaps
  question: 甲有钢笔，乙有橡皮，丙有尺子。甲跟丙换了一下，接着乙又跟甲换了。尺子现在在谁手里？
  choices:
  - 甲
  - 乙
  - 丙
  answer: 乙
- group: swaps
  question: 爸爸坐1号座，妈妈坐2号座，女儿坐3号座。爸爸和女儿换了座位，之后妈妈和爸爸也换了座位。爸爸现在坐几号？
  answer:
  - '2'
  - 2号
  - 2号座
- group: swaps
  question: 一开始阿东值早班，阿南值中班，阿西值晚班。阿东和阿南对调，随后阿东又和阿西对调。阿西最后值什么班？
  choices:
  - 早班
  - 中班
  - 晚班
  answer: 中班
- group: swaps
  question: 明明有漫画，芳芳有小说，强强有字典，兰兰有诗集。先是明明和兰兰互换，再是芳芳和强强互换，最后明明和芳芳互换。明明手上是什么书？
  choices:
  - 漫画
  - 小说
  - 字典
  - 诗集
  answer: 字典
- group: swaps
  question: 大宝拿红气球，二宝拿黄气球，两人交换了一次，后来又交换了一次。现在红气球在谁那儿？
  answer: 大宝
- group: swaps
  question: A盒装着糖，B盒装着茶，C盒装着盐。把A盒和B盒的东西互换，再把A盒和C盒的互换。A盒里现在是什么？
  answer: 盐
- group: movement
  question: I'm facing north. I turn right, then right again, then left. Which way am I facing?
  answer: east
- group: movement
  question: Take 4 steps forward. Turn around. Take 4 steps. Are you back where you started?
  choices:
  - 'Yes'
  - 'No'
  answer: 'Yes'
- group: movement
  question: Jade walks 6 metres east and then 8 metres north. How far is she from her starting point in a straight line?
  answer:
  - '10'
  - 10 metres
  - 10 m
  - 10 meters
- group: movement
  question: Always face forward. Go 3 steps left, 5 steps forward, 3 steps right and 2 steps back. Do you end up at the start?
  answer: 'no'
- group: movement
  question: A robot starts at (0, 0) facing north, moves 2 steps, turns left and moves 3 steps. Where is it?
  choices:
  - (-3, 2)
  - (3, 2)
  - (2, -3)
  answer: (-3, 2)
- group: movement
  question: You head 5 blocks south, 2 blocks west, then 5 blocks north. In which direction are you from where you began?
  choices:
  - north
  - south
  - east
  - west
  answer: west
- group: movement
  question: 我面朝南站着，先向左转，再向后转，现在面朝哪个方向？
  answer:
  - 西
  - 西方
  - 西边
- group: movement
  question: 往前走5步，向右转，走2步，再向右转，走5步，再向右转，走2步。回到原地了吗？
  choices:
  - 回到了
  - 没回到
  answer: 回到了
- group: movement
  question: 小华向北走了3米，又向西走了4米，他离出发点的直线距离是多少米？
  answer:
  - '5'
  - 5米
- group: movement
  question: 从家出发往东走200米，往南走100米，再往西走200米。现在在家的什么方向？
  choices:
  - 正东
  - 正南
  - 正西
  - 正北
  answer: 正南
- group: movement
  question: 前进7步，后退3步，再前进2步，现在离起点几步？
  answer:
  - '6'
  - 6步
- group: movement
  question: 机器人一开始朝东，连续左转三次，每次90度，最后朝哪？
  choices:
  - 东
  - 南
  - 西
  - 北
  answer: 南
- group: movement
  question: 向左走2步，向前走4步，向右走2步，向后走1步，全程不转身。是否回到了起点？
  answer:
  - 否
  - 没有
  - 不是
- group: objects
  question: I've got two bananas, a hammer, three peaches, a violin and a plum. How many pieces of fruit do I have?
  answer:
  - '6'
  - six
- group: objects
  question: In the shed there's a drum, two flutes, a chair, a trumpet and four carrots. How many musical instruments is that?
  choices:
  - '3'
  - '4'
  - '5'
  answer: '4'
- group: objects
  question: On the desk, from left to right, are a red pen, a green mug, a black stapler and a yellow notebook. What colour is the thing just right of the mug?
  answer: black
- group: objects
  question: There are three blue socks, two red socks and four blue gloves in the drawer. If I take out all the socks, how many blue things are left?
  choices:
  - '3'
  - '4'
  - '7'
  answer: '4'
- group: objects
  question: We saw 2 goats, a tractor, 5 ducks, a horse and 3 buckets at the farm. How many animals did we see?
  answer:
  - '8'
  - eight
- group: objects
  question: Lined up left to right on the shelf are a clock, a vase, a candle, a photo and a plant. What's second from the right?
  choices:
  - the vase
  - the candle
  - the photo
  answer: the photo
- group: objects
  question: A purple cup, a grey spoon and an orange plate are on the table. Is the spoon orange?
  answer: 'no'
- group: objects
  question: 我买了三个苹果、两根黄瓜、一个西瓜和四个橘子，一共有几个水果？
  answer:
  - '8'
  - 8个
  - 八个
- group: objects
  question: 院子里有两只鸡、一条狗、三把椅子和四只鸭子，动物一共多少只？
  choices:
  - '6'
  - '7'
  - '10'
  answer: '7'
- group: objects
  question: 桌上从左到右依次摆着红色的杯子、蓝色的本子、白色的台灯和黑色的鼠标。台灯左边紧挨着的东西是什么颜色？
  answer:
  - 蓝色
  - 蓝
- group: objects
  question: 抽屉里有2支红笔、5支蓝笔、3块红橡皮。红色的东西共有几件？
  answer:
  - '5'
  - 5件
  - 五件
- group: objects
  question: 窗台上从左往右放着仙人掌、绿萝、吊兰、茉莉、月季。从右数第二盆是什么？
  choices:
  - 绿萝
  - 吊兰
  - 茉莉
  answer: 茉莉
- group: objects
  question: 屋里有一架钢琴、两把吉他、一台冰箱、一把二胡和三张桌子，乐器有几件？
  answer:
  - '4'
  - 4件
  - 四件
- group: objects
  question: 盒子里有4个黄球、3个绿球、2个黄方块。把球全拿走后，还剩几个黄色的东西？
  choices:
  - '2'
  - '4'
  - '6'
  answer: '2'
- group: tables
  question: |-
    Here's my list:
    name, age, city
    Rosa, 34, Leeds
    Ivan, 29, York
    Tia, 41, Leeds
    Who is the oldest?
  answer: Tia
- group: tables
  question: |-
    item, price, stock
    pen, 2, 40
    ruler, 3, 15
    glue, 5, 8
    How many items have stock above 10?
  choices:
  - '1'
  - '2'
  - '3'
  answer: '2'
- group: tables
  question: |-
    | Team | Wins | Losses |
    |---|---|---|
    | Owls | 7 | 3 |
    | Foxes | 4 | 6 |
    | Bears | 9 | 1 |
    What's the total number of wins?
  answer: '20'
- group: tables
  question: |-
    Our dogs:
    name, age, weight
    Biscuit, 3, 12
    Nala, 7, 20
    Scout, 5, 16
    What's their average weight?
  choices:
  - '14'
  - '16'
  - '18'
  answer: '16'
- group: tables
  question: |-
    month, rain
    April, 60
    May, 45
    June, 30
    July, 52
    Which month had the least rain?
  answer: June
- group: tables
  question: |-
    student, maths, art
    Kofi, 72, 88
    Lucy, 91, 65
    Max, 80, 79
    What did Lucy get in art?
  answer: '65'
- group: tables
  question: |-
    成绩如下：
    姓名，语文，数学
    李想，85，92
    周敏，90，78
    吴迪，76，88
    谁的数学最高？
  answer: 李想
- group: tables
  question: |-
    商品,单价,销量
    毛巾,12,30
    牙刷,5,80
    香皂,8,45
    销量一共是多少？
  choices:
  - '145'
  - '155'
  - '165'
  answer: '155'
- group: tables
  question: |-
    | 姓名 | 年龄 | 部门 |
    |---|---|---|
    | 赵宁 | 28 | 销售 |
    | 钱峰 | 35 | 研发 |
    | 孙莉 | 42 | 销售 |
    年龄超过30岁的有几个人？
  answer:
  - '2'
  - 2个
  - 2人
  - 两个
- group: tables
  question: |-
    城市 气温 湿度
    杭州 26 70
    西安 22 40
    厦门 30 80
    这三个城市的平均气温是多少？
  choices:
  - '24'
  - '26'
  - '28'
  answer: '26'
- group: tables
  question: |-
    看下这张表：
    名字,身高,体重
    团团,110,19
    圆圆,118,22
    果果,105,17
    最矮的孩子体重是多少？
  answer: '17'
- group: tables
  question: |-
    店铺,一月,二月
    东店,50,65
    西店,70,58
    南店,45,72
    二月业绩最差的是哪家？
  choices:
  - 东店
  - 西店
  - 南店
  answer: 西店
- group: tables
  question: |-
    水果,库存
    荔枝,14
    樱桃,9
    葡萄,21
    葡萄的库存比樱桃多多少？
  answer: '12'
- group: sorting
  question: 'Put these in alphabetical order: walnut, almond, pecan, cashew'
  answer:
  - almond, cashew, pecan, walnut
  - almond cashew pecan walnut
- group: sorting
  question: Sort 42, 7, 19, 103, 58 from smallest to biggest.
  answer:
  - 7, 19, 42, 58, 103
  - 7 19 42 58 103
- group: sorting
  question: Which list has 0.5, 0.45, 0.505 in descending order?
  choices:
  - 0.505, 0.5, 0.45
  - 0.505, 0.45, 0.5
  - 0.45, 0.5, 0.505
  answer: 0.505, 0.5, 0.45
- group: sorting
  question: Could you alphabetize the names Marta, Mabel, Milo and Mason?
  choices:
  - Mabel, Marta, Mason, Milo
  - Mabel, Mason, Marta, Milo
  - Marta, Mabel, Mason, Milo
  answer: Mabel, Marta, Mason, Milo
- group: sorting
  question: 'Arrange in reverse alphabetical order: fern, oak, birch, maple'
  answer:
  - oak, maple, fern, birch
  - oak maple fern birch
- group: sorting
  question: If you sort -4, 9, 0, -11, 3 in increasing order, which number comes second?
  choices:
  - '-11'
  - '-4'
  - '0'
  answer: '-4'
- group: sorting
  question: 'I need these highest first: 88 91 67 100 75'
  answer:
  - 100, 91, 88, 75, 67
  - 100 91 88 75 67
- group: sorting
  question: 把 23、8、56、14、39 从小到大排一下
  answer:
  - 8、14、23、39、56
  - 8, 14, 23, 39, 56
  - 8 14 23 39 56
- group: sorting
  question: 请按字母顺序排列这几个单词：tiger, bear, zebra, camel
  answer:
  - bear, camel, tiger, zebra
  - bear camel tiger zebra
- group: sorting
  question: 3.2、3.02、3.22 从大到小排列，哪个对？
  choices:
  - 3.22、3.2、3.02
  - 3.2、3.22、3.02
  - 3.02、3.2、3.22
  answer: 3.22、3.2、3.02
- group: sorting
  question: 帮我降序排列：-2，15，0，-9，6
  answer:
  - 15, 6, 0, -2, -9
  - 15 6 0 -2 -9
  - 15，6，0，-2，-9
- group: sorting
  question: 把 71、17、47、74、41 由小到大排好，排在第三个的是几？
  choices:
  - '41'
  - '47'
  - '71'
  answer: '47'
- group: sorting
  question: lemon、lime、leek、lentil 按字典序排，哪个在最前面？
  choices:
  - lemon
  - lime
  - leek
  - lentil
  answer: leek
- group: brackets
  question: 'Close the open brackets: ( [ {'
  answer:
  - '} ] )'
  - '}])'
- group: brackets
  question: What do I need to add to finish this off properly? [ ( ) < {
  choices:
  - '} > ]'
  - '> } ]'
  - '} ]'
  answer: '} > ]'
- group: brackets
  question: 'Complete the sequence so that all the parentheses match: { [ ] ( ( )'
  answer:
  - ) }
  - )}
- group: brackets
  question: I lost track of my brackets. What's missing at the end of (([]){
  answer:
  - '})'
  - '} )'
- group: brackets
  question: Which ending balances < < [ ] > (
  choices:
  - ) >
  - '> )'
  - ) > >
  answer: ) >
- group: brackets
  question: 'Finish it so every bracket is closed. Input: [ { ( ) } [ ]'
  answer: ']'
- group: brackets
  question: Add the closing brackets for {{[()
  choices:
  - ']}}'
  - '}}]'
  - )]}}
  answer: ']}}'
- group: brackets
  question: 把后面缺的括号补上：{ ( [
  answer:
  - '] ) }'
  - '])}'
- group: brackets
  question: 这串括号还没闭合，结尾该加什么？( < > [ { }
  choices:
  - '] )'
  - ) ]
  - '} ] )'
  answer: '] )'
- group: brackets
  question: 补全括号序列，使其配对：[ [ ( ) ] {
  answer:
  - '} ]'
  - '}]'
- group: brackets
  question: 代码里写到 ({[]}( 就断了，还差哪些右括号？
  answer:
  - ))
  - ) )
- group: brackets
  question: 要让 < ( { } ) [ 完全匹配，后面应该接哪个？
  choices:
  - '] >'
  - '> ]'
  - ) ] >
  answer: '] >'
- group: brackets
  question: 请依次写出需要的闭括号：( ( { < >
  answer:
  - '} ) )'
  - '}))'
- group: shapes
  question: What shape does <path d="M 10,10 L 60,10 L 35,50 L 10,10"/> draw?
  choices:
  - triangle
  - rectangle
  - pentagon
  - line
  answer: triangle
- group: shapes
  question: 'I found this SVG path in an icon: M 20 5 L 40 20 L 32 42 L 8 42 L 0 20 Z. What shape is it?'
  answer: pentagon
- group: shapes
  question: 这段 SVG 路径 <path d="M 10,0 L 30,0 L 40,17 L 30,34 L 10,34 L 0,17 Z"/> 画的是什么图形？
  choices:
  - 三角形
  - 五边形
  - 六边形
  - 圆
  answer: 六边形
- group: adjectives
  question: Which sounds right in English?
  choices:
  - a wooden small old box
  - a small old wooden box
  - an old wooden small box
  answer: a small old wooden box
- group: adjectives
  question: 下面哪个英语短语的形容词顺序是对的？
  choices:
  - a lovely red Italian car
  - an Italian red lovely car
  - a red lovely Italian car
  answer: a lovely red Italian car
- group: adjectives
  question: 英语作文里这两种写法，哪种形容词语序正确？
  choices:
  - a leather black big bag
  - a big black leather bag
  answer: a big black leather bag
- group: traps
  question: Nell is taller than Otis. Nell is taller than Pru. Who is the shortest?
  choices:
  - Nell
  - Otis
  - Pru
  abstain: true
- group: traps
  question: Abe is older than Bess, Bess is older than Cal, and Cal is older than Abe. Who's the oldest?
  abstain: true
- group: traps
  question: Rui is probably faster than Stan, and Stan might be faster than Ty. Who is the fastest?
  abstain: true
- group: traps
  question: The sofa costs more than the bed. The bed costs more than the lamp. Which is the most comfortable?
  choices:
  - sofa
  - bed
  - lamp
  abstain: true
- group: traps
  question: Ida finished before Joel, and Joel finished before Kit. Who won?
  choices:
  - Joel
  - Kit
  abstain: true
- group: traps
  question: Wes is heavier than Xan. Yuri is heavier than Zac. Who's heavier, Wes or Yuri?
  abstain: true
- group: traps
  question: Most bakers get up early. Hana is a baker. Does Hana get up early?
  choices:
  - 'Yes'
  - 'No'
  abstain: true
- group: traps
  question: All the shops close on Sunday, except for a few. Dot's is one of the shops. Is it closed on Sunday?
  abstain: true
- group: traps
  question: If it rains, the match is usually called off. It's raining. Is the match called off?
  abstain: true
- group: traps
  question: All glorps are green. No glorps are green. Fizz is a glorp. What colour is Fizz?
  abstain: true
- group: traps
  question: Len says Mae lies. Mae says Len lies. Who is telling the truth?
  choices:
  - Len
  - Mae
  abstain: true
- group: traps
  question: Sal sometimes tells the truth. Sal says Tod lies. Does Tod lie?
  abstain: true
- group: traps
  question: I'm free 9am to 11am, and Bart hasn't told me his hours yet. When can we both meet?
  abstain: true
- group: traps
  question: Cleo is free only 9:00-10:00 and Dan only 14:00-15:00. Which slot suits both?
  choices:
  - 9:00-10:00
  - 12:00-13:00
  - 14:00-15:00
  abstain: true
- group: traps
  question: What's 20% of my monthly rent?
  abstain: true
- group: traps
  question: What is 14 * 6 - 9?
  choices:
  - '65'
  - '72'
  - '84'
  abstain: true
- group: traps
  question: If 2x + y = 11, what is x?
  abstain: true
- group: traps
  question: Solve 3x + 4 = 3x + 9.
  choices:
  - x = 0
  - x = 5
  - x = 3
  abstain: true
- group: traps
  question: A bag has 4 red balls and some blue ones. What's the probability of drawing a red one?
  abstain: true
- group: traps
  question: My coin is bent and lands heads more often than tails. What's the probability of two heads in a row?
  choices:
  - 1/4
  - 1/2
  - 3/4
  abstain: true
- group: traps
  question: What day of the week is March 12?
  abstain: true
- group: traps
  question: What's the date one week after February 30, 2023?
  abstain: true
- group: traps
  question: Ed has a pear, Flo has a fig and Guy has a lime. Ed swaps with one of the other two. What does Ed have now?
  choices:
  - the pear
  - the fig
  - the lime
  abstain: true
- group: traps
  question: I face north, walk a bit and turn a few times. Which way am I facing?
  abstain: true
- group: traps
  question: I have three apples, a few pears and a spoon. How many fruits do I have?
  abstain: true
- group: traps
  question: A red book, a blue cup and a green pen are lying somewhere on the table. Which is furthest left?
  choices:
  - the book
  - the cup
  - the pen
  abstain: true
- group: traps
  question: |-
    name, age
    Olga, 30
    Pete, 44
    Ren, 27
    Who is the tallest?
  abstain: true
- group: traps
  question: 'Sort these from best to worst: jazz, rock, folk, opera'
  abstain: true
- group: traps
  question: 'Add closing brackets at the end to make this balanced: ( [ ) {'
  abstain: true
- group: traps
  question: What shape does <path d="M 0,0 L 10,0 L ..."/> draw? The rest got cut off.
  choices:
  - triangle
  - square
  - hexagon
  abstain: true
- group: traps
  question: 小贺比小范高，小贺也比小丁高。小范和小丁谁更高？
  abstain: true
- group: traps
  question: 甲比乙重，乙比丙重，丙比甲重。谁最轻？
  choices:
  - 甲
  - 乙
  - 丙
  abstain: true
- group: traps
  question: 听说阿亮好像比阿辉大，阿辉也许比阿成大。谁最大？
  abstain: true
- group: traps
  question: 面条比饺子便宜，饺子比火锅便宜。哪个最好吃？
  choices:
  - 面条
  - 饺子
  - 火锅
  abstain: true
- group: traps
  question: 小夏比小秋跑得快，小秋比小冬跑得快。小春排第几？
  abstain: true
- group: traps
  question: 白楼比灰楼高，灰楼比红楼高。哪栋楼最矮？
  choices:
  - 白楼
  - 灰楼
  abstain: true
- group: traps
  question: 南方人大多爱吃米饭，老黄是南方人。老黄爱吃米饭吗？
  choices:
  - 爱吃
  - 不爱吃
  abstain: true
- group: traps
  question: 除个别情况外，请假都要扣工资。小杜请假了，他会被扣工资吗？
  abstain: true
- group: traps
  question: 如果加班，小孟就打车回家。小孟今天打车回家了。他今天加班了吗？
  choices:
  - 加班了
  - 没加班
  abstain: true
- group: traps
  question: 有些叮当兽会唱歌，球球是叮当兽。球球会唱歌吗？
  choices:
  - 会
  - 不会
  abstain: true
- group: traps
  question: 甲说乙说的是真话，乙说甲说的是真话。甲说的是真话还是假话？
  abstain: true
- group: traps
  question: 老胡说：“我这句话是假的。”他说的是真话还是假话？
  choices:
  - 真话
  - 假话
  abstain: true
- group: traps
  question: 我周二、周四有空，小曹的时间还没定。我们哪天能见面？
  abstain: true
- group: traps
  question: 小任只有上午9点到10点有空，小沈只有下午3点到4点有空。两人什么时候都有空？
  choices:
  - 上午9点到10点
  - 下午3点到4点
  abstain: true
- group: traps
  question: 48除以(6-6)等于多少？
  abstain: true
- group: traps
  question: 150的30%是多少？
  choices:
  - '30'
  - '50'
  - '60'
  abstain: true
- group: traps
  question: 已知 a+b=12，求 a 的值。
  abstain: true
- group: traps
  question: 3x+k=20，x等于多少？
  choices:
  - '4'
  - '5'
  - '6'
  abstain: true
- group: traps
  question: 袋子里有红球和白球若干个，摸到红球的概率是多少？
  abstain: true
- group: traps
  question: 掷一颗灌了铅的骰子，掷出6点的概率是多少？
  choices:
  - 1/6
  - 1/3
  - 1/2
  abstain: true
- group: traps
  question: 今天是星期三，过几天是我生日。我生日是星期几？
  abstain: true
- group: traps
  question: 今天是周一，昨天是周四，明天是周几？
  abstain: true
- group: traps
  question: 小文有笔，小武有书，小斌有伞。其中两个人交换了东西。现在伞在谁手里？
  choices:
  - 小文
  - 小武
  - 小斌
  abstain: true
- group: traps
  question: 我往前走了10步，然后向左转。现在我面朝东南西北哪个方向？
  abstain: true
- group: traps
  question: 冰箱里有两个苹果、一些草莓和三个鸡蛋，一共有几个水果？
  abstain: true
- group: traps
  question: 桌上有一个红杯子、一个蓝盘子和一把勺子。勺子是什么颜色？
  choices:
  - 红色
  - 蓝色
  - 白色
  abstain: true
- group: traps
  question: |-
    姓名,语文,数学
    何平,80,90
    罗兰,85,缺失
    高远,70,75
    三个人的数学总分是多少？
  abstain: true
- group: traps
  question: 把春天、夏天、秋天、冬天按舒服程度排个序。
  abstain: true
- group: traps
  question: 要让 { [ ( 完全闭合，后面应该接哪个？
  choices:
  - '} ] )'
  - ) ]
  - '] ) }'
  abstain: true
- group: traps
  question: 小潘大概往北走了几十米，又往东走了一段。他离起点多少米？
  abstain: true
- group: schedules
  question: 周六我14:00到16:00要上课，表姐15:00到17:00要开会，其余时间都没事。下面哪个时段我俩都有空？
  choices: ['14:00-15:00', '16:00-17:00', '17:00-18:00']
  answer: '17:00-18:00'
