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
  - question: "Omar moved house on Aug 30, 2019. 12 days have passed since then. What is the date today?"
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
