# ▦ stands for a quoted phrase. Every word must be in a phrase; `given` holds those that ask nothing.
parts:
  gap: <stop>
  gap_ahead: ""

clauses:
  ask: 正确/对/自然/地道/恰当/合适/通顺/规范 | 符合 [英语/英文] [的] [表达/语法] 习惯 | 应该 说
  given: |
    ▦ | 哪/一/个/句/种/项/英语/英文/句子/短语/说法/表达/选项/词组/话/的/中/里/形容词/排列/顺序/语序/
      词序/排序
    是/更/最/比较/在/下面/以下/下列/还是/和/或/请/选出/选择/选/这/两/多/呢/听起来
    语法/上/从/看/来说/几/写法/读起来/说/写/用/多个/修饰/名词/一下/到底/跟/与/的是
