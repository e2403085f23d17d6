# A question about measures has one of these regular expressions in it.
cues:
  - '[0-9](?: |-)?(?:[kcmnuµμ]?[mgls]|h|t|ft|yd|lbs?|oz|hrs?|mins?|secs?)\b'
  - (?:met(?:re|er)|gram|lit(?:re|er)|tonne|kilo|pound|ounce|inch|foot|feet|yard|mile|hectare)
  - (?:second|minute|hour|day|week|month|year|decade|centur|millenni)
  - '[米克吨升斤顷里元角分秒时天周年月]'
# These call for the grammar of figures.
figures:
  - '[形圆]|方体|比例尺'
  - \b(?:rectang|square|triang|parallelogram|trapez|cub[eo]|circ[lu]|semicircle|cylinder|cone)
# How a sum is written, in English and Chinese, by dimension and size.
names:
  time:
    604800: [week, 周]
    86400: [day, 天]
    3600: [hour, 小时]
    60: [minute, 分钟]
    1: [second, 秒]
    0.001: [millisecond, 毫秒]
  months: {12: [year, 年], 1: [month, 个月]}
  length:
    1000: [km, 千米]
    1: [m, 米]
    0.1: [dm, 分米]
    0.01: [cm, 厘米]
    0.001: [mm, 毫米]
    0.0254: [in, 英寸]
    0.3048: [ft, 英尺]
  area: {10000: [ha, 公顷], 1: [m², 平方米], 0.01: [dm², 平方分米], 0.0001: [cm², 平方厘米]}
  volume: {1: [m³, 立方米], 0.001: [l, 升], 0.000001: [ml, 毫升]}
  mass: {1000000: [t, 吨], 1000: [kg, 千克], 1: [g, 克], 0.001: [mg, 毫克]}
  money: {100: [yuan, 元], 10: [jiao, 角], 1: [fen, 分]}
