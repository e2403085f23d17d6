"""Work out which day a phrase names in one world: one choice of all that the text leaves open."""

from calendar import monthrange
from dataclasses import dataclass, field
from datetime import date, timedelta

from heartflow.reasoning.abstention import Abstain, Ambiguous, Undetermined
from heartflow.reasoning.parsing.patterns import Tree, branches

TODAY = ("named", "today")
# Stands in for any Monday where only weekdays are known.
A_MONDAY = date(2001, 1, 1)
_DAYS = {"day": 1, "week": 7, "day_of_month": 1}
_MONTHS = {"month": 1, "year": 12, "anniversary": 12}
# Earlier dates may be Julian, so they have no weekday here. Shorter years may be abbreviations.
FIRST_YEAR = 1583
FIRST_YEAR_WITHOUT_WEEKDAYS = 1000
# Counting across one of these gives one result on the Julian calendar and another on ours.
_JULIAN_BREAKS = [
    *((date(year, 2, 28), date(year, 3, 1)) for year in (1000, 1100, 1300, 1400, 1500)),
    (date(1582, 10, 4), date(1582, 10, 15)),
]


class Impossible(Exception):
    """The facts don't hold in this world."""


@dataclass(frozen=True, slots=True)
class World:
    # The year of dates that give none; None where the text has only weekdays.
    year: int | None
    day_first: bool
    # Whether a month after 31 January may be taken as the last day of February.
    clamps: bool
    named: dict[Tree, date] = field(default_factory=dict)

    def day(self, phrase: Tree) -> date:
        match phrase:
            case ("named", *_):
                if phrase not in self.named:
                    raise Undetermined
                return self.named[phrase]
            case ("shift", start, sign, *amounts):
                return self.shifted(self.day(start), sign, amounts)
            case ("weekday", weekday) if self.year is None:
                return A_MONDAY + timedelta(whole(weekday) - 1)
            case ("on", weekday, inner):
                if (day := self.day(inner)).isoweekday() != whole(weekday):
                    raise Impossible
                return day
            case ("also", inner, month, number):
                day = self.day(inner)
                if (day.month, day.day) != (whole(month), whole(number)):
                    raise Impossible
                return day
            case ("nearest", start, sign, weekday):
                return nearest(self.day(start), sign, whole(weekday))
            case ("in_week", str(weeks), weekday):
                return _in_week(self.day(TODAY), int(weeks), whole(weekday))
            case ("coming", sign, weekday):
                # "Next Friday" is the first one to come for some, and next week's for others.
                day = nearest(self.day(TODAY), sign, whole(weekday))
                if day != _in_week(self.day(TODAY), int(f"{sign}1"), whole(weekday)):
                    raise Ambiguous
                return day
        return self._calendar_date(phrase)

    def _calendar_date(self, phrase: Tree) -> date:
        match phrase:
            case ("date", _, years, month, day):
                return _date(years[0] if years else str(self.year), whole(month), day)
            case ("slashed", first, second, (year,)):
                month, day = (second, first) if self.day_first else (first, second)
                return _date(year, whole(month), day)
            case ("day_of_year", year, "last"):
                return _date(year, 12, "last")
            case ("day_of_year", year, place):
                found = _date(year, 1, "1") + timedelta(whole(place) - 1)
                if found.year == whole(year):
                    return found
                raise Impossible
            case ("quarter_end", year, quarter):
                return _date(year, 3 * whole(quarter), "last")
            case ("nth_weekday", year, month, place, weekday):
                last = _date(year, whole(month), "last")
                days = [last.replace(day=n) for n in range(1, last.day + 1)]
                days = [day for day in days if day.isoweekday() == whole(weekday)]
                if place == "last" or 1 <= whole(place) <= len(days):
                    return days[-1 if place == "last" else whole(place) - 1]
                raise Impossible
        raise Undetermined

    def shifted(self, day: date, sign: Tree, amounts: list[Tree]) -> date:
        days, months = measure(sign, amounts)
        first_year = FIRST_YEAR if day.year >= FIRST_YEAR else FIRST_YEAR_WITHOUT_WEEKDAYS
        if months:
            if self.year is None:
                raise Undetermined
            moved = add_months(day, months)
            if moved.day != day.day and (not self.clamps or amounts[0][1] == "anniversary"):
                raise Abstain("that month has no such day", "那个月没有这一天")
            day = moved
        end = day + timedelta(days)
        if end.year < first_year:
            raise OverflowError
        check_calendars_agree(day, end)
        return end


def check_calendars_agree(*days: date) -> None:
    first, last = min(days), max(days)
    if first.year < FIRST_YEAR_WITHOUT_WEEKDAYS:
        raise OverflowError
    if first.year < FIRST_YEAR and any(first < b and last >= a for a, b in _JULIAN_BREAKS):
        raise Abstain("the Julian and Gregorian calendars differ here", "儒略历与公历在此不一致")


def measure(sign: Tree, amounts: list[Tree]) -> tuple[int, int]:
    """A length of time in days and in months, which have no fixed number of days."""
    days = months = 0
    for count, unit in map(branches, amounts):
        if unit == "day_of_month" and not 1 <= whole(count) <= 31:
            raise Impossible
        if unit == "hour":
            if whole(count) % 24:
                raise Undetermined
            days += whole(count) // 24
        days += whole(count) * _DAYS.get(str(unit), 0)
        months += whole(count) * _MONTHS.get(str(unit), 0)
    return (days, months) if sign == "+" else (-days, -months)


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    if not date.min.year <= year <= date.max.year:
        raise OverflowError
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def nearest(start: date, sign: Tree, weekday: int) -> date:
    step = 1 if sign == "+" else -1
    return start + timedelta(step * ((step * (weekday - start.isoweekday()) - 1) % 7 + 1))


def whole(number: Tree) -> int:
    if not isinstance(number, str) or not number.isdigit():
        raise Undetermined
    return int(number)


def _in_week(today: date, weeks: int, weekday: int) -> date:
    return today + timedelta(7 * weeks + weekday - today.isoweekday())


def _date(year: Tree, month: int, day: Tree) -> date:
    if not FIRST_YEAR_WITHOUT_WEEKDAYS <= whole(year) <= date.max.year:
        raise OverflowError
    if not 1 <= month <= 12:
        raise Impossible
    length = monthrange(whole(year), month)[1]
    if day != "last" and not 1 <= whole(day) <= length:
        raise Impossible
    return date(whole(year), month, length if day == "last" else whole(day))
