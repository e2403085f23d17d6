cases:
  # Conditionals
  - {question: "If it rains, the pitch gets wet. It is raining. Is the pitch wet?", answer: "Yes"}
  - {question: "if it snows school is closed. school isn't closed. did it snow?", answer: "No"}
  - {question: "If Nora studies, she will pass. She didn't pass. Did Nora study?", answer: "No"}
  - {question: "Whenever the kettle boils, the window fogs up. The kettle boiled. Did the window fog up?", answer: "Yes"}
  - {question: "The lamp glows only if the switch is on. The switch is not on. Does the lamp glow?", answer: "No"}
  - {question: "Unless Omar pays, he can't enter. Omar entered. Did he pay?", answer: "Yes"}
  - {question: "We'll go hiking unless it rains. It doesn't rain. Will we go hiking?", answer: "Yes"}
  - {question: "The gate opens if and only if the code is valid. The code isn't valid. Does the gate open?", answer: "No"}
  - {question: "If you water a fern, you get a badge. Ivy watered a fern. Does Ivy get a badge?", answer: "Yes"}
  - {question: "If a number is divisible by 6, then it is even. 18 is divisible by 6. Is 18 even?", answer: "Yes"}
  - {question: "If prices rise, people complain. People did not complain. Did prices rise?", answer: "No"}
  - {question: "If there is smoke, there is a fire. There is no fire. Is there smoke?", answer: "No"}
  - {question: "If today is Friday, I eat fish. Today is Friday. Do I eat fish?", answer: "Yes"}
  - {question: "If P then Q. If Q then R. Not R. Is P true?", answer: "No"}
  - {question: "A implies B. B is false. Is A true?", answer: "No"}
  - {question: "If the bus is late, Jo walks, and if Jo walks, Jo gets tired. The bus was late. Is Jo tired?", answer: "Yes"}
  - {question: "Having a permit is necessary for parking here. Lena does not have a permit. Does Lena park here?", answer: "No"}
  - {question: "Being a square is sufficient for being a rhombus. This shape is a square. Is it a rhombus?", answer: "Yes"}
  - {question: "To vote, you must be registered. Paul is not registered. Did Paul vote?", answer: "No"}
  - question: If the oven is on, the kitchen is warm. The kitchen is warm. Is the oven on?
    choices: ["Yes", "No", Cannot be determined]
    answer: Cannot be determined
  - {question: "If the dog barks, the baby wakes up. The baby woke up. Can we conclude that the dog barked?", answer: "No"}
  # Disjunctions
  - {question: "Either Rui or Sam took the key. Rui didn't take the key. Did Sam take the key?", answer: "Yes"}
  - {question: "Mia is either at home or at work. She's not at work. Is she at home?", answer: "Yes"}
  - {question: "Ben drinks tea or coffee, but not both. He drinks tea. Does he drink coffee?", answer: "No"}
  - {question: "Neither Kai nor Zoe is late. If the train stops, Zoe is late. Did the train stop?", answer: "No"}
  # Quantifiers
  - {question: "If all glips are frobs and all frobs are snarks, are all glips snarks?", answer: "Yes"}
  - {question: "All men are mortal, and Socrates is a man. Is Socrates mortal?", answer: "Yes"}
  - {question: "No reptiles have fur. All geckos are reptiles. Do any geckos have fur?", answer: "No"}
  - {question: "Only members can borrow books. Ana borrowed a book. Is Ana a member?", answer: "Yes"}
  - {question: "Everyone in the choir reads music. Theo is in the choir. Does Theo read music?", answer: "Yes"}
  - {question: "Every student who cheats fails. Lia is a student. Lia did not fail. Did she cheat?", answer: "No"}
  - {question: "Some bakers are poets. All poets are dreamers. Does it follow that some bakers are dreamers?", answer: "Yes"}
  - {question: "All tulips are flowers. Some flowers fade quickly. Can we conclude that some tulips fade quickly?", answer: "No"}
  - {question: "All A are B. No B are C. Is it possible that some A are C?", answer: "No"}
  - {question: "A whale is a mammal. No mammal is a fish. Bo is a whale. Is Bo a fish?", answer: "No"}
  - question: Quompuses are not dull. Each blimpus is a quompus. Rae is a blimpus. Is the following statement true or false? Rae is dull.
    choices: [A) True, B) False]
    answer: B) False
  - {question: "Otto is calm. Calm, tidy people are wise. True, false or unknown: Otto is not calm.", answer: "False"}
  - question: Pia is calm. All calm, tidy things are wise. Based on these facts, is the following statement true, false, or unknown? Pia is wise.
    answer: Unknown
  # Options
  - question: No wugs are daxes. Some tivs are wugs. Which of the following must be true?
    choices: [Some tivs are not daxes, All tivs are daxes, No tivs are daxes, Some daxes are tivs]
    answer: Some tivs are not daxes
  - question: If the server crashes, an alert is sent. No alert was sent. What follows?
    choices: [The server crashed., The server did not crash., Nothing follows.]
    answer: The server did not crash.
  - question: If Eve is in Lyon, she is smiling. Eve is not in Lyon. What can we conclude?
    choices: [Eve is smiling, Eve is not smiling, Eve may or may not be smiling]
    answer: Eve may or may not be smiling
  - question: 'Which statement is logically equivalent to "If the bell rings, the class ends"?'
    choices: ["If the class ends, the bell rings", "If the class does not end, the bell does not ring"]
    answer: If the class does not end, the bell does not ring
  # Validity and names
  - {question: "All pilots are brave. Uma is brave. Therefore, Uma is a pilot. Is this argument valid?", answer: "No"}
  - {question: "Valid or invalid? No cats bark; Tib is a cat; so Tib doesn't bark.", answer: Valid}
  - question: "Premise 1: All moths are insects.\nPremise 2: All ants are insects.\nConclusion: All moths are ants.\nWhich fallacy does this argument commit?"
    answer: undistributed middle
  - question: 'Dan argues: "If it rains, the road is wet. The road is wet, so it rained." What fallacy is this?'
    choices: [Denying the antecedent, Affirming the consequent, Straw man, No fallacy]
    answer: Affirming the consequent
  - {question: "If Al runs, he sweats. Al isn't sweating. So Al isn't running. What is the name of this argument form?", answer: modus tollens}
  - {question: "Either Ann or Bo broke the vase. Ann didn't. Who broke the vase?", answer: Bo}
  - {question: "You can't get in without a pass. Sue got in. Does she have a pass?", answer: "Yes"}
  - {question: "Tom and Ann are not both guilty. Tom is guilty. Is Ann guilty?", answer: "No"}
  - {question: "Yeast is necessary for bread. There is no yeast. Is there bread?", answer: "No"}
  - {question: "Al must be a cat, since all cats purr and Al purrs. Is this valid?", answer: "No"}
  - {question: "All flurbs are green and no green thing is tasty. Can a flurb be tasty?", answer: "No"}
  - question: What is the negation of "all swans are white"?
    choices: [No swans are white, Some swans are not white]
    answer: Some swans are not white
  # Chinese
  - {question: 或者小张去，或者小李去。小张不去。谁去？, answer: 小李}
  - {question: 张三和李四不能都去。张三去了。李四去了吗？, answer: 否}
  - {question: 只有买了票的人才能上车。小孙上车了。他买票了吗？, answer: 是}
  - {question: 有些同学会游泳，所有会游泳的人都不怕水。能否推出有些同学不怕水？, answer: 是}
  - {question: 如果p为真，那么q为假。p为真。q成立吗？, answer: 否}
  - {question: 如果下雨，地就会湿。现在下雨了。地湿了吗？, answer: 是}
  - {question: 如果天下雨，那么比赛取消。比赛没有取消，请问下雨了吗？, answer: 否}
  - {question: 如果明天下雨，我就不去公园。我去了公园。下雨了吗？, answer: 否}
  - {question: 只有努力才能及格。小明没有努力。他能及格吗？, answer: 否}
  - {question: 只有年满18岁，才能投票。小李投票了。小李年满18岁了吗？, answer: 是}
  - {question: 只有会员才能进入。张三不是会员。张三能不能进入？, choices: [能, 不能, 无法确定], answer: 不能}
  - {question: 除非小红请假，否则她会来上课。小红没来上课。她请假了吗？, answer: 是}
  - {question: 只要停电，电梯就会停运。电梯没有停运。是否停电了？, answer: 否}
  - {question: 小王要么在家，要么在学校。小王不在家。他在学校吗？, answer: 是}
  - {question: 要么甲去，要么乙去。甲去了。乙去了吗？, answer: 否}
  - {question: 小刚喝茶或者咖啡。他没有喝茶。他喝咖啡了吗？, answer: 是}
  - {question: 所有的猫都是动物，咪咪是猫，那么咪咪是动物吗？, answer: 是}
  - {question: 所有咕噜都是哇啦，没有哇啦是叮咚。有些咕噜是叮咚吗？, answer: 否}
  - {question: 凡是金属都能导电。铜是金属。铜能导电吗？, answer: 是}
  - {question: 所有鸟都有羽毛。蝙蝠没有羽毛。蝙蝠是鸟吗？, answer: 否}
  - {question: 有些学生喜欢数学。所有喜欢数学的人都很细心。能否推出有些学生很细心？, answer: 是}
  - {question: 如果一个数能被4整除，那么它是偶数。7不是偶数。7能被4整除吗？, answer: 否}
  - {question: 持有护照是出国的必要条件。小张没有持有护照。小张出国了吗？, answer: 否}
  - {question: 如果下雨，地就会湿。地湿了。所以下雨了。这个推理有效吗？, answer: 否}
  - {question: 如果下雨，地就会湿。地湿了。下雨了吗？, choices: [下了, 没下, 无法确定], answer: 无法确定}
  - question: 如果小明生病，他就请假。小明没有生病，所以他没有请假。这个推理犯了什么错误？
    choices: [肯定后件, 否定前件, 偷换概念, 没有错误]
    answer: 否定前件
  - question: 所有医生都懂急救，有些志愿者是医生。由此可以推出：
    choices: [有些志愿者懂急救, 所有志愿者都懂急救, 有些志愿者不懂急救]
    answer: 有些志愿者懂急救
  - question: 并非所有的鸟都会飞。以下哪项一定为真？
    choices: [有些鸟不会飞, 所有鸟都不会飞, 所有鸟都会飞]
    answer: 有些鸟不会飞
  # Hedges, exceptions, reports and loose ends
  - {question: "Most birds can fly. Pip is a bird. Can Pip fly?", abstain: true}
  - {question: "If it rains, the pitch usually gets wet. It is raining. Is the pitch wet?", abstain: true}
  - {question: "All birds except penguins can fly. Pip is a bird. Can Pip fly?", abstain: true}
  - {question: "Al says that all cats purr. Tib is a cat. Does Tib purr?", abstain: true}
  - {question: "If it rains, the pitch is wet. The pitch is dry. Therefore it did not rain. Is this valid?", abstain: true}
  - {question: "If it rains, the pitch is wet. It is pouring. Does it follow that the pitch is wet?", abstain: true}
  - {question: "All bachelors are unmarried. Jon is married. Does it follow that Jon is not a bachelor?", abstain: true}
  - {question: "All elephants are animals. Bo is a small elephant. Does it follow that Bo is a small animal?", abstain: true}
  - {question: "All unicorns are horses. Does it follow that some horses are unicorns?", abstain: true}
  - {question: "Ben drinks tea or coffee. He drinks tea. So he doesn't drink coffee. Is this valid?", abstain: true}
  - {question: "If Tom calls Mary, she smiles. Tom called Mary. Does Tom smile?", abstain: true}
  - {question: "All cats purr. Tib is a cat. Tib does not purr. Is Tib a cat?", abstain: true}
  - {question: "All red things are big. Al is not big. True, false or unknown: Al is red.", abstain: true}
  - {question: "Every fox chases hens. Rex is a fox. Is Rex chased?", abstain: true}
  - {question: "All students get a discount. Ida was a student. Does Ida get a discount?", abstain: true}
  - {question: 大多数鸟都会飞。企鹅是鸟。企鹅会飞吗？, abstain: true}
  - {question: 如果下雨，地可能会湿。下雨了。地湿了吗？, abstain: true}
  - {question: 如果下雨，地就会湿。地是干的。所以没下雨。这个推理有效吗？, abstain: true}
  - {question: 小明认为所有猫都怕水。咪咪是猫。咪咪怕水吗？, abstain: true}
  - {question: 所有猫都怕水。小明有猫。小明怕水吗？, abstain: true}
  - {question: 只要努力就能及格。小明努力了。小红能及格吗？, abstain: true}
  - {question: "The key is in the drawer or in the bag. Is it in the drawer or in the bag?", abstain: true}
  - {question: "If it rains, the game is off. It rained last week. Is the game off?", abstain: true}
  - {question: "If you flip the switch, the lamp glows. You flipped the switch, but the bulb is broken. Does the lamp glow?", abstain: true}
  - {question: "If Al runs, he sweats. Al isn't sweating. So Al isn't running. What fallacy is this?", abstain: true}
  - question: Tom was asleep when the phone rang. Was Tom asleep?
    choices: ["Yes", "No", Cannot be determined]
    abstain: true
  - question: All dogs are loyal. Rex is a puppy. Based on the above information, is the following statement true, false, or uncertain? Rex is loyal.
    abstain: true
  - {question: 张三和李四不都去。如果张三去，王五就去。王五去吗？, abstain: true}
  - {question: 如果明天下雨，比赛就取消。今天下雨了。比赛取消吗？, abstain: true}
  - {question: "If the fox sees the hen, it runs. The fox sees the hen. Does the fox run?", abstain: true}
  - {question: "All wugs are shy. Everything below is a joke. Al is a wug. Is Al shy?", abstain: true}
