"""Exact numbers from digits, English words and Chinese numerals. The whole text must be read."""

import re
from fractions import Fraction
from functools import lru_cache

MAX_DIGITS = 100
_MAX_PLACES = 20

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_UNITS = {word: value for value, word in enumerate(_SMALL.split())}
_DECADES = {word: value * 10 for value, word in enumerate(_TENS.split(), 2)}
_SCALES = {"billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}
_CHINESE_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_CHINESE_SCALES = {"亿": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}
_IRREGULAR_ORDINALS = {
    "first": "one",
    "second": "two",
    "third": "three",
    "fifth": "five",
    "eighth": "eight",
    "ninth": "nine",
    "twelfth": "twelve",
}

NUMBER_WORDS = frozenset([*_UNITS, *_DECADES, *_SCALES])
CHINESE_NUMERAL = "[零〇一二两三四五六七八九十百千万亿]+"

_DIGITS = re.compile(r"[-+]?(?:(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?|\.[0-9]+)")
_CHINESE = re.compile(f"负?{CHINESE_NUMERAL}(?:点[零〇一二三四五六七八九]+)?")
_ORDINAL = re.compile(rf"([0-9]+)(?:st|nd|rd|th)|第 ?([0-9]+|{CHINESE_NUMERAL})")


@lru_cache(maxsize=4096)
def parse_number(text: str) -> Fraction | None:
    """`1,200`, `-3.5`, `twenty-one` or `三百零五`; None for anything else."""
    text = text.strip().lower()
    if len(text) > MAX_DIGITS:
        return None
    if _DIGITS.fullmatch(text):
        return Fraction(text.replace(",", ""))
    if _CHINESE.fullmatch(text):
        return _chinese(text)
    value = None if text.startswith("-") else _english(text.replace("-", " ").split())
    return None if value is None else Fraction(value)


def parse_integer(text: str) -> int | None:
    value = parse_number(text)
    return value.numerator if value is not None and value.denominator == 1 else None


@lru_cache(maxsize=1024)
def parse_ordinal(text: str) -> int | None:
    """`third`, `twenty-first`, `3rd` or `第三`."""
    text = text.strip().lower()
    if found := _ORDINAL.fullmatch(text):
        return parse_integer(found[1] or found[2])
    head, _, last = text.replace("-", " ").rpartition(" ")
    if last in _IRREGULAR_ORDINALS:
        return _english([*head.split(), _IRREGULAR_ORDINALS[last]])
    if last.endswith("th"):
        return _english([*head.split(), re.sub("ie$", "y", last[:-2])])
    return None


def show_number(value: Fraction) -> str:
    """`12`, `0.375` or, where the decimal would never end, `1/3`."""
    if value.denominator == 1:
        return str(value.numerator)
    for places in range(1, _MAX_PLACES + 1):
        if 10**places % value.denominator == 0:
            return show_rounded(value, places)
    return str(value)


def show_rounded(value: Fraction, places: int) -> str:
    """A decimal with so many places. A half is rounded away from zero, as at school."""
    scaled = int(abs(value) * 10**places + Fraction(1, 2))
    whole, part = divmod(scaled, 10**places)
    sign = "-" if value < 0 and scaled else ""
    return f"{sign}{whole}.{part:0{places}}" if places else f"{sign}{whole}"


def _english(words: list[str]) -> int | None:
    for name, scale in _SCALES.items():
        if name not in words:
            continue
        at = words.index(name)
        head, tail = words[:at], words[at + 1 :]
        count = 1 if head == ["a"] else _english(head)
        rest = _english(tail[1:] if tail[0] == "and" else tail) if tail else 0
        if not count or rest is None or rest >= scale or count >= scale:
            return None
        return count * scale + rest
    match words:
        case [word]:
            return _UNITS.get(word, _DECADES.get(word))
        case [decade, unit] if decade in _DECADES and 0 < _UNITS.get(unit, 0) < 10:
            return _DECADES[decade] + _UNITS[unit]
    return None


def _chinese(text: str) -> Fraction | None:
    before, _, after = text.removeprefix("负").replace("〇", "零").partition("点")
    whole = _chinese_whole(before)
    if whole is None or (after and re.search("[百千万亿][^十百千万亿]$", before)):
        return None
    value = Fraction(f"{whole}.{''.join(str(_CHINESE_DIGITS[digit]) for digit in after)}0")
    return -value if text.startswith("负") else value


def _chinese_whole(text: str) -> int | None:
    """一百五 is 150, as in speech. 三四 ("three or four") and 十两 (a weight) are no numbers."""
    for name, scale in _CHINESE_SCALES.items():
        head, found, tail = text.partition(name)
        if not found:
            continue
        count = 1 if name == "十" and not head else _chinese_whole(head)
        rest = _chinese_whole(tail.removeprefix("零")) if tail else 0
        if not count or rest is None or rest >= scale or count >= scale or tail in ("零", "两"):
            return None
        if scale <= 1000 and count > 9:
            return None
        if len(tail) == 1 and rest < 10:
            return count * scale + rest * scale // 10
        skips_a_place = 0 < rest < scale // 10
        return None if skips_a_place and not tail.startswith("零") else count * scale + rest
    return _CHINESE_DIGITS.get(text)
