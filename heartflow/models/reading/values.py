"""What a short answer means, however it is written."""

import unicodedata
from fractions import Fraction
from functools import lru_cache

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.words import WORDS, any_of
from heartflow.reasoning.numerals import MAX_DIGITS, parse_number, parse_ordinal

FINAL_PUNCTUATION = " .。!?,;:"

_LOOKALIKES = str.maketrans("−–⁄’‘“”【】「」", '--/\'\'""[]""')
_MIXED_GLYPH = lazy_pattern("(?<=[0-9])(?=[¼-¾⅐-⅞])")
_OTHER_DIGIT = lazy_pattern(r"[^\D0-9]")
_SUPERSCRIPT = lazy_pattern("[⁻⁰¹²³⁴-⁹]+")
_CURRENCY = lazy_pattern(r"^(-?)[$€£¥] ?")
_PERCENT = lazy_pattern(r"(.+?) ?(?:%|percent|per cent)|百分之(.+)")
_SCIENTIFIC = lazy_pattern(r"([-+]?[0-9.]+)(?:e| ?[x×*] ?10\^)([-+]?[0-9]{1,3})")
_MIXED = lazy_pattern(r"(-?)([0-9]+) ([0-9]+ ?/ ?[0-9]+)")
_SPOKEN_FRACTION = lazy_pattern(r"(?:(.+)[ -])?([a-z]+?)s?")
_NEGATIVE = lazy_pattern(rf"{any_of('minus_before')} ?(.+)|(.+?) {any_of('minus_after')}")
_SCALED = lazy_pattern(rf"([0-9][0-9.,]*) ?({any_of('scales')})([0-9].*)?")
_AND_A_HALF = lazy_pattern(r"([^-].*) and a half")
_CURRENCY_SIGN = lazy_pattern("[$€£¥]")
_VERSION = r"[0-9]+(?:\.[0-9]+){2,}"
_DIGITS = r"(?:(?<!\w)-)?(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
# Digits whose spelling matters, as in A-07, 00123 and v1.10.
_SERIAL = r"(?:(?<=[a-z])|(?<=[a-z]-))[0-9]+(?:\.[0-9]+)?|(?<![0-9.])0[0-9]{2,}"
_CODE = lazy_pattern(r"0[0-9]+|0[0-9]/[0-9]+|[0-9]+/0[0-9]+|[0-9]+E[0-9]+|[0-9]{2,}e[0-9]+")
_MONTH = any_of("months")
_DAY = "([0-9]{1,2})(?:st|nd|rd|th)?"
_DATE = lazy_pattern(rf"(?:{_DAY} (?:of )?({_MONTH})|({_MONTH}) {_DAY}),? ([0-9]{{4}})")
_TOKEN = lazy_pattern(rf"({_VERSION}|{_SERIAL})|({_DIGITS})|[^\W\d\u3400-\u9fff]+|[^\s,;、]")

_TRUTHS, TRUTHS_ABROAD = (
    dict.fromkeys(WORDS[f"affirmative{where}"], True)
    | dict.fromkeys(WORDS[f"negative{where}"], False)
    for where in ("", "_abroad")
)


def normalize(text: str) -> str:
    """Full-width and typographic characters become plain ones. 3½ and 10² keep their values."""
    if text.isascii():
        return text
    text = _SUPERSCRIPT.sub(r"^\g<0>", _MIXED_GLYPH.sub(" ", text))
    text = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)
    return unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)


def fold(text: str) -> str:
    """Without differences of case, spacing and final punctuation."""
    spaced = " ".join(normalize(text).casefold().split())
    return spaced.rstrip(FINAL_PUNCTUATION) or spaced


def truth_of(text: str) -> bool | None:
    word = fold(text)
    return _TRUTHS.get(word, TRUTHS_ABROAD.get(word))


def number_of(text: str) -> Fraction | None:
    """The value of `1,200`, `$3.50`, `2/3`, `50%`, `1e3`, `3万`, `two thirds` or `三分之二`."""
    return _value(text) if len(text) <= MAX_DIGITS else None


@lru_cache(maxsize=2048)
def _value(text: str) -> Fraction | None:
    text = _CURRENCY.sub(r"\1", fold(text))
    if (plain := parse_number(text)) is not None:
        return plain
    if found := _PERCENT.fullmatch(text):
        return _divide(number_of(found[1] or found[2]), 100)
    if found := _NEGATIVE.fullmatch(text):
        return _divide(number_of(found[1] or found[2]), -1)
    if found := _SCALED.fullmatch(text):
        return _scaled(*found.groups())
    if (found := _AND_A_HALF.fullmatch(text)) and (whole := parse_number(found[1])) is not None:
        return whole + Fraction(1, 2)
    if found := _SCIENTIFIC.fullmatch(text):
        return _divide(parse_number(found[1]), Fraction(10) ** -int(found[2]))
    if (found := _MIXED.fullmatch(text)) and (part := number_of(found[3])) is not None:
        return _divide(int(found[2]) + part, -1 if found[1] else 1)
    return _fraction(text)


def _date_of(text: str) -> tuple[int, str, int] | None:
    """Only where the month is named, since 3/4 may be either way round."""
    if not (found := _DATE.fullmatch(text)):
        return None
    return int(found[1] or found[4]), found[2] or found[3], int(found[5])


def is_code(text: str) -> bool:
    """Whether it only looks like a number, as `00123`, `03/04` and `12E3` do."""
    return bool(_CODE.fullmatch(normalize(text).strip().rstrip(FINAL_PUNCTUATION)))


def same_meaning(first: str, second: str) -> bool:
    if (folded := fold(first)) == (other := fold(second)):
        return True
    if is_code(first) or is_code(second):
        return "/" in folded and same_items(folded, other)
    if len(set(_CURRENCY_SIGN.findall(folded)) ^ set(_CURRENCY_SIGN.findall(other))) > 1:
        return False
    for meaning in (number_of, truth_of, _date_of):
        value, other_value = meaning(folded), meaning(other)
        if value is not None and other_value is not None:
            return value == other_value
    return same_items(folded, other)


def same_items(first: str, second: str) -> bool:
    shorter, longer = sorted((_items(fold(first)), _items(fold(second))), key=len)
    if len(shorter) > 1 and len(longer) == len(shorter) + 1:
        longer = [item for item in longer if item not in WORDS["conjunctions"]]
    return bool(shorter) and shorter == longer


def _items(text: str) -> list[str | Fraction]:
    """Words, numbers and symbols, without the spaces and commas between them."""
    items: list[str | Fraction] = []
    for token in _TOKEN.finditer(text):
        value = parse_number(token[2]) if token[2] else None
        items.append(token[0] if value is None else value)
    return items


def _scaled(count: str, scale: str, remainder: str | None) -> Fraction | None:
    size, value = int(WORDS["scales"][scale]), parse_number(count)
    rest = number_of(remainder) if remainder else 0
    if value is None or rest is None or rest >= size:
        return None
    # 3万5 is short for 3万5千.
    return value * size + (rest * Fraction(size, 10) if remainder and len(remainder) == 1 else rest)


def _fraction(text: str) -> Fraction | None:
    for sign in ("/", " out of "):
        if sign in text:
            above, _, below = text.partition(sign)
            return _divide(parse_number(above), parse_number(below))
    if "分之" in text:
        below, _, above = text.partition("分之")
        return _divide(parse_number(above), parse_number(below))
    if not (found := _SPOKEN_FRACTION.fullmatch(text)):
        return None
    count = Fraction(1) if found[1] in (None, "a") else parse_number(found[1])
    if found[2] in WORDS["fractions"]:
        return _divide(count, int(WORDS["fractions"][found[2]]))
    # "Third" and "twenty-third" are places, and "ten seconds" is a time.
    parts = parse_ordinal(found[2]) or 0
    return _divide(count, parts) if parts > 2 and parse_ordinal(text) is None else None


def _divide(above: Fraction | None, below: Fraction | int | None) -> Fraction | None:
    return above / below if above is not None and below else None
