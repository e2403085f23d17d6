security, secure: 安全 安全性 信息安全 网络安全
security audit, security review: 安全审计 安全审查 安全检查 安全评估 安全评审
code audit, security review, sast: 代码审计
audit, auditor: 审计 稽核
vulnerability, cve: 漏洞 弱点 高危
scan, scanner, scanning: 扫描 扫 扫一遍 扫描器
penetration testing, pentest: 渗透 渗透测试
red team: 红队 攻防
attack, attacker: 攻击 攻击者 黑客
attack surface: 攻击面 暴露面
exploit: 漏洞利用
threat: 威胁
threat model, stride: 威胁建模 威胁模型
threat intelligence: 威胁情报
risk assessment: 风险评估
severity: 严重程度 风险等级 危害 分级
remediation, mitigation: 修复建议 缓解 缓解措施 处置
hardening, harden: 加固
protection, defense, guard: 防护 防御 保护 防范
patch: 补丁
injection: 注入
sql injection:
xss, cross site scripting: 跨站 跨站脚本
cors: 跨域
access control, authorization, idor: 越权 访问控制
privilege escalation: 提权
permission, rbac, access control: 权限
least privilege, iam: 最小权限
authentication, auth: 认证 鉴权 身份验证 身份认证
authorization, oauth: 授权
login, auth: 登录 登陆
sso, single sign on: 单点登录
mfa, two factor: 双因素 多因素 二次验证
captcha: 验证码
identity: 身份
session: 会话
token: 令牌
password: 密码 口令 弱口令
secret, api key, credential: 密钥 秘钥 凭证 凭据 私钥
hardcoded: 硬编码 写死
rotate, rotation: 轮换 轮转
leak, exposure, breach: 泄露 泄漏 外泄
encryption, encrypt, cryptography: 加密 解密 密码学
certificate, tls, ssl: 证书
sensitive, pii: 敏感 敏感信息 敏感数据
redact, anonymize, mask: 脱敏 匿名化 打码
privacy: 隐私
personal data, pii, privacy: 个人信息 个人数据
privacy policy: 隐私政策 隐私协议
data protection, gdpr: 数据保护 个保法 数据合规 数据出境
consent: 知情同意
compliance, compliant: 合规
security compliance, iso 27001: 等保
regulation, regulatory: 监管 法规
supply chain: 供应链
dependency audit, sca, sbom: 依赖扫描 依赖审计 成分分析
license: 许可证 开源协议
malware, malicious: 恶意 恶意软件 木马 病毒 后门 投毒
ransomware: 勒索
phishing: 钓鱼
social engineering: 社工
fraud, scam: 欺诈 诈骗 反欺诈
risk control, risk management: 风控 风险管理
intrusion, compromise, breach: 入侵 被黑 被攻击 被盗
suspicious: 可疑
brute force: 爆破 暴力破解 撞库
incident response: 应急响应 应急 安全事件
forensics: 取证 溯源
reverse engineering, decompile: 逆向 反编译
binary: 二进制
fuzzing: 模糊测试
firewall, waf: 防火墙
port: 端口
packet capture, network traffic: 抓包
sandbox, isolation: 沙箱 隔离
zero trust: 零信任
misconfiguration: 错误配置 配置错误
bucket, s3: 存储桶
false positive: 误报
security awareness: 安全意识
disaster recovery: 容灾 灾备
security baseline, hardening: 安全基线 基线检查
trust boundary: 信任边界
data flow: 数据流图
security testing: 安全测试
secure coding: 安全编码
audit log, audit trail: 审计日志 留痕
allowlist, blocklist: 白名单 黑名单
path traversal: 目录穿越 路径穿越
deserialization: 反序列化
remote code execution, rce: 命令执行 远程执行
reconnaissance: 信息收集 资产测绘
bug bounty: 众测 赏金
tabletop, drill: 演练
sbom, dependency audit: 物料清单 软件成分
vulnerability, security: 安全漏洞 安全问题 安全隐患 安全风险 洞
password reset, auth: 找回密码 重置密码
plaintext, encryption: 明文
csrf: 请求伪造
webshell, malware: 挂马 挖矿
tamper, integrity: 篡改 完整性
ddos, denial of service: 拒绝服务
bypass: 绕过
lateral movement: 横向移动
threat hunting, threat: 威胁狩猎
detection rule, siem: 检测规则 告警规则
honeypot: 蜜罐
bastion, ssh: 堡垒机 跳板机
security group, firewall: 安全组
subdomain: 子域名
iso27001, isms, compliance: 信息安全管理 安全体系
