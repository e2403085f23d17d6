# Calculations in words. Each kind's groups fill in its symbols.
symbols:
  sum: '{0} + {1} = {2}'
  difference: '{0} - {1} = {2}'
  taken_from: '{1} - {0} = {2}'
  product: '{0} × {1} = {2}'
  quotient: '{0} ÷ {1} = {2}'
  half: '{0} ÷ 2 = {1}'
  double: '{0} × 2 = {1}'
  power: '{0} ^ {1} = {2}'
  root: 'sqrt({0}) = {1}'
  percent_off: '{1} × (1 - {0}%) = {2}'
  tenths: '{0} × 0.{1} = {2}'
  bill: '{0} × {1} = {2}'
parts:
  digits: \d{1,12}(?:,\d{3}){0,4}(?:\.\d{1,9})?
  n: '[$€£¥]?(-?{digits})(?![:/]?\d)'
  # The first number, where it isn't the end of a longer expression.
  first: (?<![\d.,/^*+×÷:的第加减乘除以上去负和与、万-])(?<![-+*/^×÷] )(?!-){n}
  whole: (?<!of )(?<!plus )(?<!minus )(?<!times )(?<!by )(?<!of the )(?<![-+*/×] )(?<!and a )(?<!twice )(?<!twice the )
  is: ' (?:is|equals|=) '
  gives: ',? (?:gives(?: us| you)?|(?:and )?(?:you|we) get|to get|leaves(?: us| you)?(?: with)?|yields|results in|equals|is) '
  zh_is: ' ?,?(?:就是|是|等于|为|得到?|=) ?'
  times: ' ?[×*x] ?'
# A quick test before the slower ones.
operation:
  en: ['(?:add(?:ing)?|(?:sum|product|half|root) of|subtract(?:ing)?|(?:multiply|divid)(?:e|ing)?|twice|off) [$€£¥]?-?\d+|at [$€£¥]?[\d.,]+ each|(?:k|million) \+']
  zh: ['的(?:[和差积]|乘积|一半|平方根|算术)|[倍万每折]|次方']

sum:
  en: ['add(?:ing)? {n} (?:and|to) {n}{gives}{n}', '{whole}sum of {n} and {n}{is}{n}',
       '{first}k \+ {n}k{is}{n}k', '{first} million \+ {n} million{is}{n} million']
  zh: ['{first} ?[与和] ?{n} ?的和{zh_is}{n}', '{first}万元? ?\+ ?{n}万元?{zh_is}{n}万(?![\d一二三四五六七八九多])']
difference:
  zh: ['{first}万元? ?- ?{n}万元?{zh_is}{n}万(?![\d一二三四五六七八九多])']
taken_from:
  en: ['subtract(?:ing)? {n} from {n}{gives}{n}']
product:
  en: ['multiply(?:ing)? {n} (?:by|and) {n}{gives}{n}', '{whole}product of {n} and {n}{is}{n}']
  zh:
    - '{first} ?[与和] ?{n} ?的乘?积{zh_is}{n}|{first} ?的 ?{n} ?倍{zh_is}{n}'
    - '{first}万元?{times}{n}{zh_is}{n}万(?![\d一二三四五六七八九多])'
quotient:
  en: ['divid(?:e|ing) {n} by {n}{gives}{n}']
half:
  en: ['{whole}half of {n}{is}{n}(?! (?:month|week|day|hour|minute)s)']
  zh: ['{first}[元块]? ?的一半{zh_is}{n}']
double:
  en: ['{whole}twice {n}{is}{n}']
  zh: ['{first}[元块]? ?的两倍{zh_is}{n}']
power:
  zh: ['{first} ?的 ?{n} ?次方{zh_is}{n}']
root:
  en: ['{whole}(?<!negative )square root of {n}{is}{n}']
  zh: ['{first} ?的(?:算术)?平方根{zh_is}{n}']
percent_off:
  # "20% off $80 is $16" may give the saving, so only the price that is paid is read.
  en: ['{first}% off {n} (?:comes to|brings it (?:down )?to|leaves) {n}']
tenths:
  zh: ['{first}[元块]?的?(?:东西|商品)?,?打 ?([1-9]5?|[一二三四五六七八九]五?) ?折(?:后|之后)?{zh_is}{n}']
bill:
  en: ['{first} (?!dozen|pairs?|packs?)[a-z]{3,20} at {n} each,? (?:is|costs?|comes? to|(?:so )?(?:the total is|that''s)|for a total of) {n}']
  zh:
    - '{first} ?[件个本张支瓶份台][^\d,。每]{0,5},每[件个本张支瓶份台] ?{n} ?[元块],(?:所以)?(?:一共|总共|共计?|合计)是? ?{n} ?[元块](?![\d一二三四五六七八九多])'
extras:
  en: ['tax\w*|vat|ship\w+|deliver\w+|fees?|tips?|discount\w*|coupon|off|free|plus|includ\w+|with|also|and an?|after']
  zh: ['税|运费|邮费|折|优惠|券|减|送|含|加上|还[买有]|另|[和及]']
