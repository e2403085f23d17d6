# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  time: |
    <digits> [: <digits>] [am|pm] | noon
  range: |
    [from] <time> (to|-) <time>
  day: |
    [on] (monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|wed|thu|fri|sat|sun)
  days: <day> ((, [and] | and|or) <day>)*
  slashed: <day> (/ <day>)*
  event: |
    class|meeting|call|lecture|lesson|film|movie|show|session|shift|appointment|talk|exam|game|
      match|
      practice|rehearsal|interview|lab|seminar|lunch|work|school
  one_event: |
    [my|the|one|a|an|another] [first|second|next|other|morning|afternoon]
      (<event>|one|another|next|second)
  ends: (ends|finishes | is over | (lets|gets) out | wraps up) at
  starts: (starts|begins | kicks off) at
  in_unit: |
    [,] in <unit:(minutes|hours)>
  when: <range>|<day>|after|before|between
  rewordings: |
    <text_start> <one_event> <ends> <from:time> ([,] and | ,|.|;) <one_event> <starts> <to:time> .
      how long (is (the|my) (gap|break|wait) | do i have) [[in] between [them | the two]] ?
      <text_end> => I am free from $from to $to. How long am I free?
    <text_start> <one_event> <ends> <from:time> ([,] and | ,|.|;) <one_event> <starts> <to:time> .
      (how long is (the|my) (gap|break|wait) <in_unit> | how many <unit:(minutes|hours)>
      (do i have | are there) [[in] between [them | the two]]) ? <text_end>
      => I am free from $from to $to. How many $unit am I free?
    's <before:([already|fully] (taken|booked|busy|free|reserved))> => is
    (can|could|may) (i|we) (have|borrow|reserve|use|take|get) it <before:(from|between|at|<time>)>
      => Is it free
    ((they|we) (both|all) | everyone) (work|works) <before:(from|<time>)> => Working hours are
    (is|are) (nobody | no one | none of (them|us)) (away|busy|out|booked|unavailable) ?
      => is everyone free?
    [at] (anytime | any time) <before:(from|between|after|before|until)>
    [,] (and|but) (otherwise free | free otherwise | free the rest of the day)
    my [only] <what:(meetings|classes|calls|lessons|appointments)> (are|run) => I have $what
    is there [enough] (time|room) for <before:(a|an)> => Can I fit
    is <slot:range> [still] (free|open|available|clear) ? => Am I free $slot?
    (would|does|will) <slot:range> work [for (me | (a|an) <event>)] ? => Am I free $slot?
    (would|does|will) <point:time> work [for (me | (a|an) <event>)] ? => Am I free at $point?
    is there (a|any) (time|slot|window) ((that|which) (works for | suits) (both|everyone|all)
      [of (them|us)] | [when|that] (they|we) can [both|all] meet) ? => Can they all meet?
    <text_start> <one:word> and <other:word> are <state:(free|busy|available)>
      (on <first:slashed> and <second:slashed> | <first:range> and <second:range>) [,] respectively
      => $one is $state $first, $other is $state $second
    (has|have) (time | an opening | a (window|gap)) <before:when> => is free
    how (soon|early) => What is the earliest time
    how late => What is the latest time
    the (two|three|four) of <whom:(us|them)> => all of $whom
    (is|am) (free|available) (every|any) day (except|but | apart from | other than) <days:days>
      <before:(.|;)> => is busy $days and is free Monday to Sunday
    (is|am) (free|available) (every|any) weekday (except|but | apart from | other than) <days:days>
      <before:(.|;)> => is busy $days and is free Monday to Friday
    how many free <unit:(minutes|hours)> (are there | do i have) => How many $unit are free
    (ok|okay|fine|doable) <before:(for (both|all|everyone|them|us))> => good
  # A day off is a free day only where it is what the question looks for.
  if (both|all|everyone) [have] off [together] ?: |
    off <before:(<day>|together|?)> => free
zh:
  hour: <digits> | <numeral>{1,3}
  time: |
    [上午|下午|中午|早上|晚上] <hour> (: <digits> | 点 [半 | <digits> [分]])
  range: <time> (到|至|-) <time>
  day: (周|星期) (一|二|三|四|五|六|日|天)
  otherwise: (其余|其他|别的) [时间|时候] [都]
  pastime: 打球|游泳|健身|跑步|逛街|看电影|吃饭|买菜|理发
  rewordings: |
    <from:time> 上班 , <to:time> 下班 => 的工作时间是$from到$to
    <text_start> (上|第|前) 一 (场|节|个) [课|会|电影] <from:time> (散场|结束|下课) ,
      (下一|第二|后一)
      (场|节|个) [课|会|电影] <to:time> (开始|开场|上课) (,|。) [两 (场|节|个) [课]]
      (中间|之间|课间) (空出|空|隔了|隔|间隔|有|休息) => 我$from到$to有空,空闲
    (能不能|可不可以) <verb:(用|约|订|预订|安排|开会)> <before:([?] <text_end>)> => 能$verb吗
    有没有空 <before:([?] <text_end>)> => 有空吗
    <text_start> <hours:range> [之间|期间] , <before:((我|<person>) <digits>)> => 开放时间是$hours,
    (一共|总共|共) <before:([有] (多少|几|多长))>
    同时 [都] 有空 => 都有空
    礼拜 <before:(一|二|三|四|五|六|日|天)> => 星期
    除 [了] <days:(<day> ([、|和] <day>)*)> [以外|之外|外] [,] [其他时间|其余时间|每天] 都
      (有空|可以|行|能来) => $days没空,周一到周日有空
    (会不会|是否|有没有) 冲突 [?] <text_end> => 冲突吗?
    两者之间 => 中间
    被 <han>{1,3} (部|组|队|班|科) <before:(占用|预订|预定|预约)> => 被
  unless 有空 <any>* <otherwise>: |
    , <otherwise> (没 [有] 安排 | 没事|有空|空着|闲着|可以)
  if 有空 , <otherwise>: |
    , <otherwise> (不行|没空|有事|不方便)
  if <text_start> 我 <not_before:(<any>* (馆|房|店|有空))>: |
    <after:(,|。)> <when:(<range>|<time>)> (能|可以) [去] <pastime> 吗 => 我$when有空吗
