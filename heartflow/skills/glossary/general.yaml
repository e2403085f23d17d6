# Verbs and nouns of any kind of work. In every file of this folder a row reads
# "English terms, the closest first: Chinese words, or lower-case abbreviations, that mean them".
create, generate: 创建 新建 制作 产出 创作 打造
generate, generator: 生成 生成器 自动生成 一键生成
build, builder: 搭建 构建 搭 建立 建设 建 搭个
write, writer, draft: 写 撰写 编写 写作 写出 写成 写个 写份 写篇 执笔
draft, write: 起草 草稿 初稿 草拟 拟 底稿
edit, editor: 编辑 修改 改动 编辑器
rewrite, revise: 改写 重写 修订 改稿
polish, proofread, editing: 润色 打磨 改顺
proofread, typo, grammar: 校对 错别字 错字 病句 勘误 审校
grammar: 语法
convert, converter, conversion: 转换 转成 转为 转化成 改成 互转 转格式
translate, translation, translator: 翻译 译成 译文 中译英 英译中 汉化 翻成
localization, i18n, translation: 本地化 国际化 多语言 多语种
bilingual, translate: 双语 中英 中英文 中英双语
english: 英文 英语
chinese: 中文 汉语
summarize, summary, summarizer: 总结 摘要 概括 归纳 概要 小结 梗概
distill, summarize, extract: 提炼 浓缩 精简成
key points, takeaway, highlight: 要点 重点 干货
aggregate, consolidate, summary: 汇总 归集 聚合
organize, organizer: 整理 梳理 归整 理清 收拾
extract, extraction, extractor: 提取 抽取 抽出 抠出 摘出 摘录 提出来 抽成 拎出
parse, parser: 解析 解析器
recognize, recognition, detect: 识别 辨认
detect, detection: 检测 探测 侦测
analyze, analysis, analyzer, analyst: 分析 剖析 解读 分析师
breakdown, decompose, analyze: 拆解 分解 拆成 拆解成
review, reviewer: 审查 评审 审阅 审核 复核 审 把关 过一遍 挑毛病 挑刺 点评
check, checker, verify: 检查 核对 查一遍 检验 自查 体检
verify, validate, verification, validator: 验证 校验 核实 核验 确认
acceptance, verification: 验收
acceptance criteria: 验收标准 验收条件
evaluate, assess, evaluation, assessment: 评估 评价 评定 测评 评判
score, scoring, rating: 打分 评分 分数 得分
compare, comparison: 对比 比对 对照 横评 横向对比 对比表
diff, difference: 差异 区别 差别
plan, planning, planner: 计划 规划 策划 筹划 安排 筹备
plan, proposal: 方案
strategy, strategic: 策略 战略 打法
optimize, optimization, optimizer, improve: 优化 调优
improve, enhance: 改进 改善 提升 提高 增强 改良
reduce: 降低 减少 压低 削减 降下来
fix, repair: 修复 修 修好 修掉 修正 纠正 整改
diagnose, troubleshoot, debug: 排查 诊断 排障 排错
root cause: 根因 根本原因
cause, reason: 原因 成因
search, find: 搜索 搜 查找 搜寻 寻找 找 找出 搜一下
retrieval, search: 检索
query, lookup: 查询 查
collect, gather: 收集 搜集 征集
download, downloader: 下载 下下来
upload: 上传
import: 导入
export: 导出
sync, synchronize: 同步
merge, combine: 合并 整合 合成一个 拼接 拼成
split: 拆分 分割 切分 拆开
classify, categorize, classification: 分类 归类 类别 分门别类
tag, label: 标签 打标签 打标
annotate, label, annotation: 标注 标出 标记
filter, screening: 筛选 过滤 筛 筛出 初筛
sort, rank, ranking: 排序 排名 排行 榜单
deduplicate, duplicate: 重复 去重 重复项 重复值 判重
batch, bulk: 批量 成批 批处理
automate, automation, automatic: 自动 自动化 全自动
workflow, process: 流程 工作流 工作流程
pipeline: 流水线 管道 管线 链路
orchestrate, orchestration, coordinate: 编排 协调 串联 串起来 统筹
template: 模板 模版 范本 套版
checklist, list: 清单 检查清单 检查表 核对表
list: 列表 名单 列出
outline: 大纲 提纲
structure, structured: 结构 结构化
framework: 框架
standard, guideline, convention: 规范 准则 守则
standard, criteria: 标准
best practice: 最佳实践
guide, handbook, manual: 指南 手册 攻略 指引
rule: 规则
format, formatting: 格式 格式化
consistent, consistency, unify: 一致 一致性 统一
quality: 质量 品质
quality assurance, qa, quality check: 质检 质量检查 质量保证
manage, management, manager: 管理
track, tracker, tracking: 跟踪 追踪 盯
monitor, monitoring: 监控 监测 监视
alert, alerting: 告警 报警 预警 警报
notification, notify, push: 通知 推送
publish, release: 发布 发表
send: 发送 群发
share: 分享 共享
update: 更新
delete, remove: 删除 去掉 去除 移除 删掉
replace: 替换
compress, compression: 压缩
preview: 预览
configure, configuration, setup: 配置 设置 设定
install: 安装
integrate, integration: 集成 接入 对接 打通
recommend, recommendation, advice: 推荐 建议
explain, explainer: 解释 讲清 讲清楚 讲明白 讲解 说明
brainstorm, ideation, idea: 头脑风暴 脑暴 点子 想法 灵感
creative, idea: 创意
feedback: 反馈
record, log: 记录
history: 历史
calculate, calculator: 计算 算 测算 计算器 核算
estimate, estimation: 估算 预估 估计 估时
simulate, simulation, mock: 模拟 仿真
decision: 决策 决定 取舍
tradeoff, pros cons: 权衡 利弊 优缺点 优劣
risk: 风险 隐患
goal, objective: 目标
content: 内容
text: 文字 文本
file: 文件
folder, directory: 文件夹 目录
tool, toolkit: 工具 工具箱
system: 系统 体系
platform: 平台
project: 项目
team: 团队
user: 用户
product: 产品
personal: 个人
enterprise, company: 企业
local: 本地
offline: 离线
online: 在线
realtime, real time: 实时
interactive, interaction: 交互 交互式 互动
custom, personalized: 定制 自定义 个性化
iterate, iterative: 迭代
reusable, reuse: 复用 可复用
link, url: 链接 网址
version: 版本
deep, depth: 深度 深入
quick, rapid: 快速
map, mapping: 地图 映射
domain, field: 领域
topic, subject: 话题 议题
scenario, use case: 场景
example, sample: 示例 例子 样例
conclusion, finding: 结论
insight: 洞察 见解
gap: 差距 缺口 空白
matrix: 矩阵
inventory, audit: 盘点
story, storytelling, narrative: 故事 叙事 讲故事 故事线
tone, voice: 语气 口吻 调性 文风
style: 风格 样式
read, parse: 读取 读写
fetch, get: 获取 拉取
run, execute: 执行 运行 跑
select, choose: 选择 挑选 选出
describe, description: 描述
define, definition: 定义
understand, comprehension: 理解 看懂 读懂 搞懂
adjust, tune: 调整
maintain, maintenance: 维护
simplify, concise: 精简 简化 啰嗦
expand, elaborate: 扩写 续写
copy, clone: 复制 克隆
change: 变更 变化
impact: 影响
status, state: 状态
phase, stage: 阶段
scope: 范围
resource: 资源
asset: 资产
principle: 原理 原则
lifecycle: 生命周期
manual: 手动 手工 人工
professional: 专业 正式
curate, curation: 精选 策展
deliver, deliverable: 交付 交付物
constraint, limit: 约束 限制
dimension: 维度
thinking, reasoning: 思维 思考 思路 逻辑
discuss, discussion: 讨论
pitfall, mistake: 避坑 踩坑 坑 陷阱
multi source: 多源 多来源
cross check, verify: 交叉验证 互相印证
