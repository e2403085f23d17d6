"""One size of a rectangle, triangle, box or the like, from its other sizes."""

import re
from collections.abc import Sequence
from fractions import Fraction

from heartflow.reasoning.abstention import Ambiguous, Contradiction
from heartflow.reasoning.families.arithmetic.notation import symbols, value
from heartflow.reasoning.families.measures.quantities import Mismatch, Unit, quantity_of
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.parsing.patterns import Meaning, Tree, branches
from heartflow.reasoning.solvers.expression import parse
from heartflow.reasoning.solvers.linear import System

_BASES = "bases = top + bottom"
_FORMULAS = {
    "rectangle": ["perimeter = 2 × (length + width)", "area = length × width"],
    "square": ["perimeter = 4 × side", "area = side × side"],
    "triangle": ["area = base × height ÷ 2"],
    "parallelogram": ["area = base × height"],
    "trapezium": ["area = bases × height ÷ 2", _BASES],
    "cube": ["edges = 12 × side", "surface = 6 × side × side", "volume = side × side × side"],
    "cuboid": [
        "edges = 4 × (length + width + height)",
        "surface = 2 × (length × width + width × height + height × length)",
        "volume = length × width × height",
    ],
}
_NAME = re.compile("[a-z]+")
_POWERS = {"area": 2, "surface": 2, "volume": 3}
_DIMENSIONS = {1: "length", 2: "area", 3: "volume"}


def size_of(
    figure: Meaning, asked: Meaning, facts: Sequence[Tree]
) -> tuple[Fraction, Unit, list[str]]:
    """The size that is asked for, as a count of a unit, and the working."""
    shape, wanted = str(figure[0]), str(asked[0])
    given, relations = [], []
    for kind, *details in map(branches, facts):
        if kind == "same" and not set(details) <= set(figure):
            raise Mismatch
        if kind == "related":
            relations.append(" ".join(map(symbols, details)))
        elif kind != "same":
            given.append((kind, *details))
    named = [wanted, *(str(name) for name, _ in given)]
    said = {*named, *_NAME.findall(" ".join(relations))}
    names = sorted({"margin", *_NAME.findall(" ".join(_FORMULAS[shape]))})
    if not said <= set(names) or len(set(named)) < len(named):
        raise Mismatch
    sizes, unit = _in_one_unit(given, wanted, asked[1:])
    formulas = [formula for formula in _FORMULAS[shape] if formula.split()[0] in said - {"bases"}]
    formulas += [_BASES] if said & {"top", "bottom"} else []
    working = [*(f"{name} = {show_number(n)}" for name, n in sizes.items()), *relations, *formulas]
    letters = dict(zip(names, "abcdefgh", strict=False))
    lettered = (_NAME.sub(lambda name: letters[name[0]], line).split("=") for line in working)
    system = System((parse(left), parse(right)) for left, right in lettered)
    found = system.value(letters[wanted])
    if min(found, *sizes.values()) <= 0:
        raise Contradiction
    for name in set(_NAME.findall(" ".join(formulas))):
        if system.value(letters[name]) <= 0:
            raise Contradiction
    count = found / unit.size
    return count, unit, [*working, f"⇒ {wanted} = {show_number(found)} → {show_number(count)}"]


def _in_one_unit(
    given: list[Meaning], wanted: str, asked: Meaning
) -> tuple[dict[str, Fraction], Unit]:
    """The sizes in metres or as bare numbers, and the unit of the answer."""
    if all(isinstance(extent, str) for _, extent in given) and not asked:
        return {str(name): value(extent) for name, extent in given}, Unit("", Fraction(1))
    quantities = {str(name): quantity_of(extent) for name, extent in given}
    if any(quantity.dimension != _dimension(name) for name, quantity in quantities.items()):
        raise Mismatch
    sizes = {name: quantity.size for name, quantity in quantities.items()}
    if asked:
        if Unit.of(asked).dimension != _dimension(wanted):
            raise Mismatch
        return sizes, Unit.of(asked)
    # With no unit named, the answer is in the one that the question uses throughout.
    used = [(unit.size, _POWERS.get(name, 1)) for name, q in quantities.items() for unit in q.units]
    length = next((size for size, power in used if power == 1), None)
    if length is None or any(size != length**power for size, power in used):
        raise Ambiguous
    return sizes, Unit(_dimension(wanted), length ** _POWERS.get(wanted, 1))


def _dimension(name: str) -> str:
    return _DIMENSIONS[_POWERS.get(name, 1)]
