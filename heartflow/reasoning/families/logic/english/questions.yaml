# Patterns over one sentence in lower case, without its final mark or any quotation marks.
# `goal` is a statement that is asked about, `asked` a yes-or-no question, `given` a premise.
we: [we, you, i, one, someone]
this: [this, that, it, the above, the following, the, these, those, his, her, their, my, the given]
argument: |
  (?:logical |deductive )?(?:argument|reasoning|inference|deduction|syllogism|logic|line of reasoning)(?: above| below)?
claim: [statement, claim, sentence, conclusion, proposition, hypothesis, assertion]
claims: |
  {claim}s
  options
  choices
  answers
facts: |
  (?:(?:only|just) )?(?:{this} )?(?:(?:above|given|explicitly stated|stated|two|three) )?(?:information|premises?|statements?|facts|rules?|context|text|assumptions)(?: above| given| provided)?(?: alone| only)?
  (?:this|that|these|the above|all this)(?: alone)?
conclude: |
  (?:(?:validly|logically|safely|correctly|definitely) )?(?:conclude|infer|deduce|say|tell|know|be sure|be certain)(?: for sure| for certain| with certainty)?
concluded: |
  (?:(?:validly|logically|safely|correctly|definitely) )?(?:be )?(?:(?:validly|logically) )?(?:concluded|inferred|deduced|drawn|derived|said)(?: for sure| for certain| with certainty)?
strictly: |
  (?:(?:logically|necessarily|deductively|validly|formally|definitely|also|then|always|therefore) ){0,2}
follow: |
  {strictly}follows?(?: logically| necessarily)?
from_facts: |
  (?:,? (?:from|given|based on|according to|by|with|to) {facts}| here| then| about (?:the )?\w+)?
which: |
  (?:which|what)(?: one)?(?: of (?:the following|these|the)(?: {claims})?| {claim}s?| option)?(?: below)?

"yes": |
  yes
  true
  valid
  correct
  right
  logically valid
  deductively valid
  (?:it|the conclusion) follows
  follows
  the argument is valid
  it is valid
  a valid argument
  valid argument
  necessarily true
  definitely true
  definitely
  must be true
"no": |
  no
  false
  invalid
  not valid
  incorrect
  wrong
  (?:it |the conclusion )?does not follow
  the argument is invalid
  it is invalid
  (?:an )?invalid argument
  (?:a )?fallacy
  fallacious
  necessarily false
  definitely false
  definitely not
  must be false
open: |
  unknown|uncertain|undetermined|indeterminate|maybe|not necessarily|possibly|neither
  (?:(?:it|this|we|you) )?can not (?:be (?:determined|known|concluded|sure)|tell|say|know)(?: for sure)?{from_facts}
  (?:there is )?not enough info(?:rmation)?(?: to (?:tell|say|know|decide))?
  impossible to (?:tell|say|know|determine)
fallback: |
  nothing(?: definite| certain)?(?: {follow}| can {concluded})?{from_facts}
  no (?:valid |definite )?conclusion(?: {follow}| can {concluded}| is possible)?{from_facts}
  {we} can not {conclude} anything{from_facts}
  none of (?:the above|these|the options|them)(?: {follow})?|neither(?: {follow})?
truth_value: [true]
reply: |
  {yes}
  {no}
  {open}
menu: |
  {reply}(?:(?:,? or |, ?| ?/ ?)(?:is it )?{reply}){1,2}
hedged: |
  (?:{open}|it is (?:unknown|uncertain|unclear)|we do not know|we can not determine) (?:whether|if) (?:or not )?(?P<claim>.+?)(?: or not)?
  (?P<claim>.+? )(?:may or may not|might or might not|may|might)(?P<verb> .+)
  (?P<claim>.+ (?:is|are|was|were|did|does) )not necessarily (?P<rest>.+)
certainly: |
  ^must |\b(?:necessarily|definitely|certainly|for sure|for certain|have to|has to)\b

closed: |
  (?:based|judging|going) (?:only |solely )?(?:on|by) {facts}
  (?:given|according to|from|using) {facts}(?=,| wh| is| does| can|$)
formal: [explicitly stated premises, deductively valid]
# A sentence that ends like this introduces the argument proper.
announcement: |
  \bargument\b[^.?!:]*:\s
convention: |
  \b(?:assum|suppos|premise|mean|defin|denot|stands? for|ignor|except|revers|opposite|answer|unless)
# A sentence with one of these may change how the others are to be read.
about_the_puzzle: |
  \b(?:premises?|puzzle|conclusions?|the following|preceding|previous|reversed|opposite|rules? (?:is|are|do|appl))
  \b(?:follows|above|below)(?: (?:is|are)\b|$)
lead: |
  {closed}
  (?:[-*•]|\(?[0-9]{1,2}[.)]|\([a-z]\)) ?
  (?:(?:first|second|third|fourth|fifth|major|minor) )?(?:premises?|facts?|rules?|context|given|argument|question|p(?=[0-9]))(?: ?[0-9]+)? ?[:.)]
  (?:statements|statement [0-9]+) ?:
  (?:first(?:ly| of all)?|second(?:ly)?|third(?:ly)?|fourth|fifth|next|finally|moreover|furthermore|plus|also|additionally|in addition|besides|however|now|to (?:start|begin) with|in fact|as it happens|meanwhile),
  (?:and|but|now|yet|also)(?= )
  (?:let us |let's )?(?:suppose|assume|assuming|given that|imagine|(?<=s )say)(?: that)?(?=[ :])(?! {this} (?:{argument}|{claims}|premises|are|is))
  (?:{we} (?:also )?(?:know|are told|are given|observe|see|notice|find|learn)|it is (?:known|given)|it turns out|the rule is)(?: that|:|(?= ))
attribution: |
  (?:an? |my |the )?\w+ (?:argues|argued|reasons|reasoned|says|said|claims|thinks)(?: that| as follows| like this)?[:,]?
aside: |
  premises?|facts?|rules?|given|context|statements|argument|question|[0-9]{1,2}
  (?:consider|take|read|look at|evaluate|here is|here are|given|assume|suppose) (?:{this}|an?) (?:two |three )?(?:{argument}|{claims}|premises|facts|rules)(?: (?:are|to be|as) true)?
  (?:assume|suppose|assuming|if)(?: that)? (?:all |both )?(?:of )?(?:{facts}|the following|both) (?:is|are|to be) (?:all |both )?true
  (?:answer|reply|say)(?: with)?:? {menu}
  {we} know (?:the following|two things|three things)
therefore: |
  (?:therefore|thus|hence|so|consequently|ergo|in consequence|in conclusion|as a result|accordingly)\b(?:,? necessarily\b)?
  (?:it|from this(?: it)?) follows(?: that)?
  (?:all )?(?:this|that|which) (?:entails|implies|means|shows|proves)(?: that)?
  (?:an? |my |the )?\w+ (?:may |can |then |therefore )?(?:concludes?|concluded|infers?|deduces?)(?: that)?
  (?:conclusion|c) ?:|∴
because: |
  (?P<goal>.+?),? (?:since|because) (?P<given>.+)
goal_label: |
  (?:statement|claim|hypothesis) ?:
then: |
  (?:then|so|therefore|in that case|in this case)\b
supposing: |
  (?:if|given|since|because|when)\s
splice: |
  ,(?: and| but)?\s

fault: [fallac, error, mistake, flaw, wrong]
ask_form: |
  (?:what|which)(?: (?:kind|type|form|sort) of)? (?:(?:logical|formal|valid|argument|inference|reasoning) )?(?:fallacy|error|mistake|flaw|form|rule|pattern|argument|inference|reasoning)(?: of (?:inference|argument|reasoning))?(?:,? if any,)?(?: (?:is|does|did|has|was)(?: {this}| he| she| \w+)?(?: {argument})?(?: an example of| being)?(?: commit(?:ted|ting)?| ma[dk]e| making| use[ds]?| using| contain| illustrated?| show| have| follow| called)?)?(?: here| (?:in|by) {this}(?: {argument})?)?
  (?:what is|name|identify) (?:the name of )?(?:the|this) (?:(?:logical|formal|argument) )?(?:fallacy|flaw|error|form|rule|mistake)(?: of inference)?(?: called| committed| used)?(?: here| (?:in|of) {this}(?: {argument})?)?
  what is (?:wrong with {this}(?: {argument})?|{this} (?:(?:form|kind|type|pattern) of )?{argument}(?: form)? called)
  {this}(?: {argument})? (?:is an (?:example|instance) of|commits(?: the fallacy of| which fallacy)?)(?: which fallacy| what)?
ask_valid: |
  (?:is|was) (?:{this}|\w+'s)(?: {argument}| conclusion)?(?:, {closed},)? (?:an? )?{strictly}(?:valid(?: or invalid| or not| or a fallacy)?|invalid or valid)(?: {argument}| conclusion)?
  (?:is|was) (?:{this}|\w+'s) (?:{argument}|conclusion) {strictly}(?:correct|right|logical|justified|warranted)(?: or not)?
  is (?:he|she|\w+) (?:right|correct)
  (?:tell me |determine |decide |check )(?:whether|if) {this} {argument} is {strictly}valid(?: or invalid| or not)?
  (?:is it )?(?:a )?{strictly}valid(?: {argument})?(?: or invalid| or not| or a fallacy)?
  does (?:{this}|\w+'s)(?: {claim})? {follow}{from_facts}(?: or not)?
  does {this} {argument} (?:hold(?: up)?|work)
  {this} {argument} is
ask_equivalent: |
  {which} (?:is {strictly}equivalent(?: to)?|means the same(?: thing)?(?: as)?|says the same thing(?: as)?)(?: {this}(?: {claim})?|:? (?:the {claim} )?(?P<given>.+))?
  (?:what|{which}) is the (?:contrapositive|(?P<denied>negation)) of:? (?:the {claim} )?(?P<given>.+)
ask_refuted: |
  {which} (?:must {strictly}be false|can not be true|is {strictly}(?:false|impossible)|contradicts {facts}){from_facts}
ask_unproven: |
  {which} (?:does not {follow}|can not {concluded}|is not necessarily true|need not be true){from_facts}
ask_proven: |
  {which} (?:(?:must|has to) {strictly}be (?:true|the case)|(?:must )?{follow}|can {concluded}|(?:can|do|should) {we} {conclude}|can {we} {strictly}draw|is {strictly}(?:true|correct|valid|certain|guaranteed|implied|a valid (?:conclusion|inference))){from_facts}
  (?:what is|choose|pick|select) the (?:valid|logical|correct) conclusion
  therefore|so|then|it follows that|{we} can {conclude}(?: that)?
# `before` and `after` stand around a blank, which each option fills.
ask_blank: |
  (?:who|which one|which of them) (?P<after>.+?)(?: then)?
  (?:where|what(?: day| colou?r)?) (?P<verb>is|was|does|did|will) (?P<before>.+?)(?: then)?
ask_follows: |
  does it {follow}{from_facts}(?: that|:)? (?P<goal>.+)
  (?:can|could|may|do) {we} (?:therefore |then )?{conclude}{from_facts}(?: that|:)? (?!whether|if )(?P<goal>.+)
  can it {concluded}{from_facts} that (?P<goal>.+)
  (?:must it be|does it have to be|is it (?:necessarily|definitely|always)) (?:true|the case) that (?P<goal>.+)
  is it (?:valid|correct|safe|logical|right|fair) to {conclude}(?: that)? (?P<goal>.+)
  is it (?:certain|guaranteed) that (?P<goal>.+)
  (?:does|do) (?:{facts}|it) {strictly}(?:mean|imply|entail|prove|guarantee)(?: that)? (?P<goal>.+)
  does (?:the {claim} )?(?:that )?(?P<goal>.+) {follow}(?:{from_facts}| from (?P<given>.+))
  is (?:the {claim} (?:that )?)(?P<goal>.+) {strictly}valid
  must {this}(?: {claim})? be true|is {this}(?: {claim})? necessarily true
can_it_be: |
  (?:can|could) .+? be (?!\w+e[dn]\b).+
ask_possible: |
  (?P<asked>{can_it_be})
  (?:is it possible|could it be(?: true)?|can it be(?: true)?) that (?P<goal>.+)
ask_truth: |
  (?:is {this}(?: {claim})? )?{menu}
  is {this}(?: {claim})? (?:true|correct|right)
  is it (?:true|the case|{menu}) that (?P<goal>.+)
  is (?:the {claim}:? (?:that )?)?(?P<goal>.+?),? (?:{menu}|true)
  (?P<asked>(?:is|are|am|was|were|do|does|did|will|would|must|can|may|has|have) .+?)(?:,? or not|,? then|[,:]? \(?{menu}\)?)?

# The usual name comes first.
modus_ponens: [modus ponens, affirming the antecedent]
modus_tollens: [modus tollens, denying the consequent]
hypothetical_syllogism: |
  hypothetical syllogism
  (?:the )?chain rule
disjunctive_syllogism: [disjunctive syllogism]
constructive_dilemma: [constructive dilemma]
contraposition: [contraposition, contrapositive]
affirming_the_consequent: [affirming the consequent, converse error]
denying_the_antecedent: [denying the antecedent, inverse error]
affirming_a_disjunct: [affirming a disjunct, affirming the disjunct]
denying_a_conjunct: [denying a conjunct]
undistributed_middle: [undistributed middle, undistributed middle term]
illicit_major: [illicit major]
illicit_minor: [illicit minor]
exclusive_premises: [exclusive premises, two negative premises]
illicit_conversion: [illicit conversion]
no_fallacy: |
  (?:there is )?no fallacy
  none
informal: |
  ad hominem|straw ?man|slippery slope|red herring|circular reasoning|begging the question
  false (?:dilemma|dichotomy|cause|analogy)|hasty generali[sz]ation|appeal to \w+|equivocation
  post hoc(?: ergo propter hoc)?|tu quoque|bandwagon
# What may stand around the name of a form in an option.
form_padding: |
  \b(?:the |a )?(?:fallacy|argument)(?: of)?(?: the)?\b|^(?:it|this) (?:is|commits|uses)\b|^by |^the |[()]
whole_menu: |
  \b{menu}\b
spelled_out: |
  \b(?:all|every|each|every(?:one|body|thing))\b
not_so: ["it is false that "]
