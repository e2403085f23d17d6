"""The time from one moment to another, and how it is written."""

from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Ambiguous, Undetermined
from heartflow.reasoning.families.clock.times import DAY, HALF_DAY, HOUR, NoSuchTime, Time
from heartflow.reasoning.families.dates.days import check_calendars_agree
from heartflow.reasoning.families.dates.reading import read
from heartflow.reasoning.families.dates.worlds import worlds_of
from heartflow.reasoning.parsing.grammar import sole
from heartflow.reasoning.parsing.patterns import Meaning, Tree, branches

_WIDEST_OFFSET = 14


def seconds_between(kind: str, start: Tree, end: Tree) -> Fraction:
    """`kind` is "onward" from the start, "apart" in either order, or "between", which is either."""
    days, times, offsets = ([branches(each[n]) for each in (start, end)] for n in range(3))
    if any(bool(first) != bool(second) for first, second in (days, times, offsets)):
        raise Undetermined
    first, last = (Time.of(each[0]) if each else Time(Fraction(), "full") for each in times)
    seconds = last.seconds - first.seconds - _offset(offsets[1]) + _offset(offsets[0])
    styles = first.style, last.style
    if styles == ("open", "marked") or (styles == ("marked", "open") and days[0]):
        raise Ambiguous
    if days[0]:
        seconds += DAY * _days_between(days[0][0], days[1][0])
        if seconds < 0 and kind == "onward":
            raise Undetermined
        return abs(seconds)
    if styles == ("marked", "open") and kind == "onward" and seconds % HALF_DAY:
        return seconds % HALF_DAY  # "From 9 am to 5:30" ends when the clock next shows that.
    if seconds > 0 and styles != ("marked", "open") and (kind != "apart" or seconds <= HALF_DAY):
        return seconds
    if "open" not in styles and not offsets[0] and seconds < 0:
        if kind == "apart" and seconds >= -HALF_DAY:
            return -seconds
        if kind != "apart" and seconds <= -HALF_DAY:
            return seconds + DAY  # Overnight.
    raise Ambiguous


def in_pattern(seconds: Fraction, pattern: str) -> str:
    """As `hh:mm` or `ddays,hh:mm:ss` asks. What doesn't fit must round down, or there is doubt."""
    has_days, clock = pattern.startswith("ddays"), pattern.removeprefix("ddays").lstrip(",")
    milliseconds = {"hh": 3_600_000, "h": 3_600_000, "mm": 60_000, "ss": 1000, "mmm": 1}
    days, rest = divmod(seconds, DAY) if has_days else (0, seconds)
    written, size = "", Fraction(DAY)
    for field in filter(None, clock.replace(".", ":").split(":")):
        size = Fraction(milliseconds[field], 1000)
        count, rest = divmod(rest, size)
        written += f"{'.' if field == 'mmm' else ':'}{count:0{len(field)}}"
    if rest >= size / 2 or (rest and not clock):
        raise Abstain("the time doesn't fit the format that is asked for", "时间不符合要求的格式")
    return ", ".join(filter(None, [f"{days} days" * has_days, written[1:]]))


def _offset(offset: Meaning) -> int:
    if not offset:
        return 0
    hours, minutes = divmod(int(str(offset[1])), 100)
    if hours > _WIDEST_OFFSET or minutes > 59:
        raise NoSuchTime
    return (hours * HOUR + minutes * 60) * (1 if offset[0] == "+" else -1)


def _days_between(start: Tree, end: Tree) -> int:
    worlds = worlds_of(read((("apart", "day", start, end),)), clamps=False)
    for world in worlds:
        check_calendars_agree(world.day(start), world.day(end))
    return sole((world.day(end) - world.day(start)).days for world in worlds)
