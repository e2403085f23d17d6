# The English grammar of free and busy times. The format is described in reasoning/tagging.py.
names: [Will, May]
words:
  am: {am: [am]}
  period: {am: [a.m, a.m., in the morning], pm: [pm, p.m, p.m., in the afternoon, in the evening]}
  noon: [noon, midday]
  oclock: [o'clock]
  number: {"1": [one], "2": [two], "3": [three], "4": [four], "5": [five], "6": [six], "7": [seven], "8": [eight], "9": [nine], "10": [ten], "11": [eleven], "12": [twelve]}
  unit: {"60": [hour, hours, hr, hrs, h], "1": [minute, minutes, min, mins]}
  span: {"30": [half an hour, half hour], "90": [an hour and a half]}
  day:
    today: [today]
    tomorrow: [tomorrow]
    yesterday: [yesterday]
    monday: [monday]
    tuesday: [tuesday]
    wednesday: [wednesday]
    thursday: [thursday]
    friday: [friday]
    saturday: [saturday]
    sunday: [sunday]
  busy: [busy, booked, occupied, unavailable, tied up, taken, reserved, blocked, away, out, in use]
  free: [free, available, can do, can make]
  open: [open, opens]
  closed: [closed, closes, close, shuts]
  event: [meeting, meetings, class, classes, call, calls, appointment, appointments, lunch, dinner, breakfast, lecture, lectures, lesson, lessons, practice, gym, yoga, standup, stand up, interview, interviews, workshop, training, review, session, dentist, doctor, lab, seminar, exam, rehearsal, presentation, demo, sync, booking, bookings, shift, chat, errands, haircut, school, workout]
  hours: [workday, work day, working day, working hours, work hours, office hours]
  work: [work, works]
  teach: [teach, teaches]
  slot: [slot, slots, time, times, window, windows, period, block, option, options, time slot, time slots]
  gap: [gap, gaps]
  suits: [suits, suit, fits, fit, fit in, squeeze in, schedule, book, meet, talk, overlap, hold, take, left, good, possible, in common]
  calendar: [calendar, my schedule, my day]
  earliest: [earliest, first]
  woke: [woke up, wakes up, wake up, got up, get up]
  saw: [saw, spotted]
  seen: [was seen]
  went: [went to, visited, gone to, go to, been to]
  gone: [gone]
  want: [need, needs, want, wants, would like, "'d like"]
  remark: [we know that, possible times, here's my schedule, here is my schedule, otherwise i'm free, otherwise i am free]
  i: [i, me, my, "i'm", "i've"]
  group: [we, us, they, them, everyone, everybody, our, their]
  pronoun: [he, she, him, her, his, it]
  all: [both, all]
  common: [common, shared]
  be: [is, are, was, were, be, runs, run, goes, lasts]
  s: ["'s"]
  have: [have, has, had, got, there is, there's, there are, is there]
  can: [can, could, does, do, would, will, should]
  not: [not, isn't, aren't]
  adverb: [also, already, then, again, still, completely, only, another]
  a: [a, an]
  the: [the, these, the following, those]
  from: [from]
  to: [to, "-", –, —, "~", through]
  until: [until, till, til]
  between: [between]
  after: [after]
  before: [before]
  at: [at]
  on: [on]
  in: [in, during, within]
  for: [for]
  with: [with]
  of: [of]
  and: [and, but, while, plus]
  so: [so, if]
  pause: [",", ;, ":", (, )]
  when: [when]
  which: [which, what]
  reserved: [maybe, perhaps, might, may, probably, usually, often, sometimes, about, around, roughly, except, unless, or, no, never, nothing, cancelled, canceled, optional, tentative, possible meeting, skipped, moved, postponed, off, break, every, other, last, next, says, said, thinks, twin, someone, nobody, utc, gmt, est, pst, cet, dream, video, pretending]

parts:
  opening: pause{0,2} and? so? (date pause?)?
  boundary: pause|and|which|when
  date: on? day
  clock: number oclock? (am|period)? | noon
  range: (from|at)? clock (to|until) clock | between clock and clock | (after|before|until) clock
  ranges: range ((pause|pause? and) adverb{0,2} range){0,11}
  length: a? (number to? unit|span) | a unit
  person: i | pronoun | the word{1,2} | word (word|number|a)?? | the? event word (number|a)? | a
  what: (a|the|number)? (word|event)?? event (with (the|i)? word)?
  place: "the? <place: (word|event|open){1,3}>"
  link: (be|am|s|have|adverb|not|date){0,4}
  doing: (word|event|a|the|at|in|on|to|of|for|with|group|busy){1,9}
  filler: (be|am|s|can|have|i|group|all|the|a|of|for|to|in|on|with|slot|gap|free|open|suits|work|common|earliest|adverb|event|date|hours|calendar|pronoun)
  query: "(filler | <length: length> | <who: word|a> | and){0,16}"

rules:
  outing: "<subject: person> went place"
  recall: "between which slot can (<subject: person>|group) have (went place|gone) | when can (<subject: person>|group) (have|be)? went place"
  sighting: "(word saw <subject: person> | <subject: person> (seen|be)) <activity: doing> <busy: ranges> date?"
  waking: "<subject: person> woke at <start: clock>"
  closing: >-
    (place|pronoun) be? (closed (after|at) <end: clock> | open (at|from) <start: clock> (pause? and closed at <end: clock>)?)
  window: "(i|group|the|word s)? hours (be|pause)? <window: range> date? | (place|pronoun) (be|s) adverb? open <window: range> date? | <subject: person> work <window: range> date?"
  state: >-
    <subject: person>?? (s? calendar)? link <state: busy|free> date? pause? <times: ranges> date?
  engagement: >-
    (<subject: person> (be|am|s|have|adverb|date){0,3})?? adverb{0,2} ((in|at)? what | teach) (be|date){0,2} pause? <busy: ranges> date?
    | <busy: range> pause? what
  wish: "(<subject: person>|group) want query"
  check: "<asks: be|am|can> query (at <point: clock> | <slot: range>) (for <length: length>)? date?"
  question: "(at|in|between)? (when|which) query (<window: range> | between (group|the? event))? query"
  remark: "remark | calendar date? | <window: between clock and clock>"
