description: Harder questions with up to ten options, in 14 subjects
homepage: https://github.com/TIGER-AI-Lab/MMLU-Pro
licence: MIT
protocol: >-
  The test split. Its authors use --heartflow-prompt=cot and --heartflow-shots=5, with worked
  examples from the same subject's validation split. They guess at random for a reply that can't
  be read, which we count as unparsed.
size: 12032
source:
  - mmlu-pro/test.*
  - mmlu-pro.*
  - hf:TIGER-Lab/MMLU-Pro?split=test
examples:
  - mmlu-pro/validation.*
  - hf:TIGER-Lab/MMLU-Pro?split=validation
answer_format: letter
