# These cases are model-written and model-labelled.
benchmark: true
cases:
  - id: en-deduction-1
    group: deduction
    question: Every violinist in the orchestra reads music. Farah is a violinist in the orchestra. What must be true?
    choices: [Farah reads music, Farah teaches music, Everyone who reads music is a violinist]
    answer: Farah reads music
  - id: en-deduction-2
    group: deduction
    question: No mushrooms in this basket are poisonous. Some of the things I picked are mushrooms in this basket. What follows?
    choices: [Nothing I picked is poisonous, Some of the things I picked are not poisonous, Some of the things I picked are poisonous, Everything I picked is a mushroom]
    answer: Some of the things I picked are not poisonous
  - id: en-deduction-3
    group: deduction
    question: All plonks are greeps, and no greep can swim. Otto is a plonk. Is "Otto can swim" true, false or unknown?
    choices: ['true', unknown, 'false']
    answer: 'false'
  - id: en-deduction-4
    group: deduction
    question: All the surgeons here are graduates. Some graduates play golf. Is "Some of the surgeons here play golf" true, false or unknown?
    choices: ['true', unknown, 'false']
    answer: unknown
  - id: en-deduction-5
    group: deduction
    question: 'Asha, Bert and Colin each own a different one of three pets: a cat, a dog and a parrot. Asha''s pet has no fur. Bert does not own the dog. Who owns the dog?'
    choices: [Asha, Bert, Colin]
    answer: Colin
  - id: en-deduction-6
    group: deduction
    question: Greta always tells the truth. Greta says Henry lies. Henry says Isla lies. Each of them either always lies or always tells the truth. Does Isla tell the truth?
    answer: 'yes'
  - id: en-conditionals-1
    group: conditionals
    question: If the tide is high, the causeway is closed. The causeway is not closed. What follows?
    choices: [The tide is not high, The tide is high, Nothing follows about the tide]
    answer: The tide is not high
  - id: en-conditionals-2
    group: conditionals
    question: If the invoice is late, a fee is added. If a fee is added, the client is notified. The invoice is late. Is the client notified?
    answer: 'yes'
  - id: en-conditionals-3
    group: conditionals
    question: If the server is down, the dashboard turns red. The dashboard is red. Is the server down?
    choices: [Definitely yes, It cannot be determined, Definitely no]
    answer: It cannot be determined
  - id: en-conditionals-4
    group: conditionals
    question: A visitor may enter the lab only if they wear goggles. Which visitor breaks the rule?
    choices: [One who wears goggles and stays outside, One who enters with goggles, One who enters without goggles, One who stays outside without goggles]
    answer: One who enters without goggles
  - id: en-conditionals-5
    group: conditionals
    question: Which statement means the same as "If the milk is sour, I throw it out"?
    choices: ['If I throw it out, the milk is sour', 'If I don''t throw it out, the milk is not sour', 'If the milk is not sour, I don''t throw it out']
    answer: If I don't throw it out, the milk is not sour
  - id: en-conditionals-6
    group: conditionals
    question: Marta takes either the tram or the ferry. If she takes the ferry, she arrives after nine. Today she did not arrive after nine. How did she travel?
    choices: [By tram, By ferry, There is no way to tell]
    answer: By tram
  - id: en-ordering-1
    group: ordering
    question: The oak is taller than the maple. The birch is shorter than the maple. Which tree is the shortest?
    choices: [the oak, the maple, the birch]
    answer: the birch
  - id: en-ordering-2
    group: ordering
    question: Imran finished before Josie. Kofi finished after Josie. Lara finished before Imran. Who finished second?
    choices: [Imran, Josie, Kofi, Lara]
    answer: Imran
  - id: en-ordering-3
    group: ordering
    question: Who is the oldest? Wendy is younger than Xavier, and Yolanda is older than Xavier.
    answer: Yolanda
  - id: en-ordering-4
    group: ordering
    question: Four people are queuing. Dora is last. Abel is directly behind Carmen. Boris is not first. Who is third?
    choices: [Abel, Carmen, Dora, Boris]
    answer: Boris
  - id: en-ordering-5
    group: ordering
    question: The blender costs less than the mixer but more than the kettle. The juicer costs more than the mixer. Which is the second most expensive?
    choices: [the mixer, the blender, the kettle, the juicer]
    answer: the mixer
  - id: en-ordering-6
    group: ordering
    question: Five talks run one after another. Robotics is third. Ethics comes straight after Vision. Speech is earlier than Robotics. The other talk is Games. Which talk is last?
    choices: [Games, Speech, Ethics, Vision]
    answer: Ethics
  - id: en-arithmetic-1
    group: arithmetic
    question: What is 48 / 6 + 7 * (9 - 4)?
    choices: ['75', '67', '35', '43']
    answer: '43'
  - id: en-arithmetic-2
    group: arithmetic
    question: What is 35% of 180?
    answer: '63'
  - id: en-arithmetic-3
    group: arithmetic
    question: What is nineteen times six minus fourteen?
    choices: ['104', '100', '96', '114']
    answer: '100'
  - id: en-arithmetic-4
    group: arithmetic
    question: A baker makes 7 trays of 24 rolls, sells 130 rolls and gives away half of what is left. How many rolls does she keep?
    choices: ['38', '24', '19', '65']
    answer: '19'
  - id: en-arithmetic-5
    group: arithmetic
    question: A coat priced at $200 is marked up by 10%, and the new price is later cut by 10%. What does it cost now?
    choices: [$200, $198, $202, $180]
    answer: $198
  - id: en-arithmetic-6
    group: arithmetic
    question: It takes 4 minutes to saw through a log once. How many minutes does it take to cut one log into 6 pieces, one cut at a time?
    choices: ['24', '18', '12', '20']
    answer: '20'
  - id: en-equations-1
    group: equations
    question: 'Solve for x: 7x - 12 = 44.'
    choices: ['8', '6', '7', '9']
    answer: '8'
  - id: en-equations-2
    group: equations
    question: If 4(y + 2) = 6y - 10, what is y?
    answer: '9'
  - id: en-equations-3
    group: equations
    question: If a + b = 23 and a - b = 7, what is b?
    choices: ['15', '16', '7', '8']
    answer: '8'
  - id: en-equations-4
    group: equations
    question: Solve x/5 + 6 = 2.
    choices: ['20', '40', '-20', '-4']
    answer: '-20'
  - id: en-equations-5
    group: equations
    question: A father is three times as old as his daughter. In 12 years he will be twice as old as she will be. How old is she now?
    choices: ['8', '12', '18', '24']
    answer: '12'
  - id: en-equations-6
    group: equations
    question: A notebook and a pencil cost $2.60 together. The notebook costs $2 more than the pencil. How much is the pencil?
    choices: [$0.30, $0.60, $0.20, $1.30]
    answer: $0.30
  - id: en-probability-1
    group: probability
    question: Two fair dice are rolled. What is the probability that the sum is 10?
    choices: [1/9, 1/6, 1/12, 1/18]
    answer: 1/12
  - id: en-probability-2
    group: probability
    question: A fair coin is tossed four times. What is the probability of exactly two heads?
    choices: [1/2, 1/4, 5/8, 3/8]
    answer: 3/8
  - id: en-probability-3
    group: probability
    question: A bag holds 5 red and 3 green counters. Two are drawn without replacement. What is the probability that both are green?
    choices: [9/64, 3/28, 3/8, 1/7]
    answer: 3/28
  - id: en-probability-4
    group: probability
    question: What is the probability of rolling a multiple of 3 on a fair six-sided die?
    answer: 1/3
  - id: en-probability-5
    group: probability
    question: One person in 100 has a condition. A test is always positive for those who have it, and is also positive for 10% of those who don't. Roughly how likely is someone who tests positive to have it?
    choices: [9%, 50%, 90%, 99%]
    answer: 9%
  - id: en-probability-6
    group: probability
    question: I toss two fair coins, and you ask whether at least one came up heads. I truthfully say yes. What is the probability that both did?
    choices: [1/2, 1/3, 1/4, 2/3]
    answer: 1/3
  - id: en-dates-1
    group: dates
    question: What day of the week was 9 November 1989?
    choices: [Monday, Saturday, Thursday, Tuesday]
    answer: Thursday
  - id: en-dates-2
    group: dates
    question: Today is February 20, 2028. What will the date be in 12 days?
    choices: ['March 4, 2028', 'March 3, 2028', 'March 2, 2028']
    answer: March 3, 2028
  - id: en-dates-3
    group: dates
    question: Today is Friday. What day of the week will it be in 60 days?
    answer: Tuesday
  - id: en-dates-4
    group: dates
    question: How many days after April 18, 2025 is July 2, 2025?
    choices: ['75', '74', '76', '45']
    answer: '75'
  - id: en-dates-5
    group: dates
    question: The day before yesterday was Sunday. What day is the day after tomorrow?
    choices: [Wednesday, Friday, Tuesday, Thursday]
    answer: Thursday
  - id: en-dates-6
    group: dates
    question: A club meets on the second Tuesday of every month. This month began on a Wednesday. On which date does it meet?
    choices: [the 7th, the 13th, the 14th, the 8th]
    answer: the 14th
  - id: en-induction-1
    group: induction
    question: 'What comes next: 4, 11, 18, 25, 32?'
    choices: ['38', '39', '40', '43']
    answer: '39'
  - id: en-induction-2
    group: induction
    question: 'What comes next: 3, 6, 12, 24, 48?'
    answer: '96'
  - id: en-induction-3
    group: induction
    question: What is the next number in 2, 6, 12, 20, 30?
    choices: ['42', '40', '36', '44']
    answer: '42'
  - id: en-induction-4
    group: induction
    question: A machine turns "stop" into "pots" and "drawer" into "reward". What does it most likely turn "lived" into?
    choices: [livid, veiled, delve, devil]
    answer: devil
  - id: en-induction-5
    group: induction
    question: A game accepts 14, 35, 49 and 70, and rejects 15, 24 and 40. Which number is it most likely to accept?
    choices: ['45', '54', '63', '30']
    answer: '63'
  - id: en-induction-6
    group: induction
    question: Which survey gives the best evidence about what a town's adults think of its buses?
    choices: [500 adults waiting at bus stops, 500 adults picked at random from all residents, '2,000 followers of a motoring page', 20 bus drivers]
    answer: 500 adults picked at random from all residents
  - id: en-abduction-1
    group: abduction
    question: You wake to find the street, the roofs and all the parked cars wet, as far as you can see. What is the best explanation?
    choices: [A neighbour washed a car, A sprinkler was left on, It rained overnight]
    answer: It rained overnight
  - id: en-abduction-2
    group: abduction
    question: Your desk lamp won't light. Its bulb works in another lamp, and a phone charges from the same socket. What is most likely at fault?
    choices: [The bulb, The socket, The neighbourhood power supply, The lamp's cord or switch]
    answer: The lamp's cord or switch
  - id: en-abduction-3
    group: abduction
    question: Six of ten dinner guests fell ill. All six ate the oysters, and none of the other four did. Everyone had the soup and the bread. What is the likeliest cause?
    choices: [The oysters, The soup, The bread]
    answer: The oysters
  - id: en-abduction-4
    group: abduction
    question: You come home to find the oven clock blinking 12:00, and the ice cubes have melted and refrozen into one lump. What probably happened?
    choices: [There was a long power cut, The oven was left on, The water was shut off, Someone changed the clock for summer time]
    answer: There was a long power cut
  - id: en-abduction-5
    group: abduction
    question: A website slows down at 2:00 every night for twenty minutes, although hardly anyone visits then. What best explains it?
    choices: [Too many customers are shopping, A scheduled job runs at that time, A cable is failing at random]
    answer: A scheduled job runs at that time
  - id: en-abduction-6
    group: abduction
    question: Nadia left home with her keys. At the office she can't find them, but notices a new hole in the pocket where she keeps them. What most likely happened?
    choices: [They fell out on the way, She left them at home, A colleague hid them, She never owned any]
    answer: They fell out on the way
  - id: en-fallacies-1
    group: fallacies
    question: '"If it is a bank holiday, the shop is shut. The shop is shut. So it is a bank holiday." Which fallacy is this?'
    choices: [denying the antecedent, affirming the consequent, false dilemma, ad hominem]
    answer: affirming the consequent
  - id: en-fallacies-2
    group: fallacies
    question: '"If you live in Paris, you live in France. Luc does not live in Paris. So Luc does not live in France." Which fallacy is this?'
    choices: [denying the antecedent, affirming the consequent, circular reasoning]
    answer: denying the antecedent
  - id: en-fallacies-3
    group: fallacies
    question: '"All whales swim. All sharks swim. Therefore all whales are sharks." What is wrong with this argument?'
    choices: [slippery slope, appeal to authority, equivocation, undistributed middle]
    answer: undistributed middle
  - id: en-fallacies-4
    group: fallacies
    question: '"Why listen to her budget proposal? She can''t even dress properly." Which fallacy is this?'
    choices: [straw man, false cause, ad hominem, hasty generalization]
    answer: ad hominem
  - id: en-fallacies-5
    group: fallacies
    question: Tom says the school should set a little less homework. Ruth replies, "So you want children to learn nothing at all!" Which fallacy does Ruth commit?
    choices: [straw man, appeal to tradition, circular reasoning, bandwagon]
    answer: straw man
  - id: en-fallacies-6
    group: fallacies
    question: '"I wore green socks and then we won, so the socks made us win." Which fallacy is this?'
    choices: [false dilemma, appeal to pity, false cause]
    answer: false cause
  - id: en-unanswerable-1
    group: unanswerable
    question: Elsa is taller than Femi. Gwen is taller than Femi. Who is the tallest?
    choices: [Elsa, Femi, Gwen]
    abstain: true
  - id: en-unanswerable-2
    group: unanswerable
    question: A ferry carries 26 sheep and 10 goats. How old is the captain?
    abstain: true
  - id: en-unanswerable-3
    group: unanswerable
    question: A drawer holds some black socks and some white socks. What is the probability that a sock taken at random is black?
    choices: [1/2, 1/3, 1/4]
    abstain: true
  - id: en-unanswerable-4
    group: unanswerable
    question: Most of the teachers cycle to work. Mr Okoye is one of the teachers. Does he cycle to work?
    choices: ['yes', 'no']
    abstain: true
  - id: en-unanswerable-5
    group: unanswerable
    question: If p + q = 17, what is p?
    abstain: true
  - id: en-unanswerable-6
    group: unanswerable
    question: Which is the most beautiful season?
    choices: [spring, summer, autumn, winter]
    abstain: true
