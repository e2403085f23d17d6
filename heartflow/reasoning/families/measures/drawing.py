"""The figures that a question names, and the equations that it states about their sizes.

    [figure [KIND] [new] [THING...]]    a mention, after which a size with no owner is this figure's
    [size NAME EVENT...]                a size, after the events that name its owner
    [+ A B]  [- A B]  [short A B]  [apart A B]  [÷ A B]  [times A NUMBER]       measures
    [is MEASURE EXTENT]  [equal MEASURE MEASURE]  [alike NAME...]  [scaled SIZE NUMBER]

A size after a change of scale has a prime on its name.
"""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from heartflow.reasoning.abstention import Ambiguous
from heartflow.reasoning.families.arithmetic.notation import value
from heartflow.reasoning.families.measures.formulas import FORMULAS, UNTIED, power_of
from heartflow.reasoning.families.measures.quantities import Mismatch, Quantity, quantity_of
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.parsing.patterns import Meaning, Tree
from heartflow.reasoning.solvers.positive import NAME

DIMENSIONS = {1: "length", 2: "area", 3: "volume"}
# Stands for + or -, where a question doesn't say which of two sizes is the larger.
EITHER_SIGN = "±"

# What a figure may mean by a name that its formulas lack.
_SYNONYMS = {
    "base_area": ["face"],
    "footprint": ["area", "base_area", "face"],
    "capacity": ["volume"],
}
_OWN_NAME = re.compile(r"\b(?!pi\b)[a-z_]+")
_RANKS = {"larger", "smaller"}
# "One of its angles" may be any of them, so it can't be asked for.
_INDEFINITE = {"angle", "acute_angle", "arm"}
_WIDEST_MAP_METRES = 10


@dataclass(frozen=True, slots=True)
class Measure:
    text: str
    name: str
    power: int | None


@dataclass(slots=True)
class Drawing:
    # Each figure's kind, with the words for the thing that has this shape.
    figures: dict[str, Meaning] = field(default_factory=dict)
    equations: list[str] = field(default_factory=list)
    amounts: list[tuple[Measure, Fraction | Quantity]] = field(default_factory=list)
    pi: Fraction | None = None
    is_scaled: bool = False
    _focus: str | None = None
    _given: set[Measure] = field(default_factory=set)
    _named: dict[str, set[str]] = field(default_factory=dict)
    _route: list[Tree] = field(default_factory=list)
    _has_wire: bool = False
    _is_remade: bool = False

    def formulas(self) -> list[str]:
        return [
            _OWN_NAME.sub(rf"{kind}_\g<0>{mark}", formula)
            for kind in self.figures
            for formula in _formulas(kind)
            for mark in ("", "'")[: 1 + self.is_scaled]
        ]

    def note(self, event: Tree) -> None:
        match event:
            case ("figure", tuple(kind), is_new, tuple(thing)):
                self._focus = self._find("_".join(map(str, kind)), bool(is_new), thing)
            case ("it",) if self._is_focus_clear():
                pass
            case ("only", *kinds) if list(self.figures) == kinds:
                pass
            case ("both",) if len(self.figures) == 2:
                self._focus = None
            case ("nth", str(place)) if len(self.figures) == 2:
                self._focus = list(self.figures)[int(place)]
            case ("alike", *names) if len(self.figures) == 2:
                for name in names:
                    first, second = (self._shared(kind, str(name)) for kind in self.figures)
                    self._equate(first, second)
            case ("was_remade",) if self._is_remade:
                pass
            case ("route", *places) if self._route in ([], places) or not places:
                self._route = places or self._route
            case ("wire",) if "semicircle" not in self.figures:  # Its straight side may be a wall.
                self._has_wire = True
            case ("remade", *names) if self._has_wire or names != ["perimeter"]:
                self._is_remade = True
                self.note(("alike", *names))
            case ("works_out_as", measure, number):
                self.equations.append(f"{self._measure(measure).text} = {_number(value(number))}")
            case ("is", measure, extent):
                self._give(self._measure(measure), extent)
            case ("are", tuple(names), *extents):
                for name, extent in zip(names, extents, strict=True):
                    self._give(self._size(self._focus, str(name)), extent)
            case ("equal", left, right):
                self._equate(*self._two(left, right))
            case ("scaled", measure, factor):
                size, self.is_scaled = self._measure(measure), True
                self.equations.append(f"{size.text}' = {size.text} × {_number(value(factor))}")
            case ("pi", number) if 3 <= value(number) < Fraction(16, 5) and not self.pi:
                self.pi = value(number)
            case _:
                raise Mismatch

    def wanted(self, tree: Tree) -> Measure:
        if not self._is_focus_clear():
            self._focus = None  # The question has to say which figure it is about.
        measure = self._measure(tree)
        if measure in self._given or measure.name in _INDEFINITE:
            raise Mismatch
        if self.is_scaled and "'" not in measure.text:
            raise Ambiguous  # The size before the change, or after it?
        return measure

    def _is_focus_clear(self) -> bool:
        """Where one figure was remade as another, "it" is the new one."""
        return len(self.figures) < 2 or (self._is_remade and self._focus == [*self.figures][-1])

    def _measure(self, tree: Tree, like: str = "") -> Measure:
        """A size named "same" is `like` the one before it: 圆柱的高是圆锥的2倍."""
        match tree:
            case ("size", str(name), *events):
                for event in events:
                    self.note(event)
                return self._size(self._focus, like if name == "same" else name)
            case ("times", measure, factor):
                size = self._measure(measure, like)
                return Measure(f"{size.text} × {_number(value(factor))}", size.name, size.power)
            case ("by_share", way, measure, share):
                factor = str(1 + value(share) * (1 if way == "-" else -1))
                return self._measure(("times", measure, factor), like)
            case ("growth", measure) if self.is_scaled:
                size = self._measure(measure)
                self.equations.append(f"growth = {size.text}' - {size.text}")
                return Measure(f"{size.text}' ÷ {size.text}", "", 0)
            case (str(sign), left, right):
                first, second = self._two(left, right)
                if first.power != second.power or first.text == second.text:
                    raise Mismatch
                if sign == "short":
                    first, second = second, first
                if sign in ("+", "÷"):
                    power = 0 if sign == "÷" else first.power
                    return Measure(f"({first.text} {sign} {second.text})", "", power)
                # With a name of its own, the difference has to be above zero.
                name = "difference" + "_" * sum("difference" in each for each in self.equations)
                either = f"(0 {EITHER_SIGN} 1) × " * (sign == "apart")
                self.equations.append(f"{either}{name} = {first.text} - {second.text}")
                return Measure(name, "", first.power)
        raise Mismatch

    def _two(self, left: Tree, right: Tree) -> tuple[Measure, Measure]:
        first, focus = self._measure(left), self._focus
        second = self._measure(right, first.name)
        self._focus = focus
        return first, second

    def _equate(self, first: Measure, second: Measure) -> None:
        if first.power != second.power or first.text == second.text:
            raise Mismatch
        self.equations.append(f"{first.text} = {second.text}")

    def _give(self, measure: Measure, extent: Tree) -> None:
        if self.is_scaled:
            raise Mismatch  # It may be a size from before the change or after it.
        match extent:
            case ("sum", *_):
                quantity = quantity_of(extent)
                if quantity.dimension != DIMENSIONS.get(measure.power or 0):
                    raise Mismatch
                if measure.name == "drawn" and quantity.size > _WIDEST_MAP_METRES:
                    raise Mismatch
                self.amounts.append((measure, quantity))
                size = quantity.size
            case ("degrees", number) if measure.power is None:
                size = value(number)
            case ("plain", number):
                size = value(number)
                self.amounts += [(measure, size)] if measure.power else []
            case _:
                raise Mismatch
        self._given.add(measure)
        self.equations.append(f"{measure.text} = {_number(size)}")

    def _find(self, kind: str, is_new: bool, thing: Meaning) -> str:
        known = [each for each in self.figures if not kind or f"_{each}".endswith(f"_{kind}")]
        if not kind:
            known = [each for each in known if _names(thing, self.figures[each])]
        if len(known) == 1 and not is_new and _names(thing, self.figures[known[0]]):
            return known[0]
        if known or not kind or len(self.figures) == 2:
            raise Mismatch
        self.figures[kind] = thing
        return kind

    def _shared(self, kind: str, name: str) -> Measure:
        is_solid = "volume" in " ".join(_formulas(kind))
        return self._size(kind, "base_area" if name == "base" and is_solid else name)

    def _size(self, kind: str | None, name: str) -> Measure:
        if kind is None or (name == "surface" and "vessel" in self.figures[kind]):
            raise Mismatch  # A tank may have no lid.
        if name == "capacity" and "vessel" not in self.figures[kind]:
            raise Mismatch
        own = NAME.findall(" ".join(_formulas(kind)))
        for meant in (name, *_SYNONYMS.get(name, ())):
            if meant in own:
                named = self._named[kind] = self._named.get(kind, set()) | {meant}
                if any(all(named & sizes for sizes in sets) for sets in UNTIED.get(kind, ())):
                    raise Ambiguous
                return Measure(f"{kind}_{meant}", meant, power_of(meant))
        raise Mismatch


def _formulas(kind: str) -> list[str]:
    first, _, rest = kind.partition("_")
    if (formulas := FORMULAS.get(rest if first in _RANKS else kind)) is None:
        raise Mismatch
    return formulas


def _names(again: Meaning, thing: Meaning) -> bool:
    """这块地 names 菜地 again, but 水 doesn't name 水桶."""
    return thing[len(thing) - len(again) :] == again


def _number(number: Fraction) -> str:
    shown = show_number(number)
    return f"({shown})" if "/" in shown else shown
