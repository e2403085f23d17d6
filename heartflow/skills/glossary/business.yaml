business: 商业 业务 生意 商务
business review, business performance, operations: 经营 经营分析
business plan: 商业计划 商业计划书
business model, canvas: 商业模式 商业画布
business case, feasibility: 可行性 立项
startup, founder: 创业 初创 创始人 创业公司
fundraising, funding, investor: 融资 天使轮 种子轮 募资
investor, vc: 投资人 投资者 风投
pitch deck, pitch: 路演 融资材料
investment, investing: 投资
valuation, dcf: 估值
due diligence: 尽调 尽职调查 背调
acquisition, merger: 并购 收购
equity, cap table: 股权 期权
board, executive: 董事会 高管 管理层
stakeholder: 干系人 利益相关方
market: 市场
market research: 市场调研 市场研究 市场分析
market size, tam, market sizing: 市场规模 市场空间 市场容量
industry, sector: 行业 产业 赛道 产业链
competitor, competitive: 竞品 竞争对手 对手 竞对 友商 竞争 同行
competitive analysis, competitor analysis: 竞品分析 竞争分析 竞品调研
competitive landscape: 竞争格局 格局
differentiation, moat: 差异化 护城河 壁垒
benchmarking, benchmark: 对标
opportunity: 机会 商机
pricing, price: 定价 价格 涨价 调价 比价
tier, package, plan: 套餐 档位
quote, quotation, proposal: 报价 报价单
subscription: 订阅
monetization: 变现 商业化
revenue: 收入 营收 销售额
profit, margin: 利润 毛利 毛利率 盈利
cost: 成本
expense, spending: 费用 开支 支出 花销
budget, budgeting: 预算
cash flow, runway: 现金流
burn rate, runway: 烧钱
break even: 盈亏平衡 回本
unit economics, cac, ltv: 单位经济 获客成本 客单价
roi: 投产比 回报率 投入产出
financial, finance: 财务 金融
financial model, projection: 财务模型 财务预测 财务建模
financial statement, earnings, financial report: 财报 财务报表 利润表 资产负债表 三表
sensitivity analysis, scenario: 敏感性 敏感性分析 情景分析
accounting, bookkeeping: 会计 记账 账目 做账
tax: 税 税务 报税
billing, bill: 账单 计费
payment: 支付 付款 收款 回款
refund: 退款 退货
bank, banking: 银行
quarterly, quarter: 季度
annual: 年度
sales, selling: 销售 销量
sales script, objection handling: 话术 异议
customer, client: 客户 顾客
customer relationship, crm: 客户管理 客户关系
customer success, renewal: 客户成功 续费 续约
customer support, customer service, helpdesk: 客服 售后
complaint: 投诉 客诉
ticket: 工单
satisfaction, nps: 满意度
negotiation: 谈判
partnership, partner: 合作 合作伙伴 合作方
proposal: 提案 建议书
bid, tender, rfp, proposal: 投标 招标 标书 招投标
procurement, purchasing: 采购
vendor, supplier: 供应商 厂商
inventory, stock: 库存 补货
logistics, shipping: 物流 快递 运输
manufacturing: 制造 工厂
retail, store: 零售 门店
contract, agreement: 合同 协议书
clause, terms: 条款
legal, law: 法律 法务 律师
nda: 保密协议
liability, breach: 违约 赔偿
intellectual property, copyright, trademark: 知识产权 版权 商标
recruiting, hiring: 招聘 招人
job description: 职位描述 岗位描述 岗位 jd
candidate: 候选人
interview, interview prep: 面试 面试题
job search, job, career: 求职 找工作 跳槽 职业 职场
hr, human resources: 人事 人力 人力资源
employee: 员工
performance review: 绩效 绩效考核 考核
salary, compensation, payroll: 薪资 薪酬 工资
organization: 组织 组织架构
product manager, product management: 产品经理
requirement: 需求
prd, product requirements: 需求文档 产品需求
user story: 用户故事
pain point: 痛点
roadmap: 路线图
consulting, advisor: 咨询 顾问
stock, equity: 股票 股价 个股 美股 港股
fund, etf: 基金
portfolio, holdings: 持仓 投资组合 资产配置
trading, trade: 交易
quant, backtest: 量化 回测
market data, quote: 行情
crypto, cryptocurrency, bitcoin: 加密货币 比特币 币圈
currency, exchange rate, forex: 汇率 外汇 货币
loan, mortgage: 贷款 房贷
insurance: 保险
performance, earnings: 业绩
capital, funds: 资金
shareholder: 股东
public company, stock: 上市公司
bond: 债券
futures: 期货
stock screener, stock: 选股
finance news, finance: 财经
market share: 市场份额 市占率
accounts receivable, collections: 应收 应收账款 催款
variance analysis, budget: 预实 预算执行
cost reduction, cost optimization: 降本 降本增效 省钱
market entry, expansion: 市场进入 扩张
sales pipeline, sales forecast: 销售漏斗 销售预测
key account, account planning: 大客户
mvp, validation: 最小可行
business analysis, business analyst: 商业分析 业务分析
franchise: 加盟
demand forecasting, demand planning: 需求预测
business plan, pitch deck: bp
investor, fundraising: 天使投资 天使投资人 投资机构
term sheet: 投资条款 对赌
cofounder, founder: 合伙人 联合创始人
backtest, trading strategy: 择时 交易策略 因子
technical analysis, moving average: 均线 技术面
drawdown, sharpe, risk: 回撤 夏普
position sizing, portfolio: 仓位 调仓
fundamental analysis, valuation: 基本面 市盈率
dividend: 分红 股息
prospect, lead: 目标客户 意向客户 客户名单 拓客
objection handling: 质疑
warehouse, inventory: 仓储
commission, compensation: 提成 佣金
offboarding, turnover: 离职
headcount, workforce: 编制 人效
culture: 企业文化
swot, strategy: 优劣势
