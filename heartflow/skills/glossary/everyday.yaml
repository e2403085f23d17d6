weather, forecast, temperature, rain: 天气 天气预报 气温
air quality, pollution: 空气质量
earthquake: 地震
travel, trip, vacation, tourism: 旅行 旅游 出行 度假 出差
itinerary, trip: 行程
flight, airline, airfare: 机票 航班
hotel, accommodation, lodging: 酒店 住宿 民宿
attraction, sightseeing, destination: 景点 目的地
transit, bus, subway, train: 公交 地铁 火车 高铁
route, directions: 路线
location, nearby, place: 位置 附近 地点
visa: 签证
car, vehicle, automotive: 汽车 车辆
fuel, petrol, gas: 汽油 油价
parking: 停车
recipe, cooking, meal, dish: 菜谱 食谱 做饭 做菜
restaurant, dining, food: 餐厅 美食 餐饮 饭店
food delivery: 外卖
grocery: 买菜
diet, nutrition, calorie: 饮食 营养 热量 减肥
fitness, workout, exercise, gym: 健身 锻炼
health, wellness: 健康
sleep: 睡眠
doctor, symptom, disease: 医生 症状 疾病
meditation, mindfulness: 冥想 正念
emotion, mood: 情绪 心情
sport, football, basketball, soccer: 体育 运动 足球 篮球 赛事
shopping, buy, purchase: 购物 网购
deal, discount, coupon: 特价 打折
gift: 礼物 礼品
fashion, clothing, outfit: 时尚 服装 穿搭
beauty, cosmetics, skincare: 美妆 护肤 化妆品
real estate, property, house, apartment: 房产 房地产 房子 买房
rent, rental: 租房 租赁
smart home, home automation: 智能家居
plant, gardening: 植物 园艺
pet, dog, cat: 宠物
charity, nonprofit, donation: 公益 慈善 捐款
personal finance, money: 理财
astrology, horoscope, zodiac: 星座 占星 运势
tarot, divination: 塔罗 占卜 算命 八字
movie, tv, film: 电视剧 影评
playlist, music: 歌单
novel, fiction, story: 小说 网文
poem, poetry: 诗 诗歌 诗词
puzzle, riddle, trivia: 谜题 谜语
chess: 象棋 国际象棋
joke, humor: 笑话 段子
museum, artwork, exhibition: 博物馆 展览
concert, ticket: 演唱会 门票
wedding: 婚礼
government, politics: 政府 政治
phone, call: 电话
sms, text message: 短信
qr code: 二维码
google: 谷歌
baidu: 百度
apple: 苹果
microsoft: 微软
job, employment, vacancy, position: 职位 就业
house, home, housing: 住房 家里
price, cost, cheap, affordable: 便宜 价钱 多少钱
song, track, tune, album: 专辑 曲子
game, play, card game: 桌游 纸牌
news, headline, current events: 头条 时事
lawyer, attorney, law: 律所 诉讼
picture, photo, image: 图像处理
book, novel, author, literature: 文学 作家
invest, stock, share, trading: 炒股
course, class, lesson: 课程表
religion, bible, prayer: 宗教 圣经
space, nasa, planet, mars: 太空 行星
charging, electric vehicle, charger: 充电 电动车
hiking, outdoor, camping: 徒步 户外 露营
wine, cocktail, drink: 葡萄酒 鸡尾酒
