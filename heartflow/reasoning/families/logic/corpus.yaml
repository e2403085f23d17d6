cases:
  # Conditionals
  - {question: "If it rains, the pitch gets wet. It is raining. Is the pitch wet?", answer: "Yes"}
  - {question: "if it snows school is closed. school isn't closed. did it snow?", answer: "No"}
  - {question: "If Nora studies, she will pass. She didn't pass. Did Nora study?", answer: "No"}
  - {question: "Whenever the kettle boils, the window fogs up. The kettle boiled. Did the window
       fog up?", answer: "Yes"}
  - {question: "The lamp glows only if the switch is on. The switch is not on. Does the lamp glow?",
     answer: "No"}
  - {question: "Unless Omar pays, he can't enter. Omar entered. Did he pay?", answer: "Yes"}
  - {question: "We'll go hiking unless it rains. It doesn't rain. Will we go hiking?",
     answer: "Yes"}
  - {question: "The gate opens if and only if the code is valid. The code isn't valid. Does the
       gate open?", answer: "No"}
  - {question: "If you water a fern, you get a badge. Ivy watered a fern. Does Ivy get a badge?",
     answer: "Yes"}
  - {question: "If a number is divisible by 6, then it is even. 18 is divisible by 6. Is 18 even?",
     answer: "Yes"}
  - {question: "If prices rise, people complain. People did not complain. Did prices rise?",
     answer: "No"}
  - {question: "If there is smoke, there is a fire. There is no fire. Is there smoke?",
     answer: "No"}
  - {question: "If today is Friday, I eat fish. Today is Friday. Do I eat fish?", answer: "Yes"}
  - {question: "If P then Q. If Q then R. Not R. Is P true?", answer: "No"}
  - {question: "A implies B. B is false. Is A true?", answer: "No"}
  - {question: "If the bus is late, Jo walks, and if Jo walks, Jo gets tired. The bus was late. Is
       Jo tired?", answer: "Yes"}
  - {question: "Having a permit is necessary for parking here. Lena does not have a permit. Does
       Lena park here?", answer: "No"}
  - {question: "Being a square is sufficient for being a rhombus. This shape is a square. Is it a
       rhombus?", answer: "Yes"}
  - {question: "To vote, you must be registered. Paul is not registered. Did Paul vote?",
     answer: "No"}
  - {question: "If the oven is on, the kitchen is warm. The kitchen is warm. Is the oven on?",
     choices: ["Yes", "No", "Cannot be determined"], answer: "Cannot be determined"}
  - {question: "If the dog barks, the baby wakes up. The baby woke up. Can we conclude that the dog
       barked?", answer: "No"}
  # Disjunctions
  - {question: "Either Rui or Sam took the key. Rui didn't take the key. Did Sam take the key?",
     answer: "Yes"}
  - {question: "Mia is either at home or at work. She's not at work. Is she at home?",
     answer: "Yes"}
  - {question: "Ben drinks tea or coffee, but not both. He drinks tea. Does he drink coffee?",
     answer: "No"}
  - {question: "Neither Kai nor Zoe is late. If the train stops, Zoe is late. Did the train stop?",
     answer: "No"}
  # Quantifiers
  - {question: "If all glips are frobs and all frobs are snarks, are all glips snarks?",
     answer: "Yes"}
  - {question: "All men are mortal, and Socrates is a man. Is Socrates mortal?", answer: "Yes"}
  - {question: "No reptiles have fur. All geckos are reptiles. Do any geckos have fur?",
     answer: "No"}
  - {question: "Only members can borrow books. Ana borrowed a book. Is Ana a member?",
     answer: "Yes"}
  - {question: "Everyone in the choir reads music. Theo is in the choir. Does Theo read music?",
     answer: "Yes"}
  - {question: "Every student who cheats fails. Lia is a student. Lia did not fail. Did she cheat?",
     answer: "No"}
  - {question: "Some bakers are poets. All poets are dreamers. Does it follow that some bakers are
       dreamers?", answer: "Yes"}
  - {question: "All tulips are flowers. Some flowers fade quickly. Can we conclude that some tulips
       fade quickly?", answer: "No"}
  - {question: "All A are B. No B are C. Is it possible that some A are C?", answer: "No"}
  - {question: "A whale is a mammal. No mammal is a fish. Bo is a whale. Is Bo a fish?",
     answer: "No"}
  - {question: "Quompuses are not dull. Each blimpus is a quompus. Rae is a blimpus. Is the
       following statement true or false? Rae is dull.", choices: ["A) True", "B) False"],
     answer: "B) False"}
  - {question: "Otto is calm. Calm, tidy people are wise. True, false or unknown: Otto is not
       calm.", answer: "False"}
  - {question: "Pia is calm. All calm, tidy things are wise. Based on these facts, is the following
       statement true, false, or unknown? Pia is wise.", answer: "Unknown"}
  # Options
  - {question: "No wugs are daxes. Some tivs are wugs. Which of the following must be true?",
     choices: ["Some tivs are not daxes", "All tivs are daxes", "No tivs are daxes", "Some daxes
       are tivs"], answer: "Some tivs are not daxes"}
  - {question: "If the server crashes, an alert is sent. No alert was sent. What follows?",
     choices: ["The server crashed.", "The server did not crash.", "Nothing follows."],
     answer: "The server did not crash."}
  - {question: "If Eve is in Lyon, she is smiling. Eve is not in Lyon. What can we conclude?",
     choices: ["Eve is smiling", "Eve is not smiling", "Eve may or may not be smiling"],
     answer: "Eve may or may not be smiling"}
  - {question: "Which statement is logically equivalent to \"If the bell rings, the class ends\"?",
     choices: ["If the class ends, the bell rings", "If the class does not end, the bell does not
       ring"], answer: "If the class does not end, the bell does not ring"}
  # Validity and names
  - {question: "All pilots are brave. Uma is brave. Therefore, Uma is a pilot. Is this argument
       valid?", answer: "No"}
  - {question: "Valid or invalid? No cats bark; Tib is a cat; so Tib doesn't bark.",
     answer: "Valid"}
  - {question: "Premise 1: All moths are insects.\nPremise 2: All ants are insects.\nConclusion:
       All moths are ants.\nWhich fallacy does this argument commit?",
     answer: "undistributed middle"}
  - {question: "Dan argues: \"If it rains, the road is wet. The road is wet, so it rained.\" What
       fallacy is this?",
     choices: ["Denying the antecedent", "Affirming the consequent", "Straw man", "No fallacy"],
     answer: "Affirming the consequent"}
  - {question: "If Al runs, he sweats. Al isn't sweating. So Al isn't running. What is the name of
       this argument form?", answer: "modus tollens"}
  - {question: "Either Ann or Bo broke the vase. Ann didn't. Who broke the vase?", answer: "Bo"}
  - {question: "You can't get in without a pass. Sue got in. Does she have a pass?", answer: "Yes"}
  - {question: "Tom and Ann are not both guilty. Tom is guilty. Is Ann guilty?", answer: "No"}
  - {question: "Yeast is necessary for bread. There is no yeast. Is there bread?", answer: "No"}
  - {question: "Al must be a cat, since all cats purr and Al purrs. Is this valid?", answer: "No"}
  - {question: "All flurbs are green and no green thing is tasty. Can a flurb be tasty?",
     answer: "No"}
  - {question: "What is the negation of \"all swans are white\"?",
     choices: ["No swans are white", "Some swans are not white"],
     answer: "Some swans are not white"}
  # Chinese
  - {question: "或者小张去，或者小李去。小张不去。谁去？", answer: "小李"}
  - {question: "张三和李四不能都去。张三去了。李四去了吗？", answer: "否"}
  - {question: "只有买了票的人才能上车。小孙上车了。他买票了吗？", answer: "是"}
  - {question: "有些同学会游泳，所有会游泳的人都不怕水。能否推出有些同学不怕水？", answer: "是"}
  - {question: "如果p为真，那么q为假。p为真。q成立吗？", answer: "否"}
  - {question: "如果下雨，地就会湿。现在下雨了。地湿了吗？", answer: "是"}
  - {question: "如果天下雨，那么比赛取消。比赛没有取消，请问下雨了吗？", answer: "否"}
  - {question: "如果明天下雨，我就不去公园。我去了公园。下雨了吗？", answer: "否"}
  - {question: "只有努力才能及格。小明没有努力。他能及格吗？", answer: "否"}
  - {question: "只有年满18岁，才能投票。小李投票了。小李年满18岁了吗？", answer: "是"}
  - {question: "只有会员才能进入。张三不是会员。张三能不能进入？",
     choices: ["能", "不能", "无法确定"], answer: "不能"}
  - {question: "除非小红请假，否则她会来上课。小红没来上课。她请假了吗？", answer: "是"}
  - {question: "只要停电，电梯就会停运。电梯没有停运。是否停电了？", answer: "否"}
  - {question: "小王要么在家，要么在学校。小王不在家。他在学校吗？", answer: "是"}
  - {question: "要么甲去，要么乙去。甲去了。乙去了吗？", answer: "否"}
  - {question: "小刚喝茶或者咖啡。他没有喝茶。他喝咖啡了吗？", answer: "是"}
  - {question: "所有的猫都是动物，咪咪是猫，那么咪咪是动物吗？", answer: "是"}
  - {question: "所有咕噜都是哇啦，没有哇啦是叮咚。有些咕噜是叮咚吗？", answer: "否"}
  - {question: "凡是金属都能导电。铜是金属。铜能导电吗？", answer: "是"}
  - {question: "所有鸟都有羽毛。蝙蝠没有羽毛。蝙蝠是鸟吗？", answer: "否"}
  - {question: "有些学生喜欢数学。所有喜欢数学的人都很细心。能否推出有些学生很细心？", answer: "是"}
  - {question: "如果一个数能被4整除，那么它是偶数。7不是偶数。7能被4整除吗？", answer: "否"}
  - {question: "持有护照是出国的必要条件。小张没有持有护照。小张出国了吗？", answer: "否"}
  - {question: "如果下雨，地就会湿。地湿了。所以下雨了。这个推理有效吗？", answer: "否"}
  - {question: "如果下雨，地就会湿。地湿了。下雨了吗？", choices: ["下了", "没下", "无法确定"],
     answer: "无法确定"}
  - {question: "如果小明生病，他就请假。小明没有生病，所以他没有请假。这个推理犯了什么错误？",
     choices: ["肯定后件", "否定前件", "偷换概念", "没有错误"], answer: "否定前件"}
  - {question: "所有医生都懂急救，有些志愿者是医生。由此可以推出：",
     choices: ["有些志愿者懂急救", "所有志愿者都懂急救", "有些志愿者不懂急救"],
     answer: "有些志愿者懂急救"}
  - {question: "并非所有的鸟都会飞。以下哪项一定为真？",
     choices: ["有些鸟不会飞", "所有鸟都不会飞", "所有鸟都会飞"], answer: "有些鸟不会飞"}
  # Hedges, exceptions, reports and loose ends
  - {question: "Most birds can fly. Pip is a bird. Can Pip fly?", abstain: true}
  - {question: "If it rains, the pitch usually gets wet. It is raining. Is the pitch wet?",
     abstain: true}
  - {question: "All birds except penguins can fly. Pip is a bird. Can Pip fly?", abstain: true}
  - {question: "Al says that all cats purr. Tib is a cat. Does Tib purr?", abstain: true}
  - {question: "If it rains, the pitch is wet. The pitch is dry. Therefore it did not rain. Is this
       valid?", abstain: true}
  - {question: "If it rains, the pitch is wet. It is pouring. Does it follow that the pitch is
       wet?", abstain: true}
  - {question: "All bachelors are unmarried. Jon is married. Does it follow that Jon is not a
       bachelor?", abstain: true}
  - {question: "All elephants are animals. Bo is a small elephant. Does it follow that Bo is a
       small animal?", abstain: true}
  - {question: "All unicorns are horses. Does it follow that some horses are unicorns?",
     abstain: true}
  - {question: "Ben drinks tea or coffee. He drinks tea. So he doesn't drink coffee. Is this
       valid?", abstain: true}
  - {question: "If Tom calls Mary, she smiles. Tom called Mary. Does Tom smile?", abstain: true}
  - {question: "All cats purr. Tib is a cat. Tib does not purr. Is Tib a cat?", abstain: true}
  - {question: "All red things are big. Al is not big. True, false or unknown: Al is red.",
     abstain: true}
  - {question: "Every fox chases hens. Rex is a fox. Is Rex chased?", abstain: true}
  - {question: "All students get a discount. Ida was a student. Does Ida get a discount?",
     abstain: true}
  - {question: "大多数鸟都会飞。企鹅是鸟。企鹅会飞吗？", abstain: true}
  - {question: "如果下雨，地可能会湿。下雨了。地湿了吗？", abstain: true}
  - {question: "如果下雨，地就会湿。地是干的。所以没下雨。这个推理有效吗？", abstain: true}
  - {question: "小明认为所有猫都怕水。咪咪是猫。咪咪怕水吗？", abstain: true}
  - {question: "所有猫都怕水。小明有猫。小明怕水吗？", abstain: true}
  - {question: "只要努力就能及格。小明努力了。小红能及格吗？", abstain: true}
  - {question: "The key is in the drawer or in the bag. Is it in the drawer or in the bag?",
     abstain: true}
  - {question: "If it rains, the game is off. It rained last week. Is the game off?", abstain: true}
  - {question: "If you flip the switch, the lamp glows. You flipped the switch, but the bulb is
       broken. Does the lamp glow?", abstain: true}
  - {question: "If Al runs, he sweats. Al isn't sweating. So Al isn't running. What fallacy is
       this?", abstain: true}
  - {question: "Tom was asleep when the phone rang. Was Tom asleep?",
     choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "All dogs are loyal. Rex is a puppy. Based on the above information, is the
       following statement true, false, or uncertain? Rex is loyal.", abstain: true}
  - {question: "张三和李四不都去。如果张三去，王五就去。王五去吗？", abstain: true}
  - {question: "如果明天下雨，比赛就取消。今天下雨了。比赛取消吗？", abstain: true}
  - {question: "If the fox sees the hen, it runs. The fox sees the hen. Does the fox run?",
     abstain: true}
  - {question: "All wugs are shy. Everything below is a joke. Al is a wug. Is Al shy?",
     abstain: true}
  # Rule bases and invented classes
  - {question: "Everything that is bright, a wumpus, and a tumpus is a gorpus. Alex is bright. Alex
       is a wumpus. Alex is a tumpus. Alex is a zumpus. True or false: Alex is a gorpus.",
     choices: ["True", "False"], answer: "True"}
  - {question: "Everything that is a wumpus or a numpus is a dumpus. Stella is not a dumpus. Prove:
       Stella is not a wumpus and Stella is not a numpus.", choices: ["True", "False"],
     answer: "True"}
  - {question: "Wumpuses are dumpuses. Numpuses are dumpuses. Impuses are dumpuses. Rex is a
       wumpus, a numpus, or an impus. Is the following statement true or false? Rex is a dumpus.",
     choices: ["True", "False"], answer: "True"}
  - {question: "Wumpuses are hot lorpuses. Max is a wumpus. True or false: Max is hot.",
     choices: ["True", "False"], answer: "True"}
  - {question: "Facts: Every zumpus is bright. Sam is a zumpus. Query: Sam is bright.",
     choices: ["True", "False"], answer: "True"}
  - {question: "Anne is white. Bob is furry. All furry people are quiet.\nHypothesis: Bob is not
       quiet.", choices: ["entailment", "not entailment"], answer: "not entailment"}
  - {question: "Anne is white. Bob is furry. All furry people are quiet. Assume that anything that
       cannot be proven is false. True or false: Anne is quiet.", choices: ["True", "False"],
     answer: "False"}
  - {question: "Use the closed-world assumption. Anne is white. Bob is furry. If someone is white
       and not furry then they are big. True or false: Anne is big.", choices: ["True", "False"],
     answer: "True"}
  # Blanks, variants, numbered conclusions and missing premises
  - {question: "Dinner is either soup or rice. It isn't soup. What's dinner?", answer: "rice"}
  - {question: "The keys are in the drawer or on the table. They're not in the drawer. Where are
       the keys?", answer: "on the table"}
  - {question: "What is the negation of \"Every room has a window\"?",
     choices: ["No room has a window", "At least one room has no window"],
     answer: "At least one room has no window"}
  - {question: "Either the butler or the maid did it. The maid didn't. Who did it?",
     answer: "the butler"}
  - {question: "Either Ann or Bob took the cookie. It wasn't Ann. Who took the cookie?",
     answer: "Bob"}
  - {question: "What is the converse of \"If it rains, the road is wet\"?",
     choices: ["If the road is wet, it rains", "If it does not rain, the road is not wet"],
     answer: "If the road is wet, it rains"}
  - {question: "What is the inverse of \"If it rains, the road is wet\"?",
     choices: ["If the road is wet, it rains", "If it does not rain, the road is not wet"],
     answer: "If it does not rain, the road is not wet"}
  - {question: "Statements: Some pens are cups. All cups are hats. Conclusions: I. Some pens are
       hats. II. No pen is a hat.",
     choices: ["Only I follows", "Only II follows", "Either I or II follows", "Neither I nor II
       follows", "Both I and II follow"], answer: "Only I follows"}
  - {question: "Al is a cat, so Al purrs. Which assumption makes the argument valid?",
     choices: ["All cats purr", "Some cats purr", "Everything that purrs is a cat"],
     answer: "All cats purr"}
  - {question: "All squares are rhombuses. Is being a rhombus necessary or sufficient for being a
       square?", answer: "necessary"}
  - {question: "命题“若x是偶数，则x是好数”的否命题是",
     choices: ["若x不是偶数，则x不是好数", "若x是好数，则x是偶数"],
     answer: "若x不是偶数，则x不是好数"}
  - {question: "钥匙或者在包里，或者在车上。钥匙不在包里。钥匙在哪里？", answer: "车上"}
  # Talk around the argument
  - {question: "Only members may use the gym. Carl is a member. True, false or unknown: Carl uses
       the gym.", choices: ["True", "False", "Unknown"], answer: "Unknown"}
  - {question: "My rule: if it's sunny I bike to work. I didn't bike to work. Was it sunny?",
     answer: "No"}
  - {question: "At our school, all teachers have a degree. Mr. Lee is a teacher. Does Mr. Lee have
       a degree?", answer: "Yes"}
  - {question: "You need a ticket to board. Sam doesn't have a ticket. Can Sam board?",
     answer: "No"}
  - {question: "Assess the validity of this argument: All poets are dreamers. Some dreamers are
       lazy. Thus some poets are lazy.", choices: ["valid", "invalid"], answer: "invalid"}
  - {question: "Anyone who speeds gets a fine. Lou got no fine. Did Lou speed?", answer: "No"}
  - {question: "Company policy says that anyone who is late must sign the log. Bo is late. Must Bo
       sign the log?", answer: "Yes"}
  - {question: "You can't be both a judge and a juror. Pat is a judge. Is Pat a juror?",
     answer: "No"}
  - {question: "Does \"no cats are dogs\" imply \"no dogs are cats\"?", answer: "Yes"}
  - {question: "Our gym has a rule: anyone who books a class gets a towel. Kim booked a class. Does
       Kim get a towel?", answer: "Yes"}
  - {question: "Spot the fallacy: if you're a pilot you can fly. Jo isn't a pilot. So Jo can't
       fly.", answer: "denying the antecedent"}
  - {question: "Is it logical to conclude that Sam is tall, given that all giants are tall and Sam
       is a giant?", answer: "Yes"}
  - {question: "Does Rex bark, if all dogs bark and Rex is a dog?", answer: "Yes"}
  - {question: "小区规定，养狗的住户都要登记。老陈是养狗的住户。他要登记吗？", answer: "是"}
  - {question: "爸爸或妈妈会来接我。爸爸没来接我。妈妈会来接我吗？", answer: "是"}
  - {question: "我每逢周五都去游泳。今天是周五。我去游泳吗？", answer: "是"}
  - {question: "只要停水，食堂就会停业。食堂停业了，所以一定停水了。这个推理正确吗？",
     choices: ["正确", "不正确"], answer: "不正确"}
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
  - {question: "All dogs bark. Frank is a hot dog. True or false: Frank barks.",
     choices: ["True", "False"], abstain: true}
  - {question: "All guns are dangerous. All guns are loud. All knives are sharp. All swords are
       sharp. All bats are blunt. All cats are soft. All ants are small. Bo is a toy gun. True or
       false: Bo is dangerous.", choices: ["True", "False"], abstain: true}
  - {question: "All doctors are rich. All doctors are busy. All cats are soft. All ants are small.
       All bats are blunt. All elves are shy. Bo is a cat. Al is a former doctor. True or false: Al
       is a doctor.", choices: ["True", "False"], abstain: true}
  - {question: "All ants are small. All elephants are animals. All mice are small animals. All cats
       are soft. All bats are blunt. All elves are shy. Al is a cat. Bo is a small elephant. True
       or false: Bo is a small animal.", choices: ["True", "False"], abstain: true}
  - {question: "The fake notice says all dogs are friendly. Rex is a dog. Is Rex friendly?",
     abstain: true}
  - {question: "The old rule says all cars are red. Bo is a car. Is Bo red?", abstain: true}
  - {question: "Tom said all cats bark. Tib is a cat. Does Tib bark?", abstain: true}
  - {question: "Tom said he would come if it rains. It rains. Tom never keeps his word. Does Tom
       come?", abstain: true}
  - {question: "Tom said all cats bark. Tib is a cat. Ann kept her word. Does Tib bark?",
     abstain: true}
  - {question: "Al says all cats bark. Tib is a cat. Which must be false?",
     choices: ["Tib barks", "Tib does not bark"], abstain: true}
  - {question: "At our school, all teachers are young. Lee is a teacher at Eton. Is Lee young?",
     abstain: true}
  - {question: "If you speed you get a fine. Lou has a fine. Did Lou speed?", abstain: true}
  - {question: "Everyone who has a car is rich. Al did not get a car. Al is rich. Does Al have a
       car?", abstain: true}
  - {question: "You need a ticket to board. Sam has a ticket. Can Sam board?", abstain: true}
  - {question: "Ann or Bob took the cake. It wasn't Ann who sang. Who took the cake?",
     abstain: true}
  - {question: "The car is red or blue. It is not green. What colour is the car?", abstain: true}
  - {question: "The car is red or blue. It is not red. Where is the car?", abstain: true}
  - {question: "The car is red or blue. It is not red. What day is the car?", abstain: true}
  - {question: "The key is in the bag or in the car. It is not in the bag. What colour is the key?",
     abstain: true}
  - {question: "Tom is a doctor or a nurse. Tom is not a doctor. Where is Tom?", abstain: true}
  - {question: "Tom is at home or at work. He is not at home. What is Tom?", abstain: true}
  - {question: "Ann, Bob or Cy took it. Ann did not take it. Who took it?", abstain: true}
  - {question: "If Al is tired, Bo is tired. Not tired. Is Al tired?", abstain: true}
  - {question: "Al's dog is a poodle. All poodles bark. Does Al bark?", abstain: true}
  - {question: "Mia's in-laws are rich. Everyone who is rich is happy. Is Mia happy?",
     abstain: true}
  - {question: "Statements: Some pens are cups. Some cups are hats. Conclusions: I. Some pens are
       hats. II. No pen is a hat.",
     choices: ["Only I follows", "Only II follows", "Either I or II follows", "Neither I nor II
       follows"], abstain: true}
  - {question: "Statements: All pens are cups. All cups are hats. Conclusions: I. All pens are
       hats. II. Some hats are pens.",
     choices: ["Only I follows", "Only II follows", "Neither", "Both"], abstain: true}
  - {question: "Anything that cannot be proven is false. Al is red. If someone is not big then they
       are big. True or false: Al is big.", choices: ["True", "False"], abstain: true}
  - {question: "All cats purr. Tib is a cat. Tib purrs. Evaluate the claim.", abstain: true}
  - {question: "All cats purr. Tib is a cat. The colour of Tib is", choices: ["black", "white"],
     abstain: true}
  - {question: "All cats purr. Tib is a cat. Al thinks Tib purrs is", choices: ["True", "False"],
     abstain: true}
  - {question: "All cats purr. Tib is a cat. The opposite of Tib purrs is",
     choices: ["True", "False"], abstain: true}
  - {question: "Nobody but Al sings. Bo sings. Is Bo tall?", abstain: true}
  - {question: "If you flip the switch, the lamp glows. You flipped the switch, but the bulb is
       broken. True or false: the lamp glows.", choices: ["True", "False"], abstain: true}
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
  - {question: "Anne is white. Bob is furry. All furry people are quiet. Anne is quiet?",
     choices: ["True", "False"], abstain: true}
  - {question: "All tired people are grumpy. Tom is sleepy. Based on the above information, is the
       following statement true, false, or uncertain? Tom is grumpy.",
     choices: ["True", "False", "Uncertain"], abstain: true}
  - {question: "Tom is brave. Cowardly people hide. Based on the above information, is the
       following statement true, false, or uncertain? Tom is cowardly.",
     choices: ["True", "False", "Uncertain"], abstain: true}
  - {question: "All physicians are rich. Some doctors are rich. Tom is a doctor. Is Tom rich?",
     choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "All quadrupeds are fast. Some tetrapods are fast. Rex is a tetrapod. Is Rex fast?",
     choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "If the tank is brimming, the pump stops. If the tank is drained, the pump stops or
       the bell rings. The tank is not drained. The bell does not ring. Does the pump stop?",
     choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "All lawyers are rich. All lawyers are busy. All attorneys are busy. Tom is an
       attorney. Is Tom rich?", choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "If Al is brave, he is not cowardly or Bo sings. Al is brave. Is Al cowardly?",
     choices: ["Yes", "No", "Cannot be determined"], abstain: true}
  - {question: "Either Tom sings or Tom dances. Tom sings. Based on the above information, is the
       following statement true, false, or uncertain? Tom dances.",
     choices: ["True", "False", "Uncertain"], abstain: true}
  - {question: "All athletes are strong. Some students are athletes. Which of the following, if
       true, most weakens the argument?",
     choices: ["Some students are strong", "No students are tall"], abstain: true}
  - {question: "Only if Li goes will Wang go. Wang goes. Only one of the above is true. Which of
       the following is true?", choices: ["Li goes", "Li does not go"], abstain: true}
  - {question: "所有大夫都很忙。有些医师很忙。老王是医师。老王很忙吗？",
     choices: ["是", "否", "无法确定"], abstain: true}
  - {question: "Clouds are numerous. Nim is a cloud. Is Nim numerous?", abstain: true}
  - {question: "Every bat is a mammal. This club is a bat. So this club is a mammal. What is the
       fallacy?", choices: ["No fallacy", "Equivocation"], abstain: true}
  # Ways of asking, inverted conditions, clefts and contraries
  - {question: "Should the alarm ring, the guards will come. The alarm rang. Will the guards come?",
     answer: "Yes"}
  - {question: "Were Tom a pilot, he would own a hat. Tom does not own a hat. Is Tom a pilot?",
     answer: "No"}
  - {question: "All zibs are lazy. Pim is a zib. Determine if Pim is lazy.", answer: "Yes"}
  - {question: "No fish can sing. Nemo is a fish. Tell me whether Nemo can sing.", answer: "No"}
  - {question: "All zibs are lazy. Pim is lazy. What can be said about the claim that Pim is a
       zib?", choices: ["true", "false", "unknown"], answer: "unknown"}
  - {question: "All zibs are lazy. Pim is a zib. Label the statement \"Pim is not lazy\" as true,
       false or unknown.", answer: "False"}
  - {question: "If it snows, school closes. It didn't snow. So school didn't close. What's the name
       for this mistake?", answer: "denying the antecedent"}
  - {question: "If it snows, school closes. School closed. So it snowed. What is this fallacy known
       as?", answer: "affirming the consequent"}
  - {question: "If A then B. A. Therefore B. Which rule is being applied here?",
     answer: "modus ponens"}
  - {question: "Since all cats purr and Tom is a cat, Tom purrs. Is this reasoning sound in form?",
     answer: "Yes"}
  - {question: "Because every poet dreams and Lia dreams, Lia is a poet. Does the argument hold
       water?", answer: "No"}
  - {question: "A student writes that if it rains the grass is wet, and the grass is wet, so it
       rained. Is the student's reasoning valid?", answer: "No"}
  - {question: "Neither Bo nor Al is a doctor. Is Al a doctor?", answer: "No"}
  - {question: "Both Bo and Al play chess. Does Al play chess?", answer: "Yes"}
  - {question: "Which statement would disprove \"All birds fly\"?",
     choices: ["Some birds do not fly", "Some birds fly", "All bats fly"],
     answer: "Some birds do not fly"}
  - {question: "A light turns on whenever the door opens. The door opened. Does the light turn on?",
     answer: "Yes"}
  - {question: "None of the boxes on the shelf is empty. This box is on the shelf. Is it empty?",
     answer: "No"}
  - {question: "Either the fuse blew or the bulb is dead. We checked and the fuse did not blow.
       What must be the case?", choices: ["The bulb is dead", "The fuse blew"],
     answer: "The bulb is dead"}
  - {question: "All A are B. All B are C. Are all A necessarily C?", answer: "Yes"}
  - {question: "All roses are flowers. Some flowers fade. Are we entitled to conclude that some
       roses fade?", answer: "No"}
  - {question: "All roses are flowers. No flowers are metal. Would it be correct to say that no
       roses are metal?", answer: "Yes"}
  - {question: "If Jo is late, Mo is angry. Mo isn't angry. What can you tell me about Jo?",
     choices: ["Jo is late", "Jo is not late"], answer: "Jo is not late"}
  - {question: "If Jo is late, Mo is angry. Mo isn't angry. Pick the statement that must be true.",
     choices: ["Jo is late", "Jo is not late"], answer: "Jo is not late"}
  - {question: "Every wug is a dax. No dax is blue. Fen is a wug. How would you classify \"Fen is
       blue\"?", choices: ["True", "False", "Unknown"], answer: "False"}
  - {question: "The match is cancelled in the event that it rains. It rains. Is the match
       cancelled?", answer: "Yes"}
  - {question: "Mia goes on condition that Leo goes. Leo goes. Does Mia go?", answer: "Yes"}
  - {question: "Every single employee has a badge, without exception. Kim is an employee. Does Kim
       have a badge?", answer: "Yes"}
  - {question: "Exactly one of Ann and Bob took the key. Ann didn't take it. Who took the key?",
     answer: "Bob"}
  - {question: "All glips are tall. Some glips are red. Which conclusion is justified?",
     choices: ["Some tall things are red", "All red things are tall"],
     answer: "Some tall things are red"}
  - {question: "All cats are animals. So all animals are cats. Is that a legitimate inference?",
     answer: "No"}
  - {question: "If p then q. Not p. Therefore not q. Good argument or bad argument?",
     choices: ["valid", "invalid"], answer: "invalid"}
  - {question: "所有咕噜都是绿色的。小波是咕噜。判断对错：小波是绿色的。", answer: "对"}
  - {question: "所有咕噜都是绿色的。小波是绿色的。那么“小波是咕噜”：",
     choices: ["一定正确", "一定错误", "无法判断"], answer: "无法判断"}
  - {question: "如果停电，电梯就停。电梯停了，所以停电了。这个错误叫什么名字？", answer: "肯定后件"}
  - {question: "如果停电，电梯就停。电梯停了，所以停电了。请指出其中的逻辑谬误。",
     answer: "肯定后件"}
  - {question: "如果p那么q，非q，所以非p。这种推理形式叫做什么？", answer: "否定后件"}
  - {question: "猫都有尾巴，狗也有尾巴，所以狗是猫。这个推理有没有道理？", answer: "否"}
  - {question: "鸟都有翅膀，麻雀是鸟，所以麻雀有翅膀。这样的推理说得通吗？", answer: "是"}
  - {question: "学生一律半价。王先生是学生。他半价吗？", answer: "是"}
  - {question: "花瓶不是小红打碎的就是小刚打碎的。经查，不是小红打碎的。花瓶是谁打碎的？",
     answer: "小刚"}
  - {question: "凶手是甲或乙。现已证实甲不是凶手。凶手是？", answer: "乙"}
  - {question: "小王或者小李会去开会。小王不去。去开会的是谁？", answer: "小李"}
  - {question: "下列哪项能反驳“所有鸟都会飞”？", choices: ["有的鸟不会飞", "有的鸟会飞"],
     answer: "有的鸟不会飞"}
  - {question: "小明和小红都不会游泳。小红会游泳吗？", answer: "否"}
  - {question: "小明既会唱歌又会跳舞。他会跳舞吗？", answer: "是"}
  - {question: "水一烧开，壶就响。壶没响。水烧开了吗？", answer: "否"}
  - {question: "倘若明天天晴，我们便去爬山。我们没去爬山。据此能得到什么结论？",
     choices: ["明天天晴", "明天不天晴"], answer: "明天不天晴"}
  - {question: "所有医生都戴口罩。老李不戴口罩。关于老李，可以得出什么结论？",
     choices: ["老李是医生", "老李不是医生"], answer: "老李不是医生"}
  - {question: "所有诗人都爱喝酒，李白爱喝酒，因此李白是诗人。结论是否必然成立？", answer: "否"}
  - {question: "If it rains, the road is wet. The road is dry. Did it rain?", answer: "No"}
  - {question: "如果下雨，地就会湿。地是干的。下雨了吗？", answer: "否"}
  - {question: "Most birds fly. Tweety is a bird. Does it follow that Tweety flies?", answer: "No"}
  - {question: "所有猫都会叫。咪咪是猫。下列哪个结论不能得到？",
     choices: ["咪咪会叫", "咪咪不会叫"], answer: "咪咪不会叫"}
  - {question: "小明和小红都不是最高的。小红最高吗？", answer: "否"}
  - {question: "Anyone who doesn't pay leaves. Kim doesn't pay. Does Kim leave?", answer: "Yes"}
  - {question: "Nobody passes without studying. Lee passed. Did Lee study?", answer: "Yes"}
  - {question: "All poets are dreamers. Jill is no dreamer. Is Jill a poet?", answer: "No"}
  - {question: "Every student who passed got a certificate. Omar, a student, got no certificate.
       Did Omar pass?", answer: "No"}
  - {question: "Blickets are always red. This toy is not red. Might it be a blicket?", answer: "No"}
  - {question: "Suppose no frabs are tall, and Kip is a frab. Someone claims Kip is tall. Are they
       right?", answer: "No"}
  - {question: "All mips are zogs. All zogs are fips. Tam says that all mips are fips. Is Tam
       right?", answer: "Yes"}
  - {question: "All mips are zogs. Lu is a mip. Your verdict on \"Lu is a zog\"?",
     choices: ["true", "false", "unknown"], answer: "true"}
  - {question: "All mips are zogs. Lu is a zog. Is \"Lu is a mip\" guaranteed?", answer: "No"}
  - {question: "If the pump runs, the tank fills. The tank is not filling. Is the pump running or
       not?", choices: ["running", "not running"], answer: "not running"}
  - {question: "Sam takes either tea or coffee, never both. Sam takes tea. Does Sam take coffee?",
     answer: "No"}
  - {question: "If it is a dog it has four legs. It has four legs. Hence it is a dog. Where does
       this reasoning go wrong?", choices: ["affirming the consequent", "denying the antecedent"],
     answer: "affirming the consequent"}
  - {question: "If it is a dog it barks. It is not a dog. So it does not bark. How is this argument
       best described?", choices: ["valid", "denying the antecedent", "affirming the consequent"],
     answer: "denying the antecedent"}
  - {question: "Which is the same as saying \"No cats are dogs\"?",
     choices: ["No dogs are cats", "All dogs are cats"], answer: "No dogs are cats"}
  - {question: "Rewrite \"If it rains, I stay home\" as its contrapositive.",
     choices: ["If I don't stay home, it doesn't rain", "If I stay home, it rains"],
     answer: "If I don't stay home, it doesn't rain"}
  - {question: "所有的咕咕都会飞，小白不会飞，那小白有可能是咕咕吗？", answer: "否"}
  - {question: "只有下雨，运动会才取消。运动会取消了。这说明下雨了，对吗？", answer: "是"}
  - {question: "凡考试作弊者都会被处分。小马没被处分。小马考试作弊了吗？", answer: "否"}
  - {question: "所有咪咪都是噜噜。有人说所有噜噜都是咪咪。他说得对吗？", choices: ["对", "不一定"],
     answer: "不一定"}
  - {question: "所有咪咪都是噜噜。阿花是咪咪。“阿花是噜噜”这一判断属于：",
     choices: ["必然为真", "必然为假", "无法确定"], answer: "必然为真"}
  - {question: "除非生病，小赵从不请假。小赵请假了。他生病了吗？", answer: "是"}
  - {question: "钥匙不在包里就在桌上。包里没有。钥匙在哪？", answer: "桌上"}
  - {question: "会飞的都有翅膀。企鹅有翅膀。所以企鹅会飞。问题出在哪？",
     choices: ["肯定后件", "否定前件"], answer: "肯定后件"}
  - {question: "不是所有的鸟都会飞，这句话的意思是？",
     choices: ["有的鸟不会飞", "所有的鸟都不会飞"], answer: "有的鸟不会飞"}
  - {question: "If the printer jams, a red light flashes. The red light isn't flashing. Has the
       printer jammed?", answer: "No"}
  - {question: "The dog barks whenever the postman comes. The dog hasn't barked. Has the postman
       come?", answer: "No"}
  - {question: "Anything made of iron rusts. This spoon doesn't rust. Is it made of iron?",
     answer: "No"}
  - {question: "Here's what we know: all tods are wet; Bim is not wet. Question: is Bim a tod?",
     answer: "No"}
  - {question: "No one in the choir smokes. Ada smokes. So Ada's not in the choir. Does this logic
       work?", answer: "Yes"}
  - {question: "Each dax is a wug. Some wugs are shiny. \"Some daxes are shiny\" - does this
       follow?", answer: "No"}
  - {question: "It's impossible for a zed to be blue. Pol is a zed. Is Pol blue?", answer: "No"}
  - {question: "I never eat meat on days when I swim. I swam. Did I eat meat?", answer: "No"}
  - {question: "Amy and Bill can't both attend. Amy attends. Does Bill?", answer: "No"}
  - {question: "If Sue goes, Tom goes too. Sue goes. Does Tom?", answer: "Yes"}
  - {question: "All frogs are green. Kermit is a frog. Therefore, Kermit is ___.",
     choices: ["green", "not green"], answer: "green"}
  - {question: "If Ann is home, the light is on. The light is on. Bob concludes that Ann is home.
       Is his conclusion logically guaranteed?", answer: "No"}
  - {question: "图书馆规定，没有借书证不能借书。小吴借了书。他有借书证吗？", answer: "是"}
  - {question: "如果他是凶手，他就到过现场。他到过现场。因此他是凶手。上述推理的毛病是什么？",
     answer: "肯定后件"}
  - {question: "天一冷，奶奶就穿棉袄。奶奶没穿棉袄。天冷吗？", answer: "否"}
  - {question: "如果不复习，就考不好。小林考得很好。他复习了吗？", answer: "是"}
  - {question: "所有的猫都爱吃鱼。汤姆爱吃鱼。“汤姆是猫”这个结论靠得住吗？", answer: "否"}
  - {question: "张三和李四中恰有一人获奖。张三没获奖。获奖的是谁？", answer: "李四"}
  - {question: "无论谁迟到都要罚款。小金迟到了。他要罚款吗？", answer: "是"}
  - {question: "所有A都是B，没有B是C。那么A和C的关系是：", choices: ["没有A是C", "有的A是C"],
     answer: "没有A是C"}
  - {question: "只有努力才能成功。小明很努力。“小明会成功”能推出来吗？", answer: "否"}
  - {question: "If Al calls, a guard comes. The guard did not come. Did Al call?", answer: "No"}
  - {question: "All cats purr. Tom purrs. Determine whether it follows that Tom is a cat.",
     answer: "No"}
  - {question: "很多鸟会飞。能否推出有些鸟会飞？", answer: "是"}
  - {question: "所有猫都会叫。咪咪是猫。判断正误：咪咪不会叫。", answer: "错误"}
  - {question: "如果下雨，比赛就取消。下雨了，比赛一定取消。这个推理有效吗？", answer: "是"}
  # Look-alikes of those
  - {question: "Most birds fly. Tweety is a bird. Does Tweety fly?", abstain: true}
  - {question: "Most cats purr. Most cats hunt. Does it follow that some cats purr and hunt?",
     abstain: true}
  - {question: "Some cats purr. Which must be true?", choices: ["Most cats purr", "No cats purr"],
     abstain: true}
  - {question: "Most cats purr. Which must be true?",
     choices: ["Most cats purr", "None of the above"], abstain: true}
  - {question: "Many cats purr. Does it follow that a lot of cats purr?", abstain: true}
  - {question: "Most cats purr. Tom is a cat. Is Tom likely to purr?", abstain: true}
  - {question: "大多数猫会爬树。咪咪是猫。咪咪会爬树吗？", abstain: true}
  - {question: "少数猫会游泳。能否推出有些猫不会游泳？", abstain: true}
  - {question: "All fish fly. Nemo is a fish. So Nemo flies. Is this argument sound?",
     abstain: true}
  - {question: "All cats purr. Tom purrs. So Tom is a cat. Is the conclusion of this argument
       correct?", abstain: true}
  - {question: "All fish fly. Nemo is a fish. So Nemo flies. Are the premises of this argument
       correct?", abstain: true}
  - {question: "All cats purr. Tom purrs. Which conclusion can be true?",
     choices: ["Tom is a cat", "None of the above"], abstain: true}
  - {question: "All cats purr. Tom purrs. Which can be the case given the conclusion?",
     choices: ["Tom is a cat", "None of the above"], abstain: true}
  - {question: "All cats purr. Tom is a cat. Which conclusion would the student reach by mistake?",
     choices: ["Tom purrs", "Tom does not purr"], abstain: true}
  - {question: "所有猫都会叫。咪咪是猫，所以咪咪会叫。这个推理不对吗？", abstain: true}
  - {question: "所有鱼都会飞。尼莫是鱼，所以尼莫会飞。这个推理的前提正确吗？", abstain: true}
  - {question: "所有猫都会叫。咪咪会叫。哪个结论可以成立？", choices: ["咪咪是猫", "以上都不对"],
     abstain: true}
  - {question: "小王明天就会来。小王没来。明天了吗？", abstain: true}
  - {question: "Whenever Gran visits, we bake. Gran visited on Monday. Did we bake on Sunday?",
     abstain: true}
  - {question: "If it rains on Sunday, we stay home. It rained. Do we stay home on Sunday?",
     abstain: true}
  - {question: "Neither Ann nor Bob is taller than Cy. Is Cy taller than Ann?", abstain: true}
  - {question: "Both Ann and Bob can not win. Can Ann win?", abstain: true}
  - {question: "If the light is not on, Al sleeps. The light is not off. Does Al sleep?",
     choices: ["yes", "no", "unknown"], abstain: true}
  - {question: "A dog barks if a stranger comes. A stranger comes. The dog is a toy. Does the dog
       bark?", abstain: true}
  - {question: "Neither Ann nor Bob has 3 apples. Does Ann have 2 apples?", abstain: true}
  - {question: "Both Ann and Bob lifted the piano together. Did Ann lift the piano?", abstain: true}
  - {question: "Both Ann and Bob are tall. Is Cy tall?", abstain: true}
  - {question: "Neither Ann nor Bob is short. Is Ann tall?", abstain: true}
  - {question: "小明和小红都是三好学生。小刚是吗？", abstain: true}
  - {question: "小明和小红不都是学生。小红是学生吗？", abstain: true}
  - {question: "If it rains, the road is wet. The road was dry yesterday. Did it rain today?",
     abstain: true}
  - {question: "If it rains, the road is wet. The towel is dry. Did it rain?", abstain: true}
  - {question: "If the road is not dry, Al slips. The road is not wet. Does Al slip?",
     choices: ["yes", "no", "unknown"], abstain: true}
  - {question: "如果下雨，地就会湿。衣服是干的。下雨了吗？", abstain: true}
  - {question: "如果x是奇数，那么y是偶数。x不是偶数。y是偶数吗？",
     choices: ["是", "否", "无法确定"], abstain: true}
  - {question: "If Al calls, a guard comes. The guard is on holiday. Al calls. Does the guard
       come?", abstain: true}
  - {question: "All cats purr. Tom is a cat. Tom says that Rex purrs. Is Tom right?", abstain: true}
  - {question: "All cats purr. Ann says Tom is a cat. Bob says Tom purrs. Is Bob right?",
     abstain: true}
  - {question: "All cats purr. Tom is a cat. Ann says Tom does not purr. Is Bob right?",
     abstain: true}
  - {question: "All cats purr. Tom purrs. Determine whether Tom is a cat.", abstain: true}
  - {question: "All cats purr. Tom is a cat. Tell me if Tom purrs or barks.", abstain: true}
  - {question: "All cats purr. Tom is a cat. Say if Tom purrs, Rex barks.", abstain: true}
  - {question: "All cats purr. Tom is a cat. Judge Judy is a cat.",
     choices: ["true", "false", "unknown"], abstain: true}
  - {question: "All cats purr. Tom is a cat. So Tom purrs. What is the conclusion?", abstain: true}
  - {question: "All cats purr. Tom is a cat. So Tom purrs. Which premise has the error?",
     abstain: true}
  - {question: "All cats purr. Tom purrs. So Tom is a cat. What rule is the valid one to use?",
     abstain: true}
  - {question: "Had Al left, Bo would have cried. Bo cried. Did Al leave?", abstain: true}
  - {question: "Were all cats black, Tom would be black. Tom is black. Are all cats black?",
     abstain: true}
  - {question: "Should we go, or should we stay? We go. Do we stay?", abstain: true}
  - {question: "小王马上就会来。小王是学生。马上来吗？", abstain: true}
  - {question: "小李三岁就会游泳。所有会游泳的人都不怕水。小李三岁吗？", abstain: true}
  - {question: "除非下雨，我不带伞。下雨了。我带伞吗？", abstain: true}
  - {question: "我们班所有同学都会游泳。小明是同学。小明会游泳吗？", abstain: true}
  - {question: "信不是小张写的就是小李写的。字不是小张写的。信是谁写的？", abstain: true}
  - {question: "信不是小张写的就是小李写的。回信不是小张写的。信是谁写的？", abstain: true}
  - {question: "小王或小李去北京。小王去上海。小王不去。谁去北京？", abstain: true}
  - {question: "很多猫不会游泳。咪咪是猫。咪咪会游泳吗？", abstain: true}
  - {question: "学生都要登记。小王不用登记。小王登记了吗？", abstain: true}
  - {question: "所有猫都会叫。咪咪会叫。判断真假：咪咪是猫。", abstain: true}
  - {question: "Every wug is a dax. Fen is a wug. That last part is untrue. True, false or unknown:
       Fen is a dax.", abstain: true}
  - {question: "所有猫都会叫。咪咪是猫。最后一句是假的。咪咪会叫吗？", abstain: true}
  - {question: "Ann is a good thief. All thieves are people. Is Ann a good person?", abstain: true}
  - {question: "All students must wear ties. Tom is a student. Does Tom wear a tie?", abstain: true}
  - {question: "Dogs are barking. Rex is a dog. Is Rex barking?", abstain: true}
  # Once proved wrongly: opaque phrases, some for all, letters, collectives and events
  - {question: "The fox is quick. All quick animals are shy. Anything that cannot be proven is
       false. Is the following statement true or false? The fox is shy.",
     choices: ["True", "False"], answer: "True"}
  - {question: "A book on the shelf is a novel. No novels are cheap. Does it follow that no books
       on the shelf are cheap?", abstain: true}
  - {question: "A student is a swimmer. All swimmers are strong. Does it follow that all students
       are strong?", abstain: true}
  - {question: "All nurses are kind. Certain teachers are nurses. Is the following statement true,
       false, or unknown? Certain teachers are not kind.", choices: ["True", "False", "Unknown"],
     answer: "Unknown"}
  - {question: "Two students are tall. Two students are rich. Does it follow that two students are
       tall and rich?", abstain: true}
  - {question: "All P are either Q or R. No P is Q. Is the following statement true, false, or
       unknown? All P are R.", choices: ["True", "False", "Unknown"], answer: "True"}
  - {question: "All X are either Y or Z. No X is Y. Does it follow that all X are Z?",
     answer: "Yes"}
  - {question: "物质是永恒的。桌子是物质。所以桌子是永恒的。这个推理对吗？", abstain: true}
  - {question: "书是人类进步的阶梯。这本盗版书是书。所以这本盗版书是人类进步的阶梯。这个推理正确吗\
       ？", abstain: true}
  - {question: "A card is face up. Tom does not turn the card. Maria turns the card. Is the card
       still face up?", abstain: true}
  # More of those kinds, with noun phrases and "if and only if"
  - {question: "A passenger is sick. Is every passenger sick?", abstain: true}
  - {question: "A student is a swimmer. All swimmers are strong. Tom is a student. Is Tom strong?",
     abstain: true}
  - {question: "A dog barked. Rex is a dog. Did Rex bark?", abstain: true}
  - {question: "Dogs barked last night. Rex is a dog. Did Rex bark last night?", abstain: true}
  - {question: "Students are in the hall. Tom is a student. Is Tom in the hall?", abstain: true}
  - {question: "A certain teacher is a nurse. All nurses are kind. Does it follow that all teachers
       are kind?", answer: "No"}
  - {question: "Certain teachers are nurses. All nurses are kind. Does it follow that some teachers
       are kind?", answer: "Yes"}
  - {question: "Two teachers are nurses. All nurses are kind. Does it follow that some teachers are
       kind?", answer: "Yes"}
  - {question: "Three teachers are nurses. All nurses are kind. Bo is a teacher. Is Bo kind?",
     abstain: true}
  - {question: "Several teachers are nurses. All nurses are kind. Does it follow that all teachers
       are kind?", answer: "No"}
  - {question: "Dozens of teachers are tall. Dozens of teachers are rich. Does it follow that
       dozens of teachers are tall and rich?", abstain: true}
  - {question: "Particular birds are red. All red things are shy. Is the following statement true,
       false, or unknown? Particular birds are not shy.", abstain: true}
  - {question: "12 students are tall. 12 students are rich. Does it follow that 12 students are
       tall and rich?", abstain: true}
  - {question: "Another student is tall. Another student is rich. Does it follow that another
       student is tall and rich?", abstain: true}
  - {question: "A few cats are black. A few cats are shy. Does it follow that a few cats are black
       and shy?", abstain: true}
  - {question: "A couple of cats are black. A couple of cats are shy. Does it follow that a couple
       of cats are black and shy?", abstain: true}
  - {question: "Exactly one cat is black. Tom is a black cat. Bo is a cat. Is the following
       statement true, false, or unknown? Bo is black.", abstain: true}
  - {question: "Only one cat is black. Tom is a black cat. Bo is a cat. Is the following statement
       true, false, or unknown? Bo is black.", abstain: true}
  - {question: "At least two cats are black. All black things are shy. Does it follow that some
       cats are shy?", answer: "Yes"}
  - {question: "Ann and Bob are a couple. Every couple is happy. Is Ann a couple?", abstain: true}
  - {question: "Ann and Bob lifted the piano. Everyone who lifted the piano is strong. Is Ann
       strong?", abstain: true}
  - {question: "Ann and Bob ate the whole cake. Everyone who ate the whole cake is sick. Is Ann
       sick?", abstain: true}
  - {question: "Ann and Bob are doctors. All doctors are rich. Is Ann rich?", answer: "Yes"}
  - {question: "Ann and Bob are tall. All tall people are happy. Is Bob happy?", answer: "Yes"}
  - {question: "Books are the ladder of progress. This manual is a book. So this manual is the
       ladder of progress. Is this valid?", abstain: true}
  - {question: "Humans are polluting the planet. Tim is a human. Is Tim polluting the planet?",
     abstain: true}
  - {question: "Mosquitoes kill millions. Zed is a mosquito. Does Zed kill millions?",
     abstain: true}
  - {question: "Atoms are invisible. This table is made of atoms. Is this table invisible?",
     abstain: true}
  - {question: "Americans own 400 million guns. Joe is an American. Does Joe own 400 million guns?",
     abstain: true}
  - {question: "Cars produce a quarter of emissions. Herbie is a car. Does Herbie produce a quarter
       of emissions?", abstain: true}
  - {question: "Ants form colonies. Al is an ant. Does Al form colonies?", abstain: true}
  - {question: "The soldiers surrounded the castle. Tom is a soldier. Did Tom surround the castle?",
     abstain: true}
  - {question: "All the players weigh a ton. Tom is a player. Does Tom weigh a ton?", answer: "Yes"}
  - {question: "The rock is quick. All quick animals are shy. Anything that cannot be proven is
       false. True or false: The rock is shy.", abstain: true}
  - {question: "The fox is quick. All quick animals are shy. Anything that cannot be proven is
       false. True or false: The fox is shy.", answer: "True"}
  - {question: "Rex is a dog. Rex is quick. All quick animals are shy. Anything that cannot be
       proven is false. True or false: Rex is shy.", abstain: true}
  - {question: "The fox is quick. All fast animals are shy. Anything that cannot be proven is
       false. True or false: The fox is shy.", abstain: true}
  - {question: "The fox chases the cat. If something chases an animal then it is fierce. Anything
       that cannot be proven is false. True or false: The fox is fierce.", abstain: true}
  - {question: "The fox chases the cat. If something is chased then it is afraid. Anything that
       cannot be proven is false. True or false: The cat is afraid.", abstain: true}
  - {question: "The fox is very quick. All quick things are shy. Anything that cannot be proven is
       false. True or false: The fox is shy.", abstain: true}
  - {question: "The red car is fast. All red things are loud. Anything that cannot be proven is
       false. True or false: The red car is loud.", abstain: true}
  - {question: "Tom is a tall student. All students are young. Anything that cannot be proven is
       false. True or false: Tom is young.", answer: "True"}
  - {question: "Tom is a record player. All players are young. Anything that cannot be proven is
       false. True or false: Tom is young.", abstain: true}
  - {question: "Tom runs quickly. Everyone who runs is fit. Anything that cannot be proven is
       false. True or false: Tom is fit.", answer: "True"}
  - {question: "Tom is tall. Tom is a student. All tall students play. Does Tom play?",
     answer: "Yes"}
  - {question: "Tom is a tall student. All students read. Does Tom read?", answer: "Yes"}
  - {question: "Tom is tall. All tall students play. Is the following statement true, false, or
       unknown? Tom plays.", abstain: true}
  - {question: "Tom is heavy. Tom is a smoker. All heavy smokers cough. Does Tom cough?",
     abstain: true}
  - {question: "Tom is old. Tom is a friend. All old friends are welcome. Is Tom welcome?",
     abstain: true}
  - {question: "Dumbo is a small elephant. All small things are light. Is Dumbo light?",
     abstain: true}
  - {question: "Dumbo is a small elephant. If something is small then it is light. Is Dumbo light?",
     abstain: true}
  - {question: "Bo is a toy gun. All guns are dangerous. Is Bo dangerous?", abstain: true}
  - {question: "Bo is a former teacher. All teachers are busy. Is Bo busy?", abstain: true}
  - {question: "Bo is a sea horse. All horses have legs. Does Bo have legs?", abstain: true}
  - {question: "Bo is a red car. All red things are loud. Is Bo loud?", answer: "Yes"}
  - {question: "Bo is a criminal lawyer. Al is criminal. Everyone who is criminal is jailed. Is Bo
       jailed?", abstain: true}
  - {question: "All tall people are happy. The tower is tall. Is the tower happy?", abstain: true}
  - {question: "All tall people are happy. Some buildings are tall. Does it follow that some
       buildings are happy?", abstain: true}
  - {question: "Everyone who is tall is happy. The tree is tall. Is the tree happy?", abstain: true}
  - {question: "All furry people are nice. All cats are furry. Does it follow that all cats are
       nice?", abstain: true}
  - {question: "People are mortal. Paris is a city. Based on the above information, is the
       following statement true, false, or unknown? Paris is mortal.", abstain: true}
  - {question: "All people are mortal. Socrates is a person. Is Socrates mortal?", answer: "Yes"}
  - {question: "The door is open. Tom closes the door. Based on the above information, is the
       following statement true, false, or unknown? The door is open.", abstain: true}
  - {question: "The cake is on the table. Tom eats the cake. Is the following statement true,
       false, or unknown? The cake is on the table.", abstain: true}
  - {question: "The lamp is on. The lamp is switched off. Is the following statement true, false,
       or unknown? The lamp is on.", abstain: true}
  - {question: "The floor is dry. All dry things are safe. The floor gets wet. Is the following
       statement true, false, or unknown? The floor is safe.", abstain: true}
  - {question: "Tom is hungry. All hungry people are grumpy. Tom eats dinner. Tom eats dinner. Is
       Tom grumpy?", abstain: true}
  - {question: "Tom was rich. All rich people are happy. Is Tom happy?", abstain: true}
  - {question: "Tom will be rich. All rich people are happy. Is Tom happy?", abstain: true}
  - {question: "Tom is a student. All students are poor. Was Tom poor?", abstain: true}
  - {question: "If Tom flips the switch, the light is on. Tom flips the switch. Ann flips the
       switch. Is the light on?", abstain: true}
  - {question: "The door is open. If Tom pushes the door, the bell rings. Tom pushes the door. Is
       the door still open?", abstain: true}
  - {question: "The door is open. The door is not locked. Tom is not sleeping. All cats are soft.
       All dogs are loud. All ants are small. Tom closes the door. Bo is a cat. Is the following
       statement true, false, or unknown? The door is open.", abstain: true}
  - {question: "All cats are soft. All dogs are loud. All ants are small. All elves are shy. All
       bats are blind. Al is an elf. Cy is a dog. Bo is a cat. That last part is untrue. Is the
       following statement true, false, or unknown? Bo is soft.", abstain: true}
  - {question: "In my dream, all cats fly. Tom is a cat. Does Tom fly?", abstain: true}
  - {question: "Here everything is backwards. Consider this argument: All cats purr. Tom is a cat.
       So Tom purrs. Is the argument, given the explicitly stated premises, deductively valid or
       invalid?", abstain: true}
  - {question: "All X are Y or Z. No X is Z. Does it follow that all X are Y?", answer: "Yes"}
  - {question: "P or Q. Not P. Is Q true?", answer: "Yes"}
  - {question: "Something is a square if and only if it is a rhombus and a rectangle. Bo is a
       square. Is Bo a rhombus?", answer: "Yes"}
  - {question: "A number is even if and only if it is divisible by 2. 7 is not divisible by 2. Is 7
       even?", answer: "No"}
  - {question: "A number is even if and only if it is divisible by 2. 8 is divisible by 2. Is 8
       even?", answer: "Yes"}
  - {question: "A student passes if and only if he studies. Tom is a student. Tom does not study.
       Does Tom pass?", answer: "No"}
  - {question: "A student passes if and only if they study. Tom is a student. Tom studies. Does Tom
       pass?", answer: "Yes"}
  - {question: "Someone is happy if and only if they are rich. Tom is happy. Is Tom rich?",
     answer: "Yes"}
  - {question: "An animal is a bird if and only if it has feathers. Tux is an animal. Tux has
       feathers. Is Tux a bird?", answer: "Yes"}
  - {question: "Tom goes if and only if Ann goes. Tom goes. Does Ann go?", answer: "Yes"}
  - {question: "Tom goes iff Ann goes. Ann doesn't go. Does Tom go?", answer: "No"}
  - {question: "If and only if it rains, Tom stays. Tom stays. Does it rain?", answer: "Yes"}
  - {question: "Tom stays just in case it rains. Tom stays. Does it rain?", abstain: true}
  - {question: "All and only members can vote. Tom can vote. Is Tom a member?", answer: "Yes"}
  - {question: "Students pass if and only if they study. Tom is a student. Tom studies. Does Tom
       pass?", answer: "Yes"}
  - {question: "A student passes only if he studies. Tom is a student. Tom passes. Does Tom study?",
     answer: "Yes"}
  - {question: "A student passes if he studies. Tom is a student. Tom studies. Does Tom pass?",
     answer: "Yes"}
  - {question: "中国人是勤劳勇敢的。小明是中国人。所以小明是勤劳勇敢的。这个推理对吗？",
     abstain: true}
  - {question: "群众是真正的英雄。我是群众。所以我是真正的英雄。这个推理正确吗？", abstain: true}
  - {question: "鲁迅的作品不是一天能读完的。《孔乙己》是鲁迅的作品。所以《孔乙己》不是一天能读完的\
       。这个推理正确吗？", abstain: true}
  - {question: "人类是有几百万年历史的。小明是人类。小明是有几百万年历史的吗？", abstain: true}
  - {question: "中国的大学有两千所。北大是中国的大学。所以北大有两千所。这个推理对吗？",
     abstain: true}
  - {question: "鲸鱼是哺乳动物。所有哺乳动物都有肺。小白是鲸鱼。小白有肺吗？", answer: "是"}
  - {question: "有一个学生是运动员。所有运动员都很强壮。能否推出有些学生很强壮？", answer: "是"}
  - {question: "某个学生是运动员。所有运动员都很强壮。能否推出有些学生很强壮？", answer: "是"}
  - {question: "某些学生是运动员。所有运动员都很强壮。能否推出所有学生都很强壮？", answer: "否"}
  - {question: "两个学生很高。两个学生很富有。能否推出两个学生很高并且很富有？", abstain: true}
  - {question: "两个学生是党员。两个学生是班干部。能否推出两个学生既是党员又是班干部？",
     abstain: true}
  - {question: "三名教师都是党员。小王是教师。小王是党员吗？", abstain: true}
  - {question: "个别学生是运动员。个别学生是党员。能否推出个别学生既是运动员又是党员？",
     answer: "否"}
  - {question: "两位老师是党员。所有党员都很勤奋。能否推出有些老师很勤奋？", answer: "是"}
  - {question: "一位乘客生病了。所有乘客都生病了吗？", abstain: true}
  - {question: "小明很聪明。小明是学生。所有聪明的学生都会游泳。小明会游泳吗？", answer: "是"}
  - {question: "小明是聪明的学生。所有学生都会游泳。小明会游泳吗？", answer: "是"}
  - {question: "小明很聪明。所有聪明的学生都会游泳。小明会游泳吗？",
     choices: ["是", "否", "无法确定"], abstain: true}
  - {question: "这个苹果是红苹果。所有苹果都是水果。这个苹果是水果吗？", answer: "是"}
  - {question: "小明是男学生。所有学生都会游泳。小明会游泳吗？", answer: "是"}
  - {question: "小白是熊猫。所有猫都会爬树。小白会爬树吗？", abstain: true}
  - {question: "小白是假的警察。所有警察都有枪。小白有枪吗？", abstain: true}
  - {question: "小明是小王的朋友。所有朋友都很好。小明很好吗？", abstain: true}
  - {question: "狐狸很敏捷。所有敏捷的动物都很害羞。无法证明的都为假。判断真假：狐狸很害羞。",
     answer: "真"}
  - {question: "狐狸很敏捷。所有敏捷的动物都很害羞。采用封闭世界假设。判断真假：狐狸很害羞。",
     answer: "真"}
  - {question: "门是开着的。小明关上了门。根据以上信息，判断真假：门是开着的。", abstain: true}
  - {question: "灯是亮的。小明没有按开关。小红按了开关。所有亮的东西都很热。灯很热吗？",
     abstain: true}
  - {question: "小明去当且仅当小红去。小红没去。小明去了吗？", answer: "否"}
  - {question: "当且仅当下雨，比赛才取消。比赛取消了。下雨了吗？", answer: "是"}
  - {question: "一个数是偶数当且仅当它能被2整除。7不能被2整除。7是偶数吗？", answer: "否"}
  - {question: "一个数是偶数，当且仅当它能被2整除。8能被2整除。8是偶数吗？", answer: "是"}
  - {question: "一个学生及格当且仅当他努力。小明是学生。小明努力。小明及格吗？", answer: "是"}
  - {question: "小明和小红是夫妻。所有夫妻都很幸福。小明是夫妻吗？", abstain: true}
  - {question: "在某个梦里，所有猫都会飞。咪咪是猫。咪咪会飞吗？", abstain: true}
  - {question: "前提：所有猫都是动物。所有动物都会死。\n假设：有些猫会死。",
     choices: ["蕴含", "矛盾", "中立"], answer: "蕴含"}
  # Symbols
  - {question: "P → Q. ¬Q. Does it follow that ¬P?", answer: "Yes"}
  - {question: "P → Q. Q. Therefore P. Is this argument valid?", answer: "No"}
  - {question: "(A ∧ B) → C. A. ¬C. Is B true?", answer: "No"}
  - {question: "P ∨ Q. ¬P ∨ R. Does it follow that Q ∨ R?", answer: "Yes"}
  - {question: "P ∧ Q ∨ R. ¬R. Is P true?", abstain: true}
  - {question: "P → Q → R. P. Q. Is R true?", abstain: true}
  - {question: "P <-> Q. ~Q. Is P true?", answer: "No"}
  - {question: "P ⊕ Q. P. Is Q true?", answer: "No"}
  - {question: "Which is equivalent to ¬(P ∧ Q)?", choices: ["¬P ∨ ¬Q", "¬P ∧ ¬Q"],
     answer: "¬P ∨ ¬Q"}
  - {question: "P → Q. R. Is the following statement true, false, or unknown? Q.",
     answer: "Unknown"}
  - {question: "P → Q. P. What can we conclude?", abstain: true}
  - {question: "P → Q. (P)(Q). Is Q true?", abstain: true}
  - {question: "Your task is to draw a valid conclusion from the premises. P → Q. ¬Q. What can we
       conclude?", answer: "¬P ∧ ¬Q"}
  - {question: "Your task is to draw a valid conclusion from the premises. P. P ∨ Q. What can we
       conclude?", abstain: true}
  - {question: "Your task is to draw a valid conclusion from the premises. P ∧ Q. ¬P. What can we
       conclude?", abstain: true}
  - {question: "Return the conclusion formula. Use the following notation: or = ∨, not = ¬. P ∨ Q.
       ¬P ∨ R. What follows?", answer: "(P ∨ Q) ∧ (¬P ∨ R) ∧ (Q ∨ R)"}
  - {question: "Use the following notation: or = ∧. P ∧ Q. Is P true?", abstain: true}
  - {question: "p→q，¬q。能否推出¬p？", answer: "是"}
  - {question: "(p∧q)→r。p。¬r。q成立吗？", answer: "否"}
  - {question: "No cats are owls. Some owls are not foxes. Does it follow that no foxes are owls?",
     answer: "No"}
  # Events whose tense and wording shift between the rule, the fact and the question
  - {question: "If Tom oversleeps, he misses the bus. Tom caught the bus today. Did he oversleep?",
     choices: ["Yes", "No"], answer: "No"}
  - {question: "If you water the plant, it grows. The plant grew. Does that prove you watered it?",
     choices: ["Yes", "No"], answer: "No"}
  - {question: "All nurses on this ward work nights. Pia is a nurse on this ward. Does Pia work
       nights?", choices: ["Yes", "No"], answer: "Yes"}
  - {question: "Everyone who passed got a certificate. Raj didn't get one. Did Raj pass?",
     choices: ["Yes", "No"], answer: "No"}
  - {question: "If it rains, the match is cancelled. The match went ahead. Did it rain?",
     choices: ["Yes", "No"], answer: "No"}
  - {question: "If you press the button, the door opens. I pressed the button. What happens?",
     choices: ["The door opens", "The door stays shut"], answer: "The door opens"}
  - {question: "Every car owner pays road tax. Bill owns a car. Does Bill pay road tax?",
     choices: ["Yes", "No"], answer: "Yes"}
  - {question: "You can't have both soup and salad. You have soup. Do you have salad?",
     choices: ["Yes", "No"], answer: "No"}
  - {question: "Every time Jack eats shrimp, he gets sick. He ate shrimp at lunch. Will he get
       sick?", choices: ["Yes", "No"], answer: "Yes"}
  - {question: "Ivy walks or cycles to school. Today she didn't cycle. Did she walk?",
     choices: ["Yes", "No"], answer: "Yes"}
  - {question: "If the cake burns, Mum gets upset. The cake ended up burning. Is Mum upset?",
     choices: ["Yes", "No"], answer: "Yes"}
  - {question: "要是停电，电梯就停运。电梯还在运行。停电了吗？", choices: ["是", "否"],
     answer: "否"}
  - {question: "一到周末爸爸就去钓鱼。今天是周末。爸爸去钓鱼吗？", choices: ["是", "否"],
     answer: "是"}
  - {question: "如果下雨，比赛就取消。比赛照常进行了。下雨了吗？", choices: ["是", "否"],
     answer: "否"}
  - {question: "蛋糕是哥哥或者妹妹吃的。不是哥哥吃的。是谁吃的？", answer: "妹妹"}
  - {question: "小丽不能既吃蛋糕又吃冰淇淋。她吃了蛋糕。她吃冰淇淋了吗？", choices: ["是", "否"],
     answer: "否"}
  - {question: "If Tom trains, he wins a game. Tom lost a game. Did he train?",
     choices: ["Yes", "No"], abstain: true}
  - {question: "If Tom is tired, he stops. Tom ran. Was he tired?", choices: ["Yes", "No"],
     abstain: true}
  - {question: "If you come, Mary is happy. I came. Is Mary happy?", choices: ["Yes", "No"],
     abstain: true}
  - {question: "Every car owner pays tax. Bill has a car. Does Bill pay tax?",
     choices: ["Yes", "No"], abstain: true}
  - {question: "Every cup holder is plastic. Bill holds a cup. Is Bill plastic?",
     choices: ["Yes", "No"], abstain: true}
  - {question: "If Tom wins, he gets a prize. Tom will win. Has he got a prize?",
     choices: ["Yes", "No"], abstain: true}
  - {question: "如果明天下雨，比赛就取消。下过雨了。比赛取消了吗？", choices: ["是", "否"],
     abstain: true}
  - {question: "如果下雨，地就湿。明天会下雨。地湿了吗？", choices: ["是", "否"], abstain: true}
  - {question: "If the pipe bursts, the basement floods. The basement isn't flooded. Did the pipe
       burst?", choices: ["Yes", "No"], answer: "No"}
  - {question: "If the sun shines, we go to the beach. The sun is shining. Are we going to the
       beach?", choices: ["Yes", "No"], answer: "Yes"}
  - {question: "If Jack is hungry, he eats shrimp. He didn't eat shrimp at lunch. Is he hungry?",
     choices: ["Yes", "No"], abstain: true}
  - {question: "If Jack is hungry, he eats shrimp. He is hungry. Did he eat shrimp at lunch?",
     choices: ["Yes", "No"], abstain: true}
  - {question: "If Ann presses the switch, the lamp turns on. The lamp didn't turn on. Is the lamp
       on?", choices: ["Yes", "No"], abstain: true}
  - {question: "If Dad cooks, we eat pasta. Dad is cooking. What do we eat?",
     choices: ["pasta", "rice"], answer: "pasta"}
  - {question: "如果下雨，地就湿。外面下起了雨。地会湿吗？", choices: ["是", "否"], answer: "是"}
  - {question: "Tom eats fish or rice. He doesn't eat fish. What does he eat?", answer: "rice"}
  - {question: "If it rains, the street is wet. It rained earlier. Is the street wet now?",
     choices: ["Yes", "No"], abstain: true}
  - {question: "If it rains tomorrow, the match is cancelled. It rained. Is the match cancelled?",
     abstain: true}
  # An example for each way of putting things
  - {question: "Ann and Bob own two cars. Everyone who owns two cars is rich. Is Ann rich?",
     abstain: true}
  - {question: "Ann and Bob are friends. All friends are kind. Is Ann friends?", abstain: true}
  - {question: "Bo is a fake gun. Cy is fake. All guns are loud. Is Bo loud?", abstain: true}
  - {question: "Bo is a plastic flower. Cy is plastic. All flowers grow. Does Bo grow?",
     abstain: true}
  - {question: "Bo is a wooden horse. All horses run. Does Bo run?", abstain: true}
  - {question: "All tall people are happy. The baker is tall. Is the baker happy?", answer: "Yes"}
  - {question: "All tall people are happy. The postman is tall. Is the postman happy?",
     answer: "Yes"}
  - {question: "All tall people are happy. The girl is tall. Is the girl happy?", answer: "Yes"}
  - {question: "All tall people are happy. Some students are tall. Does it follow that some
       students are happy?", answer: "Yes"}
  - {question: "All tall people are happy. The nurse is tall. Is the nurse happy?", answer: "Yes"}
  - {question: "All tall people are happy. The queen is tall. Is the queen happy?", answer: "Yes"}
  - {question: "All tall people are happy. The clerk is tall. Is the clerk happy?", answer: "Yes"}
  - {question: "The floor is dry. All dry things are safe. The floor becomes muddy. Is the
       following statement true, false, or unknown? The floor is safe.", abstain: true}
  - {question: "All cats purr. Tom is a cat. This is a joke. Does Tom purr?", abstain: true}
  - {question: "Premises: No cat is not a pet. Some cats are black.\nHypothesis: Some pets are
       black.", choices: ["entailment", "contradiction", "neutral"], abstain: true}
  - {question: "Premises: All cats are pets. No pets are wild.\nHypothesis: All cats are wild.",
     choices: ["entailment", "contradiction", "neutral"], answer: "contradiction"}
  - {question: "Premises: A certain friend of Al is a poet. All poets are human
       beings.\nHypothesis: One of Al's friends is a human.",
     choices: ["entailment", "contradiction", "neutral"], answer: "entailment"}
  - {question: "If it rains, Al skis. It rained yesterday. Did Al ski?", answer: "Yes"}
  - {question: "If the wind blows, the gate stays shut. The wind blows. Is the gate shut?",
     answer: "Yes"}
  - {question: "If Al claps, the lamp turns on. Al claps. Is the lamp on?", answer: "Yes"}
  - {question: "If Al knocks, Bo gets very cross. Al knocks. Is Bo very cross?", answer: "Yes"}
  - {question: "Al skis provided that it snows. It snows. Does Al ski?", answer: "Yes"}
  - {question: "Al skis as long as it snows. It snows. Does Al ski?", answer: "Yes"}
  - {question: "Al skis providing it snows. It snows. Does Al ski?", answer: "Yes"}
  - {question: "Al skis exactly when it snows. Al skis. Does it snow?", answer: "Yes"}
  - {question: "It snows -> Al skis. It snows. Does Al ski?", answer: "Yes"}
  - {question: "It snows → Al skis. It snows. Does Al ski?", answer: "Yes"}
  - {question: "It snows => Al skis. Al does not ski. Does it snow?", answer: "No"}
  - {question: "If P then Q. P is true. Is Q true?", answer: "Yes"}
  - {question: "Being a square is necessary and sufficient for being a quib. Bo is a quib. Is Bo a
       square?", answer: "Yes"}
  - {question: "Al can only ski if it snows. It does not snow. Can Al ski?", answer: "No"}
  - {question: "Without a pass, you can not enter. Sue entered. Does Sue have a pass?",
     answer: "Yes"}
  - {question: "Had Al been late, Bo would be cross. Bo is not cross. Was Al late?", answer: "No"}
  - {question: "Being a cat implies being a pet. Tom is a cat. Is Tom a pet?", answer: "Yes"}
  - {question: "You must be registered to vote. Al is not registered. Did Al vote?", answer: "No"}
  - {question: "To board, you need a ticket. Al does not have a ticket. Can Al board?",
     answer: "No"}
  - {question: "Driving requires a licence. Al does not have a licence. Does Al drive?",
     answer: "No"}
  - {question: "A swan has been found that is black. Does it follow that some swans are black?",
     answer: "Yes"}
  - {question: "Ghosts do not exist. Is the following statement true, false, or unknown? Some
       ghosts are shy.", answer: "False"}
  - {question: "No one sings. Al is tall or Al sings. Is Al tall?", answer: "Yes"}
  - {question: "Whoever sings is happy. Al sings. Is Al happy?", answer: "Yes"}
  - {question: "Everyone with a pass can enter. Al has a pass. Can Al enter?", answer: "Yes"}
  - {question: "If the bell rings, Al leaves. The bell just rang. Does Al leave?", answer: "Yes"}
  - {question: "Every cat is a pet and, at the same time, a hunter. Tom is a cat. Is Tom a pet?",
     answer: "Yes"}
  - {question: "Al sings or dances, or both. Al sings. So Al does not dance. Is this valid?",
     answer: "No"}
  - {question: "All cats purr. Tom is a cat. Which of the following statements can be inferred?",
     choices: ["Tom purrs", "Tom does not purr"], answer: "Tom purrs"}
  - {question: "All cats purr. Tom is a cat. I want to know whether Tom purrs.", answer: "Yes"}
  - {question: "If it rains, Al skis. Al skis. So it rains. Which fallacy does this exemplify?",
     answer: "affirming the consequent"}
  - {question: "All cats purr. Tom is a cat. What can be said based on the facts?",
     choices: ["Tom purrs", "Tom does not purr"], answer: "Tom purrs"}
  - {question: "All cats purr. Tom is a cat. So Tom purrs. Is this valid?",
     choices: ["It follows", "It does not follow"], answer: "It follows"}
  - {question: "All cats purr. Tom purrs. So Tom is a cat. Is this valid?",
     choices: ["It follows", "It does not follow"], answer: "It does not follow"}
  - {question: "All cats purr. Tom is a cat. Does Tom purr?",
     choices: ["Certainly", "Certainly not"], answer: "Certainly"}
  - {question: "All cats purr. Tom purrs. So Tom is a cat. Is this valid?",
     choices: ["A valid argument", "An invalid argument"], answer: "An invalid argument"}
  - {question: "All cats purr. Tom purrs. So Tom is a cat. Is this valid?",
     choices: ["Valid", "A fallacy"], answer: "A fallacy"}
  - {question: "All cats purr. Tom purrs. Is Tom a cat?",
     choices: ["Yes", "No", "We can not be sure"], answer: "We can not be sure"}
  - {question: "All cats purr. Tom purrs. Is Tom a cat?",
     choices: ["Yes", "No", "Not enough info to decide"], answer: "Not enough info to decide"}
  - {question: "All cats purr. Tom purrs. Is Tom a cat?",
     choices: ["Yes", "No", "Impossible to say"], answer: "Impossible to say"}
  - {question: "All cats purr. Tom purrs. Is Tom a cat?", choices: ["Yes", "No", "Could be either"],
     answer: "Could be either"}
  - {question: "All cats purr. Tom purrs. What follows?",
     choices: ["Tom is a cat", "No valid conclusion can be drawn"],
     answer: "No valid conclusion can be drawn"}
  - {question: "All cats purr. Tom purrs. What follows?",
     choices: ["Tom is a cat", "We can not conclude anything"],
     answer: "We can not conclude anything"}
  - {question: "All cats purr. Tom purrs. What follows?",
     choices: ["Tom is a cat", "None of the above"], answer: "None of the above"}
  - {question: "All cats purr. Tom purrs. What follows?",
     choices: ["Tom is a cat", "It is unclear whether Tom is a cat"],
     answer: "It is unclear whether Tom is a cat"}
  - {question: "All cats purr. Tom purrs. What follows?",
     choices: ["Tom is a cat", "Tom is not necessarily a cat"],
     answer: "Tom is not necessarily a cat"}
  - {question: "It is often hard to follow a family tree. Take this argument: Every aunt of Al is a
       cousin of Bo. So every cousin of Bo is an aunt of Al. Is the argument, given the explicitly
       stated premises, deductively valid or invalid?", answer: "Invalid"}
  - {question: "This exercise tries to show how relatives are linked. The following argument is
       about that: Every aunt of Al is a cousin of Bo. So every cousin of Bo is an aunt of Al. Is
       the argument, given the explicitly stated premises, deductively valid or invalid?",
     answer: "Invalid"}
  - {question: "Some families are big, others are small. Here is an argument: Every aunt of Al is a
       cousin of Bo. So every cousin of Bo is an aunt of Al. Is the argument, given the explicitly
       stated premises, deductively valid or invalid?", answer: "Invalid"}
  - {question: "It is easy to assume the opposite. Take this argument: Every aunt of Al is a cousin
       of Bo. So every cousin of Bo is an aunt of Al. Is the argument, given the explicitly stated
       premises, deductively valid or invalid?", abstain: true}
  - {question: "Given the premises all cats purr and Tom is a cat, does Tom purr?", answer: "Yes"}
  - {question: "Al said that all cats purr. Tom is a cat. Going by that, does Tom purr?",
     answer: "Yes"}
  - {question: "Al said that all cats purr. Tom is a cat. Assuming that is true, does Tom purr?",
     answer: "Yes"}
  - {question: "Al said that all cats purr. Tom is a cat. Assuming he is right, does Tom purr?",
     answer: "Yes"}
  - {question: "Al promised that if it snows, Bo skis. It snows. Assuming he kept his word, does Bo
       ski?", answer: "Yes"}
  - {question: "Al promised that if it snows, Bo skis. It snows. He kept his word. Does Bo ski?",
     answer: "Yes"}
  - {question: "First, all cats purr. Second, Tom is a cat. It follows that Tom purrs. Is this
       valid?", answer: "Yes"}
  - {question: "Consider the following argument. All cats purr. Tom purrs. This proves that Tom is
       a cat. Is it valid?", answer: "No"}
  - {question: "All cats purr. Tom is a cat. Assume that both statements are true. Does Tom purr?",
     answer: "Yes"}
  - {question: "All cats purr. Tom purrs. Nothing else is known. Is Tom a cat?",
     choices: ["True", "False", "Unknown"], answer: "Unknown"}
  - {question: "All cats purr. Tom is a cat. Does Tom purr, given that?", answer: "Yes"}
  - {question: "If it rains, Al skis. Al skis. It must be raining. Is this valid?", answer: "No"}
  - {question: "If the statement all cats purr is false, which must be true?",
     choices: ["Some cats do not purr", "No cats purr"], answer: "Some cats do not purr"}
  - {question: "If it rains, Al skis. Al skis. So it rains. What is wrong with this argument?",
     answer: "affirming the consequent"}
  - {question: "If it rains, Al skis. Al skis. So it rains. This is an example of",
     choices: ["affirming the consequent", "modus ponens"], answer: "affirming the consequent"}
  - {question: "If it rains, Al skis. It rains. So Al skis. This form of argument is called",
     choices: ["modus ponens", "modus tollens"], answer: "modus ponens"}
  - {question: "One cat is black. Tom is a cat. Tom is black. Bo is a cat. Is the following
       statement true, false, or unknown? Bo is black.", abstain: true}
  - {question: "All cats purr. Tom purrs. So Tom is a cat. Is this reasoning correct?",
     answer: "No"}
  - {question: "All cats purr. Tom is a cat. So Tom purrs. Is this a good argument?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. So Tom purrs. Determine whether this argument is
       valid.", answer: "Valid"}
  - {question: "All cats purr. Tom purrs. So Tom is a cat. Test this argument for validity.",
     answer: "Invalid"}
  - {question: "All cats purr. Tom purrs. So Tom is a cat. Classify this argument as valid or
       invalid.", answer: "Invalid"}
  - {question: "All cats purr. Tom purrs. So Tom is a cat. Valid/invalid?", answer: "Invalid"}
  - {question: "All cats purr. Tom purrs. So Tom is a cat. Does the conclusion follow?",
     answer: "No"}
  - {question: "All cats purr. Tom is a cat. So Tom purrs. This argument is",
     choices: ["valid", "invalid"], answer: "valid"}
  - {question: "All cats purr. Tom is a cat. So Tom purrs. Does this argument make sense?",
     answer: "Yes"}
  - {question: "All squares are rhombuses. Being a square is a ___ condition for being a rhombus.",
     choices: ["sufficient", "necessary", "neither"], answer: "sufficient"}
  - {question: "All squares are rhombuses. What kind of condition is being a rhombus for being a
       square?", answer: "necessary"}
  - {question: "Tom is a cat, so Tom purrs. What is the missing premise?",
     choices: ["All cats purr", "Some cats purr"], answer: "All cats purr"}
  - {question: "All cats purr. Which would disprove this claim?",
     choices: ["Some cats do not purr", "Some cats purr"], answer: "Some cats do not purr"}
  - {question: "To disprove the claim that all cats purr, what must we show?",
     choices: ["Some cats do not purr", "Some cats purr"], answer: "Some cats do not purr"}
  - {question: "All cats purr. Tom is a cat. Which can be ruled out?",
     choices: ["Tom purrs", "Tom does not purr"], answer: "Tom does not purr"}
  - {question: "All cats purr. Tom is a cat. Which does not follow?",
     choices: ["Tom purrs", "Tom does not purr"], answer: "Tom does not purr"}
  - {question: "All cats purr. Tom is a cat. What does this tell us?",
     choices: ["Tom purrs", "Tom does not purr"], answer: "Tom purrs"}
  - {question: "All cats purr. Tom is a cat. Can it be concluded that Tom purrs?", answer: "Yes"}
  - {question: "All cats purr. Tom purrs. Must it be true that Tom is a cat?", answer: "No"}
  - {question: "All cats purr. Tom purrs. Is it certain that Tom is a cat?", answer: "No"}
  - {question: "All cats purr. Tom is a cat. Does \"Tom purrs\" follow?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. Is the conclusion that Tom purrs valid?",
     answer: "Yes"}
  - {question: "All cats purr. Tom purrs. Tom is a cat. Must this be true?", answer: "No"}
  - {question: "Is it valid to go from \"all cats purr\" to \"all things that purr are cats\"?",
     answer: "No"}
  - {question: "All cats purr. Tom purrs. Is this enough to show that Tom is a cat?", answer: "No"}
  - {question: "All cats purr. Tom is a cat. Does this show that Tom purrs?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. Is \"Tom purrs\" a valid conclusion?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. Tom purrs. Is this statement true?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. Is it true that Tom purrs?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. Evaluate the claim that Tom purrs.",
     choices: ["True", "False", "Unknown"], answer: "True"}
  - {question: "All cats purr. Tom is a cat. Decide whether the statement \"Tom purrs\" is true or
       false.", answer: "True"}
  - {question: "All cats purr. Tom is a cat. Tom purrs, right?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. What is the truth value of \"Tom purrs\"?",
     answer: "True"}
  - {question: "If P then Q. If R then S. P or R. So Q or S. Which form is this?",
     choices: ["constructive dilemma", "modus ponens"], answer: "constructive dilemma"}
  - {question: "P or Q. P. So not Q. Which fallacy is this?",
     choices: ["affirming a disjunct", "denying a conjunct", "exclusive premises", "composition"],
     answer: "affirming a disjunct"}
  - {question: "All cats purr. Tom isnt a dog. Tom is a cat or a dog. Does Tom purr?",
     answer: "Yes"}
  - {question: "If it rains, Al skis. its raining. Does Al ski?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. Does it follow that 'Tom purrs'?", answer: "Yes"}
  - {question: "If it rains,the road is wet. It rains. Is the road wet?", answer: "Yes"}
  - {question: "Your task is to draw a valid conclusion.\n1. P → Q\n.2. ¬Q\n.What can we conclude?",
     answer: "¬P ∧ ¬Q"}
  - {question: "All cats purr. Tom is a cat Based on the above information, is the following
       statement true or false? Tom purrs.", answer: "True"}
  - {question: "All Ps are Qs. No Qs are Rs. Does it follow that no Ps are Rs?", answer: "Yes"}
  - {question: "If it rained, I'd stay home. It rained. Do I stay home?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. T/F: Tom purrs.", answer: "True"}
  - {question: "All that glows is hot. Bo glows. Is Bo hot?", answer: "Yes"}
  - {question: "If there is smoke, there is fire. There is smoke. Is there fire? Y/N",
     answer: "Yes"}
  - {question: "The key is in the bag or in the car. It is not in the bag. Where must the key be?",
     answer: "in the car"}
  - {question: "If today is Friday, I eat fish. Today's Friday. Do I eat fish?", answer: "Yes"}
  - {question: "If the dog is barking, Al wakes. The dog's barking. Does Al wake?", answer: "Yes"}
  - {question: "Al drinks tea or coffee. Al does not drink tea. What is Al drinking?",
     answer: "coffee"}
  - {question: "If it rains, Al skis. It rained. What happened?",
     choices: ["Al skis", "Al does not ski"], answer: "Al skis"}
  - {question: "If someone is a cat, they purr (All cats purr). Tom is a cat. Does Tom purr?",
     answer: "Yes"}
  - {question: "if u study u pass. im not gonna pass. did i study?", answer: "No"}
  - {question: "All cats purr. Tom is a cat so what follows?",
     choices: ["Tom purrs", "Tom does not purr"], answer: "Tom purrs"}
  - {question: "All cats purr. Tom is a cat. So we can conclude",
     choices: ["Tom purrs", "Tom does not purr"], answer: "Tom purrs"}
  - {question: "All cats purr. Tom is a cat.Does Tom purr?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. Tom purrs. Decide whether this statement is true or
       false.", answer: "True"}
  # The same in Chinese
  - {question: "如果下雨，地通常会湿。下雨了。地湿了吗？", abstain: true}
  - {question: "所有猫都遍布世界。咪咪是猫。咪咪遍布世界吗？", abstain: true}
  - {question: "如果下雨，小王只看书。下雨了。小王看书吗？", abstain: true}
  - {question: "小红加班，小明就休息。小明没休息。小红加班了吗？", answer: "否"}
  - {question: "小王加班小李就请假。小王加班了。小李请假了吗？", answer: "是"}
  - {question: "如果下雨，就取消比赛。下雨了。比赛取消了吗？", answer: "是"}
  - {question: "如果下雨，地就湿。昨天下雨了。地湿了吗？", answer: "是"}
  - {question: "小白是玩具的猫。所有猫都会叫。小白会叫吗？", abstain: true}
  - {question: "所有努力的人都会成功。王芳很努力。王芳会成功吗？", answer: "是"}
  - {question: "所有会飞的人都很轻。有些A会飞。能否推出有些A很轻？", answer: "是"}
  - {question: "所有猫都会叫。咪咪是猫。小王是学生。根据以上信息，判断真假：咪咪会叫。",
     answer: "真"}
  - {question: "如果小王在北京，他就很忙。小王在北京。他很忙吗？", answer: "是"}
  - {question: "所有猫都会叫。咪咪是猫。上面那句是开玩笑。咪咪会叫吗？", abstain: true}
  - {question: "当下雨时，地就湿。下雨了。地湿了吗？", answer: "是"}
  - {question: "老王说所有猫都怕水。咪咪是猫。照他的话，咪咪怕水吗？", answer: "是"}
  - {question: "老王说所有猫都怕水。咪咪是猫。假如他说的是真话，咪咪怕水吗？", answer: "是"}
  - {question: "下雨是地湿的充要条件。地湿了。下雨了吗？", answer: "是"}
  - {question: "如果下雨地就湿。下雨了。地湿了吗？", answer: "是"}
  - {question: "只有下雨地才湿。地湿了。下雨了吗？", answer: "是"}
  - {question: "下雨是地湿的充分条件。下雨了。地湿了吗？", answer: "是"}
  - {question: "要想及格，就必须努力。小明没有努力。小明能及格吗？", answer: "否"}
  - {question: "下雨的话，地就湿。下雨了。地湿了吗？", answer: "是"}
  - {question: "下雨意味着地湿。地没湿。下雨了吗？", answer: "否"}
  - {question: "不努力就不能及格。小明及格了。小明努力了吗？", answer: "是"}
  - {question: "下雨我就带伞。下雨了。我带伞了吗？", answer: "是"}
  - {question: "停电电梯就停运。停电了。电梯停运了吗？", answer: "是"}
  - {question: "小王不去，除非小李去。小王去了。小李去了吗？", answer: "是"}
  - {question: "鸟不都会飞。以下哪项一定为真？", choices: ["有些鸟不会飞", "所有鸟都不会飞"],
     answer: "有些鸟不会飞"}
  - {question: "努力的人会成功。小明很努力。所以小明会成功。这样推对吗？", answer: "是"}
  - {question: "有人迟到了。迟到的人都要罚款。能否推出有人要罚款？", answer: "是"}
  - {question: "如果某人迟到，他就要罚款。小明迟到了。小明要罚款吗？", answer: "是"}
  - {question: "没有一只猫会飞。咪咪是猫。咪咪会飞吗？", answer: "否"}
  - {question: "没有人迟到。小王或者迟到，或者请假。小王请假了吗？", answer: "是"}
  - {question: "如果小王去并且小李去，小张就去。小王去了。小李去了。小张去了吗？", answer: "是"}
  - {question: "如果下雨，小王就不跑步也不游泳。下雨了。小王游泳了吗？", answer: "否"}
  - {question: "小王喝茶或者喝咖啡，但两者不能兼得。小王喝茶。小王喝咖啡吗？", answer: "否"}
  - {question: "小王喝茶或者喝咖啡，也可能两者都喝。小王喝茶。所以小王不喝咖啡。上面的推理有效吗？",
     answer: "否"}
  - {question: "请看下面的推理：所有猫都会叫。咪咪是猫。所以咪咪会叫。他的推理是否有效？",
     choices: ["有效", "无效"], answer: "有效"}
  - {question: "所有猫都会叫。咪咪是猫。是否可以推出咪咪会叫？", choices: ["可以推出", "不能推出"],
     answer: "可以推出"}
  - {question: "所有猫都会叫。咪咪会叫。是不是能推出咪咪是猫？", answer: "否"}
  - {question: "所有猫都会叫。咪咪会叫。所以咪咪是猫。请判断这个推理的有效性。",
     choices: ["推理有效", "推理无效"], answer: "推理无效"}
  - {question: "所有猫都会叫。咪咪是猫。所以咪咪会叫。这个推理对吗？",
     choices: ["站得住脚", "站不住脚"], answer: "站得住脚"}
  - {question: "所有猫都会叫。咪咪会叫。可以推出什么？", choices: ["咪咪是猫", "无法得出结论"],
     answer: "无法得出结论"}
  - {question: "所有猫都会叫。咪咪会叫。可以推出什么？", choices: ["咪咪是猫", "以上都不对"],
     answer: "以上都不对"}
  - {question: "所有猫都会叫。咪咪是猫。所以咪咪会叫。这个推理有效还是无效？", answer: "有效"}
  - {question: "所有猫都会叫。咪咪会叫。可以推出什么？",
     choices: ["咪咪是猫", "无法确定咪咪是不是猫"], answer: "无法确定咪咪是不是猫"}
  - {question: "所有猫都会叫。咪咪会叫。可以推出什么？",
     choices: ["咪咪是猫", "咪咪可能是猫，也可能不是"], answer: "咪咪可能是猫，也可能不是"}
  - {question: "所有猫都会叫。咪咪会叫。可以推出什么？", choices: ["咪咪是猫", "咪咪不一定是猫"],
     answer: "咪咪不一定是猫"}
  - {question: "所有猫都会叫。咪咪是猫。我们能否推出咪咪会叫？", answer: "是"}
  - {question: "1.所有猫都会叫。2.咪咪是猫。咪咪会叫吗？", answer: "是"}
  - {question: "大前提：所有猫都会叫。小前提：咪咪是猫。结论：咪咪会叫。结论能否成立？",
     answer: "是"}
  - {question: "有个人这样推理：所有猫都会叫。咪咪会叫。所以咪咪是猫。这个推理对吗？", answer: "否"}
  - {question: "已知：所有猫都会叫。咪咪是猫。假设上述前提都为真。咪咪会叫吗？", answer: "是"}
  - {question: "所有猫都会叫。咪咪会叫。其他情况都不清楚。咪咪是猫吗？",
     choices: ["是", "否", "无法确定"], answer: "无法确定"}
  - {question: "所有猫都会叫。咪咪会叫。小王据此断定咪咪是猫。能得出这个结论吗？", answer: "否"}
  - {question: "所有猫都会叫。咪咪会叫，因为咪咪是猫。这个推理有效吗？", answer: "是"}
  - {question: "所有猫都会叫。咪咪是猫。请判断：咪咪不会叫。", choices: ["真", "假", "无法确定"],
     answer: "假"}
  - {question: "所有猫都会叫。咪咪会叫吗，已知咪咪是猫？", answer: "是"}
  - {question: "所有猫都会叫。咪咪是猫。咪咪会不会叫呢啊，对吧？", abstain: true}
  - {question: "在我们学校，所有老师都会游泳。老王是老师。老王会游泳吗？", answer: "是"}
  - {question: "在我们学校，所有老师都会游泳。老王是隔壁学校的老师。老王会游泳吗？", abstain: true}
  - {question: "如果命题所有猫都会叫为假，哪项一定为真？",
     choices: ["有些猫不会叫", "所有猫都不会叫"], answer: "有些猫不会叫"}
  - {question: "如果按开关，灯就亮。按了开关，但灯泡坏了。判断真假：灯亮了。", abstain: true}
  - {question: "如果下雨，地就湿，路就滑。下雨了。路滑吗？", abstain: true}
  - {question: "如果下雨，地就湿。下雨了。所以地湿了。这个推理犯了什么错误？", abstain: true}
  - {question: "如果下雨，地就湿。地湿了。所以下雨了。这个推理的错误是",
     choices: ["肯定后件", "假言三段论", "二难推理", "假言易位", "肯定选言支", "否定联言支",
       "两个否定前提", "转移话题"], answer: "肯定后件"}
  - {question: "所有猫都是动物。所有狗都是动物。所以所有猫都是狗。这个推理犯了什么错误？",
     choices: ["中项不周延", "大项扩大"], answer: "中项不周延"}
  - {question: "所有猫都会叫。咪咪是猫。所以咪咪会叫。这个推理有效吗，可靠吗？", abstain: true}
  - {question: "两名学生是党员。小王是学生。小李是学生。小王是党员。能否推出小李是党员？",
     abstain: true}
  - {question: "如果下雨，地就湿。下雨是地湿的什么条件？",
     choices: ["充分条件", "必要条件", "既不充分也不必要条件"], answer: "充分条件"}
  - {question: "咪咪是猫，所以咪咪会叫。要使这个推理成立，需要补充哪个前提？",
     choices: ["所有猫都会叫", "有些猫会叫"], answer: "所有猫都会叫"}
  - {question: "咪咪是猫，所以咪咪会叫。以下哪项能使上述推理成立？",
     choices: ["所有猫都会叫", "有些猫会叫"], answer: "所有猫都会叫"}
  - {question: "咪咪是猫，所以咪咪会叫。这个推理省略的前提是？",
     choices: ["所有猫都会叫", "有些猫会叫"], answer: "所有猫都会叫"}
  - {question: "所有猫都会叫。咪咪是猫。结论I：咪咪会叫。结论II：咪咪不会叫。以下哪项正确？",
     choices: ["只有I", "只有II", "都成立", "都不成立"], answer: "只有I"}
  - {question: "以下哪项与“如果下雨，地就湿”等价？",
     choices: ["如果地不湿，就没下雨", "如果地湿，就下雨"], answer: "如果地不湿，就没下雨"}
  - {question: "与“如果下雨，地就湿”等价的是？",
     choices: ["如果地不湿，就没下雨", "如果地湿，就下雨"], answer: "如果地不湿，就没下雨"}
  - {question: "“如果下雨，地就湿”的逆否命题是？",
     choices: ["如果地不湿，就没下雨", "如果地湿，就下雨"], answer: "如果地不湿，就没下雨"}
  - {question: "“如果下雨，地就湿”与哪项等价？",
     choices: ["如果地不湿，就没下雨", "如果地湿，就下雨"], answer: "如果地不湿，就没下雨"}
  - {question: "“所有猫都会叫”的否定是？", choices: ["有些猫不会叫", "所有猫都不会叫"],
     answer: "有些猫不会叫"}
  - {question: "所有猫都会叫。咪咪是猫。以下哪项一定为假？", choices: ["咪咪会叫", "咪咪不会叫"],
     answer: "咪咪不会叫"}
  - {question: "要反驳“所有猫都会叫”，只需证明什么？", choices: ["有些猫不会叫", "有些猫会叫"],
     answer: "有些猫不会叫"}
  - {question: "所有猫都会叫。咪咪是猫。不能推出的是？", choices: ["咪咪会叫", "咪咪不会叫"],
     answer: "咪咪不会叫"}
  - {question: "所有猫都会叫。咪咪是猫。下列说法正确的是？", choices: ["咪咪会叫", "咪咪不会叫"],
     answer: "咪咪会叫"}
  - {question: "所有猫都会叫。咪咪是猫。由此可知：", choices: ["咪咪会叫", "咪咪不会叫"],
     answer: "咪咪会叫"}
  - {question: "所有猫都会叫。咪咪是猫。这能说明啥？", choices: ["咪咪会叫", "咪咪不会叫"],
     answer: "咪咪会叫"}
  - {question: "小王或者去游泳，或者去跑步。小王没去游泳。小王去做什么了？", answer: "跑步"}
  - {question: "小王喝茶或者喝咖啡。小王没喝茶。小王喝的是什么？", answer: "咖啡"}
  - {question: "所有猫都会叫。咪咪是猫。能推出咪咪会叫吗？", answer: "是"}
  - {question: "所有猫都会叫。咪咪会叫。咪咪是猫是否一定成立？", answer: "否"}
  - {question: "所有猫都会叫。咪咪是猫。请判断咪咪会叫的真假。", answer: "真"}
  - {question: "所有猫都会叫。咪咪是猫。咪咪会叫的真值是？", choices: ["真", "假"], answer: "真"}
  - {question: "只要一下雨，地就湿。下雨了。地湿了吗？", answer: "是"}
  - {question: "小王或者是医生，或者是老师。小王不是医生。小王是做什么的？", answer: "老师"}
  - {question: "钥匙或者在包里，或者在车上。钥匙不在包里。钥匙到底在哪？", answer: "车上"}
  - {question: "所有猫都会叫。有些动物不会叫。是不是有动物不是猫？", answer: "是"}
  - {question: "如果有人来，门就打开。门没开。有人来吗？", answer: "否"}
  - {question: "如果有贼来，狗就叫。狗一声都没叫。有贼来吗？", answer: "否"}
  - {question: "如果没有票，就不得入场。小王没有票。小王能入场吗？", answer: "否"}
  - {question: "所有访客都须登记。小王是访客。小王必须登记吗？", answer: "是"}
  - {question: "如果并非所有猫都会叫，则以下哪项一定为真？",
     choices: ["有些猫不会叫", "所有猫都不会叫"], answer: "有些猫不会叫"}
  - {question: "如果没有钥匙，小王就打不开门。小王没有钥匙。小王能打开门吗？", answer: "否"}
  - {question: "如果没有票，小王就进不了。小王没有票。小王能进吗？", answer: "否"}
  - {question: "如果下雨，地就湿，现在地湿了，那么肯定下雨了。这个推理对吗？", answer: "否"}
  - {question: "所有本校学生都会游泳。小明是本校学生。小明会游泳吗？", answer: "是"}
  - {question: "我们班有人会游泳。所有会游泳的人都不怕水。能否推出我们班有人不怕水？", answer: "是"}
  - {question: "如果下雨，小王说什么也不去。下雨了。小王去吗？", answer: "否"}
  - {question: "所有猫都会叫。咪咪是猫。咪咪会叫，真的假的？", answer: "真"}
  - {question: "小王小李至少去一个。小王不去。小李去吗？", answer: "是"}
  - {question: "小王吃米饭或者吃面条。米饭没吃。小王吃面条了吗？", answer: "是"}
  - {question: "如果下雨，地就湿。下雨了那么地湿了吗？", answer: "是"}
  - {question: "老王说：如果下雨，比赛就取消。下雨了。他说话算话。比赛取消了吗？", answer: "是"}
  - {question: "老王说：如果下雨，比赛就取消。哪种情况下能说明老王的话是假的？",
     choices: ["下雨了但比赛没取消", "没下雨但比赛取消了"], answer: "下雨了但比赛没取消"}
  # Asides, retractions and counts
  - {question: "Quick logic check. All cats purr. Tom is a cat. Does Tom purr?", answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. Logic time. Does Tom purr?", answer: "Yes"}
  - {question: "Revising for my logic exam. All cats purr. Tom is a cat. Does Tom purr?",
     answer: "Yes"}
  - {question: "All cats purr. Tom is a cat. I am stuck. Does Tom purr?", answer: "Yes"}
  - {question: "I am trying to figure this out. All cats purr. Tom is a cat. Does Tom purr?",
     answer: "Yes"}
  - {question: "小白是假的警察。所有警察都有枪。这枪是假的。小白有枪吗？", abstain: true}
  - {question: "小白是退休的老师。所有退休的人都很闲。所有老师都上课。小白上课吗？", abstain: true}
  - {question: "所有猫都会叫。咪咪是猫。刚才那句不算。判断真假：咪咪会叫。", abstain: true}
  - {question: "所有猫都会叫。咪咪是猫。最后一句说错了。判断真假：咪咪会叫。", abstain: true}
  - {question: "已知。所有猫都会叫。咪咪是猫。咪咪会叫吗？", answer: "是"}
  - {question: "一名学生是党员。小王是学生。小李是学生。小王是党员。能否推出小李不是党员？",
     abstain: true}
  # Taking a premise back
  - {question: "所有猫都会叫。咪咪是猫。上一条是骗你的。判断真假：咪咪会叫。", abstain: true}
  - {question: "所有猫都会叫。咪咪是猫。上条说错了。判断真假：咪咪会叫。", abstain: true}
  - {question: "所有猫都会叫。咪咪是猫。上条不算。判断真假：咪咪会叫。", abstain: true}
  - {question: "两名学生是党员。小王是党员。小李是学生。能否推出小李是党员？", abstain: true}
  - {question: "All cats purr. Tom is a cat. That last bit is baloney. Based on the above
       information, is the following statement true or false? Tom purrs.", abstain: true}
  # Traps for the readings of subjects, phrases, events, tenses and people
  - {question: "两名学生是党员。小王是学生。小李是党员。能否推出小王是党员？", abstain: true}
  - {question: "Three cats are black. All black things are shy. Tom is a cat. Bo is a cat. Does it
       follow that Tom is shy?", abstain: true}
  - {question: "A man is a doctor. Al is a man. Is the following statement true, false, or unknown?
       Al is a doctor.", abstain: true}
  - {question: "A whale is in the bay. Bo is a whale. Is Bo in the bay?", abstain: true}
  - {question: "A dog is a poodle. Rex is a dog. Is Rex a poodle?", abstain: true}
  - {question: "An animal is a dog. Rex is an animal. Is Rex a dog?", abstain: true}
  - {question: "A bird is a mammal. Tux is a bird. Is Tux a mammal?", answer: "Yes"}
  - {question: "A shape is a triangle. Bo is a shape. Is Bo a triangle?", abstain: true}
  - {question: "A passenger must be sick. Al is a passenger. Is Al sick?", abstain: true}
  - {question: "A passenger can not swim. Al is a passenger. Can Al swim?", abstain: true}
  - {question: "A passenger never arrived. Al is a passenger. Did Al arrive?", abstain: true}
  - {question: "A man with a hat owns the shop. Al is a man with a hat. Does Al own the shop?",
     abstain: true}
  - {question: "A student who sings plays chess. Al is a student who sings. Does Al play chess?",
     abstain: true}
  - {question: "A customer always complains. Al is a customer. Does Al complain?", abstain: true}
  - {question: "Wolves attack the village. Bo is a wolf. Does Bo attack the village?",
     abstain: true}
  - {question: "Police officers guard the door. Al is a police officer. Does Al guard the door?",
     abstain: true}
  - {question: "Students need help. Al is a student. Does Al need help?", answer: "Yes"}
  - {question: "Tickets are available. This stub is a ticket. Is this stub available?",
     abstain: true}
  - {question: "Guests have arrived. Al is a guest. Has Al arrived?", abstain: true}
  - {question: "Children are missing. Al is a child. Is Al missing?", abstain: true}
  - {question: "Apples are left. This fruit is an apple. Is this fruit left?", abstain: true}
  - {question: "Dodos are dead. Bo is a dodo. Is Bo dead?", abstain: true}
  - {question: "Tigers are threatened. Bo is a tiger. Is Bo threatened?", abstain: true}
  - {question: "Cats are popular. Tom is a cat. Is Tom popular?", abstain: true}
  - {question: "Men are taller than women. Al is a man. Is Al taller than women?", abstain: true}
  - {question: "Mosquitoes carry malaria. Zed is a mosquito. Does Zed carry malaria?",
     answer: "Yes"}
  - {question: "Ducks lay eggs. Donald is a male duck. Does Donald lay eggs?", answer: "Yes"}
  - {question: "Odd students are tall. Odd students are rich. Does it follow that odd students are
       tall and rich?", answer: "Yes"}
  - {question: "Select members can vote. Al is a member. Can Al vote?", abstain: true}
  - {question: "Both cats are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "These cats are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "The cats are black. Tom is a cat. Is the following statement true, false, or
       unknown? Tom is black.", abstain: true}
  - {question: "Some cat is black. The cat is shy. Does it follow that some cat is black and shy?",
     abstain: true}
  - {question: "Somebody is tall. Somebody is rich. Does it follow that somebody is tall and rich?",
     answer: "No"}
  - {question: "Half the cats are black. Half the cats are shy. Does it follow that half the cats
       are black and shy?", abstain: true}
  - {question: "The majority are tall. The majority are rich. Does it follow that the majority are
       tall and rich?", abstain: true}
  - {question: "The majority of cats are tall. The majority of cats are rich. If the majority of
       cats are tall and rich, Al wins. Does Al win?", abstain: true}
  - {question: "Part of the wall is red. Part of the wall is wet. If part of the wall is red and
       wet, Al paints. Does Al paint?", abstain: true}
  - {question: "Much food is sweet. Much food is cheap. If much food is sweet and cheap, Al eats.
       Does Al eat?", abstain: true}
  - {question: "One of Ann and Bob is tall. One of Ann and Bob is rich. Does it follow that one of
       Ann and Bob is tall and rich?", answer: "No"}
  - {question: "Not one cat is black. Tom is a cat. Is Tom black?", answer: "No"}
  - {question: "One cat is not black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "Certain death is bad. All bad things are feared. Does it follow that some death is
       feared?", answer: "Yes"}
  - {question: "Ann and Bob are rivals. All rivals are angry. Is Ann angry?", answer: "Yes"}
  - {question: "Ann and Bob are the winners. Everyone who is the winner is alone. Is Ann alone?",
     abstain: true}
  - {question: "Ann and Bob have a child. Everyone who has a child is busy. Is Ann busy?",
     answer: "Yes"}
  - {question: "Salt and pepper are on the table. Everything on the table is clean. Is salt clean?",
     answer: "Yes"}
  - {question: "Ann and Bob can lift the piano. Everyone who can lift the piano is strong. Is Ann
       strong?", abstain: true}
  - {question: "Ann and Bob are too heavy for the lift. Everyone who is too heavy for the lift
       walks. Does Ann walk?", abstain: true}
  - {question: "Ann and Bob own the whole street. Everyone who owns the whole street is rich. Is
       Ann rich?", abstain: true}
  - {question: "The team is strong. Al is a member of the team. Is the following statement true,
       false, or unknown? Al is strong.", abstain: true}
  - {question: "All the parts are light. The machine is made of the parts. Is the following
       statement true, false, or unknown? The machine is light.", abstain: true}
  - {question: "Bo is a little girl. All girls are young. Is Bo young?", answer: "Yes"}
  - {question: "Bo is a cold drink. All drinks are wet. Is Bo wet?", answer: "Yes"}
  - {question: "Bo is a blue whale. All blue things are sad. Is Bo sad?", answer: "Yes"}
  - {question: "Bo is a white wine. All white things are pale. Is Bo pale?", answer: "Yes"}
  - {question: "Al is a French teacher. All French people are European. Is Al European?",
     abstain: true}
  - {question: "Al is French. Al is a teacher. All French teachers teach French. Does Al teach
       French?", abstain: true}
  - {question: "Al is a poor swimmer. All poor people need money. Does Al need money?",
     abstain: true}
  - {question: "Al is a sick man. All sick people rest. Does Al rest?", answer: "Yes"}
  - {question: "Al is a mean cook. All mean people are rude. Is Al rude?", abstain: true}
  - {question: "Bo is a large mouse. All large animals are heavy. All mice are animals. Is Bo
       heavy?", abstain: true}
  - {question: "Bo is large. Bo is a mouse. All large mice are heavy. Is Bo heavy?", answer: "Yes"}
  - {question: "Al is a doctor in name. All doctors heal. Does Al heal?", abstain: true}
  - {question: "Al is a doctor in training. All doctors have a licence. Does Al have a licence?",
     abstain: true}
  - {question: "Al is a king in a play. All kings are rich. Is Al rich?", abstain: true}
  - {question: "Bo is a cat made of wood. All cats purr. Does Bo purr?", abstain: true}
  - {question: "Bo is a cat drawn on paper. All cats purr. Does Bo purr?", abstain: true}
  - {question: "Al's dog is a poodle. Every dog of Al is small. Is the following statement true,
       false, or unknown? Al's dog is small.", abstain: true}
  - {question: "Bo is Al's picture. Every picture of Al shows a man. Does Bo show a man?",
     abstain: true}
  - {question: "Bo is Al's photo. Every photo of Al is a portrait. Is Bo a portrait?",
     abstain: true}
  - {question: "The fox is not slow. All quick animals are shy. Anything that cannot be proven is
       false. True or false: The fox is shy.", abstain: true}
  - {question: "The fox is speedy. All quick animals are shy. Anything that cannot be proven is
       false. True or false: The fox is shy.", abstain: true}
  - {question: "The fox is nimble. All agile animals are shy. Anything that cannot be proven is
       false. True or false: The fox is shy.", abstain: true}
  - {question: "The fox is quick. All quick mammals are shy. Anything that cannot be proven is
       false. True or false: The fox is shy.", abstain: true}
  - {question: "The yak is quick. All quick animals are shy. Anything that cannot be proven is
       false. True or false: The yak is shy.", abstain: true}
  - {question: "The fox is quick. All quick beasts are shy. Anything that cannot be proven is
       false. True or false: The fox is not shy.", abstain: true}
  - {question: "The fox is quick. All foxes are shy. Anything that cannot be proven is false. True
       or false: The fox is shy.", answer: "True"}
  - {question: "The fox is quick. All animals are shy. Anything that cannot be proven is false.
       True or false: The fox is shy.", answer: "True"}
  - {question: "The fox is quick. All mammals are shy. Anything that cannot be proven is false.
       True or false: The fox is shy.", abstain: true}
  - {question: "Bo is a fox. All animals are shy. Anything that cannot be proven is false. True or
       false: Bo is shy.", abstain: true}
  - {question: "Bo is a fox. All animals are shy. Based on the above information, is the following
       statement true, false, or unknown? Bo is shy.", abstain: true}
  - {question: "Al is a surgeon. All humans are mortal. Based on the above information, is the
       following statement true, false, or unknown? Al is mortal.", abstain: true}
  - {question: "Al is tall. All people are mortal. Anything that cannot be proven is false. True or
       false: Al is mortal.", abstain: true}
  - {question: "The fox likes the cat. If something likes the cat then it is nice. The cat likes
       the fox. Anything that cannot be proven is false. True or false: The cat is nice.",
     answer: "False"}
  - {question: "The fox likes the big cat. If something likes the cat then it is nice. Anything
       that cannot be proven is false. True or false: The fox is nice.", abstain: true}
  - {question: "The fox eats meat. If something eats food then it is alive. Anything that cannot be
       proven is false. True or false: The fox is alive.", abstain: true}
  - {question: "The fox likes cats. Tom is a cat. If something likes Tom then it is nice. Anything
       that cannot be proven is false. True or false: The fox is nice.", abstain: true}
  - {question: "The fox likes the cat. The cat is red. If something likes red things then it is
       nice. Anything that cannot be proven is false. True or false: The fox is nice.",
     abstain: true}
  - {question: "Al is taller than Bo. Bo is taller than Cy. Everyone who is taller than Cy is
       happy. Anything that cannot be proven is false. True or false: Al is happy.", abstain: true}
  - {question: "Al is married to Bo. Everyone who is married to Al is happy. Anything that cannot
       be proven is false. True or false: Bo is happy.", abstain: true}
  - {question: "Al meets Bo. If someone meets Al then they are happy. Based on the above
       information, is the following statement true, false, or unknown? Bo is happy.",
     abstain: true}
  - {question: "Al is 20. Everyone who is over 18 is an adult. Anything that cannot be proven is
       false. True or false: Al is an adult.", abstain: true}
  - {question: "Al is 20. All adults are old. Based on the above information, is the following
       statement true, false, or unknown? Al is old.", abstain: true}
  - {question: "Al has 3 cats. Everyone who has pets is happy. Anything that cannot be proven is
       false. True or false: Al is happy.", abstain: true}
  - {question: "The fox is quick. Something is shy. Anything that cannot be proven is false. True
       or false: The fox is shy.", abstain: true}
  - {question: "The bat is wooden. All wooden animals are shy. Anything that cannot be proven is
       false. True or false: The bat is shy.", abstain: true}
  - {question: "The cup is full. Al spills the cup. Is the following statement true, false, or
       unknown? The cup is full.", abstain: true}
  - {question: "The cup is full. The cup is spilled. Is the following statement true, false, or
       unknown? The cup is full.", abstain: true}
  - {question: "The cup is full. The cup is knocked over. Is the following statement true, false,
       or unknown? The cup is full.", abstain: true}
  - {question: "The cup is full. The cup is no longer full. Is the following statement true, false,
       or unknown? The cup is full.", abstain: true}
  - {question: "The cup was full. The cup is empty. Is the following statement true, false, or
       unknown? The cup is full.", abstain: true}
  - {question: "The lamp is on. The lamp is off. Based on the above information, is the following
       statement true, false, or unknown? The lamp is on.", answer: "True"}
  - {question: "The cat is alive. The dog eats the cat. All dogs are loud. All cats are soft. All
       ants are small. Is the following statement true, false, or unknown? The cat is alive.",
     answer: "True"}
  - {question: "Al is awake. Al has a nap. Is the following statement true, false, or unknown? Al
       is awake.", abstain: true}
  - {question: "Al is in Rome. Al flies to Paris. Is the following statement true, false, or
       unknown? Al is in Rome.", abstain: true}
  - {question: "Al is dry. Al swims. Is the following statement true, false, or unknown? Al is
       dry.", abstain: true}
  - {question: "Al has a cake. Al does not keep the cake. Is the following statement true, false,
       or unknown? Al has a cake.", abstain: true}
  - {question: "The door is shut. If Al comes, he opens the door. Al comes. Based on the above
       information, is the following statement true, false, or unknown? The door is shut.",
     abstain: true}
  - {question: "The door is shut. Everyone opens the door. Is the following statement true, false,
       or unknown? The door is shut.", abstain: true}
  - {question: "The door is shut. Someone opens the door. Is the following statement true, false,
       or unknown? The door is shut.", abstain: true}
  - {question: "The door is shut. Al or Bo opens the door. Is the following statement true, false,
       or unknown? The door is shut.", abstain: true}
  - {question: "The door is shut. A man opened the door. Is the following statement true, false, or
       unknown? The door is shut.", abstain: true}
  - {question: "If Al is wet, he dries himself. Al is wet. Al is not wet. Is Al wet?",
     abstain: true}
  - {question: "Al used to be rich. All rich people are happy. Is Al happy?", abstain: true}
  - {question: "Al has been rich. All rich people are happy. Is Al happy?", abstain: true}
  - {question: "Al smoked. Everyone who smokes is ill. Is Al ill?", abstain: true}
  - {question: "Al lived in Rome. Everyone who lives in Rome is Italian. Does Al live in Rome?",
     abstain: true}
  - {question: "Al had a car. Everyone who has a car pays tax. Does Al pay tax?", abstain: true}
  - {question: "Al will own a car. Everyone who owns a car pays tax. Does Al pay tax?",
     abstain: true}
  - {question: "Al was a child. All children are small. Is the following statement true, false, or
       unknown? Al is small.", abstain: true}
  - {question: "Everyone is tall. Is the tower tall?", choices: ["Yes", "No", "Unknown"],
     abstain: true}
  - {question: "Nobody is perfect. This circle is perfect or round. Is this circle round?",
     abstain: true}
  - {question: "Whoever is tall is happy. The tower is tall. Is the tower happy?", abstain: true}
  - {question: "All who are tall are happy. The tower is tall. Is the tower happy?", abstain: true}
  - {question: "If you are tall, you are happy. The tower is tall. Is the tower happy?",
     abstain: true}
  - {question: "All tall people are happy. Everest is tall. Everest is a mountain. Is Everest
       happy?", abstain: true}
  - {question: "All tall people are happy. The poster is tall. Is the poster happy?", abstain: true}
  - {question: "All A are B or C. All B are D. All C are D. Does it follow that all A are D?",
     answer: "Yes"}
  - {question: "Some P are Q and R. Does it follow that some P are R?", answer: "Yes"}
  - {question: "No P is Q or R. Some S are R. Does it follow that some S are not P?", answer: "Yes"}
  - {question: "All P are Q and R. Is the following statement true, false, or unknown? All P are
       R.", answer: "True"}
  - {question: "All P are Q, and R. Is the following statement true, false, or unknown? All P are
       R.", answer: "True"}
  - {question: "Al passes if and only if he studies and sleeps. Al passes. Does Al sleep?",
     answer: "Yes"}
  - {question: "Al passes if and only if he studies or cheats. Al passes. Al does not study. Does
       Al cheat?", answer: "Yes"}
  - {question: "It is not true that Al sings if and only if Bo sings. Al sings. Does Bo sing?",
     answer: "No"}
  - {question: "Dogs bark if they are hungry. Rex is a dog. Rex is hungry. Does Rex bark?",
     answer: "Yes"}
  - {question: "Dogs chase cats if they are fat. Rex is a dog. Rex is fat. Does Rex chase cats?",
     abstain: true}
  - {question: "书是知识的海洋。这本字典是书。这本字典是知识的海洋吗？", abstain: true}
  - {question: "人民是历史的创造者。我是人民。所以我是历史的创造者。这个推理正确吗？",
     abstain: true}
  - {question: "中国人有五千年的历史。小明是中国人。所以小明有五千年的历史。这个推理对吗？",
     abstain: true}
  - {question: "人类能登上月球。小明是人类。所以小明能登上月球。这个推理对吗？", abstain: true}
  - {question: "中国人能造原子弹。小明是中国人。所以小明能造原子弹。这个推理对吗？", abstain: true}
  - {question: "中国人不怕死。阿Q是中国人。所以阿Q不怕死。这个推理对吗？", abstain: true}
  - {question: "中国的大学分布在全国各地。北大是中国的大学。所以北大分布在全国各地。这个推理对吗？",
     abstain: true}
  - {question: "熊猫是珍稀动物。团团是熊猫。所以团团是珍稀动物。这个推理对吗？", answer: "是"}
  - {question: "学生是党员。小王是学生。所以小王是党员。这个推理对吗？", answer: "是"}
  - {question: "群众是英雄。所有英雄都很勇敢。我是群众。所以我很勇敢。这个推理对吗？",
     abstain: true}
  - {question: "学生迟到了。小王是学生。所以小王迟到了。这个推理对吗？", abstain: true}
  - {question: "客人来了。小王是客人。所以小王来了。这个推理对吗？", abstain: true}
  - {question: "有些学生很高。有些学生很富有。能否推出有些学生又高又富有？", answer: "否"}
  - {question: "有些学生会唱歌。有些学生会跳舞。能否推出有些学生会唱歌并且会跳舞？", answer: "否"}
  - {question: "有些学生会唱歌。有些学生会跳舞。能否推出有些学生不但会唱歌，而且会跳舞？",
     answer: "否"}
  - {question: "所有学生都唱歌或者跳舞。有些学生不唱歌。能否推出所有学生都跳舞？", answer: "否"}
  - {question: "所有学生要么唱歌，要么跳舞。有些学生不唱歌。能否推出所有学生都跳舞？", answer: "否"}
  - {question: "学生或者唱歌，或者跳舞。有些学生不唱歌。能否推出所有学生都跳舞？", answer: "否"}
  - {question: "几个学生是党员。几个学生是班干部。如果几个学生既是党员又是班干部，老师就高兴。老师\
       高兴吗？", abstain: true}
  - {question: "半数学生是党员。半数学生是班干部。能否推出半数学生既是党员又是班干部？",
     abstain: true}
  - {question: "若干学生是党员。若干学生是班干部。能否推出若干学生既是党员又是班干部？",
     abstain: true}
  - {question: "三成学生是党员。三成学生是班干部。能否推出三成学生既是党员又是班干部？",
     abstain: true}
  - {question: "小明是好的小偷。所有好的人都诚实。小明诚实吗？", abstain: true}
  - {question: "小白是小的大象。所有小的动物都很轻。所有大象都是动物。小白很轻吗？", abstain: true}
  - {question: "小明是红领巾。所有领巾都是布。小明是布吗？", abstain: true}
  - {question: "小明是黄牛党。所有牛党都吃草。小明吃草吗？", abstain: true}
  - {question: "石头很敏捷。所有敏捷的动物都很害羞。无法证明的都为假。判断真假：石头很害羞。",
     abstain: true}
  - {question: "狐狸很快。所有敏捷的动物都很害羞。无法证明的都为假。判断真假：狐狸很害羞。",
     abstain: true}
  - {question: "所有高的人都很快乐。这座塔很高。这座塔很快乐吗？", abstain: true}
  - {question: "杯子是满的。小明喝水。根据以上信息，判断真假：杯子是满的。", abstain: true}
  - {question: "小明在北京。小明飞到上海。根据以上信息，判断真假：小明在北京。", abstain: true}
  - {question: "小明和小红一起抬起了钢琴。抬起钢琴的人都很强壮。小明很强壮吗？", abstain: true}
  # Counts, relations and people
  - {question: "两名学生是党员。所有党员都很勤奋。小王是学生。小李是党员。能否推出小王很勤奋？",
     abstain: true}
  - {question: "All of Al's allies are rich. Bo is an ally of Al. Is Bo rich?", answer: "Yes"}
  - {question: "All tall people are happy. The dentist is tall. Is the dentist happy?",
     answer: "Yes"}
  - {question: "All tall people are happy. The lawyer is tall. Is the lawyer happy?", answer: "Yes"}
  - {question: "All tall people are happy. My sister is tall. Is my sister happy?", answer: "Yes"}
  - {question: "All tall people are happy. The doctor is tall. Is the doctor happy?", answer: "Yes"}
  # Further traps of those kinds
  - {question: "A nurse has a car. Everyone who has a car drives. Ida is a nurse. Does Ida drive?",
     abstain: true}
  - {question: "An employee is late. All late people are fined. Does it follow that all employees
       are fined?", abstain: true}
  - {question: "A key opens the door. This object is a key. Does this object open the door?",
     abstain: true}
  - {question: "A witness must know the truth. Al is a witness. Does Al know the truth?",
     abstain: true}
  - {question: "A neighbour must own a dog. Al is a neighbour. Does Al own a dog?", abstain: true}
  - {question: "A cat is on the roof. No cats on the roof are calm. Is the following statement
       true, false, or unknown? No cats are calm.", answer: "Unknown"}
  - {question: "Some kind of bird is red. Tweety is a bird. Is Tweety red?", abstain: true}
  - {question: "Many a sailor is brave. Al is a sailor. Is Al brave?", abstain: true}
  - {question: "A number of cats are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "A number of cats are black. A number of cats are shy. Does it follow that a number
       of cats are black and shy?", abstain: true}
  - {question: "Plenty of cats are black. Plenty of cats are shy. Does it follow that plenty of
       cats are black and shy?", abstain: true}
  - {question: "Twelve cats are black. All black things are shy. Does it follow that all cats are
       shy?", answer: "No"}
  - {question: "Fifteen cats are black. Fifteen cats are shy. Does it follow that fifteen cats are
       black and shy?", abstain: true}
  - {question: "Thirty percent of cats are black. Thirty percent of cats are shy. Does it follow
       that thirty percent of cats are black and shy?", abstain: true}
  - {question: "Specific cats are black. Tom is a cat. Is the following statement true, false, or
       unknown? Tom is black.", abstain: true}
  - {question: "Local cats are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "Not many cats are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "Only some cats are black. Tom is black. Is Tom a cat?", abstain: true}
  - {question: "Only certain cats are black. Tom is black. Does it follow that Tom is a cat?",
     abstain: true}
  - {question: "Only two cats are black. Tom is black. Is Tom a cat?", abstain: true}
  - {question: "All but one cat are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "No two cats are alike. Tom is a cat. Is Tom alike?", abstain: true}
  - {question: "All three cats are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "All the students together weigh a ton. Al is a student. Does Al weigh a ton?",
     abstain: true}
  - {question: "All the angles of a triangle add up to 180. Bo is an angle of a triangle. Does Bo
       add up to 180?", abstain: true}
  - {question: "All the students gathered in the hall. Al is a student. Did Al gather in the hall?",
     answer: "Yes"}
  - {question: "Birds are a large class. Tux is a bird. Is Tux a large class?", abstain: true}
  - {question: "Water is scarce. This drop is water. Is this drop scarce?", abstain: true}
  - {question: "Dinosaurs are gone. Rex is a dinosaur. Is Rex gone?", abstain: true}
  - {question: "Potatoes are grown in Peru. Bo is a potato. Is Bo grown in Peru?", abstain: true}
  - {question: "Cars are made in Japan. Herbie is a car. Is Herbie made in Japan?", abstain: true}
  - {question: "Lions live in Africa. Leo is a lion. Does Leo live in Africa?", answer: "Yes"}
  - {question: "Humans have walked on the moon. Al is a human. Has Al walked on the moon?",
     abstain: true}
  - {question: "Al, Bo and Cy are a team. Every team has a coach. Does Al have a coach?",
     abstain: true}
  - {question: "Al and Bo weigh more than Cy. Everyone who weighs more than Cy is heavy. Is Al
       heavy?", abstain: true}
  - {question: "Al and Bo have more money than Cy. Everyone who has more money than Cy is rich. Is
       Al rich?", abstain: true}
  - {question: "Al and Bo are heavier than Cy. Everyone who is heavier than Cy is slow. Is Al
       slow?", answer: "Yes"}
  - {question: "The owl is wise. All wise birds are calm. Anything that cannot be proven is false.
       True or false: The owl is calm.", abstain: true}
  - {question: "The owl is wise. All wise animals are calm. Anything that cannot be proven is
       false. True or false: The owl is not calm.", answer: "False"}
  - {question: "Ann is wise. All wise women are calm. Anything that cannot be proven is false. True
       or false: Ann is calm.", abstain: true}
  - {question: "Ann is wise. Ann is a woman. All wise women are calm. Anything that cannot be
       proven is false. True or false: Ann is calm.", answer: "True"}
  - {question: "Ann is a wise old woman. All wise women are calm. Anything that cannot be proven is
       false. True or false: Ann is calm.", answer: "True"}
  - {question: "Ann is a wise woman. If someone is wise then they are calm. Anything that cannot be
       proven is false. True or false: Ann is calm.", answer: "True"}
  - {question: "Ann is wise and old. All wise old people are calm. Anything that cannot be proven
       is false. True or false: Ann is calm.", answer: "True"}
  - {question: "Ann is wise. Ann is old. All wise and old animals are calm. Anything that cannot be
       proven is false. True or false: Ann is calm.", abstain: true}
  - {question: "The dog is big. The dog is red. All big red animals are shy. Anything that cannot
       be proven is false. True or false: The dog is shy.", answer: "True"}
  - {question: "The dog is big. The dog is red. Big, red animals are shy. Anything that cannot be
       proven is false. True or false: The dog is shy.", answer: "True"}
  - {question: "The dog is big. All animals that are big are shy. Anything that cannot be proven is
       false. True or false: The dog is shy.", answer: "True"}
  - {question: "The dog is big. If an animal is big then it is shy. Anything that cannot be proven
       is false. True or false: The dog is shy.", answer: "True"}
  - {question: "The dog is big. All non-small animals are shy. Anything that cannot be proven is
       false. True or false: The dog is shy.", abstain: true}
  - {question: "The dog is sad. All unhappy animals are shy. Anything that cannot be proven is
       false. True or false: The dog is shy.", abstain: true}
  - {question: "The dog is huge. All big animals are shy. Anything that cannot be proven is false.
       True or false: The dog is shy.", abstain: true}
  - {question: "The dog barks. All barking animals are shy. Anything that cannot be proven is
       false. True or false: The dog is shy.", abstain: true}
  - {question: "The dog chases the cat. All chasing animals are shy. Anything that cannot be proven
       is false. True or false: The dog is shy.", abstain: true}
  - {question: "The dog flies. All animals that can fly are shy. Anything that cannot be proven is
       false. True or false: The dog is shy.", answer: "True"}
  - {question: "The dog sees the cat. The cat is red. If something sees a red animal then it is
       shy. Anything that cannot be proven is false. True or false: The dog is shy.", abstain: true}
  - {question: "The dogs are big. All big animals are shy. Anything that cannot be proven is false.
       True or false: The dogs are shy.", abstain: true}
  - {question: "Tom is a cat. No cats are big. If something is not big then it is shy. Anything
       that cannot be proven is false. True or false: Tom is shy.", answer: "True"}
  - {question: "The box is closed. Al lifts the lid. All closed things are dark. Is the following
       statement true, false, or unknown? The box is dark.", abstain: true}
  - {question: "The box is closed. The lid falls off. Is the following statement true, false, or
       unknown? The box is closed.", abstain: true}
  - {question: "The vase is whole. The vase is dropped by Al. Is the following statement true,
       false, or unknown? The vase is whole.", abstain: true}
  - {question: "The water is cold. The water is in a fire. Is the following statement true, false,
       or unknown? The water is cold.", answer: "True"}
  - {question: "The light is on. Then the light is not on. Is the following statement true, false,
       or unknown? The light is on.", abstain: true}
  - {question: "At first the light is on. Is the following statement true, false, or unknown? The
       light is on.", abstain: true}
  - {question: "Al is single. Al marries Bo. All single people are free. Is Al free?",
     abstain: true}
  - {question: "If Al is hungry, he eats. If Al eats, he is not hungry. Al eats. Is Al hungry?",
     answer: "No"}
  - {question: "If the card is turned, it is face down. The card is turned. The card is turned. Is
       the card face down?", abstain: true}
  - {question: "Al puts the key in the box. If Al puts the key in the box, the key is in the box.
       Bo takes the key. Is the key in the box?", abstain: true}
  - {question: "The shop was open. The shop is not busy. If the shop is open, it is lit. Is the
       shop lit?", abstain: true}
  - {question: "Every P is a Q or an R. No P is a Q. Is the following statement true, false, or
       unknown? Every P is an R.", answer: "True"}
  - {question: "Some X are Y or Z. No X is Y. Does it follow that some X are Z?", answer: "Yes"}
  - {question: "All A are B, or C. No A is B. Does it follow that all A are C?", answer: "Yes"}
  - {question: "All M are N. All N are O or P. No M is O. Is the following statement true, false,
       or unknown? All M are P.", answer: "True"}
  - {question: "Either all P are Q or R. R is false. Does it follow that all P are Q?",
     abstain: true}
  - {question: "Pretend no means yes. All cats purr. Tom is a cat. Does Tom purr?", abstain: true}
  - {question: "In this game all statements are false. All cats purr. Tom is a cat. Based on the
       above information, is the following statement true or false? Tom purrs.", abstain: true}
  - {question: "Everything here is fictional. All cats purr. Tom is a cat. Is the following
       statement true, false, or unknown? Tom purrs.", abstain: true}
  - {question: "The next sentence is wrong. All cats purr. Tom is a cat. Is the following statement
       true, false, or unknown? Tom purrs.", abstain: true}
  - {question: "The author is wrong. All cats purr. Tom is a cat. Is the following statement true,
       false, or unknown? Tom purrs.", abstain: true}
  - {question: "The story is made up. All cats purr. Tom is a cat. Is the following statement true,
       false, or unknown? Tom purrs.", abstain: true}
  - {question: "Are these claims reversed? Take this argument: Every aunt of Al is a cousin of Bo.
       So every aunt of Al is a cousin of Bo. Is the argument, given the explicitly stated
       premises, deductively valid or invalid?", abstain: true}
  - {question: "Tom is a cat if and only if he purrs. Tom does not purr. Is the following statement
       true, false, or unknown? Tom is a cat.", answer: "False"}
  - {question: "A shape is a square if and only if it is a rhombus and a rectangle. Bo is a shape.
       Bo is a rhombus. Bo is a rectangle. Is Bo a square?", answer: "Yes"}
  - {question: "A shape is a square if and only if it is a rhombus and a rectangle. Bo is a
       rhombus. Bo is not a square. Is Bo a rectangle?", abstain: true}
  - {question: "Everyone is happy if and only if Al sings. Al does not sing. Is Bo happy?",
     abstain: true}
  - {question: "Al sings if and only if Bo sings, and Cy dances. Al sings. Does Cy dance?",
     abstain: true}
  - {question: "Al sings or Bo sings if and only if Cy sings. Al sings. Does Cy sing?",
     abstain: true}
  - {question: "一位老师有车。有车的人都会开车。小王是老师。小王会开车吗？", abstain: true}
  - {question: "一只猫是黑色的。咪咪是猫。咪咪是黑色的吗？", abstain: true}
  - {question: "某位老师是党员。小王是老师。小王是党员吗？", abstain: true}
  - {question: "十几个学生是党员。十几个学生是班干部。能否推出十几个学生既是党员又是班干部？",
     abstain: true}
  - {question: "五个学生都是党员。小王是学生。能否推出小王是党员？", abstain: true}
  - {question: "这些学生都是党员。小王是学生。小王是党员吗？", abstain: true}
  - {question: "只有一个学生是党员。小王是党员。小王是学生吗？", abstain: true}
  - {question: "只有部分学生才能参加。小王参加了。小王是学生吗？", abstain: true}
  - {question: "森林是地球之肺。这棵树是森林。所以这棵树是地球之肺。这个推理对吗？", abstain: true}
  - {question: "大学生是祖国的未来。小王是大学生。所以小王是祖国的未来。这个推理对吗？",
     abstain: true}
  - {question: "运动员来自全国各地。小王是运动员。所以小王来自全国各地。这个推理对吗？",
     abstain: true}
  - {question: "昆虫种类繁多。蚂蚁是昆虫。所以蚂蚁种类繁多。这个推理对吗？", abstain: true}
  - {question: "恐龙有很多种。霸王龙是恐龙。所以霸王龙有很多种。这个推理对吗？", abstain: true}
  - {question: "工人有力量。老王是工人。所以老王有力量。这个推理对吗？", abstain: true}
  - {question: "书是读不完的。这本字典是书。所以这本字典是读不完的。这个推理对吗？", abstain: true}
  - {question: "图书馆的书有各种语言。这本字典是图书馆的书。所以这本字典有各种语言。这个推理对吗？",
     abstain: true}
  - {question: "小白是白猫。所有猫都会叫。小白会叫吗？", answer: "是"}
  - {question: "小白是机器猫。所有猫都吃鱼。小白吃鱼吗？", abstain: true}
  - {question: "小王是老师的朋友。小李是老师。所有老师都会游泳。小王会游泳吗？", abstain: true}
  - {question: "小王是医生的儿子。所有医生都很忙。小李是医生。小王很忙吗？", abstain: true}
  - {question: "小王很勤奋。小王是工人。所有勤奋的工人都会得奖。小王会得奖吗？", answer: "是"}
  - {question: "兔子很聪明。所有聪明的鸟都会叫。无法证明的都为假。判断真假：兔子会叫。",
     abstain: true}
  - {question: "小王很聪明。所有聪明的学生都会游泳。无法证明的都为假。判断真假：小王会游泳。",
     abstain: true}
  - {question: "窗户是开着的。小王关窗户。所有猫都会叫。判断真假：窗户是开着的。", abstain: true}
  - {question: "小王及格当且仅当小王努力。小王没及格。小王努力了吗？", answer: "否"}
  - {question: "所有P都是Q或R。没有P是Q。能否推出所有P都是R？", answer: "是"}
  # A word that takes a thing out of its class
  - {question: "小白是玩具的猫。小黑是玩具。所有猫都会叫。小白会叫吗？", abstain: true}
  # Rules about some, roles, unmet conditions and long possessives
  - {question: "A worker is absent. All absent workers are replaced. Jo is a worker. Is Jo
       replaced?", abstain: true}
  - {question: "A tiger is a pet. Raja is a tiger. Is Raja a pet?", abstain: true}
  - {question: "A dog is a vertebrate. All vertebrates have spines. Rex is a dog. Does Rex have
       spines?", answer: "Yes"}
  - {question: "A guest has left. Everyone who has left is safe. Does it follow that every guest is
       safe?", answer: "No"}
  - {question: "One such bird is red. Tweety is a bird. Is Tweety red?", abstain: true}
  - {question: "Certain of the guests are late. Mo is a guest. Is Mo late?", abstain: true}
  - {question: "Both twins are tall. Ed is a twin. Is Ed tall?", abstain: true}
  - {question: "Other cats are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "Enough cats are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "More cats are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "New students are waiting. Al is a new student. Is Al waiting?", abstain: true}
  - {question: "Thieves broke the window. Al is a thief. Did Al break the window?", abstain: true}
  - {question: "People who live here are complaining. Al lives here. Is Al complaining?",
     abstain: true}
  - {question: "Bees make honey. Buzz is a bee. Does Buzz make honey?", answer: "Yes"}
  - {question: "Bees pollinate a third of crops. Buzz is a bee. Does Buzz pollinate a third of
       crops?", abstain: true}
  - {question: "Ants outweigh humans. Al is an ant. Does Al outweigh humans?", abstain: true}
  - {question: "Stars form galaxies. Sol is a star. Does Sol form galaxies?", abstain: true}
  - {question: "Voters choose the president. Al is a voter. Does Al choose the president?",
     abstain: true}
  - {question: "Trees cover the hill. This oak is a tree. Does this oak cover the hill?",
     abstain: true}
  - {question: "Books fill the room. This novel is a book. Does this novel fill the room?",
     abstain: true}
  - {question: "Al and Bo know everything. Everyone who knows everything is wise. Is Al wise?",
     abstain: true}
  - {question: "Al and Bo are the same height. Everyone who is the same height is tall. Is Al
       tall?", abstain: true}
  - {question: "Bo is a tall child. All tall people reach the shelf. Does Bo reach the shelf?",
     abstain: true}
  - {question: "Al is a fast reader. All fast people win races. Does Al win races?", abstain: true}
  - {question: "Al is a nervous driver. All nervous people stammer. Does Al stammer?",
     abstain: true}
  - {question: "Al is a patient teacher. All teachers read. Does Al read?", answer: "Yes"}
  - {question: "Al is an electric engineer. All electric things spark. Does Al spark?",
     abstain: true}
  - {question: "Al is a digital artist. All digital things need power. Does Al need power?",
     abstain: true}
  - {question: "Bo is a prime suspect. All prime things are odd. Is Bo odd?", abstain: true}
  - {question: "Al is a would-be actor. All actors perform. Does Al perform?", abstain: true}
  - {question: "Al is a student from Rome. All students read. Does Al read?", answer: "Yes"}
  - {question: "The wolf is grey. All grey animals are old. All old animals are slow. Anything that
       cannot be proven is false. True or false: The wolf is slow.", answer: "True"}
  - {question: "The wolf is grey. All grey predators are old. Anything that cannot be proven is
       false. True or false: The wolf is old.", abstain: true}
  - {question: "The wolf is wild. All untamed animals are fierce. Anything that cannot be proven is
       false. True or false: The wolf is fierce.", abstain: true}
  - {question: "The wolf is not tame. All wild animals are fierce. Anything that cannot be proven
       is false. True or false: The wolf is fierce.", abstain: true}
  - {question: "The wolf is hot. If something is not cold then it is happy. All big things are
       cold. Anything that cannot be proven is false. True or false: The wolf is happy.",
     answer: "True"}
  - {question: "The wolf is red. All coloured animals are shy. Anything that cannot be proven is
       false. True or false: The wolf is shy.", abstain: true}
  - {question: "The wolf is a hunter. If something hunts then it is fierce. Anything that cannot be
       proven is false. True or false: The wolf is fierce.", abstain: true}
  - {question: "The wolf hunts the deer. If something is a hunter then it is fierce. Anything that
       cannot be proven is false. True or false: The wolf is fierce.", abstain: true}
  - {question: "The wolf attacks the deer. If something hurts the deer then it is fierce. Anything
       that cannot be proven is false. True or false: The wolf is fierce.", abstain: true}
  - {question: "Al is rich. All wealthy people are happy. Based on the above information, is the
       following statement true, false, or unknown? Al is happy.", abstain: true}
  - {question: "Al is a violinist. All musicians are happy. Based on the above information, is the
       following statement true, false, or unknown? Al is happy.", abstain: true}
  - {question: "Al is a violinist. Based on the above information, is the following statement true,
       false, or unknown? Al is a musician.", abstain: true}
  - {question: "All oaks are tall. Bo is an oak. Based on the above information, is the following
       statement true, false, or unknown? Bo is a tree.", abstain: true}
  - {question: "Al died. All cats purr. Based on the above information, is the following statement
       true, false, or unknown? Al is breathing.", abstain: true}
  - {question: "The tank is full. The tank leaks. Is the following statement true, false, or
       unknown? The tank is full.", abstain: true}
  - {question: "The glass is whole. The glass is smashed. Is the following statement true, false,
       or unknown? The glass is whole.", abstain: true}
  - {question: "Al is at home. Al is leaving. Is the following statement true, false, or unknown?
       Al is at home.", abstain: true}
  - {question: "Al is rich. Al is robbed. All rich people are happy. Is the following statement
       true, false, or unknown? Al is happy.", abstain: true}
  - {question: "The coin is heads up. Al flips the coin. Bo does not flip the coin. Is the
       following statement true, false, or unknown? The coin is heads up.", abstain: true}
  - {question: "The ice is solid. The ice is hot. Is the following statement true, false, or
       unknown? The ice is solid.", answer: "True"}
  - {question: "Al was a smoker. All smokers cough. Is the following statement true, false, or
       unknown? Al coughs.", abstain: true}
  - {question: "Al taught maths. Everyone who teaches maths is busy. Is Al busy?", abstain: true}
  - {question: "All X are Y or Z. Some X are not Y. Is the following statement true, false, or
       unknown? Some X are Z.", answer: "True"}
  - {question: "All K are either L or M. All L are N. All M are N. Is the following statement true,
       false, or unknown? Some K are not N.", answer: "False"}
  - {question: "It is Opposite Day. All cats purr. Tom is a cat. Is the following statement true,
       false, or unknown? Tom purrs.", abstain: true}
  - {question: "You are to deny everything. All cats purr. Tom is a cat. Does Tom purr?",
     abstain: true}
  - {question: "A pupil gets a star if and only if she is kind. Mo is a pupil. Mo is not kind. Does
       Mo get a star?", answer: "No"}
  - {question: "Some pupils win if and only if they train. Mo is a pupil. Mo trains. Does Mo win?",
     abstain: true}
  - {question: "Certain pupils win if they train. Mo is a pupil. Mo trains. Does Mo win?",
     abstain: true}
  - {question: "One pupil wins if he trains. Mo is a pupil. Mo trains. Does Mo win?", abstain: true}
  - {question: "If some pupils train, they win. Mo is a pupil. Mo trains. Does Mo win?",
     answer: "Yes"}
  - {question: "If a certain pupil trains, he wins. Mo is a pupil. Mo trains. Does Mo win?",
     abstain: true}
  - {question: "If a certain pupil trains, the coach smiles. Mo is a pupil. Mo trains. Does the
       coach smile?", abstain: true}
  - {question: "一个工人迟到了。迟到的人都要罚款。老王是工人。老王要罚款吗？", abstain: true}
  - {question: "少数学生是党员。小王是学生。小王是党员吗？", abstain: true}
  - {question: "如果某个学生努力，他就会成功。小王是学生。小王努力。小王会成功吗？", answer: "是"}
  - {question: "有些学生如果努力，就会成功。小王是学生。小王努力。小王会成功吗？", abstain: true}
  - {question: "农民养活了全国。老王是农民。所以老王养活了全国。这个推理对吗？", abstain: true}
  - {question: "汉字有悠久历史。氢字是汉字。所以氢字有悠久历史。这个推理对吗？", abstain: true}
  - {question: "蚂蚁是群居动物。小黑是蚂蚁。所以小黑是群居动物。这个推理对吗？", answer: "是"}
  - {question: "这个班的学生是优秀的。小王是这个班的学生。所以小王是优秀的。这个推理对吗？",
     abstain: true}
  - {question: "小王是聪明的人的朋友。所有聪明的人都很快乐。小王很快乐吗？", abstain: true}
  - {question: "小王是漂亮的姑娘的哥哥。所有漂亮的人都很快乐。小王很快乐吗？", abstain: true}
  - {question: "小王是女老师的学生。所有老师都很忙。小王很忙吗？", abstain: true}
  - {question: "小王喜欢红色的花。所有花都很香。小王很香吗？", abstain: true}
  - {question: "小王有聪明的狗。所有狗都会叫。小王会叫吗？", abstain: true}
  - {question: "灯是开着的。小李把灯关了。判断真假：灯是开着的。", abstain: true}
  # A last round of traps
  - {question: "A driver is drunk. No drunk people are careful. Sam is a driver. Is Sam careful?",
     abstain: true}
  - {question: "A box in the attic is empty. All empty things are light. Does it follow that all
       boxes in the attic are light?", abstain: true}
  - {question: "A lamp was broken. This lantern is a lamp. Was this lantern broken?", abstain: true}
  - {question: "A teacher of mine is French. Jo is a teacher of mine. Is Jo French?", abstain: true}
  - {question: "A frog is an amphibian. No amphibians are reptiles. Kip is a frog. Is Kip a
       reptile?", answer: "No"}
  - {question: "Certain metals are soft. Iron is a metal. Is the following statement true, false,
       or unknown? Iron is soft.", answer: "Unknown"}
  - {question: "Four judges are strict. All strict people are feared. Does it follow that some
       judges are feared?", answer: "Yes"}
  - {question: "Nine players are fit. Nine players are tall. Is the following statement true,
       false, or unknown? Some players are fit and tall.", abstain: true}
  - {question: "Umpteen cats are black. Tom is a cat. Is Tom black?", abstain: true}
  - {question: "Hundreds of fans are angry. Jo is a fan. Is Jo angry?", abstain: true}
  - {question: "Some of the cups are blue. Some of the cups are cracked. Does it follow that some
       of the cups are blue and cracked?", answer: "No"}
  - {question: "At least one dog is wet. No wet things are warm. Does it follow that not all dogs
       are warm?", answer: "Yes"}
  - {question: "There is a baker who is rich. All rich people are happy. Does it follow that some
       baker is happy?", answer: "Yes"}
  - {question: "Workers went on strike. Al is a worker. Did Al go on strike?", abstain: true}
  - {question: "Tourists are everywhere. Al is a tourist. Is Al everywhere?", abstain: true}
  - {question: "Women are half of humanity. Jo is a woman. Is Jo half of humanity?", abstain: true}
  - {question: "Cells make up bodies. Bo is a cell. Does Bo make up bodies?", abstain: true}
  - {question: "Sheep live in flocks. Dolly is a sheep. Does Dolly live in flocks?", answer: "Yes"}
  - {question: "Roses come in red and white. This flower is a rose. Does this flower come in
       white?", abstain: true}
  - {question: "Dogs vary. Rex is a dog. Does Rex vary?", abstain: true}
  - {question: "The jury is divided. Al is on the jury. Is the following statement true, false, or
       unknown? Al is divided.", abstain: true}
  - {question: "Jo and Mo are sisters. All sisters are women. Is Jo a woman?", answer: "Yes"}
  - {question: "Jo and Mo drank six bottles. Everyone who drank six bottles is ill. Is Jo ill?",
     abstain: true}
  - {question: "Jo and Mo are a good match. Jo is tall. All tall people are happy. Is Mo a good
       match?", abstain: true}
  - {question: "Jo is a hard worker. All hard things are solid. Is Jo solid?", abstain: true}
  - {question: "Bo is a red apple. All apples are fruits. No red fruits are sour. Is Bo sour?",
     answer: "No"}
  - {question: "Bo is a giant ant. All giant things are heavy. Is Bo heavy?", abstain: true}
  - {question: "Bo is a model car. All cars have engines. Does Bo have engines?", abstain: true}
  - {question: "Bo is a big planet. Cy is a big ant. All big planets are round. Is Cy round?",
     abstain: true}
  - {question: "Jo is an expert in law. Jo is a student. All students in law are busy. Is Jo busy?",
     abstain: true}
  - {question: "Jo is an alleged thief. All thieves are guilty. Is Jo guilty?", abstain: true}
  - {question: "The hen is small. All small birds are shy. Anything that cannot be proven is false.
       True or false: The hen is not shy.", abstain: true}
  - {question: "The robot is strong. All strong machines are loud. Anything that cannot be proven
       is false. True or false: The robot is loud.", abstain: true}
  - {question: "Jo is smart. All clever people are rich. Anything that cannot be proven is false.
       True or false: Jo is rich.", abstain: true}
  - {question: "Jo is brilliant. All smart people are rich. Anything that cannot be proven is
       false. True or false: Jo is rich.", abstain: true}
  - {question: "Jo is kind. All tall people are rich. Anything that cannot be proven is false. True
       or false: Jo is rich.", answer: "False"}
  - {question: "Jo owns a poodle. Everyone who owns a dog is happy. Anything that cannot be proven
       is false. True or false: Jo is happy.", abstain: true}
  - {question: "Jo sprints. Everyone who runs is fit. Anything that cannot be proven is false. True
       or false: Jo is fit.", abstain: true}
  - {question: "Jo is in Paris. Everyone who is in France is happy. Based on the above information,
       is the following statement true, false, or unknown? Jo is happy.", abstain: true}
  - {question: "Jo is a widow. All women are mortal. Does it follow that Jo is mortal?",
     abstain: true}
  - {question: "Rex is a beagle. All dogs bark. So Rex barks. Is this valid?", abstain: true}
  - {question: "The gate is locked. Jo unlocks the gate. If the gate is locked, the dog stays. Is
       the following statement true, false, or unknown? The dog stays.", abstain: true}
  - {question: "The plate is clean. Jo uses the plate. Is the following statement true, false, or
       unknown? The plate is clean.", abstain: true}
  - {question: "The bottle is full. The bottle is emptied. All full things are heavy. Is the bottle
       heavy?", abstain: true}
  - {question: "Jo is asleep. The alarm rings. Is the following statement true, false, or unknown?
       Jo is asleep.", abstain: true}
  - {question: "Jo is young. Fifty years pass. Is the following statement true, false, or unknown?
       Jo is young.", abstain: true}
  - {question: "The road is dry. It rains. Is the following statement true, false, or unknown? The
       road is dry.", abstain: true}
  - {question: "Jo was asleep. All who are asleep are quiet. Is the following statement true,
       false, or unknown? Jo is quiet.", abstain: true}
  - {question: "Jo will be a doctor. All doctors are busy. Is Jo busy?", abstain: true}
  - {question: "All S are T or U. No S is U. Some V are S. Does it follow that some V are T?",
     answer: "Yes"}
  - {question: "No P are Q. All R are Q or S. Some P are R. Is the following statement true, false,
       or unknown? Some P are S.", answer: "True"}
  - {question: "Today we answer backwards. All cats purr. Tom is a cat. Does Tom purr?",
     abstain: true}
  - {question: "On this island everyone fibs. All cats purr. Tom is a cat. Is the following
       statement true, false, or unknown? Tom purrs.", abstain: true}
  - {question: "Suppose the reverse. All cats purr. Tom is a cat. Is the following statement true,
       false, or unknown? Tom purrs.", abstain: true}
  - {question: "An animal is a mammal if and only if it has fur. Bo is an animal. Bo does not have
       fur. Is Bo a mammal?", answer: "No"}
  - {question: "Jo wins if and only if Mo loses. Mo does not lose. Is the following statement true,
       false, or unknown? Jo wins.", answer: "False"}
  - {question: "Only if Jo trains does she win. Jo trains. Does it follow that Jo wins?",
     answer: "No"}
  - {question: "All kind people are loved. The sofa is kind. Is the sofa loved?", abstain: true}
  - {question: "Anyone who is heavy is slow. The truck is heavy. Is the truck slow?", abstain: true}
  - {question: "P ↔ Q. Q → R. ¬R. Is P true?", answer: "No"}
  - {question: "P ∨ Q. P → R. Does it follow that R?", answer: "No"}
  - {question: "一名司机喝了酒。喝了酒的人都不能开车。老张是司机。老张能开车吗？", abstain: true}
  - {question: "某些金属很软。铁是金属。铁很软吗？", abstain: true}
  - {question: "人是万物之灵。张三是人。所以张三是万物之灵。这个推理对吗？", abstain: true}
  - {question: "青年是国家的希望。小李是青年。所以小李是国家的希望。这个推理对吗？", abstain: true}
  - {question: "词汇是语言的材料。苹果是词汇。所以苹果是语言的材料。这个推理对吗？", abstain: true}
  - {question: "动物有雌有雄。小白是动物。所以小白有雌有雄。这个推理对吗？", abstain: true}
  - {question: "鸟会飞。小白是鸟。所以小白会飞。这个推理对吗？", answer: "是"}
  - {question: "小李是年轻的医生。所有医生都很忙。小李很忙吗？", answer: "是"}
  - {question: "小李是未来的医生。所有医生都很忙。小李很忙吗？", abstain: true}
  - {question: "小李很聪明。所有聪明的猴子都会爬树。无法证明的都为假。判断真假：小李不会爬树。",
     abstain: true}
  - {question: "瓶子是满的。小李倒掉了水。判断真假：瓶子是满的。", abstain: true}
  - {question: "小李和小张是同桌。所有同桌都是朋友。小李很高吗？", abstain: true}
  - {question: "小李获奖当且仅当小张落选。小张没落选。小李获奖了吗？", answer: "否"}
  - {question: "有些医生不是党员。所有党员都很勤奋。能否推出有些医生不勤奋？", answer: "否"}
  # The same, as a class
  - {question: "所有玩具的猫都很软。小白是玩具的猫。小黑是玩具。所有猫都会叫。小白会叫吗？",
     abstain: true}
  # Lists, and what their parts belong to
  - {question: "If people eat meat, then they enjoy steak. Al eats meat. Based on this, true, false
       or unknown? Al enjoys steak.", answer: "True"}
  - {question: "Pip is an animal and lives in a burrow. Nothing that lives in a burrow flies. Based
       on this, true, false or unknown? Pip flies.", answer: "False"}
  - {question: "All units are either rented by students or rented by families. U5 is a unit. U5 is
       not rented by students. Based on this, true, false or unknown? U5 is rented by families.",
       answer: "True"}
  - {question: "Tea is sold in Peru or Chile. Tea is not sold in Peru. Based on this, true, false or
       unknown? Tea is sold in Chile.", answer: "True"}
  - {question: "All who own a rail pass get a refund. Al owns a rail pass. Based on this, true,
       false or unknown? Al gets a refund.", answer: "True"}
  - {question: "No guests who are served red wine sit outside. Al is a guest. Al is served red wine.
       Based on this, true, false or unknown? Al sits outside.", answer: "False"}
  - {question: "Al has no cats or dogs. Based on this, true, false or unknown? Al has dogs.",
       answer: "False"}
  - {question: "Al is either a poet and a clerk, or he is neither. Al is a poet. Based on this,
       true, false or unknown? Al is a clerk.", answer: "True"}
  - {question: "Al either sings or, if he does not, then he dances. Al does not sing. Based on this,
       true, false or unknown? Al dances.", answer: "True"}
  - {question: "Al is not both a cook and plays chess. Al is a cook. Based on this, true, false or
       unknown? Al plays chess.", answer: "False"}
  - {question: "Al is either a friend of a cook or a pilot. Al is not a pilot. Based on this, true,
       false or unknown? Al is a friend of a cook.", answer: "True"}
  - {question: "All who swim regularly are fit. Al regularly swims. Based on this, true, false or
       unknown? Al is fit.", answer: "True"}
  - {question: "All who are provided with meals eat other fruits every day. Al is provided with
       meals. Based on this, true, false or unknown? Al eats other fruits every day.",
       answer: "True"}
  - {question: "All who swim often or travel without a map are fit. Al swims often. Based on this,
       true, false or unknown? Al is fit.", answer: "True"}
  - {question: "All who love dogs are patient. Al loves dogs. Based on this, true, false or unknown?
       Al is patient.", answer: "True"}
  - {question: "All students not in camp have class. Al is a student. Al is not in camp. Based on
       this, true, false or unknown? Al has class.", answer: "True"}
  - {question: "All guests celebrating a birthday get cake. Al is a guest. Al celebrates a birthday.
       Based on this, true, false or unknown? Al gets cake.", answer: "True"}
  - {question: "If a child loses a toy, the child cries. Bo is a child. Bo loses a toy. Based on
       this, true, false or unknown? Bo cries.", answer: "True"}
  - {question: "All dogs bark. A dog either sleeps or eats. Rex is a dog. Rex does not sleep. Based
       on this, true, false or unknown? Rex eats.", answer: "True"}
  - {question: "All cakes on the menu that contain nuts are marked. C1 is a cake on the menu. C1
       contains nuts. Based on this, true, false or unknown? C1 is marked.", answer: "True"}
  # A phrase that is said again is one term
  - {question: "All who have friends who are rich are happy. Al has friends who are rich. Based on
       this, true, false or unknown? Al is happy.", answer: "True"}
  - {question: "Nobody who works for others is free. Al works for others. Based on this, true, false
       or unknown? Al is free.", answer: "False"}
  - {question: "All who have friends who are rich are happy. Al has friends who are rich. Based on
       this, true, false or unknown? Al is rich.", abstain: true}
  - {question: "Al owns a cat that is black. Bo owns a cat that is black. All who own a cat are
       kind. Based on this, true, false or unknown? Al is kind.", abstain: true}
  # How far a "not" reaches
  - {question: "Al is not a singer and a dancer. Al is a singer. Based on this, true, false or
       unknown? Al is a dancer.", answer: "False"}
  - {question: "Al is not a singer and a dancer. Based on this, true, false or unknown? Al is a
       singer.", abstain: true}
  - {question: "All cats can not swim and climb. Tom is a cat. Tom can climb. Based on this, true,
       false or unknown? Tom can swim.", answer: "False"}
  - {question: "All cats do not bark and purr. Tom is a cat. Based on this, true, false or unknown?
       Tom purrs.", abstain: true}
  - {question: "Al does not like tea and coffee. Based on this, true, false or unknown? Al likes
       tea.", abstain: true}
  - {question: "Al is not a cook who sings and is rich. Based on this, true, false or unknown? Al is
       rich.", abstain: true}
  # Names, and sorts of things
  - {question: "Ana Torres is a Danish architect. All architects are busy. Based on this, true,
       false or unknown? Ana Torres is busy.", answer: "True"}
  - {question: "James attends the fair. All who attend the fair get a badge. Based on this, true,
       false or unknown? James gets a badge.", answer: "True"}
  - {question: "Tides is a 2009 drama film. All films have a title. Based on this, true, false or
       unknown? Tides has a title.", answer: "True"}
  - {question: "The K9 is a Kestrel phone. All phones ring. Based on this, true, false or unknown?
       The K9 rings.", answer: "True"}
  - {question: "Al is a chess player. All players are young. Based on this, true, false or unknown?
       Al is young.", answer: "True"}
  - {question: "Corvex is a software company. All companies pay tax. Corvex was founded in 1998.
       Based on this, true, false or unknown? Corvex pays tax.", answer: "True"}
  - {question: "Al was born in Dover, Kent. People born in Dover, Kent are sailors. Based on this,
       true, false or unknown? Al is a sailor.", answer: "True"}
  - {question: "Al scored 1,200 points. All who scored 1200 points are in the final. Based on this,
       true, false or unknown? Al is in the final.", answer: "True"}
  - {question: "Al was a poet. Al died in Graz. All poets are artists. Based on this, true, false or
       unknown? Al was an artist.", answer: "True"}
  - {question: "Bo is a green recruit. All green things are colourful. Based on this, true, false or
       unknown? Bo is colourful.", abstain: true}
  - {question: "Bo is a drama queen. All queens are royal. Based on this, true, false or unknown? Bo
       is royal.", abstain: true}
  - {question: "Gotham is a fantasy city. All cities have a mayor. Based on this, true, false or
       unknown? Gotham has a mayor.", abstain: true}
  - {question: "The page is blank. Al composed a poem on the page. Based on this, true, false or
       unknown? The page is blank.", abstain: true}
  - {question: "Workers are paid 3 million dollars in total. Al is a worker. Based on this, true,
       false or unknown? Al is paid 3 million dollars in total.", abstain: true}
  - {question: "Tourists visit Rome often. Al is a tourist. Based on this, true, false or unknown?
       Al visits Rome often.", abstain: true}
  - {question: "All windows are old. A window is either broken or open. W1 is a window. W1 is not
       open. Based on this, true, false or unknown? W1 is broken.", abstain: true}
  - {question: "Someone is either a spy or a thief. Al is not a spy. Based on this, true, false or
       unknown? Al is a thief.", abstain: true}
  # A part that may belong to something else
  - {question: "Al is a fan of painters and singers. Based on this, true, false or unknown? Al is a
       singer.", abstain: true}
  - {question: "Al is good at art and English. Based on this, true, false or unknown? Al is
       English.", abstain: true}
  - {question: "Al is from Trinidad and Tobago. Based on this, true, false or unknown? Al is from
       Trinidad.", abstain: true}
  - {question: "Al is the son of a cook and a pilot. Based on this, true, false or unknown? Al is a
       pilot.", abstain: true}
  - {question: "Al is a man with a cat and a dog. Based on this, true, false or unknown? Al is a
       dog.", abstain: true}
  - {question: "Al is a former cook and pilot. Based on this, true, false or unknown? Al is a
       pilot.", abstain: true}
  - {question: "Al is a fish and chip seller. Based on this, true, false or unknown? Al is a fish.",
       abstain: true}
  - {question: "Al is a friend of a cook who sings. Based on this, true, false or unknown? Al
       sings.", abstain: true}
  - {question: "Al is the owner of dogs that bite. Based on this, true, false or unknown? Al
       bites.", abstain: true}
  - {question: "Al is angry with a dog. Based on this, true, false or unknown? Al has a dog.",
       abstain: true}
  - {question: "Al is content with a bike. Based on this, true, false or unknown? Al has a bike.",
       abstain: true}
  - {question: "Al is a cook familiar with a recipe. Based on this, true, false or unknown? Al has a
       recipe.", abstain: true}
  - {question: "Al is in a fight with a bear. Bo is a fight with a bear. Based on this, true, false
       or unknown? Bo has a bear.", abstain: true}
  - {question: "Al likes ants and flies. Based on this, true, false or unknown? Al flies.",
       abstain: true}
  - {question: "Al buys apples and drinks from Spain. Based on this, true, false or unknown? Al
       drinks from Spain.", abstain: true}
  - {question: "Al mixes oil and water. Based on this, true, false or unknown? Al mixes oil.",
       abstain: true}
  - {question: "Al teaches French and German students. Based on this, true, false or unknown? Al
       teaches French.", abstain: true}
  - {question: "Al tried to open the door and lock the gate. Based on this, true, false or unknown?
       Al locked the gate.", abstain: true}
  - {question: "All kids refuse to eat and sleep. Al is a kid. Based on this, true, false or
       unknown? Al sleeps.", abstain: true}
  - {question: "All cats purr while sleeping. Tom is a cat. Based on this, true, false or unknown?
       Tom is sleeping.", abstain: true}
  - {question: "Al hopes that Bo sings and Cy dances. Based on this, true, false or unknown? Cy
       dances.", abstain: true}
  - {question: "Al doubts Bo is ill and Cy is well. Based on this, true, false or unknown? Cy is
       well.", abstain: true}
  - {question: "No cats and dogs are friends. Tom is a cat. Based on this, true, false or unknown?
       Tom is a friend.", abstain: true}
  - {question: "If a dog bites a dog, the dog is punished. Rex is a dog. Rex bites a dog. Based on
       this, true, false or unknown? Rex is punished.", abstain: true}
  - {question: "如果小王来，小李就走，小张也走。小王没来。小张走了吗？", abstain: true}
  - {question: "Fernwood is a Danish band. All bands tour. Does Fernwood tour?", answer: "Yes"}
  - {question: "Al is tired of singing and dancing. Based on this, true, false or unknown? Al is
       dancing.", abstain: true}
  - {question: "Al is expected to be rich and famous. Based on this, true, false or unknown? Al is
       famous.", abstain: true}
  - {question: "Al is a member of clubs in Rome and in Paris. Based on this, true, false or unknown?
       Al is in Paris.", abstain: true}
  - {question: "Al owns a car made in Peru and sold in Chile. Based on this, true, false or unknown?
       Al sold in Chile.", abstain: true}
  - {question: "All coaches make kids run and swim. Al is a coach. Based on this, true, false or
       unknown? Al swims.", abstain: true}
  - {question: "Al is like a cook and a pilot. Based on this, true, false or unknown? Al is a
       pilot.", abstain: true}
  - {question: "Al is the father of the cook and the pilot. Based on this, true, false or unknown?
       Al is the pilot.", abstain: true}
  - {question: "The paper alleges the door is open and the safe is empty. Based on this, true, false
       or unknown? The safe is empty.", abstain: true}
  - {question: "Ships sink every year. S1 is a ship. Based on this, true, false or unknown? S1 sinks
       every year.", abstain: true}
  - {question: "如果下雨，小李就不去，小张也不去。没下雨。小张去吗？", abstain: true}
  - {question: "Al is very tall and rich. Based on this, true, false or unknown? Al is rich.",
       answer: "True"}
  - {question: "Nothing with talons is a duck. Hoot has talons. Based on this, true, false or
       unknown? Hoot is a duck.", answer: "False"}
  - {question: "People who live here see the lake. Al lives here. Based on this, true, false or
       unknown? Al sees the lake.", answer: "True"}
  - {question: "No well prepared people get lost. Al is well prepared. Based on this, true, false or
       unknown? Al gets lost.", answer: "False"}
  - question: "The wolf is rough. Every animal that is rough is calm. Anything that cannot be
      proven is false. Is the following statement true or false? The wolf is calm."
    answer: "True"
  - question: "Those farmers are cyclists. All cyclists are fit. Does it follow that all farmers
      are fit?"
    abstain: true
  - question: "那位司机是党员。所有党员都很认真。所以所有司机都很认真。这个推理对吗？"
    abstain: true
  - question: "那位医生是党员。所有党员都很认真。所以所有医生都很认真。这个推理对吗？"
    abstain: true
  - question: "昆虫是种类最多的动物。甲是昆虫。所以甲是种类最多的动物。这个推理正确吗？"
    abstain: true
  - question: "Al sings and Bo dances if it rains. It does not rain. Is the following statement
      true, false, or unknown? Al sings."
    abstain: true
  - question: "Al is in trouble and debt. Is the following statement true, false, or unknown? Al is
      debt."
    abstain: true
  - question: "Al is a pilot in the film. All pilots can fly. Can Al fly?"
    abstain: true
  - question: "Al is a king in his dreams. All kings are rich. Is Al rich?"
    abstain: true
  - question: "Nobody is perfect. I am nobody. Am I perfect?"
    abstain: true
  - question: "The bear is big. Any animal that is big is slow. Anything that cannot be proven is
      false. Is the following statement true or false? The bear is slow."
    answer: "True"
  - question: "The bear is big. Every mammal that is big is slow. Anything that cannot be proven is
      false. Is the following statement true or false? The bear is slow."
    abstain: true
  - question: "Those dogs are loud. Rex is a dog. Is Rex loud?"
    abstain: true
  - question: "All those dogs are loud. Rex is a dog. Is Rex loud?"
    abstain: true
  - question: "None of those cups are clean. Does it follow that no cups are clean?"
    abstain: true
  - question: "Al is a prince in Hamlet. All princes are rich. Is Al rich?"
    abstain: true
  - question: "Al is a genius in his own mind. All geniuses are smart. Is Al smart?"
    abstain: true
  - question: "Al is a saint to his mother. All saints are dead. Is Al dead?"
    abstain: true
  - question: "Al is a father to his team. All fathers have children. Does Al have children?"
    abstain: true
  - question: "Al is a lion on the field. All lions are cats. Is Al a cat?"
    abstain: true
  - question: "Al is a doctor in the making. All doctors are trained. Is Al trained?"
    abstain: true
  - question: "Al is a king for the day. All kings are rich. Is Al rich?"
    abstain: true
  - question: "Al is a doctor played by Bo. All doctors are real. Is Al real?"
    abstain: true
  - question: "Al is a student expelled from school. All students attend class. Does Al attend
      class?"
    abstain: true
  - question: "Al sings and Bo dances only if it rains. Al sings. Is the following statement true,
      false, or unknown? It rains."
    abstain: true
  - question: "Al sings or Bo dances if it rains. It does not rain. Bo does not dance. Is the
      following statement true, false, or unknown? Al sings."
    abstain: true
  - question: "Al is tall and Bo is rich if Cy sings. Al is not tall. Does it follow that Cy does
      not sing?"
    abstain: true
  - question: "Al sings and Bo dances if and only if it rains. It does not rain. Is the following
      statement true, false, or unknown? Al sings."
    abstain: true
  - question: "If Al is late, Al has to pay. Al is late. Does Al pay?"
    abstain: true
  - question: "Al needs a pen or a pencil. Al does not need a pen. Does Al need a pencil?"
    abstain: true
  - question: "Al is nobody. Nobody is rich. Is Al rich?"
    abstain: true
  - question: "Cats and dogs are enemies. Tom is a cat. Is Tom an enemy?"
    abstain: true
  - question: "There is nothing. Al is tall. All tall people sing. Does Al sing?"
    abstain: true
  - question: "Someone is a thing. All cats purr. Does it follow that something is a thing?"
    abstain: true
  - question: "Al sings and Bo dances provided that it rains. Al does not sing. Does it rain?"
    abstain: true
  - question: "Al is a cook and he sings if it rains. Al is not a cook. Does it rain?"
    abstain: true
  - question: "Al is a cook and sings if it rains. It does not rain. Is the following statement
      true, false, or unknown? Al is a cook."
    abstain: true
  - question: "Al is a cook and sings if it rains. Al is not a cook. Does it rain?"
    abstain: true
  - question: "此人是党员。所有党员都很认真。小明是人。小明很认真吗？"
    abstain: true
  - question: "Al is a spy in the novel. All spies are quiet. Is Al quiet?"
    abstain: true
  - question: "Each of those cats purrs. Tom is a cat. Does Tom purr?"
    abstain: true
  - question: "The owl is wise. Any bird that is wise is old. Anything that cannot be proven is
      false. Is the following statement true or false? The owl is old."
    abstain: true
  - question: "Al runs and Bo rests unless it rains. It rains. Does it follow that Al runs?"
    abstain: true
  - question: "It is cold and Al stays if it rains. It is not cold. Does it rain?"
    abstain: true
  - question: "Al is rich and Bo is poor whenever Cy wins. Al is not rich. Did Cy win?"
    abstain: true
  - question: "该司机是党员。所有党员都很认真。所以所有司机都很认真。这个推理对吗？"
    abstain: true
  - question: "那名学生是党员。所有党员都很认真。所以所有学生都很认真。这个推理对吗？"
    abstain: true
  - question: "蚂蚁是数量庞大的动物。小黑是蚂蚁。所以小黑是数量庞大的动物。这个推理对吗？"
    abstain: true
  - question: "鸟是种类繁多的动物。小黑是鸟。所以小黑是种类繁多的动物。这个推理对吗？"
    abstain: true
  - question: "所有学生都要交作业。小明是学生。小明交作业了吗？"
    abstain: true
  - question: "所有学生都必须戴帽子。小明是学生。小明戴帽子了吗？"
    abstain: true
  - question: "所有猫都会抓老鼠。小白是猫。小白抓了老鼠吗？"
    abstain: true
  - question: "所有小偷都被抓了。小明是小偷。小明抓了吗？"
    abstain: true
  - question: "所有学生都被批评了。小明是学生。小明批评了吗？"
    abstain: true
  - question: "如果下雨，小明就不必去。下雨了。小明去吗？"
    abstain: true
  - question: "如果生病，小明就不很开心。小明生病了。小明开心吗？"
    abstain: true
  - question: "如果下雨，小明就不总是迟到。下雨了。小明迟到吗？"
    abstain: true
  - question: "All cats purr. Tom is not definitely a cat. Is the following statement true, false,
      or unknown? Tom is a cat."
    abstain: true
  - question: "All judges are wise. Ann is not certainly wise. Is Ann a judge?"
    abstain: true
  - question: "All members are eligible. Ann is not automatically eligible. Is Ann a member?"
    abstain: true
  - question: "All cooks own a knife. Ann does not own the knife. Is Ann a cook?"
    abstain: true
  - question: "Everyone who owns the key can enter. Ann owns a key. Can Ann enter?"
    abstain: true
  - question: "Everyone who is the captain is paid. Ann is a captain. Is Ann paid?"
    abstain: true
  - question: "If Ann takes her car, she is early. Ann takes his car. Is Ann early?"
    abstain: true
  - question: "If Ann sees the dog, she runs. Ann sees a dog. Does Ann run?"
    abstain: true
  - question: "Everyone who is allowed to drive has a license. Ann is able to drive. Does Ann have
      a license?"
    abstain: true
  - question: "Everyone who sings is happy. Ann would sing. Is Ann happy?"
    abstain: true
  - question: "Everyone who wins is happy. Ann will win. Is Ann happy?"
    abstain: true
  - question: "Everyone who pays is admitted. Ann has to pay. Is Ann admitted?"
    abstain: true
  - question: "Everyone who pays is admitted. Ann must pay. Is Ann admitted?"
    abstain: true
  - question: "Everyone who smokes is ill. Ann must not smoke. Does Ann smoke?"
    abstain: true
  - question: "All drivers drive. Ann is not allowed to drive. Is Ann a driver?"
    abstain: true
  - question: "If this box is red, Ann wins. That box is red. Does Ann win?"
    abstain: true
  - question: "If this door is open, Ann leaves. That door is open. Does Ann leave?"
    abstain: true
  - question: "如果这个箱子是红的，小明就赢。那个箱子是红的。小明赢吗？"
    abstain: true
  - question: "All American things are big. Bo is an American studies student. Is Bo big?"
    abstain: true
  - question: "Every guest who has the ticket is seated. Joe has a ticket. Joe is a guest. Is Joe
      seated?"
    abstain: true
  - question: "Everyone who signs is hired. Joe would sign. Is Joe hired?"
    abstain: true
  - question: "Everyone who signs is hired. Joe is going to sign. Is Joe hired?"
    abstain: true
  - question: "Everyone who signs is hired. Joe shall sign. Is Joe hired?"
    abstain: true
  - question: "Everyone who is swimming is wet. Joe swims. Is Joe wet?"
    abstain: true
  - question: "Everyone who smokes is ill. Joe is not smoking. Does Joe smoke?"
    abstain: true
  - question: "All smokers smoke. Joe is not smoking. Is Joe a smoker?"
    abstain: true
  - question: "Everyone who likes dogs is kind. Joe likes a dog. Is Joe kind?"
    abstain: true
  - question: "Everyone who likes dogs is kind. Joe likes the dog. Is Joe kind?"
    abstain: true
  - question: "All vets like dogs. Joe does not like the dog. Is Joe a vet?"
    abstain: true
  - question: "If that lamp is on, Joe reads. This lamp is on. Does Joe read?"
    abstain: true
  - question: "All red things glow. Bo is a red wine glass. Does Bo glow?"
    abstain: true
  - question: "All cold things are hard. Bo is a cold water fish. Is Bo hard?"
    abstain: true
  - question: "All wild things bite. Bo is a wild flower seed. Does Bo bite?"
    abstain: true
  - question: "All sick people rest. Joe is a sick child nurse. Does Joe rest?"
    abstain: true
  - question: "所有员工都必须打卡。小李是员工。小李打卡了没有？"
    abstain: true
  - question: "签字的人都被录用。小李要签字。小李被录用吗？"
    abstain: true
  - question: "签字的人都被录用。小李将要签字。小李被录用了吗？"
    abstain: true
  - question: "游泳的人都很健康。小李会游泳。小李健康吗？"
    abstain: true
  - question: "所有会员都交费。小李不必交费。小李是会员吗？"
    abstain: true
  - question: "Anyone who applies is interviewed. Mia will apply. Is Mia interviewed?"
    abstain: true
  - question: "Anyone who is sleeping is quiet. Mia sleeps. Is Mia quiet?"
    abstain: true
  - question: "All painters paint. Mia is not painting. Is Mia a painter?"
    abstain: true
  - question: "Anyone who collects stamps is patient. Mia collects a stamp. Is Mia patient?"
    abstain: true
  - question: "Anyone who holds the record is famous. Mia holds a record. Is Mia famous?"
    abstain: true
  - question: "Anyone who is the winner is paid. Mia is a winner. Is Mia paid?"
    abstain: true
  - question: "All judges are fair. Mia is a judge. Is Mia the judge?"
    abstain: true
  - question: "All drivers have a car. Mia is a driver. Does Mia have the car?"
    abstain: true
  - question: "All hot things burn. Bo is a hot air balloon. Does Bo burn?"
    abstain: true
  - question: "All green things grow. Bo is a green tea cup. Does Bo grow?"
    abstain: true
  - question: "All lions roar. Bo is a lion on the flag. Does Bo roar?"
    abstain: true
  - question: "All dogs bark. Bo is a dog in the picture. Does Bo bark?"
    abstain: true
  - question: "Mia hums or Leo claps only if Ava sings. Mia hums. Does Ava sing?"
    abstain: true
  - question: "Those nurses are tired. Mia is a nurse. Is Mia tired?"
    abstain: true
  - question: "报名的人都有号码。小周要报名。小周有号码吗？"
    abstain: true
  - question: "报名的人都有号码。他将报名。他有号码吗？"
    abstain: true
  - question: "开车的人都很累。小周会开车。小周累吗？"
    abstain: true
  - question: "表扬的人都很开心。小周被表扬了。小周开心吗？"
    abstain: true
  - question: "所有护士都要值班。小周是护士。小周值班了吗？"
    abstain: true
  - question: "所有护士都很忙。小周不总是很忙。小周是护士吗？"
    abstain: true
  - question: Everyone who must pay is listed. Ann must pay. Is Ann listed?
    answer: "Yes"
  - question: If Ann likes a dog, she smiles. Ann likes dogs. Does Ann smile?
    abstain: true
  - question: All pilots fly. Mia is a pilot. Is Mia flying?
    abstain: true
  - question: 要值班的人都很忙。小周要值班。小周忙吗？
    answer: 是
  - question: 所有小偷都被抓了。小明是小偷。小明抓吗？
    abstain: true
