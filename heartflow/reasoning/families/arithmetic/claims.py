"""Decide a claim: true and false, comparisons of numbers, and not, and, or over them."""

import operator
from collections.abc import Callable
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Contradiction, Unreadable
from heartflow.reasoning.families.arithmetic.notation import symbols
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.parsing.patterns import Tree
from heartflow.reasoning.solvers.expression import parse, value_of
from heartflow.reasoning.solvers.primes import prime_factors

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
    number = numbers[0]
    if name in ("prime", "composite"):
        factors = prime_factors(number)
        truth = len(factors) == 1 if name == "prime" else len(factors) > 1
        return truth, f"{number} = {' × '.join(map(str, factors)) or 1}; {name}({number})"
    divisor = numbers[1] if name == "multiple" else Fraction(2)
    if number.denominator != 1 or divisor.denominator != 1 or min(number, divisor) <= 0:
        raise Abstain("it needs positive whole numbers", "这需要正整数")
    return number % divisor == (name == "odd"), f"{number} mod {divisor} = {number % divisor}"
