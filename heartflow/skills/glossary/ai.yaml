ai, artificial intelligence: 人工智能
llm, language model: 大模型 大语言模型 语言模型
model: 模型
machine learning, ml: 机器学习
deep learning, neural network: 深度学习 神经网络
reinforcement learning, rl, rlhf: 强化学习
nlp, natural language: 自然语言 自然语言处理
computer vision, vision: 计算机视觉 图像识别
object detection: 目标检测
multimodal: 多模态
prompt, prompting: 提示词 提示语 咒语
prompt engineering: 提示工程 提示词工程
system prompt: 系统提示 系统提示词
instruction: 指令
few shot: 少样本
chain of thought, reasoning: 思维链
structured output, json schema: 结构化输出
context: 上下文
context window, long context: 上下文窗口 长上下文
memory: 记忆 长期记忆
agent, agentic: 智能体
multi agent, swarm: 多智能体 多代理
subagent: 子代理 子智能体
autonomous: 自主
tool calling, function calling, tool use: 工具调用 函数调用
skill: 技能
chatbot, conversational: 聊天机器人 对话机器人 问答机器人 智能客服
conversation, dialogue, chat: 对话 多轮 聊天
question answering, qa: 问答
answer, response: 回答
faq: 常见问题
intent: 意图
rag, retrieval augmented: 检索增强 知识库问答 文档问答
embedding, vector: 向量 向量化 嵌入
vector database, vector search: 向量库 向量数据库 向量检索
semantic search, semantic: 语义搜索 语义检索 语义
hybrid search: 混合检索
chunking, chunk: 分块 切块 分段
rerank, reranking: 重排 重排序
recall, retrieval: 召回 召回率
similarity: 相似度 相似
knowledge graph: 知识图谱 图谱
entity: 实体
corpus: 语料
fine tuning, finetune, lora, sft: 微调 精调
training, train: 训练
pretraining: 预训练
training data, dataset: 训练数据 训练集
synthetic data, data augmentation: 合成数据 数据增强
hyperparameter, tuning: 超参 调参 超参数
learning rate, training: 学习率
gradient descent, gradient: 梯度
overfitting: 过拟合
distillation: 蒸馏
quantization: 模型量化 模型压缩 量化
inference, serving, reasoning: 推理
model serving, inference: 模型部署 推理服务
self hosted, local: 私有化 本地部署
gpu, vram: 显卡 显存 算力
evaluation, eval, benchmark: 评测 跑分
eval dataset, eval, test set: 评测集 测试集 评估集
benchmark: 基准 基准测试
judge, grader: 裁判 评委
accuracy: 准确率 精度 正确率
hallucination, grounding: 幻觉 胡说 瞎编 编造 胡编
guardrail, safety: 护栏
jailbreak, prompt injection: 越狱 提示注入 提示词注入
moderation: 内容审核
alignment: 对齐
interpretability, explainability: 可解释 可解释性
drift: 漂移
recommender, recommendation: 推荐系统
model selection, selection: 选型
experiment tracking, mlops: 实验管理 实验跟踪
diffusion: 扩散模型
token usage, cost: 调用成本 用量
model routing, router: 模型路由
prompt template: 提示词模板 提示模板
context compression, compaction: 上下文压缩
context engineering: 上下文工程
human feedback, preference: 人类反馈 偏好
failure case, error analysis: 坏例 错误分析
trace, trajectory: 轨迹
planner, executor: 规划器 执行器
classifier, text classification: 分类器 文本分类
streaming: 流式输出
open weights, open source: 开源模型
generative, ai: aigc 生成式
local, llm, inference: 端侧 本地模型 本地大模型
moderation, content safety: 内容安全 违规内容 敏感词 涉黄 黄赌毒 有害内容
bias, fairness: 歧视 公平性
calibration: 校准
checkpoint, weights: 权重 检查点
distributed training: 分布式训练 多卡
mixed precision: 混合精度
loss, convergence: 损失函数 收敛
tokenizer: 分词 分词器
pruning: 剪枝
attention, transformer: 注意力机制
reward model, rlhf: 奖励模型
prompt caching, cache: 提示缓存
voice agent, voice: 语音助手
human in the loop: 人工介入 人机协同
image segmentation, segmentation: 图像分割
