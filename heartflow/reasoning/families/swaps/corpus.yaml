cases:
  - question: "Tom has a pen, Sue has a ruler and Raj has an eraser. Tom trades with Sue, then Sue \
      trades with Raj. What does Raj have now?"
    answer: pen
  - question: "Three kids each have a hat. Mia's is red, Leo's is blue, Zoe's is green. Mia and \
      Zoe swap hats. What colour is Zoe's hat now?"
    answer: red
  - question: "Nora is sitting in seat 1, Omar in seat 2 and Pia in seat 3. Nora and Pia switch \
      seats, then Omar and Nora switch. Who is in seat 3?"
    answer: Omar
  - question: "Box A has a key, box B has a coin, and box C is empty. Swap the contents of A and \
      C, then swap the contents of B and C. Where is the key?"
    answer: B
  - question: "A ball is under the left cup of three. I swap the left and middle cups, then the \
      middle and right cups. Where's the ball?"
    choices: [left, middle, right]
    answer: right
  - question: "There are three cups numbered 1, 2 and 3. The ball starts under cup 2. Cups 1 and 2 \
      are swapped, then cups 1 and 3. Which cup is the ball under?"
    answer: "3"
  - question: "Ann, Bo and Cy stand in a line in that order. Ann and Cy change places. Who is \
      first now?"
    answer: Cy
  - question: x = 4 and y = 9. After swapping x and y, what is x?
    answer: '9'
  - question: Ivy has the red mug and Jon has the blue one. They trade. Who has the red mug?
    answer: Jon
  - question: "I have an apple, you have a pear and Max has a plum. I swap with Max, and then you \
      swap with me. What do you have?"
    answer: plum
  - question: "Eli got a novel, Fay got a scarf, Gus got a candle. First Eli swapped with Fay; \
      afterwards Fay swapped with Gus. Who ended up with the novel?"
    answer: Gus
  - question: "Ana holds the red card, Ben the green card, Cal the blue card. Ana and Ben exchange \
      cards. Ben and Cal exchange cards. Does Cal hold the red card?"
    answer: "Yes"
  - question: "Three friends ordered drinks: Kim has tea, Lou has coffee, Moe has juice. Kim and \
      Moe swap drinks, then Lou and Moe do the same. What's Moe drinking?"
    answer: coffee
  - question: "Pat plays drums, Quin plays bass and Ros plays guitar. Pat and Ros swap \
      instruments. Who plays drums now?"
    answer: Ros
  - question: "Books on a shelf, left to right: Emma, Dune, Ulysses. Swap the first and third \
      books. Which book is on the left?"
    answer: Ulysses
  - question: "Al has a kite. Bea has a yo-yo. Cat has a drum. Al swaps his toy with Bea. Then Bea \
      swaps hers with Cat. After the swaps, who has the kite?"
    answer: Cat
  - question: "The red box contains a ring and the blue box contains a watch. The contents of the \
      two boxes are swapped. What is in the red box?"
    answer: watch
  - question: "Sam starts with the blue ball, Tess with the red ball, and Uma with the green ball. \
      Sam and Uma swap, then Tess and Uma swap. What color ball does Tess end up with?"
    answer: blue
  - question: Dan has a cap and Eve has a scarf. They swap twice. What does Dan have?
    answer: cap
  - question: "Mo has a lime, Ned has a fig, Oz has a pear. Mo and Ned swap, Ned and Oz swap, and \
      Mo and Ned swap again. What is Mo left with?"
    answer: pear
  - question: Start with the list [4, 7, 1, 9]. Swap positions 1 and 4. What is the first element?
    answer: '9'
  - question: Amy is in room 101, Bob is in room 102. They switch rooms. Which room is Amy in?
    answer: '102'
  - question: "小王拿着钢笔，小李拿着尺子，小张拿着橡皮。小王和小李交换，然后小李和小张交换。现在钢\
      笔在谁手里？"
    answer: 小张
  - question: 甲坐1号位，乙坐2号位，丙坐3号位。甲和丙换座位，然后乙和甲换座位。现在3号位坐的是谁？
    answer: 乙
  - question: A盒里有糖，B盒里有饼干，C盒是空的。交换A盒和C盒里的东西，糖现在在哪个盒子里？
    answer: C
  - question: 三个杯子排成一排，球在1号杯下面。先交换1号和2号，再交换2号和3号。球在几号杯下面？
    answer: '3'
  - question: "小明、小红、小刚分别拿着红球、黄球、蓝球。小明和小刚换了一下，小红又和小刚换了一下。\
      小红拿着什么颜色的球？"
    answer: 红
  - question: 小丽戴红帽子，小美戴蓝帽子，小芳戴黄帽子。小丽跟小芳换了帽子，请问谁戴着红帽子？
    answer: 小芳
  - question: 甲、乙、丙三人从左到右站成一排。甲和乙交换位置，然后甲和丙交换位置。现在谁在中间？
    answer: 丙
  - question: 张三有苹果，李四有香蕉，王五有橘子。张三先和李四换，再和王五换。最后张三有什么？
    answer: 橘子
  - question: 爸爸的饮料是咖啡，妈妈的饮料是茶。两人互换后，爸爸的饮料是什么？
    answer: 茶
  - question: "三个人各有一本书：小周的是童话，小吴的是漫画，小郑的是字典。小周和小吴交换，小吴和小\
      郑交换。小郑手里是哪本？"
    answer: 童话
  - question: 红盒子里装着钥匙，蓝盒子里装着硬币。把两个盒子里的东西对调，红盒子里是什么？
    answer: 硬币
  - question: "小林手里是篮球，小何手里是足球，小罗手里是排球。第一次小林和小何换，第二次小何和小罗\
      换。问：最后谁拿着篮球？"
    answer: 小罗
  - question: Tom has a pen and Sue has a ruler. Tom and Sue exchange glances. What does Tom have?
    abstain: true
  - question: Tom has a pen and Sue has a ruler. Tom and Sue swap seats. What does Tom have?
    abstain: true
  - question: Tom has a pen and Sue has a ruler. Tom and Sue almost swap. What does Tom have?
    abstain: true
  - question: Tom has a pen and Sue has a ruler. Tom and Sue swap. What did Tom have at first?
    abstain: true
  - question: "Tom has a pen, Sue has a ruler and Raj has a cup. Tom swaps with someone. What does \
      Tom have?"
    abstain: true
  - question: "Tom has a pen, Sue has a ruler and Raj has a cup. Tom and Sue swap. But first, Sue \
      and Raj swap. What does Tom have?"
    abstain: true
  - question: The ball is under the red cup. I swap the red cup and the blue cup. Where is the ball?
    abstain: true
  - question: Box A has a key and box B has a coin. Swap box A and box B. What is in box A?
    abstain: true
  - question: In a dream, Tom has a pen and Sue has a ruler. They swap. Who really has the pen?
    abstain: true
  - question: 小王拿着钢笔，小李拿着尺子。小王和小李交换了意见。小王拿着什么？
    abstain: true
  - question: 小王拿着钢笔，小李拿着尺子。小王想和小李交换。小王拿着什么？
    abstain: true
  - question: 小王拿着钢笔，小李拿着尺子。小王和小李交换了座位。小王拿着什么？
    abstain: true
  - question: "ok so alex has the laptop, blair has the tablet, casey has the phone. alex and \
      casey swap. then blair and alex swap. who's got the phone"
    answer: blair
  - question: "Four friends - Ana, Bo, Cy and Di - are holding a rose, a tulip, a lily and a daisy \
      respectively. Ana swaps with Di. Bo swaps with Di. Who holds the rose?"
    answer: Bo
  - question: "Kate's wearing a red scarf and Lily is wearing a green scarf. They swap scarves. \
      Which scarf is Kate wearing now?"
    answer: green scarf
  - question: "Initially Raj holds card 5, Sue holds card 8, Tim holds card 2. Raj and Tim swap \
      cards, and then Tim and Sue swap cards. Which card does Sue hold?"
    answer: card 5
  - question: "Joe is in the window seat, Kim is in the aisle seat. They trade seats. Where is Joe \
      sitting?"
    answer: aisle
  - question: "Left drawer: socks. Right drawer: belts. I swap the contents of the left and right \
      drawers. What's in the left drawer?"
    answer: belts
  - question: "Pam, Quinn and Rory are sitting left to right in that order. Pam and Quinn swap \
      seats, then Pam and Rory swap seats. Who's sitting on the far right?"
    answer: Pam
  - question: "Ed has pizza, Flo has pasta, Gil has salad. Ed and Flo trade plates. Flo then \
      trades with Gil. Gil now has"
    choices: [pizza, pasta, salad]
    answer: pizza
  - question: "A has the red ball. B has the blue ball. C has the green ball. A and B swap, B and \
      C swap, A and C swap. Which ball does A have?"
    answer: red ball
  - question: "Holly has a cat, Ian has a dog, and Jess has a fish. Holly and Ian swap pets, \
      followed by Ian and Jess. Whose pet is the cat now?"
    answer: Jess
  - question: "A pea is hidden under the middle shell. The left and middle shells are swapped, \
      then the left and right ones. Which shell is the pea under?"
    answer: right
  - question: "The runners are in the order Ali, Bev, Col. The first and second swap places. Who's \
      in second place?"
    answer: Ali
  - question: "小美有一个布娃娃，小亮有一辆玩具车，小杰有一个皮球。小美先跟小亮换，然后小亮再跟小杰\
      换。布娃娃最后到了谁的手里？"
    answer: 小杰
  - question: 开始时，甲拿红旗，乙拿蓝旗，丙拿绿旗。甲乙交换，接着乙丙交换。此时丙拿的是什么旗？
    answer: 红旗
  - question: 左边抽屉放着袜子，右边抽屉放着手套。把左右两个抽屉里的东西互换后，左边抽屉里是什么？
    answer: 手套
  - question: A、B、C三个人排队，顺序是A、B、C。A和C换了位置，现在排第一的是谁？
    answer: C
  - question: "小刘坐在左边，小陈坐在中间，小杨坐在右边。小刘和小杨换了座位，小陈又和小刘换了座位。\
      现在谁坐在右边？"
    answer: 小陈
  - question: 老师给小雨一支铅笔，给小雪一块橡皮。她们俩交换了。小雨现在有什么？
    answer: 橡皮
  - question: 硬币藏在3号杯子下，交换1号和3号杯子，再交换1号和2号杯子，硬币在几号杯子下？
    answer: '2'
  - question: "小强拿的是西瓜，小伟拿的是葡萄，小军拿的是桃子。小强与小伟互换，小伟与小军互换，小强\
      与小军互换。交换结束后，小军拿的是哪种水果？"
    answer: 葡萄
  - question: Tom has a pen and Sue has a ruler. Tom and Sue swap stories. What does Tom have?
    abstain: true
  - question: Tom has a pen and Sue has a ruler. Tom and Sue discuss swapping. What does Tom have?
    abstain: true
  - question: "Tom has a pen, Sue has a ruler and Raj has a cup. Tom and Sue swap. Then they swap \
      with Raj. Who has the cup?"
    abstain: true
  - question: "Tom has a pen and Sue has a ruler. Tom and Sue swap. Tom loses the ruler. What does \
      Tom have?"
    abstain: true
  - question: Tom has a pen and a cup. Sue has a ruler. Tom and Sue swap. What does Sue have?
    abstain: true
  - question: Tom has a pen and Sue has a ruler. Tom and Sue swap back. What does Tom have?
    abstain: true
  - question: Tom has a pen and Sue has a ruler. Tom and Sue swap. Whose pen is it?
    abstain: true
  - question: Tom has a cold and Sue has a headache. They swap places. Who has the cold?
    abstain: true
  - question: Ann sits in seat 1 and Bo sits in seat 2. Ann and Bo swap books. Who is in seat 1?
    abstain: true
  - question: "Ann has a red hat and Bo has a blue hat. Three friends bought shoes. Ann and Bo \
      swap shoes. Who has the red hat?"
    abstain: true
  - question: The ball is under cup 1. I swap cups 1 and 2. Which cup was the ball under?
    abstain: true
  - question: 小王拿着钢笔，小李拿着尺子。小王和小李差点交换。小王拿着什么？
    abstain: true
  - question: 小王拿着钢笔，小李拿着尺子。小王和小李交换失败。小王拿着什么？
    abstain: true
  - question: 小王拿着钢笔，小李拿着尺子。小王和小李换了衣服。小王拿着什么？
    abstain: true
  - question: 小王拿着钢笔和橡皮，小李拿着尺子。小王和小李交换。小李拿着什么？
    abstain: true
  - question: "Three coworkers grab mugs: Dee takes the white one, Eli the black one, Fox the \
      green one. Dee and Eli swap mugs. Later Eli and Fox swap mugs. Which mug does Fox have?"
    answer: white one
  - question: Before the swap, Tia had a pear and Uri had a bun. They traded. What has Tia got now?
    answer: bun
  - question: "Slot 1 holds a red chip, slot 2 a blue chip, slot 3 a green chip. Swap slots 1 and \
      2, then slots 2 and 3. What's in slot 3?"
    answer: red chip
  - question: 'Bed 1: Ann. Bed 2: Bob. Bed 3: Cat. Ann swaps with Cat. Who''s in bed 1?'
    answer: Cat
  - question: "Mum has the keys, Dad has the wallet. They swap what they're holding. Who has the \
      wallet now?"
    answer: Mum
  - question: "Ned's got the torch, Ola's got the rope, Pip's got the map. Ned trades with Pip and \
      then with Ola. What's Ned got?"
    answer: rope
  - question: "Vic is on the left, Wes in the middle, Xan on the right. Vic and Wes trade places. \
      Then Vic and Xan trade places. Who is in the middle?"
    answer: Xan
  - question: "Amy has the Monday shift and Bill has the Friday shift. They swap shifts. Which \
      shift does Amy have?"
    answer: Friday shift
  - question: "At a gift exchange Lu gets socks, Mo gets a mug, Nia gets a book. Lu swaps with \
      Nia. Nia swaps with Mo. What gift does Mo go home with?"
    answer: socks
  - question: "Jo has red, Ky has blue, Lee has green. Swaps: Jo and Ky, then Ky and Lee. What \
      does Lee have?"
    answer: red
  - question: "Ria has a hat. Sol has a bag. Tam has a cane. Ria and Sol swap, after which Sol and \
      Tam swap. Tell me what Tam has."
    answer: hat
  - question: Ann has a cup and Bo has a pen. If Ann and Bo swap, what will Ann be holding?
    answer: pen
  - question: "Gwen is holding the blue folder while Hal is holding the red folder. The two of \
      them swap folders. Which one is Hal holding now?"
    answer: blue folder
  - question: "三个小朋友玩球，小东拿红球，小西拿绿球，小南拿蓝球。小东和小西换球，小西再和小南换球\
      。现在小南手里的球是什么颜色？"
    answer: 红
  - question: 小华的座位是1号，小丽的座位是2号。他们交换了座位，小华现在坐几号？
    answer: '2'
  - question: 一号箱放书，二号箱放衣服，三号箱放鞋。先把一号箱和三号箱的东西对换，现在书在几号箱？
    answer: 三
  - question: "甲有一支笔，乙有一本书，丙有一块糖。甲和乙交换物品，乙再和丙交换物品，请问丙现在有什\
      么物品？"
    answer: 笔
  - question: 小敏、小慧、小琴手里分别是苹果、橘子、梨。小敏和小琴换了，那么小琴现在拿的是？
    answer: 苹果
  - question: a等于1，b等于2，交换a和b的值之后a等于几？
    answer: '2'
  - question: 排队顺序是小张、小王、小李。小张和小李换了位置，现在谁排在最前面？
    answer: 小李
  - question: 爷爷喝茶，奶奶喝豆浆，孙子喝牛奶。爷爷跟孙子换了，孙子又跟奶奶换了，奶奶喝什么？
    answer: 茶
  - question: pat has gum n lee has mints, they swap. whats lee got lol
    answer: gum
  - question: "Jar 1 holds rice and jar 2 holds salt. Swap the contents of jars 1 and 2. Jar 2 now \
      holds the ____."
    answer: rice
  - question: "Three kids are at a birthday party. Mia has a balloon, Leo has a kite and Sam has a \
      drum. Mia trades with Leo. Later on, Leo trades with Sam. What is Sam holding when they go \
      home?"
    answer: balloon
  - question: "Tom's got the window seat and Jen's got the aisle seat. They switch. Who has the \
      window seat?"
    answer: Jen
  - question: "At the office, Priya has the stapler, Dan has the tape, and Lou has the scissors. \
      Priya and Lou swap, and a minute later Dan and Priya swap. Who ends up with the scissors?"
    answer: Dan
  - question: 'Ann - red, Bob - green, Cy - blue. Swaps: Ann/Bob, Bob/Cy. What does Cy have?'
    answer: red
  - question: Start with A B C D. Swap the first and last. Then swap the second and third. What is
      the order now?
    answer: D, C, B, A
  - question: Kim starts with a pear and Raj starts with a plum. They decide to trade. What fruit
      does Kim have after the trade?
    answer: plum
  - question: Eva has a cat sticker, Finn has a dog sticker, Gus has a fox sticker. Eva swaps her
      sticker with Finn's. Finn then swaps his with Gus. Which sticker does Gus end up with?
    answer: cat sticker
  - question: "Nora is on Monday, Pete is on Tuesday and Quinn is on Friday. Nora and Quinn swap \
      shifts. Who is on Monday?"
    answer: Quinn
  - question: "Amy has a pen, Ben has a cup, Cal has a hat. Two swaps happen: first Amy and Ben, \
      then Ben and Cal. What does Ben have at the end?"
    answer: hat
  - question: The coin is under the left cup. I swap left and middle, then middle and right. Where's
      the coin?
    answer: right
  - question: 'Jo, Max and Lee each have a toy: Jo a car, Max a doll, Lee a ball. Jo and Max swap
      toys. Who has the car now?'
    answer: Max
  - question: Alice has the key. Bob has the map. Carol has the lamp. Alice swaps with Carol, who
      then swaps with Bob. What item is Bob left holding?
    answer: key
  - question: "小明、小红、小刚三个人各有一个球，小明是红球，小红是黄球，小刚是蓝球。小明和小红换了\
      一下，接着小红又跟小刚换了。最后小刚手里是什么球？"
    answer: 红球
  - question: "课间的时候，甲拿着语文书，乙拿着数学书，丙拿着英语书。甲乙互换，乙丙互换。请问丙最后\
      拿的是哪本书？"
    answer: 语文书
  - question: "张三坐1号位，李四坐2号位，王五坐3号位。张三和王五换了座位，过了一会儿王五又和李四换\
      了座位。现在谁坐在1号位？"
    answer: 李四
  - question: 哥哥有饼干，妹妹有糖果，他们俩交换了一下，现在饼干在谁那儿？
    answer: 妹妹
  - question: "阿强值早班，阿珍值中班，阿伟值晚班。阿强跟阿伟换班，之后阿伟跟阿珍换班，阿珍最后值什\
      么班？"
    answer: 早班
  - question: 甲、乙、丙分别持有红、黄、蓝三张卡片。甲与乙交换，乙再与丙交换，则丙持有的卡片是
    choices:
      - 红
      - 黄
      - 蓝
    answer: 红
  - question: "小李的是咖啡，小王的是奶茶，小赵的是果汁。小李和小赵换，小赵再和小王换。经过两次交换\
      ，小王喝的是什么？"
    answer: 咖啡
  - question: "三个盒子，A盒里是糖，B盒里是笔，C盒里是钥匙。先把A和B里的东西对调，再把B和C里的东西\
      对调。糖现在在哪个盒子里？"
    answer: C
  - question: Lily picked a vanilla cone, Omar picked a mint cone and Zed picked a mango cone. Lily
      didn't wait and swapped with Zed. Who has mint?
    abstain: true
  - question: Four coworkers are doing a gift swap. Ava brought a candle, Ben a mug, Cora a scarf
      and Dev a book. Ava and Cora trade, then Ben and Ava trade, and finally Dev trades with Cora.
      What does Dev walk away with?
    answer: candle
  - question: ok so jake has the xbox, liam has the switch and noah has the ps5. jake and noah swap.
      who has the xbox
    answer: noah
  - question: Rita's holding an umbrella while Sam's holding a cane. If they exchange items, what
      will Rita be holding?
    answer: cane
  - question: In a relay team, Al runs first, Bo runs second and Cy runs third. Al and Cy switch.
      Who runs first?
    answer: Cy
  - question: Locker 1 contains a coat, locker 2 contains a bag, and locker 3 contains a ball. The
      contents of lockers 1 and 3 are exchanged. What is in locker 3 now?
    answer: coat
  - question: "Ed has a blue pen. Flo has a black pen. Gil has a red pen. First, Ed and Flo trade \
      pens. Second, Flo and Gil trade pens. After both trades, what color pen does Gil have?"
    answer: blue
  - question: "Mom has the remote, Dad has the newspaper. Mom swaps with Dad, and then they swap \
      back. Who's got the remote?"
    answer: Mom
  - question: Pia, Quinn and Rob are holding a rose, a tulip and a daisy respectively. Pia and Rob
      exchange flowers. Which flower does Rob have?
    answer: rose
  - question: x = 3, y = 8, z = 5. swap x and y, then swap y and z. what's z?
    answer: '3'
  - question: Hana gets a lion mask, Ivo gets a bear mask. Then the two of them swap masks. Which
      mask is Ivo wearing now?
    answer: lion mask
  - question: Anna has 1 apple and Bert has 1 pear. They trade with each other. What does Anna have
      now?
    answer: 1 pear
  - question: "小美有一支钢笔，小丽有一支铅笔，小芳有一支毛笔。小美先和小丽交换，然后小丽再和小芳交\
      换，请问现在小芳手里拿的是什么笔？"
    answer: 钢笔
  - question: "三个小朋友玩交换礼物的游戏。乐乐拿到了积木，天天拿到了拼图，朵朵拿到了水彩笔。乐乐跟\
      朵朵换了，朵朵又跟天天换了。最后积木在谁手里？"
    answer: 天天
  - question: 爸爸开黑车，妈妈开白车，今天两人换了车，妈妈开什么车？
    answer: 黑车
  - question: A、B、C三人依次排队，A和C交换位置，然后B和A交换位置，现在排在最后的是谁？
    answer: B
  - question: "甲的帽子是红色的，乙的帽子是蓝色的，丙的帽子是绿色的。甲和丙互换帽子后，甲戴的是什么\
      颜色的帽子？"
    answer: 绿色
  - question: 老王拿着扳手，老李拿着锤子，老王把自己的东西和老李换了一下，老李现在拿着啥？
    answer: 扳手
  - question: We are playing a game where swaps go the other way. Ann has a pen, Bo has a cup. They
      swap. What does Ann have?
    abstain: true
  - question: Ann has a pen, Bo has a cup, Cy has a hat. Ann and Bo swap, then Bo and Cy swap. After
      one swap, what does Bo have?
    abstain: true
  - question: 'Ann has a pen, Bo has a cup, Cy has a hat. Three swaps happen: Ann and Bo, then Bo
      and Cy. What does Bo have?'
    abstain: true
  - question: Ann has a pen, Bo has a cup. They agree to swap tomorrow. What does Ann have?
    abstain: true
  - question: Ann has a pen, Bo has a cup. They agree to swap. What does Ann have right now?
    abstain: true
  - question: Ann is in the kitchen, Bo is in the hall. They swap hats. Who is in the hall?
    abstain: true
  - question: Ann has a pen, Bo has a cup. Ann and Bo will swap later on. What does Ann have at the
      moment?
    abstain: true
  - question: "Ann has a pen, Bo has a cup. Later on, Ann and Bo swap. What does Ann have at the \
      moment?"
    abstain: true
  - question: Ann has a pen and Bo has a cup. Ann is on holiday. They swap. What does Ann have?
    abstain: true
  - question: "Ann has a pen, Bo has a cup. Outcome: cancelled. Ann and Bo swap. What does Ann \
      have?"
    abstain: true
  - question: 'Ann has a pen, Bo has a cup. Swaps: fake. Ann and Bo swap. What does Ann have?'
    abstain: true
  - question: Ann has a red hat, Bo has a blue hat, Cy has tea. Ann and Cy swap hats. What does Cy
      have?
    abstain: true
  - question: 甲有书，乙有笔。甲和乙的座位交换。甲有什么？
    abstain: true
  - question: 甲有书，乙有笔。甲和乙的朋友交换。甲有什么？
    abstain: true
  - question: "At the book club, Ana brought Dune, Bob brought Emma and Cy brought Ulysses. Ana \
      and Bob trade books, and afterwards Bob trades with Cy. Which book does Cy take home?"
    answer: Dune
  - question: "Three coworkers have parking spots: Raj has spot 1, Sue has spot 2, Tim has spot 3. \
      Raj and Tim swap spots. Which spot does Raj have?"
    answer: spot 3
  - question: "Tom has the red controller and Jerry has the blue one. They switch controllers. \
      Which one does Tom have now?"
    answer: blue one
  - question: "Nora is goalie, Pia is striker, Quinn is defender. Nora and Quinn switch positions. \
      Who's goalie now?"
    answer: Quinn
  - question: "I have a coin in my left pocket and a key in my right pocket. I swap them. Which \
      pocket is the key in?"
    answer: left
  - question: "Amy has a pen, Ben has a ruler, Cal has an eraser. Amy swaps with Ben while Cal \
      keeps his. What does Ben have?"
    answer: pen
  - question: "Amy has a pen, Ben has a ruler, Cal has an eraser. Amy swaps with Ben. Then whoever \
      has the pen swaps with Cal. What does Cal have?"
    answer: pen
  - question: "Amy has a pen, Ben has a ruler, Cal has an eraser. Amy and Ben swap, then Ben and \
      Cal. The pen ends up with whom?"
    answer: Cal
  - question: "Amy has a pen, Ben has a ruler. Amy gives Ben her pen in exchange for his ruler. \
      Who has the pen?"
    answer: Ben
  - question: "Amy has a pen, Ben has a ruler. Amy trades her pen for Ben's ruler. Who has the pen?"
    answer: "Ben"
  - question: "Amy has a pen, Ben has a ruler, Cal has an eraser. At lunch Amy and Ben swap. After \
      school Ben and Cal swap. Who has the pen?"
    answer: Cal
  - question: "Amy has a pen, Ben has a ruler, Cal has an eraser. Round 1: Amy and Ben swap. Round \
      2: Ben and Cal swap. Who's got the eraser when they're done?"
    answer: Ben
  - question: "Amy has a pen and Ben has a ruler. If they swap, what will Amy be left holding?"
    answer: "ruler"
  - question: "小明拿着苹果，小红拿着香蕉，小刚拿着橘子。小明先和小红换，再和小刚换。问最后苹果落在\
      谁手里？"
    answer: 小红
  - question: "小明有苹果，小红有香蕉，小刚有橘子。小明跟小红换了一下，之后拿苹果的人又和小刚换了。\
      小刚有什么？"
    answer: 苹果
  - question: "小明有苹果，小红有香蕉。小明用苹果换了小红的香蕉。现在谁有苹果？"
    answer: "小红"
  - question: "甲乙丙三人分别拿着红球、黄球、蓝球。甲乙交换，乙丙交换。丙手里是什么球？"
    answer: "红球"
  - question: "三个人，老张拿扳手，老李拿锤子，老王拿钳子。老张跟老王换了工具，老王又跟老李换了。扳\
      手现在在谁那儿？"
    answer: 老李
  - question: "小明有苹果，小红有香蕉，小刚有橘子。第一轮小明和小红交换，第二轮小红和小刚交换。两轮\
      过后小刚拿的是什么？"
    answer: 苹果
  - question: "1号柜放着书，2号柜放着包，3号柜放着伞。把1号柜和3号柜里的东西对调，书在几号柜？"
    answer: "3"
  - question: "Dad is driving the van and Mom is driving the sedan. At the rest stop they switch. \
      What's Mom driving now?"
    answer: van
  - question: "Eve picked vanilla, Finn picked mint, Gia picked mango. Eve and Gia traded cones. \
      What flavor does Gia end up with?"
    answer: vanilla
  - question: "In Secret Santa, Al drew a mug, Bo drew socks, Cy drew a candle. Al swaps with Cy, \
      and then Cy swaps with Bo. Who goes home with the mug?"
    answer: Bo
  - question: "Jo has the Monday shift, Kit has Tuesday, Lou has Friday. Jo and Lou swap shifts. \
      Who works Friday?"
    answer: Jo
  - question: "Ann has a kite, Bob has a drum, Cat has a doll. Ann and Bob swap. A bit later Cat \
      swaps with Ann. Which toy is Cat left with in the end?"
    answer: drum
  - question: "Ann has a kite, Bob has a drum, Cat has a doll. Ann and Bob swap, and Bob then \
      swaps with Cat. Who is the kite with?"
    answer: Cat
  - question: "爸爸开轿车，妈妈开货车，半路两人换了车。妈妈现在开什么？"
    answer: "轿车"
  - question: "小王坐靠窗，小李坐过道，两人换了座位，现在谁坐靠窗？"
    answer: "小李"
  - question: "乐乐选了草莓味，欢欢选了香草味，两个人交换了一下。乐乐吃到的是什么味？"
    answer: "香草味"
  - question: "阿强有篮球，阿明有足球，阿华有排球。阿强和阿明换了球，阿明又去和阿华换。篮球最后到了\
      谁手上？"
    answer: 阿华
  - question: "小丽拿红笔，小芳拿蓝笔，小娟拿黑笔。小丽、小芳互换，小芳、小娟互换。那么小娟拿的是哪\
      支笔？"
    answer: 红笔
  - question: "小丽有书，小芳有笔。她们交换了礼物，请问书的新主人是谁？"
    answer: "小芳"
  - question: "Amy has a pen, Ben has a ruler, Cal has an eraser. Amy swaps with Ben, but Amy \
      doesn't swap. Who has the pen?"
    abstain: true
  - question: "Amy has a pen, Ben has a ruler. Amy trades her hat for Ben's ruler. Who has the pen?"
    abstain: true
  - question: "Amy has a pen, Ben has a ruler, Cal has an eraser. Round 2: Amy and Ben swap. Round \
      1: Ben and Cal swap. Who has the pen?"
    abstain: true
  - question: "Amy has a pen, Ben has a ruler, Cal has an eraser. Amy and Ben swap after Ben and \
      Cal swap. Who has the pen?"
    abstain: true
  - question: "Amy has a pen, Ben has a ruler, Cal has an eraser. Amy and Ben swap, after Ben and \
      Cal swap. Who has the pen?"
    abstain: true
  - question: "Amy has a pen, Ben has a ruler, Cal has an eraser. Amy and Ben swap, but first Ben \
      and Cal swap. Who has the pen?"
    abstain: true
  - question: "Amy has a pen, Ben has a ruler. They swap, but Ben keeps his. Who has the pen?"
    abstain: true
  - question: "Amy has a pen and a cup. Ben has a ruler. Amy gives Ben her cup in exchange for his \
      ruler. Who has the pen?"
    abstain: true
  - question: "Amy has a pen. Amy gives Ben her pen in exchange for his ruler. Ben gives Cal his \
      hat in exchange for his cup. Who has the pen?"
    abstain: true
  - question: "Amy has a pen, Ben has a ruler, Cal has a cup. Amy swaps with Ben, who had the cup. \
      Who has the pen?"
    abstain: true
  - question: "甲住301，乙住302，两人交换了工作。甲住几号？"
    abstain: true
  - question: "甲有书，乙有笔，丙有尺。第二次甲和乙交换，第一次乙和丙交换。谁有书？"
    abstain: true
  - question: "甲有书，乙有笔，丙有尺。甲和乙交换，乙没换。谁有书？"
    abstain: true
  - question: "小明有苹果，小红有香蕉。小明用梨换了小红的香蕉。现在谁有苹果？"
    abstain: true
  - question: "小明有苹果，小红有香蕉。小明找小红换，小红不换。谁有苹果？"
    abstain: true
  - question: "小明有苹果，小红有香蕉。小明找小红换，小红摇头。谁有苹果？"
    abstain: true
  - question: "小杨扫地，小朱擦窗。小杨跟小朱换了座位。谁扫地？"
    abstain: true
  - question: "The red box holds keys and the blue box holds coins. I swap them. Which box has the \
      coins?"
    abstain: true
  - question: "Ann has a kite, Bob has a drum, Cat with Bob. Ann and Bob swap. Who has the kite?"
    abstain: true
  - question: "小王扫地，小李擦窗，小王很懒。小王和小李交换。谁扫地？"
    abstain: true
  - question: "甲有书，乙有笔。甲调了乙。谁有书？"
    abstain: true
  - question: "Two sisters pick seats: Ada sits by the window and Bea sits by the door. They \
      switch. Who sits by the door?"
    answer: Ada
  - question: "Max is holding a hammer, Nia a saw, and Oz a drill. Max hands his over to Nia and \
      takes hers. Who has the hammer?"
    answer: Nia
  - question: "Ann has tea, Bob has milk, Cy has juice. Ann and Bob swap drinks; Bob and Cy then \
      do the same. What's Cy got?"
    answer: tea
  - question: "Ann has tea, Bob has milk, Cy has juice. Ann swaps with Bob and later on with Cy. \
      So who ended up getting the milk?"
    answer: Cy
  - question: "Ann has tea, Bob has milk. They decide to trade. What does Bob get to drink?"
    answer: "tea"
  - question: "Ann was given a red badge and Bob a blue badge. They swapped badges. What color \
      badge does Ann have?"
    answer: blue
  - question: "Ann's umbrella is red and Bob's is green. They accidentally swap umbrellas. What \
      colour is Ann's umbrella now?"
    answer: green
  - question: "小明有苹果，小红有梨，两人商量后交换了。小明得到了什么？"
    answer: "梨"
  - question: "小明有苹果，小红有梨，小刚有桃。小明和小红交换之后，小红又和小刚交换，这时候苹果在谁\
      的手里呢？"
    answer: 小刚
  - question: 小明有苹果，小红有梨，小刚有桃。先是小明跟小红换，后是小红跟小刚换。最后谁手里是苹果？
    answer: 小刚
  - question: "小明有苹果，小红有梨。他俩换了换。小红现在有的是？"
    answer: "苹果"
  - question: "小明有苹果，小红有梨，小刚有桃。小明和小红换完，小红再和小刚换。小刚最后拿到的水果是\
      什么？"
    answer: 苹果
  - question: "Ann has a kite, Bob is by the door. They swap. Who has the kite?"
    abstain: true
  - question: "I am leaving out one step. Tom has a pen and Sue has a ruler. They swap. What does \
      Tom have?"
    abstain: true
  - question: "My brother is making things up. Tom has a pen and Sue has a ruler. They swap. What \
      does Tom have?"
    abstain: true
  - question: 我们在玩说假话游戏。小王拿着钢笔，小李拿着尺子。小王和小李交换。小王拿着什么？
    abstain: true
  - question: Ann has a cold and Bob has a headache. Ann and Bob swap books. What does Ann have?
    abstain: true
  - question: Ann has a pen, Bo has a cup. They swap. Who has the pen?
    choices: [nobody, Ann, Bo]
    answer: Bo
  - question: The ball is under cup 1. Swap cups 1 and 2. Where is the ball?
    choices: [under cup 1, under cup 2]
    answer: under cup 2
  - question: Ann has locker 4, Bo locker 9. They swap. Who has locker 9?
    answer: Ann
  - question: "Ann has a pen, Bo has a cup, Cy has a hat. Ann and Bo swap. Nobody else swaps. Who \
      has the pen?"
    answer: Bo
  - question: "Ann has a pen, Bo has a cup, Cy has a hat. Ann and Bo swap, and Bo and Cy finally \
      swap. Who has the pen?"
    answer: Cy
  - question: Ann has a pen and Bo has a cup. This morning they swapped. Who has the pen?
    answer: Bo
  - question: Ann has a dog and Bo has a cat. They swap books. Who has the dog?
    abstain: true
  - question: Ann has a dog and Bo has a cat. They swap pets. Who has the dog?
    answer: Bo
  - question: Ann has tea and Bo has pizza. They swap drinks. Who has the pizza?
    abstain: true
  - question: In a dream, Ann has a pen and Bo has a cup. They swap. Who has the pen?
    abstain: true
  - question: 小林有一只狗，小何有一只猫，两人交换了书。谁有狗？
    abstain: true
  - question: 有3个杯子，编号为1、2、3。球在1号杯子里。交换1号杯子和2号杯子。球在哪里？
    choices: [在1号杯子里, 在2号杯子里]
    answer: 在2号杯子里
  - question: 小林有笔，小何有书，两人交换。谁有笔？
    choices: [没有人, 小林, 小何]
    answer: 小何
  - question: 甲周一，乙周二。甲和乙交换。谁是周一？
    answer: 乙
  - question: 乐乐是队长，朵朵是门将。乐乐和朵朵交换。谁是队长？
    answer: 朵朵
  - question: 小林有笔，小何有书，两人交换。小林有书吗？
    answer: 是
  - question: 甲、乙、丙从左到右排成一排。甲和丙交换位置。现在的顺序是什么？
    answer: 丙、乙、甲
  - question: 甲有笔，乙有书，丙有球。甲和乙交换，丙没有参加交换。谁有笔？
    answer: 乙
  - question: 两个孩子换玩具玩：甲有积木，乙有风筝。甲和乙交换。谁有积木？
    answer: 乙
  - question: "Ann and Bo are at a book club. Ann has a dog and Bo has a cat. They swap books. Who \
      has the dog?"
    abstain: true
  - question: "Ann and Bo each have a book. Ann has a dog and Bo has a cat. They swap books. Who \
      has the dog?"
    abstain: true
  - question: Ann has a dog and Bo has a cat. They swap. Which book does Ann have?
    abstain: true
  - question: Ann has a piano and Bo has a cello. They swap toys. Who has the piano?
    abstain: true
  - question: 甲有苹果，乙有香蕉，两人交换了玩具。谁有苹果？
    abstain: true
  - question: Ann has a dog and Bo has a cat. They swap cars. Who has the dog?
    abstain: true
  - question: Ann has a dog and Bo has a cat. They swap snacks. Who has the dog?
    abstain: true
  - question: Ann has a dog and Bo has a cat. They swap cards. Who has the dog?
    abstain: true
  - question: "Ann and Bo are playing cards. Ann has a dog and Bo has a cat. They swap cards. Who \
      has the dog?"
    abstain: true
  - question: "Ann and Bo each have a hat. Ann has a dog and Bo has a cat. They swap hats. Who has \
      the dog?"
    abstain: true
  - question: Ann has a bookmark and Bo has a bookcase. They swap books. Who has the bookmark?
    abstain: true
  - question: Ann has a pear and Bo has a drum. They swap fruit. Who has the drum?
    abstain: true
  - question: Ann has a tomato and Bo has a carrot. They swap fruit. Who has the carrot?
    abstain: true
  - question: "Ann and Bo are at a book fair. Ann has a lanyard and Bo has a tote. They swap \
      books. Who has the tote?"
    abstain: true
  - question: Ann has a car key and Bo has a car seat. They swap cars. Who has the car key?
    abstain: true
  - question: Ann has a dog and Bo has a cat. They swap. What drink does Ann have?
    abstain: true
  - question: 甲有书包，乙有书架，两人交换了书。谁有书包？
    abstain: true
  - question: Leo has a hamster and Mia has a parrot. They swap instruments. Who has the parrot?
    abstain: true
  - question: Leo has a violin and Mia has a sandwich. They swap lunches. Who has the violin?
    abstain: true
  - question: "Leo has a violin case and Mia has a violin bow. They swap violins. Who has the \
      violin case?"
    abstain: true
  - question: Leo has a rose and Mia has a hammer. They swap tools. Who has the rose?
    abstain: true
  - question: "Al has a pen, Bo has a cup. They swap. What does Al eat?"
    abstain: true
  - question: "Al has a pen, Bo has a cup. They swap. What is Al wearing?"
    abstain: true
  - question: "Al eats a pie, Bo eats a bun. They swap. What does Al drive?"
    abstain: true
  - question: "Al has a pen, Bo has a cup. They swap. Who is drinking the pen?"
    abstain: true
  - question: "Al has a pen, Bo has a cup. They swap. What does Al play?"
    abstain: true
  - question: "小明有笔，小红有书。两人交换。小明吃什么？"
    abstain: true
  - question: "Joe has a bat, Liz has a net. They trade. What is Liz driving?"
    abstain: true
  - question: "小李有球，小王有网。两人交换。小王喝什么？"
    abstain: true
  - question: "Mia has a kite, Leo has a drum. They switch. What does Leo drink?"
    abstain: true
