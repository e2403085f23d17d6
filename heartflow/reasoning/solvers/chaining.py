"""Forward chaining: apply rules to facts, from condition to consequence and never backwards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from heartflow.reasoning.problem import Budget
from heartflow.reasoning.solvers.formulas import (
    TRUE,
    Compound,
    Formula,
    atoms,
    conjuncts,
    individuals,
    is_literal,
    negate,
    nodes,
    said_of,
)


@dataclass(frozen=True, slots=True)
class Step:
    """`fact` comes from the premise with this index, whose `conditions` were known before."""

    fact: Formula
    premise: int
    conditions: tuple[Formula, ...]


def are_rules(premises: Sequence[Formula]) -> bool:
    """Whether each premise is a fact, or a rule with facts for its conditions and consequences."""
    rules = (_as_rule(part) for premise in premises for part in conjuncts(premise))
    return all(is_literal(part) for rule in rules for side in rule for part in conjuncts(side))


def chain(premises: Sequence[Formula], goal: Formula, budget: Budget) -> Mapping[Formula, Step]:
    """Every fact that can be derived from premises that `are_rules`."""
    named = individuals(*premises, goal) or ["#1"]
    waiting: list[Step] = []
    for index, premise in enumerate(premises):
        for conjunct in conjuncts(premise):
            needed, given = map(conjuncts, _as_rule(conjunct))
            for name in named if nodes(conjunct, "all", "some") else named[:1]:
                budget.spend(len(needed) + len(given))
                conditions = tuple(said_of(part, name) for part in needed)
                waiting += [Step(said_of(part, name), index, conditions) for part in given]

    known: dict[Formula, Step] = {}
    while ready := [s for s in waiting if all(part in known for part in s.conditions)]:
        budget.spend(len(waiting))
        for step in ready:
            known.setdefault(step.fact, step)
        waiting = [step for step in waiting if step.fact not in known]
    return known


def unprovable(premises: Sequence[Formula], goal: Formula, budget: Budget) -> list[Formula] | None:
    """Which of the goal and the denied conditions are false, if "not" means "not derivable".

    This is Van Gelder's alternating fixpoint. It gives None where a fact hangs on its own absence.
    """
    rules = (_as_rule(part) for premise in premises for part in conjuncts(premise))
    denied = [c for needed, _ in rules for c in conjuncts(needed) if isinstance(c, Compound)]
    named = individuals(*premises, goal) or ["#1"]
    doubts = (said_of(atoms(part)[0], name) for part in (*denied, goal) for name in named)
    false = doubtful = list(dict.fromkeys(doubts))

    def left_unproven(assumed: list[Formula]) -> list[Formula]:
        known = chain([*premises, *map(negate, assumed)], goal, budget)
        return [atom for atom in doubtful if atom not in known]

    while (fewer := left_unproven(left_unproven(false))) != false:
        false = fewer
    return false if left_unproven(false) == false else None


def derivation(known: Mapping[Formula, Step], fact: Formula) -> list[Step]:
    """The steps that `fact` rests on, in the order in which they were made."""
    needed = {fact}
    for step in reversed(list(known.values())):
        if step.fact in needed:
            needed.update(step.conditions)
    return [step for step in known.values() if step.fact in needed]


def _as_rule(formula: Formula) -> tuple[Formula, Formula]:
    match formula:
        case Compound("all", (kind, Compound("implies", (condition, consequence)))):
            return Compound("and", (kind, condition)), consequence
        case Compound("all", (condition, consequence)):
            return condition, consequence
        case Compound("implies", (condition, consequence)):
            # "If something is red and ..." needs one example, which any individual may be.
            examples = nodes(condition, "some")
            if len(examples) == 1 and examples[0] in conjuncts(condition):
                others = (part for part in conjuncts(condition) if part != examples[0])
                condition = Compound("and", (*examples[0].parts, *others))
            return condition, consequence
    return TRUE, formula
