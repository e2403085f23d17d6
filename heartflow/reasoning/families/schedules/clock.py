"""Times of day. A stretch of the day is an integer with one bit for each minute."""

from functools import lru_cache
from typing import NamedTuple

from heartflow.reasoning.abstention import Abstain, Unreadable
from heartflow.reasoning.numerals import parse_integer
from heartflow.reasoning.parsing.tokens import Token, Tokens, spell

HOUR, HALF_DAY, DAY = 60, 12 * 60, 24 * 60
WHOLE_DAY = (1 << DAY) - 1
# With no am or pm, a time falls in the twelve hours that start here.
_DAWN = 7 * HOUR
_CLOCK_TAGS = frozenset(["number", "oclock", "half", "unit", "am", "period", "noon"])


def minutes(start: int, end: int) -> int:
    return (1 << end) - (1 << start)


def stretches(times: int) -> list[tuple[int, int]]:
    """The start and end of each unbroken run of minutes."""
    found = []
    while times:
        lowest = times & -times
        past = (times + lowest) & ~times
        found.append((lowest.bit_length() - 1, past.bit_length() - 1))
        times &= -past
    return found


class _Reading(NamedTuple):
    minute: int
    certain: bool
    style: frozenset[str] = frozenset()


class Clock:
    """Reads the times of one question, and writes times in the same style."""

    def __init__(self, chinese: bool) -> None:
        self._chinese = chinese
        self._seen: list[int] = []
        self._guessed: list[int] = []
        self._style: set[str] = set()

    def point(self, tokens: Tokens) -> int:
        return self._settle(self._read(tokens))

    def ranges(self, tokens: Tokens) -> int:
        """`9-10 and from 2 to 3pm`, `before noon`, `下午两点以后`."""
        groups: list[list[Token]] = [[]]
        for token in tokens:
            in_clock = token.tag in _CLOCK_TAGS
            if not (in_clock and groups[-1] and groups[-1][0].tag in _CLOCK_TAGS):
                groups.append([])
            groups[-1].append(token)
        tags = ["", *(group[0].tag for group in groups[1:]), ""]
        times, at = 0, 1
        while at < len(groups):
            if tags[at] in _CLOCK_TAGS:
                joined = tags[at + 1] in ("to", "until") or tags[at - 1 : at + 2 : 2] == [
                    "between",
                    "and",
                ]
                if joined:
                    times |= self._range(tuple(groups[at]), tuple(groups[at + 2]))
                    at += 2
                else:
                    point = self.point(tuple(groups[at]))
                    onwards = tags[at + 1 if self._chinese else at - 1] == "after"
                    times |= minutes(point, DAY) if onwards else minutes(0, point)
            at += 1
        return times

    def check_guesses(self) -> None:
        """A bare "8" is in the morning only if nothing happens at dawn or in the evening."""
        if self._guessed and any(not _DAWN <= seen <= _DAWN + HALF_DAY for seen in self._seen):
            raise Abstain("a time could be am or pm", "分不清上午还是下午")

    def show(self, minute: int) -> str:
        hour, past = divmod(minute, HOUR)
        if "24" in self._style:
            return f"{hour}:{past:02}"
        clock, morning = (hour - 1) % 12 + 1, hour % 24 < 12
        if self._chinese:
            period = (
                "上午" if morning else "中午" if hour == 12 else "下午" if hour < 18 else "晚上"
            )
            written = (
                f"{clock}:{past:02}"
                if ":" in self._style
                else f"{clock}点{f'{past}分' if past else ''}"
            )
            return period + written if "period" in self._style else written
        written = f"{clock}:{past:02}" if past else str(clock)
        return written + ("am" if morning else "pm") if "period" in self._style else written

    def _range(self, first: Tokens, second: Tokens) -> int:
        start, end = self._read(first), self._read(second)
        if end.certain and not start.certain:
            start = _Reading(end.minute - (end.minute - start.minute) % HALF_DAY, True)
        low = self._settle(start)
        high = end.minute if end.certain else low + (end.minute - low) % HALF_DAY
        if not 0 <= low < high <= DAY:
            raise Unreadable(f"{spell(first)}-{spell(second)}")
        self._seen.append(high)
        return minutes(low, high)

    def _settle(self, reading: _Reading) -> int:
        minute = reading.minute
        if not reading.certain:
            minute = _DAWN + (minute - _DAWN) % HALF_DAY
            self._guessed.append(minute)
        self._seen.append(minute)
        return minute

    def _read(self, tokens: Tokens) -> _Reading:
        reading = _read(tokens, self._chinese)
        self._style |= reading.style
        return reading


@lru_cache(maxsize=512)
def _read(tokens: Tokens, chinese: bool) -> _Reading:
    if tokens[0].tag == "noon":
        return _Reading(HALF_DAY, True)
    period, written = "", ""
    for token in tokens:
        if token.tag in ("am", "period"):
            period = token.value
        elif token.tag != "unit":
            written += {"oclock": ":", "half": "30"}.get(token.tag, token.value or token.text)
    hours, _, past = written.replace(".", ":").rstrip(":").partition(":")
    hour, minute = parse_integer(hours), parse_integer(past.lstrip("零") or "0")
    if hour is None or minute is None or minute >= HOUR or hour * HOUR + minute > DAY:
        raise Unreadable(spell(tokens))
    if (past.isdecimal() and len(past) == 1) or (period == "am" and hour > 12):
        raise Unreadable(spell(tokens))
    style = frozenset(":" for token in tokens if ":" in token.text)
    if hour > 12 or (hours.startswith("0") and not period):
        return _Reading(hour * HOUR + minute, True, style | {"24"})
    if not period:
        return _Reading(hour % 12 * HOUR + minute, False, style)
    if chinese and hour == 12:
        # 上午12点 is noon and 晚上12点 midnight, unlike 12am and 12pm.
        time = DAY if tokens[0].text == "晚上" else HALF_DAY + minute
    else:
        afternoon = period == "pm" or (period == "midday" and hour not in (10, 11))
        time = hour % 12 * HOUR + minute + afternoon * HALF_DAY
    return _Reading(time, True, style | {"period"})
