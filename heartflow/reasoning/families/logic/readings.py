"""The readings that everyday wording leaves open. An answer must be the same in all of them."""

from collections.abc import Iterator
from dataclasses import replace

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.logic.argument import (
    ABLE,
    Argument,
    FrontEnd,
    Premise,
)
from heartflow.reasoning.problem import Budget
from heartflow.reasoning.solvers.chaining import are_rules, unprovable
from heartflow.reasoning.solvers.formulas import (
    TRUE,
    VARIABLE,
    Atom,
    Compound,
    Formula,
    atoms,
    individuals,
    is_literal,
    join,
    negate,
    nodes,
    rewrite,
)

UNPROVEN = "can't be proven"


def inclusive(formula: Formula) -> Formula:
    def settle(node: Formula) -> Formula:
        is_open = isinstance(node, Compound) and node.operator == "either"
        return Compound("or", node.parts) if isinstance(node, Compound) and is_open else node

    return rewrite(formula, settle)


def have_members(*classes: Formula) -> Premise:
    examples = (Compound("some", (TRUE, kind)) for kind in classes)
    return Premise("", join("and", *examples), implied=True)


def with_the_obvious(argument: Argument, front: FrontEnd) -> Argument:
    """Add what goes without saying: whoever does a thing can do it, and this box is a box."""
    said = {a.predicate: a for f in argument.formulas + argument.claims for a in atoms(f)}
    added = [*_contraries(argument, front)]
    for predicate, ability in said.items():
        if predicate.startswith(ABLE) and (act := said.get(predicate.removeprefix(ABLE))):
            subject = act.subject and VARIABLE
            pair = (replace(act, subject=subject), replace(ability, subject=subject))
            added.append(Premise("", Compound("all" if subject else "implies", pair), implied=True))
    names = individuals(*argument.formulas, *argument.claims)
    nouns = (atom for atom in said.values() if front.is_noun(atom)) if names else ()
    kinds = {front.units(noun.predicate): noun for noun in nouns}
    for name in names:
        classes = [name]
        if name not in front.names and front.grammar.lists("animals", name):
            classes += front.grammar.lines("animal")
        for kind in filter(None, (kinds.get(front.units(word)) for word in classes)):
            added.append(Premise("", replace(kind, subject=name), implied=True))
    return replace(argument, premises=(*argument.premises, *added)) if added else argument


def _contraries(argument: Argument, front: FrontEnd) -> Iterator[Premise]:
    """What is dry is not wet. A question about the stated premises alone gets none of these."""
    if argument.closed or argument.ask in ("valid", "form"):
        return
    said = {a.wording: a for f in argument.formulas + argument.claims for a in atoms(f)}
    pairs = [*front.opposed(list(said.values()))]
    for line in front.grammar.lines("contraries"):
        for one, other in map(str.split, line.split(",")):
            for wording, first in said.items():
                # In Chinese a subject may still stand before the word.
                is_said = wording == one or (not first.subject and wording.endswith(one))
                if is_said and (second := said.get(wording.removesuffix(one) + other)):
                    pairs.append((first, second))
    for first, second in dict.fromkeys(pairs):
        subject = first.subject and VARIABLE
        pair = replace(first, subject=subject), negate(replace(second, subject=subject))
        yield Premise("", Compound("all" if subject else "implies", pair), implied=True)


def with_the_unprovable_denied(argument: Argument, budget: Budget) -> Argument:
    goal, false = argument.goal, None
    if goal and is_literal(goal) and are_rules(argument.formulas):
        false = unprovable(argument.formulas, goal, budget)
    if false is None:
        raise Abstain("the rules don't settle what can't be proven")
    denials = (Premise(UNPROVEN, negate(atom), implied=True) for atom in false)
    return replace(argument, premises=(*argument.premises, *denials))


def other_readings(argument: Argument, *, is_proven: bool) -> Iterator[tuple[Argument, Abstain]]:
    """Each with the reason for abstaining if it changes the answer."""
    if any(nodes(formula, "either") for formula in argument.formulas + argument.claims):
        yield (
            argument.changed(_exclusive),
            Abstain(
                'the answer depends on whether "or" allows both',
                "答案取决于“或”是否允许两者同时成立",
            ),
        )
    match argument.goal:
        case Compound("implies", (condition, result)) if argument.ask == "truth":
            supposed = (*argument.premises, Premise("", condition, implied=True))
            yield (
                replace(argument, premises=supposed, goal=result),
                Abstain(
                    'the answer depends on what it takes for an "if" to be false',
                    "答案取决于“如果”句怎样才算假",
                ),
            )
    # A proof of the one claim that there is stays a proof when classes are given members.
    if not (is_proven and argument.claims == [argument.goal]) and _may_need_members(argument):
        classes: dict[Formula, None] = {}
        for formula in argument.formulas + argument.claims:
            classes |= {atom: None for atom in atoms(formula) if atom.subject == VARIABLE}
            classes |= {rule.parts[0]: None for rule in nodes(formula, "all")}
        members = have_members(*classes)
        yield (
            replace(argument, premises=(*argument.premises, members)),
            Abstain(
                "the answer depends on whether every class has members",
                "答案取决于提到的类别是否一定有成员",
            ),
        )


def _may_need_members(argument: Argument) -> bool:
    # A counterexample to "all" is still one when other classes are given members.
    goal = argument.goal
    if (
        argument.ask in ("valid", "follows")
        and isinstance(goal, Compound)
        and goal.operator == "all"
    ):
        return False
    return any(nodes(claim, "all", "some") for claim in argument.claims)


def _exclusive(formula: Formula) -> Formula:
    """Nobody means an exclusive "or" in a condition or under a negation."""
    if isinstance(formula, Atom) or formula.operator in ("not", "iff"):
        return formula
    conditions = int(formula.operator in ("implies", "all"))
    parts = (*formula.parts[:conditions], *map(_exclusive, formula.parts[conditions:]))
    return Compound("one" if formula.operator == "either" else formula.operator, parts)
