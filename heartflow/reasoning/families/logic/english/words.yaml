# Words are separated by spaces, except under the names that patterns refer to.
copulas: [is are am was were be been being]
auxiliaries: [is are am was were do does did will would shall must can could may has have had]
becoming: [get gets got gotten getting become becomes became]
articles: [a an the]
determiners: [the this that these those my our your his her their its]
possessives: [his her their its one's]
pronouns: [i we you he she it they]
prepositions: |
  of in on at to from with for by under over into about near through during after before as than
  inside outside up down out off around away
# Heads that name no class: "red things" are just the red ones.
placeholders: [thing things one ones person people individual individuals entity entities]
# No name, noun or verb phrase may hold one of these: each changes what the sentence commits to.
refused: |
  if then unless only iff when whenever while whereas because since so therefore thus hence
  and or nor but yet either neither both not no never none nothing nobody without except besides
  all every each any some someone somebody something anyone anybody anything everyone everybody
  everything whoever whatever who whom whose which what where why how whether that there
  most many few several half almost nearly mostly usually often sometimes rarely seldom hardly
  barely scarcely generally typically normally occasionally frequently commonly always ever
  maybe perhaps probably possibly likely unlikely might may should ought allegedly supposedly
  apparently reportedly presumably seem seems seemed appear appears tend tends necessarily
  say says said claim claims claimed believe believes believed thinks thought pretend pretends
  told tells lie lies lying liar liars knight knights knave knaves truth true false means
  definitely certainly surely automatically
  certain zero 0 fewer various numerous countless multiple exception exceptions
  partly although though however otherwise instead until provided assuming suppose given implies
  other others another else same exactly anymore formerly once sufficient necessary
  i we you he she it they him them himself herself itself themselves statement statements sentence
  is are am was were will would shall must can could does did
# Here they only tell how often, or speak of nobody in particular: "eats other fish every day".
harmless: |
  (?<!^)(?<!the )(?<!each )\bother (?=(?:[\w-]+ ){0,2}(?:\w+s|people|children)\b)
  (?<!^)\bevery (?=(?:day|night|morning|week|weekend|month|year)\b)
  (?<=\w )(?:(?:often|frequently)$|(?:at least )?once (?=an? (?:day|week|month|year)\b))
  (?<=\w )without (?:any )?(?=\w)
  \b(?:commonly (?=\w+ed )|provided (?=with |by ))
# Of the refused words, these mean the same in each place where a whole phrase is said again.
inside_a_term: [and or who that which is are was were other others often every]
degrees: [very quite really extremely fairly highly]
# These may stand before a verb, and take nothing away from it.
adverbs: |
  regularly successfully actively consistently voluntarily easily quickly carefully happily
  personally constantly routinely safely legally
# A clause may follow one of these with no "that", and need not be true.
attitudes: |
  hope wish doubt deny bet guess suspect imagine dream fear expect feel hear reckon assume insist
  swear promise worry
# What is done to two things together is not done to each: "mixes oil and water".
joint_objects: |
  \b(?:between|together|mix|blend|combin|confus|compar|connect|link|separat|swap|unit[ei])
# To be one of these "with" someone is not to have them.
companion: ["(?:friend|partner|neighbou?r|\\w+mate|colleague|all(?:y|ie)|familiar|\\w+[ai]ble)s?",
  "(?:fight|war|battle|date|deal|interview|match|problem|\\w+(?:ship|tion))s?"]
verbs: |
  achieve administer admire adopt advise analyse analyze appreciate assist avoid classify
  communicate compose create depend describe dislike donate emit employ enrol enroll establish
  explore generate identify invent invest investigate maintain obtain organize organise perceive
  possess prevent promote protect pursue recognize recommend recycle reduce regret rely repair
  represent resist respect solve specialize specialise transmit undergo volunteer value
  accept admit agree allow answer apply approve arrive ask attend bake bark beat become begin
  belong bite bloom blow boil borrow break breathe bring build burn buy call cancel carry catch
  cause celebrate change charge chase cheat choose clean climb close come complain complete conduct
  contain continue cook cost crash cry dance decrease deliver deploy deserve die dissolve do draw
  drink drive drop earn eat end enjoy enter exercise expand expire explode fail fall fear feed feel
  fight find finish fix float flood fly follow forget freeze get give glow go graduate grow happen
  hate have hear help hire hit hold hum hunt hurt improve increase invite join jump keep know laugh
  lay learn leave let like listen live lock look lose love make meet melt meow migrate miss move
  need obey open oversleep overheat own paint pass pay play practice practise prefer press produce
  pull purr push put qualify quit rain reach read receive remain require rest return ride ring rise
  run rust save score see sell send shine show shut sign sing sink sit skip sleep slip smell smile
  smoke snore snow sound speak spend stand start stay steal stop study submit succeed suffer
  survive swim take talk teach throw train travel trigger try turn understand use visit vote wait
  wake walk want wash watch water wear wilt win work write
  announce appeal argue bathe bend bleed bounce collect commute compile cough crack crawl cycle
  decide
  depart dig dine disappear dive evaporate escape fade growl hatch hibernate hide hop ignite jog
  knit
  leak migrate operate overflow participate pray recover refuse register relax renew reply resign
  restart retire ripen roar shrink shout skate sneeze sparkle spoil squeak sweat thrive whistle
  order serve prepare rent mow sweep wipe chew sip hug kiss pour drip
  support provide reside acquire subscribe connect release attract host consume offer lack involve
  include cover control manage perform publish design develop yell exist compete contribute
  shoot
  flash blink beep buzz spin shake splash chirp wag greet browse hike
# These follow "has", and don't look like the past.
participles: [been come become run put hit hurt shut quit read]
# To be one of these is to have done it: the school "closes" and "is closed".
results: [closed stopped frozen melted]
# These hold of a kind as a whole, and not of each member.
collective: |
  numerous widespread plentiful abundant countless scattered diverse rare common extinct endangered
  popular famous species evolved outnumber disappearing invented
# Exercises coin names like "wumpus", and a hot wumpus is just a wumpus that is hot.
described_invention: |
  (?!fake|false|former|toy|alleged|imaginary)[a-z]+ (?!octo|platy|cam|cor)[a-z]+pus(?:es)?
count: |
  two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven
    |eigh|nine)ty|hundred|thousand|[0-9]+
# With one of these, what is said of "Al and Bo" may be true only of the two together.
together: |
  \b(?:{count}|together|between|total|combined|jointly|alike|similar|different|equal|married)\b
  \b(?:too|enough|whole|entire|own|more|less|fewer)\b
  \b(?:friends|siblings|twins|partners|neighbou?rs|cost|weigh)
  \b(?:enemies|opposites|related|compatible|incompatible)\b
# What a class is said to do is what each member does, if it is one of these or of those below.
habits_of_each: |
  eat drink bark purr meow roar growl hum sing swim fly crawl hop jump climb dig hunt bite breathe
  lay hatch hibernate migrate grow bloom wilt rust melt float sink burn glow shine conduct contain
  play pay use take make produce carry chase help feed write speak talk cook bake vote exercise
  buy order employ collect store avoid obey sit stay keep
  win lose die cry laugh smile snore dream wake cheat study train practise practice receive earn
# Each does these alone, in whatever company.
own_deeds: |
  go come arrive leave attend visit pass fail walk run sleep smoke drive ride wear read dance get
feelings: [see hear know like love hate enjoy fear admire understand]
# An amount in what is said of a class may be the total for all of it.
amount: |
  \b(?:[0-9]|hundred|thousand|[mb]illion|percent|half|quarter|third|tons?\b|of\b|the\b|make up
    |come in|often|frequently)
# Whatever is one of these and of a class is so, and of that class: a red car is red, and a car.
adjectives: |
  red orange yellow green blue purple pink brown black white grey gray golden striped spotted
  round square flat curved straight sharp blunt smooth rough soft furry hairy fluffy shiny dull
  hot cold warm cool wet dry clean dirty empty full open closed broken new fresh ripe raw sweet sour
  bitter spicy salty tasty edible poisonous toxic safe dangerous harmless transparent opaque bright
  dark loud quiet noisy silent solid liquid wooden metallic electric digital magnetic flammable
  happy sad angry calm nervous shy brave kind nice friendly mean cruel gentle fierce polite rude
  honest loyal lazy busy tired sleepy hungry thirsty sick ill healthy alive mortal awake asleep
  smart clever intelligent wise stupid curious careful careless patient proud humble generous greedy
  funny serious cute lovely pretty ugly handsome rich wealthy famous popular lucky lonely cheerful
  male female adult married wild tame domestic nocturnal carnivorous herbivorous venomous
  warm-blooded cold-blooded even odd prime positive negative useful useless valuable fragile
  fragrant
  living loving caring boring interesting amazing charming annoying cunning daring hardworking
  exciting outgoing willing diligent talented experienced educated qualified creative reliable
  adorable horrible awful obese reckless imperfect
  american british english french german italian spanish russian chinese japanese indian canadian
  aquatic tropical coastal glacial evergreen deciduous automatic mechanical portable wireless
  waterproof disposable reusable recyclable renewable biodegradable eco-friendly cooperative
  ambitious athletic energetic imaginative disciplined punctual responsible sociable confident
  literate bilingual contagious curable fatal nutritious delicious affordable durable profitable
# These have a second sense, as in "a green recruit", unless they describe something tangible.
figurative: |
  red yellow green blue purple pink black white grey gray golden round square flat straight sharp
  blunt smooth rough soft dull hot cold warm cool wet dry clean dirty empty full open closed broken
  fresh ripe raw sweet sour bitter bright dark loud quiet silent solid liquid wooden wild mean
  living toxic
tangible: |
  ball block box brick cube marble bead button card tile token toy stone rock gem metal crystal
  bag basket bottle bowl cup glass jar mug plate pot knife spoon pen pencil folder envelope ticket
  hat cap coat dress jacket scarf shirt shoe sock towel blanket cloth chair table desk bed sofa
  wall roof floor window room house bus truck van bike bicycle boat ship train balloon kite key
  leaf berry cherry grape lemon tomato pepper mushroom seed egg bread cake soup tea coffee drink
  car phone book
  food dish candy wine water lake river beetle object item
# A word and a noun that together name a sort of that noun.
sort: |
  {nationality} (?:{work}|{body}|cit(?:y|ies)|towns?|villages?)
  (?:1[5-9]|20)\d\d {work}
  (?:folk|jazz|rock|pop|drama|comedy|horror|fantasy|mystery) (?:{work}|bands?|singers?|writers?)
  (?:{sport}|professional) (?:players?|athletes?|coach(?:es)?|teams?|clubs?)
  (?:software|music|film) compan(?:y|ies)|(?:board|video|card) games?
nationality: |
  \w{3,}(?:ian|ese)|african|european|korean|mexican|czech|dutch|greek|swiss|thai|israeli|danish
    |swedish|finnish|polish|irish|scottish|turkish|welsh
sport: [football, soccer, basketball, baseball, tennis, hockey, cricket, rugby, chess]
work: ["(?:film|movie|novel|book|album|song|magazine|newspaper)s?"]
body: ["compan(?:y|ies)|universit(?:y|ies)|(?:club|team|band|school)s?"]
# After a name, these keep their sense.
branded: ["{work}|compan(?:y|ies)|(?:team|phone|laptop|product|student|employee)s?"]
# What a class "is", if it is one of these, each member is.
said_of_each: |
  eligible allowed permitted required invited admitted awarded given offered paid served tested
  charged fined taxed inspected insured licensed registered enrolled trained vaccinated able
  interested free
total: ['^\w+ (?:\$?\d|{count}\b)|\b(?:total|together)\b']
# These measure a thing against others of its class.
relative_adjectives: |
  small little tiny big large huge tall short long high low fast quick slow heavy light thin fat
  strong weak young old good bad great poor cheap expensive beautiful hard wide narrow
# Other adjectives may tell how a role is played: a heavy smoker may be thin. These don't.
traits: |
  tall short young rich wealthy happy sad sick ill healthy hungry tired busy lazy kind friendly
  honest brave shy smart clever intelligent wise diligent hardworking male female married famous
  american british canadian
role: |
  {human}
  (?!tiger|flower|river|tower|spider|number|computer|container)\w{2,}(?:er|or|ist|ian)s?
  (?:friend|cook|thief|thieve|liar|student|athlete|fan|parent|judge|pilot|nurse|chef|boss)e?s?
# A phrase whose first word takes it out of the class that the second names.
not_of_its_kind: |
  (?:fake|false|counterfeit|artificial|imaginary|fictional|mythical|virtual|former|future|toy) .+
  (?:alleged|possible|potential|likely|retired|failed|stuffed|plastic|stone|paper|rubber|dead) .+
  (?:wooden|golden|electric) (?:horse|duck|lion|bird|fish|calf|candle|fire)s?
  (?:hot dog|red herring|red panda|white elephant|black sheep|white lie|sweet potato
    |cold fish|dark horse|big cheese|hot potato|sitting duck|lame duck)e?s?
# After a noun, these leave a thing in its class, as "in the film" and "played by Al" do not.
real_place: |
  (?:in|at|on|from|inside|near) (?:the|this|that|my|our|your|his|her|their) (?:\w+ )?
    (?:town|city|village|country|street|building|house|room|kitchen|garden|yard|park|farm|zoo|forest
    |lake|pond|river|school|class|college|university|library|museum|office|company|firm|factory
    |hospital|clinic|shop|store|market|restaurant|cafe|hotel|club|team|group|family|department|lab
    |party|meeting|conference|shelf|table|desk|box|bag|basket|drawer|fridge|menu|list|bus|train)
harmless_participles: |
  born raised based located found grown sold bought owned kept stored served offered used produced
  built written published directed designed founded released held taught hired employed enrolled
  registered invited admitted trained listed parked sent shipped
# To be someone's one of these is to be one "of" them. Not so with a photo.
relation: ["{human}", "\\b(?:ally|allies|acquaintances?|enemy|enemies)\\b"]
# These measure out what follows, which is then not the same each time.
portions: [part much little more less enough plenty]
# "The fox" is an animal, whether or not the text says so.
animal: [animal, creature]
animals: |
  ant bear bee bird butterfly camel cat cheetah chicken cow crocodile crow deer dinosaur dog
  dolphin donkey duck eagle bald_eagle elephant fish fox frog giraffe goat goose gorilla hamster
  hawk
  hedgehog hen hippo horse kangaroo koala leopard lion lizard monkey mouse otter owl panda parrot
  penguin pig pigeon polar_bear rabbit rat rhino robin salmon shark sheep snail snake sparrow spider
  squirrel swan tiger tortoise turtle whale wolf zebra
# "A whale is a mammal" defines: it puts a species, or a genus, in a genus.
species: |
  square rectangle rhombus triangle circle rose tulip daisy oak pine apple banana carrot poodle
genera: |
  animal mammal bird fish reptile amphibian insect vertebrate plant tree flower fruit vegetable dog
  rectangle parallelogram quadrilateral polygon shape
# To do one of these changes nothing.
states: |
  like love hate enjoy prefer need want know understand see hear have own belong contain live speak
  fear admire respect require support cost weigh resemble work study teach
  born located based named known made written produced
# Nor does the making of a named work, or a part in one.
credits: |
  founded directed designed published composed created established starred hosted competed
# Nor do these, in a list of rules.
habits: [chase eat visit attack hunt follow help feed]
# A state that may pass. Passives such as "was sent" tell of none.
state_verb: |
  \b(?:is|are|am|was|were|be|been)\b
    (?! (?:not )?(?:\w+(?:ed|ing)|born|sent|made|built|\w+(?:wn|tten))\b)
  \b(?:{lasting_verb}(?:e?[sd])?|taught|had an?|will have)\b
lasting_verb: [live, own, like, love, hate, work, smoke, belong]
past_tense: ['\b(?:was|were|did|had|taught|ha(?:s|ve) been|{lasting_verb}e?d)\b']
future_tense: ['\b(?:will|would)\b']
present_tense: ['\b(?:is|are|am|do|does)\b|^\w+ \w+s\b']
# A rule about people, which is read as one about anything.
of_people: |
  {people}
  \b(?:some|every|any|no ?)(?:one|body)\b
  \b(?:whoever|you|(?:all|those|some) who)\b
people: ['\b(?:people|persons?)\b']
human: |
  \b\w{2,}(?:ist|ian|can|ean|[ynd]ee|ese)s?\b
  \b(?:teach|bak|farm|work|play|driv|danc|sing|swimm|runn|writ|paint|bank|manag|offic|memb)ers?\b
  \b(?:custom|passeng|lawy|engine|soldi|own|read|vot|winn|lead|strang|wait|design|programm)ers?\b
  \b(?:moth|fath|sist|broth|daught|partn|philosoph|research|dream|travell?|smok|commut)ers?\b
  \b(?:doct|act|auth|profess|visit|sail|tut|direct|edit|neighb|senat|bachel|jur)ou?rs?\b
  \w(?:m[ae]n|mates?)\b|\b[a-z]_?$| of \w
  \b(?:m[ae]n|child|children|kid|boy|girl|baby|babies|adult|human|people|person|lady|ladies)s?\b
  \b(?:student|pupil|parent|patient|resident|client|applicant|assistant|accountant|tenant)s?\b
  \b(?:friend|guest|poet|nurse|chef|cook|judge|pilot|athlete|fan|maid|guard|coach|boss)e?s?\b
  \b(?:king|queen|mum|mom|dad|son|aunt|uncle|cousin|thief|criminal|citizen|expert|vegan)s?\b
  \b(?:architect|sprinter|composer|producer|supervisor|surgeon|opponent)s?\b
  \b(?:greek|german|suspect|witness|wizard|clerk|staff|faculty|graduate|intern|\w+vert)e?s?\b
# Words that put a fact at one moment of a story.
change: |
  \b(?:gets?|got|becomes?|became|being|then|later|now|next|afterwards|again|no longer)\b
  \bha(?:s|d|ve) an? (?:nap|rest|bath|shower|swim|drink|meal|snack|fall|accident|haircut)\b
lifelong: ['^(?!.*\b(?:is|are|has|then|still|when|after|if)\b)[\w ]+ was (?:born|an? [\w-]+)\b']
# The base form, then its irregular forms.
irregular_verbs: |
  go goes went gone, have has had, do does did done, get got gotten, become became, eat ate eaten
  begin began begun, bite bit bitten, blow blew blown, break broke broken, bring brought
  build built, buy bought, catch caught, choose chose chosen, come came, draw drew drawn
  drink drank drunk, drive drove driven, fall fell fallen, feed fed, feel felt, fight fought
  find found, fly flew flown, forget forgot forgotten, freeze froze frozen, give gave given
  grow grew grown, hear heard, hold held, keep kept, know knew known, lay laid, leave left
  lose lost, make made, meet met, pay paid, ride rode ridden, ring rang rung, rise risen, run ran
  see saw seen, sell sold, send sent, shine shone, sing sang sung, sink sank sunk, sit sat
  sleep slept, oversleep overslept, speak spoke spoken, spend spent, stand stood, swim swam swum
  steal stole stolen, take took taken, teach taught, throw threw thrown, understand understood
  wake woke woken, wear wore worn, win won, write wrote written, die died dying, use using
  agree agreed, cancel cancelled cancelling, travel travelled travelling
irregular_plurals: |
  man men, woman women, child children, person people, mouse mice, goose geese, foot feet
  tooth teeth, wolf wolves, elf elves, knife knives, wife wives, thief thieves, calf calves
  bus buses, gas gases, emu emus, menu menus, cactus cacti, fungus fungi, ox oxen, dwarf dwarves
  fish fish, sheep sheep, deer deer, staff staff, bacterium bacteria, policeman policemen
weather: [rains snows hails storms thunders]
# After these, "it" refers to nothing.
ambient: |
  rain snow hail storm thunder sunny cloudy rainy windy foggy stormy snowy weekend weekday holiday
  night daytime
  monday tuesday wednesday thursday friday saturday sunday summer winter spring autumn outside
time: |
  (?:right )?now|today|tonight|currently|tomorrow|yesterday
  (?:this|last) (?:morning|afternoon|evening|night|week|weekend|month|year)
present: [now, right now, today, currently]
past: [yesterday, last .+]
# A question that takes for done what is only said of the future.
foretold: |
  (?:^|(?<=\. ))(?![^.]*\b(?:if|when\w*|unless|every\w*|any\w*|all|each|who\w*|no|nobody|or|only
    |provided|long|without|people|those)\b)\w+(?: \w+)? (?:will|is going to) [^.]*\. (?:so,? )?
    (?:did|was|were|has|have) [^.]*$
  ^if [^.,]*\b(?:tomorrow|tonight),[^.]*\. \w+ \w+ed\. (?:is|does|will)\b
retracted: |
  \b(?:that|this|the) (?:(?:last|first|second|previous|latter) )?
    (?:part|bit|line|premise|claim|fact) (?:is|was)\b
  [.!] (?:(?:but|actually|no),? )?(?:that|this)(?: last one)?(?: is|'s| was) {disowned}[.,;!]
disowned: [untrue, wrong, incorrect, inaccurate, mistaken, made up, a (?:joke|mistake|typo|fib)]
# "All students must wear ties. ... Does Tom wear a tie?"
duty_as_deed: |
  (?:^|\. )(?:(?:all|every|each) [^.,]{1,40} (?:must|ha(?:ve|s) to)|if [^.]+ ha(?:ve|s) to)
    \s(?!be |have )
    (?P<duty>\w+)\b.*\. (?:so,? )?(?:does|do|did) (?:the )?\w+ (?P=duty)\b[^.]*$
# A fact that tells of a duty or a plan, and the words that may take one up.
not_a_deed: |
  \b(?:would|will(?! not)|shall|must(?! be| have)|ha(?:s|ve) to|not allowed to)\b
  (?<!not )\bgoing to \w+$
modal: ['\b(?:w(?:ould|ill)|must|(?:ha(?:s|ve|d)|going|\w+ed) to|can|may|needs?|necessary)\b']
# Wordings that are read alike, and that one proof may not mix.
read_alike: |
  \ballowed to (\w+).*\bable to \1\b|\bable to (\w+).*\ballowed to \2\b
  {liking} (?P<kind>\w+)s\b.*{liking} (?:an?|the) (?P=kind)\b
  {liking} (?:an?|the) (?P<one>\w+)\b.*{liking} (?P=one)s\b
liking: ['\b(?:like|love|hate|enjoy|fear|admire|collect|sell)s?']
one_and_another: |
  (?:^|\bif |\. )th(is|at) (\w+) .*(?:\bif |\. )th(?!\1)(?:is|at) \2\b
# In ordinary speech, some use two negatives for one.
double_negative: ['\bno \w+(?: \w+)? (?:is|are) not ']
asks_of_the_past: |
  \b(?:did|was|were)\b[^.]{0,80}$
negating_prefixes: [un in im ir il dis non non- a ab ex-]
# Words that mean the same, or the opposite, or exclude each other.
related: |
  wet dry damp soaked, hot cold warm cool, open closed shut locked, on off, alive dead die live
  pass fail, win lose, succeed fail, tall short, big small large little huge tiny, rich poor wealthy
  happy sad glad, young old, fast slow quick, early late time punctual, good bad, heavy light
  true false, even odd, male female man woman, guilty innocent, present absent attend, day night
  awake asleep sleep, full empty, cheap expensive, strong weak, love hate like, stay go leave
  married single bachelor, clean dirty, loud quiet noisy, safe dangerous, easy hard difficult soft
  rise fall increase decrease drop, start stop begin end, smart stupid clever intelligent
  human person, sick ill healthy, buy sell purchase, accept reject, positive negative
  adult child minor, cancel held happen ahead, indoors outdoors, inside outside, sunny rain
  monday tuesday wednesday thursday friday saturday sunday weekend weekday
  spring summer autumn fall winter, morning afternoon evening night, north south east west
  tired sleepy exhausted weary rested energetic
  brave courageous fearless cowardly afraid scared timid
  angry mad furious calm annoyed, hungry starving full fed, thin slim skinny fat obese overweight
  honest truthful deceitful, polite courteous rude, kind cruel, generous stingy selfish greedy
  lazy idle diligent hardworking busy, shy timid outgoing bold, humble modest proud arrogant
  happy cheerful joyful unhappy miserable upset pleased, beautiful pretty ugly attractive handsome
  wise foolish, smart bright dumb brilliant, rich affluent broke, elderly old young, new old ancient
  bright dark dim light lit, wide narrow broad, deep shallow, thick thin, long short, high low
  rough smooth, sharp blunt dull, sweet sour bitter, fresh stale rotten spoiled, raw cooked
  ripe rotten
  solid liquid gas, transparent opaque clear, wild tame domestic, real fake genuine imaginary
  right wrong correct, left right, up down, above below, near far close distant, same different
  public private, legal lawful banned forbidden prohibited allowed permitted, free paid costly cheap
  optional mandatory compulsory required, common rare, simple complex complicated easy
  big enormous giant
  fast rapid swift speedy slow, loud silent, hot freezing frozen chilly boiling
  wet soggy moist drenched
  poisonous toxic venomous harmless harmful safe, broken working work fixed faulty
  online offline down
  employed jobless, married divorced widowed wed, native foreign, urban rural, prime composite
  doctor physician medic surgeon, lawyer attorney solicitor barrister
  teacher instructor tutor professor
  student pupil learner, child kid toddler baby, author writer novelist poet, cop policeman officer
  employee worker staff, boss manager supervisor, customer client shopper, friend enemy foe
  chef cook
  man guy boy gentleman male, woman lady girl female, father dad parent, mother mom mum parent
  car automobile vehicle, bike bicycle, plane airplane aircraft, ship boat, sofa couch, film movie
  shop store, house home, road street, rock stone, gift present, trash rubbish garbage, test exam
  dog puppy canine hound, cat kitten feline, rabbit bunny, pig hog, snake serpent, bug insect
  carnivore herbivore omnivore, vegan vegetarian, citizen foreigner, winner loser
  amateur professional
  start commence finish complete halt, arrive depart leave come, enter exit, remember forget
  give take
  lend borrow, push pull, laugh cry, sink float, melt freeze, rise grow climb shrink decline
  sit stand
  allow permit forbid ban, approve deny refuse reject, agree disagree object, help assist aid
  fix repair
  like enjoy adore dislike detest, speak talk, shout yell scream, run jog sprint, find lose
  keep discard
  hire fire sack, save spend waste, pass flunk, win beat defeat, attend skip miss, catch miss
  own have get
  sound ring bark silent, run work stop broken, cancel place, float sink, stay close, go fall
  out home
  rain pour drizzle, survive die perish, wake sleep, study revise, postpone delay cancel
  obey violate break
# Nothing is both at once, though it may be neither.
contraries: |
  wet dry, open closed, open shut, on off, alive dead, even odd, right wrong, correct wrong
  correct incorrect, guilty innocent, present absent, awake asleep, full empty, hot cold
  locked unlocked, happy unhappy, happy sad, online offline, legal illegal, valid invalid
# The same, for what is done or said of one subject, and to one object if there is any.
opposed: |
  catch/miss, pass/fail, win/lose, remember/forget, accept/reject, succeed/fail
  run/stop, work/stop, go ahead/cancelled, take place/cancelled, held/cancelled
  wake up on time/wake up late, leave on time/leave late, sound/silent, ring/silent, bark/silent
  on time/late, early/late, arrive on time/arrive late, arrive on time/late, stay open/close
  rise/fall, go up/go down, go up/fall, increase/decrease, float/sink, survive/die
  stay dry/wet, stay home/go out, stay awake/fall asleep, work/broken
# Their holder is whoever has one.
papers: [ticket pass permit licence license passport card visa]
# To have done one of these is to be so.
lasting: [broken flooded burnt burned cracked spoiled wilted rusted shattered opened jammed]
change_of_state: |
  (?:stays?|remains?) (shut|open|closed|dry|warm|cold|on|off|awake|locked|fresh)
  (?:turns?|comes?|switch(?:es)?) (on|off)
  (?:gets?|becomes?) ((?!an? |the |to |in|on|off|up|out)\w+ .+)
# An occasion or a manner that takes nothing away from a deed.
detail: |
  \s(?:(?:at|for) (?:lunch|dinner|breakfast)|fine|normally|again|overnight|quickly|slowly|loudly
    |heavily)$
# Where "going to" leads, if it isn't the future.
destinations: [the a an my our his her their school bed church class town college]
motions: [walk cycle drive fly run ride go travel]
# These respond alike to everyone.
devices: |
  door gate light lamp alarm machine engine fan screen computer printer radio tv kettle oven
  heater buzzer elevator lift
anaphors: [he she it they]
personal: [he she]
speakers: [i we you]
you: [you]
contractions: |
  can't=can not
  cannot=can not
  won't=will not
  n't= not
  're= are
  'm= am
  'll= will
  've= have
# Nobody says that 18 is one of these before applying a rule about them to it.
self_evident: [number numbers integer integers]
place: |
  \b(?:in|at|from|(?:go|goes|went|moves?|moved|flies|fly|travels?) to) \w+
