"""Recognise the named forms of argument, valid and fallacious."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from heartflow.reasoning.solvers.formulas import (
    TRUE,
    Atom,
    Compound,
    Formula,
    conjuncts,
    individuals,
    negate,
    nodes,
    said_of,
)

VALID_FORMS = (
    "modus_ponens",
    "modus_tollens",
    "hypothetical_syllogism",
    "disjunctive_syllogism",
    "constructive_dilemma",
    "contraposition",
)
FORMS = (
    *VALID_FORMS,
    "affirming_the_consequent",
    "denying_the_antecedent",
    "affirming_a_disjunct",
    "denying_a_conjunct",
    "undistributed_middle",
    "illicit_major",
    "illicit_minor",
    "exclusive_premises",
    "illicit_conversion",
)


def forms_of(premises: Sequence[Formula], goal: Formula) -> list[str]:
    """Every name that fits. "All A are B; x is B; so x is A" has two."""
    found: list[str] = []
    stated = [part for premise in premises for part in conjuncts(premise)]
    for candidates in (premises, stated) if len(stated) > len(premises) else (premises,):
        # Of the forms, only the dilemma has three premises.
        is_dilemma = len(candidates) == 3 and any(
            nodes(c, "or", "either") == [c] for c in candidates
        )
        if len(candidates) < 3 or is_dilemma:
            for order in permutations(candidates):
                found += _propositional(order, goal)
    return list(dict.fromkeys([*found, *_syllogistic(stated, goal)]))


def variant_of(rule: Formula, name: str) -> Formula | None:
    """The converse or the inverse of a conditional."""
    match rule:
        case Compound("all", (kind, Compound("implies") as inner)):
            turned = variant_of(inner, name)
            return turned and Compound("all", (kind, turned))
        case Compound("all", (_, Compound("not"))):
            return None  # "No A is B" is turned otherwise than "if A, then not B".
        case Compound("implies" | "all" as operator, (p, q)) if p != TRUE:
            return Compound(operator, (q, p) if name == "converse" else (negate(p), negate(q)))
    return None


def _conditional(formula: Formula, subject: str) -> tuple[Formula, Formula] | None:
    match formula:
        case Compound("implies", (first, second)):
            return first, second
        case Compound("all", (kind, Compound("implies", (first, second)))) if kind == TRUE:
            return said_of(first, subject), said_of(second, subject)
        case Compound("all", (first, second)):
            return said_of(first, subject), said_of(second, subject)
    return None


def _propositional(premises: Sequence[Formula], goal: Formula) -> Iterator[str]:
    subject = next(iter(individuals(goal)), "#1")
    rule, claimed = _conditional(premises[0], subject), _conditional(goal, subject)
    match premises:
        case [_] if rule and claimed:
            if claimed == (negate(rule[1]), negate(rule[0])):
                yield "contraposition"
        case [_, minor] if rule:
            p, q = rule
            table = {
                (p, q): "modus_ponens",
                (negate(q), negate(p)): "modus_tollens",
                (q, p): "affirming_the_consequent",
                (negate(p), negate(q)): "denying_the_antecedent",
            }
            if (minor, goal) in table:
                yield table[minor, goal]
            second = _conditional(minor, subject)
            if second and second[0] == q and claimed == (p, second[1]):
                yield "hypothetical_syllogism"
        case [Compound("or" | "either" | "one" as operator, (p, q)), minor]:
            if (minor, goal) in ((negate(p), q), (negate(q), p)):
                yield "disjunctive_syllogism"
            if operator != "one" and (minor, goal) in ((p, negate(q)), (q, negate(p))):
                yield "affirming_a_disjunct"
        case [Compound("not", (Compound("and", (p, q)),)), minor]:
            if (minor, goal) in ((negate(p), q), (negate(q), p)):
                yield "denying_a_conjunct"
        case [_, other, Compound("or" | "either", cases)] if rule and isinstance(goal, Compound):
            second = _conditional(other, subject)
            fits = second and (cases, goal.parts) == tuple(zip(rule, second, strict=True))
            if fits and goal.operator in ("or", "either"):
                yield "constructive_dilemma"


@dataclass(frozen=True, slots=True)
class _Categorical:
    subject: str
    predicate: str
    universal: bool
    negative: bool

    def distributes(self, term: str) -> bool:
        return self.universal if term == self.subject else self.negative


def _categorical(formula: Formula) -> _Categorical | None:
    subject, universal = "", True
    match formula:
        case Compound("all" | "some" as operator, (Atom(predicate=subject), formula)):
            universal = operator == "all"
    negative = not isinstance(formula, Atom)
    atom = negate(formula) if negative else formula
    if not isinstance(atom, Atom):
        return None
    return _Categorical(subject or f"={atom.subject}", atom.predicate, universal, negative)


def _syllogistic(stated: Sequence[Formula], goal: Formula) -> Iterator[str]:
    conclusion = _categorical(goal)
    premises = [premise for premise in map(_categorical, stated) if premise]
    if conclusion is None or len(premises) != len(stated) or len(premises) > 2:
        return
    minor_term, major_term = conclusion.subject, conclusion.predicate
    converse = _Categorical(major_term, minor_term, conclusion.universal, conclusion.negative)
    if premises == [converse] and conclusion.universal != conclusion.negative:
        yield "illicit_conversion"
    for major, minor in permutations(premises, 2):
        middle = {major.subject, major.predicate} - {major_term}
        if len(middle) != 1 or middle != {minor.subject, minor.predicate} - {minor_term}:
            continue
        term = middle.pop()
        if not (major.distributes(term) or minor.distributes(term)):
            yield "undistributed_middle"
        if conclusion.negative and not major.distributes(major_term):
            yield "illicit_major"
        if conclusion.universal and not minor.distributes(minor_term):
            yield "illicit_minor"
        if major.negative and minor.negative:
            yield "exclusive_premises"
