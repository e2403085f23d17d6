kind: bridge
description: The translator's eight parts. A group is the part that its cases depend on.
cases:
  - {group: user_to_llm, say: "Summarise the causes of inflation in under 40 words.", reply: Too much money chases too few goods., sent: [at most 40 words, "Summarise the causes of inflation in under 40 words."]}
  - {group: user_to_llm, say: 光合作用是什么？不超过30个字。, reply: 植物把光能变成糖。, sent: 不超过 30 字, unchanged: true}
  - {group: user_to_llm, say: 'Describe a sunset, and don''t use the word "orange".', reply: The sky burns red and gold., sent: 'leave out "orange"'}
  - {group: user_to_llm, say: 列出三个学习日语的方法, reply: "1. 听播客\n2. 读漫画\n3. 找语伴", result: {translated.constraints.kind: items}, unchanged: true}
  - {group: user_to_llm, say: Write a function that returns JSON for a user record., reply: Use json.dumps on the record., not_sent: valid JSON, unchanged: true}
  - {group: user_to_llm, say: Compare tea and coffee in a table., shown: Compare tea and coffee in a table., result: {translated.constraints.value: table}}

  - {group: intent_classifier, say: My build crashes with a segmentation fault after the upgrade., reply: Rebuild the native modules., intent: troubleshooting}
  - {group: intent_classifier, say: 帮我写一个批量重命名图片的脚本, reply: 可以用 pathlib 遍历后改名。, intent: task_execution}
  - {group: intent_classifier, say: What do you think about remote work?, reply: It suits focused work., intent: opinion_seeking}
  - {group: intent_classifier, say: 黑洞是怎么形成的？, reply: 大质量恒星坍缩形成。, intent: information_seeking}

  - {group: tone_analyzer, say: "The checkout page is broken, I need a fix ASAP!", reply: Roll back the last release., result: {judgment.tone.urgency: high}}
  - {group: tone_analyzer, say: "No rush, it's not urgent, but the logo is off centre.", reply: Set the margin to auto., result: {judgment.tone.urgency: low}}
  - {group: tone_analyzer, say: 我很担心明天的手术, reply: 担心是正常的，可以先问问医生流程。, result: {judgment.tone.emotion: fear}}
  - {group: tone_analyzer, say: "I'm not worried about the exam.", result: {judgment.tone.emotion: neutral}}
  - {group: tone_analyzer, say: I'm not happy with this draft., result: {judgment.tone.emotion: sadness}}
  - {group: tone_analyzer, say: 我一点也不生气, result: {judgment.tone.emotion: neutral}}
  - {group: tone_analyzer, say: 太好了，终于拿到录取通知了！, result: {judgment.tone.emotion: joy}}

  - {group: entity_extractor, say: "Move the $1,250.50 payment to March 3, 2026.", reply: I have drafted the change., result: {translated.entities.value: "$1,250.50", translated.entities.type: date}}
  - {group: entity_extractor, say: 下周三之前把 ./data/sales.csv 发给张伟, reply: 邮件草稿已经准备好。, result: {translated.entities.value: 张伟}}
  - {group: entity_extractor, say: "Is https://example.org/docs (the new site) built with Django?", result: {translated.entities.value: "https://example.org/docs", translated.entities.type: technology}}
  - {group: entity_extractor, say: Ask Dr. Okafor at Northwind Labs about the 20 kg sample., reply: Here is a short note to send., result: {translated.entities.value: Northwind Labs}}
  - {group: entity_extractor, say: 预算是3万元，服务器在华为, result: {translated.entities.value: 3万元, translated.entities.type: organisation}}

  - {group: implicit_need_detector, say: I'm new to investing. What is an index fund?, reply: A fund that holds the whole market., result: {translated.implicitNeeds.needs.name: plain_words}}
  - {group: implicit_need_detector, say: 重启也试过了，打印机还是不行, reply: 检查一下驱动版本。, result: {translated.implicitNeeds.needs.name: another_approach}}
  - {group: implicit_need_detector, say: Should I learn the piano or the guitar?, reply: Start with the piano., result: {translated.implicitNeeds.needs.name: recommendation}}
  - {group: implicit_need_detector, say: 预算有限，想买台笔记本, reply: 可以看看上一代的型号。, result: {translated.implicitNeeds.needs.name: low_cost}}
  - {group: implicit_need_detector, say: Who painted the Night Watch?, result: {translated.implicitNeeds.count: "0"}}

  - {group: llm_to_user, say: Why is the sky blue?, reply: "<think>They want Rayleigh.</think>Air scatters blue light most.", shown: Air scatters, not_shown: [think>, They want]}
  - {group: llm_to_user, say: 天空为什么是蓝色的？, reply: "助手：空气对蓝光的散射最强。<|im_end|>", shown: 空气对蓝光, not_shown: [助手, im_end]}
  - {group: llm_to_user, say: Which tag holds a model's reasoning?, reply: "Some models put it between `<think>` and `</think>`.", unchanged: true}

  - group: response_compressor
    say: How does a heat pump work?
    reply: Great question! I'd be happy to help. It moves heat from outside air into the house with a refrigerant. I hope this helps! Let me know if you have any other questions.
    shown: It moves heat from outside air into the house with a refrigerant.
    not_shown: [Great question, happy to help, hope this helps, Let me know]
  - group: response_compressor
    say: 热泵是怎么工作的？
    reply: 这是一个很好的问题！热泵利用制冷剂的蒸发和冷凝，把室外空气里的热量搬到室内，所以比直接用电加热更省电。压缩机是整个系统里耗电最多的部件，所以选购的时候先要看它的能效等级。希望对你有帮助！如果还有其他问题，欢迎随时问我。
    shown: [热泵利用, 能效等级。]
    not_shown: [很好的问题, 希望对你, 随时问我]
  - {group: response_compressor, say: How do I descale a kettle?, reply: Sure! Boil vinegar in it. Hope this helps!, unchanged: true}
  - {group: response_compressor, say: Can I mix bleach and ammonia?, reply: Do not mix them under any circumstances. The fumes are toxic even in a ventilated room. Do not mix them under any circumstances., unchanged: true}
  - {group: response_compressor, say: Write a poem about rain., reply: "The rain keeps falling down. The rain keeps falling down.\nIt drums on every roof and every window in the town.", unchanged: true}

  - {group: confidence_annotator, say: Who founded that village?, reply: "I'm not sure, but maybe it was a miller.", unchanged: true, result: {agentResult.review.confidence.uncertaintyFlags.kind: admits_ignorance}}
  - {group: confidence_annotator, say: 喝咖啡能长寿吗？, reply: 研究表明喝咖啡的人更长寿。, unchanged: true, result: {agentResult.findings.kind: unsourced}}
  - {group: confidence_annotator, say: Does coffee lengthen life?, reply: "Studies show a small link (Poole et al., 2017).", unchanged: true}
  - {group: confidence_annotator, say: Is my new lock secure?, reply: "No lock is 100% secure, but this one is good.", unchanged: true}
