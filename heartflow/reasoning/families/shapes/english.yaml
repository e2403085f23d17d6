# ▦ stands for the path.
parts:
  gap: <stop>
  path: '[the/this/an/a/my] [following] [svg] path/svg [element/data/string] [below] [:] [▦] | ▦ | it/this'
  shape: '[kind/type/sort of] [geometric] shape/figure/polygon'
  draw: draw/draws/make/makes/form/forms/describe/describes/produce/produces/trace/traces/create/creates/represent/render/show

clauses:
  ask: |
    <path> <draw> (a/an | what/which [<shape>])
    what/which [<shape>] does/will/would <path> <draw>
    what/which [<shape>] is/'s [drawn/made/described/formed/traced/produced by] <path>
    what/which <shape> (is drawn | do i/you get [from <path>])
    (name/identify | what is/'s) the <shape> ([drawn/made/described] by/of/in <path> | [that] <path> <draw>)
  given: '[here is/''s | i have | given/consider/in | look at] <path>'
