"""Give a number in the format that was asked for, or find it among the options."""

from collections.abc import Sequence
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Ambiguous
from heartflow.reasoning.families.arithmetic.notation import grammar_for, tidy, value
from heartflow.reasoning.formats import ROUNDINGS, show_as, take_format
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.options import choose
from heartflow.reasoning.parsing.grammar import sole
from heartflow.reasoning.problem import Problem, Solution
from heartflow.text import language_of


def read_option(option: str) -> Fraction:
    text = tidy(option.lower())
    meanings = grammar_for(language_of(text)).meanings(text, "option")
    return sole(map(value, meanings))


def show(problem: Problem, number: Fraction, form: str = "") -> str:
    return show_as(number, _format(problem, form))


def _format(problem: Problem, form: str) -> dict[str, str]:
    """`form` is "percent" where the question is about one, or the "fraction" that it suggests."""
    asked = take_format(problem.requests)
    if form and not (asked and form == "fraction") and asked.setdefault("form", form) != form:
        raise Ambiguous
    return asked


def answer_number(problem: Problem, number: Fraction, form: str, proof: Sequence[str]) -> Solution:
    asked = _format(problem, form)
    if not problem.options:
        return Solution(show_as(number, asked), proof)
    wanted = number if asked.keys().isdisjoint(ROUNDINGS) else read_option(show_as(number, asked))
    form = asked.get("form", "")

    def holds(option: str) -> bool:
        offered = read_option(option)
        if form == "percent" and option.replace(".", "").isdigit() and offered == wanted * 100:
            return True
        if offered != wanted and _is_rounded(option, offered, wanted):
            raise Abstain("an option is right only when rounded", "有选项只是近似值")
        return offered == wanted

    return choose(problem, holds, proof)


def _is_rounded(option: str, offered: Fraction, exact: Fraction) -> bool:
    if "/" not in show_number(exact):
        return False
    places = len(option.rstrip("%").partition(".")[2]) + 2 * option.endswith("%")
    return places > 0 and abs(offered - exact) < Fraction(1, 10**places)
