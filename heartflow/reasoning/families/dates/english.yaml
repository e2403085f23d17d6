text: |
  [<facts> [<pause>] [then|so]] <question> [<ending>] [<stop>]
  <question> [<pause>] (if|given [that]|when|assuming) <facts> [<ending>] [<stop>]
  <question> ? <facts> [<ending>] [<stop>]
  <facts> (<pause> [and]|and) <errand> <ahead> <pause> <wanted> (is that|(will|would) that be)
      [<ending>] [<stop>] => $facts [ask $wanted $ahead] $ending
ending: |
  [<pause>] (<format>|\( <format> [.] \))
  [,] (then|please|pls|exactly)
  [<pause>] (<counting>|\( <counting> \))
format: |
  [[please] (answer|reply|give|write|express|format) [it|(the|your) (answer|date|result)]]
      [in|as|using|use|with] [the] [format [:]] (<layout>|" <layout> ") [format|form] [please]
      => [layout $layout]
  [answer] in iso [8601] format => [layout yyyy - mm - dd]
counting: |
  inclusive | (including|counting) both [days|dates|ends|endpoints] => [inclusive]
  (not counting|not including|excluding|don 't count|do not count) the (start|starting|first)
      (day|date) =>
facts: |
  [if|say|let 's say|(suppose|supposing|assume|assuming|given|knowing|imagine|we know) [that]|since]
      <fact>
  <facts> (<pause> [and|so|therefore [,]|if]|and) <fact>

fact: |
  <a:subject> <is> [on] <b:day> [(to|for) (them|us|me)] => [is $a $b]
  <a:subject> <is> [on] <b:day> , which (is|was) <c:relative> => [is $a $b] [is $b $c]
  [in a certain year ,|this year [,]] <dated> <is> [on] (<weekday_name>|a <weekday_name>|<relative>)
      => [is $dated $weekday_name $relative]
  (it <is>|its) <b:day> <relative> | <relative> [,] it <is> <b:day> => [is $relative $b]
  ((it|this) (is|'s)|its) [currently] <stated> | the current [local] time is <clock> (of|on) <stated>
      => [is [named today] $stated]
  <relative> , <dated> , (<doing>|<remark>) => [is $relative $dated]
  <doing> (for|on) <relative> (, <dated>|\( <dated> \)) => [is $relative $dated]
  (<event>|<near> 's <occasion>) (is|was|has been) (rescheduled|moved|postponed) to [<clock>]
      <relative> , <dated> => [is $relative $dated]
  <event> was (scheduled|planned|supposed) (to be on|for|on) <dated> [,] but [it] was
      (delayed|postponed) by <length> to <relative> => [is [shift $dated + $length] $relative]
  <doing> on <stated> | on <stated> [,] <doing> => [is $stated $stated]
  <length> (have|has) (passed|gone by|elapsed) since <day> | it (has|'s) been <length> since <day>
      => [is [named today] [shift $day + $length]]
  <person> was born on <dated> => [is [named birth] $dated]
  (<person> and <person>|we|they) [got|were] married on <dated> => [is [named wedding] $dated]
  <relative> is <anniversary> | it is <anniversary> <relative> => [is $relative $anniversary]
  <belief> ([,] (but|and|while) <belief>)+ <pause> <name> is (correct|right)
      => $belief [trust $name]
  <convention>
  <name> (thought|believed) [that] <subject> <is> <a:dated> [,] but <same:subject> <is> (in
      fact|actually|really) <b:dated> , which is <length> later
      => [is $same $b] [is $b [shift $a + $length]]
  (starting (from|on)|start (from|at|on|with)|counting from) <dated> => [is $dated $dated]
  <day_of_month> <is> [on] [a] <weekday_name> => [is $day_of_month $weekday_name]
  (the|my) calendar (says|shows|reads) [it (is|'s)|today is] <stated> | today [:|,] <stated>
      => [is [named today] $stated]
  <event> <is> <length> (before|beforehand) => [is $event [shift [other_event] - $length]]
  <event> <is> <length> after => [is $event [shift [other_event] + $length]]
  (i|we) (have|'ve got) (a|an) <occasion_name> [on] <day> => [is [named the $occasion_name] $day]
  (i|we) <plan> (<relative>|on <weekday_name>|on <dated>)
      => [is [named we $plan] $relative $weekday_name $dated]
  <event_name> (was|is) (borrowed|bought|ordered|sent|issued|placed|signed) on <dated> [,] and
      <moment> <length> later => [is $dated $dated] [is [named $event_name $moment] [shift $dated + $length]]
  <event> <is> <length> away => [is $event [shift [named today] + $length]]
  (<event_name>|<it>) <moment> [on] <day> => [is [named $event_name $it $moment] $day]
  <person> <a:activity> <schedule> <pause> (today is <turn>|it is <turn> today) => [is [named
      today] [repeat $schedule $turn [$a]]]
belief: |
  <name> (thinks|believes|says) [that] <subject> <is> <stated>
      => [belief $name [is $subject $stated]]
name: |
  <word>
anniversary: |
  (her|his) (<rank>|<number> - year - old) birthday
      => [shift [named birth] + [$rank $number anniversary]]
  their (<rank>|<number> - year) [wedding] anniversary
      => [shift [named wedding] + [$rank $number anniversary]]
  their <jubilee> [wedding] anniversary => [shift [named wedding] + [$jubilee anniversary]]
jubilee: |
  silver => 25
  golden => 50
convention: |
  [in the <word> [,]] (people|we|they) [usually] (put|write) the day before the month [when
      (formatting|writing) (the date|dates)] => [order dmy]
  [in the <word> [,]] (people|we|they) [usually] (put|write) the month before the day [when
      (formatting|writing) (the date|dates)] => [order mdy]
  ([all] dates are [written] [in|as]|using|in) [the] <layout> [format] => [written $layout]
subject: |
  <relative> | <event> | <near> 's date | the date <near>
  the (current date|date) => [named today]
is: |
  is | was | were | 's | will be | (falls|fell|will fall|lands|landed) | happens to be
  (is|was) (scheduled|set|planned|booked) for | is going to be
  happens | happened | starts | begins | takes place | started | began | took place
# What someone did is beside the point, so long as it has no word of time, doubt or denial in it.
doing: |
  <person> <deed> (<thing_word>+|it) | (bought|ordered|started|paid|sent|got|left) (<thing_word>+|it)
      =>
  (a|an) <word> (is|was) (<word>|<deed>) =>
remark: |
  <is> (a|an) [<word>] day [[that] <person> will [never|always] <word>] =>
person: |
  <word> | i | we | he | she | they =>
deed: |
  <word> | bought | ordered | paid | sent | got | had | left | scheduled | booked | started | moved =>
thing_word: |
  <word> | <number> | <occasion> | a | an | the | his | her | my | our | their | and | with =>
# These keep the words out of <word>.
reserved: |
  no not never nobody none nothing someone everyone maybe perhaps probably possibly allegedly
      supposedly
  about around roughly almost nearly except unless until or if dream dreamed wrong false fake
      mistake
  calendars lunar julian hijri zone mars who what
clock: |
  <number> [: <number>] (am|pm) | noon =>

day: |
  <stated> | <relative> | <event>
  then | that [day|date] => [that]
stated: |
  <dated> | [a] <weekday_name>
relative: |
  <near>
  <length> (ago|back) [(from|of) <near>] => [shift [or_today $near] - $length]
  (in|after) <length> [' [time]|'s time|time|from (now|today)] | <length> [away] (from now|hence)
      => [shift [named today] + $length]
  <length> (later|afterward|afterwards) => [shift [present] + $length]
  <length> earlier => [shift [present] - $length]
  <length> [away|on] (after|from) <day> | <length> (following|past|beyond) <day> => [shift $day + $length]
  <length> (before|prior to|earlier than) <day> => [shift $day - $length]
  <length> later than <day> => [shift $day + $length]
  the (day|date) [right|immediately|just] (after|following) <day> => [shift $day + [1 day]]
  the (day|date) [right|immediately|just] (before|preceding|prior to) <day> => [shift $day - [1 day]]
  the (next|following) day => [shift [that] + [1 day]]
  the (previous day|day before) => [shift [that] - [1 day]]
  next <weekday> => [coming + $weekday]
  last <weekday> => [coming - $weekday]
  the (first|next) <weekday> after <day> | the <weekday> after <day> => [nearest $day + $weekday]
  the [last] <weekday> before <day> => [nearest $day - $weekday]
  <weekday> [of] next week => [in_week 1 $weekday]
  <weekday> [of] last week => [in_week -1 $weekday]
near: |
  today | now => [named today]
  tomorrow => [shift [named today] + [1 day]]
  yesterday => [shift [named today] - [1 day]]
length: |
  [exactly] <amount> ((,|[,] and) <amount>)*
amount: |
  <number> <unit> => [$number $unit]
  (a|an) [full|whole] <unit> => [1 $unit]
  <number> (full|whole|more|calendar) <unit> => [$number $unit]
  (a|one) fortnight => [2 week]
  a hundred days => [100 day]
  a thousand days => [1000 day]
unit: |
  hour|hours => hour
  day|days => day
  week|weeks => week
  month|months => month
  year|years => year
event: |
  <event_name> => [named $event_name]
event_name: |
  (the|my|our|his|her|their|<word> 's) (<occasion>|<word>|library book|<qualifier> <occasion>) => $words
  check - (in|out) | rent | school | class | term | payday | delivery => the $words
occasion: |
  meeting|deadline|party|exam|test|concert|appointment|flight|trip|wedding|birthday|interview|game|match
  conference|project|report|payment|rent|delivery|vacation|event|class|course|show|launch|festival|job
  essay|assignment|homework|invoice|bill|package|parcel|order|presentation|holiday|race|ceremony|lesson

dated: |
  <calendar_date>
  <weekday> [,] [the] <calendar_date> | <calendar_date> (, a <weekday>|\( [a] <weekday> \))
      => [on $weekday $calendar_date]
  <holiday> (, <calendar_date>|\( <calendar_date> \)) => [also $calendar_date $holiday]
calendar_date: |
  <numeric_date>
  <numeric_date> \( <layout> [format] \) => [read_as [$layout] $numeric_date]
  <month> [the] <nth> [[,] [of] <year>|<same_year>] => [date month_first [$year] $month $nth]
  [the] <nth> [of] <month> [[,] <year>|<same_year>] => [date day_first [$year] $month $nth]
  the <place> day (of|in) <named_month> [[,] [of|in] <year>]
      => [date month_first [$year] $named_month $place]
  the <place> day (of|in) [the year] <year> => [day_of_year $year $place]
  the last day of the <rank> quarter (of|in) <year> => [quarter_end $year $rank]
  the <place> <weekday> (of|in) <named_month> [,] [of|in] <year>
      => [nth_weekday $year $named_month $place $weekday]
  the first <weekday> (of|in) <year> => [nth_weekday $year 1 1 $weekday]
  <holiday> [[,] [of|in] <year>] => [date month_first [$year] $holiday]
  the last <weekday> (of|in) <year> => [nth_weekday $year 12 last $weekday]
named_month: |
  <month> | the <rank> month
place: |
  <rank>
  last => last
nth: |
  <number> | <rank>
rank: |
  <ordinal> | <number> (st|nd|rd|th)
holiday: |
  new year 's day => 1 1
  valentine 's day => 2 14
  halloween => 10 31
  christmas eve => 12 24
  christmas [day] => 12 25
  new year 's eve => 12 31
month: |
  january|jan [.] => 1
  february|feburary|feb [.] => 2
  march|mar [.] => 3
  april|apr [.] => 4
  may => 5
  june|jun [.] => 6
  july|jul [.] => 7
  august|aug [.] => 8
  september|(sep|sept) [.] => 9
  october|oct [.] => 10
  november|nov [.] => 11
  december|dec [.] => 12
weekday: |
  monday|mon => 1
  tuesday|tue|tues => 2
  wednesday|wed => 3
  thursday|thu|thur|thurs => 4
  friday|fri => 5
  saturday|sat => 6
  sunday|sun => 7
