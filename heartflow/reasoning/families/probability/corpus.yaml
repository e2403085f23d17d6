cases:
  - question: "I flip a fair coin 3 times. What's the probability of exactly two heads?"
    answer: "3/8"
  - question: "What is the probability of getting at least one tail in 4 coin flips?"
    answer: "15/16"
  - question: "Two coins are tossed. What is the chance that both land heads?"
    answer: "1/4"
  - question: "What's the probability of getting 3 heads in a row?"
    answer: "1/8"
  - question: "What is the probability of rolling an even number on a fair six-sided die?"
    answer: "1/2"
  - question: "Roll two dice. What is the probability that the sum is 7?"
    answer: "1/6"
  - question: "If you roll a die twice, what are the chances of at least one six?"
    answer: "11/36"
  - question: "What is the probability of rolling doubles with two dice?"
    answer: "1/6"
  - question: "A die is rolled. Given that the result is even, what is the probability that it is
      greater than 3?"
    answer: "2/3"
  - question: "You flip a coin and roll a die. What is the probability of heads and a 6?"
    answer: "1/12"
  - question: "A bag has 3 red and 5 blue marbles. One is drawn at random. What is the probability
      it is red?"
    answer: "3/8"
  - question: "A box contains 4 white balls and 2 black balls. You draw two without replacement.
      What is the probability that both are white?"
    answer: "2/5"
  - question: "A jar holds 2 red and 3 green sweets. Two are drawn with replacement. Probability of
      one red and one green?"
    answer: "12/25"
  - question: "What is the probability of drawing an ace from a standard deck of 52 cards?"
    answer: "1/13"
  - question: "Two cards are drawn from a standard deck without replacement. What is the
      probability that both are hearts?"
    answer: "1/17"
  - question: "Pick a random number from 1 to 20. What is the probability that it is a multiple of
      3? Answer as a decimal."
    answer: "0.3"
  - question: "A coin is tossed twice. What is the probability of no heads?"
    choices: ["50%", "25%", "0.75"]
    answer: "25%"
  - question: "抛一枚均匀的硬币三次，恰好两次正面朝上的概率是多少？"
    answer: "3/8"
  - question: "同时掷两个骰子，点数之和为8的概率是多少？"
    answer: "5/36"
  - question: "掷一枚骰子，点数大于4的概率是多少"
    answer: "1/3"
  - question: "连续抛两次硬币，至少有一次正面的概率是多少？"
    answer: "3/4"
  - question: "盒子里有5个黄球和3个绿球，任意取出一个，是绿球的概率是多少？"
    answer: "3/8"
  - question: "袋子里有4个红球、2个白球，不放回地摸两次，两次都摸到红球的概率是多少？"
    answer: "2/5"
  - question: "从一副52张的扑克牌中随机抽一张，抽到红桃的概率是多少？"
    answer: "1/4"
  - question: "A bag has 3 red and 2 blue balls. Two are drawn without replacement. If the first is
      red, what is the probability that the second is red?"
    answer: "1/2"

  - question: "A coin is flipped twice. Given that one is heads, what is the probability that both
      are heads?"
    abstain: true
  - question: "抛5次硬币，连续两次正面的概率是多少"
    abstain: true
  - question: "A biased coin is tossed twice. What is the probability of two heads?"
    abstain: true
  - question: "Two dice are rolled. What is the probability of a six?"
    abstain: true
  - question: "A bag has 3 red and 2 blue balls. I draw twice. What is the probability that both
      are red?"
    abstain: true
  - question: "A bag has 3 red balls and 2 blue cubes. What is the probability of drawing a red
      cube?"
    abstain: true
  - question: "A bag has 10 balls: 3 red and 2 blue. What is the probability of drawing red?"
    abstain: true
  - question: "What are the odds of rolling a 6 on a die?"
    abstain: true
  - question: "I flip a coin 5 times. What is the probability of 2 heads in a row?"
    abstain: true
  - question: "What is the probability of rain tomorrow?"
    abstain: true
  - question: "从一副扑克牌中抽一张，抽到红桃的概率是多少？"
    abstain: true

  - question: "Roll two dice. Chance the total is 9?"
    answer: "1/9"
  - question: "A fair coin is tossed three times. The probability of exactly two heads is"
    answer: "3/8"
  - question: "A card is drawn from a standard deck. Find the probability that it is a king."
    answer: "1/13"
  - question: "flip 3 coins, chance of all tails?"
    answer: "1/8"
  - question: "A spinner has 8 equal sections numbered 1 to 8. What is the probability of landing
      on an even number?"
    answer: "1/2"
  - question: "A jar has 4 red, 5 green and 3 blue marbles. If I pick one, how likely is it to be
      green?"
    answer: "5/12"
  - question: "What's the probability of rolling higher than 4 with one die?"
    answer: "1/3"
  - question: "A box has 3 red and 2 blue balls. Two are drawn without replacement. Find P(both
      red)."
    answer: "3/10"
  - question: "A class has 12 boys and 18 girls. One student is chosen at random. What is the
      probability of choosing a girl?"
    answer: "3/5"
  - question: "Two dice are rolled. What is the probability that the sum is not 7?"
    answer: "5/6"
  - question: "One die is rolled. What is the probability that the number shown is odd?"
    answer: "1/2"
  - question: "扔俩硬币都是正面的概率"
    answer: "1/4"
  - question: "同时掷两枚骰子，点数之和为7的概率是____。"
    answer: "1/6"
  - question: "盒子里有5个红球3个蓝球，摸一个，摸不到红球的概率是多少"
    answer: "3/8"
  - question: "掷两次骰子，掷不出6的概率是多少"
    answer: "25/36"
  - question: "从1到10中随机取一个数，是偶数的概率是多少"
    answer: "1/2"
  - question: "班里有20名男生和30名女生，随机选一名，选到女生的概率是多少"
    answer: "3/5"
  - question: "A spinner has 4 equal sections numbered 1 to 4. It is spun twice. What is the
      probability that the sum is 5?"
    answer: "1/4"
  - question: "A class has 12 boys and 18 girls. Two students are chosen. What is the probability
      that both are girls?"
    answer: "51/145"
  - question: "A bag has 3 red 2 blue. Pick one. Chance of red?"
    answer: "3/5"
  - question: "Two coins are flipped. Given at least one is heads, what is the probability both are
      heads?"
    answer: "1/3"
  - question: "I roll a die. I need at least 5, chances?"
    answer: "1/3"
  - question: "What is the chance of not rolling a 1 on a die?"
    answer: "5/6"
  - question: "If you toss two fair coins what's the probability of getting at least one tail?"
    answer: "3/4"
  - question: "Pick a card from a deck, what are the chances it's a heart?"
    answer: "1/4"
  - question: "There are 5 red pens and 15 blue pens in a box. Sara takes one at random. Find the
      probability that it is red."
    answer: "1/4"
  - question: "Out of 20 tickets numbered 1 to 20, one is drawn. Find the probability that the
      number is a multiple of 5."
    answer: "1/5"
  - question: "A die is rolled twice. What is the probability of getting the same number both
      times?"
    answer: "1/6"
  - question: "一个袋子里装有4个红球和6个白球，从中任意摸出一个球，摸到白球的概率为____"
    answer: "3/5"
  - question: "连续抛三次硬币，至少一次正面的概率是多少"
    answer: "7/8"
  - question: "一副52张扑克牌抽一张，抽到红桃的概率"
    answer: "1/4"
  - question: "投一个骰子，点数比4大的可能性有多大"
    answer: "1/3"
  - question: "A spinner has 8 equal sections numbered 1 to 4. What is the probability of landing
      on 2?"
    abstain: true
  - question: "Two coins are flipped. Given one is heads, what is the probability both are heads?"
    abstain: true
  - question: "I need a 6 on two dice, chances?"
    abstain: true
  - question: "I roll two dice. I need 7, chances?"
    abstain: true
  - question: "I flip 3 coins. I need 2 heads, chances?"
    abstain: true
  - question: "What is the probability of rolling a 6 with a die = 1/6?"
    abstain: true
  - question: "掷两枚骰子，掷不出7的概率是多少"
    abstain: true
  - question: "两个骰子点数一样的概率有多大"
    answer: "1/6"
  - question: "What's the probability that a randomly drawn card from a standard deck is a queen?"
    answer: "1/13"
  - question: "袋中有5个红球，2个是白球，摸一个是红球的概率"
    abstain: true
  - question: We're playing with loaded dice. I roll a die. What's the probability of a six?
    abstain: true
  - question: Roll a die. How likely is it that you get more than 4?
    answer: 1/3
  - question: 'A bag has 12 marbles: 5 are red and the rest are blue. I pick one. Chance it''s
      blue?'
    answer: 7/12
  - question: A bag has 10 marbles, 3 of which are red. Two are drawn. What is the probability they
      are the same color?
    abstain: true
  - question: If I toss three coins, what's the chance they all land the same way?
    answer: 1/4
  - question: I roll two dice and add them up. What's the probability I get 8?
    answer: 5/36
  - question: Flip a coin twice. What's the probability of no tails at all?
    answer: 1/4
  - question: A raffle has 50 tickets numbered 1 to 50. One is drawn. What's the probability it's a
      multiple of 10?
    answer: 1/10
  - question: Three friends each flip a fair coin. What's the probability that exactly two get
      heads?
    answer: 3/8
  - question: Two dice are thrown. Find the probability that the total is at least 10.
    answer: 1/6
  - question: A fair die is rolled twice. What's the probability that the second roll is higher
      than the first?
    answer: 5/12
  - question: What's the probability of picking a vowel from a bag?
    abstain: true
  - question: I flip a fair coin 4 times. What's the chance of exactly 3 heads?
    answer: 1/4
  - question: 掷两个骰子，两个点数都是偶数的概率是多少？
    answer: 1/4
  - question: 抛三枚硬币，至少出现一次正面的概率？
    answer: 7/8
  - question: 袋中有3个红球和2个白球，摸出一个后放回，再摸一个，两次都摸到红球的概率是？
    answer: 9/25
  - question: 同时掷两枚骰子，点数和大于9的概率是几分之几
    answer: 1/6
  - question: 小明掷一个骰子，他掷出奇数的可能性是多少？
    answer: 1/2
  - question: 掷骰子两次，至少有一次是6点的概率是多少？
    answer: 11/36
  - question: A bag has 10 marbles, 3 red. One is drawn. What's the probability it is blue?
    abstain: true
  - question: A bag has 10 marbles, 3 of which are red. One is drawn. What's the probability it is
      not blue?
    abstain: true
  - question: A bag has 10 marbles. 3 are red and 2 are blue. One is drawn. What's the probability
      it is red?
    abstain: true
  - question: A bag has 3 red and 2 blue balls. I remove one ball. I draw one ball. What's the
      chance it is red?
    abstain: true
  - question: A bag has 3 red and 2 blue balls. I remove a ball. What's the chance of drawing red?
    abstain: true
  - question: A bag has 3 red and 2 blue balls. After removing one ball, what is the chance of
      picking red?
    abstain: true
  - question: A room has 3 men and 2 boys. One is chosen. What's the probability it's a man?
    answer: 3/5
  - question: I roll two dice and add them up. What's the probability of not getting a 6?
    abstain: true
  - question: I roll two dice and add them up. What's the probability of no 6?
    abstain: true
  - question: In Monopoly, what's the probability of rolling a 7?
    abstain: true
  - question: I need a 6 from two dice. What's the chance?
    abstain: true
  - question: I need two heads from three coins. What's the chance?
    abstain: true
  - question: I want two sixes from three dice. What's the chance?
    abstain: true
  - question: A fair coin has landed heads five times running. What's the probability of a six on
      the next roll?
    abstain: true
  - question: 两枚硬币各抛两次，都是正面的概率是多少？
    abstain: true
  - question: 两枚硬币各抛一次，都是正面的概率是多少？
    answer: 1/4
  - question: Two dice are rolled. What's the probability that the first is greater than the second?
    answer: 5/12
  - question: What's the chance a fair die shows an even number?
    answer: 1/2
  - question: Tossing two fair coins, how likely are two tails?
    answer: 1/4
  - question: There's a jar with 6 red and 4 blue jellybeans. If I take one at random, what are the
      chances it's blue?
    answer: 2/5
  - question: What is the probability of getting heads on all three flips of a fair coin?
    answer: 1/8
  - question: 'A spinner has 4 equal sections: red, blue, green and yellow. What''s the probability
      of red?'
    answer: 1/4
  - question: Pick a random number between 1 and 10 inclusive. What's the chance it's even?
    answer: 1/2
  - question: A bag contains 5 red and 3 blue balls. If one ball is picked at random, how likely is
      it that it's red?
    answer: 5/8
  - question: I toss a coin and roll a die. What's the chance of heads and a 6?
    answer: 1/12
  - question: Three coins are tossed. What is the probability of more heads than tails?
    answer: 1/2
  - question: 掷一枚骰子，得到的点数大于4的概率是多少？
    answer: 1/3
  - question: 扔两次硬币，两次都正面朝上的概率？
    answer: 1/4
  - question: 抽屉里有4只黑袜子和6只白袜子，随手拿两只，都是黑色的概率是多少？
    answer: 2/15
  - question: 连续抛3次硬币，正好有2次正面向上的概率是多少？
    answer: 3/8
  - question: 投两颗骰子，总点数为7的概率是多少
    answer: 1/6
  - question: 盒中有5个红球3个白球，取两个，恰好一红一白的概率是多少
    answer: 15/28
  - question: 'A spinner has 4 equal sections: red, blue and green. What''s the probability of red?'
    abstain: true
  - question: 'A spinner has 4 equal sections: red, blue, green and yellow. It is spun twice.
      What''s the probability of red both times?'
    answer: 1/16
  - question: At a party we roll one fair die. What's the chance of a 1 or a 2?
    answer: 1/3
  - question: My son rolls two dice. What's the probability he rolls doubles?
    answer: 1/6
  - question: My sock drawer has 4 black and 2 white socks. I grab two in the dark. What's the
      chance they're both black?
    answer: 2/5
  - question: A hat contains 3 winning and 7 losing tickets. I draw one. What's the probability
      it's a winning ticket?
    answer: 3/10
  - question: 和朋友玩游戏，掷两个骰子，点数之和是8的概率是多少？
    answer: 5/36
  - question: 10张奖券中有2张有奖，随机抽一张，中奖的概率是多少？
    answer: 1/5
  - question: My friend rolls a die. My son rolls a die. What's the probability of a 6?
    abstain: true
  - question: 10件产品中有2件次品，随机抽一件，是正品的概率是多少？
    abstain: true
  - question: "Tom rolls two dice. What is the probability that Ann gets a sum of 7?"
    abstain: true
  - question: "Everyone flips a coin. What is the probability that someone gets heads?"
    abstain: true
  - question: "Repeatedly roll a die. What is the probability of getting a 6?"
    abstain: true
  - question: "I roll a die. What is the probability that nobody gets a 6?"
    abstain: true
  - question: "A bag has 3 red and 2 blue balls. What is the probability of drawing a red ball from
      a box?"
    abstain: true
  - question: "小明掷一个骰子，小红掷出6的概率是多少？"
    abstain: true
  - question: "Draw a card from a deck. What is the probability of a red king or queen?"
    abstain: true
  - question: "What is the probability that the sum is 8 when I roll two dice, given that the first
      die shows 3?"
    answer: "1/6"
  - question: "A bag has 3 red and 2 blue balls. I draw a ball, put it back, and draw again. What
      is the probability that both are red?"
    answer: "9/25"
  - question: "袋子里有大小相同的3个红球和2个白球，摸出一个，是红球的概率是多少？"
    answer: "3/5"
  - question: "I flip a coin 3 times. What is the probability of heads exactly once?"
    answer: "3/8"
  - question: "从一副不含大小王的52张扑克牌中抽一张，抽到红桃A的概率是多少？"
    answer: "1/52"
  - question: "I roll two dice together. What is the probability of two sixes?"
    answer: "1/36"
  - question: "I roll two dice. What is the probability of different numbers?"
    answer: "5/6"
  - question: "一枚均匀的硬币连续5次都是正面，下一次还是正面的概率是多少？"
    answer: "1/2"
  - question: "从分别标有数字1到10的10张卡片中抽一张，抽到偶数的概率是多少？"
    answer: "1/2"
  - question: "袋子里有5个球，其中3个是红球，2个是白球，摸出一个，是白球的概率是多少？"
    answer: "2/5"
  - question: "What is the probability of exactly 2 heads in 4 flips of a fair coin?"
    answer: "3/8"
  - question: "袋中有3个红球和2个白球，摸到红球，白球的概率是多少"
    abstain: true
  - question: "Three dice are rolled. What is the probability of doubles?"
    abstain: true
  - question: "A bag has 3 red, 2 blue and 1 green balls. Two are drawn. What is the \
      probability of one of each color?"
    abstain: true
  - question: "A die is rolled. What is the probability of a 1, 2 or 3?"
    answer: "1/2"
