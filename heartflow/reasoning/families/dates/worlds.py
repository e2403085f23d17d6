"""List every world in which the facts hold. A question is answered only if they all agree."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from heartflow.reasoning.abstention import Abstain, Ambiguous, Undetermined
from heartflow.reasoning.families.dates.days import (
    FIRST_YEAR,
    TODAY,
    Impossible,
    World,
    add_months,
    measure,
    whole,
)
from heartflow.reasoning.families.dates.reading import Reading, is_day_first, nodes
from heartflow.reasoning.parsing.patterns import Meaning, Tree, leaves

# Every kind of year comes round in 28, and so does every pair of neighbouring kinds.
_EVERY_KIND_OF_YEAR = range(2001, 2029)
# After 30 December, "2 January" is more likely next year's, and the reverse last year's.
_LONGEST_GAP = timedelta(120)

_NEED_A_CALENDAR = ("weekday", "on", "nearest", "nth_weekday", "whether", "tally", "day_of_year")

Fact = tuple[Tree, Tree]


def worlds_of(reading: Reading, clamps: bool) -> list[World]:
    worlds: list[World] = []
    for day_first in _orders(reading):
        for year in _years(reading):
            world = World(year, day_first, clamps)
            with suppress(Impossible):
                _check_dates(world, reading)
                worlds += _satisfying(world, reading.facts)
    if not worlds:
        raise Abstain("no date on the calendar fits", "日历上没有符合条件的日期")
    return worlds


def year_of(phrase: Meaning) -> int | None:
    match phrase:
        case ("date", _, years, _, _) | ("slashed", _, _, years):
            return whole(years[0]) if years else None
    return whole(phrase[1])


def _orders(reading: Reading) -> list[bool]:
    """A stated order holds; then one that a date such as 25/12 shows; then that of the answer."""
    if reading.day_first is not None:
        return [reading.day_first]
    slashed = [phrase for phrase in reading.dates if phrase[0] == "slashed"]
    possible = [first for first in (False, True) if all(whole(p[1 + first]) <= 12 for p in slashed)]
    implied = is_day_first(reading.layout)
    return [bool(implied)] if not slashed or implied in possible else possible


def _years(reading: Reading) -> Sequence[int | None]:
    years = [year_of(phrase) for phrase in reading.dates]
    stated = {year for year in years if year is not None}
    if None in years and len(stated) > 1:
        raise Ambiguous
    return [min(stated)] if stated else _EVERY_KIND_OF_YEAR if years else [None]


def _check_dates(world: World, reading: Reading) -> None:
    days = [(world.day(phrase), year_of(phrase)) for phrase in reading.dates]
    if any(day.year < FIRST_YEAR for day, _ in days):
        said = set(leaves((*reading.facts, reading.question)))
        if reading.facts or not said.isdisjoint(_NEED_A_CALENDAR):
            raise OverflowError
    may_look_back = reading.question[0] in ("ask", "whether") and TODAY in nodes(reading.facts)
    for (first, year), (second, second_year) in pairwise(days):
        gap = abs(first - second) if may_look_back else first - second
        if not (year and second_year) and gap > _LONGEST_GAP:
            raise Ambiguous


def _satisfying(world: World, facts: Sequence[Fact]) -> Iterator[World]:
    """Use the facts in any order, each when one of its sides is known."""
    for index, fact in enumerate(facts):
        for unknown, known in (fact, fact[::-1]):
            name = _name_in(unknown)
            if _name_in(known) not in (None, *world.named) or (
                world.year and known[0] == "weekday"
            ):
                continue
            rest = [*facts[:index], *facts[index + 1 :]]
            if name is None or name in world.named:
                if _holds(world, unknown, known):
                    yield from _satisfying(world, rest)
                return
            for day in _origins(unknown, world.day(known)):
                wider = replace(world, named={**world.named, name: day})
                if _holds(replace(wider, clamps=True), unknown, known):
                    yield from _satisfying(wider, rest)
            return
    if facts:
        raise Undetermined
    yield world


def _name_in(phrase: Tree) -> Tree | None:
    match phrase:
        case ("named", *_):
            return phrase
        case ("shift" | "nearest", start, *_):
            return _name_in(start)
        case ("coming" | "in_week", *_):
            return TODAY
    return None


def _holds(world: World, left: Tree, right: Tree) -> bool:
    for weekday, other in ((left, right), (right, left)):
        if weekday[0] == "weekday":
            return world.day(other).isoweekday() == whole(weekday[1])
    return world.day(left) == world.day(right)


def _origins(phrase: Tree, day: date) -> list[date]:
    """The days that the name in a phrase could be, and maybe some more, if the phrase is `day`."""
    match phrase:
        case ("shift", start, sign, *amounts):
            days, months = measure(sign, amounts)
            origin = add_months(day - timedelta(days), -months)
            # 28, 29, 30 and 31 January are all a month before the end of February.
            later = range(4 if months and origin.day >= 28 else 1)
            return sorted(
                {found for n in later for found in _origins(start, origin + timedelta(n))}
            )
        case ("named", *_):
            return [day]
    raise Undetermined
