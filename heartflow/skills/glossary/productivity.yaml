productivity, efficiency: 效率 生产力 提效
task: 任务
todo, task: 待办 待办清单 事项
task management: 任务管理
project management: 项目管理
priority, prioritize, prioritization: 优先级 轻重缓急 四象限
triage: 分拣 分诊 分流
time management, time blocking: 时间管理 时间块
calendar, schedule: 日历 日程 日程表 档期
schedule, scheduling, timeline: 排期 时间表
appointment, booking: 预约 预订 约会议
time zone: 时区
reminder, remind: 提醒 催办 叫我 闹钟 别让我忘
scheduled, cron, recurring: 定时 定期 定时任务 周期性
daily: 每天 每日 每天早上 天天
weekly: 每周
monthly: 每月 月度
morning: 早上 早晨
daily plan, daily planning: 日计划 每日计划
weekly plan, weekly planning: 周计划
weekly review: 周回顾 每周回顾 每周复盘 周复盘
retrospective, review, reflection: 复盘 回顾 反思
milestone: 里程碑
gantt: 甘特图
progress, status: 进度 进展
blocker: 阻塞 卡住
owner, assign: 负责人 责任人 分工 指派 分配
follow up: 跟进
handoff, handover: 交接
collaboration: 协作 协同
communication: 沟通
agile, scrum, sprint: 敏捷 冲刺
standup: 站会 晨会
okr, goal setting: 目标管理 关键结果
habit, streak, routine: 习惯 打卡
focus, deep work: 专注 注意力 分心
pomodoro: 番茄钟
procrastination: 拖延 拖延症
journal, journaling, diary: 日记 手账
note, note taking: 笔记 记笔记 便签
knowledge: 知识
knowledge base, wiki: 知识库
knowledge management, second brain, pkm: 知识管理 第二大脑 知识体系
zettelkasten, backlink, wikilink: 双链 卡片盒 双向链接
capture, knowledge: 沉淀
mind map, mindmap: 思维导图 脑图 导图
bookmark, read later, clipper: 书签 收藏 收藏夹 稍后读 剪藏
rss, feed: 订阅源
digest: 文摘
unread: 未读
unsubscribe: 退订
spam: 垃圾邮件
message, chat: 消息 聊天记录 群聊 群消息
contact: 联系人 通讯录
file organization, organize files: 文件整理 整理文件
disk: 磁盘 硬盘
computer: 电脑
clipboard: 剪贴板
shortcut: 快捷键 快捷指令
assistant: 助手 助理
task breakdown, decompose: 任务拆解 拆任务
routine: 日常 作息 例行
overload, burnout: 精力 倦怠
delegate: 委派
overdue, delay: 延期 逾期
free busy, availability: 空闲 空档 忙闲
capture, quick note: 随手记 碎片 闪念
repetitive, automate: 重复劳动 重复性
annual plan, goal: 年度计划 年度目标
deadline: ddl
deadline, due date: 截止 截止日期 到期
free busy, availability, calendar: 有空 空闲时间
reschedule, calendar: 改期 改时间 挪开
routine, daily: 晨间
checklist, todo: 琐事
workspace: 工作区 工作台
relationship, contact: 人脉
accountability, coach: 监督 督促
personal goal, goal setting: 个人规划 人生规划
