# Only describes the set. hellaswag.py reads it, since its text needs preparing.
description: The likeliest ending of a text
homepage: https://rowanzellers.com/hellaswag
licence: >-
  MIT, as its authors released it. The wikiHow rows are reported to be under a copyright claim, over
  which the GitHub repository was taken down; hellaswag:activitynet leaves them out.
protocol: >-
  The validation split. Published figures are acc_norm with --heartflow-scoring=loglikelihood.
source:
  - hellaswag/hellaswag_val.jsonl
  - hf:Rowan/hellaswag?split=validation
