cases:
  - question: 'Put these in alphabetical order: pear, apple, mango'
    answer: apple, mango, pear
  - question: Sort 12, 5, 33, 8 from largest to smallest.
    answer: 33, 12, 8, 5
  - question: Can you alphabetize these names for me? Zoe, Adam, Mary Ann, Liam
    answer: Adam, Liam, Mary Ann, Zoe
  - question: 9 -2 4.5 0 in ascending order
    answer: -2 0 4.5 9
  - question: 'Sort in reverse alphabetical order: cat dog ant'
    answer: dog cat ant
  - question: Which comes first alphabetically, melon or mango?
    answer: mango
  - question: If you sort 7, 2, 9, 4 in increasing order, what is the third number?
    answer: '7'
  - question: 'Order these from smallest to biggest: 1/2, 0.3, 45%'
    answer: 0.3, 45%, 1/2
  - question: sort [3, 1, 2]
    answer: 1, 2, 3
  - question: Rank the numbers 1,200, 950 and 10,000 high to low
    answer: 10,000, 1,200, 950
  - question: What's the second smallest of 14, 3, 27, 9?
    answer: '9'
  - question: I need kiwi, date and fig in A-Z order
    answer: date, fig, kiwi
  - question: 把 8、3、15、1 从小到大排列
    answer: 1、3、8、15
  - question: 请按字母顺序排列这些单词：pear, apple, mango
    answer: apple, mango, pear
  - question: 将23，7，45，12按降序排序
    answer: 45, 23, 12, 7
  - question: 5、9、2、7从大到小排，第二个是几？
    answer: '7'
  - question: 帮我把 dog cat bird 按首字母排个序
    answer: bird cat dog
  - question: 'Sort these by size: whale, ant, dog'
    abstain: true
  - question: 'Sort these months chronologically: May, March, June'
    abstain: true
  - question: 'Sort alphabetically by last letter: pear, apple, mango'
    abstain: true
  - question: 'Sort these words alphabetically, ignoring the first letter: pear apple'
    abstain: true
  - question: Sort 3, -5, 2 by absolute value, smallest first.
    abstain: true
  - question: 'Sort these numbers alphabetically: 8, 5, 4'
    abstain: true
  - question: 把 8、3、15、1 中的奇数从小到大排列
    abstain: true
  - question: 'Sort from largest to smallest: -14, 27, .5'
    answer: 27, .5, -14
  - question: 'alphabetical order please: Tokyo, Berlin, Lima'
    answer: Berlin, Lima, Tokyo
  - question: What is the correct ascending order of 0.5, 0.05, 0.55?
    choices:
      - 0.5, 0.05, 0.55
      - 0.05, 0.5, 0.55
    answer: 0.05, 0.5, 0.55
  - question: Arrange the letters d, b, f, c in alphabetical order
    answer: b, c, d, f
  - question: My scores were 71, 94, 88. List them best to worst.
    abstain: true
  - question: Put the words "zebra", "yak" and "ant" into alphabetical order.
    answer: ant, yak, zebra
  - question: 'Line these up from biggest to smallest: 40, 400, 4'
    answer: 400, 40, 4
  - question: When 6, 1, 8, 3 are sorted in descending order, which number comes last?
    answer: '1'
  - question: "Sort these numbers in increasing order:\n30\n4\n17"
    answer: 4, 17, 30
  - question: 按从小到大的顺序排列：-3，5，0，-8
    answer: -8, -3, 0, 5
  - question: 给 banana、apple、cherry 按字典序排一下
    answer: apple、banana、cherry
  - question: 把12、7、30按从大到小的顺序排成一列
    answer: 30、12、7
  - question: 有五个数：4，9，1，7，3，从小到大排序后第三个数是多少？
    answer: '4'
  - question: 'Sort these words from smallest to largest: whale, ant, dog'
    abstain: true
  - question: 'Sort the following words alphabetically: pear apple fig but keep pear first'
    abstain: true
  - question: Which is larger, 9.11 or 9.9, as version numbers?
    abstain: true
  - question: What is the smallest number of 12 and 18? Then add them.
    abstain: true
  - question: Sort 3, 1, 2 and then 5, 4.
    abstain: true
  - question: Sort 3, 1, 2 in ascending order, then reverse it.
    abstain: true
  - question: what order do these go in alphabetically? otter, lynx, mole
    answer: lynx, mole, otter
  - question: Rearrange 81, 18, 8, 88 so they go from least to greatest.
    answer: 8, 18, 81, 88
  - question: Order the fractions 2/3, 1/4, 3/5 from greatest to least
    answer: 2/3, 3/5, 1/4
  - question: 'Sort these alphabetically and give me the last word: rye, oat, corn'
    answer: rye
  - question: Which of the following is in alphabetical order?
    choices:
      - cat, bat, rat
      - bat, cat, rat
    answer: bat, cat, rat
  - question: 'sort desc: 3, 10, 7'
    answer: 10, 7, 3
  - question: 从小到大排一排：56 65 6 5
    answer: 5 6 56 65
  - question: 请把下面的单词按照字母表顺序排好：tiger, lion, bear
    answer: bear, lion, tiger
  - question: 3.14、3.2、3.09 这三个数哪个最大？
    answer: '3.2'
  - question: 把 9，2，5 由大到小排列，用逗号隔开
    answer: 9, 5, 2
  - question: Sort alphabetically b, c, n
    answer: b, c, n
  - question: "I'm making a guest list. Could you put these names in alphabetical order for me: \
      Tara, Ben, Omar, Cleo"
    answer: Ben, Cleo, Omar, Tara
  - question: 'Put these test results in order, lowest first: 78, 45, 92'
    answer: 45, 78, 92
  - question: 'Arrange the following set of numbers in non-decreasing order: 5, 2, 9, 2'
    answer: 2, 2, 5, 9
  - question: What do you get when you sort 8, 3, 5 from big to small?
    answer: 8, 5, 3
  - question: 'Alphabetize my spice rack: thyme, basil, cumin'
    answer: basil, cumin, thyme
  - question: 'Which of these words would appear first in a dictionary: plant, plane, place?'
    answer: place
  - question: 'Order these weights from lightest to heaviest: 12 kg, 7 kg, 30 kg'
    answer: 7 kg, 12 kg, 30 kg
  - question: 'sort these bands a-z: Queen, Abba, Muse'
    answer: Abba, Muse, Queen
  - question: Rewrite the list 4, 11, 2 so that it is in descending order.
    answer: 11, 4, 2
  - question: Put the years 1999, 1875, 2010 in order from earliest to latest
    answer: 1875, 1999, 2010
  - question: 把下面这几个数按照从小到大的顺序排列起来：34，12，56
    answer: 12, 34, 56
  - question: 这几个单词按字母顺序应该怎么排？melon, grape, apple
    answer: apple, grape, melon
  - question: 五名同学的身高分别是150、142、160、155、148，请从高到低排序。
    answer: 160、155、150、148、142
  - question: 比较大小并用“<”连接：0.5、0.35、0.8
    answer: 0.35 < 0.5 < 0.8
  - question: 7 3 9 1 升序排一下给我
    answer: 1 3 7 9
  - question: Can you order these from cheapest to most expensive? $12, $5, $30
    answer: $5, $12, $30
  - question: 'I need these surnames filed alphabetically: Young, Adams, Miller'
    answer: Adams, Miller, Young
  - question: Take the numbers 14, 3, 27 and 9 and write them in increasing order.
    answer: 3, 9, 14, 27
  - question: 'Here are some words: river, apple, moon. Sort them alphabetically.'
    answer: apple, moon, river
  - question: biggest to smallest pls 4.5 4.05 4.55
    answer: 4.55 4.5 4.05
  - question: What's the alphabetical order of Spain, Chile, and Kenya?
    answer: Chile, Kenya, Spain
  - question: 'Rank these temperatures coldest to warmest: -3, 5, -10'
    answer: -10, -3, 5
  - question: My students are Noor, Ali and Zara. Put their names in ABC order.
    answer: Ali, Noor, Zara
  - question: 请将下列各数按由小到大的顺序写出来：1/2，1/3，3/4
    answer: 1/3, 1/2, 3/4
  - question: 有一组数据：23、8、15、42，请你把它们降序排列。
    answer: 42、23、15、8
  - question: 帮我把这几个英文名按首字母A到Z排序：Tom, Amy, Jack
    answer: Amy, Jack, Tom
  - question: 6、2、9、4这四个数，从大到小怎么排？
    answer: 9、6、4、2
  - question: 'Sort these version numbers in ascending order: 1.10, 1.9, 1.2'
    abstain: true
  - question: 'Sort these dates in ascending order: 3/4, 1/5, 2/9'
    abstain: true
  - question: 'Sort these reciprocals in ascending order: 2, 3, 4'
    abstain: true
  - question: 'Order from lightest to heaviest: 1 kg, 500 g, 2 kg'
    abstain: true
  - question: 'Order these from oldest to newest: 12, 40, 7'
    abstain: true
  - question: 'Sort these BC years from earliest to latest: 1200, 1500, 1100'
    abstain: true
  - question: 'I''m sorting by the second letter. Put these in alphabetical order: pear, apple, fig'
    abstain: true
  - question: 'We are using Morse code. Sort alphabetically: b, a, c'
    abstain: true
  - question: 'Sort these authors alphabetically: Jane Smith, Zoe Adams, Al Young'
    abstain: true
  - question: Sort 3, 1, 2, dropping duplicates
    abstain: true
  - question: Sort 3, 1, 2, descending
    answer: 3, 2, 1
  - question: Sort pear, fig, apple, descending
    abstain: true
  - question: Sort alphabetically pear, fig, apple, backwards
    abstain: true
  - question: 'Which is in descending order from smallest: 1, 2, 3'
    abstain: true
  - question: 把3、1、2排序，最后一个数不动
    abstain: true
  - question: 把3、1、2从小到大排，最大的放在最前面
    abstain: true
  - question: 把3、1、2从小到大排，3排在最前面
    abstain: true
  - question: The missing values were 3, 1, 2. Sort the rest ascending.
    abstain: true
  - question: "Put these kids in alphabetical order for the register: Zoe, Adam, Mia"
    answer: "Adam, Mia, Zoe"
  - question: "Which of these would come first in a phone book: Smith, Jones, Adams?"
    answer: "Adams"
  - question: "I rolled 4, 1, 6 and 3. Put them in order from lowest to highest."
    answer: "1, 3, 4, 6"
  - question: "If you sort 9, 2, 7, 4 from high to low, what number ends up second?"
    answer: "7"
  - question: "Kindly rearrange the digits 5, 2, 8 so they go from big to small."
    answer: "8, 5, 2"
  - question: "把这几个数按照由大到小的次序写出来：12，7，30"
    answer: "30, 12, 7"
  - question: "这次考试几个人的分数是88、92、75，从高到低怎么排？"
    answer: "92、88、75"
  - question: "apple、cherry、banana 这三个单词查字典时哪个排在最前面？"
    answer: "apple"
  - question: "将3.14、3.2、3.09从小到大排列，排在中间的那个数是多少？"
    answer: "3.14"
  - question: "Shelve these authors alphabetically: Woolf, Austen, Orwell"
    answer: "Austen, Orwell, Woolf"
  - question: "What's 5, 3, 9 in descending order?"
    answer: "9, 5, 3"
  - question: "Line up 0.5, 0.05, 0.55 starting with the biggest."
    answer: "0.55, 0.5, 0.05"
  - question: "Which name is first alphabetically, Mike or Mia?"
    answer: "Mia"
  - question: "三个人的体重是60、55、72，按从重到轻排一下"
    answer: "72、60、55"
  - question: "请把 pear、apple、fig 按首字母先后排好"
    answer: "apple、fig、pear"
  - question: "8、3、5 倒序排列是什么？"
    abstain: true
  - question: "把 12、5、9 从小到大排好后，第二个数是几？"
    answer: "9"
  - question: "1、3、2是从小到大排列的吗？"
    answer: "否"
  - question: "Which comes first in the dictionary, the cart or the horse?"
    abstain: true
  - question: "Sort 3, 1, 2 from smallest to largest. Is 3 last?"
    abstain: true
  - question: "Are you able to sort 3, 1, 2 in ascending order?"
    abstain: true
  - question: "你能把3、1、2从小到大排列吗？"
    answer: "1、2、3"
  - question: "I rolled 4, 1, 6 and 3. Put them in order from lowest to highest without the 6."
    abstain: true
  - {question: "We are working modulo five. Sort 7, 3, 5", abstain: true}
  - question: We are counting from zero. Sort 7, 3, 5 ascending. What is the second number?
    abstain: true
  - {question: "我们在从零开始数。把 12、5、9 从小到大排好后，第二个数是几？", abstain: true}
  - question: "Sort comma-separated in ascending order: 3 1 2"
    answer: "1, 2, 3"
  - question: 把5千克、2千克、9千克从小到大排列
    answer: "2千克、5千克、9千克"
  - question: 按字母倒序排列：cat, ant, dog
    answer: dog, cat, ant
  - question: 从小到大用空格隔开排列：3、1、2
    answer: "1 2 3"
  - question: My test results were 78, 45, 92. Sort them from low to high.
    answer: "45, 78, 92"
  - question: 在教室里，把3、1、2从小到大排列
    answer: "1、2、3"
  - question: "At work we go downward. Sort these numbers: 3, 1, 2"
    abstain: true
  - question: "Sort these versions in ascending order: 1.10, 1.9, 1.2"
    abstain: true
  - question: Alphabetize name, zebra, apple
    abstain: true
  - question: Alphabetize zebra, apple, list
    answer: apple, list, zebra
  - question: "Sort these words alphabetically: then, rival, grand"
    answer: grand, rival, then
  - question: "Sort these words in ascending order using ASCII ordering: pear, Zoo, _id, 42, apple"
    answer: "42, Zoo, _id, apple, pear"
  - question: "Sort in ascending order using ASCII ordering: 9, 10, 2"
    abstain: true
  - question: "Sort alphabetically: _id, pear, apple"
    abstain: true
  - question: Alphabetize zebra, apple, first
    abstain: true
  - question: "Sort alphabetically: pear, apple, mango, z-a"
    abstain: true
  - question: "Sort alphabetically: pear, apple, mango, decreasing"
    abstain: true
  - question: "Sort these words: pear, apple, mango, alphabetically"
    abstain: true
  - question: "Sort alphabetically: pear, apple, mango, last to first"
    abstain: true
  - question: "Sort alphabetically: pear, apple, mango, Z first"
    abstain: true
  - question: "Sort alphabetically: pear apple mango desc"
    abstain: true
  - question: "At school we count down. Sort these numbers: 3, 1, 2"
    abstain: true
  - question: "Sort alphabetically: fig date lime upside down"
    abstain: true
  - question: "In class we read leftward. Sort these numbers: 3, 1, 2"
    abstain: true
  - question: "Sort these words using ASCII ordering: pear, Zoo, apple, descending"
    abstain: true
  - question: "Sort using ASCII ordering: pear Zoo apple longest first"
    abstain: true
  - question: "Sort these words using ASCII ordering: pear, Zoo, apple, desc"
    abstain: true
  - {question: "Sort alphabetically: zoo, apple, the answer", abstain: true}
  - {question: "Sort alphabetically: new york, boston, chicago", abstain: true}
  - {question: "Put zoo, apple, cat people in alphabetical order", abstain: true}
  - {question: "Sort alphabetically: zoo, apple, help me", abstain: true}
  - {question: "Sort these films alphabetically: Jaws, Alien, Final Sort Order", abstain: true}
  - {question: "Which comes first alphabetically, new york or paris?", abstain: true}
  - {question: "按字母顺序排列：zoo、apple、数字", abstain: true}
  - question: "Sort by digits ascending: 91, 19, 55"
    abstain: true
  - question: "Sort these words by letters: pear, fig, banana"
    abstain: true
  - question: "Sort these names by surname alphabetically: Zoe Adams, Al Young, Cher"
    abstain: true
  - question: "Sort alphabetically by surname: Zoe, Al, Cy"
    abstain: true
  - question: "Sort these cities alphabetically by country: Paris, Berlin, Zurich"
    abstain: true
  - question: "Sort these books alphabetically by authors: Emma, Dracula, Ulysses"
    abstain: true
  - question: "Sort these fruits alphabetically by colors: apple, banana, cherry"
    abstain: true
  - question: "Sort the fruits alphabetically: pear, dog, apple"
    abstain: true
  - question: "Sort the integers in ascending order: 3, 1.5, 2"
    abstain: true
  - question: "Sort the digits in ascending order: 312, 54"
    abstain: true
  - question: "Sort the letters alphabetically: cab, bed"
    abstain: true
  - question: "Sort the letters in these words alphabetically: cab, bed"
    abstain: true
  - question: "Sort these words alphabetically by final letters: cab, bed, ara"
    abstain: true
  - question: "Sort these words alphabetically from the right: cab, bed, ara"
    abstain: true
  - question: "Sort from the right in ascending order: 3, 1, 2"
    abstain: true
  - question: "Sort ascending and give the totals: 3, 1, 2"
    abstain: true
  - question: "Sort ascending and pick one: 3, 1, 2"
    abstain: true
  - question: "Sort ascending and give the number of items: 3, 1, 2"
    abstain: true
  - question: "Sort ascending as percentages: 0.3, 0.1, 0.2"
    abstain: true
  - question: "Sort ascending and write as fractions: 0.5, 0.25"
    abstain: true
  - question: "Which fruit is first alphabetically: dog, pear, fig"
    abstain: true
  - question: "按字母顺序排列这些单词的字母：cab, bed"
    abstain: true
  - question: "把下面的整数从小到大排列：3、1.5、2"
    abstain: true
  - question: "Sort these cities alphabetically with their country: Paris, Berlin"
    abstain: true
  - question: "Sort the surnames of these authors alphabetically: Jane Austen, Mark Twain"
    abstain: true
  - question: "Sort the countries of these cities alphabetically: Paris, Berlin, Zurich"
    abstain: true
  - question: "Sort the colors of these fruits alphabetically: lime, cherry, banana"
    abstain: true
  - question: "Sort these numbers by their digits: 19, 100, 2"
    abstain: true
  - question: "Sort these words alphabetically and give the result as one word: b, a, c"
    abstain: true
  - question: "Sort these words alphabetically and list the vegetables: pear, kale, fig"
    abstain: true
  - question: "Sort alphabetically the pets: dog, chair, cat"
    abstain: true
  - question: "把这些城市按国家字母顺序排列：Paris, Berlin, Zurich"
    abstain: true
  - question: "把这些水果按价格字母顺序排列：pear, fig"
    abstain: true
  - question: "Sort the streets of these cities alphabetically: Rome, Oslo"
    abstain: true
  - question: "Sort the vegetables alphabetically: kale, fig, bean"
    abstain: true
  - question: "把这些名字按年龄字母顺序排列：Tom, Amy"
    abstain: true
  - question: "Sort the letters of these names alphabetically: Mia, Leo"
    abstain: true
  - question: "Sort these integers descending: 4, 2.5, 7"
    abstain: true
  - question: "把这些单词按城市字母顺序排列：pear, fig"
    abstain: true
  - question: "Sort these people alphabetically and list their ages: Bo, Al"
    abstain: true
  - question: "Sort these by price from low to high: 7, 2, 5"
    answer: 2, 5, 7
  - question: 按价格从低到高排列：7、2、5
    answer: 2、5、7
