"""From what a question means to the equations that it states and the values that it asks for."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from heartflow.reasoning.abstention import Contradiction, Undetermined
from heartflow.reasoning.families.arithmetic.notation import symbols
from heartflow.reasoning.parsing.patterns import Meaning, Tree, leaves
from heartflow.reasoning.solvers.expression import parse
from heartflow.reasoning.solvers.linear import Form, System, linear_form, show_equation

# The larger and smaller of two numbers are also the last and first of a run of consecutive ones.
_LETTERS: dict[str, Tree] = {
    "number": "x",
    "larger": "a",
    "smaller": "b",
    "middle": (("a", "+", "b"), "÷", "2"),
    "one": "m",
    "other": "n",
}
_EITHER_IS_LARGER = (("m = a", "n = b"), ("m = b", "n = a"))
_PARITIES = {"any": (0, 1), "even": (0,), "odd": (1,)}


@dataclass(frozen=True, slots=True)
class Question:
    equations: tuple[str, ...]
    wanted: tuple[str, ...]
    form: Tree
    is_ranked: bool
    # In a run, the remainders that its first number may leave on division by 2.
    parities: tuple[int, ...]

    def solve(self) -> dict[str, Fraction]:
        solutions = list(self._solutions())
        if not solutions:
            raise Contradiction
        if solutions[0] != solutions[-1]:
            raise Undetermined
        return solutions[0]

    def working(self) -> list[str]:
        return [f"{text}  ⇔  {show_equation(_difference(text))}" for text in self.equations]

    def _solutions(self) -> Iterator[dict[str, Fraction]]:
        for case in _EITHER_IS_LARGER if self.is_ranked else ((),):
            with suppress(Contradiction):
                system = System(map(_difference, self.equations + case))
                if self.is_ranked and system.value(parse("a - b")) < 0:
                    continue
                if not self.parities or system.value(parse("b")) % 2 in self.parities:
                    yield {name: system.value(parse(name)) for name in self.wanted}


def pose(meaning: Meaning) -> Question | None:
    """None for a reading that makes no sense, such as "the larger" where there is one number."""
    equations: list[str] = []
    wanted: list[str] = []
    form: Tree = ""
    parities: tuple[int, ...] = ()
    used = set(leaves(meaning))
    for part in map(_lettered, meaning):
        match part:
            case ("equal", left, right):
                equations.append(f"{symbols(left)} = {symbols(right)}")
            case ("run", str(count), str(kind), total):
                if parities or not count.isdigit() or ("middle" in used and int(count) % 2 == 0):
                    return None
                parities, span = _PARITIES[kind], (int(count) - 1) * (1 if kind == "any" else 2)
                equations += [f"a = b + {span}", f"{count} × (a + b) ÷ 2 = {symbols(total)}"]
            case ("ask", *expressions):
                wanted += map(symbols, expressions)
            case ("format", asked):
                form = asked
    letters = sorted(leaf for leaf in used if len(leaf) == 1 and leaf.isalpha())
    allowed = {"number"} if "number" in used else {"one", "other"}
    if "pair" in used:
        allowed = {"larger", "smaller", "one", "other"}
    if parities:
        allowed = {"larger", "smaller", "middle"}
    if "other" in used and "one" not in used:
        return None  # This reading takes "one is twice the other" to be about the number 1.
    in_words = used & _LETTERS.keys()
    if not in_words <= allowed or bool(letters) == bool(in_words or parities):
        return None
    wanted = wanted or letters or ["x"] * ("number" in used)
    is_ranked = "pair" in used or bool(parities)
    return Question(tuple(equations), tuple(wanted), form, is_ranked, parities) if wanted else None


def _lettered(tree: Tree) -> Tree:
    return _LETTERS.get(tree, tree) if isinstance(tree, str) else tuple(map(_lettered, tree))


def _difference(equation: str) -> Form:
    left, right = equation.split("=")
    return linear_form(parse(f"({left}) - ({right})"))
