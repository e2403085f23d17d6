cases:
  - question: What shape does the SVG path M 0 0 L 10 0 L 10 10 L 0 10 Z draw?
    answer: square
  - question: <path d="M0,0 L8,0 L4,6 Z"/> is what shape?
    answer: triangle
  - question: How many sides does this path have? M 0,0 L 4,0 L 6,3 L 2,6 L -2,3 Z
    answer: '5'
  - question: What does <path d="M 0,0 h 20 v 5 h -20 z"/> draw?
    choices:
      - rectangle
      - triangle
      - kite
    answer: rectangle
  - question: 路径 M 0,0 L 6,0 L 3,5 Z 画的是什么图形？
    answer: 三角形
  - question: What shape does M 0,0 L 4,0 L 4,4 L 0,4 Z draw in SVG?
    choices:
      - square
      - rectangle
    abstain: true
  - question: What is the area of the path M 0,0 L 4,0 L 4,4 Z?
    abstain: true
  - question: What shape does the path M 0,0 L 4,0 L 4,4 draw?
    abstain: true
  - question: What shape does the path M 0,0 L 4,0 L 4,4 Z C 1,1 2,2 3,3 draw?
    abstain: true
  - question: What shape does the SVG path M 0 0 L 10 0 L 5 8 Z make?
    answer: triangle
  - question: If I draw <path d="M 0,0 L 4,0 L 4,2 L 0,2 Z"/> in a browser, what figure will I see?
    choices:
      - rectangle
      - triangle
      - pentagon
    answer: rectangle
  - question: SVG 路径 M 0,0 L 6,0 L 3,5 Z 画出来的是一个什么形状？
    answer: 三角形
  - question: I'm stretching it sideways. What shape does the path M 0 0 L 4 0 L 4 4 L 0 4 Z draw?
    abstain: true
  - question: 路径 M 0 0 L 4 0 L 0 3 Z 有几条边？
    answer: "3"
  - question: I'm doing my homework. What shape does the path M 0 0 L 4 0 L 0 3 Z eventually draw?
    answer: triangle
  - question: 想一想，路径 M 0 0 L 4 0 L 0 3 Z 是什么图形？
    answer: 三角形
