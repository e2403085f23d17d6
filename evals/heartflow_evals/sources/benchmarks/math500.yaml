description: Competition mathematics, OpenAI's 500 problems from MATH
homepage: https://github.com/openai/prm800k
licence: MIT
protocol: >-
  The final answer is compared as mathematics. Usually run with --heartflow-prompt=cot and no
  examples. It has no dev split.
size: 500
source:
  - math500/test.*
  - math500.*
  - hf:HuggingFaceH4/MATH-500?split=test
