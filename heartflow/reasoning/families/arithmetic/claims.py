"""Decide a claim: true and false, comparisons of numbers, and not, and, or over them."""

import operator
from collections.abc import Callable
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Contradiction, OverLimit, Unreadable
from heartflow.reasoning.families.arithmetic.notation import symbols
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.parsing.patterns import Tree
from heartflow.reasoning.solvers.expression import parse, value_of
from heartflow.reasoning.solvers.primes import MAX_PRIME, smallest_factor

CONNECTIVES = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}
RELATIONS: dict[str, Callable[[Fraction | int, Fraction | int], bool]] = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}


def bound(claim: Tree, bindings: list[Tree]) -> Tree:
    """Put true or false in the place of each letter."""
    values = {binding[0]: binding[1] for binding in bindings}
    if len(values) < len(set(bindings)):
        raise Contradiction
    if isinstance(claim, str):
        return values.get(claim, claim)
    return tuple(bound(part, bindings) for part in claim)


def decide(claim: Tree, steps: list[str]) -> bool:
    match claim:
        case "true" | "false":
            return claim == "true"
        case ("not", inner):
            truth = not decide(inner, steps)
            shown = f"not {not truth}"
        case (str(name), left, right) if name in CONNECTIVES:
            first, second = decide(left, steps), decide(right, steps)
            truth, shown = CONNECTIVES[name](first, second), f"{first} {name} {second}"
        case (str(name), *operands):
            numbers = [value_of(parse(symbols(operand)), steps) for operand in operands]
            truth, shown = _compare(name, *numbers) if name in RELATIONS else _test(name, numbers)
        case _:
            raise Unreadable(str(claim))
    steps.append(f"{shown} → {truth}")
    return truth


def _compare(relation: str, left: Fraction, right: Fraction) -> tuple[bool, str]:
    if (
        "/" in show_number(left - right)
        and 0 < abs(left - right) < Fraction(1, 100)
        and relation == "="
    ):
        raise Abstain("the two sides are equal only when rounded", "两边只是近似相等")
    return RELATIONS[relation](left, right), f"{show_number(left)} {relation} {show_number(right)}"


def _test(name: str, numbers: list[Fraction]) -> tuple[bool, str]:
    if any(number.denominator != 1 or number <= 0 for number in numbers):
        raise Abstain("it needs positive whole numbers", "这个判断需要正整数")
    number = int(numbers[0])
    if name != "prime":
        divisor, remainder = int(numbers[1]) if name == "multiple" else 2, int(name == "odd")
        return number % divisor == remainder, f"{number} mod {divisor} = {remainder}"
    if number > MAX_PRIME:
        raise OverLimit(f"{MAX_PRIME:,} for a prime", f"质数不大于 {MAX_PRIME:,}")
    factor = smallest_factor(number)
    reason = f"{number} = {factor} × {number // factor}; " if factor < number else ""
    return factor == number > 1, f"{reason}prime({number})"
