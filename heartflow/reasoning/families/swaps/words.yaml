cues:
  en: [swap, switch, trade, exchange, interchange, change p, change s, changes p, changes s, changed
    p, changed s, ↔, <->, and takes h, and took h]
  zh: [换, 对调, 互调, 调了]
# Left out when two mentions are compared.
filler: a an the some one number 的 色 一 个 本 支 只 件 顶 张 杯 块 把 辆 条 瓶 根 枚 《 》
same: {me: i, mine: i}
# What a swap may be said to exchange, by how the things are held.
goods:
  any: thing item object stuff things items objects contents 货 货物 东西 物品 液体
  in: seats seat places place positions position spots chairs rooms desks beds 座位 位置 位子 座 位
    房间
  partner: partners partner 舞伴 搭档
  role: day days desks department departments places duties tasks chores teams 部门 positions
    position roles role part parts job shift 班 班次 instruments jobs shifts 位置 角色 岗位 工作
  lodging: seats places 座位 房间 房 床 床位 铺位 宿舍 位置
  value: values 值
  has: gifts gift presents present 礼物
  anything: prize prizes order orders 奖品
# What the things held must be, if they are swapped or asked for under these names.
sorts:
  book books novel novels games 书: title
  color colors colour colours 颜色: colour
  toy toys 玩具: toy plaything drum car train 鼓
  drink drinks 饮料: drink
  fruit fruits 水果: fruit
  pet pets animal animals 宠物: animal
  instrument instruments 乐器: instrument
  tool tools 工具: tool
  flower flowers: flower
  vehicles cars: 交通工具
  outfits costume costumes accessories: clothing accessory
  文具: stationery
  snack snacks lunch lunches meal meals dish dishes plates food 零食 午餐 菜 点心: food
  dessert desserts treat treats sweets candy candies sandwich sandwiches: food
  flavor flavors flavour flavours cones scoops 口味: food drink flavour
# A verb that only the question has must suit the things.
verbs: {eat: food, drink: drinks, wear: outfits, driv: vehicles, read: books, play: instruments,
  吃什么: food, 喝什么: drinks}
publications: novel comic atlas dictionary biography thriller mystery 小说 漫画 字典 词典 童话 诗集
colours: red orange yellow green blue purple pink brown black white grey gray 红 橙 黄 绿 蓝 紫 粉
  黑 白 灰
# One has these, but can't hand them over.
inalienable: >
  cold headache fever cough flu toothache stomachache migraine rash allergy idea plan beard
  brother sister son daughter cousin 感冒 头痛 头疼 咳嗽 主意 哥哥 弟弟 姐姐 妹妹
# The people who sit at these move; the contents of anything else move only if the text says so.
stations: >
  seat chair position spot place slot room desk bed lane 座位 位置 位子 椅子 房间 座 位
shells: cup shell hand pocket 杯子 杯 碗
