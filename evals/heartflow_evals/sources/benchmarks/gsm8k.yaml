description: School mathematics in words
homepage: https://github.com/openai/grade-school-math
licence: MIT
protocol: >-
  The test split, scored on the number after ####. Usually run with --heartflow-prompt=cot and
  --heartflow-shots=5 or 8, with examples from the training split.
size: 1319
source:
  - gsm8k/test.*
  - gsm8k-test.*
  - hf:openai/gsm8k?config=main&split=test
examples:
  - gsm8k/train.*
  - gsm8k-train.*
  - hf:openai/gsm8k?config=main&split=train
