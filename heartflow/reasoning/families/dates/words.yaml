# A question about dates has one of these in it.
cues: [date, day, " week", year, month, "when ", " a _", 星期, 周, 礼拜, 天, 月, 日期, 年]
weekdays:
  en: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  zh: [星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日]
months:
  [January, February, March, April, May, June, July, August, September, October, November, December]
today: {en: today, zh: 今天}
units:
  hour: {en: hour(s), zh: 小时}
  day: {en: day(s), zh: 天}
  day_of_month: {en: day(s), zh: 天}
  week: {en: week(s), zh: 周}
  month: {en: month(s), zh: 个月}
  year: {en: year(s), zh: 年}
  anniversary: {en: year(s), zh: 年}
asks_year: [which year, what year, is the year, and year, 哪年, 哪一年, 几年]
asks_month: [which month, what month, the month, 几月, 哪月, 哪个月, 哪一个月]
