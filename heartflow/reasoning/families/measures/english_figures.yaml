# Added to english.yaml where a question names a figure. drawing.py says what the meanings are.
text: |
  [<pi> <pause>] [<told> <pause> [then]] <sought> [[,] (if|when|given [that]) <later:told>]
      [[<pause>] <pi>] <ending> => figure $pi $told $sought $later
pi: |
  [\(] (use|using|take|taking|let|with) (<pi_sign> (=|≈|as|to be|be) (<number>|<fraction>)
      |(<number>|<fraction>) (for|as) <pi_sign>) [.] [\)] => [pi $number $fraction]
pi_sign: |
  π | pi
told: |
  [if|in] <figure_fact>
  <told> (<pause> [and|if]|and) <figure_fact>
figure_fact: |
  <figure> [(has|is|measures) <sizes>]
  it (has|is) <sizes> => [it] $sizes
  <size_of> (is|are|measures|=) <extent> [long] => [is $size_of $extent]
  <a:size_of> is <times_as_much> <b:size_of> => [equal $a [times $b $times_as_much]]
  <a:size_of> is <extent> (more|longer|greater) than <b:size_of> => [is [- $a $b] $extent]
  <a:size_of> is <extent> (less|shorter) than <b:size_of> => [is [short $a $b] $extent]
  <a:size_of> (equals|is equal to|is the same as) <b:size_of> => [equal $a $b]
  [the|its] [two [of (the|its)]] <paired> [(of|in) <figure>] (are|measure) <x:extent> and <y:extent>
      => $figure [are [$paired] $x $y]
  [the] angles (of|in) <figure> are in the ratio [of] <x:number> : <y:number> : <z:number>
      => $figure [works_out_as [size least_angle] [180 × min [$x , $y , $z] ÷ [$x + $y + $z]]]
      [works_out_as [size greatest_angle] [180 × max [$x , $y , $z] ÷ [$x + $y + $z]]]
times_as_much: |
  twice | double => 2
  <number> times
  <part> [of] => [$part]
figure: |
  <article> <shape> [<described>] => [figure [$shape] [$article] []] $described
  <article> <shaped> <thing> [<described>] => [figure [$shaped] [$article] [$thing]] $described
  (the|this) <thing> => [figure [] [] [$thing]]
described: |
  (with|of|having|measuring|whose|(that|which) (is|has|measures)) <sizes>
article: |
  a | an => new
  the | this | that =>
shape: |
  rectangle|square|triangle|parallelogram|cube|cuboid|circle|semicircle|cylinder|cone => $words
  right [[-] (angled|angle)] triangle => right triangle
  (isosceles|equilateral) triangle => $words
  trapezoid | trapezium => trapezium
  rectangular (prism|solid|block) => cuboid
shaped: |
  rectangular => rectangle
  square => square
  triangular => triangle
  circular => circle
thing: |
  garden|field|room|floor|lawn|park|playground|yard|plot|rug|carpet|tile|poster|patio|wall => $words
sizes: |
  <size> ((,|[,] and [whose]|by) <size>)*
size: |
  [a|an] <size_name> [of [length]|is|=|measuring|length] <extent> => [is [size $size_name] $extent]
  <extent> <size_adjective> => [is [size $size_adjective] $extent]
  <paired> [of [length|lengths]|measuring] <x:extent> and <y:extent> => [are [$paired] $x $y]
  <x:extent> (by|×|x) <y:extent> <not_before:size_adjective> => [are [length width] $x $y]
  <x:extent> (by|×|x) <y:extent> (by|×|x) <z:extent> => [are [length width height] $x $y $z]
paired: |
  bases | parallel sides => top bottom
  legs => arm other_arm
  angles => angle other_angle
extent: |
  <quantity> => [sum $quantity]
  <number> (°|degrees) => [degrees $number]
  <number> [units] => [plain $number]
size_of: |
  [the (length|measure|size) of] (the|its|each|one|a) <size_name> [of <figure>]
      => [size $size_name $figure]
sought: |
  (<what_is>|<find>) <size_of> [[,] in <unit_asked>] => [ask $size_of $unit_asked]
  how long is (each|one|its) (side|edge) [of <figure>] => [ask [size side $figure]]
  how <size_adjective> is (it|<figure>) => [ask [size $size_adjective $figure]]
  (<what_is>|<find>) [the size of] the <ranked_angle> angle => [ask [size $ranked_angle]]
ranked_angle: |
  largest | biggest => greatest_angle
  smallest => least_angle
unit_asked: |
  <measure_unit>
  degrees => degrees
size_name: |
  length|width|height|base|area|perimeter|volume|radius|diameter|hypotenuse => $words
  breadth => width
  circumference => perimeter
  side [length]|sides|edge [length]|edges => side
  [total] surface area => surface
  base area => base_area
  third angle => third_angle
  (vertex|apex) angle => apex_angle
  base angle => base_angle
  leg => arm
  other leg => other_arm
size_adjective: |
  long | in length => length
  wide | in width => width
  high | tall | in height => height
