cases:
  - question: "How many minutes are in 2.5 hours?"
    answer: "150"
  - question: "How many grams are there in three quarters of a kilogram?"
    answer: "750"
  - question: "How many seconds are in an hour and a half?"
    answer: "5400"
  - question: "Convert 5 km to metres."
    answer: "5000"
  - question: "What is 3 feet 4 inches in centimetres?"
    answer: "101.6"
  - question: "Convert 100 minutes into hours, to 2 decimal places."
    answer: "1.67"
  - question: "Convert 100 minutes into hours."
    choices: ["1.666666667", "2.666666667"]
    answer: "1.666666667"
  - question: "Convert 100 minutes into hours."
    choices: ["1.7", "2.5", "None of the above"]
    abstain: true
  - question: "How many litres are in 2 cubic metres?"
    answer: "2000"
  - question: "What is 1 hour 50 minutes plus 25 minutes?"
    answer: "2 hours 15 minutes"
  - question: "Subtract 40 seconds from 3 minutes."
    choices: ["2 minutes 20 seconds", "140 minutes"]
    answer: "2 minutes 20 seconds"
  - question: "Which is longer, 2 km or 1500 m?"
    answer: "2 km"
  - question: "How many months are in 3 years?"
    answer: "36"
  - question: "How many days are in a year?"
    abstain: true
  - question: "How many days are in 2 months?"
    abstain: true
  - question: "How many pints are in a gallon?"
    abstain: true
  - question: "How many grams are in 2 litres?"
    abstain: true
  - question: "How many grams are in 2 Mg?"
    abstain: true
  - question: "What is the area of a triangle with base 6 cm and height 4 cm?"
    answer: "12"
  - question: "A rectangle is 5 m long and 30 cm wide. What is its area in square metres?"
    answer: "1.5"
  - question: "A rectangle is 5 m long and 30 cm wide. What is its area?"
    abstain: true
  - question: "A rectangle has a perimeter of 10 and a length of 7. What is its width?"
    abstain: true
  - question: "What is the volume of a cube with side 3?"
    answer: "27"
  - question: "2.5小时等于多少分钟？"
    answer: "150"
  - question: "3分20秒=多少秒．"
    answer: "200"
  - question: "(3/4)千克=多少克"
    answer: "750"
  - question: "3元5角是多少分？"
    answer: "350"
  - question: "把4500米换算成千米是多少？"
    answer: "4.5"
  - question: "1小时40分+35分=多少"
    answer: "2小时15分钟"
  - question: "20厘米是1米的几分之几？"
    answer: "1/5"
  - question: "3千克和2900克哪个重？"
    answer: "3千克"
  - question: "3米加20厘米是多少米？"
    answer: "3.2"
  - question: "一个半小时是多少分钟？"
    choices: ["1小时", "90分钟"]
    answer: "90分钟"
  - question: "一块长方形菜地，长12米，宽5米，这块菜地的面积是多少平方米？"
    answer: "60"
  - question: "一个正方形的周长是36厘米，它的面积是多少？"
    answer: "81"
  - question: "一个梯形的上底是3厘米，下底是5厘米，高是4厘米，面积是多少平方厘米？"
    answer: "16"
  - question: "棱长是2分米的正方体，它的表面积是多少平方分米？"
    answer: "24"
  - question: "一个长方形的长是5米，宽是3米，这个正方形的面积是多少平方米？"
    abstain: true
  - question: "一年有多少天？"
    abstain: true
  - question: "三米的2倍是多少厘米？"
    answer: "600"
  - question: "2024年有多少个月？"
    abstain: true
  - question: "Which is lighter, 2 km or 3 km?"
    abstain: true
  - question: "一个长方体木块，长5米，宽4米，高2米，它的体积是多少立方米？"
    answer: "40"
  - question: "一个长方体鱼池，长5米，宽4米，高2米，它的表面积是多少平方米？"
    abstain: true
  - question: "一块正方形菜地，边长是5米，这块操场的面积是多少平方米？"
    abstain: true
  - question: "50米比1千米少多少米？"
    answer: "950"
  - question: "50米比1千米多多少米？"
    abstain: true
  - question: "一个长方形的周长是40厘米，长与宽的比是3:2，它的面积是多少平方厘米？"
    answer: "96"
  - question: "一个长方形的长是8米，长比宽长3米，这个长方形的周长是多少？"
    answer: "26"
  - question: "一个三角形的底是6厘米，高是底的2倍，面积是多少平方厘米？"
    answer: "36"
  - question: "一个梯形上底与下底的和是10厘米，高是4厘米，这个梯形的面积是多少？"
    answer: "20"
  - question: "用一根24厘米长的铁丝围成一个正方形，它的面积是多少平方厘米？"
    answer: "36"
  - question: "用一根24厘米长的铁丝围成一个正方体，它的体积是多少立方厘米？"
    abstain: true
  - question: "一个长方体的棱长总和是72厘米，长、宽、高的比是3:2:1，它的体积是多少立方厘米？"
    answer: "162"
  - question: "20世纪是多少年？"
    abstain: true
  - question: "4500平方米=多少公顷"
    answer: "0.45"
  - question: "3吨50千克=多少千克．"
    answer: "3050"
  - question: "一块平行四边形菜地，底是25米，高是8米，这块菜地的面积是多少平方米？"
    answer: "200"
  - question: "一个圆柱的底面周长是12.56分米，高5分米，它的体积是多少立方分米．"
    answer: "62.8"
  - question: "一个圆柱的体积是45立方厘米，与它等底等高的圆锥的体积是多少立方厘米．"
    answer: "15"
  - question: "等底等高的圆柱和圆锥的体积相差24立方分米，圆锥的体积是多少立方分米．"
    answer: "12"
  - question: "一个等腰三角形的底角是35°，它的顶角是多少度．"
    answer: "110"
  - question: "一个三角形三个内角度数的比是2：3：4，最大的角是多少度．"
    answer: "80"
  - question: "圆的半径扩大到原来的3倍，面积扩大到原来的多少倍．"
    answer: "9"
  - question: "在比例尺是1：200000的地图上，量得两地的距离是6厘米，两地的实际距离是多少千米．"
    answer: "12"
  - question: "Two angles of a triangle are 50° and 60°. What is the third angle?"
    answer: "70"
  - question: "680毫升=多少升．"
    answer: "0.68"
  - question: "一个直角三角形的两条直角边分别是6cm和8cm，它的面积是多少cm**2．"
    answer: "24"
  - question: "一个长方体的体积是240立方厘米，底面积是40平方厘米，高是多少厘米．"
    answer: "6"
  - question: "一个三角形与一个平行四边形等底等高，平行四边形的面积是36平方厘米，三角形\
      的面积是多少平方厘米．"
    answer: "18"
  - question: "在一个直角三角形中，一个锐角是38°，另一个锐角是多少度．"
    answer: "52"
  - question: "一个等边三角形的周长是27厘米，它的边长是多少厘米．"
    answer: "9"
  - question: "Change 2500 ml into litres."
    answer: "2.5"
  - question: "The area of a rectangle is 56 m² and its length is 8 m. What is its width?"
    answer: "7"
  - question: "Find the circumference of a circle of radius 7 cm. Use π = 22/7."
    answer: "44"
  - question: "A cuboid is 5 cm long, 4 cm wide and 3 cm high. What is its volume?"
    answer: "60"
  - question: "1米的(3/4)是多少厘米．"
    answer: "75"
  - question: "一个长方形操场长80米，宽比长少30米，这个操场的周长是多少米？"
    answer: "260"
  - question: "一个长方体的长、宽、高分别是5分米、4分米、2分米，它的表面积是多少平方分米．"
    answer: "76"
  - question: "把一个体积是90立方厘米的圆柱削成一个最大的圆锥，圆锥的体积是多少立方厘米．"
    answer: "30"
  - question: "在三角形中，∠1=45°，∠2=65°，∠3=多少°．"
    answer: "70"
  - question: "A trapezoid has bases of 6 cm and 10 cm and a height of 4 cm. What is its area?"
    answer: "32"
  - question: "The legs of a right triangle are 9 and 12. What is the length of the hypotenuse?"
    answer: "15"
  - question: "Calculate the surface area of a cube with edges of 3 cm."
    answer: "54"
  - question: "一个三角形的底是8厘米，是高的2倍，这个三角形的面积是多少平方厘米．"
    answer: "16"
  - question: "一个正方形和一个长方形的周长相等，长方形的长是9厘米，宽是5厘米，正方形的\
      面积是多少平方厘米？"
    answer: "49"
  - question: "一个平行四边形和一个三角形等底等高，它们的面积之和是45平方厘米，三角形的\
      面积是多少平方厘米．"
    answer: "15"
  - question: "等底等高的三角形的面积比平行四边形的面积少12平方米，平行四边形的面积是多少平方米．"
    answer: "24"
  - question: "一个圆柱和一个圆锥等底等高，圆柱的体积比圆锥多18立方厘米，圆锥的体积是多少立方厘米．"
    answer: "9"
  - question: "把一个圆柱削成一个最大的圆锥，削去部分的体积是20立方厘米，圆锥的体积是多少立方厘米．"
    answer: "10"
  - question: "一个圆柱的侧面积是188.4平方厘米，高是10厘米，它的底面半径是多少厘米．"
    answer: "3"
  - question: "一根长方体木料，长3米，横截面的面积是0.06平方米，这根木料的体积是多少立方米？"
    answer: "0.18"
  - question: "一个正方体的一个面的面积是9平方厘米，它的表面积是多少平方厘米．"
    answer: "54"
  - question: "把一块棱长是6厘米的正方体钢坯，锻造成一个长9厘米、宽4厘米的长方体，这个\
      长方体的高是多少厘米？"
    answer: "6"
  - question: "用铁丝做一个长8厘米、宽6厘米、高4厘米的长方体框架，至少需要铁丝多少厘米？"
    answer: "72"
  - question: "一个圆的直径是8厘米，半径是多少厘米．"
    answer: "4"
  - question: "大圆半径是小圆半径的3倍，大圆周长是小圆周长的多少倍．"
    answer: "3"
  - question: "一个圆柱的底面半径扩大到原来的2倍，高不变，体积扩大到原来的多少倍．"
    answer: "4"
  - question: "一个三角形中，两个内角的和是110°，第三个角是多少度．"
    answer: "70"
  - question: "等腰三角形的周长是32厘米，底边长12厘米，腰长多少厘米．"
    answer: "10"
  - question: "一个平行四边形相邻两边的长分别是7厘米和5厘米，它的周长是多少厘米．"
    answer: "24"
  - question: "一个三角形三条边的长分别是5厘米、6厘米、7厘米，它的周长是多少厘米．"
    answer: "18"
  - question: "在一幅比例尺是1：4000000的地图上，量得A、B两城之间的距离是6厘米\
      ，A、B两城的实际距离是多少千米？"
    answer: "240"
  - question: "甲、乙两地相距120千米，在比例尺是1：3000000的地图上，应画多少厘米？"
    answer: "4"
  - question: "24分钟是1小时的百分之几？"
    answer: "40%"
  - question: "The perimeter of a rectangle is 30 cm. Its length is twice its width. Find its area."
    answer: "50"
  - question: "The side of a square is 7 cm. What is the area of the square?"
    answer: "49"
  - question: "Express 20 cm as a fraction of 2 m."
    answer: "1/10"
  - question: "一个圆的半径是3厘米，面积是多少平方厘米？(π取3.14)"
    answer: "28.26"
  - question: "A rectangular garden is 5 m long and 3 m wide. What is the area of the garden?"
    answer: "15"
  - question: "The angles of a triangle are in the ratio 1:2:6. What is the largest angle?"
    answer: "120"
  - question: "一个圆锥形沙堆，底面积是6平方米，高是2米，这堆沙的体积是多少立方米？"
    answer: "4"
  - question: "一个长方体水箱长5分米，宽2分米，高3分米，能装多少升水？"
    answer: "30"
  - question: "一个长方形的长是6厘米，宽比长少(1/2)，面积是多少平方厘米．"
    answer: "18"
  - question: "用一根24厘米长的铁丝围成一个正方形，再围成一个等边三角形，边长是多少厘米．"
    answer: "8"
  - question: "在比例尺是20：1的图纸上，图上长度是10厘米，实际长度是多少毫米．"
    answer: "5"
  - question: "The length of a rectangle is 3 more than its width. Its perimeter is 26. What
      is its length?"
    answer: "8"
  - question: "一个长方形的长是8厘米，比宽多3厘米，面积是多少平方厘米．"
    answer: "40"
  - question: "一个长方形的长是8厘米，宽是6厘米，长比宽多多少．"
    answer: "2"
  - question: "一个圆的周长是6.28米，一个半圆的直径是2米，半圆的周长是多少米．"
    answer: "5.14"
  - question: "一个三角形的一个角是30°，是另一个角的2倍，第三个角是多少度．"
    answer: "135"
  - question: "在比例尺是1：3000000的地图上，量得甲乙两地的实际距离是120千米，图上距离是多少厘米？"
    answer: "4"
  - question: "半径是4厘米的圆的周长是多少厘米？"
    abstain: true
  - question: "一个半圆的周长是15.7厘米，半径是多少厘米？"
    abstain: true
  - question: "一个圆的半径是2厘米，周长是20厘米，面积是多少平方厘米？"
    abstain: true
  - question: "一个圆的半径是5厘米，面积是多少平方厘米？(保留两位小数)"
    abstain: true
  - question: "一个圆柱的体积是60立方厘米，与它等高的圆锥的体积是多少立方厘米？"
    abstain: true
  - question: "一个圆柱和一个圆锥等底等高，体积是30立方厘米，圆锥的体积是多少立方厘米？"
    abstain: true
  - question: "一个圆柱形水桶的底面积是10平方分米，高是4分米，水的体积是多少立方分米？"
    abstain: true
  - question: "一个长方形的长扩大2倍，面积扩大多少倍？"
    abstain: true
  - question: "一个正方形的边长是3厘米，边长扩大2倍，面积是多少平方厘米？"
    abstain: true
  - question: "一个正方形的边长是6厘米，再围成一个等边三角形，边长是多少厘米？"
    abstain: true
  - question: "一个正方形的面积是20平方厘米，边长是多少厘米？"
    abstain: true
  - question: "一个等腰三角形的腰是2厘米，底是9厘米，周长是多少厘米？"
    abstain: true
  - question: "一个三角形三条边的长分别是1厘米、2厘米、5厘米，它的周长是多少厘米？"
    abstain: true
  - question: "在比例尺是1:300的地图上，量得甲乙两地的距离是4厘米，北京到上海的实际距离是多少米？"
    abstain: true
  - question: "把350克改写成用千克作单位的数是多少克？"
    abstain: true
  - question: "A cube has a base of 4. What is its volume?"
    abstain: true
  - question: "A rectangle is 8 cm by 3 cm. A square has a side of 2 cm. What is the area?"
    abstain: true
  - question: "Two angles of a triangle are 100° and 95°. What is the third angle?"
    abstain: true
  - question: "用一根长72厘米的铁丝做一个正方体框架，这个正方体的体积是多少立方厘米．"
    answer: "216"
  - question: "在一幅比例尺为1：3000000的地图上，甲乙两城相距4.5厘米，两城的实际距离是多少千米？"
    answer: "135"
  - question: "在比例尺是1：3000000的地图上，甲乙两地相距4厘米，两地相距多少千米？"
    answer: "120"
  - question: "A right triangle has a hypotenuse of 13 and a leg of 5. What is its area?"
    answer: "30"
  - question: "The base of a triangle is half its height. Its area is 16. What is its base?"
    answer: "4"
  - question: "一个正方形的边长缩小3倍，面积扩大到原来的多少倍？"
    abstain: true
  - question: "一个正方体容器的容积是8升，棱长是多少？"
    abstain: true
  - question: "一个等腰梯形的上底是2厘米，下底是20厘米，腰是3厘米，周长是多少厘米？"
    abstain: true
  - question: "一个等腰三角形的底是6厘米，腰是5厘米，高是10厘米，面积是多少平方厘米"
    abstain: true
  - question: "一个等腰三角形的底是6厘米，腰是5厘米，高是4.8厘米，面积是多少平方厘米"
    abstain: true
  - question: "一个等腰梯形的上底是4厘米，下底是10厘米，腰是5厘米，高是8厘米，面积是多少平方厘米"
    abstain: true
  - question: "一个三角形三条边分别是3厘米、4厘米、5厘米，底是5厘米，高是9厘米，面积是多少"
    abstain: true
  - question: "一个三角形的周长是10厘米，底是8厘米，高是3厘米，面积是多少"
    abstain: true
  - question: "一个平行四边形相邻两边是6厘米和4厘米，底是6厘米，高是5厘米，面积是多少平方厘米"
    abstain: true
  - question: "一个平行四边形的底是6厘米，高是4厘米，周长是10厘米，面积是多少"
    abstain: true
  - question: "一个三角形的一个角是100°，三个内角的比是1：2：3，最大的角是多少度"
    abstain: true
  - question: "一个直角三角形的一个锐角是另一个锐角的2倍，一个锐角是多少度"
    abstain: true
  - question: "一根长方体木料高2米，宽3分米，长4分米，横截面面积是多少平方分米"
    abstain: true
  - question: "一根长方体木料的横截面积是20平方分米，高2米，宽是多少分米"
    abstain: true
  - question: "把一个圆柱削成一个最大的圆锥，削去部分的体积是12立方厘米，它的体积是多少"
    abstain: true
  - question: "把一个圆锥熔铸成一个圆柱，圆柱的底面积是10平方厘米，圆锥的体积是60立方厘米，\
      底面积是20平方厘米，它的高是多少厘米"
    abstain: true
  - question: "用一根长20米的篱笆围成一个半圆形菜地，半径是多少米(π取3)"
    abstain: true
  - question: "用一根长15.7米的篱笆围成一个半圆形菜地，半径是多少米(π取3.14)"
    abstain: true
  - question: "在比例尺是1：1000000的地图上，量得甲乙两地铁路长5厘米，甲乙两地公路实际长多少千米"
    abstain: true
  - question: "一幅地图的比例尺是1：500000，量得甲乙两地相距20千米，实际距离是多少千米"
    abstain: true
  - question: "An isosceles triangle has a base of 6 and a height of 4 and a perimeter of \
      100. What is its area?"
    abstain: true
  - question: "一个等腰三角形的腰是5厘米，底是5厘米，顶角是40度，周长是多少"
    abstain: true
  - question: "一个直角三角形两条直角边分别是3厘米和4厘米，底是2厘米，高是多少"
    abstain: true
  - question: "一个等腰梯形的周长是48厘米，腰是4厘米，高是8厘米，面积是多少"
    abstain: true
  - question: "一个平行四边形相邻的两条边分别是8厘米和5厘米，底是9厘米，周长是多少"
    abstain: true
  - question: "一个等腰梯形的周长是48厘米，面积是96平方厘米，高是8厘米，腰长是多少"
    answer: "12"
  - question: "A circle has a circumference of 157 cm. What is its diameter, to 2 decimal places?"
    answer: "49.97"
