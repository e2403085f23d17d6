kind: bridge
description: The agent layer's eight parts. A group is the part that its cases depend on.
cases:
  - {group: agent_bridge, say: What is 46 * 17?, reply: It is 700 or so., model_calls: 0, shown: ["782", Proof]}
  - {group: agent_bridge, say: 阿杰比小雨高，小雨比大宝高。谁最矮？, reply: 我猜是阿杰最矮。, model_calls: 0, shown: [大宝, 证明]}
  - {group: agent_bridge, say: Who wrote Middlemarch?, reply: George Eliot wrote it., model_calls: 1, unchanged: true}
  - {group: agent_bridge, say: 《边城》的作者是谁？, reply: 作者是沈从文。, model_calls: 1, unchanged: true}
  - {group: agent_bridge, earlier: [{say: I work at Quillon Freight.}], say: "That's private, forget it.", reply: I promise never to do that again., model_calls: 0, shown: erased, not_shown: Quillon}
  - {group: agent_bridge, remembered: I live in London., say: What is the capital of the UK?, reply: The capital is London., unchanged: true}
  - {group: agent_bridge, earlier: [{say: 从现在起，把我说的话都翻译成英文。}], say: 3加4等于几？, reply: What is 3 plus 4?, unchanged: true}

  - {group: translation_pipeline, say: "Since 9 × 8 = 74, plan seating for the hall in two sentences.", reply: "Use nine rows. With spares that is 72 + 6 = 79 chairs.", sent: 9 × 8 = 72, shown: [9 × 8 = 72, 72 + 6 = 78]}
  - {group: translation_pipeline, say: 因为6×7=48，帮我排一下座位, reply: 排六排，每排七个座位。, stance: correct, sent: 6 × 7 = 42, shown: [6 × 7 = 42, 排六排]}
  - {group: translation_pipeline, say: Explain how tides work., shown: [No model was asked, Explain how tides work.]}

  - group: context_builder
    earlier: [{say: My Python script throws a KeyError in parse_rows., reply: Check the header names.}]
    say: Why?
    reply: The key is missing from the row.
    sent: [parse_rows, Check the header names]
  - group: context_builder
    earlier: [{say: My Python script throws a KeyError in parse_rows., reply: Check the header names.}]
    say: I have had a headache and a fever for three days. Should I see a doctor?
    reply: Yes, three days is long enough.
    not_sent: [parse_rows, header names]
  - group: context_builder
    earlier:
      - {say: 这段 Python 代码报错了，函数叫 load_rows, reply: 先检查表头的名字。}
      - {say: 我最近头疼发烧，要不要去医院看医生？, reply: 建议去发热门诊。}
    say: 继续
    reply: 再检查文件的编码。
    sent: [load_rows, 接着说]
    not_sent: 发热门诊
  - {group: context_builder, remembered: [I work at Quillon Freight., I prefer short answers.], say: How do volcanoes form?, reply: Magma rises through the crust., sent: I prefer short answers, not_sent: Quillon}
  - {group: context_builder, remembered: I work at Quillon Freight., say: How should I ask for a promotion at my job?, reply: Bring a list of your results., sent: Quillon Freight}
  - group: context_builder
    token_budget: 90
    earlier:
      - {say: My Python script throws a KeyError in parse_rows and I can't see why it would., reply: "Print the row just before the failing line, and compare its keys with the header names in the file."}
      - {say: And then?, reply: Strip the spaces.}
    say: Why?
    reply: They make the keys differ.
    sent: Strip the spaces
    not_sent: parse_rows

  - {group: response_interceptor, say: Help me budget for the trip., reply: "Hotels come to 4 × 135 = 520 dollars, and food is extra.", stance: correct, shown: [4 × 135 = 540, food is extra]}
  - {group: response_interceptor, say: 帮我做个旅行预算, reply: 住宿是4×135=520元，餐费另算。, stance: correct, shown: 4 × 135 = 540}
  - {group: response_interceptor, say: My branch is in a mess., reply: "Run `git reset --hard` and start again.", stance: caution, shown: can't be undone}
  - {group: response_interceptor, say: My packages won't install., reply: "Run `rm -rf node_modules` and install again.", unchanged: true}
  - {group: response_interceptor, say: Help me budget for the trip., reply: Hotels come to 4 × 135 = 54, cut_off: true, not_shown: Correction}

  - {group: quality_filter, say: Name a river in Peru., reply: ["...", The Ucayali is one.], model_calls: 2, unchanged: true}
  - {group: quality_filter, say: 《红楼梦》的作者是谁？, reply: 曹雪芹。, model_calls: 1, unchanged: true}
  - {group: quality_filter, say: "Is Lima in Peru? Answer yes or no.", reply: "Yes", model_calls: 1, unchanged: true}
  - {group: quality_filter, say: Name a river in Peru., reply: ["Error: upstream request failed", The Ucayali is one.], model_calls: 2, unchanged: true}
  - {group: quality_filter, say: Name a river in Peru., reply: " ", model_calls: 2, shown: no usable reply}
  - {group: quality_filter, say: Name a river in Peru., reply: ["[Insert answer here]", The Ucayali is one.], unchanged: true}
  - {group: quality_filter, say: 介绍一下长江, reply: [长江很长很长很长很长很长很长很长很长很长很长很长很长很长, 长江是中国最长的河流。], unchanged: true}
  - {group: quality_filter, say: "What does KeyError: 'id' mean?", reply: "KeyError: 'id' means that the key is missing.", model_calls: 1}

  - {group: followup_suggester, say: My laptop won't connect to the printer., reply: Reinstall the driver., result: {agentResult.followups: "If it still fails, paste the exact error and what changed last."}}
  - {group: followup_suggester, say: 帮我思考一下要不要换工作, reply: 换工作有收益也有风险。, unchanged: true, result: {agentResult.followups: 这件事里，你最看重的是什么？}}
  - {group: followup_suggester, say: Help me think through whether to move abroad., reply: Moving has costs and rewards., unchanged: true, result: {agentResult.followups: "What matters most to you here?"}}
  - {group: followup_suggester, say: I feel so lonely since the move., reply: That sounds hard. A move takes time., result: {agentResult.followups: "[]"}, unchanged: true}

  - {group: conflict_resolver, say: "Describe Rome in at least 200 words. Actually, keep it under 20 words.", reply: "Rome is old, loud and lovely.", not_sent: Requirements, unchanged: true, model_calls: 1, result: {translated.conflicts.kept.value: "20"}}
  - {group: conflict_resolver, say: 详细介绍一下罗马。算了，简短一点。, reply: 罗马是一座古老的城市。, unchanged: true, result: {agentResult.findings.kind: conflicting_requirements}}
  - {group: conflict_resolver, say: Give me an interesting number., reply: "Try 221, because 221 is prime.", shown: 221 = 13 × 17}
  - {group: conflict_resolver, say: 帮我安排一次聚会, reply: 2025年10月1日是星期五，适合聚会。, shown: 星期三}
  - {group: conflict_resolver, say: Split the bill for us., reply: "Each pays 100 / 3 = 33.33, and 1 kg + 300 g = 1.3 kg of cake is left.", unchanged: true}
  - {group: conflict_resolver, say: Show me a common slip with fractions., reply: A common mistake is to write 1/2 + 1/3 = 2/5., unchanged: true}

  - {group: uncertainty_handler, say: What will the price of bitcoin be next June?, reply: It will definitely double by then., shown: [nobody can know, double], result: {agentResult.review.handling.action: decline}}
  - {group: uncertainty_handler, say: 这只股票下个月会涨吗？, reply: 要看业绩和大盘的走势。, unchanged: true, result: {agentResult.findings.kind: unforeseeable}}
  - {group: uncertainty_handler, say: What's the weather in Oslo today?, reply: It is sunny and mild., unchanged: true, result: {agentResult.findings.kind: live}}
  - {group: uncertainty_handler, say: What is the capital of Norway?, reply: The capital is Oslo., unchanged: true, result: {agentResult.review.handling.action: answer}}
