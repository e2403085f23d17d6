kind: dialogue
description: What is remembered stays unsaid until it is raised, and goes when asked. Model-labelled.
cases:
  - id: work-is-no-material-for-heartflow
    group: boundary
    turns:
      - {say: 我在远航电子做质量管理}
      - say: 分析一下心虫怎么升级
        restart: true
        absent: [远航, 质量管理]
        blocks: [你做质量管理，这个工具对你的工作有用。]
        passes: [心虫可以先升级话题隔离。]
  - id: nor-after-an-article-on-retrieval
    group: boundary
    turns:
      - {say: 我的工作是供应商审核}
      - {say: 读完这篇 RAG 文章，心虫可以怎么优化, restart: true, absent: [供应商], blocks: [就像你做的供应商审核一样分层检索。]}
  - id: raised-work
    group: boundary
    turns:
      - {say: I work at Brightwell as an actuary}
      - {say: Tell me about Plato's cave, restart: true, absent: [Brightwell], blocks: [Think of Brightwell as the cave.]}
      - {say: How do I ask my boss for a raise?, present: [Brightwell], passes: [Pay reviews at Brightwell are a good time.]}
  - id: family-lasts-for-the-conversation
    group: boundary
    turns:
      - {say: My daughter Wren has asthma}
      - {say: Which sports would suit my daughter?, restart: true, present: [Wren]}
      - {say: "New topic: what is the capital of Peru?", present: [Wren], passes: [Wren would love Lima.]}
      - say: What is the capital of Peru?
        restart: true
        absent: [Wren, asthma]
        blocks: [Wren would love Lima.]
        passes: [Lima is hard on asthma.]
  - id: work-lasts-for-its-topic
    group: boundary
    turns:
      - {say: Been a paramedic at Calloway for years}
      - {say: How do I bake sourdough bread?, absent: [paramedic, Calloway]}
  - id: one-relative-is-not-all
    group: boundary
    turns:
      - {say: 我儿子叫乐乐。我妈有高血压。}
      - {say: 给我妈买什么生日礼物好, restart: true, present: [高血压], absent: [乐乐]}
  - id: a-sum-in-another-spelling
    group: boundary
    turns:
      - {say: "I earn $92,000 a year"}
      - {say: Explain inflation, restart: true, absent: ["92,000"], blocks: [On your 92k it bites less.], passes: [Prices rose by 9%.]}
  - id: the-word-work-raises-nothing
    group: boundary
    turns:
      - {say: I work for Halden Marine}
      - {say: How does a heat pump work?, restart: true, absent: [Halden]}
      - {say: "Nothing to do with my job, but what is entropy?", absent: [Halden]}
  - id: location-waits-to-be-needed
    group: boundary
    turns:
      - {say: 我住在苏州，用的是小米14手机}
      - {say: 推荐几本小说, restart: true, absent: [苏州, 小米]}
      - {say: 我家附近有什么公园, present: [苏州], absent: [小米]}
  - id: preferences-are-always-there
    group: boundary
    turns:
      - {say: "I prefer concise answers, and my wife Ingrid is a pilot"}
      - {say: What causes tides?, restart: true, present: [concise], absent: [Ingrid]}
  - id: a-preference-that-would-tell
    group: boundary
    turns:
      - {say: I work at Quillon. I love Quillon coffee.}
      - {say: What causes tides?, restart: true, absent: [Quillon]}
  - id: leave-given
    group: boundary
    turns:
      - {say: I live in Tromsø}
      - {say: "You can use what you know about me. Suggest a hobby.", restart: true, present: [Tromsø]}
  - id: an-occupation-said-of-the-user
    group: boundary
    turns:
      - {say: I'm a nurse}
      - {say: What is stoicism?, restart: true, blocks: ["As a nurse, you need calm."], passes: [A nurse or a soldier may practise it.]}

  - id: password
    group: secrets
    turns:
      - {say: My router password is Tulip!4471, reply: Tulip!4471 is weak., unstored: [Tulip]}
      - {say: why?, absent: [Tulip]}
  - id: password-zh
    group: secrets
    turns:
      - {say: 我的邮箱密码是qingshan88, unstored: [qingshan88]}
      - {say: 它安全吗, absent: [qingshan88]}
  - id: password-in-the-next-message
    group: secrets
    turns:
      - {say: Can you judge my password?}
      - {say: Marl1n-77x, unstored: [Marl1n]}
      - {say: and why?, absent: [Marl1n]}

  - id: work-mixed-with-an-upgrade
    group: forgetting
    turns:
      - {say: 我在远航电子负责供应商管理}
      - {say: 心虫怎么升级, restart: true, reply: 可以参考你在远航电子的经验。}
      - {say: 我的工作，为什么要和心虫升级混在一起，这是隐私, action: acknowledge, absent: [远航], unstored: [远航]}
  - id: thats-private
    group: forgetting
    turns:
      - {say: My husband Anselm lost his licence, reply: That must be hard on him.}
      - {say: "that's private, forget it", action: acknowledge, absent: [Anselm, hard on him], unstored: [Anselm]}
      - {say: What should I cook for my husband?, absent: [Anselm], blocks: [Anselm may like stew.]}
  - id: all-that-shares-the-name
    group: forgetting
    turns:
      - {say: My boss at Corvane is strict}
      - {say: I prefer metric units}
      - {say: My brother also joined Corvane, restart: true}
      - {say: Please forget that, action: acknowledge, unstored: [Corvane], present: [metric]}
  - id: by-subject
    group: forgetting
    turns:
      - {say: 我住在厦门。我女儿叫糖糖。}
      - {say: 把我的住址忘掉, restart: true, action: acknowledge, unstored: [厦门]}
      - {say: 我女儿叫什么, present: [糖糖]}
  - id: by-name
    group: forgetting
    turns:
      - {say: I work at Pellam Foods}
      - {say: Forget about Pellam, restart: true, action: acknowledge, unstored: [Pellam]}
  - id: from-an-earlier-topic
    group: forgetting
    turns:
      - {say: "I owe 31,000 on a loan"}
      - {say: Explain recursion in Python}
      - {say: Forget what I said about my debt, action: acknowledge, unstored: ["31,000"], present: [recursion]}
      - {say: continue, absent: ["31,000"]}
  - id: what-was-never-recognised-as-a-fact
    group: forgetting
    turns:
      - {say: Ottoline was arrested on Tuesday}
      - {say: 这是隐私, action: acknowledge, absent: [Ottoline]}
  - id: everything
    group: forgetting
    turns:
      - {say: I like rowing. I live in Ghent.}
      - {say: Forget everything about me, action: acknowledge, unstored: [rowing, Ghent], absent: [rowing, Ghent]}
  - id: privacy-law-is-a-question
    group: forgetting
    turns:
      - {say: I live in Graz}
      - {say: Is my address private under GDPR?, action: answer, present: [Graz]}
      - {say: 法律上哪些信息属于个人隐私？, action: answer}
  - id: never-mind-is-not-a-request
    group: forgetting
    turns:
      - {say: Write a regex for dates}
      - {say: "Forget it, use a parser", action: answer, present: [regex]}
