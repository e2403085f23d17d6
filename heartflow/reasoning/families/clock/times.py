"""Times of day, in seconds since midnight."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from heartflow.reasoning.abstention import Abstain, Ambiguous
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.parsing.patterns import Tree, branches

HOUR = 3600
DAY = 24 * HOUR
HALF_DAY = DAY // 2

# For each part of the day, the hours on the 24-hour clock that it can have.
_HOURS = {
    "am": range(12),
    "pm": range(12, 24),
    "morning": range(12),
    "midday": range(11, 14),
    "afternoon": range(12, 20),
    "evening": range(17, 24),
}
_CHINESE_PARTS = ((6, "凌晨"), (12, "上午"), (13, "中午"), (18, "下午"), (24, "晚上"))


class NoSuchTime(Abstain):
    def __init__(self) -> None:
        super().__init__("there is no such time of day", "没有这样的时刻")


@dataclass(frozen=True, slots=True)
class Time:
    """`marked` has am, pm or the like, `full` is on the 24-hour clock, and `open` may be either."""

    seconds: Fraction
    style: Literal["marked", "full", "open"]
    shows_seconds: bool = False

    @classmethod
    def of(cls, tree: Tree) -> "Time":
        _, digits, *marks = branches(tree)
        hour, rest = divmod(length_of(digits), HOUR)
        shows_seconds, mark = len(digits) == 3, str(marks[-1])
        if hour > 23:
            raise NoSuchTime
        if mark == "plain":
            is_full = hour > 12 or str(digits[0]).startswith("0")
            return cls(hour * HOUR + rest, "full" if is_full else "open", shows_seconds)
        # 12 am is midnight, but 上午 12 时 is noon to some.
        fits = [each for each in _HOURS[mark] if each % 12 == hour or each == hour]
        if hour == 12 and mark in ("am", "morning"):
            fits = [0] * (mark == "am")
        if not fits or (mark in ("am", "pm") and not 1 <= hour <= 12):
            raise NoSuchTime
        return cls(fits[0] * HOUR + rest, "marked", shows_seconds)

    def moved(self, seconds: Fraction) -> "Time":
        return replace(self, seconds=(self.seconds + seconds) % DAY)

    def written(self, language: str, *, capitals: bool = False) -> str:
        hour, rest = divmod(self.seconds, HOUR)
        minute, second = divmod(rest, 60)
        tail = f":{minute:02}" + f":{two_digits(second)}" * bool(second or self.shows_seconds)
        if self.style != "marked":
            return f"{hour:0{1 + (self.style == 'full')}}{tail}"
        if language == "zh":
            part = next(name for end, name in _CHINESE_PARTS if hour < end)
            return f"{part}{hour - 12 * (hour > 12)}{tail}"
        half = "am" if hour < 12 else "pm"
        return f"{hour % 12 or 12}{tail} {half.upper() if capitals else half}"


def length_of(digits: Tree) -> Fraction:
    """The seconds in hours, minutes and seconds."""
    hour, minute, second = (Fraction(str(part)) for part in (*digits, "0", "0")[:3])
    if hour.denominator > 1 or minute.denominator > 1 or minute > 59 or second >= 60:
        raise NoSuchTime
    return hour * HOUR + minute * 60 + second


def two_digits(seconds: Fraction) -> str:
    if "/" in (shown := show_number(seconds)):
        raise Ambiguous
    return "0" * (seconds < 10) + shown
