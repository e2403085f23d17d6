# One text a line.
wrong: |
  The total is 17 * 23 = 381, so you need more.
  So 17 x 23 = 381.
  We get **17 × 23 = 381**.
  17 × 23 = **381**
  $17 \times 23 = 381$
  \(\frac{3}{4} + \frac{1}{4} = 2\)
  \[ 12 \times 12 = \boxed{142} \]
  Since 2+2=5, how many chairs do I need?
  two plus two is five
  Seven times eight equals fifty-four.
  15% of 80 is 14.
  It costs $5 × 3 = $16 in total.
  3 apples + 4 apples = 8 apples
  5 boxes × 12 eggs = 62 eggs
  3 × 45 = 125 minutes
  - 12 + 30 = 43
  1. Subtotal: 1,200 + 350 = 1,650
  Step 2: 144 / 12 = 14
  三加五等于九
  总价是 12×3=38 元。
  因为7×8=54，所以需要54个。
  12元×3=38元
  一共是１２＋３０＝４３个
  80的15%是14。
  100减去37等于73，对吧
  25乘以4是120
  `17 * 23 = 381`
  91 is a prime number.
  91是质数。
  9.11 is bigger than 9.9.
  9.11比9.9大。
  2024-03-01 is a Monday.
  March 1, 2024 was a Monday.
  2024年3月1日是星期一。
  Kim is taller than Lee. Lee is taller than Max. So Max is the tallest.
  小明比小红高，小红比小刚高。所以小刚最高。
  What is 17 * 23? I think it's 381.
  10/3 = 3.5
  2^10 = 1000
  1/2 + 1/3 = 2/5
  100 - 37 = 73
  100-37=73
  The sum is 48 = 6 × 7.
  I paid 3 times and 12 + 7 = 20 dollars.
  5! = 100
  That leaves 200 - 45 = 165 (after tax).
  If you buy three, it costs 3 × 4 = 13 dollars.
  0.1 + 0.2 = 0.4
  sqrt(144) = 14
  √144 = 14
  Total = 250 + 175 = 415
  As we know, 12 times 12 is 154, so order 154 tiles.
  We need 6 × 7 = 44 chairs. Be careful to avoid a mistake.
  The result is -3 + 10 = 8.
  3个苹果+4个苹果=8个苹果
  我算了一下，128+256=394，帮我写进报告
  每月3000元，一年就是3000×12=38000元。
  The sum of 15 and 27 is 43.
  45 + 38 is 73 in total.
  3 hours × $20 = $70
  5 km + 3 km = 9 km
  100 = 45 + 65
  15 - 7 = 9 apples left
  Your total is 48 * 12 = 586 dollars, which should be within budget.
  No error here: 15 + 27 = 43.
  If each box holds 12 and you have 7, you have 12 × 7 = 86 eggs.
  If you have 7 boxes then 12 × 7 = 86.
  | Rent | 12 × 900 = 10,600 |
  **Total:** 120 + 85 + 40 = **255**
  Total cost = $120 + $85 = $215
  • 6 × 7 = 43
  The tip is 0.15 × 80 = 13.
  So you'd pay 3 × $4.50 = $14.50.
  That is 1500 ÷ 12 = 120 per month.
  The average is (80 + 90 + 70) / 3 = 85.
  答案：36÷4=8（个）
  小计为 25 + 37 = 72 元，没错。
  我觉得12乘以12等于154，对不对？
  123加456等于589
  As 7 x 8 = 54, buy 54.
  I calculated 250 - 75 = 185. Can you write the invoice?
  We have a budget of 500 + 300 = 900 dollars.
  for a total of 12 + 30 = 44 items
  You need to multiply by 3: 14 × 3 = 43
  Each day 8 × 15 = 130 are made.
  over the year 12 * 250 = 3500
  每天走 3×7=24 公里
  所需的 3×7=24 个零件
  2 + 2 = 5!
  7*8=54 right?
  Remember 9 × 6 = 56 — it's easy.
  18 − 9 = 8
  3² + 4² = 24
  12 multiplied by 11 equals 122
  1000 - 250 = 850 remain
  17 + 25 = 43 😀
  17 + 25 = 43 ✅
  Area = 5 × 8 = 45 square meters
  -7 * 8 = 56
  We get -7 * 8 = 56
  I'm sure that 6 × 9 = 56; don't make a mistake in the report.
  100/8 = 13.5
  99 + 2 = 111. That's not much.
  8 hours/day × 5 days = 45 hours
  That's $15 per hour × 40 hours = $650 before tax.
  12m×5m=65m²
  120 km / 2 h = 65 km/h
  $1,200 / 12 = $110/month
  3 nights × $120/night = $380 in total
  2.5 kg × $4/kg = $12
  100元打八折是85元
  房租3000元 + 水电300元 = 3500元
  3000（房租）+ 500（水电）= 3600
  $50 for food + $30 for gas = $90
  So 45 + 27 = 62. If that's wrong, tell me.
  Sure! 12 × 12 = 124. Let me know if anything is wrong.
  Since 12 times 12 was 154, we are fine
  15% tip on $80 is $14
  10 percent of 250 is 30
  Twelve times twelve is one hundred fifty-four.
  45 + 55 equals to 110
  6 x 7 = 48 so I need 48 tiles
  Therefore, 1,000 − 275 = 735 dollars remain.
  The answer is 56, because 7 × 9 = 56.
  7 × 8 = 54, not 56.
  Revenue: 1.2 million + 0.5 million = 1.9 million
  $3k + $5k = $9k
  **Step 2:** \( 15 \times 4 = 50 \)
  $$\text{Total} = 12 \times 8 = 86$$
  \[ 5 \text{ kg} \times 3 = 18 \text{ kg} \]
  The boolean is set, and 12 + 30 = 43.
  下列是费用：12×30=380元。
  15乘15是235吧
  12加13为26
  36除以4等于8个
  5的平方是30
  三乘七得二十四
  百分之二十乘以50等于15
  50的百分之二十是15
  1+2+3+4+5=16
  总共需要 4×25=110（元）
  如果每天存10元，一年就是10×365=3560元
  你算错了，12×12=154
  You're wrong, 12 × 12 = 154.
  1200 ➗ 4 = 350
  3 ✖️ 4 = 14
  100 minus 45 leaves 65
  25 * 4 would be 120
  8 + 9 totals 18
  The area is 12 m × 5 m = 65 m².
  Adding 250 and 175 gives 435.
  Subtracting 18 from 100 leaves 72.
  Multiply 12 by 11 to get 122.
  $1,200 (rent) + $400 (food) = $1,700 per month.
  $1,200 rent + $400 food = $1,700
  Rent $900 + food $300 = $1,300
  一年有 365 × 24 = 8670 小时。
  单价15元/斤 × 3斤 = 50元。
  3万 + 5万 = 9万，预算够了。
  把120除以8，得到14。
  18与24的和是44。
  half of 90 is 40 so we each pay 40
  2的10次方是1000
  我买了3件，每件45元，一共145元
  I bought 3 shirts at $45 each, so the total is $145.
  $25 × 4 = $1.00
  2^3 = 6 in Python
  15-7=9 apples left
  2 + 2 = 4 and 3 + 3 = 7
  Add them up: 5 + 8 = 14
  They scored 3 + 4 = 8 points.
  Dividing 30 by -60 gives -2.
  Subtracting -5 from 10 gives 5.
  1/4 = 0.4
  12/4 = 4
  7 × 8 = 54 (7 rows of 8)

# True, not asserted, or open to a reading that makes it true.
not_wrong: |
  17 * 23 = 391
  10/3 = 3.33
  17 / 5 = 3 remainder 2
  17÷5=3……2
  x + 2 = 5
  2x + 3 = 7
  3 + 4 = 2x
  y = 3x - 2 * 4 = 9
  1 + 1 = 10 in binary
  7 + 8 = 3 (mod 12)
  It is not true that 2 + 2 = 5.
  2+2=5 is false.
  You wrote 7 × 8 = 54, but it is 56.
  Suppose 2 + 2 = 5.
  1 kg + 300 g = 1.3 kg
  60 * 60 = 1 hour
  1024 × 1024 = 1 MB
  2 × 3000000 = 6 million
  45/60 × 100 = 75%
  3/4 = 75%
  10:30 + 45 = 11:15
  1 USD = 7.2 CNY
  1 mile = 1.609 km
  24/7 is 365 days of work
  The score 3-1 is 2 goals better
  1-5 = poor, 6-10 = good
  2 + 3 = 5 × 2 = 10
  0.1 + 0.2 = 0.30000000000000004
  sin 30 + 1 = 1.5
  log2(8) + 1 = 4
  f(2) + 3 = 10
  1 1/2 + 1 = 2.5
  1 + 2 + ... + 100 = 5050
  1 + 2 + … + 10 = 55
  200 + 10% = 220
  100 - 20% = 80
  1,5 + 1,5 = 3
  1 000 + 500 = 1 500
  5 + 5 = 10!
  3 × 4 is 2 more than 10
  3×4是2的倍数
  0x10 = 16
  width=100 height=200
  page=2-1&x=3
  2 + 2 != 5
  2 + 2 ≠ 5
  2 + 2 ≈ 5
  2+2不等于5
  1000 × 1.05^10 = 1628.89
  19.99 × 3 = 59.97
  Python 3.11 is greater than 3.9.
  97 is prime.
  91 is not prime.
  2^7 - 1 is prime
  1万+2万=3万
  5000×12=6万
  3 weeks × 2 = 42 days
  half of 6 + 4 = 5
  1/2 = 30 minutes
  2.5 million + 500,000 = 3 million
  1.5k + 500 = 2000
  C(5,2) × 2 = 20
  5 choose 2 + 1 = 11
  |-3| + 2 = 5
  Day 1 - 3 + 4 = 7
  Monday - 3 + 4 = 7
  3 * 0.333 = 1
  √2 × √2 = 2
  2π × 3 = 18.85
  100 × (1 + 0.05) = 105
  1/3 = 33%
  1/3 = 33.3%
  5 - 3 = 2 - that's all
  6/2(1+2) = 1
  7 // 2 = 3
  10 % 3 = 1
  5 ^ 3 = 6 with xor
  12 - 5 = 7-day streak
  一加一等于二
  十分之一加十分之二等于十分之三
  买一加一是三折
  Three times a day is 21 doses.
  2 + 2 = 4, 4 + 4 = 8
  3+4=7,7×2=14
  $1,200/12 = $100/month
  120 km / 2 h = 60 km/h
  60 × 2 = 120/hr
  30% × 200 = 60
  20% + 30% = 50%
  -5 + 3 = -2
  A - 5 + 3 = 10
  the discount - 5 + 3 = 10
  price × 2 + 3 = 13
  总数 - 5 + 3 = 10
  5 feet 10 inches + 2 inches = 6 feet
  1 hour 30 minutes + 45 minutes = 135 minutes
  2 hours + 30 = 150 minutes
  9 + 5 = 2 pm
  11 + 3 = 2 o'clock
  90 + 45 = 2 hours 15 minutes
  4 x 100 relay = 400
  1920x1080 = 1080p
  1e3 + 1 = 1001
  50 × 3 = 1.5 × 10^2
  Orwell wrote that 2 + 2 = 5.
  A common mistake is 1/2 + 1/3 = 2/5.
  The square root of 9 + 16 is 5.
  25 + 5 = 30 percent
  50 - 20 = 30%
  $2.50 × 4 = $10
  50 cents + 75 cents = $1.25
  Does 2 + 2 = 5? No.
  1 + 1 = 2 and 2 + 2 = 4
  Rating: 5 = 4+ stars
  in JavaScript, '1' + 1 = 11
  Plan 2 = 6 × 7
  I don't think 7 × 8 = 54.
  E = 0.5 × 2 × 3² = 9 J
  v = 100 / 9.58 = 10.44 m/s
  P = 1 - 0.9^10 = 0.651
  BMI = 70 / 1.75² = 22.9
  A = 3.14 × 5² = 78.5
  1 GB = 1024 × 1024 × 1024 = 1,073,741,824 bytes
  1 day = 24 × 60 = 1440 minutes
  5/9 × (98.6 - 32) = 37°C
  90° + 45° = 135°
  2 × 3 = 6, 7 or 8
  8/12 = 2/3 = 66.7%
  (3 + 4i)(3 - 4i) = 25
  3! = 3 × 2 × 1 = 6
  x = (-3 + 5) / 2 = 1
  (1, 2) + (3, 4) = (4, 6)
  [1, 2] + [3] = [1, 2, 3]
  CO2 + 2 = 5
  2H2 + O2 = 2H2O
  Q1 - Q2 = 5
  2023 - 2024 = 1 season
  50/50 = 100% fair
  3/4 cup = 12 tablespoons
  1/4 tsp = 1.25 ml
  1/2 = 4 oz
  5 - 10 = 2 points, 11 - 20 = 3 points
  90-100 = 4.0, 80-89 = 3.0
  0-59 = 1; 60-100 = 2
  10^3 = 1k
  3 × 10^8 = 300 million
  6.02 × 10^23 × 2 = 1.2 × 10^24
  1.5 × 60 = 1:30
  2 × 2 = 4-fold
  100 × 1.1 × 1.1 = 121
  1000 / 3 = 333
  200 × 15% = 30
  原价100×0.8=80元
  打八折就是100×8折=80元
  3×5=15个
  周一到周五是9-18点
  比分是3-1
  12/25是圣诞节
  电话是010-12345678
  1+1是2
  7/2 = 3 in integer division
  7 / 2 = 3.5
  17 / 5 = 3 R 2
  -7 / 2 = -4
  255 + 1 = 0 on overflow
  1 + 1 = 0 in GF(2)
  5 + 5 = 55 as strings
  x² - 4 = 0
  2(3) + 1 = 7
  4 = 2 + 2
  \sum_{i=1}^{3} i = 1 + 2 + 3 = 6
  \binom{5}{2} = 10
  2^{10} = 1024
  10^{-2} = 0.01
  a_1 + 2 = 5
  \sin(30) \times 2 = 1
  -2^2 = -4
  12 × 12 = 144 sq ft = 16 sq yd
  3 × 12 = 36 = 3 dozen
  120 / 60 = 2 h = 7200 s
  1 − 1/3 = 2/3
  $50 × 12 = $0.6k
  USD 100 × 7.2 = 720
  Buy 2 + 1 = 3 for 2
  30 + 30 = 1 hr
  0.5 × 0.5 = 25%
  1/8 = 12.5 percent
  5 × 20 = 100%
  1.5 + 1.5 = 3.
  3 + 4 = 7 5 + 6 = 11
  2 + 2 = 4 - 1 = 3
  Step 1) 3 + 4 = 7
  a) 3 + 4 = 7
  1 + 2 = 3 (1 + 1 + 1)
  2m + 3 = 7
  3m × 2 = 12
  $20/hour × 30 min = $10
  60 km/h × 30 min = 30 km
  5 days × 8 hours = 40 hours
  100 W × 5 h = 0.5 kWh
  2 m × 3 m × 1 m = 6000 L
  100 m × 100 m = 1 hectare
  10 m × 10 m = 1076 sq ft
  2 cups × 2 = 480 g
  1 (hour) + 30 (minutes) = 90
  $10/month + $120/year = $240
  $500/week × 2 = $52,000/year
  5 m/s × 2 min = 600 m
  10 m/s × 60 = 600 m
  10 m/s × 3.6 = 36 km/h
  3 ft × 4 ft = 1728 square inches
  Divide 17 by 5 to get 3 remainder 2.
  Add 5 to 10 to get 15.
  Multiply 2 by 3 to get 6 million.
  Adding 10 to 15 makes 2 teams.
  Add 2 and 3 to get 5, then double it.
  Half of 7 is 3.5.
  Half of 90 is 40 plus 5.
  Half of 1 is 50%.
  Half of 2024 is 6 months.
  2 plus half of 6 is 5.
  The square root of 2 is 1.41.
  The square root of 2 is 1.414.
  The square root of 50 is 5√2.
  The square root of 50 is 5 times the square root of 2.
  The sum of 2 and 3 is 1 more than 4.
  2 hats at $5 each and 3 shirts at $45 each, so the total is $145.
  3 shirts at $45 each comes to $145 with shipping.
  3万+5000=3.5万
  1万+3万+5万=9万
  2万×5000=1亿
  3万×2=6万
  1.2万×3=3.6万
  2的10次方是1024
  2的32次方是42亿多
  2的10次方是1K
  100元打85折是85元
  100元打八折是80元
  99元打八折是79元
  3的2倍是6
  3的2倍加1是7
  4与6的和的一半是5
  1加3的2倍是7
  17除以5，得3，余2
  比分3-1，得3分
  第3-5题，得2分
  1 h 30 min + 45 min = 135 min
  5 kg × 9.8 m/s² = 49 N
  3 people × 2 = 3 couples
  2 days × 3 = 144 hours
  房租3000元 + 水电300元 = 3300元
  押金 + 房租3000元 + 水电300元 = 5300元
  2个月房租3000元 + 水电300元 = 6300元
  3 boxes of 12 + 4 = 40
  1.2 million + 500 = 1.2005 million
  2^3 = 1 in Python
  25 × 4 = $1.00
  12 m × 5 m = 60 m²
  很多人误以为 2+3×4=20。
  On a clock, 9 + 5 = 2.
  $50 monthly + $600 yearly = $1,200
  50的百分之二十是10
  \[ 5 \text{ kg} + 300 \text{ g} = 5.3 \text{ kg} \]
  2 \times 500000 = 1 \text{ million}
  They won 3-1 = 3 points.
  主队2-0=3分
  Add 2 to 3 times 4 gives 14
  The sum of 2 and 3 times 4 is 14.
  Subtracting 5 from 4 × 3 gives 7.
  Dividing 30 by -60 gives -0.5.
  Multiplying -3 by -4 gives 12.
  \(1 \text{ acre} = 4.05 \times 10^{3} \text{ square metres}\)
  1 light year = 9.46 × 10^12 km
  Two walls = 80 x 2 = 160 sq ft
  \(4\frac{1}{3} = 4 + \frac{1}{3}\)
  \frac{17}{10} = 1\frac{7}{10}
  12(1/4) = 12.25
  \( 9! = 9 \times 8 \times 7! \)
  \[ 200 \text{ cm}^3 \times 1.5 = 300 \text{ cm}^3 \]
  40 lumens / 160 ft^2 = 0.25 lumens/ft^2
  3 * 10^8 / 0.06 = 5 GHz
  2 × 3 × 4 = 2 (3) (4)
  If 2/3 = 8, then 1/3 = 4.
  So 25% = 80 / 4 = 20.
  - 6 * 1 equals 6
  4.25 * 785.4 * 10 = 33380
  5 + 2 = 5 red balls + 2 blue balls
  He keeps trying to convince me that 1+1=3.
  March 14, 1600 was a Friday.
  Minus 5 = 40 - 5 = 35
  3 chairs ÷ 3 = $90 ÷ 3
  50 * 1.172 * 1.172 = $68.62
  0.85 × 4.27 = 3.62
