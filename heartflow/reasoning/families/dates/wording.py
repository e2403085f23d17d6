"""Write a day as the question does or asks, and say how a phrase was worked out."""

from datetime import date

from heartflow.reasoning.families.dates.days import A_MONDAY, World
from heartflow.reasoning.families.dates.reading import Reading
from heartflow.reasoning.parsing.patterns import Meaning, Tree, branches
from heartflow.resources import load_data
from heartflow.text import Language

WORDS = load_data(__package__, "words.yaml")


def weekday_name(day: date, language: Language) -> str:
    return str(WORDS["weekdays"][language][day.weekday()])


def weekday_count(day: date, language: Language) -> str:
    """The weekday of a date, counted from a known Monday."""
    weeks, days = divmod((day - A_MONDAY).days, 7)
    in_weeks, in_days = (WORDS["units"][unit][language] for unit in ("week", "day"))
    start = f"{A_MONDAY} ({weekday_name(A_MONDAY, language)})"
    return f"{day} = {start} {'-' if weeks < 0 else '+'} {abs(weeks)} {in_weeks} + {days} {in_days}"


def in_layout(day: date, layout: Meaning) -> str:
    fields = {
        "yyyy": f"{day.year:04}",
        "yy": f"{day.year % 100:02}",
        "mm": f"{day.month:02}",
        "m": str(day.month),
        "dd": f"{day.day:02}",
        "d": str(day.day),
        "yyyymmdd": day.isoformat().replace("-", ""),
    }
    return "".join(fields.get(str(part), str(part)) for part in layout)


def write(day: date, reading: Reading, world: World, language: Language, with_year: bool) -> str:
    if reading.layout:
        return in_layout(day, reading.layout)
    kind, style, *_ = reading.dates[0]
    if with_year and style == "iso":
        return day.isoformat()
    if language == "zh":
        return f"{day.year}年" * with_year + f"{day.month}月{day.day}日"
    if kind == "slashed":
        first, second = ("dd", "mm") if world.day_first else ("mm", "dd")
        return in_layout(day, (first, "/", second, "/", "yyyy"))
    month = WORDS["months"][day.month - 1]
    if style == "day_first":
        return f"{day.day} {month}" + f" {day.year}" * with_year
    return f"{month} {day.day}" + f", {day.year}" * with_year


def derivation(phrase: Tree, world: World, language: Language, with_year: bool) -> list[str]:
    """A line for each step that leads to the day."""

    def shown(part: Tree) -> str:
        day = world.day(part)
        if world.year is None:
            return weekday_name(day, language)
        return day.isoformat() if with_year else f"????{day.isoformat()[4:]}"

    match phrase:
        case ("shift", start, sign, *amounts):
            length = " ".join(
                f"{count} {WORDS['units'][unit][language]}"
                for count, unit in map(branches, amounts)
            )
            step = f"{shown(start)} {sign} {length} = {shown(phrase)}"
            return [*derivation(start, world, language, with_year), step]
        case ("named", *words):
            name = (" " if language == "en" else "").join(map(str, words))
            return [f"{WORDS['today'][language] if name == 'today' else name} = {shown(phrase)}"]
    return []
