"""Find the subjects of Chinese clauses, and supply those that were left out."""

import re
from collections.abc import Sequence
from dataclasses import replace

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.logic.argument import ABLE
from heartflow.reasoning.families.logic.chinese.spelling import GRAMMAR
from heartflow.reasoning.families.logic.linking import change_atoms, is_conditional
from heartflow.reasoning.solvers.formulas import (
    TRUE,
    VARIABLE,
    Atom,
    Compound,
    Formula,
    atoms,
    individuals,
    is_literal,
    nodes,
)

_CLAUSE_BREAK = GRAMMAR.pattern("clause_break")
_BEFORE_COPULA = re.compile(r"(?:[这那].|该)?(.{1,8}?)(?:一定|肯定|也|就|既|并)?(?:不?是|要么)")
_AFTER_COPULA = re.compile("是(?:一[个只种名位])?([^的吗]{2,6})$")
_NO_SUBJECT = re.compile(
    "[有不没未都才就也这那哪是能会要还凡每并]|任何|一[个定些名位只]|结论|推理|以[下上]|下列|肯定|了$"
)


def names_in(text: str) -> frozenset[str]:
    clauses = (re.split("[和与跟、]", clause) for clause in _CLAUSE_BREAK.split(text))
    starts = (GRAMMAR.pattern("name").match(part) for clause in clauses for part in clause)
    return frozenset(name[0] for name in starts if name)


def subjects_in(text: str) -> frozenset[str]:
    clauses = [clause for clause in _CLAUSE_BREAK.split(text) if not clause.endswith("条件")]
    found = map(_BEFORE_COPULA.match, clauses)
    subjects = {match[1] for match in found if match and not _NO_SUBJECT.search(match[1])}
    classes = map(_AFTER_COPULA.search, clauses)
    subjects |= {match[1] for match in classes if match and not _NO_SUBJECT.search(match[1])}
    plain = {s for s in subjects if not re.search("[和与]", s) and not GRAMMAR.fits("pronoun", s)}
    return names_in(text) | {s for s in plain if not GRAMMAR.pattern("refused").search(s)}


def split_subjects(formulas: Sequence[Formula]) -> list[Formula]:
    """Split a whole clause where it ends in something that is said of others."""
    said = [atom for formula in formulas for atom in atoms(formula)]
    generic = [f for f in formulas if is_conditional(f) and not individuals(f)]
    known = {_act(a) for a in said if a.subject} | {_act(a) for f in generic for a in atoms(f)}
    known |= {a.predicate for a in said if a.predicate.startswith("在")}
    known |= {
        part
        for a in said
        if a.subject
        for part in _act(a).split(" ")[:-1]
        if GRAMMAR.lists("adjectives", part)
    }
    endings = sorted(filter(_can_have_subject, known), key=len, reverse=True)

    def split(atom: Atom) -> Atom:
        text = _act(atom)
        if atom.subject or text in known:
            return atom
        for ending in endings:
            subject = text.removesuffix(ending).strip()
            if text.endswith(ending) and not GRAMMAR.pattern("verb").fullmatch(subject[-2:]):
                able = ABLE * atom.predicate.startswith(ABLE)
                return Atom(able + ending, subject, atom.wording.replace(subject, "", 1))
        return atom

    formulas = [change_atoms(formula, split) for formula in formulas]
    found = [subject for subject in individuals(*formulas) if len(subject) > 1]

    def split_alike(atom: Atom) -> Atom:
        """The other side of an alternative begins with the subject that was found on one."""
        subject = next(filter(atom.predicate.startswith, found), "")
        rest = atom.predicate.removeprefix(subject)
        if atom.subject or not subject or not GRAMMAR.pattern("verb").match(rest):
            return atom
        return Atom(rest, subject, atom.wording.removeprefix(subject))

    return [change_atoms(f, split_alike) if nodes(f, "either", "one") else f for f in formulas]


def supply_subjects(formulas: Sequence[Formula]) -> list[Formula]:
    """只有努力才能成功 is about everyone, if someone is said to 努力 or to 成功."""
    said = [atom for formula in formulas for atom in atoms(formula)]
    personal = {_act(atom) for atom in said if atom.subject}
    rules = (f for f in formulas if is_conditional(f) or nodes(f, "either", "one"))
    generic = [rule for rule in rules if not individuals(rule)]
    standalone = {_act(a) for f in formulas if is_literal(f) for a in atoms(f) if not a.subject}
    if len(individuals(*formulas)) == 1 and not any(nodes(f, "all", "some") for f in formulas):
        standalone = set()  # There is nobody else to say it of.
    for _ in generic:
        for rule in generic:
            acts = {_act(atom) for atom in atoms(rule)}
            if acts & personal:
                personal |= set(filter(_can_have_subject, acts - standalone))

    def supply(formula: Formula) -> Formula:
        lacking = [a for a in atoms(formula) if not a.subject and _act(a) in personal]
        if not lacking or nodes(formula, "all", "some"):
            return formula
        candidates = individuals(formula)
        if not candidates:
            candidates = [VARIABLE] if is_conditional(formula) else individuals(*formulas)
        if len(candidates) != 1:
            return formula
        whole = change_atoms(
            formula, lambda a: replace(a, subject=candidates[0]) if a in lacking else a
        )
        return Compound("all", (TRUE, whole)) if candidates == [VARIABLE] else whole

    return [supply(formula) for formula in formulas]


def supply_objects(formulas: Sequence[Formula]) -> list[Formula]:
    """After 甲或乙去开会, 甲不去 denies 去开会, if nobody is said to go anywhere else."""
    in_rules = {a.predicate: a for f in formulas if not is_literal(f) for a in atoms(f)}
    said = {atom.predicate for formula in formulas for atom in atoms(formula)}

    def supply(atom: Atom) -> Atom:
        verb = atom.predicate
        if verb in in_rules or not GRAMMAR.fits("verb", verb):
            return atom
        meant = [predicate for predicate in said if verb in predicate and predicate != verb]
        is_clear = len(meant) == 1 and meant[0].startswith(verb) and meant[0] in in_rules
        return replace(in_rules[meant[0]], subject=atom.subject) if is_clear else atom

    return [
        change_atoms(f, supply) if is_literal(f) and not isinstance(f, Atom) else f
        for f in formulas
    ]


def generalise_classes(formulas: Sequence[Formula], text: str) -> list[Formula]:
    """鲸鱼是动物 is about every 鲸鱼, if something is a 鲸鱼 and the claim suits each."""
    classes = {a.predicate for formula in formulas for a in atoms(formula) if a.subject}

    said = [atom for formula in formulas for atom in atoms(formula)]
    of_each = {atom.predicate for atom in said if atom.subject == VARIABLE}

    def suits_each(atom: Atom) -> bool:
        """As 是哺乳动物 does, and 是人类进步的阶梯 does not."""
        is_event = re.search(rf"(?:^|[。,;]){re.escape(atom.subject)}[^。,;]*了", text)
        if GRAMMAR.fits("collective", atom.subject) or is_event:
            return False
        is_plain = GRAMMAR.fits("of_each", atom.wording.removeprefix("能"))
        return is_plain or atom.predicate in of_each or atom.predicate in individuals(*formulas)

    def generalise(formula: Formula) -> Formula:
        subjects = {atom.subject for atom in atoms(formula)}
        if len(subjects) != 1 or not subjects <= classes or is_conditional(formula):
            return formula
        name = subjects.pop()
        # 那位司机 is one of them, and has the name of the class.
        is_one = re.search(rf"(?:^|[。,;])(?:[这那]一?.|该|此){re.escape(name)}", text)
        if is_one and not re.search(rf"(?:^|[。,;]){re.escape(name)}", text):
            return formula
        if is_one or not all(map(suits_each, atoms(formula))):
            raise Abstain(
                f'"{name}" may stand for the class as a whole',
                f"“{name}”可能指整体，而不是其中每一个",
            )
        claim = change_atoms(formula, lambda atom: replace(atom, subject=VARIABLE))
        return Compound("all", (Atom(name, wording=name), claim))

    return [generalise(formula) for formula in formulas]


def _act(atom: Atom) -> str:
    return atom.predicate.removeprefix(ABLE)


def _can_have_subject(predicate: str) -> bool:
    return not GRAMMAR.fits("weather", predicate)
