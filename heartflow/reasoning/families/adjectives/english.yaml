# ▦ stands for a quoted phrase. Every word must be in a phrase; `given` holds those that ask
# nothing.
gap: <stop>
boundary: ""
words: <word> ((, [and] | and) <word>)+

clauses:
  arrange: |
    (arrange|order|put|place) [the (adjectives|words)] <words:words>
      [in (order | the (right|correct) order)] (before | in front of | to describe) [the (noun|word)
      | a|an|the] <noun:word>
  fix: (fix|correct|reorder|rearrange) the ((adjective|word) order | adjectives) (in|of) [:] ▦
  ask: |
    correct|correctly|right|proper|properly|usual|natural|naturally|standard|normal|conventional|
      better|best|grammatical|idiomatic | (would|should|do) (i|you) say | native [english] speaker
      | is it
    in order | should go in my <word>
  given: |
    ▦|which|what|one|of|the|these|following|two|or|a|an|in|to|with|its|is|'s|has|uses|shows|follows|
      puts|lists|sounds|reads|would|say|that|more|most
    sentence|sentences|phrase|phrases|option|options|version|wording|description|english|adjective|
      adjectives|word|order|orders|ordered|ordering|choose|pick|select|grammatically|sounding
    i|you|we|people|write|put|use|it|do|does|are|them|those|below|among|between|from|way|ways|form|
      sequence|arrangement|arranged|placed|expression|rule|rules|according|grammar|identify|tell|me|
      be|considered|written|noun|before|ear|to
    how|their|speaker|phrasing|comes|come|go|goes
    for (my|a|an) <word>{1,2} ,
