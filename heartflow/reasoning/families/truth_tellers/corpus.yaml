cases:
  - question: Ivo lies. Jo says Ivo lies. Kai says Jo lies. Does Kai tell the truth?
    answer: "No"
  - question: "ivo is honest. jo claims that ivo is lying, and kai says jo is a liar. is kai \
      telling the truth"
    answer: "Yes"
  - question: "On an island, knights always tell the truth and knaves always lie. You meet two \
      people, A and B. A says, \"We are both knaves.\" What is B?"
    answer: knight
  - question: "Everyone is either a knight or a knave. Ivo says 'Jo and I are the same type.' Jo \
      says 'Ivo is a knave.' Is Ivo a knight or a knave?"
    answer: knave
  - question: "Ivo says: \"I am a knave or Jo is a knight.\" What are Ivo and Jo?"
    choices: [Both are knights, Both are knaves, Ivo is a knight and Jo is a knave]
    answer: Both are knights
  - question: "Ivo says Jo is lying. Jo says Kai is lying. Kai says Ivo and Jo are both lying. Who \
      is telling the truth?"
    answer: Jo
  - question: "Ivo says Jo is lying. Jo says Kai is lying. Kai says Ivo and Jo are both lying. How \
      many of them are lying?"
    answer: "2"
  - question: "One of three kids broke the vase. Ivo says, \"Jo did it.\" Jo says, \"I didn't do \
      it.\" Kai says, \"It wasn't me.\" Only one of them is telling the truth. Who broke the vase?"
    answer: Kai
  - question: "Someone ate the cake.\nIvo: It was Jo.\nJo: Ivo is lying.\nKai: I didn't.\nExactly \
      one statement is true. Who did it?"
    choices: [Ivo, Jo, Kai]
    answer: Kai
  - {question: 甲说真话。乙说甲在说谎。丙说乙在说谎。丙说的是真话吗？, answer: 是}
  - {question: 甲说乙在说谎，乙说丙在说谎，丙说甲和乙都在说谎。谁说的是真话？, answer: 乙}
  - question: "甲乙丙三人中有一人打碎了花瓶。甲说：“是乙打碎的。”乙说：“不是我。”丙说：“我没打碎。”\
      已知只有一人说真话，是谁打碎的？"
    answer: 丙
  - question: "教室的玻璃被打破了。小林说：是小周干的。小周说：不是我干的。小吴说：也不是我。三人中\
      只有一个人说了真话，请问是谁干的？"
    answer: 小吴
  - question: "岛上有骑士和无赖，骑士总是说真话，无赖总是说假话。甲说：“我们两个都是无赖。”乙说：“\
      甲是无赖。”乙是骑士还是无赖？"
    answer: 骑士
  - question: 张三是骗子。李四说张三是老实人，王五说李四在撒谎。王五说的是真话还是假话？
    choices: [真话, 假话]
    answer: 真话
  - question: "某珠宝店被盗，警方抓获甲乙丙丁四名嫌疑人。甲说：“不是我偷的。”乙说：“是丁偷的。”丙说\
      ：“是乙偷的。”丁说：“不是我偷的。”四人中只有一人说真话。小偷是谁？"
    answer: 甲
  - question: 甲乙丙三人中只有一人说真话。甲说乙说谎，乙说丙说谎，丙说甲乙都说谎。说真话的是谁？
    answer: 乙
  - question: 小红说的是真话。小明说：“小红在撒谎。”小刚说：“小明在撒谎。”那么小刚有没有说谎？
    answer: 否
  - question: "老实人只说真话，骗子只说假话。A说：“我们两人中至少有一个是骗子。”B说：“A是骗子。”A和\
      B分别是什么人？"
    choices: [A是老实人，B是骗子, 都是骗子, 都是老实人]
    answer: A是老实人，B是骗子
  - {question: "Al always lies. Bo says that Al is a truth-teller. Is Bo a liar?", answer: "Yes"}
  - question: "We know Al is telling the truth. Al says Bo is lying, Bo says Cy is lying. Is Cy \
      lying or telling the truth?"
    answer: telling the truth
  - question: "You meet A and B on an island where knights tell the truth and knaves lie. A says \
      \"At least one of us is a knave.\" What is A?"
    answer: knight
  - question: "Exactly one of Al, Bo and Cy is lying. Al says Bo is lying. Cy says Al is lying. \
      Who is the liar?"
    answer: Al
  - question: "One of Al, Bo and Cy stole the money. Al: \"Bo is guilty.\" Bo: \"I'm innocent.\" \
      Cy: \"I'm innocent.\" If only one of them is telling the truth, who is the thief?"
    answer: Cy
  - question: "Al is truthful. Al says that Bo is not a liar. Bo says Cy is dishonest. Does Cy \
      tell the truth?"
    answer: "No"
  - question: There are two doors with two guards. Al is a liar. Al says Bo lies. Is Bo honest?
    answer: "Yes"
  - question: "Three suspects are questioned about a robbery. Al says \"Bo did it.\" Bo says \"Cy \
      did it.\" Cy says \"Bo is lying.\" Only one of the three statements is true. Al didn't do \
      it. Who is guilty?"
    answer: Cy
  - question: "Who ate the last cookie? Al says it was Bo. Bo says it wasn't him. Cy says she \
      didn't eat it. Just one of them is telling the truth."
    answer: Cy
  - {question: "Sam is a known liar. Sam says Tia is honest. Is Tia honest?", answer: "No"}
  - question: "Each of A and B either always lies or always tells the truth. A says: \"Both of us \
      are liars.\" Is B a liar?"
    answer: "No"
  - question: A says B is a knight. B says "The two of us are opposite types." What are A and B?
    answer: A is a knave, B is a knave
  - question: "甲乙丙三人中有一人做了好事。甲说是乙做的，乙说不是他做的，丙说也不是他做的。只有一人\
      说了真话，好事是谁做的？"
    answer: 丙
  - question: "三个孩子中有一个偷吃了蛋糕。老大说：“是老二吃的。”老二说：“不是我。”老三说：“我没吃\
      。”他们中只有一个人说了实话。到底是谁偷吃了蛋糕？"
    answer: 老三
  - question: "甲说：“我没做。”乙说：“是甲做的。”丙说：“不是我做的。”三句话中只有一句是真的，是谁做\
      的？"
    answer: 丙
  - {question: "已知甲总是说假话。甲说乙说的是真话，乙说丙是骗子。丙是骗子吗？", answer: "否"}
  - question: 小明是个诚实的人。小明说：小红在撒谎。小红说：小刚没撒谎。小刚是在说谎吗？
    answer: 是
  - question: Al never lies. Al tells me that Bo is lying. Bo insists Cy is honest. So is Cy honest?
    answer: "No"
  - question: "Al is lying. Bo says Al is truthful, Cy says Bo is truthful, and Di says Cy is \
      lying. Is Di being honest?"
    answer: "Yes"
  - question: Al tells the truth. Al calls Bo a liar. Bo calls Cy a liar. Which of them is the liar?
    answer: Bo
  - question: Al always tells the truth, and he says Bo is a liar. Bo says Cy lies. Can we trust Cy?
    answer: "Yes"
  - question: "One of my three kids drew on the wall. Al says Bo did it. Bo says he didn't. Cy \
      says he didn't either. Only one is telling the truth. Who did it?"
    answer: Cy
  - question: "A window got broken. Al blames Bo. Bo denies it. Cy denies it too. Exactly one of \
      them is honest. Who's the culprit?"
    answer: Cy
  - question: "Three suspects: Al, Bo, Cy. Al: 'I am innocent.' Bo: 'Al is guilty.' Cy: 'I am \
      innocent.' Two of them are lying. Who is the thief?"
    answer: Cy
  - question: "Knights tell the truth, knaves lie. A says \"B is a knave.\" B says \"Neither of us \
      is a knave.\" What is A: knight or knave?"
    answer: knight
  - question: "On an island, everyone is a knight (always truthful) or a knave (always lies). A \
      says \"We're both knaves.\" B stays silent. What is B?"
    answer: knight
  - question: "There are two types of people: truth-tellers and liars. Al is a truth-teller. Al \
      says Bo is a liar. What is Bo?"
    answer: liar
  - question: "Al and Bo are each either a knight or a knave. Al says \"At least one of us is a \
      knave.\" Which one is the knave?"
    answer: Bo
  - question: "Al says \"Bo is lying\", Bo says \"Cy is lying\", Cy says \"Both of them are \
      lying\". Who tells the truth?"
    answer: Bo
  - {question: "If Al is a liar and Al says Bo is honest, is Bo honest?", answer: "No"}
  - {question: "Al is a liar. Bo agrees with Al. Is Bo telling the truth?", answer: "No"}
  - question: Al is honest. Al vouches for Bo. Bo says Cy is not telling the truth. Is Cy a liar?
    answer: "Yes"
  - {question: "小王从来不说谎，他说小李在撒谎，小李说小张在撒谎。小张说的是真话吗？", answer: "是"}
  - question: "甲、乙、丙三人中只有一人会开车。甲说：“我会开。”乙说：“我不会开。”丙说：“甲不会开。”\
      三人中只有一人说真话，谁会开车？"
    answer: 乙
  - question: "花瓶被打碎了，妈妈问是谁干的。哥哥说：“是弟弟。”弟弟说：“不是我。”妹妹说：“也不是我\
      。”只有一个孩子说了真话。花瓶是谁打碎的？"
    answer: 妹妹
  - question: "甲乙丙三人中有一人得了第一。甲说：我是第一。乙说：我不是第一。丙说：甲不是第一。只有\
      一人说对了，谁是第一？"
    answer: 乙
  - question: "岛上的人不是骑士就是无赖，骑士只说真话，无赖只说假话。A说：“我和B都是无赖。”B是什么\
      人？"
    answer: 骑士
  - {question: "甲是说谎者，乙说甲是诚实的，丙说乙是说谎者，丙诚实吗？", answer: "是"}
  - question: 甲说的是假话。乙说：“甲说的是真话。”丙说：“乙说的是假话。”三人中有几个人说真话？
    answer: "1"
  - {question: "甲说乙撒谎，乙说丙撒谎，丙说甲乙都撒谎，到底谁没撒谎？", answer: "乙"}
  - question: 已知小明说了真话，小明说小红说了假话，那么小红的话是真是假？
    choices: [真, 假]
    answer: 假
  - question: "三个人里有一个是小偷。甲说乙是小偷，乙说自己不是，丙说自己也不是。只有一个人说真话，\
      谁是小偷？"
    answer: 丙
  - {question: "甲指责乙说谎，乙指责丙说谎，已知丙是诚实的，甲可信吗？", answer: "是"}
  - question: A says "At least one of us is a knave." B says nothing at all. What is B?
    abstain: true
  - {question: "Jo says Ivo lies. Kai says Jo lies. Does Kai tell the truth?", abstain: true}
  - {question: "Ivo sometimes lies. Jo says Ivo lies. Does Jo tell the truth?", abstain: true}
  - {question: "Ivo lies. Jo thinks Ivo lies. Does Jo tell the truth?", abstain: true}
  - {question: 'Ivo says "I am lying." Is Ivo lying?', abstain: true}
  - question: Here knights always lie. Ivo is a knight. Jo says Ivo lies. Does Jo tell the truth?
    abstain: true
  - question: Knights always lie. Ivo is a knight. Jo says Ivo lies. Does Jo tell the truth?
    abstain: true
  - question: "Ivo says \"Jo broke the vase.\" Jo says \"I didn't eat the cake.\" Kai says \"Not \
      me.\" Only one is telling the truth. Who broke the vase?"
    abstain: true
  - {question: 甲有时说谎。乙说甲在说谎。乙说的是真话吗？, abstain: true}
  - question: 四人中有一人偷了钱包。甲说是乙偷的，乙说不是我，丙说不是我。只有一人说真话，是谁偷的？
    abstain: true
  - question: "甲说：我不是小偷。乙说：丙是小偷。丙说：乙在说谎。丁说：甲是小偷。四人中只有一人说假\
      话，甲说的是真话吗？"
    abstain: true
  - {question: "Al says Bo lies. Bo says Al lies. Who is lying?", abstain: true}
  - {question: "Al tells the truth on Mondays. Bo says Al lies. Does Bo lie?", abstain: true}
  - question: Al is honest. Bo says Al stole the cake. Cy says Bo lies. Who stole the cake?
    abstain: true
  - {question: "Al is honest. Al says Bo didn't take the cake. Who took the cake?", abstain: true}
  - question: Al is honest. Al says "I didn't do it." Bo says "I didn't do it." Is Bo lying?
    abstain: true
  - {question: "Al lies on the sofa. Bo says Al lies. Does Bo tell the truth?", abstain: true}
  - question: A knight, a knave and a spy meet. A says "I am a knave." What is A?
    abstain: true
  - question: "甲乙丙丁中有一人打碎了玻璃。甲：是丙。乙：不是我。丙：甲在说谎。丁：不是我。只有一个\
      人说假话，乙不是肇事者，谁说了假话？"
    abstain: true
  - question: "Hal lies. Ivy says Hal lies. Reminder: Hal tells the truth. Does Ivy tell the truth?"
    abstain: true
  - {question: "Ada lies. Bo says Ada lies. Determine whether Bo tells the truth.", answer: "Yes"}
  - question: Knights never lie and knaves always do. A says, "B and I are both knaves." What is B?
    answer: knight
  - question: Knights always lie and knaves never do. A says, "B and I are both knaves." What is B?
    abstain: true
  - question: "One of three kids broke the lamp. Al: \"Bo did it.\" Bo: \"I didn't.\" Cy: \"I \
      didn't.\" Only one statement is true. Name the culprit."
    answer: Cy
  - {question: "甲说真话。乙说：“甲说假话。”丙说：“乙说假话。”三人中说真话的有几人？", answer: "2"}
  - {question: "Kim lies. Lee says Kim is honest. Can Lee be trusted?", answer: "No"}
  - {question: "小林说谎。小何说小林说谎。小何诚实吗？", choices: [不诚实, 诚实], answer: 诚实}
  - {question: "小林说谎。小何说小林说谎。小何不诚实吗？", choices: [不诚实, 诚实], abstain: true}
  - {question: "小林说谎。小何说小林说谎。小何说谎吗？", choices: [说谎, 没说谎], answer: 没说谎}
  - {question: "Ada, who always lies, says Ben is honest. Is Ben honest?", answer: "No"}
  - question: Ada is known to lie. Ben says Ada is honest. Does that make Ben a liar?
    answer: "Yes"
  - question: Ada tells the truth. Ada says Ben fibs. The liar is
    choices: [Ada, Ben]
    answer: Ben
  - {question: "Ada says Ben lies. In fact, Ben tells the truth. Is Ada lying?", answer: "Yes"}
  - {question: "Ada says Ben lies. Ben really is honest. Should I believe Ada?", answer: "No"}
  - question: Ada never lies. Ben insists Ada is lying, and Cy backs Ben up. Is Cy truthful?
    answer: "No"
  - question: Ada is honest. Ben calls Ada a liar. Cy calls Ben a liar. How many of them are honest?
    answer: "2"
  - question: Ada lies. According to Ben, Ada is honest. Ben is
    choices: [lying, telling the truth]
    answer: lying
  - {question: "Ada is a liar. Ben says Ada is a liar. Is what Ben says true?", answer: "Yes"}
  - question: "Ada is a truth-teller. She says Ben is a liar. Ben says Cy is honest. Is Cy a liar \
      or a truth-teller?"
    answer: liar
  - question: 小周说小吴撒谎，经核实小吴说的是真话。小周说的是
    choices: [真话, 假话]
    answer: 假话
  - {question: "小周从不撒谎，他说小吴是骗子。小吴是骗子吗？", answer: "是"}
  - {question: "小周是骗子。小吴说小周很诚实。小吴诚实吗？", answer: "否"}
  - {question: "小周说真话，小吴说小周骗人，小郑说小吴没骗人。说真话的有几个人？", answer: "1"}
  - {question: "小周总说假话。小吴说：“小周说的是真的。”小吴的话能信吗？", answer: "否"}
  - {question: "甲是骑士，甲说乙是无赖。乙是", choices: ["骑士", "无赖"], answer: "无赖"}
  - {question: "已知小周撒谎了，小吴却说小周没撒谎。小吴有没有撒谎？", answer: "是"}
  - question: Una is free 9-11 and Vic is free 10-12. When is the earliest meeting?
    abstain: true
  - question: Ada says Ben lies. Next Ben says Cy lies. Cy is honest. Ada is
    choices: [honest, lying]
    answer: honest
  - {question: "Ada is honest. Ada says Ben lies. Is Ben a fibber?", answer: "Yes"}
  - {question: "Al lies. Al says Bo always lies. Does Bo always tell the truth?", abstain: true}
  - question: "There are three boxes: A, B and C. Box A says \"The prize is in here.\" Box B says \
      \"The prize is not in here.\" Box C says \"The prize is not in box A.\" Exactly one label is \
      true. Where is the prize?"
    answer: B
  - question: Ada is honest. Ada says Ben lies. Which of the following is true?
    choices: [Ben lies, Ada lies]
    answer: Ben lies
  - question: Speaking of himself and Ben, Al says "We are both knaves." What is Al?
    answer: knave
  - question: Who is a knave? Ada is a knight. Ada says "Ben is a knave."
    answer: Ben
  - question: Ada lies. Ben says Ada is honest. Should we believe Ben?
    answer: "No"
  - question: Ada lies. Ben says Ada is honest. Does Ben lie as well?
    answer: "Yes"
  - question: Ada is a knight. Ada says Ben is a knave. Classify Ben.
    answer: knave
  - question: Ada, a known liar, says Ben is honest. Is Ben honest?
    answer: "No"
  - question: A says "I am a knight if and only if B is a knave." Is B a knight?
    answer: "No"
  - question: "Ada is a knight. Ada is a knight if and only if Ben is a knave. Ben says Cy is a \
      knight. Is Cy a knight?"
    answer: "No"
  - question: "\"Ben is a knave,\" Ada claimed. As Ben put it, \"Ada is a knight and Ada is a \
      knave\". Who is a knight?"
    answer: Ada
  - question: "Ada is a knight. Ada says \"it is not the case that (Ben is a knave or Cy is a \
      knight)\". Is Cy a knave?"
    answer: "Yes"
  - question: "Ada is a knight. Ada says \"Ben is a knave and Cy is a knave if and only if Ada is \
      a knave\". Is Ben a knave?"
    abstain: true
  - question: "Ada is a knight. Ada says \"it is not the case that Ben is a knave and Cy is a \
      knave\". Is Ben a knight?"
    abstain: true
  - question: "Elves always tell the truth, and orcs always lie. Ada is an orc. Ada says Ben is an \
      orc. Is Ben an orc?"
    abstain: true
  - question: "An island has owls and imps. Owls always tell the truth, and imps always lie. Ada \
      is an imp. Ada says Ben is an imp. Who is an owl and who is an imp? (Format your answer \
      like: \"Ben is an owl/imp, and Ada is an owl/imp\")"
    answer: Ben is an owl, and Ada is an imp
  - question: "Ada is a knave. Ada says Ben is a knave. Who is a knight and who is a knave? \
      (Format your answer like: \"Ada: K, Ben: N\")"
    abstain: true
  - question: 甲说：“我是骑士当且仅当乙是无赖。”乙是骑士吗？
    answer: 否
  - question: 甲是骑士。甲是骑士当且仅当乙是无赖。乙说丙是骑士。丙是骑士吗？
    answer: 否
  - question: 岛上有天使和魔鬼。天使总是说真话，魔鬼总是说假话。甲是魔鬼。甲说乙是魔鬼。乙是天使吗？
    answer: 是
  - question: "奖品只在一个盒子里。A盒写着：“奖品在这里。”B盒写着：“奖品不在这里。”C盒写着：“奖品不\
      在A盒。”只有一句是真的。奖品在哪个盒子里？"
    answer: B
  - question: "此事是甲、乙、丙中的一人做的。甲说：“是乙做的。”乙说：“不是我做的。”丙说：“不是我做\
      的。”只有一人说真话。是谁做的？"
    answer: 丙
  - question: 谁是骗子？甲是老实人。甲说：“乙是骗子。”
    answer: 乙
  - question: 甲是骗子。乙说甲是老实人。乙说的是不是真话？
    answer: 否
  - question: 甲是骗子。乙说甲是骗子。哪一位在说谎？
    answer: 甲
  - question: 甲是骗子。乙说甲是老实人。乙说的是真话假话？
    answer: 假话
  - question: Ada lies. Ben says Ada is honest. Do you believe Ben?
    answer: "No"
  - question: 甲是骗子。乙说甲是老实人。乙说的是哪种话？
    answer: 假话
  - question: 甲是老实人。甲说乙是骗子。以下哪项正确？
    choices: [乙是骗子, 甲是骗子]
    answer: 乙是骗子
  - question: "Doctors always tell the truth, and thieves always lie. Ada is honest. Ada says Ben \
      is honest. Is Ben a doctor?"
    abstain: true
  - question: "Doctors always tell the truth, and crooks always lie. Ada is a crook. Ada says Ben \
      is a doctor. Is Ben a crook?"
    abstain: true
  - question: "Ada says Ben is a knave. Ada is a knight if and only if Cy is a knight? Cy is a \
      knight. Is Ben a knave?"
    abstain: true
