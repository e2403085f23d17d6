marketing: 营销 市场营销 市场部
promotion, promote, marketing: 推广 宣传 宣发
campaign, event: 活动 战役 营销活动
promotion, discount, sale: 促销 大促 折扣 优惠 优惠券 双十一
launch, product launch: 新品 首发 上新 新品发布 发布会
teaser, launch: 预热
go to market, gtm: 上市 推向市场
copywriting, copy, copywriter: 文案
slogan, tagline: 口号 标语 广告语
headline, title: 标题
hook: 开头 抓人
selling point, value proposition: 卖点 价值主张
call to action, cta: 行动号召
content marketing, content strategy: 内容营销 内容策略 内容运营 内容规划
content calendar, editorial calendar: 内容日历 发布日历 内容排期
topic, content idea, ideation: 选题
article, blog, post: 文章 长文 软文 稿子
blog: 博客 博文
post, tweet: 帖子 推文 发帖 贴文
repurpose, cross post, distribution: 一稿多发 分发 多平台 二创
social media, social: 社媒 社交媒体 新媒体 自媒体 社交
xiaohongshu, rednote, xhs: 小红书
seeding, recommendation, xiaohongshu: 种草
wechat, official account: 公众号 微信公众号
wechat: 微信 朋友圈
weibo: 微博
zhihu: 知乎
twitter, tweet: 推特
linkedin: 领英
facebook: 脸书 fb
account: 账号
creator, content creator: 创作者
influencer, kol, creator: 达人 博主 网红 主播
viral: 爆款 爆文 刷屏 出圈
trending, hot topic, trend: 热点 热搜 热门 热榜
follower, audience, growth: 粉丝 涨粉
audience: 受众 人群 读者 目标人群 目标用户
persona, customer profile: 画像 用户画像 人设
engagement: 互动率 点赞
comment, review: 评论 评论区 差评 好评
community: 社群 社区 私域
operations, growth: 运营
growth: 增长
acquisition, lead generation: 获客 拉新 引流
lead, prospect: 线索 潜客 潜在客户
traffic: 流量
conversion, cro: 转化 转化率
click through, ctr: 点击率 点击
impression, reach: 曝光
signup, registration: 注册
activation, onboarding: 激活 新手引导
referral, viral loop: 裂变 转介绍 老带新
repurchase, loyalty: 复购 忠诚度
winback, reactivation: 唤醒 挽回 促活
membership, loyalty: 会员
ad, advertising: 广告
paid ads, ad, campaign, ppc: 投放 投流 买量 信息流 竞价
ad creative: 广告素材 广告创意
channel: 渠道 频道
affiliate: 联盟 分销
seo, search engine: 搜索引擎优化 搜索引擎 搜索排名 自然流量 收录
keyword: 关键词 关键字 长尾词
backlink, link building: 外链 内链
app store optimization, aso: 应用商店
landing page: 落地页 着陆页
email marketing, email sequence, drip: 邮件营销 营销邮件 邮件序列
newsletter: 订阅邮件 通讯 周刊
deliverability, spam: 送达率 到达率 垃圾箱
early adopter, first customers: 种子用户 冷启动
open rate, subject line: 打开率
cold email, outreach: 开发信 冷邮件 外联 触达
nurture: 培育
brand, branding: 品牌
brand voice: 品牌调性 品牌语气
positioning: 定位
press release, public relations: 新闻稿 公关 通稿
social listening, reputation, sentiment: 舆情 口碑
crisis: 危机
ecommerce, store, shop: 电商 网店 店铺 商城 独立站
cross border, overseas, international: 跨境 出海 海外
product listing, product description: 详情页 商品描述 商品页
product, goods: 商品 选品
amazon: 亚马逊
taobao, tmall: 淘宝 天猫
live commerce, selling: 带货
webinar: 线上研讨会
humanize, ai writing: 机器味 人味 机翻味
user generated, ugc, testimonial: 买家秀 证言 口碑素材
soft sell, advertorial: 植入
account matrix, multi channel: 矩阵号 全渠道
lead capture, lead magnet, form: 留资
bounce rate: 跳出率
lifecycle marketing, retention: 用户运营 会员运营
trade show, exhibition: 展会
co branding, partnership: 联名
giveaway, raffle: 抽奖
thought leadership, personal branding: 个人品牌
messaging: 传播 话题传播
instagram: ins
email marketing, newsletter: edm
influencer, creator: koc
paid ads, ppc: sem
above the fold, hero, landing page: 首屏文案
crawl, crawler, indexing: 蜘蛛 爬虫协议
redirect: 跳转 重定向
sitemap: 站点地图
search volume, keyword: 搜索量 选词 挖词
structured data, schema markup: 结构化数据 富摘要
review, feedback, complaint: 吐槽 用户评价 用户反馈
voice of customer, quote: 原话 用户之声 客户之声
mention, social listening: 声量 提及
retargeting: 再营销 重定向广告
cart, checkout: 购物车 弃单 加购
paywall: 付费墙
free trial, freemium: 试用 免费试用
welcome email, email sequence: 欢迎信 欢迎邮件
brand: 牌子
carousel: 轮播图 九宫格
hashtag: 话题标签
