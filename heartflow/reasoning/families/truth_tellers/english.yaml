# The English grammar of truth-tellers.
proper names: Will May
lexicon:
  honesty: |
    speaks truly | tells truths | truth telling | trustworthy | tells the truth | tell the truth
      | telling the truth | told the truth | speaks the truth | speak the truth | speaking the truth
      | spoke the truth | truthful | honest | right | correct | true => true
    fibs | fibbing | fibbed | untruthful | untrue | incorrect | speaks falsely | lies | lie | lying
      | lied | tells lies | tell lies | telling lies | telling a lie | told a lie | dishonest
      | wrong | false => false
  type: |
    knight | knights | truth teller | truth tellers | truthteller | truthtellers => true
    fibber|fibbers|knave|knaves|liar|liars => false
  culprit: guilty|culprit|thief|murderer|killer|robber|responsible
  innocent: innocent
  deed: |
    break|broke|smash|smashed => break
    take|took|steal|stole => take
    eat|ate => eat
    drink|drank => drink
    spill|spilled|spilt => spill
    kill|killed|murder|murdered => kill
    hide|hid => hide
    write|wrote => write
    draw|drew => draw
    send|sent => send
    win|won => win
    robbed => rob
    commit|committed => commit
    knock over | knocked over => knock
    scratch|scratched => scratch
    delete|deleted => delete
    do it | did it | done it
  suffered: |
    broken | smashed up => break
    gone | stolen | taken | missing | went missing => take
    eaten => eat
  says: |
    remarked | commented | noted | expressed | mentioned | was heard saying
    argues | maintains | reports | testifies | remarks | comments | writes | exclaims | whispers
      | yells | protests | retorts | counters | alleges | confirms | reads | tells | swears
      | asserts | announces | shouts | says | said | say | claims | claimed | states | stated
      | replies | replied | answers | answered | declares | insists | tells you | tells me
      | tells us | adds | responds | contends | affirms | mentions | told me | told us | told you
      | insisted | declared | asserted | swore | announced | added | responded | reported
      | maintained | testified | shouted
  accuses: accuses|accused|calls|called|blames|blamed
  be: is|are|am|was|were|'m|'re|be|being|got
  s: |
    's
  do: do|does|did|must
  not: not|isn't|aren't|wasn't|doesn't|don't|didn't|isnt|doesnt|didnt|wasnt
  never: never
  always: always
  adverb: |
    known | actually | definitely | also | really | too | in fact | indeed | certainly | truly
      | in reality | in truth | in turn | for sure
  i: i|me
  us: we|us
  them: they|them
  pronoun: he|she|him|her
  it: it
  others: the others | the other | the rest | everyone else
  all: all|both
  each: each|every|everyone|everybody
  none: none|neither|nobody
  bound: |
    exactly|only|just|precisely => exactly
    at least => least
    at most => most
  number: |
    one => 1
    two => 2
    three => 3
    four => 4
    five => 5
    six => 6
  someone: someone|somebody
  people: |
    person|people|friends|kids|children|suspects|suspect|students|boys|girls|siblings|brothers|
      sisters|islanders|islander|inhabitants|inhabitant|natives|locals|residents|resident|men|women|
      coworkers|roommates|guards|classmates|child
  statement: label|labels|sign|signs|note|notes|statement|statements|claim
  sort: type|types|kind|kinds
  alike: |
    the same => true
    different|opposite => false
  land: island|village|town|land
  remote: very special | special | remote | distant | small | strange | mysterious
  put_it: put it | puts it
  in_words: words
  meet: |
    you meet | you met | i meet | i met | you encounter | you come across | you run into | there are
      | there is | there live | has | inhabited by | consider | you're on | you are on | we have
    is inhabited by | is inhabited only by | is inhabited solely by | is home to
  questioned: |
    asks | questions | interrogated | questioned | asked | when asked | when questioned | suspected
      | interviewed | live | lives
  following: the following | these | option
  a: a|an
  the: the | my | a certain | this
  of: of|among
  on: on|in|behind|inside
  as: as
  that: that
  either: either
  and: and|but|while|whereas
  or: or
  nor: nor
  if: if
  iff: if and only if | iff | exactly when | exactly if
  untrue: it is not the case that | it is false that | it is not true that
  then: then
  so: so | therefore | meanwhile | finally | next | now | in that case
  given: |
    given | given that | we know | we know that | you know | you know that | i know | i know that
      | suppose | assume | assuming | it turns out | it turns out that | as it turns out
      | as it happens | it is known that | we are told that | we're told | we're told that
      | we also know | we also know that | we know for a fact that | we know for sure that
      | suppose that | assume that
  aside: speaking of | referring to | meaning | talking about
  self: himself|herself
  title: mr.|mrs.|ms.|dr.
  according: according to
  silent: |
    says nothing | said nothing | stays silent | is silent | stays quiet | remains silent
      | keeps quiet
  box: box|boxes|chest|chests|door|doors|casket|caskets|envelope|envelopes
  prize: prize|treasure|car|money|key
  here: here | in here | in this box | in this chest | behind this door | in this one
  holds: contains|holds|hides
  by: by|from|at|about|during|to|for|with|after
  last: last
  trust: can we trust | can i trust | can you trust | should we believe | should i believe => true
  backs: |
    agrees with | vouches for | backs up => true
    disagrees with | contradicts => false
  denies: denies it | denied it | denies doing it
  no: no
  named: named
  determine: determine | decide | state | tell me | work out | figure out | find | identify | name
  whether: whether
  who: who
  which: which
  what: what
  where: where
  how_many: how many
  pause: |
    ,|-|—|\(|\)
  colon: |
    :
  stop: .|!|?|;
  quote: |
    "|'
  reserved: |
    maybe|perhaps|might|may|could|would|will|can|probably|usually|sometimes|often|mostly|thinks|
      think|believes|knows|know|saw|seems|spy|spies|normal|joker|random|except|unless|when|because|
      you|his|their|some|other|another|else|today|yesterday|once|twice|without|than|more|less|most|
      nothing|correction|update|edit|hint|fact|first|second|half|together|alone

lead_in: |
  (<pause>|<stop>|<quote>|<colon>){0,5} [<after:stop> <adverb> [<pause>]] [<joint:(<and>|or|then)>]
    ((<given>|<so>|if|<questioned>) [<pause>|<colon>]){0,2} [<quote>]
boundary: <by> <self> | where | <pause> | <stop> | <quote> | <colon> | <and> | or | then
name: |
  <word>
  <a>
  [<the>] <box> (<word>|<a>|<number>)
  <the> <word> <box>
  <title> <word>
person: <name>|<i>|<pronoun>
persons: <person> [(<pause> <person>){0,7} [<pause>] (<and>|or|nor) <person>]
listed: <name> ((<pause> | [<pause>] <and>) <name>){1,11}
crowd: |
  [<the>|<following>] [<size:number>] (<people>|<statement>|<us>|<them>)
  (<the>|<following>) <size:number>
  <us> <size:number>
  <the> <size:number> <of> (<us>|<them>)
quantity: |
  ([<bound>] <count:number> | <all> | <none> | <each> | <bound> <number>)
    [[<size:number>] (<people>|<statement>) | <of> (<crowd> | <subject:listed>) | <size:number>]
subject: |
  <asker:((who | which [<number>|<people>]) [<of> <crowd>])>
  <how_many:(<how_many> [<of> <crowd> | <people>])>
  [<all>|either|<none>] <subject:persons> [<s> <statement>]
  what <subject:person> <says>
  <all>
  <the> <size:number> <of> (<us>|<them>)
  <quantity>
  (<us>|<them>) [<size:number>]
  <others> [<size:number>]
  <someone>
link: (<be>|<s>|<do>|<not>|never|<all>|always|<adverb>){0,3}
thing: it | <them> | (<the>|<a>) [last] <thing:((<word>|<prize>|<box>){1,2})>
trait: |
  [<a>|<the>] [<adverb>] <trait:(<honesty>|<type>)>
  [<the>] <number> [who] [<be>] <trait:honesty>
guilt: |
  [<a>|<the>] <guilt:(<culprit>|innocent)>
  [<the> <number> who] <guilt:deed> [<thing>]
predicate: |
  (<trait> [<alternative:(or [<a>|<the>] (<honesty>|<type>))>] | <guilt>
    | [<of>] <alike:alike> [<sort>] [as <partner:person>]) [<adverb>|either]
place: |
  <on> (<a>|<the>) [<remote>] <land>
    [(<of>|<meet>) <one:type> [<pause> [who] [always] <one_habit:(<honesty>|<type>)> <pause>] <and>
    <other:type> [<pause> [who] [always] <other_habit:(<honesty>|<type>)> <pause>]]
whereabouts: (it | <the> <prize>) (<be>|<s>|<not>){1,2} (<blamed:here> | <on> <blamed:name>)
scenery: |
  <word>|<the>|<a>|<be>|<of>|<on>|<by>|<people>|<number>|<someone>|<deed>|<suffered>|<culprit>|
    <questioned>|<meet>|<land>|<them>|<box>|<prize>|it|<each>|<statement>
speaking: |
  [<the> <statement> <on>] <speaker:(<name>|<pronoun>)> [<s> <statement>] [then|<adverb>]
    (<says> [that|,|-|—|<colon>] | <colon>)
  <according> <speaker:name> [,]
  (as <speaker:name> <put_it> | <on> <speaker:name> <s> <in_words>
    | <on> <a> <statement> <by> <speaker:name>) [,|<colon>]
# compounds.py puts the pieces of a formula together.
plain_claim: <subject> <link> <predicate>
joining: \( | \) | , | if | then | <and> | or | <iff> | <untrue>
formula_piece: <mark:joining> | <plain_claim>
item_boundary: ""
formula: <joining>* <plain_claim> (<joining>+ <plain_claim>)* (\))*
nested: <before:((<not_before:(<stop>|<quote>)> <any>)* (\(|<iff>|<untrue>))> <formula:formula>
finished: <not_before:(?)> <before:stop> | <text_end>

clauses:
  quotation: |
    <after:quote> <formula:formula> [,] <quote> [,] (<speaker:name> <says> | <says> <speaker:name>
      | (-|—) <speaker:name>) <finished>
    <speaking> (<quote> <nested> <before:([<stop>] <quote>)> | <nested> <finished>)
  compound: |
    (<text_start> | <after:(<stop>|<given>)>) <before:((<not_before:stop> <any>)* <iff>)>
      <formula:formula> <finished>
  # Said of knights and knaves themselves, or of everyone: the rules of the game.
  convention: |
    [<place> [<pause>|where] | where] [<a>|<all>|<each>] <type:type> [[<pause>] who]
      ([<be>] [always] <trait:honesty> | never <denied:honesty>)
      [<and> <other:type> <echo:(always <do> | never <do>)>]
  dichotomy: |
    [<place> [<pause>|where] | where]
      (<each> [<people> | <number> | <of> <them> | <of> <roster:listed>] | <people> | <them>
      | <all> <people> | <roster:listed>) [<on> <the> <land>] [<be>] [<each>] [either]
      ([<a>] <one:type> [[<pause>] [who] always <one_habit:honesty>] [<pause>]
      | [always] <one:honesty>) or
      ([<a>] <other:type> [[<pause>] [who] always <other_habit:honesty>] [<pause>]
      | [always] <other:honesty>)
  speech: |
    <speaking> [<quote>]
      [no [<pause>]] [<condition:if>] (<whereabouts> | <subject> <link> <predicate>
      | it <link> <blamed:persons> [who <guilt:deed> [<thing>]] | <not> <blamed:i>
      | <blamed:persons> (<do> [<not>] | <not>) [either|<adverb>])
  accusation: |
    <speaker:name> (<accuses> (<blamed:name> | <subject:name> [<of> [<be>]] <trait>)
      | <trait:backs> <subject:name>)
    <speaker:(<blamed:name>)> [<adverb>] <denies> [<adverb>]
  claim: |
    [<inverted:(<be>|<do>)>] <subject> <link> <predicate>
    it <link> <blamed:persons>
    <blamed:persons> <do>
    <inverted:(<trait:trust>)> <subject:name>
    <inverted:(<determine> (whether|if))> <subject> <link> <predicate>
    <determine> <subject> <link> <predicate>
    <asker:determine> <the> (<guilt:culprit> [<number>|<people>] | <trait:type>
      | <trait:honesty> (<number>|<people>))
    <asker:where> (<be>|<s>) (it | <the> <prize>)
    <asker:(which <box>)> (<holds>|<meet>|<be>) (<the> <prize> | it) [<on>]
  identify: |
    (what|which) [<sort> [<of> <people>]] (<be>|<s>) (<subject:persons> | <them>
      | <each> [<number> | <people> | <of> <them>]) [(<pause>|<colon>) [<a>] <type> or [<a>] <type>]
    who <be> (what|which)
  option: |
    which (<of> <following> [<statement>] | <statement> | <number> | <following>) <link>
      <trait:honesty>
  scene: |
    [<place> [<pause>|where]] (<meet> (<place> | <a> <land> [<of> <type> <and> <type>]
      | <number> <sort> <of> <people> [<colon> <type> <and> <type> | <colon>] | <type> <and> <type>)
      | [<meet>|<of>] ([<the>] <size:number> [<people>] [(<pause>|<colon>|named) <roster:listed>]
      | <roster:listed>) [[<pause>] [<be>] (<questioned> | <people> | <size:number> <people>)]
      [<place>])
    <place>
    (<a>|<the>) [<remote>] <land> <meet> [<bound>] (<type> <and> <type>
      | <number> <sort> <of> <people>)
    <questioned>
  event: |
    (<a>|<the>) <thing:((<word>|<prize>){1,2})> [<be>] <guilt:(<suffered>|<deed>)>
    <count:number> <of> ([<the>] <size:number> <people> [<pause>|<colon>] [<roster:listed>]
      [<pause>] | <roster:listed>) ([<be>] <guilt>)
  aside: (<aside>|<by>) <self> <and> <included:name>
  silence: <silent:name> <silent>
  backdrop: |
    <scenery>{0,8} <questioned> <scenery>{0,4} [who <deed> [<thing>]]
    <scenery>{2,16} [<colon> <roster:listed>]
  ending: (<quote>|<stop>|<pause>){1,3}
