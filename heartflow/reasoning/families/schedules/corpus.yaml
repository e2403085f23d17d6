cases:
  - question: I'm busy 9-10 and 11-12, which slot is free?
    choices: ["9-10", "10-11", "11-12"]
    answer: "10-11"
  - question: "I have a team meeting from 9am to 10:30am, lunch from noon to 1pm and a call 2-3pm. \
      Which of these times works for a one-hour workshop?"
    choices: ["10am", "11am", "2:30pm"]
    answer: "11am"
  - question: "Ivo is free from 9am to 1pm. Jo is available between 11am and 3pm. When can they \
      both meet?"
    answer: "11am to 1pm"
  - question: My workday is 9 to 5. I have meetings 9-11 and 1-5. When am I free?
    answer: "11 to 1"
  - question: The room is booked 13:00-14:30 and 15:00-16:00. Is it free at 14:45?
    answer: "Yes"
  - question: "Ivo is busy until 11am and Jo is busy after 2pm. What is the earliest time they can \
      meet?"
    answer: "11am"
  - question: "Ivo woke up at 8am. He was at the gym from 8am to 10am. Jo saw Ivo painting a fence \
      from 1pm to 4pm. The bank closes at 4pm. When could Ivo have gone to the bank?"
    answer: "10am to 1pm"
  - question: 我上午9点到10点开会，11点到12点上课，哪个时间段有空？
    choices: ["9点到10点", "10点到11点", "11点到12点"]
    answer: "10点到11点"
  - question: 小林下午1点到4点有空，小周下午3点到6点有空，他们什么时候都有空？
    answer: 下午3点到下午4点
  - question: 会议室9:00-10:30和14:00-15:00已被预订，以下哪个时段可以用？
    choices: ["10:00-11:00", "11:00-12:00"]
    answer: "11:00-12:00"
  - {question: 我明天两点到三点半有课。我三点有空吗？, answer: 否}
  - question: I've got class 8-10, lab 10-12 and practice 2-4. When can I grab lunch?
    choices: ["9-10", "12-2", "3-4"]
    answer: "12-2"
  - question: "My calendar: 9-10 standup, 10-12 review, 1-3 interview. Which slot is open?"
    choices: ["12-1", "11-12"]
    answer: "12-1"
  - question: Al is free 9am-12pm and 2pm-5pm. Bo is free 11am-1pm. What's their common free time?
    answer: "11am to 12pm"
  - question: "The library is open from 9am to 6pm. I'm in class from 9am to 2pm and at work from \
      3pm to 6pm. When can I go to the library?"
    answer: "2pm to 3pm"
  - {question: "I have a meeting from 2 to 3:30. Can I take a call at 3?", answer: "No"}
  - question: "小王8点起床，8点到10点在图书馆，10点到12点在健身房，下午2点到5点在上班。超市5点关门\
      。他什么时候可能去了超市？"
    choices: ["8点到10点", "12点到2点"]
    answer: "12点到2点"
  - question: 我9点到10点有会，10点半到12点也有会，想找半小时打电话，几点合适？
    choices: ["9点半", "10点", "11点"]
    answer: "10点"
  - {question: "小张周一、周二有空，小李周二、周五有空，两人哪天可以见面？", answer: "周二"}
  - question: 图书馆9点到17点开放，我9点到12点上课，13点到17点打工，我什么时候能去图书馆？
    answer: "12:00到13:00"
  - {question: "I'm free from 9 to 12 except 10 to 11. Am I free at 10:30?", answer: "No"}
  - question: I have meetings at 9-10, 10:30-12 and 1-3. What's my longest free gap?
    answer: "12 to 1"
  - question: Sam has class from 9 to 11 and soccer from 1 to 3. Is he free at noon?
    answer: "Yes"
  - question: 我下午2点到4点有课，4点半到6点开会，中间什么时候有空？
    answer: 下午4点到下午4点30分
  - question: 小李上午9点到11点有空，小王10点到12点有空，他们最早几点能见面？
    answer: 上午10点
  - question: "Tomorrow I've got the dentist 9-10 and a lunch 12-1:30. Which of these could I book \
      a haircut in?"
    choices: ["9:30-10:30", "10:30-11:30", "1-2"]
    answer: "10:30-11:30"
  - question: Al can meet between 1pm and 4pm, Bo between 3pm and 6pm. When are both free?
    answer: "3pm to 4pm"
  - question: "Al's free 9-11, Bo's free 10-12 and Cy's free 10:30-1. What window works for all \
      three?"
    answer: "10:30 to 11"
  - question: Room 4 is booked from 9 to 11 and again from 1 to 3. Is it available from 11 to 12?
    answer: "Yes"
  - question: I'm in meetings from 9 until noon and from 1 until 5. When's my only break?
    answer: "12 to 1"
  - question: "The shop opens at 9am and closes at 5pm. Al was at school from 9am to 3pm. When \
      could he have visited the shop?"
    answer: "3pm to 5pm"
  - question: "Al got up at 7am, jogged from 7am to 8am, and worked from 10am to 6pm. The post \
      office closed at 6pm. When could Al have gone to the post office?"
    answer: "8am to 10am"
  - question: I'm only free after 3pm and Bo has to leave at 5pm. When can we meet?
    answer: "3pm to 5pm"
  - {question: "Busy: 9-10, 11-12. Free slot between 9 and 12?", answer: "10 to 11"}
  - question: "Al is busy on Monday and Tuesday, Bo is busy on Wednesday and Friday. Which weekday \
      can they meet?"
    choices: [Monday, Thursday, Friday]
    answer: Thursday
  - question: 我今天下午1点到3点开会，4点到6点有课，想约朋友喝一个小时咖啡，哪个时间合适？
    choices: ["2点到3点", "3点到4点"]
    answer: "3点到4点"
  - question: 小王的空闲时间是9点到12点，小李的空闲时间是11点到下午2点，两人都有空的时间段是？
    answer: 上午11点到中午12点
  - question: 会议室上午9点到10点、11点到12点都被占用了，上午9点到12点之间还有哪段是空的？
    answer: 上午10点到上午11点
  - question: 张老师8:00-9:40和10:00-11:40有课，14:00-15:00开会，下面哪个时间他有空？
    choices: ["9:00", "13:00"]
    answer: "13:00"
  - {question: "我3点以后有空，他5点以前有空，我们什么时候能见面？", answer: "3点到5点"}
  - question: "小明早上7点起床，7点到9点在跑步，9点到11点在写作业，12点到下午3点在看电影，书店下午3\
      点关门。他可能是什么时候去的书店？"
    choices: ["9点到11点", "11点到12点"]
    answer: "11点到12点"
  - {question: "我下午2点到4点有个会，3点半能接电话吗？", answer: "否"}
  - {question: "甲周一周三有空，乙周三周五有空，丙周三周四有空，哪天三个人都有空？", answer: "周三"}
  - question: I'm usually busy 9-10 and 11-12, which slot is free?
    choices: ["9-10", "10-11"]
    abstain: true
  - question: I'm busy 9-10 on Monday. Which slot is free on Tuesday?
    choices: ["9-10", "10-11"]
    abstain: true
  - question: I have a cancelled meeting 9-10. Which slot is free?
    choices: ["9-10", "10-11"]
    abstain: true
  - {question: "I'm busy 6pm-9pm. Am I free at 8?", abstain: true}
  - {question: "Ivo is busy 9-10. When is Jo free?", choices: [9-10, 10-11], abstain: true}
  - {question: "I'm busy 9-10. When am I free?", abstain: true}
  - question: 我9点到10点可能开会，哪个时间段有空？
    choices: ["9点到10点", "10点到11点"]
    abstain: true
  - {question: "I'm busy 9-10. When is my meeting?", choices: ["9-10", "10-11"], abstain: true}
  - {question: "I have a meeting 9-10 and lunch 12-1. How long is the meeting?", abstain: true}
  - {question: "I'm free 9-12 and have a meeting 10-11. How long is the meeting?", abstain: true}
  - {question: "I'm free 9-12. Am I free at 3?", abstain: true}
  - question: Al is free 9-11 in London and Bo is free 10-12 in Paris. When can they meet?
    abstain: true
  - question: Al is free 9-11. Bo is free 10-12. When is the latest they can meet?
    abstain: true
  - question: 我9点到10点开会，会议是什么时候？
    choices: ["9点到10点", "10点到11点"]
    abstain: true
  - question: I have pottery 9-10 and choir 11-12. Which slot is free?
    choices: ["9-10", "10-11", "11-12"]
    answer: "10-11"
  - question: "Maya has karate from 3pm to 4pm and a piano recital from 5pm to 6pm. Is she free at \
      4:30pm?"
    answer: "Yes"
  - question: Dentist has slots at 9am, 11am and 3pm. I'm busy 8am-1pm. Which one works?
    answer: "3pm"
  - question: Ann is free 9-12 and Bob 11-2. Calculate their common time in minutes.
    answer: "60"
  - question: Kim is free Mon/Wed/Fri. Lee is free Tue/Wed. Which day can they both meet?
    answer: Wednesday
  - {question: "I have class 9-11 and lab 12-3. How many hours are free in between?", answer: "1"}
  - question: The room is booked 9-10 and 10:30-12. Can I fit a 45 minute meeting between them?
    answer: "No"
  - question: "A studio, open 10:00-18:00, is booked 10:00-12:00 and 13:00-15:00. Find the \
      earliest start of a two-hour session."
    answer: "15:00"
  - question: Jo is babysitting from 1pm to 3pm and gardening from 4pm to 6pm. When is Jo free?
    choices: ["1pm to 2pm", "3pm to 4pm", "5pm to 6pm"]
    answer: "3pm to 4pm"
  - question: "My day: 9-10 standup, 10-12 coding, 1-3 errands. Which slot is free?"
    choices: ["10-11", "12-1", "2-3"]
    answer: "12-1"
  - question: I have spare time 9-10 and yoga 11-12. Which slot is free?
    choices: ["9-10", "10-11"]
    abstain: true
  - question: ann is busy 9-10, bob 11-12. when is ann free?
    choices: ["9-10", "11-12"]
    answer: "11-12"
  - question: ann has gym 9-10, bob 11-12. when is ann free?
    choices: ["9-10", "11-12"]
    abstain: true
  - {question: "I have Zumba 6pm-7pm. Am I free at 6:30pm?", answer: "No"}
  - question: I have a break 9-10 and class 10-11. Which slot is free?
    choices: ["9-10", "10-11", "11-12"]
    abstain: true
  - question: 小周9点到10点浇花，11点到12点遛狗，他哪个时段有空？
    choices: ["9点到10点", "10点到11点", "11点到12点"]
    answer: "10点到11点"
  - {question: "我周一周三行，小何周三周四行，定哪天？", answer: "周三"}
  - {question: "8:00—8:45读书，9:00—9:30练字，中间空闲多少分钟？", answer: "15"}
  - question: 诊所只剩9点、11点、16点三个号，我8点到12点开会，约哪个？
    choices: ["9点", "11点", "16点"]
    answer: "16点"
  - {question: "小王周二、周五有空，小李周五、周六有空，读书会应定在哪天？", answer: "周五"}
  - question: 小王9点到11点在线，小李10点到12点在线。什么时候都有空？
    choices: ["10点到11点", "13点到14点"]
    abstain: true
  - question: 小王9点到11点最合适，小李10点到12点有空。什么时候都有空？
    choices: ["10点到11点", "11点到12点"]
    abstain: true
  - question: 小王9点到11点能来，小李10点到12点能来。什么时候都有空？
    choices: ["10点到11点", "13点到14点"]
    answer: "10点到11点"
  - question: "I'm free Monday, Tuesday and Friday. Bo is free Tuesday and Thursday. What day \
      works for both of us?"
    answer: Tuesday
  - question: "Priya has a dental cleaning from 9 to 10, a budget review from 10 to 11:30 and \
      lunch from 12 to 1. Which slot is free?"
    choices: ["9:30-10", "11:30-12", "12-12:30"]
    answer: "11:30-12"
  - question: The court is reserved 8-10am and 11am-1pm. Is it available at 10:30am?
    answer: "Yes"
  - question: "Tom is at the vet from 1 to 2pm, at the bank from 2 to 3pm, and at the gym from 4 \
      to 5pm. When is he free?"
    choices: ["1-2pm", "3-4pm", "4-5pm"]
    answer: "3-4pm"
  - question: Ann is available 1pm to 4pm, Bo is available 3pm to 6pm. How long can they meet?
    answer: "1 hour"
  - question: I have zilch 9-10 and yoga 11-12. Which slot is free?
    choices: ["9-10", "11-12"]
    abstain: true
  - question: Ann has time 9-10. Bo has time 9-11. When can they meet?
    choices: ["9-10", "11-12"]
    answer: "9-10"
  - question: Ann has capacity 9-10. Bo has capacity 9-11. When can they meet?
    choices: ["9-10", "11-12"]
    abstain: true
  - question: Ann is free 9-11. Bo is free 10-12. When can Cy meeting fit?
    choices: ["10-11", "11-12"]
    abstain: true
  - question: I have class 9-11. When is the budget meeting?
    choices: ["9-10", "11-12"]
    abstain: true
  - question: Ann is free Monday and Tuesday. Bo is free Tuesday. Which day is Ann's meeting?
    abstain: true
  - {question: "Ann is free Monday. What day is it today?", abstain: true}
  - {question: "Ann is free Monday. What day is it?", abstain: true}
  - question: 小王9点到11点OK，小李10点到12点OK。什么时候能约？
    choices: ["10点到11点", "13点到14点"]
    abstain: true
  - question: 小王9点到11点均可，小李10点到12点均可。什么时候能约？
    choices: ["10点到11点", "13点到14点"]
    abstain: true
  - question: 小王9点到11点能到场，小李10点到12点能到场。什么时候能约？
    choices: ["10点到11点", "13点到14点"]
    abstain: true
  - question: 小王9点到11点愿意，小李10点到12点愿意。什么时候能约？
    choices: ["10点到11点", "13点到14点"]
    abstain: true
  - question: 小张上午9点到10点备课，10点到11点批作业，下午2点到3点家访。他什么时候有空？
    choices: [上午9点到10点, 上午11点到12点, 下午2点到3点]
    answer: 上午11点到12点
  - {question: "小王周一有空，今天是星期几？", abstain: true}
  - question: "My lecture finishes at 10:50 and the next one starts at 10:15. How long is the \
      break, in minutes?"
    abstain: true
  - question: Kim is out Monday, Lee is out Tuesday. Which day is nobody out?
    choices: [Monday, Tuesday, Friday]
    answer: Friday
  - question: The van's booked from 9:00 to 11:00. Can I borrow it from 10:00 to 12:00?
    answer: "No"
  - question: The van is free from 9:00 to 11:00 and otherwise free. Is it free at 12:00?
    abstain: true
  - {question: "琴房9点到11点有人订了。10点到12点能不能用？", answer: 否}
  - {question: "我9点到11点有课，其余时间都可能有事。12点有空吗？", abstain: true}
  - {question: "第一节课9:45下课，第二节课10:05上课，中间休息多少分钟？", answer: "20"}
  - question: "Kim can't make Monday or Friday. Lee can't make Tuesday or Thursday. Which weekday \
      is left?"
    answer: Wednesday
  - question: "Kim can't make Monday or Friday. Lee can't make Tuesday or Thursday. Which day is \
      left?"
    abstain: true
  - {question: "I have choir from 9 to 11. Would 10:15 work for a call?", answer: "No"}
  - {question: "Kim has class from 9 to 11. Would 10:15 work for me?", abstain: true}
  - {question: "Kim is busy 9-11. Lee is busy 1-2. Is 9 to 10 free?", abstain: true}
  - {question: "I'm busy 9-10. What is the earliest time I am free?", abstain: true}
  - {question: "小林13点到15点忙，小何14点到16点忙。13点以后两人最早几点都有空？", answer: "16:00"}
  - question: "My lecture finishes at 9:50 and the next one starts at 10:15. How long is the \
      break, in minutes?"
    answer: "25"
  - {question: "上午9点到11点，我9点到10点开会。空闲多少分钟？", answer: "60"}
  - {question: "9点到11点，小林开会，小何10点到12点有空。两人都有空多少分钟？", abstain: true}
  - question: "Kim and Lee are free on Mon/Tue and Tue/Fri respectively. Which day can they both \
      meet?"
    answer: Tuesday
  - question: Una is free 9-12 and Vic is free 10-1. What is the latest a one-hour call can start?
    answer: "11"
  - question: Una is free 9:00-12:00 and Vic is free 11:00-14:00. They can meet at
    choices: ["9:30", "11:30", "13:00"]
    answer: "11:30"
  - question: Una is free 9:00-12:00 and Vic is free 11:00-14:00. Their common slot is
    choices: ["9:00-10:00", "11:00-12:00"]
    answer: "11:00-12:00"
  - question: Una is free 9:00-12:00 and Vic is free 11:00-14:00. How soon can they meet?
    answer: "11:00"
  - question: Una has time from 9 to 11, Vic from 10 to 12. When can the two of them get together?
    answer: "10 to 11"
  - question: Una is off Monday and Friday. Vic is off Friday and Sunday. Which day are both off?
    answer: Friday
  - question: "Una is out of town Monday and Tuesday. Vic is traveling Thursday. The day that \
      works for both is"
    choices: [Monday, Wednesday, Thursday]
    answer: Wednesday
  - question: My lecture finishes at 2:30pm and my lab begins at 4pm. How long is the break?
    answer: "90 minutes"
  - {question: "I'm in meetings 9-11 and 1-3. Am I available at 2?", answer: "No"}
  - {question: "I have a meeting from 2 to 3. Does a call at 2:30 clash with it?", answer: "Yes"}
  - {question: "I have class 10:00-11:30. Does 11:00-12:00 conflict with it?", answer: "Yes"}
  - {question: "I'm busy from 9 to 11. Am I busy at 10?", answer: "Yes"}
  - question: The room is booked 9:00-10:30 and 11:00-12:00. Is it occupied at 10:45?
    answer: "No"
  - question: "Pat is available 1pm-4pm, Lou is available 3pm-6pm. For how many hours do their \
      schedules overlap?"
    answer: "1"
  - question: Pat's free 1-4pm, Lou's free 3-6pm. What time works for both of them?
    answer: "3pm to 4pm"
  - question: I'm free after 3pm and Kay is free until 5pm. What window do we share?
    answer: "3pm to 5pm"
  - question: "Mia can meet Tuesday or Thursday, Noel only Thursday or Friday. Which day should \
      they pick?"
    answer: Thursday
  - question: "Mia is free every day except Tuesday. Noel is free Tuesday and Friday. Which day \
      works?"
    answer: Friday
  - question: 小周周一、周三有空，小吴周三、周五有空。两人见面应选
    choices: [周一, 周三, 周五]
    answer: 周三
  - question: 小周9点到11点有空，小吴10点到12点有空，两人都有空的时间是
    choices: ["9点到10点", "10点到11点"]
    answer: "10点到11点"
  - {question: "我下午2点到4点开会，3点有空吗？", answer: "否"}
  - {question: "我下午2点到4点开会，3点忙吗？", answer: "是"}
  - {question: "我下午2点到4点有课，3点到5点的讲座冲突吗？", answer: "是"}
  - {question: "会议室9点到10点、11点到12点已被预订，10点到11点可以用吗？", answer: "是"}
  - {question: "小周除了周二都有空，小吴只有周二和周四有空，哪天能见面？", answer: "周四"}
  - question: 小周14:00-16:00方便，小吴15:00-18:00方便，他们的空闲时间重叠多久？
    answer: "1小时"
  - {question: "第一节课9:40下课，第二节课10:00上课，课间有多少分钟？", answer: "20"}
  - {question: "老陈周一周二来不了，老何周三有事，周一到周四哪天大家都能来？", answer: "周四"}
  - {question: "我周一周二休息，图书馆周一休息，哪天能一起去？", abstain: true}
  - question: Una is free 9-12 and Vic is free 10-1. What is the latest they can meet?
    abstain: true
  - question: Una is free 9:00-12:00 and Vic is free 11:00-14:00. Their meeting is
    choices: ["9:30", "11:30"]
    abstain: true
  - {question: "I have a meeting from 2 to 3. Does a call at 1:45 clash with it?", abstain: true}
  - question: I have a meeting from 2 to 3. Does a 10-minute call at 1:45 clash with it?
    answer: "No"
  - {question: "Una is busy 9-11. Is Vic busy at 10?", abstain: true}
  - {question: "Una is busy 9-11. Am I busy at 10?", abstain: true}
  - {question: "I am busy 9-11. Is she busy at 10?", abstain: true}
  - {question: "我9点到10点、11点到12点有会。会议最早几点开始？", abstain: true}
  - {question: "The shop is open 9-5. Una is busy 9-4. When is she free?", answer: "4 to 5"}
  - question: Una is free 9-12. Vic is not available 9-11. When can they meet?
    answer: "11 to 12"
  - question: Una's busy until 2pm and Vic has to leave at 4pm. When can they talk?
    answer: "2pm to 4pm"
  - {question: "Tom is at work from 9am to 5pm. Is he free at 6pm?", answer: "Yes"}
  - question: Sara is available Mon, Wed and Fri; Tim on Tue and Wed. What day can they both make?
    answer: Wednesday
  - question: "Sara is available Monday and Wednesday. Tim is available Wednesday and Friday. Is \
      Monday OK for both?"
    answer: "No"
  - question: "Sara is available Monday and Wednesday. Tim is available Wednesday and Friday. Can \
      they meet on Wednesday?"
    answer: "Yes"
  - question: "Sara is free from 1 to 4, Tim from 2 to 5, and Uli from 3 to 6. When are all three \
      free?"
    answer: "3 to 4"
  - question: Sara is free from 1 to 4 and Tim from 2 to 5. How many hours do they have in common?
    answer: "2"
  - question: Sara is free from 1 to 4 and Tim from 2 to 5. How long is the overlap?
    answer: "2 hours"
  - question: Sara is free from 1 to 2 and Tim from 3 to 5. Do their free times overlap?
    answer: "No"
  - question: Sara is free from 1 to 2 and Tim from 3 to 5. Is there a time that works for both?
    answer: "No"
  - question: My meetings are 9-10 and 10:30-12. How many free minutes are there between them?
    answer: "30"
  - question: "I have meetings from 9 to 10 and 11 to 12. Could I squeeze in a 90-minute workout \
      between them?"
    answer: "No"
  - {question: "小林周一、周三有空，小何周三、周五有空。周一两人能见面吗？", answer: "否"}
  - {question: "小林周一、周三有空，小何周三、周五有空。他们哪一天都有空？", answer: "周三"}
  - {question: "小林1点到4点有空，小何2点到5点有空。两人的共同空闲时间有几个小时？", answer: "2"}
  - {question: "小林1点到2点有空，小何3点到5点有空。两人能约上吗？", answer: "否"}
  - {question: "小林上午9点到11点开会，下午2点到4点上课。他中午12点有空吗？", answer: "是"}
  - {question: "小林9:00-10:00开会，10:30-12:00培训，中间空了多少分钟？", answer: "30"}
  - {question: "小林9:00-10:00开会，10:30-12:00培训，两者之间有多少分钟空闲？", answer: "30"}
  - question: 会议室9:00-11:00被市场部占用，13:00-15:00被财务部占用。下面哪个时段可以预订？
    choices: ["10:00-11:00", "11:00-12:00", "14:00-15:00"]
    answer: "11:00-12:00"
  - {question: "我3点以后有空，小何5点之前有空，我们什么时间能碰面？", answer: "3点到5点"}
  - {question: "我9点到12点要上班，10点能去健身吗？", answer: "否"}
  - {question: "Sara is free Monday. Is she free on Tuesday?", abstain: true}
  - {question: "Sara is busy Monday. Is she free on Monday?", answer: "No"}
  - {question: "Sara is busy Monday. Can she go on Tuesday?", answer: "Yes"}
  - question: Sara is free Monday and Tim is free Monday and Friday. Is Tim free on Friday?
    answer: "Yes"
  - question: Sara is free Monday and Tim is free Friday. Is the meeting on Monday?
    abstain: true
  - {question: "Sara is free Monday and Tim is free Monday. Do they meet on Monday?", abstain: true}
  - question: Sara is free Monday and Tim is free Friday. Does Sara work on Monday?
    abstain: true
  - question: Sara is free Monday and Tim is free Friday. Is the gym open on Monday?
    abstain: true
  - {question: "Sara is free Monday and Tim is free Friday. Is today Monday?", abstain: true}
  - {question: "Sara is busy Monday. Is Tuesday a weekday?", abstain: true}
  - question: Sara is free 9-11 and Tim is free 10-12. Each works for
    choices: ["9-10", "10-11"]
    abstain: true
  - question: I have a meeting 9-10. The time of my meeting is
    choices: ["9-10", "10-11"]
    abstain: true
  - question: I have class 9-10 and gym 11-12. The time I go to the gym is
    choices: ["11-12", "10-11"]
    abstain: true
  - {question: "I have class 9-10 and gym 11-12. When do I play?", abstain: true}
  - question: 我9点到10点开会，11点到12点上课。开会的时间是
    choices: ["9点到10点", "10点到11点"]
    abstain: true
  - question: 我9点到10点开会，11点到12点上课。会议安排在
    choices: ["9点到10点", "10点到11点"]
    abstain: true
  - question: 我9点到10点开会，11点到12点上课。会议在几点进行？
    choices: ["9点到10点", "10点到11点"]
    abstain: true
  - question: 我9点到10点开会，11点到12点上课。我开会是
    choices: ["9点到10点", "10点到11点"]
    abstain: true
  - {question: "I have a meeting 9-10. I take the meeting at", choices: ["9", "10"], abstain: true}
  - question: I have a meeting 9-10 and a call 9:30-11. The overlap is
    choices: ["9:30-10", "11-12"]
    abstain: true
  - question: I have a meeting 9-10 and a call 9:30-11. When do they coincide?
    choices: ["9:30-10", "11-12"]
    abstain: true
  - {question: "I have a meeting 9-10 and a call 9:30-11. Do they overlap?", abstain: true}
  - question: Una is busy 9-11 and Vic is busy 10-12. The overlap is
    choices: ["10-11", "12-1"]
    abstain: true
  - question: Una has class 9-11 and Vic has class 10-12. When do they have class together?
    choices: ["10-11", "12-1"]
    abstain: true
  - question: Una has class 9-11 and Vic has class 10-12. When are they in class at the same time?
    choices: ["10-11", "12-1"]
    abstain: true
  - question: 我9点到10点开会，9点半到11点上课。重叠的时间是
    choices: ["9点半到10点", "11点到12点"]
    abstain: true
  - question: Una is busy 9-11 and Vic is busy 10-12. Their shared time is
    choices: ["10-11", "12-1"]
    abstain: true
  - question: I have a meeting 9-10 and lunch 12-1. The time I reserve is
    choices: ["9-10", "10-11"]
    abstain: true
  - {question: "我9点到10点开会。会议定在", choices: ["9点", "11点"], abstain: true}
  - question: "Ivy went to the bank. Ivy woke up at 7am. Bo saw Ivy jogging from 7am to 9am. Cy \
      saw Ivy reading from 10am to 5pm. The bank was closed after 5pm. When could Ivy have gone to \
      the bank?"
    choices: ["7am to 9am", "9am to 10am"]
    answer: "9am to 10am"
  - question: "9-11 is booked. Is 10-12 free?"
    answer: "No"
  - question: "Free times: Ann 9-11, Bo 10-12. When can they meet?"
    choices: ["9-10", "10-11"]
    answer: "10-11"
  - question: Ann is free 9-11 and Bo is free 10-12. They want to meet. When are both free?
    choices: ["9-10", "10-11"]
    answer: "10-11"
  - question: They both work 9-12. Ann is busy 9-10 and Bo is busy 11-12. When can they meet?
    choices: ["9-10", "10-11"]
    answer: "10-11"
  - question: Ann is free any time from 9 to 11. Bo is free from 10 to 12. When can they meet?
    choices: ["9-10", "10-11"]
    answer: "10-11"
  - question: I am busy 9-11 but otherwise free. Am I free at 10?
    answer: "No"
  - question: I am free from 9 to 10. Is there time for a 30 minute call?
    answer: "Yes"
  - question: I have a meeting from 9 to 11. Is 10-12 still clear?
    answer: "No"
  - question: I have choir from 9 to 11. Would 11-12 work for a call?
    answer: "Yes"
  - question: I am booked solid from 9 to 11. Am I free at 10?
    answer: "No"
  - question: "Una is free 9:00-12:00 and Vic is free 11:00-14:00. How late can they start a 30 \
      minute meeting?"
    answer: "11:30"
  - question: "Mia is free every weekday except Tuesday. Noel is free Tuesday and Friday. Which \
      day works?"
    answer: Friday
  - question: "小林今天去了银行。小林7点起床。小何看到小林7点到9点在跑步。小孟看到小林10点到17点在\
      看书。银行17点关门。小林可能在什么时间去了银行？"
    choices: ["7点到9点", "9点到10点"]
    answer: "9点到10点"
  - question: 空闲时间：甲9点到11点，乙10点到12点。两人什么时候都有空？
    choices: ["9点到10点", "10点到11点"]
    answer: "10点到11点"
  - question: 小林9点到11点开会，小林15点要走。小林16点有空吗？
    answer: 否
  - question: 我9点到11点开会，其余时间都有空。14点有空吗？
    answer: 是
  - question: 我9点上班，12点下班，9点到11点开会。空闲多少分钟？
    answer: "60"
  - question: 我9点到11点开会，10点有没有空？
    answer: 否
  - question: 甲9点到11点有空，乙10点到12点有空。两人同时有空的时间一共有多少分钟？
    answer: "60"
  - question: 甲礼拜一和礼拜三有空，乙礼拜三和礼拜五有空。哪天能见面？
    answer: 周三
  - question: 我9点到11点开会，10点到12点会不会冲突？
    answer: 是
  - question: 我9点到11点开会，其余时间都没事。14点有空吗？
    answer: 是
  - question: 甲9点到11点有空，乙10点到12点有空，其他时间都不行。两人什么时候都有空？
    answer: "10点到11点"
  - question: "I have zero meetings from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I have 0 meetings from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I have a scrapped meeting from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I have a declined meeting from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I have a potential meeting from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I am at liberty from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I am unscheduled from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "Al avoids meetings from 9am to 11am. Is Al free at 10am?"
    abstain: true
  - question: "Al hates meetings from 9am to 11am. Is Al free at 10am?"
    abstain: true
  - question: "Al seldom is free from 9am to 11am. Is Al free at 10am?"
    abstain: true
  - question: "Al hardly works on Monday. Is Al free on Monday?"
    abstain: true
  - question: "Al has class from 9am to 11am. Can Al attend class at 10am?"
    abstain: true
  - question: "I have a meeting from 9am to 11am. Am I free at 10am tomorrow?"
    abstain: true
  - question: "I had a meeting from 9am to 11am yesterday. Am I free at 10am?"
    abstain: true
  - question: "The gym is open 9am-5pm. Al is busy 9am-11am. When is the gym open?"
    abstain: true
  - question: "我9点到11点开会。我明天10点有空吗？"
    abstain: true
  - question: "I have a lapsed booking from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I have a tbc meeting from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I am unbusy from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I am contactable from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I am bookable from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I have a dropped class from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I am awake from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I am home from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I have a hole from 9am to 11am. Am I free at 10am?"
    abstain: true
  - question: "I have class from 9am to 11am. Am I free at 10am on Friday?"
    abstain: true
  - question: "Al ditches class from 9am to 11am. Is Al free at 10am?"
    abstain: true
  - question: "The coach cancels practice from 9am to 11am. Is the coach free at 10am?"
    abstain: true
  - question: "小李下午2点到4点上课。小李下午3点能上课吗？"
    abstain: true
  - question: "小李下午2点到4点逃课。小李下午3点有空吗？"
    abstain: true
  - question: "Joe has a proposed meeting from 1pm to 3pm. Is Joe free at 2pm?"
    abstain: true
  - question: "Joe is unengaged from 1pm to 3pm. Is Joe free at 2pm?"
    abstain: true
  - question: "Joe has gym from 1pm to 3pm. Is Joe free at 2pm tomorrow?"
    abstain: true
  - question: "小李1点到3点开会。小李2点能开会吗？"
    abstain: true
  - question: "Mia has a suspended class from 8am to 10am. Is Mia free at 9am?"
    abstain: true
  - question: "Mia dodges practice from 8am to 10am. Is Mia free at 9am?"
    abstain: true
  - question: "Mia is jobless from 8am to 10am. Is Mia free at 9am?"
    abstain: true
  - question: "Mia has choir from 8am to 10am. Can Mia attend choir at 9am?"
    abstain: true
  - question: "Mia has choir from 8am to 10am. Is Mia free at 9am on Monday?"
    abstain: true
  - question: "小周8点到10点旷工。小周9点有空吗？"
    abstain: true
  - question: "小周8点到10点有课。小周明天9点有空吗？"
    abstain: true
  - question: "Omar has a withdrawn booking from 3pm to 5pm. Is Omar free at 4pm?"
    abstain: true
  - question: 小韩3点到5点有课。小韩4点能上课吗？
    abstain: true
