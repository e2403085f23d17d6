# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  rewordings: |
    according to (this|that | the (numbers|figures)) | [out] of (them all | all of them) | <idle>
zh:
  rewordings: |
    (根据|从|由) [上|下|这 [张]|该] [统计] (表格|表|数据) [中] (可知|可以看出|来看|看)
      | [在] 这 (几|些) [个|位|名|种] [人|同学] [当|之] 中 | <idle>
