# ▦ stands for a list that is set off after a colon or on its own line.
parts:
  gap: <stop> | 请/帮我/帮忙/麻烦/把/将/对/给/如果/并
  gap_ahead: ""
  figure: '[-/−/\+] <digits> [\/ <digits>] [%]'
  entry: <word> | <figure> | [负] <numeral>{1,7}
  listed: <entry> (,/、/;/和 <entry>)+ | <figure>{2,} | <word>{2,}
  noun: '[英文/英语] 数字/数/整数/小数/分数/单词/词/词语/名字/人名/字母/数据'
  nth: |
    [排] [在] (倒数 @from_end) 第 <place:number> [个/位/名]
    [排] [在] 第 <place:number> [个/位/名]
    [排] [在] (最前面/最前 @place=1 | (最后面/最后一个/最后一位/最后) @place=1 @from_end)
  order: |
    [按/按照/依/以] 从/由 小/低 到/至 大/高 @way=up @scale=size
    [按/按照/依/以] 从/由 大/高 到/至 小/低 @way=down @scale=size
    [按/按照/依/以] (升序/递增/正序 @way=up | 降序/递减 @way=down)
    [按/按照/依/以] [英文] [首] (字母表/字母/字典/词典) [的] [倒序/逆序/倒着/反向 @way=down] [顺序/序] [倒序/逆序/倒着/反向 @way=down] @scale=letters
    [按/按照] [从] (a (到/至/-) z | a-z) @way=up @scale=letters
    [按/按照] [从] (z (到/至/-) a | z-a) @way=down @scale=letters
    按/按照 [数值] 大小 @scale=size

clauses:
  ordering: (<order> | \( <order> \)) [的] [顺序]
  pick: |
    <nth> [的] [<noun>] 是 (什么/多少/几/谁 | 哪 [一] 个 [<noun>])
    (谁 | 哪 [一] 个 [<noun>]) [会] <nth>
  sort: |
    [进行/重新/依次] (排列/排序/排好/排 [一] [下/个/排] [序/顺序]) [一下/出来/起来] [后/之后/以后/时]
    [的] [结果/顺序] [应该] 是 (什么/怎样的/多少 | 哪 [一] 个/项) | 的 结果/顺序 是 | 正确的是
    [有] (下面/以下/下列 [的] [这些/这几个] | 这些/这几个/这组/一组/它们 | 这 <number> 个) [<noun>] [中/里]
    <noun>
  format: '[并] 用 (逗号 @join=comma | 空格 @join=space) 隔开/分隔/分开/连接'
  list: <list:listed> [中/里] | \[ <list:listed> \] | ▦
