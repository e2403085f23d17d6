cases:
  - question: 'Which sounds right: "a big red barn" or "a red big barn"?'
    answer: a big red barn
  - question: Which phrase has its adjectives in the usual order?
    choices:
      - an Italian old lovely clock
      - a lovely old Italian clock
    answer: a lovely old Italian clock
  - question: Which is correct, small wooden box or wooden small box?
    answer: small wooden box
  - question: 哪个英语短语的形容词顺序正确？
    choices:
      - a round tiny mirror
      - a tiny round mirror
    answer: a tiny round mirror
  - question: Which has the wrong adjective order?
    choices:
      - a big red barn
      - a red big barn
    abstain: true
  - question: Which is correct?
    choices:
      - a zorby red barn
      - a red zorby barn
    abstain: true
  - question: Which sounds more natural?
    choices:
      - a red blue flag
      - a blue red flag
    abstain: true
  - question: Which sounds more natural to a native speaker?
    choices:
      - a lovely old wooden table
      - a wooden old lovely table
    answer: a lovely old wooden table
  - question: 'Which is right: "a red small car" or "a small red car"?'
    answer: a small red car
  - question: 下列哪个短语的形容词顺序是正确的？
    choices:
      - a round big table
      - a big round table
    answer: a big round table
  - question: "Put red, big before apple."
    answer: "big red apple"
  - question: "Fix the adjective order in \"a red old car\"."
    answer: "an old red car"
  - question: red、big这两个词修饰ball，怎么排？
    answer: big red ball
  - question: "I'm not a native speaker, which is correct: a red big ball or a big red ball?"
    answer: a big red ball
  - question: "For my essay, which is correct: a red big ball or a big red ball?"
    answer: a big red ball
  - question: "Which is correct for my essay: a red big ball or a big red ball?"
    answer: a big red ball
