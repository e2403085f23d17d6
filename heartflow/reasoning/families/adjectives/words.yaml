# In the order that is most often taught. A word may be in several classes.
classes:
  - en: opinion
    zh: 评价
    words: >
      adorable amazing attractive awesome awful bad beautiful boring brilliant charming classy
      clever comfortable comfy cool cosy cozy crazy creepy cute delicious delightful disgusting
      dreadful dull elegant excellent exquisite fabulous fancy fantastic fascinating fine friendly
      funny glorious good gorgeous graceful great handsome hideous horrible horrid impressive
      incredible interesting lovely magnificent marvellous marvelous mysterious nasty neat nice
      obnoxious odd peculiar perfect pleasant pretty remarkable repulsive ridiculous scary silly
      smart splendid strange stunning stupid stylish superb tasty terrible terrific ugly unpleasant
      unusual useful useless weird wonderful
  - en: size
    zh: 大小
    words: >
      big bulky colossal compact enormous extra-large giant gigantic huge immense large little long
      massive medium medium-size medium-sized microscopic mid-size midsize midsized mini miniature
      minuscule normal-size normal-sized oversized petite short small tall teeny tiny vast
  - en: age
    zh: 新旧
    words: >
      aged ancient antique archaic brand-new contemporary elderly medieval middle-aged modern new
      newborn old old-fashioned prehistoric second-hand teenage vintage young youthful
  - en: shape
    zh: 形状
    words: >
      angular circular conical cubic cubical curved cylindrical elliptical flat heart-shaped
      hexagonal oblong octagonal oval pentagonal pointed prismlike pyramidal rectangular round
      spherical spiral square star-shaped triangular
  - en: colour
    zh: 颜色
    words: >
      amber beige black blond blonde blue brown burgundy crimson cyan fuchsia gold golden gray green
      grey indigo magenta maroon mauve navy orange pink purple red scarlet silver tan teal turquoise
      violet white yellow
  - en: origin
    zh: 来源
    words: >
      afghan african algerian american arabian argentine argentinian asian australian austrian
      bangladeshi belgian brazilian british burmese canadian chilean chinese colombian congolese
      cuban czech danish dutch egyptian english ethiopian european filipino finnish french german
      ghanaian greek hungarian icelandic indian indonesian iranian iraqi irish israeli italian
      jamaican japanese kenyan korean malaysian mexican mongolian moroccan nepalese nigerian
      norwegian pakistani persian peruvian polish portuguese roman romanian russian scottish spanish
      sudanese swedish swiss tanzanian thai tibetan turkish ugandan ukrainian vietnamese welsh
  - en: material
    zh: 材料
    words: >
      aluminium aluminum bamboo brass brick bronze canvas cardboard cashmere ceramic clay cloth
      concrete copper cotton crystal denim fiberglass fibreglass fur glass gold granite iron lace
      lead leather linen mahogany marble metal nylon oak paper pine plastic polyester porcelain
      rubber satin silk silver steel stone straw suede tin velvet wicker wood wooden wool woolen
      woollen
  - en: purpose
    zh: 用途
    words: >
      baking camping carving cleaning climbing cooking cutting cycling dancing dining diving
      drinking driving eating exercise fishing frying gardening hiking hunting painting racing
      reading riding rocking running sailing serving sewing shopping skiing sleeping smoking
      snorkeling sports swimming tennis training typing walking washing wedding whittling writing
