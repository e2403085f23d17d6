description: Four-option questions in 57 subjects
homepage: https://github.com/hendrycks/test
licence: MIT
protocol: >-
  The test split, averaged over questions. Its authors use --heartflow-shots=5, with examples from
  the same subject's dev split, and take the likeliest letter, where we read the letter that the
  model writes.
size: 14042
source:
  - mmlu/test
  - hf:cais/mmlu?config=*&split=test
examples:
  - mmlu/dev
  - hf:cais/mmlu?config=*&split=dev
fields:
  # The authors' files have letters, and the hub has numbers.
  answer: {from: answer, map: {0: A, 1: B, 2: C, 3: D}}
answer_format: letter
