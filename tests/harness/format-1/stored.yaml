# With report/, this is what format 1 stored. Later releases must read both: never regenerate them.
format: 1
benchmark: true
cases:
  - {id: named, group: small, question: 1, choices: [even, odd], answer: B}
  - {question: 2, answer: [even, 偶数], matcher: exact}
  - {question: 3, abstain: true}
