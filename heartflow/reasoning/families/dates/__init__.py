"""Dates and weekdays on the Gregorian calendar."""

from datetime import date
from functools import cache

from heartflow.reasoning.abstention import Contradiction, OverLimit, Undetermined
from heartflow.reasoning.families.dates.days import FIRST_YEAR, Impossible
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

_FILES = {"en": ["english.yaml", "english_questions.yaml"], "zh": ["chinese.yaml"]}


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
    reading = read(meaning)
    question = Question(problem, reading, _grammar(problem.language))
    first, *others = map(question.answer, worlds_of(reading, clamps=bool(problem.options)))
    if any(other.answer != first.answer for other in others):
        raise Undetermined
    return first
