"""One size of a plane or solid figure, from its other sizes or those of a second figure."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Ambiguous, Contradiction, Undetermined
from heartflow.reasoning.families.arithmetic.answers import answer_number
from heartflow.reasoning.families.measures.answers import answer_count
from heartflow.reasoning.families.measures.drawing import DIMENSIONS, EITHER_SIGN, Drawing, Measure
from heartflow.reasoning.families.measures.quantities import Mismatch, Quantity, Unit
from heartflow.reasoning.formats import ROUNDINGS
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.parsing.grammar import Grammar, agreed
from heartflow.reasoning.parsing.patterns import Meaning, Tree
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.positive import NAME, PositiveSystem

_SCHOOL_PI = Fraction("3.14")
# The true value lies between these.
_PI_BOUNDS = ("3.14159265358979", "3.1415926535898")
_MULTIPLE_OF_PI = re.compile(
    r"circle_area|(?<!semi)circle_perimeter|(?:cylinder|cone)_(?:base|lateral|surface|volume)"
)
_LITRES = re.compile(r"升|lit(?:re|er)|(?<![a-z])m?l\b")
_SIDES = [Fraction(size) for size in ("1000", "1", "0.1", "0.01", "0.001", "0.0254", "0.3048")]


def answer_figure(problem: Problem, grammar: Grammar, events: Sequence[Tree]) -> Solution:
    drawing, wanted, asked = Drawing(), None, Meaning()
    for event in events:
        match event:
            case ("ask", measure, *rest):
                wanted, asked = drawing.wanted(measure), tuple(rest)
            case _:
                drawing.note(event)
    if wanted is None or ("铁路" in problem.text and "公路" in problem.text):
        raise Mismatch
    if not asked and wanted.power in (1, 2) and _LITRES.search(problem.lowered):
        raise Ambiguous  # Litres name no unit of length.
    unit, solutions = _unit(drawing, wanted, asked), []
    for found, working in _values(problem, drawing, wanted):
        count = found / unit.size
        proof = [*working, f"⇒ {wanted.text} = {show_number(found)}"]
        if count != found:
            proof.append(f"{show_number(found)} ÷ {show_number(unit.size)} = {show_number(count)}")
        if wanted.power == 0:
            solutions.append(answer_number(problem, count, "".join(map(str, asked)), proof))
        else:
            solutions.append(answer_count(problem, grammar, count, unit, proof))
    return agreed(solutions)


def _values(
    problem: Problem, drawing: Drawing, wanted: Measure
) -> Iterator[tuple[Fraction, list[str]]]:
    """With the working. π is an unknown at first, since it often cancels."""
    stated, formulas = drawing.equations, drawing.formulas()
    if "".join(stated).count(EITHER_SIGN) > 1:
        raise Ambiguous
    cases = dict.fromkeys(tuple(e.replace(EITHER_SIGN, sign) for e in stated) for sign in "+-")
    is_consistent = False
    for case in cases:
        with suppress(Contradiction):
            for extra in _pies(problem, drawing, [*case, *formulas], wanted):
                found = PositiveSystem([*case, *extra, *formulas], problem.budget).value(
                    wanted.text
                )
                is_consistent = True
                yield found, [*case, *extra, *_needed(formulas, [*case, wanted.text])]
    if not is_consistent:
        raise Contradiction


def _pies(
    problem: Problem, drawing: Drawing, equations: list[str], wanted: Measure
) -> list[list[str]]:
    """For each value of π that has to give the same answer, the equation that says so, if any."""
    if drawing.pi:
        return [[f"pi = {show_number(drawing.pi)}"]]
    if "pi" not in NAME.findall(" ".join(equations)):
        return [[]]
    with suppress(Undetermined):
        system = PositiveSystem(equations, problem.budget)
        with suppress(Undetermined):
            if abs(system.value("pi") - _SCHOOL_PI) > Fraction(1, 100):
                raise Contradiction
        system.value(wanted.text)
        return [[]]
    if problem.requests.asked.keys().isdisjoint(ROUNDINGS):
        # A circumference of 18.84 was worked out with 3.14.
        if any(_has_school_pi(*amount) for amount in drawing.amounts):
            return [["pi = 3.14"]]
        raise Abstain("the answer depends on the value taken for π", "答案取决于π的取值")
    # Chinese primary schools round from 3.14 without saying so.
    return [[f"pi = {pi}"] for pi in _PI_BOUNDS + ("3.14",) * (problem.language == "zh")]


def _has_school_pi(measure: Measure, amount: Fraction | Quantity) -> bool:
    size = amount.size if isinstance(amount, Quantity) else amount
    return bool(_MULTIPLE_OF_PI.search(measure.text)) and size.numerator % _SCHOOL_PI.numerator == 0


def _needed(formulas: list[str], lines: list[str]) -> list[str]:
    """The formulas for the sizes that were named, and for the sizes in those formulas."""
    named = set(NAME.findall(" ".join(lines)))
    for _ in range(2):
        needed = [each for each in formulas if named & set(NAME.findall(each.partition("=")[0]))]
        named.update(NAME.findall(" ".join(needed)))
    return needed


def _unit(drawing: Drawing, wanted: Measure, asked: Meaning) -> Unit:
    quantities = [(m.power or 1, a) for m, a in drawing.amounts if isinstance(a, Quantity)]
    if 0 < len(quantities) < len(drawing.amounts):
        raise Mismatch
    if wanted.power == 0 or not (quantities and wanted.power):
        if wanted.power != 0 and asked not in ((), ("degrees",) * (wanted.power is None)):
            raise Mismatch
        return Unit("", Fraction(1))
    dimension = DIMENSIONS[wanted.power]
    if asked:
        if asked[0] != dimension:
            raise Mismatch
        return Unit.of(asked)
    # With no unit named, the answer is in the one that the question uses throughout.
    used = [(unit.size, power) for power, quantity in quantities for unit in quantity.units]
    for side in [size for size, power in used if power == 1] or _SIDES:
        if all(size == side**power for size, power in used) and "map" not in drawing.figures:
            return Unit(dimension, side**wanted.power)
    raise Ambiguous
