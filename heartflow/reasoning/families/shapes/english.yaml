# ▦ stands for the path. Every word must be in a phrase; `given` holds those that ask nothing.
gap: <stop>
boundary: ""
draw: |
  draw|draws|make|makes|form|forms|describe|describes|produce|produces|trace|traces|create|creates|
    represent|represents|render|renders|show|shows|outline|outlines

clauses:
  sides: how many (sides|corners|vertices|edges)
  ask: <draw> (a|an) | what|which|name|identify|classify | (shape|figure) ?
  given: |
    ▦|<draw>|here|this|the|an|a|my|it|that|i|you|me|following|below|svg|path|element|data|string|
      code|snippet|commands|attribute|d
    kind|type|sort|of|geometric|shape|figure|polygon|closed|is|'s|does|do|will|would|get|from|by|in|
      with|have|has|given|consider|tell|found|got|out
    drawn|made|described|formed|traced|produced|rendered|shown|called|when|look|looks|like|at|as|
      these|best
    if|see|browser|screen|canvas|on|can|could|please|be|we|to|there|attribute|tag|command|file|
      result|resulting|appear|appears|plot|plotted|follow|following|using|correspond|corresponds|
      depict|depicts|define|defines|defined|represented|up|end|for
    icon|logo|graphic|drawing|image|design|uses|use|contains|includes|reads|says|its|our|outline|
      exported|editor|page|see|seen|wrote|written
    just|simply
