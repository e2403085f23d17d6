"""Formulas of propositional logic and of first-order logic with one-place predicates."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import is_not
from typing import Literal

from heartflow.reasoning.abstention import OverLimit

MAX_ATOMS = 2000

VARIABLE = "·"

# "one" holds where exactly one part does. "either" is an "or" that may have been meant as "one";
# solvers take it as "or". "all" and "some" have two parts, the class and what is said of it.
Operator = Literal["not", "and", "or", "either", "one", "implies", "iff", "all", "some"]

_SIGNS = {"and": " ∧ ", "or": " ∨ ", "either": " ∨ ", "one": " ⊕ ", "implies": " → ", "iff": " ↔ "}


@dataclass(frozen=True, slots=True)
class Atom:
    """A predicate said of a subject, or a proposition where there is no subject."""

    predicate: str
    subject: str = VARIABLE
    wording: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Compound:
    operator: Operator
    parts: tuple["Formula", ...]
    atoms: tuple[Atom, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        found: tuple[Atom, ...] = ()
        for part in self.parts:
            found += (part,) if isinstance(part, Atom) else part.atoms
        if len(found) > MAX_ATOMS:
            raise OverLimit(f"{MAX_ATOMS} terms in a statement", f"一句话最多 {MAX_ATOMS} 项")
        object.__setattr__(self, "atoms", found)


Formula = Atom | Compound

TRUE = Compound("and", ())


def join(operator: Operator, *parts: Formula) -> Formula:
    if operator == "and":
        parts = tuple(part for part in parts if part != TRUE)
    return parts[0] if len(parts) == 1 else Compound(operator, parts)


def negate(formula: Formula) -> Formula:
    if isinstance(formula, Compound) and formula.operator == "not":
        return formula.parts[0]
    return Compound("not", (formula,))


def is_literal(formula: Formula) -> bool:
    return isinstance(formula, Atom) or isinstance(negate(formula), Atom)


def atoms(formula: Formula) -> tuple[Atom, ...]:
    return (formula,) if isinstance(formula, Atom) else formula.atoms


def nodes(formula: Formula, *operators: Operator) -> list[Compound]:
    """The compounds in `formula` that have one of these operators, outermost first."""
    if isinstance(formula, Atom):
        return []
    found = [formula] if formula.operator in operators else []
    for part in formula.parts:
        if isinstance(part, Compound):
            found += nodes(part, *operators)
    return found


def rewrite(formula: Formula, change: Callable[[Formula], Formula]) -> Formula:
    """Apply `change` to every node, from the leaves up."""
    if isinstance(formula, Compound):
        parts = tuple([rewrite(part, change) for part in formula.parts])
        if any(map(is_not, parts, formula.parts)):
            formula = Compound(formula.operator, parts)
    return change(formula)


def said_of(formula: Formula, subject: str) -> Formula:
    """Put `subject` in place of the variable, except where a quantifier binds it."""
    if isinstance(formula, Atom):
        free = formula.subject == VARIABLE
        return Atom(formula.predicate, subject, formula.wording) if free else formula
    if formula.operator in ("all", "some"):
        return formula
    return Compound(formula.operator, tuple(said_of(part, subject) for part in formula.parts))


def individuals(*formulas: Formula) -> list[str]:
    subjects = dict.fromkeys(atom.subject for formula in formulas for atom in atoms(formula))
    return [subject for subject in subjects if subject not in ("", VARIABLE)]


def conjuncts(formula: Formula) -> list[Formula]:
    if isinstance(formula, Compound) and formula.operator == "and":
        return [conjunct for part in formula.parts for conjunct in conjuncts(part)]
    return [formula]


def show(formula: Formula, wordings: Mapping[str, str], *, nested: bool = False) -> str:
    """`wordings` gives the one spelling of each predicate."""
    if isinstance(formula, Atom):
        name = wordings.get(formula.predicate) or formula.predicate
        subject = formula.subject.replace(VARIABLE, "x")
        return (f"{name}({subject})" if subject else name).replace("_", " ")
    operator, parts = formula.operator, formula.parts
    if operator == "not":
        return "¬" + show(parts[0], wordings, nested=True)
    if operator in ("all", "some"):
        link: Operator = "implies" if operator == "all" else "and"
        body = join(link, *(part for part in parts if part != TRUE))
        return f"{'∀' if operator == 'all' else '∃'}x {show(body, wordings, nested=True)}"
    text = _SIGNS[operator].join(show(part, wordings, nested=True) for part in parts) or "true"
    return f"({text})" if nested and len(parts) > 1 else text
