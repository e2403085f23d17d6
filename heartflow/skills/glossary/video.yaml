video: 视频 影片 片子 成片 录像 视频号
short video, shorts, tiktok, reel: 短视频 短片 小视频
long video, video: 长视频
promo video, promo, commercial, trailer: 宣传片 广告片 预告片 宣传视频 预热片
product video, demo video: 产品视频 演示视频 产品演示
explainer video, explainer: 讲解视频 科普视频 解说视频 教学视频
video editing, edit, cut, clip: 剪辑 剪 剪成 粗剪 精剪 剪片 剪视频 混剪 剪掉 剪出
clip, highlight, segment: 切片 片段 高光 集锦 精彩片段 切条 切成 名场面
trim, crop, cut: 裁剪 裁切 截取 裁成
capcut, jianying, video editing: 剪映
subtitle, caption, srt: 字幕 字幕组 字幕文件
burn, subtitle: 烧录 压制 硬字幕
transcribe, transcription, transcript, speech to text: 转写 转录 听写 转文字 语音转文字
transcript: 逐字稿 文字稿 转写稿 文稿
speech recognition, asr, whisper: 语音识别
voiceover, narration, tts, dubbing: 配音 旁白 解说 画外音
text to speech, tts, speech: 语音合成 文字转语音 朗读
voice cloning: 声音克隆 音色克隆 克隆声音
voice, speech: 语音 人声 声音 音色
talking head, spoken, script: 口播 口播稿 出镜
avatar, digital human, talking head: 数字人 虚拟人 虚拟主播
lipsync, lip sync: 对口型 口型 唇形同步
storyboard, shot: 分镜 分镜头 故事板 分镜脚本 分镜表
shot, camera, scene: 镜头 运镜 机位 景别
screenplay, screenwriting, script: 剧本 编剧 台本
drama, short drama: 短剧 剧情 剧集
director: 导演 编导
film, movie, cinematic: 电影 电影感 影视
documentary: 纪录片
animation, animate: 动画 动起来
motion graphics, motion, animation: 动效 动态图形 动态效果
kinetic typography: 动态排版 文字动画
transition: 转场 过渡
intro, title sequence: 片头 开场
outro, credits: 片尾
visual effects, vfx, effect: 特效
keyframe: 关键帧
frame: 帧 抽帧 逐帧 画面
frame rate, fps: 帧率
timeline: 时间轴 时间线
timestamp, chapter: 时间戳 时间点 时间码
render, rendering: 渲染 出片
transcode, ffmpeg, encode, codec: 转码 编解码 码率 压片
resolution, hd: 分辨率 清晰度 高清
upscale, super resolution: 超分 放大 画质
vertical, portrait, aspect ratio: 竖屏 竖版 画幅
landscape, aspect ratio: 横屏 横版
color grading, lut: 调色 校色
watermark: 水印
green screen, chroma key: 绿幕
footage, asset, stock, material: 素材 空镜 素材库
thumbnail, cover: 封面 缩略图 封面图 头图
screen recording, screencast: 录屏 屏幕录制
recording, audio: 录音 录制
livestream, live, stream: 直播 直播间 直播回放
replay, recording: 回放
audio, sound: 音频 音轨
music, bgm, soundtrack: 音乐 配乐 背景音乐
sound effect, sfx: 音效
song, lyrics: 歌曲 歌词 歌 写歌
compose, music: 作曲 编曲
beat, rhythm, beat sync: 卡点 节拍 鼓点 踩点
rhythm, pacing: 节奏
denoise, noise reduction, noise: 降噪 去噪 底噪 噪音 杂音
mixing, mastering, loudness: 混音 响度 音量 母带
silence, filler, pause: 静音 停顿 口癖 气口 口头禅
podcast: 播客 电台
audiobook: 有声书
speaker, diarization: 说话人 发言人
text to video, video generation: 文生视频 视频生成
image to video: 图生视频
gif: 动图
sticker, meme, emoji: 表情包 贴纸 梗图
bilibili: 哔哩哔哩 弹幕
youtube: 油管
douyin, tiktok: 抖音
kuaishou: 快手
multimedia, media: 多媒体 媒体 音视频
shoot, filming: 拍摄 拍
post production: 后期
player, playback: 播放 播放器
remix, recut: 翻拍 重剪
text overlay: 花字 字卡 大字
unboxing, review: 开箱
vlog, video: 探店
music video: 歌词视频
stop motion, timelapse: 定格 延时
watch time, retention: 完播 完播率
views: 播放量
motion graphics: mg
motion graphics, animation: 动态海报 动态图
camera movement, camera, motion: 镜头运动 推镜 摇镜 航拍
montage, video editing: 蒙太奇 串烧 快剪
jump cut, silence: 跳剪
lower third, overlay: 角标 贴片 字幕条
picture in picture, overlay: 画中画 叠加
slow motion, speed: 慢动作 变速 倍速 快放
stabilize: 防抖 抖动
filter, color grading: 滤镜
face swap: 换脸
dubbing, video translation: 译制 译配 视频翻译
vocal, stem, separation: 伴奏 人声分离 干声
text to speech, tts: 念出来 读出来 念稿
slideshow: 轮播 电子相册
trailer, teaser: 预告 先导片 花絮
episode, series: 单集 分集
show notes: 节目简介
clip, short video: 拆条
