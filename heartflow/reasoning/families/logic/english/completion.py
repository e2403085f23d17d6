"""Supply what one English sentence leaves to another."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.logic.argument import ABLE, ACTION
from heartflow.reasoning.families.logic.english.inflection import GRAMMAR, stems_of, verb_stem
from heartflow.reasoning.families.logic.english.predicates import ELIDED
from heartflow.reasoning.families.logic.english.terms import MARKS
from heartflow.reasoning.families.logic.linking import change_atoms, is_conditional
from heartflow.reasoning.solvers.formulas import VARIABLE, Atom, Formula, atoms, is_literal, nodes

# The subject of "not in my bag", until what was said before has been looked at.
UNSAID = "…"

_GETS, _HAS = (f"{ACTION}{verb_stem(verb)} " for verb in ("get", "have"))
_OWNER = re.compile(r"(\w+)[ -](own|hold)er")
_PEOPLE = GRAMMAR.words("speakers")
_OBJECTS = {"it": ("the", "his", "her", "my", "our", "their"), "one": ("a", "an")}


def completed(formulas: list[Formula], premises: int) -> list[Formula]:
    whole = _with_objects([*_without_ellipses(_without_fragments(formulas))])
    whole = _with_outcomes_kept([*map(_without_dummy, whole)])
    whole = _with_states_reached(_with_owners(whole))
    # These weaken a statement, which is sound for a premise only.
    whole[:premises] = _without_details(_with_destinations(whole[:premises]), whole[premises:])
    return _for_the_speaker(_with_things_named(whole))


def _with_objects(formulas: list[Formula]) -> list[Formula]:
    """Complete "Ann didn't take it" where just one thing is ever said to be taken."""
    said = {atom.predicate: atom for formula in formulas for atom in atoms(formula)}
    if not any(atom.wording.endswith((" it", " one")) for atom in said.values()):
        return formulas
    in_rules = {atom.predicate for f in formulas if not is_literal(f) for atom in atoms(f)}

    def complete(atom: Atom) -> Atom:
        pronoun = atom.wording.rpartition(" ")[2]
        if pronoun not in _OBJECTS or " " not in atom.predicate or atom.predicate in in_rules:
            return atom
        verb = atom.predicate.rpartition(" ")[0] + " "
        meant = [a for p, a in said.items() if p.startswith(verb) and p != atom.predicate]
        is_clear = len(meant) == 1 and "".join(meant[0].wording.split()[1:2]) in _OBJECTS[pronoun]
        return _completed(meant[0], atom) if is_clear else atom

    return [change_atoms(formula, complete) for formula in formulas]


def _with_owners(formulas: list[Formula]) -> list[Formula]:
    """A "car owner" is whoever "owns a car"."""
    said = {atom.predicate: atom for formula in formulas for atom in atoms(formula)}
    if not any(predicate.endswith(("owner", "holder")) for predicate in said):
        return formulas

    def as_act(atom: Atom) -> Atom:
        owner = _OWNER.fullmatch(atom.predicate)
        if owner is None or (owner[2] == "hold" and owner[1] not in stems_of("papers")):
            return atom
        verbs = ("hold", "have") if owner[2] == "hold" else ("own",)
        acts = (said.get(f"{ACTION}{verb_stem(verb)} {owner[1]}") for verb in verbs)
        act = next(filter(None, acts), None)
        return _completed(act, atom) if act else atom

    return [change_atoms(formula, as_act) for formula in formulas]


def _with_destinations(formulas: list[Formula]) -> list[Formula]:
    """Whoever "didn't cycle" didn't cycle to school."""
    if not (facts := [f for f in formulas if is_literal(f) and not isinstance(f, Atom)]):
        return formulas
    in_rules = {a.predicate: a for f in formulas if not is_literal(f) for a in atoms(f)}

    def complete(atom: Atom) -> Atom:
        meant = [a for p, a in in_rules.items() if p.startswith(f"{atom.predicate} to ")]
        is_motion = MARKS.sub("", atom.predicate) in stems_of("motions")
        is_clear = is_motion and len(meant) == 1 and atom.predicate not in in_rules
        return _completed(meant[0], atom) if is_clear else atom

    return [change_atoms(f, complete) if f in facts else f for f in formulas]


def _with_states_reached(formulas: list[Formula]) -> list[Formula]:
    """Where a rule makes the lamp turn on or the glass break, it is then on or broken."""
    if not any(atom.predicate.startswith(ACTION) for f in formulas for atom in atoms(f)):
        return formulas
    rules = (rule for formula in formulas for rule in nodes(formula, "all", "implies"))
    outcomes = [a for rule in rules for a in atoms(rule.parts[1]) if a.predicate.startswith(ACTION)]
    said = (atom for formula in formulas for atom in atoms(formula))
    states = {a.wording: a for a in said if not a.predicate.startswith((ACTION, ABLE))}
    # A lamp that "didn't turn on" may have been on already.
    reported = {atom.predicate for f in formulas if is_literal(f) for atom in atoms(f)}
    reached = {}
    for outcome in (outcome for outcome in outcomes if outcome.predicate not in reported):
        change = GRAMMAR.pattern("change_of_state").fullmatch(outcome.wording)
        for wording, state in states.items():
            is_left = wording in GRAMMAR.words("lasting") and (
                outcome.predicate == ACTION + verb_stem(wording)
            )
            if is_left or (change and wording == change[change.lastindex or 0]):
                reached[outcome.predicate] = state

    def as_state(atom: Atom) -> Atom:
        return _completed(reached[atom.predicate], atom) if atom.predicate in reached else atom

    return [change_atoms(formula, as_state) for formula in formulas] if reached else formulas


def _without_details(formulas: list[Formula], claims: list[Formula]) -> list[Formula]:
    """Whoever "ate shrimp at lunch" ate shrimp, which is all that the rule asks."""
    if not any(isinstance(formula, Atom) for formula in formulas):
        return formulas
    said = [atom for formula in formulas + claims for atom in atoms(formula)]
    conditions = {a.wording: a for f in formulas for a in atoms(f) if not is_literal(f)}.values()

    def plain(fact: Atom) -> Atom:
        detail = GRAMMAR.pattern("detail").search(fact.wording)
        if detail is None or sum(atom.predicate == fact.predicate for atom in said) > 1:
            return fact
        deed = fact.predicate.rsplit(" ", detail[0].count(" "))[0]
        return next((_completed(a, fact) for a in conditions if a.predicate == deed), fact)

    return [plain(f) if isinstance(f, Atom) else f for f in formulas]


def _with_things_named(formulas: list[Formula]) -> list[Formula]:
    """In "if you water the plant, it grows", "it" is the plant, if the plant is said to grow."""
    said = [atom for formula in formulas for atom in atoms(formula)]

    def named(rule: Formula) -> Formula:
        parts = atoms(rule)
        if len(parts) != 2 or parts[0].subject not in _PEOPLE or parts[1].subject != "it":
            return rule
        verb, _, thing = parts[0].wording.partition(" the ")
        meant = replace(parts[1], subject=thing)
        if not thing or " " in verb or meant not in said:
            return rule
        return change_atoms(rule, lambda atom: meant if atom == parts[1] else atom)

    return [named(f) if is_conditional(f) else f for f in formulas]


def _for_the_speaker(formulas: list[Formula]) -> list[Formula]:
    """ "If you press it, the door opens" holds of me too, where nobody else is addressed."""
    addressed = [f for f in formulas if any(atom.subject == "you" for atom in atoms(f))]
    if len(addressed) != 1 or not is_conditional(rule := addressed[0]):
        return formulas
    first, *rest = atoms(rule)
    mine = replace(first, subject="i")
    is_mechanism = len(rest) == 1 and rest[0].subject in GRAMMAR.words("devices")
    if first.subject != "you" or not is_mechanism or all(mine not in atoms(f) for f in formulas):
        return formulas
    for_me = change_atoms(rule, lambda atom: mine if atom == first else atom)
    return [for_me if f is rule else f for f in formulas]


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
        return replace(atom, subject="") if word in stems_of("ambient") else atom

    has_it = any(atom.subject == "it" for atom in atoms(formula))
    return change_atoms(formula, change) if has_it else formula
