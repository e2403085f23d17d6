"""Give a number in the format that was asked for, or find it among the options."""

from collections.abc import Sequence
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Unreadable
from heartflow.reasoning.families.arithmetic.notation import grammar_for, tidy, value
from heartflow.reasoning.numerals import show_number, show_rounded
from heartflow.reasoning.options import choose
from heartflow.reasoning.parsing.grammar import sole
from heartflow.reasoning.parsing.patterns import Tree
from heartflow.reasoning.problem import Problem, Solution
from heartflow.text import language_of

MAX_PLACES = 20


def read_option(option: str) -> Fraction:
    text = tidy(option.lower())
    meanings = grammar_for(language_of(text)).meanings(text, "option")
    return sole(map(value, meanings))


def show(number: Fraction, form: Tree) -> str:
    match form:
        case "fraction":
            return str(number)
        case ("places", str(places)):
            if not places.isdigit() or int(places) > MAX_PLACES:
                raise Unreadable(places)
            return show_rounded(number, int(places))
        case "decimal" | "percent":
            shown = show_number(number * 100 if form == "percent" else number)
            if "/" in shown:
                raise Abstain("the decimal never ends", "结果是无限小数")
            return f"{shown}%" if form == "percent" else shown
    return show_number(number)


def answer_number(problem: Problem, number: Fraction, form: Tree, proof: Sequence[str]) -> Solution:
    if not problem.options:
        return Solution(show(number, form), proof)
    wanted = value(show(number, form)) if isinstance(form, tuple) else number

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
