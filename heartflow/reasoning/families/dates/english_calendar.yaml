# A day on the calendar, as it is written.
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
  <not_before:year> <number> | <rank>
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
same_year: |
  [of|in] (the same|that|that same|this) year
