cases:
  - question: |-
      name,age,city
      Ana,31,Oslo
      Ben,25,Rome
      Cho,40,Oslo
      How many people live in Oslo?
    answer: '2'
  - question: |-
      | Student | Score |
      |---|---|
      | Ida | 82 |
      | Jay | 91 |
      | Kai | 70 |
      Who got the highest score?
    answer: Jay
  - question: |-
      | Student | Score |
      |---|---|
      | Ida | 82 |
      | Jay | 91 |
      | Kai | 70 |
      What is the highest score?
    answer: '91'
  - question: |-
      | Student | Score |
      |---|---|
      | Ida | 82 |
      | Jay | 91 |
      | Kai | 70 |
      What's the average score?
    answer: '81'
  - question: |-
      | Student | Score |
      |---|---|
      | Ida | 82 |
      | Jay | 91 |
      | Kai | 70 |
      How many students scored above 80?
    answer: '2'
  - question: |-
      Here's our price list:
      item, price
      mug, $8
      pen, $2
      lamp, $30
      Which item is the cheapest?
    answer: pen
  - question: |-
      item, price
      mug, $8
      pen, $2
      lamp, $30
      How much does the lamp cost?
    answer: '30'
  - question: |-
      Employee | Dept | Salary
      Amy | Sales | 50000
      Bob | IT | 65000
      Cid | Sales | 55000
      What is the total salary in Sales?
    answer: '105000'
  - question: |-
      Employee | Dept | Salary
      Amy | Sales | 50000
      Bob | IT | 65000
      Cid | Sales | 55000
      Who earns the most?
    answer: Bob
  - question: |-
      Employee | Dept | Salary
      Amy | Sales | 50000
      Bob | IT | 65000
      Cid | Sales | 55000
      Which dept is Cid in?
    answer: Sales
  - question: |-
      team,wins,losses
      Owls,7,3
      Foxes,4,6
      Bears,9,1
      Which team has the fewest losses?
    answer: Bears
  - question: |-
      team,wins,losses
      Owls,7,3
      Foxes,4,6
      Bears,9,1
      How many wins do the Owls have?
    answer: '7'
  - question: |-
      team,wins,losses
      Owls,7,3
      Foxes,4,6
      Bears,9,1
      How many teams won more than 5 games?
    answer: '2'
  - question: 'Scores: Ida 82, Jay 91, Kai 70. Who has the lowest score?'
    answer: Kai
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      How much older is Cho than Ben?
    answer: '15'
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      Add a row: Dev, 52. Who is the oldest?
    answer: Dev
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      If we remove Cho, who is the oldest?
    answer: Ana
  - question: |-
      month,sales
      Jan,120
      Feb,90
      Mar,150
      What were the total sales?
    answer: '360'
  - question: |-
      month,rainfall (mm)
      Jan,120
      Feb,90
      Mar,150
      Which month had the most rainfall?
    answer: Mar
  - question: |-
      year,revenue
      2019,12
      2020,9
      2021,15
      In which year was revenue highest?
    answer: '2021'
  - question: |-
      year,revenue
      2019,12
      2020,9
      2021,15
      What was the revenue in 2020?
    answer: '9'
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      How old is Ben?
    answer: '25'
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      Is Ana older than Ben?
    answer: 'Yes'
  - question: |-
      姓名,年龄,身高
      小明,10,140
      小红,12,150
      小刚,9,135
      谁最高？
    answer: 小红
  - question: |-
      姓名,年龄,身高
      小明,10,140
      小红,12,150
      小刚,9,135
      年龄大于9岁的有几人？
    answer: '2'
  - question: |-
      姓名,语文,数学
      小明,80,95
      小红,92,88
      小刚,75,90
      数学成绩最高的是谁？
    answer: 小明
  - question: |-
      姓名,语文,数学
      小明,80,95
      小红,92,88
      小刚,75,90
      小红的语文考了多少分？
    answer: '92'
  - question: |-
      姓名,语文,数学
      小明,80,95
      小红,92,88
      小刚,75,90
      数学平均分是多少？
    answer: '91'
  - question: |-
      | 商品 | 价格 |
      |---|---|
      | 铅笔 | 2 |
      | 书包 | 60 |
      | 水杯 | 25 |
      这些商品一共多少钱？
    answer: '87'
  - question: |-
      | 商品 | 价格 |
      |---|---|
      | 铅笔 | 2 |
      | 书包 | 60 |
      | 水杯 | 25 |
      最贵的商品是什么？
    answer: 书包
  - question: |-
      下面是三个月的销量：
      月份 销量
      一月 120
      二月 90
      三月 150
      哪个月销量最低？
    answer: 二月
  - question: 成绩：小明80分，小红92分，小刚75分。谁的成绩最高？
    answer: 小红
  - question: |-
      姓名,部门,工资
      张伟,销售,6000
      王静,技术,9000
      李娜,销售,7000
      销售部有几个人？
    answer: '2'
  - question: |-
      姓名,年龄
      小明,10
      小红,12
      小刚,9
      小红比小刚大几岁？
    answer: '3'
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      Who is the tallest?
    abstain: true
  - question: |-
      name,age
      Ana,40
      Ben,25
      Cho,40
      Who is the oldest?
    abstain: true
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      How many women are over 30?
    abstain: true
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      How old will Ben be next year?
    abstain: true
  - question: |-
      name,age
      Ana,31
      Ben,?
      Cho,40
      What is the average age?
    abstain: true
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      Who is the oldest and who is the youngest?
    abstain: true
  - question: |-
      item,price,quantity
      mug,8,2
      pen,2,10
      lamp,30,1
      What is the total cost?
    abstain: true
  - question: |-
      item,sales
      mug,8
      pen,2
      Total,10
      Which item has the highest sales?
    abstain: true
  - question: |-
      name,score
      Ana,31
      Ben,25
      Cho,40
      Who scored above the average?
    abstain: true
  - question: |-
      姓名,年龄
      小明,10
      小红,12
      小刚,9
      谁最聪明？
    abstain: true
  - question: |-
      姓名,语文,数学
      小明,80,95
      小红,92,88
      小刚,75,90
      谁的总分最高？
    abstain: true
  - question: |-
      Fruit | Qty
      apples | 4
      pears | 9
      plums | 2
      How many pears are there?
    answer: '9'
  - question: |-
      City,Population
      Avon,1200
      Brill,800
      Cove,4300
      Which city has the second largest population?
    answer: Avon
  - question: |-
      City,Population
      Avon,1200
      Brill,800
      Cove,4300
      How many cities have a population under 2000?
    answer: '2'
  - question: |-
      City,Population
      Avon,1200
      Brill,800
      Cove,4300
      What is the combined population of Avon and Brill?
    answer: '2000'
  - question: |-
      Runner, Time (s)
      Amy, 61
      Bea, 58
      Cam, 64
      Who was fastest?
    answer: Bea
  - question: |-
      Title | Pages | Year
      Ember | 320 | 1999
      Frost | 210 | 2005
      Gale | 450 | 2011
      Which book has the most pages?
    answer: Gale
  - question: |-
      Title | Pages | Year
      Ember | 320 | 1999
      Frost | 210 | 2005
      Gale | 450 | 2011
      How many pages does Frost have?
    answer: '210'
  - question: |-
      Here are my expenses:
      category,amount
      rent,900
      food,300
      travel,150
      What's the total amount?
    answer: '1350'
  - question: |-
      Given this table, who is the youngest?
      name | age
      Ro | 12
      Si | 9
      Ty | 15
    answer: Si
  - question: |-
      day,temp
      Mon,18
      Tue,23
      Wed,20
      Which day was the warmest?
    answer: Tue
  - question: |-
      name,team,goals
      Al,Red,3
      Bo,Blue,5
      Cy,Red,4
      How many goals did the Red team score in total?
    answer: '7'
  - question: |-
      name,team,goals
      Al,Red,3
      Bo,Blue,5
      Cy,Red,4
      How many players are on the Red team?
    answer: '2'
  - question: |-
      name,age,pet
      Al,30,cat
      Bo,22,dog
      Cy,41,cat
      Who is the oldest person with a cat?
    answer: Cy
  - question: |-
      name,age,pet
      Al,30,cat
      Bo,22,dog
      Cy,41,cat
      What pet does Bo have?
    answer: dog
  - question: |-
      name,age
      Al,30
      Bo,22
      Cy,41
      How many rows are there?
    answer: '3'
  - question: |-
      班级,人数
      一班,40
      二班,45
      三班,38
      哪个班人数最多？
    answer: 二班
  - question: |-
      班级,人数
      一班,40
      二班,45
      三班,38
      三个班一共有多少人？
    answer: '123'
  - question: |-
      班级,人数
      一班,40
      二班,45
      三班,38
      二班有多少人？
    answer: '45'
  - question: |-
      水果,单价(元)
      苹果,6
      梨,4
      葡萄,12
      单价低于10元的水果有几种？
    answer: '2'
  - question: |-
      姓名 分数
      小赵 78
      小钱 59
      小孙 90
      60分以上的有几个人？
    answer: '2'
  - question: |-
      姓名 分数
      小赵 78
      小钱 59
      小孙 90
      最高分是多少？
    answer: '90'
  - question: |-
      姓名 分数
      小赵 78
      小钱 59
      小孙 90
      谁考得最好？
    answer: 小孙
  - question: |-
      姓名|城市|年龄
      阿文|北京|28
      阿武|上海|35
      阿斌|北京|22
      年龄最小的人在哪个城市？
    answer: 北京
  - question: |-
      姓名|城市|年龄
      阿文|北京|28
      阿武|上海|35
      阿斌|北京|22
      阿武今年多大？
    answer: '35'
  - question: |-
      日期,步数
      周一,4000
      周二,9000
      周三,6500
      哪天走的步数最多？
    answer: 周二
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      Who is not the oldest?
    abstain: true
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      How many are under 30 or over 35?
    abstain: true
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      How many animals are older than 30?
    abstain: true
  - question: |-
      name,price
      mug,3
      pen,2
      lamp,40
      Which item is the best?
    abstain: true
  - question: |-
      name,price
      mug,3
      pen,2
      lamp,40
      Which item is the biggest?
    abstain: true
  - question: |-
      name,rank
      Ana,3
      Ben,1
      Cho,2
      Who has the highest rank?
    abstain: true
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      Who came first?
    abstain: true
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      Who has the most friends?
    abstain: true
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      Who ran the most?
    abstain: true
  - question: |-
      name,team,goals
      Al,Red,3
      Bo,Blue,5
      Cy,Red,4
      Which team has the most goals?
    abstain: true
  - question: |-
      name,age
      Ana,31
      Ben,25
      Cho,40
      Who is the oldest? Who is the youngest?
    abstain: true
  - question: |-
      姓名,年龄
      小明,10
      小红,12
      小刚,9
      谁最高？
    abstain: true
  - question: |-
      姓名,名次
      小明,1
      小红,3
      小刚,2
      谁的名次最高？
    abstain: true
  - question: |-
      姓名,年龄
      小明,10
      小红,12
      小刚,9
      谁吃得最多？
    abstain: true
