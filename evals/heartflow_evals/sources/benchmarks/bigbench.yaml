# Only describes the set. bbh.py reads it, since each question must stay exactly as published.
description: BIG-Bench Hard, 27 reasoning tasks
homepage: https://github.com/suzgunmirac/BIG-Bench-Hard
licence: MIT
protocol: >-
  Its authors use three fixed examples a task, with or without worked reasoning. Give their
  cot-prompts folder to --heartflow-few-shot, with --heartflow-prompt=cot or direct.
source:
  - bbh/TASK.json
  - hf:SaylorTwift/bbh?config=*&split=test
