# Patterns over one sentence in lower case. In a conditional, `p` is sufficient for `q`.
when: |
  if
  whenever
  on (?:any day|days) (?:when|that)
  when
  provid(?:ed|ing)(?: that)?
  (?:as|so) long as
  (?:every|each|any) ?time
  in the event that
  on (?:the )?condition that
only_if: |
  only (?:if|when|after)
exactly_if: |
  if,? and only if,?
  iff
  (?:exactly|precisely|when and only) when
guarantees: |
  (?:implies|entails|guarantees|ensures|means)(?: that)?
  ->
  →
  =>
sufficient: |
  (?:is (?:a )?sufficient(?: condition)?|is enough|suffices) (?:for|(?=to ))\s?
necessary: |
  is (?:an? )?(?:necessary|required|needed|essential|prerequisite)(?: condition)? (?:for|(?=to ))\s?

denial: |
  it is (?:not the case|false|not true|untrue) that (?!.*, (?:and|but) )(?P<p>.+)
  not (?P<p>\w_?|both .+)
  (?P<p>\w_?) (?:is false|is not true|does not hold)
affirmation: |
  it (?:is|must be) (?:true|the case) that (?P<p>.+)
  (?P<p>\w_?) (?:is true|holds|must be true)
biconditional: |
  {exactly_if} (?P<q>[^,]+), (?:then )?(?P<p>.+)
  (?P<p>.+?),? (?:{exactly_if}|<->|↔) (?P<q>.+)
  (?P<p>.+) is (?:a |both )?necessary and sufficient(?: condition)? (?:for|to) (?P<q>.+)
conditional: |
  {when} (?P<p>.+?),? then,? (?P<q>.+)
  (?P<q>.+?),? {only_if} (?P<reversed>)(?P<p>.+)
  (?P<q>.+?),? {when} (?P<p>.+)
  (?P<p>.+?) {guarantees} (?P<q>.+)
early_only: |
  (?P<who>.+? (?:can|will)|you|i|we) only (?P<p>.+?),? (?:if|when) (?P<q>.+)
not_without: |
  (?P<who>\w+) can not (?P<p>.+) without (?P<q>.+)
  without (?P<q>.+?),? (?P<who>you|i|we) can not (?P<p>.+)
unless: |
  (?P<q>.+?),? unless (?P<p>.+)
# "Had it rained, ..." is "if it had rained, ...".
inverted: |
  (?P<verb>had) (?P<who>[^,]+?) (?P<p>(?:not )?been [^,]+), (?:then )?(?P<q>.+ (?:would|could) .+)
  (?P<verb>had|were|should) (?P<who>(?:(?:the|my|our|this) )?\w+) (?:to )?(?P<p>[^,]+), (?:then )?
    (?P<q>.+)
opening: |
  {when}\s
  unless\s
  {only_if}\s

# The same, between properties: "being a square is sufficient for being a rectangle".
property_conditional: |
  (?P<p>.+) {sufficient}(?P<q>.+)
  (?P<q>.+) {necessary}(?P<p>.+)
  (?P<p>(?:being|having) .+) {guarantees} (?P<q>.+)
  (?:in order )?(?P<p>to .+?),? (?:you|one) (?:must|have to|has to|needs? to) (?P<q>.+)
  (?:you|one) (?:must|have to|has to|needs? to) (?P<q>.+?) (?:in order )?(?P<p>to .+)
  (?:you|one) needs? (?P<q>an? .+?) (?:in order )?(?P<p>to .+)
  (?:in order )?(?P<p>to .+?),? (?:you|one) needs? (?P<q>an? .+)
  (?P<p>\w+ing(?: .+)?) requires (?P<q>an? .+)
  {nobody} (?P<p>(?:(?! with ).)+) without (?P<q>(?:an?|\w+ing)\b.*)
existence: |
  there (?:is|are|was|were|exists?|will be|must be) (?P<none>no |not (?:any |an? )?)?
    (?:some |any |at least one )?(?P<kind>.+)
  (?P<none>)(?:a single|an?|one|at least one) (?P<kind>\w+ exists (?:that|which|who) .+)
  (?P<kind>\w+) (?P<none>do not )?exist

anybody: |
  (?:every|any)(?:one|body|thing)
  those
  all those
somebody: |
  some(?:one|body|thing)
nobody: |
  no ?one
  no-one
  nobody
  nothing
universal: |
  (?:all|every|each|any)(?: single)?(?: one)?(?: of)?(?: the)? (?P<kind>.+)
  (?P<kind>{anybody}(?: .+)?|wh(?:o|at)ever .+)
particular: |
  (?:some|at least (?:one|some)|(?:a )?certain|one(?! who| that| {count}))(?: of)?
    (?: the)? (?P<kind>.+)
  (?P<kind>{somebody}(?: .+)?)
negative: |
  (?P<kind>{nobody}(?! but)(?: .+)?)
  (?:no|none of(?: the)?|not a single|not one) (?P<kind>.+)
exclusive: |
  (?:only|none but|no one but|nobody but)(?: the)? (?P<kind>.+)
# A statement about lettered statements alone.
letters: |
  (?:(?:[b-z]|a_|either|both|not|and|or|but|else|is|are|true|false|holds),?(?: |$))+
pair: |
  (?P<how>neither) (?P<p>.+) nor (?P<q>.+)
  (?:either )?(?P<p>.+?),? (?P<how>or) (?P<q>.+)
  (?P<how>at least one|exactly one) of (?P<p>.+) (?:and|or) (?P<q>.+)
  (?:both )?(?P<p>.+?)(?P<how>,? and|,) (?P<q>.+)
not_both: |
  (?P<pair>.+ and .+? (?:is|are|were|do|did|will)) not both (?P<claim>.+)
  (?P<pair>.+ and .+?) can not both (?P<claim>.+)
anything: |
  {anybody}
  {somebody}
  {nobody}
relative: |
  wh(?:o|at)ever (?P<head>)(?P<claim>.+)
  (?P<head>)who (?P<claim>.+)
  (?P<head>.+?) (?:who|that|which) (?P<claim>.+)
  (?P<head>.+?) (?P<having>with(?:out)?) (?P<claim>.+)

# Words that add emphasis or link sentences, and change nothing.
filler: |
  [, ] ?(?:too|either|as well|at all|for sure|for certain)$
  \s(?:also|however|indeed|really|actually|still|already|in fact)\b
  ,? (?:without exception|with no exceptions?|no exceptions)\b,?
  \s(?<!not )(?:always|necessarily|definitely|certainly|surely|automatically)\b
  \s(?:just|finally)(?= (?:\w+ed|rang|came|went|left|got|ate|took|won|lost|broke|fell|bought|saw
    |heard|woke|found|drank|paid|made)\b)
  ,(?<= and,) (?:at|in) the same time,?
inclusive_ending: |
  ,? \(?(?:or|possibly|maybe) both\)?$
exclusive_ending: |
  (?:,? \(?(?:but|and) |, | \()(?:not|never) both\)?$
