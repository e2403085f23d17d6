design, designer: 设计 设计师
ui, interface: 界面 用户界面
ux, user experience: 体验 用户体验
interaction design, ux: 交互设计
visual, visual design: 视觉 视觉设计
redesign: 改版 重新设计 翻新
beautify, polish, aesthetic: 美化 好看 美观 高级感 质感 审美 太丑
design system: 设计系统 设计规范 设计体系
design token, token: 设计令牌 设计变量
component library, component: 组件库
style guide, brand guidelines: 品牌规范 品牌手册 视觉规范
brand identity, visual identity: 品牌视觉 视觉识别 品牌形象 vi
mockup, figma, design: 设计稿 视觉稿 效果图 高保真 样机
prototype, prototyping: 原型 原型图
wireframe: 线框 线框图 低保真
sketch: 草图
hand drawn, sketch: 手绘
design review, design critique, audit: 走查 设计走查 设计评审
design to code, handoff: 切图 还原度
usability: 可用性 易用性 难用
accessibility, a11y, wcag: 无障碍 可访问性
screen reader: 读屏 屏幕阅读器
keyboard: 键盘
contrast: 对比度
user journey, user flow: 用户旅程 用户路径 用户流程
information architecture: 信息架构
navigation, menu: 导航 菜单
layout: 布局
grid: 栅格 网格
spacing: 间距 留白
hierarchy: 层级 层次
responsive: 响应式 自适应 适配
color, palette: 配色 颜色 色彩 色板 色调 主色 色值
gradient: 渐变
theme: 主题 换肤
dark mode: 暗色 深色 暗黑模式 深色模式 暗色模式 夜间模式
font, typography: 字体 字号
icon: 图标
logo: 标志 徽标 标识
button: 按钮
modal, dialog, popup: 弹窗 对话框
card: 卡片
homepage, hero: 首页 主页
empty state: 空状态
micro interaction: 微交互
minimalist, minimal: 极简 简约 简洁
poster: 海报
key visual, poster: 主视觉 kv
banner: 横幅
flyer, brochure: 传单 宣传册 折页 画册 易拉宝
collateral, asset: 物料
business card: 名片
packaging: 包装
graphic design, graphic: 平面设计 平面 图形
illustration, illustrator: 插画 插图 配图
image, picture: 图片 图像
diagram, chart, image: 图
image post, card: 图文
photo, photography: 照片 摄影 相片
product photo, product image: 商品图 产品图 主图
retouch, image editing: 修图 改图
background removal, remove background: 抠图 去背景 换背景
background: 背景
resize, size: 尺寸 缩放
screenshot: 截图 截屏
image generation, text to image: 文生图 生图 图像生成
draw, drawing: 画 绘制 绘画
vector, svg: 矢量 矢量图
pixel art: 像素 像素风
comic, manga, anime: 漫画 动漫 二次元
cartoon: 卡通
character, mascot: 角色 吉祥物 形象
portrait, avatar, headshot: 头像 肖像 证件照
art, artistic: 艺术 美术
moodboard: 情绪板
infographic: 信息图 长图 图解
diagram: 示意图 关系图
flowchart, diagram: 流程图 泳道图
architecture diagram, diagram: 架构图
sequence diagram, uml: 时序图 类图
whiteboard, canvas: 白板 画布
3d: 三维 立体
interior, renovation: 室内设计 装修 户型
portfolio: 作品集
shadow: 阴影 投影
rounded corner, radius: 圆角
line art, sketch: 线稿 素描
visual consistency, style: 视觉风格 画风
onboarding flow, splash: 启动页 引导页
color blind, accessibility: 色盲 色弱
elderly, accessibility: 适老化
heuristic evaluation, usability: 启发式评估
usability testing: 可用性测试
microcopy, ux writing: 界面文案
photo, image: 合照 合影 自拍
image editing, inpainting, object removal: 消除 局部重绘 去水印 扩图
style transfer, style: 风格迁移 风格化
photo restoration, restore: 老照片
wallpaper: 壁纸
generative art: 生成艺术
particle: 粒子
component, design system: 组件规范
bottom sheet, modal, dialog: 弹框 弹层 浮层 抽屉
tooltip, toast: 气泡 轻提示
skeleton, loading: 骨架屏
glassmorphism, glass: 毛玻璃 玻璃拟态
flat, minimal: 扁平
retro, vintage: 复古
favicon, app icon: 应用图标
social card, og image: 分享图 分享卡片
