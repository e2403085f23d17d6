document, doc, docx: 文档
report, reporting: 报告 汇报 汇报材料 述职
report, spreadsheet, reporting: 报表
weekly report, status update: 周报
daily report, standup: 日报
monthly report, report: 月报
annual report: 年报 年度报告 年终总结
quarterly report, earnings: 季报
briefing, brief, digest: 简报 早报 晨报 快报
executive summary, one pager: 一页纸 执行摘要
memo: 备忘录 备忘
official document, memo: 公文 红头文件 请示
announcement, notice, internal comms: 公告 通告 通报
letter: 信函 函件 信件 书信
spreadsheet, table, excel, xlsx: 表格 电子表格 工作簿 工作表
table, sheet: 表
ledger, register, spreadsheet: 台账 明细表 明细
formula: 公式
pivot table, pivot: 透视表 数据透视 数据透视表 透视
cell: 单元格
conditional formatting: 条件格式
macro, vba: 宏
header, column: 表头
slides, presentation, pptx, powerpoint, deck, ppt: 幻灯片 演示文稿 幻灯 胶片 演示稿
presentation, demo: 演示 展示 宣讲
speech, talk, presentation: 演讲 演讲稿 发言稿 致辞
speaker notes, script: 讲稿 演讲备注
slide master, template: 母版
layout, typesetting, formatting: 排版 版式 版面
table of contents, toc: 目录
header footer, page number: 页眉 页脚 页码 页眉页脚
footnote: 脚注 尾注
tracked changes, redline, comment: 批注 修订模式 修订痕迹 红线稿
mail merge: 邮件合并
ocr, scanned: 扫描件 扫描版 文字识别 影印件
print, printable: 打印 印刷
form: 表单
fill, form: 填写 填表 填入 填充 录入
signature, sign, stamp: 签名 签字 盖章 电子签 签署
attachment: 附件
email, mail: 邮件 电子邮件 发邮件
inbox, email, mailbox: 邮箱 收件箱
reply, response: 回复 回信 答复
meeting: 会议 开会 例会 周会 会后 会前 评审会 晨会纪要 座谈会 电话会 碰头会
meeting minutes, meeting notes, minutes: 纪要 会议纪要 会议记录
agenda: 议程
action item, todo, follow up: 行动项 待办事项 跟进事项
resume, cv: 简历 履历
cover letter: 求职信
invoice, receipt: 发票 票据 收据 小票 单据 开票
reimbursement, expense: 报销 报销单
approval: 审批 签批
attendance, timesheet: 考勤 工时
shift schedule, roster: 排班 值班表
feishu, lark: 飞书
bitable, base, table: 多维表格
dingtalk: 钉钉
wecom: 企业微信 企微
yuque: 语雀
cloud drive, drive: 网盘 云盘
ebook, epub: 电子书
office: 办公
whitepaper: 白皮书
manual, user guide: 说明书 使用说明 操作手册 用户手册
sop, standard operating procedure: 作业指导书 标准流程 操作规程
policy, regulation: 制度 规章 政策
archive, filing: 归档 存档 档案
rename, naming: 重命名 改名 命名
handwriting: 手写
plain text: 纯文本
video conference, meeting: 视频会议 线上会议
meeting room: 会议室
attendee, participant: 参会人 与会者
watermark, stamp: 骑缝章
encoding, garbled: 乱码
editable: 可编辑
roster, list: 花名册
certificate, award: 奖状
invitation: 邀请函
numbering: 编号
docx, word, document: 文书
proposal, document: 方案书
handout, one pager: 单页
chart, spreadsheet: 迷你图
lookup, vlookup, formula: 查找引用
data validation, dropdown: 下拉 下拉框
page break, pagination: 分页 页边距
line spacing, indent, formatting: 行距 缩进
paragraph: 段落
heading: 小标题 标题层级
scan, ocr: 图片转文字 识别文字
transcript, meeting minutes: 妙记 录音稿
google docs, online document: 在线文档 协作文档
payslip, payroll: 工资条
leave, time off: 请假单 假条 调休
