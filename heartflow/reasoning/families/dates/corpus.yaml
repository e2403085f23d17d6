cases:
  - question: "Today is Wednesday. What day will it be in 10 days?"
    answer: "Saturday"
  - question: "If yesterday was Friday, what day is the day after tomorrow?"
    answer: "Monday"
  - question: "What day comes 3 days before Monday?"
    answer: "Friday"
  - question: "What day of the week was July 20, 1969?"
    answer: "Sunday"
  - question: "What is the date 45 days after March 3, 2024?"
    answer: "April 17, 2024"
  - question: "what date is two weeks before 5 January 2023"
    answer: "22 December 2022"
  - question: "Today is 2024-02-28. What's tomorrow's date?"
    answer: "2024-02-29"
  - question: "Tomorrow is 03/01/2023. What was the date a week ago in MM/DD/YYYY?"
    answer: "02/21/2023"
  - question: "Today is 25/12/2022. What is the date in 10 days?"
    answer: "04/01/2023"
  - question: "How many days are there between January 15, 2024 and March 1, 2024?"
    answer: "46"
  - question: "How many days from June 3 to June 20, inclusive?"
    answer: "18"
  - question: "Today is December 1, 2025. How many days until Christmas?"
    answer: "24"
  - question: "If March 3 is a Monday, what day of the week is March 20?"
    answer: "Thursday"
  - question: "The exam is on May 6, 2025. The party is 3 days after the exam. When is the party?"
    answer: "May 9, 2025"
  - question: "Omar moved house on Aug 30, 2019. 12 days have passed since then. What is the date
      today?"
    answer: "September 11, 2019"
  - question: "What is the date of the fourth Thursday of November 2023?"
    answer: "November 23, 2023"
  - question: "How many days are in February 2100?"
    answer: "28"
  - question: "Is 2000 a leap year?"
    answer: "Yes"
  - question: "Today is May 31, 2023. What is the date in a month?"
    choices: ["June 30, 2023", "July 31, 2023"]
    answer: "June 30, 2023"
  - question: "今天是星期三，100天后是星期几？"
    answer: "星期五"
  - question: "如果前天是周日，那么后天是周几？"
    answer: "星期四"
  - question: "2024年2月28日的后天是几月几日？"
    answer: "3月1日"
  - question: "今天是2023年12月30日，5天后是哪一天？"
    answer: "2024年1月4日"
  - question: "今天是2024年5月15日，上周三是几月几号？"
    answer: "5月8日"
  - question: "2025年10月1日是星期几？"
    answer: "星期三"
  - question: "从2024年1月1日到2024年3月1日相差多少天？"
    answer: "60"
  - question: "6月1日是星期六，6月20日是星期几？"
    answer: "星期四"
  - question: "昨天是2021年3月31日，明天的日期是什么？请用YYYY-MM-DD格式回答。"
    answer: "2021-04-02"
  - question: "If the 2nd of the month is a Monday, what day is the 19th?"
    answer: "Thursday"
  - question: "2024年3月1日是星期五，10天后是星期几？"
    answer: "星期一"

  - question: "Today is Saturday. What is the date next Tuesday?"
    abstain: true
  - question: "Today is Jan 5, 2024. What day of the week was Dec 25?"
    abstain: true
  - question: "What is the date 10 days after 01/02/2024?"
    abstain: true
  - question: "What is the date 2 days after February 28?"
    abstain: true
  - question: "What day of the week was February 30, 2023?"
    abstain: true
  - question: "Today is Monday, March 5, 2024. What is the date tomorrow?"
    abstain: true
  - question: "Today is March 4, 2024. What is the date next Friday?"
    abstain: true
  - question: "What is the date one month after January 31, 2023?"
    abstain: true
  - question: "What is the date 5 business days after March 4, 2024?"
    abstain: true
  - question: "What day is it tomorrow?"
    abstain: true
  - question: "Today is probably Monday. What day is it tomorrow?"
    abstain: true
  - question: "Today is Monday. What day will it be in a month?"
    abstain: true
  - question: "December 30 is a Monday. What day of the week is January 2?"
    abstain: true
  - question: "What day of the week was October 10, 1492?"
    abstain: true
  - question: "今天是农历八月十五，三天后是几月几日？"
    abstain: true
  - question: "从3月1日到3月10日一共有多少天？"
    abstain: true

  - question: "Today is Friday. The essay is due in 12 days. What day of the week is it due?"
    answer: "Wednesday"
  - question: "It's Monday. 100 days from now it will be ___"
    answer: "Wednesday"
  - question: "July 4, 1976 was a ____."
    answer: "Sunday"
  - question: "if today's the 3rd of june 2024 whats the date in 3 weeks"
    answer: "24 June 2024"
  - question: "what's 90 days from march 1 2025"
    answer: "May 30, 2025"
  - question: "how many days between 2024-01-05 and 2024-03-01"
    answer: "56"
  - question: "I ordered a sofa on March 3, 2025. It arrives 14 days later. What date does it
      arrive?"
    answer: "March 17, 2025"
  - question: "My trial started on May 1, 2024. What is the date 30 days later?"
    answer: "May 31, 2024"
  - question: "Yesterday was Sunday. What day will it be three days after tomorrow?"
    answer: "Friday"
  - question: "If it's Tuesday now, what day was it 17 days ago?"
    answer: "Saturday"
  - question: "What weekday is 1 Jan 2030"
    answer: "Tuesday"
  - question: "A loan is taken on 2024-01-15. What is the date 60 days later?"
    answer: "2024-03-15"
  - question: "Two days ago it was Thursday. Which day is it today?"
    answer: "Saturday"
  - question: "今天周五，再过20天周几"
    answer: "星期四"
  - question: "今天是星期二，30天后是星期____。"
    answer: "星期四"
  - question: "2024年2月有____天。"
    answer: "29"
  - question: "2024年3月5日往后数45天是哪天"
    answer: "2024年4月19日"
  - question: "小明的生日是2024年6月1日，10天后是几月几日？"
    answer: "6月11日"
  - question: "昨天礼拜三，那大后天礼拜几"
    answer: "星期日"
  - question: "2025年1月20号买的，30天后是几号"
    answer: "2月19日"
  - question: "The trip starts on May 1, 2024. It ends 5 days later. What date does it end?"
    answer: "May 6, 2024"
  - question: "Today is Monday. The weekend is in 5 days. What day is the weekend?"
    answer: "Saturday"
  - question: "2024年3月15是星期几"
    answer: "星期五"
  - question: "what's the date 3 weeks from 12 Aug 2025"
    answer: "2 September 2025"
  - question: "My passport expires on 2026-03-01. What date is 90 days before that?"
    answer: "2025-12-01"
  - question: "Today's Monday. In 100 days, what day of the week will it be?"
    answer: "Wednesday"
  - question: "Christmas 2025 falls on which day of the week?"
    answer: "Thursday"
  - question: "It is Sunday today. Which day of the week will it be 50 days from today?"
    answer: "Monday"
  - question: "Today is 14 March 2024. My bill is due in two weeks. When is it due?"
    answer: "28 March 2024"
  - question: "今天是周六，那么15天前是周几呢"
    answer: "星期五"
  - question: "2023年1月1日是星期日，那么2023年2月1日是星期几？"
    answer: "星期三"
  - question: "后天是星期一，前天是星期几"
    answer: "星期四"
  - question: "Today is Easter of 2023. What is the date tomorrow?"
    abstain: true
  - question: "The project starts on Monday. On which day is the project due?"
    abstain: true
  - question: "Today is May 1, 2024. The trip starts in 3 days. It ends 5 days later. What date
      does it end?"
    abstain: true
  - question: "Today is Friday. Jane left on Monday. What day is it 3 days later?"
    abstain: true
  - question: "Today is Friday. The rent is due in 3 days. The invoice is due in 4 days. What day
      is it due?"
    abstain: true
  - question: "Today is Monday. The exam was cancelled on Friday. What day is the exam?"
    abstain: true
  - question: "The milk expires on June 3, 2024. When does the cheese expire?"
    abstain: true
  - question: "I bought it on Monday. What day is it tomorrow?"
    abstain: true
  - question: "I bought it on Monday. What day is it in 3 days?"
    abstain: true
  - question: "The year starts on Monday. What day is tomorrow?"
    abstain: true
  - question: "Tom swims every 3 days starting on May 1, 2024. Today is his 4th run. What is the
      date today?"
    abstain: true
  - question: "Tom skips every 3 days starting on May 1, 2024. Today is his 4th swim. What is the
      date today?"
    abstain: true
  - question: "Ann visits the gym every week starting on May 1, 2024. Today is her 3rd visit to the
      dentist. What is the date today?"
    abstain: true
  - question: "2024年3月2天后是几号"
    abstain: true
  - question: "2024年3月10天后是哪天"
    abstain: true
  - question: "2024年3月二十天后是哪天"
    abstain: true
  - question: "2024年3月二十五天后是哪天"
    abstain: true
  - question: "2024年3月1周后是哪天"
    abstain: true
  - question: "我2024年3月1日买的，明天是几号"
    abstain: true
  - question: It's Tuesday and my parcel comes in 10 days. What day will it be?
    abstain: true
  - question: Today is Monday. I have an exam in 17 days. What day of the week is the exam?
    answer: Thursday
  - question: Count back 10 days from March 5, 2024. What date do you get?
    answer: February 24, 2024
  - question: My library book was borrowed on May 3, 2025 and is due 21 days later. When is it due?
    answer: May 24, 2025
  - question: If the day before yesterday was Monday, what will the day after tomorrow be?
    answer: Friday
  - question: I was born on July 4, 1990. What day of the week was that?
    answer: Wednesday
  - question: How many days are left until December 25, 2025 if today is December 1, 2025?
    answer: '24'
  - question: Today is Sunday. What day was it 100 days ago?
    answer: Friday
  - question: A 30-day trial starts on March 1, 2025. When does it end?
    abstain: true
  - question: It's Wednesday today. In 50 days, which day will it be?
    answer: Thursday
  - question: 今天星期三，快递5天后到，那天是星期几？
    answer: 星期一
  - question: 婚礼在周六，彩排比婚礼早3天，彩排是周几？
    answer: 星期三
  - question: 我3月5日下单，7天后送到，几月几号送到？
    answer: 3月12日
  - question: 2025年10月1日往后数100天是哪天？
    answer: 2026年1月9日
  - question: 如果这个月5号是周一，那么26号是周几？
    answer: 星期一
  - question: 明天是周六，昨天呢？
    answer: 星期四
  - question: Today is Monday. The party is in 3 days. What day is that?
    answer: Thursday
  - question: The party is on Friday. Today is Monday. What day is that?
    abstain: true
  - question: The shop opens on Monday. What day does the shop close?
    abstain: true
  - question: We leave on Friday. We return in 10 days. What day is that?
    abstain: true
  - question: Today is Monday. We leave in 3 days. We return 5 days later. What day is that?
    abstain: true
  - question: Today is Monday. I have an exam in 3 days. I have an exam in 5 days. What day is the
      exam?
    abstain: true
  - question: 今天周一，会议推迟3天，是周几？
    abstain: true
  - question: 今天是周一，考试是周五，往后推3天是周几？
    abstain: true
  - question: 今天是周一，快递3天后到，2天后是周几？
    abstain: true
  - question: 今天是周一，后天考试，再过3天是周几？
    abstain: true
  - question: 3月5日下单，7天后到期，10天后是几月几号？
    abstain: true
  - question: Christmas Day, December 26, 2023, landed on what weekday?
    abstain: true
  - question: How many days are in April and May?
    abstain: true
  - question: How many days are in April and May combined?
    answer: '61'
  - question: Today is March 3, 2025. Name the day.
    abstain: true
  - question: Tomorrow is Friday. And today?
    answer: Thursday
  - question: Today is Monday. What day is it 2 days past Friday?
    answer: Sunday
  - question: It's Monday. The exam is on Friday. How many days away is the exam?
    abstain: true
  - question: I'm planning a wedding. What day is it 3 days after Monday?
    answer: Thursday
  - question: Rent is due 10 days from today, and today is Monday. What day is it due?
    answer: Thursday
  - question: If March 1 is a Friday, what day of the week is March 20?
    answer: Wednesday
  - question: What date do you get by adding 40 days to January 25, 2024?
    answer: March 5, 2024
  - question: Two days ago it was Friday. What's today?
    answer: Sunday
  - question: How many days between Christmas 2024 and New Year's Day 2025?
    answer: '7'
  - question: Was February 29, 2024 a Thursday?
    answer: 'Yes'
  - question: Yesterday was the last day of April 2025. What's today's date?
    answer: May 1, 2025
  - question: 2025年元旦是星期三，那2025年1月20日是星期几？
    answer: 星期一
  - question: 从周五往前数10天是周几？
    answer: 星期二
  - question: 2100年是不是闰年？
    answer: 否
  - question: 已知今天为星期六，问30天前是星期几
    answer: 星期四
  - question: 2025年5月1日到2025年5月31日有多少天？
    abstain: true
  - question: 我们周三出发，今天是周一，5天后回来，回来那天是周几？
    abstain: true
  - question: 今天是周一，我们周三出发，5天后回来，回来那天是周几？
    abstain: true
  - question: Today is Monday. We leave on Friday. What day is it in 3 days?
    answer: Thursday
  - question: Today is Monday. We leave on Friday. What day is it 3 days later?
    abstain: true
  - question: Today is Monday. The party is in 3 days. Go forward 2 days. What day is that?
    abstain: true
  - question: Today is March 3, 2025. My test is in a week. What date is it?
    abstain: true
  - question: Today is March 3, 2025. My test is in a week. What date is the test?
    abstain: true
  - question: Today is March 3, 2025. My test is in a week. What date is my test?
    answer: March 10, 2025
  - question: We leave on March 3, 2025 and we return 10 days later. When do we return?
    answer: March 13, 2025
  - question: The wedding is on Saturday. The fitting is 5 days before. The party is 2 days before.
      What day is the party?
    abstain: true
  - question: The wedding is on Saturday. The fitting is 5 days before and the party is 2 days
      after. What day is the party?
    abstain: true
  - question: 婚礼在周六，彩排比婚礼早3天，聚会比它晚1天，聚会是周几？
    abstain: true
  - question: My rent is due on March 1, 2025. What's the date 5 days before that?
    answer: February 24, 2025
  - question: The interview is 10 days from today. Today is Friday. What day is the interview?
    answer: Monday
  - question: I planted seeds on April 10, 2025. They sprout 14 days later. What date is that?
    answer: April 24, 2025
  - question: 今天是星期一，20天后交房租，那天是星期几？
    answer: 星期日
  - question: Today is Monday. The party is on Friday. They leave 2 days later. What day is that?
    abstain: true
  - question: It's Friday. Nobody calls in 10 days. What day is that?
    abstain: true
  - question: "Which year comes 25 years after 1987?"
    answer: "2012"
  - question: "What month is 5 months before March?"
    answer: "October"
  - question: "What is 2 years and 7 months after August 2019?"
    answer: "March 2022"
  - question: "What year is 18 months after 2020?"
    abstain: true
  - question: "What year was 2030 years before 2020?"
    abstain: true
  - question: "How many months are there between March 2020 and July 2021?"
    answer: "16"
  - question: "If you add 40 days to the date 03-20-1450, what is the new date?"
    answer: "04/29/1450"
  - question: "If you add 40 days to the date 02-20-1500, what is the new date?"
    abstain: true
  - question: "What day of the week was March 20, 1450?"
    abstain: true
  - question: "What date is 20 days after 01/02/2024?"
    choices: ["01/22/2024", "01/23/2024"]
    answer: "01/22/2024"
  - question: "What date is 20 days after 01/02/2024?"
    choices: ["01/22/2024", "21/02/2024"]
    abstain: true
  - question: "In which ISO week is March 15, 2024?"
    answer: "11"
  - question: "In which week of the year is January 1, 2021?"
    abstain: true
  - question: "In which week of the year is July 20, 2021?"
    choices: ["Week 12", "Week 29", "Week 44"]
    answer: "Week 29"
  - question: "How many Fridays are there in March 2024?"
    answer: "5"
  - question: "How many weekdays are there from March 1, 2024 to March 15, 2024, inclusive?"
    answer: "11"
  - question: "How many business days (Monday to Friday) are there from March 2, 2024 to March 10,
      2024?"
    answer: "5"
  - question: "How many business days are there from March 2, 2024 to March 10, 2024?"
    abstain: true
  - question: "How many Fridays are there between March 1, 2024 and March 20, 2024?"
    abstain: true
  - question: "What day of the month is the second Sunday of May 2024?"
    answer: "12"
  - question: "Today is May 1, 2024. What day of the week was it 3 days before?"
    answer: "Sunday"
  - question: "2020年3月再过14个月是几年几月？"
    answer: "2021年5月"
  - question: "1995年到2008年经过了多少年？"
    answer: "13"
  - question: "2024年3月有几个星期五？"
    answer: "5"
  - question: "Mia was born on March 3, 2000. Today is her 21st birthday. What is the date today?"
    answer: "March 3, 2021"
  - question: "It is 3 pm on May 4, 2024. What is the date tomorrow?"
    answer: "May 5, 2024"
  - question: "从2024年3月1日到2024年3月10日一共有多少天？首尾都算。"
    answer: "10"
  - question: "How many Mondays are there from May 6, 2024 to May 20, 2024 (counting both dates)?
      Answer with a number."
    answer: "3"
  - question: "Between May 6, 2024 and May 20, 2024 (counting both dates), how many times does
      Monday occur?"
    answer: "3"
  - question: "My dentist appointment is on June 3, 2024. What date is 2 days before my dentist
      appointment?"
    answer: "June 1, 2024"
  - question: "How many days are there from March 1, 2023 to March 20 of the same year?"
    answer: "19"
  - question: "某年3月1日是星期一，3月10日是星期几？"
    answer: "星期三"
  - question: "Is 200 years before May 1, 1700 a Monday?"
    abstain: true
  - question: "7月1日到8月31日有多少天"
    abstain: true
  - question: "3月1日和3月5日中间隔了多少天"
    abstain: true
  - question: "3月1日和3月5日之间有多少天"
    abstain: true
