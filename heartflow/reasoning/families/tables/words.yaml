# How a question may speak of a column without naming it. `high` and `low` compare; `verbs` don't.
measures:
  - {headers: age ages 年龄 岁数 年纪, high: older oldest eldest 年长, low: younger youngest 年轻,
      verbs: old aged 岁}
  - {headers: height heights 身高 高度 个子 个头, high: taller tallest, low: shorter shortest 矮,
      verbs: tall}
  - {headers: weight weights mass 体重 重量, high: heavier heaviest 重, low: lighter lightest 轻,
      verbs: weigh weighs weighed weighing heavy}
  - {headers: price prices cost 价格 单价 售价 价钱 电费 水费 费用 金额 花费 支出, high: pricier
      priciest dearer dearest 贵, low: cheaper cheapest 便宜, verbs: cost costs costing priced
      expensive 钱}
  - {headers: salary pay wage income 工资 月薪 薪水 薪资 收入, high: "", low: "", verbs: earn earns
      earned earning make makes paid 挣 赚}
  - {headers: score scores points marks grade goals 积分 分数 成绩 得分, high: best 好, low: worst
      差, verbs: scored score scores scoring scorer 考 得}
  - {headers: math maths english science history physics art 语文 数学 英语 物理 化学, high: best
      好, low: worst 差, distinct: ""}
  - {headers: sales sold units-sold 销量 销售量 销售额, high: 好, low: 差, verbs: sold sell sells
      卖}
  - {headers: length 长度, high: longer longest 长, low: shorter shortest 短, verbs: long}
  - {headers: pages minutes duration runtime 页数 时长, high: longer longest, low: shorter shortest,
      distinct: ""}
  - {headers: rainfall rain precipitation 降雨量 降水量, high: wetter wettest rainiest, low: drier
      driest, verbs: ""}
  - {headers: time 用时 时间 耗时, high: slower slowest longest 慢, low: faster fastest quickest
      shortest 快, verbs: ""}
  - {headers: distance 距离 路程, high: farthest furthest longer longest 远, low: nearest closest
      shorter shortest 近, verbs: ""}
  - {headers: wins 胜场, high: "", low: "", verbs: won win 赢}
  - {headers: losses, high: "", low: "", verbs: lost}
  - {headers: speed 速度, high: faster fastest 快, low: slower slowest 慢, verbs: fast}
  - {headers: temperature temp 温度 气温, high: warmer warmest hotter hottest 热 暖和, low: colder
      coldest cooler coolest 冷 凉快, verbs: ""}
  - {headers: city town country location hometown 城市 地点 住址 家乡, high: "", low: "", verbs:
      where}
  - {headers: population 人口, high: "", low: "", verbs: populous populated}
# Any table may call its rows by these, and a first column so headed may hold anything.
any row: row entry record item one name people person 人 行 记录 物品 名称 姓名 名字
# A question may use one noun of a line for rows that are headed by another.
row nouns:
  - student pupil kid child children employee worker staff member player runner candidate customer
    friend guest user participant contestant athlete entrant 学生 同学 员工 选手 孩子
  - product model car dish 商品 产品 品名
  - book title
  - movie film title
  - song title
  - store shop branch
  - team club
  - day date
  - month
  - country
  - city
# With one of these columns, a noun such as "student" may mean only some of the rows.
kinds of row: role type kind category job occupation 类别 类型 种类 职务 职业 身份
# The size of a unit, in the first unit of its line.
units:
  - {m: 1, meter: 1, metre: 1, 米: 1, cm: 1/100, centimeter: 1/100, centimetre: 1/100, 厘米: 1/100,
      km: 1000, 公里: 1000}
  - {kg: 1, kilogram: 1, kilo: 1, 公斤: 1, 千克: 1, g: 1/1000, gram: 1/1000, 克: 1/1000, 斤: 1/2}
  - {$: 1, dollar: 1, usd: 1, 美元: 1}
  - {元: 1, ¥: 1, 块: 1, yuan: 1}
  - {year: 1, 岁: 1}
# A column that states no unit is taken to be in the one that the question uses, if it is one of
# these.
plain units: page goal degree euro vote calorie 度 ℃ 页 次 棵 票 辆 箱 year point mark dollar $ game
  unit 秒 岁 分 元 块 个 件 本 人 台
# Where no column is a score, these verbs say nothing about which column is meant.
light verbs: scored score scores scoring 考 得
# A first column with one of these headings names its rows, though it holds numbers.
numbered rows: year week day month quarter id round 年份 编号
# What a question may be about without naming it, where it is the only column of numbers.
# "Who scored the most?"
scores: >
  score scores points marks grade goals runs test quiz exam result results math maths english
  science
  history physics chemistry biology art 积分 分数 成绩 得分 总分 语文 数学 英语 物理 化学 生物 历史
# "Who is top?"
merits: >
  sold sales units votes wins medals revenue profit salary pay income
  工资 月薪 收入 利润 胜场 产量 销量 销售量 销售额 票数 得票
# "Who has the most?" Any English plural counts too.
amounts: money rainfall rain population attendance 人口
amount endings: 个数 棵数 本数 件数 人数 次数 票数 步数 页数 球数 场数 数量 销量 售量 雨量 水量 电量
  额
# "Which is the largest?"
sizes: size area volume capacity 面积 体积 容量 大小
# "How many dollars in all?"
measured in:
  year 岁: age 年龄 岁数 年纪
  point mark 分: score
  $ dollar 元 块: >
    price cost amount spent salary pay income sales revenue profit 价格 单价 售价 价钱 金额 费用
    花费
    支出 工资 月薪 收入 利润 销售额 电费 水费
# "Who ran the most?"
activities:
  ran run runs walk walks walked drove swam cycled travelled traveled jumped 走 跑 游 跳: >
    distance km kilometers kilometres miles meters metres laps 距离 路程 里程 圈数
  walk walks walked 走: steps 步数
  read reads 读: books pages 本数 页数
  work works worked slept studied put puts logged: hours minutes 工时 时长
  spent spend spends 花: amount money cost spending expenses hours minutes 金额 费用 花费 支出
  took take takes 用: time minutes hours seconds 用时 时间 耗时
  played: games matches
  种: 棵数
  捐: 金额
# The last word of a heading such as "books read", and the verbs by which a question says the same.
things done:
  sold: sold sell sells
  scored: scored
  read: read reads
  written: wrote written
  worked: work works worked put puts logged
  spent: spent spend spends
  played: played
  won: won win
  eaten: ate eat eats
  run: ran run runs
  walked: walk walks walked
  collected: collected picked
  planted: planted
  baked: baked
  caught: caught
  raised: raised
  produced: produced produces
  completed: completed
  studied: studied
  slept: slept
  used: used use uses
# "Goals" may stand for a heading that ends in one of those or these, but not for "goals conceded".
neutral endings: name count total number amount score per day week month year in kg cm km m usd
# A high rank may be a low number.
ranks: rank ranking place position seed 名次 排名
heading endings: 名 名称 级 份 伍 量 数 个数 棵数 数量 次数 成绩 额
# Headings that have a longer spelling.
abbreviations: {dept: department, qty: quantity, pts: points, temp: temperature, hrs: hours}
no short form: number total average mean max min top first last no 姓 排
prices: price cost 价格 单价 售价 价钱
money: amount spent spending expense expenses 金额 费用 花费 支出
# Columns from one line can be added up along a row.
series:
  - math maths english science history physics chemistry biology art 语文 数学 英语 物理 化学 生物
      历史
  - jan feb mar apr may jun jul aug sep oct nov dec january february march april june july 一月 二月
      三月
  - mon tue wed thu fri sat sun monday tuesday wednesday thursday friday 周一 周二 周三 周四 周五
  - gold silver bronze 金牌 银牌 铜牌
  - boys girls 男生 女生
  - morning afternoon evening 上午 下午 晚上
summary rows: total sum average mean subtotal 合计 总计 平均 小计
# The column that a unit, or the last character of a comparison, is about when none is named.
implied: {year: age, 岁: age, 大: age, 小: age, 高: height, 分: score, point: score, 元: price, $:
  price, dollar: price}
# With such a column, "how many items?" could mean the rows or their sum.
quantities: quantity qty count stock number amount units 数量 库存 人数
