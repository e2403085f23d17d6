# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  start: <text_start> | <after:(.|!|")>
  kind: knight|knave|liar|truth-teller
  unfinished: (is | must be) [a|an] [<blank> [.] | :] <text_end>
  rewordings: |
    (can <who:word> | is <who:word> to) be (believed|trusted) ? => Is $who honest?
    (should|can|do) (we|i|you) (believe|trust) <who:word> ? => Is $who honest?
    as well <before:(?|.)>
    classify <who:word> [.] <text_end> | what does that make <who:word> ? => What is $who?
    does (that|this) (make|mean) <who:word> [is] <before:(a|an|honest|truthful|lying|telling)>
      => Is $who
    (is|are) known to <before:(lie|tell|always|never)> => does
    <after:(.|")> [so] the <what:(<kind>|culprit|thief)> <unfinished> => Who is the $what?
    <after:(.|")> [so|then|therefore [,]] <who:word> <unfinished> => What is $who?
  unless ": |
    <start> <who:word> [,] [who] <habit:(is [a|an] (<kind>|honest|truthful) | [always|never]
      (lies | tells the truth))> ([,] and | ,) <before:(says|claims|states|insists|calls|accuses)>
      => $who $habit. $who
    <start> <who:word> , a [known] <kind:kind> , => $who is a $kind. $who
    , and <who:word> backs <whom:word> up => . $who backs up $whom
zh:
  name: (<han>|<word>){1,3}?
  rewordings: |
    (说|讲) 的 (是 (哪种|什么) 话 | [是] 真话假话) => 说真话还是假话
    (能信|能相信|可以相信|靠谱|靠得住) <before:(吗)> => 可信
    <after:(,|。|")> 哪 [一] (位|个) [人] <before:([在] (说|讲|撒|骗))> => 谁
    <after:(,|。|")> [那么|所以] <who:name> (说的话|说的|的话) (是|为) [<blank>] [。] <text_end>
      => $who说真话还是假话?
    (很|非常) <before:(诚实)>
