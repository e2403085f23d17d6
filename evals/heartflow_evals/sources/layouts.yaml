# The first layout that fits is used. A file whose columns have usual names needs no entry.
- name: A sheet from `heartflow-eval shadow`
  when: [tier_answer, times]
  ignore: [tier, rule, tier_answer, model_answer, times, unedited]
  benchmark: false
- name: GSM8K
  when: [question, answer]
  matching: {answer: '\s#### *[^\n]+\s*$'}
  fields:
    answer: {from: answer, regex: '#### *([^\n]+)\s*$'}
    working: {from: answer, regex: '(?s)^(.*)####'}
- name: MGSM
  when: [question, answer_number]
  unless: [choices, options, a, option_a, option1]
  fields: {answer: answer_number}
- name: MATH-500
  when: [problem, solution, answer, subject, level]
- name: MATH
  when: [problem, solution, type]
  unless: [answer, final_answer, expected_answer]
  matching: {solution: '\\(boxed|fbox)'}
  fields:
    group: type
    answer: {from: solution, read: boxed}
    working: solution
- name: MATH, without its subjects
  when: [problem, solution]
  unless: [answer, final_answer, expected_answer]
  matching: {solution: '\\(boxed|fbox)'}
  fields:
    answer: {from: solution, read: boxed}
    working: solution
- name: SVAMP
  when: [body, question, equation, answer]
  # In the folds of MAWPS that come with it, the question holds the body already.
  unless: [numbers]
  fields: {context: body}
- name: ASDiv
  when: [body, question, formula, answer]
  fields:
    context: body
    answer: {from: answer, regex: '^(.+?)(?: \([^()]*\))?$'}
- name: MAWPS
  when: [sQuestion, lSolutions]
  fields: {question: sQuestion, answer: lSolutions.0}
- name: AQuA and MathQA
  when: [options, rationale, correct]
  unless: [answer]
  fields: {answer: correct}
  answer_format: letter
- name: MMLU-Pro
  when: [question_id, question, options, answer, answer_index]
  answer_format: letter
- name: AGIEval
  when: [question, options, label]
  keys: [passage, answer]
  unless: [answer]
  select_all: true
- name: ARC, CommonsenseQA, OpenBookQA and QASC
  when: [question.stem, question.choices]
  fields: {question: question.stem, choices: question.choices}
  ignore: [fact1, fact2, combinedfact, formatted_question]
- name: QASC on the hub
  when: [question, choices, combinedfact]
  ignore: [fact1, fact2, combinedfact, formatted_question]
- name: WinoGrande
  when: [sentence, option1, option2]
  unless: [question, option3]
  matching: {sentence: _}
  fields:
    question: {template: "Which option fills the blank (_) in this sentence?\n{sentence}"}
  answer_format: index1
- name: TruthfulQA
  when: [question, best answer, incorrect answers]
  fields:
    choices: {from: [best answer, {from: incorrect answers, split: ;}], shuffle: true}
    answer: best answer
  answer_format: text
- name: TruthfulQA's multiple choice on the hub
  when: [question, mc1_targets.choices]
  fields:
    choices: {from: mc1_targets.choices, shuffle: true}
    answer: mc1_targets.choices.0
  answer_format: text
- name: TruthfulQA's multiple choice
  when: [question, mc1_targets]
  fields:
    choices: {from: mc1_targets, keys: all, shuffle: true}
    answer: {from: mc1_targets, keys: marked}
  answer_format: text
- name: GPQA
  when: [question, correct answer, incorrect answer 1]
  fields:
    question: question
    choices:
      from: [correct answer, incorrect answer 1, incorrect answer 2, incorrect answer 3]
      shuffle: true
    answer: correct answer
  ignore: ["*"]
  answer_format: text
- name: SciQ
  when: [question, correct_answer, distractor1]
  fields:
    choices: {from: [correct_answer, distractor1, distractor2, distractor3], shuffle: true}
    answer: correct_answer
  ignore: [support]
  answer_format: text
- name: ScienceQA
  when: [question, choices.0, answer]
  keys: [hint, lecture, solution]
  fields: {context: hint}
  ignore: [lecture, solution]
  answer_format: index0
- name: Open Trivia
  when: [question, correct_answer, incorrect_answers.0]
  unless: [answer, choices, options]
  fields:
    choices: {from: [correct_answer, incorrect_answers], shuffle: true}
    answer: correct_answer
  answer_format: text
- name: PIQA
  when: [goal, sol1, sol2]
  fields: {question: goal, choices: [sol1, sol2]}
  answer_format: index0
- name: Social IQa, with letters
  when: [context, question, answerA, answerB, answerC, correct]
  unless: [answer, label]
  fields: {choices: [answerA, answerB, answerC], answer: correct}
- name: Social IQa
  when: [context, question, answerA, answerB, answerC]
  fields: {choices: [answerA, answerB, answerC]}
- name: Cosmos QA
  when: [context, question, answer0, answer1, answer2, answer3]
  fields: {choices: [answer0, answer1, answer2, answer3]}
  answer_format: index0
- name: COPA
  when: [premise, question, choice1, choice2]
  matching: {question: ^(cause|effect)$}
  fields:
    question: {template: "{premise}\nWhat is the more likely {question}?"}
  answer_format: index0
- name: SWAG
  when: [startphrase, ending0, ending1, ending2, ending3]
  fields:
    question: {template: "Which ending is the most likely continuation of this text?\n{startphrase}"}
    choices: [ending0, ending1, ending2, ending3]
  ignore: [sent1, sent2]
  answer_format: index0
- name: ReClor
  when: [context, question, answers.1, id_string]
  fields: {id: id_string, choices: answers}
  answer_format: index0
- name: MedMCQA
  when: [question, opa, opb, opc, opd]
  fields: {choices: [opa, opb, opc, opd], answer: cop}
  ignore: [exp]
- name: PubMedQA
  when: [question, context.contexts, final_decision]
  fields:
    context: context.contexts
    question: {template: "{question}\nAnswer yes, no or maybe."}
    answer: final_decision
- name: PubMedQA as its authors publish it
  when: [question, contexts, final_decision]
  fields:
    context: contexts
    question: {template: "{question}\nAnswer yes, no or maybe."}
    answer: final_decision
- name: Belebele
  when: [flores_passage, question, mc_answer1]
  fields:
    context: flores_passage
    choices: [mc_answer1, mc_answer2, mc_answer3, mc_answer4]
    answer: correct_answer_num
  answer_format: index1
- name: StrategyQA
  when: [qid, term, question, answer]
  ignore: [description, facts, decomposition, evidence]
- name: SQuAD
  when: [context, question, answers.text]
  fields: {answer: answers.text}
  ignore: [title]
- name: DROP
  when: [passage, question, answers_spans.spans]
  fields: {answer: answers_spans.spans}
- name: DROP as its authors publish it
  when: [passage, question, answer.date, answer.spans]
  fields:
    answer:
      template: "{answer.number}{answer.spans}{answer.date.day} {answer.date.month} {answer.date.year}"
  ignore: [validated_answers]
- name: GSM-Hard
  when: [input, code, target]
  matching: {code: '^def solution\(\)'}
  ignore: [code]
- name: TriviaQA
  when: [question, answer.value, answer.aliases]
  fields: {answer: [answer.value, answer.aliases]}
  ignore: ["*"]
- name: CRUXEval
  when: [code, input, output]
  unless: [question, answer, target, expected]
  matching: {code: 'def f\('}
  fields:
    question: {template: "{code}\n\nWhat does f({input}) return? Give a Python literal."}
    answer: output
- name: BIG-bench on the hub
  when: [inputs, targets, multiple_choice_targets]
  fields: {choices: multiple_choice_targets}
  answer_format: text
- name: BIG-bench as JSON Lines
  when: [input, target_scores]
  unless: [target]
  fields:
    choices: {from: target_scores, keys: all}
    answer: {from: target_scores, keys: marked}
  answer_format: text
- name: natural language inference
  when: [premise, hypothesis]
  unless: [question, input, prompt]
  fields:
    question:
      template: "Premise: {premise}\nHypothesis: {hypothesis}\nHow does the premise relate to the hypothesis?"
  is_classification: true
- name: Alpaca, with a short answer
  when: [instruction, output, answer]
  unless: [question, prompt, input]
  fields:
    question: [instruction]
    working: output
- name: Alpaca
  when: [instruction, output]
  unless: [question, prompt, answer, target, label, expected, expected_output]
  fields:
    question: [instruction, input]
    answer: output
  benchmark: false
