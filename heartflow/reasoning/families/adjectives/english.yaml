# ▦ stands for a quoted phrase. Every word must be in a phrase; `given` holds those that ask nothing.
parts:
  gap: <stop>
  gap_ahead: ""

clauses:
  ask: |
    correct/correctly/right/proper/properly/usual/natural/naturally/standard/normal/conventional/
      better/best/grammatical/idiomatic | would/should/do i/you say | native [english] speaker
      | is it
  given: |
    ▦ | which/what/one/of/the/these/following/two/or/a/an/in/to/with/its/is/'s/has/uses/shows/
      follows/puts/lists/sounds/reads/would/say/that/more/most
    sentence/sentences/phrase/phrases/option/options/version/wording/description/english/adjective/
      adjectives/word/order/orders/ordered/ordering/choose/pick/select/grammatically/sounding
