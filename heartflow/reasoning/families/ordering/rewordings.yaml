# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  best: the (<word> | (most|least) <word>)
  choose: (what|which) [<word>] (do|should) (i|we) (order|pick|choose|buy|get|take | go (for|with))
  want: (i|we) (want|need|prefer | would like) | i'd like
  within: <not_before:(.|?|,)> <any>
  hoard: stickers|stamps|coins|cards|marbles|books|shells|records|comics|toys
  scene: <everyday_scene>
  rewordings: |
    <text_start> <asked:((who|which|what) <within>+)> [,] (if | given that | assuming)
      <facts:((<within>|,)+)> ? <text_end> => $facts. $asked?
    (tell me | i want to know | i wonder | (work|figure) out | say)
      <asked:((who|which|what) <within>+)> [.|?] <text_end> => $asked?
    <end:(first|last)> [one|person] (in|there|here|home) <before:stop> => $end to arrive
    <end:(first|last)> [one|person] (up|awake | out of bed) <before:stop> => $end to wake up
    <end:(first|last)> [one|person] (done | (across|over) the line) <before:stop> => $end to finish
    (lie|lies) <before:([to the] (north|south|east|west) | farther|further|closer|between)> => is
    has the <end:(most|least)> (space|room) => is the $end spacious
    <want> <best:best> [one] (,|.|;) [so [,]] <choose> ? => Which is $best?
    <choose> (if <want> | for | to get) <best:best> [one] ? => Which is $best?
    in terms of | when it comes to | going by | as for => In
    (comes|came) out on top => is top
    (brings|brought) up the rear => is last
    (isn't | is not) quite as => is not as
    (of them all | of all | of the lot) <before:(?|.)>
    <verb:(put|list|rank|order|sort)> (these|everyone | all (three|four))
      <before:(from|by | in order)> => $verb them
    the baby of the (group|family|bunch) => the youngest
    , (correct|true|yes|yeah) ? <text_end> => , right?
  if finished: |
    (took|got|won) [the] gold [medal] ? => finished first?
    (took|got|won) [the] silver [medal] ? => finished second?
    (took|got|won) [the] bronze [medal] ? => finished third?
  if has (more|fewer) <hoard>: |
    whose (collection|pile|stash) is [the] (biggest|largest) => who has the most
    whose (collection|pile|stash) is [the] smallest => who has the fewest
  if richer|poorer|wealthier: |
    has the <end:(most|least)> money => is the $end rich
zh:
  start: <text_start> | <after:(,|。|;|:)>
  end: <before:(,|。|;|?)> | <text_end>
  within: <not_before:(,|。|;|:|?|")> <any>
  name: (<not_before:(比|也|又|还)> <within>){1,6}?
  scene: <everyday_scene>
  rewordings: |
    最靠 <way:(东|南|西|北)> <before:(的|?)> => 最$way边
    最后来 <before:(的|?)> => 最后到
    [去] 哪儿 | 去哪里 => 哪里
    <text_start> ([就|按|从] <topic:(<han>{2,3}?)> (而言|来说|来看|方面) | (论|要说|说到)
      <topic:(<han>{2,3})>) , <who:name> <before:(比|不如|没有)> => $who的$topic
    <start> ((跟|和|与|同) <other:name> (相比|比起来|比较|比) | 比起 <other:name> [来]) , <who:name>
      ([还] 要 | 更) => $who比$other
    <after:(。)> [那么|那] [,] (能不能|能否|可不可以|是否可以|能|可以) (说|确定|断定)
      <claim:(<within>+)> [?] <text_end> => $claim,对吗?
    <after:(。)> " <claim:(<within>+)> " [,] [这句话|这个说法] (对不对|对吗|正确吗) [?] <text_end>
      => $claim,对吗?
    <way:(深|浅|长|短|厚|薄|宽|窄|贵|远|近|强|弱|胖|瘦|矮|热|冷|难)> (于|过) <other:name> <end>
      => 比$other$way
    <what:(销量|产量|销售额|收入|工资)> [排名|排] 垫底 => $what最低
    <what:(销量|产量|销售额|收入|工资)> [排名|排] <rank:(第 <numeral>)> <before:(的)>
      => $what$rank高
    <best:(最 <han>{1,2} 的)> 那 [一] (个|位|只|本|辆|种) [人] => $best
    [我] 想 [最] 省钱 [的话] [,] [应该|该] (买|选) <which:(哪 (种|个|家|款|样))> => $which最便宜
  unless 离 <not_before:(我家|我们家|这里|这儿)>: |
    离 (我家|我们家|这里|这儿) => 离家
  if (他|她) 们说的都 (对|是真话|是实话): |
    <start> <who:name> 说 : " 我 <claim:(比 (<not_before:(我)> <within>){2,8})> [。] " [,|。]
      => $who$claim。
    <after:(。)> (他|她) 们说的都 (对|是真话|是实话) (,|。)
