# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  shop: |
    (the|a) [grocery|pet|music] (market|store|shop|supermarket|zoo|farm|park)
  scene: |
    <somebody> [am|is|are] (went|go|goes|going) ([grocery] shopping | to <shop>
      | on a (picnic|trip))
    (i'm|we're | i am | we are) (cleaning|tidying|organising|organizing|clearing|unpacking) [out|up]
      (my|our|the) (room|desk|garage|kitchen|fridge|attic|house|bag|closet|pantry)
  setting: |
    for (a|the|my|our|his|her|their) (trip|picnic|party|salad|soup|recipe|week|weekend|concert|
      class)
    for (lunch|dinner|breakfast|school|camp) | at home | <today>
    (went|goes|go|was|am|is) (to|at) <shop> and
    from the (garden|market|store|shop|supermarket|orchard)
  rewordings: |
    <after:(<word>|i|we|he|she|they)> also | (went|goes|go) shopping and | <idle>
    <text_start> here ('s|is) what ('s|is) <before:(on|in)>
zh:
  shop: 超市|菜市场|市场|商店|水果店|集市|文具店|商场|动物园
  scene: <somebody> (去|逛) [了] <shop> [买东西|购物|玩]
  setting: (去|到|在) [了] <shop> <before:(买|看)> | <today>
  rewordings: <idle>
