# Something is broken, and the user wants it to work. Laid out as task_execution.yaml is.
strong:
  - (?:won'?t|doesn'?t|does not|isn'?t|not|stopped|refuses? to|can'?t|cannot|couldn'?t|unable to|no longer|never|didn'?t|aren'?t|don'?t|will not) (?:\w+ )?(?:work|start|load|open|connect|boot|charg|turn on|respond|compil|build|run|sync|print|log ?in|sign in|install|show|display|sav|updat|drain|render|launch|recogni[sz]|detect|spin|cool|heat|pair|fir|trigger|send|access|appear|resolv|play|flush|ris)(?:e|es|s|ed|ing|ning)?
  - keeps? (?:on )?(?:crash|freez|dropp|fail|disconnect|restart|reboot|timing|throw|shutt|tripp|beep|buffer|flicker|jamm|logg|return|giv|say|cutt|stall|gett)\w*|crash(?:es|ed|ing)|segfault\w*|traceback|[a-z]+(?:error|exception)|(?:get|gets|getting|got|throws?|throwing|shows?|says|gives?|returns?|returning) (?:me )?(?:an? |this |the )?(?:\S+ ){0,2}(?:error|exception|[45]0\d|null|undefined|nan)|fail(?:s|ed|ing) (?:with|to|on|at|in)|times? out|timed out|permission denied|not found|blue screen|what'?s wrong with (?:my|this|the)|debug|stuck (?:on|at)
  - 报错|出错|闪退|死机|蓝屏|黑屏|白屏|卡死|卡在|宕机|乱码|超时|失灵|没反应|无响应|不生效|不工作|不显示|不制冷|漏水|掉线|断连|排查|(?:打|连|登|装|启动|运行|加载|开|充|跑|用|上|收|发|编译|访问|保存|识别|登录|同步|读|点|关|搜)不[开上了起进通到出过动着掉]|无法(?:启动|连接|登录|打开|访问|安装|加载|识别|运行|保存|开机)|(?:安装|编译|连接|登录|部署|构建|启动|上传|支付|更新|验证|请求|同步)失败|一直(?:提示|转圈|重启)
  - (?:should|supposed to|expected) [^.?!]{1,40} but
weak:
  - errors?|bug|broken?|fix|fail\w*|wrong|slow|leak\w*|frozen|freez\w+|hangs?|blank|noise|suddenly|keeps?|missing|disappeared|even though|any(?:more| idea)|(?:after|since) (?:the |i )?(?:updat|upgrad|install)\w*|dead|stuck|instead of|refused|weird|drain\w*|overheat\w*
  - 故障|坏了|异常|错误|失败|修复?|怎么回事|咋回事|突然|不对|很卡|特别慢|提示|不见了|明明|异响|解决|总是断|发烫|不[转亮热响动]|没有?声音|哪里?出了?问题
examples: |
  My laptop won't turn on after the update
  Getting a KeyError on line 12 and I can't see why
  The wifi keeps dropping every ten minutes
  Why does my build fail only in CI?
  The printer says offline although it's plugged in
  npm install hangs forever
  The page is blank after I deploy
  Washing machine is making a grinding noise and leaking
  My query returns duplicate rows, what did I do wrong?
  The app crashes as soon as I open the camera
  I can't log in, it just goes back to the start screen
  This loop never ends, can you find the bug?
  Car clicks but the engine doesn't turn over
  Excel shows #REF! in half the cells
  The container exits with code 137
  No sound from the headphones since yesterday
  Tests pass locally but are red on the server
  Battery goes from 80 to 10 in an hour, something's off
  Fix this: undefined is not a function
  My bread comes out dense every time, what's going wrong?
  Emails are going to spam all of a sudden
  The site got really slow and the CPU sits at 100%
  git says my branches have diverged and rejects the push
  The button does nothing when I click it
  ugh, this stupid thing froze again and I lost the file
  Output should be 10 but I get 9
  Radiator stays cold while the others are hot
  The second monitor flickers and then goes black
  Payment was declined though the card is fine
  Memory usage climbs until the process is killed
  The images are all stretched on mobile
  Still the same problem after reinstalling
  Loss goes to NaN after a few epochs
  Connection refused on port 5432, how do I solve it?
  My photos vanished from the gallery
  The leaves on my basil are turning yellow and dropping
  电脑开机黑屏，风扇在转
  运行的时候报错说找不到模块
  手机连不上家里的无线网
  接口一直返回 502，帮我看看
  为什么我的循环只执行了一次
  打印机卡纸之后就不动了
  更新完系统软件就闪退
  空调开了半天不凉，怎么回事
  页面样式全乱了，昨天还好好的
  数据库查询突然变得特别慢
  验证码收不到，登录不了
  这段代码结果不对，哪里有问题
  导出的文件打开全是乱码
  车子打不着火，仪表盘灯在闪
  容器启动几秒就退出了
  本地能跑，上线就挂
  耳机只有一边有声音
  马桶一直流水停不下来
  公式算出来全是零，不知道哪错了
  内存占用越来越高，最后进程被杀
  点了提交按钮什么都没发生
  烦死了，又卡住了，重启也没用
  推送代码被拒绝，说有冲突
  蛋糕每次烤出来都塌，问题出在哪
  硬盘插上去读不出来
  定时任务昨晚没有执行
  帮我修一下这个 bug
  电池掉电特别快还发烫
  视频会议对方听不到我说话
  训练的时候损失一直不下降
  It should print once but it runs twice
  应该返回列表，结果却是空的
