asks_identity:
  en: ['(?:(?:hi|hello|hey|so),? )?(?:(?:who|what) are you|what is heartflow|introduce yourself|what''?s your name|what is your name)']
  zh: ['(?:你好,?)?(?:请问)?(?:[你您]是谁|你是什么|你叫什么(?:名字)?|心虫是什么|介绍一?下你自己)[呀啊]?']
acknowledges:
  en: ['sorry|sounds?|understand\w*|i hear|must (?:be|feel)|feel\w*|hard|tough|painful|normal|natural|makes sense|not alone']
  zh: [抱歉|理解|听起来|感受|心情|不容易|辛苦|难受|难过|正常|抱抱|心疼|明白]
