# What the user is told.
identity:
  en: I'm HeartFlow, a bridge between you and a language model. I prove what I can myself, pass the rest to the model, and check its reply before you see it.
  zh: 我是心虫（HeartFlow），你和语言模型之间的桥。能证明的我自己回答，其余的交给模型，并在给你看之前检查它的回复。
identity_without_model:
  en: I'm HeartFlow, a bridge between you and a language model. No model is set, so I answer only what I can prove.
  zh: 我是心虫（HeartFlow），你和语言模型之间的桥。现在没有设置模型，所以我只回答能证明的问题。
proof: {en: "{answer}\n\nProof:\n{proof}", zh: "{answer}\n\n证明：\n{proof}"}
proved: {en: Proved by the rules; no model was asked., zh: 由规则证明，没有询问模型。}
no_model:
  en: "No model was asked, because none is set. This is the instruction for one:\n\n{instruction}"
  zh: "没有询问模型，因为还没有设置模型。给模型的指令如下：\n\n{instruction}"
nothing_said: {en: The message is empty., zh: 消息是空的。}
too_long:
  en: The text has {length:,} characters; the limit is {limit:,}.
  zh: 文本有 {length:,} 个字符，上限是 {limit:,}。
step_failed: {en: 'The step "{step}" failed: {message}', zh: "步骤“{step}”失败：{message}"}
cut_off: {en: 'The reply was cut off. Say "continue" for the rest.', zh: 回复被截断了，说“继续”可以接着看。}

unusable: {en: "There is no usable reply: {problem}.", zh: "没有得到可用的回复：{problem}。"}
empty: {en: it was empty, zh: 内容为空}
punctuation_only: {en: it was only punctuation, zh: 只有标点}
error_text: {en: it was an error message, zh: 内容是报错信息}
placeholder: {en: it was a placeholder, zh: 内容是占位符}
loop: {en: it kept repeating itself, zh: 内容在不断重复}

correction: {en: 'Correction: "{statement}" is wrong; {truth}{why}.', zh: "更正：“{statement}”不对，{truth}{why}。"}
working: {en: " ({working})", zh: "（{working}）"}
more_corrections: {en: "{count} more statements are wrong.", zh: "另有 {count} 处错误。"}
prime: {en: "{number} is prime", zh: "{number} 是质数"}
not_prime: {en: "{number} is not prime", zh: "{number} 不是质数"}
weekday: {en: "{date} is a {day}", zh: "{date}是{day}"}
result: {en: "it comes to {answer}", zh: "结果是 {answer}"}
ruled_out: {en: the statements before it rule it out, zh: 它与前面的条件矛盾}
irreversible: {en: 'Caution: "{words}" can''t be undone.', zh: "注意：“{words}”无法撤销。"}
conflict:
  en: Two requirements conflict, so the later one ({kept}) replaces the earlier ({dropped}).
  zh: 两项要求有冲突，以后一项（{kept}）为准，不再要求前一项（{dropped}）。
withheld:
  en: Some of the reply is withheld, because it used something private that you haven't raised here.
  zh: 回复用到了你没有在这里提起的私人信息，相关内容已隐去。
exposed:
  en: "Note: code or a warning in the reply uses something private that you haven't raised here."
  zh: 提示：回复的代码或警告里用到了你没有在这里提起的私人信息。
unchecked: {en: "The reply is withheld, because it couldn't be checked for private facts.", zh: 无法检查回复是否含有私人信息，因此不予显示。}
meets_constraints: {en: "Note: the reply doesn't meet your requirement ({words}).", zh: "提示：回复没有满足你的要求（{words}）。"}
does_not_overstate: {en: 'Note: "{words}" claims more certainty than the reply shows.', zh: "提示：“{words}”说得太绝对，回复并没有给出依据。"}

qualify_unforeseeable: {en: "Note: nobody can know this in advance, so take any forecast as a guess.", zh: 提示：这件事没有人能预先知道，任何预测都只是猜测。}
qualify_live: {en: "Note: the model may have no live data, so check a current source.", zh: 提示：模型未必有实时数据，请以最新来源为准。}
qualify_unsourced: {en: "Note: the reply appeals to research or experts and names no source.", zh: 提示：回复提到了研究或专家，但没有给出来源。}
qualify_doubtful: {en: "Note: the model is unsure of this, so verify it before you rely on it.", zh: 提示：模型对此没有把握，采用之前请先核实。}
suggest_admits_ignorance: {en: Check it against another source., zh: 用其他来源核实。}
suggest_hedged: {en: Ask what the answer depends on., zh: 问清结论取决于什么。}
suggest_unsourced: {en: Ask for the source., zh: 要求给出来源。}
suggest_overstated: {en: Ask what could go wrong., zh: 问清可能出什么问题。}

on_oppose: {en: 'HeartFlow: I''m against this. "{words}" would deceive or harm someone.', zh: "心虫：我反对这样做，“{words}”会欺骗或伤害他人。"}
on_caution: {en: "HeartFlow: check exactly what it will affect, and have a backup that you can restore.", zh: 心虫：请先确认影响范围，并留好能恢复的备份。}
on_correct: {en: "HeartFlow: I checked this exactly. Redo anything that rests on the mistake.", zh: 心虫：这一点我已精确验证，依赖这个错误的结论都需要重新检查。}
on_clarify: {en: "HeartFlow: I can't tell what this refers to. Paste it, or name it.", zh: 心虫：我看不出你指的是什么，请把内容贴出来或说明对象。}
on_support: {en: 'HeartFlow: I agree with "{words}".', zh: "心虫：我赞同“{words}”。"}

next_ask_stakes: {en: "What matters most to you here?", zh: 这件事里，你最看重的是什么？}
next_ask_evidence: {en: "What would change your mind?", zh: 什么情况会让你改变想法？}
next_dry_run: {en: Try it on a copy first., zh: 先在副本上试一遍。}
next_another_approach: {en: List what you have tried and what each attempt did., zh: 列出试过的办法和各自的结果。}
next_recommendation: {en: Name your main criterion for a firmer recommendation., zh: 说出你最看重的标准，推荐会更明确。}
next_plain_words: {en: Name any term that you want explained., zh: 有不懂的术语可以直接指出来。}
next_professional_help: {en: "Talk to a qualified person, at once if anyone is in danger.", zh: 请咨询专业人士，如有危险请立即求助。}
next_run_it: {en: Run the code on a small input first., zh: 先用少量数据运行一下代码。}
next_troubleshooting: {en: "If it still fails, paste the exact error and what changed last.", zh: 如果还不行，把完整的报错和最近的改动贴出来。}
next_information_seeking: {en: Ask for an example., zh: 可以再要一个例子。}
next_opinion_seeking: {en: Ask for the strongest case against., zh: 可以再听听最有力的反对意见。}
