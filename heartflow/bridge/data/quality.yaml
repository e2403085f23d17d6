parts:
  status: internal server error|bad gateway|service (?:temporarily )?unavailable|gateway time-?out|too many requests|rate limit (?:exceeded|reached)|unauthorized|request timed out|connection (?:refused|reset|error)
  slot: your|insert|placeholder|todo|tbd|answer|response|reply|text|content|output
# At the start of a reply.
error_text:
  en:
    - '\[?(?:api |server |fatal )?(?:error|exception)(?: code)?(?::? \d{3})?(?:\]|:| - |$)'
    - (?:http )?(?:[45]\d\d:? )?{status}(?=[.:!,\n]|$)|traceback \(most recent call last\)|[a-z.]{2,40}(?:error|exception):(?=.{0,200}$)
    - '\{\s*"error"\s*:|(?:sorry, )?(?:an? (?:\w+ )?error (?:has )?occurred|something went wrong)(?=[.,!:]|$| while (?:process|generat))'
    - (?:<[!a-z][^>]{0,80}>\s*){1,6}(?:[45]\d\d|{status})(?!\d)|upstream connect error
  zh:
    - (?:抱歉,)?(?:错误:|(?:服务器?|系统|网络)(?:内部)?(?:错误|异常|繁忙|暂时不可用)|请求(?:失败|超时|过于频繁)|出错了)(?:(?<=:)|(?=[,。:!]|$))
# The whole reply.
placeholder:
  en:
    - (?:[^\n\[<{]{0,30}(?:is|:) )?(?:\[|<|\{\{?) ?{slot}[^\]>}"\n]{0,60}(?:\]|>|\}\}?)
    - '(?:todo|tbd|fixme)(?::.{0,80})?|placeholder(?: text)?|\[object object\]|lorem ipsum[\s\S]*|(?:your|insert) \w+ (?:goes )?here'
  zh: ['[\[【<(](?:请?在?此处|这里|待|占位|插入|填写)[^\]】>)\n]{0,30}[\]】>)]|待补充|待填写|待完善|占位符|内容待定']
# In the message.
asks_for_output:
  en: ['lorem|placeholder|(?:example|sample) (?:of an? )?(?:error|traceback)|what (?:does|will|would) [^.?!\n]{1,60} (?:print|return|output)']
  zh: ['占位|(?:报错|错误).{0,4}(?:示例|例子|文案)|(?:输出|返回)什么']
asks_for_symbols:
  en: ['emojis?|symbols?|punctuation|morse|ascii art|brackets|parentheses|regex|operator']
  zh: [表情|符号|标点|摩斯|括号|正则]
