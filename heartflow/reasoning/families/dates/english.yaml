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
  inclusive [of both (days|dates)] | (including|counting) both [days|dates|ends|endpoints|[the]
      start and end (days|dates)] => [inclusive]
  (not counting|not including|excluding|don 't count|do not count) the (start|starting|first)
      (day|date) =>
facts: |
  [if|say|let 's say|(suppose|supposing|assume|assuming|given|knowing|imagine|we know) [that]|since]
      <fact>
  <facts> (<pause> [and|so|therefore [,]|if]|and) <fact>

fact: |
  <a:subject> <is> [on] <b:day> => [is $a $b]
  <a:subject> <is> [on] <b:day> , which (is|was) <c:relative> => [is $a $b] [is $b $c]
  [in a certain year ,|this year [,]] <dated> <is> [on] (<weekday_name>|a <weekday_name>|<relative>)
      => [is $dated $weekday_name $relative]
  (it <is>|its) <b:day> <relative> | <relative> [,] it <is> <b:day> => [is $relative $b]
  ((it|this) (is|'s)|its) [currently] <stated> | (it|the time) is <clock> on <stated>
      => [is [named today] $stated]
  <relative> , <dated> , <doing> => [is $relative $dated]
  <doing> (for|on) <relative> (, <dated>|\( <dated> \)) => [is $relative $dated]
  <doing> on <stated> | on <stated> [,] <doing> => [is $stated $stated]
  <length> (have|has) (passed|gone by|elapsed) since <day> | it (has|'s) been <length> since <day>
      => [is [named today] [shift $day + $length]]
  <person> was born on <dated> => [is [named birth] $dated]
  (<person> and <person>|we|they) [got|were] married on <dated> => [is [named wedding] $dated]
  <relative> is <anniversary> | it is <anniversary> <relative> => [is $relative $anniversary]
  ([all] dates are [written] [in|as]|using|in) [the] <layout> [format] => [written $layout]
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
      <moment> <length> later
      => [is $dated $dated] [is [named $event_name $moment] [shift $dated + $length]]
  <event> <is> <length> away => [is $event [shift [named today] + $length]]
  (<event_name>|<it>) <moment> [on] <day> => [is [named $event_name $it $moment] $day]
anniversary: |
  (her|his) (<rank>|<number> - year - old) birthday
      => [shift [named birth] + [$rank $number anniversary]]
  their (<rank>|<number> - year) [wedding] anniversary
      => [shift [named wedding] + [$rank $number anniversary]]
subject: |
  <relative> | <event> | <near> 's date | the date <near>
  the (current date|date) => [named today]
is: |
  is | was | were | 's | will be | (falls|fell|will fall|lands|landed) | happens to be
  (is|was) (scheduled|set|planned|booked) for | is going to be
  happens | happened | starts | begins | takes place | started | began | took place
# What someone did is beside the point, so long as it has no word of time, doubt or denial in it.
doing: |
  <person> <deed> (<thing_word>+|it) | (bought|ordered|started|paid|sent|got|left)
      (<thing_word>+|it) =>
  (a|an) <word> (is|was) (<word>|<deed>) =>
person: |
  <word> | i | we | he | she | they =>
deed: |
  <word> | bought | ordered | paid | sent | got | had | left | scheduled | booked | started | moved
      =>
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
  <length> [away|on] (after|from) <day> | <length> (following|past|beyond) <day>
      => [shift $day + $length]
  <length> (before|prior to|earlier than) <day> => [shift $day - $length]
  <length> later than <day> => [shift $day + $length]
  the (day|date) [right|immediately|just] (after|following) <day> => [shift $day + [1 day]]
  the (day|date) [right|immediately|just] (before|preceding|prior to) <day>
      => [shift $day - [1 day]]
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
  (the|my|our|his|her|their|<word> 's) (<occasion>|<word>|library book|<qualifier> <occasion>)
      => $words
  check - (in|out) | rent | school | class | term | payday | delivery => the $words
occasion: |
  meeting|deadline|party|exam|test|concert|appointment|flight|trip|wedding|birthday|interview|game
      |match
  conference|project|report|payment|rent|delivery|vacation|event|class|course|show|launch|festival
      |job
  essay|assignment|homework|invoice|bill|package|parcel|order|presentation|holiday|race|ceremony
      |lesson
  weekend
