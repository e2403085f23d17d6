# Words that say nothing about the kind of work wanted.
stop: >-
  a about above actually after again against all already also always am an and another any anyone
  anything anyway are aren around as ask asked asks at be because been before being below between
  both but by can cannot could couldn d did didn do does doesn doing don done down during e each eg
  either else enough etc even ever every few for from further g get gets getting give given go going
  got had has have having he hello her here hers hey hi him his how however i ie if in include
  includes including instead into is isn it its itself just kindly know let like ll looking lot m may
  maybe me mention mentions might mine more most much must my myself need needed needs no nor not now
  of off ok okay on once one ones only onto or other others our ours out over own per please possible
  quite rather re really regarding s said same say says several shall she should so some someone
  something specific specifically still such sure t tell than thank thanks that the their them then
  there these they thing things this those though through to too under until up upon us use used uses
  using various ve very via want wanted wants was wasn way we well were what whatever when whenever
  where whether which while who whom whose why will with within without won wondering would yet you
  your yours two three four five six seven eight nine ten twelve
  help assist provide provides interested curious appreciate able
  boss colleague coworker today tomorrow tonight yesterday asap
  monday tuesday wednesday thursday friday saturday sunday
  我 我们 咱们 你 你们 他 他们 她 它 自己 大家 别人 有人 人家 对方 那边 这边 这里 那里 里面 上面 下面 前面 后面
  这个 那个 这些 那些 这份 那份 这条 这次 这样 那样 这种 那种 这么 那么 哪些 哪个 哪里 哪儿 什么 怎么 怎样 怎么样
  如何 为什么 多少 是否 是不是 有没有 能不能 要不要 能否 可以 可能 能够 应该 必须 需要 想要 希望 打算 准备 要求 想法子
  帮我 帮忙 帮助 麻烦 请问 谢谢 给我 给出 一下 一个 一份 一条 一套 一张 一篇 一版 一批 一些 一点 一次 一遍 一起 一段
  一支 一期 一堆 一直 一定 一样 一般 一共 一键 一眼 一看 一半 两个 三个 几个 每个 各个 各种 所有 全部 整个 整体 部分 其他
  其它 其余 很多 不少 好多 太多 若干 大概 大约 左右 以上 以下 以内 之内 之间 之前 之后 以前 以后 最后 最好 最多 最少
  至少 最近 目前 现在 当前 现有 已有 已经 正在 马上 立刻 尽快 尽量 刚才 刚刚 刚好 后续 继续 同时 然后 接着 另外 此外 顺便
  顺手 顺带 以及 并且 而且 或者 还是 还有 还要 还得 也要 都要 但是 不过 可是 因为 所以 如果 虽然 就是 只是 只有 只要 只能
  不是 不能 不会 不行 不了 不到 不够 不太 不好 不同 不多 没有 没法 没人 比较 非常 特别 有点 稍微 真的 确实 其实 好像 似乎
  总是 老是 经常 偶尔 有时 直接 简单 复杂 具体 主要 重要 关键 相关 对应 合适 适合 清楚 明确 完整 详细 方便 容易 到底 尤其
  进行 使用 利用 通过 根据 按照 基于 关于 对于 针对 包括 包含 作为 用来 用于 成为 变成 做成 做个 做好 做完 做出 做到 弄成
  搞定 完成 开始 结束 出来 起来 下来 上去 进去 过来 出去 看看 看下 看到 看出 知道 觉得 感觉 认为 发现 告诉 考虑 注意 保证
  确保 保持 保留 加上 附上 带上 配上 提供 得到 拿到 收到 放到 放在 处理 解决 支持 输出 东西 事情 情况 问题 地方 方面 方式
  方法 时候 时间 结果 效果 别的 样子 意思 手里 手上 手头 就行 就好 即可 的话 而已 为主 不然 否则 重新 分别 逐条 逐个 一次性
  今天 明天 后天 昨天 今晚 明早 上午 下午 晚上 本周 这周 下周 上周 周一 周二 周三 周四 周五 周六 周日 周末 月底 月初 年底
  今年 去年 明年 上次 下次 上个月 下个月 这个月 个月 小时 分钟 半天 两天 三天 一周 两周 半年 一年
  尤其是 几乎 从来 从来不 每次 暂时 单独 下个 下月 上月 半个 四周 整天 上来 回来 找到 接到 值得 担心 参考 材料 方向 常见
  过目 轮流 操作 步骤 内部 外部 负责 一下子 一口气 差不多 没什么 不一样 越来越 来不及 能用 好用 随便 赶紧 记得 忘了 别忘
  触发 覆盖 提到 涉及 详情 内置 查看 判断 工作 真实 指定 避免 核心 提出 默认 即使 中的 家的 基本 多种 多个 单个 首次
  可选 添加 专门 专用 了解 遇到 大量 发生 必要 适用 清晰 准确 获得 采用 关注 具有 面向 不知 怎么办 下一步 第一步 不要 无需
  几条 几张 几页 几份 几篇 三条 三份 两份 两条 二十 三十 几十 几百 上百 上千 一页 一封 一场 一门 一节 一本 一家 一组 一轮 一块
  不想 得很 干什么 多久 小的 一个人 回去 换成 出问题 突然 接手 意见 有啥 有的 有些 是的 好的 好了 完了 算了 再说 来说 起见
  会不会 行不行 对不对 好不好 值不值 够不够 咋样 咋办 为啥 根本 压根 干脆 反正 毕竟 居然 简直 实在 本来 原来 到时候
  一句 一句话 一道 一大半 大半 半小时 这类 那类 这堆 那堆 好几 几家 几段 几件 先后 到位 要有 拿来 说说 想想 试试 不住
  不清 不对 不急 急用 慢慢 好好 照着 看着 听说 据说 懒得 花钱 一条龙 过去 将来 起码 多半 顶多 凑合 靠人 省得 免得
  老板 领导 师兄 师姐 同事 主管 总监 经理 朋友 实习生 甲方 公司 部门 组里

# Words of every catalog and every request. They count, but for little.
weak: >-
  create generate build make write new good best find show try work user skill tool information detail
  current different based trigger support available first next last cause

# Terms of a trade that are as common in everyday talk. One alone doesn't make a message a task.
everyday: >-
  learn, teach, study, exam, grade, student, class, lesson, exercise, language, practice, film, music,
  image, photo, audio, recording, word, follow, schedule, busy, habit, goal, task, note, plan, summary,
  train, infer, model, science, scientific, promote, finance, budget, price, market, attack, formula,
  color, style, post, quote, interview, reminder, customer, sale, speech, translate,
  speak, beginner, children, homework, teacher, vocabulary, meeting, office, focus, traffic, stock,
  journal, board, launch, growth, significant, evidence, secret, leak, procrastination, productivity,
  priority, industry, audience, document, checklist, outline, course, education, legal, twitter

formats: pdf, docx, xlsx, excel, pptx, csv, mp4, gif, srt, dockerfile

# Where the stemmer would join words of different meaning, or part words of the same.
stems:
  ab: a/b
  accessibility: accessibility accessible
  accounting: accounting accountant
  analysis: analysis analyses analyze analyzes analyzed analyzing analyzer analyse analyst
  animal: animal animals
  anime: anime
  audit: auditor auditors
  authorization: authorization authorize authorized
  classify: classify classifies classifier classification
  community: community communities
  competitor: competitor competitors competitive competition
  conversation: conversation conversations conversational
  create: create creates created creating creation creator
  diagnose: diagnose diagnoses diagnosing diagnosis diagnostic diagnostics
  edit: editor editors
  engineering: engineering engineer engineers
  experiment: experiment experiments experimental experimentation
  extract: extractor
  finance: finance finances financial financials
  generate: generate generates generated generating generation generator generators gen
  javascript: javascript js
  kubernetes: kubernetes k8s
  localization: localization localize localizing
  marketing: marketing marketer marketers
  markdown: markdown md
  organic: organic
  organization: organization organizations organizational
  plan: planner planners
  positioning: positioning
  postgres: postgres postgresql
  pptx: pptx ppt powerpoint
  production: production
  productivity: productivity productive
  responsive: responsive
  scan: scanner scanners
  scrape: scrape scrapes scraped scraping scraper scrapers
  strategy: strategy strategies strategic strategist
  summary: summary summaries summarize summarizes summarized summarizing summarizer summarization summarise
  track: tracker trackers
  transcribe: transcribe transcribes transcribed transcribing transcriber transcription transcriptions
  university: university universities
  verify: verify verifies verified verifying verifier verification
  visualize: visualize visualizes visualizing visualizer visualization visualizations visualise viz
  write: writer writers written
