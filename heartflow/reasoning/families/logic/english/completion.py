"""Supply what one English sentence leaves to another."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.logic.argument import ACTION
from heartflow.reasoning.families.logic.english.inflection import GRAMMAR, verb_stem
from heartflow.reasoning.families.logic.english.predicates import ELIDED, MARKS
from heartflow.reasoning.families.logic.linking import change_atoms
from heartflow.reasoning.solvers.formulas import VARIABLE, Atom, Formula, atoms, is_literal, nodes

# The subject of "not in my bag", until what was said before has been looked at.
UNSAID = "…"

_GETS, _HAS = (f"{ACTION}{verb_stem(verb)} " for verb in ("get", "have"))


def completed(formulas: list[Formula]) -> list[Formula]:
    whole = _with_objects([*_without_ellipses(_without_fragments(formulas))])
    return _with_outcomes_kept([*map(_without_dummy, whole)])


def _with_objects(formulas: list[Formula]) -> list[Formula]:
    """Complete "Ann didn't take it" where just one thing is ever said to be taken."""
    said = {atom.predicate: atom for formula in formulas for atom in atoms(formula)}
    if not any(predicate.endswith(" it") for predicate in said):
        return formulas
    in_rules = {atom.predicate for f in formulas if not is_literal(f) for atom in atoms(f)}

    def complete(atom: Atom) -> Atom:
        if not atom.predicate.endswith(" it") or atom.predicate in in_rules:
            return atom
        verb = atom.predicate.removesuffix("it")
        meant = [a for p, a in said.items() if p.startswith(verb) and p != atom.predicate]
        is_clear = len(meant) == 1 and meant[0].wording.split(" ")[1:2] == ["the"]
        return _completed(meant[0], atom) if is_clear else atom

    return [change_atoms(formula, complete) for formula in formulas]


def _with_outcomes_kept(formulas: list[Formula]) -> list[Formula]:
    """Where a rule hands out a rash or a bonus, to get it is to have it."""
    said = {atom.predicate for formula in formulas for atom in atoms(formula)}
    having = {p: _HAS + p.removeprefix(_GETS) for p in said if p.startswith(_GETS)}
    if said.isdisjoint(having.values()):
        return formulas
    rules = (rule for formula in formulas for rule in nodes(formula, "all", "implies"))
    outcomes = {atom.predicate for rule in rules for atom in atoms(rule.parts[1])}

    def kept(atom: Atom) -> Atom:
        has = having.get(atom.predicate)
        return replace(atom, predicate=has) if has and {has, atom.predicate} & outcomes else atom

    return [change_atoms(formula, kept) for formula in formulas]


def _without_fragments(formulas: list[Formula]) -> list[Formula]:
    """Complete "not in my bag" and "it wasn't Ann" from the one thing that they can deny."""

    def complete(atom: Atom) -> Atom:
        if atom.subject == UNSAID:
            meant = {a for a in said if a.predicate == atom.predicate and a.subject != UNSAID}
            if len(meant) != 1 or next(iter(meant)).subject == VARIABLE:
                raise Abstain("can't tell what a short clause leaves out")
            return meant.pop()
        named = atom.wording.removeprefix("the ") if atom.subject == "it" else None
        suspects = {a for a in alternatives if a.subject == named}
        return suspects.pop() if len(suspects) == 1 else atom

    said = [atom for formula in formulas for atom in atoms(formula)]
    if not any(atom.subject in (UNSAID, "it") for atom in said):
        return formulas
    choices = [choice for f in formulas for choice in nodes(f, "either", "or", "one")]
    alternatives = [a for c in choices if len({a.predicate for a in c.atoms}) == 1 for a in c.atoms]
    return [change_atoms(f, complete) if is_literal(f) else f for f in formulas]


def _without_ellipses(formulas: list[Formula]) -> Iterator[Formula]:
    """Complete "Ann didn't" where just one thing was said before it."""
    before: list[Atom] = []
    for formula in formulas:
        said = [atom for atom in atoms(formula) if atom.predicate != ELIDED.predicate]
        if len(said) < len(atoms(formula)):
            meant = {atom.predicate: atom for atom in said or before}
            if len(meant) != 1:
                raise Abstain("can't tell what a short clause leaves out")
            formula = change_atoms(formula, partial(_completed, meant.popitem()[1]))
        before = list(atoms(formula))
        yield formula


def _completed(meant: Atom, atom: Atom) -> Atom:
    return replace(meant, subject=atom.subject)


def _without_dummy(formula: Formula) -> Formula:
    def change(atom: Atom) -> Atom:
        if atom.subject != "it":
            return atom
        word = MARKS.sub("", atom.predicate).partition(" ")[0]
        return replace(atom, subject="") if word in _ambient() else atom

    has_it = any(atom.subject == "it" for atom in atoms(formula))
    return change_atoms(formula, change) if has_it else formula


@cache
def _ambient() -> frozenset[str]:
    return frozenset(map(verb_stem, GRAMMAR.words("ambient")))
