"""When a proof may be taken at its word.

Formulas know nothing of time, of exceptions or of who is a person, and sentences do.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.logic.argument import ABLE, ACTION, Argument, FrontEnd, Premise
from heartflow.reasoning.families.logic.safety import is_rule_list, unlinked
from heartflow.reasoning.solvers.formulas import (
    TRUE,
    VARIABLE,
    Atom,
    Formula,
    atoms,
    conjuncts,
    individuals,
    is_literal,
    nodes,
)

_TENSES = ("past", "future", "present")
_DEFINITE = re.compile(r"\bthe (\w+)")
_INDEFINITE = re.compile(r"\ban? (\w+)")
_ONGOING = re.compile(r"\b(?:is|are|am) (?:\w+ )?(\w+ing)\b")


def check_nothing_has_changed(
    argument: Argument, grounds: Sequence[Premise], front: FrontEnd
) -> None:
    """An event that the proof doesn't use may have undone a fact that it does."""
    told = [p.wording for p in grounds if individuals(p.formula) and not p.implied]
    if told and all(front.grammar.finds("lifelong", t) for t in (argument.goal_wording, *told)):
        return  # That Al was a poet stays true, whatever happens next.
    unused = list(argument.premises)
    for premise in grounds:
        unused.remove(premise)
    facts = (a for p in grounds if is_literal(p.formula) for a in atoms(p.formula))
    subjects = {word for fact in facts for word in front.units(f"{fact.subject} {fact.predicate}")}
    events = []
    for premise in (premise for premise in unused if not premise.implied):
        for part in conjuncts(premise.formula):
            rules = nodes(part, "all", "implies", "iff")
            if any(rule.parts[0] != TRUE or nodes(rule, "implies") for rule in rules):
                continue
            for fact in atoms(part):
                is_near = fact == part or not subjects.isdisjoint(front.units(fact.predicate))
                verb = front.deed(fact, premise.wording) if is_near else None
                if verb is not None and not (verb and _is_sorting(part, fact, grounds)):
                    events.append((fact, verb))
    # In a list of rules, "the cat chases the dog" is how things are.
    is_list = bool(events) and is_rule_list(argument)
    for fact, verb in events:
        if not (is_list and front.grammar.lists("habits", verb)):
            raise Abstain(
                f'"{fact.wording}" may have changed what was said before',
                f"“{fact.wording}”可能改变了之前的情况",
            )


def _is_sorting(statement: Formula, fact: Atom, grounds: Sequence[Premise]) -> bool:
    """Beside "all who sing are glad", "Al sings or is rude" tells of nothing that happens."""
    rules = (p.formula for p in grounds if nodes(p.formula, "all"))
    is_term = any(fact.predicate == atom.predicate for rule in rules for atom in atoms(rule))
    return is_term and fact != statement


def check_tenses_agree(argument: Argument, grounds: Sequence[Premise], front: FrontEnd) -> None:
    """That Al was rich says nothing of what Al is, unless a rule leads from one time to another."""

    finds = front.grammar.finds

    def tense(wording: str) -> str:
        return next((t for t in _TENSES if finds(f"{t}_tense", wording)), "")

    asked = tense(argument.goal_wording)
    if argument.goal is None or not asked:
        return
    rules = [p for p in grounds if nodes(p.formula, "all", "some", "implies", "iff")]
    bridged = {tense(rule.wording) for rule in rules} - {"present"}
    # What is so now may be taken to stay so, and to explain what someone did.
    if asked in bridged or asked == "future" or not finds("state_verb", argument.goal_wording):
        bridged.add("present")
    for fact in (premise for premise in grounds if premise not in rules):
        is_same_one = set(individuals(fact.formula)) & set(individuals(argument.goal))
        is_state = is_same_one and finds("state_verb", fact.wording)
        if is_state and tense(fact.wording) not in {"", asked, *bridged}:
            raise Abstain("what is so at one time need not be so at another", "此一时，彼一时")


def check_wordings_agree(argument: Argument, grounds: Sequence[Premise], front: FrontEnd) -> None:
    """The reader drops the words that tell "must pay" from "pays", and "this box" from "that"."""
    finds = front.grammar.finds
    told = [premise for premise in grounds if not premise.implied]
    wordings = [*(premise.wording for premise in told), argument.goal_wording]
    text = ". ".join(wordings)
    duties = [p.wording for p in told if is_literal(p.formula) and finds("not_a_deed", p.wording)]
    is_deed = duties and not any(finds("modal", w) for w in wordings if w not in duties)
    is_mixed = finds("read_alike", text) or finds("one_and_another", text)
    if is_deed or is_mixed or _says_more([p.formula for p in told], argument.claims, text):
        raise Abstain("two wordings may not mean the same", "两种说法的意思未必相同")


def _says_more(grounds: list[Formula], claims: list[Formula], text: str) -> bool:
    """Whoever owns the key owns a key, and whoever is swimming swims, but not the reverse."""
    facts = (part for formula in grounds for part in conjuncts(formula))
    proven = {fact.wording for fact in facts if isinstance(fact, Atom)}
    said = [atom for formula in grounds + claims for atom in atoms(formula)]
    # In a story of one occasion, "if it rains" and "it is raining" are the same.
    is_habit = len(grounds) == 1 or any(atom.subject == VARIABLE for atom in said)
    ongoing = tuple(_ONGOING.findall(text)) if is_habit else ()
    for one, other in permutations(said, 2):
        if one.predicate != other.predicate or one.wording == other.wording:
            continue
        if one.subject == other.subject and one.wording.replace(" her ", " his ") == other.wording:
            return True
        definite = _DEFINITE.findall(one.wording)
        is_definite = not set(_INDEFINITE.findall(other.wording)).isdisjoint(definite)
        is_ongoing = one.wording.startswith(ongoing) and not other.wording.startswith(ongoing)
        is_ongoing = is_ongoing and one.predicate.startswith(ACTION)
        if (is_definite or is_ongoing) and one.wording not in proven:
            return True
    return False


def check_people_are_people(
    argument: Argument, grounds: Sequence[Premise], front: FrontEnd
) -> None:
    """ "All tall people" is read as "all that is tall", so it must not be applied to a tower."""
    personal = [p.formula for p in grounds if front.grammar.finds("of_people", p.wording)]
    about_people = {a.predicate for f in personal for a in atoms(f) if a.subject == VARIABLE}
    if not about_people:
        return
    names = individuals(*argument.claims)
    others = [p.formula for p in grounds if p.formula not in personal and not p.implied]
    if not names:
        for rule in (r for f in (*others, *argument.claims) for r in nodes(f, "all", "some")):
            nouns = [atom for atom in atoms(rule.parts[0]) if front.is_noun(atom)]
            if nouns and about_people.isdisjoint(noun.predicate for noun in nouns):
                _check_one_is_human([noun.wording for noun in nouns], front)
    is_strict = any(front.grammar.finds("people", premise.wording) for premise in grounds)
    facts = [part for f in argument.stated for part in conjuncts(f) if isinstance(part, Atom)]
    said = [atom for formula in (*others, *argument.claims) for atom in atoms(formula)]
    for name in individuals(*others, *argument.claims):
        kinds = [fact for fact in facts if fact.subject == name and front.is_noun(fact)]
        if about_people.intersection(kind.predicate for kind in kinds):
            continue
        # Whatever has a name may be "someone", and in a fable so may the bear.
        if front.is_name(name) or front.grammar.lists("animals", name):
            if kinds and is_strict:
                _check_one_is_human([kind.wording for kind in kinds], front)
        elif any(a.subject == name and a.predicate in about_people for a in said):
            _check_one_is_human([name, *(kind.wording for kind in kinds)], front)


def _check_one_is_human(nouns: list[str], front: FrontEnd) -> None:
    if not any(front.grammar.finds("human", noun) for noun in nouns):
        raise Abstain(f'"{nouns[0]}" may not be a person', f"“{nouns[0]}”未必是人")


def check_nothing_is_a_remark(argument: Argument, front: FrontEnd) -> None:
    """Facts may be there to distract, but one like "the story is made up" is about the others."""
    formulas = argument.stated + argument.claims
    subjects = Counter(name for formula in formulas for name in individuals(formula))
    said = [atom for formula in formulas for atom in atoms(formula)]
    predicates = Counter(atom.predicate for atom in said)
    for fact in (atoms(formula)[0] for formula in argument.stated if is_literal(formula)):
        name = fact.subject
        if subjects[name] == predicates[fact.predicate] == 1:
            is_known = front.is_name(name) or front.grammar.lists("animals", name)
            others = {
                word
                for other in (*predicates, *subjects)
                if other != name
                for word in front.units(other)
            }
            if not is_known and others.isdisjoint(front.units(name)):
                raise unlinked(fact)


def check_nothing_is_extra(read: Argument, argument: Argument, *, has_contrast: bool) -> None:
    """A premise that touches no other may be an exception: "but the bulb is broken"."""
    statements: list[Formula] = []
    for whole, apart in zip(read.stated, argument.stated, strict=True):
        statements += conjuncts(apart) if len(conjuncts(whole)) > 1 else [apart]
    may_distract = is_rule_list(argument) or (argument.exercise and not has_contrast)
    if may_distract and all(_is_terse(atom) for part in statements for atom in atoms(part)):
        return
    implied = (premise.formula for premise in argument.premises if premise.implied)
    links = [
        formula for formula in implied if nodes(formula, "not") and nodes(formula, "all", "implies")
    ]
    used = [
        {atom.predicate.removeprefix(ABLE) for atom in atoms(formula)}
        for formula in statements + argument.claims + links
    ]
    counts = Counter(predicate for predicates in used for predicate in predicates)
    for statement, predicates in zip(statements, used, strict=False):
        if all(counts[predicate] == 1 for predicate in predicates):
            raise unlinked(atoms(statement)[0])


def _is_terse(atom: Atom) -> bool:
    return atom.wording.isascii() and (atom.predicate.count(" ") < 2 or " the " in atom.wording)
