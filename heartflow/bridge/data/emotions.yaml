# Words are matched by stem. An underscore joins the words of a phrase, and the longest one wins.
# As in Ekman's grouping, joy covers gratitude, admiration, love and amusement; surprise covers
# confusion and curiosity; anger covers annoyance and disapproval; sadness covers remorse.
negators: >-
  not no never neither nor hardly barely without cannot can't cant don't dont doesn't doesnt didn't
  didnt isn't isnt aren't wasn't wasnt weren't won't wouldn't shouldn't haven't hasn't ain't nothing
  不 没 没有 别 不是 不太 不再 不用 不要 不必 不会 并不 并非 毫不 从不 未 不怎么 不算 谈不上 没什么
intensifiers: >-
  very so really extremely absolutely totally utterly incredibly deeply truly super terribly
  completely such 很 太 非常 特别 超 超级 极其 十分 好 真 真的 实在 相当
# These look like a feeling or a negation, and are neither.
no_feeling: >-
  good_morning good_evening good_night best_way best_practice best_regards pretty_much pretty_sure
  kind_of as_well would_love_a can't_believe_how never_been_so never_been_more never_felt_so
  not_only can't_stop can't_help gross_profit gross_margin gross_income gross_domestic happy_path
  kernel_panic sorry_to_bother fine_tune dead_code dead_link lonely_planet great_wall great_britain
  terribly awfully hopefully_not missing_value trash_can garbage_collection garbage_collector
  stress_test cool_down 不仅 不但 忍不住 压力测试 垃圾回收 垃圾分类 垃圾桶 麻烦 不好意思 恐怕 哪怕
  开心果 满意度 幸福感 恐怖片 恐怖主义 垃圾邮件 垃圾袋 意外险 意外保险 危险品 不安全 不安装 期待值
lexicon:
  disgust:
    strong: >-
      disgust disgusted gross grossed revolting repulsive repugnant repulsed nauseating sickening vile
      yuck yucky ew eww ick icky nasty filthy foul putrid loathsome abhorrent hideous despicable
      distasteful appalling makes_me_sick sick_to_my_stomach want_to_vomit want_to_puke creepy sleazy
      obscene grotesque depraved
      恶心 反胃 作呕 想吐 厌恶 嫌弃 反感 肮脏 龌龊 膈应 倒胃口 猥琐 下流 恶臭 鄙视 唾弃 卑鄙
    mild: >-
      awful worst ugly dirty rotten stink smelly mouldy moldy slimy vomit puke cringe cringy weird
      disturbing perverted tasteless 脏 臭 发霉 丑陋 油腻
  fear:
    strong: >-
      afraid scared scary scare scariest frightened terrified terrifying terror fear panic panicking
      petrified dread horrified horror anxious anxiety nervous worried worry freaking_out freaked_out
      spooked phobia paranoid alarmed uneasy apprehensive on_edge stressed_out creeps_me_out
      害怕 怕 好怕 恐惧 恐慌 惊恐 吓 吓死 吓人 吓坏 可怕 恐怖 担心 担忧 焦虑 紧张 不安 忐忑 慌 心慌 慌张
      发慌 提心吊胆 毛骨悚然 胆战心惊 惶恐 发愁 畏惧 心里没底 坐立不安 后怕
    mild: >-
      nightmare dangerous horrible spooky eerie haunting trembling overwhelmed stressed concerned
      intimidated threatened unsafe 压力大 压力好大 压力很大 噩梦 发抖 危险
  sadness:
    strong: >-
      sad sadly sadness sadder saddest saddened unhappy depressed depression miserable heartbroken
      heartbreaking devastated grief grieving mourn sorrow lonely loneliness hopeless despair cry
      cried sobbing weep in_tears disappointed regret sorry ashamed embarrassed gutted bummed bummer
      tragic tragedy passed_away condolences i_miss feel_bad feel_down feeling_down feel_empty feel_lost
      feel_terrible feel_awful worthless let_down broke_my_heart breaks_my_heart homesick apologize
      apologise apologies guilty dejected discouraged unfortunately upset
      难过 伤心 悲伤 悲痛 悲哀 痛苦 心痛 心碎 沮丧 失落 失望 绝望 抑郁 郁闷 孤独 孤单 寂寞 想哭 哭 哭了
      流泪 难受 委屈 后悔 遗憾 内疚 愧疚 自责 低落 消沉 灰心 心酸 去世 失恋 无助 心累 空虚 心情不好
      不开心 不高兴 不快乐 想念 惭愧 我快崩溃 要崩溃 撑不下去 泪崩
    mild: >-
      hurt pain painful suffer tears alone unfortunate gloomy exhausted burned_out burnt_out helpless
      poor pity shame sigh died funeral dumped rejected laid_off my_bad awkward rip unlucky feels_bad
      too_bad so_bad 唉 可惜 疲惫 好累 太累 分手 被裁 迷茫 对不起 抱歉 尴尬 可怜 没意思
  anger:
    strong: >-
      angry anger angrier furious fury rage enraged outraged outrageous livid mad pissed infuriating
      annoyed irritated frustrated hate hatred fed_up sick_of tired_of can't_stand had_enough resent
      despise idiot idiotic moron stupid dumb asshole bastard bitch bullshit fuck fucked screw_you
      shut_up stfu wtf how_dare ridiculous unacceptable pathetic useless incompetent jerk scum
      damn_it dammit goddamn drives_me_crazy driving_me_crazy driving_me_nuts waste_of rip_off
      生气 愤怒 气死 气炸 气人 气愤 恼火 火大 发火 窝火 暴怒 可恶 讨厌 烦 烦死 烦人 好烦 烦躁 受够 恨 痛恨
      混蛋 滚蛋 妈的 他妈的 白痴 傻逼 过分 太过分 离谱 岂有此理 忍无可忍 无法忍受 不爽 抓狂 凭什么 坑爹
      什么破 什么鬼 受不了 怒
    mild: >-
      damn hell shit shitty crap suck garbage trash rubbish nonsense terrible rude unfair absurd ugh
      dumbest lame fool liar hypocrite selfish toxic offensive insult arrogant obnoxious disgrace
      bother boring disagree don't_like don't_care dislike blame cruel ignorant lousy loser dick ass
      ffs pointless disrespectful 垃圾 无语 差劲 不满 烂 太差 骗子 荒唐 糟糕 不喜欢 投诉
  surprise:
    strong: >-
      surprised surprising surprisingly astonished astounded amazed stunned shocked startled wow whoa woah omg
      unbelievable unexpected can't_believe cannot_believe didn't_expect never_expected never_thought
      had_no_idea didn't_know never_knew no_way oh_my_god oh_my holy mind_blown blew_my_mind speechless
      confused baffled puzzled bewildered perplexed curious wonder out_of_nowhere who_knew
      惊讶 吃惊 震惊 惊呆 惊奇 意外 没想到 想不到 竟然 居然 不敢相信 难以置信 不可思议 天哪 天啊 我的天
      哇 出乎意料 大吃一惊 目瞪口呆 困惑 好奇 纳闷 真的假的 怎么可能
    mild: >-
      strange odd bizarre huh realize realise suddenly don't_understand don't_get not_sure no_idea
      turns_out wait_what what_the is_it_really how_come 奇怪 原来 咦 不明白 搞不懂 疑惑
  joy:
    strong: >-
      happy happier happiest happiness glad joy joyful delighted thrilled excited ecstatic elated
      overjoyed cheerful pleased_with so_pleased very_pleased grateful thankful thank thanks thx
      appreciate love loved lovely adore adorable awesome amazing wonderful fantastic brilliant
      excellent great fabulous terrific superb marvelous marvellous magnificent outstanding beautiful
      gorgeous congrats congratulations congratulate proud relieved yay hooray woohoo enjoy fun funny
      funniest hilarious lol lmao lmfao rofl haha hahaha hahahaha hehe laugh can't_wait
      looking_forward well_done good_job good_luck cheers blessed bless over_the_moon made_my_day
      couldn't_be_happier stoked wholesome impressive incredible
      开心 高兴 快乐 愉快 幸福 兴奋 激动 喜悦 欣喜 欣慰 惊喜 满意 感谢 谢谢 多谢 感激 感恩 感动 太好了 太棒了
      棒 真棒 很棒 好棒 赞 哈哈 哈哈哈 嘻嘻 恭喜 祝贺 自豪 骄傲 期待 松了一口气 爽 好玩 精彩 完美 爱死 心情好
      心情很好 美滋滋 乐坏
    mild: >-
      good best nice cool cute sweet perfect favorite favourite hope hopefully wish optimistic lucky
      smile celebrate welcome agree i_like really_like pleasure pleasant satisfied neat interesting
      win winner helpful admire inspiring charming handsome epic legend hero glorious kudos respect
      finally worth comfortable fascinating genius talented greatest stay_strong amusing not_bad
      喜欢 不错 厉害 漂亮 可爱 有趣 顺利 舒服 放心 终于 幸运 优秀 温暖
symbols:
  joy: "😀 😃 😄 😁 😊 🙂 😍 🥰 😂 🤣 ❤ ♥ 💕 💙 👍 👏 🎉 🥳 😎 🙏 :) :-) :d ;) :p <3"
  sadness: "😢 😭 😞 😔 ☹ 🙁 💔 😥 :( :-( :'("
  anger: 😠 😡 🤬 😤 🙄 🖕
  fear: 😨 😰 😱 😟
  disgust: 🤢 🤮
  surprise: 😮 😲 😯 🤯 😳 🤔
