# ▦ stands for the sequence of brackets.
parts:
  gap: <stop> | "/`/'
  gap_ahead: <gap> | ▦
  brackets: bracket/brackets/parenthesis/parentheses/parens/paren/brace/braces
  noun: |
    [<brackets>] sequence/string/expression/pattern/one/input/line [of <brackets>]
    [open/opened/unclosed/remaining] <brackets> [and <brackets>]
  quoted: '["/`/''] ▦ ["/`/'']'
  this: '[all] [of] [the/this/these/my/a] [following] <noun> [below/here] [<quoted>] | this/these/it/they/them/everything | the following | <quoted>'
  subject: <this> [in/of <this>]
  well: properly/correctly/well/fully/all/right
  good: |
    [<well>] balanced/matched/nested/closed/paired/valid/well-formed/well-nested/well-balanced [up] [<well>]
    well formed
  goods: <good> [and <good>]
  purpose: |
    [,] (so [that] | making sure [that] | such that | until) <subject> is/are/'s/becomes <goods>
    [in order] to (make <subject> <goods> | balance/close/complete/finish [<subject>] [<well>] | be <goods>)
    for <subject> to be <goods>
    in [the] right/correct/proper order
    <well>
  closers: '[the] [missing/needed/right/correct/remaining] [closing] (<brackets> | characters/symbols/sequence) [of [closing] <brackets>]'
  verdict: '[yes/no [,]] [it/they is/are/''s] ([not @negated] <good> | unbalanced/invalid/mismatched @negated) [.]'

clauses:
  balanced: |
    is/are <subject> [a] <goods> [<noun>] [or not/unbalanced/invalid]
    do/does <subject> [all] match/balance/close/pair/nest [up/out] [<well>]
    does <subject> have <good> <brackets>
    (check/determine/decide/say | tell me) if/whether <subject> is/are <goods> [or not]
    <subject> is/are <goods> ?
    <good> (or not/unbalanced/invalid | ?)
  which: which [one] [of] [the/these] [following] [<brackets>] [sequences/strings/sequence/string] is/has ([not @negated] <good> | unbalanced/invalid @negated) [<brackets>]
  count: how many [more] closing <brackets> (are needed/missing/required | do i/you need [to add]) [<purpose>]
  complete: |
    complete/finish/close/balance [off] [the rest of] <subject> [with/by [adding] <closers>] <purpose>{0,2}
    add/append/give/write/supply/provide [me] [only/just] <closers> [needed] [to/for <subject>] <purpose>{0,2} [only]
    what/which ['s/is/are] [<closers>] [that] (is/are needed/missing/required | needed | do/should/must/would i/you/we [still] [need/have to] add/append/type/need | (need/needs to | should/must) be added/appended) [at/to the end] [from/in/to/for/after <subject>] <purpose>{0,2}
    what/which [<closers>] [would/will] close/closes/complete/completes/finish/finishes/balance/balances <subject> <purpose>{0,2}
    what/which [<closers>] comes/come/goes next/last <purpose>{1,2}
    what 's/is/are <closers> [for <subject>] <purpose>{0,2}
    how do/would/should i/you close/complete/finish <subject> <purpose>{0,2}
  given: |
    (here 's/is/are | i have/typed/wrote/opened | i've got/typed/opened | given/consider/take/check | look at) <subject>
    input/sequence/string/output/brackets
    <quoted>
    yes or no | true or false
