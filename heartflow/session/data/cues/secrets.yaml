# Passwords, keys and card numbers.
secret:
  - 'pass(?:word|wd|code|phrase)s?|pwd?|pin(?: code| number)?(?=''s| is| was| ?[:=]| ?\d| for| to|码|是)|(?<!\d )token|secrets?(?=[ _]?key| is| ?[:=])|(?:api|access|secret|private|license|ssh|auth|recovery|encryption|my|our)[ _-]?key|key(?= ?[:=是为] ?[a-z0-9_-]{8})|the key(?= is \S+\W*$| ?[:=])|credentials?|log ?in is|bearer|otp|2fa|cv[vc]|ssn'
  - '(?:verification|security|access|door|gate|alarm|backup|recovery|unlock|safe|lock|wi-?fi) (?:code|combination|key)s?|(?:seed|recovery) (?:phrase|words)|social security|(?:card|passport|routing) (?:number|no)|(?:credit|debit) card is|(?:log|sign)(?:s|ged|ed)? ?(?:in|on)(?:to)?(?: [^ ]+){0,5} (?:with|using)|(?:code|combination|combo) (?:for|to|on) (?:my|our|the) (?:\w+ )?(?:door|gate|safe|lock|alarm|garage|phone|locker)|(?:garage|keypad|locker|sms|one-time|login) (?:code|combo)|unlocks? (?:with|using)|\d to (?:(?:log|sign) ?(?:in|on)|unlock)|creds|account number|iban'
  - 密码|密碼|口令|密钥|秘钥|私钥|令牌|验证码|助记词|卡号|身份证号?|护照号|安全码|门锁|门禁|解锁码|授权码|激活码|暗号|保险[箱柜]|(?:登录|登陆|解锁)(?:用|是)
  # Anything that locks, with a code for its value.
  - '(?:(?:un)?lock[a-z]{0,3}|pass|log ?in|passkey|keycode|锁屏?|解锁|开机|背面|[后末][三3]位)[^,.?!;。]{0,16}?(?: is | with | ?[:=是为] ?)(?:[a-z.]+ ?/ ?)?[a-z]*\d{3}|log ?in ?:|security (?:answer|question)|maiden name|密保'
secret_value:
  - (?:security answer|maiden name|密保答案),? ?(?:is |是|:) ?([^ ,。]{2,60})
  - (?:pass(?:word|code|phrase)|密码|口令)[^"“]{0,20}["“]([^"”]{3,100})["”]
  - '(?:pass(?:word|wd|code|phrase)|pwd?|(?:seed|recovery) phrase|(?:my|our) (?:\w+ )?(?:pin|token|secret|key))(?: (?:for|to|on|of|at) [^,.:=]{1,30}?)?(?: is(?: now| just| still)?:? | was |''s | ?[:=] ?| to (?=\S+\W*$)|(?<=password) to (?!(?:the|my|a|our|be|log|get|access)\b))((?:(?! and | but | so |, )[^\n]){3,200})'
  - (?:^|use |using )(\S{3,60}) (?:is|as) (?:my|the|our) (?:\w+ )?pass(?:word|code|phrase)
  - (?:密码|口令|密钥|秘钥|令牌|助记词)(?:就?是|为|[改设换][成为]了?|[:=]|(?=[一二两三四五六七八九零幺]{3}|[四六八]个)) ?([^,。;!?\n]{3,200})
# Terms that look like secrets and are spoken of beside them.
secret_lookalike: ['(?:sha|md|utf|base|aes|rsa|oauth|argon|pbkdf|gpt|ed|hs|rs|wpa|http|python|windows)-?\d{1,5}|[45]0\d|github|openai|javascript|wifi|iphone']
# What is said about a password without being one.
secret_state:
  - (?:not|too|very|wrong|incorrect|invalid|expired|expiring|correct|weak|strong|required|missing|being|stored|hashed|saved|sent|empty|a string|the same|in|long|short|safe|secure|reset|changed|stolen|leaked|compromised|rejected|no longer|str|string|none|null)(?=\W*$| (?!horse))(?! [a-z]+ [a-z]+ [a-z]+$)|什么|多少|不是|错|对的|怎|否|了|加密|明文|用来
