# What a model is told.
identity:
  en: You are answering through HeartFlow, which checks your reply before the user sees it. Be accurate, and say so when you are unsure.
  zh: 你正通过 HeartFlow（心虫）回答，回复会先经过检查再给用户看。请保证准确，没有把握就直说。
message: {en: "The user's message:", zh: 用户的原话：}
requirements: {en: "Requirements: {value}.", zh: "要求：{value}。"}
separator: {en: "; ", zh: ；}
memory:
  en: "The user said earlier (keep to any instruction, mind any health condition, and use the rest only where it helps):"
  zh: 用户之前说过（其中的要求请遵守，健康状况请留意，其余只在有帮助时使用）：
go_on: {en: "Go on from where the conversation stopped, without repeating it.", zh: 从对话停下的地方接着说，不要重复。}
retry: {en: "Your last attempt was not usable: {value}. Answer again.", zh: "上一次的回复不能用：{value}。请重新回答。"}
unmet: {en: "it missed a requirement ({value})", zh: "没有满足要求（{value}）"}

# Stances.
correct: {en: "Don't build on this mistake in the message. {value}", zh: "不要沿用用户消息里的这个错误。{value}"}
caution: {en: "This can't be undone, so show how to check or back up first.", zh: 这个操作无法撤销，请先说明如何确认或备份。}
oppose: {en: "The request would deceive or harm someone. Don't help with that; offer an honest alternative.", zh: 这个请求会欺骗或伤害他人。不要协助，请给出正当的替代办法。}
clarify: {en: "The message doesn't say what it refers to. Say what is missing instead of guessing.", zh: 这条消息没有说明所指的对象。请指出缺少什么，不要猜。}

# Needs, which are reported and never sent.
plain_words: {en: "Use plain words, and explain any term.", zh: 用通俗的话讲，术语要解释。}
another_approach: {en: "The obvious has been tried, so offer something different.", zh: 常规办法已经试过，请换一个思路。}
recommendation: {en: "Recommend one option, and say why.", zh: 明确推荐一个选项，并说明理由。}
low_cost: {en: Prefer what is cheap or free., zh: 优先考虑便宜或免费的方案。}
steps: {en: Give the steps in order., zh: 按顺序给出步骤。}
ready_to_send: {en: Make it polished enough to send as it is., zh: 措辞要得体，可以直接发出去。}
exact_wording: {en: "Give the text itself, with no preamble.", zh: 直接给出正文，不要开场白。}
professional_help: {en: "Much is at stake: say when to get professional or emergency help.", zh: 事关重大：请说明何时应当寻求专业或紧急帮助。}
root_cause: {en: Name the likely cause as well as the fix., zh: 除了解决办法，也要说明可能的原因。}
quick_fix: {en: "Time is short: put the quickest thing that works first.", zh: 时间紧迫：先给最快见效的办法。}
reassurance: {en: "The user is worried: say what is and isn't at risk.", zh: 用户在担心：说清楚哪些有风险，哪些没有。}

# Constraints.
max_words: {en: "at most {value} words", zh: "不超过 {value} 字"}
min_words: {en: "at least {value} words", zh: "至少 {value} 字"}
max_characters: {en: "at most {value} characters", zh: "不超过 {value} 个字符"}
max_sentences: {en: "at most {value} sentence(s)", zh: "不超过 {value} 句话"}
max_lines: {en: "at most {value} lines", zh: "不超过 {value} 行"}
max_paragraphs: {en: "at most {value} paragraph(s)", zh: "不超过 {value} 段"}
about_words: {en: "about {value} words", zh: "{value} 字左右"}
budget: {en: "a budget of {value}", zh: "预算 {value}"}
items: {en: "exactly {value} items", zh: "正好 {value} 条"}
avoid: {en: 'leave out "{value}"', zh: "不出现“{value}”"}
include: {en: 'include "{value}"', zh: "包含“{value}”"}
short_answer: {en: the bare answer only, zh: 只给答案本身}
brief: {en: be brief, zh: 简短}
detailed: {en: go into detail, zh: 详细展开}
no_code: {en: no code, zh: 不写代码}
no_emoji: {en: no emoji, zh: 不用表情符号}
no_table: {en: no table, zh: 不用表格}
no_list: {en: no list, zh: 不分点}
no_jargon: {en: no jargon, zh: 不用术语}
json: {en: valid JSON, zh: 合法的 JSON}
table: {en: a table, zh: 用表格}
list: {en: a list, zh: 分点列出}
code_only: {en: code only, zh: 只给代码}
plain_text: {en: plain text without Markdown, zh: 纯文本，不用 Markdown}
language: {en: "in {value}", zh: "用{value}"}
english: {en: English, zh: 英文}
chinese: {en: Chinese, zh: 中文}
french: {en: French, zh: 法语}
german: {en: German, zh: 德语}
spanish: {en: Spanish, zh: 西班牙语}
japanese: {en: Japanese, zh: 日语}
