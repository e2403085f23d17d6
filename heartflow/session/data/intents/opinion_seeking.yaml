# The user wants a view, a judgement or advice on a choice. Laid out as task_execution.yaml is.
strong:
  - 'do you (?:think|reckon|believe|agree|feel|recommend|prefer)|your (?:honest |personal )?(?:opinion|take|view|thoughts|stance|advice|verdict|pick|read)|would you (?:choose|pick|go|recommend|do|say|rather|buy|take|suggest|rate)|should (?:i|we)|worth (?:it|the|\w+ing)|(?:over|under)rated|(?:good|bad) idea|which (?:\w+ )?(?:is|one''s|would be|sounds|looks) (?:the )?(?:better|best)|thoughts(?: on|\?)|if you were|in my (?:shoes|place|position)|do you make of|where do you stand|is it (?:wise|smart|ok|okay|wrong|fair|rude|better|a mistake|ethical|too)|am i (?:wrong|right|crazy|overreacting|being)|better off|torn between'
  - 你(?:个人)?(?:觉得|认为|怎么看|咋看|同意|赞成|建议|会选|会怎么|更?推荐|更?倾向|看好|说呢|站)|怎么看待?|如何(?:看待|评价)|怎么评价|你(?:的|有什么|有啥|什么)(?:看法|观点|意见|建议|想法|态度)|值不值|值得.{0,8}吗|该不该|要不要|应不应该|哪[个种款一]个?(?:更|比较)?(?:好|合适|适合|划算|值)|好不好|靠谱[吗不]|划算[吗不]|合适吗|有必要|如果是你|换[作成做]?是?你|依你|在你看来|还是.{1,12}好|给[点个些](?:建议|意见)
  - 你更(?:喜欢|中意)哪|有何(?:高见|见解|看法)|你啥(?:想法|看法|意见)|^(?:\w+ ){1,3}or (?:\w+ ?){1,6}\?$
weak:
  - or|better|best|vs|versus|honest\w*|recommend\w*|advice|should|really|decide|agree|还是|建议|看法|更好|应该|纠结|选|推荐|真的|怎么样|合理|评价
examples: |
  What do you think of open-plan offices?
  Should I rent or buy at my age?
  Is a master's degree worth the money?
  Which is better for a beginner, guitar or piano?
  Be honest, is this business idea any good?
  What's your take on universal basic income?
  Would you go with Postgres or Mongo here?
  I'm thinking of quitting to travel for a year. Crazy?
  Is it rude to leave a wedding early?
  Do you agree that homework does more harm than good?
  Tabs or spaces, where do you come down?
  How do you feel about AI-made art?
  Does this title sound too dramatic?
  I have two offers and can't decide, which would you take?
  Is modern art overrated?
  In your view, can people really change?
  What's the best sci-fi novel ever written?
  Was I wrong to tell her the truth?
  Any advice on whether to confront my roommate?
  Rate my plan: save for two years and then open a cafe
  Is it too late to switch careers at forty?
  Convince me that remote work is here to stay, or tell me I'm mistaken
  Who's the greatest tennis player, if you had to say?
  Help me think through whether to move abroad
  My friend says college is a scam. Is he right?
  Blue or grey for the living room?
  Does it make sense to rewrite the whole app?
  I'd love a second opinion on this design
  Is free will an illusion, as you see it?
  What would you do in my situation?
  Are electric cars really the better buy right now?
  Should schools ban phones?
  你觉得远程办公好吗
  我该考研还是直接工作
  现在买房值不值
  你怎么看年轻人躺平
  这两个方案哪个更好
  如果是你，会接这个 offer 吗
  说实话，我这个创业想法靠谱吗
  三十五岁转行晚不晚
  孩子有必要上补习班吗
  你同意努力比天赋重要这种说法吗
  如何评价这部电影的结局
  纠结买油车还是电车，给点建议
  这个名字好听吗
  我这样做是不是太过分了
  想听听你对人工智能取代工作的看法
  人性本善还是本恶，你站哪边
  新手学 Go 好还是 Java 好
  朋友借钱不还，我要不要开口
  帮我思考一下要不要换城市
  这篇开头写得怎么样，点评一下
  留在大城市是明智的选择吗
  你心目中最好的小说是哪本
  先还房贷还是先投资比较划算
  这个设计会不会太复杂了
  有人说读书无用，这话有道理吗
  帮我参谋参谋，选哪个专业
  自由和安稳哪个更重要
  这个价格入手亏不亏
  Train or plane for this trip?
  这几款里你更中意哪一个
  对这件事您有何见解
  过年回不回家，你啥意见
