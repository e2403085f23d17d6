"""Clock times: the time so long before or after another, and the time between two."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

from heartflow.reasoning.abstention import Ambiguous, Contradiction, Undetermined, Unreadable
from heartflow.reasoning.families.arithmetic.answers import answer_number
from heartflow.reasoning.families.clock.spans import in_pattern, seconds_between
from heartflow.reasoning.families.clock.times import DAY, HALF_DAY, HOUR, Time, length_of
from heartflow.reasoning.families.dates.days import Impossible
from heartflow.reasoning.families.dates.reading import CALENDAR_DATES, nodes
from heartflow.reasoning.families.measures.answers import answer_count, answer_quantity
from heartflow.reasoning.families.measures.quantities import Quantity, Unit, quantity_of
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.options import choose
from heartflow.reasoning.parsing.grammar import Grammar, agreed, sole
from heartflow.reasoning.parsing.patterns import Meaning, Tree, leaves
from heartflow.reasoning.problem import Problem, Solution
from heartflow.resources import load_data
from heartflow.text import Language

MAX_CHARACTERS = 220

_FAMILIES = __name__.rpartition(".")[0]
_CUE = re.compile(
    r"[0-9]:[0-9]|[0-9] ?[ap]\.?m\b|o'clock|noon|midnight|midday| past |[点时]"
    r"|in the (?:morn|aftern|even)|how long|duration|elapsed|time difference"
)
# 9:5 is a ratio or a score.
_NO_TIME = re.compile(r":[0-9](?![0-9])|:[0-9]{3}")
_CAPITALS = re.compile(r"[0-9] ?[AP]M")
_WORDS = load_data(__package__, "words.yaml")
_TIMETABLED = frozenset(_WORDS["timetabled"].split())
_VEHICLES = frozenset(_WORDS["vehicles"].split())
_JOURNEYS = ("journey", "trip")
_SECOND = Unit("time", Fraction(1))
_UNITS = frozenset(Unit("time", Fraction(size)) for size in (DAY, HOUR, 60, 1))


def solve(problem: Problem) -> Solution | None:
    text = problem.lowered
    if len(text) > MAX_CHARACTERS or not _CUE.search(text) or _NO_TIME.search(text):
        return None
    # 分 is a minute here, and no money.
    meanings = [m for m in _grammar(problem.language).meanings(text) if "money" not in leaves(m)]
    if not meanings:
        return None
    try:
        return agreed(_answer(problem, meaning) for meaning in meanings)
    except Impossible:
        raise Contradiction from None
    except OverflowError:
        raise Undetermined from None


@cache
def _grammar(language: Language) -> Grammar:
    name = "chinese" if language == "zh" else "english"
    files = [
        load_data(f"{_FAMILIES}.dates", "numeric.yaml"),
        load_data(f"{_FAMILIES}.dates", f"{name}_calendar.yaml"),
        load_data(f"{_FAMILIES}.measures", f"{name}_units.yaml"),
        load_data(__package__, f"{name}.yaml"),
    ]
    return Grammar(files, r"[0-9]+(?:\.[0-9]+)?")


def _answer(problem: Problem, meaning: Meaning) -> Solution:
    named = [part for part in meaning if part[:1] in (("event",), ("again",))]
    words = {*named[0][1:], *_JOURNEYS * (named[0][-1] in _VEHICLES)} if named else set()
    if any(not set(again[1:]) <= words for again in named[1:]):
        raise Unreadable(problem.text)
    if named and named[0][-1] == "flight" and named[0][2:]:
        raise Ambiguous  # "A transatlantic flight" lands on another clock.
    if named and _may_be_minutes(problem, meaning) and _TIMETABLED.isdisjoint(named[0]):
        raise Ambiguous  # A song that starts at 1:20.
    match [part for part in meaning if part not in named]:
        case ["shift", start, sign, amount]:
            length = quantity_of(amount).counted_in(_SECOND)
            if length % 60 and _may_be_minutes(problem, meaning):
                raise Ambiguous
            return _shift(problem, Time.of(start), sign, length, may_be_length=False)
        case ["sum", start, sign, digits]:
            time = Time.of(start)
            if sign == "-" and time.style == "open" and time.seconds < length_of(digits):
                raise Ambiguous  # 9:00 - 10:30 is a range.
            return _shift(problem, time, sign, length_of(digits), time.style != "marked")
        case ["span", str(kind), tuple(unit), start, end]:
            is_in_minutes = problem.requests.asked.get("pattern", "").startswith("mm")
            if is_in_minutes and _may_be_minutes(problem, meaning):
                raise Ambiguous
            return _span(problem, seconds_between(kind, start, end), unit)
        case ["rewrite", time, "marked" | "full" as dial] if not problem.options:
            return _rewrite(problem, Time.of(time), is_marked=dial == "marked")
        case ["hands", time]:
            seconds = Time.of(time).seconds
            hour, minute = seconds % HALF_DAY / 120, seconds % HOUR / 10
            angle = min((hour - minute) % 360, (minute - hour) % 360)
            proof = [f"{show_number(hour)}°, {show_number(minute)}° → {show_number(angle)}°"]
            return answer_number(problem, angle, "", proof)
        case ["turn", str(pace), start, end]:
            seconds = seconds_between("onward", start, end)
            angle = seconds / int(pace)
            proof = [f"{show_number(seconds)} s ÷ {pace} s = {show_number(angle)}°"]
            return answer_number(problem, angle, "", proof)
    raise Unreadable(problem.text)


def _may_be_minutes(problem: Problem, meaning: Meaning) -> bool:
    """Whether nothing shows that 3:20 is hours and minutes, and not minutes and seconds."""
    times = [node for node in nodes(meaning) if node[0] == "time" and isinstance(node[1], tuple)]
    is_bare = all(len(time[1]) == 2 and time[-1] == "plain" for time in times)
    has_date = any(node[0] in CALENDAR_DATES for node in nodes(meaning))
    return is_bare and not (has_date or "h" in problem.requests.asked.get("pattern", ""))


def _shift(
    problem: Problem, start: Time, sign: Tree, length: Fraction, may_be_length: bool
) -> Solution:
    """Where the start may be a length of time too, 20:00 + 5:00 is 01:00 or 25:00."""
    step = length if sign == "+" else -length
    unwrapped, end = start.seconds + step, start.moved(step)
    capitals = bool(_CAPITALS.search(problem.text))
    first, shown = (time.written(problem.language, capitals=capitals) for time in (start, end))
    proof = [f"{first} {sign} {Quantity(length, _UNITS).written(problem.language)} = {shown}"]
    # Without am or pm, an hour after 12:30 is 1:30 to some and 13:30 to others.
    is_doubtful = start.style == "open" and not HOUR <= unwrapped < HALF_DAY + HOUR
    if not problem.options:
        if is_doubtful or (may_be_length and unwrapped != end.seconds):
            raise Ambiguous
        return Solution(shown, proof)

    def holds(option: str) -> bool:
        meanings = _grammar(problem.language).meanings(option.lower(), "time_option")
        offered = sole(Time.of(time) for [time] in meanings)
        if offered.style == "marked" and start.style == "open":
            raise Undetermined
        is_on_a_dial = is_doubtful or (offered.style, start.style) == ("open", "marked")
        return (offered.seconds - end.seconds) % (HALF_DAY if is_on_a_dial else DAY) == 0

    return choose(problem, holds, proof)


def _rewrite(problem: Problem, time: Time, *, is_marked: bool) -> Solution:
    if time.style == "open":
        raise Ambiguous  # 3:40 may be in the afternoon.
    shown = replace(time, style="marked" if is_marked else "full").written(problem.language)
    return Solution(shown, [f"{time.written(problem.language)} = {shown}"])


def _span(problem: Problem, seconds: Fraction, unit: Meaning) -> Solution:
    grammar, length = _grammar(problem.language), Quantity(seconds, _UNITS)
    proof = [f"{show_number(seconds)} s = {length.written(problem.language)}"]
    if len(unit) > 2:
        raise Ambiguous
    if unit:
        wanted = Unit.of(unit)
        return answer_count(problem, grammar, length.counted_in(wanted), wanted, proof)
    if not problem.options and (pattern := problem.requests.take("pattern")):
        return Solution(in_pattern(seconds, pattern), proof)
    return answer_quantity(problem, grammar, length, proof)
