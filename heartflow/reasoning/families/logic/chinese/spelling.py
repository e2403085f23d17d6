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
    rf"(?:不是(?=\w+,?就是)|(?<!不)是(?=\w+或))({_NAME}),?(?:就是|或者?是?)({_NAME})(?!\w)"
)
# Spoken and inverted wordings, as the grammar knows them.
_REWORDINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("啥", "什么"),
        ("是[做干]什么的", "是什么"),
        ("(?:到底|究竟)(?=在哪)", ""),
        ("(?<=[吃喝买选穿])的是(?=什么|哪)", ""),
        (r"((?:如果|只要|若)\w+,)(?:那么?|则)?就?(?:说明|表明)", r"\1"),
        (r"是不是有(?![些的人])(?=\w{2,4}[不没])", "是不是有些"),
        ("(?<=[门窗灯才就会没])打开(?=[了,。吗?]|$)", "开"),
        ("下过(?=[雨雪])", "下"),
        ("(?<=[就则也,])不得(?!不)", "不能"),
        ("(?<![必无胡])须(?!知)", "必须"),
        ("[若如]果?(?=并非[^,]+,则?(?:以下|下列|下面|那么?哪|哪))", ""),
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
    text = _NOISE.sub("", re.sub(r"(?<=[一-鿿]{2}) (?=[一-鿿]{2})", ",", text))
    for pattern, replacement in _REWORDINGS:
        text = pattern.sub(replacement, text)
    return text


def mask(text: str) -> str:
    """Keep the 都 of 首都 and the 会 of 会员 from being read as grammar."""
    return _WORD.sub(lambda word: word[0].translate(_MASKS) if word[1] else word[0], text)


def unmask(text: str) -> str:
    return text.translate(_UNMASKS)
