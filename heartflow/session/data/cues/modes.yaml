# What asks for a response mode.
think_with_me:
  - help me (?:to )?(?:think|reason|reflect|sort out my (?:thoughts|thinking))|think (?:\w+ ){0,3}with me|ask me (?:some |a few |guiding |probing )?questions|(?:be|as) (?:my|a) (?:sounding board|thinking partner)|challenge my (?:thinking|assumptions)|question me|i (?:need|want) help thinking
  - (?:帮|帮助|陪|引导|带|启发)着?我(?:一起|好好|来)?(?:思考|想一?想清楚|想清楚|想明白|反思|[理捋梳]理?[一清]?下?.?思路)|[和跟]我一起(?:思考|想)|[追反]问我|向我提问|问我(?:几个|一些)问题
no_questions:
  - '{dont} (?:ask|help me think|question)|no questions|{zh_dont}(?:[追反]?问|帮我思考|引导)|不需要你?帮我思考'
