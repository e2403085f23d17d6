# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  scene: <everyday_scene>
  setting: |
    at (kickoff|kick-off|halftime|half-time|intermission | the interval) | halfway (there|through)
    at (the|a) (rest stop | break | next stop | gas station | table|corner|station)
    (in|at|for) secret santa | for the (encore | second half | next (song|round|game)) | <today>
  rewordings: |
    (decide|decides|decided|proceed|proceeds | (go|goes) on) to
      <before:(swap|trade|switch|exchange)>
    accidentally|happily|gladly | by accident | for a (laugh|change) | with one another | in turn
      | (regret|regrets) it [,] | between (them|themselves) | as well | to start off | as a result
      | by then | <idle>
    (when|once|after) (they|they're|it|everything|all | the <scenery>) ['s|is|are|has|have] [all]
      [said and] (done|over|finished|end|ends|stop|stops|leave | go home)
    <after:(and)> [then] (finally|lastly|later|next)
      | <after:(<word>|is|does|has)> (now|finally) <before:(<word>|has|have|with|the|in)>
zh:
  scene: <everyday_scene>
  setting: <today>
  rewordings: |
    <text_start> <somebody> [交|互] 换 <han>{1,2}? (看|玩|吃|用) <before:(:)>
    不小心|干脆|高兴地|彼此之间 | [商量 [了一下|好] [后] [就]] [决定] <before:(换|交换|互换)>
      | <idle>
    把自己的 [东西] <before:(和|跟|与)> | (他们|她们) <before:([一|刚|最] 开始)>
    换 (了一|了|一) 换 => 换
