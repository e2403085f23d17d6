"""Dates and weekdays on the Gregorian calendar."""

import re
from dataclasses import replace
from datetime import date
from functools import cache

from heartflow.reasoning.abstention import Contradiction, OverLimit, Undetermined
from heartflow.reasoning.families.dates.days import FIRST_YEAR, Impossible
from heartflow.reasoning.families.dates.periods import moved_period, periods_apart
from heartflow.reasoning.families.dates.questions import Question
from heartflow.reasoning.families.dates.reading import read
from heartflow.reasoning.families.dates.wording import WORDS
from heartflow.reasoning.families.dates.worlds import worlds_of
from heartflow.reasoning.parsing.grammar import Grammar, agreed
from heartflow.reasoning.parsing.patterns import Meaning
from heartflow.reasoning.problem import Problem, Solution
from heartflow.resources import load_data
from heartflow.text import Language

MAX_CHARACTERS = 300

_FILES = {
    "en": ["english.yaml", "english_calendar.yaml", "english_questions.yaml"],
    "zh": ["chinese.yaml", "chinese_calendar.yaml"],
}
_SLASHED = re.compile(r"([0-9]{1,2})[-/]([0-9]{1,2})[-/][0-9]{4}")


def solve(problem: Problem) -> Solution | None:
    text = problem.lowered
    if len(text) > MAX_CHARACTERS or not any(cue in text for cue in WORDS["cues"]):
        return None
    meanings = _grammar(problem.language).meanings(text)
    try:
        return agreed(_answer(problem, meaning) for meaning in meanings)
    except Impossible:
        raise Contradiction from None
    except OverflowError:
        years = f"{FIRST_YEAR}–{date.max.year}"
        raise OverLimit(f"the years {years}", f"{years} 年") from None


@cache
def _grammar(language: Language) -> Grammar:
    names = "numeric.yaml", *_FILES[language]
    return Grammar(load_data(__package__, name) for name in names)


def _answer(problem: Problem, meaning: Meaning) -> Solution:
    match meaning:
        case [("period", start, *how)]:
            return moved_period(problem, _grammar(problem.language), start, tuple(how))
        case [("periods_apart", str(unit), start, end)]:
            return periods_apart(problem, unit, start, end)
    reading = read(meaning)
    if reading.day_first is None and not reading.layout:
        reading = replace(reading, day_first=_order_shown(problem.options))
    question = Question(problem, reading, _grammar(problem.language))
    first, *others = map(question.answer, worlds_of(reading, clamps=bool(problem.options)))
    if any(other.answer != first.answer for other in others):
        raise Undetermined
    return first


def _order_shown(options: tuple[str, ...]) -> bool | None:
    """Whether the day comes first, where an option such as 06/25/2024 shows it and none differs."""
    dates = [found for option in options if (found := _SLASHED.fullmatch(option))]
    shown = {side == 1 for found in dates for side in (1, 2) if int(found[side]) > 12}
    return shown.pop() if len(shown) == 1 else None
