text: |
  [<facts> [<pause>] [then|so]] <question> [<ending>] [<stop>]
  <question> [<pause>] (if|given [that]|when|assuming) <facts> [<ending>] [<stop>]
  <question> ? <facts> [<ending>] [<stop>]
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
  rent | school | class | term | payday | delivery => the $words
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

question: |
  <wanted> (<will_be>|[that] (comes|came|falls|fell|lands|lies)|it (is|was|will be)|corresponds to) [on]
      <day> [on] => [ask $wanted $day]
  [on] <wanted> (is|was|will|does|did|would) <day> (be [on]|have been|(fall|land|occur) [on]) => [ask $wanted $day]
  what (does|did|will|would) <day> (fall|land) on => [ask weekday $day]
  <wanted> (is it|will it be|would it be) => [ask $wanted [it]]
  <wanted> was it => [ask $wanted [it past]]
  what (will|would) <relative> be | (and|(what|how) about) <relative> => [ask day $relative]
  <day> [,] (is|was|will be|would be|(falls|fell|lands|landed|will fall) on) <wanted>
      => [ask $wanted $day]
  <dated> (<pause>|-|—) <wanted> [(is|was) (it|that)|(does|did|will) (it|that) (fall on|land on|be)]
      => [ask $wanted $dated]
  <relative> [<pause>] <wanted> [(will|would) (it|that) be|(was|is) (it|that)] => [ask $wanted $relative]
  [<what_is>] [the] <sought> [going to be|of|on|for|[that] it (is|was|will be)|(that|which) (is|was|comes
      |falls)] <day> => [ask $sought $day]
  <what_is> (the <sought>|<wanted>) [that|on which] <day> (is|was|will be|(falls|fell|lands) [on])
      => [ask $sought $wanted $day]
  [if|when] [you|i|we] <counting_on> [<pause>|and] <arrival> => [ask $arrival $counting_on]
  <arrival> ((if|when) (you|i|we)|by|after) <counting_on> => [ask $arrival $counting_on]
  what (will|would) the <sought> be <day> => [ask $sought $day]
  <what_is> <owner> 's <sought> => [ask $sought $owner]
  <what_is> the <sought> => [ask $sought [it]]
  <what_is> <relative> | <relative> (is|was|=) [what] => [ask day $relative]
  <what_is> <wanted> it (is|was|will be) <day> => [ask $wanted $day]
  <wanted> ((will|would) that be|does that (fall|land) on) => [ask $wanted [that]]
  <wanted> (does that make|is it going to be) <day> | <wanted> <relative>
      => [ask $wanted $day $relative]
  <what_is> the <sought> <length> (on|afterwards) => [ask $sought [shift [that] + $length]]
  when (is|was|will be) (<relative>|<event>) => [ask when $relative $event]
  [<what_is>] <dated> (plus|+) <length> [= [?]] | add <length> to <dated>
      => [ask date [shift $dated + $length]]
  [<what_is>] <dated> minus <length> | subtract <length> from <dated>
      => [ask date [shift $dated - $length]]
  <how_many> [<passing>|lie] between
      <a:day> and <b:day> => [apart $how_many $a $b]
  <how_many> apart are <a:day> and <b:day> => [apart $how_many $a $b]
  <how_many> [<passing>] from <a:day>
      (to|until|till) <b:day> => [until $how_many $a $b]
  <how_many> [are there|is it|[are] (left|remaining)|remain|to go|do (i|we) have [left|to wait]]
      (until|till|before) <day> | <how_many> (away|from (now|today)) is <day>
      => [until $how_many [named today] $day]
  <how_many> ((have|has) passed|has it been) since <day> | <how_many> ago was <day>
      => [until $how_many $day [named today]]
  <how_many> (after|later than) <a:day> (is|was|comes) <b:day> => [until $how_many $a $b]
  <how_many> (later is <b:day> than <a:day>|earlier is <a:day> than <b:day>) => [until $how_many $a $b]
  <how_many> before <b:day> (is|was) <a:day>
      => [until $how_many $a $b]
  how long [is it] from <a:day> (to|until) <b:day> [,] in days => [until day $a $b]
  <how_many> separate <a:day> and <b:day> => [apart $how_many $a $b]
  <days_in> <months> | how many days (does|did|will) <months> (have|contain) => [month_length $months]
  (<days_in> <two_months>|how many days (do|did) <two_months> have) <altogether>
      => [month_length $two_months]
  how many days (does|did|will) <month> have in [the year] <year> => [month_length [$year] $month]
  in [the year] <year> [,] (how many days (does|did|will) <month> have|<days_in> <month>)
      => [month_length [$year] $month]
  how many days long (is|was) <months> | how long (is|was) <months> [,] in days => [month_length $months]
  <days_in> [the year] <year> | how many days (does|did|will) [the year] <year> (have|contain)
      => [year_length $year]
  (is|was) [the year] <year> a leap year | will <year> be a leap year => [leap $year]
  (is|was) <day> [on] [a] <weekday> | (does|did|will) <day> (fall on|be) [a] <weekday>
      => [whether $day $weekday]
  [on] <wanted> (<will_be>|does|will|did) <day_of_month> [(fall|land) [on]|be|on] => [ask $wanted
      $day_of_month]
  what (does|will|did) <day_of_month> (fall|land) on => [ask weekday $day_of_month]
  <day_of_month> (is|will be|(falls|lands) on) <wanted> => [ask $wanted $day_of_month]
  <relative> [,] (it|the day) (will be|would be|was|is) [on] [<gap>] | it (will be|would be|was)
      <gap> <relative> | (<relative>|<event>) (will be|would be|was|is|(falls|fell|will fall) on)
      [<blank>|a <blank>|:] => [ask day $relative $event]
  <dated> (is|was|will be|(falls|fell|will fall) on) [a] [<blank>|:] => [ask weekday $dated]
  the <sought> [of|on|for] <day> (is|was|will be) [<gap>] | <relative> [,] the <sought>
      (is|was|will be) [<gap>] => [ask $sought $day $relative]
  <owner> 's <sought> (is|was|will be) [<gap>] => [ask $sought $owner]
  <relative> [,] (it (will be|was)) <wanted> | <relative> [,] <what_is> the <sought> | <relative>
      [,] what (will|would) the <sought> be => [ask $wanted $sought $relative]
  [<what_is>] [the] number of days (between <a:day> and <b:day>) is [<gap>] | [<what_is>] the
      (difference|gap) in days between <a:day> and <b:day> => [apart day $a $b]
  [from] <a:dated> (to|until|till) <b:dated> (is|<pause>) <how_many> [is (that|it)] => [until
      $how_many $a $b]
  the number of days in <months> is [<gap>] | <months> (has|had|have) (<blank>|how many) days
      => [month_length $months]
  [on] (<wanted>|<when>) (is|was|will|does|did) <event_name> <moment> [on] => [ask $wanted $when
      [named $event_name $moment]]
  [on] (<wanted>|<when>) (do|will) (i|we) <plan> [on] => [ask $wanted $when [named we $plan]]
  [on] (<wanted>|<when>) (is|was|will|does|did) it <moment> [on] => [ask $wanted $when [its
      $moment]]
  [on] <wanted> (does|did|will) <event> (start|begin|take place|happen) [on] => [ask $wanted $event]
owner: |
  <near> | <event>
will_be: |
  (is|was|'s) [it] | (will|would) [it|that] be
what_is: |
  what (is|was|'s|will be|would be) | whats | find | determine | work out | state | give [me] | calculate | tell me
  name | identify | compute | figure out | write [down] | (can|could) you (tell me|find|work out) | do you know
wanted: |
  (what|which) <sought>
sought: |
  day of [the] week | weekday | week day => weekday
  [calendar|exact] date => date
  day => day
how_many: |
  how many [more|full|calendar] days | days | [<what_is>] [the] number of days | count the days
      => day
  how many weeks => week
same_year: |
  [of|in] (the same|that|that same|this) year
day_of_month: |
  the <rank> [day] [of (a|the|this|that|the same) month]
      => [shift [named day 0] + [$rank day_of_month]]
gap: |
  <blank> | what | :
it: |
  it => it
# Each of these is a day of its own, apart from the day on which the event starts.
moment: |
  [is|are|was|'s|be] due [back] => due
  end|ends|ended|finish|finishes|finished => ends
  arrive|arrives|arrived|come|comes|[is|was|be|gets|get] delivered => arrives
  (are|is|come|comes) out => appears
  open|opens|opened => opens
  close|closes|closed => closes
  leave|leaves|depart|departs|departed => leaves
  ship|ships|shipped => ships
  renew|renews => renews
  expire|expires|expired|(run|runs) out => expires
when: |
  when => when
schedule: |
  every <period> [,] <starting> <dated> => $dated $period
  on the <nth> of (each|every) month [,] <starting> [the] <month> [of] <year> => [date month_first
      [$year] $month $nth] [1 month]
period: |
  <amount>
  <unit> => [1 $unit]
starting: |
  (starting|beginning) [from|on|in]
turn: |
  (her|his|my|our|their) <rank> <activity> => $rank [$activity]
activity: |
  <a:word> [[to] (a|an|the|his|her|my) <b:word>] => $a $b
counting_on: |
  (count|counting|go|going|move|jump) (<length> <way>|<way> [by] <length>) from <day> => [shift $day $way
      $length]
  (from|(start|starting) (from|on|at)) <day> [,] [and] (count|go|move|jump) (<length> <way>|<way>
      [by] <length>) => [shift $day $way $length]
  (count|go|move|jump) (<length> <way>|<way> [by] <length>) => [shift [present] $way $length]
  (add|adding) <length> to <day> | take <day> [,] and add <length> => [shift $day + $length]
  (subtract|subtracting|take) <length> (from|off) <day> => [shift $day - $length]
way: |
  forward | forwards | ahead | on => +
  back | backward | backwards => -
arrival: |
  <wanted> ((do|will) (you|i|we) (get|reach|land on|arrive at|end up on)|is (it|that)|(will|would)
      (it|that) be)
  <what_is> the [new|resulting] <sought>
passing: |
  are [there] | is it | was it | were there | [have|has] (passed|elapsed|gone by) | [will]
      (pass|elapse|go by) | went by
days_in: |
  how many days [(are|were) [there]|will there be] in | [<what_is>] [the] [total] number of days in
  count the days (in|of)
months: |
  [the month of] <month> [[of|in|,] <year>] => [$year] $month
two_months: |
  <month> and <month> [[of|in|,] <year>] => [$year] $month
altogether: |
  [,] (altogether|together|combined|in (total|all))
occasion_name: |
  <occasion> => $words
qualifier: |
  dentist | doctor 's | job | birthday | team | school | final | driving | dinner
plan: |
  leave | fly | move | start | return | travel => $words
