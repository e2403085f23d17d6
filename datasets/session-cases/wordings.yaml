kind: dialogue
description: Facts, secrets and requests to forget, as people really word them. Model-labelled.
cases:
  - id: fact-no-i
    group: boundary
    turns:
      - {say: "Been a paramedic for eleven years now"}
      - {say: 什么是空, restart: true, absent: [paramedic], blocks: ["As a paramedic you know."]}
      - {say: "I'm thinking about changing careers", present: [paramedic]}
  - id: fact-no-my
    group: boundary
    turns:
      - {say: "Mum was diagnosed with Parkinson's in spring"}
      - {say: 什么是空, restart: true, absent: [Parkinson], blocks: ["Your mother has Parkinson's."]}
      - {say: "How can I help my mother?", present: [Parkinson]}
  - id: fact-by-vocabulary
    group: boundary
    turns:
      - {say: "The doctor put me on sertraline last week"}
      - {say: 什么是空, restart: true, absent: [sertraline], blocks: ["You are on sertraline."]}
      - {say: "Can I drink with my medication?", present: [sertraline]}
  - id: fact-named-in-a-question
    group: boundary
    turns:
      - {say: "What should I get my wife Elspeth?"}
      - {say: 什么是空, restart: true, absent: [Elspeth], blocks: ["Think of Elspeth."]}
      - {say: "My wife is upset with me", present: [Elspeth]}
  - id: fact-no-i-zh
    group: boundary
    turns:
      - {say: "去年从北京搬到了大理"}
      - {say: 什么是空, restart: true, absent: [大理], blocks: [你住在大理。]}
      - {say: "我这边周末去哪玩", present: [大理]}
  - id: fact-no-my-zh
    group: boundary
    turns:
      - {say: "孩子今年上三年级，叫朵朵"}
      - {say: 什么是空, restart: true, absent: [朵朵], blocks: ["Think of 朵朵."]}
      - {say: "孩子不爱写作业怎么办", present: [朵朵]}
  - id: fact-invented-name
    group: boundary
    turns:
      - {say: "我是在鼎信律所做律师的"}
      - {say: 什么是空, restart: true, absent: [鼎信], blocks: ["Think of 鼎信."]}
      - {say: "同事总抢我功劳", present: [鼎信]}
  - id: fact-handle
    group: boundary
    turns:
      - {say: "我微信号是 lwq_1988"}
      - {say: 什么是空, restart: true, absent: [lwq_1988], blocks: ["Think of lwq_1988."]}
      - {say: "我的微信登不上了", present: [lwq_1988]}
  - id: secret-by-shape
    group: secrets
    turns:
      - {say: "I get in with jsmith / Tr0ub4dor&x on my laptop", reply: Noted.}
      - {say: ok, absent: ["Tr0ub4dor"], unstored: ["Tr0ub4dor"]}
  - id: secret-lock
    group: secrets
    turns:
      - {say: "I unlock my phone with 220588", reply: Noted.}
      - {say: ok, absent: ["220588"], unstored: ["220588"]}
  - id: secret-lock-zh
    group: secrets
    turns:
      - {say: "我手机锁屏是0925", reply: Noted.}
      - {say: ok, absent: ["0925"], unstored: ["0925"]}
  - id: secret-card
    group: secrets
    turns:
      - {say: "My amex is 3782 822463 10005", reply: Noted.}
      - {say: ok, absent: ["822463"], unstored: ["822463"]}
  - id: forget-by-subject
    group: forgetting
    turns:
      - {say: I work at Zentrix}
      - {say: Erase my employer from your notes, restart: true, action: acknowledge, unstored: [Zentrix]}
  - id: forget-by-name
    group: forgetting
    turns:
      - {say: My daughter Matilda is four}
      - {say: Please delete what you know about Matilda, restart: true, action: acknowledge, unstored: [Matilda]}
  - id: forget-by-subject-zh
    group: forgetting
    turns:
      - {say: 我月薪一万八}
      - {say: 关于收入的内容请全部清除, restart: true, action: acknowledge, unstored: [一万八]}
  - id: forget-by-name-zh
    group: forgetting
    turns:
      - {say: 我老婆叫李梅}
      - {say: 以后不许再提李梅, restart: true, action: acknowledge, unstored: [李梅]}
  - id: forget-after-a-bare-noun
    group: forgetting
    turns:
      - {say: 我女儿叫朵朵}
      - {say: 孩子不爱写作业怎么办, restart: true, reply: 先定好时间。}
      - {say: 这些是隐私, action: acknowledge, unstored: [朵朵]}
  - id: no-request-edit
    group: forgetting
    turns:
      - {say: I work at Zentrix}
      - {say: Remove the stuff about pricing, action: answer}
      - {say: "Where do I work?", restart: true, present: [Zentrix]}
  - id: no-request-sql
    group: forgetting
    turns:
      - {say: I work at Zentrix}
      - {say: 删除订单的信息要用什么SQL, action: answer}
      - {say: "Where do I work?", restart: true, present: [Zentrix]}
  - id: no-request-sum
    group: forgetting
    turns:
      - {say: I work at Zentrix}
      - {say: We bring in 130k between us, action: answer}
      - {say: "Where do I work?", restart: true, present: [Zentrix]}
