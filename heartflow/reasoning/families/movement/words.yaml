# A question that opens with none of these is declined unread.
cues:
  en: [facing, " face", north, south, " east", " west", coordinates, units, " step", forward, starting, started, origin, how far, "(0,", turn left, turn right]
  zh: [向, 朝, 往, 转, 步, 前进, 后退]
compass:
  en: [north, northeast, east, southeast, south, southwest, west, northwest]
  zh: [北, 东北, 东, 东南, 南, 西南, 西, 西北]
units:
  en: {step: steps, m: m, km: km, cm: cm, mile: miles, foot: feet, yard: yards, block: blocks, cell: units}
  zh: {nmi: 海里, step: 步, m: 米, km: 公里, cm: 厘米, block: 个街区, cell: 格}
