cases:
  - question: "Solve 3x + 7 = 31."
    answer: "8"
  - question: "Solve for y: 5y - 4 = 2y + 11"
    answer: "5"
  - question: "2(x - 3) = x + 4, what is x?"
    answer: "10"
  - question: "What is x if x/4 + 1 = 3?"
    answer: "8"
  - question: "If 3x = 2, find x."
    answer: "2/3"
  - question: "If 2x + 1 = 9, what is 3x - 2?"
    answer: "10"
  - question: "x + y = 10 and x - y = 4. What is y?"
    answer: "3"
  - question: "Solve the system: x + y = 10, x - y = 4"
    answer: "x = 7, y = 3"
  - question: "If 2a + 2b = 6, what is a + b?"
    answer: "3"
  - question: "What value of n makes 4n - 3 = 17 true?"
    answer: "5"
  - question: "Twice a number plus 3 is 25. What is the number?"
    answer: "11"
  - question: "Five less than three times a number equals 16. Find the number."
    answer: "7"
  - question: "I think of a number, double it and add 7. The result is 19. What is my number?"
    answer: "6"
  - question: "If you add 8 to a number you get 20. What's the number?"
    answer: "12"
  - question: "When a number is multiplied by 4 and then decreased by 6, the result is 30. What is
      the number?"
    answer: "9"
  - question: "What number plus 5 equals 12?"
    answer: "7"
  - question: "20% of a number is 14. What is the number?"
    answer: "70"
  - question: "The sum of two numbers is 30 and their difference is 6. What is the larger number?"
    answer: "18"
  - question: "One number is 3 times the other and their sum is 48. Find the smaller number."
    answer: "12"
  - question: "The sum of three consecutive integers is 48. What is the smallest?"
    answer: "15"
  - question: "Solve 4x = 12."
    choices: ["x = 2", "x = 3", "x = 4"]
    answer: "x = 3"
  - question: "一个数的3倍加2等于11，这个数是多少？"
    answer: "3"
  - question: "解方程：5x-3=2x+9"
    answer: "4"
  - question: "已知x+y=12，x-y=2，求x的值。"
    answer: "7"
  - question: "某数减去4再乘以3得18，求这个数。"
    answer: "10"
  - question: "一个数的2倍比它的一半多9，这个数是几？"
    answer: "6"
  - question: "两个数的和是20，差是4，较大的数是多少？"
    answer: "12"
  - question: "三个连续偶数的和是36，最大的数是多少？"
    answer: "14"
  - question: "If x = 3, what is x^2 + 1?"
    answer: "10"
  - question: "甲乙两数之和是30，甲比乙多6，甲是多少？"
    answer: "18"

  - question: "Solve x^2 = 9."
    abstain: true
  - question: "x + y = 10. What is x?"
    abstain: true
  - question: "Solve x + 1 = x + 2."
    abstain: true
  - question: "Solve 2x + 2 = 2(x + 1)."
    abstain: true
  - question: "Twice a number is about 10. What is the number?"
    abstain: true
  - question: "A number plus a number is 10. What is the number?"
    abstain: true
  - question: "The sum of three consecutive even numbers is 33. What is the smallest?"
    abstain: true
  - question: "X + x = 4. What is x?"
    abstain: true
  - question: "一个数的平方是16，这个数是多少？"
    abstain: true

  - question: "Solve for y: 4y - 7 = 21"
    answer: "7"
  - question: "If 3x + 2 = 17, then x = ?"
    answer: "5"
  - question: "For what value of x is 2x + 1 equal to 9?"
    answer: "4"
  - question: "The value of x in 5x - 5 = 20 is"
    answer: "5"
  - question: "what's x if x/4 = 3"
    answer: "12"
  - question: "Five more than twice a number is 19. Find the number."
    answer: "7"
  - question: "Solve the equation 7 - 2x = 1 and give x."
    answer: "3"
  - question: "□+15=42，□里填几"
    answer: "27"
  - question: "方程2x+3=11的解是x=____"
    answer: "4"
  - question: "若2x-1与x+4互为相反数，则x="
    answer: "-1"
  - question: "当x为何值时，2x+1=7"
    answer: "3"
  - question: "一个数的一半比5多3，求这个数"
    answer: "16"
  - question: "解方程：3x+5=20，x=？"
    answer: "5"
  - question: "甲数是乙数的3倍，两数之和是48，求乙数"
    answer: "12"
  - question: "x的3倍比12多6，求x"
    answer: "6"
  - question: "Twice a number minus 4 equals 10. What's the number?"
    answer: "7"
  - question: "3x-4=11 whats x"
    answer: "5"
  - question: "Find y given that 2y + 6 = 20"
    answer: "7"
  - question: "Solve simultaneously: x + y = 10, x - y = 2"
    answer: "x = 6, y = 4"
  - question: "What value of n makes 4n - 3 = 13 true?"
    answer: "4"
  - question: "□×□=16"
    abstain: true
  - question: "Find the missing number: 2, 4, □, 8"
    abstain: true
  - question: "Find the missing number: 3□ + 5 = 41"
    abstain: true
  - question: "1□+5=17，□里填几"
    abstain: true
  - question: "□+□+3=11"
    abstain: true
  - question: "x + 7 = 15. What does x have to be?"
    answer: "8"
  - question: A number divided by 5 leaves 3. What is the number?
    abstain: true
  - question: What number, when tripled and increased by 2, gives 20?
    answer: '6'
  - question: Find the number that gives 30 when multiplied by 6.
    answer: '5'
  - question: x satisfies 2x + 1 = 9. State its value.
    answer: '4'
  - question: Suppose y/3 = 7. How big is y?
    answer: '21'
  - question: A number is 4 less than three times itself. What is it?
    answer: '2'
  - question: Two numbers total 50, and one is 10 more than the other. What's the smaller?
    answer: '20'
  - question: I'm helping my daughter with algebra. 2x + 6 = 20, what's x?
    answer: '7'
  - question: What should x be so that 6x = 42?
    answer: '7'
  - question: What times 6 is 42?
    answer: '7'
  - question: 12 x __ = 60
    answer: '5'
  - question: ( )×6=42，括号里填几？
    answer: '7'
  - question: 一个数乘4再减6得18，这个数是多少
    answer: '6'
  - question: 如果5y=35，y是多少呢
    answer: '7'
  - question: 有个数，加上8以后再除以2等于10，求这个数。
    answer: '12'
  - question: 方程4x-8=0中x的值是多少
    answer: '2'
  - question: What plus what equals 10?
    abstain: true
  - question: 几加几等于10？
    abstain: true
  - question: x + y = 10. Which x?
    abstain: true
  - question: The square of 4 is x. Find x.
    answer: '16'
  - question: h + 3 = 10. What is 2h?
    answer: '14'
  - question: 2h = 120m. What is h?
    abstain: true
  - question: I've got 2x - 5 = 9 and need x.
    answer: '7'
  - question: Solve for t, given that 5t + 2 = 27.
    answer: '5'
  - question: A number doubled, then increased by 5, gives 17. Which number?
    answer: '6'
  - question: I multiply my number by 3 and add 2. The answer is 20. What's my number?
    answer: '6'
  - question: x and y add up to 12, and x is twice y. What is y?
    answer: '4'
  - question: What does n have to be for 4n + 4 to equal 20?
    answer: '4'
  - question: Work out the value of a when 7a = 49
    answer: '7'
  - question: What's the x in 9x = 81?
    answer: '9'
  - question: x的4倍比20多8，求x
    answer: '7'
  - question: 一个数与6的和是15，这个数是？
    answer: '9'
  - question: 某数的2倍与3的差是11，求这个数
    answer: '7'
  - question: 求方程2x+8=20中x的值
    answer: '6'
  - question: x+y=10，x-y=2，x和y各是多少？
    answer: x = 6, y = 4
  - question: The problem on the board is 2x + 9 = 3. Solve it.
    answer: '-3'
  - question: My textbook has the equation 7 - x = 2. Find x.
    answer: '5'
  - question: Let x be a number such that 3x + 1 = 10. Find x.
    answer: '3'
  - question: 作业上有道题：5x-4=21，x是多少？
    answer: '5'
  - question: 黑板上写着3x=x+10，x等于几？
    answer: '5'
  - question: The equation is x + y = 5. What's the answer?
    abstain: true
  - question: "Solve 3x = 0.999..."
    abstain: true
  - question: "Two integers add up to 5 and differ by 2. Find the larger number."
    abstain: true
  - question: "Solve for e: 3*e + 4 = 19"
    answer: "5"
  - question: "Solve 2*i - l = 1, i + l = 5 for l."
    answer: "3"
  - question: "If f(2) = 6, what is f(3)?"
    abstain: true
  - question: "If p(2) = 6, what is p(3)?"
    abstain: true
  - question: "Solve 12/x = 4"
    answer: "3"
  - question: "Solve 0/x = 4"
    abstain: true
  - question: "If x = 3 and x*y = 12, what is y?"
    answer: "4"
  - question: "解比例：3:x=1:4"
    answer: "12"
  - question: "解方程．x-(1/4)x=12．"
    answer: "16"
  - question: "如果3x+5=20，那么2x-1=多少．"
    answer: "9"
  - question: "方程2x+1=9的解是x=多少．"
    answer: "4"
  - question: "一个数的(3/4)比它的50%多6，这个数是多少？"
    answer: "24"
  - question: "一个数除以7，商是12，余数是3，这个数是多少？"
    answer: "87"
  - question: "一个数除以7，商是12，余数是9，这个数是多少？"
    abstain: true
  - question: "除数是8，商是15，余数是5，被除数是多少？"
    answer: "125"
  - question: "两个因数的积是72，其中一个因数是9，另一个因数是多少？"
    answer: "8"
  - question: "被减数是90，差是35，减数是多少？"
    answer: "55"
  - question: "甲数是36，比乙数的2倍少4，乙数是多少？"
    answer: "20"
  - question: "甲、乙两数的比是3:5，甲数是12，乙数是多少？"
    answer: "20"
  - question: "一个小数的小数点向右移动一位，就比原来多了36，这个小数是多少？"
    answer: "4"
  - question: "30比多少少25%．"
    answer: "40"
  - question: "多少的(2/5)是14．"
    answer: "35"
  - question: "多少吨的(2/3)是12吨．"
    answer: "18"
  - question: "30千克的(2/5)相当于多少千克的(3/4)．"
    answer: "16"
  - question: "比多少多8是20？"
    answer: "12"
  - question: "一个数的3倍是多少？"
    abstain: true
  - question: "If 2x + 1 = 9 holds, what is x?"
    answer: "4"
  - question: "x is twice y and their sum is 12. What is y?"
    answer: "4"
  - question: "My son's homework says 3x = 21. What is x?"
    answer: "7"
  - question: "一个数乘3，所得的结果比它本身多10，这个数是多少？"
    answer: "5"
  - question: "多少米减去(1/5)是4米？"
    abstain: true
  - question: "解方程：(2)x+2=6"
    abstain: true
  - question: "甲比乙多20%，乙是50，甲是多少？"
    answer: "60"
  - question: "甲数是乙数的75%，乙数是甲数的几分之几？"
    answer: "4/3"
  - question: "甲数比乙数多25%，乙数比甲数少百分之几？"
    answer: "20%"
  - question: "甲数比乙数多25%，乙数比甲数少多少？"
    abstain: true
  - question: "甲数比乙数多5，乙数是甲数的几分之几？"
    abstain: true
  - question: "如果a=3b，那么a是b的多少倍？"
    answer: "3"
  - question: "If 2x = 6y, what is x/y?"
    answer: "3"
  - question: "一个数除以12，商和余数都是5，这个数是多少？"
    answer: "65"
  - question: "有三个连续双数，它们的和是36，其中最大的一个双数是多少？"
    answer: "14"
  - question: "一个数是20，比另一个数少6，另一个数是多少？"
    answer: "26"
  - question: "在一道减法算式中，被减数、减数与差的和是60，被减数是多少？"
    answer: "30"
  - question: "解方程：6:x=(2/3)"
    answer: "9"
  - question: "一个数的4倍多3是31，这个数是多少？"
    answer: "7"
  - question: "甲数是5，乙数是8，甲数比乙数多多少？"
    abstain: true
  - question: "甲数是5，乙数是8，甲数比乙数少多少？"
    answer: "3"
  - question: "甲数是60，乙数是甲数的(3/4)，甲乙两数的平均数是多少．"
    answer: "52.5"
  - question: "一个因数是25，另一个因数是16，积是多少．"
    answer: "400"
  - question: "两个数的商是12，如果被除数不变，除数扩大到原来的3倍，商是多少．"
    answer: "4"
  - question: "两数相乘积是60，一个因数扩大2倍，另一个因数扩大5倍，积是多少．"
    answer: "600"
  - question: "(4/9)的分子加上8，要使分数的大小不变，分母应加上多少．"
    answer: "18"
  - question: "3：5的前项加上6，要使比值不变，后项应加上多少．"
    answer: "10"
  - question: "三个连续奇数的和是57，其中最大的是多少．"
    answer: "21"
  - question: "规定a※b=3a+2b，那么4※5=多少．"
    answer: "22"
  - question: "甲、乙、丙三个数的平均数是20，甲数是18，乙数是25，丙数是多少．"
    answer: "17"
  - question: "两个加数的和是73，其中一个加数是28，另一个加数是多少．"
    answer: "45"
  - question: "两个数的差是28，被减数增加5，减数不变，差是多少．"
    answer: "33"
  - question: "一个小数的小数点向左移动一位后比原数小3.6，原数是多少．"
    answer: "4"
  - question: "一个分数约分后是(2/3)，分子与分母的和是35，这个分数的分子是多少．"
    answer: "14"
  - question: "把7：4的后项乘3，要使比值不变，前项应乘多少．"
    answer: "3"
  - question: "五个连续自然数的和是100，最小的数是多少．"
    answer: "18"
  - question: "求未知数x：x-(2/5)x=18．"
    answer: "30"
  - question: "已知2a=3b，则a：b的比值是多少．"
    answer: "3/2"
  - question: "一个数减少它的20%后是48，这个数是多少．"
    answer: "60"
  - question: "甲是乙的(3/5)，乙比甲多几分之几？"
    answer: "2/3"
  - question: "36的多少倍是288．"
    answer: "8"
  - question: "多少个0.5是12．"
    answer: "24"
  - question: "两个乘数都是14，积是多少．"
    answer: "196"
  - question: "两个数相除的商是3.2，被除数和除数同时扩大到原来的10倍，商是多少．"
    answer: "3.2"
  - question: "两个数的和是46，一个加数增加8，另一个加数减少3，和是多少．"
    answer: "51"
  - question: "x=多少时，5x-8的值等于17．"
    answer: "5"
  - question: "如果△+△+△=24，△+○=15，那么○=多少．"
    answer: "7"
  - question: "Given that p = 5 and q = 2, work out p² - 3q."
    answer: "19"
  - question: "两个数的和是120，大数是小数的4倍，大数是多少．"
    answer: "96"
  - question: "被减数、减数、差的和是120，减数是差的3倍，差是多少．"
    answer: "15"
  - question: "在除法算式中，被除数扩大6倍，除数扩大2倍，商扩大多少倍．"
    answer: "3"
  - question: "两数相除的商是24，如果被除数和除数都除以4，商是多少．"
    answer: "24"
  - question: "The ratio of two numbers is 3:5. If their sum is 40, what is the larger number?"
    answer: "25"
  - question: "By what number must 12 be multiplied to get 84?"
    answer: "7"
  - question: "The product of two numbers is 72. One of them is 8. What is the other?"
    answer: "9"
  - question: "如果2a=5b(a、b均不为0)，当b=4时，a=多少？"
    answer: "10"
  - question: "规定a△b=2a+b，其中a、b表示自然数，已知x△3=11，那么x=多少？"
    answer: "4"
  - question: "Define a # b = 2a - b. What is 5 # 3?"
    answer: "7"
  - question: "12*5的两个因数都扩大10倍，积是多少？"
    answer: "6000"
  - question: "一个分数的分子与分母的和是40，约分后是(3/5)，这个分数是多少？"
    answer: "15/25"
  - question: "一个分数，分子加上1后等于(1/2)，分母加上1后等于(1/3)，这个分数是多少？"
    answer: "3/8"
  - question: "甲、乙两数的平均数是20，丙数是14，三个数的平均数是多少．"
    answer: "18"
  - question: "除数扩大2倍，商缩小多少倍．"
    answer: "2"
  - question: "x = 5 and y = 2. What is x - y in percent?"
    abstain: true
  - question: "两个数的积是24，一个因数增加2，积是多少？"
    abstain: true
  - question: "除数扩大2倍，商扩大多少倍？"
    abstain: true
  - question: "两个数的积是12，积扩大2倍，一个因数扩大多少倍？"
    abstain: true
  - question: "一个因数是3，另一个因数是4，一个因数增加2，积是多少？"
    abstain: true
  - question: "一个分数约分后是(3/4)，这个分数是多少？"
    abstain: true
  - question: "一个分数的分子与分母的和是10，约分后是(3/4)，这个分数是多少？"
    abstain: true
  - question: "规定a※b=a+2b，那么1※2+3=多少？"
    abstain: true
  - question: "规定a※b=a+2b，那么1△2=多少？"
    abstain: true
  - question: "12减去它的(1/3)等于一个数的2倍，这个数是多少？"
    abstain: true
  - question: "甲数是3，乙数是4，丙数是5，两数的和是多少？"
    abstain: true
  - question: "甲、乙两数的比是3:5，其中一个数是15，另一个数是多少？"
    abstain: true
  - question: "2x=0(x不为0)，x=多少？"
    abstain: true
  - question: "The ratio of two numbers is 3:5. One of them is 15. What is the other?"
    abstain: true
  - question: "一个数的2.5倍加上它的1.5倍是32，求这个数．(列方程)"
    answer: "8"
  - question: "甲数是75，乙数比甲数的2倍少18，两数的和是多少？"
    answer: "207"
  - question: "甲、乙、丙三数的比是2：3：5，三个数的和是90，丙数是多少．"
    answer: "45"
  - question: "If 6 is subtracted from four times a number, the result is 30. Find the number."
    answer: "9"
  - question: "The sum of two consecutive odd numbers is 56. What is the larger number?"
    answer: "29"
  - question: "What is the missing number? 45 + ? = 82"
    answer: "37"
  - question: "两个数的积是50，两个因数都扩大2倍，积增加多少．"
    answer: "150"
  - question: "一个分数的分母比分子大4，约分后是(5/6)，分母是多少．"
    answer: "24"
  - question: "一个分数的分子比分母少4，分子加上1后等于(3/4)，这个分数是多少．"
    answer: "8/12"
  - question: "甲乙两数的和是30，乙数是甲数的2倍，甲数与乙数的差是多少"
    abstain: true
  - question: "甲数与乙数的差是6，乙数是甲数的2倍，甲数是多少"
    abstain: true
  - question: "甲数与乙数的差是12，甲数是乙数的(1/4)，甲数是多少"
    abstain: true
  - question: "甲数和乙数的差是12，甲数与乙数的比是2：5，乙数是多少"
    abstain: true
  - question: "一个数与它的3倍的差是12，这个数是多少"
    abstain: true
  - question: "一个数的(1/4)与它的(1/3)的差是2，这个数是多少"
    abstain: true
  - question: "一个数先加上5，再减去它的一半，结果是10，这个数是多少"
    abstain: true
  - question: "某数加上6乘以6减去6除以6等于6，这个数是多少"
    abstain: true
  - question: "100除以一个数，商是7，余数是3，这个数是多少"
    abstain: true
  - question: "在有余数的除法中，被除数是47，除数是5，商是多少"
    abstain: true
  - question: "在一道有余数的除法算式中，除数是5，商是9，被除数是多少"
    abstain: true
  - question: "被除数是47，除数是5，余数是3，商是多少"
    abstain: true
  - question: "被除数是48，商是9，余数是2，除数是多少"
    abstain: true
  - question: "一个加数是5，和是12，一个加数是多少"
    abstain: true
  - question: "一个加数比另一个加数多4，和是12，其中一个加数是多少"
    abstain: true
  - question: "两个因数的积是30，一个因数是5，其中一个因数是多少"
    abstain: true
  - question: "两数相除商是8，乙数扩大2倍，商是多少"
    abstain: true
  - question: "两个数的积是10，一个因数扩大0.5倍，积是多少"
    abstain: true
  - question: "三个连续自然数的和是0，最小的是多少"
    abstain: true
  - question: "三个连续正整数的和是3，最小的是多少"
    abstain: true
  - question: "三个连续奇数的和是27，最大的偶数是多少"
    abstain: true
  - question: "三个连续自然数的和是27，最大的奇数是多少"
    abstain: true
  - question: "三个连续自然数的和是30，最大的偶数是多少"
    abstain: true
  - question: "五个连续自然数的和是30，其中最小的奇数是多少"
    abstain: true
  - question: "Three consecutive whole numbers add up to 0. What is the smallest number?"
    abstain: true
  - question: "Two numbers are in the ratio 3:2. Their sum is 20. What is the last number?"
    abstain: true
  - question: "一个数是10，另一个数是4，这个数是多少"
    abstain: true
  - question: "一个数减去一半是10，这个数是多少"
    abstain: true
  - question: "一个数加上一半等于15，这个数是多少"
    abstain: true
  - question: "一个数加上20扩大2倍是100，这个数是多少"
    abstain: true
  - question: "一个数减去20缩小2倍是100，这个数是多少"
    abstain: true
  - question: "甲数是10，乙数是4，乙数与甲数的差是多少"
    abstain: true
  - question: "I think of a number, add 4, then subtract half of it and get 10. What is my number?"
    abstain: true
  - question: "I think of a number, double it, then add it and get 12. What is my number?"
    abstain: true
  - question: "一个数的(2/5)与它的(3/4)的差是7，求这个数"
    abstain: true
  - question: "x的(2/5)与x的(3/4)的差是7，求x"
    abstain: true
  - question: "一个数的2倍与30的差是这个数的3倍，这个数是多少"
    abstain: true
  - question: "一个数加上8乘3，积是36，这个数是多少"
    abstain: true
  - question: "一个数减去8除以4，商是3，这个数是多少"
    abstain: true
  - question: "一个数，先加上8，再乘3，和是36，这个数是多少"
    abstain: true
  - question: "一个数加上8除以4，所得的商比10多2，这个数是多少"
    abstain: true
  - question: "一个数的2倍除以5，商是3，余数是2，这个数是多少"
    abstain: true
  - question: "甲数比乙数多6，甲数是乙数的(1/3)，甲数是多少"
    abstain: true
  - question: "五个连续奇数的和是105，最大的奇数是多少"
    answer: "25"
  - question: "三个连续正整数的和是6，最小的是多少"
    answer: "1"
  - question: "一个数的(3/4)与它的(2/5)的差是7，求这个数"
    answer: "20"
  - question: "The difference of a number and 7 is -3. What is the number?"
    answer: "4"
