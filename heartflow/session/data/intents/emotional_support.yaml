# The user is hurting and wants to be heard. Laid out as task_execution.yaml is.
strong:
  - (?:i(?:'m|m| am| feel| felt|'ve been| have been| was| get)|feeling|makes me|left me) (?:\w+ ){0,3}(?:sad|down|lonely|alone|anxious|depressed|overwhelmed|hopeless|worthless|exhausted|scared|terrified|afraid|empty|numb|miserable|heartbroken|devastated|ashamed|guilty|stressed|burn(?:ed|t) out|lost|hurt|upset|nervous|worried|useless|invisible|drained|awful|low|a failure|a fraud|a burden|struggling|falling apart)|i (?:just )?feel (?:like|so)|cr(?:y|ying|ied)|in tears|passed away|i (?:really |just |still )?miss (?!the (?:bus|train))|need to vent|someone to (?:talk|listen)|can'?t (?:take|do|cope|handle) (?:it|this)|hate myself|(?:nobody|no one) (?:\w+ )?(?:cares|understands|loves|likes|listens)|panic|broke up|dumped me
  - (?:好|很|太|特别|真的?|有点|非常|超|挺|感到|觉得|越来越|十分)(?:难过|难受|伤心|孤独|孤单|焦虑|害怕|委屈|绝望|无助|迷茫|痛苦|压抑|沮丧|失落|内疚|自责|累|丧|慌|紧张|没用|失败|低落|想[他她家])|想哭|哭了|在哭|眼泪|心里|心累|心好|撑不[住下]|熬不|快要?崩溃|我.{0,4}崩溃|喘不过气|去世|失恋|分手了|没有?人(?:懂|理解|在乎|关心)|安慰我|倾诉|心情(?:很|好|特别)?(?:不好|差|低落|糟)|压力[好太很]大|走不出|讨厌自己|一无是处|emo
  - 求(?:安慰|抱抱|鼓励)|[很好]怕|got dumped|to cope|coping|unbearabl[ey]
weak:
  - feel\w*|myself|died|hurts?|tired of|anymore|lately|everyone|nobody|no one|dread\w*|grief|sleep|heart|life|alone|give up|enough|自己|感觉|活着|睡不着|失眠|压力|吵架|不想|坚持|难过|孤独|焦虑|委屈|害怕|没意思|被骂|心
examples: |
  I feel so alone since I moved here
  My dog died this morning and the house is too quiet
  I can't stop worrying about everything
  She left and I don't know who I am without her
  I failed the exam again. Maybe I'm just stupid
  Work is crushing me and I dread every morning
  I just need someone to listen for a minute
  Everyone else seems to have their life together
  Nothing feels worth doing anymore
  I got laid off today and I'm in shock
  My parents keep fighting and I hate being home
  I'm terrified about the biopsy results
  It's been a horrible week and I'm barely holding on
  Why does nobody ever stay?
  I yelled at my kid and the guilt is eating me
  Can't sleep, my chest is tight and my mind won't stop
  My best friend ghosted me and it really stings
  I'm so tired of pretending I'm fine
  Today would have been Mum's birthday
  I don't think I'm good enough for this job
  Another rejection. I don't know how much more I can take
  Please tell me it's going to be okay
  I was humiliated in front of the whole team
  Nobody remembered my birthday
  How do I get through this? It hurts so much
  I'm furious and sad at the same time and I don't know why
  Caring for my dad is wearing me down
  I haven't been able to get out of bed for days
  Rough day. Everything went wrong and I want to disappear
  I found out he's been lying to me for years
  What's wrong with me? I ruin everything
  The baby won't settle and I'm at the end of my rope
  我今天特别难过
  分手一个月了，还是放不下
  感觉自己什么都做不好
  奶奶走了，我到现在都缓不过来
  每天加班，真的快撑不住了
  一个人在外地，连个说话的人都没有
  考试又没过，不知道怎么面对父母
  被领导当众骂了，心里堵得慌
  最近总是莫名其妙想哭
  能陪我说说话吗，我有点不好受
  活着好没意思
  明天要面试，紧张得睡不着
  我是不是很差劲，为什么没人喜欢我
  带孩子带到崩溃，没有人帮我
  被裁员了，整个人都是懵的
  和最好的朋友闹翻了，空落落的
  看到别人都过得那么好，我却一事无成
  养了十年的猫没了
  我好累，什么都不想做
  爸妈从来不理解我
  努力了这么久还是没结果，想放弃了
  他背叛了我，我该怎么熬过去
  检查结果还没出来，我怕得不行
  每天都在假装开心
  烦死了，诸事不顺，就想吐槽一下
  对未来一点信心都没有
  我对孩子发了火，现在后悔得要命
  夜里总是胡思乱想，停不下来
  got dumped last night
  The evenings are unbearable now that everyone has gone
  今天倒霉透了，想要个抱抱
  我好怕自己挺不过去
