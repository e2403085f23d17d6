# ▦ stands for a phrase that is quoted in the question.
parts:
  gap: <stop> | 还是/和/或/▦
  gap_ahead: ""
  which: 哪 [一] 个/句/种/项 [英语/英文] [句子/短语/说法/表达/选项/词组/话]
  order: '[的/中/里] [的] [英语/英文] [形容词] [的] [排列] 顺序/语序/词序/排序'

clauses:
  ask: |
    <which> [<order>] [是] [更/最] 正确/对/自然/地道 [的]
    <order> 正确 的 [一项] 是 [<which>]
  topic: '[在] 英语/英文 [中/里] | 下面/以下/下列'
