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
