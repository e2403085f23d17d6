cases:
  - question: "name,age,city\nAna,31,Oslo\nBen,25,Rome\nCho,40,Oslo\nHow many people live in Oslo?"
    answer: '2'
  - question: "| Student | Score |\n|---|---|\n| Ida | 82 |\n| Jay | 91 |\n| Kai | 70 |\nWho got \
      the highest score?"
    answer: Jay
  - question: "| Student | Score |\n|---|---|\n| Ida | 82 |\n| Jay | 91 |\n| Kai | 70 |\nWhat is \
      the highest score?"
    answer: "91"
  - question: "| Student | Score |\n|---|---|\n| Ida | 82 |\n| Jay | 91 |\n| Kai | 70 |\nWhat's \
      the average score?"
    answer: "81"
  - question: "| Student | Score |\n|---|---|\n| Ida | 82 |\n| Jay | 91 |\n| Kai | 70 |\nHow many \
      students scored above 80?"
    answer: "2"
  - question: "Here's our price list:\nitem, price\nmug, $8\npen, $2\nlamp, $30\nWhich item is the \
      cheapest?"
    answer: pen
  - question: "item, price\nmug, $8\npen, $2\nlamp, $30\nHow much does the lamp cost?"
    answer: '30'
  - question: "Employee | Dept | Salary\nAmy | Sales | 50000\nBob | IT | 65000\nCid | Sales | 55000\
      \nWhat is the total salary in Sales?"
    answer: "105000"
  - question: "Employee | Dept | Salary\nAmy | Sales | 50000\nBob | IT | 65000\nCid | Sales | 55000\
      \nWho earns the most?"
    answer: Bob
  - question: "Employee | Dept | Salary\nAmy | Sales | 50000\nBob | IT | 65000\nCid | Sales | 55000\
      \nWhich dept is Cid in?"
    answer: Sales
  - question: "team,wins,losses\nOwls,7,3\nFoxes,4,6\nBears,9,1\nWhich team has the fewest losses?"
    answer: Bears
  - question: "team,wins,losses\nOwls,7,3\nFoxes,4,6\nBears,9,1\nHow many wins do the Owls have?"
    answer: '7'
  - question: "team,wins,losses\nOwls,7,3\nFoxes,4,6\nBears,9,1\nHow many teams won more than 5 \
      games?"
    answer: "2"
  - question: 'Scores: Ida 82, Jay 91, Kai 70. Who has the lowest score?'
    answer: Kai
  - question: "name,age\nAna,31\nBen,25\nCho,40\nHow much older is Cho than Ben?"
    answer: '15'
  - question: "name,age\nAna,31\nBen,25\nCho,40\nAdd a row: Dev, 52. Who is the oldest?"
    answer: Dev
  - question: "name,age\nAna,31\nBen,25\nCho,40\nIf we remove Cho, who is the oldest?"
    answer: Ana
  - question: "month,sales\nJan,120\nFeb,90\nMar,150\nWhat were the total sales?"
    answer: '360'
  - question: "month,rainfall (mm)\nJan,120\nFeb,90\nMar,150\nWhich month had the most rainfall?"
    answer: Mar
  - question: "year,revenue\n2019,12\n2020,9\n2021,15\nIn which year was revenue highest?"
    answer: '2021'
  - question: "year,revenue\n2019,12\n2020,9\n2021,15\nWhat was the revenue in 2020?"
    answer: '9'
  - question: "name,age\nAna,31\nBen,25\nCho,40\nHow old is Ben?"
    answer: '25'
  - question: "name,age\nAna,31\nBen,25\nCho,40\nIs Ana older than Ben?"
    answer: 'Yes'
  - question: "姓名,年龄,身高\n小明,10,140\n小红,12,150\n小刚,9,135\n谁最高？"
    answer: 小红
  - question: "姓名,年龄,身高\n小明,10,140\n小红,12,150\n小刚,9,135\n年龄大于9岁的有几人？"
    answer: '2'
  - question: "姓名,语文,数学\n小明,80,95\n小红,92,88\n小刚,75,90\n数学成绩最高的是谁？"
    answer: 小明
  - question: "姓名,语文,数学\n小明,80,95\n小红,92,88\n小刚,75,90\n小红的语文考了多少分？"
    answer: '92'
  - question: "姓名,语文,数学\n小明,80,95\n小红,92,88\n小刚,75,90\n数学平均分是多少？"
    answer: '91'
  - question: "| 商品 | 价格 |\n|---|---|\n| 铅笔 | 2 |\n| 书包 | 60 |\n| 水杯 | 25 |\n这些商品一共\
      多少钱？"
    answer: "87"
  - question: "| 商品 | 价格 |\n|---|---|\n| 铅笔 | 2 |\n| 书包 | 60 |\n| 水杯 | 25 |\n最贵的商品是\
      什么？"
    answer: 书包
  - question: "下面是三个月的销量：\n月份 销量\n一月 120\n二月 90\n三月 150\n哪个月销量最低？"
    answer: 二月
  - question: 成绩：小明80分，小红92分，小刚75分。谁的成绩最高？
    answer: 小红
  - question: "姓名,部门,工资\n张伟,销售,6000\n王静,技术,9000\n李娜,销售,7000\n销售部有几个人？"
    answer: '2'
  - question: "姓名,年龄\n小明,10\n小红,12\n小刚,9\n小红比小刚大几岁？"
    answer: '3'
  - question: "name,age\nAna,31\nBen,25\nCho,40\nWho is the tallest?"
    abstain: true
  - question: "name,age\nAna,40\nBen,25\nCho,40\nWho is the oldest?"
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nHow many women are over 30?"
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nHow old will Ben be next year?"
    abstain: true
  - question: "name,age\nAna,31\nBen,?\nCho,40\nWhat is the average age?"
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nWho is the oldest and who is the youngest?"
    abstain: true
  - question: "item,price,quantity\nmug,8,2\npen,2,10\nlamp,30,1\nWhat is the total cost?"
    abstain: true
  - question: "item,sales\nmug,8\npen,2\nTotal,10\nWhich item has the highest sales?"
    abstain: true
  - question: "name,score\nAna,31\nBen,25\nCho,40\nWho scored above the average?"
    abstain: true
  - question: "姓名,年龄\n小明,10\n小红,12\n小刚,9\n谁最聪明？"
    abstain: true
  - question: "姓名,语文,数学\n小明,80,95\n小红,92,88\n小刚,75,90\n谁的总分最高？"
    answer: 小红
  - question: "Fruit | Qty\napples | 4\npears | 9\nplums | 2\nHow many pears are there?"
    answer: '9'
  - question: "City,Population\nAvon,1200\nBrill,800\nCove,4300\nWhich city has the second largest \
      population?"
    answer: Avon
  - question: "City,Population\nAvon,1200\nBrill,800\nCove,4300\nHow many cities have a population \
      under 2000?"
    answer: "2"
  - question: "City,Population\nAvon,1200\nBrill,800\nCove,4300\nWhat is the combined population \
      of Avon and Brill?"
    answer: "2000"
  - question: "Runner, Time (s)\nAmy, 61\nBea, 58\nCam, 64\nWho was fastest?"
    answer: Bea
  - question: "Title | Pages | Year\nEmber | 320 | 1999\nFrost | 210 | 2005\nGale | 450 | 2011\n\
      Which book has the most pages?"
    answer: Gale
  - question: "Title | Pages | Year\nEmber | 320 | 1999\nFrost | 210 | 2005\nGale | 450 | 2011\n\
      How many pages does Frost have?"
    answer: "210"
  - question: "Here are my expenses:\ncategory,amount\nrent,900\nfood,300\ntravel,150\nWhat's the \
      total amount?"
    answer: "1350"
  - question: "Given this table, who is the youngest?\nname | age\nRo | 12\nSi | 9\nTy | 15"
    answer: Si
  - question: "day,temp\nMon,18\nTue,23\nWed,20\nWhich day was the warmest?"
    answer: Tue
  - question: "name,team,goals\nAl,Red,3\nBo,Blue,5\nCy,Red,4\nHow many goals did the Red team \
      score in total?"
    answer: "7"
  - question: "name,team,goals\nAl,Red,3\nBo,Blue,5\nCy,Red,4\nHow many players are on the Red \
      team?"
    answer: "2"
  - question: "name,age,pet\nAl,30,cat\nBo,22,dog\nCy,41,cat\nWho is the oldest person with a cat?"
    answer: Cy
  - question: "name,age,pet\nAl,30,cat\nBo,22,dog\nCy,41,cat\nWhat pet does Bo have?"
    answer: dog
  - question: "name,age\nAl,30\nBo,22\nCy,41\nHow many rows are there?"
    answer: '3'
  - question: "班级,人数\n一班,40\n二班,45\n三班,38\n哪个班人数最多？"
    answer: 二班
  - question: "班级,人数\n一班,40\n二班,45\n三班,38\n三个班一共有多少人？"
    answer: '123'
  - question: "班级,人数\n一班,40\n二班,45\n三班,38\n二班有多少人？"
    answer: '45'
  - question: "水果,单价(元)\n苹果,6\n梨,4\n葡萄,12\n单价低于10元的水果有几种？"
    answer: '2'
  - question: "姓名 分数\n小赵 78\n小钱 59\n小孙 90\n60分以上的有几个人？"
    answer: '2'
  - question: "姓名 分数\n小赵 78\n小钱 59\n小孙 90\n最高分是多少？"
    answer: '90'
  - question: "姓名 分数\n小赵 78\n小钱 59\n小孙 90\n谁考得最好？"
    answer: 小孙
  - question: "姓名|城市|年龄\n阿文|北京|28\n阿武|上海|35\n阿斌|北京|22\n年龄最小的人在哪个城市？"
    answer: 北京
  - question: "姓名|城市|年龄\n阿文|北京|28\n阿武|上海|35\n阿斌|北京|22\n阿武今年多大？"
    answer: '35'
  - question: "日期,步数\n周一,4000\n周二,9000\n周三,6500\n哪天走的步数最多？"
    answer: 周二
  - question: "name,age\nAna,31\nBen,25\nCho,40\nWho is not the oldest?"
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nHow many are under 30 or over 35?"
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nHow many animals are older than 30?"
    abstain: true
  - question: "name,price\nmug,3\npen,2\nlamp,40\nWhich item is the best?"
    abstain: true
  - question: "name,price\nmug,3\npen,2\nlamp,40\nWhich item is the biggest?"
    abstain: true
  - question: "name,rank\nAna,3\nBen,1\nCho,2\nWho has the highest rank?"
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nWho came first?"
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nWho has the most friends?"
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nWho ran the most?"
    abstain: true
  - question: "name,team,goals\nAl,Red,3\nBo,Blue,5\nCy,Red,4\nWhich team has the most goals?"
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nWho is the oldest? Who is the youngest?"
    abstain: true
  - question: "姓名,年龄\n小明,10\n小红,12\n小刚,9\n谁最高？"
    abstain: true
  - question: "姓名,名次\n小明,1\n小红,3\n小刚,2\n谁的名次最高？"
    abstain: true
  - question: "姓名,年龄\n小明,10\n小红,12\n小刚,9\n谁吃得最多？"
    abstain: true
  - question: "Name,Dept,Years\nIvy,HR,4\nJon,IT,9\nKat,IT,2\nWho in IT has the most years?"
    answer: Jon
  - question: "| Product | Units Sold |\n|--|--|\n| Fan | 30 |\n| Rug | 12 |\n| Mat | 45 |\nWhich \
      product sold the least?"
    answer: Rug
  - question: "| Product | Units Sold |\n|--|--|\n| Fan | 30 |\n| Rug | 12 |\n| Mat | 45 |\nHow \
      many units were sold altogether?"
    answer: "87"
  - question: "Look at this table.\nPlanet, Moons\nAra, 2\nBix, 0\nCor, 14\nHow many planets have \
      at least 2 moons?"
    answer: "2"
  - question: "Student Math English\nAl 70 88\nBo 95 60\nCy 80 75\nWho did best in English?"
    answer: Al
  - question: "Student Math English\nAl 70 88\nBo 95 60\nCy 80 75\nWhat did Bo get in Math?"
    answer: '95'
  - question: "Student Math English\nAl 70 88\nBo 95 60\nCy 80 75\nWhat's the mean Math score?"
    answer: 245/3
  - question: "dog,weight_kg\nRex,30\nPip,6\nMo,18\nWhich dog is the heaviest?"
    answer: Rex
  - question: "dog,weight\nRex,30\nPip,6\nMo,18\nHow many dogs weigh less than 20?"
    answer: '2'
  - question: "day,visitors\nFri,120\nSat,340\nSun,280\nHow many visitors came on Sat?"
    answer: '340'
  - question: "day,visitors\nFri,120\nSat,340\nSun,280\nWhat's the sum of the visitors column?"
    answer: '740'
  - question: name,age; Al,30; Bo,22; Cy,41. Who's the youngest?
    answer: Bo
  - question: "某班成绩如下：\n姓名,分数\n张三,85\n李四,92\n王五,78\n分数高于80的有多少人？"
    answer: '2'
  - question: "菜名,价格\n炒饭,15\n面条,12\n饺子,20\n哪道菜最贵？"
    answer: 饺子
  - question: "菜名,价格\n炒饭,15\n面条,12\n饺子,20\n面条多少钱？"
    answer: '12'
  - question: "菜名,价格\n炒饭,15\n面条,12\n饺子,20\n炒饭和饺子一共多少钱？"
    answer: '35'
  - question: "员工,销量\n小吴,30\n小郑,45\n小冯,25\n谁卖得最多？"
    answer: 小郑
  - question: "员工,销量\n小吴,30\n小郑,45\n小冯,25\n总销量是多少？"
    answer: '100'
  - question: "队伍|积分\n红队|12\n蓝队|9\n绿队|15\n积分排第二的是哪支队伍？"
    answer: 红队
  - question: "姓名,性别,年龄\n小兰,女,20\n小虎,男,25\n小梅,女,31\n表里有几个女生？"
    answer: '2'
  - question: "name,age\nAna,31\nBen,25\nCho,40\nIs Ana the oldest?"
    choices:
      - 'Yes'
      - 'No'
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nThe oldest is 50."
    choices:
      - 'True'
      - 'False'
    abstain: true
  - question: "name,age\nAna,31\nBen,25\nCho,40\nAna has an age."
    abstain: true
  - question: 'Here are last week''s sales figures:

      Day | Cups

      Mon | 12

      Tue | 20

      Wed | 15

      On which day were the most cups sold?'
    answer: Tue
  - question: 'I tracked my reading this year.

      book, pages

      Dune, 600

      Emma, 450

      Ulysses, 700

      Which book is the longest?'
    answer: Ulysses
  - question: '| City | Rainfall (mm) |

      |---|---|

      | Oslo | 70 |

      | Rome | 30 |

      | Lima | 5 |

      Which city gets the least rain?'
    answer: Lima
  - question: 'name, age, dept

      Ana, 31, Sales

      Bo, 45, IT

      Cy, 28, IT

      How many people work in the IT department?'
    answer: '2'
  - question: 'The table below shows the number of goals scored by four players.

      Player, Goals

      Ali, 4

      Ben, 7

      Cal, 2

      Dev, 5

      How many players scored more than 3 goals?'
    answer: '3'
  - question: 'Student Math English

      Amy 80 90

      Bob 95 70

      Cat 60 85

      Who did best in English?'
    answer: Amy
  - question: 'Mountain, Height

      Alpha, 3000

      Beta, 4200

      Gamma, 2800

      Which mountain is the highest?'
    answer: Beta
  - question: 'Our team''s hours:

      name, hours

      Jo, 38

      Kai, 42

      Liv, 35

      Who put in the most hours?'
    answer: Kai
  - question: 'fruit, price

      apple, 3

      kiwi, 5

      plum, 2

      how many fruits cost under 4 dollars'
    answer: '2'
  - question: 'Planet, Moons

      Earth, 1

      Mars, 2

      Neptune, 14

      How many moons does Mars have?'
    answer: '2'
  - question: '这是我们小组的期中考试成绩：

      姓名 语文 数学

      小明 85 92

      小红 90 88

      小刚 78 95

      数学成绩最好的是哪位同学？'
    answer: 小刚
  - question: '某商店一周销量统计如下：

      商品，销量

      牛奶，30

      面包，45

      鸡蛋，20

      哪种商品卖得最好？'
    answer: 面包
  - question: '| 城市 | 气温 |

      |---|---|

      | 北京 | 5 |

      | 上海 | 12 |

      | 广州 | 22 |

      气温高于10度的城市有几个？'
    answer: '2'
  - question: '班级，人数

      一班，40

      二班，45

      三班，38

      三个班一共有多少人？'
    answer: '123'
  - question: '姓名，年龄

      张三，25

      李四，32

      王五，28

      年纪最大的人是谁？'
    answer: 李四
  - question: '水果，单价

      苹果，6

      香蕉，3

      葡萄，12

      葡萄比香蕉贵多少钱？'
    answer: '9'
  - question: '月份，用电量

      一月，120

      二月，150

      三月，90

      哪个月用电最少？'
    answer: 三月
  - question: '姓名，跳绳个数

      小丽，120

      小军，98

      小芳，135

      跳得最多的是谁？'
    answer: 小芳
  - question: 'Below are the results of our quiz night.

      Team | Points

      Owls | 42

      Foxes | 37

      Bears | 51

      Which team came out on top?'
    answer: Bears
  - question: 'employee, salary, years

      Ann, 52000, 3

      Raj, 61000, 7

      Lee, 48000, 2

      What is the salary of the employee with the most years?'
    answer: '61000'
  - question: 'Product,Stock

      Nails,300

      Screws,120

      Bolts,80

      Which product are we lowest on?'
    answer: Bolts
  - question: 'name | steps

      Jo | 8000

      Kim | 12000

      Lou | 9500

      how many people walked more than 9000 steps'
    answer: '2'
  - question: 'Month, Visitors

      Jan, 200

      Feb, 150

      Mar, 320

      How many visitors were there in total over the three months?'
    answer: '670'
  - question: 'Dog, Weight (kg)

      Rex, 30

      Bella, 12

      Max, 25

      How much heavier is Rex than Bella?'
    answer: '18'
  - question: 'Student, Grade

      Amy, 88

      Bob, 72

      Cal, 95

      What grade did Bob get?'
    answer: '72'
  - question: 'car, mpg

      Civic, 36

      F150, 20

      Prius, 54

      Which one has the best mpg?'
    abstain: true
  - question: 'Runner, Time (s)

      Al, 12.1

      Bo, 11.8

      Cy, 12.6

      Who finished fastest?'
    answer: Bo
  - question: 'Using the data, find the mean age.

      Name, Age

      A, 10

      B, 20

      C, 30'
    answer: '20'
  - question: '下表是四名同学的身高：

      姓名，身高(cm)

      小明，150

      小红，145

      小刚，158

      小丽，149

      谁的个子最高？'
    answer: 小刚
  - question: '员工，部门，工资

      张伟，技术，9000

      王芳，销售，7000

      李强，技术，11000

      技术部员工的平均工资是多少？'
    answer: '10000'
  - question: '书名，价格

      西游记，35

      红楼梦，48

      水浒传，30

      最便宜的是哪一本书？'
    answer: 水浒传
  - question: '球队，胜，负

      甲队，5，2

      乙队，3，4

      丙队，6，1

      哪支球队胜的场次最多？'
    answer: 丙队
  - question: '日期，步数

      周一，6000

      周二，8000

      周三，7000

      这三天总共走了多少步？'
    answer: '21000'
  - question: '姓名，分数

      小张，88

      小李，59

      小王，73

      有多少人分数在60分以上？'
    answer: '2'
  - question: 'These are golf scores.

      name, score

      Al, 70

      Bo, 68

      Cy, 75

      Who has the best score?'
    abstain: true
  - question: 'The table lists boys and girls.

      name, age

      Al, 7

      Bea, 9

      Cy, 5

      How many girls are older than 6?'
    abstain: true
  - question: 'The table shows last year''s ages.

      name, age

      Al, 7

      Bea, 9

      Cy, 5

      How old is Al now?'
    abstain: true
  - question: 'The prices are in cents.

      item, price

      pen, 200

      bag, 15

      mug, 600

      How many items cost more than 100 dollars?'
    abstain: true
  - question: 'name, age

      Al, 7

      Bea, 9

      Cy, 5

      Who ate the most?'
    abstain: true
  - question: 'name, goals

      Al, 7

      Bea, 9

      Cy, 5

      Who ate the most?'
    abstain: true
  - question: 'name, goals

      Al, 7

      Bea, 9

      Cy, 5

      How many goals did Al save?'
    abstain: true
  - question: 'name, goals

      Al, 7

      Bea, 9

      Cy, 5

      Who saved the most goals?'
    abstain: true
  - question: 'name, height

      Al, 170

      Bea, 190

      Cy, 150

      Who jumped the highest?'
    abstain: true
  - question: '姓名，身高

      小明，150

      小红，140

      小刚，160

      谁跳得最高？'
    abstain: true
  - question: 'Shop, Cakes, Pies

      North, 12, 9

      South, 15, 4

      West, 8, 10

      How many shops have more cakes than pies?'
    answer: '2'
  - question: 'Shop, Cakes, Pies

      North, 12, 9

      South, 15, 4

      West, 8, 10

      How many more cakes than pies does North have?'
    abstain: true
  - question: 'Shop, Cakes, Pies

      North, 12, 9

      South, 15, 4

      West, 8, 10

      How many more cakes than pies are there?'
    abstain: true
  - question: 'Shop, Cakes, Pies

      North, 12, 9

      South, 15, 4

      West, 8, 10

      Which shop has 3 more cakes than pies?'
    abstain: true
  - question: 'Shop, Cakes, Pies

      North, 12, 9

      South, 15, 4

      West, 8, 10

      Does West have more pies than cakes?'
    answer: 'Yes'
  - question: '店，蛋糕，馅饼

      北店，12，9

      南店，15，4

      西店，8，10

      蛋糕比馅饼多几个？'
    abstain: true
  - question: '店，蛋糕，馅饼

      北店，12，9

      南店，15，4

      西店，8，10

      北店蛋糕比馅饼多多少？'
    abstain: true
  - question: 'Shop, Stock, Price

      North, 12, 9

      South, 15, 4

      West, 8, 10

      Which shop sold the most?'
    abstain: true
  - question: "name,age,city\nAl,30,Rome\nBea,25,Oslo\nCy,41,Rome\nWho's the youngest person in \
      Rome?"
    answer: Al
  - question: "| Item | Price |\n|---|---|\n| Tea | 3 |\n| Cake | 5 |\n| Soup | 7 |\nHow much is \
      the cake?"
    answer: "5"
  - question: "| Item | Price |\n|---|---|\n| Tea | 3 |\n| Cake | 5 |\n| Soup | 7 |\nHow much \
      would tea and soup cost together?"
    answer: "10"
  - question: "name,math,english\nAl,80,70\nBea,60,95\nWho has the highest total?"
    answer: "Bea"
  - question: "city,rain\nRome,30\nOslo,55\nLima,2\nWhich city got the least rain?"
    answer: "Lima"
  - question: "day,steps\nMon,4000\nTue,9000\nWed,7000\nOn how many days did I walk more than 5000 \
      steps?"
    answer: "2"
  - question: "team,wins,losses\nOwls,5,2\nBats,3,4\nElks,6,1\nHow many games did the Bats win?"
    answer: "3"
  - question: "planet,moons\nEarth,1\nMars,2\nVenus,0\nWhich planet has no moons?"
    answer: "Venus"
  - question: "name,dept,salary\nAl,HR,300\nBea,IT,500\nCy,IT,700\nWhat do the IT staff earn on \
      average?"
    answer: "600"
  - question: "姓名,语文,数学\n小明,80,90\n小红,95,85\n谁的总分最高？"
    answer: "小红"
  - question: "城市,气温\n北京,5\n上海,12\n广州,22\n哪个城市最暖和？"
    answer: "广州"
  - question: "姓名,年龄\n张三,30\n李四,25\n王五,41\n年龄最小的那位叫什么？"
    answer: "李四"
  - question: "月份,销量\n1月,30\n2月,50\n3月,40\n销量最高的是几月？"
    answer: "2月"
  - question: "姓名,部门,工资\n张三,销售,300\n李四,技术,500\n王五,技术,700\n技术部有几名员工？"
    answer: "2"
  - question: "fruit,stock\napples,12\npears,0\nplums,7\nWhich fruit has the most in stock?"
    answer: "apples"
  - question: "runner,time\nAl,52\nBea,48\nCy,50\nWho was fastest?"
    answer: "Bea"
  - question: "film,year\nJaws,1975\nAlien,1979\nHeat,1995\nWhich film came out in 1979?"
    answer: "Alien"
  - question: "name,age\nZia,30\nMax,22\nBru,41\nHow many people are at least 30?"
    answer: "2"
  - question: "name,score\nAl,30\nBea,25\nCy,20\nWhat did Bea score?"
    answer: "25"
  - question: "name,city\nAl,Rome\nBea,Oslo\nCy,Rome\nHow many people live in Rome?"
    answer: "2"
  - question: "水果,单价\n苹果,5\n梨,3\n桃,8\n哪种水果最便宜？"
    answer: "梨"
  - question: "姓名,身高\n小明,150\n小红,145\n小刚,160\n谁的个子最高？"
    answer: "小刚"
  - question: "姓名,城市\n小明,北京\n小红,上海\n小刚,北京\n小红住在哪里？"
    answer: "上海"
  - question: "日期,步数\n周一,4000\n周二,9000\n周三,7000\n三天一共走了多少步？"
    answer: "20000"
  - question: "name,age,height\nAl,30,170\nBea,25,160\nWhat is Al's total?"
    abstain: true
  - question: "name,math,english\nAl,80,70\nBea,60,95\nWhat is the total?"
    abstain: true
  - question: "name,math,english\nAl,80,70\nBea,60,95\nWhich subject has the highest average?"
    abstain: true
  - question: "name,math,english\nAl,80,70\nBea,60,95\nWhich has the highest average?"
    abstain: true
  - question: "name,lap1,lap2\nAl,80,70\nBea,60,95\nWho has the best total?"
    abstain: true
  - question: "姓名,语文,数学\n小明,80,90\n小红,95,85\n小明三科总分是多少？"
    abstain: true
  - question: "姓名,语文,数学\n小明,80,90\n小红,95,85\n哪门平均分最高？"
    abstain: true
  - question: "姓名,语文,数学\n小明,80,90\n小红,95,85\n哪科平均分最高？"
    abstain: true
  - question: "name,age\nAl,30\nBea,25\nHow much is Al?"
    abstain: true
  - question: "team,wins,losses\nOwls,5,2\nBats,3,4\nHow many games did the Bats play?"
    abstain: true
  - question: "team,goals\nOwls,5\nBats,3\nHow many games do the teams have?"
    abstain: true
  - question: "name,age\nAl,30\nBea,25\nHow old will Al be?"
    abstain: true
  - question: "name,age\nAl,30\nBea,25\nCy,20\nHow much older is Al than Bea?"
    answer: "5"
  - question: "book,pages\nEmma,400\nHoles,230\nEmma is how many pages longer than Holes?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nCy,20\nHow many points above Bea is Al?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nCy,20\nBy how much is the highest score above 25?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nCy,20\nBy how many points is the top score higher than \
      Bea?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nCy,20\nHow much above the average is Al?"
    abstain: true
  - question: "姓名,分数\n甲,80\n乙,90\n丙,70\n最高分比甲高多少？"
    abstain: true
  - question: "商品,价格\n铅笔,2\n本子,5\n书包,60\n买两支铅笔多少钱？"
    abstain: true
  - question: "name,time\nAl,52\nBea,48\nCy,50\nWho came first by time?"
    abstain: true
  - question: "name,mistakes\nAl,5\nBea,4\nCy,1\nWho came first by mistakes?"
    abstain: true
  - question: "name,strokes\nAl,72\nBea,68\nCy,70\nWho is first on strokes?"
    abstain: true
  - question: "姓名,失误\n甲,3\n乙,1\n丙,2\n失误第一的是谁？"
    abstain: true
  - question: "name,age\nAl,30\nBea,25\nWho was born in 1995?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nWhat would the total be without Al?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nWho will have the highest score?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nCy,0\nHow many have no score?"
    answer: "1"
  - question: "name,score\nAl,30\nBea,25\nCy,10\nWho is the closest to 24?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nCy,10\nWho is 5 points above Bea?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nCy,10\nHow many points is Al above Bea?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nCy,10\nHow many more than Bea has the highest score?"
    abstain: true
  - question: "name,jan,feb\nAl,30,2\nBea,25,4\nWhat is the average for jan?"
    answer: "27.5"
  - question: "name,jan,feb\nAl,30,2\nBea,25,4\nHow many people are there in total?"
    answer: "2"
  - question: "商品,价格\n铅笔,2\n本子,5\n书包,60\n买一支铅笔还剩多少钱？"
    abstain: true
  - question: "商品,价格\n铅笔,2\n本子,5\n书包,60\n买了多少铅笔？"
    abstain: true
  - question: "商品,价格\n铅笔,2\n本子,5\n书包,60\n铅笔有多少件？"
    abstain: true
  - question: "item,price\ntea,2\ncake,5\nHow much tea is there?"
    abstain: true
  - question: "item,price\ntea,2\ncake,5\nHow much tea did we use?"
    abstain: true
  - question: "river,length\nAvon,154\nTyne,118\nBy how much is Avon longer than Tyne?"
    answer: "36"
  - question: "name,age\nAl,30\nBea,25\nCy,20\nWhat's the age gap between Al and Cy?"
    answer: "10"
  - question: "name,age\nAl,30\nBea,25\nCy,20\nAdd up all the ages."
    answer: "75"
  - question: "name,age\nAl,30\nBea,25\nCy,20\nWho is older, Bea or Cy?"
    answer: "Bea"
  - question: "name,pet\nAl,cat\nBea,dog\nCy,cat\nWho owns the dog?"
    answer: "Bea"
  - question: "姓名,年龄\n张三,30\n李四,25\n王五,41\n张三和李四谁更大？"
    answer: "张三"
  - question: "姓名,年龄\n张三,30\n李四,25\n王五,41\n超过28岁的有几位？"
    answer: "2"
  - question: "姓名,分数\n张三,30\n李四,25\n王五,41\n李四考了多少分？"
    answer: "25"
  - question: "姓名,分数\n张三,30\n李四,25\n王五,41\n张三和王五谁的分数高？"
    answer: "王五"
  - question: "name,age\nAl,30\nBea,25\nCy,20\nWho is older?"
    abstain: true
  - question: "name,age\nAl,30\nBea,25\nCy,20\nHow old is Al or Bea?"
    abstain: true
  - question: "name,age\nAl,30\nBea,25\nCy,20\nWho is older, Al or Zed?"
    abstain: true
  - question: "name,age\nAl,30\nBea,30\nCy,20\nWho is older, Al or Bea?"
    abstain: true
  - question: "name,age\nAl,30\nBea,25\nCy,20\nWho is younger, Al or Bea?"
    answer: "Bea"
  - question: "name,age\nAl,30\nBea,25\nCy,20\nWho has more, Al or Bea?"
    abstain: true
  - question: "name,age\nAl,30\nBea,25\nCy,20\nWho has more friends, Al or Bea?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nCy,20\nWho has more friends, Al or Bea?"
    abstain: true
  - question: "name,score\nAl,30\nBea,25\nCy,20\nWho scored lower, Al or Bea?"
    answer: "Bea"
  - question: "name,score\nAl,30\nBea,25\nCy,20\nWho is bigger, Al or Bea?"
    abstain: true
  - question: "姓名,体重\n张三,60\n李四,55\n王五,71\n张三和李四谁更高？"
    abstain: true
  - question: "姓名,分数\n张三,60\n李四,55\n王五,71\n张三和李四谁更大？"
    abstain: true
  - question: "姓名,名次\n张三,1\n李四,2\n王五,3\n张三和李四谁的名次高？"
    abstain: true
  - question: "姓名,年龄\n张三,30\n李四,25\n王五,41\n比张三和李四大的是谁？"
    abstain: true
  - question: "队名,上半场,下半场\n青队,12,9\n白队,10,未记录\n黑队,8,14\n下半场总分是多少？"
    abstain: true
  - question: "item, price\npen, $2\nbook, $12\nbag, $30\nHow many items cost more than $10?"
    choices: ["1 item", "2 items"]
    answer: "2 items"
  - question: "name, score\nAl, 70\nBea, 95\nCy, 80\nWhat is the difference between the highest \
      and the lowest score?"
    answer: "25"
  - question: "name, age\nAl, 7\nBea, 9\nCy, 5\nWhich one is the oldest?"
    choices: [Dev, Bea]
    answer: Bea
  - question: "CSV:\nname, age\nAl, 7\nBea, 9\nCy, 5\nWhat is the median age?"
    answer: "7"
  - question: "name, age\nAl, 7\nBea, 9\nCy, 5\nFor example, the age of Al is 7. How old is Cy?"
    answer: "5"
  - question: "name, age, city\nAl, 7, Oslo\nBea, 9, Rome\nCy, 5, Oslo\nHow many columns are there?"
    answer: "3"
  - question: "name, age, city\nAl, 7, Oslo\nBea, 9, Rome\nCy, 5, Oslo\nHow many different cities \
      are there?"
    answer: "2"
  - question: "name, age, city\nAl, 7, Oslo\nBea, 9, Rome\nCy, 5, Oslo\nWhere does Bea live?"
    answer: Rome
  - question: "name, age\nAl, 7\nBea, 9\nCy, 5\nIs anyone older than 8?"
    answer: "Yes"
  - question: "name, age\nCy, 7\nBea, 9\nDev, 5\nWhat is the first name in alphabetical order?"
    answer: Bea
  - question: "name, age\nAl, 7\nBeatrice, 9\nCyd, 5\nWho has the longest name?"
    answer: Beatrice
  - question: "name, age\nAl, 7\nBea, 9\nCy, 5\nHow many people are aged between 6 and 10?"
    answer: "2"
  - question: "name, score\nAl, 70\nBea, 90\nCy, 80\nWhat is the average score per student?"
    answer: "80"
  - question: "name, age\nAl, 7\nBea, 9\nCy, 5\nAccording to the figures, who is the oldest?"
    answer: Bea
  - question: "team, goals conceded\nReds, 10\nBlues, 30\nWhich team scored the most?"
    abstain: true
  - question: "team, goals conceded\nReds, 10\nBlues, 30\nWhich team has the most goals?"
    abstain: true
  - question: "name, books read\nAl, 7\nBea, 9\nWho wrote the most books?"
    abstain: true
  - question: "name, mistakes\nAl, 7\nBea, 9\nWho ran the most?"
    abstain: true
  - question: "name, age\nAl, 7\nBea, 9\nWhat is the average score?"
    abstain: true
  - question: "name, born\nAl, 1990\nBea, 2001\nHow many people are over 30?"
    abstain: true
  - question: "name, id\nAl, 7\nBea, 9\nWho is the biggest?"
    abstain: true
  - question: "Here are my golf scores:\nname, score\nAl, 72\nBea, 90\nWho has the best score?"
    abstain: true
  - question: "In thousands:\nname, sales\nAl, 7\nBea, 9\nWhat are the total sales?"
    abstain: true
  - question: "姓名,出生年份\n小明,1990\n小红,2001\n谁最大？"
    abstain: true
  - question: "姓名,出生年份\n张三,1985\n李四,1999\n王五,1992\n谁最小？"
    abstain: true
  - question: "姓名,扣分\n张三,5\n李四,17\n谁得分最高？"
    abstain: true
  - question: "姓名,扣分\n张三,5\n李四,17\n谁的成绩最高？"
    abstain: true
  - question: "姓名,学号\n张三,5\n李四,17\n谁最大？"
    abstain: true
  - question: "姓名,年龄\n甲,7\n乙,9\n丙,5\n谁最大？"
    choices: [丁, 乙]
    answer: 乙
  - question: "姓名,年龄\n甲,7\n乙,9\n丙,5\n年龄的中位数是多少？"
    choices: ["7岁", "9岁"]
    answer: "7岁"
  - question: "商品,价格\n笔,2\n书,12\n包,30\n哪种商品卖得最贵？"
    answer: 包
  - question: "姓名,年龄\n甲,7\n乙,9\n丙,5\n删除乙，谁的年龄最大？"
    answer: 甲
  - question: "姓名,年龄\n甲,7\n乙,9\n丙,5\n再加入一行：\n丁,12\n谁的年龄最大？"
    answer: 丁
  - question: "姓名,分数\n甲,70\n乙,95\n丙,80\n分数最高的比最低的多多少？"
    answer: "25"
  - question: "姓名,城市,年龄\n甲,北京,7\n乙,上海,9\n丙,北京,5\n有几个不同的城市？"
    answer: "2"
  - question: "姓名,年龄\n甲,7\n乙,9\n丙,5\n甲比丙年长吗？"
    answer: 是
  - question: "姓名,分数\n甲,70\n乙,90\n丙,80\n平均每人的分数是多少？"
    answer: "80"
  - question: "姓名,年龄\n甲,7\n乙,9\n丙,5\n从上表可以看出，谁的年龄最大？"
    answer: 乙
  - question: "下面是一份学生的年龄表，请问：\n姓名,年龄\n甲,7\n乙,9\n丙,5\n谁的年龄最大？"
    answer: 乙
  - question: "请问，年龄表：\n姓名,年龄\n甲,7\n乙,9\n丙,5\n谁的年龄最大？"
    answer: 乙
  - question: "年龄表：谁的年龄最大？\n姓名,年龄\n甲,7\n乙,9\n丙,5"
    answer: 乙
  - question: "name, penalties\nAl, 7\nBea, 9\nWho is top?"
    abstain: true
  - question: "name, strokes\nAl, 70\nBea, 90\nWho came out on top?"
    abstain: true
  - question: "name, seconds\nAl, 12\nBea, 15\nWho came out on top?"
    abstain: true
  - question: "name, debts\nAl, 70\nBea, 90\nWho made the most?"
    abstain: true
  - question: "name, absences\nAl, 7\nBea, 9\nWho came the most?"
    abstain: true
  - question: "name, points\nAl, 7\nBea, 9\nWho lost the most points?"
    abstain: true
  - question: "name, goals\nAl, 7\nBea, 9\nWho saw the most goals?"
    abstain: true
  - question: "item, price\ntea, 2\npizza, 9\ncake, 5\nWhich dish is cheapest?"
    abstain: true
  - question: "place, population\nFrance, 68\nParis, 2\nLyon, 1\nWhich city has the highest \
      population?"
    abstain: true
  - question: "name, role, age\nAl, teacher, 40\nBea, pupil, 9\nCy, pupil, 8\nWhich student is the \
      oldest?"
    abstain: true
  - question: "name, sales\nAl, 2\nBea, 9\nWho spent the most?"
    abstain: true
  - question: "姓名,错题数量\n甲,3\n乙,9\n谁最高？"
    abstain: true
  - question: "姓名,错题数量\n甲,3\n乙,9\n谁得到的最多？"
    abstain: true
  - question: "姓名,失误次数\n甲,3\n乙,9\n谁垫底？"
    abstain: true
  - question: "姓名,欠款额\n甲,3\n乙,9\n谁获得最多？"
    abstain: true
  - question: "姓名,年龄,身高\n甲,9,120\n乙,7,130\n谁的分最高？"
    abstain: true
  - question: "姓名,年龄,身高\n甲,9,120\n乙,7,130\n谁的成绩最高？"
    abstain: true
  - question: "城市,建城年份\n甲,1900\n乙,1950\n哪个最久？"
    abstain: true
  - question: "name, runs conceded\nAl, 7\nBea, 9\nWho scored the most?"
    abstain: true
  - question: "name, points against\nAl, 7\nBea, 9\nWho has the most points?"
    abstain: true
  - question: "name, points lost\nAl, 7\nBea, 9\nWho won the most points?"
    abstain: true
  - question: "name, salary\nAl, 7\nBea, 9\nWho scored the most?"
    abstain: true
  - question: "name, salary\nAl, 20\nBea, 90\nHow many people are over 30?"
    abstain: true
  - question: "name, books\nAl, 20\nBea, 9\nHow many people are under 18?"
    abstain: true
  - question: "name, wins\nAl, 7\nBea, 9\nWho played the most?"
    abstain: true
  - question: "name, hours slept\nAl, 7\nBea, 9\nWho worked the most hours?"
    abstain: true
  - question: "name, hours slept\nAl, 7\nBea, 9\nWho worked the most?"
    abstain: true
  - question: "name, money spent\nAl, 7\nBea, 9\nWho has the most money?"
    abstain: true
  - question: "name, apples eaten\nAl, 7\nBea, 9\nWho has the most apples?"
    abstain: true
  - question: "name, apples eaten\nAl, 7\nBea, 9\nWho has the most apples left?"
    abstain: true
  - question: "name, tickets sold\nAl, 7\nBea, 9\nWho has the most tickets remaining?"
    abstain: true
  - question: "name, born\nAl, 1990\nBea, 2001\nHow much bigger is Bea than Al?"
    abstain: true
  - question: "name, born\nAl, 1990\nBea, 2001\nWho is bigger than Al?"
    abstain: true
  - question: "name, rank\nAl, 1\nBea, 2\nWho is higher than Al?"
    abstain: true
  - question: "name, rank\nAl, 1\nBea, 2\nCy, 3\nHow many people have a higher rank than Al?"
    abstain: true
  - question: "姓名,出生年份\n甲,1990\n乙,2001\n乙比甲大多少？"
    abstain: true
  - question: "姓名,出生年份\n甲,1990\n乙,2001\n谁比甲大？"
    abstain: true
  - question: "姓名,出生年份\n甲,1990\n乙,2001\n乙比甲大吗？"
    abstain: true
  - question: "姓名,名次\n甲,1\n乙,2\n丙,3\n名次比甲高的有几人？"
    abstain: true
  - question: "姓名,扣分\n甲,1\n乙,2\n平均分是多少？"
    abstain: true
  - question: "姓名,扣分\n甲,1\n乙,2\n乙比甲多得几分？"
    abstain: true
  - question: "姓名,年龄\n甲,11\n乙,12\n超过11分的有几人？"
    abstain: true
  - question: "姓名,学号\n甲,11\n乙,12\n超过11岁的有几人？"
    abstain: true
  - question: "姓名,学号\n甲,11\n乙,12\n一共有多少元？"
    abstain: true
  - question: "player, goals missed\nAl, 7\nBea, 9\nHow many goals in total?"
    abstain: true
  - question: "name, test errors\nAl, 7\nBea, 9\nWho scored the highest?"
    abstain: true
  - question: "name, score rank\nAl, 1\nBea, 2\nWho scored the highest?"
    abstain: true
  - question: "name, sales target\nAl, 7\nBea, 9\nWho has the highest sales?"
    abstain: true
  - question: "name, visits\nAl, 7\nBea, 9\nWho spent the least?"
    abstain: true
  - question: "country, population\nFrance, 68\nPeru, 34\nWhich city has the highest population?"
    abstain: true
  - question: "name, type, price\ntea, drink, 2\npie, food, 4\nbun, food, 3\nWhich dish is the \
      cheapest?"
    abstain: true
  - question: "姓名,缺勤天数\n甲,3\n乙,9\n谁来得最多？"
    abstain: true
  - question: "姓名,体重\n甲,30\n乙,40\n谁比甲高？"
    abstain: true
  - question: "姓名,跳绳个数\n甲,30\n乙,40\n谁跳得最高？"
    abstain: true
  - question: "姓名,读书本数\n甲,3\n乙,4\n谁读得最久？"
    abstain: true
  - question: "runner, minutes\nAl, 30\nBea, 40\nWho came top?"
    abstain: true
  - question: "name, demerits\nAl, 3\nBea, 4\nWho achieved the highest?"
    abstain: true
  - question: "name, calls missed\nAl, 3\nBea, 4\nWho made the most calls?"
    abstain: true
  - question: "name, miles run\nAl, 3\nBea, 4\nWho drove the most miles?"
    abstain: true
  - question: "name, cakes sold\nAl, 3\nBea, 4\nWho got the most cakes?"
    abstain: true
  - question: "name, joined\nAl, 2003\nBea, 2014\nWho has the most?"
    abstain: true
  - question: "name, room\nAl, 103\nBea, 214\nWhich is the largest?"
    abstain: true
  - question: "name, jersey\nAl, 10\nBea, 21\nHow many players are under 18?"
    abstain: true
  - question: "team, wins\nReds, 3\nBlues, 4\nWhich player has the most wins?"
    abstain: true
  - question: "姓名,门牌号\n甲,101\n乙,202\n谁最高？"
    abstain: true
  - question: "姓名,入职年份\n甲,2001\n乙,2015\n谁最久？"
    abstain: true
  - question: "姓名,失球数\n甲,3\n乙,4\n谁得分最多？"
    abstain: true
  - question: "姓名,失球数\n甲,3\n乙,4\n谁垫底？"
    abstain: true
  - question: "班级,人数\n一班,30\n二班,40\n哪个班成绩最高？"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nWhat is the age of Al in months?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nWhat is the average age in days?"
    abstain: true
  - question: "| 姓名 | 年龄 |\n|---|---|\n| 阿文 | 4 |\n| 阿武 | 9 |\n阿文的年龄是多少个月？"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nWhat is the age of Al's friend?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nHow many people finished?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nHow many people left?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nHow many people are out?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nHow many people came?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nHow many people work?"
    abstain: true
  - question: "| item | price |\n|---|---|\n| pen | 4 |\n| ink | 9 |\nWhich price fell the most?"
    abstain: true
  - question: "| city | temp |\n|---|---|\n| Rome | 4 |\n| Oslo | 9 |\nWhich city's temp fell the
      most?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nWhat is the age of the friend of
      Al?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nWhat is the age of the child of
      Bo?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nHow many days are there?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nHow many countries are there?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nHow old is the friend with Al?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nHow many people got out?"
    abstain: true
  - question: "| name | age |\n|---|---|\n| Al | 4 |\n| Bo | 9 |\nHow many people over 5 finished?"
    abstain: true
  - question: "| 姓名 | 年龄 |\n|---|---|\n| 阿文 | 4 |\n| 阿武 | 9 |\n阿文的同学年龄是多少？"
    abstain: true
  - question: "| 姓名 | 年龄 |\n|---|---|\n| 阿文 | 4 |\n| 阿武 | 9 |\n阿文的孩子几岁？"
    abstain: true
  - question: "| 姓名 | 年龄 |\n|---|---|\n| 阿文 | 4 |\n| 阿武 | 9 |\n有多少人工作？"
    abstain: true
  - question: "| name | wins |\n|---|---|\n| Joe | 3 |\n| Liz | 5 |\nHow many wins does Joe's club
      have?"
    abstain: true
  - question: "| name | wins |\n|---|---|\n| Joe | 3 |\n| Liz | 5 |\nHow many players finished?"
    abstain: true
  - question: "| name | wins |\n|---|---|\n| Joe | 3 |\n| Liz | 5 |\nWhat is the total wins in
      months?"
    abstain: true
  - question: "| name | wins |\n|---|---|\n| Joe | 3 |\n| Liz | 5 |\nHow many wins did Liz's
      friends get?"
    abstain: true
  - question: "| 姓名 | 胜场 |\n|---|---|\n| 小李 | 3 |\n| 小王 | 5 |\n小李的选手胜场是多少？"
    abstain: true
  - question: "| name | laps |\n|---|---|\n| Mia | 12 |\n| Leo | 9 |\nHow many laps did Mia's team
      run?"
    abstain: true
  - question: "| name | laps |\n|---|---|\n| Mia | 12 |\n| Leo | 9 |\nHow many runners fell?"
    abstain: true
  - question: "| name | laps |\n|---|---|\n| Mia | 12 |\n| Leo | 9 |\nHow many runners came?"
    abstain: true
  - question: "| name | laps |\n|---|---|\n| Mia | 12 |\n| Leo | 9 |\nWhat is the average laps per
      day?"
    abstain: true
  - question: "| 姓名 | 圈数 |\n|---|---|\n| 小周 | 12 |\n| 小吴 | 9 |\n小周的同学圈数是多少？"
    abstain: true
