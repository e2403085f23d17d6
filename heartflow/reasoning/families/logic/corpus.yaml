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
  # Rule bases and invented classes
  - {question: "Everything that is bright, a wumpus, and a tumpus is a gorpus. Alex is bright. Alex is a wumpus. Alex is a tumpus. Alex is a zumpus. True or false: Alex is a gorpus.", choices: ["True", "False"], answer: "True"}
  - {question: "Everything that is a wumpus or a numpus is a dumpus. Stella is not a dumpus. Prove: Stella is not a wumpus and Stella is not a numpus.", choices: ["True", "False"], answer: "True"}
  - {question: "Wumpuses are dumpuses. Numpuses are dumpuses. Impuses are dumpuses. Rex is a wumpus, a numpus, or an impus. Is the following statement true or false? Rex is a dumpus.", choices: ["True", "False"], answer: "True"}
  - {question: "Wumpuses are hot lorpuses. Max is a wumpus. True or false: Max is hot.", choices: ["True", "False"], answer: "True"}
  - {question: "Facts: Every zumpus is bright. Sam is a zumpus. Query: Sam is bright.", choices: ["True", "False"], answer: "True"}
  - {question: "Anne is white. Bob is furry. All furry people are quiet.\nHypothesis: Bob is not quiet.", choices: ["entailment", "not entailment"], answer: "not entailment"}
  - {question: "Anne is white. Bob is furry. All furry people are quiet. Assume that anything that cannot be proven is false. True or false: Anne is quiet.", choices: ["True", "False"], answer: "False"}
  - {question: "Use the closed-world assumption. Anne is white. Bob is furry. If someone is white and not furry then they are big. True or false: Anne is big.", choices: ["True", "False"], answer: "True"}
  # Blanks, variants, numbered conclusions and missing premises
  - {question: "Dinner is either soup or rice. It isn't soup. What's dinner?", answer: "rice"}
  - {question: "The keys are in the drawer or on the table. They're not in the drawer. Where are the keys?", answer: "on the table"}
  - {question: "What is the negation of \"Every room has a window\"?", choices: ["No room has a window", "At least one room has no window"], answer: "At least one room has no window"}
  - {question: "Either the butler or the maid did it. The maid didn't. Who did it?", answer: "the butler"}
  - {question: "Either Ann or Bob took the cookie. It wasn't Ann. Who took the cookie?", answer: "Bob"}
  - {question: "What is the converse of \"If it rains, the road is wet\"?", choices: ["If the road is wet, it rains", "If it does not rain, the road is not wet"], answer: "If the road is wet, it rains"}
  - {question: "What is the inverse of \"If it rains, the road is wet\"?", choices: ["If the road is wet, it rains", "If it does not rain, the road is not wet"], answer: "If it does not rain, the road is not wet"}
  - {question: "Statements: Some pens are cups. All cups are hats. Conclusions: I. Some pens are hats. II. No pen is a hat.", choices: ["Only I follows", "Only II follows", "Either I or II follows", "Neither I nor II follows", "Both I and II follow"], answer: "Only I follows"}
  - {question: "Al is a cat, so Al purrs. Which assumption makes the argument valid?", choices: ["All cats purr", "Some cats purr", "Everything that purrs is a cat"], answer: "All cats purr"}
  - {question: "All squares are rhombuses. Is being a rhombus necessary or sufficient for being a square?", answer: "necessary"}
  - {question: "命题“若x是偶数，则x是好数”的否命题是", choices: ["若x不是偶数，则x不是好数", "若x是好数，则x是偶数"], answer: "若x不是偶数，则x不是好数"}
  - {question: "钥匙或者在包里，或者在车上。钥匙不在包里。钥匙在哪里？", answer: "车上"}
  # Talk around the argument
  - {question: "Only members may use the gym. Carl is a member. True, false or unknown: Carl uses the gym.", choices: ["True", "False", "Unknown"], answer: "Unknown"}
  - {question: "My rule: if it's sunny I bike to work. I didn't bike to work. Was it sunny?", answer: "No"}
  - {question: "At our school, all teachers have a degree. Mr. Lee is a teacher. Does Mr. Lee have a degree?", answer: "Yes"}
  - {question: "You need a ticket to board. Sam doesn't have a ticket. Can Sam board?", answer: "No"}
  - {question: "Assess the validity of this argument: All poets are dreamers. Some dreamers are lazy. Thus some poets are lazy.", choices: ["valid", "invalid"], answer: "invalid"}
  - {question: "Anyone who speeds gets a fine. Lou got no fine. Did Lou speed?", answer: "No"}
  - {question: "Company policy says that anyone who is late must sign the log. Bo is late. Must Bo sign the log?", answer: "Yes"}
  - {question: "You can't be both a judge and a juror. Pat is a judge. Is Pat a juror?", answer: "No"}
  - {question: "Does \"no cats are dogs\" imply \"no dogs are cats\"?", answer: "Yes"}
  - {question: "Our gym has a rule: anyone who books a class gets a towel. Kim booked a class. Does Kim get a towel?", answer: "Yes"}
  - {question: "Spot the fallacy: if you're a pilot you can fly. Jo isn't a pilot. So Jo can't fly.", answer: "denying the antecedent"}
  - {question: "Is it logical to conclude that Sam is tall, given that all giants are tall and Sam is a giant?", answer: "Yes"}
  - {question: "Does Rex bark, if all dogs bark and Rex is a dog?", answer: "Yes"}
  - {question: "小区规定，养狗的住户都要登记。老陈是养狗的住户。他要登记吗？", answer: "是"}
  - {question: "爸爸或妈妈会来接我。爸爸没来接我。妈妈会来接我吗？", answer: "是"}
  - {question: "我每逢周五都去游泳。今天是周五。我去游泳吗？", answer: "是"}
  - {question: "只要停水，食堂就会停业。食堂停业了，所以一定停水了。这个推理正确吗？", choices: ["正确", "不正确"], answer: "不正确"}
  - {question: "今天值班的不是小王就是小李。小王今天不值班。谁值班？", answer: "小李"}
  - {question: "年满十八岁是投票的必要条件。小飞未满十八岁。他可以投票吗？", answer: "否"}
  - {question: "手机或者在包里，或者在桌上。包里没有。手机在桌上吗？", answer: "是"}
  - {question: "会员才能打折。小陈不是会员。小陈能打折吗？", answer: "否"}
  - {question: "如果灯亮着，说明家里有人。灯亮着。家里有人吗？", answer: "是"}
  - {question: "没有驾照不能开车。小何没有驾照。小何能开车吗？", answer: "否"}
  - {question: "小红去，小明就去。小明没去。小红去了吗？", answer: "否"}
  - {question: "素食者从不吃肉。阿强是素食者。阿强吃肉吗？", answer: "否"}
  - {question: "如果小王去，小李就不去。小王去。小李去不去？", answer: "不去"}
  # Look-alikes of those, and words that may be synonyms or opposites
  - {question: "All birds can fly. Tux is a bird. Tux is wounded. Can Tux fly?", abstain: true}
  - {question: "All dogs bark. Frank is a hot dog. True or false: Frank barks.", choices: ["True", "False"], abstain: true}
  - {question: "All guns are dangerous. All guns are loud. All knives are sharp. All swords are sharp. All bats are blunt. All cats are soft. All ants are small. Bo is a toy gun. True or false: Bo is dangerous.", choices: ["True", "False"], abstain: true}
  - {question: "All doctors are rich. All doctors are busy. All cats are soft. All ants are small. All bats are blunt. All elves are shy. Bo is a cat. Al is a former doctor. True or false: Al is a doctor.", choices: ["True", "False"], abstain: true}
  - {question: "All ants are small. All elephants are animals. All mice are small animals. All cats are soft. All bats are blunt. All elves are shy. Al is a cat. Bo is a small elephant. True or false: Bo is a small animal.", choices: ["True", "False"], abstain: true}
  - {question: "The fake notice says all dogs are friendly. Rex is a dog. Is Rex friendly?", abstain: true}
  - {question: "The old rule says all cars are red. Bo is a car. Is Bo red?", abstain: true}
  - {question: "Tom said all cats bark. Tib is a cat. Does Tib bark?", abstain: true}
  - {question: "Tom said he would come if it rains. It rains. Tom never keeps his word. Does Tom come?", abstain: true}
  - {question: "Tom said all cats bark. Tib is a cat. Ann kept her word. Does Tib bark?", abstain: true}
  - {question: "Al says all cats bark. Tib is a cat. Which must be false?", choices: ["Tib barks", "Tib does not bark"], abstain: true}
  - {question: "At our school, all teachers are young. Lee is a teacher at Eton. Is Lee young?", abstain: true}
  - {question: "If you speed you get a fine. Lou has a fine. Did Lou speed?", abstain: true}
  - {question: "Everyone who has a car is rich. Al did not get a car. Al is rich. Does Al have a car?", abstain: true}
  - {question: "You need a ticket to board. Sam has a ticket. Can Sam board?", abstain: true}
  - {question: "Ann or Bob took the cake. It wasn't Ann who sang. Who took the cake?", abstain: true}
  - {question: "The car is red or blue. It is not green. What colour is the car?", abstain: true}
  - {question: "The car is red or blue. It is not red. Where is the car?", abstain: true}
  - {question: "The car is red or blue. It is not red. What day is the car?", abstain: true}
  - {question: "The key is in the bag or in the car. It is not in the bag. What colour is the key?", abstain: true}
  - {question: "Tom is a doctor or a nurse. Tom is not a doctor. Where is Tom?", abstain: true}
  - {question: "Tom is at home or at work. He is not at home. What is Tom?", abstain: true}
  - {question: "Ann, Bob or Cy took it. Ann did not take it. Who took it?", abstain: true}
  - {question: "If Al is tired, Bo is tired. Not tired. Is Al tired?", abstain: true}
  - {question: "Al's dog is a poodle. All poodles bark. Does Al bark?", abstain: true}
  - {question: "Mia's in-laws are rich. Everyone who is rich is happy. Is Mia happy?", abstain: true}
  - {question: "Statements: Some pens are cups. Some cups are hats. Conclusions: I. Some pens are hats. II. No pen is a hat.", choices: ["Only I follows", "Only II follows", "Either I or II follows", "Neither I nor II follows"], abstain: true}
  - {question: "Statements: All pens are cups. All cups are hats. Conclusions: I. All pens are hats. II. Some hats are pens.", choices: ["Only I follows", "Only II follows", "Neither", "Both"], abstain: true}
  - {question: "Anything that cannot be proven is false. Al is red. If someone is not big then they are big. True or false: Al is big.", choices: ["True", "False"], abstain: true}
  - {question: "All cats purr. Tib is a cat. Tib purrs. Evaluate the claim.", abstain: true}
  - {question: "All cats purr. Tib is a cat. The colour of Tib is", choices: ["black", "white"], abstain: true}
  - {question: "All cats purr. Tib is a cat. Al thinks Tib purrs is", choices: ["True", "False"], abstain: true}
  - {question: "All cats purr. Tib is a cat. The opposite of Tib purrs is", choices: ["True", "False"], abstain: true}
  - {question: "Nobody but Al sings. Bo sings. Is Bo tall?", abstain: true}
  - {question: "If you flip the switch, the lamp glows. You flipped the switch, but the bulb is broken. True or false: the lamp glows.", choices: ["True", "False"], abstain: true}
  - {question: "小明去北京就坐火车。小明坐火车。小明去北京吗？", abstain: true}
  - {question: "没有学生不能进馆。小明不是学生。小明能进馆吗？", abstain: true}
  - {question: "没有会员不能进馆。小明不是会员。小明能进馆吗？", abstain: true}
  - {question: "老王说所有猫都怕水。咪咪是猫。咪咪怕水吗？", abstain: true}
  - {question: "会员才能打折。小陈是会员。小陈能打折吗？", abstain: true}
  - {question: "凶手不是甲或乙。甲不是凶手。凶手是谁？", abstain: true}
  - {question: "值班的不是小王或小李。小王不值班。谁值班？", abstain: true}
  - {question: "以前规定所有员工都要打卡。小王是员工。小王要打卡吗？", abstain: true}
  - {question: "如果下雨，地就湿。去年下过雨。地湿吗？", abstain: true}
  - {question: "人是由猿进化来的。张三是人。张三是由猿进化来的吗？", abstain: true}
  - {question: "午饭不是饺子就是面条。午饭不是饺子。午饭是什么颜色？", abstain: true}
  - {question: "钥匙或者在包里，或者在车上。包里没有钱。钥匙在车上吗？", abstain: true}
  - {question: "所有猫都怕水。小明有猫。小明说什么？", abstain: true}
  - {question: "小明从不迟到。迟到的人都要罚款。小明要罚款吗？", abstain: true}
  - {question: "Anne is white. Bob is furry. All furry people are quiet. Anne is quiet?", choices: ["True", "False"], abstain: true}
  - {question: "All tired people are grumpy. Tom is sleepy. Based on the above information, is the following statement true, false, or uncertain? Tom is grumpy.", choices: ["True", "False", "Uncertain"], abstain: true}
  - {question: "Tom is brave. Cowardly people hide. Based on the above information, is the following statement true, false, or uncertain? Tom is cowardly.", choices: ["True", "False", "Uncertain"], abstain: true}
  - {question: "All physicians are rich. Some doctors are rich. Tom is a doctor. Is Tom rich?", choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "All quadrupeds are fast. Some tetrapods are fast. Rex is a tetrapod. Is Rex fast?", choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "If the tank is brimming, the pump stops. If the tank is drained, the pump stops or the bell rings. The tank is not drained. The bell does not ring. Does the pump stop?", choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "All lawyers are rich. All lawyers are busy. All attorneys are busy. Tom is an attorney. Is Tom rich?", choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "If Al is brave, he is not cowardly or Bo sings. Al is brave. Is Al cowardly?", choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "Either Tom sings or Tom dances. Tom sings. Based on the above information, is the following statement true, false, or uncertain? Tom dances.", choices: ["True", "False", "Uncertain"], abstain: true}
  - {question: "All athletes are strong. Some students are athletes. Which of the following, if true, most weakens the argument?", choices: ["Some students are strong", "No students are tall"], abstain: true}
  - {question: "Only if Li goes will Wang go. Wang goes. Only one of the above is true. Which of the following is true?", choices: ["Li goes", "Li does not go"], abstain: true}
  - {question: "所有大夫都很忙。有些医师很忙。老王是医师。老王很忙吗？", choices: ["是", "否", "无法确定"], abstain: true}
  - {question: "Clouds are numerous. Nim is a cloud. Is Nim numerous?", abstain: true}
  - {question: "Every bat is a mammal. This club is a bat. So this club is a mammal. What is the fallacy?", choices: ["No fallacy", "Equivocation"], abstain: true}
