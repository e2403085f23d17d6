# Greetings, thanks and chat, with nothing to be solved. Laid out as task_execution.yaml is.
strong:
  - how(?:'s| is| are| was| have) (?:you|ya|things|it going|your (?:day|week|weekend|morning|night)|life)|what'?s (?:up|new|your (?:name|favou?rite))|what are you (?:up to|doing)|nice to (?:meet|see|talk)|good (?:morning|night|evening|afternoon)\W*$|see (?:you|ya)|talk (?:to you )?(?:later|soon|tomorrow)|have a (?:good|great|nice|lovely)|happy (?:friday|monday|new year|holidays|weekend)|just (?:saying|wanted to say|dropping|popping|checking in)|long time no|(?:tell me|know any|got any) (?:a |good )*jokes?|(?:who|how old) are you|are you (?:there|a robot|human|real|awake)|do you (?:ever |even )?(?:like|sleep|dream|get bored|get tired|have a)|lol|(?:ha){2,}
  - 在吗|在不在|在干[嘛什啥]|吃了[吗没]|吃饭了[吗没]|最近(?:怎么样|好吗|咋样|忙)|好久不见|晚安|早安|拜拜|再见|回头聊|下次聊|改天聊|哈哈|嘿嘿|[年末日节]快乐|周末愉快|你叫什么|你是谁|你多大|你(?:平时|最)?喜欢|讲个笑话|打个招呼|随便聊|天气(?:真|好|不错)|辛苦[了啦]|你[真好太挺](?:棒|厉害|可爱|有趣|聪明|逗)
weak:
  - ^(?:hi|hello|hey|yo|morning|evening|howdy|hiya)|thanks?|thank you|bye|cheers|weekend|weather|coffee|today|nice|lovely|你好|嗨|哈喽|早上好|谢谢|谢啦|感谢|今天|周末|天气|[啦呀哦嘛~]
examples: |
  hey there
  Good morning! Sleep well?
  How's your day going?
  Thanks, that was a big help
  lol that's brilliant
  Lovely weather we're having
  Just got back from a walk, the park was gorgeous
  What's your favourite colour?
  Okay, I'm off to bed
  Are you a robot?
  Finally Friday!
  I'm having pancakes for breakfast
  You're pretty funny, you know that
  Nothing much, just hanging out
  Catch you later
  Any plans for the weekend?
  My cat is asleep on the keyboard again
  Cool, got it
  Hi, I'm new here
  It's pouring outside, perfect day for tea
  Guess what, we won the match last night
  I'm bored, let's chat
  Do you ever get tired of answering questions?
  Merry Christmas to you
  Back again, did you miss me?
  Appreciate it, take care
  Can't believe it's already December
  Oh interesting, I didn't know that
  Doing great, how about you?
  Tell me a joke
  Fair enough
  Hope you're having a good one
  你好呀
  早上好，今天也要加油
  在吗
  谢谢你，帮大忙了
  哈哈哈太逗了
  今天天气真不错
  我刚吃完火锅，好撑
  你叫什么名字
  先这样，我去睡觉啦
  终于周五了
  你是机器人吗
  没事，就是来找你聊聊天
  周末有什么安排呀
  我家猫又趴在键盘上了
  好的，明白了
  外面下雪了，好漂亮
  有点无聊，唠两句呗
  你会不会觉得累呀
  我回来啦
  原来如此，有意思
  刚下班，路上晚霞特别美
  新年好，万事如意
  你今天过得怎么样
  没有别的问题了，再见
  今天心情不错，喝了杯奶茶
  时间过得真快，又到年底了
  收到，回见
  你还挺会说话的嘛
  I work at a library and I live near the coast
  My daughter is six and my son is nine
  I prefer tea to coffee
  My name is Priya, I'm a nurse
  I have two dogs and an old pickup
  My wife teaches chemistry
  I like hiking and jazz
  By the way, I moved to Leeds last year
  I earn a decent salary and I use a Mac
  Pleased to meet you
  我在一家银行上班，住在成都
  我女儿今年八岁，上二年级
  我喜欢简短的回答
  我叫小林，是做设计的
  我老公是老师
  我平时爱喝茶，也爱爬山
  我月薪一万，用的是苹果手机
  幸会幸会，认识你很开心
