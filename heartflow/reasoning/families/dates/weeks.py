"""Number the weeks of a year, and count weekdays."""

from collections.abc import Collection
from datetime import date

from heartflow.reasoning.families.dates.days import FIRST_YEAR


def week_numbers(day: date) -> set[int]:
    """The numbers that the week of a day has, under every convention in use."""
    passed = day.timetuple().tm_yday - 1
    # Week 1 is the one with 1 January, or the first full one, or the first with four days.
    if day.year >= FIRST_YEAR:
        lags = [day.weekday(), day.isoweekday() % 7]
        return {
            day.isocalendar().week,
            passed // 7 + 1,
            *((passed - lag + 6) // 7 + 1 for lag in lags),
            *((passed - lag) // 7 + 1 for lag in lags),
        }
    # On an unknown calendar, the year may start on any weekday and have a leap day or none.
    numbers = set(range((passed - 7) // 7 + 1, (passed + 7) // 7 + 2))
    return numbers | ({52, 53} if passed < 3 else {1} if passed > 360 else set())


def count_weekdays(first: date, last: date, weekdays: Collection[int]) -> int:
    """Both ends count."""
    weeks, days = divmod((last - first).days + 1, 7)
    extra = ((first.weekday() + n) % 7 + 1 for n in range(days))
    return weeks * len(weekdays) + sum(weekday in weekdays for weekday in extra)
