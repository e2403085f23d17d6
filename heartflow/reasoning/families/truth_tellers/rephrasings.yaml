# Roundabout testimony -> plain testimony. The format is described in reasoning/rephrasing.py.
en:
  rules:
    - ['^(?:An? )?(?:[Gg]ossip|[Rr]umou?r|[Oo]ffice|[Ll]iar|[Tt]ruth) (?:chain|puzzle|riddle|gossip): ', '']
    - ['\bCan (\w+) be (?:believed|trusted)\?', 'Is \1 honest?']
    - [' as well(?=[?.])', '']
    - ['(?<=Everyone) (?:here|there)\b', '']
    - ['\b(always lies or) never does\b', '\1 always tells the truth']
    - ['\b(always tells the truth or) never does\b', '\1 always lies']
    - ["\\b([A-Z]\\w*) says (?:of|about) (?:him|her)self and (\\w+)[,:] \"We(?: are|'re) ", '\1 says, "\1 and \2 are ']
    - ['\bClassify (\w+)\.?$', 'What is \1?']
    - ['\bWhat does that make (?=\w+\?)', 'What is ']
    - ['(?<=\w), who is (?:either )?a (?:knight or a knave|knave or a knight),', '']
    - ['(?<=a knight), so (?:he|she) (?:never lies|always tells the truth)(?=\.)', '']
    - ['(?<=a knave), so (?:he|she) always lies(?=\.)', '']
    - ['\bIs (\w+) to be (?:believed|trusted)\?', 'Is \1 honest?']
zh:
  rules:
    - ['^(?:玩游戏时|游戏中),', '']
    - ['[说讲]的(?:是否是|是不是)([真假实谎]话)\??$', '说的是\1吗?']
    - ['[说讲]的是(?:哪种|什么)话', '说真话还是假话']
    - ['只说真话或者?只说假话', '要么说真话要么说假话']
    - ['(?<=的)(?:确实|的确|其实|都)(?=是[真假实谎]话)', '']
    - ['讲的(?=是[真假实谎]话)', '说的']
    - ['句句(?:是|都是)?([真假])话?', '总是说\1话']
    - ['(?<=[,。])[而但可](?:事实上|实际上|其实)?(?=[^,。]*[,。][^,。]*\??$)', '已知', '^[^"]*$']
    - ['([^,。:"]{1,2})(?:指着|对)([^,。:"]{1,2})说:"(?:我们俩|我俩|咱俩|我们两个)', '\1说:"\1和\2']
    - ['(?:能信|能相信|可以相信|靠谱|靠得住)(?=吗)', '可信']
