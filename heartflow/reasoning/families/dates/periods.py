"""Questions about whole months and years, which name no day."""

from fractions import Fraction

from heartflow.reasoning.abstention import Ambiguous, Undetermined, Unreadable
from heartflow.reasoning.families.dates.days import measure, whole
from heartflow.reasoning.families.dates.wording import WORDS
from heartflow.reasoning.numerals import parse_number
from heartflow.reasoning.options import answer_value
from heartflow.reasoning.parsing.grammar import Grammar, sole
from heartflow.reasoning.parsing.patterns import Meaning, Tree
from heartflow.reasoning.problem import Problem, Solution

# A year and a month, either of which may be missing.
Period = tuple[int | None, int | None]
_ASKS = ("asks_year", "asks_month")


def moved_period(problem: Problem, grammar: Grammar, start: Tree, how: Meaning) -> Solution:
    (year, month), (sign, *amounts) = _period(start), how
    days, months = measure(sign, amounts)
    if days or (month is None and months % 12):
        raise Undetermined
    years, index = divmod((month or 1) - 1 + months, 12)
    moved = None if year is None else year + years, month and index + 1
    if moved[0] is not None and moved[0] < 1:
        raise Ambiguous  # Astronomers have a year 0, and historians don't.
    asks_year, asks_month = (any(cue in problem.lowered for cue in WORDS[k]) for k in _ASKS)
    if (asks_year and year is None) or (asks_month and month is None):
        raise Undetermined
    shown = _written(problem, moved)
    proof = [f"{_written(problem, (year, month))} {sign} {_months(problem, months)} = {shown}"]
    if asks_year != asks_month and not problem.options:
        shown = _written(problem, (moved[0], None) if asks_year else (None, moved[1]))

    def read(option: str) -> Period:
        offered = sole(_period(each) for [each] in grammar.meanings(option.lower(), "period"))
        if [part is None for part in offered] != [part is None for part in moved]:
            raise Unreadable(option)
        return offered

    return answer_value(problem, moved, shown, read, proof)


def periods_apart(problem: Problem, unit: str, start: Tree, end: Tree) -> Solution:
    (first_year, first_month), (last_year, last_month) = _period(start), _period(end)
    if not (first_year and last_year) or bool(first_month) != bool(last_month):
        raise Undetermined
    months = (last_year - first_year) * 12 + (last_month or 0) - (first_month or 0)
    count = Fraction(months, 12 if unit == "year" else 1)
    if count < 0 or count.denominator > 1 or (unit == "month" and not first_month):
        raise Undetermined
    ends = (_written(problem, _period(each)) for each in (start, end))
    counting = problem.say(", counting one end", "（只算一端）")
    proof = [f"{' … '.join(ends)}: {_months(problem, months)}{counting}"]
    return answer_value(problem, count, str(count), lambda option: _count(option, unit), proof)


def _period(tree: Tree) -> Period:
    year, month = (whole(part[0]) if part else None for part in tree)
    if year == 0 or (month is not None and not 1 <= month <= 12):
        raise Undetermined
    return year, month


def _written(problem: Problem, period: Period) -> str:
    year, month = period
    if problem.language == "zh":
        return (f"{year}年" if year else "") + (f"{month}月" if month else "")
    return f"{WORDS['months'][month - 1] if month else ''} {year or ''}".strip()


def _months(problem: Problem, months: int) -> str:
    count, unit = (abs(months), "month") if months % 12 else (abs(months) // 12, "year")
    return f"{count} {WORDS['units'][unit][problem.language]}"


def _count(option: str, unit: str) -> Fraction | None:
    chinese = WORDS["units"][unit]["zh"]
    return parse_number(option.removesuffix("s").removesuffix(unit).removesuffix(chinese))
