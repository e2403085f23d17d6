# The user wants something made or done.
# Cues are written as in ../cues/parts.yaml; a strong one is nearly enough alone. One example a line.
strong:
  - (?:^|[.!?,:] |please |pls |kindly |(?:can|could|would|will) you (?:please |just )?|(?:need|want|like) you to |help me |go ahead and |let's )(?:write|draft|create|make|build|generate|translate|summari[sz]e|convert|rewrite|refactor|implement|add|remove|delete|rename|sort|format|schedule|book|send|set|plan|design|draw|compose|proofread|edit|polish|shorten|calculate|compute|extract|organi[sz]e|prepare|turn|put together|come up with|brainstorm|outline|update|change|replace|merge|split|deploy|install|run|remind|order|cancel|export|optimi[sz]e|rephrase|reword|reply|fill|clean|plot|move|group|count|whip up|port|trim|cut|condense|expand|tidy|reformat|produce|reserve|arrange|solve)
  - (?:帮我|帮忙|给我|替我|请|麻烦你?|^)(?:再|先|重新)?(?:写|起草|拟|生成|翻译|总结|整理|做[一个份张]|制定|设计|画|列|改|润色|优化|重构|实现|创建|新建|转换?|计算|算|安排|规划|订|预[订约定]|发[一个封送]|删|添加|加|提取|排|设置?|部署|导出|合并|校对|压缩|起[个几一]|编|出[一几个\d]|统计|提醒|搭)|(?:^|[,。请]|帮我|帮忙|麻烦你?)[把将]
  - 我(?:需?要|想要)一[份篇个张段封首]
weak:
  - (?:can|could|would) you|i need an?|give me|help me|for me|please|into|帮我|帮忙|给我|麻烦|一份|一封|一篇|一首
examples: |
  Write a cover letter for a junior analyst opening
  Translate this paragraph into German
  Can you turn these notes into a slide outline?
  I need a two-week meal plan with a shopping list
  Summarize the article below in three bullets
  Make this email sound friendlier
  Give me ten names for a bakery
  Generate a regex that matches UK postcodes
  Convert the CSV to JSON and drop the empty rows
  Set a reminder for 6 pm to call the plumber
  Could you proofread my essay and fix the typos?
  Book a table for four on Friday
  Refactor this function so it doesn't use globals
  A haiku about autumn rain, please
  I'd like a birthday toast for my uncle, about a minute long
  Put these dates in chronological order
  Add type hints and docstrings to the module
  need a sql query that returns top customers by revenue
  Draft a polite reply declining the invitation
  Plan a weekend in Lisbon on a small budget
  List the action items from this transcript
  Work out the total with 8% tax and split it five ways
  Take this table and give me the averages per region
  Rename every file in the folder to lower case
  Let's build a landing page with a signup form
  Quiz me on Spanish irregular verbs
  Would you mind tightening up this intro?
  I want a bash script that backs up my photos nightly
  Find me a flight to Denver next Tuesday
  Write a condolence note for a colleague who lost her father
  Create a bug report template with an error log section
  Shorter, and drop the last sentence
  Pull out all the email addresses from this text
  Mock up a logo idea for a dog grooming shop
  Cancel tomorrow's meeting and tell the attendees
  Looking for a 30-minute workout, just lay it out for me
  Review this contract and flag the risky clauses
  Search for recent papers on battery recycling and list them
  This needs to be under 200 words
  Play some quiet piano music
  Write unit tests for the error handling
  Act as an interviewer and run a mock interview
  帮我写一封请假邮件
  把这段话翻译成英文
  用 Python 写个批量重命名的脚本
  总结一下这篇文章，三句话以内
  给我的咖啡店起五个名字
  做一份下周的健身计划
  这段文案润色一下，正式一点
  请把表格按日期排序并去重
  帮我订明天早上去上海的高铁票
  来一首关于秋天的七言绝句
  我需要一份年终总结的提纲
  能不能帮我把会议记录整理成待办
  继续优化这段代码
  生成二十道小学口算题
  算一下这几笔开销一共多少
  明早八点提醒我交材料
  给客户回个消息，说周五发货
  设计一个用户表，要有索引
  画个流程图说明审批过程
  标题改短一点，再加个副标题
  搜索一下相关论文，列个清单
  麻烦出一份三天的成都行程
  想要一段婚礼致辞，两分钟左右
  这份合同你帮我过一遍，标出风险条款
  写一段安慰朋友的话
  给这个函数补上单元测试和异常处理
  从下面的文字里提取所有人名
  帮我找一家人均一百左右的餐馆
  弄个周报模板给我
  下面这篇缩写到两百字
  替我想几句促销广告语
  按这个格式再来十条
  升级到新版本并更新文档
  把错别字都改过来
  七点叫醒我
  每个函数都加上说明
  我要一份适合带孩子的行程
  图片裁成正方形
