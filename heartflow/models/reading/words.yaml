# Lower case. English entries match whole words; Chinese ones match anywhere.
affirmative: [yes, true, 是, 是的, 对, 对的, 真, 正确]
negative: [no, false, 否, 不是, 不, 错, 错的, 不对, 假, 错误, 不正确]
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
# An answer follows a colon, or stands on the next line.
headings: [answer, final_answer, correct option, correct choice, 答案, 答, 正确选项]
lead_ins: [as follows, 如下]
# A second thought, which replaces the answer if one word follows.
correcting: ["actually, it is", "actually, it's", actually it's, "wait, it is", "wait, it's", "no, it's", "不对,应该是"]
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
  - 应该是
  - 选择
label_nouns: [option, choice, letter, answer, 选项, 选]
# Earlier in the clause, these make an announcement a supposition.
supposing: [if, whether, suppose, supposing, assume, assuming, unless, 如果, 假设, 假如, 若]
# Directly before "answer", these show that it is not the speaker's own.
disowning: [wrong, incorrect, tempting, why this, 错误, 错误的]
# After an option's letter.
affirming: [is correct, is right, is the correct, is the right, is the best, is the answer, 正确, 是正确, 项正确]
totals: [total, altogether, in all, 一共, 总共, 共有, 合计]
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
concluding: [so, therefore, thus, hence, in conclusion, this means, that means, 所以, 因此, 故, 综上, 可见]
explaining: [because, since, as, which, 因为, 由于]
alternatives: [or, or maybe, or possibly, or perhaps, 或者, 或, 还是]
conjunctions: [and, 和, 与, 及]
copulas: [is, are, was, it's, be, equals, 是, 为, 等于]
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
# Denominators, as in "two thirds", that are not ordinals.
fractions: {half: 2, halve: 2, quarter: 4}
