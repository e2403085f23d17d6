"""Take phrases such as "quick animals" apart, as far as that is certain or as far as it may go.

A proof uses only the certain parts. That nothing follows must hold with all of them.
"""

from collections import Counter
from dataclasses import replace
from functools import cache

from heartflow.reasoning.families.logic.argument import Argument, Cut, FrontEnd, Premise
from heartflow.reasoning.families.logic.linking import change_atoms
from heartflow.reasoning.solvers.formulas import (
    VARIABLE,
    Atom,
    Compound,
    Formula,
    atoms,
    conjuncts,
    individuals,
    join,
    negate,
    nodes,
)


def taken_apart(argument: Argument, front: FrontEnd) -> tuple[Argument, Argument]:
    """The argument with the parts that are certain, and with all that there may be."""
    formulas = argument.formulas + argument.claims
    said = {atom.predicate: atom for formula in formulas for atom in atoms(formula)}
    if not (cuts := _cuts(formulas, said, front)):
        return argument, argument
    strict, generous = (_apart(argument, said, cuts, generously=way) for way in (False, True))
    return strict, generous


def _apart(
    argument: Argument, said: dict[str, Atom], cuts: dict[str, Cut], *, generously: bool
) -> Argument:
    @cache
    def parts(predicate: str) -> tuple[Atom, ...]:
        if (cut := cuts.get(predicate)) is None:
            return (said[predicate],)
        if not (generously or cut.keeps_head):
            return (said[predicate],)
        first = parts(cut.modifier.predicate) if generously or cut.is_sum else (said[predicate],)
        return (*first, *parts(cut.head.predicate))

    def apart(atom: Atom) -> Formula:
        if atom.predicate not in cuts:
            return atom
        return join("and", *(replace(p, subject=atom.subject) for p in parts(atom.predicate)))

    return argument.changed(lambda formula: change_atoms(formula, apart))


def _cuts(formulas: list[Formula], said: dict[str, Atom], front: FrontEnd) -> dict[str, Cut]:
    """The cuts that tie a phrase to something else in the text. Their parts are added to `said`."""
    rules = (rule for formula in formulas for rule in nodes(formula, "all", "some"))
    classes = {part for rule in rules for part in conjuncts(rule.parts[0])}
    nouns = {part.predicate for part in classes if isinstance(part, Atom)}
    alone = dict(said)
    cuts: dict[str, Cut] = {}
    waiting = list(said.values())
    for phrase in waiting:
        if cut := front.cut(phrase, alone, is_class=phrase.predicate in nouns):
            cuts[phrase.predicate] = cut
            nouns.add(cut.head.predicate)
            new = [part for part in (cut.modifier, cut.head) if part.predicate not in said]
            said |= {part.predicate: part for part in new}
            waiting += new
    if not cuts:
        return cuts
    heads = Counter(cut.head.predicate for cut in cuts.values())
    names = {front.units(name) for name in individuals(*formulas)}

    def is_tied(cut: Cut) -> bool:
        head, modifier = cut.head.predicate, cut.modifier.predicate
        is_shared = heads[head] > 1 or front.units(head) in names
        is_said = head in alone or modifier in alone or front.grammar.lists("animal", head)
        return is_shared or is_said or (head in cuts and is_tied(cuts[head]))

    # A small elephant is no small animal, and no small thing.
    measured = Counter(cut.modifier.predicate for cut in cuts.values() if cut.is_relative)
    general = {a.predicate for f in formulas for a in atoms(f) if a.subject == VARIABLE}
    told = {a.predicate for f in formulas for a in _told(f)} if measured else set()

    def is_compared(phrase: str, measure: str) -> bool:
        return measured[measure] > 1 or (
            measure in measured and measure in general and phrase in told
        )

    return {
        phrase: replace(cut, is_sum=False) if is_compared(phrase, cut.modifier.predicate) else cut
        for phrase, cut in cuts.items()
        if is_tied(cut)
    }


def _told(formula: Formula) -> tuple[Atom, ...]:
    """What a statement says, without the class that it is said of."""
    match formula:
        case Compound("all", (_, claim)):
            return atoms(claim)
    return atoms(formula)


def with_classes_granted(argument: Argument, front: FrontEnd) -> Argument:
    """In "students who study pass", readers may take it that whoever is named is a student."""
    if not (names := individuals(*argument.formulas, *argument.claims)):
        return argument
    rules = (rule for formula in argument.formulas for rule in nodes(formula, "all"))
    described = (
        part
        for kind, claim in (rule.parts for rule in rules)
        if len(conjuncts(kind)) > 1 or nodes(claim, "implies", "iff", "either")
        for part in conjuncts(kind)
        if isinstance(part, Atom) and " " not in part.predicate and front.is_noun(part)
    )
    facts = {part for formula in argument.formulas for part in conjuncts(formula)}
    granted = [
        Premise("", member, implied=True)
        for kind in dict.fromkeys(described)
        for name in names
        if facts.isdisjoint((member := replace(kind, subject=name), negate(member)))
    ]
    return replace(argument, premises=(*argument.premises, *granted)) if granted else argument
