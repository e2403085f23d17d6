research, investigate: 调研 调查
research, researcher, study: 研究 研究员
scientific, science, research: 科研 科学
deep research: 深度研究 深度调研
research report: 研报 研究报告 调研报告
academic, scholarly: 学术
paper, academic, manuscript: 论文
thesis, dissertation: 毕业论文 学位论文 毕设 硕士论文 博士论文
literature, paper: 文献
literature review, survey, systematic review: 综述 文献综述 文献调研 文献回顾
systematic review, meta analysis: 系统综述 荟萃分析 元分析
related work: 相关工作 研究现状
citation, reference, cite: 引用 引文 出处
bibliography, reference, citation, bibtex: 参考文献
source: 来源 信源 信息源
information, material, source: 资料 信息
preprint, arxiv: 预印本
journal: 期刊
conference: 顶会 学术会议
submission, manuscript: 投稿 稿件
peer review, reviewer: 审稿 同行评审 审稿人 审稿意见
rebuttal, response: 返修 答辩意见
defense, presentation: 答辩
abstract: 论文摘要
introduction: 引言
research proposal, proposal: 开题 开题报告 研究计划
grant, funding, proposal: 基金申请 课题申报 申报书 课题 国自然
methodology, method: 方法论 研究方法 方法学
hypothesis: 假设 假说
experiment, experimental: 实验 试验
experimental design: 实验设计
ablation: 消融
reproducibility, replicate: 可复现 复现性
baseline: 基线
novelty, innovation: 创新点 创新
evidence: 证据 依据 论据 证据链
fact check, verify, claim: 事实核查 查证 求证 辟谣 真假 真伪 核查
claim, argument: 论点 观点 说法 主张 论证 论断
debate, controversy: 争论 争议 辩论 分歧
credibility, reliable: 可信度 可信 靠谱
critical thinking, critique: 批判 批判性
bias: 偏见 偏差
plagiarism: 查重 抄袭 降重
close reading, read, reading: 精读 研读 阅读 读 通读
glossary, terminology: 术语 术语表 名词解释
concept: 概念
theory: 理论
state of the art, latest, frontier: 前沿 最新进展
synthesis, synthesize: 综合
survey, questionnaire: 问卷 问卷调查 调查问卷
interview: 访谈 采访
user research, ux research: 用户研究 用研 用户调研 用户访谈
qualitative: 定性 质性
quantitative: 定量
case study: 案例 案例研究 案例分析
patent, prior art: 专利
intelligence, osint: 情报
web search: 联网搜索 全网 网上 上网
news: 新闻 资讯
encyclopedia, wikipedia: 百科 维基
cnki: 知网
scholar: 学者
lab, laboratory: 实验室
biology, bioinformatics: 生物 生信 生物信息
gene, genomics: 基因 基因组 测序
protein: 蛋白 蛋白质
single cell: 单细胞
chemistry, molecule: 化学 分子 化合物
drug, pharmaceutical: 药物 药品 制药
clinical, clinical trial: 临床 临床试验
medical, medicine, healthcare: 医学 医疗
physics: 物理
quantum: 量子
astronomy, space: 天文 航天
economics, economic: 经济 经济学 宏观
psychology: 心理 心理学
philosophy: 哲学
climate, carbon: 气候 碳排放
primary source, original: 一手资料 原文 原始文献
research question, research topic: 研究问题 研究方向
research gap: 研究空白
limitation: 局限 局限性
lab meeting, journal club: 组会
figure, scientific visualization: 科研绘图 论文配图
impact factor: 影响因子
think tank, policy: 智库
timeline, history: 脉络 发展史 来龙去脉
structure, protein, crystal: 晶体结构 蛋白结构
enzyme, protein: 酶 激酶 抗体 受体
gene expression, transcriptomics, rna: 转录组 基因表达 差异表达
variant, mutation: 变异 突变
pathway, enrichment: 通路 富集
docking, molecule: 分子对接
pathology, tissue: 病理
cancer, tumor: 肿瘤 癌症 癌
microbiome: 微生物 菌群
neuroscience, eeg: 神经科学 脑电
materials science, material: 材料学 材料科学
epidemiology: 流行病
aging, longevity: 衰老 抗衰 抗老 长寿
remote sensing, satellite: 遥感 卫星
econometrics: 计量 计量经济
thematic analysis, qualitative: 主题分析 扎根理论
citation style, citation: 引用格式
