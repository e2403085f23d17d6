"""Units and durations: conversions, sums and comparisons, and the sizes of simple figures."""

import re
from contextlib import suppress
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Contradiction, Unreadable
from heartflow.reasoning.families.arithmetic.answers import answer_number
from heartflow.reasoning.families.arithmetic.notation import grammar_for, refuse_mixed_numbers, tidy
from heartflow.reasoning.families.measures.answers import answer_count, answer_quantity
from heartflow.reasoning.families.measures.figures import answer_figure
from heartflow.reasoning.families.measures.quantities import (
    Mismatch,
    Quantity,
    Unit,
    quantity_of,
    working,
)
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.parsing.grammar import LANGUAGE_FILES, Grammar, agreed
from heartflow.reasoning.parsing.patterns import Meaning
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.operations import apply
from heartflow.resources import load_data

MAX_CHARACTERS = 160

_UNITS = {"en": "english_units.yaml", "zh": "chinese_units.yaml"}
_FIGURES = {"en": "english_figures.yaml", "zh": "chinese_figures.yaml"}
_WORDS = load_data(__package__, "words.yaml")
_CUE = re.compile("|".join(_WORDS["cues"] + _WORDS["figures"]))
_FIGURE_CUE = re.compile("|".join(_WORDS["figures"]))
# The grammar sees only lower case, in which a megagram is a milligram.
_MEGA = re.compile(r"(?<![A-Za-z])M[gmlLs]?(?![a-z])")
_CALENDAR_YEAR = re.compile("[0-9]{4} ?年")


def solve(problem: Problem) -> Solution | None:
    text = problem.lowered
    if len(text) > MAX_CHARACTERS or not _CUE.search(text) or _MEGA.search(problem.text):
        return None
    language = problem.language
    figures = [_FIGURES[language]] if _FIGURE_CUE.search(text) else []
    grammar = grammar_for(
        language, __package__, _UNITS[language], LANGUAGE_FILES[language], *figures
    )
    if not grammar.knows_opening(text) or _CALENDAR_YEAR.search(text):
        return None
    solutions = []
    for meaning in grammar.meanings(tidy(text)):
        with suppress(Mismatch):  # Such as the reading of 3 分 20 秒 with 分 as money.
            solutions.append(_answer(problem, grammar, meaning))
    if not solutions:
        raise Mismatch
    refuse_mixed_numbers(text)
    return agreed(solutions)


def _answer(problem: Problem, grammar: Grammar, meaning: Meaning) -> Solution:
    match meaning:
        case ["convert", tuple(target), amount, *again] if set(again) <= {(), target}:
            unit, quantity = Unit.of(target), quantity_of(amount)
            count = quantity.counted_in(unit)
            if count < 0:
                raise Contradiction
            if amount[0] == "sum" and quantity.units == {unit}:
                raise Mismatch  # There is nothing to convert.
            step = f"{show_number(quantity.size)} ÷ {show_number(unit.size)} = {show_number(count)}"
            return answer_count(
                problem, grammar, count, unit, [*working(amount, problem.language), step]
            )
        case ["work", amount]:
            quantity = quantity_of(amount)
            return answer_quantity(problem, grammar, quantity, working(amount, problem.language))
        case ["share", str(form), part, whole]:
            first, second = quantity_of(part), quantity_of(whole)
            share = apply("÷", [first.counted_in(_base(second)), second.size])
            proof = [f"{show_number(first.size)} ÷ {show_number(second.size)} = {share}"]
            return answer_number(problem, share, form, proof)
        case ["compare", (extreme, *dimensions), *rivals]:
            first, second = (quantity_of(("sum", *rival)) for rival in rivals)
            if dimensions and first.dimension not in dimensions:
                raise Mismatch
            if first.counted_in(_base(second)) == second.size:
                raise Abstain("the two amounts are equal", "两个量相等")
            winner = first if (first.size > second.size) == (extreme == "max") else second
            sizes = " ≠ ".join(show_number(each.size) for each in (first, second))
            return answer_quantity(problem, grammar, winner, [sizes])
        case ["figure", *events]:
            return answer_figure(problem, grammar, events)
    raise Unreadable(problem.text)


def _base(quantity: Quantity) -> Unit:
    return Unit(quantity.dimension, Fraction(1))
