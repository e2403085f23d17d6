# What a draft says of the user, and the names in a fact.
if_you: ["if|whether|unless|when(?:ever)?|in case|suppose|imagine|say you|should you|where you|(?:do|are|have|did) you|for (?:example|instance)|如果|假如|要是|若|假设|是否|比如|例如"]
# Each runs on to the words that it says of the user. After `recalls`, one detail is enough.
recalls:
  - (?:(?:since|as|because|given|remember|know|recall)(?:\sthat)? you(?:'re|'ve|r)?(?! (?:can|may|might|could|will|would|should|know|need|want))|you (?:mentioned|said|told me)|(?:someone|people) like you)(?:\s[^ ]+){1,6}|^ ?(?:as|being) an?(?:\s[^ ]+){1,3}
  - (?:(?:既然|记得|考虑到|因为|像)[你您]|[你您](?:之前|上次)?(?:说过|提到|提过)).{1,16}|(?:作为|身为).{1,8}
ascribes:
  - (?:your|you(?:'re| are| were| have|'ve got| take)(?! to)|the user(?:'s| is| has| lives| works| takes))(?:\s[^ ]+){1,3}
  - (?:[你您]|用户)(?:的|是|有|在|正在|患有|得了|做).{1,10}
warns:
  - warning|caution|danger\w*|unsafe|not safe|emergency|toxic|poison\w*|fatal|overdose|life-threatening|911|999|112|警告|危险|急救|急诊|中毒|致命|120
cautions:
  - avoid\w*|skip|omit|leave out|substitut\w+|instead|don'?t|do not|never|shouldn'?t|mustn'?t|can'?t|careful|beware|risk\w*|safe\w*|harm\w*|interact\w*|contains?|check|consult|ask (?:your|a)|talk to|stay away|watch|limit|stop|worsen\w*|trigger\w*|避免|不要|别|不能|不宜|不建议|不适合|禁|忌|慎|小心|注意|风险|咨询|含有|去掉|换成|少[吃喝]|相互作用
employer_name:
  - (?:(?:work\w*|job|employed|intern\w*|been) (?:at|for|by|with)|at|joined|founded|(?:company|employer|firm|startup|client|supplier) (?:is )?(?:called |named )?) ?(?:the )?([a-zà-þ][a-zà-þ0-9]{2,})
  - (?:在|[入就任]职于?|公司[叫是])(?!一[家个所])(([^\W\da-z_在]{2,8}?)(?:{zh_brand}|(?=律所|银行|医院|保险|公司)))
  - (?:在|[入就任]职于?|公司[叫是])(?!一[家个所])([^\W\da-z_在]{2,8}?)(?:上班|工作|任职|实习|负责|[做当]|了|$)
  - (?:在|[入就任]职于?) ?([a-z]{3,})
brand: ['{zh_brand}$']
person_name:
  - '(?:named|called|name is|name''s|^i''m|^i am|(?:{kin})(?:''s name)?,?(?: is)?(?! (?:named|called|name)))(?: dr\.?)? ([a-zà-þ]{3,})'
  - (?:叫做?|名字是|名叫) ?(?![我你他她了醒])([^\W\da-z_的]{2,4}|[a-z]{3,})
  - (?:女儿|儿子|老婆|老公|妻子|丈夫)(?!叫)([^\W\da-z_]{2,3}?)(?:今年|在|是|已经|最近|刚)
address:
  - (\d+[a-z]? (?:[a-z]+ ){1,2}(?:street|st|road|rd|avenue|ave|lane|drive|close|way|court|place|boulevard))|([^\W\da-z_]{2}[路街巷弄]\d+号)|([^\W\da-z_]{2}(?:小区|花园|公寓))
handle: ["(?:@|username is |handle is |account is |微信号?是? ?|用户名是 ?|账号是 ?)(?![a-z0-9-]+\\.[a-z])([a-z0-9]{4,})"]
