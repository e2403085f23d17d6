"""Answer the question in one world."""

import re
from calendar import isleap, monthrange
from datetime import date
from fractions import Fraction

from heartflow.reasoning.abstention import Ambiguous, Undetermined, Unreadable
from heartflow.reasoning.families.dates.days import (
    FIRST_YEAR,
    World,
    check_calendars_agree,
    nearest,
    whole,
)
from heartflow.reasoning.families.dates.reading import Reading, nodes
from heartflow.reasoning.families.dates.weeks import count_weekdays, week_numbers
from heartflow.reasoning.families.dates.wording import (
    derivation,
    weekday_count,
    weekday_name,
    write,
)
from heartflow.reasoning.families.dates.worlds import year_of
from heartflow.reasoning.numerals import parse_number
from heartflow.reasoning.options import answer_truth, answer_value, choose
from heartflow.reasoning.parsing.grammar import Grammar, sole
from heartflow.reasoning.parsing.patterns import Meaning, Tree
from heartflow.reasoning.problem import Problem, Solution

_DIGITS_AS_ZEROS = str.maketrans("123456789", "0" * 9)
_DAYS_SUFFIX = re.compile(r" ?(?:days?|天)$")
_WEEKS_SUFFIX = re.compile(r" ?(?:weeks?|周|个星期)$")


class Question:
    def __init__(self, problem: Problem, reading: Reading, grammar: Grammar) -> None:
        self._problem, self._reading, self._grammar = problem, reading, grammar
        self._has_year = any(year_of(phrase) for phrase in reading.dates)

    def answer(self, world: World) -> Solution:
        match self._reading.question:
            case ("ask", str(wanted), phrase) if not self._reading.inclusive:
                return self._which_day(world, wanted, phrase)
            case ("whether", phrase, weekday):
                day = world.day(phrase)
                proof = [*self._steps(world, phrase), weekday_name(day, self._problem.language)]
                return answer_truth(self._problem, day.isoweekday() == whole(weekday), proof)
            case ("apart" | "until" | "in_all" as kind, str(unit), start, end):
                return self._distance(world, str(kind), unit, start, end)
            case ("tally", tuple(weekdays), start, end):
                return self._tally(world, [whole(each) for each in weekdays], start, end)
            case ("week_number", scheme, phrase, *years):
                return self._week_number(world, scheme, phrase, years)
            case ("month_length", tuple(years), *months):
                return self._month_lengths(years, [whole(month) for month in months])
            case ("year_length", year):
                return self._count(365 + isleap(_year(year)), _leap_proof(_year(year)))
            case ("leap", year):
                return answer_truth(self._problem, isleap(_year(year)), _leap_proof(_year(year)))
        raise Undetermined

    def _tally(self, world: World, weekdays: list[int], start: Tree, end: Tree) -> Solution:
        first, last = world.day(start), world.day(end)
        if last < first or not self._has_year:
            raise Undetermined
        is_whole_month = end[-1] == "last" and start[-1] == "1"
        ends_count = {first.isoweekday(), last.isoweekday()}.intersection(weekdays)
        if ends_count and not (self._reading.inclusive or is_whole_month):
            raise Ambiguous
        count, language = count_weekdays(first, last, weekdays), self._problem.language
        span = " … ".join(f"{day} ({weekday_name(day, language)})" for day in (first, last))
        return self._count(count, [f"{span}: {(last - first).days + 1} → {count}"])

    def _week_number(self, world: World, scheme: Tree, phrase: Tree, years: list[Tree]) -> Solution:
        """Weeks are numbered in several ways, so options must leave only one number possible."""
        day, problem = world.day(phrase), self._problem
        if not self._has_year or years not in ([], [str(day.year)]):
            raise Undetermined
        numbers = week_numbers(day)
        if scheme == "iso":
            numbers = {date(_year(str(day.year)), day.month, day.day).isocalendar().week}
        proof = [f"{day}: week {' or '.join(map(str, sorted(numbers)))}"]
        if not problem.options:
            return Solution(str(sole(numbers)), proof)

        def holds(option: str) -> bool:
            if (offered := parse_number(option.lower().removeprefix("week"))) is None:
                raise Unreadable(option)
            return offered in numbers

        return choose(problem, holds, proof)

    def _month_lengths(self, years: Meaning, months: list[int]) -> Solution:
        in_order = months == sorted(set(months)) and 1 <= months[0] <= months[-1] <= 12
        if not in_order or (not years and 2 in months):
            raise Undetermined
        year = _year(years[0]) if years else FIRST_YEAR
        lengths = {month: monthrange(year, month)[1] for month in months}
        proof = [f"{year if years else '????'}-{m:02}: 1 … {n}" for m, n in lengths.items()]
        total = sum(lengths.values())
        if len(months) > 1:
            proof.append(f"{' + '.join(map(str, lengths.values()))} = {total}")
        return self._count(total, proof)

    def _steps(self, world: World, *asked: Tree) -> list[str]:
        """The facts as they hold in this world, and then the way to the day."""
        phrases = [*(side for fact in self._reading.facts for side in reversed(fact)), *asked]
        language, with_year = self._problem.language, self._has_year
        lines = (
            line for phrase in phrases for line in derivation(phrase, world, language, with_year)
        )
        return list(dict.fromkeys(lines))

    def _which_day(self, world: World, wanted: str, phrase: Tree) -> Solution:
        problem, reading = self._problem, self._reading
        day = world.day(phrase)
        if wanted == "day_number" and world.year:
            return self._count(day.day, [*self._steps(world, phrase), f"→ {day.day}"])
        if day.year < FIRST_YEAR and wanted != "date":
            raise OverflowError
        if wanted == "day" and not reading.layout and world.year and not problem.options:
            wanted = self._meaning_of_day(phrase)
        if wanted == "weekday" or (world.year is None and wanted in ("day", "when")):
            shown = weekday_name(day, problem.language)
        elif world.year is None or (
            not self._has_year and "y" in "".join(map(str, reading.layout))
        ):
            raise Undetermined
        else:
            shown = write(
                day, reading, world, problem.language, self._has_year and wanted != "month_day"
            )
        proof = self._steps(world, phrase)
        if wanted == "weekday" and self._has_year:
            proof.append(weekday_count(day, problem.language))
        proof.append(f"→ {shown}")
        if not problem.options:
            return Solution(shown, proof)
        shape = shown.translate(_DIGITS_AS_ZEROS)

        def holds(option: str) -> bool:
            if reading.layout and option.translate(_DIGITS_AS_ZEROS) == shape:
                return option == shown
            meanings = self._grammar.meanings(option.lower(), "option")
            return sole(self._is(day, offered, world) for [offered] in meanings)

        return choose(problem, holds, proof)

    def _meaning_of_day(self, phrase: Tree) -> str:
        """`What day` asks for a weekday if the question has one or names the date, else a date."""
        mentions = nodes((*self._reading.facts, phrase))
        kinds = {node[0] for node in mentions}
        if "on" in kinds or "coming" in kinds or "nearest" in kinds or "nth_weekday" in kinds:
            raise Ambiguous
        if phrase[0] in ("date", "slashed") or "weekday" in kinds:
            return "weekday"
        if self._reading.facts:
            raise Ambiguous
        return "date"

    def _is(self, day: date, option: Tree, world: World) -> bool:
        match option:
            case ("weekday" | "on", *_) if day.year < FIRST_YEAR:
                raise OverflowError
            case ("weekday", weekday):
                return day.isoweekday() == whole(weekday)
            case ("on", weekday, inner):
                return self._is(day, inner, world) and day.isoweekday() == whole(weekday)
            case ("date", _, years, month, number) if world.year and (self._has_year or not years):
                same_year = not years or whole(years[0]) == day.year
                return same_year and (whole(month), whole(number)) == (day.month, day.day)
            case ("slashed", first, second, (year,)) if self._has_year:
                numbers = whole(first), whole(second)
                knows_order = any(phrase[0] == "slashed" for phrase in self._reading.dates)
                if whole(year) != day.year or sorted(numbers) != sorted((day.month, day.day)):
                    return False
                if not knows_order and day.month != day.day <= 12:
                    raise Ambiguous
                return not knows_order or numbers[world.day_first] == day.month
        raise Unreadable(self._problem.options[0])

    def _distance(self, world: World, kind: str, unit: str, start: Tree, end: Tree) -> Solution:
        first, inclusive = world.day(start), self._reading.inclusive
        if end[0] == "weekday" and kind == "until" and whole(end[1]) != first.isoweekday():
            last = nearest(first, "+", whole(end[1]))
        elif world.year is None:
            raise Undetermined
        else:
            last = world.day(end)
        check_calendars_agree(first, last)
        days = (last - first).days
        # 有多少天 counts both ends for some, and "until" a day that is past may mean next year's.
        if (kind == "in_all" and not inclusive) or (days < 0 and kind != "apart"):
            raise Ambiguous
        days = abs(days) + inclusive
        ends = (
            self._problem.say("both ends", "首尾都算")
            if inclusive
            else self._problem.say("one end", "只算一端")
        )
        proof = self._steps(world, start, end)
        if self._has_year:
            proof.append(f"{first} … {last}")
        proof.append(self._problem.say(f"{days} days, counting {ends}", f"{days} 天（{ends}）"))
        if unit == "day":
            return self._count(days, proof)
        if days % 7:
            raise Undetermined
        return self._count(days // 7, [*proof, f"{days} ÷ 7 = {days // 7}"], _WEEKS_SUFFIX)

    def _count(
        self, count: int, proof: list[str], unit: re.Pattern[str] = _DAYS_SUFFIX
    ) -> Solution:
        return answer_value(
            self._problem,
            Fraction(count),
            str(count),
            lambda o: parse_number(unit.sub("", o)),
            proof,
        )


def _year(year: Tree) -> int:
    if not FIRST_YEAR <= whole(year) <= date.max.year:
        raise OverflowError
    return whole(year)


def _leap_proof(year: int) -> list[str]:
    return [", ".join(f"{year} mod {divisor} = {year % divisor}" for divisor in (4, 100, 400))]
