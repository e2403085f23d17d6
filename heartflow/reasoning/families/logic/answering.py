"""Read an argument, decide it under every reading, and answer only where they agree."""

from heartflow.reasoning.abstention import Abstain, Ambiguous, Contradiction, OverLimit
from heartflow.reasoning.families.logic.argument import RULE_BASE, Argument, FrontEnd
from heartflow.reasoning.families.logic.forms import VALID_FORMS
from heartflow.reasoning.families.logic.proof import Explainer
from heartflow.reasoning.families.logic.reading import Reader
from heartflow.reasoning.families.logic.readings import (
    other_readings,
    with_the_obvious,
    with_the_unprovable_denied,
)
from heartflow.reasoning.families.logic.safety import (
    check_nothing_is_extra,
    check_nothing_is_missed,
    is_rule_base,
)
from heartflow.reasoning.families.logic.verdicts import Finding, Theory, decide
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.chaining import chain
from heartflow.reasoning.solvers.formulas import conjuncts, is_literal, negate


def answer(problem: Problem, front: FrontEnd) -> Solution | None:
    argument = with_the_obvious(Reader(problem, front).read(), front)
    if argument.closed_world:
        argument = with_the_unprovable_denied(argument, problem.budget)
    stated = [part for formula in argument.formulas for part in conjuncts(formula)]
    is_bare = all(map(is_literal, stated))
    is_joined = is_bare and len(argument.stated) == 1 and _says(problem, front, "joined_facts")
    if is_bare and not (
        argument.closed or argument.exercise or argument.ask == "assumption" or is_joined
    ):
        return None  # Bare facts make a reading test, not an argument.
    if len(stated) < RULE_BASE:
        _check_wording(problem, front)
    theory = Theory(argument.formulas, problem.budget)
    finding = decide(argument, theory)
    _check_other_readings(problem, argument, finding)
    if finding.negative:
        check_nothing_is_missed(argument, finding.claims, front)
    elif argument.ask == "truth" and any(o.hedged or o.fallback for o in argument.offers):
        _check_forward_chaining(problem, argument)
    if argument.ask == "valid" and not finding.negative and _says(problem, front, "soundness"):
        raise Abstain("the form is valid, but a premise may be false", "形式有效，但前提未必为真")
    if not (argument.closed or argument.ask == "variant" or (is_joined and len(stated) == 2)):
        check_nothing_is_extra(argument, has_contrast=_says(problem, front, "contrast"))
    _check_for_informal_fallacies(problem, argument, finding, front)

    proof = Explainer(problem, argument, theory).write(finding, front.grammar)
    if finding.choice is not None:
        choice = finding.choice if problem.options else None
        return Solution(argument.options[finding.choice], proof, choice)
    if finding.form in VALID_FORMS and _says(problem, front, "fault"):
        raise Abstain("the argument is valid, so it has no fallacy", "这个推理有效，没有谬误")
    if finding.form:
        return Solution(front.grammar.lines(finding.form)[0], proof)
    return Solution(problem.say("Yes", "是") if finding.reply else problem.say("No", "否"), proof)


def _says(problem: Problem, front: FrontEnd, entry: str) -> bool:
    return front.grammar.pattern(entry).search(problem.lowered) is not None


def _check_wording(problem: Problem, front: FrontEnd) -> None:
    """Some sentences commit to less than their formulas do."""
    if _says(problem, front, "foretold"):
        raise Abstain("what will happen hasn't happened yet", "将要发生的事还没有发生")
    if _says(problem, front, "retracted"):
        raise Abstain("a premise is taken back", "有前提被收回了")
    if problem.language != "en":
        return
    if _says(problem, front, "duty_as_deed"):
        raise Abstain("what must be done may not be done")
    if _says(problem, front, "some_as_all") or _says(problem, front, "skill_as_character"):
        raise Ambiguous


def _check_other_readings(problem: Problem, argument: Argument, finding: Finding) -> None:
    if argument.ask in ("form", "equivalent", "condition", "variant"):
        return  # Whoever asks in these terms uses the conventions of modern logic.
    for reading, doubt in other_readings(argument):
        try:
            agrees = decide(reading, Theory(reading.formulas, problem.budget)) == finding
        except Contradiction:
            continue  # So it is not what was meant.
        except OverLimit:
            raise
        except Abstain:
            agrees = False
        if not agrees:
            raise doubt


def _check_for_informal_fallacies(
    problem: Problem, argument: Argument, finding: Finding, front: FrontEnd
) -> None:
    """An argument of a valid form may still equivocate, or rest on a false dilemma."""
    if finding.negative or finding.choice is None:
        return
    if any(offer.form == "informal" for offer in argument.offers):
        is_named = argument.offers[finding.choice].form in VALID_FORMS
        if not is_named or _says(problem, front, "fault"):
            raise Abstain(
                "the form is valid, but the fallacy may lie in the words",
                "形式有效，但谬误可能出在用词上",
            )


def _check_forward_chaining(problem: Problem, argument: Argument) -> None:
    """Some who write rule bases never apply a rule backwards, and would say "unknown"."""
    goal = argument.goal
    is_posed_so = argument.exercise or len(argument.stated) >= RULE_BASE
    if goal is None or not (is_posed_so and is_rule_base(argument)):
        return
    known = chain(argument.formulas, goal, problem.budget)
    if goal not in known and negate(goal) not in known:
        raise Abstain(
            "classical logic settles this, but applying the rules forwards doesn't",
            "经典逻辑可以判定，但只顺向使用规则则不能",
        )
