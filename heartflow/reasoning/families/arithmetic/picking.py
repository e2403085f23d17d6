"""Pick the largest, the k-th smallest or the closest of some numbers."""

import re
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Ambiguous, Unreadable
from heartflow.reasoning.families.arithmetic.answers import read_option
from heartflow.reasoning.families.arithmetic.notation import symbols, value
from heartflow.reasoning.formats import ROUNDINGS
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.options import bare, choose
from heartflow.reasoning.parsing.patterns import Tree
from heartflow.reasoning.problem import Problem, Solution
from heartflow.resources import load_data

_EQUAL = frozenset(load_data(__package__, "words.yaml")["equal"])
_NEGATIVE_FRACTION = re.compile(r"-\(([0-9]+/[0-9]+)\)")


def pick(
    problem: Problem, extreme: str, place: Fraction, target: list[Fraction], rivals: list[Tree]
) -> Solution:
    """The numbers are in the question or else are the options. `target` is what they are near."""
    if not problem.requests.asked.keys().isdisjoint(ROUNDINGS):
        raise Ambiguous  # The rounding may come before the comparison.
    if rivals:
        named = [(_NEGATIVE_FRACTION.sub(r"-\1", symbols(rival)), value(rival)) for rival in rivals]
    else:
        named = [(option, read_option(option)) for option in problem.options]
    numbers = dict(named)
    if len(numbers) < 2 or place.denominator > 1 or not 1 <= place <= len(numbers):
        raise Unreadable(problem.text)
    sizes = {name: abs(n - target[0]) if target else n for name, n in numbers.items()}
    ranked = sorted(sizes, key=sizes.__getitem__, reverse=extreme == "max")
    winner = ranked[int(place) - 1]
    proof = [f"{name} = {show_number(n)}" for name, n in numbers.items() if name != show_number(n)]
    if target:
        origin = show_number(target[0])
        proof += [f"|{name} - ({origin})| = {show_number(sizes[name])}" for name in ranked]
    else:
        proof.append((" ≥ " if extreme == "max" else " ≤ ").join(ranked))
    # People differ on whether equal numbers share a place.
    leading = sorted((sizes[name] for name, _ in named), reverse=extreme == "max")[: int(place) + 1]
    is_tied = len(set(leading)) < len(leading)
    if is_tied and (place > 1 or target or not problem.options):
        raise Abstain("two of the numbers are equal", "其中两个数相等")
    if not problem.options:
        return Solution(winner, proof)
    all_equal = len(set(numbers.values())) == 1

    def holds(option: str) -> bool:
        if bare(option) in _EQUAL:
            return all_equal
        return read_option(option) == numbers[winner] and not all_equal

    return choose(problem, holds, proof)
