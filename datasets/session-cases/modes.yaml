kind: dialogue
description: Intent and response mode. Model-labelled.
cases:
  - id: philosophy-is-stated-not-asked-back
    group: modes
    turns:
      - {say: 什么是空, topic: heart_sutra, intent: information_seeking, mode: direct}
      - {say: 你觉得苏格拉底该不该逃狱, intent: opinion_seeking, mode: direct}
  - id: psychology-is-stated
    group: modes
    turns:
      - {say: What is attachment theory in psychology?, intent: information_seeking, mode: direct}
  - id: a-task-is-done
    group: modes
    turns:
      - {say: 把这份名单按姓氏排序, intent: task_execution, mode: direct}
      - {say: Turn the list into a table, intent: task_execution, mode: direct}
  - id: a-fault-is-fixed
    group: modes
    turns:
      - {say: The server won't start after the upgrade, intent: troubleshooting, mode: direct}
      - {say: 日志里一直报错说端口被占用, intent: troubleshooting, mode: direct}
  - id: the-feeling-comes-first-zh
    group: modes
    turns:
      - {say: 我觉得活得好累，谁都不懂我, intent: emotional_support, mode: acknowledge_first}
  - id: the-feeling-comes-first-en
    group: modes
    turns:
      - {say: I'm scared and I feel completely alone, intent: emotional_support, mode: acknowledge_first}
  - id: help-me-think-zh
    group: modes
    turns:
      - {say: 帮我思考一下什么才算好的生活, mode: ask_back}
      - {say: 直接告诉我亚里士多德的答案, mode: direct}
  - id: help-me-think-en
    group: modes
    turns:
      - {say: Help me think through this decision, mode: ask_back}
  - id: no-questions-wanted
    group: modes
    turns:
      - {say: 不要追问我，直接说结论, mode: direct}
  - id: a-greeting
    group: modes
    turns:
      - {say: "Morning! How are you?", intent: small_talk, kind: passing_remark, topic: none}
