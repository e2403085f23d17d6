cases:
  - question: "what's 17 times 23"
    answer: "391"
  - question: "How much is 144 divided by 12?"
    answer: "12"
  - question: "calculate (8 + 4) * 3 - 6 / 2"
    answer: "33"
  - question: "12 x 11 = ?"
    answer: "132"
  - question: "What is twenty-one plus one hundred and five?"
    answer: "126"
  - question: "What is 1,250 + 750?"
    answer: "2000"
  - question: "What is 2/3 + 1/4?"
    answer: "11/12"
  - question: "What is 3/4 ÷ 1/2?"
    answer: "3/2"
  - question: "what is 2 1/2 times 4"
    answer: "10"
  - question: "What is 0.1 + 0.2?"
    answer: "0.3"
  - question: "Simplify 18/24."
    answer: "3/4"
  - question: "Write 3/8 as a decimal."
    answer: "0.375"
  - question: "Convert 0.45 to a percentage"
    answer: "45%"
  - question: "What is 10 divided by 3, rounded to 2 decimal places?"
    answer: "3.33"
  - question: "What is 2 to the power of 10?"
    answer: "1024"
  - question: "What's 5 squared minus 3 cubed?"
    answer: "-2"
  - question: "What is the square root of 9/16?"
    answer: "3/4"
  - question: "What is the remainder when 47 is divided by 5?"
    answer: "2"
  - question: "what is 100 mod 7"
    answer: "2"
  - question: "Find the average of 4, 8 and 15."
    answer: "9"
  - question: "What is the greatest common divisor of 12 and 18?"
    answer: "6"
  - question: "Subtract 9 from 30 and then multiply by 2."
    answer: "42"
  - question: "Take 6, double it, then add 5. What do you get?"
    answer: "17"
  - question: "What do you get if you multiply 6 by 9?"
    answer: "54"
  - question: "What is 5 less than 3 times 8?"
    answer: "19"
  - question: "What's three quarters of 60?"
    answer: "45"
  - question: "What is 15% of 240?"
    answer: "36"
  - question: "18 is what percent of 72?"
    answer: "25%"
  - question: "What percent of 50 is 8?"
    answer: "16%"
  - question: "What is 80 increased by 25%?"
    answer: "100"
  - question: "What is the percentage increase from 40 to 50?"
    answer: "25%"
  - question: "A coat costs $120 and is 30% off. What is the sale price?"
    answer: "84"
  - question: "Which is bigger, 9.11 or 9.9?"
    answer: "9.9"
  - question: "Which is smaller: 3/7 or 2/5?"
    answer: "2/5"
  - question: "Is 7*8 = 54?"
    answer: "No"
  - question: "Is 91 a prime number?"
    answer: "No"
  - question: "Is 2^10 greater than 1000?"
    answer: "Yes"
  - question: "not (True or False) and True is"
    answer: "False"
  - question: "Evaluate: true and not false"
    answer: "True"
  - question: "True or false: 3 > 2 and 5 < 4"
    answer: "False"
  - question: "What is 6 * 7?"
    choices: ["40", "42", "48"]
    answer: "42"
  - question: "Which of these is the largest?"
    choices: ["0.6", "5/8", "59%"]
    answer: "5/8"
  - question: "三加五乘二等于几"
    answer: "13"
  - question: "帮我算一下 (12+8)÷4"
    answer: "5"
  - question: "3与5的和乘以2是多少？"
    answer: "16"
  - question: "一百减去三十七，再除以九，结果是多少？"
    answer: "7"
  - question: "二分之一加三分之一等于多少"
    answer: "5/6"
  - question: "2的10次方是多少"
    answer: "1024"
  - question: "100除以7的余数是几？"
    answer: "2"
  - question: "12、18、30的平均数是多少？"
    answer: "20"
  - question: "200的百分之十五是多少？"
    answer: "30"
  - question: "30是120的百分之几？"
    answer: "25%"
  - question: "一件外套原价300元，打八五折后多少钱？"
    answer: "255"
  - question: "200元打八折是多少"
    answer: "160"
  - question: "0.8和3/4哪个大？"
    answer: "0.8"
  - question: "7乘8等于54，对吗？"
    answer: "否"
  - question: "真且非假的结果是什么？"
    answer: "真"
  - question: "If p is true and q is false, what is p and not q?"
    answer: "True"
  - question: "-3的绝对值是多少"
    answer: "3"

  - question: "6/2(1+2) = ?"
    abstain: true
  - question: "What is 2020-12-25?"
    abstain: true
  - question: "What is negative 5 squared?"
    abstain: true
  - question: "What is $5 + €3?"
    abstain: true
  - question: "16的平方根是多少"
    abstain: true
  - question: "What is 9^9^9^9?"
    abstain: true
  - question: "What is 5 divided by 0?"
    abstain: true
  - question: "What is the square root of 2?"
    abstain: true
  - question: "What is 200 + 10%?"
    abstain: true
  - question: "What is half of 2 plus 2?"
    abstain: true
  - question: "What is the sum of 3 and 4 times 2?"
    abstain: true
  - question: "In base 8, what is 7 + 1?"
    abstain: true
  - question: "What is roughly 17 times 23?"
    abstain: true
  - question: "What is 2 + 2 if + means times?"
    abstain: true
  - question: "What is 9/11?"
    abstain: true
  - question: "2024-03-15"
    abstain: true
  - question: "True or false?"
    abstain: true
  - question: "Is 1/3 = 0.333?"
    abstain: true
  - question: "3除12等于多少"
    abstain: true
  - question: "8增加1/4是多少"
    abstain: true
  - question: "100,200,300和400的平均数是多少"
    abstain: true

  - question: "what's 15 percent of 80"
    answer: "12"
  - question: "how much is 1250 divided by 25"
    answer: "50"
  - question: "12 x 12?"
    answer: "144"
  - question: "Work out 3/4 + 1/8"
    answer: "7/8"
  - question: "Evaluate the following: (8 - 3) * 4"
    answer: "20"
  - question: "The value of 2^5 - 7 is"
    answer: "25"
  - question: "The product of 12 and 11 is ____."
    answer: "132"
  - question: "can u do 45*12"
    answer: "540"
  - question: "what's 7 lots of 8"
    answer: "56"
  - question: "口算：25×4="
    answer: "100"
  - question: "360的四分之一是多少"
    answer: "90"
  - question: "算下 128+256 等于几"
    answer: "384"
  - question: "简便计算：25×32×125"
    answer: "100000"
  - question: "一百零五加三千零二十等于多少"
    answer: "3125"
  - question: "两万零五十减十五等于多少"
    answer: "20035"
  - question: "负三点五乘二等于多少"
    answer: "-7"
  - question: "Subtract 38 from 125."
    answer: "87"
  - question: "How much is a third of 96?"
    answer: "32"
  - question: "What's 2 to the 10th?"
    answer: "1024"
  - question: "150的20%是多少"
    answer: "30"
  - question: "99乘99得多少"
    answer: "9801"
  - question: "一百五加三等于多少"
    answer: "153"
  - question: "三四加五"
    abstain: true
  - question: "need 5"
    abstain: true
  - question: "The value of 5 is"
    abstain: true
  - question: "100减去37还剩多少"
    answer: "63"
  - question: I'm doing my taxes. What's 12% of 4500?
    answer: '540'
  - question: The bill is $80. What is 15%?
    abstain: true
  - question: The bill came to $62.50. What's 20% of 62.50?
    answer: '12.5'
  - question: I'm working on binary. What is 10 + 11?
    abstain: true
  - question: I'm studying modular arithmetic. What is 7 + 8?
    abstain: true
  - question: My son asked me to double the answer. What is 3 + 4?
    abstain: true
  - question: My teacher wants it reversed. What is 12 + 9?
    abstain: true
  - question: My teacher wants the remainder. What is 17 divided by 5?
    abstain: true
  - question: My teacher wants the square. What is 3 + 4?
    abstain: true
  - question: My teacher needs it as a percentage. What is 1 divided by 4?
    abstain: true
  - question: Divide 17 by 5. What's left?
    abstain: true
  - question: How many times does 7 go into 91?
    answer: '13'
  - question: How many times does 7 go into 92?
    abstain: true
  - question: In Python, what is 0.1 + 0.2 == 0.3?
    abstain: true
  - question: Start with 10, double it, then knock off 3. Where do you land?
    answer: '17'
  - question: How much is 45 plus 38, minus 20?
    answer: '63'
  - question: What's 250 less 10%?
    abstain: true
  - question: Add up 12, 15 and 23.
    answer: '50'
  - question: Sales went from 200 to 150. What percent drop is that?
    answer: 25%
  - question: I got 18 out of 24 on my quiz, what's that as a percentage?
    answer: 75%
  - question: What's two and a half times four?
    answer: '10'
  - question: What number do I get if I square 13 and subtract 69?
    answer: '100'
  - question: Is 7 a factor of 91?
    answer: 'Yes'
  - question: Dinner was $48. Work out 25% of 48.
    answer: '12'
  - question: What is 15% of 200 dollars?
    answer: '30'
  - question: Multiply the sum of 3 and 4 by 5.
    answer: '35'
  - question: 从100里减去37，还剩多少？
    answer: '63'
  - question: 我在记账，1200的15%是多少？
    answer: '180'
  - question: 房租从2000涨到2300，涨了百分之多少？
    answer: 15%
  - question: 9的平方减去4的平方，差是多少？
    answer: '65'
  - question: 48的四分之三是几
    answer: '36'
  - question: 帮忙口算下 15×12
    answer: '180'
  - question: A真B假，那么 A且非B 是真还是假？
    answer: 真
  - question: What is 42?
    abstain: true
  - question: What is something plus 3?
    abstain: true
  - question: 3 + ? = ?
    abstain: true
  - question: 5 x 3 = ?
    answer: '15'
  - question: Take 20 and cut it in half, then add 3.
    answer: '13'
  - question: Cut 90 by 3.
    abstain: true
  - question: Remove 3 from 12345.
    abstain: true
  - question: 10 less 3
    answer: '7'
  - question: What is 5 less than 12?
    answer: '7'
  - question: Name 7.
    abstain: true
  - question: Which is 12 times 3?
    answer: '36'
  - question: 100涨到120是多少
    abstain: true
  - question: 从12345中去掉3是多少
    abstain: true
  - question: Is True and False true?
    answer: 'No'
  - question: True or not
    abstain: true
  - question: From 50 to 40 is an increase of what percent?
    abstain: true
  - question: From 20% to 30% is a rise of what percent?
    abstain: true
  - question: From 50 to 40, what is the percent change?
    answer: -20%
  - question: I'm splitting the bill. What is 84 divided by 4?
    answer: '21'
  - question: 'Quick one before lunch: what''s 18 times 14?'
    answer: '252'
  - question: What is 30 percent off 90?
    answer: '63'
  - question: What's the total of 19.99 and 5.01?
    answer: '25'
  - question: What's 1/3 of 1/2?
    answer: 1/6
  - question: How much do 15 and 27 make?
    answer: '42'
  - question: If you double 35 and then subtract 12, what's the result?
    answer: '58'
  - question: What's 5 to the third, minus 25?
    answer: '100'
  - question: What is 0.35 as a percentage?
    answer: 35%
  - question: The value of 2^5 - 3^2 is?
    answer: '23'
  - question: How many percent is 9 of 36?
    answer: 25%
  - question: If p is true and q is false, what does p and (not q) give?
    answer: 'True'
  - question: Is it true or false that 9 squared is 81?
    answer: 'True'
  - question: 一件衣服200元，打七折要多少钱？
    answer: '140'
  - question: 十二的一半再加三是多少
    answer: '9'
  - question: 100除以4的结果再乘3等于多少
    answer: '75'
  - question: 3.5与2.5的和的一半是多少？
    answer: '3'
  - question: 请问 8 的立方等于几呀？
    answer: '512'
  - question: 如果把25扩大到原来的4倍，是多少？
    answer: '100'
  - question: “真或假”的结果是真还是假？
    answer: 真
  - question: Of 80, what is 25%?
    answer: '20'
  - question: 3 of 4 is what percent?
    answer: 75%
  - question: What percent is 20% of 50?
    abstain: true
  - question: 1 + 2 * 3 的结果再乘2是多少
    answer: '14'
  - question: 2乘3加4的和再乘2是多少
    abstain: true
  - question: We're splitting dinner. What's 96 divided by 4?
    answer: '24'
  - question: For my budget, I need 12% of 350.
    answer: '42'
  - question: I scored 45 out of 60. What percentage is that?
    answer: 75%
  - question: How much is a 15% tip on $60?
    answer: '9'
  - question: Just checking, is 13 times 7 equal to 91?
    answer: 'Yes'
  - question: If x is true and y is false, is x or y true?
    answer: 'Yes'
  - question: 超市打折，120元打八折是多少钱？
    answer: '96'
  - question: 辅导孩子作业，36除以4再加7等于几？
    answer: '16'
  - question: 非(真且假)是真还是假？
    answer: 真
  - question: "A shirt costs $80 after a 20% discount. What was the price?"
    abstain: true
  - question: "A shirt costs $80 with a 20% discount. How much do I pay?"
    abstain: true
  - question: "A shirt is $80, reduced by 20%. What is the price?"
    abstain: true
  - question: "A shirt costs $80. It was marked up by 25%. What is the cost?"
    abstain: true
  - question: "一件衣服卖80元，便宜了20%，价格是多少？"
    abstain: true
  - question: "What is 5!! + 1?"
    abstain: true
  - question: "3!!等于多少啊"
    abstain: true
  - question: "What is 2 * 0.333...?"
    abstain: true
  - question: "what is 1 + 2 + 3..."
    abstain: true
  - question: "What is 3 + 4? Check my friend is double that."
    abstain: true
  - question: "A shirt costs $80. It is 20% off. What is the price after the increase?"
    abstain: true
  - question: "How many 9s are there in 99?"
    abstain: true
  - question: "99里面有几个9？"
    abstain: true
  - question: "What is the square root of 9 plus 16?"
    abstain: true
  - question: "What is the mean of 1, 2 and 3 plus 4?"
    abstain: true
  - question: "The shirt after tax is $110. What is 10% tax on 110?"
    abstain: true
  - question: "Which is smaller: 7 or -5?"
    answer: "-5"
  - question: "Which is greater: -1 or -1/8?"
    answer: "-1/8"
  - question: "Find the second largest of 2^3, 19, 7 and 11."
    answer: "11"
  - question: "Which is the third smallest value?"
    choices: ["0.5", "-2", "1/4", "9"]
    answer: "0.5"
  - question: "Which number is closest to 1/2: 0.3, 0.65 or 1?"
    answer: "0.65"
  - question: "Pick the largest of these numbers: 1.5e+2 149 12"
    answer: "150"
  - question: "What is the second largest of 3*3, 9 and 4?"
    abstain: true
  - question: "Which is closest to 5: 4 or 6?"
    abstain: true
  - question: "Does 7 divide 91?"
    answer: "Yes"
  - question: "Is 91 composite?"
    answer: "Yes"
  - question: "Is 1 composite?"
    answer: "No"
  - question: "Are 0.5 and 1/2 unequal?"
    answer: "No"
  - question: "What is the smallest common multiple of 12 and 18?"
    answer: "36"
  - question: "Find the lowest common denominator of 5/6 and 3/8."
    answer: "24"
  - question: "Find the common denominator of 2/4 and 1/3."
    abstain: true
  - question: "What is the hundreds digit of 48213?"
    answer: "2"
  - question: "What is the thousands digit of 482?"
    abstain: true
  - question: "List the prime factors of 360."
    answer: "2, 3, 5"
  - question: "What is the prime factorization of 84?"
    answer: "2 × 2 × 3 × 7"
  - question: "List the factors of 12."
    answer: "1, 2, 3, 4, 6, 12"
  - question: "How many factors does 36 have?"
    answer: "9"
  - question: "What is the square root of 2, to 3 decimal places?"
    answer: "1.414"
  - question: "What is the fifth root of 1000 to the nearest integer?"
    answer: "4"
  - question: "Round 7.2 up to the nearest whole number."
    answer: "8"
  - question: "Round 1250 to the nearest 100."
    answer: "1300"
  - question: "What is 1 + 2 + 3 + ... + 100?"
    answer: "5050"
  - question: "What is 1 + 2 + ... + 64?"
    abstain: true
  - question: "What is 1 + 3 + 5 + ... + 100?"
    abstain: true
  - question: "What is 2 × 1 + 2 + 3 + ... + 10?"
    abstain: true
  - question: "What is $\\frac{3}{4} \\times 8$?"
    answer: "6"
  - question: "What is 2\\frac{1}{2} + 1?"
    answer: "7/2"
  - question: "What is 3(1/2) + 1?"
    abstain: true
  - question: "What is -1.5^2?"
    abstain: true
  - question: "What is the range of 3, 9 and 4?"
    answer: "6"
  - question: "3.14159保留两位小数是多少？"
    answer: "3.14"
  - question: "把0.45化成百分数。"
    answer: "45%"
  - question: "把7.996精确到百分位。"
    answer: "8.00"
  - question: "36的(3/4)减去5，差是多少？"
    answer: "22"
  - question: "4除36的商加上7，和是多少？"
    answer: "16"
  - question: "10除2的商是多少？"
    abstain: true
  - question: "15个24的和是多少"
    answer: "360"
  - question: "最大的三位数与最小的两位数的差是多少？"
    answer: "989"
  - question: "2.5的小数点向右移动两位是多少？"
    answer: "250"
  - question: "4.8缩小到原来的(1/10)是多少？"
    answer: "0.48"
  - question: "比20米多(1/4)是多少米？"
    answer: "25"
  - question: "比20米多(1/4)米是多少米？"
    answer: "81/4"
  - question: "比20多(1/4)是多少？"
    abstain: true
  - question: "(3/5)吨的(1/3)是多少吨．"
    answer: "1/5"
  - question: "40千克增加25%后是多少千克？"
    answer: "50"
  - question: "25比20多几分之几？"
    answer: "1/4"
  - question: "15是20的几分之几"
    answer: "3/4"
  - question: "12:18的比值是多少"
    answer: "2/3"
  - question: "怎样简便就怎样算．25*32*125．"
    answer: "100000"
  - question: "计算下面各题．(3/4)+(1/6)*3．"
    answer: "5/4"
  - question: "2又(1/2)加1是多少"
    answer: "7/2"
  - question: "24的因数有哪些？"
    answer: "1、2、3、4、6、8、12、24"
  - question: "把60分解质因数。"
    answer: "2 × 2 × 3 × 5"
  - question: "18有几个因数？"
    answer: "6"
  - question: "25×80的积的末尾有几个0？"
    answer: "3"
  - question: "4821的百位上的数字是多少？"
    answer: "8"
  - question: "3、2×5、5、7中，第二大的数是哪个？"
    answer: "7"
  - question: "57是不是合数？"
    answer: "是"
  - question: "200比160多多少？"
    answer: "40"
  - question: "用12与8的和去除100，商是多少？"
    answer: "5"
  - question: "5比3大多少？"
    answer: "2"
  - question: "30 is what percent more than 20?"
    answer: "50%"
  - question: "判断：等式3×4=12对吗？"
    answer: "是"
  - question: "What is gcd(12, 18)?"
    answer: "6"
  - question: "把3、4和5相加，结果是多少？"
    answer: "12"
  - question: "What is $80 after a 25% discount?"
    answer: "60"
  - question: "What is 3 dozen plus 4?"
    answer: "40"
  - question: "What is 15% of 80, in percent?"
    abstain: true
  - question: "What is 1 + 2 + 3 + ... + 10 squared?"
    abstain: true
  - question: "What is the units digit of 12 times 13?"
    answer: "6"
  - question: "12乘13的个位数字是多少？"
    answer: "6"
  - question: "5吨减去(1/5)是多少吨？"
    abstain: true
  - question: "3米乘4米是多少米？"
    abstain: true
  - question: "Convert 101 to decimal."
    abstain: true
  - question: "计算：(2)(5+3)×2"
    abstain: true
  - question: "Which is bigger, 0.334 or 0.331, to 2 decimal places?"
    abstain: true
  - question: "What is 0.5\\frac{1}{2}?"
    abstain: true
  - question: "0×5的积的末尾有几个0？"
    abstain: true
  - question: "7.2/0.08的商是多少．"
    answer: "90"
  - question: "比3.5少1.8的数是多少．"
    answer: "1.7"
  - question: "72与48的差除它们的和，商是多少？"
    answer: "5"
  - question: "从100里减去25与3的积，差是多少？"
    answer: "25"
  - question: "12个(5/6)是多少．"
    answer: "10"
  - question: "把3.6平均分成9份，每份是多少．"
    answer: "0.4"
  - question: "4.8是0.6的几倍？"
    answer: "8"
  - question: "50比40多百分之几？"
    answer: "25%"
  - question: "最小的合数的倒数是多少．"
    answer: "0.25"
  - question: "18和24的最小公倍数是多少．"
    answer: "72"
  - question: "36的所有因数的和是多少．"
    answer: "91"
  - question: "20以内的质数有多少个．"
    answer: "8"
  - question: "同时是2、3、5的倍数的最大两位数是多少．"
    answer: "90"
  - question: "一个数既是12的倍数，又是12的因数，这个数是多少．"
    answer: "12"
  - question: "在一个比例中，两个内项互为倒数，一个外项是2.5，另一个外项是多少．"
    answer: "0.4"
  - question: "Increase 80 by 15%."
    answer: "92"
  - question: "Find the mean of 4, 8, 10 and 14."
    answer: "9"
  - question: "What is the value of the digit 7 in 4,732?"
    answer: "700"
  - question: "Simplify the ratio 18:24."
    answer: "3:4"
  - question: "156/12的商是多少位数．"
    answer: "2"
  - question: "(1/2)与(1/3)的和乘它们的差，积是多少？"
    answer: "5/36"
  - question: "6个0.1和5个0.01组成的数是多少．"
    answer: "0.65"
  - question: "由3个百、5个一组成的数是多少．"
    answer: "305"
  - question: "从360里连续减去多少个12，结果是0．"
    answer: "30"
  - question: "除数是9，商是15，余数是最大的，被除数是多少．"
    answer: "143"
  - question: "把32.5缩小100倍是多少．"
    answer: "0.325"
  - question: "最小的质数与最小的合数的和是多少．"
    answer: "6"
  - question: "0.25与它的倒数的和是多少．"
    answer: "4.25"
  - question: "12、18和30的最大公约数是多少．"
    answer: "6"
  - question: "50以内7的最大倍数是多少．"
    answer: "49"
  - question: "能同时被3和4整除的最小三位数是多少．"
    answer: "108"
  - question: "分母是8的所有最简真分数的和是多少．"
    answer: "2"
  - question: "(7/12)的分数单位是多少．"
    answer: "1/12"
  - question: "What is the difference between 902 and 457?"
    answer: "445"
  - question: "What must be added to 37 to make 100?"
    answer: "63"
  - question: "What is the smallest prime number greater than 50?"
    answer: "53"
  - question: "What is the reciprocal of 5/7?"
    answer: "7/5"
  - question: "Decrease 250 by 20%."
    answer: "200"
  - question: "What is the median of 3, 9, 4, 7, 12?"
    answer: "7"
  - question: "How many tenths are in 3.4?"
    answer: "34"
  - question: "What is the complement of a 35 degree angle?"
    answer: "55"
  - question: "457/6的余数是多少．"
    answer: "1"
  - question: "计算25*18，积是多少位数．"
    answer: "3"
  - question: "将7.05的小数点先向右移动三位，再向左移动一位，结果是多少．"
    answer: "705"
  - question: "把78500改写成用万作单位的数是多少万．"
    answer: "7.85"
  - question: "10以内所有奇数的和是多少．"
    answer: "25"
  - question: "16和40的最大公因数与最小公倍数的和是多少．"
    answer: "88"
  - question: "一个数的最大因数是18，这个数是多少．"
    answer: "18"
  - question: "一个数除以4余1，除以5余1，这个两位数最小是多少．"
    answer: "21"
  - question: "把1.2：0.8化成最简整数比是多少．"
    answer: "3:2"
  - question: "在比例里，两个外项分别是4和9，一个内项是6，另一个内项是多少．"
    answer: "6"
  - question: "五边形的内角和是多少度．"
    answer: "540"
  - question: "Find the quotient of 144 and 12."
    answer: "12"
  - question: "How much greater is 81 than 46?"
    answer: "35"
  - question: "Divide the difference of 50 and 14 by 4."
    answer: "9"
  - question: "What is the sum of the first 10 positive integers?"
    answer: "55"
  - question: "How many prime numbers are there between 10 and 30?"
    answer: "6"
  - question: "What fraction of 60 is 45?"
    answer: "0.75"
  - question: "What is the sum of the interior angles of a hexagon?"
    answer: "720"
  - question: "48的(5/6)比它的(1/2)多多少？"
    answer: "16"
  - question: "两位数中，最大的质数是多少．"
    answer: "97"
  - question: "在1～20中，合数有多少个．"
    answer: "11"
  - question: "-5的绝对值与3的相反数的和是多少．"
    answer: "2"
  - question: "What is the largest prime number less than 40?"
    answer: "37"
  - question: "What is the sum of all odd numbers between 10 and 20?"
    answer: "75"
  - question: "What number is halfway between 14 and 30?"
    answer: "22"
  - question: "□÷6=12…□，被除数最大是多少？"
    answer: "77"
  - question: "除数是8，商是3，余数最大是多少？"
    answer: "7"
  - question: "What is the mode of 1, 3, 3, 8?"
    answer: "3"
  - question: "3个5相乘是多少．"
    answer: "125"
  - question: "2除8，商是多少．"
    answer: "4"
  - question: "What is the largest prime factor of 12?"
    answer: "3"
  - question: "由3个十和5个百分之一组成的数是多少．"
    answer: "30.05"
  - question: "4个千万和3个万组成的数是多少．"
    answer: "40030000"
  - question: "1到100的自然数的和是多少．"
    answer: "5050"
  - question: "distance between 5 and 2 in percent"
    abstain: true
  - question: "What is the mean of 70 and 80 in percent?"
    abstain: true
  - question: "What is half of 80 in percent?"
    abstain: true
  - question: "5比2多多少？用百分数表示"
    abstain: true
  - question: "比3大的最小的数是多少？"
    abstain: true
  - question: "20以内的偶数有多少个？"
    abstain: true
  - question: "100以内5的倍数有多少个？"
    abstain: true
  - question: "一个数除以3余1，除以5余1，这个数最小是多少？"
    abstain: true
  - question: "一个数是12的因数，这个数是多少？"
    abstain: true
  - question: "6和8的因数有多少个？"
    abstain: true
  - question: "12的质因数的和是多少？"
    abstain: true
  - question: "10到20之间最大的质数与最小的质数的差是多少？"
    abstain: true
  - question: "-3与-5的绝对值的和是多少？"
    abstain: true
  - question: "计算：9+99+…+99999"
    abstain: true
  - question: "计算：1-2+3-4+…+100"
    abstain: true
  - question: "计算：1+2+3+5+…+89"
    abstain: true
  - question: "2.5*4.1的积是多少位数？"
    abstain: true
  - question: "把78500改写成用万作单位的数是多少亿？"
    abstain: true
  - question: "在一个比例中，两个外项的积是12，一个内项是3，另一个外项是多少？"
    abstain: true
  - question: "How many odd numbers are less than 10?"
    abstain: true
  - question: "What is the smallest prime number more than 50 times 2?"
    abstain: true
  - question: "What is the smallest 1-digit number?"
    abstain: true
  - question: "What is the value of the digit 7 in 7,732?"
    abstain: true
  - question: "What is the complement of 120 degrees?"
    abstain: true
  - question: "What is the mode of 1, 2, 2, 3, 3?"
    abstain: true
  - question: "What is the smallest common multiple of 17000 and 14001?"
    answer: "238017000"
  - question: "What is the greatest common factor of 4000002 and 78?"
    answer: "6"
  - question: "125与75的和除以它们的差，商是多少？"
    answer: "4"
  - question: "16乘25的积比500少多少？"
    answer: "100"
  - question: "24比30少百分之几？"
    answer: "20%"
  - question: "一个数除以12，商是8，余数最大时，这个数是多少．"
    answer: "107"
  - question: "最小的四位数比最大的两位数多多少．"
    answer: "901"
  - question: "What is the supplement of an angle of 115°?"
    answer: "65"
  - question: "最小的非零自然数是多少．"
    answer: "1"
  - question: "最大的一位数与最小的质数的积是多少．"
    answer: "18"
  - question: "What is the sum of the even numbers from 1 to 10?"
    answer: "30"
  - question: "What is the largest two-digit number less than the square of 7?"
    abstain: true
  - question: "能被5整除的最小的自然数是多少？"
    abstain: true
  - question: "(1/4)与(1/3)的差是多少"
    abstain: true
  - question: "(1/4)与(1/3)的和除以它们的差，商是多少"
    abstain: true
  - question: "12与18的最大公因数与最小公倍数的差是多少"
    abstain: true
  - question: "最小的三位数与最大的三位数的差是多少"
    abstain: true
  - question: "最小的合数与最大的一位数的差是多少"
    abstain: true
  - question: "8扩大0.5倍是多少"
    abstain: true
  - question: "8缩小0.5倍是多少"
    abstain: true
  - question: "8扩大1.0倍是多少"
    abstain: true
  - question: "一个数除以7，商是5.5，这个数最大是多少"
    abstain: true
  - question: "25*4的商是几位数"
    abstain: true
  - question: "125/5的积是几位数"
    abstain: true
  - question: "8减去3，积是多少"
    abstain: true
  - question: "12加上8除以4，商是多少"
    abstain: true
  - question: "12加上8乘4，积是多少"
    abstain: true
  - question: "24减去8除以4，商是多少"
    abstain: true
  - question: "5乘4加上6，积是多少"
    abstain: true
  - question: "60除以4加上6，商是多少"
    abstain: true
  - question: "比20多5的2倍是多少"
    abstain: true
  - question: "20比25多多少"
    abstain: true
  - question: "25比20少多少"
    abstain: true
  - question: "20元减去(1/4)是多少元"
    abstain: true
  - question: "6米是3的多少倍"
    abstain: true
  - question: "在一个比例中，两个内项分别是2和6，一个内项是3，另一个内项是多少"
    abstain: true
  - question: "2+3+5+8+…+233=多少"
    abstain: true
  - question: "How much more is 3 than 5?"
    abstain: true
  - question: "比20吨多(1/4)吨的(1/2)是多少吨"
    abstain: true
  - question: "2、3的倒数的和是多少"
    abstain: true
  - question: "2、3、4的平方的和是多少"
    abstain: true
  - question: "12与8的和除以4减去1，商是多少"
    abstain: true
  - question: "10加上一半是多少"
    abstain: true
  - question: "10减去一半是多少"
    abstain: true
  - question: "10加上一半的和是多少"
    abstain: true
  - question: "100元减去20元打八折是多少元"
    abstain: true
  - question: "100加上20扩大2倍是多少"
    abstain: true
  - question: "10加上6减半是多少"
    abstain: true
  - question: "10加上6翻一倍是多少"
    abstain: true
  - question: "15与25的和乘它们的差，积是多少"
    abstain: true
  - question: "(2/3)与(3/4)的差的倒数是多少"
    abstain: true
  - question: "What is half of 10 minus 2?"
    abstain: true
  - question: "48除以12减去4，商是多少"
    abstain: true
  - question: "48除以4与12的差，商是多少"
    abstain: true
  - question: "36加上4的和乘5减去2，积是多少"
    abstain: true
  - question: "7.2减去1.2乘0.5，所得的积除以3，商是多少"
    abstain: true
  - question: "(5/6)与它的倒数的差是多少"
    abstain: true
  - question: "3和4的倒数相加的和是多少"
    abstain: true
  - question: "50增加了10%的2倍是多少"
    abstain: true
  - question: "50元除以5元是多少元"
    abstain: true
  - question: "2与5的倒数相乘的积是多少"
    abstain: true
  - question: "8与12的积除以它们的差，商是多少"
    abstain: true
  - question: "从90里减去30除以5，商是多少"
    abstain: true
  - question: "0.4的平方与0.6的平方的差是多少"
    abstain: true
  - question: "最大的三位数比最小的四位数多多少"
    abstain: true
  - question: "What is 40 increased by twice 5%?"
    abstain: true
  - question: "What is the difference of 2.5 and 7.5?"
    abstain: true
  - question: "By how much does 12 exceed 20?"
    abstain: true
  - question: "48减去12的差除以3，商是多少"
    answer: "12"
  - question: "20元增加(1/4)是多少元"
    answer: "25"
