# A question that neither opens nor ends with one of these is declined unread.
cues:
  en: [sort, alphabet, "arrange ", order, rank, llest, gest, hest, owest, test, dest, pest, mest, iest, least, dict, ending, " desc", " asc", easing, a to z, a-z, z to a, z-a, ortest, ngest, " to high", " to low", " to big", " to small"]
  zh: [排, 序, 字母, 字典, 大, 小, 连接, 整理, a到z]
# A list with one of these in it may have run on into more of the request.
instructions: >
  ascending backwards but by descending except excluding ignoring in please reverse reversed
  skipping starting then to using without
