# ▦ stands for the sequence of brackets. A request is a run of phrases, and every word of it must
# be in one; `given` holds those that can't change what is asked.
parts:
  gap: <stop> | "/`/'
  gap_ahead: ""
  good: 匹配/配对/平衡/合法/闭合/有效/正确/成对/配平/嵌套/配得上/对得上/配上/对上/对
  plain: ▦ | 括号/序列/字符串/表达式/组合/串/组/个/段/行/些/一/这/的/都/全部/完全/所有/能/得/写/了
  goods: <plain>{0,3} <good> (<plain> | <good>){0,5}
  add: 补全/补齐/补上/补完/补充/补完整/补充完整/添加/加上/续写/接着写/关上/配齐/追加/补/加/接/填/添
  verdict: '[是/否 ,] [不 @negated] <good> [。]'

clauses:
  which: 哪 [一] 个/组/串/项 <plain>{0,3} [是] [不 @negated] <goods>
  count: '[需要/要] [再] (<add> | 缺/差/需要) 几/多少 [个] 右/闭 括号'
  balanced: |
    是否/是不是/有没有 <goods> | [是] <goods> (吗/么/没/没有/不)
    匹配不匹配/匹不匹配/平衡不平衡/平不平衡/合不合法/配不配对/对不对/正不正确
  complete: <add> | 缺少/缺失/缺/差/少了/剩下/剩余/余下 | (怎么/如何/怎样) [正确] 闭合/收尾 | 右/闭 括号 | 需要/写 (<what> | 哪些)
  given: |
    没有/没/未 闭合/关上/关/配对 的 | <good> | <plain> | <what> [样] | 哪 [一/几] 个/些
    请/帮我/帮忙/那么/把/将/使得/使/让/保证/确保/其/它们/它/才/算/要/需要/应该/应/该/还/再/在/后面/末尾/结尾/最后/右边/下面/以下/下列/上面/上述
    判断/检查/看看/看/一下/给定/已知/输入/有/给出/给/出来/出/输出/回答/只/即可/就行/按/顺序/依次/部分/符号/内容/是/呢/中/里/所/完整/怎么/如何/怎样/上/全/成为/变成/可以/最少
