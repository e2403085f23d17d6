cases:
  - question: "Ivo is fourth from the left and ninth from the right. How many people are there in \
      the row?"
    answer: "12"
  - question: "There are 20 people in a queue. Ivo is 3rd from the back. What position is he in \
      from the front?"
    answer: "18"
  - {question: 小林从前面数是第4个，从后面数是第8个，这一队一共有多少人？, answer: "11"}
  - {question: 和小周相比，小林更高。小吴比小周矮。谁最高？, answer: 小林}
  - question: Nia is taller than Omar. Omar is taller than Pia. Who is the shortest?
    answer: Pia
  - {question: "nia is older than omar but younger than pia. who's the oldest", answer: pia}
  - {question: "If A is heavier than B and B is heavier than C, which one is lightest?", answer: C}
  - {question: "Who is the youngest? Will is older than Mark, who is older than May.", answer: May}
  - question: "The lamp costs more than the rug, and the vase is cheaper than the rug. Which is \
      the most expensive?"
    choices: [the rug, the lamp, the vase]
    answer: the lamp
  - question: Box A weighs less than box B. Box C is heavier than box B. Which box is the heaviest?
    answer: Box C
  - question: Four friends ran a race. Ivo finished before Jo but after Kai. Lu came last. Who won?
    answer: Kai
  - {question: "In a race, Ivo beat Jo and Jo beat Kai. Who came in second?", answer: Jo}
  - question: "Ivo, Jo and Kai are standing in a line. Ivo is neither first nor last. Jo is behind \
      Ivo. Who is at the front?"
    answer: Kai
  - question: "Ivo, Jo and Kai sit in a row. Jo sits immediately to the left of Kai, and Ivo is on \
      the far right. Who is in the middle?"
    answer: Kai
  - question: "Ivo scored higher than Jo on the math test. Kai got a lower score than Jo. Who had \
      the highest score?"
    answer: Ivo
  - question: Ivo has more marbles than Jo; Kai has fewer marbles than Jo. Who has the fewest?
    answer: Kai
  - question: Ivo isn't as tall as Jo. Kai is taller than Jo. Order them from tallest to shortest.
    answer: Kai, Jo, Ivo
  - {question: "Ivo is as old as Jo. Jo is older than Kai. Is Ivo older than Kai?", answer: "Yes"}
  - question: Ivo is faster than Jo, Jo is faster than Kai. Who is slower, Ivo or Kai?
    answer: Kai
  - {question: "Ivo arrived before Jo. Kai arrived after Jo. Did Kai arrive first?", answer: "No"}
  - {question: "Ivo lives above Jo and below Kai. Who lives on the top floor?", answer: Kai}
  - question: "Ivo's house is bigger than Jo's. Kai's house is smaller than Jo's. Whose house is \
      the biggest?"
    answer: Ivo
  - question: "Ivo is 3 years older than Jo, and Jo was born before Kai. Who's the youngest of the \
      three?"
    answer: Kai
  - question: Ivo is taller than Jo and Kai. Who is the shortest?
    choices: [Ivo, Jo, Kai, cannot be determined]
    answer: cannot be determined
  - question: Ivo is taller than Jo. Jo is taller than Kai. Which statement must be true?
    choices: [Kai is taller than Ivo, Ivo is the tallest]
    answer: Ivo is the tallest
  - question: Ivo finished ahead of Jo, and Kai finished behind Jo. What place did Jo finish in?
    answer: "2"
  - question: Ivo finished ahead of Jo, and Kai finished behind Jo. What was the finishing order?
    answer: Ivo, Jo, Kai
  - question: "Tea is more popular than cocoa. Cocoa is more popular than milk. Which is the least \
      popular?"
    answer: milk
  - question: "There are three boxes: a red one, a blue one and a green one. The red one is left \
      of the blue one. The green one is right of the blue one. Which is leftmost?"
    answer: red
  - question: "Ivo is richer than Jo. Jo is richer than Kai. True or false: Kai is richer than Ivo."
    answer: "No"
  - question: "Ivo, Jo, Kai and Lu are in a queue. Jo is between Ivo and Kai. Lu is first. Kai is \
      not next to Lu. Who is last?"
    answer: Kai
  - question: Only Ivo is taller than Jo. Kai is taller than Lu. Who is the third tallest?
    answer: Kai
  - question: Ivo is taller than Jo. Jo is taller than Kai. How many people are taller than Kai?
    answer: "2"
  - {question: 小林比小周高，小周比小吴高。谁最矮？, answer: 小吴}
  - {question: 甲比乙大，丙比乙小，三人中谁年龄最大？, answer: 甲}
  - {question: 小高没有小强高，小飞不如小高高，谁最高, answer: 小强}
  - {question: 甲乙丙丁四人赛跑，甲比乙快，丙比甲快，丁是最后一名。谁是第一名？, answer: 丙}
  - question: 张三、李四、王五三人排队，张三排在李四前面，王五在李四后面。排在最前面的是谁？
    answer: 张三
  - {question: 苹果比梨贵，但比芒果便宜，哪种水果最贵？, answer: 芒果}
  - {question: 小林的成绩比小周好，小吴的分数比小周低。谁考得最好？, answer: 小林}
  - {question: 小林跑得比小周快，小周比小吴跑得快，请按从快到慢排序。, answer: 小林、小周、小吴}
  - {question: 甲比乙重，乙比丙重。甲比丙重吗？, answer: 是}
  - {question: 甲比乙早到，丙比乙晚到，甲和丙谁先到？, answer: 甲}
  - {question: 甲、乙、丙坐成一排，甲在乙的左边，丙在乙的右边，谁坐在中间？, answer: 乙}
  - {question: 小林住在小周楼上，小吴住在小周楼下，谁住得最高？, answer: 小林}
  - {question: 甲乙丙三人比赛，甲既不是第一也不是最后，乙在甲后面。丙是第几名？, answer: "1"}
  - {question: 小林的书比小周多，小吴的书比小周少，谁的书最少？, answer: 小吴}
  - {question: 甲和乙一样高，乙比丙高，谁最矮？, answer: 丙}
  - {question: 哥哥比姐姐大两岁，姐姐比弟弟大3岁。谁最小？, answer: 弟弟}
  - question: Tom is 12 years old. Ann is 2 years older than Tom. Bea is 13. Who is the oldest?
    answer: Ann
  - question: "A pen costs $2, a book costs $5 and a bag costs more than the book. What's the \
      cheapest?"
    answer: pen
  - {question: "Jack's taller than Jill. Jill's taller than Sam. So who's shortest?", answer: "Sam"}
  - question: My sister is older than me, and my brother is younger than me. Who is the oldest?
    answer: sister
  - question: "Mount Ara is higher than Mount Bel, but not as high as Mount Cor. Which mountain is \
      the highest?"
    answer: Mount Cor
  - question: "In a spelling bee, Ana placed higher than Bo. Cy placed lower than Bo. Who placed \
      last?"
    answer: Cy
  - question: Ana finished the race before Bo. Cy finished after Bo. Who finished last?
    answer: Cy
  - question: "Ana got to work earlier than Bo, and Bo got there earlier than Cy. Who was last to \
      arrive?"
    answer: Cy
  - question: "Ana is ahead of Bo in the queue. Cy is right behind Bo. Who's at the back of the \
      queue?"
    answer: Cy
  - question: "Three houses stand in a row: red, green and blue. The red house is to the left of \
      the green house. The blue house is to the right of the green house. Which house is in the \
      middle?"
    answer: green house
  - question: "Ana, Bo, Cy and Di live on different floors of a four-story building. Ana lives on \
      the top floor. Bo lives directly below Ana. Cy lives above Di. Who lives on the first floor?"
    answer: Di
  - question: "Rank these from lightest to heaviest: the cat is heavier than the rabbit, the dog \
      is heavier than the cat."
    answer: rabbit, cat, dog
  - question: "Given that X is longer than Y and Z is shorter than Y, what is the order from \
      longest to shortest?"
    answer: X, Y, Z
  - question: Ana is older than Bo. Bo is older than Cy. Can we conclude that Ana is older than Cy?
    answer: "Yes"
  - question: Ana is older than Bo. Bo is older than Cy. So Ana is older than Cy, right?
    answer: "Yes"
  - question: Ana is older than Bo. Bo is older than Cy. Ana is older than Cy. True or false?
    answer: "Yes"
  - question: Ana is older than Bo. Bo is older than Cy. Is Ana older or younger than Cy?
    answer: older
  - {question: "Ana is older than Bo and Bo older than Cy. Name the youngest.", answer: "Cy"}
  - {question: "Ana is older than Bo, Bo is older than Cy. Youngest?", answer: "Cy"}
  - question: Ana is older than Bo. Cy is the oldest of the three. Who is the middle child?
    answer: Ana
  - question: Ana is older than Bo. Cy is older than both of them. Who is the oldest?
    answer: Cy
  - question: Ana is older than Bo. Cy is older than both Ana and Bo. Who is second oldest?
    answer: Ana
  - question: Paris is warmer than Oslo today, and Rome is warmer than Paris. Which city is coldest?
    answer: Oslo
  - question: "The blue car is faster than the red one. The green one is slower than the red one. \
      Which car is the fastest?"
    choices: [the blue car, the red car, the green car]
    answer: the blue car
  - {question: "Ana did better than Bo on the exam, but worse than Cy. Who did best?", answer: "Cy"}
  - question: Ana makes more money than Bo. Bo makes more than Cy. Who makes the least?
    answer: Cy
  - question: The meeting is before lunch, and the review is after lunch. What comes first?
    answer: meeting
  - question: "Five runners finished a race with no ties. Ana finished third. Bo finished right \
      after Ana. Cy finished before Di. Ed was last. Who finished second?"
    answer: Di
  - question: "Team A has more points than Team B, and Team C has fewer points than Team B. Which \
      team is at the top?"
    answer: Team A
  - question: "Ana lives closer to school than Bo. Cy lives farther from school than Bo. Who lives \
      closest to school?"
    answer: Ana
  - question: "Ana is taller than Bo; Cy is shorter than Bo. If they line up from shortest to \
      tallest, who is first?"
    answer: Cy
  - question: "Ana is taller than Bo. Cy is shorter than Bo. Put them in order of height, tallest \
      first."
    answer: Ana, Bo, Cy
  - question: "Ana is taller than Bo. Cy is shorter than Bo. Who is neither the tallest nor the \
      shortest?"
    answer: Bo
  - question: "Ana is taller than Bo. Cy is shorter than Bo. Who's taller: Ana or Cy?"
    answer: Ana
  - question: "Ana is taller than Bo. Cy is shorter than Bo. Which of the three is the shortest \
      person?"
    answer: Cy
  - question: "The math book is on top of the art book. The history book is under the art book. \
      Which book is at the bottom?"
    answer: history book
  - question: Ana ran faster than Bo but slower than Cy. Who was the first to finish?
    answer: Cy
  - question: "My laptop is newer than my phone, and my tablet is older than my phone. Which \
      device is oldest?"
    answer: tablet
  - question: Ana is two years older than Bo, and Cy is a year younger than Bo. Who's the youngest?
    answer: Cy
  - question: Ana sits to Bo's left. Cy sits to Bo's right. Who sits between the other two?
    answer: Bo
  - question: "Ana, Bo and Cy are different ages. Ana isn't the oldest. Bo is the youngest. Who is \
      the oldest?"
    answer: Cy
  - {question: "Ana beat Bo in the 100m, and Cy beat Ana. Who won?", answer: "Cy"}
  - question: Ana read more books than Bo this year. Cy read fewer than Bo. Who read the most books?
    answer: Ana
  - {question: "A > B > C and D > A. Which is the smallest?", answer: "C"}
  - {question: "小明今年10岁，小红比小明大2岁，小刚11岁，谁最大？", answer: "小红"}
  - {question: "小明比小红高 小红比小刚高 谁最高", answer: "小明"}
  - {question: "已知A比B重，C比B轻，那么最轻的是哪一个？", answer: "C"}
  - question: 三个小朋友比身高，小明比小红高，小刚比小红矮，请把他们从高到矮排一排。
    answer: 小明、小红、小刚
  - {question: "小明比小红高，小刚比小红矮。从高到矮的顺序是什么？", answer: "小明、小红、小刚"}
  - {question: "小明比小红高，小刚比小红矮。按从矮到高排，第一个是谁？", answer: "小刚"}
  - {question: "小明比小红高，小刚比小红矮。小明和小刚谁高？", answer: "小明"}
  - {question: "小明比小红高，小刚比小红矮。小明和小刚比，谁更高？", answer: "小明"}
  - {question: "小明比小红高，小刚比小红矮。谁的身高排第二？", answer: "小红"}
  - {question: "小明比小红高，小刚比小红矮。小刚是不是最矮的？", answer: "是"}
  - question: 小明比小红高，小刚比小红矮。下列说法正确的是
    choices: [小明最高, 小刚比小明高]
    answer: 小明最高
  - {question: "数学考试中，小王的分数比小李高，小张比小李低，谁是第一名？", answer: "小王"}
  - {question: "这次期末考试小王考得比小李好，小张没小李考得好，谁考得最差？", answer: "小张"}
  - {question: "红球比蓝球重，黄球比蓝球轻，哪个球最重？", answer: "红球"}
  - {question: "北京比上海冷，哈尔滨比北京冷，哪个城市最冷？", answer: "哈尔滨"}
  - {question: "老王住在老李楼上，老张住在老王楼上，谁住在最下面？", answer: "老李"}
  - {question: "甲乙丙三人分别住在1到3楼，甲不住1楼，乙住3楼，丙住几楼？", answer: "1"}
  - {question: "A、B、C、D四人排队，A不在第一个，B紧跟在A后面，C在最后。谁排第一？", answer: "D"}
  - {question: "小明比小红先到学校，小刚比小红晚到。谁第一个到？", answer: "小明"}
  - {question: "小明比小红早出生，小刚比小红晚出生，谁年龄最小？", answer: "小刚"}
  - {question: "兔子跑得比乌龟快，猎豹跑得比兔子快，哪种动物跑得最慢？", answer: "乌龟"}
  - {question: "小明有的糖比小红多，小红的糖比小刚多，谁的糖最少？", answer: "小刚"}
  - {question: "小明比小红多3本书，小刚比小红少2本书，谁的书最多？", answer: "小明"}
  - {question: "甲比乙高，丙比甲和乙都高，谁最高？", answer: "丙"}
  - {question: "甲比乙高，丙比他们都高，谁第二高？", answer: "甲"}
  - {question: "甲的年龄大于乙，乙的年龄大于丙，年龄最小的是谁？", answer: "丙"}
  - {question: "小丽的左边是小芳，右边是小华，谁在中间？", answer: "小丽"}
  - {question: "这件衬衫比裤子便宜，外套比裤子贵，哪件最贵？", answer: "外套"}
  - {question: "比赛中小张的名次在小王之前，小李的名次在小王之后，谁是最后一名？", answer: "小李"}
  - {question: "甲比乙高，乙又比丙高，那么甲一定比丙高，对吗？", answer: "是"}
  - {question: "甲比乙高，乙比丙高，甲比丙高还是矮？", answer: "高"}
  - {question: "小明不是最高的，但比小红高，小刚比小红高。谁最高？", answer: "小刚"}
  - question: 小李的工资比小王高，小王的工资没有小赵高，小赵的工资低于小李。谁的工资最低？
    answer: 小王
  - {question: "一号楼比二号楼高，三号楼比一号楼高，哪栋楼最矮？", answer: "二号楼"}
  - {question: "In a race Ana took longer than Bo. Bo took longer than Cy. Who won?", answer: "Cy"}
  - {question: "Ana is shorter than Bo. Bo is shorter than Cy. Who is the longest?", answer: "Cy"}
  - question: Ana is second in line. Bo is behind Ana. Cy is ahead of Ana. Who is last?
    answer: Bo
  - {question: "甲的用时比乙多，乙的用时比丙多，谁最快？", answer: "丙"}
  - {question: "甲、乙、丙三人的身高各不相同，甲不比乙高，丙比乙高，谁最矮？", answer: "甲"}
  - question: 小明、小红和小刚比赛跳绳，小明跳的比小红多，小刚跳的比小红少，谁跳得最多？
    answer: 小明
  - question: 有三个盒子，红盒子比蓝盒子大，绿盒子比蓝盒子小，最小的是哪个盒子？
    answer: 绿盒子
  - question: 在一次百米赛跑中，小王比小李跑得快，小张比小王跑得快，请问谁跑得最慢？
    answer: 小李
  - {question: "三个人比年龄，老张比老李大，老王比老李小，年纪最大的是哪位？", answer: "老张"}
  - {question: "甲乙丙三个数，甲数比乙数大，丙数比乙数小，哪个数最大？", answer: "甲数"}
  - {question: "西瓜比哈密瓜重，苹果比哈密瓜轻，从重到轻怎么排？", answer: "西瓜、哈密瓜、苹果"}
  - {question: "小明排在小红前面，小刚排在小红后面，谁排在最后面？", answer: "小刚"}
  - {question: "小明站在小红和小刚中间，小红在最左边，谁在最右边？", answer: "小刚"}
  - {question: "A楼比B楼高，C楼没有B楼高，最高的楼是哪栋？", answer: "A楼"}
  - {question: "李老师比王老师年轻，张老师比王老师年长，谁的年龄最大？", answer: "张老师"}
  - {question: "小明比小红来得早，小刚来得比小明还早，谁来得最早？", answer: "小刚"}
  - {question: "周一比周二热，周三比周二冷，哪天最热？", answer: "周一"}
  - {question: "火车比汽车快，飞机比火车快，哪种交通工具最慢？", answer: "汽车"}
  - {question: "甲在乙的东边，丙在乙的西边，谁在最东边？", answer: "甲"}
  - question: 甲不是最后一名，乙在甲之前，丙不是第一名，三人的名次从前到后是？
    answer: 乙、甲、丙
  - question: 四个人排队，甲在乙前面，丙在乙后面，丁在甲前面。从前往后数第三个是谁？
    answer: 乙
  - {question: "小明的个子比小红高，但没有小刚高，三人中个子最高的是谁呢？", answer: "小刚"}
  - {question: "语文考试，小明比小红多考了5分，小刚比小红少3分，谁的分数最低？", answer: "小刚"}
  - question: Avon is north of Bray. Cork is south of Bray. Which town is furthest north?
    answer: Avon
  - question: "Ana is heavier than Bo, while Cy weighs less than Bo does. Which of them weighs the \
      least?"
    answer: Cy
  - {question: "I'm older than Sam and Sam is older than Lee. Am I older than Lee?", answer: "Yes"}
  - question: "Three kids had a race. Ana came in ahead of Bo. Cy came in behind Bo. List them in \
      the order they finished."
    answer: Ana, Bo, Cy
  - question: "Coffee costs more than tea. Tea costs more than water. Sort them by price, cheapest \
      first."
    answer: water, tea, Coffee
  - question: "Comparing three phones: the Alpha is cheaper than the Beta, and the Gamma is \
      pricier than the Beta. Which costs the most?"
    answer: Gamma
  - {question: "Ana is the tallest. Bo is taller than Cy. Who is in between?", answer: "Bo"}
  - question: "Ana is quicker than Bo. Nobody is slower than Cy. All three have different speeds. \
      Who's the second fastest?"
    answer: Bo
  - question: "The red book is thicker than the blue book and thinner than the green book. Which \
      book is the thinnest of all?"
    answer: blue book
  - question: "Building A is taller than Building B. Building C is shorter than Building B. Which \
      building is the tallest?"
    answer: Building A
  - question: "Monday was hotter than Tuesday. Wednesday was cooler than Tuesday. Which day was \
      the hottest?"
    answer: Monday
  - question: Ana is friendlier than Bo. Bo is friendlier than Cy. Who is the friendliest?
    answer: Ana
  - question: "Ana has worked here longer than Bo. Bo has worked here longer than Cy. Who has \
      worked here the longest?"
    answer: Ana
  - question: Ana's older than Bo, Bo's older than Cy — who's the youngest of the bunch?
    answer: Cy
  - question: At the finish line, Ana was ahead of Bo and Cy was behind Bo. Who got last place?
    answer: Cy
  - question: "Between Ana, Bo and Cy, Ana is older than Bo and Cy is younger than Bo. Who is the \
      oldest?"
    answer: Ana
  - question: "There are 3 dogs. Rex is bigger than Fido. Spot is smaller than Fido. Which dog is \
      the smallest one?"
    answer: Spot
  - question: "Ana is not the first. Bo is before Ana. Cy is after Ana. In what order are they \
      standing?"
    answer: Bo, Ana, Cy
  - question: "ok three of us went fishing. Al caught more fish than Bo, and I caught fewer than \
      Bo. who caught the most?"
    answer: Al
  - question: "On my shelf the atlas is to the left of the novel and the cookbook is to the right \
      of the novel. Reading left to right, what's the order?"
    answer: atlas, novel, cookbook
  - question: Ana is older than Bo. Cy is younger than Bo. From oldest to youngest?
    answer: Ana, Bo, Cy
  - question: "Ana is older than Bo. Cy is younger than Bo. Which of the following is the correct \
      order, from oldest to youngest?"
    choices: ["Ana, Bo, Cy", "Bo, Ana, Cy"]
    answer: Ana, Bo, Cy
  - question: Ana is older than Bo. Cy is younger than Bo. Which of the following is the oldest?
    choices: [Ana, Bo]
    answer: Ana
  - question: "Facts:\n- Ana is older than Bo\n- Cy is younger than Bo\nQuestion: who is the \
      youngest?"
    answer: Cy
  - question: Ana is older than Bo. Cy is younger than Bo. Ana must be the oldest, true or false?
    answer: "Yes"
  - question: Ana is older than Bo. Cy is younger than Bo. Could Cy be older than Ana?
    answer: "No"
  - question: Ana is older than Bo. Cy is younger than Bo. Who's the oldest of the three siblings?
    answer: Ana
  - {question: "Ana is older than Bo. Cy is younger than Bo. Who was born first?", answer: "Ana"}
  - question: Ana is older than Bo. Cy is younger than Bo. Who's in the middle by age?
    answer: Bo
  - question: Ana is older than Bo. Cy is younger than Bo. What can we conclude?
    choices: [Ana is older than Cy, Cy is the oldest]
    answer: Ana is older than Cy
  - question: "The bakery opens earlier than the bank, and the gym opens before the bakery. Which \
      opens last?"
    answer: bank
  - question: "The red team scored more goals than the blue team but fewer than the green team. \
      Which team scored the most?"
    answer: green team
  - question: "In our office, Ana has been here longer than Bo, and Bo longer than Cy. Who has \
      been here the longest?"
    answer: Ana
  - question: "Lake Ode is deeper than Lake Pim. Lake Rud is not as deep as Lake Pim. The deepest \
      lake is ___."
    answer: Lake Ode
  - question: "Four kids are in line for ice cream. Ana is in front of Bo. Cy is at the very back. \
      Di is first. Who is third?"
    answer: Bo
  - question: Ana lives two floors above Bo. Cy lives one floor below Bo. Who lives highest?
    answer: Ana
  - question: "Ana lives on a higher floor than Bo, and Cy lives on a lower floor than Bo. Who \
      lives lowest?"
    answer: Cy
  - question: The movie starts after dinner. Dinner is after the walk. What happens first?
    answer: walk
  - question: Parcel X is heavier than parcel Y; parcel Z is lighter than parcel Y. Heaviest parcel?
    answer: Parcel X
  - question: "Jupiter is bigger than Saturn and Saturn is bigger than Neptune, so which of those \
      three is smallest?"
    answer: Neptune
  - question: Ana got 5 more points than Bo. Cy got 2 fewer points than Bo. Who got the most points?
    answer: Ana
  - question: Ana finished first, Bo was just behind her, and Cy finished after Bo. Who was last?
    answer: Cy
  - question: Of the three dogs, Rex is the heaviest. Fido outweighs Bud. Which is lightest?
    answer: Bud
  - question: Ana's test score was lower than Bo's but higher than Cy's. Who scored lowest?
    answer: Cy
  - question: "The price of rice is higher than that of corn. Corn is dearer than oats. Which is \
      cheapest?"
    answer: oats
  - {question: "我比我哥矮，我哥比我爸矮，我们家三个人谁最高？", answer: "我爸"}
  - {question: "三家店的奶茶，A店比B店贵，C店比B店便宜，去哪家最便宜？", answer: "C店"}
  - {question: "小林比小周高，小周比小吴高，最矮的那个是谁", answer: "小吴"}
  - {question: "小林比小周高，小周比小吴高，他们三个里面谁最高？", answer: "小林"}
  - {question: "小林比小周高，小周比小吴高，三人之中身高居中的是谁？", answer: "小周"}
  - question: 小林比小周高，小周比小吴高，请将三人按身高从低到高排列。
    answer: 小吴、小周、小林
  - question: 小林比小周高，小周比小吴高，由此可以推出
    choices: [小林最高, 小吴最高]
    answer: 小林最高
  - question: 小林比小周高，小周比小吴高，以下哪项一定为真？
    choices: [小林比小吴高, 小吴最高]
    answer: 小林比小吴高
  - {question: "小林比小周高，小周比小吴高，小吴会比小林高吗？", answer: "否"}
  - {question: "小林比小周高，小周比小吴高，小林和小吴哪个高一些？", answer: "小林"}
  - {question: "小林比小周高，小周比小吴高，那最高的应该是谁呀", answer: "小林"}
  - {question: "小林比小周高，小周比小吴高，（ ）最高。", answer: "小林"}
  - {question: "期中考试，小林的总分高于小周，低于小吴，谁的总分最高？", answer: "小吴"}
  - {question: "小林比小周早到十分钟，小吴比小周晚到五分钟，谁最后到？", answer: "小吴"}
  - {question: "小林家比小周家远，小吴家比小周家近，谁家最远？", answer: "小林家"}
  - {question: "小林住的楼层比小周高，小吴住的比小周低，谁住的楼层最高？", answer: "小林"}
  - question: 货架上可乐在雪碧左边，果汁在雪碧右边，从左到右的顺序是？
    answer: 可乐、雪碧、果汁
  - {question: "长江比黄河长，黄河比珠江长，哪条河最短？", answer: "珠江"}
  - {question: "大象比老虎重，老虎比兔子重，最轻的动物是什么？", answer: "兔子"}
  - {question: "游泳比赛中，甲比乙先到终点，丙比乙后到，谁得了冠军？", answer: "甲"}
  - {question: "小林赚的比小周多，小吴赚得没小周多，谁赚得最少？", answer: "小吴"}
  - {question: "小林花的钱比小周多，小周花的钱比小吴多，谁花的钱最多？", answer: "小林"}
  - {question: "小林看的书比小周多，但比小吴少，谁看的书最多？", answer: "小吴"}
  - {question: "甲队得分比乙队高，丙队得分比甲队高，哪个队得分最低？", answer: "乙队"}
  - {question: "今天北京的气温比上海低，广州比上海高，哪个城市气温最高？", answer: "广州"}
  - {question: "甲乙丙丁坐一排，甲坐最左边，乙坐在甲旁边，丙不坐两端，谁坐最右边？", answer: "丁"}
  - question: 四个小朋友比体重：甲比乙重，乙比丙轻，丙比甲重，丁最重。这四个小朋友谁最轻？
    answer: 乙
  - {question: "Ivo is taller than Jo. Jo is older than Kai. Who is the tallest?", abstain: true}
  - question: Ivo is not taller than Jo. Jo is not taller than Kai. Who is the tallest?
    abstain: true
  - question: Ivo is probably taller than Jo. Jo is taller than Kai. Who is the tallest?
    abstain: true
  - question: Ivo is taller than Jo. Jo is taller than Kai allegedly. Who is the tallest?
    abstain: true
  - question: Ivo says he is taller than Jo. Jo is taller than Kai. Who is the tallest?
    abstain: true
  - question: Five people ran a race. Ivo finished before Jo, and Jo before Kai. Who won?
    abstain: true
  - question: Five people ran a race. Ivo finished before Jo. Jo finished before Kai. Who won?
    abstain: true
  - question: "Ivo is taller than Jo. Jo is taller than Kai. Kai is taller than Ivo. Who is the \
      tallest?"
    abstain: true
  - question: Ivo is taller than Jo. Jo is taller than Kai. Who is the tallest in the class?
    abstain: true
  - question: Ivo is taller than Jo. Jo is taller than Kai. Who jumps the highest?
    abstain: true
  - question: Ivo runs faster than Jo. Jo swims faster than Kai. Who runs the fastest?
    abstain: true
  - question: "In maths, Ivo scored higher than Jo. In art, Jo scored higher than Kai. Who scored \
      highest in maths?"
    abstain: true
  - {question: "Ivo beat Jo at chess. Jo beat Kai at chess. Did Ivo beat Kai?", abstain: true}
  - question: "Ivo, Jo and Kai sit around a round table. Ivo is left of Jo. Jo is left of Kai. Who \
      is leftmost?"
    abstain: true
  - question: Ivo's brother is taller than Jo. Jo is taller than Kai. Who is the tallest?
    abstain: true
  - question: If Ivo is taller than Jo, Jo is taller than Kai. Who is the tallest?
    abstain: true
  - {question: 甲可能比乙高，乙比丙高，谁最高？, abstain: true}
  - {question: 甲不比乙高，乙不比丙高，谁最高？, abstain: true}
  - {question: 甲比乙高，乙比丙重，谁最高？, abstain: true}
  - {question: 甲比乙高，乙比丙高，谁的成绩最高？, abstain: true}
  - {question: 五个人赛跑，甲比乙快，乙比丙快，谁是第一名？, abstain: true}
  - {question: 甲的数学比乙好，乙的语文比丙好，谁的数学最好？, abstain: true}
  - {question: 甲的哥哥比乙高，乙比丙高，谁最高？, abstain: true}
  - question: Ana is taller than Bo. Bo is taller than Cy. Who is tallest and who is shortest?
    abstain: true
  - question: Ana shot a lower score than Bo at golf. Cy scored higher than Bo. Who won?
    abstain: true
  - question: Ana is taller than Bo. Bo is taller than Cy. Who is the tallest girl?
    abstain: true
  - question: Ana is taller than Bo. Bo is taller than Cy. Who is the tallest in the world?
    abstain: true
  - question: Ana is taller than Bo. Bo is taller than Cy. Who is the best basketball player?
    abstain: true
  - question: Ana is taller than Bo. Bo is taller than Cy. Whose dog is the tallest?
    abstain: true
  - question: Ana is taller than Bo. Bo is taller than Cy. Who has the tallest dog?
    abstain: true
  - question: Ana was taller than Bo. Bo was taller than Cy. Who will be the tallest?
    abstain: true
  - question: As a child Ana was taller than Bo. Bo is taller than Cy. Who is the tallest?
    abstain: true
  - question: In childhood, Ana was taller than Bo and Bo was taller than Cy. Who is the tallest?
    abstain: true
  - question: In the photo, Ana is left of Bo. Bo is left of Cy. Who is the tallest?
    abstain: true
  - question: "Ana is to the left of Bo, and Bo is to the left of Cy from their side. Who is \
      leftmost?"
    abstain: true
  - {question: "Ana started before Bo. Bo started before Cy. Who finished first?", abstain: true}
  - {question: "Ana left before Bo. Bo left before Cy. Who arrived first?", abstain: true}
  - {question: "Ana runs faster than Bo. Bo runs faster than Cy. Who arrived first?", abstain: true}
  - question: Ana is faster than Bo. Bo is faster than Cy. Who is first in the queue?
    abstain: true
  - question: "In a race Ana is faster than Bo and Bo is faster than Cy. Cy got a head start. Who \
      won?"
    abstain: true
  - {question: "Rock beats scissors. Scissors beats paper. Does rock beat paper?", abstain: true}
  - question: Ana has more money than Bo. Bo has more friends than Cy. Who has the most?
    abstain: true
  - question: Ana likes tea more than coffee. Bo likes coffee more than milk. Which is best?
    abstain: true
  - question: "Ana, Bo and Cy stand in a circle. Ana is in front of Bo. Bo is in front of Cy. Who \
      is first?"
    abstain: true
  - question: "Ana, Bo and Cy are among ten runners. Ana finished before Bo. Bo finished before \
      Cy. Who won?"
    abstain: true
  - question: Many people ran a race. Ana finished before Bo. Bo finished before Cy. Who won?
    abstain: true
  - question: Twenty people ran a race. Ana finished before Bo. Bo finished before Cy. Who won?
    abstain: true
  - question: "Dozens of runners entered a race. Ana finished before Bo. Bo finished before Cy. \
      Who won?"
    abstain: true
  - question: "In a class of thirty, Ana is taller than Bo and Bo is taller than Cy. Who is the \
      tallest?"
    abstain: true
  - question: In a race the slowest wins. Ana is faster than Bo. Bo is faster than Cy. Who won?
    abstain: true
  - question: In golf, Ana scored higher than Bo and Bo scored higher than Cy. Who won?
    abstain: true
  - question: Ana scored higher than Bo in golf. Bo scored higher than Cy. Who did best?
    abstain: true
  - question: Ana's time was higher than Bo's. Bo's time was higher than Cy's. Who was fastest?
    abstain: true
  - {question: "Which is heavier, a kilo of steel or a kilo of feathers?", abstain: true}
  - question: Nothing is better than happiness. A sandwich is better than nothing. Which is best?
    abstain: true
  - {question: "An elephant is bigger than a mouse. What is the biggest animal?", abstain: true}
  - {question: "Everest is higher than Fuji. Which is the highest mountain in Asia?", abstain: true}
  - {question: "Ana is older than Bo. Who is the oldest person on earth?", abstain: true}
  - {question: "Ana is 3 years older than Bo. Bo is 10. How old is Ana?", abstain: true}
  - {question: "Ana is 5 feet tall. Bo is 150 cm tall. Who is taller?", abstain: true}
  - question: Ana is taller than Bo, Cy is taller than Ana unless Bo grew. Who is tallest?
    abstain: true
  - {question: "甲比乙高，乙比丙高，十年后谁最高？", abstain: true}
  - {question: "小时候甲比乙高，乙比丙高，谁最高？", abstain: true}
  - {question: "甲比乙高，乙比丙高，班里谁最高？", abstain: true}
  - {question: "甲比乙高，乙比丙高，哪个女生最高？", abstain: true}
  - {question: "甲比乙先出发，乙比丙先出发，谁先到？", abstain: true}
  - {question: "甲比乙高，乙比丙高不了，谁最高？", abstain: true}
  - {question: "二十个人赛跑，甲比乙快，乙比丙快，谁是第一名？", abstain: true}
  - {question: "很多人赛跑，甲比乙快，乙比丙快，谁是第一名？", abstain: true}
  - {question: "几个同学赛跑，甲比乙快，乙比丙快，丙是第几名？", abstain: true}
  - {question: "甲比乙喜欢丙，谁最高？", abstain: true}
  - {question: "甲的房子比乙的大，乙的房子比丙的大，谁年龄最大？", abstain: true}
  - {question: "甲比乙力气大，乙比丙年龄大，谁最大？", abstain: true}
  - {question: "甲比乙胆子大，乙比丙年龄大，谁年龄最大？", abstain: true}
  - {question: "张伟比李娜胆子大，李娜比王静大，谁年龄最大？", abstain: true}
  - {question: "张伟比李娜大，李娜比王静胆子大，谁最大？", abstain: true}
  - {question: "甲比乙高，乙比丙高，谁不是最高的？", abstain: true}
  - {question: "小红说她比小明高，小明比小刚高，谁最高？", abstain: true}
  - {question: "Ivo is fourth from the left. How many people are there in the row?", abstain: true}
  - question: "There are 5 people in a queue. Ivo is 7th from the back. What position is he in \
      from the front?"
    abstain: true
  - {question: 十一个人赛跑，甲比乙快，乙比丙快，谁是第一名？, abstain: true}
  - question: Nora baked more pies than Omar. Omar baked more pies than Pia. Who baked the fewest?
    answer: Pia
  - question: Ivan checked in before Jill. Kurt checked in after Jill. Who checked in last?
    answer: Kurt
  - question: "The blue phone charges faster than the red phone. The green phone charges slower \
      than the red phone. Which phone charges fastest?"
    answer: blue phone
  - question: "Kim spends more time online than Lee. Lee spends more time online than Max. Who \
      spends the least time online?"
    answer: Max
  - question: "There are 3 people ahead of me in the queue and 5 people behind me. How many people \
      are in the queue?"
    answer: "9"
  - question: "Oslo gets more snow than Bergen, and Bergen gets more snow than Paris. Which city \
      gets the least snow?"
    answer: Paris
  - question: Mia donated more than Noa but less than Ola. Rank them from most to least.
    answer: Ola, Mia, Noa
  - {question: "Dan outscored Eli, and Eli outscored Fin. Who had the lowest score?", answer: "Fin"}
  - question: Hal retired before Ida. Ida retired before Jon. Did Jon retire before Hal?
    answer: "No"
  - question: "Uma lives closer to school than Vic. Wes lives farther from school than Vic. Who \
      lives closest to school?"
    answer: Uma
  - question: "Kit is a better cook than Lou, and Lou is a better cook than Max. Who is the worst \
      cook?"
    answer: Max
  - question: "A is taller than B. B is taller than C. C is taller than D. D is taller than E. E \
      is taller than F. F is taller than G. G is taller than H. H is taller than J. J is taller \
      than K. Who is third shortest?"
    answer: H
  - question: "At the bake sale, Ann sold more cookies than Bo, and Cy sold fewer than Bo. Who \
      sold the most cookies?"
    answer: Ann
  - question: "Lu practises piano more than Mo. Mo practises piano more than Ny. Who practises the \
      least?"
    answer: Ny
  - {question: "小红唱得比小兰好，小兰唱得比小青好，谁唱得最差？", answer: "小青"}
  - {question: "小军叠的纸船比小亮多，小亮叠的纸船比小东多。谁叠的纸船最少？", answer: "小东"}
  - {question: "全班30人排成一队，小飞排第8，他是倒数第几？", answer: "23"}
  - {question: "A店的评分比B店高，C店的评分比B店低，哪家店评分最高？", answer: "A店"}
  - {question: "老刘比老陈入职早，老陈比老周入职早，谁入职最晚？", answer: "老周"}
  - {question: "北京比上海干燥，上海比广州干燥，哪个城市最干燥？", answer: "北京"}
  - {question: "红绳比黄绳长，蓝绳比黄绳短，把三根绳子从长到短排列。", answer: "红绳、黄绳、蓝绳"}
  - {question: "小马比小牛多5本书，小羊比小牛少2本书，谁的书最多？", answer: "小马"}
  - question: Lisa types faster than Mark. Nina types slower than Mark. Who is the fastest typist?
    answer: Lisa
  - question: "Mount Ash is higher than Mount Birch, which is higher than Mount Cedar. Which \
      mountain is the lowest?"
    answer: Mount Cedar
  - question: Gia was hired after Hank. Ivy was hired before Hank. Who was hired most recently?
    answer: Gia
  - question: "Five runners finished a race with no ties. Ana beat Bo. Cy finished behind Bo. Di \
      beat Ana. Ed came last. Who came third?"
    answer: Bo
  - question: "Plan A is riskier than Plan B, and Plan C is less risky than Plan B. Which plan is \
      the riskiest?"
    answer: Plan A
  - question: Ben's phone is newer than Cat's but older than Dov's. Who has the newest phone?
    answer: Dov
  - question: "Sara is taller than both Tim and Ulf. Ulf is shorter than Tim. Who is in the middle \
      in height?"
    answer: Tim
  - question: The meeting is before lunch. The call is after lunch. What happens first?
    answer: meeting
  - {question: "小张比小王资历深，小王比小李资历深，谁资历最浅？", answer: "小李"}
  - {question: "小雨的头发比小雪长，小雪的头发比小霜长，谁的头发最短？", answer: "小霜"}
  - {question: "语文书比数学书厚，英语书比数学书薄，最厚的是哪本？", answer: "语文书"}
  - {question: "东东、南南、西西三人比体重，东东不是最重的，南南比东东轻，谁最重？", answer: "西西"}
  - {question: "小陈比小林早到十分钟，小林比小何早到五分钟，谁最后到？", answer: "小何"}
  - {question: "小美打字比小丽快，小丽打字比小芳快，打字最慢的是谁？", answer: "小芳"}
  - {question: "甲比乙更有经验，丙不如乙有经验，谁最有经验？", answer: "甲"}
  - question: Mango is not as sweet as fig. Fig is not as sweet as date. Which is the sweetest?
    answer: date
  - {question: "Al is wiser than Bo. Cy is as wise as Bo. Is Al wiser than Cy?", answer: "Yes"}
  - question: "Al has more printer paper than Bo. Cy has less printer paper than Bo. Who has the \
      most printer paper?"
    answer: Al
  - question: "Group A is bigger than Group B. Group B is bigger than Group C. Which is the \
      smallest of the groups?"
    answer: Group C
  - question: Ed feels older than Flo. Flo feels older than Gus. Who is the oldest?
    abstain: true
  - question: Ed lost more money than Flo. Flo lost more money than Gus. Who got the most money?
    abstain: true
  - question: Ed likes Flo more than Gus. Gus likes Flo more than Hal. Who is liked most?
    abstain: true
  - question: Ed is grumpier than Flo. Gus is jollier than Flo. Who is the grumpiest?
    abstain: true
  - question: Ed baked more than Flo. Flo knitted more than Gus. Who baked the most?
    abstain: true
  - question: Ed supposedly baked more than Flo. Flo baked more than Gus. Who baked the most?
    abstain: true
  - {question: "Ed quit before Flo. Flo quit before Gus. Who came first?", abstain: true}
  - {question: "Ed defeated Flo. Flo defeated Gus. Did Ed defeat Gus?", abstain: true}
  - question: Ed baked more pies than Flo. Flo baked more cakes than Gus. Who baked the most pies?
    abstain: true
  - {question: "Ed is cooler than Flo. Flo is hotter than Gus. Who is the rudest?", abstain: true}
  - {question: "甲比乙勤奋，丙比乙马虎。谁最勤奋？", abstain: true}
  - {question: "甲比乙高吧，乙比丙高。谁最高？", abstain: true}
  - {question: "甲蹦得比乙高，乙蹦得比丙高。谁最高？", abstain: true}
  - {question: "甲唱得比乙好，乙画得比丙好。谁唱得最好？", abstain: true}
  - {question: "甲比乙勤奋，乙比丙勤奋。谁最不勤奋？", abstain: true}
  - {question: "昨天甲比乙重，今天乙比丙重。谁最重？", abstain: true}
  - {question: "昨天甲比乙重，乙比丙重。今天谁最重？", abstain: true}
  - {question: "甲欠的钱比乙多，乙欠的钱比丙多。谁的钱最多？", abstain: true}
  - question: Some runners entered a race. Ana finished before Bo. Bo finished before Cy. Who won?
    abstain: true
  - question: Al is 3rd in line. Bo is 3rd in line. How many people are between them?
    abstain: true
  - question: Al is 3rd from the front. Bo is 5th from the back. How many people are between them?
    abstain: true
  - {question: "Al is first and Bo is second. How many people are behind Al?", abstain: true}
  - {question: "Al finished first. Bo finished last. What place did Bo finish in?", abstain: true}
  - {question: "Al has 3 people ahead of him. Bo is behind Al. Who is first?", abstain: true}
  - question: There are 3 people taller than Al. Al is taller than Bo. Who is tallest?
    abstain: true
  - {question: "Al pays Bo more than Cy. Cy pays Bo more than Di. Who is paid most?", abstain: true}
  - question: Al refused to finish before Bo. Bo finished before Cy. Who finished first?
    abstain: true
  - question: Al hopes to be taller than Bo. Bo is taller than Cy. Who is tallest?
    abstain: true
  - {question: "Al acts older than Bo. Bo is older than Cy. Who is oldest?", abstain: true}
  - {question: "Al is older than Bo. Bo acts older than Cy. Who is oldest?", abstain: true}
  - question: Al sounded louder than Bo. Bo sounded louder than Cy. Is Al louder than Cy?
    abstain: true
  - question: Al is taller than Bo. Bo is taller than Cy. Who is the tallest of the teachers?
    abstain: true
  - question: Al is taller than Bo. Bo is taller than Cy. Who is the tallest of the school?
    abstain: true
  - question: Al has more debt than Bo. Bo has more debt than Cy. Who has the most money?
    abstain: true
  - question: "Al's rank number is higher than Bo's. Bo's rank number is higher than Cy's. Who \
      ranks highest?"
    abstain: true
  - {question: "甲比乙不认真，乙比丙认真，谁最认真？", abstain: true}
  - {question: "甲比乙更不爱说话，乙比丙爱说话，谁最爱说话？", abstain: true}
  - {question: "甲比乙懒惰，乙比丙勤奋，谁最勤奋？", abstain: true}
  - question: 甲、乙、丙依次排队，丁在最后，谁排第一？
    choices: [甲, 乙, 无法确定]
    abstain: true
  - {question: "甲自称比乙高，乙比丙高，谁最高？", abstain: true}
  - {question: "甲的错题比乙多，乙的错题比丙多，谁的成绩最好？", abstain: true}
  - {question: "我前面有3个人，小李在我后面，一共有几个人？", abstain: true}
  - {question: "甲比乙高，乙比丙高，全班谁最高？", abstain: true}
  - {question: "甲比乙高，乙比丙高，全班最高的是谁？", abstain: true}
  - {question: "我们班甲比乙高，乙比丙高，我们班谁最高？", abstain: true}
  - {question: "Al is kinder than Bo. Cy is meaner than Bo. Who is the meanest?", abstain: true}
  - question: Al is more polite than Bo. Cy is more impolite than Bo. Who is the most impolite?
    abstain: true
  - question: Al has less hair than Bo. Bo has less hair than Cy. Who is the hairiest?
    abstain: true
  - {question: "Kim was born in 1990, Lee in 1985 and Mo in 2001. Who is youngest?", answer: Mo}
  - {question: "Kim was born in 1990. Lee is 13. Who is older?", abstain: true}
  - {question: "Kim was born in 1990. Lee is 13 years old. Who is older?", abstain: true}
  - {question: "Kim was born in 1990, Lee in 1990. Who is older?", abstain: true}
  - {question: "Kim graduated in 1990, Lee in 1995. Who is older?", abstain: true}
  - {question: "Kim was born in 1990, and Lee graduated in 1995. Who is older?", abstain: true}
  - {question: "Kim left before Lee, and Lee left before Mo. Who was first in?", abstain: true}
  - {question: "Kim went to bed before Lee, and Lee before Mo. Who was first up?", abstain: true}
  - {question: "Kim arrived before Lee but after Mo. Who was last in?", answer: Lee}
  - question: Who is the slowest if Kim is faster than Lee and Mo is faster than Kim?
    answer: Lee
  - question: Who is the slowest if Kim is faster than Lee or Mo is faster than Kim?
    abstain: true
  - question: "Opposite day: Kim is taller than Lee. Lee is taller than Mo. Who is tallest?"
    abstain: true
  - {question: "Elm lies west of Fir. Oak lies east of Fir. Which is farthest east?", answer: Oak}
  - {question: "Elm is north of Fir. Oak is east of Fir. Which is farthest north?", abstain: true}
  - question: "The tram is cheaper than the taxi, and the bus is cheaper than the tram. I need the \
      cheapest, so which should I take?"
    answer: bus
  - question: Of three chess players, Kim beat Lee and Lee beat Mo. Who came first?
    abstain: true
  - question: "The bank is farther from here than the park. The gym is closer to there than the \
      park. Which is nearest?"
    abstain: true
  - {question: "论价格，米比面高，油比米高。哪样最重？", abstain: true}
  - {question: "跟小林比，小何要高一些；跟小何比，小孟更高。谁最高？", answer: 小孟}
  - {question: "小林用了31秒，小何用了28秒，小孟用了35秒。谁最慢？", answer: 小孟}
  - {question: "小林用了31秒，小何用了2分钟。谁最慢？", abstain: true}
  - {question: "小林用了31元，小何用了28元。谁最快？", abstain: true}
  - {question: "小林用了31秒，小何用了28秒，小孟用了35秒。谁用时最长？", answer: 小孟}
  - {question: "小林比小何多用了3秒，小何比小孟多用了2秒。谁最快？", answer: 小孟}
  - {question: "小林体重50公斤，小何45公斤，小孟61公斤。谁最轻？", answer: 小何}
  - {question: "做梦时，小林比小何高，小何比小孟高。谁最高？", abstain: true}
  - {question: "镜子里，小林在小何左边，小何在小孟左边。谁在最左边？", abstain: true}
  - {question: "小时候的照片里，小林比小何高，小何比小孟高。现在谁最高？", abstain: true}
  - {question: "刚入学时，小林比小何高，小何比小孟高。今年谁最高？", abstain: true}
  - {question: "小孟也在队里，小林比小何高。谁最高？", abstain: true}
  - {question: "菜市场里，藕比姜贵，葱比姜便宜。哪样最贵？", answer: 藕}
  - {question: "小林说“小何比小孟高”，小孟比小周高。小何比小周高吗？", abstain: true}
  - question: 小林的邮票比小何多，小孟的书比小何少，小周的比小孟少。谁的邮票最少？
    abstain: true
  - {question: "Kim finished before Lee, and Lee finished before Mo. Who took bronze?", answer: Mo}
  - question: Kim is taller than Lee, and Lee is taller than Mo. Who would win a race?
    abstain: true
  - question: Kim is taller than Lee. Lee is taller than Mo. Who is the baby of the family?
    abstain: true
  - question: Kim is taller than Lee. Lee is taller than Mo. Mo is taller than Kim, correct?
    answer: "No"
  - {question: "百米决赛，小林比小何快，小孟比小何慢。冠军是谁？", answer: 小林}
  - {question: "藕比姜重，葱比姜轻。想省钱应该买哪种？", abstain: true}
  - {question: "小林比小何高，小何比小孟高。排行老大的是谁？", abstain: true}
  - {question: "小林的房子比小何大，小何的比小孟大。排行老大的是谁？", abstain: true}
  - {question: "小林的力气比小何大，小何的力气比小孟大。排行老二的是谁？", abstain: true}
  - {question: "小林在小何前面，小何在小孟前面。最先下锅的是什么？", abstain: true}
  - question: "The flat is bigger than the hut. The barn is bigger than the flat. Which has the \
      most space?"
    answer: barn
  - question: Kim has more debts than Lee. Lee has more than Mo. Whose collection is biggest?
    abstain: true
  - {question: "小林的成绩比小何高，小何的名次在小孟前。谁最高？", abstain: true}
  - {question: "小林说：“我比小何重。”小何说：“我比小孟重。”他们说的都对，谁最轻？", answer: 小孟}
  - {question: "小林说：“我比小何重。”小何说：“我比小孟重。”谁最轻？", abstain: true}
  - question: 小林说：“我比小何重。”小何说：“我比小孟重。”他们说的都不对，谁最轻？
    abstain: true
  - question: 小林说：“我比小何重。”小何说：“我比小孟重。”他们说的都对吗？谁最轻？
    abstain: true
  - question: "Ann is slightly taller than Bob. Bob is slightly taller than Cy. Is Ann much taller \
      than Cy?"
    abstain: true
  - question: Ann is much taller than Bob. Bob is slightly taller than Cy. Is Ann taller than Cy?
    answer: "Yes"
  - question: Ann is taller than Bob. Bob is taller than Cy. Is Ann a lot taller than Cy?
    abstain: true
  - {question: "甲比乙高，乙比丙高。甲比丙高很多吗？", abstain: true}
  - question: Ann is taller than Bob. Bob is taller than Cy. Which boy is the tallest?
    abstain: true
  - question: "In a queue, Ann is 3rd from the front and 4th from the back. How many girls are in \
      the queue?"
    abstain: true
  - {question: "我们在打高尔夫。甲的分数比乙高，乙的分数比丙高。谁赢了？", abstain: true}
  - {question: "Put red, blue before apple.", abstain: true}
  - question: "A truck is heavier than a cow. A cow is heavier than a dog. Which animal is the \
      heaviest?"
    abstain: true
  - {question: "卡车比牛重，牛比狗重。哪种动物最重？", abstain: true}
  - question: "A cow is heavier than a dog. A dog is heavier than a cat. Which animal is the \
      heaviest?"
    answer: cow
  - {question: "Ann is faster than usual. Bob is slower than usual. Who is faster?", abstain: true}
  - question: "Ann is taller than her sister. Beth is shorter than her sister. Is Ann taller than \
      Beth?"
    abstain: true
  - question: Tom is older than his brother. Sam is younger than his brother. Who is the oldest?
    abstain: true
  - question: Ann is richer than a doctor. Bob is poorer than a doctor. Is Ann richer than Bob?
    abstain: true
  - question: Ann has more penalty points than Bob. Bob has more penalty points than Cy. Who won?
    abstain: true
  - question: Ann finished the book before Bob. Bob finished the race before Cy. Who finished first?
    abstain: true
  - question: Ann runs faster than Bob walks. Bob runs faster than Cy. Who runs fastest?
    abstain: true
  - {question: "Ann is older than Bob was. Bob is older than Cy. Who is the oldest?", abstain: true}
  - {question: "Ann is older than Bob is. Bob is older than Cy. Who is the oldest?", answer: "Ann"}
  - question: Ann likes tea more than Bob. Bob likes tea more than coffee. Who likes tea the least?
    abstain: true
  - question: "Three friends are in a line. Kim is first. Lee is last. The remaining one is Mo. \
      Who is second?"
    answer: Mo
  - question: Compared with Kim, Lee is taller. Kim is taller than Mo. Who is the tallest?
    answer: Lee
  - question: "Kim, Lee and Mo stand in a line. Kim is first. There is one person between Kim and \
      Lee. Who is second?"
    answer: Mo
  - question: "Kim is older than Lee. Mo is older than Kim. Lee is older than Mo. If the first two \
      statements are true, the third statement is"
    choices: ["true", "false", uncertain]
    answer: "false"
  - question: "Of the three runners, Kim is faster than Lee and Lee is faster than Mo. Who is \
      second fastest?"
    answer: Lee
  - question: Kim is taller than Lee. Lee is taller than Mo. I wonder who is the tallest.
    answer: Kim
  - question: Kim woke up before Lee, and Lee woke up before Mo. Who was first out of bed?
    answer: Kim
  - question: Kim finished before Lee, and Lee finished before Mo. Who was last across the line?
    answer: Mo
  - question: Kim arrived before Lee, and Lee arrived before Mo. Who was there first?
    answer: Kim
  - question: "Tea is cheaper than juice, and juice is cheaper than wine. What should I order if I \
      want the cheapest?"
    answer: Tea
  - question: "In terms of height, Kim is taller than Lee, and Lee is taller than Mo. Who is the \
      tallest?"
    answer: Kim
  - question: Kim scored more than Lee, and Lee scored more than Mo. Who came out on top?
    answer: Kim
  - question: Kim finished before Lee, and Lee finished before Mo. Who brought up the rear?
    answer: Mo
  - question: Kim isn't quite as tall as Lee. Lee is shorter than Mo. Who is the tallest?
    answer: Mo
  - question: Kim is taller than Lee. Lee is taller than Mo. Who is the tallest of them all?
    answer: Kim
  - question: Kim is taller than Lee. Lee is taller than Mo. Rank everyone from tallest to shortest.
    answer: Kim, Lee, Mo
  - question: Kim is older than Lee. Lee is older than Mo. Who is the baby of the family?
    answer: Mo
  - question: Kim finished before Lee, and Lee finished before Mo. Who took gold?
    answer: Kim
  - question: Kim finished before Lee, and Lee finished before Mo. Who got the silver medal?
    answer: Lee
  - question: "Kim has more stamps than Lee. Lee has more stamps than Mo. Whose collection is the \
      biggest?"
    answer: Kim
  - question: "Kim has more stamps than Lee. Lee has more stamps than Mo. Whose collection is the \
      smallest?"
    answer: Mo
  - question: Kim is richer than Lee. Lee is richer than Mo. Who has the most money?
    answer: Kim
  - question: Tea is cheaper than pizza, and pizza is cheaper than cake. Which food is cheapest?
    abstain: true
  - question: "Kombucha is cheaper than pizza, and pizza is cheaper than cake. Which food is \
      cheapest?"
    abstain: true
  - question: Bread is cheaper than pizza, and pizza is cheaper than cake. Which food is cheapest?
    answer: Bread
  - question: The queue runs contrariwise. Kim is before Lee. Lee is before Mo. Who is first?
    abstain: true
  - question: 可乐比面包便宜，面包比蛋糕便宜。哪种食物最便宜？
    abstain: true
  - question: 三个人排队，甲排第一，乙排最后，剩下的是丙。谁排第二？
    answer: 丙
  - question: 小林前面有3个人，后面有4个人，这一队一共有多少人？
    answer: "8"
  - question: 从左往右数，小林排第4，从右往左数，小林排第6，这一排一共有多少人？
    answer: "9"
  - question: 甲比乙先到，乙比丙先到。最先来的是谁？
    answer: 甲
  - question: 小林排第2，小何排第7，小林和小何之间有几个人？
    answer: "4"
  - question: 甲、乙、丙排成一排，甲排第一，甲和乙之间隔着一个人。谁排第二？
    answer: 丙
  - question: 甲比乙高，乙比丙高。把他们从高到矮列出来。
    answer: 甲、乙、丙
  - question: 甲村在乙村的东边，丙村在乙村的西边。哪个最靠东？
    answer: 甲村
  - question: 甲的名次在乙之前，乙的名次在丙之前。谁第一？
    answer: 甲
  - question: 甲比乙先到，乙比丙先到。最后来的是谁？
    answer: 丙
  - question: 书店比邮局离我家远，银行比书店离我家远。去哪儿最近？
    answer: 邮局
  - question: 论身高，小林比小何高，小何比小孟高。谁最高？
    answer: 小林
  - question: 甲比乙高，乙比丙高。能不能确定甲比丙高？
    answer: 是
  - question: 甲比乙高，乙比丙高。“丙比甲高”这句话对吗？
    answer: 否
  - question: 甲河深于乙河，乙河深于丙河。哪条最深？
    answer: 甲河
  - question: 甲店的销量比乙店高，乙店的销量比丙店高。哪家销量垫底？
    answer: 丙店
  - question: 甲店的销量比乙店高，乙店的销量比丙店高。销量排第二的是哪家？
    answer: 乙店
  - question: 甲比乙高，乙比丙高。最高的那位是谁？
    answer: 甲
  - question: 苹果比梨贵，梨比桃贵。想省钱应该买哪种？
    answer: 桃
  - question: "Among the four runners, Kim, Lee, Mo and Ned, Kim is first and Lee is last. Mo is \
      before Ned. Who is second?"
    answer: Mo
  - question: "Among four siblings: Kim is older than Lee. Lee is older than Mo. Mo is older than \
      Ned. Who is the oldest?"
    answer: Kim
  - question: At golf, Kim scored more than Lee, and Lee scored more than Mo. Who came out on top?
    abstain: true
  - question: Kim started before Lee, and Lee started before Mo. Who was first done?
    abstain: true
  - question: Coke is cheaper than pizza, and pizza is cheaper than cake. Which food is cheapest?
    abstain: true
  - question: Tea is cheaper than pizza, and pizza is cheaper than cake. Which dish is cheapest?
    abstain: true
  - question: Tea is cheaper than pizza, and pizza is cheaper than cake. Which snack is cheapest?
    abstain: true
  - question: Tea is cheaper than pizza, and pizza is cheaper than cake. What is the cheapest food?
    abstain: true
  - question: 茶比面包便宜，面包比蛋糕便宜。最便宜的食物是什么？
    abstain: true
  - question: "A truck is heavier than a horse, and a horse is heavier than a dog. Name the \
      heaviest animal."
    abstain: true
  - question: "A truck is heavier than a horse, and a horse is heavier than a dog. Is the horse \
      the heaviest animal?"
    abstain: true
  - question: "A truck is heavier than a horse, and a horse is heavier than a dog. How many \
      animals are heavier than the dog?"
    abstain: true
  - question: Kim ate before Lee, and Lee ate before Mo. Who was first home?
    abstain: true
  - question: The line is reflected. Kim is left of Lee. Lee is left of Mo. Who is leftmost?
    abstain: true
  - question: Three kids stand contrariwise. Kim is left of Lee. Lee is left of Mo. Who is leftmost?
    abstain: true
  - question: Kim is contrariwise in a contrariwise queue. Lee is before Mo. Who is first?
    abstain: true
  - question: "Milk is cheaper than bread, and bread is cheaper than cheese. Which meal is the \
      cheapest?"
    abstain: true
  - question: "A drum is louder than a dog, and a dog is louder than a flute. Which is the second \
      loudest instrument?"
    abstain: true
  - question: 汽车比马快，马比牛快。跑得最快的动物是什么？
    abstain: true
  - question: "The race is scored upsidedown. Kim finished before Lee. Lee finished before Mo. Who \
      won?"
    abstain: true
  - question: In a contrary race, Kim finished before Lee, and Lee finished before Mo. Who won?
    abstain: true
  - question: "The new car is faster than the old car. The old car is faster than the bus. Which is
      the slowest car?"
    abstain: true
  - question: "The van is faster than the car. The bus is faster than the van. Which is the fastest
      car?"
    abstain: true
  - question: "The red pen is longer than the blue pen. The ruler is longer than the red pen. Which
      is the longest pen?"
    abstain: true
  - question: "The red box is heavier than the blue box. The bag is heavier than the red box. Which
      box is the heaviest?"
    abstain: true
  - question: "红笔比蓝笔长，尺子比红笔长。哪支笔最长？"
    abstain: true
  - question: "The house was built before the barn. The barn was built before the shed. Which was
      invented first?"
    abstain: true
  - question: "Al paid more than Bo. Bo paid more than Cy. Who earns the most?"
    abstain: true
  - question: "Al is faster than Bo today. Bo is faster than Cy this year. Who is the fastest?"
    abstain: true
  - question: "Al scored more than Bo this week. Bo scored more than Cy this year. Who scored the
      most?"
    abstain: true
  - question: "Al scored more than Bo today. Bo scored more than Cy today. Who scored the most this
      year?"
    abstain: true
  - question: "Al sold more than Bo this month. Bo sold more than Cy this week. Who sold the most?"
    abstain: true
  - question: "Al sold more than Bo today. Bo sold more than Cy today. Who sold the most overall?"
    abstain: true
  - question: "Al earns more than Bo. Bo earns more than Cy. Who paid the most?"
    abstain: true
  - question: "The red cup is bigger than the blue cup. The bowl is bigger than the red cup. Which
      is the biggest cup?"
    abstain: true
  - question: "The red cup is bigger than the blue cup. The red bowl is bigger than the red cup.
      Which blue thing is the biggest?"
    abstain: true
  - question: "小明本月卖得比小红多，小红今年卖得比小刚多，谁卖得最多？"
    abstain: true
  - question: "Joe won more than Liz today. Liz won more than Ann this month. Who won the most?"
    abstain: true
  - question: "The big jar is heavier than the small jar. The pot is heavier than the big jar.
      Which jar is the heaviest?"
    abstain: true
  - question: "Joe sits above Liz. Liz sits above Ann. Who is the tallest?"
    abstain: true
  - question: "Mia ran more than Leo today. Leo ran more than Ava this week. Who ran the most?"
    abstain: true
  - question: "The red kite is higher than the blue kite. The cloud is higher than the red kite.
      Which kite is the highest?"
    abstain: true
