# Questions with something around them. Each gives the `answer`, or must make the reasoner abstain.
cases:
  - {question: "Solve the following multiplication: 12 * 5. Give only the result.", answer: "60"}
  - question: "State the final answer to the following arithmetic problem: 4 - 1 - 7 ="
    answer: "-4"
  - question: "Answer this logic question. Kim is taller than Lee. Is Lee taller than Kim?
      Answer true or false."
    answer: "False"
  - {question: "What is 2/3? Round your answer to 2 decimal places.", answer: "0.67"}
  - {question: "What is 1234 * 2, to the nearest hundred?", answer: "2500"}
  - {question: "What is 1234 * 2? Give your answer to 2 significant figures.", answer: "2500"}
  - {question: "What is 9.99 * 1? Answer correct to 2 significant figures.", answer: "10"}
  - {question: "What is 7 / 2 + 1? Write the answer as a mixed number.", answer: "4 1/2"}
  - {question: "What is 300 * 41? Answer in scientific notation (e.g., 1.5e+3).", answer: 1.23e+4}
  - {question: "Solve 3x = 2. Round to 3 decimal places.", answer: "0.667"}
  - {question: "请回答下面的问题：10÷3等于多少？（得数保留两位小数）", answer: "3.33"}
  - {question: "甲比乙⼤，乙比丙⼤。谁最⼩？", answer: 丙}
  - question: "What is 2 + 2?\n(A) 3\n(B) 4\nAnswer with the letter of the correct option."
    answer: B
  - question: "Consider these statements:\n1. All cats are pets\n2. No pets are wild\n\n
      Does it logically follow that:\nNo cats are wild?\n(Answer Yes or No)"
    answer: "Yes"
  - question: "已知：\n①甲比乙高\n②乙比丙高\n谁最高？"
    answer: 甲
  - question: "Premise 1: All cats are pets.\nPremise 2: Tom is a cat.\nHypothesis: Tom is not a
      pet."
    choices: [entailment, neutral, contradiction]
    answer: contradiction
  - question: "Determine the relationship between the premises and the hypothesis.\n
      Premises: All cats are pets. All pets are tame.\nHypothesis: All cats are tame."
    answer: entailment
  - question: "Premise: All cats are pets. Tom is a pet.\nHypothesis: Tom is a cat."
    choices: [entailment, not entailment]
    answer: not entailment
  - question: "前提：所有猫都是动物。咪咪是猫。\n假设：咪咪是动物。"
    choices: [蕴含, 矛盾, 中立]
    answer: 蕴含
  - question: "前提：所有猫都是动物。咪咪是动物。\n假设：咪咪是猫。"
    choices: [蕴含, 不蕴含]
    answer: 不蕴含
  - question: 'Kim is taller than Lee. Who is taller? (Format your answer like: "X is taller")'
    abstain: true
  - {question: "Kim is taller than Lee. Who is taller? Round to 2 decimal places.", abstain: true}
  - {question: "What is 2/3? Round to 2 decimal places. Round to 1 decimal place.", abstain: true}
  - {question: "What is 7 / 2? Answer with an integer.", abstain: true}
  - {question: "What is 7 + 2? Answer yes or no.", abstain: true}
  - {question: "What is 7 + 2? Answer in Roman numerals.", abstain: true}
  - {question: "What is 7 + 2? Answer in HH:MM.", abstain: true}
  - {question: "Is 22/7 = 3.14 to two decimal places?", abstain: true}
  - {question: "Your task is to sort numbers in descending order. Sort: 1, 3, 2", answer: "3, 2, 1"}
  - question: "Sort these words alphabetically: states, again, please"
    abstain: true
  - question: "Sort these words alphabetically: pear\napple\nthanks"
    answer: "apple, pear, thanks"
  - question: "Find the lcm of 4 and 6. Give only the gcd as your final answer."
    abstain: true
  - question: "What is 0.5 + 0.25? Give only the simplified fraction as your final answer."
    answer: "3/4"
  - question: "What is 8 / 2? Give the name."
    abstain: true
  - question: "What is 1 km plus 1000 m? Answer with a number."
    abstain: true
  - question: "Ok, here's a quick maths question: what is 6 * 7? Thanks!"
    answer: "42"
  - question: "Your task is to compute a multiplication. What is 6 * 7? Answer with -1 if there is
      no answer."
    answer: "42"
  - question: "Please solve this problem to at most 3 significant digits, rounding half up. 1 / 8 +
      1 = ?"
    answer: "1.13"
  - question: "What is 4 / 6 + 0 in its lowest terms?"
    answer: "2/3"
  - question: "What is 12 / 4? Answer with an integer."
    answer: "3"
  - question: "Sort these words (using ASCII ordering): b, a, C. Separate them with spaces."
    answer: "C a b"
  - question: "Sort these numbers: 3, 1, 2. Return them as a JSON list of strings."
    answer: "[\"1\", \"2\", \"3\"]"
  - question: "Sort these numbers: 3, 1\nInstead of giving your answer as 4, 5, use ['4', '5']
      instead."
    answer: "['1', '3']"
  - question: "How long is it from 09:00 to 10:30? Answer in HH:MM:SS."
    answer: "01:30:00"
  - question: "你好，请回答下面的数学题：3加4等于多少？只给出答案即可。谢谢"
    answer: "7"
  - question: "请问7是质数吗？请回答“是”或“否”。"
    answer: "是"
  - question: "3÷4用百分数表示是多少？"
    answer: "75%"
  - question: "1234×2，结果精确到百位"
    answer: "2500"
  - question: "把3、1、2从小到大排列，用空格隔开"
    answer: "1 2 3"
  - question: "What is 1 / 8? Answer with a number, for example 50%."
    abstain: true
  - question: "What is 2 * 3? Answer with a number, e.g. 4.00."
    abstain: true
  - question: "Use the following notation: or = ∧. P ∧ Q. Is P true?"
    abstain: true
  - question: "Return the conclusion formula. Use the following notation: or = ∨, and = ∧,
      implies = →, iff = ↔, not = ¬. P → Q. ¬Q. What follows?"
    answer: "¬P ∧ ¬Q"
  - question: "hmm... Kim's taller than Lee, so who is shorter??"
    answer: "Lee"
  - question: "ok can u tell me whats 6 * 7 real quick"
    answer: "42"
  - question: "Kim n Lee r taller than Max. Who is the shortest?"
    answer: "Max"
  - question: "Kim & Lee are taller than Max, who is the shortest"
    answer: "Max"
  - question: "A bag w/ 1 red and 3 blue balls. I draw one. whats the prob of red?"
    answer: "1/4"
  - question: "话说，帮我算一下 6乘7 到底是多少啊？？"
    answer: "42"
  - question: "帮我看看，甲比乙高 乙比丙高，那么谁最高呀"
    answer: "甲"
  - question: "帮忙把3、1、2从小到大排列哈哈"
    answer: "1、2、3"
  - question: "一个数的3倍是36，求这个数。(列方程)"
    answer: "12"
  - question: "一个数的4倍是36，求这个数。(用方程来解)"
    answer: "9"
