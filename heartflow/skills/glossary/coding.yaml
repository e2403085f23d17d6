code, coding: 代码 编码 写代码
programming, coding: 编程 程序
source code, codebase: 源码 源代码
codebase, repository, repo: 代码库 仓库 代码仓库
develop, development, developer: 开发 研发 开发者 程序员
engineering, engineer: 工程 工程师 工程化
software: 软件
implement, implementation: 实现
feature: 功能 特性 新功能
script, scripting: 脚本
function: 函数
module, modular: 模块 模块化
component: 组件
library, package: 类库 第三方库
dependency: 依赖 依赖包 依赖项
plugin, extension: 插件 扩展
browser extension, chrome extension: 浏览器插件 浏览器扩展
browser: 浏览器
panel: 面板
api, endpoint, interface: 接口 端点
api documentation, openapi, swagger: 接口文档
frontend: 前端
backend, server: 后端 服务端
fullstack, full stack: 全栈
admin, backend, dashboard: 后台 管理后台
client: 客户端
server: 服务器
service: 服务
microservice: 微服务
monolith: 单体
distributed: 分布式
architecture, architect: 架构 架构师
system design: 系统设计
design pattern: 设计模式
domain driven, ddd: 领域驱动 领域建模
architecture decision, adr, tech stack: 技术选型 架构决策
technical design, spec, rfc: 技术方案 设计文档
technical documentation, documentation: 技术文档 开发文档
technical, tech: 技术
refactor, refactoring: 重构
legacy, legacy code: 遗留 老代码 祖传 屎山 老项目 遗留系统 旧系统
technical debt, tech debt: 技术债 技术债务
code smell, clean code: 坏味道 可读性 可维护性
dead code, unused: 死代码 无用代码
decouple, coupling: 解耦 耦合
code review: 代码审查 代码评审 代码审核 代码走查 审代码
coding standards, lint, code style: 代码规范 编码规范 代码风格
static analysis, lint: 静态分析 静态检查
type, typing: 类型 类型注解 类型检查
comment, docstring: 注释
debug, debugging, debugger: 调试 断点
bug, defect: 缺陷
error, exception: 报错 错误 出错
error handling: 错误处理 异常处理
crash: 崩溃 闪退 挂了 挂掉
stack trace, traceback: 堆栈 调用栈
reproduce, reproduction: 复现 重现
flaky, intermittent: 偶发 偶现 不稳定 时好时坏
test, testing: 测试 测
unit test, test: 单测 单元测试
integration test: 集成测试
e2e, end to end: 端到端 端到端测试
regression test, regression: 回归测试
test case, test: 测试用例 用例
test driven, tdd: 测试驱动
coverage, test coverage: 覆盖率 测试覆盖
load testing, stress test, benchmark: 压测 压力测试 负载测试 性能测试
smoke test: 冒烟 冒烟测试
mock, stub: 打桩
performance: 性能
slow, performance, latency: 慢 很慢 太慢 变慢 卡顿 很卡
latency: 延迟 时延 耗时 响应时间
speed up, performance: 加速 提速
bottleneck, profiling: 瓶颈 火焰图
throughput: 吞吐 吞吐量
page load, core web vitals, performance: 首屏 加载速度 白屏
load, loading: 加载
memory leak: 内存泄漏 内存泄露
memory: 内存
cache, caching: 缓存
concurrency, concurrent: 并发 高并发
parallel: 并行
thread, concurrency: 线程 多线程 协程
async, asynchronous: 异步
deadlock, race condition: 死锁 竞态
timeout: 超时
retry: 重试
rate limiting, circuit breaker: 限流 熔断
idempotent: 幂等
queue, message queue: 队列 消息队列
middleware: 中间件
gateway: 网关
routing, router: 路由
state management: 状态管理
webhook, callback: 回调
hook: 钩子
algorithm: 算法
data structure: 数据结构
regex, regular expression: 正则 正则表达式
compile, compiler, build: 编译 编译器
bundle, packaging, build: 打包
scaffold, boilerplate: 脚手架
cli, command line, terminal: 命令行 终端
commit, git: 提交 提交信息 提交记录
branch, git: 分支
merge conflict, conflict: 冲突 合并冲突
pull request, pr: 合并请求 拉取请求
version control, git: 版本控制 版本管理
changelog, release notes: 更新日志 变更日志 发版说明 版本说明
release: 发版
deploy, deployment: 部署
launch, deploy, release: 上线
canary, feature flag, rollout: 灰度 灰度发布 金丝雀
rollback: 回滚
continuous integration, ci, cicd: 持续集成 持续交付 持续部署
container, docker: 容器 容器化
docker image, docker: 镜像
cluster, kubernetes: 集群
devops, sre, operations: 运维
infrastructure, terraform: 基础设施
cloud: 云 云端 上云 云服务 云原生
serverless: 无服务器 云函数
aliyun, alibaba cloud: 阿里云
tencent cloud: 腾讯云
load balancing: 负载均衡
scaling, scalability: 扩容 伸缩 可扩展
reliability, availability: 高可用 稳定性 可靠性
observability, tracing: 可观测 可观测性 链路追踪
log, logging: 日志
incident, outage, failure: 故障 事故 宕机
postmortem, incident: 故障复盘 事故复盘
runbook, playbook: 预案 运维手册
production: 生产环境 线上
environment: 环境
migrate, migration: 迁移 迁到 移植
upgrade: 升级
compatibility: 兼容 兼容性
open source: 开源
website, site, web: 网站 站点 建站 官网
webpage, web, page: 网页
page: 页面
app, application: 应用 应用程序
mobile: 移动端 手机端 手机
android: 安卓
harmonyos: 鸿蒙
mini program, miniprogram, wechat: 小程序
desktop: 桌面 桌面端
cross platform: 跨平台 跨端
embedded, firmware: 嵌入式 固件 单片机
iot: 物联网
hardware: 硬件
network, networking: 网络
proxy: 代理 反向代理
dns, domain: 域名
protocol: 协议
bot: 机器人
game, gaming: 游戏
shader: 着色器
blockchain, web3, onchain: 区块链 链上
smart contract, solidity, contract: 智能合约 合约
request, http: 请求
call, invoke: 调用
command: 命令
parameter, argument: 参数
variable, environment variable: 变量 环境变量
edge case, boundary: 边界 边界条件 边界情况
initialize, setup, init: 初始化
hosting: 托管
remote: 远程
native: 原生
snapshot: 快照
engine: 引擎
event: 事件
health check, inspection: 巡检 健康检查
monorepo: 大仓
worktree: 工作树
contract testing, contract: 契约 契约测试
integration test, api: 联调
test automation, test: 自动化测试
complexity: 复杂度
circular dependency: 循环依赖
deprecate, deprecated: 废弃 弃用 过时
hotfix: 热修复
preset, configuration: 预设
sidebar, panel: 侧边栏
crud, api: 增删改查
rest, http, status code: 状态码
openapi, swagger: 接口定义 接口规范
mock, fixture: 夹具 测试数据 假数据
assertion: 断言
parametrize: 参数化
duplicate, duplication: 复制粘贴 重复代码 冗余
package manager, dependency: 包管理 三方包 第三方包 三方库
autocomplete, completion: 自动补全 补全
type safety, typescript: 类型安全
parameter, input, validation: 入参 出参
naming, variable: 起名 变量名 取名
rebase: 变基
issue, ticket: 提单
bundle size, bundle: 包体积 体积
server side rendering, ssr: 服务端渲染
hot reload: 热更新 热重载
dependency injection: 依赖注入
event sourcing, event driven: 事件驱动 事件溯源
connection pool: 连接池
websocket, realtime: 长连接
garbage collection, memory: 垃圾回收
drag drop: 拖拽 拖放
gesture: 手势
scroll: 滚动
rich text, editor: 富文本
simulator, emulator: 模拟器
publish, app store: 上架
multi tenant, tenant: 多租户 租户
quota, limit: 配额 额度
failover, fallback: 故障转移 降级
on call, incident: 值班
zero downtime: 不停机 停服 停机
global: 全局
wallet: 钱包
codebase, onboarding: 代码导读 项目结构
specification, spec: 规格 规格说明
browser automation, playwright: 浏览器自动化 网页自动化
headless: 无头
