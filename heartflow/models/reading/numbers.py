"""Find the numbers in a sentence, with the words around them."""

import re
from dataclasses import dataclass
from fractions import Fraction

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.values import normalize, number_of
from heartflow.models.reading.words import WORDS, any_of
from heartflow.reasoning.numerals import CHINESE_NUMERAL, NUMBER_WORDS

_DECIMAL = (
    r"(?:(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?|(?<![A-Za-z0-9.)])\.[0-9]+)"
)
# 千米, 千克 and their like are units.
_SCALE = rf" ?{any_of('scales')}(?![米克瓦卡焦帕])(?:[0-9]+(?:千(?![米克瓦卡焦帕]))?)?"
_IN_DIGITS = lazy_pattern(
    rf"(?:{any_of('minus_before')} ?|(?<![A-Za-z0-9.^)])-|(?<![A-Za-z0-9.^]))[$€£¥]?"
    rf"(?:[0-9]+ (?=[0-9]+/))?{_DECIMAL}"
    rf"(?: ?/ ?[0-9]+| out of [0-9]+|e[-+]?[0-9]+| ?× ?10\^-?[0-9]+| and a half|(?:{_SCALE})+)?"
    rf"(?: ?%| percent| {any_of('minus_after')})?"
)
_NUMBER_WORD = f"(?:{'|'.join(sorted(NUMBER_WORDS))})"
_IN_WORDS = lazy_pattern(
    rf"\b{_NUMBER_WORD}\b(?:[ -]{_NUMBER_WORD}\b)*(?: percent)?"
    rf"|负?{CHINESE_NUMERAL}(?:(?:分之|点){CHINESE_NUMERAL})?(?![共定样些起般])",
    re.IGNORECASE,
)
_NOT_A_COUNT = lazy_pattern(
    r"\b(?:an?|the|this|that|no|which|each) (?:\w+ )?one\b"
    rf"|\b(?:the|these|those|all) {_NUMBER_WORD}\b",
    re.IGNORECASE,
)
_DIGITS = lazy_pattern(rf"(?:(?<![A-Za-z0-9)])-\$?)?{_DECIMAL}")
# Times of day, ratios and versions. 5:00 may be the number 5.
_COMPOUND = lazy_pattern(r"(?<![0-9])[0-9]++(?:(?::(?!00)[0-9]+)+|(?:\.[0-9]+){2,})|(?<=[0-9]):00")
_INEQUALITY = {"<=": "≤", ">=": "≥", "!=": "≠"}
_CALCULATOR = lazy_pattern("<<[^<>]*>>")
_NUMBERING = lazy_pattern(rf"{any_of('numbering')} [0-9]+(?=[:,])|第 ?[0-9一二三四五]+ ?步")
_THOUSANDS = lazy_pattern(r"(?<=[0-9])k\b")
_SPACED_GROUPS = lazy_pattern(r"(?<![0-9.,] )(?<![0-9.,])[0-9]{1,3}(?: [0-9]{3})+(?![0-9/])")
_SHORT_SCALE = lazy_pattern(rf"([$€£¥]{_DECIMAL})({'|'.join(WORDS['short_scales'])})\b")
_ASKS_WITH_COMMAS = lazy_pattern(any_of("asking_with_commas"))
_CONTINENTAL = lazy_pattern(
    r"(?<![0-9.,])(?:[1-9][0-9]{0,2}(?:\.[0-9]{3})+(?:,[0-9]{1,2})?|[0-9]+(?:,|\{,\})[0-9]{1,2})"
    r"(?![.,]?[0-9])"
)
_SWAPPED = str.maketrans(".,", ",.", "{}")
_REACH = 60


@dataclass(frozen=True, slots=True)
class Mention:
    text: str
    value: Fraction
    start: int
    end: int
    # The nearest words on each side.
    before: str
    after: str


def mentions_in(text: str) -> list[Mention]:
    """Those in digits or, if there are none, those in words."""
    found = list(_IN_DIGITS.finditer(_blanked(_COMPOUND, text))) or list(
        _IN_WORDS.finditer(_blanked(_NOT_A_COUNT, text))
    )
    mentions = []
    for number in found:
        start, end = number.span()
        if (value := number_of(number[0])) is not None:
            before, after = text[max(0, start - _REACH) : start], text[end : end + _REACH]
            mentions.append(Mention(number[0], value, start, end, before, after))
    return mentions


def spelled_out(text: str) -> str:
    """With shorthand expanded, and without the numbers that only count steps."""
    for typed, sign in _INEQUALITY.items():
        text = text.replace(typed, sign)
    text = _SHORT_SCALE.sub(lambda found: f"{found[1]} {WORDS['short_scales'][found[2]]}", text)
    text = _SPACED_GROUPS.sub(lambda found: found[0].replace(" ", ","), _CALCULATOR.sub("", text))
    return _NUMBERING.sub("", _THOUSANDS.sub(" thousand", text)).replace("$-", "-$")


def with_decimal_points(text: str, question: str) -> str:
    """70.000 and 3,5 as 70,000 and 3.5, in reply to a question in a language that means that."""
    if not _CONTINENTAL.search(text) or not _ASKS_WITH_COMMAS.search(question):
        return text
    return _CONTINENTAL.sub(lambda number: number[0].translate(_SWAPPED), text)


def last_number(text: str) -> str | None:
    numbers = _DIGITS.findall(normalize(text).replace("{,}", ",").replace(",\\!", ","))
    return numbers[-1].replace("$", "") if numbers else None


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: "_" * len(found[0]), text)
