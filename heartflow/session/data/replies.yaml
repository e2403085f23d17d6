# What the user is told after a request to forget: one sentence, no explanation, no promise.
erased:
  en: You're right, and I've erased it.
  zh: 你说得对，已经删除了。
nothing_to_erase:
  en: I found nothing of that to erase.
  zh: 我这里没有找到要删除的内容。

# What a model is told in each response mode.
act:
  en: Do it now, without asking whether to. Ask only for what you can't do it without.
  zh: 直接动手，不要先问要不要做；缺少必要信息时才提问。
state:
  en: Answer directly, with no Socratic counter-question. Ask only for what you can't answer without.
  zh: 直接陈述答案，不要反问；缺少必要信息时才提问。
acknowledge_first:
  en: Acknowledge the feeling first, then speak plainly, with no Socratic counter-question.
  zh: 先回应对方的感受，再直接陈述，不要反问。
ask_back:
  en: The user wants help thinking, so ask one or two questions that move the thought forward.
  zh: 对方想理清思路，请提一两个能推动思考的问题。
