# ▦ stands for the sequence of brackets. A request is a run of phrases, and every word of it must
# be in one; `given` holds those that can't change what is asked.
gap: <stop>|"|`|'
boundary: ""
brackets: bracket|brackets|parenthesis|parentheses|parens|paren|brace|braces
plain: |
  <brackets>|▦|"|`|'|the|this|these|those|my|a|it|it's|they|them|its|following|below|here|all|every|
    each|everything|of|in|and
  sequence|sequences|string|expression|formula|pattern|one|input|line|thing|code|snippet|open|
    opened|unclosed|unmatched|dyck
  properly|correctly|well|fully|still
what: |
  (what|which) (<plain>|closing|closers|characters|symbols|ending|suffix|else|exactly){0,5}
    [(is|are|'s|do|does|should|must|would|will) [i|you|we]] [still]
good: |
  ok|okay|correct|right|balanced|matched|matching|nested|closed|paired|valid|legal|well-formed|
    well-nested|well-balanced|formed
goods: <good> [up] (<plain>{0,2} <good>)*
fit: match|matches|balance|balances|close|closes|pair|nest|line
verdict: |
  [(yes|no) [,]] [(it|they) (is|are|'s) | it 's | they're] ([not => negated] [properly] <good>
    | (unbalanced|invalid|mismatched => negated)) [.]

clauses:
  which: |
    which <plain>{0,6} [sequences|strings|option] (is|has|are) <plain>{0,2}
      ([not => negated] <plain>{0,2} <good> | (unbalanced|invalid => negated))
  count: |
    how many [more] [closing] <brackets> (are [still] (needed|missing|required|unclosed|open)
      | do (i|you) need [to add])
    how many [more] [closing|right] <brackets> ((am|are) (i|we) missing
      | ((should|must|do|would) (i|you|we) [(have|need) to] | (need|have) to be | must be)
      (add|added|append|appended|type) | does <plain>{1,3} need)
  complete: |
    <what> ▦ [still] (need|needs)
    (pick|choose|select|give|find | what (is|'s)) the [right|correct|proper]
      (ending|completion|suffix|closers|continuation)
    (one | a single) (closer|character|symbol|bracket) is (missing|needed) => single
    [<what>] [the] next [closing] (closer|character|symbol|bracket) [to close] => single
    <what> [single] (closer|character|symbol|bracket) is (missing|needed) => single
    (end|finish) it with what
    [in] (what|which) order (should|do|must) (i|you|we) (close|shut)
    (is|are) (completed|closed|finished) (by|with)
    <what> (missing|needed|required|need|needs|typing|type|follow|completes|closes|finishes|
      balances|fix|fixes | (comes|come|goes|go) (next|after | at the end))
    <what> (complete|finish|close|balance|append|add | be (added|appended) | (have|has) to)
    <what> [the] (closing|missing|ending|rest|completion)
    <what> ((left|remains|remain) to close | [still] (owed|outstanding))
    (complete|finish|close|balance|append|add|continue | fill in | how (do|would|should) (i|you))
      [off|up|out]
    <what> the [shortest] <plain> that (completes|closes|finishes|balances)
    closing|closers|missing|ending|suffix|rest|remainder|completion
    what ('s|is) the (minimum|least|shortest) [thing] [that] (i|you|we) (have|need) to
      (append|add|type)
    ▦ (_)+ <text_end>
    (you'd|i'd) (add|append|type|write)
  purpose: |
    (so [that] | (making|make) sure [that] | such that | until) <plain>{1,5}
      ([is|are|'s|becomes|gets|get] <plain>{0,2} <goods> | <fit> [up|out])
    [in order] to (balance|close|complete|finish) [up|off] | to (be|become) <plain>{0,2} <goods>
      | (make|makes|making) <plain>{1,5} <goods>
    so [that] nothing (is|'s) [left] (open|unclosed|unmatched)
    to (match|pair) [up] ((every|each|all) [the] <brackets> | everything)
  balanced: |
    (is|are) <plain>{1,8} <goods> [or (not|unbalanced|invalid)]
    (do|does) <plain>{1,8} (<fit> [up|out] | have <plain>{0,2} <good> <brackets>
      | have a (match|partner))
    (if|whether) <plain>{1,8} ((is|are) <plain>{0,2} <goods> | <fit> [up]) [or not]
    [is|are] <goods> [<brackets> [sequence]] (or (not|unbalanced|invalid) | ? | :
      | , (right|correct))
    (would|does|do|will) <plain>{1,6} ((count|qualify|pass) as | be [considered]) <plain>{0,2}
      <goods>
    (does|do) <plain>{0,2} opening <plain>{1,5} (have|get) <plain>{0,2} [matching|corresponding]
      (closing [<plain>] | match|partner|closer)
    (did|have) (i|we) (close|closed|match|matched|balance|balanced) <plain>{1,6}
    (is|are) <plain>{1,8} <goods> <plain>{1,4} [or not]
    is that <goods> [nesting]
    would (a|the) (compiler|parser) accept
  given: |
    (is|are) (unbalanced|incomplete|unfinished) [:] ▦ | <plain> | here ('s|is|are)
      | (i|you|we) [have|typed|wrote|opened|need|want] | i've [got|typed|opened] | look at
      | (can|could) you
    given|consider|take|check|tell|determine|say|give|write|type|list|supply|provide|output|me|
      please|just|only|needed|need|needs|required
    to|for|with|by|from|after|adding|added|appended|be|that|characters|symbols|remaining|fewest|
      shortest|minimal|order|up|off|so|far
    completes|closes|finishes|balances|follow|comes|come|goes|go|next|end|at|on
      | ((is|are) [still]) (missing|needed|required) | left open
    in [the] (right|correct|proper) order | yes or no | true or false
    's got | has|got | what do i type
    <tell> | _ | prefix | are still
    there|now|then|next|at|exact|exactly|also|help|return|print|reply|answer|verify|decide|see|
      wrote|stuck|got|i'm|am|should|must|would|will|can|put|write|onto|afterwards|them|necessary|
      appropriate|correct|proper|right|corresponding|matching|mixed|partial|incomplete|unfinished|
      typed|ends
    (is|reads|looks) [like] [:] ▦ | out
    (whatever|anything) (is|'s) [still] [left] (open|unclosed)
      | something (is|'s) (unclosed|missing|open)
    an|choose|pick|select|closer|character|symbol|option|options
    ((my|the) (editor|compiler|linter|ide|parser)) (says|complains|reports)
    typing|adding|appending|writing|written|owed|outstanding|pending|stopped|halfway|midway|through|
      partway|nesting|puzzle|exercise|truncated|fragment|text|program|function|statement|formula|
      there's
    (got|was|is) cut off | that ((matches|match) [up] | fits) | matches up | trails off | (_)+
    here ('s|is) (an|a|my|the)
    part|half|which | is <text_end>
