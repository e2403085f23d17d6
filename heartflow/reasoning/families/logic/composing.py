"""Build formulas from parts that may not have been readable, which is what None stands for."""

from collections.abc import Iterable

from heartflow.reasoning.solvers.formulas import Compound, Formula, Operator, join, negate

# What a parser spends of the budget for each phrase that it tries.
STEPS_PER_PHRASE = 25


def combine(operator: Operator, parts: Iterable[Formula | None]) -> Formula | None:
    read = []
    for part in parts:
        if part is None:
            return None
        read.append(part)
    return join(operator, *read)


def deny(formula: Formula | None) -> Formula | None:
    return formula and negate(formula)


def settle(formula: Formula | None, operator: Operator) -> Formula | None:
    """Say which "or" was meant."""
    if isinstance(formula, Compound) and formula.operator in ("either", operator):
        return join(operator, *formula.parts)
    return None
