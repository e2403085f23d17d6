education, educational: 教育
teach, teaching, instruction: 教学 教 授课 讲课 上课
teacher, instructor: 老师 教师 讲师
student, learner: 学生 学员 学习者
learn, learning, study: 学习 学 自学 学会
course, curriculum: 课程 课 网课 门课 公开课
curriculum, syllabus, course design: 课程设计 课程大纲 教学大纲 课程体系
lesson plan, lesson, teaching: 教案 备课 教学设计
lesson, class: 课时 课堂 节课 班级
courseware, slides, lesson: 课件
lecture notes, handout, lecture: 讲义 讲座
textbook, teaching material: 教材 课本
chapter: 章节
learning objective: 教学目标 学习目标
tutorial: 教程
tutor, tutoring, coach: 辅导 家教 陪练 答疑 私教
mentor, coach: 导师 教练
socratic: 苏格拉底 启发式 引导式
feynman: 费曼
analogy, plain language: 类比 通俗 通俗易懂 大白话
popular science, explainer: 科普
beginner, basics, fundamentals: 入门 零基础 新手 初学者 小白 基础
advanced: 进阶
master, mastery: 掌握 精通 吃透 上手
learning path, study plan, roadmap: 学习路径 学习路线 学习计划 复习计划
knowledge point, concept: 知识点 考点
revision, study, review: 复习
exam prep, exam, study: 备考 考研 高考 中考 考证 刷题
exam, test: 考试 期末 期中 模考 考核
exam paper, exam, quiz: 试卷 卷子 模拟卷
quiz, question, assessment: 测验 小测 自测 出题 试题 考题 测试题 随堂测
question, problem: 题目 题 道题
question bank, quiz: 题库
multiple choice, quiz: 选择题 单选 多选 填空题 判断题
exercise, practice, worksheet: 练习 习题 练习题 练 例题
homework, assignment: 作业
answer, solution: 答案 解答 解题
mistake, wrong answer: 错题 错题本 易错点 错因
weakness, knowledge gap: 薄弱 薄弱点 查漏补缺
grading, grade, feedback: 批改 阅卷 判分 评语
rubric: 评分标准 评分细则 量规 评分表
grade, score: 成绩 学情
difficulty: 难度
flashcard, anki: 闪卡 记忆卡 抽认卡 记忆卡片 单词卡
spaced repetition: 间隔重复 遗忘曲线 艾宾浩斯 间隔复习
memorize: 背诵 背
vocabulary: 单词 词汇 背单词 生词
language learning, language: 外语 语言学习
language: 语言
speaking, conversation practice, pronunciation: 口语 发音
listening: 听力
ielts: 雅思
toefl: 托福
japanese: 日语 日文
korean: 韩语
essay, writing: 作文
math, mathematics: 数学 高数 微积分 代数 几何
children, kids: 孩子 儿童 小朋友 少儿 小孩
primary school, k12: 小学 小学生 年级
high school, k12: 初中 高中 中学 初中生 高中生
university, college: 大学 大学生 本科 高校 研究生
school: 学校
parent: 家长
picture book, storybook: 绘本
training: 培训 内训 训练营
workshop: 工作坊
onboarding, new hire: 入职 新人 新员工
hands on, lab: 实操 实战 动手
gamification: 游戏化 闯关
book: 书 书籍 本书 图书
book notes, reading notes: 读书笔记 书摘 拆书
reading comprehension: 阅读理解 完形填空
high school, exam prep: 高一 高二 高三 初一 初二 初三
scaffolding, progressive: 循序渐进 由浅入深
guided, coach: 引导
question, socratic: 提问 追问
differentiated, adaptive: 因材施教 分层教学
classroom activity: 课堂活动 课堂互动
bloom taxonomy: 布鲁姆
cheat sheet, quick reference: 速查 速查表
microlearning, lesson: 微课
project based: 项目式 项目制
lecture, course: 慕课 录播课 精品课
practice, drill: 巩固 训练题
concept map, knowledge map: 知识图 知识框架
explanation, solution: 讲评 讲题 答案解析
certification, exam: 资格证 认证考试 考公
career change, beginner: 转行
teaching, pedagogy: 教研 教法 教学法 说课
formative assessment, assessment: 形成性评价 摸底考
self paced, learn: 带我学 系统学
