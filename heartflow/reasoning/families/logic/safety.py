"""When it is safe to say that something does not follow.

A proof stays a proof whatever its words mean. The absence of one may only show that two phrasings
of one thing were read as two things, so it counts only where the wording gives no sign of that.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.logic.argument import ABLE, RULE_BASE, Argument, FrontEnd
from heartflow.reasoning.solvers.chaining import are_rules
from heartflow.reasoning.solvers.formulas import (
    VARIABLE,
    Atom,
    Formula,
    atoms,
    conjuncts,
    individuals,
    is_literal,
    nodes,
)

_MOST_PREDICATES = 80


def check_nothing_is_missed(argument: Argument, claims: Sequence[Formula], front: FrontEnd) -> None:
    """Abstain unless the premises' failure to settle `claims` can be trusted."""
    premises = argument.stated
    said = {a.predicate: a for formula in (*premises, *claims) for a in atoms(formula)}
    if len(said) > _MOST_PREDICATES:
        raise _unlinked(next(iter(said.values())))
    units = {predicate: front.units(predicate) for predicate in said}
    for first, second in combinations(said, 2):
        if ABLE + first == second or ABLE + second == first:
            is_related = not all(_is_linked_ability(p, premises) for p in (first, second))
        else:
            nested = units[first] <= units[second] or units[second] <= units[first]
            # 停电 is spelled with the characters of 电梯停, and is no part of it.
            if nested and not first.isascii() and first not in second and second not in first:
                nested = not any({first, second} <= _predicates(p) for p in premises)
            is_related = nested or front.are_related(first, second)
        if is_related:
            raise _related(said[first].wording, said[second].wording)
    subjects = individuals(*premises, *claims)
    for first, second in combinations(subjects[:_MOST_PREDICATES], 2):
        if front.units(first) <= front.units(second) or front.units(second) <= front.units(first):
            raise _related(first, second)
    if not _is_schematic(argument, said.values()):
        _check_links(premises, claims, front)


def check_nothing_is_extra(argument: Argument, *, has_contrast: bool) -> None:
    """A premise that touches no other may be an exception: "but the bulb is broken"."""
    statements = [part for formula in argument.stated for part in conjuncts(formula)]
    is_list = len(statements) >= RULE_BASE
    may_distract = is_list or (argument.exercise and not has_contrast)
    if may_distract and all(_is_terse(atom) for part in statements for atom in atoms(part)):
        return
    is_list = is_list and are_rules(statements)
    implied = (premise.formula for premise in argument.premises if premise.implied)
    links = [
        formula for formula in implied if nodes(formula, "not") and nodes(formula, "all", "implies")
    ]
    used = [
        {atom.predicate.removeprefix(ABLE) for atom in atoms(formula)}
        | set(individuals(formula) if is_list else ())
        for formula in statements + argument.claims + links
    ]
    counts = Counter(predicate for predicates in used for predicate in predicates)
    for statement, predicates in zip(statements, used, strict=False):
        is_terse = all(map(_is_terse, atoms(statement)))
        is_idle_rule = is_list and is_terse and nodes(statement, "all", "implies")
        if not is_idle_rule and all(counts[predicate] == 1 for predicate in predicates):
            raise _unlinked(atoms(statement)[0])


def _is_terse(atom: Atom) -> bool:
    return atom.wording.isascii() and (atom.predicate.count(" ") < 2 or " the " in atom.wording)


def _predicates(formula: Formula) -> set[str]:
    return {atom.predicate for atom in atoms(formula)}


def _is_linked_ability(predicate: str, premises: Sequence[Formula]) -> bool:
    """ "Only members can vote" says nothing on whether a member votes, and all readers agree."""
    rules = [rule for premise in premises for rule in nodes(premise, "all", "implies")]
    results = (rule.parts[1] for rule in rules if not nodes(rule.parts[1], "implies"))
    consequences = {atom.predicate for result in results for atom in atoms(result)}
    return not predicate.startswith(ABLE) or predicate not in consequences


def is_rule_base(argument: Argument) -> bool:
    """Whether facts and rules are written so sparely that there is no room for paraphrase.

    That is so where each predicate is one word, or one word and a name; in a long list of rules,
    it may be any short phrase.
    """
    if not (are_rules(argument.formulas) and all(map(is_literal, argument.claims))):
        return False
    said = [atom for formula in argument.stated + argument.claims for atom in atoms(formula)]
    if len(argument.stated) >= RULE_BASE:
        return all(map(_is_terse, said))
    subjects = {atom.subject for atom in said}

    def is_bare(atom: Atom) -> bool:
        _, _, rest = atom.wording.partition(" ")
        return not rest or (rest.startswith("the ") and rest.count(" ") < 3) or rest in subjects

    return all(atom.wording.isascii() and is_bare(atom) for atom in said)


def _is_schematic(argument: Argument, said: Iterable[Atom]) -> bool:
    """Whether loose ends are deliberate."""
    if argument.ask == "valid":
        return argument.closed and all(" of " in a.wording or " to " in a.wording for a in said)
    is_long = argument.exercise and len(argument.stated) >= RULE_BASE
    return (argument.closed or is_long) and is_rule_base(argument)


def _check_links(premises: list[Formula], claims: Sequence[Formula], front: FrontEnd) -> None:
    """Each statement must share its terms with the others, and all must hang together."""
    statements = [part for formula in (*premises, *claims) for part in conjuncts(formula)]
    said = [atom for statement in statements for atom in atoms(statement)]
    general = {atom.predicate.removeprefix(ABLE) for atom in said if atom.subject == VARIABLE}

    def terms(atom: Atom) -> set[tuple[str, str]]:
        predicate = atom.predicate.removeprefix(ABLE)
        if predicate not in general:
            return {(atom.subject, predicate)}
        return {("", predicate)} | ({(atom.subject, "")} - {(VARIABLE, "")})

    used = [set[tuple[str, str]]().union(*map(terms, atoms(part))) for part in statements]
    counts = Counter(term for terms_used in used for term in terms_used)
    loose_ends = sum(count == 1 and term[1] != "" for term, count in counts.items())
    stated = sum(len(conjuncts(premise)) for premise in premises)
    in_premises = set[tuple[str, str]]().union(*used[:stated])
    for index, statement in enumerate(statements):
        for atom in atoms(statement):
            if index >= stated and not terms(atom) <= in_premises:
                raise _unlinked(atom)
            if all(counts[term] > 1 for term in terms(atom)):
                continue
            # A rule may have a loose end, so long as nothing else could be tied to it.
            others = (other for other in said if other.predicate != atom.predicate)
            echoed = any(front.units(atom.predicate) & front.units(o.predicate) for o in others)
            if echoed or loose_ends > 1 or is_literal(statement) or _is_class_of(atom, statement):
                raise _unlinked(atom)
            if twin := _twin(atom, statement, statements):
                raise _related(atom.wording, twin.wording)

    reached = set(used[-1])
    for _ in used:
        reached.update(*(terms_used for terms_used in used if terms_used & reached))
    for statement, terms_used in zip(statements, used, strict=True):
        if not terms_used & reached:
            raise _unlinked(atoms(statement)[0])


def _twin(atom: Atom, statement: Formula, statements: list[Formula]) -> Atom | None:
    """What stands in the place of `atom` in a like rule, as a synonym or an opposite would."""
    for rule in nodes(statement, "all", "some", "implies"):
        side = int(atom in atoms(rule.parts[1]))
        for other in (o for s in statements for o in nodes(s, "all", "some", "implies")):
            if _predicates(rule.parts[1 - side]) & _predicates(other.parts[1 - side]):
                twins = (a for a in atoms(other.parts[side]) if a not in atoms(statement))
                if twin := next(twins, None):
                    return twin
    return None


def _is_class_of(atom: Atom, statement: Formula) -> bool:
    """In "students who study pass", readers take for granted that whoever studies is a student."""
    return any(
        atom in conjuncts(rule.parts[0])
        and (rule.parts[0] != atom or nodes(rule, "implies", "iff"))
        for rule in nodes(statement, "all")
    )


def _related(first: str, second: str) -> Abstain:
    return Abstain(
        f'the answer depends on how "{first}" is related to "{second}"',
        f"答案取决于“{first}”与“{second}”的关系",
    )


def _unlinked(atom: Atom) -> Abstain:
    return Abstain(
        f'the answer may depend on what "{atom.wording}" means',
        f"答案可能取决于“{atom.wording}”的含义",
    )
