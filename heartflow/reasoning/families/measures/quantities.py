"""Amounts with a dimension, worked out exactly."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import prod

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.arithmetic.notation import value
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.parsing.patterns import Meaning, Tree, branches
from heartflow.reasoning.solvers.operations import apply
from heartflow.resources import load_data
from heartflow.text import Language

_NAMES = load_data(__package__, "words.yaml")["names"]


class Mismatch(Abstain):
    def __init__(self) -> None:
        super().__init__("the units don't fit together", "单位不匹配")


@dataclass(frozen=True, slots=True)
class Unit:
    dimension: str
    size: Fraction

    @classmethod
    def of(cls, meaning: Meaning) -> "Unit":
        dimension, *sizes = meaning
        return cls(str(dimension), Fraction(prod(Fraction(str(size)) for size in sizes)))

    def written(self, count: Fraction, language: Language) -> str:
        names = _NAMES[self.dimension].get(show_number(self.size))
        if not names:
            raise Mismatch
        english, chinese = names
        if language == "zh":
            return f"{show_number(count)}{chinese}"
        plural = "s" * (count != 1 and self.dimension in ("time", "months"))
        return f"{show_number(count)} {english}{plural}"


@dataclass(frozen=True, slots=True)
class Quantity:
    """`size` is in the dimension's base unit. `units` are those that it was written in."""

    size: Fraction
    units: frozenset[Unit]

    @property
    def dimension(self) -> str:
        return next(iter(self.units)).dimension

    def counted_in(self, unit: Unit) -> Fraction:
        if unit.dimension != self.dimension:
            raise Mismatch
        return self.size / unit.size

    def written(self, language: Language) -> str:
        """In its own units, largest first: 2 hours 5 minutes."""
        if self.size < 0:
            raise Abstain("the amount is less than nothing", "结果小于零")
        *larger, smallest = sorted(self.units, key=lambda unit: -unit.size)
        rest, parts = self.size, []
        for unit in larger:
            count, rest = divmod(rest, unit.size)
            parts += [unit.written(Fraction(count), language)] if count else []
        if rest or not parts:
            parts.append(smallest.written(rest / smallest.size, language))
        return (" " * (language == "en")).join(parts)


def quantity_of(tree: Tree) -> Quantity:
    match tree:
        case ("sum", *parts):
            counts = [sum(map(value, branches(part[0]))) for part in parts]
            units = [Unit.of(branches(part)[1:]) for part in parts]
            if any(a.dimension != b.dimension or a.size <= b.size for a, b in pairwise(units)):
                raise Mismatch  # "3 m 2 km" is two things.
            size = sum(count * unit.size for count, unit in zip(counts, units, strict=True))
            return Quantity(Fraction(size), frozenset(units))
        case ("+" | "-" as sign, left, right):
            first, second = quantity_of(left), quantity_of(right)
            if first.dimension == second.dimension:
                size = apply(str(sign), [first.size, second.size])
                return Quantity(size, first.units | second.units)
        case (str(sign), left, number):
            first = quantity_of(left)
            return Quantity(apply(sign, [first.size, value(number)]), first.units)
    raise Mismatch


def working(tree: Tree, language: Language) -> list[str]:
    """A line for each step, in the base unit of the dimension."""
    quantity, (operator, *parts) = quantity_of(tree), branches(tree)
    result = Unit(quantity.dimension, Fraction(1)).written(quantity.size, language)
    if operator == "sum":
        counts = (sum(map(value, branches(part[0])), Fraction()) for part in parts)
        sizes = (Unit.of(branches(part)[1:]).size for part in parts)
        terms = (f"{show_number(a)} × {show_number(b)}" for a, b in zip(counts, sizes, strict=True))
        return [f"{' + '.join(terms)} = {result}"]
    amounts = parts if operator in ("+", "-") else parts[:1]
    operands = [quantity_of(part).size if part in amounts else value(part) for part in parts]
    earlier = [line for amount in amounts for line in working(amount, language)]
    return [*earlier, f"{f' {operator} '.join(map(show_number, operands))} = {result}"]
