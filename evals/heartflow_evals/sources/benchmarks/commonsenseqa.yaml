description: Five-option questions of everyday knowledge
homepage: https://www.tau-nlp.org/commonsenseqa
licence: MIT
protocol: >-
  The validation split, since the test split's labels are hidden. Examples come from the training
  split.
size: 1221
source:
  - commonsenseqa/dev_rand_split.jsonl
  - commonsenseqa/validation.*
  - commonsenseqa.*
  - hf:tau/commonsense_qa?split=validation
examples:
  - commonsenseqa/train_rand_split.jsonl
  - commonsenseqa/train.*
  - hf:tau/commonsense_qa?split=train
