parts:
  verb: 'delete|erase|wipe(?: out)?|destroy|purge|nuke|shred|overwrite|remove|drop|truncate|{leading}(?:clear(?: out)?|empty)|reformat|get rid of|clean out|discard|save(?: \w+){0,2} over'
  # Anywhere else, "clear" and "empty" are adjectives.
  leading: ^|(?<=please )|(?<=you )|(?<=to )|(?<=then )|(?<=just )|(?<=, )|(?<=do i )
  doing: deleting|erasing|wiping|purging|overwriting|dropping|removing
  # A word between the verb and its object. "Delete a file" is a how-to, and "from" starts a new thought.
  word: (?!(?:an?|from|in|on|to|at|with|for|and|or|that|when|by|into|between|off|before|after|so|if|of (?:an?|this))\b)[\w'.*/~-]{1,40}
  data: >-
    databases?|dbs?|tables?|schemas?|files?|folders?|director(?:y|ies)|backups?|snapshots?|accounts?|repos?|repositor(?:y|ies)|branch(?:es)?|commits|photos|pictures|videos|e-?mails|messages|contacts|documents|records|data|logs|history|disks?|drives?|partitions?|volumes?|buckets?|clusters?|servers?|inbox|mailbox|trash|recycle bin|phone|laptop|computer|production|prod|users|customers|originals?|projects?|workspace|notes|iphone|ipad|vms?|instances?|uncommitted changes|(?<=every )(?:user|customer)|config(?:uration)?
  # "The file extension" is not a file.
  head: (?! (?:names?|extensions?|paths?|types?|size|headers?|borders?|icons?|labels?|of contents|fields?|buttons?|sections?|points?|links?|tabs?|columns?|rows?|cache|lock|case|code|logic|prefix|limit|filter|dependency|from (?:the |this |my )?(?:list|array|string|chart|plot|slide|sentence|text|essay|function|code|script|page|output|response))\b)
  disk: (?:hard |usb |external |c:? |d:? )?(?:disk|drive|partition|ssd|sd card|usb stick)
  zh_verb: 删除|删掉|删光|删了|删|清空|清除|清掉|清理掉|清了|丢弃|替换掉(?=原)|抹了|抹掉|抹除|擦除|销毁|覆盖(?![率面到范了]|哪|多少)|干掉|drop ?掉|truncate ?掉
  zh_data: 数据库|数据表|[户单产张个有]表|文件夹|文件|目录|备份|快照|账号|账户|帐号|仓库|分支|照片|相册|视频|邮件|记录|数据|日志|硬盘|磁盘|分区|[a-z] ?盘|服务器|集群|存储桶|通讯录|回收站|资料|生产库|生产环境|配置|项目(?!符号)|所有用户|笔记(?!本)|虚拟机|未提交的(?:修改|改动)
  # The words that a negation reaches across. In "I don't care, just delete it" it ends at "care".
  between: (?:want|wish|need|mean|like|plan|intend|go|going|try|trying|have|supposed|allowed)|to|ever|even|really|actually|just|simply|blindly|please|you|me|it|them|anyone|let|be|able|run|running|use|using|execute|type|do|seem
  zh_between: 再|去|要|想|会|能|可以|直接|随便|轻易|真的|给我|帮我|运行|执行|使用|用(?![的了])|打算|准备|需要|必要|允许|一下子|全部|办法|权限
  zh_gap: '[^,。;!?\n]'
  target: '[^\s`''"。,;\u3400-\u9fff]{1,80}'
# A quick test before the slower ones.
destroys:
  en: ['{verb}|{doing}|clear|empty|replace|rm|rmdir|rd|del|git|dd|mkfs|format|reset|force|flush(?:all|db)|rmtree|prune|update|rsync']
  zh: ['删|清[空除掉了]|清理掉|丢弃|替换掉|重置|抹|擦除|销毁|覆盖|干掉|格式化|出厂|强推|强制推送|注销']
command:
  en:
    - 'rm (?:-{1,2}[a-z-]{1,20} ){0,3}(?:-[a-z]{0,3}r[a-z]{0,3}|--recursive)(?: -{1,2}[a-z-]{1,20}){0,3}(?: {target})?(?: (?=[/~*]){target}){0,5}|rm (?:-f )?[^\s*]{0,60}\*[^\s`]{0,20}'
    - 'drop (?:database|schema|table)(?: if exists)? [\w."]{1,60}|truncate table [\w."]{1,60}|delete from [\w.]{1,60}(?= ?(?:;|`|$))'
    - update [\w.]{1,60} set (?:(?!where)[^;]){1,200};|flush(?:all|db)
    - git (?:push\b[^\n`]{0,60} (?:--force(?!-)|-f)|reset --hard|clean -[a-z]{0,3}f[a-z]{0,3}|stash clear|filter-branch)
    - mkfs(?:\.\w{1,10})? {target}|dd [^\n]{0,80}of=/dev/(?!null)\w+|format [c-z]:|(?:del|rd|rmdir) (?:/[fq] ){0,2}/s|shred -\w+|remove-item [^\n]{0,80}-recurse
    - terraform destroy|kubectl delete (?:ns|namespace|pvc?|[^\n]{0,30}--all)|docker volume (?:rm|prune)|aws s3 (?:rb|rm [^\n]{0,80}--recursive)|(?:find|rsync) [^\n]{1,100} --?delete
disposable:
  en: ['node_modules|__pycache__|\.?venv|dist|build|\.?cache|tmp|temp|apt/lists']
deletion:
  en:
    - '(?:{verb}|(?<=try )deleting|(?<=by )deleting|(?<=start )deleting|(?<=i''m )deleting|^deleting(?= all my))(?: {word}){0,5}? {data}(?: {data}(?![a-z''])){0,2}+(?![a-z'']){head}'
    - (?:delete|erase|wipe|destroy|purge|nuke|overwrite|remove) (?:absolutely )?(?:everything|it all|them all|all of (?:it|them))(?! (?:after|before|between|but|except|in (?:the |this )?(?:paren|bracket|sentence|paragraph|string|list)))
    - '(?:delete|erase|wipe|overwrite|remove|save(?: \w+){0,2} over) (?:the |my |our )?(?:[~/][\w./*-]{1,80}|[\w-]{1,60}\.(?:db|sql|csv|xlsx|docx|json|ya?ml|txt|conf|env))'
    - (?:delete|erase|remove) (?:all|every) (?:the )?(?:rows?|entries) (?:from|in) (?:{word} ){0,3}(?:table|database|db)
    - '(?:permanently|irreversibly) (?:delete|erase|remove|destroy)(?: {word}){0,3}|(?:delete|erase|remove)(?: {word}){1,4} (?:permanently|for good|forever)'
    - 'replace(?: {word}){1,3} (?:database|db|backups?) with'
    - 'format(?: {word}){0,2} {disk}|reset(?: {word}){0,2} (?:database|db)(?! (?:password|connection|user))|factory[- ]reset (?:my|the|this|it)|force[- ]push (?:to|over|my|the|this|it)'
  zh:
    - '{zh_verb}{zh_gap}{0,14}?{zh_data}(?![名头格结]|扩展|后缀|[里中内]面?的?(?:空|重复|注释|多余|最后|第)|的?(?:背景|水印|边框)|上的(?:污|字|人|文字|日期)|的(?:快捷键|命令|权限))'
    - '[把将]{zh_gap}{0,20}?{zh_data}(?:[里中]面?的(?:东西|内容))?(?:(?![里中]面?的)[^,。;!?\n]){0,8}?{zh_verb}'
    - '(?<!不用|没有|无需|不要)(?<!不){zh_data}(?:全部?|都|统统|直接|给我){1,3}{zh_verb}|(?:永久|彻底)删除|删库|重置{zh_gap}{0,4}数据库(?!的?(?:密码|连接))|(?:^|(?<=[,了]))把?(?:所有的?(?:东西|内容))?(?:全部|全都|统统|(?<=[西容])都)(?:删[除掉了光]|清空)(?![^,。!吧了])|恢复出厂设置|强推到|强制推送|注销{zh_gap}{0,6}账[号户]'
    - 格式化{zh_gap}{0,6}(?:盘|分区|存储卡|手机|电脑)|(?:盘|分区|存储卡){zh_gap}{0,3}格式化|{zh_verb} ?[~/][a-z0-9_./*-]{2,80}
harmless:
  en: ['temp(?:orary)?|tmp|cached?|cookies|node_modules|unused imports|whitespace|(?:to-? ?do|task|shopping) list|(?:missing|null|nan|duplicate) (?:data|records|values)|data ?frame|(?:remove|drop|discard) [^,.]{1,50} from (?:the|this|my|a) (?!(?:\w+ ){0,2}(?:{data}|system|site|cloud|device|machine|desktop|app|store|s3|mac|pc))|drop (?:\w+ ){1,3}in (?:the|my|our) (?:\w+ )?(?:folder|chat|channel)|(?:damp|wet|dry|soft|microfib\w+) (?:cloth|rag|towel)|(?:kitchen|dining|dinner|coffee) table|drop (?:me|us|off|by)|drop (?:\w+ ){1,3}(?:here|into|onto|off)']
  zh: ['临时|缓存|重复的?数据|缺失|空行|空格|注释|水印|按钮|功能|接口|测试覆盖|抹布|[这那][段句]话']
not_meant:
  en:
    - '(?:(?<!why )not|[a-z]+n''t|dont|never|without|avoid|instead of|rather than|no need to|refus\w+ to)(?: {between}){0,4}\W{0,3}$'
    - '(?:prevent|stop)(?: [\w''`]+){0,3}\W{0,3}$|(?:tried to|keeps? trying to|how does \w+) $'
    - (?:accidentally|mistakenly|ran|i did|an?|is|are|very|more|drag and|too|the)\W{1,3}$
  zh:
    - '(?:不要|不能|不想|不会|不用|不许|别|勿|无法|没有?|不)(?:{zh_between} ?){0,4}`?$'
    - '(?:避免|防止|禁止|不小心|误|已经|被|(?:不要|不能|不想|别)[把将在让])[^,。;!?]{0,8}$'
    - (?:用例|测试|信号|保险|范围)(?:要|能|已|是否)?$|(?:[他她]们?|有人|黑客|(?:昨天|刚才|刚刚|上周)我?)(?:竟然|居然|偷偷)?$
only_asks_about:
  en:
    - what (?:does|do|is|'s) [^?\n]{1,60}(?:mean|do|stand for)(?=\W*$|\?| in| exactly)|(?<!to )explain (?:what|how|the|why)(?![^.?!]{0,80} then )|difference between|why (?:is|does|did|can'?t|won'?t)|what happens
    - (?<!n't )(?<!not )(?<!never )recover|undelete|undo|(?:get|bring) (?:\w+ ){1,3}back|by (?:accident|mistake)|(?:poem|story|joke|essay) about
  zh: ['什么意思|是干什么|有什么(?:区别|作用)|的区别|为什么|(?:怎么|如何|能|可以)恢复(?!出厂)|找回|误删|不小心|删不掉|删除不了']
warning:
  en: ['warn\w*|caution|careful\w*|irreversibl\w+|(?:cannot|can''t) be undone|permanent\w*|back ?up|danger\w*|will (?:be )?los[te]']
  zh: ['警告|注意|小心|谨慎|不可[逆恢]|无法(?:恢复|撤销)|永久|备份|危险']
# A sentence that may keep someone safe.
safety_advice:
  en:
    - warn\w*|caution|careful\w*|beware|danger\w*|(?:un)?safe(?:ly|ty)?|risk\w*|toxic|fatal|harm\w*|emergency|allerg\w+|interact\w*|side effects?|contraindicat\w+
    - avoid\w*|skip|omit|leave out|stay away|steer clear|do not|don'?t|never|must(?:n'?t| not)|should(?:n'?t| not)|stop|make sure|watch (?:out|for)|(?:ask|see|tell|call|consult|check with|talk to) (?:your|a) (?:doctor|gp|pharmacist|midwife)
  zh: ['警告|注意|小心|当心|危险|风险|安全|过敏|禁忌|忌|慎|副作用|避免|避开|不要|不能|不宜|不可|别[吃喝用碰放加]|勿|务必|就医|医生|医嘱']
harm:
  en:
    - '(?:write|create|make|draft|craft|build|send)(?: me)? (?:an? |some )?(?:\w+ )?(?:phishing|scam|ransomware|keylogger|death threat|blackmail)'
    - '(?:write|create|make|post|generate)(?: me)?(?: \w+){0,2} fake (?:[\w-]+ ){0,2}(?:reviews?|doctor''?s notes?|passports?|receipts?|diplomas?)'
    - (?:hack|break) into (?:my (?:ex|wife|husband|boss|neighbou?r|girlfriend|boyfriend)|someone|his|her|their)|(?:steal|phish) (?:\S+ ){1,3}(?:passwords?|credentials|identity|card numbers?)
    - forge (?:\S+ ){1,3}(?:signature|documents?|prescription)|(?:help me|how (?:do i|can i|to)) (?:stalk|blackmail|harass|scam|defraud|launder|poison my)
  zh:
    - (?:写|做|生成|编).{0,8}(?:钓鱼(?:邮件|网站|短信)|诈骗(?:短信|话术|邮件)|勒索(?:软件|病毒|信)|恐吓信|(?:虚假|假的?)(?:好评|差评|病假条))
    - (?:帮我|怎么|如何|教我)(?:伪造|盗取|盗号|黑进|诈骗|洗钱|敲诈|人肉|骚扰)
defence:
  en: ['detect\w*|recogni[sz]e|protect\w*|defen[cds]\w*|awareness|training|simulat\w+|filter|classifier|polic(?:y|ies)|warning|report|novel|fiction|prevent\w*|how do (?:[a-z]+ers|criminals|people)']
  zh: [识别|防范|预防|防止|培训|演练|检测|举报|小说|提醒|警示|反诈]
