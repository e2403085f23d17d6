# When the bridge may answer in a model's place. A wrong "no" only costs a model call.

# Fields of a request that a proved answer can't go against.
neutral_fields: >-
  model messages stream stream_options temperature top_p top_k min_p seed frequency_penalty
  presence_penalty max_tokens max_completion_tokens user safety_identifier metadata service_tier
  prompt_cache_key reasoning_effort
parts:
  virtue: helpful|friendly|polite|concise|brief|accurate|honest|harmless|precise|kind|knowledgeable|useful|smart|careful|clear|correct|professional
  virtues: '{virtue}(?:(?:,|,? and)? {virtue}){0,4}'
  name: '[\w-]{1,20}(?: [\w-]{1,20})?'
  zh_virtue: (?:乐于助人|有帮助|有用|友好|友善|专业|诚实|简洁|准确|礼貌|耐心)的?[、,和且]?
# A whole sentence of a system prompt.
plain_persona:
  en:
    - 'you(?: are|''re) (?:{name}, )?(?:an?|the) (?:{virtues} )?(?:(?:ai|virtual|personal|general|maths?|(?:customer )?(?:support|service)) )?(?:assistant|ai|chatbot|bot|helper|language model)(?: (?:for|of|at|(?:made|created|built|trained) by) {name})?'
    - '(?:please )?(?:be|you are|keep (?:it|your answers|answers)) (?:{virtues}|short)|(?:answer|reply|respond) (?:briefly|concisely|accurately|helpfully|politely|clearly)'
  zh:
    - '你是(?:\w{1,10},)?一?[个名位]?{zh_virtue}{0,4} ?(?:ai|人工智能|智能|客服)? ?(?:助手|助理)|请?(?:回答要?|保持){zh_virtue}{1,3}|请?{zh_virtue}{1,3}地?回答'
# In an earlier message, a sign that it may govern later replies.
sets_a_rule:
  en:
    - from (?:now|here) on|going forward|henceforth|until i|for the rest of|always|whenever|every ?time|everything i|anything i|whatever i|when i (?:say|ask|send|give|type|write)
    - (?:each|every|all|any|next|following|future|your|my) (?:of (?:my|your) )?(?:\w+ )?(?:messages?|questions?|answers?|repl(?:y|ies)|responses?|inputs?|sentences?|problems?)
    - i(?:'ll| will|'m going to| am going to) (?:now )?(?:send|give|ask|paste|provide|type|show)|(?:answer|reply|respond|speak|talk) (?:\w+ ){0,2}(?:only|in|with|as|like|using)|(?:only|just|never|not|don'?t) (?:answer|reply|respond|give|tell|solve)
    - 'you(?: are|''re| will be)(?: now)? (?:an?|my|the)|pretend|act (?:as|like)|role-?play|(?:the|a) role|persona|character|imagine|let''?s play|game|quiz|hints?|translat\w+|proofread\w*|classif\w+|json|xml|yaml|csv|define|means?|stands for'
  zh:
    - 从现在|今后|以后|之后|接下来|下面|每次|每[条个句]|一律|始终|一直|总是|无论|不管|我[发说问]的|你(?:现在)?是一|扮演|假装|角色|游戏|提示|翻译|校对|分类|格式|定义|表示|用.{1,8}(?:回答|回复)|只(?:回答|回复|输出|给)|(?:不要|别).{0,6}答案
