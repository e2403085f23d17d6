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
instructions: >
  ascending backwards descending except excluding ignoring please reverse reversed skipping without
# So may a list without commas that has one of the `links`, or stops at one of the `endings`.
links: but by in starting then to using
endings: down first last order only
# A request that calls the items by one of these must mean all of them, and not their parts.
called:
  '(?<!of )\bletters\b|的字母(?![顺表序个数])': '[A-Za-z]'
  '\bdigits\b': '[0-9]'
  '\bintegers?\b|整数': '[-−+]?[0-9,]+|[负零一二两三四五六七八九十百千万]+'
# One item is picked out only where the text has one of these.
asks: '[?_哪谁几是找]|什么|多少|\( ?\)|\b(?:which|what|who|find|give|state|tell|pick|choose|is)\b'
# All that may touch a list of words, beside a phrase that says how to sort. Any other word, though
# it means nothing to the request, may be an item or a part of one.
before_list: |
  (?: ^ | [:?.。\n(\[{] | [把将给对有是为]
    | \b(?:put|arrange|rearrange|order|rank|list|write|need|have|take|of|are|is|'s|if|when
      |words|names|letters|items)
  ) \ ?$
after_list: |
  \ (?:in|into|from|by|so|are|is|were|to|as|go|goes|comes|would|will)\b
  | ,\ (?:which|what|in|from|by)\b | [)\]}] | \ ?[^\x00-\x7f、] | ,\ ?[请把将按哪从]
idle_ending: '[)\]}]?(?: for me| 排序)?'
