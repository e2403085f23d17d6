description: Chinese four-option questions in 67 subjects
homepage: https://github.com/haonan-li/CMMLU
licence: CC BY-NC-SA 4.0 (no commercial use)
protocol: >-
  The test split, with no examples or with --heartflow-shots=5 from the same subject's dev split.
  Its authors average over subjects, where our overall row averages over questions.
size: 11582
source:
  - cmmlu/test
  - cmmlu-*.csv
  - hf:haonan-li/cmmlu?config=*&split=test
examples:
  - cmmlu/dev
  - hf:haonan-li/cmmlu?config=*&split=dev
answer_format: letter
