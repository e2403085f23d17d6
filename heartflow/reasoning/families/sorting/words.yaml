# A question that neither opens nor ends with one of these is declined unread.
cues:
  en: [sort, alphabet, "arrange ", order, rank, llest, gest, hest, owest, test, dest, pest, mest,
    iest, least, dict, ending, " desc", " asc", easing, a to z, a-z, z to a, z-a, ortest, ngest, "
    to high", " to low", " to big", " to small",
       going up, going down, phone book, "to z"]
  zh: [排, 序, 字母, 字典, 大, 小, 连接, 整理, a到z, 到低, 到高, 词典]
# These ask whether a list is in order already.
whether: '(?:^|[.:?] )(?:are|is) (?!you |it
  possible)|(?:是否|是不是)(?!可以|能)|是[^,。?]*吗|对吗|对不对'
# A list with one of these in it may have run on into more of the request.
instructions: ascending backwards descending please reverse reversed
links: but by except excluding ignoring in skipping starting then to using without
