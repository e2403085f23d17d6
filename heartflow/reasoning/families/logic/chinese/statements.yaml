# Patterns over one sentence. `p` is sufficient for `q`; `pre` is a subject said before both.
when: |
  如果说?
  假如
  假若
  要是
  只要
  一旦
  倘若
  若是?
  每当
  当(?!且|时|然|上|选)
then: |
  那么
  那(?![个些只])
  则
pre: |
  [^,不没]{0,6}?
clause: |
  [^,]+?(?:,(?:并且|而且|且|或者|或|要么)[^,]+?)*
# With 就 or 才 in it, a clause holds its own consequence.
condition: |
  [^,就才]+?(?:,(?:并且|而且|且|或者|或|要么)[^,]+?)*
denial: |
  (?:并非|并不是|不是(?=所有|每|任何)|非(?=[a-z]$)),?(?P<p>[^,]+|(?:如果|只有|只要)[^,]+,[^,]+)
  (?!.*(?:{when}|只有|除非|或|且|要么))(?P<p>[^,]+?)(?:这句话|这个说法)?(?:是假的|为假|不成立|是不对的)
affirmation: |
  (?P<p>.+?)(?:是真的|为真|(?<=[a-z])成立)
biconditional: |
  (?P<pre>)当且仅当(?P<p>[^,]+?)时?,(?P<q>[^,]+)
  (?P<pre>)(?P<p>[^,]+),?当且仅当(?P<q>[^,]+)
  (?P<pre>)(?P<p>[^,]+)是(?P<q>[^,]+)的(?:充要|充分必要|充分且必要)条件
conditional: |
  (?P<pre>{pre}){when}(?P<p>{condition})(?:的话|的时候|时)?(?:,{then}?|{then})(?P<q>{clause})
  (?P<pre>){when}(?P<p>下大?[雨雪]|停电)了?(?P<q>[^,]*就[^,]+)
  (?P<pre>{pre}){when}(?P<p>[^,]+?)(?:的话)?(?P<q>(?:{pronoun}|{name})?[就便必][^,]+)
  (?P<pre>{pre})(?:只有[当在]?(?=.*时,)|只有|唯有|仅当|必须|除非)(?P<q>{condition})(?:的人|时|之?后|的情况下)?,(?P<p>[^,]*才{clause})
  (?P<pre>)只有(?P<q>下大?[雨雪]|停电)了?(?P<p>[^,]*才[^,]+)
  (?P<pre>{pre})(?:只有|唯有|必须|除非)(?P<q>[^,]+?)(?P<p>(?:{pronoun}|{name})?才[^,]+)
  (?P<pre>)(?P<p>[^,]+)是(?P<q>[^,]+)的充分条件
  (?P<pre>)(?P<q>[^,]+)是(?P<p>[^,]+)的(?:必要条件|前提(?:条件)?)(?P<needed>)
  (?P<pre>{pre})(?:要想|想要)(?P<p>[^,]+),就?(?:必须|得)(?P<q>[^,]+)(?P<needed>)
  (?P<pre>)(?P<p>[^,]+)的话,{then}?(?P<q>[^,]+)
  (?P<pre>)(?P<p>[^,]+)(?:蕴含|蕴涵|意味着|→|->)(?P<q>[^,]+)
  (?P<pre>)(?P<p>[不没未][^,]+?),?(?P<q>就是?[不没未][^,]+)
  (?P<pre>)(?P<p>{weather})(?P<q>(?:{pronoun}|{name})?就[^,]+)
  (?P<pre>(?:{pronoun}|{name})?)每[次逢到](?P<p>[^,]+?),?(?P<q>(?:{pronoun}|{name})?[都就][^,]+)
  (?P<pre>(?:{pronoun}|{name})?)一(?![定个些直起])(?P<p>[^,]+?),?(?P<q>(?:{pronoun}|{name})?就[^,]*[^,了])
  (?P<pre>)(?P<p>{weather})(?P<q>[^,]{1,4}就[^,]*[^,了])
  (?P<pre>(?:{pronoun}|{name})?)(?P<p>(?:{verb}|有(?![些的]))[^,]*?)(?P<q>(?:{pronoun}|{name})?就[^,是在][^,]*(?<!了))
  (?P<pre>)(?P<p>(?:{pronoun}|{name})[^,了]+),(?P<q>(?:{pronoun}|{name})就[^,]*[^,了])
  (?P<pre>)(?!{pronoun}|{name})(?P<q>[^,]+?)(?P<p>才(?:能|可以)[^,]+)
  (?P<pre>)(?P<p>(?:不|没(?!有?人|有一|有任何|有哪|有谁))[^,]+?)(?P<q>不(?:能|可以)[^,]+)(?P<recurs>)
unless: |
  (?P<pre>{pre})(?:除非|必须)(?P<p>{clause}),?(?:否则|不然|要不然)(?P<q>{clause})
  (?P<pre>)(?P<q>[^,]+),除非(?P<p>[^,]+)

each: |
  (?:所有的?|全部的?|一切|凡是?|任何一?{measure}?|每一?{measure}?)
measure: |
  [个只位名种条本件辆家朵棵张台门块颗支座]
# Where a predicate begins, when no 都 marks the place.
predicate_start: |
  [不没]
  是
  会
  能
  可以
  有
  在
  很
  也
  必须
  一定
  {verb}
not_all: |
  {each}?(?P<kind>[^,]+?)并?不[都全](?P<claim>[^,]+)
universal: |
  {each}?(?P<kind>[^,]*?[^,不没能会]),?(?:全都|都|均|皆|一律)(?P<claim>{clause})
  {each}(?P<both>[^,]+)
  (?P<kind>[^,]+的(?:人|东西))(?P<claim>{predicate_start}[^,]*|就[^,]+)
particular: |
  (?:有些|有的|有一些|一些|某些|部分|有部分|至少有一{measure}|存在(?:一些|一{measure})?)(?P<both>[^,]+)
  (?P<kind>)有人(?P<claim>[^,]+)
  有(?P<kind>[^,的些不都]+?)(?P<claim>不?是[^,]+)
indefinite: |
  (?:一|某一?|任何一?){measure}(?P<both>[^,]+)
  (?P<kind>)(?:某人|谁)(?P<claim>[^,]+)
negative: |
  (?:没有|不存在)(?:任何一?{measure}?|一{measure}|哪{measure})(?P<both>[^,]+)
  (?P<kind>)没有?人(?P<claim>[^,]+)
  (?:没有|不存在)(?P<kind>[^,]+?)(?P<claim>不?(?:是|会|能|喜欢)[^,]+)
pair: |
  (?P<p>[^,]+?)[和与、](?P<q>[^,]+?)(?:两人|二人)?之?中?(?P<how>至少|只|恰好)有?一[个人位]人?(?P<claim>[^,]+)
  (?P<p>[^,]+?)[和与跟、](?P<q>[^,不没]+?)(?:两人|两个人|二人)?(?P<how>都)(?P<claim>[^,]+)
not_both: |
  (?P<pair>[^,]+?[和与跟][^,]+?)(?:不能|不会|不可能|不|没有?)(?:都|同时)(?P<claim>[^,]+)
alternatives: |
  (?P<pre>{pre})要么(?P<p>[^,]+?),?要么(?P<q>.+?)(?:,二者必居其一)?(?P<one>)
  (?P<pre>{pre})(?:或者|或是|或)(?P<p>[^,]+?),?(?:或者|或是|或)(?P<q>.+)
  (?P<pre>{pre})不(?P<p>是[^,]+?),?就(?P<q>是[^,]+)
  (?P<pre>)(?P<p>[^,]+?),?(?:或者|或)(?P<q>.+)
conjunction: |
  (?P<pre>{pre})(?:既|不但|不仅|又)(?P<p>[^,]+?),?(?:又|也|而且|还)(?P<q>[^,]+)
  (?P<pre>)(?P<p>[^,]+?),?(?:并且|而且|且|但是?|却|同时)(?P<q>[^,]+)
  (?P<pre>)(?P<p>[^,]*[不没][^,]+?)也(?P<q>[不没][^,]+)
exclusive_ending: |
  ,但?是?(?:两者|二者)?(?:不能|不会|不可)(?:同时.{0,3}|兼得|都.{1,2})$
inclusive_ending: |
  [,(](?:也可能|或者?)(?:两者|二者)都.{1,2}\)?$
