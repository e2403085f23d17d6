"""Classical satisfiability of formulas, by grounding them and calling a SAT solver.

With one-place predicates and no identity, formulas that have a model have one made of the named
individuals and one witness for each existential claim, so the grounding loses nothing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from heartflow.reasoning.problem import Budget
from heartflow.reasoning.solvers.formulas import VARIABLE, Atom, Formula, individuals

_STEPS_PER_CONFLICT = 10


@dataclass(frozen=True, slots=True)
class Model:
    """A case in which every formula holds. Unnamed individuals are `#1`, `#2` and so on."""

    values: Mapping[Atom, bool]


@dataclass(frozen=True, slots=True)
class Refutation:
    """The indices of formulas that can't hold together."""

    core: tuple[int, ...]


def satisfy(formulas: Sequence[Formula], budget: Budget) -> Model | Refutation:
    from pysat.solvers import Minisat22  # Slow to import, and most questions never need it.

    witnesses = sum(_witnesses(formula, True) for formula in formulas)
    named = individuals(*formulas)
    unnamed = [f"#{number + 1}" for number in range(witnesses or not named)]
    encoding = _Encoding(named + unnamed, budget)
    roots = [encoding.literal(formula, VARIABLE) for formula in formulas]
    with Minisat22(bootstrap_with=encoding.clauses) as solver:
        solver.conf_budget(budget.left // _STEPS_PER_CONFLICT + 1)
        satisfiable = solver.solve_limited(assumptions=roots)
        budget.spend(solver.accum_stats()["conflicts"] * _STEPS_PER_CONFLICT)
        if satisfiable is None:
            budget.spend(budget.left + 1)
        if satisfiable:
            true = set(solver.get_model())
            return Model({atom: number in true for atom, number in encoding.atoms.items()})
        core = set(solver.get_core() or roots)
    return Refutation(tuple(index for index, root in enumerate(roots) if root in core))


def _witnesses(formula: Formula, asserted: bool | None) -> int:
    """How many quantifiers can claim existence. `asserted` is None where it can go both ways."""
    if isinstance(formula, Atom):
        return 0
    operator = formula.operator
    denied = None if asserted is None else not asserted
    count = int((operator == "some" and not denied) or (operator == "all" and not asserted))
    for index, part in enumerate(formula.parts):
        flipped = index == 0 and operator in ("not", "implies", "all")
        sign = None if operator in ("iff", "one") else denied if flipped else asserted
        count += _witnesses(part, sign)
    return count


class _Encoding:
    """Tseitin's encoding: a SAT variable for each atom and each connective."""

    def __init__(self, domain: list[str], budget: Budget) -> None:
        self.atoms: dict[Atom, int] = {}
        self.clauses: list[list[int]] = []
        self._domain = domain
        self._budget = budget
        self._count = 0

    def literal(self, formula: Formula, bound: str) -> int:
        self._budget.spend()
        if isinstance(formula, Atom):
            if formula.subject == VARIABLE:
                formula = Atom(formula.predicate, bound, formula.wording)
            return self.atoms.get(formula) or self.atoms.setdefault(formula, self._fresh())
        operator = formula.operator
        if operator == "not":
            return -self.literal(formula.parts[0], bound)
        if operator in ("all", "some"):
            kind, claim = formula.parts
            sign = -1 if operator == "all" else 1
            examples = [
                self._all([self.literal(kind, member), sign * self.literal(claim, member)])
                for member in self._domain
            ]
            return sign * self._any(examples)
        parts = [self.literal(part, bound) for part in formula.parts]
        match operator:
            case "and":
                return self._all(parts)
            case "implies":
                return self._any([-parts[0], parts[1]])
            case "iff":
                return self._any([self._all(parts), -self._any(parts)])
            case "one":
                self._budget.spend(len(parts) ** 2)
                pairs = [-self._all(list(pair)) for pair in combinations(parts, 2)]
                return self._all([self._any(parts), *pairs])
        return self._any(parts)

    def _fresh(self) -> int:
        self._count += 1
        return self._count

    def _all(self, parts: list[int]) -> int:
        if len(parts) == 1:
            return parts[0]
        whole = self._fresh()
        self.clauses += [[-whole, part] for part in parts]
        self.clauses.append([whole, *[-part for part in parts]])
        return whole

    def _any(self, parts: list[int]) -> int:
        return -self._all([-part for part in parts])
