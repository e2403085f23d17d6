# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  # What the items may be called. Versions, dates, times and ranks have orders of their own.
  things: |
    results|scores|marks|readings|measurements|figures|costs|salaries|distances|lengths|sizes|counts
    spices|herbs|foods|drinks|groceries|ingredients|flowers|trees|birds|sports|brands|products|tools
    players|employees|customers|members|classmates|artists|subjects|topics|tags|labels|keywords|
      languages|rivers|towns|capitals|instruments|toppings|flavors|flavours|snacks|breeds
  # A name could be an order, such as "descending".
  somebody: i|i'm|we|we're | (my|our) (class|family|team|son|daughter|friend)
  modifier: <scenery>|test|exam|daily|monthly|spice|dog|vocabulary
  scene: <everyday_scene>
  rewordings: |
    <after:(these|my|our|following)> [<modifier>] <things> | <idle>
    <after:(my|this|our|the)> <modifier> (rack|shelf|list|collection|playlist|roster) <before:(:)>
    <text_start> [my|our|the] [<modifier>] <things> (were|are) [:] <before:(<digits>|<negative>|$)>
zh:
  scene: <everyday_scene>
  rewordings: |
    (<number>|几) (名|位|个|天|次) [同学|学生|人|选手|商品|城市] 的
      (身高|体重|成绩|分数|年龄|价格|气温|得分) | <idle>
