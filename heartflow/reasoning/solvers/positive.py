"""Solve equations whose unknowns are all above zero, exactly, by substitution.

Products and powers are allowed, because a positive unknown can be divided by and has one root.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from operator import and_
from string import ascii_lowercase

from heartflow.reasoning.abstention import Abstain, Contradiction, Undetermined
from heartflow.reasoning.problem import Budget
from heartflow.reasoning.solvers.expression import Expression, Operation, parse
from heartflow.reasoning.solvers.operations import apply

# The unknowns that are multiplied, in order and with repeats, and their coefficient, never zero.
Polynomial = dict[tuple[str, ...], Fraction]
Quotient = tuple[Polynomial, Polynomial]

NAME = re.compile(r"[a-z][a-z_']*")
_ONE: Polynomial = {(): Fraction(1)}


class PositiveSystem:
    """Equations such as `area = length × width`, with `+ - × ÷` and names of any length."""

    def __init__(self, equations: Iterable[str], budget: Budget) -> None:
        self._budget = budget
        self._names: set[str] = set()
        self._solved: list[tuple[str, Quotient]] = []
        waiting = [self._read("({}) - ({})".format(*each.split("=")))[0] for each in equations]
        while waiting := [_without_common_factor(each) for each in waiting if each]:
            if any(map(_has_one_sign, waiting)):
                raise Contradiction
            waiting = self._eliminate(sorted(waiting, key=lambda each: max(map(len, each))))
        for name in self._names:
            # This has the sign of the unknown.
            if max(self._times(*self._reduced(name)).values(), default=0) <= 0:
                raise Contradiction

    def value(self, expression: str) -> Fraction:
        """It can have one value even where its unknowns don't, as a ratio of two may."""
        above, below = self._reduced(expression)
        if not below or above.keys() != below.keys():
            raise Undetermined
        ratio, *others = {above[term] / below[term] for term in below}
        if others:
            raise Undetermined
        return ratio

    def _eliminate(self, equations: list[Polynomial]) -> list[Polynomial]:
        splits = [(each, *split) for each in equations for split in _splits(each)]
        for _, name, power, factor, rest in sorted(splits, key=lambda split: split[2]):
            with suppress(Undetermined):
                scale: Polynomial = {(): 1 / max(factor.values())}
                above, below = (_root(self._times(part, scale), power) for part in (rest, factor))
                solution = above, below
                self._solved.append((name, solution))
                return [self._substitute((each, _ONE), name, solution)[0] for each in equations]
        # side × side = 20 has a solution, which is of no account unless it is asked for.
        for equation, name, _, _, rest in splits:
            others = [each for each in equations if each is not equation]
            if min(rest.values()) > 0 and not any(name in term for each in others for term in each):
                return others
        raise Undetermined

    def _reduced(self, expression: str) -> Quotient:
        quotient = self._read(expression)
        for name, solution in self._solved:
            quotient = self._substitute(quotient, name, solution)
        return quotient

    def _substitute(self, quotient: Quotient, name: str, solution: Quotient) -> Quotient:
        degree = max((term.count(name) for part in quotient for term in part), default=0)

        def replaced(polynomial: Polynomial) -> Polynomial:
            total: Polynomial = {}
            for term, coefficient in polynomial.items():
                power, rest = term.count(name), tuple(each for each in term if each != name)
                factors = [solution[0]] * power + [solution[1]] * (degree - power)
                total = _plus(total, reduce(self._times, factors, {rest: coefficient}))
            return total

        return (replaced(quotient[0]), replaced(quotient[1])) if degree else quotient

    def _read(self, text: str) -> Quotient:
        letters = dict(zip(dict.fromkeys(NAME.findall(text)), ascii_lowercase, strict=False))
        self._names = self._names.union(letters)
        names = {letter: name for name, letter in letters.items()}
        return self._quotient(parse(NAME.sub(lambda name: letters[name[0]], text)), names)

    def _quotient(self, expression: Expression, names: dict[str, str]) -> Quotient:
        if isinstance(expression, str):
            return {(names[expression],): Fraction(1)}, _ONE
        if not isinstance(expression, Operation):
            return {(): expression} if expression else {}, _ONE
        parts = [self._quotient(operand, names) for operand in expression.operands]
        match expression.operator, parts:
            case "×", [(a, b), (c, d)]:
                return self._times(a, c), self._times(b, d)
            case "÷", [(a, b), (c, d)] if c:
                return self._times(a, d), self._times(b, c)
            case "+" | "-" as sign, [(a, b), (c, d)]:
                total = _plus(self._times(a, d), self._times(c, b), 1 if sign == "+" else -1)
                return total, self._times(b, d)
        raise Undetermined

    def _times(self, left: Polynomial, right: Polynomial) -> Polynomial:
        self._budget.spend(len(left) * len(right))
        total: Polynomial = {}
        for term, number in left.items():
            row = {tuple(sorted(term + t)): apply("×", [number, n]) for t, n in right.items()}
            total = _plus(total, row)
        return total


def _plus(left: Polynomial, right: Polynomial, sign: int = 1) -> Polynomial:
    total = dict(left)
    for term, coefficient in right.items():
        total[term] = total.get(term, Fraction()) + sign * coefficient
    return {term: coefficient for term, coefficient in total.items() if coefficient}


def _has_one_sign(polynomial: Polynomial) -> bool:
    """Such a polynomial is never zero."""
    return len({coefficient > 0 for coefficient in polynomial.values()}) == 1


def _without_common_factor(polynomial: Polynomial) -> Polynomial:
    common = reduce(and_, map(Counter, polynomial))
    return {tuple((Counter(term) - common).elements()): n for term, n in polynomial.items()}


def _splits(equation: Polynomial) -> Iterator[tuple[str, int, Polynomial, Polynomial]]:
    """Each way to write it as factor × name ^ power = rest, with a factor that is above zero."""
    for name in dict.fromkeys(name for term in sorted(equation, key=len) for name in term):
        power, *other_powers = {term.count(name) for term in equation} - {0}
        inside = {term: n for term, n in equation.items() if name in term}
        if not other_powers and _has_one_sign(inside):
            sign = 1 if max(inside.values()) > 0 else -1
            factor = {tuple(x for x in term if x != name): sign * n for term, n in inside.items()}
            yield name, power, factor, {t: -sign * n for t, n in equation.items() if name not in t}


def _root(polynomial: Polynomial, degree: int) -> Polynomial:
    if degree == 1:
        return polynomial
    (term, coefficient), *others = polynomial.items()
    if not others and tuple(sorted(term[::degree] * degree)) == term:
        with suppress(Abstain):
            return {term[::degree]: apply("^", [coefficient, Fraction(1, degree)])}
    raise Undetermined
