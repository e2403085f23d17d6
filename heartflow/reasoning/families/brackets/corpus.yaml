cases:
  - question: 'Close the open brackets: ( [ { }'
    answer: '] )'
  - question: Is {[()]} balanced?
    answer: 'Yes'
  - question: 'are these parentheses balanced: (()))('
    answer: 'No'
  - question: What do I need to add to ([{ to make it valid?
    answer: '}])'
  - question: Do the brackets in "[(])" match up?
    answer: 'No'
  - question: Check whether the string (()[]) is properly nested.
    answer: 'Yes'
  - question: Which of these is balanced?
    choices:
      - ([)]
      - ([])
      - (()
    answer: ([])
  - question: How many closing brackets are missing from ((( ) ?
    answer: '2'
  - question: 'Complete this so every bracket is closed: < ( ) ['
    answer: '] >'
  - question: Give me the closing brackets for {{[
    answer: ']}}'
  - question: 补全括号：( [ {
    answer: '} ] )'
  - question: 括号序列 ([)] 是否匹配？
    answer: 否
  - question: '{[()]} 这串括号合法吗？'
    answer: 是
  - question: ([{}  后面还需要加什么才能配对？
    answer: '])'
  - question: 下面哪个括号序列是合法的？
    choices:
      - '{(})'
      - '{()}'
      - '{{)'
    answer: '{()}'
  - question: 'Complete the sequence: ( [ )'
    abstain: true
  - question: What is the deepest nesting in (()(()))?
    abstain: true
  - question: Is ([)] balanced if the kinds of bracket don't matter?
    abstain: true
  - question: Are any brackets missing from ( [ ?
    abstain: true
  - question: 'Add the opening brackets that are missing: ( ( )'
    abstain: true
  - question: 在 ( ( ) 前面补上括号
    abstain: true
  - question: I typed ( [ < and need to close everything. What do I type?
    answer: '> ] )'
  - question: does (()()) have matching parentheses?
    answer: 'Yes'
  - question: 'Valid or not: {[}]'
    answer: 'No'
  - question: What's the shortest string that closes {([ ?
    answer: '])}'
  - question: Balanced? [[]]()
    answer: 'Yes'
  - question: 这个括号串平衡吗：(()(
    answer: 否
  - question: 请问 {[( 应该怎样闭合？
    answer: )]}
  - question: 判断括号是否成对：[()]{}
    answer: 是
  - question: finish the bracket sequence ( { [ ]
    answer: '} )'
  - question: Is the following a valid bracket string? ()[]{}
    answer: 'Yes'
  - question: 'These brackets are unbalanced: [ ( < . Which closers fix it?'
    answer: '> ) ]'
  - question: What should come after "{ ( " to balance it?
    answer: ) }
  - question: 括号配对吗 ( [ ] )
    answer: 是
  - question: 给下面的序列补上缺少的右括号，使它合法：{ < (
    answer: ) > }
  - question: "My editor is complaining about this: { [ ( ) what do I need to add to close \
      everything?"
    answer: "] }"
  - question: Check whether the brackets in "([)]" are properly nested.
    answer: 'No'
  - question: Are all the parentheses in (()()) matched up correctly?
    answer: 'Yes'
  - question: 'Finish off this bracket string so it''s valid: <[{'
    answer: '}]>'
  - question: Would ([]{}) count as a valid bracket sequence?
    answer: 'Yes'
  - question: What's the minimum I have to append to (([ to balance it?
    answer: ']))'
  - question: Does every opening bracket in {[()] have a matching closing bracket?
    answer: 'No'
  - question: Is the expression (a + [b * c]) balanced?
    answer: 'Yes'
  - question: How many closing parens am I missing in ((()
    answer: '2'
  - question: 请判断括号串 {[()]} 是不是合法的括号序列
    answer: 是
  - question: ([{ 后面应该依次接上哪些括号才能完全闭合？
    answer: '}])'
  - question: 这串括号 (() 有没有配对成功？
    answer: 否
  - question: 我写代码写到 {[( 这里，后面该怎么把括号关掉？
    answer: )]}
  - question: 要使 ((( ) 配对，还差几个括号？
    answer: '2'
  - question: 'I opened these brackets: ( [ { < . In what order should I close them?'
    answer: '> } ] )'
  - question: Is {[(])} a properly balanced string of brackets?
    answer: 'No'
  - question: What characters are needed at the end of "[({" to make it well-formed?
    answer: '})]'
  - question: are these parens ok (()(()
    answer: 'No'
  - question: 'Provide the sequence of closing brackets that would complete: [ ( ( ) {'
    answer: '} ) ]'
  - question: Tell me if there's anything unmatched in ([])
    abstain: true
  - question: The string so far is {{[. What comes next to close it all out?
    answer: ']}}'
  - question: 下面的括号序列缺少右半部分，请补全：{[(
    answer: )]}
  - question: '[()]{} 这个括号用得对不对？'
    answer: 是
  - question: 给出字符串 "(([]" ，需要在末尾添加什么才能使它成为有效的括号字符串？
    answer: ))
  - question: 判断一下 ([)] 里的括号是否正确嵌套
    answer: 否
  - question: Is the interval [0, 1) balanced?
    abstain: true
  - question: Are the brackets in (a < b) balanced?
    abstain: true
  - question: How many opening brackets are missing in (()
    abstain: true
  - question: (() 还差几个左括号？
    abstain: true
  - question: What is not needed to close ([
    abstain: true
  - question: Is something unclosed in ([])
    abstain: true
  - question: Is anything still open in ([]
    abstain: true
  - question: What is missing at the start of ())
    abstain: true
  - question: Which single closer is missing from ( [ {
    abstain: true
  - question: Is anything owed in ([
    abstain: true
  - question: "I've typed ([{ so far. What do I need to type to close everything?"
    answer: "}])"
  - question: "Finish this off so nothing is left open: < ( ["
    answer: "] ) >"
  - question: "括号串 ([{}]) 是不是每个左括号都有对应的右括号？"
    answer: "是"
  - question: "{[( 后面应该依次补上哪几个括号才能配平？"
    answer: ")]}"
  - question: "((() 还差几个右括号才完整？"
    answer: "2"
  - question: "Close all the open brackets here: { ( [ ]"
    answer: ") }"
  - question: "What closers does ( { < still need?"
    answer: "> } )"
  - question: "看看 {[()]} 的括号有没有配好？"
    answer: "是"
  - question: "( [ { 要怎么收尾？"
    answer: "} ] )"
  - question: "[ ( ) 还缺哪个符号？"
    answer: "]"
  - question: "请补上 { ( 所缺的右括号"
    answer: ") }"
  - question: Is ([]) balanced?
    choices: ["Yes, it is balanced", "No, it is not balanced"]
    answer: Yes, it is balanced
  - question: ([)]括号匹配吗？
    choices: [匹配, 不匹配]
    answer: 不匹配
  - question: As a sanity check, is ([{}]) balanced?
    answer: "Yes"
  - question: 我写代码的时候写到 {[( 怎么补全括号？
    answer: )]}
