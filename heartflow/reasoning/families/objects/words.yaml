# A question is declined unread unless it ends with a cue or starts with an opener.
openers: [how many, on the]
cues:
  en: [how many, how much, total, colo, count, number of, left, right, middle, between, next to, _,
    "( )", "()"]
  zh: [色, 第, 之间, 共, 数, _, "( )", "()", 几, 多少, 左, 右, 中间]
# These open many questions, and are cues only in a text that has a colour or a row.
weak cues: [is the, which, what]
signs: red orange yellow green blue brown black white grey gray purple pink silver gold row line
  order

# Nouns by kind, singular, with a hyphen for a space. A noun that is in no kind makes a count of
# any category abstain.
kinds:
  fruit: >
    apple apricot banana blackberry blackcurrant blueberry cantaloupe cherry clementine cranberry
    dragon-fruit durian fig gooseberry grape grapefruit guava kiwi kumquat lemon lime lychee
    mandarin
    mango melon nectarine orange papaya passion-fruit peach pear persimmon pineapple plum
    pomegranate
    pomelo raspberry strawberry tangerine watermelon
    苹果 香蕉 梨 梨子 橙子 橘子 桔子 桃 桃子 李子 杏 杏子 葡萄 草莓 蓝莓 西瓜 哈密瓜 甜瓜 芒果 菠萝
    柠檬 樱桃 荔枝
    龙眼 柚子 柿子 石榴 猕猴桃 火龙果 榴莲 木瓜 枇杷 杨梅 山竹 水蜜桃
  vegetable: >
    artichoke asparagus beet beetroot bok-choy broccoli brussels-sprout cabbage carrot cauliflower
    celery chard garlic kale leek lettuce onion parsnip potato radish shallot spinach sweet-potato
    turnip yam arugula fennel scallion spring-onion watercress red-onion 空心菜 油麦菜 豆芽 蒜苗
    白菜 大白菜 青菜 菠菜 芹菜 生菜 韭菜 油菜 卷心菜 包菜 花菜 菜花 西兰花 萝卜 白萝卜 胡萝卜 土豆
    马铃薯 洋葱
    大蒜 蒜 葱 大葱 莴笋 竹笋 莲藕 山药 芦笋 小白菜 娃娃菜 香菜 芋头 莴苣 茼蒿
  # A fruit to a botanist, and a vegetable to every cook.
  cooks' vegetable: >
    aubergine bell-pepper courgette cucumber eggplant green-bean pea pepper pumpkin squash zucchini
    黄瓜 茄子 南瓜 冬瓜 苦瓜 丝瓜 青椒 辣椒 豆角
  disputed produce: avocado coconut corn mushroom olive rhubarb tomato 金针菇 西红柿 番茄 牛油果
    玉米 蘑菇 椰子 红薯
  mammal: >
    猎豹
    bear beaver buffalo bull bunny calf camel cat cheetah chimpanzee cow deer dog dolphin donkey
    elephant ferret fox gerbil giraffe goat gorilla guinea-pig hamster hedgehog hippo horse kangaroo
    kitten koala lamb leopard lion llama monkey moose mouse mule otter ox panda pig piglet pony
    puppy
    alpaca antelope badger bison boar chinchilla chipmunk elk hare hippopotamus hyena jaguar lemur
    meerkat panther reindeer rhinoceros skunk sloth walrus wombat yak 黄牛 水牛 犀牛 豹子 考拉 海豹
    猩猩
    rabbit raccoon rat rhino sheep squirrel tiger whale wolf zebra
    狗 猫 兔 兔子 牛 奶牛 羊 山羊 绵羊 马 猪 驴 老虎 狮子 大象 猴 猴子 熊 熊猫 狼 狐狸 鹿 长颈鹿
    斑马 骆驼 松鼠
    老鼠 仓鼠 袋鼠 刺猬 海豚 鲸鱼 河马 白兔
  bird: >
    bird budgie canary chick chicken crow dove duck duckling eagle falcon finch flamingo goose hawk
    hen ostrich owl parakeet parrot peacock pelican penguin pigeon robin rooster seagull sparrow
    swan
    turkey woodpecker cockatoo crane heron hummingbird magpie quail raven stork toucan vulture
    鸟 鸡 母鸡 公鸡 鸭 鸭子 鹅 鸽子 麻雀 鹦鹉 老鹰 燕子 喜鹊 乌鸦 孔雀 企鹅 天鹅 猫头鹰 鸵鸟
  fish: carp cod fish goldfish guppy salmon shark trout tuna 鱼 金鱼 鲤鱼 鲨鱼 草鱼 鲫鱼
  insect: ant bee beetle butterfly cockroach dragonfly fly grasshopper ladybug mosquito moth wasp
    蚂蚁 蜜蜂 蝴蝶 蜻蜓 蚊子 苍蝇 瓢虫 蟋蟀
  reptile: alligator crocodile gecko iguana lizard snake tortoise turtle 蛇 乌龟 海龟 鳄鱼 蜥蜴 壁虎
  other animal: crab frog jellyfish lobster newt octopus salamander shrimp slug snail spider toad
    worm 青蛙 蜗牛 螃蟹 虾 蜘蛛 章鱼 蚯蚓
  instrument: >
    bongo harpsichord ocarina ukelele 笙 葫芦丝 扬琴 马头琴 贝斯 圆号 双簧管 锣
    accordion bagpipe banjo bassoon bugle cello clarinet cymbal drum flute french-horn guitar
    harmonica harp lute mandolin oboe piano piccolo saxophone sitar tambourine trombone trumpet tuba
    ukulele viola violin xylophone
    钢琴 小提琴 中提琴 大提琴 吉他 笛子 长笛 二胡 古筝 古琴 琵琶 鼓 架子鼓 小号 长号 口琴 手风琴
    电子琴 萨克斯
    唢呐 竖琴 单簧管 箫
  furniture: >
    armchair bed bench bookcase bookshelf cabinet chair coffee-table couch cupboard desk dresser
    nightstand sofa stool table wardrobe
    桌子 椅子 床 沙发 衣柜 书架 书柜 书桌 餐桌 凳子 茶几 柜子 课桌 板凳 床头柜 鞋柜
  furnishing: clock curtain lamp mirror rug shelf 台灯 灯 镜子 地毯 钟 闹钟
  appliance: >
    air-conditioner air-fryer coffee-maker hair-dryer heater juicer mixer vacuum 电磁炉 吹风机
    blender dishwasher dryer freezer fridge kettle microwave oven refrigerator stove toaster
    vacuum-cleaner washing-machine
    冰箱 洗衣机 微波炉 空调 烤箱 电饭煲 电风扇 风扇 吸尘器 热水器
  electronics: console headphone ipad iphone monitor projector speaker 平板 平板电脑 音箱 笔记本电脑
    camera computer laptop phone printer radio smartphone tablet television tv 手机 电脑 电视 电视机
    相机 打印机 收音机 耳机
  vehicle: bus car jeep lorry motorbike motorcycle taxi tractor truck van 汽车 轿车 卡车 小汽车
    拖拉机 公交车 出租车 摩托车 货车 面包车 越野车 客车
  transport: airplane bicycle bike boat helicopter plane scooter ship train tram 自行车 电动车 火车
    飞机 船 轮船
  tool: axe hoe pickaxe rake spade trowel tape-measure 锄头 镰刀 卷尺 chisel crowbar drill hammer
    mallet plier saw screwdriver shovel spanner wrench 锤子 扳手 螺丝刀 钳子 锯子 斧头 电钻 铲子
  clothing: blouse coat dress hoodie jacket jumper shirt skirt sweater t-shirt vest 衬衫 外套 毛衣
    裙子 裤子 大衣 t恤 夹克 连衣裙 牛仔裤
  accessory: belt boot cap glove hat scarf shoe sock tie 帽子 围巾 手套 袜子 鞋 鞋子 领带
  stationery: crayon envelope eraser highlighter marker notebook paperclip pen pencil ruler stapler
    笔 铅笔 钢笔 圆珠笔 蜡笔 橡皮 尺子 直尺 笔记本 本子 订书机 文具盒
  kitchenware: bowl cup fork jug knife mug pan plate pot spatula spoon teapot 碗 盘子 杯子 勺子 叉子
    锅 刀 水杯 茶杯
  plant: bamboo cactus fern plant tree 树 枣树 桃树 柳树 松树 果树 仙人掌 绿萝 竹子 植物
  flower: flower 花 carnation daffodil daisy iris lily orchid peony poppy rose sunflower tulip 玫瑰
    玫瑰花 百合 百合花 菊花 郁金香 向日葵 荷花 牡丹 康乃馨 兰花 月季
  toy: toy 玩具 doll kite lego puzzle teddy-bear toy-car yo-yo 玩具车 玩具熊 娃娃 洋娃娃 积木 风筝
    拼图
  plaything: ball balloon baseball basketball football marble soccer-ball tennis-ball volleyball 球
    皮球 气球 篮球 足球 排球 乒乓球 弹珠
  food: salad noodle sushi curry chip pudding brownie
    bagel biscuit bread burger cake cheese cookie croissant donut egg muffin pie pizza sandwich
    sausage baguette butter candy cereal ham jam pasta rice soup taco waffle chocolate cupcake
    pancake steak yogurt 面包 鸡蛋 鸭蛋 糖果 薯片 冰淇淋 蛋糕 饼干 馒头 包子 饺子 汉堡 三明治 糖
    巧克力 酱油 醋 盐 油 米 大米 面条 豆腐 肉 猪肉 牛肉 香肠 月饼 粽子
  drink: beer cider cocoa cola latte milkshake smoothie 奶茶 豆浆 汽水 coffee juice lemonade milk
    soda tea water wine 牛奶 果汁 可乐 咖啡 茶 水 啤酒 酸奶 矿泉水
  flavour: vanilla mint caramel pistachio toffee 香草 抹茶
  other: >
    album apron badge bandage bar bell bin board bookmark briefcase brush button cable calendar can
    carpet case chain charger comic cord crate cushion fan fence flag gate gift globe handbag helmet
    jar
    kayak ladder laundry letter lock magnet mat mop nail needle package painting parcel pen-holder
    photo
    picture pin poster present purse receipt remote ribbon router screw shampoo sheet shell sign
    sponge
    statue stick string tissue tray trophy tyre wheel wheelbarrow whiteboard window
    袋子 篮子 桶 水桶 拖把 梯子 锁 钉子 画 照片 海报 日历 奖杯 贝壳 充电器 遥控器 手提包 行李箱 头盔
    礼物 窗户
    抹布 香皂 纸箱 饭盒 地球仪 粉笔 水壶 保温杯 旗 旗子 木头 砖
    barn shed stable coop hut pond bush clip calculator diary flashlight glass glue lantern map
    napkin pebble postcard tent ticket
    torch whistle 地图 手电筒 帐篷 计算器 胶水 胶带 纸巾 牙膏 洗发水 梳子 筷子 口罩 贴纸 报 信
    backpack bag basket blanket book bottle box brick broom bucket candle coin key magazine
    newspaper
    pillow rock stone toothbrush towel umbrella vase wallet watch battery block card comb cube
    dictionary door folder frame necklace novel ring rope soap stamp suitcase textbook
    书 书包 雨伞 伞 钥匙 钱包 手表 毛巾 牙刷 枕头 花瓶 瓶子 盒子 石头 杂志 报纸 蜡烛 字典 词典 方块
    相框 黑板 黑板擦
    银行卡 红包 红领巾 蓝牙耳机 眼镜 纸 卡片 盆 箱子 扫帚 肥皂 被子 电池 绳子 门 硬币

# `has` lists the kinds that count, `members` single nouns that do, and `disputed` those on which
# people disagree.
categories:
  - {names: fruit 水果, has: [fruit], disputed: [disputed produce]}
  - {names: vegetable veggie 蔬菜, has: [vegetable, cooks' vegetable], disputed: [disputed produce]}
  - {names: animal creature 动物 小动物, has: [mammal, bird, fish, insect, reptile, other animal],
      disputed: []}
  - names: pet 宠物
    members: dog puppy cat kitten hamster gerbil guinea-pig goldfish parrot budgie rabbit bunny
      turtle 狗 猫 仓鼠 金鱼 鹦鹉 兔 兔子 乌龟
    has: []
    disputed: [mammal, bird, fish, insect, reptile, other animal]
  - {names: mammal 哺乳动物, has: [mammal], disputed: []}
  - {names: bird 鸟 鸟类, has: [bird], disputed: []}
  - {names: fish 鱼 鱼类, has: [fish], disputed: []}
  - {names: insect 昆虫, has: [insect], disputed: []}
  - {names: reptile 爬行动物, has: [reptile], disputed: []}
  - {names: instrument musical-instrument 乐器, has: [instrument], disputed: []}
  - {names: furniture 家具, has: [furniture], disputed: [furnishing]}
  - {names: appliance household-appliance 电器 家电 家用电器, has: [appliance], disputed:
      [electronics, furnishing]}
  - {names: electronics device electronic-device gadget 电子产品 电子设备, has: [electronics],
      disputed: [appliance, furnishing]}
  - {names: vehicle 车 车辆, has: [vehicle], disputed: [transport, toy]}
  - {names: 交通工具, has: [vehicle, transport], disputed: []}
  - {names: tool 工具, has: [tool], disputed: [kitchenware, stationery, other]}
  - {names: clothing clothes garment 衣服 衣物 服装, has: [clothing], disputed: [accessory]}
  - {names: stationery school-supply office-supply 文具, has: [stationery], disputed: [other]}
  - {names: flower 花, has: [flower], disputed: []}
  - {names: toy 玩具, has: [toy], disputed: [plaything, stationery]}
  - {names: drink beverage 饮料, has: [drink], disputed: []}
  - names: food 食物
    has: [fruit, vegetable, cooks' vegetable, disputed produce, food]
    disputed: [drink, flavour, bird, fish, other animal]

narrower:
  food: dish dishes snack snacks meal meals dessert desserts 菜 零食 点心 主食
# Whom a pronoun may stand for, besides someone with a name.
people:
  he: brother father dad uncle grandpa son boy man 爸爸 哥哥 弟弟 爷爷
  she: sister mother mom mum aunt grandma daughter girl woman 妈妈 姐姐 妹妹 奶奶
  either: cousin friend neighbour neighbor farmer teacher baker chef shopkeeper zookeeper student
living: [mammal, bird, fish, insect, reptile, other animal]
# Nouns that take in everything listed; an animal is a thing, but is it an object?
everything: thing item one them these those 东西 物品
inanimate: object 物体 物件
# One noun of a group may or may not count as another.
overlapping:
  - dog puppy
  - cat kitten
  - rabbit bunny
  - sheep lamb
  - cow calf bull ox
  - horse pony
  - pig piglet
  - duck duckling
  - chicken hen rooster chick
  - couch sofa
  - bike bicycle
  - fridge refrigerator
  - car taxi jeep
  - computer laptop
  - book textbook novel dictionary
  - 书 字典 词典
  - 土豆 马铃薯
  - 西红柿 番茄
# A noun, and the kind of thing in whose company it may mean something else.
homonyms: {mouse: electronics, turkey: food, chicken: food}
irregular: {mice: mouse, geese: goose, oxen: ox, knives: knife, wolves: wolf, calves: calf, shelves:
  shelf, bookshelves: bookshelf, scarves: scarf, loaves: loaf}
same colour: {gray: grey, golden: gold, 粉红: 粉}
# A pair of these is one thing; a pair of anything else could be counted as one or two.
one pair: sunglasses glasses scissors jeans trousers pants shorts pliers headphones
# Measure words: those that hold several of a thing, and those that count single fruits.
containers: 袋 盒 包 套 碗
whole fruit: 个 只 颗 根 粒 枚
