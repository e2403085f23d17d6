# Options that speak about the answer instead of naming one. Lower case, no final punctuation.
undetermined:
  - cannot be determined
  - can't be determined
  - can not be determined
  - it cannot be determined
  - it can't be determined
  - cannot be determined from the information given
  - cannot be determined from the given information
  - cannot determine
  - cannot be known
  - cannot be concluded
  - cannot tell
  - can't tell
  - cannot say
  - can't say
  - we can't tell
  - we cannot tell
  - you can't tell
  - we can't know
  - we don't know
  - impossible to tell
  - impossible to say
  - impossible to know
  - impossible to determine
  - no way to tell
  - no way to know
  - not enough information
  - not enough info
  - not enough information to tell
  - there is not enough information
  - insufficient information
  - undetermined
  - indeterminate
  - uncertain
  - unknown
  - 无法确定
  - 不能确定
  - 无法判断
  - 不能判断
  - 无法得知
  - 无法知道
  - 无法推断
  - 不确定
  - 不知道
  - 未知
  - 信息不足
  - 条件不足
  - 条件不足,无法确定
  - 信息不足,无法判断
none:
  - none of the above
  - none of these
  - none of the options
  - 以上都不是
  - 以上都不对
  - 以上均不对
  - 以上均不正确
  - 以上都不正确
  - 以上皆非
affirmative: [yes, true, correct, right, 是, 是的, 对, 对的, 真, 为真, 真的, 正确, 成立, 能, 会,
  可以]
negative: [no, false, incorrect, wrong, 否, 不是, 错, 错的, 不对, 假, 为假, 假的, 错误, 不正确,
  不成立, 不能, 不会, 不可以]
