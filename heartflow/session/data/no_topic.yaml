# Messages of no built-in topic, so that everyday wording counts for none of them.
|
  How do elevators work?
  How does this work?
  How does a telescope work?
  Why doesn't it work?
  Would that work?
  What is the best way to learn chess?
  I want to improve my handwriting
  I do this every morning
  Tell me about the history of Japan
  What does this word mean?
  Write a story about a dragon
  How long should I wait?
  Can you explain the rules of cricket?
  What is the function of a comma?
  Give me a list of good films
  How do I train my puppy?
  Which is better for a beginner?
  What should I do about it?
  My plant has brown leaves
  Help me with this
  发动机的工作原理是什么
  这是什么意思
  帮我写一篇作文
  怎么学好一门乐器
  给我讲讲明朝的历史
  这个该怎么办
  有什么好的方法
  为什么会这样
  推荐几首歌
  我家的狗不吃东西
  两者有什么区别
