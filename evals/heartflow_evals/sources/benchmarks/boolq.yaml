description: Yes-or-no questions about a passage
homepage: https://github.com/google-research-datasets/boolean-questions
licence: CC BY-SA 3.0
protocol: >-
  The validation split, since the test split's labels are hidden. Yes and true, or no and false,
  are the same answer. Examples come from the training split.
size: 3270
source:
  - boolq/dev.*
  - boolq/val.*
  - boolq/validation.*
  - boolq.*
  - hf:aps/super_glue?config=boolq&split=validation
examples:
  - boolq/train.*
  - hf:aps/super_glue?config=boolq&split=train
fields:
  question: {template: "Question: {question}? Answer true or false."}
