"""From what a question means to the equations that it states and the values that it asks for."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from heartflow.reasoning.abstention import Ambiguous, Contradiction, Undetermined
from heartflow.reasoning.families.arithmetic.notation import has_unknown, symbols
from heartflow.reasoning.parsing.patterns import Meaning, Tree, leaves
from heartflow.reasoning.solvers.expression import Expression, Operation, parse
from heartflow.reasoning.solvers.linear import NotLinear, System, linear_form, show_equation

# The larger and smaller of two numbers are also the last and first of a run of consecutive ones.
_LETTERS: dict[str, Tree] = {
    "number": "x",
    "larger": "a",
    "smaller": "b",
    "middle": (("a", "+", "b"), "÷", "2"),
    "one": "m",
    "other": "n",
    "third": "p",
    "gap": "x",
    "triangle": "t",
    "circle": "o",
    "star": "s",
}
# The parts of a sum as schools name them, each with the equation that ties them together.
_PARTS = {
    "a = b × c + d": {"dividend": "a", "divisor": "b", "quotient": "c", "remainder": "d"},
    "a + b = c": {"addend": "a", "other_addend": "b", "total": "c"},
    "a - b = c": {"minuend": "a", "subtrahend": "b", "difference": "c"},
    "a × b = c": {"multiplier": "a", "other_multiplier": "b", "result": "c"},
    "a ÷ b = c": {"antecedent": "a", "consequent": "b", "ratio": "c"},
    "": {"numerator": "a", "denominator": "b"},
}
for _parts in _PARTS.values():
    _LETTERS.update(_parts)
_MARKS = {"triangle", "circle", "star"}
_EITHER_IS_LARGER = (("m = a", "n = b"), ("m = b", "n = a"))
_PARITIES = {"even": (0,), "odd": (1,)}
# What is above zero in a run of this kind.
_RUN_BOUNDS = {"whole": ["b + 1"], "positive": ["b"]}
# "One of the addends" may be either of them.
_ASKS_FOR_EITHER = {("ask", ("addend",)), ("ask", ("multiplier",))}


@dataclass(frozen=True, slots=True)
class Question:
    equations: tuple[str, ...]
    wanted: tuple[str, ...]
    form: str
    is_ranked: bool
    # In a run, the remainders that its first number may leave on division by 2.
    parities: tuple[int, ...]
    # What must be above zero, such as a divisor less its remainder.
    positive: tuple[str, ...]
    not_zero: tuple[str, ...]
    # In a question in words, what can't be below zero for a pupil who has no negative numbers.
    amounts: tuple[str, ...]

    def solve(self) -> dict[str, Fraction]:
        solutions = list(self._solutions())
        if not solutions:
            raise Contradiction
        if solutions[0] != solutions[-1]:
            raise Undetermined
        return solutions[0]

    def check_amounts(self) -> None:
        """A negative one shows that the words were meant in another way, as 差 may be."""
        with suppress(Undetermined):
            if min(replace(self, wanted=self.amounts).solve().values(), default=0) < 0:
                raise Ambiguous

    def working(self) -> list[str]:
        return list(map(_collected, self.equations))

    def _solutions(self) -> Iterator[dict[str, Fraction]]:
        for case in _EITHER_IS_LARGER if self.is_ranked else ((),):
            with suppress(Contradiction):
                system = System(map(_sides, self.equations + case))
                if self.is_ranked and system.value(parse("a - b")) < 0:
                    continue
                if any(system.value(parse(bound)) <= 0 for bound in self.positive):
                    continue
                if any(system.is_zero(name) for name in self.not_zero):
                    continue
                if not self.parities or system.value(parse("b")) % 2 in self.parities:
                    yield {name: system.value(parse(name)) for name in self.wanted}


def pose(meaning: Meaning) -> Question | None:
    """None for a reading that makes no sense, such as "the larger" where there is one number."""
    if not _ASKS_FOR_EITHER.isdisjoint(meaning):
        return None
    equations: list[str] = []
    wanted: list[str] = []
    not_zero: list[str] = []
    form = ""
    parities: tuple[int, ...] = ()
    used = set(leaves(meaning))
    positive = ["b - d", "d + 0.5"] if "remainder" in used else []
    for part in map(_lettered, meaning):
        match part:
            case ("equal", left, right):
                equations.append(f"{symbols(left)} = {symbols(right)}")
            case ("run", str(count), str(kind), total):
                if parities or not count.isdigit() or ("middle" in used and int(count) % 2 == 0):
                    return None
                parities = _PARITIES.get(kind, (0, 1))
                span = (int(count) - 1) * (2 if kind in _PARITIES else 1)
                positive += _RUN_BOUNDS.get(kind, [])
                equations += [f"a = b + {span}", f"{count} × (a + b) ÷ 2 = {symbols(total)}"]
            case ("odd" | "even" | "prime" | "composite" as kind,):
                if parities != _PARITIES.get(str(kind)):
                    return None  # The largest odd one may not be the largest.
            case ("shown_as", str(shown)):
                form = shown
            case ("not_zero", *names):
                not_zero += map(str, names)
            case ("is_positive",):
                positive += wanted
            case ("below", smaller, larger):
                positive.append(symbols((larger, "-", smaller)))
            case ("ask", *expressions):
                if not all(map(has_unknown, expressions)):
                    return None
                wanted += map(symbols, expressions)
    letters = sorted(leaf for leaf in used if len(leaf) == 1 and leaf.isalpha())
    allowed = used & {"number"} or used & {"gap"} or {"one", "other", "third"}
    for tie, parts in _PARTS.items():
        if len(used & parts.keys()) > 1:
            allowed = set(parts)
            equations += [tie if "remainder" in used else tie.removesuffix(" + d")] * bool(tie)
    if "just_two" in used:
        allowed -= {"third"}
    if used & _MARKS:
        allowed = {*_MARKS, "number"}
    if "pair" in used:
        allowed = {"larger", "smaller", "one", "other"}
    if parities:
        allowed = {"larger", "smaller", "middle"}
    if "number" in used and "other" in used and not used & {"one", "third", "pair"}:
        allowed = {"number", "other"}  # 一个数 and 另一个数.
    elif ("other" in used and "one" not in used) or list(leaves(meaning)).count("gap") > 1:
        return None  # This reading takes "one is twice the other" to be about the number 1.
    in_words = used & _LETTERS.keys()
    if not in_words <= allowed or bool(letters) == bool(in_words or parities):
        return None
    wanted = wanted or letters or ["x"] * bool(used & {"number", "gap"})
    is_ranked = "pair" in used or bool(parities)
    if not wanted or (wanted == ["x"] and "other" in used):  # 这个数 may be 另一个数.
        return None
    amounts = (*([] if letters else wanted), *_excesses(_lettered(meaning)))
    bounds = tuple(positive), tuple(not_zero), amounts
    return Question(tuple(equations), tuple(wanted), form, is_ranked, parities, *bounds)


def _lettered(tree: Tree) -> Tree:
    return _LETTERS.get(tree, tree) if isinstance(tree, str) else tuple(map(_lettered, tree))


def _excesses(tree: Tree) -> Iterator[str]:
    """Each "difference of" two numbers, and the number that is taken to be the smaller."""
    match tree:
        case ("paired", "excess", left, right) | ("excess", left, right):
            yield from (symbols((left, "-", right)), symbols(right))
    for part in tree if isinstance(tree, tuple) else ():
        yield from _excesses(part)


def _sides(equation: str) -> tuple[Expression, Expression]:
    left, right = equation.split("=")
    return parse(left), parse(right)


def _collected(equation: str) -> str:
    try:
        return f"{equation}  ⇔  {show_equation(linear_form(Operation('-', _sides(equation))))}"
    except NotLinear:
        return equation
