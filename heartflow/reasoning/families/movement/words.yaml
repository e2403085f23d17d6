# A question that opens with none of these is declined unread.
cues:
  en: [facing, " face", north, south, " east", " west", coordinates, units, " step", forward,
    starting, started, origin, how far, "(0,", turn left, turn right,
       "0,0", " paces", number line, " on square", turns left, turns right,
       from floor, " on floor", what floor, th floor, moves up, moves down, moves left, moves right]
  zh: [向, 朝, 往, 转, 步, 前进, 后退, 移, 楼]
# Where a walk starts, if the question names no start and then asks about one of these.
bases: home camp campsite base port harbor harbour 家 营地 基地 港口 码头
compass:
  en: [north, northeast, east, southeast, south, southwest, west, northwest]
  zh: [北, 东北, 东, 东南, 南, 西南, 西, 西北]
units:
  en: {step: steps, m: m, km: km, cm: cm, mile: miles, foot: feet, yard: yards, block: blocks, cell:
    units}
  zh: {nmi: 海里, step: 步, m: 米, km: 公里, cm: 厘米, block: 个街区, cell: 格}
