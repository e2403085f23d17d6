# Joined with the calendar dates of `dates` and the units of `measures`.
# A time means [time [HOUR MINUTE SECOND] MARK], and a moment [[DATE] [TIME] [OFFSET]].
text: |
  <timing> [<stop>]
timing: |
  [<what_time> [<is_it>]] <quantity> <way> <time> => shift $time $way [sum $quantity]
  <what_time> <time> <plus> <quantity> | <time> <plus> <quantity> [= [?]]
      => shift $time $plus [sum $quantity]
  [what (is|'s)|calculate] <a:time> <plus> <b:digits> [= [?]] => sum $a $plus $b
  [if] (it (is|'s)|the time is) [now] <time> [now] <pause> <what_time> [<is_it>] <from_now>
      => shift $time $from_now
  <what_time> [<is_it>] <from_now> [,] if (it (is|'s)|the time is) [now] <time> [now]
      => shift $time $from_now
  [if] <event> <starts> at <time> <joined> <lasts> <quantity> <pause> <when> (does|did|will) <again>
      <ends> => shift $time + [sum $quantity] $event $lasts $again
  <how_long> [<passes>] from <a:moment> (to|until|till) <b:moment> [<in_unit>]
      => span onward [$how_long $in_unit] $a $b
  <how_long> [<passes>] between <a:moment> and <b:moment> [<in_unit>]
      => span between [$how_long $in_unit] $a $b
  <asking> the [time] difference between <a:moment> and <b:moment> [<in_unit>]
      => span apart [$in_unit] $a $b
  [if] <event> <starts> <a:at_moment> <joined> <ends> <b:at_moment> <pause> <how_long_was>
      [<in_unit>] => span onward [$in_unit] $a $b $event $how_long_was
  (write|express|convert|change|what is) <time> (in|to|into|as|on|using) [a|the] <dial> [-] hour
      (time|clock [time]|format) => rewrite $time $dial
  [if] <event> <starts> <a:at_moment> <joined> <ends> <b:at_moment> <pause> how many <time_unit>
      (does|did|will) <again> (take|last) => span onward [$time_unit] $a $b $event $again
  <asking> the [smaller] angle between the [two] (hands|hour hand and the minute hand
      |hour and minute hands) [of (a|the) clock] at <time> => hands $time
dial: |
  12 => marked
  24 => full
asking: |
  what (is|was|'s) | calculate | find | compute | work out
what_time: |
  what time | <asking> [the time]
when: |
  [at] what time | when
is_it: |
  is [it] | was [it] | (will|would) it be | comes
way: |
  after | past | from | later than => +
  before | earlier than => -
plus: |
  + | plus => +
  - | minus => -
from_now: |
  (in|after) <quantity> | <quantity> (later|from now) => + [sum $quantity]
  <quantity> (ago|earlier) => - [sum $quantity]
joined: |
  [,] and | <pause> it
starts: |
  starts|started|begins|began|leaves|left|departs|departed|(takes|took) off
ends: |
  end|ends|ended|finish|finishes|finished|completed|arrive|arrives|arrived|land|lands|landed
lasts: |
  lasts | lasted | takes | took | (runs|ran|lasts|lasted) for
  the (duration|length) of <again> is
# The words by which it is named again must be among those that first named it.
event: |
  (a|an|the|my|our) <word>{1,2} => [event $word]
again: |
  it
  (the|my|our) <word>{1,2} => [again $word]
# These keep the words out of <word>.
reserved: |
  no not never delayed late early next previous other second last return daily weekly
how_long_was: |
  how long (is|was) <again> | how long (does|did|will) <again> (take|last)
  <asking> (its duration|the [total] duration [of <again>])
  <asking> the [total] <word> duration => [again $word]
how_long: |
  how (long|much time) | <asking> the (duration|time elapsed|elapsed time)
  how many <time_unit>
passes: |
  is it | (is|are) there | is | are | [has|have] (passed|elapsed) | pass | passes | elapse | elapses
in_unit: |
  [,] in <time_unit>

# Something that starts "on" one day and ends "on" another may take up both of them.
at_moment: |
  at <moment>
  on <dated> [,] [at] <time> => [[$dated] [$time] []]
moment: |
  <time> [<offset>] => [[] [$time] [$offset]]
  <dated> [[,] [at] <time> [<offset>]] | <time> on <dated> => [[$dated] [$time] [$offset]]
offset: |
  <plus> <year> => $plus $year
time: |
  <digits> => [time $digits plain]
  <digits> <half_day> => [time $digits $half_day]
  <number> [o 'clock] <half_day> => [time [$number] $half_day]
  <number> o 'clock => [time [$number] plain]
  half past <number> [<half_day>] => [time [$number 30] plain $half_day]
  [a] quarter past <number> [<half_day>] => [time [$number 15] plain $half_day]
  noon | midday => [time [12] pm]
  midnight => [time [12] am]
digits: |
  <h:number> : <m:number> [: <s:number>] => [$h $m $s]
half_day: |
  am | a . m . => am
  pm | p . m . => pm
  in the morning => morning
  in the afternoon => afternoon
  in the evening => evening
time_option: |
  <time> [.]
measure_option: |
  (<quantity>|<number>) [.]
