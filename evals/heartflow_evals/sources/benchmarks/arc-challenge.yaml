description: School science questions that simple methods get wrong
homepage: https://allenai.org/data/arc
licence: CC BY-SA 4.0
protocol: >-
  The test split. Chat models are asked for a letter. Figures for base models are usually acc_norm
  with --heartflow-scoring=loglikelihood, and 0 or 25 examples.
size: 1172
source:
  - arc-challenge/test.*
  - ARC-Challenge/ARC-Challenge-Test.jsonl
  - arc-challenge.*
  - hf:allenai/ai2_arc?config=ARC-Challenge&split=test
examples:
  - arc-challenge/dev.*
  - ARC-Challenge/ARC-Challenge-Dev.jsonl
  - hf:allenai/ai2_arc?config=ARC-Challenge&split=validation
