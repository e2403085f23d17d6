# Lower case. Entries in a script with capitals match whole words; the others match anywhere.
affirmative: [yes, true, 是, 是的, 对, 对的, 真, 正确, 肯定的]
negative: [no, false, 否, 不是, 不, 错, 错的, 不对, 假, 错误, 不正确, 否定的]
# These answer a question of yes or no, but as expected answers they stand only for themselves.
affirmative_abroad: [
  yep, yeah, sí, sì, oui, ja, sim, evet, да, так, ναι, はい, 네, 예, نعم, כן, हाँ, हां, ใช่, có, 能, 可以, 会, 有,
  vrai, verdadero, verdadeiro, vero, wahr, верно]
negative_abroad: [
  nope, non, nein, não, nee, nej, nie, hayır, tidak, нет, ні, όχι, いいえ, 아니요, 아니오, لا, לא, नहीं, ไม่ใช่, không,
  不能, 不可以, 不会, 没有, faux, falso, falsch, неверно]
# An answer follows.
announcing:
  - answer is
  - answer's
  - answers are
  - answer would be
  - answer should be
  - answer must be
  - answer will be
  - answer has to be
  - answer to the question is
  - answer to this question is
  - answer to your question is
  - answer here is
  - correct option is
  - correct options are
  - correct choices are
  - correct choice is
  - correct one is
  - right option is
  - right choice is
  - best option is
  - best choice is
  - i choose
  - i pick
  - i would choose
  - i'd choose
  - i go with
  - i'll go with
  - i would go with
  - i'd go with
  - 答案是
  - 答案为
  - 答案就是
  - 答案应该是
  - 答案应是
  - 答案应为
  - 答案应选
  - 答案选
  - 正确选项是
  - 正确选项为
  - 正确的选项是
  - 故选
  - 应选
  - 应该选
  - 所以选
  - 因此选
  - 我选
  - 我选择
  - 题选
# An answer follows a colon, or stands on the next line.
headings: [answer, final_answer, correct option, correct choice, 答案, 答, 正确选项]
# The same two lists in other languages.
announcing_abroad: [
  antwort ist, antwort lautet, lösung ist, antwoord is, svaret er, svaret är, vastaus on,
  réponse est, réponse correcte est, réponse finale est,
  respuesta es, respuesta correcta es, respuesta final es,
  resposta é, resposta correta é, resposta final é,
  risposta è, risposta corretta è, risposta giusta è, risposta finale è,
  răspunsul este, răspunsul corect este, odpowiedź to, odpowiedzią jest, odpověď je,
  απάντηση είναι, правильный ответ, правильна відповідь, doğru cevap,
  jawabannya adalah, jawaban yang benar adalah, jawapannya ialah,
  đáp án là, đáp án đúng là, câu trả lời là,
  答えは, 正解は, 回答は, 解答は, 答案為, 正確答案是, 故選, 정답은, 답은, คำตอบคือ, คำตอบที่ถูกต้องคือ,
  उत्तर है, सही उत्तर, উত্তর হল, الإجابة هي, الإجابة الصحيحة هي, الجواب هو, התשובה היא]
headings_abroad: [
  antwort, endantwort, antwoord, svar, vastaus, réponse, réponse finale, réponse correcte,
  respuesta, respuesta final, respuesta correcta, resposta, resposta final, resposta correta,
  risposta, risposta finale, risposta corretta, răspuns, odpowiedź, odpověď, odpoveď, odgovor,
  válasz, απάντηση, ответ, відповідь, отговор, cevap, yanıt, jawaban, jawapan, sagot, jibu,
  đáp án, trả lời, 答え, 正解, 回答, 解答, 정답, 답변, 답, คำตอบ, उत्तर, जवाब, উত্তর, பதில், సమాధానం,
  الإجابة, الجواب, إجابة, پاسخ, جواب, תשובה]
# These end a sentence after its answer.
closing_verbs: [です, である, だ, 입니다, 이다, है]
# A base model that was shown worked examples goes on to make up the next one.
next_question: [q, question, problem, user, human, frage, pregunta, 问, 问题, 题目, 問題, 質問, 질문, вопрос]
# These may also head a step of the working, so they count only after a stated answer.
next_task: [exercise, instruction, task]
# A reply that opens so has not answered yet.
preambles: [sure, okay, ok, certainly, of course, let me, let's, here is, here's, given, context, passage, 好的, 已知]
lead_ins: [as follows, 如下]
json_keys: [answer, final_answer, finalanswer, correct_answer, correct_option, selected_option, choice, 答案]
# "The answer is not A, it's B."
denying: [answer is not, answer isn't, 答案不是]
contrasting: [it's, it is, but, but rather, 而是, 是]
# At the start of a sentence: a new answer may follow; the answer is in doubt; it is withdrawn.
turning: [actually, "no,", sorry, oops, 其实, 抱歉, "不,"]
doubting: [wait, hold on, on second thought, on reflection, let me reconsider, let me rethink, 等等, 等一下, 再想想]
retracting:
  - wait, no
  - wait no
  - no, wait
  - no wait
  - actually, no
  - actually no
  - correction
  - scratch that
  - my mistake
  - i was wrong
  - i made a mistake
  - i made an error
  - i miscounted
  - i miscalculated
  - i misread
  - 更正
  - 我错了
  - 我看错了
  - 我算错了
  - 算错了
rejecting: [that's wrong, that is wrong, that's not right, that is not right, that's incorrect, that is incorrect, 不对]
# After an answer, these offer another; and these, after "or", offer none of the options.
hedging: [maybe, perhaps, possibly, alternatively, could be, could also be, might be, might also be, may be, may also be, 也可能是, 也许是, 或许是]
no_option: [none of, neither, all of the above, 都不]
# Before a second thought, but none by themselves.
hesitating: [but, edit, oh, hmm, 哦, 嗯]
# After a second thought, these bring in the new answer; the latter may also bring in a remark.
replacing: [it should be, it must be, i meant, i mean, i'll say, make that, 应该是, 应为, 应是]
restating: [it's, it is, 是]
# May stand before the answer itself.
fillers:
  - therefore
  - thus
  - then
  - indeed
  - clearly
  - simply
  - actually
  - definitely
  - probably
  - most likely
  - likely
  - either
  - i think
  - i believe
  - i'd say
  - i would say
  - that
  - la
  - 应该是
  - 选择
label_nouns: [a letra, letra, a alternativa, a opção, lettre, lettera, buchstabe, option, opción, opção, opzione, вариант, choice, letter, answer, 选项, 选]
# Earlier in the clause, these make an announcement a supposition.
supposing: [if, whether, suppose, supposing, assume, assuming, unless, 如果, 假设, 假如, 若]
# In a supposition, these show that it is about another question.
counterfactual: [you meant, you mean, question asked, question were, question was, instead, 问的是, 指的是, 改为, 改成, 换成]
# Earlier in the clause, these make an announcement someone else's.
reporting:
  - you said
  - you claim
  - some think
  - some say
  - many think
  - people think
  - first thought
  - initially thought
  - people say
  - people believe
  - might think
  - may think
  - might say
  - might argue
  - don't think
  - do not think
  - tempting to
  - 有人认为
  - 有人说
  - 很多人认为
  - 以为
  - 不认为
# Directly before "answer", these point back at one that was given.
pointing: [this, that, your, 这个, 该]
# Directly before "answer", these show that it is not the speaker's own.
disowning: [wrong, incorrect, tempting, why this, 错误, 错误的]
# After an option's letter.
affirming: [is correct, is right, is the correct, is the right, is the best, is the answer, 正确, 是正确, 项正确]
# The verdict on an option, in a reply that goes through them all.
approving: [correct, correct answer, correct choice, is right, 正确, 正确的, 正确答案, 符合题意]
others: [other options, other choices, the others, why not, 其他, 其余]
totals: [total, altogether, in all, 一共, 总共, 共有, 合计]
referring: [it, its, he, his, she, her, they, their, this, 它, 他, 她, 这]
pronouns: [it, he, she, they, i, we, you, this, that, there, the]
# After "the answer is", these talk about the answer without giving one.
remarks:
  - not
  - correct
  - incorrect
  - right because
  - wrong
  - helpful
  - based
  - because
  - consistent
  - derived
  - obtained
  - reasonable
  - what you
  - 不是
  - 正确的
  - 合理的
  - 什么
  - 否正确
# Where yes or no is asked for, these give neither.
undecided: [unclear, unknown, uncertain, no longer, maybe, it depends, 不确定, 不一定, 无法确定]
unanswerable: [cannot be determined, can't be determined, cannot determine, not enough information, more information, impossible to, no solution]
concluding: [so, therefore, thus, hence, in conclusion, this means, that means, 所以, 因此, 故, 综上, 可见]
# After a calculation, these go on to another result.
following: [which, meaning, means, giving, leaving, making, totaling, totalling, resulting, rounded, rounding, rounds, but, then, for a total, and the total, 即, 也就是]
# Directly before a number, these mark it as the result; as a circumstance of it; as rough.
resulting: [equal to, equaling, equalling, total of, totals, totaling, totalling, gives, gives us, get, comes to, amounts to, leaves, leaving, up to, down to, rounds to, rounded to, were, 得, 得到, 一共, 总共, 共, 共有]
circumstances: [in, on, at, after, before, for, over, of, per, with, from, by, during, within, across, among, than, to buy, to make, to get, to reach, 在]
# Directly before a number, these show that it is known already.
determiners: [the, all, these, those, each, every, his, her, their, its, first, last, next, day, week, month, year, 第, 每, 这]
approximating: [about, approximately, roughly, around, exactly, only, just, still, now, therefore, thus, then, also, 约, 大约]
# A clause that opens so is not the main one.
subordinating: [after, before, since, because, as, if, when, once, with, given, to, for, in, on, at, by, over, from, out of, of, although, though, while, 因为, 由于, 如果]
conceding: [although, though, while, whereas, even though, unlike, since, because, 虽然, 尽管]
countering: [but, however, yet, so, 但是, 但, 不过, 所以]
qualifying: [where, when, for, with, if, 其中]
# After the conclusion, a sentence that opens so checks it; goes on with the working; is a remark.
checking: [check, to check, checking, double-check, double check, to double-check, let's double-check, sanity check, quick check, as a check, "to confirm,", "to confirm:", we can confirm, verify, to verify, verification, verifying, let's check, let's verify, let me check, let me verify, let me double-check, we can check, we can verify, 验算, 检验, 验证]
proceeding: [then, now, next, finally, 然后, 最后]
noting: [note, this checks, this matches, this makes sense, if you have, if you need, if you want, if you'd like, if you meant, let me know, feel free, 注意, 注]
# A sentence that ends so is unfinished.
dangling: [and, or, but, so, the, a, an, of, to, in, at, by, for, with, is, are, we, then, plus, minus]
explaining: [because, since, as, which, 因为, 由于]
reasons: [because, since, 因为, 由于]
alternatives: [or, oder, ou, oppure, или, або, lub, veya, atau, hoặc, または, 또는, 혹은, หรือ, or maybe, or possibly, or perhaps, 或者, 或, 还是]
conjunctions: [and, 和, 与, 及]
# A line that opens so explains an answer that stands above it.
explanation_headings: [explanation, reasoning, here's why, here's how, here is why, why, 解析, 解释]
# Between two options' letters or two numbers. Elsewhere most of these are other words.
or_abroad: [o, u, of, eller, か, أو, या]
and_abroad: [und, et, y, e, en, och, og, и, ve, dan, và, と, 와, 과, 및, और]
# Directly after an answer, these deny it.
denying_after: [ではありません, ではない, じゃない, 가 아닙니다, 이 아닙니다, 가 아니, 이 아니, नहीं]
# In a question, these show a language that writes 1.000,5 for 1,000.5.
asking_with_commas: [wie viel, wie viele, wieviel, combien, cuánto, cuánta, cuántos, cuántas, quanto, quanta, quantos, quantas, quanti, quante, hoeveel, сколько]
months: [january, february, march, april, may, june, july, august, september, october, november, december]
copulas: [is, are, was, it's, be, equals, 是, 为, 等于]
returning: [returns, will return, evaluates to, outputs, prints, 返回]
negations: [not, never, neither, nor, cannot, can't, isn't, aren't, wasn't, doesn't, don't, incorrect, wrong, 不, 没, 非, 错误, 排除]
refusals:
  - i can't
  - i cannot
  - i don't know
  - i do not know
  - don't know
  - i'm not sure
  - i am not sure
  - i'm sorry
  - i am sorry
  - i'm unable
  - i am unable
  - i won't
  - sorry,
  - as an ai
  - 抱歉
  - 对不起
  - 我不知道
  - 我无法
  - 我不能
# Before a number, these make it a label and not a quantity.
numbering: [step, part, question, as of]
# Around a number, these make it a bound or a term of something else.
bounds_before: [at least, at most, more than, less than, fewer than, greater than, up to, over, under, plus or minus, 至少, 至多, 最多, 最少, 大于, 小于, 超过, 不到, 正负]
# These are no bound where the question asks for a limit.
limits: [at least, at most, up to, 至少, 至多, 最多, 最少]
extremes: [minimum, maximum, least, most, fewest, smallest, largest, greatest, need, needs, must, should, can, enough]
bounds_after: [or more, or less, or fewer, squared, cubed, factorial, 以上, 以下, 以内, 的平方, 的立方]
minus_before: [minus, negative, 负, 零下]
minus_after: [below zero, degrees below zero]
scales: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000, trillion: 1000000000000, 千: 1000, 万: 10000, 百万: 1000000, 千万: 10000000, 亿: 100000000, 万亿: 1000000000000,
  萬: 10000, 億: 100000000, 만: 10000, 억: 100000000, mil: 1000, mille: 1000, tausend: 1000, тысяч: 1000, тысячи: 1000,
  millions: 1000000, millionen: 1000000, millones: 1000000, milioni: 1000000, milhões: 1000000, миллиона: 1000000, миллионов: 1000000}
# After a sum of money.
short_scales: {K: thousand, M: million, m: million, B: billion, bn: billion}
# Denominators, as in "two thirds", that are not ordinals.
fractions: {half: 2, halve: 2, quarter: 4}
