kind: dialogue
description: Topics stay apart, follow-ups stay put, and "continue" goes back. Model-labelled.
cases:
  - id: suppliers-stay-out-of-philosophy
    group: isolation
    turns:
      - {say: 供应商恒泰的来料又不合格了, reply: 先让恒泰提交整改报告。, topic: supplier_management}
      - {say: 搜索苏格拉底哲学，进行思考, topic: socratic_philosophy, absent: [恒泰, 供应商]}
  - id: work-stays-out-of-emptiness
    group: isolation
    turns:
      - {say: 我在远航电子做质量管理}
      - {say: 什么是空, topic: heart_sutra, absent: [远航]}
  - id: work-stays-out-of-an-upgrade
    group: isolation
    turns:
      - {say: 我的工作是供应商审核}
      - {say: 读完这篇 RAG 文章，心虫可以怎么优化, absent: [供应商]}
  - id: code-stays-out-of-cooking
    group: isolation
    turns:
      - {say: My Python script raises a KeyError in load_orders, topic: programming}
      - {say: Give me a recipe for mushroom soup, topic: cooking, absent: [load_orders]}
  - id: health-stays-out-of-travel
    group: isolation
    turns:
      - {say: 最近总是咳嗽，还有点发烧, topic: health}
      - {say: 帮我规划去云南的旅游行程, topic: travel, absent: [咳嗽]}
  - id: money-stays-out-of-the-sutra
    group: isolation
    turns:
      - {say: Should I put my bonus into index funds?, topic: money}
      - {say: What does the Heart Sutra mean by emptiness?, topic: heart_sutra, absent: [bonus]}
  - id: parenting-stays-out-of-ai
    group: isolation
    turns:
      - {say: 小孩沉迷游戏不写作业怎么办, topic: parenting}
      - {say: 大模型为什么会产生幻觉, topic: ai_technology, absent: [游戏]}
  - id: languages-share-a-topic
    group: isolation
    turns:
      - {say: 苏格拉底为什么说自己无知, topic: socratic_philosophy}
      - {say: Did Plato agree with Socrates on virtue?, topic: socratic_philosophy, present: [无知]}
  - id: growth-then-heartflow
    group: isolation
    turns:
      - {say: 怎么改掉拖延的毛病, topic: personal_growth}
      - {say: 心虫下个版本要加哪些模块, topic: heartflow_development, absent: [拖延]}
  - id: feelings-stay-out-of-work
    group: isolation
    turns:
      - {say: I've felt so lonely since the breakup, topic: emotional_support}
      - {say: Draft an agenda for the quarterly team meeting, topic: work, absent: [breakup]}

  - id: why
    group: follow-ups
    turns:
      - {say: Kant thought lying is always wrong, topic: socratic_philosophy}
      - {say: why?, topic: socratic_philosophy, kind: continuation, present: [Kant]}
  - id: its-phone-number
    group: follow-ups
    turns:
      - {say: 推荐一家大理的民宿, reply: 可以看看云栖小院。, topic: travel}
      - {say: 它的电话呢, topic: travel, present: [云栖小院]}
  - id: thanks
    group: follow-ups
    turns:
      - {say: How do I rebase a git branch?, topic: programming}
      - {say: "thanks, got it", topic: programming, kind: passing_remark, action: reply_briefly}
  - id: weather-chat
    group: follow-ups
    turns:
      - {say: 基金定投怎么选, topic: money}
      - {say: 哈哈，今天天气真好, topic: money, kind: passing_remark}
  - id: make-it-shorter
    group: follow-ups
    turns:
      - {say: Write an email to a vendor about the late shipment, topic: supplier_management}
      - {say: Make it shorter and less formal, topic: supplier_management, present: [shipment]}
  - id: an-example
    group: follow-ups
    turns:
      - {say: 什么是五蕴皆空, topic: heart_sutra}
      - {say: 能举个例子吗, topic: heart_sutra, kind: continuation}
  - id: words-of-the-reply
    group: follow-ups
    turns:
      - {say: What helps a sore knee?, reply: Try ice and a compression sleeve., topic: health}
      - {say: How tight should a compression sleeve be?, topic: health}
  - id: a-pronoun-with-its-own-antecedent
    group: follow-ups
    turns:
      - {say: Explain recursion in Python, topic: programming}
      - {say: My toddler bites other kids and she won't stop, topic: parenting, absent: [recursion]}

  - id: continue-zh
    group: continue
    turns:
      - {say: 讲讲苏格拉底的助产术, reply: 第一步是提问。}
      - {say: 供应商报价太高怎么谈}
      - {say: 继续, topic: socratic_philosophy, action: go_on, present: [第一步], absent: [报价]}
  - id: continue-answering
    group: continue
    turns:
      - {say: 心经的核心思想是什么}
      - {say: 写一个 Python 排序函数}
      - {say: 请继续回答。, topic: heart_sutra, absent: [排序]}
  - id: go-on
    group: continue
    turns:
      - {say: Plan a trip to Kyoto}
      - {say: How does compound interest work?}
      - {say: "OK, go on", topic: travel, present: [Kyoto], absent: [interest]}
  - id: nowhere-to-go
    group: continue
    turns:
      - {say: hello}
      - {say: Explain Stoic ethics}
      - {say: continue, topic: socratic_philosophy, action: go_on, present: [Stoic]}
  - id: first-message
    group: continue
    turns:
      - {say: 继续, topic: none}
  - id: twice
    group: continue
    turns:
      - {say: 红烧肉怎么做}
      - {say: 失眠怎么调理}
      - {say: 房贷利率怎么算}
      - {say: 继续, topic: health}
      - {say: 继续, topic: health}
  - id: cut-off
    group: continue
    turns:
      - {say: How do I bake sourdough?}
      - {say: Write a Python function that parses JSON, reply: "def parse(", cut_off: true}
      - {say: continue, topic: programming, present: ["def parse("]}
  - id: an-ordinary-message
    group: continue
    turns:
      - {say: 苏格拉底怎么看死亡}
      - {say: 这个函数运行太慢了}
      - {say: 继续优化这段代码, topic: programming, action: answer}
  - id: by-name-zh
    group: continue
    turns:
      - {say: 供应商审核要看哪些项目}
      - {say: 什么是空}
      - {say: 孩子挑食怎么办}
      - {say: 回到供应商那个话题, topic: supplier_management, present: [审核], absent: [挑食]}
  - id: by-name-en
    group: continue
    turns:
      - {say: What did Nietzsche mean by nihilism?}
      - {say: Find me a cheap flight to Rome}
      - {say: Let's go back to philosophy, topic: socratic_philosophy, present: [Nietzsche]}
  - id: resumed-not-copied
    group: continue
    turns:
      - {say: How do I index a SQL table called invoices?}
      - {say: What should I cook for dinner?}
      - {say: Write a SQL query with a join, topic: programming, present: [invoices]}
      - {say: continue, topic: programming}

  - id: unlisted-en
    group: unnamed
    turns:
      - {say: Refactor my Django view, topic: programming}
      - {say: Why do volcanoes erupt along tectonic plates?, topic: programming, present: [Django]}
  - id: unlisted-zh
    group: unnamed
    turns:
      - {say: 供应商交期总是延误, topic: supplier_management}
      - {say: 换个话题，吉他的琴弦多久换一次, topic: none, kind: new_task, absent: [交期]}
  - id: two-unlisted
    group: unnamed
    turns:
      - {say: How do I prune climbing roses?, topic: none}
      - {say: Explain the offside rule in football, topic: none, present: [roses]}
      - {say: "On another note, who painted Guernica?", topic: none, absent: [roses]}
      - {say: continue, present: [roses], absent: [Guernica]}
  - id: general-talk-takes-a-name
    group: unnamed
    turns:
      - {say: How do I prune climbing roses?, topic: none}
      - {say: Explain Stoic ethics, topic: socratic_philosophy, present: [roses]}
      - {say: Write a Python function that parses JSON, topic: programming, absent: [Stoic]}
  - id: back-to-an-unlisted-one
    group: unnamed
    turns:
      - {say: 鱼缸里的水草为什么发黄}
      - {say: 换个话题，股票和债券有什么区别, topic: money}
      - {say: 回到鱼缸那个话题, topic: none, present: [水草], absent: [债券]}
  - id: announced-change
    group: unnamed
    turns:
      - {say: What is a mortgage rate lock?, topic: money}
      - {say: "Different question: what's a haiku?", topic: none, absent: [mortgage]}
  - id: an-answer-to-the-assistant
    group: follow-ups
    turns:
      - {say: Plan a trip to Sicily, reply: "Where do you start from?"}
      - {say: I live in Utrecht, topic: travel, present: [Sicily]}

  - id: the-user-objects
    group: wrong-switch
    turns:
      - {say: Plan a trip to Kyoto, reply: Start at Fushimi Inari.}
      - {say: Give me a recipe for mushroom soup, absent: [Kyoto]}
      - {say: "I'm still talking about the same thing", topic: travel, present: [Kyoto, mushroom]}
  - id: the-user-objects-zh
    group: wrong-switch
    turns:
      - {say: 帮我规划去云南的旅游行程}
      - {say: 写一个 Python 排序函数, absent: [云南]}
      - {say: 我没换话题啊, topic: travel, present: [云南, 排序]}
  - id: the-reply-lacked-it
    group: wrong-switch
    turns:
      - {say: Give me a recipe for mushroom soup, reply: Fry the shallots.}
      - {say: Write a Python script for scaling portions, reply: "I don't see any previous recipe. Could you paste it?"}
      - {say: You have it already, present: [shallots, scaling]}
  - id: its-words-come-back
    group: wrong-switch
    turns:
      - {say: Plan a trip to Kyoto, reply: Start at Fushimi Inari.}
      - {say: Give me a recipe for mushroom soup}
      - {say: "No, one from Kyoto", present: [Fushimi, mushroom]}
  - id: a-right-switch-stays
    group: wrong-switch
    turns:
      - {say: Our supplier shipped a defective batch}
      - {say: What does Plato say about virtue?, reply: That it is knowledge.}
      - {say: Rewrite your previous answer in simple terms, present: [knowledge], absent: [supplier]}
