cases:
  - question: I have two apples, a banana, three carrots and a violin. How many fruits do I have?
    answer: '3'
  - question: "In my bag there are 3 pens, 2 oranges, a notebook and 4 plums. How many pieces of \
      fruit are in my bag?"
    answer: "6"
  - question: The farm has 4 cows, 6 hens, a tractor and 2 pigs. How many animals are there?
    answer: '12'
  - question: "On the shelf from left to right are a red mug, a blue vase and a green book. What \
      color is the item to the left of the vase?"
    answer: red
  - question: There are 3 red, 2 blue and 4 green marbles in a jar. How many marbles are not blue?
    answer: '7'
  - question: "We bought a guitar, two chairs, a table and a drum. How many pieces of furniture \
      did we buy?"
    answer: "3"
  - question: 'Count the vegetables: 2 onions, 1 peach, 5 potatoes.'
    answer: '7'
  - question: "A row of balloons, left to right: red, white, blue, pink. What colour is the third \
      from the left?"
    answer: blue
  - question: "On the desk there's a black pen, a white cup and a black phone. How many black \
      things are on the desk?"
    answer: "2"
  - question: I've got three cats, a dog, two bikes and a parrot. How many of them are animals?
    answer: '5'
  - question: Maria owns 2 flutes, a piano and 3 hammers. How many musical instruments does she own?
    answer: '3'
  - question: I have 5 apples, 2 pears and a cabbage. I eat 2 apples. How many fruits are left?
    answer: '5'
  - question: "Lined up on the table are a pink cup, a grey hat and a teal pen. What is in the \
      middle?"
    answer: grey hat
  - question: "My basket holds six lemons, two leeks and one mango. How many items is that \
      altogether?"
    answer: "9"
  - question: apple, hammer, pear, saw, grape - how many are tools?
    answer: '2'
  - question: "A drawer contains 2 blue socks, 3 black socks and a blue tie. If I take out all the \
      socks, how many blue items are left?"
    answer: "1"
  - question: 我有两个苹果、三根香蕉、一把吉他和四个土豆。我有多少个水果？
    answer: '5'
  - question: 农场里有3头牛、5只鸡、2辆卡车和4只羊，一共有多少只动物？
    answer: '12'
  - question: 桌上从左到右依次放着红色的杯子、蓝色的书、绿色的笔。中间的东西是什么颜色？
    answer: 蓝色
  - question: 袋子里有3个红球、4个白球和2个黑球，不是白色的球有几个？
    answer: '5'
  - question: 妈妈买了苹果、白菜、香蕉、萝卜和葡萄，其中有几种水果？
    answer: '3'
  - question: 教室里有一架钢琴、两把小提琴、十张桌子，乐器一共有几件？
    answer: '3'
  - question: 小明有2只猫，1条狗，3本书。他有几只动物？
    answer: '3'
  - question: 桌上有一个黄色的杯子和一支黑色的笔。杯子是什么颜色的？
    answer: 黄色
  - question: 书包里装着3支铅笔、2块橡皮和1个苹果，文具有多少件？
    answer: '5'
  - question: 数一数有几个水果：2个梨，3个洋葱，4个桃子。
    answer: '6'
  - question: I have two tomatoes and an apple. How many fruits do I have?
    abstain: true
  - question: I have two apples and some pears. How many fruits do I have?
    abstain: true
  - question: I have two apples and a blicket. How many fruits do I have?
    abstain: true
  - question: I have two apples and a pear. How many fruits does Tom have?
    abstain: true
  - question: I have a cow and two hens. How many legs do I have?
    abstain: true
  - question: I have a toy dog and a cat. How many animals do I have?
    abstain: true
  - question: I had three apples and a pear. How many fruits do I have?
    abstain: true
  - question: I have two pairs of socks and a hat. How many items do I have?
    abstain: true
  - question: On the desk there is a red pen and a blue cup. What color is the leftmost item?
    abstain: true
  - question: 我有两个西红柿和一个苹果。我有多少个水果？
    abstain: true
  - question: 我有两箱苹果和一个梨。我有多少个水果？
    abstain: true
  - question: "There's a goat, two sheep, a wheelbarrow and three geese in the yard. How many \
      animals is that?"
    answer: "6"
  - question: "My fridge has 2 carrots, 6 eggs, 3 peppers and an apple. How many vegetables are in \
      the fridge?"
    answer: "5"
  - question: "Shopping list: 4 bananas, 2 onions, 1 pineapple, 3 lemons. How many pieces of fruit \
      am I buying?"
    answer: "8"
  - question: "On a shelf, in order, there's a blue jar, a red clock, a yellow box and a white \
      candle. What's immediately to the right of the clock?"
    answer: yellow box
  - question: "Five cars are parked in a row: red, blue, black, white, green. What color is the \
      car in the middle?"
    answer: black
  - question: "I see two red pens, one blue pen and three red pencils. How many red items are \
      there in total?"
    answer: "5"
  - question: "A box contains 5 green apples, 2 red apples and 3 red balls. How many apples are \
      there?"
    answer: "7"
  - question: "Tom packed a shirt, two sweaters, a book and a jacket. How many items of clothing \
      did he pack?"
    answer: "4"
  - question: "From left to right: a green bottle, a red book, a blue lamp. Which object is \
      furthest to the left?"
    answer: green bottle
  - question: "On the table are a red cup, a blue plate and a green bowl, left to right. How many \
      things are to the right of the cup?"
    answer: "2"
  - question: At the zoo we saw 2 lions, 3 parrots, an owl and 4 snakes. How many birds did we see?
    answer: '4'
  - question: 'Which of these are animals: a cat, a chair, two dogs? How many?'
    abstain: true
  - question: 篮子里有5个苹果、3个橙子、2根胡萝卜，水果一共多少个？
    answer: '8'
  - question: 动物园里有2只老虎、3只猴子、4只鹦鹉，还有5棵树。请问动物有几只？
    answer: '9'
  - question: 书架上从左到右依次是红色的书、黄色的杯子、蓝色的花瓶。杯子右边的东西是什么颜色的？
    answer: 蓝色
  - question: 我家有一台冰箱、两张床、三把椅子和一台洗衣机，家具有几件？
    answer: '5'
  - question: 桌上有红笔2支、蓝笔3支、红本子1个，红色的物品共有多少件？
    answer: '3'
  - question: 小红买了3斤苹果和2个梨，她买了几个水果？
    abstain: true
  - question: 一排有四个球，从左往右分别是红色、绿色、蓝色、黄色。蓝球左边紧挨着的是什么颜色？
    answer: 绿色
  - question: I have 3 apples. Tom has 2 pears. How many fruits do I have?
    abstain: true
  - question: I have 3 apples and 2 pears. How many more apples than pears do I have?
    abstain: true
  - question: I have two chocolate rabbits and a dog. How many animals do I have?
    abstain: true
  - question: I have a keyboard and a mouse. How many animals do I have?
    abstain: true
  - question: I have a laptop and a mouse. How many animals do I have?
    abstain: true
  - question: There are 3 birds on a wire. How many birds are left?
    abstain: true
  - question: I have 2 red apples and 3 pears. How many red things do I have?
    abstain: true
  - question: I have a dog, a cat and a goldfish. How many pets are mammals?
    abstain: true
  - question: I have two apples and a carrot. How many apples are ripe?
    abstain: true
  - question: There are 5 cars in a lot. How many wheels are there?
    abstain: true
  - question: I bought 2 apples, 3 pears and a leek. How many fruits did I sell?
    abstain: true
  - question: I have 2 apples and 3 pears. How many fruits did I buy?
    abstain: true
  - question: I have 3 red pens and 2 blue pens. How many colors do I have?
    abstain: true
  - question: I have 3 red pens and 2 blue pens. How many caps do I have?
    abstain: true
  - question: On the desk there is a red pen and a blue cup. How many people are there?
    abstain: true
  - question: 我有3只猫和2只鸡，一共有多少条腿？
    abstain: true
  - question: 我有3个红球和2个蓝球，有几种颜色？
    abstain: true
  - question: 我有3个红球和2个蓝球，有多少种取法？
    abstain: true
  - question: "There are three dogs, two cats and a sofa in the room. What's the total number of \
      animals?"
    answer: "5"
  - question: "I own a trumpet, a cello, two kettles and a harp. How many of those are musical \
      instruments?"
    answer: "3"
  - question: The bowl has 4 plums, 2 kiwis and a radish in it. How many fruits are in the bowl?
    answer: '6'
  - question: i got 2 hammers, a wrench, 3 bananas. how many tools
    answer: '3'
  - question: "Jo's pencil case contains 2 red pens, 4 blue pens and 1 blue ruler. How many things \
      are blue?"
    answer: "5"
  - question: "A red car, a white van and a black bike are parked in a row from left to right. \
      What color is the one on the far right?"
    answer: black
  - question: "On the windowsill, left to right: a yellow pot, a blue jug, a green frog. What is \
      between the pot and the frog?"
    answer: blue jug
  - question: We have 6 chairs, 2 tables, 1 piano and 3 cats. How many things aren't animals?
    answer: '9'
  - question: "There is a purple hat, a purple bag and an orange scarf on the hook. What colour is \
      the scarf?"
    answer: orange
  - question: "In the garden I counted 3 bees, 2 butterflies, a robin and a snail. How many \
      insects did I count?"
    answer: "5"
  - question: I have 2 apples, 1 pear and 4 carrots. How many fruits and vegetables do I have?
    answer: '7'
  - question: 冰箱里有三个苹果、两个土豆、一根黄瓜和五个橘子，蔬菜有几个？
    answer: '3'
  - question: 我有一把吉他，两台电脑，一架钢琴，问我有几件乐器
    answer: '2'
  - question: 院子里有四只鸭子、两只鹅、一辆自行车和三只小狗，院子里一共有几只动物？
    answer: '9'
  - question: 桌子上从左到右放着一个红苹果、一个黄香蕉、一个绿西瓜。最左边的是什么？
    answer: 红苹果
  - question: 笔筒里有3支红笔、2支黑笔和4支蓝笔，红笔和蓝笔一共有几支？
    answer: '7'
  - question: 停车场有2辆红色的汽车、3辆白色的汽车和1辆红色的卡车，红色的车有几辆？
    answer: '3'
  - question: 小丽的书包里有两本书、三支笔和一个苹果，一共有多少样东西？
    answer: '6'
  - question: theres a goat two ducks and a hammer, how many animals
    answer: '3'
  - question: 篮子里有：2个桃子3个土豆1个梨，水果有（ ）个。
    answer: '3'
  - question: In my fridge I've got 3 apples, 2 carrots, a lemon and 4 peaches. How many pieces of
      fruit is that?
    answer: '8'
  - question: Sara went to the market and bought two onions, three bananas and a cabbage. How many
      vegetables did she buy?
    answer: '3'
  - question: The band room contains a piano, two violins, four chairs and a drum. How many musical
      instruments are in the room?
    answer: '4'
  - question: On a farm there are 4 cows, 2 tractors, 6 hens and a dog. How many animals live on the
      farm?
    answer: '11'
  - question: There's a red mug, a blue pen, and a green book on my desk, in that order from left
      to right. What color is the thing right of the pen?
    answer: green
  - question: "I've got 2 red socks, 3 blue socks and 1 red hat. How many red things do I have \
      altogether?"
    answer: "3"
  - question: 'Count the fruits: apple, hammer, pear, plum, chair'
    answer: '3'
  - question: How many of these are animals? dog, table, cat, spoon, horse
    answer: '3'
  - question: My uncle keeps three goats, five ducks and two wheelbarrows. What's the total number
      of animals he keeps?
    answer: '8'
  - question: A box holds 5 red balls, 3 green balls and 2 yellow balls. How many balls in the box
      are not green?
    answer: '7'
  - question: 'Cars are parked left to right: white, black, red, silver. What colour is the second
      car?'
    answer: black
  - question: We packed 2 tents, 3 apples, 4 oranges and a guitar for our trip. How many fruits did
      we pack?
    answer: '7'
  - question: 妈妈去超市买了3个苹果、2根黄瓜、4个橙子和1棵白菜，她一共买了多少个水果？
    answer: '7'
  - question: 农场里养着5只鸡、3头牛，还停着2辆拖拉机，农场里一共有多少只动物？
    answer: '8'
  - question: 书包里有两支铅笔、一块橡皮、三个苹果，文具一共几件？
    answer: '3'
  - question: 桌上从左到右依次放着红色的杯子、蓝色的笔、绿色的书。笔的右边是什么颜色的东西？
    answer: 绿色
  - question: 苹果、桌子、香蕉、小狗、葡萄，这里面有几种水果？
    answer: '3'
  - question: 盒子里有4个红球、3个白球和2个黑球，不是红色的球有几个？
    answer: '5'
  - question: 我家有一架钢琴，两把吉他，还有三把椅子，问我家乐器总共有多少件
    answer: '3'
  - question: 小明有3只猫，2只狗和4本书，那么他总共有几只宠物？
    answer: '5'
  - question: My shopping bag has 2 lemons, a loaf of bread, 3 potatoes and 5 plums in it. How many
      fruits are in my bag?
    answer: '7'
  - question: At the zoo we saw 2 lions, 3 zebras, a bench and 4 penguins. How many animals did we
      see in all?
    answer: '9'
  - question: "Tim owns a flute, a trumpet, two bikes and a cello. How many of those are musical \
      instruments?"
    answer: "3"
  - question: 'Here''s what''s on the table: a red apple, a green pear, a red cup, a blue plate. How
      many red items?'
    answer: '2'
  - question: 'Inventory: 4 hammers, 2 saws, 6 bananas, 1 drill. Total number of tools?'
    answer: '7'
  - question: From left to right, the shelf holds a yellow vase, a white clock and a black radio.
      What is immediately to the left of the radio?
    answer: white clock
  - question: There are three dogs, two cats and one sofa in the living room. How many animals are
      there altogether?
    answer: '5'
  - question: "I picked 6 strawberries and 2 carrots from the garden. How many vegetables have I \
      picked?"
    answer: "2"
  - question: Grandma's basket is filled with 5 peaches, 2 onions and 3 figs. How many fruits does
      she have?
    answer: '8'
  - question: 篮子里装着5个桃子、2个土豆和3个梨，请问篮子里的水果一共有多少个？
    answer: '8'
  - question: 动物园里有2头大象、4只猴子、3棵树，动物的总数是多少？
    answer: '6'
  - question: 小红的书桌上摆着一个蓝色的水杯、一支红色的笔和一本红色的书，红色的东西有几样？
    answer: '2'
  - question: 我买了两斤苹果和三个梨，一共几个水果？
    abstain: true
  - question: 教室里有10张桌子、20把椅子和1台电脑，家具共有多少件？
    answer: '30'
  - question: 一排气球从左到右分别是红色、黄色、蓝色、绿色，从右数第二个是什么颜色？
    answer: 蓝色
  - question: 爷爷养了3只羊、5只鸭子，还种了2棵枣树。爷爷养了多少只动物？
    answer: '8'
  - question: I went to the toy store and bought 2 dogs and a cat. How many animals did I buy?
    abstain: true
  - question: I have 3 apples today. I have 2 pears at home. How many fruits do I have at home?
    abstain: true
  - question: I have 3 apples for lunch and 2 pears for dinner. How many fruits do I have for lunch?
    abstain: true
  - question: I bought 3 apples this morning and 2 pears this afternoon. How many fruits did I buy
      this morning?
    abstain: true
  - question: 我上午买了3个苹果，下午买了2个梨。上午买了几个水果？
    abstain: true
  - question: I have 2 cows and a dog. How many pets do I have?
    abstain: true
  - question: The red box has 2 apples and a pear. How many fruits are in the blue box?
    abstain: true
  - question: "My fridge has 3 apples, 2 carrots, a cabbage and 4 oranges in it. How many pieces \
      of fruit is that?"
    answer: "7"
  - question: "At the zoo we saw two lions, three zebras, a bus and an elephant. How many animals \
      did we see?"
    answer: "6"
  - question: "For the picnic I packed 4 sandwiches, 3 apples and 2 bananas. How much fruit did I \
      pack?"
    answer: "5"
  - question: "The band has two guitars, a drum, three chairs and a piano. Count the instruments."
    answer: "4"
  - question: "On the shelf, left to right, there's a red mug, a blue vase and a green bowl. \
      What's the colour of the thing in the middle?"
    answer: blue
  - question: "I have 3 red pens, 2 blue pens and 4 red pencils. How many of my things are red?"
    answer: "7"
  - question: "There are 5 cows, 2 tractors and 3 pigs on the farm. How many of those are animals?"
    answer: "8"
  - question: "I own 2 cats and a dog, and I buy 3 more cats. How many cats do I have?"
    answer: "5"
  - question: "I have 5 apples and 3 pears. I give 2 apples to my friend. How many fruits do I \
      have left?"
    answer: "6"
  - question: "A red book, a green book and a blue book are on a shelf in that order. Which book \
      is on the right?"
    answer: blue book
  - question: "Basket contents: 3 apples, 2 onions, 1 pear. What's the fruit count?"
    answer: "4"
  - question: "篮子里装着3个苹果、2根黄瓜和4个梨，水果一共多少个？"
    answer: "7"
  - question: "我家养了两只猫、一条狗，还有三盆花。我家一共有几只动物？"
    answer: "3"
  - question: "桌上从左到右摆着红杯子、蓝本子、绿笔。本子右边的东西是什么颜色？"
    answer: "绿色"
  - question: "盒子里有红球3个，蓝球5个，黄球2个。不是红色的球有几个？"
    answer: "7"
  - question: "教室里有4把椅子、2张桌子、1架钢琴，其中属于家具的有几件？"
    answer: "6"
  - question: "院子里有3只鸡、2只鸭和1辆自行车，请问动物的数量是多少？"
    answer: "5"
  - question: I packed three shirts, two books and a jacket. How many pieces of clothing did I pack?
    answer: "4"
  - question: "Lined up on the windowsill are a red pot, a white pot and a blue pot. What colour \
      is the last one?"
    answer: blue
  - question: "There's a green apple and a yellow banana on the counter. What colour is the banana?"
    answer: "yellow"
  - question: "Our music room contains a piano, 3 violins and 10 chairs. How many instruments \
      altogether?"
    answer: "4"
  - question: "Two dogs, a cat and three bikes are in the yard. How many animals are in the yard?"
    answer: "3"
  - question: "I've got 4 blue socks and 6 black socks. How many socks in all?"
    answer: "10"
  - question: "袋子里有3个红球、4个白球，一共有几个球？"
    answer: "7"
  - question: "奶奶家有五只鸡、两只鹅、一台电视，动物共有多少只？"
    answer: "7"
  - question: "桌上依次放着红色的笔、蓝色的尺子、黄色的橡皮，最右边的是什么颜色的？"
    answer: "黄色"
  - question: "小明买了2支铅笔、3块橡皮和1个面包，他买了多少件文具？"
    answer: "5"
  - question: "池塘边有三只青蛙、两只鸭子和一棵树，数一数一共有多少只小动物？"
    answer: "5"
  - question: "I have a big red ball and a blue cube. How many small things are there?"
    abstain: true
  - question: "I have 3 apples. Tom has 2 more apples. How many apples does Tom have?"
    abstain: true
  - question: "I have 3 apples and 2 more pears. How many fruits do I have?"
    abstain: true
  - question: "I have a little dog and 2 cats. How many big animals do I have?"
    abstain: true
  - question: "Between 3 apples and 5 apples, how many are fruit?"
    abstain: true
  - question: "I have 5 apples and 3 pears. I give 2 apples to my horse. How many fruits did I buy?"
    abstain: true
  - question: "A red book, a green book, a pink book and a blue book are on a shelf in that order. \
      How many books are on the right?"
    abstain: true
  - question: "我有3个苹果和2个梨，剩1个苹果。还有几个水果？"
    abstain: true
  - question: "篮子里有3个苹果和2个梨，剩1个苹果。有几个水果？"
    abstain: true
  - question: "篮子里有3个苹果和2个梨，篮子里还剩1个苹果。有几个水果？"
    abstain: true
  - question: "桌上有3个苹果，桌下有2个苹果。桌上有几个苹果？"
    abstain: true
  - question: "池塘里有3只鸭子，池塘边有2只鸭子。池塘里有几只鸭子？"
    abstain: true
  - question: "池塘边有3只鸭子。池塘里有几只鸭子？"
    abstain: true
  - question: "We counted four sheep, two cows and a barn. How many animals were there?"
    answer: "6"
  - question: "The box has 3 red balls, 2 green balls and 1 red cube. How many red things are in \
      the box?"
    answer: "4"
  - question: "From left to right: a cup, a plate, a fork. What's just left of the fork?"
    answer: "plate"
  - question: "I bought 2 kiwis, 3 leeks and a melon. Fruit count?"
    answer: "3"
  - question: "书包里装了两本书、三支铅笔和一块橡皮，文具一共有几样？"
    abstain: true
  - question: "架子上有三个蓝杯子、两个白杯子、一个蓝盘子，蓝色的东西有几件？"
    answer: "4"
  - question: "农场养着4头牛、6只羊，还停着1辆拖拉机。农场有多少只动物？"
    answer: "10"
  - question: "从左到右是红花、黄花、白花。黄花左边是什么颜色的花？"
    answer: "红色"
  - {question: "我看见3只狗和2只猫。我有几只动物？", abstain: true}
  - {question: "小明看见3只狗和2只猫。他有几只动物？", abstain: true}
  - question: "I have the following items: 2 apples, a pear and a drum. How many fruits do I have?"
    choices: ["2 fruits", "3 fruits"]
    answer: "3 fruits"
  - question: I have 2 shirts, a coat and 3 apples. How many clothing items do I have?
    answer: "3"
  - question: On the desk there is a red pen and a blue cup. Is the pen blue?
    answer: "No"
  - question: "My basket\n2 apples, 3 pears and a carrot. How many fruits?"
    answer: "5"
  - question: I went shopping. I bought 2 apples and 3 carrots. How many fruits did I buy?
    answer: "2"
  - question: I eventually bought 2 apples and 3 carrots. How many fruits did I buy?
    answer: "2"
  - question: Today I bought 2 apples and 3 carrots. How many fruits did I buy?
    answer: "2"
  - question: There are 5 apples. I take away 2 apples. How many apples do I have?
    abstain: true
  - question: There are 5 apples. I take away 2 apples. How many apples are left?
    answer: "3"
  - question: I have 2 apples and 3 pears. How many fruits does he have?
    abstain: true
  - question: There are 2 apples and 3 pears. How many fruits does Tom have?
    abstain: true
  - question: 有5个苹果，我拿走了2个苹果，我有几个苹果？
    abstain: true
  - question: 我有2个苹果和3个梨，他有几个水果？
    abstain: true
  - question: 奶奶家养了3只鸡和2只鸭，一共有几只动物？
    choices: ["4只", "5只"]
    answer: "5只"
  - question: 我有5个苹果和2个梨，我吃了2个苹果，还剩几个水果？
    answer: "5"
  - question: 桌上从左到右摆着苹果、梨、香蕉，梨排第几？
    answer: "2"
  - question: 购物清单：2个苹果、3根胡萝卜、1个梨。一共有几个水果？
    answer: "3"
  - question: 桌上有一个红色的杯子和一个蓝色的碗，杯子是蓝色的吗？
    answer: 否
  - question: 桌上有2个红色的杯子和3个蓝色的碗，把红色的杯子都拿走，还剩几个碗？
    answer: "3"
  - question: 妈妈去了超市，她买了3个苹果和2根黄瓜，一共买了几个水果？
    answer: "3"
  - question: 我有3个苹果和2根黄瓜，请你说一说有几个水果？
    answer: "3"
  - question: 门口停着2辆汽车和1辆卡车，一共有几辆车？
    answer: "3"
  - question: Tom has 5 apples. He gives 2 apples to his sister. How many apples does she have?
    abstain: true
  - question: I have 5 apples. He eats 2 apples. How many apples do I have?
    abstain: true
  - question: I have 5 apples. He takes away 2 apples. How many apples does he have?
    abstain: true
  - question: He has 5 apples and 2 pears. How many fruits does she have?
    abstain: true
  - question: He has 5 apples. She has 2 apples. How many apples does he have?
    abstain: true
  - question: Tom has 5 apples. She has 2 apples. How many apples does Tom have?
    abstain: true
  - question: I have 5 apples. He has 2 apples. How many apples do I have?
    abstain: true
  - question: "In my bag there are 5 apples. In his bag there are 2 apples. How many apples are in \
      my bag?"
    abstain: true
  - question: Tom's sister has 5 apples and a pear. How many apples does Ann's sister have?
    abstain: true
  - question: 我有5个苹果，他有2个苹果，我有几个苹果？
    abstain: true
  - question: 他有5个苹果，她有几个苹果？
    abstain: true
  - question: On the table there are 5 apples. He takes away 2 apples. How many apples does he have?
    abstain: true
  - question: The shop has 5 apples. He takes away 2 apples. How many apples does he have?
    abstain: true
  - question: The shop has 5 apples and 2 pears. How many fruits does she have?
    abstain: true
  - question: The red box has 5 apples and a pear. How many apples does the blue box have?
    abstain: true
  - question: 桌上有5个苹果，他拿走了2个苹果，他有几个苹果？
    abstain: true
  - question: They have 4 apples and 2 pears. How many fruits does he have?
    abstain: true
  - question: It has 4 apples and 2 pears. How many fruits do they have?
    abstain: true
  - question: Mia's dad has 4 apples and a pear. How many fruits does she have?
    abstain: true
  - question: My sister has 4 apples and a pear. How many fruits does he have?
    abstain: true
  - question: My aunt has 4 cats and a dog. How many pets does he have?
    abstain: true
  - question: There are 6 eggs. He takes out 2 eggs. How many eggs does he have?
    abstain: true
  - question: 姐姐有6个梨和1个桃，他有几个水果？
    abstain: true
  - question: "There are 9 plums. I pick up 3 plums. How many plums do I have?"
    abstain: true
  - question: "There are 5 apples. I buy 2 apples. How many apples are there?"
    abstain: true
  - question: "There are 5 apples. Tom has 2 apples. How many apples does Tom have?"
    abstain: true
  - question: "There are 5 apples. I have 2 apples. How many apples do I have?"
    abstain: true
  - question: "There are 5 apples in the bowl. I pick 2 apples. How many apples are in the bowl?"
    abstain: true
  - question: "I have 5 apples. I pack 2 apples. How many apples do I have?"
    abstain: true
  - question: "I have 5 apples. I sell 2 apples. How many apples are there?"
    abstain: true
  - question: "I have 5 fruits. I have 2 apples. How many fruits do I have?"
    abstain: true
  - question: "I have 5 apples. I have 2 red apples. How many apples do I have?"
    abstain: true
  - question: "I have 5 pets. I have 2 dogs. How many pets do I have?"
    abstain: true
  - question: "I ordered 5 apples and 2 pears. How many fruits do I have?"
    abstain: true
  - question: "I bought 5 apples. I brought 2 apples. How many apples did I buy?"
    abstain: true
  - question: "I found 5 apples and bought 2 pears. How many fruits did I buy?"
    abstain: true
  - question: "I found 5 apples. I bought 2 pears. How many fruits did I buy?"
    abstain: true
  - question: "I found 5 apples and 2 pears. How many fruits did I buy?"
    abstain: true
  - question: "I play 2 guitars. How many guitars do I grow?"
    abstain: true
  - question: "I have 5 apples. How many apples can I carry?"
    abstain: true
  - question: "有5个苹果，我买了2个苹果，我有几个苹果？"
    abstain: true
  - question: "我有5个水果，有2个苹果，我有几个水果？"
    abstain: true
  - question: "I have 5 fruits, 2 apples and 3 pears. How many fruits do I have?"
    abstain: true
  - question: "I have 5 animals: 2 dogs and 3 cats. How many animals do I have?"
    abstain: true
  - question: "I have 5 pets. 2 dogs and 3 cats. How many pets do I have?"
    abstain: true
  - question: "I bought 5 apples and 2 pears. How many fruits did I pack?"
    abstain: true
  - question: "我摘了5个苹果和2个梨，我买了几个水果？"
    abstain: true
  - question: "我有5个水果，2个苹果，3个梨，我有几个水果？"
    abstain: true
  - question: "I have 6 balls: 2 red balls and 4 blue balls. How many balls do I have?"
    abstain: true
  - question: "There are 6 birds: 2 ducks and 4 hens. How many birds are there?"
    abstain: true
  - question: "There are 6 birds: 2 ducks and 4 hens. How many animals are there?"
    abstain: true
  - question: "我有6个球：2个红球和4个蓝球。我有几个球？"
    abstain: true
  - question: "我有6只动物：2只猫和4只狗。我有几只动物？"
    abstain: true
  - question: "我有3袋苹果和2个梨，我有几个水果？"
    abstain: true
  - question: "我有3盒苹果和2个苹果，我有几个苹果？"
    abstain: true
  - question: "我有3块西瓜和2个梨，我有几个西瓜？"
    abstain: true
  - question: "我有3包糖和2盒糖，我有几包糖？"
    abstain: true
  - question: "I have 3 pieces of apple and 2 pears. How many apples do I have?"
    abstain: true
  - question: "我有2碗葡萄和3个桃，我有几个水果？"
    abstain: true
  - question: "我有2盆花和3朵花，我有几朵花？"
    abstain: true
  - question: "我有2瓶糖和3颗糖，我有几颗糖？"
    abstain: true
  - question: "我有2把香蕉和3个桃，我有几个水果？"
    abstain: true
  - question: "我有2棵苹果和3个桃，我有几个水果？"
    abstain: true
  - question: "There are 9 vehicles: 4 cars and 5 vans. How many vehicles are there?"
    abstain: true
  - question: "Joe has 4 figs. He packed 2 figs. How many figs does he have?"
    abstain: true
  - question: "我有3包笔和2本书，我有几支笔？"
    abstain: true
  - question: "我有3杯米和2粒米，我有几粒米？"
    abstain: true
  - question: "我有7只鸟：3只鸡和4只鸭。我有几只鸟？"
    abstain: true
  - question: "I have 7 tools: 3 saws and 4 hammers. How many tools do I have?"
    abstain: true
  - question: "I have 7 hats: 3 red hats and 4 blue hats. How many hats do I have?"
    abstain: true
  - question: "There are 7 hats. Mia has 3 hats. How many hats does Mia have?"
    abstain: true
  - question: "Mia found 3 hats and 2 coats. How many hats did she buy?"
    abstain: true
