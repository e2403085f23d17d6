# What is asked about the days of english.yaml.
question: |
  <wanted> (<will_be>|[that] (comes|came|falls|fell|lands|lies|occurs)|it (is|was|will
      be)|corresponds to) [on] <day> [on] => [ask $wanted $day]
  [on] <wanted> (is|was|will|does|did|would) <day> (be [on]|have been|(fall|land|occur) [on])
      => [ask $wanted $day]
  what (does|did|will|would) <day> (fall|land) on => [ask weekday $day]
  <wanted> (is it|will it be|would it be) => [ask $wanted [it]]
  <wanted> was it => [ask $wanted [it past]]
  what (will|would) <relative> be | (and|(what|how) about) <relative> => [ask day $relative]
  <day> [,] (is|was|will be|would be|(falls|fell|lands|landed|will fall) on) <wanted>
      => [ask $wanted $day]
  <dated> (<pause>|-|—) <wanted> [(is|was) (it|that)|(does|did|will) (it|that) (fall on|land on|be)]
      => [ask $wanted $dated]
  <relative> [<pause>] <wanted> [(will|would) (it|that) be|(was|is) (it|that)]
      => [ask $wanted $relative]
  [<what_is>] [the] <sought> [going to be|of|on|for|[that] it (is|was|will be)|(that|which) (is|was
      |comes |falls)] <day> => [ask $sought $day]
  <what_is> (the <sought>|<wanted>) [that|on which] <day> (is|was|will be|(falls|fell|lands) [on])
      => [ask $sought $wanted $day]
  [if|when] [you|i|we] <counting_on> [<pause>|and|-] <arrival> => [ask $arrival $counting_on]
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
  <how_many> (later is <b:day> than <a:day>|earlier is <a:day> than <b:day>)
      => [until $how_many $a $b]
  <how_many> before <b:day> (is|was) <a:day>
      => [until $how_many $a $b]
  how long [is it] from <a:day> (to|until) <b:day> [,] in days => [until day $a $b]
  <how_many> separate <a:day> and <b:day> => [apart $how_many $a $b]
  <days_in> <months> | how many days (does|did|will) <months> (have|contain)
      => [month_length $months]
  (<days_in> <two_months>|how many days (do|did) <two_months> have) <altogether>
      => [month_length $two_months]
  how many days (does|did|will) <month> have in [the year] <year> => [month_length [$year] $month]
  in [the year] <year> [,] (how many days (does|did|will) <month> have|<days_in> <month>)
      => [month_length [$year] $month]
  how many days long (is|was) <months> | how long (is|was) <months> [,] in days
      => [month_length $months]
  <days_in> [the year] <year> | how many days (does|did|will) [the year] <year> (have|contain)
      => [year_length $year]
  (is|was) [the year] <year> a leap year | will <year> be a leap year
      | (determine|check|tell me|say) (if|whether) [the year] <year> (is|was) a leap year
      => [leap $year]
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
  <wanted> (was it|will it be) <length> <before_or_after>
      => [ask $wanted [shift [present] $before_or_after $length]]
  [in] (which|what) <week> [of [the] [year] [<year>]] (is|was|does|did|will) [the date] <dated>
      [(fall|occur|be) [in]|in] | <what_is> the <week> number (of|for) <dated>
      => [week_number $week $dated $year]
  <tally> (<span>|in <whole_month>) [<counting_aside>]
      => [tally $tally $span $whole_month] $counting_aside
  <span> [<counting_aside>] [,] <tally> => [tally $tally $span] $counting_aside
  (<what_is> [the <period_kind>]|(which|what) <period_kind> (is|was|comes|came|will [it] be) [it])
      <length> <before_or_after> <period> => [period $period $before_or_after $length]
  how many <period_unit> [<passing>] (between <a:period> and|from <a:period> (to|until)) <b:period>
      => [periods_apart $period_unit $a $b]
owner: |
  <near> | <event>
will_be: |
  (is|was|'s) [it] | (will|would) [it|that] be
what_is: |
  what (is|was|'s|will be|would be) | find | determine | work out | state | give [me] | calculate
      | tell me
  name | identify | compute | figure out | write [down] | (can|could) you (tell me|find|work out)
      | do you know
wanted: |
  (what|which) <sought>
sought: |
  day of [the] week | weekday | week day => weekday
  [calendar|exact] date => date
  day => day
  day of the month | date \( day of the month \) => day_number
how_many: |
  how many [more|full|calendar] days | days | [<what_is>] [the] number of days | count the days
      => day
  how many weeks => week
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
counting_on: |
  (count|counting|go|going|move|jump) (<length> <way>|<way> [by] <length>) from <day>
      => [shift $day $way $length]
  (from|(start|starting) (from|on|at)) <day> [,] [and] (count|go|move|jump) (<length> <way>|<way>
      [by] <length>) => [shift $day $way $length]
  (count|go|move|jump) (<length> <way>|<way> [by] <length>) => [shift [present] $way $length]
  (add|adding) <length> to [the date] <day> | take <day> [,] and add <length>
      => [shift $day + $length]
  (subtract|subtracting|take) <length> (from|off|to) [the date] <day> => [shift $day - $length]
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
errand: |
  <person> [will|'ll] <word> [<thing_word>+|it|the dentist] =>
ahead: |
  in <length> => [shift [named today] + $length]
  <length> later => [shift [present] + $length]
before_or_after: |
  after | from | later | later than => +
  before | earlier | earlier than => -
week: |
  week => any
  iso week => iso
span: |
  (between <a:dated> and|from <a:dated> (to|until|through)) <b:dated> => $a $b
whole_month: |
  <month> [of|,] <year>
      => [date month_first [$year] $month 1] [date month_first [$year] $month last]
counting_aside: |
  [,] <counting> | \( <counting> \)
tally: |
  (how many|count the|<what_is> the [total] (number|count) of) <kind_of_day>
      [are there|were there|are]
  how many times (does|did|will) <weekday> (occur|fall) | count the occurrences of <weekday>
      => [$weekday]
# A business day may be any day but a holiday, so the question has to say which it means.
kind_of_day: |
  weekdays [<monday_to_friday>] | (business|working) days <monday_to_friday> => [1 2 3 4 5]
  weekend days => [6 7]
  mondays => [1]
  tuesdays => [2]
  wednesdays => [3]
  thursdays => [4]
  fridays => [5]
  saturdays => [6]
  sundays => [7]
monday_to_friday: |
  \( (monday (-|to|through) friday|excluding weekends) \)
# A month, a year or both: [[YEAR] [MONTH]].
period: |
  <month> [[of|,] <year>] | [the year] <year> => [[$year] [$month]]
period_kind: |
  year | month [and year] | time
period_unit: |
  months => month
  years => year
