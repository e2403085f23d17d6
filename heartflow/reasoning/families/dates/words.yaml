# A question about dates has one of these in it.
cues: [date, day, " week", leap year, when is, when was, 星期, 周, 礼拜, 天, 月, 日期, 闰年]
weekdays:
  en: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  zh: [星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日]
months:
  [January, February, March, April, May, June, July, August, September, October, November, December]
today: {en: today, zh: 今天}
units:
  en: {hour: hour(s), day: day(s), week: week(s), month: month(s), year: year(s), anniversary: year(s)}
  zh: {hour: 小时, day: 天, week: 周, month: 个月, year: 年, anniversary: 年}
