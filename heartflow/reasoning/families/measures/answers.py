"""Give an amount, or find it among options that are bare numbers or amounts in any unit."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Unreadable
from heartflow.reasoning.families.arithmetic.notation import value
from heartflow.reasoning.families.measures.quantities import Mismatch, Quantity, Unit, quantity_of
from heartflow.reasoning.formats import ROUNDINGS, show_as, take_format
from heartflow.reasoning.numerals import show_number, show_rounded
from heartflow.reasoning.options import answer_value, choose
from heartflow.reasoning.parsing.grammar import Grammar, sole
from heartflow.reasoning.problem import Problem, Solution

# A decimal that never ends is matched by an option that has this many places right.
_ENOUGH_PLACES = 4


def answer_count(
    problem: Problem, grammar: Grammar, count: Fraction, unit: Unit, proof: Sequence[str]
) -> Solution:
    asked = take_format(problem.requests)
    if asked.get("form") == "percent":
        raise Mismatch
    if not problem.options:
        return Solution(show_as(count, asked), proof)
    if not asked.keys().isdisjoint(ROUNDINGS):
        count = Fraction(show_as(count, asked))

    def holds(option: str) -> bool:
        offered = _read(grammar, option, unit.dimension, unit.size) / unit.size
        places = len(show_number(offered).partition(".")[2])
        if offered == count or "/" not in show_number(count):
            return offered == count
        if places >= _ENOUGH_PLACES:
            return offered == Fraction(show_rounded(count, places))
        if abs(offered - count) < Fraction(1, 10**places):
            raise Abstain("an option is right only when rounded", "有选项只是近似值")
        return False

    return choose(problem, holds, proof)


def answer_quantity(
    problem: Problem, grammar: Grammar, quantity: Quantity, proof: Sequence[str]
) -> Solution:
    shown, dimension = quantity.written(problem.language), quantity.dimension
    return answer_value(
        problem, quantity.size, shown, lambda option: _read(grammar, option, dimension, None), proof
    )


def _read(grammar: Grammar, option: str, dimension: str, bare_unit: Fraction | None) -> Fraction:
    sizes = []
    for meaning in grammar.meanings(option.lower(), "measure_option"):
        if isinstance(meaning[0], str):
            sizes += [value(meaning[0]) * bare_unit] if bare_unit else []
            continue
        with suppress(Mismatch):
            sizes.append(quantity_of(("sum", *meaning)).counted_in(Unit(dimension, Fraction(1))))
    if not sizes:
        raise Unreadable(option)
    return sole(sizes)
