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
