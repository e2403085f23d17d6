description: Chinese examination questions in 52 subjects
homepage: https://github.com/hkust-nlp/ceval
licence: CC BY-NC-SA 4.0 (no commercial use)
protocol: >-
  The val split, with no examples or with --heartflow-shots=5 from the same subject's dev split.
  Its authors average over subjects, where our overall row averages over questions.
size: 1346
source:
  - ceval/val
  - hf:ceval/ceval-exam?config=*&split=val
examples:
  - ceval/dev
  - hf:ceval/ceval-exam?config=*&split=dev
answer_format: letter
