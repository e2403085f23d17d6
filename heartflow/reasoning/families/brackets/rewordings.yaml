# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  scene: |
    (my|the) (editor|compiler|linter|ide|parser|teacher) (complains | (is|keeps) complaining)
      [about this]
    [i] (lost | keep losing) (track|count) [of (my|the) (brackets|parentheses|parens|braces)]
    <everyday_scene>
  rewordings: |
    [as] [a] [quick] sanity check | in (my|the|this) (code|editor|program|formula|file)
      | at [a] minimum | <idle>
zh:
  rewordings: |
    [我] (写|敲) (代码|程序|公式) [的时候|时] [写到|写了] | 这里|这儿 | <idle>
