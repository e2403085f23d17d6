description: School science questions
homepage: https://allenai.org/data/arc
licence: CC BY-SA 4.0
protocol: >-
  The test split. Chat models are asked for a letter. Figures for base models are usually acc_norm
  with --heartflow-scoring=loglikelihood, and 0 or 25 examples.
size: 2376
source:
  - arc-easy/test.*
  - ARC-Easy/ARC-Easy-Test.jsonl
  - arc-easy.*
  - hf:allenai/ai2_arc?config=ARC-Easy&split=test
examples:
  - arc-easy/dev.*
  - ARC-Easy/ARC-Easy-Dev.jsonl
  - hf:allenai/ai2_arc?config=ARC-Easy&split=validation
