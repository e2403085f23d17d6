# Model-written tasks with model-labelled capabilities and hints. The planner was tuned on them.
kind: plan
benchmark: true
skills: _installed.jsonl
library: _library.jsonl
cases:
  - id: video-1
    domain: video
    task: 上周的圆桌录像有 90 分钟，想剪成五条竖屏切片，每条都加上中英字幕。剪辑同事休假了，周三前得发。
    capabilities: [media, transformation]
    hints: [video-editing, video-subtitles]
  - id: video-2
    domain: video
    task: 给记账 App 做一支 45 秒的 explainer，先写视频脚本再拆成分镜，不用真人出镜，经费只有两千。
    capabilities: [planning, generation, media]
    hints: [storyboard-creation, writing-video-scripts]
  - id: video-3
    domain: video
    task: 把我们博客里那篇长文改成一期双人对谈播客，声音自然一点，再配一段片头音乐。老板通勤时想听。
    capabilities: [generation, media]
    hints: [podcast-generation, ai-music-generation]
  - id: video-4
    domain: video
    task: 想用动画讲清楚傅里叶变换，公式要一步步推出来，像 3Blue1Brown 那种感觉，最后渲染成 1080p。配音就不用了。
    capabilities: [generation, rendering, media]
    hints: [manim-video, manimce-best-practices]
  - id: video-5
    domain: video
    task: Grab these twelve YouTube talks, pull the transcripts and give me the gist of each. My manager wants it tomorrow; no need to translate anything.
    capabilities: [extraction, media]
    hints: [youtube-summarizer, video-transcript-downloader]
  - id: office-1
    domain: office
    task: 财务甩过来两百多张发票照片，要识别出金额、税号和日期，按供应商归档，再汇总成一张 Excel，月底报销用。
    capabilities: [extraction, document, data]
    hints: [invoice-ocr-sorter, invoice-organizer]
  - id: office-2
    domain: office
    task: 把这份 Markdown 写的实施方案转成 Word，套公司模板，目录和页码都要有。内容别动，下午就要交。
    capabilities: [transformation, document]
    hints: [docx, md-to-docx]
  - id: office-3
    domain: office
    task: 刚开完两小时的项目例会，录音已经转好文字了，帮我整理成会议纪要，谁负责什么列清楚，顺便起草一封同步邮件。
    capabilities: [extraction, document, generation]
    hints: [meeting-minutes, meeting-notes]
  - id: office-4
    domain: office
    task: 各门店交上来的 Excel 列名都不一样，合并成一张总表，加上 VLOOKUP 公式和透视表。小李说上次手工弄了一整天。
    capabilities: [data, transformation]
    hints: [xlsx, excel-formula-wizard]
  - id: office-5
    domain: office
    task: 有 40 份入职登记的 PDF 表单要按花名册批量填好，填完合并成一个文件打印，HR 催得急。
    capabilities: [document, automation]
    hints: [pdf, pdf-form-filler]
  - id: coding-1
    domain: coding
    task: 下单接口在并发高的时候偶尔返回 500，本地复现不了。帮我找到根因再修掉，别顺手重构，今晚要发版。
    capabilities: [coding, analysis]
    hints: [systematic-debugging, diagnosing-bugs]
  - id: coding-2
    domain: coding
    task: 同事提了个 1500 行的 PR，帮忙做一遍 code review，重点看错误处理和边界条件，不需要管格式问题。
    capabilities: [review, coding]
    hints: [code-review, code-reviewer]
  - id: coding-3
    domain: coding
    task: 这个 Python 老项目几乎没有单测，想用 pytest 把覆盖率补到 80%，然后接到 GitHub Actions 里每次提交都跑。
    capabilities: [coding, validation, automation]
    hints: [pytest-coverage, github-actions-creator]
  - id: coding-4
    domain: coding
    task: 官网是 React 写的，首屏要六秒，Lighthouse 才 40 分。查一下瓶颈并优化，市场部下周要投广告了。
    capabilities: [coding, analysis]
    hints: [web-performance-optimization, core-web-vitals]
  - id: coding-5
    domain: coding
    task: "We're moving a Flask service onto Kubernetes: write the Dockerfile and a Helm chart. Ops said Friday at the latest, and don't touch the database."
    capabilities: [coding, generation]
    hints: [helm-chart-scaffolding, multi-stage-dockerfile]
  - id: data-1
    domain: data
    task: CRM 导出的 CSV 有八万行，手机号格式乱、重复客户多、还有不少空值。先清洗，再给一份数据质量报告，明早要。
    capabilities: [data, transformation, validation]
    hints: [data-cleaning-pipeline, data-quality-auditor]
  - id: data-2
    domain: data
    task: 结算页改版跑了两周 A/B，转化率高了 0.4 个点，产品经理已经想全量了。帮我看看显不显著，样本量够不够。
    capabilities: [analysis, data]
    hints: [statistical-analyst, ab-test-setup]
  - id: data-3
    domain: data
    task: Postgres 上有条对账 SQL 要跑 40 秒，看下执行计划，该加什么索引。DBA 说不能停机，也别提分库分表。
    capabilities: [data, analysis]
    hints: [sql-optimization, postgresql-optimization]
  - id: data-4
    domain: data
    task: 管理层想要一个每天看的 KPI 看板：先定指标口径，再选合适的图表，留存和收入放最上面。暂时没预算买 BI 工具。
    capabilities: [data, design, presentation]
    hints: [kpi-dashboard-design, dashboard-builder]
  - id: data-5
    domain: data
    task: 手里有三年的日销量，想预测下个季度各 SKU 的需求，节假日的季节性要考虑进去，结果画成折线图给采购看。
    capabilities: [data, analysis]
    hints: [timesfm-forecasting, inventory-demand-planning]
  - id: research-1
    domain: research
    task: 导师让我两周内交一篇钙钛矿电池稳定性的文献综述，近五年的论文为主，参考文献整理成 BibTeX。
    capabilities: [research, retrieval, document]
    hints: [literature-review, citation-management]
  - id: research-2
    domain: research
    task: 家族群里在传一篇“隔夜菜致癌”的文章，帮我逐条查证里面的说法，找到原始出处，标一下可信度。
    capabilities: [research, validation]
    hints: [fact-checker, fact-check]
  - id: research-3
    domain: research
    task: 论文下个月投 NeurIPS，先以审稿人的眼光挑挑毛病，尤其是实验设计和消融部分，语言不用润色。
    capabilities: [review, research]
    hints: [academic-paper-review, peer-review]
  - id: research-4
    domain: research
    task: 每天盯一下 arXiv 上 diffusion 方向的新论文，挑三篇写个中文摘要，组会上要轮流讲。
    capabilities: [research, retrieval]
    hints: [arxiv-watcher, arxiv-search]
  - id: research-5
    domain: research
    task: I have to submit an NSF grant proposal in six weeks. Help me sharpen the hypotheses and draft the aims; my co-PI is handling the numbers.
    capabilities: [research, generation, document]
    hints: [research-grants, hypothesis-generation]
  - id: marketing-1
    domain: marketing
    task: 新出的冷萃咖啡液要在小红书种草，写五篇笔记文案，标题要抓人，封面图也一起出。没钱请达人。
    capabilities: [generation, design]
    hints: [xiaohongshu-copywriter, baoyu-xhs-images]
  - id: marketing-2
    domain: marketing
    task: 官网自然流量三个月掉了四成，做一次 SEO 诊断，再给一批值得做的长尾关键词。外包那边说是算法更新。
    capabilities: [analysis, review]
    hints: [seo-audit, seo-keyword-strategist]
  - id: marketing-3
    domain: marketing
    task: 试用用户注册完就不回来了，设计一套七天的 onboarding 邮件序列，每封的主题和正文都写好，别太像推销。
    capabilities: [generation, planning]
    hints: [email-sequence, email-sequence-designer]
  - id: marketing-4
    domain: marketing
    task: 落地页每天两千访问，只有十来个人留资。看看转化卡在哪，首屏文案和 CTA 重写一版，这周内上线。
    capabilities: [analysis, generation]
    hints: [page-cro, landing-page-conversion-audit]
  - id: marketing-5
    domain: marketing
    task: 下个月我们的效率工具要上 Product Hunt，排一个发布计划，再配四周的社媒内容日历。团队就三个人。
    capabilities: [planning, generation]
    hints: [product-hunt-launch, social-media-calendar]
  - id: design-1
    domain: design
    task: 三条产品线的按钮和配色各搞各的，想统一成一套设计系统，先把 design token 和组件规范定下来，深色模式也要。
    capabilities: [design, planning]
    hints: [design-system, ui-design-system]
  - id: design-2
    domain: design
    task: 政府客户验收要求过 WCAG AA，帮我查一遍后台页面的对比度、键盘操作和读屏，列出整改清单，只剩十天了。
    capabilities: [review, design, validation]
    hints: [accessibility-auditor, a11y-audit]
  - id: design-3
    domain: design
    task: 朋友开了家宠物烘焙店，要一个 logo，矢量的，顺便定一下品牌色和字体。别用卡通狗，太常见了。
    capabilities: [design, generation]
    hints: [svg-logo-generator, logo-generator]
  - id: design-4
    domain: design
    task: 设计师的 Figma 稿已经定了，照着还原成响应式页面，手机上也要好看，间距别自己发挥。
    capabilities: [design, coding]
    hints: [figma-implement-design, design-to-code]
  - id: design-5
    domain: design
    task: 把这份二十页的碳排放报告浓缩成一张信息图，发公众号用，风格简洁一点，领导下午要过目。
    capabilities: [design, generation]
    hints: [baoyu-infographic, canvas-design]
  - id: security-1
    domain: security
    task: 实习生好像把 AWS 密钥提交到仓库里了，把 git 历史整个扫一遍，看还有没有别的凭证泄露，再给个轮换步骤。
    capabilities: [security, review]
    hints: [secret-scanner, secrets-scan]
  - id: security-2
    domain: security
    task: 支付模块下月上线，先做一次威胁建模，画出信任边界，按风险排好缓解措施。渗透测试已经外包了，不用管。
    capabilities: [security, analysis]
    hints: [security-threat-model, threat-model-analyst]
  - id: security-3
    domain: security
    task: 客户的安全问卷要我们提供 SBOM，顺便查查 npm 依赖里有没有高危 CVE 和许可证问题，周五前回复。
    capabilities: [security, validation]
    hints: [sbom-syft, dependency-auditor]
  - id: security-4
    domain: security
    task: App 要进欧洲市场，对照 GDPR 看看我们收集个人数据的方式哪里不合规，法务只有半个人力。
    capabilities: [security, review]
    hints: [gdpr-compliance, data-privacy-compliance]
  - id: security-5
    domain: security
    task: Someone logged in to our production server at 3am from an unknown address. Walk me through incident response and what evidence to preserve. Don't wipe anything yet.
    capabilities: [security, analysis, planning]
    hints: [incident-response, ir-velociraptor]
  - id: education-1
    domain: education
    task: 下周给初二学生上浮力的公开课，要一份 45 分钟的教案，带教学目标和课堂活动，教研组长会来听。
    capabilities: [planning, generation, document]
    hints: [lesson-builder, concept-scaffolding]
  - id: education-2
    domain: education
    task: 根据这三章讲义出 20 道选择题，难度分三档，附答案和解析。不要偏题怪题，明天随堂测。
    capabilities: [generation, validation]
    hints: [quiz-generator, assessment-builder]
  - id: education-3
    domain: education
    task: 还有一个月考药理学，把我的 Obsidian 笔记做成闪卡，再按间隔重复排个复习计划，每天最多一小时。
    capabilities: [generation, planning]
    hints: [create-obsidian-flashcards, study-habits]
  - id: education-4
    domain: education
    task: 年底要去大阪出差，零基础想学点日语口语，每天陪我练对话、纠正语法，不用准备考级。
    capabilities: [planning, generation]
    hints: [japanese-tutor, language-learning]
  - id: education-5
    domain: education
    task: 组里来了两个转行的新人，想用提问引导的方式带他们学编程，配一些循序渐进的练习，别直接给答案。
    capabilities: [coding, generation]
    hints: [mentoring-juniors, code-mentor]
  - id: business-1
    domain: business
    task: 准备融天使轮，做一个三年的财务模型，收入、烧钱速度和现金流都要有，再整理成给投资人看的材料。
    capabilities: [analysis, data, presentation]
    hints: [startup-financial-modeling, investor-materials]
  - id: business-2
    domain: business
    task: 我们的 SaaS 两年没调过价了，参考三家竞品重新设计套餐和定价，销售总监担心老客户流失。
    capabilities: [analysis, planning]
    hints: [pricing-strategy, competitor-analysis]
  - id: business-3
    domain: business
    task: 供应商发来一份 30 页的采购合同，帮我审一下违约和付款条款有没有坑，后天就要签。
    capabilities: [review, document]
    hints: [contract-review, legal-advisor]
  - id: business-4
    domain: business
    task: 老板想进宠物保险这个赛道，估一下国内的市场规模，再理一理竞争格局，结论一页纸就行。
    capabilities: [research, analysis]
    hints: [market-sizing-analysis, competitive-landscape]
  - id: business-5
    domain: business
    task: Turn these customer call notes into a PRD for team billing, with user stories and acceptance criteria. Engineering starts Monday, so skip the mockups.
    capabilities: [document, planning, generation]
    hints: [prd-doc-writer, to-prd]
  - id: productivity-1
    domain: productivity
    task: Gmail 里攒了三千封未读，帮我分拣出要回的，其余归档，以后每天早上给我一份邮件摘要。
    capabilities: [automation, extraction]
    hints: [morning-email-rollup, gmail-automation]
  - id: productivity-2
    domain: productivity
    task: 手上同时有四个项目，天天被会议切碎。帮我排一下优先级，把明天的日程按时间块安排好，晚上七点后不排。
    capabilities: [planning]
    hints: [plan-my-day, daily-prep]
  - id: productivity-3
    domain: productivity
    task: 下载文件夹和桌面乱成一锅粥，按类型和项目整理好，重复文件挑出来，先别删。
    capabilities: [automation, transformation]
    hints: [file-organizer]
  - id: productivity-4
    domain: productivity
    task: 每周五都要交周报，想从 git 提交记录和待办里自动汇总出来，主管只看进展和风险。
    capabilities: [automation, document, generation]
    hints: [weekly-report-generator, weekly-report]
  - id: productivity-5
    domain: productivity
    task: 收藏了几百篇文章从来不看，想在 Obsidian 里按 PARA 搭一个第二大脑，顺便养成每周回顾的习惯。
    capabilities: [planning, document]
    hints: [para-second-brain, second-brain]
  - id: ai-1
    domain: ai
    task: 把公司两千份制度文档做成问答机器人，回答要带出处。分块和向量库怎么选也给个方案，数据不能出内网。
    capabilities: [retrieval, coding, design]
    hints: [rag-implementation, rag-architect]
  - id: ai-2
    domain: ai
    task: 客服 bot 的 system prompt 越写越长，输出格式还老是不稳定，帮我重写优化一下，先不考虑微调。
    capabilities: [generation, review]
    hints: [prompt-optimizer, prompt-engineering]
  - id: ai-3
    domain: ai
    task: 想换个便宜的大模型，但怕效果变差。搭一套评测：建测试集，用 LLM 当裁判打分，幻觉单独统计。
    capabilities: [validation, analysis]
    hints: [llm-evaluation, advanced-evaluation]
  - id: ai-4
    domain: ai
    task: 只有一张 24G 显卡，想用 LoRA 在五千条病历问答上微调 Qwen，训完用 vLLM 部署，月底演示。
    capabilities: [coding, data]
    hints: [peft-fine-tuning, lora-qlora-recipes]
  - id: ai-5
    domain: ai
    task: 给内部工单系统写一个 MCP server，再让几个 agent 分工协作来处理工单，CTO 说先做个 demo 就好。
    capabilities: [coding, orchestration]
    hints: [mcp-builder, multi-agent-orchestration]
