# The order of binding is `not`, `and`, `or`. claims.py decides the result.
claim: |
  <conjunction>
  <claim> (or|\| \||∨|或[者]) <conjunction> => [or $claim $conjunction]
  <a:negation> (xor|⊕|异或) <b:negation> => [xor $a $b]
conjunction: |
  <negation>
  <conjunction> (and|& [&]|∧|[并]且|与) <negation> => [and $conjunction $negation]
negation: |
  <truth> | \( <claim> \)
  (not|¬|!|非) <negation> => [not $negation]
truth: |
  true|真 => true
  false|假 => false
