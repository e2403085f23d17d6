"""Build formulas from parts that may not have been readable, which is what None stands for."""

from collections.abc import Callable, Iterable

from heartflow.reasoning.families.logic.grammar import Grammar
from heartflow.reasoning.solvers.formulas import Compound, Formula, Operator, join, negate

# What a parser spends of the budget for each phrase that it tries.
STEPS_PER_PHRASE = 25

_ENDINGS: dict[str, Operator] = {"inclusive_ending": "or", "exclusive_ending": "one"}


def combine(operator: Operator, parts: Iterable[Formula | None]) -> Formula | None:
    read = []
    for part in parts:
        if part is None:
            return None
        read.append(part)
    return join(operator, *read)


def deny(formula: Formula | None) -> Formula | None:
    return formula and negate(formula)


def settled_by_ending(
    text: str, grammar: Grammar, read: Callable[[str], Formula | None]
) -> Formula | None:
    """Read a disjunction that ends by saying which "or" is meant: ", but not both"."""
    for ending, operator in _ENDINGS.items():
        if end := grammar.pattern(ending).search(text):
            formula = read(text[: end.start()])
            if isinstance(formula, Compound) and formula.operator in ("either", operator):
                return join(operator, *formula.parts)
    return None
