"""When it is safe to say that something does not follow.

A proof stays a proof whatever its words mean. The absence of one may only show that two phrasings
of one thing were read as two things, so it counts only where the wording gives no sign of that.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.logic.argument import ABLE, WHOLE, Argument, FrontEnd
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
# With this many bare rules, a text is a list in which some statements are there to distract.
_RULES_IN_A_LIST = 3


def check_nothing_is_missed(argument: Argument, claims: Sequence[Formula], front: FrontEnd) -> None:
    """Abstain unless the premises' failure to settle `claims` can be trusted."""
    premises = argument.stated
    said = {a.predicate: a for formula in (*premises, *claims) for a in atoms(formula)}
    if len(said) > _MOST_PREDICATES:
        raise unlinked(next(iter(said.values())))
    if whole := next((atom for atom in said.values() if atom.predicate.endswith(WHOLE)), None):
        raise unlinked(whole)
    units = {predicate: front.units(predicate) for predicate in said}
    for first, second in combinations(said, 2):
        if ABLE + first == second or ABLE + second == first:
            is_related = not all(_is_linked_ability(p, premises) for p in (first, second))
        else:
            nested = units[first] <= units[second] or units[second] <= units[first]
            # 停电 is spelled with the characters of 电梯停, and is no part of it.
            if nested and not first.isascii() and first not in second and second not in first:
                nested = not any({first, second} <= _predicates(p) for p in premises)
            is_related = nested or (
                front.are_related(first, second) and _may_hide_a_link(argument, {first, second})
            )
        if is_related:
            raise _related(said[first].wording, said[second].wording)
    subjects = individuals(*premises, *claims)
    for first, second in combinations(subjects[:_MOST_PREDICATES], 2):
        if front.units(first) <= front.units(second) or front.units(second) <= front.units(first):
            raise _related(first, second)
    # Someone whom only the question names may be another's alias, or a slip of the pen.
    named = individuals(*premises)
    if named and len(named) < len(subjects) and not is_rule_list(argument):
        raise _related(subjects[-1], named[0])
    # "The red car" is red, and a car.
    for name in subjects:
        for predicate in said:
            if (
                units[predicate] < front.units(name)
                and Atom(predicate, name) not in argument.formulas
            ):
                raise _related(name, said[predicate].wording)
    if _is_schematic(argument, said.values(), [*units.values(), *map(front.units, subjects)]):
        if argument.ask != "valid":
            _check_needs(argument, front)
    else:
        _check_links(premises, claims, front)


def _check_needs(argument: Argument, front: FrontEnd) -> None:
    """A fact that no rule uses may meet a condition that nothing else does: a fox is an animal."""
    conditions, results = _sides(argument)
    facts = _facts(argument)
    met = facts.keys() | results.keys()
    asked = {atom.predicate: atom for claim in argument.claims for atom in atoms(claim)}
    given = [fact for predicate, fact in facts.items() if predicate not in results]
    given += results.values() if argument.closed_world else ()
    unused = [fact for fact in given if fact.predicate not in conditions.keys() | asked.keys()]
    said = {atom.predicate for formula in argument.stated for atom in atoms(formula)}
    pairs = [(fact, need) for p, need in conditions.items() if p not in met for fact in unused]
    pairs += [(fact, need) for p, need in asked.items() if p not in said for fact in facts.values()]
    for fact, need in pairs:
        if fact != need and not front.are_distinct(need, fact):
            raise _related(fact.wording, need.wording)
    for name in individuals(*argument.stated):
        for predicate, need in conditions.items():
            if predicate not in met and front.is_noun(need) and not front.is_name(name):
                raise _related(name, need.wording)


def _sides(argument: Argument) -> tuple[dict[str, Atom], dict[str, Atom]]:
    """What the rules ask for and what they give, by predicate."""
    rules = [rule.parts for f in argument.stated for rule in nodes(f, "all", "implies")]
    conditions = {a.predicate: a for condition, _ in rules for a in atoms(condition)}
    last = (result for _, result in rules if not nodes(result, "implies"))
    return conditions, {atom.predicate: atom for result in last for atom in atoms(result)}


def _facts(argument: Argument) -> dict[str, Atom]:
    parts = (part for formula in argument.formulas for part in conjuncts(formula))
    return {part.predicate: part for part in parts if isinstance(part, Atom)}


def _may_hide_a_link(argument: Argument, pair: set[str]) -> bool:
    """Whether it matters that the word lists tie these two predicates together."""
    if argument.closed_world:
        # Only the rules count here, so the one danger is a condition that nothing could meet.
        denials = (denial for formula in argument.stated for denial in nodes(formula, "not"))
        denied = {atom.predicate for denial in denials for atom in denial.atoms}
        return bool(pair - _facts(argument).keys() - _sides(argument)[1].keys() - denied)
    # "No man is a woman" says how the two are related.
    return not any(nodes(f, "all") == [f] and _predicates(f) == pair for f in argument.stated)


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

    That is so where each predicate is one word, or one word and a name.
    """
    if not (are_rules(argument.formulas) and all(map(is_literal, argument.claims))):
        return False
    return _is_spare(argument)


def _is_spare(argument: Argument) -> bool:
    said = [atom for formula in argument.stated + argument.claims for atom in atoms(formula)]
    subjects = {atom.subject for atom in said}

    def is_bare(atom: Atom) -> bool:
        _, _, rest = atom.wording.removeprefix("a ").removeprefix("an ").partition(" ")
        return (
            " " not in rest or (rest.startswith("the ") and rest.count(" ") < 3) or rest in subjects
        )

    return all(atom.wording.isascii() and is_bare(atom) for atom in said)


def is_rule_list(argument: Argument) -> bool:
    rules = sum(bool(nodes(formula, "all", "implies")) for formula in argument.stated)
    return rules >= _RULES_IN_A_LIST and is_rule_base(argument)


def _is_schematic(argument: Argument, said: Iterable[Atom], terms: list[frozenset[str]]) -> bool:
    """Whether loose ends are deliberate. `terms` has the words of each predicate and name."""
    if argument.ask == "valid":
        return argument.closed and all(" of " in a.wording or " to " in a.wording for a in said)
    if not argument.closed:
        return argument.exercise and is_rule_list(argument)
    has_no_echo = sum(map(len, terms)) == len(frozenset().union(*terms))
    return _is_spare(argument) or (has_no_echo and argument.exercise and not argument.closed_world)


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
                raise unlinked(atom)
            if all(counts[term] > 1 for term in terms(atom)):
                continue
            # A rule may have a loose end, so long as nothing else could be tied to it.
            others = (other for other in said if other.predicate != atom.predicate)
            echoed = any(front.units(atom.predicate) & front.units(o.predicate) for o in others)
            if echoed or loose_ends > 1 or is_literal(statement) or _is_class_of(atom, statement):
                raise unlinked(atom)
            twin = _twin(atom, statement, statements)
            if twin and not front.are_distinct(atom, twin):
                raise _related(atom.wording, twin.wording)

    reached = set(used[-1])
    for _ in used:
        reached.update(*(terms_used for terms_used in used if terms_used & reached))
    for statement, terms_used in zip(statements, used, strict=True):
        if not terms_used & reached:
            raise unlinked(atoms(statement)[0])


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


def unlinked(atom: Atom) -> Abstain:
    return Abstain(
        f'the answer may depend on what "{atom.wording}" means',
        f"答案可能取决于“{atom.wording}”的含义",
    )
