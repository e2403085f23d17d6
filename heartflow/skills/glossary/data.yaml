data: 数据
dataset: 数据集
data analysis, analytics, analyst: 数据分析
exploratory data analysis, eda, explore: 探索性分析 探索性 数据探索 摸底
data science: 数据科学
data engineering: 数据工程
data cleaning, clean, wrangling: 清洗 数据清洗 脏数据 洗数据
clean, cleanup: 清理
preprocess, preprocessing: 预处理
missing value, null, imputation: 缺失值 空值 缺失
outlier, anomaly: 异常值 离群值 离群点
anomaly, exception: 异常 异动
anomaly detection: 异常检测
data quality, validation: 数据质量 数据校验
data governance, lineage: 数据治理 血缘 数据血缘
data dictionary, metadata: 数据字典 元数据
normalize, standardize: 标准化 归一化 规范化
field, column: 字段
database, sql: 数据库
schema, data model: 表结构 建表 数据模型 数据建模 库表
sql, query: 取数 查数 查询语句
slow query, query optimization, sql: 慢查询
index, indexing: 索引
execution plan, explain: 执行计划
sharding, partition: 分库分表 分片 分区
transaction: 事务
backup: 备份
restore, recovery: 恢复 还原
storage: 存储
data warehouse, warehouse, dbt: 数仓 数据仓库
data lake, lakehouse: 数据湖
data pipeline, etl: 数据管道 数据同步 数据流
ingest, load: 入库 落库
streaming, stream processing: 流式 流处理
big data, spark: 大数据
scheduler, scheduling, airflow: 调度
scrape, scraper, crawl, crawler: 爬虫 爬取 抓取 爬 抓 采集 扒
visualization, visualize, chart: 可视化 数据可视化
chart, plot, visualization: 图表 画图 作图 出图 绘图 统计图
bar chart, chart: 柱状图 条形图
line chart, chart: 折线图 曲线 趋势图
pie chart, chart: 饼图
scatter plot, chart: 散点图
heatmap: 热力图 热图
histogram, distribution: 直方图 分布
dashboard: 仪表盘 仪表板 大屏 驾驶舱 数据看板
dashboard, kanban, board: 看板
business intelligence, bi: 商业智能
metric, kpi: 指标 指标体系 度量
metric definition, metric: 口径
statistics, statistical: 统计 统计学 统计分析
significance, hypothesis testing, statistical: 显著 显著性 假设检验
confidence interval: 置信区间
sample size, power analysis: 样本量
sample, sampling: 样本 抽样 采样
ab test, split test, experiment: 对照实验 对照组 实验组
regression: 回归 回归分析
correlation: 相关性
causal, causal inference: 因果 因果推断
variance, anova: 方差 方差分析
bayesian: 贝叶斯
probability: 概率
cluster, clustering: 聚类
segment, segmentation: 分群 分层 细分
forecast, forecasting, predict: 预测 预估值
time series: 时间序列 时序
trend: 趋势 走势
year over year, growth, trend: 同比 环比
seasonality: 季节性
attribution: 归因
funnel: 漏斗
retention, cohort: 留存 留存率 次留
cohort: 同期群
churn: 流失 流失率
active users, dau: 日活 月活 活跃
event tracking, analytics, instrumentation: 埋点
behavior, behavioral: 行为
order: 订单
modeling, model: 建模
feature engineering: 特征工程 特征
sentiment, sentiment analysis: 情感分析 情绪分析 情感
word cloud: 词云
geospatial, gis, geographic: 地理 地理信息 经纬度
reconcile, reconciliation: 对账 对不上
notebook, jupyter: 笔记本
data processing: 数据处理
data source: 数据源
data storytelling, insight: 数据故事 数据解读
drill down, breakdown: 下钻
fluctuation, volatility: 波动 下滑 暴跌
erd, schema, relationship: 表关系 实体关系
join: 关联 多表
profiling, data profile: 数据画像 数据概况
rfm, customer segmentation: 用户分层 客户分层 用户分群
threshold: 阈值
increment, incremental: 增量
average, mean: 均值 平均值 中位数
standard deviation, statistics: 标准差
box plot, chart: 箱线图 雷达图 漏斗图 桑基图
null, missing value: 缺值 漏填
wide table, table: 宽表 维表 事实表
materialized view, view: 物化视图 视图
stored procedure, sql: 存储过程
window function, sql: 窗口函数
dimensionality reduction, pca: 降维 主成分
survival analysis: 生存分析
decision tree, scikit, machine learning: 决策树 随机森林
cross validation: 交叉检验
traffic, page view: pv
traffic, visitor: uv
revenue, sales: gmv
