# ▦ stands for a list that is set off after a colon or on its own line. Every word of a request
# must be in a phrase; `filler` holds those that can't change what is asked.
gap: <stop>
boundary: ""
figure: |
  [−|+|零下] (<digits>|<negative>) [/ <digits>] [%|<unit>]
unit: 千克|公斤|厘米|千米|米|克|元|分|岁|秒|度|℃|kg|cm
entry: <word> | <figure> | [负] <numeral>{1,7}
listed: <entry> ((,|、|;|和|\n) <entry>)+ | <figure>{2,} | <word>{2,}
reversed: 倒序|逆序|倒着|反向|降序|倒过来 => way=down
order: |
  [从|由] (小|低) (到|至|往) (大|高) => way=up scale=size
  [从|由] (大|高) (到|至|往) (小|低) => way=down scale=size
  ([从|由] 短 (到|至) 长 => way=up | [从|由] 长 (到|至) 短 => way=down | 长度|字母个数|字母数)
    => scale=length
  升序|递增|正序 => way=up
  降序|递减 => way=down
  [首] (字母表|字母|字典|词典) [的] [<reversed>] [顺序|序] [的] [<reversed>] => scale=letters
  [从] (a (到|至|-) z | a-z) => way=up scale=letters
  [从] (z (到|至|-) a | z-a) => way=down scale=letters
  [数值] 大小 => scale=size
  用 ["] (\< => way=up | > => way=down) ["] [号] => scale=size join=signs
  用 (小于号 => way=up | 大于号 => way=down) => scale=size join=signs
  [从|由] (少|轻|矮) (到|至) (多|重|高) => way=up scale=size
  [从|由] (多|重|高) (到|至) (少|轻|矮) => way=down scale=size
  大 的 [排|放] [在] 前 [面] | 小 的 [排|放] [在] 后 [面] => way=down scale=size
  小 的 [排|放] [在] 前 [面] | 大 的 [排|放] [在] 后 [面] => way=up scale=size

clauses:
  order: <order> | \( <order> \)
  pick: |
    (最 => place=1 | 第 <place:number>) (大 => way=down | 小 => way=up) [位置] (的|?) => scale=size
    [倒数 => from_end] 第 <place:number> [个|位|名]
    (排|排在|在) (最前面|最前) | 头一个|最靠前|最前面|打头|排头|开头 => place=1
    (排|排在|在) (最后面|最后一个|最后一位|最后) | 最靠后|最后一个|最后一位|最后面|末尾|末一个|末位|
      末个 => place=1 from_end
    [正|最] 中间 => place=middle
  format: |
    用 (逗号 => join=comma | 空格 => join=space) (隔开|分隔|分开|连接)
    逗号 (隔开|分隔|分开) => join=comma
    空格 (隔开|分隔|分开) => join=space
  plain: |
    排序|排个序|排一下序
    排完序|排好序|排下序
  link: (按|按照|依|以) (价格|成绩|得分|身高|体重|年龄|温度|气温|国家|城市) => keyed
  list: <list:listed> | \[ <list:listed> \]
  filler: |
    英文名|英文单词|姓名
    ▦ | [这] <number> 个 | 哪 [一] (个|项|组) | <what> | 多少|几|谁|怎么|如何|怎样
    帮我|帮忙|麻烦|如果|按照|顺序|进行|重新|依次|排列|排好|排一排|排排|排成一列|排成一行|排成一排|
      排在|一下|出来|起来|之后|以后|结果|应该|正确|下面|以下|下列|这些|一组|它们|英文|英语|数字|
      整数|小数|分数|单词|词语|名字|人名|数据|成绩|价格|温度
    请|把|将|对|给|并|按|依|以|的|排|列|写|下|出|后|时|应|该|是|为|在|会|中|里|有|呢|吧|队|序|了|这|
      组|个|各|数|词
    那
    <blank>
    比较|连接|连起来|分别|整理|给我|告诉我|我|你|能|可以|吗|来|好|它|他们|列出|写出|得到|是什么|样|
      身高|体重|年龄|几个|一些|如下|现有|已知|数列|数组|列表|名单|水果|城市|国家|动物|字母
    照|先后|次序|这几个|这几|怎么排|先后顺序
    理好|理一下|理顺|排队|站队|页码|编号|号码|乱了|打乱了|顺一下
    做|查|气温|得分|这次|考试|几个人|号码牌|是否|是不是|对吗|对不对|已经|麻烦你
