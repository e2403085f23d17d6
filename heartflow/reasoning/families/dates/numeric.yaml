# A text means a row of facts, [is DAY DAY] and [written LAYOUT], and one question. A DAY is
#   [named NAME...]   [that]   [weekday N]   [date STYLE [YEAR] MONTH DAY]   [slashed A B [YEAR]]
#   [shift DAY +|- [N UNIT]...]   and the others that days.py evaluates.
numeric_date: |
  <year> (- <m:number> -|/ <m:number> /|. <m:number> .) <d:number> => [date iso [$year] $m $d]
  <a:number> (/ <b:number> /|- <b:number> -) <year> => [slashed $a $b [$year]]
layout: |
  (yyyy|yy|mm|m|dd|d) ((/|-|.) (yyyy|yy|mm|m|dd|d))+ | yyyymmdd => $words
stop: |
  (.|?|!)+
pause: |
  (,|.|;|:|?|!)+
option: |
  (<dated>|<weekday_name>) [.]
weekday_name: |
  <weekday> => [weekday $weekday]
blank: |
  (_)+ | \( [?] \)
