# Courtesy that can't change an answer. Each entry is a regular expression for one whole clause.
opening:
  - (hi|hello|hey|ok|okay|so|well|alright|hmm+|um+)( there| guys| all| everyone)?
  - (here's |here is |i have |i've got |got |try |solve |consider )?(an? |another |this |the following )?((quick|simple|little|small|short|easy|fun|classic|silly|dumb|logic|math|maths|homework) ){0,3}(question|puzzle|problem|sanity check|exercise|quiz|brain ?teaser)( for you)?
  - (here's |here is )?(an? )?(quick|simple|easy|fun) (one|check|math|maths)( for you)?
  - (please |can you |could you )?help( me)?( out)?( here| with this( one)?| please)?
  - (quick|please|pls|sorry|excuse me|just curious|just checking|out of curiosity|i wonder|i was wondering|tell me)
  - (你好|您好|嗨|哈喽|你好呀|麻烦了|打扰一下|不好意思|那个|请教一下|请教|请问一下|请问|问一下|问下|求助|考考你|考你一下)
  - (请教|问|考你|来|做|出)?(你)?(一)?(个|道)?(简单的|小)?(逻辑|数学|推理|逻辑推理)?(问题|题|题目)
  - (请|麻烦)?(你)?帮(我|忙)(看看|看一下|看下|想想|个忙)
  - (exercise|question|problem|example|task|q) ?[0-9]{1,3}
  - (fill in the blank|multiple choice)
  - (单?选择?题|单项选择题?|填空题?|判断题|(例|练习|习题|题目?) ?[0-9]{1,3}|第 ?[0-9一二三四五六七八九十]{1,3} ?题)
# These need no punctuation after them.
prefix:
  - (please|pls|ok so|okay so|hey)(?= )
  - (can|could) you (please )?tell me(?= (what|who|which|how|when) )
  - (请问一下|请问|麻烦问一下|我想问一下|我想知道|想问一下)
closing:
  - (many )?(thanks|thank you|thx|ty|cheers)( a lot| so much| in advance)?
  - (please|pls)
  - (please )?(briefly )?(explain|show your work|show your reasoning|justify your answer|think step by step|let's think step by step)( briefly| why| your answer| your reasoning)?
  - (please )?(just )?(answer|reply|say)( with)?( just| only)?( a)? yes or no( only| please)?
  - (please )?(just |only )?(answer|reply|respond|give|give me|tell me|write|output)( with)?( just| only)? (the|a) (final )?(answer|number|name|result)( only| please)?
  - (just|only) the (answer|number|name|result)( please)?
  - (please )?(pick|choose|select) (one|one option|the (right|correct|best) (answer|option))
  - (谢谢|多谢|感谢)(你|您|啦|了)?
  - (请)?(简要|简单)?(说明理由|解释一下|给出理由|写出过程)
  - (请)?(只|直接)(需|要)?(回答|给出|写出?|输出|告诉我|说)(最终)?(答案|结果|数字|名字)(即可|就行|就好)?
  - (请)?(只)?回答"?是"?(或|还是)"?(否|不是)"?
  - (请)?(选一个|选择正确(的)?(答案|选项))
