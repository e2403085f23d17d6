cases:
  - question: "What time is 3 hours after 10:45 pm?"
    answer: "1:45 am"
  - question: "3 hours after 10:45 pm"
    answer: "1:45 am"
  - question: "What time was it 90 minutes before 00:30?"
    answer: "23:00"
  - question: "What is 9:15 AM + 3:50?"
    answer: "1:05 PM"
  - question: "What is 14:20 plus 2 hours 45 minutes?"
    answer: "17:05"
  - question: "It is half past 3 now. What time will it be in 40 minutes?"
    answer: "4:10"
  - question: "What time is 3 hours after 10:45?"
    abstain: true
  - question: "What time is 3 hours after 10:45?"
    choices: ["1:45", "2:45"]
    answer: "1:45"
  - question: "What is 20:00 + 5:00?"
    abstain: true
  - question: "What time is 2 hours after 25:00?"
    abstain: true
  - question: "What time is 2 months after 3 pm?"
    abstain: true
  - question: "A film starts at 7:30 pm and lasts 2 hours 15 minutes. When does it end?"
    answer: "9:45 pm"
  - question: "A film starts at 7:30 pm and lasts 2 hours. When does the party end?"
    abstain: true
  - question: "How many minutes are there between 9:40 am and noon?"
    answer: "140"
  - question: "How long is it from 10 pm to 6:30 am?"
    answer: "8 hours 30 minutes"
  - question: "How long is it from 9:00 to 5:00?"
    abstain: true
  - question: "How long is it from 9 am to 5:30, in hours?"
    answer: "8.5"
  - question: "How long is it from 9 am to 11 am?"
    choices: ["90 minutes", "120 minutes"]
    answer: "120 minutes"
  - question: "A meeting started at 09:05 and ended at 11:40. How long was the meeting? Answer in
      HH:MM."
    answer: "02:35"
  - question: "What is the time difference between 2024-02-28 22:00 and 2024-03-01 06:30?"
    answer: "1 day 8 hours 30 minutes"
  - question: "How long is it from 2024-05-01 10:00 +0200 to 2024-05-01 10:00 -0500?"
    answer: "7 hours"
  - question: "How long is it from Monday, 1 May 2024 10:00 to 2 May 2024 10:00?"
    abstain: true
  - question: "What time is 3 hours after 10:45 pm in Tokyo?"
    abstain: true
  - question: "现在是下午3点半，再过45分钟是几点？"
    answer: "下午4:15"
  - question: "晚上10点45分的3小时后是几点？"
    answer: "凌晨1:45"
  - question: "14:20加上50分钟是几点？"
    choices: ["15:10", "15:20"]
    answer: "15:10"
  - question: "电影19:30开始，放映1小时50分钟，什么时候结束？"
    answer: "21:20"
  - question: "从上午8时20分到11时经过了多少分钟？"
    answer: "160"
  - question: "从上午8时到下午2时经过了多长时间？"
    choices: ["6小时", "5小时"]
    answer: "6小时"
  - question: "比赛14:00开始，15:35结束，一共用了多长时间？"
    answer: "1小时35分钟"
  - question: "从2024年2月28日22:00到2024年3月1日6:00是多少小时？"
    answer: "32"
  - question: "上午12点再过1小时是几点？"
    abstain: true
  - question: "What is 3:20 plus 10 seconds?"
    abstain: true
  - question: "A song starts at 1:20 and ends at 3:45. How long is the song?"
    abstain: true
  - question: "A conference started on May 1, 2024 and ended on May 3, 2024. How long did it last?"
    abstain: true
  - question: "How long is it from 01:20 to 03:45? Answer in MM:SS."
    abstain: true
  - question: "A transatlantic flight left at 10 pm and arrived at 9 am. How long was the flight?"
    abstain: true
  - question: "What time is half an hour after 11 in the morning?"
    answer: "11:30 am"
  - question: "What time is 1 hour after 12 in the evening?"
    abstain: true
  - question: "3时整，钟面上时针与分针的夹角是多少度．"
    answer: "90"
  - question: "Write 3:40 pm in 24-hour time."
    answer: "15:40"
  - question: "从2时到5时，时针旋转了多少度？"
    answer: "90"
  - question: "What is the angle between the hands of a clock at 3:30?"
    answer: "75"
  - question: "从1时到3时，分针旋转了多少度．"
    answer: "720"
  - question: "Write 3:40 in 24-hour time."
    abstain: true
  - question: "A film starts at 8:00 pm and ends at 9:00 pm. How long is the journey?"
    abstain: true
  - question: "A lesson begins at 10:50 am and ends at 11:35 am. How many minutes does it last?"
    answer: "45"
