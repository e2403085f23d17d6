# Words that no name or noun may contain.
>
  a an the this that these those some any all each every both either neither no none not never nor
  non- nobody nothing nowhere someone somebody something anyone anybody anything everyone everybody
  everything other others another else same different such only just also too even still again
  i me my mine you your yours he him his she her hers it its we us our they them their theirs
  i'm i've i'll i'd you're you've you'll we're we've they're who whom whose what which where when
  why how whoever whatever whichever there here
  and or but if unless until except excepting excluding including besides without with while whereas
  although though because since so then than as whether otherwise instead plus minus
  of in on at to from by for into onto under over above below behind beside between among about
  around near after before during through across against per off out up down back away inside
  am is are was were be been being has have had having do does did can cannot could may might must
  shall should will would
  maybe perhaps possibly probably likely unlikely usually often sometimes always rarely seldom
  almost nearly roughly approximately apparently supposedly allegedly reportedly actually really
  secretly randomly repeatedly previously formerly originally initially finally later earlier now
  once twice thrice half dozen few several many much more most less least fewer lots
  says said say thinks think thought believes believe claims claim pretends pretend wants want
  plans tries tried refuses refuse forgets forgot hopes wishes imagines dreams
  fake imaginary former missing lost
  不 没 未 无 非 别 的 了 着 是 有 在 和 与 跟 及 或 但 而 把 被 给 让 从 向 往 朝 比 都 也 还 又 再
  先 就 才 只 各 每 这 那 哪 谁 几 吗 呢 吧 我 你 他 她 它 们 若 除 约 些 假 想 说 要 换 拿 第 最 半
  共
  可能 也许 大概 大约 左右 似乎 好像 据说 如果 通常 经常 偶尔 打算 准备 计划 以为 认为 声称 拒绝
  差点
  什么 多少 怎么 现在 然后 接着 之后 之前 以前 后来 原来 曾经 已经 其中 分别 一共 总共 至少 至多
  随机
  啥 交换 互换 对换 调换 对调 互相 相互 手里 手上 手中 坐在 站在 放在 藏在 排在 依次 颜色 得到 抽到
  收到 分到 剩 总数 数量
