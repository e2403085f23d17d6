# What may stand around a question. A clause means nothing, or requests such as `[places 2]`; see
# requests.py for those that a family sees. `kind`, `about` and `example` are checked in
# obeying.py, and a
# `menu` becomes the options.
opening: |
  <greeting> | <task> | <requests> | <brevity>
  [please] (solve|answer) <this_problem> <manners> [, <half_up>]
closing: |
  <thanks> | <requests> | <brevity> | \( <closing> [.] \)
  [please] follow (the|these) (instruction|instructions) [below] [:]
  (#)+ <number> . <requests> => $requests
# The end of the question's own sentence.
tail: |
  [and] (rounded [off]|correct|round [<it>] [off]) to <precision> | to <precision>
  [expressed|written] (as|in|to|into) <form> [form] [[,] [rounded|correct] to <precision>] [please]
  as <whole> => [kind integer]
  and (<request>|<brevity>) | \( <closing> [.] \)
# These need no punctuation after them.
prefix: |
  please | pls | ok so | okay so | hey | your (task|job) is to
  (can|could) you [please] tell me
courtesy: |
  <greeting> | <thanks> | <brevity>

greeting: |
  (hi|hello|hey|ok|okay|so|well|alright|hm|hmm|hmmm|um|umm|now) [there|guys|all|everyone]
  [<offering>] [a|an|another|this|the following] <slight>* <problem> [for you]
  [here ('s|is)] [a|an] (quick|simple|easy|fun) (one|check|math|maths) [for you]
  [please|can you|could you] help [me] [out] [here|with this [one]|please]
  quick | please | pls | sorry | excuse me | just (curious|checking) | out of curiosity
  i (wonder|was wondering) | [(can|could) you [please]] tell me
  (exercise|question|problem|example|task|q) <number> =>
  fill in the blank | multiple choice
offering: |
  here ('s|is) | i (have|'ve got) | got | try | solve | consider
slight: |
  quick|simple|little|small|short|easy|fun|classic|silly|dumb|homework|<subject>
subject: |
  logic|logical|reasoning|math|maths|arithmetic|algebra|probability|multiple [-] choice
      |propositional
problem: |
  question|puzzle|problem|sanity check|exercise|quiz|brainteaser|brain teaser|task
thanks: |
  [many] (thanks|thank you|thx|ty|cheers) [a lot|so much|in advance] | please | pls
  [please] [briefly] (explain|show your (work|reasoning)|justify your answer) [briefly|why]
  [please] [briefly] explain your (answer|reasoning) | [let 's] think step by step
  [please] (pick|choose|select) (it|one [option]|the (right|correct|best) (one|answer|option|value))

# These name the job that the question goes on to set.
task: |
  [please] (solve|answer|work out|complete) <this_problem>
  <give> <the_answer> (to|of|for) <this_problem>
  [read|consider] <this_problem> [carefully] | here is <this_problem>
  (this|the following [question]) is (a|an) <subject>+ <problem>
  your (task|job) is to <job> [<manners>]
  [in the question] we (provide|give) [a list of] premises | format instructions
  (the|your) task is to (infer|draw) a [correct|valid] conclusion [from the (premise|premises)]
      => [conclusion formula]
  [-] <give> the conclusion [logic|logical] (statement|formula) [[,] <as_answer>]
      => [conclusion formula]
  [-] use the following (notation|symbols) [to denote symbols] ([:|,] [-] <usual_sign>)+
  <decide> <relation> => [usual_menu entailment contradiction neutral]
  <decide> (whether|if) the (premise|premises) (entail|entails) [,] (contradict|contradicts) [,] or
      (is|are) neutral (to|towards|with respect to) the hypothesis
      => [usual_menu entailment contradiction neutral]
usual_sign: |
  or = ∨ | and = ∧ | implies = → | iff = ↔ | not = ¬
job: |
  (solve|answer) (<this_problem>|(a|an) <subject>* <problem>)
  sort [a list of] (words|numbers) [in ascending or descending order]
  (compute|calculate|evaluate) (a|an) <operation> [of (a number|numbers)]
  (pick|find) the largest (/|or) smallest number (out of|among) several (options|numbers)
operation: |
  sum|addition|subtraction|multiplication|division|exponentiation|calculation
this_problem: |
  (this|the following|the) <subject>* (<problem>|<operation>) [below]
decide: |
  [please] (determine|decide|identify|classify|state|judge)
relation: |
  the [logical] (relation|relationship) between the [given|following] (premise|premises) and [the]
      (hypothesis|conclusion)

# These ask for no more than the bare answer, which is all that is ever given.
brevity: |
  [please] [just|only] <give> [just|only] <the_answer> [<as_answer>] [only|please]
  (just|only) the (answer|result) [please]
  (do not|don 't) (explain|include [any] (explanation|explanations|other text))
  <give> [-] <number> if <no_answer> =>
no_answer: |
  there is (no (answer|solution|such (day|date|number))|none)
  (it|(the|that) (answer|solution|day|date|ordinal)) does not exist [in the month]
give: |
  (answer|reply|respond) [with|using] | give [me] | tell me | write [out|down] | output | return
  state | provide | express | report | leave | put | say | name | format | show [me]
the_answer: |
  (the|your|a) [final|exact] (answer|answers|result|value|output)
as_answer: |
  as (your|the) [final] answer
it: |
  it | them | <the_answer> | the (count|amount|probability)

requests: |
  <request> [[,|.] <example>] [,] [please]
request: |
  [please] [just|only] <give> [just|only] <thing> [<as_answer>] [only]
  [please] [just|only] <give> [<it>] <manners>
  [please] round [<it>] [off] to <precision> [if (necessary|needed)] [, <half_up>]
  <the_answer> (should|must) be [only] (<thing>|[given|written] <manners>)
  let [all] <the_answer> be <thing>
  <manners> | (just|only) <thing> | <thing> only | <form>
  use <collation>
  ignore case => [collation caseless]
  [please] (separate|delimit) (them|the (words|numbers|items|factors)) (by|with) <separator>
  write the factors separated by × => [example ×]
  convert all numbers in the square brackets (as|to|into) strings => [list single]
  [let [all] <the_answer> be a list of numbers .] instead of (reporting|giving) <the_answer> as
      <sample> , use <quoted_list> instead => [list single]
  [please] format <the_answer> like ▦ => [template]
manners: |
  <manner> ([,] [and] <manner>)*
manner: |
  [rounded|correct] to <precision>
  (as|in) <form> [form]
  (as|in) <list>
  as <whole> => [kind integer]
  as a [single] number | numerically | in digits => [kind number]
  (using|in|by|with) <collation>
  ignoring case => [collation caseless]
  separated by <separator>
  in [the] [format] <pattern> [format] => [pattern $pattern]
thing: |
  <form> [representing the probability] | <list>
  (a|the) [single|total|final] number [of interest] | the numerical value => [kind number]
  <whole> => [kind integer]
  (the|a) name => [kind name]
  the gcd => [about gcd]
  the lcm => [about lcm]
  the [full|complete] (weekday ['s] [name]|name of the (weekday|day)|day of the week) [in full]
      [\( monday (-|through|to) sunday \)] => [kind weekday]
  the [option] letter [of the (correct|right) (option|answer|choice)] => [kind letter]
  [a|one of] [:] <menu> => [menu $menu]
whole: |
  an integer | a whole number
menu: |
  <label> ((,|/|[,] or) <label>)+
label: |
  <plain_label> | " <plain_label> "
plain_label: |
  yes => Yes
  no => No
  true => True
  false => False
  unknown => Unknown
  uncertain => Uncertain
  valid|invalid|entailment|contradiction|neutral => $words
  (not|non) [-] entailment => not_entailment
form: |
  [a|the] [simplified|reduced|simple|single|common|exact|probability] fraction [in <lowest>]
      => [form fraction]
  an improper fraction => [form fraction]
  <lowest>
  a mixed number => [form mixed]
  [a] decimal [number] | decimals => [form decimal]
  [a] (percent|percentage) | % => [form percent]
  <scientific>
lowest: |
  [its] (lowest terms|simplest (form|terms)) => [form fraction]
scientific: |
  scientific notation [using ('e '|" e "|e) notation] => [form scientific]
precision: |
  <number> (decimal (place|places)|decimals|dp|dps|d . p) => [places $number]
  <number> <figures> => [figures $number]
  (a maximum of|at most) <number> <figures> => [most_figures $number]
  the nearest (whole number|integer|unit) => [places 0]
  the nearest <place> => [places $place]
  the nearest <number> => [nearest $number]
figures: |
  significant (figure|figures|digit|digits) | sf | s . f | sig figs
place: |
  tenth => 1
  hundredth|cent => 2
  thousandth => 3
  hundred => -2
  thousand => -3
  million => -6
half_up: |
  rounding (up from the half|half up|halves up)
list: |
  a (comma [-] separated|comma [-] delimited) list [of (words|numbers)] => [list comma]
  a space [-] separated list [of (words|numbers)] => [list space]
  a (json|python) (list|array) of strings => [list double]
  a (json|python) (list|array) of numbers => [list brackets]
  one (word|number|item) (per|a) line => [list lines]
separator: |
  commas|a comma => [list comma]
  spaces|a space => [list space]
  newlines|line breaks => [list lines]
collation: |
  (ascii [/ unicode]|unicode) (order|ordering) | case [-] sensitive order => [collation ascii]
  case [-] insensitive order => [collation caseless]
pattern: |
  [d days ,] (hh|h) : mm [: ss [. mmm]] | mm : ss | d days => $words
example: |
  <such_as> <sample> => [example $sample]
  \( <example> [.] \) | \[ <example> \]
  <such_as> (monday|tuesday) (, (tuesday|wednesday|etc))* => [kind weekday]
such_as: |
  (e . g .|ex .|for example|example) [,|:] [for <number> the answer (is|would be) [:]] =>
sample: |
  (<number>|word _|-) (<number>|word _|,|-|+|/|×|%|e)* | <quoted_list> => $words
quoted_list: |
  \[ (<number>|,|-|')+ \] => $words
