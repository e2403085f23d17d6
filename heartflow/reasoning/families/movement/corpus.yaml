cases:
  - question: I walk 3 steps forward, turn around, and walk 3 steps. Am I back where I started?
    answer: 'Yes'
  - question: "You're facing north. You turn right, then right again, then left. Which way are you \
      facing?"
    answer: east
  - question: Go 6 km east and then 8 km north. How far are you from the starting point?
    answer: '10'
  - question: "A robot starts at (2, 1) facing east. It moves 3 units, turns left and moves 2 \
      units. What are its coordinates?"
    answer: (5, 3)
  - question: "Priya walks 10 m south, turns left and walks 5 m, turns left again and walks 10 m. \
      In which direction is she from her starting point?"
    answer: east
  - question: "facing west i turn 90 degrees clockwise and then 180 degrees. what direction am i \
      facing now"
    answer: south
  - question: Take 4 steps forward, 2 steps back, 2 steps back. Do you end up at the start?
    answer: 'Yes'
  - question: If I face south and make three left turns, which direction do I face?
    answer: west
  - question: "Tom leaves home, drives 5 miles north, 3 miles east and 5 miles south. How far is \
      he from home?"
    choices: ["3 miles", "8 miles", "13 miles"]
    answer: "3 miles"
  - question: Walk two blocks north, one block east, two blocks south. Are you back at the start?
    answer: 'No'
  - question: I'm facing east and turn left twice. Where am I facing?
    answer: west
  - question: "A drone flies 300 m north, 400 m west. What is the straight-line distance from \
      where it took off?"
    answer: "500"
  - question: "Starting out facing north, I turn left, walk 5 steps, turn left, and walk 5 more \
      steps. What direction am I heading?"
    answer: south
  - question: "An ant crawls 2 cm left, 5 cm right and 3 cm left. Is it back at its starting \
      position?"
    answer: "Yes"
  - question: "Stand facing north. Turn to your right. Turn to your right again. Now which \
      direction are you looking?"
    answer: south
  - question: Ben went 4 km west, then 4 km east. Did he get back to where he began?
    answer: 'Yes'
  - question: "Forward 5, turn right, forward 5, turn right, forward 5, turn right, forward 5. \
      Back at the start?"
    answer: "Yes"
  - question: A man walks 1 km north and then 500 m south. How many metres is he from the start?
    answer: '500'
  - question: You are heading north and take a right, then another right. Which way are you going?
    answer: south
  - question: 我面朝北，先向右转，再向右转，现在面朝哪个方向？
    answer: 南
  - question: 小明向东走了3米，又向北走了4米，他离起点多远？
    answer: '5'
  - question: 向前走5步，向后转，再走5步，回到原点了吗？
    answer: 是
  - question: 小红面向西，顺时针转90度，再逆时针转180度，她现在面向哪里？
    answer: 南
  - question: 一个机器人从原点出发，向北走2格，向东走3格，再向南走2格。它在起点的什么方向？
    answer: 东
  - question: 面朝南站着，左转两次再右转一次，最后朝哪？
    answer: 东
  - question: 小李从学校出发，先往北走500米，再往南走300米，现在距离学校多少米？
    answer: '200'
  - question: 往前走3步，往左走2步，往后走3步，往右走2步，是不是回到了出发点？
    answer: 是
  - question: 一辆车向东行驶，左转后又左转，现在朝什么方向开？
    answer: 西
  - question: 小张向南走10米后右转，走5米后再右转，又走10米。他离出发点有多远？
    answer: '5'
  - question: 你现在面朝东，向后转，然后向左转，你面朝的是哪个方向？
    answer: 南
  - question: "I start at the North Pole, walk 1 km south, 1 km east and 1 km north. Am I back \
      where I started?"
    abstain: true
  - question: Turn left, then turn right twice. Which way are you facing?
    abstain: true
  - question: I walk about 3 km north and 4 km east. How far am I from the start?
    abstain: true
  - question: Tom walks 3 km north. Ann walks 4 km east. How far is Tom from the start?
    abstain: true
  - question: "Walk 5 steps, turn around and walk back 5 steps. Then turn 90 degrees. Which way \
      are you facing?"
    abstain: true
  - question: Walk 3 blocks north and 4 blocks east. How far are you from the start?
    abstain: true
  - question: I walk 3 steps north and 3 m south. Am I back where I started?
    abstain: true
  - question: 我面朝北，转了几次，现在面朝哪个方向？
    abstain: true
  - question: 小明向东走了3米，小红向北走了4米，他离起点多远？
    abstain: true
  - question: Start facing north, turn left, left again, then right. What direction now?
    answer: west
  - question: "You walk 7 meters east, then 3 meters west. How far are you from where you started, \
      and in which direction?"
    answer: "4 m east"
  - question: Liam is facing east. He turns 270° clockwise. Which direction is he facing now?
    answer: north
  - question: "I go north for 2 km, west for 2 km, south for 2 km and east for 2 km. Have I \
      returned to my starting point?"
    answer: "Yes"
  - question: "A rover begins at the origin and drives 4 units north, 3 units east. How far is it \
      from the origin in a straight line?"
    answer: "5"
  - question: "Take 3 steps forward, then take a step back, then 2 more steps back. Are you at \
      your starting spot?"
    answer: "Yes"
  - question: "If you are facing south and turn to face the opposite direction, then turn right, \
      what direction are you facing?"
    answer: east
  - question: "My dog runs 20 m forward, turns around and runs 5 m. How far is it from where it \
      started?"
    answer: "15"
  - question: walk 5 north, 2 east, 5 south, 2 west. same place as i started?
    answer: 'Yes'
  - question: "Sara jogs 2 miles south and 1 mile east and then 2 miles north. Which direction \
      should she go to get back to the start?"
    answer: west
  - question: "Facing north, you make a quarter turn clockwise and then a half turn. Which way do \
      you face?"
    answer: west
  - question: You face west. After two right turns, which way are you facing?
    answer: east
  - question: 小猫向前走了4步，又后退了4步，它在原来的位置吗？
    answer: 是
  - question: 我先往南走了300米，然后往东走了400米，我和起点之间的直线距离是多少米？
    answer: '500'
  - question: 小刚面向南方，向左转90°后，他面向什么方向？
    answer: 东
  - question: 面朝北，右转，右转，左转，向后转，现在朝哪边
    answer: 西
  - question: 小王从家出发，向东走2公里到超市，再向西走5公里到公园，他离家多远？
    answer: '3'
  - question: 一只蚂蚁先向右爬3厘米，再向上爬4厘米，再向左爬3厘米，它离起点多少厘米？
    answer: '4'
  - question: 小丽向北走了100米，向右转走了50米，再向右转走了100米，她现在在出发点的哪个方向？
    answer: 东
  - question: 机器人初始朝东，执行指令：左转、左转、右转。最后朝向哪里？
    answer: 北
  - question: Facing north, I look left. Which way am I facing?
    abstain: true
  - question: I face north. The wind turns left. Which way am I facing?
    abstain: true
  - question: I face north. My shadow turns right. Which way is my shadow facing?
    abstain: true
  - question: Face north. Turn right. Which way were you facing?
    abstain: true
  - question: Facing east, I walk 3 steps backward. Which way am I moving?
    abstain: true
  - question: I walk 5 m north on a treadmill. How far am I from the start?
    abstain: true
  - question: Walk 3 km north, then 4 km east. How far did you walk from the start?
    abstain: true
  - question: Turn left. Walk 2 m. Face north. Walk 2 m. Are you back at the start?
    abstain: true
  - question: 我面朝北，向左看，现在面朝哪个方向？
    abstain: true
  - question: 我向东走了3米，又倒着走了3米，他回到起点了吗？
    abstain: true
  - question: "I'm standing facing north. I turn right 90 degrees three times. What direction am I \
      facing?"
    answer: west
  - question: Turn left, walk 4 steps, turn left, turn left, walk 4 steps. Will I be where I began?
    answer: 'Yes'
  - question: Heading south, a ship turns 90 degrees to the left. What's its new heading?
    answer: east
  - question: Go 3 steps north, then 3 steps south. Where do I end up?
    abstain: true
  - question: "A turtle moves forward 10, turns right 90, moves forward 10. Is it back where it \
      started?"
    answer: "No"
  - question: From my house I walk 2 km east and 2 km north. What direction am I from my house?
    answer: northeast
  - question: "Mo walks 8 m north. He then turns east and walks 6 m. What is the shortest distance \
      between his starting point and where he is now?"
    answer: "10"
  - question: "You take five steps forward and two steps backward. How many steps are you from \
      your starting point?"
    answer: "3"
  - question: Starting at (1,1), go 2 right and 3 up. What is the final position?
    answer: (3, 4)
  - question: Kim faces the east. She turns to her left, and then turns around. Kim is now facing
    choices:
      - north
      - south
      - east
      - west
    answer: south
  - question: "Walk 10 steps. Turn right. Walk 10 steps. Turn right. Walk 10 steps. Turn right. \
      Walk 10 steps. Did you return to your original position?"
    answer: "Yes"
  - question: I drove 12 miles west and then 5 miles east. How far west of the start am I?
    answer: '7'
  - question: 小明面对着北方，他向右转了两次，这时他面对的是什么方向？
    answer: 南
  - question: 从原点出发，向右走3步，向左走5步，再向右走2步，最后是否在原点？
    answer: 是
  - question: 我朝西走了一段路后左转，此时我朝哪个方向走？
    answer: 南
  - question: 小华先向东走50米，再向西走80米，这时他在出发点的什么方向，离出发点多远？
    answer: 西30米
  - question: 面向东，顺时针旋转270度后面向哪？
    answer: 北
  - question: 往北3步，往东2步，往南3步，往西2步，回到起点没
    answer: 是
  - question: 小船向南航行了6千米，又向东航行了8千米，此时它距出发点多少千米？
    answer: '10'
  - question: 一个人向前走10米，右转，走10米，右转，走10米，右转，走10米，他能回到原地吗？
    answer: 是
  - question: went 4 km north 1 east 4 south, am i back at the start? y/n
    answer: 'No'
  - question: Face north. Turn right 45. Which way are you facing?
    abstain: true
  - question: Face north. Walk 3 steps. Turn left 2. Are you back at the start?
    abstain: true
  - question: Walk 3 km north 4. How far are you from the start?
    abstain: true
  - question: 小明向北走3步，向南走3步，恰好回到起点。
    abstain: true
  - question: I leave my apartment, walk 3 blocks north, 2 blocks east, 3 blocks south and 2 blocks
      west. Am I back at my apartment?
    answer: 'Yes'
  - question: A robot is placed on a grid facing north. It turns right, moves 2 squares, and turns
      right again. What direction is it facing now?
    answer: south
  - question: You're looking west. You do a 180 and then turn left. Which way are you looking?
    answer: north
  - question: Maya goes for a run. She runs 6 km east and then 8 km north. How far is she from where
      she started?
    answer: '10'
  - question: Starting at the origin, a bug crawls 4 units right, 3 units up and 1 unit left. What
      point does it end up at?
    answer: (3, 3)
  - question: facing south, right, right, left. which way am i facing
    answer: west
  - question: Tom walks 10 m north, turns to his right and walks 5 m, then turns right once again
      and walks 10 m. How far is he from his starting point?
    answer: '5'
  - question: 5 steps forward, 2 back, 3 back. did i end up where i began?
    answer: 'Yes'
  - question: A hiker walks 3 miles due south and then 4 miles due west. What is the straight-line
      distance between the hiker and the starting point?
    answer: '5'
  - question: If I'm driving north and take two lefts, what direction am I going?
    answer: south
  - question: A drone takes off and flies 20 m east, 10 m north, then 20 m west. How far is it from
      its launch point?
    answer: '10'
  - question: Stand facing east. Turn 90 degrees to the left, then 180 degrees. In which direction
      do you end up facing?
    answer: south
  - question: 小明从家出发，先向东走了300米，又向北走了400米，这时他离家的直线距离是多少米？
    answer: '500'
  - question: 我面朝南站着，向左转两次，再向右转一次，我现在面朝哪？
    answer: 东
  - question: 一个机器人在原点，先向上走3格，再向右走2格，最后向下走1格，它现在的坐标是多少？
    answer: (2, 2)
  - question: 早上小红出门散步，向北走50米，再向南走50米，她回到出发点了吗？
    answer: 是
  - question: 某人向东走5千米，右转后走3千米，再右转走5千米，则此人距出发点多少千米？
    answer: '3'
  - question: 往前走4步，转身，再走4步，是不是回到原地了？
    answer: 是
  - question: 小华面向西，顺时针转90度之后，他面对的是哪个方向？
    answer: 北
  - question: 一辆出租车从车站出发，向东行驶8公里，再向西行驶3公里，此时出租车在车站的哪个方向？
    answer: 东
  - question: Ben walks 2 km to the north, then takes a right and walks 3 km. Which direction is he
      heading in now?
    answer: east
  - question: I walked 100 metres east, 40 metres west and then another 10 metres west. How far am
      I from where I set off?
    answer: '50'
  - question: A turtle starts off pointing north. It makes a left turn, another left turn, and then
      a right turn. Where is it pointing?
    answer: west
  - question: From the campsite we hiked 5 km south and 12 km east. How far are we from the campsite
      in a straight line?
    answer: '13'
  - question: You're at (2, 3). Move up 4 and left 5. What are your new coordinates?
    answer: (-3, 7)
  - question: "Take three steps forward, turn around, take three steps. Have you returned to your \
      original position?"
    answer: "Yes"
  - question: Facing the east, Priya turns 270° clockwise. What direction does she face?
    answer: north
  - question: A ship sails 9 miles west and then 12 miles north. Find its distance from the starting
      point.
    answer: '15'
  - question: go 3 north, 3 east, 3 south. which direction is the start from me
    answer: west
  - question: "Sam is walking south. He turns left, then left again. In what direction is he now \
      walking?"
    answer: north
  - question: 小刚从学校出发向南走了200米，然后向西走了200米，学校在他现在位置的什么方向？
    answer: 东北
  - question: 一个人面向北方，先右转90°，再右转90°，最后左转90°，这时他面向哪一方？
    answer: 东
  - question: 我先往东走了10米，又往回走了4米，现在离起点有几米？
    answer: '6'
  - question: 小猫向前跳了3格，又向后跳了3格，它回到原来的位置了吗？
    answer: 是
  - question: 你现在朝西，向后转，再向左转，你朝哪个方向？
    answer: 北
  - question: "I am standing at the South Pole. I walk 1 km north, 1 km east and 1 km south. Am I \
      back at the start?"
    abstain: true
  - question: I am walking on a moving walkway. I take 3 steps forward and 3 steps back. Am I back
      at the start?
    abstain: true
  - question: I am riding a bus. I take 3 steps forward and 3 steps back. Am I back at the start?
    abstain: true
  - question: Tom goes to the park. He walks 3 km north and 4 km east. How far is he from home?
    abstain: true
  - question: "Tom goes to the park. Then he walks 3 km north and 3 km south. Is he back where he \
      started?"
    abstain: true
  - question: I walked to the shop. I walk 3 km north and 3 km south. Am I back at the start?
    abstain: true
  - question: I'm spinning. Face north, turn left. Which way am I facing?
    abstain: true
  - question: 小明上午向东走3米，下午向东走4米。上午他一共走了多少米？
    abstain: true
  - question: Ann has a pen, Bo has a cup, Cy has a hat. Ann gives hers to Bo. What does Bo have?
    abstain: true
  - question: Face north. Walk 3 steps. Look east. Walk 3 steps. How far are you from the start?
    abstain: true
  - question: Face north and turn right 45. Which way are you facing?
    abstain: true
  - question: 从学校向东走200米到书店，再向北走200米。书店在学校的什么方向？
    abstain: true
  - question: 从学校向东走200米，再向北走200米到书店。书店在学校的什么方向？
    answer: 东北
  - question: My lap times were 61, 58, 64. List them best to worst.
    abstain: true
  - question: "I leave my house and walk 3 blocks north, then 2 blocks east, then 3 blocks south. \
      How many blocks am I from my house?"
    answer: "2"
  - question: "A drone flies 30 m east and then 40 m north. How far is it from its launch pad?"
    answer: "50"
  - question: "You're facing west. You turn right, then right again, then left. What direction are \
      you looking in now?"
    answer: north
  - question: "Standing facing south, Priya turns 90 degrees clockwise and then 180 degrees. Which \
      way does she face?"
    answer: east
  - question: "Sam walks 6 km north and 8 km east. How far would a bird have to fly to get back to \
      the start?"
    answer: "10"
  - question: "A frog starts at 3 on a number line, jumps 5 to the right and 2 to the left. Where \
      does it land?"
    answer: "6"
  - question: "An elevator starts on floor 3, goes up 5 floors and then down 2 floors. What floor \
      is it on?"
    answer: "6"
  - question: "Start facing north. Turn right three times. What's your heading?"
    answer: "west"
  - question: "Mia walks 10 m east, turns left and walks 5 m, turns left and walks 10 m. How far \
      is she from her starting point and in what direction?"
    answer: "5 m north"
  - question: "I drove 12 miles south, then turned around and drove 5 miles. How far from where I \
      started am I now?"
    answer: "7"
  - question: "Go 4 steps north, 4 steps west and 4 steps south. How many more steps do you need \
      to get back to the start?"
    answer: "4"
  - question: "小华面向东站着，先向右转，再向后转，他现在面对的是哪个方向？"
    answer: "北"
  - question: "我从家出发往北走了500米，又往南走了200米，现在离家还有多远？"
    answer: "300"
  - question: "机器人从原点出发，向右移动3格，向上移动2格，再向左移动1格，它现在的坐标是多少？"
    answer: "(2, 2)"
  - question: "电梯在3楼，先上5层，再下2层，现在在几楼？"
    answer: "6"
  - question: "小李向东走了3公里，左拐走了4公里，他距离出发点的直线距离是多少公里？"
    answer: "5"
  - question: "面朝南，连续向左转两次后，背对着哪个方向？"
    answer: "南"
  - question: "向前走5步，向后退3步，再向后退2步，是不是又回到原地了呢？"
    answer: "是"
  - question: "一辆车向北行驶，在路口右转，然后又右转，这时车往哪个方向开？"
    answer: "南"
  - question: "A taxi heads east, takes a right, and then takes another right. Which direction is \
      it travelling?"
    answer: west
  - question: "From the cabin I hiked 5 miles west and then 12 miles north. How far away is the \
      cabin?"
    answer: "13"
  - question: "The knight faces south, turns about, then turns left. It now faces which way?"
    answer: "west"
  - question: "Step forward 3, step back 1, step forward 2. How far ahead of the start are you?"
    answer: "4"
  - question: "Lena cycles 3 km north and then 3 km west. In what direction is she from her \
      starting point?"
    answer: northwest
  - question: "Facing north, I turn right twice and left once. Which way am I looking?"
    answer: "east"
  - question: "A cursor begins at (1, 1). It goes up 4 and right 2. What are its new coordinates?"
    answer: "(3, 5)"
  - question: "小猫往东跑了8米，又往西跑了3米，它离起点几米？"
    answer: "5"
  - question: "我朝北走，到路口向左拐，再向左拐，现在朝哪走？"
    answer: "南"
  - question: "从学校向南走200米到超市，再向西走200米到家。家在学校的哪个方向？"
    answer: "西南"
  - question: "士兵面朝西，听到口令向右转，他现在面朝哪里？"
    answer: "北"
  - question: "小明向前走了10步，转身走了10步，他回到出发的地方了吗？"
    answer: "是"
  - question: "Tom is at the library. He walks 3 km north and 4 km east. How far is he from home?"
    abstain: true
  - question: "Tom leaves school and walks 3 km north and 4 km east. How far is he from home?"
    abstain: true
  - question: "Tom walks 3 km north and 4 km east. How far is he from school?"
    abstain: true
  - question: "小明在学校，向北走3千米，再向东走4千米，离家多远？"
    abstain: true
  - question: "小明放学后向北走3千米，再向东走4千米，离家多远？"
    abstain: true
  - question: "After work, Tom walks 3 km north and 4 km east. How far is he from home?"
    abstain: true
  - question: "The lift starts on floor 2 and goes down 3 floors. What floor is it on?"
    abstain: true
  - question: "电梯在2楼，下3层，现在在几楼？"
    abstain: true
  - question: "I start at (0, 0), move down 3, then move 2 more. Where am I?"
    abstain: true
  - question: "A token starts on square 5 and moves 2 squares left. What square is it on?"
    abstain: true
  - question: "Go 3 steps north and 4 steps east. How many steps do you need to get back to the \
      start?"
    abstain: true
  - question: "从学校向南走200米到家，再向西走200米到超市。家在学校的哪个方向？"
    abstain: true
  - question: Walk 3 steps forward, turn right and walk 2 steps. How far ahead of the start are you?
    abstain: true
  - question: "Face north. Turn about 90 degrees left. Which way are you facing?"
    abstain: true
  - question: "Face north, turn about 90 degrees. Which way are you facing?"
    abstain: true
  - question: "Face north, turn about left. Which way are you facing?"
    abstain: true
  - question: "大家面向南，老师喊“向后转”，小明现在面向哪里？"
    abstain: true
  - question: "小明面向南，老师向后转，他现在面向哪里？"
    abstain: true
  - question: "A token starts on square 5, turns around and moves 2 squares forward. What square \
      is it on?"
    abstain: true
  - question: "电梯在3楼，上5米，现在在几楼？"
    abstain: true
  - question: "The lift starts on floor 3 and goes up 6 metres. What floor is it on?"
    abstain: true
  - question: "You start off facing east and turn left twice. Which way do you end up pointing?"
    answer: "west"
  - question: "I walk 3 miles due north and then 4 miles due east. What's the shortest way back, \
      in miles?"
    answer: "5"
  - question: "A car is going south. It turns left at the junction. Which way is it going now?"
    answer: "east"
  - question: "Face west, then do a half turn, then a quarter turn to the left. What way are you \
      facing?"
    answer: north
  - question: "She walks 5 steps east and 2 steps west. How many steps is she from where she began?"
    answer: "3"
  - question: "小刚朝南站，先左转90度，再左转90度，这会儿朝哪儿？"
    answer: "北"
  - question: "一只蚂蚁向东爬3厘米，再向北爬4厘米，它和起点的距离是多少厘米？"
    answer: "5"
  - question: "先往北走三步，再往南走三步，回到原来的位置了没有？"
    answer: "是"
  - question: "Ivy walks 3 km north to the library and then 4 km east. How far is she from where \
      she started?"
    answer: "5"
  - question: I walk 2 steps north and 2 steps south. Am I back where I started?
    choices: ["Yes, back at the start", "No, not back at the start"]
    answer: Yes, back at the start
  - question: I face north and turn right. Am I facing east?
    answer: "Yes"
  - question: I walk 3 km north and 4 km east. How far did I walk in total?
    answer: "7"
  - question: "Always face forward. Take 2 steps left. Take 2 steps right. Do you return to the \
      starting point?"
    answer: "Yes"
  - question: "A robot follows these commands: go 3 m north, go 4 m east. How far is it from the \
      start?"
    answer: "5"
  - question: "I walk 3 blocks north and 4 blocks east. In a straight line, how far am I from the \
      start?"
    answer: "5"
  - question: "Ivy goes 6 km east on foot, stops for lunch, and then goes 8 km north. How far is \
      she from where she started?"
    answer: "10"
  - question: "This morning Ivy walked 6 km east. Then she walked 8 km north. How far is she from \
      where she started?"
    answer: "10"
  - question: 我向北走3米，再向南走3米，回到起点了吗？
    choices: [回到了起点, 没有回到起点]
    answer: 回到了起点
  - question: 我面朝北，向右转，现在面朝哪个方向？
    choices: [面朝东, 面朝西]
    answer: 面朝东
  - question: 张伟向东走3米，再向北走4米，他离起点多远？
    choices: ["5米", "7米"]
    answer: "5米"
  - question: 我面朝北，向右转，现在面朝东吗？
    answer: 是
  - question: 我向东走8米，再向西走3米，现在在起点东边多少米？
    answer: "5"
  - question: 我向东走8米，再向西走3米，一共走了多少米？
    answer: "11"
  - question: 始终面朝前方，向左走2步，再向右走2步，回到起点了吗？
    answer: 是
  - question: 我向东走3米，再向北走4米，离起点多远？（直线距离）
    answer: "5"
  - question: 晨跑时小林向东跑300米，再沿着马路向北跑400米，他离起点多远？
    answer: "500"
  - question: 在公园里，小林向东走30米，再向北走40米，他离起点多远？
    answer: "50"
  - question: 今天小林向东走30米，再向北走40米，他离起点多远？
    answer: "50"
  - question: 傍晚小林出门遛狗，向东走30米，再向北走40米，他离起点多远？
    answer: "50"
  - question: 小林和小何做游戏，小林向东走30米，再向北走40米，小林离起点多远？
    answer: "50"
  - question: "I walk 3 km north, after I walk 4 km east. Which way am I facing?"
    abstain: true
  - question: "I face north. Before I turn left, I walk 3 m forward. Which direction am I from the
      start?"
    abstain: true
  - question: "I face north. I walk 3 m forward after I turn left. Which direction am I from the
      start?"
    abstain: true
  - question: "I walk 3 m up and 4 m north. How far am I from the start?"
    abstain: true
  - question: "I walk 3 m north and 3 m down. Am I back at the start?"
    abstain: true
  - question: "Walk 3 km north. Walk 4 km east. How far is the sun from the start?"
    abstain: true
  - question: "I face north. I walk 3 m after a left turn. Which direction am I from the start?"
    abstain: true
  - question: "I face north. I walk 3 m after turning right. Which direction am I from the start?"
    abstain: true
  - question: "I face north. I walk 3 m when I turn right. Which direction am I from the start?"
    abstain: true
  - question: "I face north. I walk 3 m if I turn right. Which direction am I from the start?"
    abstain: true
  - question: "I walk 3 km east from home. I walk 4 km north from home. How far am I from home?"
    abstain: true
  - question: "我向北走3米，再向上走4米，我离起点多远？"
    abstain: true
  - question: "I face west. I run 4 m after I turn right. Which direction am I from the start?"
    abstain: true
  - question: "I face west. Before I turn right I run 4 m. Which direction am I from the start?"
    abstain: true
  - question: "Go 4 m west. Go 3 m north. How far is the tower from the start?"
    abstain: true
