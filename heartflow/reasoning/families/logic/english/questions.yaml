# Patterns over one sentence in lower case, without its final mark or any quotation marks.
# `goal` is a statement that is asked about, `asked` a yes-or-no question, `given` a premise.
we: [we, you, i, one, someone]
this: [this, that, it, the above, the following, the, these, those, his, her, their, my, the given]
argument: |
  (?:logical |deductive )?(?:argument|reasoning|inference|deduction|syllogism|logic
    |line of reasoning)(?: above| below)?
claim: [statement, claim, sentence, conclusion, proposition, hypothesis, assertion, query]
claims: |
  {claim}s
  options
  choices
  answers
facts: |
  (?:(?:only|just) )?(?:{this} )?(?:(?:above|given|explicitly stated|stated|two|three) )?
    (?:information|premises?|statements?|facts|rules?|context|text|assumptions)(?: above| given
    | provided)?(?: alone| only)?
  (?:this|that|these|the above|all this)(?: alone)?
conclude: |
  (?:(?:validly|logically|safely|correctly|definitely) )?(?:conclude|infer|deduce|say|tell|know
    |be sure|be certain)(?: for sure| for certain| with certainty)?
concluded: |
  (?:(?:validly|logically|safely|correctly|definitely) )?(?:be )?(?:(?:validly|logically) )?
    (?:concluded|inferred|deduced|drawn|derived|said)(?: for sure| for certain| with certainty)?
strictly: |
  (?:(?:logically|necessarily|deductively|validly|formally|definitely|also|then|always
    |therefore) ){0,2}
check: |
  (?:(?:can|could) you )?(?:tell (?:me|us)|determine|decide|check|assess|evaluate|say|state|judge
    |work out|figure out)
  i (?:want|need|would like) to know|i wonder|do you know
# Words that speak of the exercise and not of its story. None denies or weighs anything, so a
# sentence of these alone asks what its key word says, in whatever order they come.
shop_word: |
  what|which|is|was|are|be|been|being|do|does|did|has|have|would|can|should|you|we|i|one|me|us|he
    |she|it|they
  the|an?|this|that|these|those|its|his|her|their|my|\w+'s|of|for|in|by|to|as|from|with|at|on|here
    |above|below|there
  logicians?|philosophers?|students?|speaker|friend|author|writer|person|following|given|then|now
    |just|actually|really
  logical(?:ly)?|formal(?:ly)?|deductive(?:ly)?|strictly|speaking|purely|argument|reasoning
    |inference|deduction|syllogism|logic
  piece|line|step|tell|say|think|give|name|identify|state|find|pick|choose|select|based|according
    |premises|conclusion
form_word: |
  {shop_word}|{form_key}|spot|call(?:ed)?|known|named|term|usual|standard|traditional|technical
    |classic|common|valid|latin
  kind|type|sort|commit(?:s|ted|ting)?|ma[dk]es?|making|use[ds]?|using|appl(?:y|ies|ied)|illustrate
    [ds]?|show[ns]?
  exemplif(?:y|ies|ied)|demonstrate[ds]?|involve[ds]?|contains?|occurs?|work|play|going|example
    |instance|if any|best|describes
form_key: [fallacy, error, mistake, flaw, blunder, rule, form, pattern]
valid_word: |
  {shop_word}|{valid_key}|correct(?:ly)?|right|good|ok|okay|fine|fair|justified|warranted|acceptable
    |reason(?:ed)?|form|drawn
valid_key: |
  valid(?:ly)?|legitimate|legit|sound|guaranteed|airtight|watertight|holds?(?: up| water)?
    |stands? up|checks? out|goes through|go through
proven_word: |
  {shop_word}|{proven_key}|{claim}|{claims}|option|choice|answer|true|case|correct|safely|validly
    |also|sure|certainty
  facts|information|rules|must|about|all|only|anything|if anything|said|make|reach(?:ed)?
proven_key: |
  must be|ha(?:s|ve) to be|follows?|conclu(?:ded?|sion)|infer(?:red)?|deduced?|drawn?|certain(?:ly)?
    |guaranteed|necessarily|definitely
  justified|warranted|entail(?:ed|s)?|implied|imply|proven?|established|supported|know|sure
    |tell (?:me|us)|say|said
name_the: |
  (?:(?:what|{which}) is|give|state|find|pick|choose|select|write|identify) the
follow: |
  {strictly}follows?(?: logically| necessarily)?
from_facts: |
  (?:,? (?:from|given|based on|according to|by|with|to) {facts}| here| then| about (?:the )?\w+)?
which: |
  (?:which|what)(?: one)?(?: of (?:the following|these|the)(?: {claims})?| {claim}s?| option)?
    (?: below)?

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
  entailment
  certainly(?: true)?|necessarily|it must be|yes,? (?:necessarily|definitely)|provably true
    |prove[dn]|entailed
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
  not entailment
  certainly (?:false|not)|provably false|disproved
open: |
  unknown|uncertain|undetermined|indeterminate|maybe|not necessarily|possibly|neither|unclear
    |neutral
  (?:(?:it|this|we|you) )?can not (?:be (?:determined|known|concluded|sure)|tell|say|know)
    (?: for sure)?{from_facts}
  (?:there is )?not enough info(?:rmation)?(?: to (?:tell|say|know|decide))?
  (?:not |un)(?:prove[dn]|known|certain|guaranteed|determined)|could be either
    |no way (?:to|of) (?:tell|know)(?:ing)?
fallback: |
  nothing(?: definite| certain)?(?: {follow}| can {concluded})?{from_facts}
  no (?:valid |definite )?conclusion(?: {follow}| can {concluded}| is possible)?{from_facts}
  {we} can not {conclude} anything{from_facts}
  none of (?:the above|these|the options|them)(?: {follow})?|neither(?: {follow})?
truth_value: [true, entailment]
reply: |
  {yes}
  {no}
  {open}
menu: |
  {reply}(?:(?:,? or |, ?| ?/ ?)(?:is it )?{reply}){1,2}
hedged: |
  (?:{open}|it is (?:unknown|uncertain|unclear)|we do not know|we can not determine) (?:whether
    |if) (?:or not )?(?P<claim>.+?)(?: or not)?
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
# Before it, besides questions, may stand a remark that something is hard to tell or varies.
musing: |
  (?:in \w+ \w+, )?it is (?:not |\w+ly |always |often |sometimes )*(?:easy|hard|difficult) to [^,]+
  [\w ]+ (?:aims at|tries to|seeks to|wants to) \w+ (?:whether|who|which|how) [^,]+(?:, or not)?
  some [\w ]+, others [\w ]+
  (?:here (?:is|comes)|take|consider) (?:an?|this|the) (?:\w+ly )?(?:valid |following )?argument
  (?:this|the following) argument (?:pertains to|seeks to|is about|concerns|addresses) [\w ]+
convention: |
  \b(?:assum|suppos|premise|mean|defin|denot|stands? for|ignor|except|revers|opposite|answer|unless)
# A sentence with one of these may change how the others are to be read.
about_the_puzzle: |
  \b(?:premises?|puzzle\b|conclusions?|the following|preceding|previous|reversed|opposite
    |rules? (?:is|are|do|appl))
  ^everything here\b
  \b(?:follows|above|below)(?: (?:is|are)\b|$)
lead: |
  (?:given|from|assuming) the premises?(?: that)?(?= (?:all|no|some|every|if) )
  {closed}
  {vouched}(?=,? \w)
  (?:[-*•]|\(?[0-9]{1,2}[.)]|\([a-z]\)) ?
  (?:(?:first|second|third|fourth|fifth|major|minor) )?(?:premises?|facts?|rules?|context|given
    |argument|question|theory|knowledge base|(?:p|sent|triple)(?=[0-9]))(?: ?[0-9]+)? ?[:.)]
  (?:statements|statement [0-9]+) ?:
  (?:first(?:ly| of all)?|second(?:ly)?|third(?:ly)?|fourth|fifth|next|finally|moreover|furthermore
    |plus|also|additionally|in addition|besides|however|now|to (?:start|begin) with|in fact
    |as it happens|meanwhile),
  (?:and|but|now|yet|also)(?: that(?= (?:this|the|all|no|every|some|if|it) ))?(?= )
  (?:let us |let's )?(?:suppose|assume|assuming|given that|imagine|(?<=s )say
    |given(?= (?:all|no|nobody|every|some|if)\b)|say(?= (?:that|all|every|no|if)\b))(?: that)?
    (?=[ :])(?! {this} (?:{argument}|{claims}|premises|are|is))
  (?:{we} (?:also |now |later |then )?(?:know|are told|are given|observe|see|notice|find(?: out)?
    |learn)|it is (?:known|given)|it turns out|the rule is|(?:i|we) (?:checked|looked)(?: and|,)
    |as it turns out,|it (?:has been|is|was) (?:established|confirmed|verified)|(?:the )?
    (?:records|logs) show)(?: that|:|(?= ))
  (?:the |our |my |an? )?(?:(?:company|school|office|house|club|store|gym|library|team) )?
    (?:sign|policy|manual|law|notice|handbook|rules?)(?: (?:says?|states?|reads)(?: that\b)?
    |(?<![ye]s):| is that)
attribution: |
  (?:an? |my |the )?\w+ (?:argues|argued|reasons|reasoned|says|said|claims|claimed|thinks|writes
    |wrote|insists|figures|reckons|promised|told (?:me|us)|(?:goes|is like)(?=:))
    (?: that| as follows| like this)?[:,]?
aside: |
  (?:(?:two|three|some|a few) )?(?:premises?|facts?|rules?)|given|context|complete|fill in the blank
    |conclusions|statements|argument|question|[0-9]{1,2}
  (?:consider|take|read|look at|evaluate|here is|here are|given|assume|suppose) (?:{this}
    |an?) (?:two |three )?(?:{argument}|{claims}|premises|facts|rules)(?: (?:are|to be|as) true)?
  (?:assume|suppose|assuming|if)(?: that)? (?:all |both )?(?:of )?(?:{facts}|the following
    |both) (?:is|are|to be) (?:all |both )?true
  {we} know (?:the following|two things|three things|this)|(?:here|this) is what (?:{we} know
    |is known)|what {we} know
  (?:(?:ok|okay|so|quick|a|another) )*(?:logic|reasoning|philosophy) (?:q|time|practice|hw|check)
  (?:i am )?(?:studying|revising|practi[sc]ing) for (?:an?|my|the) (?:\w+ )?(?:test|exam|quiz|class)
  (?:(?:pls|please|can you) )?(?:check|help)(?: this| me| my (?:logic|reasoning))?
    |i am (?:confused|stuck)|hmm+|ok|okay
  i am trying to (?:figure|work) (?:this|it) out|i do not get (?:this|it)
  (?:the|our|my|this) \w+ has (?:a|one|this) (?:rule|policy)|there is (?:a|one) rule
  (?:he|she) (?:kept|keeps|always keeps) (?:his|her) (?:word|promises?)
  nothing (?:else|more) is (?:known|given|stated)|that is all {we} (?:know|are told)
    |{we} know nothing (?:else|more)
therefore: |
  (?:therefore|thus|hence|so|consequently|ergo|in consequence|in conclusion|as a result
    |accordingly)\b(?:,? necessarily\b)?
  (?:it|from this(?: it)?) follows(?: that)?
  (?:all )?(?:this|that|which) (?:entails|implies|means|shows|proves)(?: that)?
  (?:an? |my |the )?\w+ (?:may |can |then |therefore )?(?:concludes?|concluded|infers?|deduces?)
    (?: that)?
  (?:conclusion|c) ?:|∴
because: |
  (?:since|because) (?P<given>.+), (?:it follows that )?(?P<goal>[^,]+)
  (?P<goal>.+?),? (?:since|because) (?P<given>.+)
goal_label: |
  (?:statement|claim|hypothesis|assertion|query|prove(?: or disprove)?|assess|evaluate|judge|decide
    |classify|label) ?:
then: |
  (?:then|so|therefore|in that case|in this case|now|{vouched})\b
# A question may follow its premises with no mark between them.
before_question: |
  \s(?=(?:so )?(?:what|which|does (?:that|this|it)|can (?:we|i|you) {conclude}|is (?:this|that)
    |true or false)\b)
plain_opening: ["(?:The|An?|All|Every|Each|No|Some) "]
late_premise: |
  (?P<question>.+?)(?:,? (?:given|assuming|knowing|supposing)(?: that)?|, if) (?P<given>.+)
afterthought: |
  (?:,? then|,? (?:going by|based on|according to|given) (?:that|this)|,? (?:lol|tho|though|pls
    |please))$
# The asker takes what was reported as true.
vouched: |
  (?:going by|based on|according to) (?:that|this|what \w+ said)
  (?:assuming|if) (?:he|she|they) (?:kept|keeps?) (?:his|her|their) (?:word|promise)
  (?:assuming|if) (?:that|this) is true
  (?:assum(?:e|ing)|if) (?:he|she) is (?:right|telling the truth)
  \b(?:he|she) (?:kept|keeps|always keeps) (?:his|her) (?:word|promises?)
# Without "so", a last statement with one of these is the conclusion.
inferred: ['\bmust\b']
# Where the whole story takes place.
setting: |
  (?:in|at|on) (?:this|our|my|a(?: certain| small| remote)?) {venue},? (?=(?:all|every|each|no|only
    |some) )
# Then the story must not leave it.
elsewhere: ['\b(?:at|in|from|of) (?:[A-Z]|another|a different)']
venue: |
  school|class|college|university|company|office|team|club|gym|town|village|city|country|island
    |shop|store|library|hospital|farm|zoo|garden|street|building|family|group|factory|hotel|planet
closed_world: |
  (?:use|using|under|assume|make|with) (?:the |a )?closed.world(?: assumption)?
  (?:assume (?:that )?)?(?:anything|everything|whatever)(?: that)? (?:can not be|is not) (?:proven
    |proved|derived) is false
supposed_false: ["if (?:the {claim} )?(.+) is false"]
contrast: ["\\b(?:but|however|yet)\\b"]
supposing: |
  (?:if|given|since|because|when)\s
splice: |
  ,(?: and| but)?\s
# After a comma, this marks what follows from the clause before, which is then no fact.
consequence: ["then "]

# The patterns of an ask are slow to compile, so they are tried only on text with one of its cues.
cue_valid: |
  valid correct right logic justif warrant ok good follow argument syllog reason inference deduct
  legit sound guarant tight hold stand check
cue_form: |
  fallac error mistake flaw form rule pattern argument inference reasoning wrong called known
  example instance commits blunder
cue_condition: [sufficient condition]
cue_variant: [verse]
cue_assumption: [valid missing]
cue_equivalent: [equivalent same contra negation]
cue_refuted: [false not impossible contradict prove refute falsif counterexample ruled inconsistent]
cue_unproven: [not]
fault: [fallac, error, mistake, flaw, wrong]
ask_form: |
  (?:what|which)(?: (?:kind|type|form|sort) of)? (?:(?:logical|formal|valid|argument|inference
    |reasoning) )?(?:fallacy|error|mistake|flaw|form|rule|pattern|argument|inference|reasoning)
    (?: of (?:inference|argument|reasoning))?(?:,? if any,)?(?: (?:is|does|did|has|was)
    (?: {this}| he| she| \w+)?(?: {argument})?(?: an example of| being)?(?: commit(?:ted|ting)?
    | ma[dk]e| making| use[ds]?| using| contain| illustrated?| show| have| follow| called)?)?
    (?: here| (?:in|by) {this}(?: {argument})?)?
  (?:what is|name|identify|spot|find|state) (?:the name of )?
    (?:the|this) (?:(?:logical|formal|argument) )?(?:fallacy|flaw|error|form|rule|mistake)
    (?: of inference)?(?: called| committed| used)?(?: here| (?:in|of) {this}(?: {argument})?)?
  what is (?:wrong with {this}(?: {argument})?|{this} (?:(?:form|kind|type|pattern) of )?{argument}
    (?: form)? called)
  {this}(?: {argument})? (?:is an (?:example|instance) of|commits(?: the fallacy of
    | which fallacy)?)(?: which fallacy| what)?
  {this} (?:(?:form|kind|type|pattern) of )?{argument}(?: form)? is (?:called|known as)
  (?=.*\b(?:what|which|name|identify|spot)\b)(?=.*\b(?:{form_key}\b|(?:name (?:of|for)|call) .*
    {argument}))(?:{form_word}\b[ ,]*)++
  where (?:does|did) (?:{this} {argument}|he|she|i) go wrong|how (?:is {this} {argument} best
    |would you) (?:describe|classif(?:y|ie))d?(?: {this} {argument})?
# These ask for a verdict, not for a yes or a no.
verdicts_valid: |
  validity|^(?:classify|evaluate|assess|judge|determine|decide)(?!.* follow)| is$ => Valid Invalid
verdicts_truth: |
  truth value|status of|verdict|^(?:how .*)?(?:classify|label|mark|rate) |^what (?:does|can
    |do) | is$ => True False
# A valid argument may still have a false premise.
soundness: ['\bsound\b(?! in form)[^.]*$']
# "Most" and the like. In one premise they prove what "some" does, and only "all" proves them.
many: |
  (?:most|many|several|a few|a lot of|lots of|the majority of|various|numerous)\s
  \b(?:at least )?{count} (?=(?:of the )?[a-z]+s (?:are|have|can|were) )
counted: |
  (?:^|\. )(?<!at least )(?:one(?! of| can)|{count}) \w
some_and_all: ["some ", "all "]
# One sentence that joins two facts is an argument already.
joined_facts: ['\bneither .{1,60} nor |\bboth \w+ and ']
is_right: |
  (?:is|was|are) (?:my |the (?=student|speaker|author))?(\w+) (?:right|correct)
    (?: about (?:this|that))?
ask_valid: |
  (?:is|was) (?:{this}|\w+'s)(?: {argument}| conclusion)?(?:, {closed},)? (?:an? )?{strictly}
    (?:valid(?: or invalid| or not| or a fallacy)?|invalid or valid)(?: {argument}| conclusion)?
  (?:is|was) (?:{this}|\w+'s) (?:{argument}|conclusion) {strictly}(?:correct|right|logical|justified
    |warranted|ok|okay|good)(?: or not)?
  is {this} a (?:good|correct|logical) {argument}
  {is_right}
  {check} (?:whether|if) {this} (?:{argument} is {strictly}valid(?: or invalid| or not)?
    |conclusion {follow}{from_facts})
  {check} the validity of {this}(?: {argument})?
  (?:test|check)(?: {this}(?: {argument})?)? for validity
  (?:classify|evaluate|assess|judge) {this} {argument}(?: as valid or invalid)?
  valid ?/ ?invalid
  (?:is it )?(?:a )?{strictly}valid(?: {argument})?(?: or invalid| or not| or a fallacy)?
  does (?:{this}|\w+'s)(?: {claim})? {follow}{from_facts}(?: or not)?
  does {this} {argument} (?:hold(?: up)?|work)
  {this} {argument} is
  (?=(?:is|was|does|did|has|would you|do you) )(?!.*\b(?:what|which|premises are|conclusion of)\b)
    (?=.*\b(?:{valid_key}|reason(?:ing|ed)?|argument|inference|logic)\b)
    (?=.*\b(?:{valid_key}|correct(?:ly)?|right|good|ok|okay|fine|justified|warranted|acceptable)\b)
    (?:(?!premises (?:valid|correct|right|hold)){valid_word}\b[ ,]*)++(?:or not|or invalid)?
  (?:an? )?good(?: {argument})? or (?:an? )?bad(?: {argument})?
  does {this} {argument} make (?:logical )?sense
# `before` and `after` are the two sides of the condition.
ask_condition: |
  is (?P<before>.+?) (?:a )?(?:sufficient or necessary|necessary or sufficient)
    (?: condition)? for (?P<after>.+)
  (?P<before>[^,]+?) is an? condition for (?P<after>.+)
  what (?:kind|type|sort) of condition is (?P<before>.+?) for (?P<after>.+)
conditions: [sufficient, necessary]
kind_of_condition: ["(?:an? )?(sufficient|necessary|necessary and sufficient)(?: condition)?"]
no_condition: [neither, neither necessary nor sufficient]
is_a_condition: ["{0} is {2} for {1}"]
ask_variant: |
  {name_the} (?:(?P<converse>converse)|(?P<inverse>inverse)) of:? (?:the {claim}:? )?(?P<given>.+)
ask_assumption: |
  (?:{which}|(?:which|what) (?:additional |extra |missing )?(?:premise|assumption))
    (?:,? if (?:added|assumed|true),?)? (?:would )?(?:makes?|is needed to make
    |must be (?:added|assumed) to make) {this} {argument} valid
  what is the missing premise|(?:which|what) premise is missing
# Conclusions that are numbered, and the options that choose among them.
numbered: ["conclusion (i{1,3}): "]
numeral: ["(?:conclusion )?(?:i{1,3}|[1-3])"]
select_none: ["(?:neither|none)(?: conclusion| {numeral} nor {numeral})?(?: follows?)?"]
select_all: ["(?:both|all)(?: conclusions)?(?: follow)?"]
select_either: ["either(?: {numeral} or {numeral})?(?: follows)?"]
select_some: ["(?:only |both )?{numeral}(?:(?:,| and) {numeral})*(?: only)?(?: follows?)?"]
ask_equivalent: |
  {which} (?:is {strictly}equivalent(?: to)?|(?:means|is) the same(?: thing)?(?: as(?: saying)?)?
    |says the same thing(?: as)?)(?: {this}(?: {claim})?|:? (?:the {claim} )?(?P<given>.+))?
  {name_the} (?:logical )?(?:contrapositive
    |(?P<denied>negation|contradictory)) of:? (?:the {claim} )?(?P<given>.+)
  (?:rewrite|restate) (?:the {claim} )?(?P<given>.+) as its contrapositive
ask_refuted: |
  {which} (?:must {strictly}be false|can not be true|is {strictly}(?:false|impossible)
    |contradicts {facts}){from_facts}
  {which} (?:would )?(?:(?:disproves?|refutes?|falsif(?:y|ies)) {this}(?: {claim}| rule)?
    |proves? {this}(?: {claim}| rule)? (?:wrong|false))
  {which}(?: fact| observation| finding)?(?:,? if true,?)? (?:would |could |is enough to )?
    (?:disproves?|refutes?|falsif(?:y|ies)|contradicts?
    |(?:is|be) a counterexample to):? (?:the {claim}:? (?:that )?)?(?P<given>.+)
  to (?:disprove|refute|falsify) (?:the {claim} (?:that )?)?(?P<given>.+), (?:what (?:do|would
    |must) {we} (?:need to |have to )?(?:show|find|prove)|it (?:is enough|suffices) to show
    (?: that)?)
  {which} (?:(?:is|can be) ruled out|is inconsistent with {facts}|can not be the case){from_facts}
ask_unproven: |
  {which} (?:does not {follow}|can not {concluded}|is not necessarily true|need not be true)
    {from_facts}
ask_proven: |
  {which} (?:(?:must|has to) {strictly}be (?:true|the case)|(?:must )?{follow}
    |(?:can|may|must) {concluded}|(?:can|do|should|may|must) {we} {conclude}|can {we} {strictly}draw
    |is {strictly}(?:true|correct|valid|certain|guaranteed|implied|supported|entailed
    |a valid (?:conclusion|inference))){from_facts}
  (?:what is|choose|pick|select) the (?:(?:valid|logical|correct) )?conclusion
  therefore|so|then|it follows that|{we} can {conclude}(?: that)?
  what (?:does|do) (?:{facts}|it) (?:tell (?:us|me|you)|mean|imply|show|prove){from_facts}
  what do {we} know{from_facts}|what (?:happens|must happen)
  (?=(?:what|which|pick|choose|select|identify) )(?!.*\b(?:can be (?:true|correct|the case)
    |(?:do|does|did) (?:he|she|they|the \w+) ))(?=.*\b{proven_key}\b)(?:(?!about ){proven_word}\b
    [ ,]*)++(?:about (?:the )?\w+)?
# `before` and `after` stand around a blank, which each option fills.
ask_blank: |
  (?:who|which one|which of them) (?P<after>.+?)
  (?:where|when|which|what(?: day| colou?r)?) (?P<verb>is|are|was|were) (?:for )?(?P<before>.+?)
  (?:where|what|which) (?:does|do|did|will) (?P<before>.+?)
  (?P<before>(?:the )?\w+ (?:is|must be))
# What a question with a blank takes for an answer, where it has no options.
answers: |
  \bwhere\b => (?:in|on|at|under|near|inside|behind) .+|home|upstairs|downstairs|(?:in|out)
    (?:side|doors)
  \bwhat(?:'?s| is| was| are| were)\b => (?!(?:in|on|at|under|near) ).+
  \bwhat colou?r\b => red|orange|yellow|green|blue|purple|pink|brown|black|white|gr[ae]y|silver|gold
  \bwh(?:at day|en is)\b => (?:on )?\w+day
ask_follows: |
  (?:does it|{check} (?:whether|if) it) {follow}{from_facts}(?: that|:)? (?P<goal>.+)
  (?:can|could|may|do|must|should) {we} (?:therefore |then )?{conclude}{from_facts}
    (?: that|:)? (?!whether|if )(?P<goal>.+)
  can it {concluded}{from_facts} that (?P<goal>.+)
  (?:must it be|does it have to be|is it (?:necessarily|definitely|always)) (?:true
    |the case) that (?P<goal>.+)
  (?:is it|would it be) (?:logically )?(?:valid|correct|safe|logical|right|fair|legitimate
    |justified) to {conclude}(?: that)? (?P<goal>.+)
  is it (?:certain|guaranteed) that (?P<goal>.+)
  (?:does|do) (?:{facts}|it) {strictly}(?:mean|imply|entail|prove|guarantee)(?: that)? (?P<goal>.+)
  does (?:the {claim} )?(?:that )?(?P<goal>.+) {follow}(?:{from_facts}| from (?P<given>.+))
  is (?:the {claim} (?:that )?)(?P<goal>.+) {strictly}valid
  must {this}(?: {claim})? be true|is {this}(?: {claim})? necessarily true
  is it (?:valid|correct|logical) to (?:go|reason|argue) from (?P<given>.+) to (?P<goal>.+)
  does (?P<given>.+?) {strictly}(?:imply|entail)(?: that)? (?P<goal>.+)
  (?:are we|am i|is one|are you) (?:entitled|allowed|able|right|forced) to {conclude}
    (?: that)? (?!whether|if )(?P<goal>.+)
  (?:is|are) (?:{facts}) (?:enough|sufficient) to (?:{conclude}|show|prove|establish)
    (?: that)? (?!whether|if )(?P<goal>.+)
  (?:does|do) (?:{facts}|it) (?:show|establish|tell (?:us|me|you))(?: that)? (?!whether|if )
    (?P<goal>.+)
  is (?P<goal>.+) a (?:valid|correct|logical|justified) (?:conclusion|inference|deduction)
  is (?:the {claim} (?:that )?)?(?P<goal>\w+ (?:\w+ )*?(?:is|are|has|have|can) .+) (?:guaranteed
    |certain|entailed|implied|provable|proven){from_facts}
  (?P<goal>.+?) ?(?:—|-+ |: )does (?:this|that|it) {follow}{from_facts}
can_it_be: |
  (?:can|could|might) .+? be (?!\w+e[dn]\b).+
ask_possible: |
  (?P<asked>{can_it_be})
  (?:is it possible|could it be(?: true)?|can it be(?: true)?) that (?P<goal>.+)
ask_truth: |
  (?:is {this}(?: {claim})? )?{menu}
  is {this}(?: {claim})? (?:true|correct|right)
  is it (?:true|the case|{menu}) that (?P<goal>.+)
  is (?:the {claim}:? (?:that )?)?(?P<goal>.+?),? (?:{menu}|true)
  (?:{check}|evaluate|judge) (?:the|this) {claim}:? (?:that )?(?P<goal>.+)
  {check} (?:whether|if) (?:the {claim} )?(?P<goal>.+?) is (?:{menu}|true)
  {check} (?:whether|if) {this}(?: {claim})? is (?:{menu}|true)
  {check} (?:whether|if) (?:or not )?(?:it is true that )?(?!.*\b(?:must|necessarily|definitely
    |has to|have to|can be|could)\b)(?P<goal>(?:(?! or ).)+?)(?: or not)?
  (?:what is the (?:truth |logical )?status of|what (?:can|do) {we} say (?:about|of)
    |what can be said (?:about|of)|what (?:does|do) {facts} (?:make|say about)
    |what about) the {claim}:? (?:that )?(?P<goal>.+)
  (?:what is )?(?:your|the) verdict (?:on|for):? (?:the {claim}:? (?:that )?)?(?P<goal>.+)
  (?:how (?:would|do|should) {we} |(?=classify|evaluate|\w+ th(?:e|is) {claim}|.* as {menu}$))
    (?:classify|label|mark|rate|judge|evaluate) (?:(?:the|this) {claim}:? (?:that )?)?(?P<goal>.+?)
    (?: as {menu})?
  (?P<goal>[^,]+), (?:right|correct)
  what is the truth value of(?: {this} {claim}|:? (?P<goal>.+))
  (?:the {claim} (?:that )?)?(?P<goal>.+ .+) is
  (?!.*, if )(?P<asked>(?:is|are|am|was|were|do|does|did|will|would|must|can|may|has|have) .+?)
    (?:,? or not|[,:]? \(?{menu}\)?)?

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
  four terms|composition|division|post hoc(?: ergo propter hoc)?|tu quoque|bandwagon
# What may stand around the name of a form in an option.
form_padding: |
  \b(?:the |a )?(?:fallacy|argument)(?: of)?(?: the)?\b|^(?:it|this) (?:is|commits|uses)\b
    |^by |^the |[()]
whole_menu: |
  \b{menu}\b
spelled_out: |
  \b(?:all|every|each|any|every(?:one|body|thing)|no|none|nobody|nothing|only|if|whoever)\b
  \b(?:some\w*|any\w+|there|certain|one)\b
not_so: ["it is false that "]
