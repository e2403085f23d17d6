"""Read an argument, decide it under every reading, and answer only where they agree."""

from heartflow.reasoning.abstention import Abstain, Contradiction, OverLimit
from heartflow.reasoning.families.logic.argument import Argument, FrontEnd
from heartflow.reasoning.families.logic.forms import VALID_FORMS
from heartflow.reasoning.families.logic.proof import write_proof
from heartflow.reasoning.families.logic.reading import Reader
from heartflow.reasoning.families.logic.readings import other_readings, with_the_obvious
from heartflow.reasoning.families.logic.safety import (
    check_nothing_is_extra,
    check_nothing_is_missed,
)
from heartflow.reasoning.families.logic.verdicts import Finding, Theory, decide
from heartflow.reasoning.options import bare
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.chaining import are_rules, chain
from heartflow.reasoning.solvers.formulas import conjuncts, is_literal, negate


def answer(problem: Problem, front: FrontEnd) -> Solution | None:
    argument = with_the_obvious(Reader(problem, front).read())
    stated = [part for formula in argument.formulas for part in conjuncts(formula)]
    if all(map(is_literal, stated)) and not argument.closed:
        return None  # Bare facts make a reading test, not an argument.
    theory = Theory(argument.formulas, problem.budget)
    finding = decide(argument, theory)
    _check_other_readings(problem, argument, finding)
    if finding.negative:
        check_nothing_is_missed(argument, finding.claims, front)
    elif _asks_true_false_or_unknown(argument, front):
        _check_forward_chaining(problem, argument)
    check_nothing_is_extra(argument)

    proof = write_proof(problem, argument, theory, finding, front.grammar)
    if finding.choice is not None:
        choice = finding.choice if problem.options else None
        return Solution(argument.options[finding.choice], proof, choice)
    if finding.form in VALID_FORMS and front.grammar.pattern("fault").search(problem.lowered):
        raise Abstain("the argument is valid, so it has no fallacy", "这个推理有效，没有谬误")
    if finding.form:
        return Solution(front.grammar.lines(finding.form)[0], proof)
    return Solution(problem.say("Yes", "是") if finding.reply else problem.say("No", "否"), proof)


def _check_other_readings(problem: Problem, argument: Argument, finding: Finding) -> None:
    if argument.ask in ("form", "equivalent"):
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


def _asks_true_false_or_unknown(argument: Argument, front: FrontEnd) -> bool:
    has_true = any(front.grammar.fits("truth_value", bare(option)) for option in argument.options)
    has_unknown = any(offer.hedged or offer.fallback for offer in argument.offers)
    return argument.ask == "truth" and has_true and has_unknown


def _check_forward_chaining(problem: Problem, argument: Argument) -> None:
    """Some who ask this way never apply a rule backwards, and would say "unknown"."""
    goal = argument.goal
    if goal is None or not is_literal(goal) or not are_rules(argument.formulas):
        return
    known = chain(argument.formulas, goal, problem.budget)
    if goal not in known and negate(goal) not in known:
        raise Abstain(
            "classical logic settles this, but applying the rules forwards doesn't",
            "经典逻辑可以判定，但只顺向使用规则则不能",
        )
