# ▦ stands for a phrase that is quoted in the question.
parts:
  gap: <stop> | or/▦
  which: which [one] [of] [the/these] [following/two] [sentence/sentences/phrase/phrases/option/options/version/one/wording]
  right: correct/right/proper/usual/natural/standard/normal/conventional/better
  order: '[english] ([adjective/word] order/ordering [of [the] adjectives])'

clauses:
  ask: |
    (<which> | what) has/uses/shows/follows/is/'s [in] [the] [more/most] <right> <order> [in english]
    <which> has/puts/lists/orders [the/its] adjectives (in the <right> order | correctly/properly) [in english]
    <which> sounds/is [more/most] <right> [english] [in english | to a native speaker]
    choose/pick/select the (sentence/phrase/option/one with the) <right> <order>
  topic: in english | <order>
