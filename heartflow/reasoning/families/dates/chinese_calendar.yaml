# A day on the calendar, as it is written.
dated: |
  <calendar_date>
  <calendar_date> ([,] <weekday>|\( <weekday> \)) => [on $weekday $calendar_date]
calendar_date: |
  <numeric_date>
  [<year> 年 [的]|<some_year>] <m:number> 月 <d:number> (日|号) => [date chinese [$year] $m $d]
  <year> 年 <m:number> 月 <d:number> => [date chinese [$year] $m $d]
  [<year> 年 [的]] <m:number> 月 [的] 最后一天 => [date chinese [$year] $m last]
  [<year> 年 [的]] <holiday> => [date chinese [$year] $holiday]
  <year> 年 [的] 第 <number> 天 => [day_of_year $year $number]
  <year> 年 [的] 最后一天 => [day_of_year $year last]
  <year> 年 <m:number> 月 [的] 第 <number> 个 <weekday> => [nth_weekday $year $m $number $weekday]
holiday: |
  元旦 => 1 1
  [五一] 劳动节 => 5 1
  [六一] 儿童节 => 6 1
  国庆节 => 10 1
  圣诞节 => 12 25
weekday: |
  (星期|周|礼拜) <weekday_number>
weekday_number: |
  一 => 1
  二 => 2
  三 => 3
  四 => 4
  五 => 5
  六 => 6
  日|天 => 7
some_year: |
  (某|同|今|这 [一]|那 [一]|当|该|同一) 年 [的]
