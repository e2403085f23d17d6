"""Tidy Chinese as it is typed, and hide the characters that only look grammatical."""

import re

from heartflow.reasoning.families.logic.grammar import Grammar

GRAMMAR = Grammar(__package__)

_PRIVATE_USE = 0xE000
_MASKS = {ord(c): _PRIVATE_USE + at for at, c in enumerate(GRAMMAR.lines("grammatical")[0])}
_UNMASKS = {mask: character for character, mask in _MASKS.items()}
_COMPOUND = re.compile("|".join(sorted(GRAMMAR.words("compounds"), key=lambda w: (-len(w), w))))
# Tried first, since they overlap a compound: 所有机器 holds no 有机, and 同学会游泳 no 学会.
_WORD = re.compile(f"{GRAMMAR.pattern('overlapping').pattern}|({_COMPOUND.pattern})")
_QUOTED_DENIAL = re.compile('"([^"]{1,100})"(?:这句话|这个说法)?(?:是假的|为假|不成立)(?=[,。])')
_NOISE = re.compile(r"[\"'「」『』《》_]|(?<![A-Za-z]) | (?![A-Za-z])")
_NAME = GRAMMAR.pattern("name").pattern
_VERB = GRAMMAR.pattern("verb").pattern
_START = r"(?:^|(?<=[,。;:]))((?:今天|昨天|明天|那么?)?+)"
_ONE_OF_TWO = (
    r"(?:不是(?=\w{1,9},?就是)|(?<!不)是(?=\w{1,9}或))"
    rf"({_NAME}),?(?:就是|或者?是?)({_NAME})(?!\w)"
)
_CLEFT = re.compile(
    rf"(?:^|(?<=[,。;:]))(\w{{1,6}}?)(?:不是(?=\w+,?就是)|(?<!不)是(?=\w+,?或))({_NAME})(\w{{1,2}})的,?(?:就是|或者?是?)({_NAME})\3的"
)
_SHORT_CLEFT = re.compile(rf"(?<!不)是({_NAME})或者?是?({_NAME})(\w{{1,2}})的(?=[,。])")
_QUOTED_CLAIM = re.compile(r'(?:(?<=[,。则])|(?<=那么))"([^"]{1,100})"[是为]?:?$')
_PARTICLE = re.compile(r"(.)([啊呀哈啦])[?。!]*$")
_SCOPE = rf"(?:^|(?<=[,。;:定出驳明否知设]))({GRAMMAR.pattern('scope').pattern})的?"
# Spoken and inverted wordings, as the grammar knows them.
REWORDINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("啥", "什么"),
        ("(?<=只要)一(?=[下刮停喝吃])", ""),
        ("这(?=能说明)", ""),
        ("是[做干]什么的", "是什么"),
        ("(?:到底|究竟)(?=在哪)", ""),
        ("(?<=[吃喝买选穿])的是(?=什么|哪)", ""),
        (r"((?:如果|只要|若)\w+,)(?:那么?|则)?就?(?:说明|表明)", r"\1"),
        (r"是不是有(?![些的人])(?=\w{2,4}[不没])", "是不是有些"),
        ("(?<=[门窗灯才就会没])打开(?=[了,。吗?]|$)", "开"),
        ("(?:下过|下起了?|开始下)(?=[雨雪])", "下"),
        ("一声[都也]?(?=[没不])", ""),
        ("(?<=[就则也,])不得(?!不)", "不能"),
        ("(?<![必无胡])须(?!知)", "必须"),
        ("[若如]果?(?=并非[^,]+,则?(?:以下|下列|下面|那么?哪|哪))", ""),
        (
            r"(打(?=不开)|[考赶](?=不上)|[买拿找得收](?=不到)|[看听](?=不[见懂到])|通(?=不过))不(.)(?!\2)",
            r"不能\1\2",
        ),
        (r"(?<![受少免忘大])([进出去来上开用走买])不了", r"不能\1"),
        (r"(,(?:现在|今天|而|可|但)[^,。]+(?<!的话),)那么?就?(?=肯定|一定)", r"\1所以"),
        (r"(?<=[,。;])(\w{1,4})是(?=\?$)(?<!的是)(?<!论是)(?<!题是)(?<!项是)(?<!误是)", r"\1是谁"),
        ("(?<=是)(本班|本校|本公司|我们班|我们公司|我们学校)(?=学生|同学|员工|老师)", r"\1的"),
        ("(?<=所有)(本班|本校|本公司)(?=学生|同学|员工|老师)", r"\1的"),
        (rf"{_SCOPE}有人", r"有些\1的人"),
        (rf"{_SCOPE}(有些|有的|所有|每[个位名])的?", r"\2\1的"),
        (
            rf"{_START}([^\W有是]{{1,5}}?)(?:有没有|有|是否)?(?<!不)可能(是\w+?)吗",
            r"\1有可能\2\3吗",
        ),
        (r"(?:无论|不管)是?谁,?(?:只要)?(\w{2,8}?),?都", r"\1的人都"),
        ("说什么也(?=不)", ""),
        ("是?真的?是?假的?(?=[?。呢啊呀]|$)(?<!的真假)(?<!判断真假)", "是真还是假"),
        (rf"{_START}(\w+?)的人?{_ONE_OF_TWO}", r"\1\3或\4\2"),
        (rf"{_START}(\w+?){_ONE_OF_TWO}", r"\1\3或\4是\2"),
        (rf"{_START}(\w+?)的人?是谁(?!\w)", r"\1谁\2"),
        (rf"{_START}(\w+?)是谁(?!\w)", r"\1谁是\2"),
        (rf"({_NAME})[和、]?({_NAME})至少({_VERB})一个人?(?!\w)", r"\1和\2至少有一人\3"),
        (r"([吃喝买])(\w{2,3})(\W?(?:要么|或者?)\1\w+[,。])\2([不没])\1", r"\1\2\3\4\1\2"),
        (rf"{_START}(\w{{1,4}}[里上])没有(?=[,。])", r"\1不在\2"),
    )
]


def tidy(text: str) -> str:
    text = _QUOTED_DENIAL.sub(r"并非\1", text)
    text = _QUOTED_CLAIM.sub(r"\1这句话", text)
    text = _NOISE.sub("", re.sub(r"(?<=[一-鿿]{2}) (?=[一-鿿]{2})", ",", text))
    # The 啦 of a name is no particle, and a name is said more than once.
    if (particle := _PARTICLE.search(text)) and text.count(particle[1] + particle[2]) == 1:
        text = text[: particle.start(2)] + text[particle.end(2) :]
    text = _without_clefts(text)
    for pattern, replacement in REWORDINGS:
        text = pattern.sub(replacement, text)
    return text


def _without_clefts(text: str) -> str:
    """信不是甲写的就是乙写的 is 甲或乙写, and what is later said of 写 is about that letter."""
    text = _SHORT_CLEFT.sub(r"是\1\3的或\2\3的", text)
    cleft = _CLEFT.search(text)
    if cleft is None:
        return text
    thing, first, verb, second = cleft.groups()
    rest = text[cleft.end() :]
    short = "|".join(thing[at:] for at in range(len(thing)))
    it = f"(?:{short}|它)?"
    rest = re.sub(rf"{it}并?不是({_NAME}){verb}的(?!\w)", rf"\1没{verb}", rest)
    rest = re.sub(rf"{it}是({_NAME}){verb}的(?=吗|\W|$)", rf"\1{verb}", rest)
    rest = re.sub(rf"(?:{it}是?谁{verb}[的了]{it}|{verb}{it}的人?是谁?)(?!\w)", f"谁{verb}", rest)
    return f"{text[: cleft.start()]}{first}或{second}{verb}{rest}"


def mask(text: str) -> str:
    """Keep the 都 of 首都 and the 会 of 会员 from being read as grammar."""
    return _WORD.sub(lambda word: word[0].translate(_MASKS) if word[1] else word[0], text)


def unmask(text: str) -> str:
    return text.translate(_UNMASKS)
