description: Which of two words fills a blank
homepage: https://github.com/allenai/winogrande
licence: CC BY
protocol: >-
  The validation split, since the test split's labels are hidden. The model is asked which option
  fills the blank. Figures from the likelihood of the rest of the sentence don't compare with
  these.
size: 1267
source:
  - winogrande/dev.*
  - winogrande/validation.*
  - winogrande.*
  - hf:allenai/winogrande?config=winogrande_xl&split=validation
examples:
  - winogrande/train_xl.jsonl
  - winogrande/train.*
  - hf:allenai/winogrande?config=winogrande_xl&split=train
