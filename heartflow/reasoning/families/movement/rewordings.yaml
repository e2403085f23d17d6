# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  # Going somewhere would be part of the walk.
  scene: |
    <somebody> [am|is|are] ((go|goes|went|going) (for|on) | play|plays|playing) <occasion>
    (at|in|during|on) <occasion> | (one|this) (day|morning|afternoon|evening)
  setting: <today>
  rewordings: |
    at the [next|first] (corner|intersection|junction|crossroads|lights) <before:(,|.|and|then)>
    on foot | on (my|his|her|your|a) bike | by (car|bike) | on the spot | at last | <idle>
      | along (the|a) (road|street|path|trail|sidewalk) | from (here | (this|that) point)
      <before:(,)>
    (stop|stops|stopped|pause|pauses|paused|rest|rests|rested)
      [for [a] (rest|lunch|break|while|bit|moment)] <before:(,|.|and|then)>
    (take|takes|took) off and | exactly <before:digits>
zh:
  scene: |
    [早上|傍晚|周末|今天] <somebody> [出门] (散步|晨跑|跑步|遛狗|锻炼|做游戏|玩游戏)
    [在] <scenery>+ (的时候|时|上|里|中)
  setting: <today>
  rewordings: |
    (走到|到|在) [了] [[下] [一] 个 | 第 (一|二|三) 个] [十字] 路口 [后]
      <before:(又|再|向|往|左|右)>
    <text_start> [出门] (遛狗|散步|跑步|晨跑|军训) [时] | 这样 <before:(能|会|就|走|,)>
      | 正 <before:(朝|面|往|在)> | <idle>
    沿 [着] (马路|公路|街道|小路|大路|直线) | 笔直 [地] | 径直 | <after:(,|。)> 走完 [后]
      | (停下 [来] | 休息) [了] [一会儿|一会|一下|片刻] <before:(,|后)>
      | (骑车|骑自行车|开车|步行|驾车) <before:(从|向|往|朝|先)>
