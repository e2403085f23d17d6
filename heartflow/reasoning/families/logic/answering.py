"""Read an argument, decide it under every reading, and answer only where they agree."""

from itertools import combinations

from heartflow.reasoning.abstention import Abstain, Ambiguous, Contradiction, OverLimit
from heartflow.reasoning.families.logic.argument import Argument, FrontEnd, Premise
from heartflow.reasoning.families.logic.forms import VALID_FORMS
from heartflow.reasoning.families.logic.phrases import taken_apart, with_classes_granted
from heartflow.reasoning.families.logic.proof import Explainer
from heartflow.reasoning.families.logic.proviso import (
    check_nothing_has_changed,
    check_nothing_is_a_remark,
    check_nothing_is_extra,
    check_people_are_people,
    check_tenses_agree,
    check_wordings_agree,
)
from heartflow.reasoning.families.logic.reading import Reader
from heartflow.reasoning.families.logic.readings import (
    UNPROVEN,
    other_readings,
    with_the_obvious,
    with_the_unprovable_denied,
)
from heartflow.reasoning.families.logic.safety import (
    check_nothing_is_missed,
    is_rule_base,
    is_rule_list,
)
from heartflow.reasoning.families.logic.symbols import all_that_follows, are_letters
from heartflow.reasoning.families.logic.verdicts import Finding, Theory, decide
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.chaining import chain
from heartflow.reasoning.solvers.formulas import atoms, conjuncts, individuals, is_literal, negate

_REACH = ('the answer depends on how far a "not" reaches', "答案取决于否定词管到哪里")
_DOUBTS = {
    "extent": (
        "the answer depends on whether a sentence is about all of a class or some",
        "答案取决于某句话说的是全部还是部分",
    ),
    "denial": _REACH,
    "verb": _REACH,
}


def answer(problem: Problem, front: FrontEnd) -> Solution | None:
    solution = _answer(problem, front)
    if solution is None:
        return None
    doubts = sorted(front.doubts)
    for changed in (some for size in (1, 2) for some in combinations(doubts, size)):
        try:
            second = _answer(problem, front.rereading(frozenset(changed)))
        except OverLimit:
            raise
        except Abstain as abstention:
            if isinstance(abstention, Contradiction) and changed != ("extent",):
                continue  # So it is not what was meant.
            second = None
        if second is None or second.answer != solution.answer:
            raise Abstain(*_DOUBTS[changed[0]])
    return solution


def _answer(problem: Problem, front: FrontEnd) -> Solution | None:
    read = Reader(problem, front).read()
    is_bare = all(is_literal(part) for formula in read.formulas for part in conjuncts(formula))
    is_joined = is_bare and len(read.stated) == 1 and _says(problem, front, "joined_facts")
    is_formal = are_letters(read.formulas + read.claims)
    is_posed = read.closed or read.exercise or read.ask == "assumption"
    if is_bare and not (is_posed or is_joined or is_formal):
        return None  # Bare facts make a reading test, not an argument.
    _check_wording(problem, front)
    strict, generous = taken_apart(read, front)
    argument = _completed(strict, problem, front)
    theory = Theory(argument.formulas, problem.budget)
    is_open = argument.ask == "proven" and not argument.options and is_formal
    if is_open and problem.requests.take("conclusion"):
        finding = Finding(claims=(all_that_follows(theory),))
        explainer = Explainer(problem, argument, theory)
        return Solution(explainer.show(finding.claims[0]), explainer.write(finding, front.grammar))
    finding = decide(argument, theory)
    grounds = [argument.premises[index] for index in theory.grounds()]
    _check_other_readings(problem, argument, finding)
    if not is_formal:  # Letters mean nothing beyond what is said of them.
        if finding.negative or any(premise.wording == UNPROVEN for premise in grounds):
            _check_generous_reading(problem, generous, argument, finding, front)
        if not finding.negative:
            _check_proof(problem, argument, grounds, front)
        if argument.exercise:
            check_nothing_is_a_remark(argument, front)
        is_pair = is_joined and len(conjuncts(read.formulas[0])) == 2
        if not (argument.closed or argument.ask == "variant" or is_pair):
            check_nothing_is_extra(read, argument, has_contrast=_says(problem, front, "contrast"))
    if argument.ask == "valid" and not finding.negative and _says(problem, front, "soundness"):
        raise Abstain("the form is valid, but a premise may be false", "形式有效，但前提未必为真")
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


def _completed(argument: Argument, problem: Problem, front: FrontEnd) -> Argument:
    argument = with_the_obvious(argument, front)
    if argument.closed_world:
        return with_the_unprovable_denied(argument, problem.budget)
    return argument


def _check_proof(
    problem: Problem, argument: Argument, grounds: list[Premise], front: FrontEnd
) -> None:
    if argument.ask == "truth" and any(o.hedged or o.fallback for o in argument.offers):
        _check_forward_chaining(problem, argument, front)
    if argument.ask in ("truth", "proven", "refuted", "blank", "follows"):
        check_nothing_has_changed(argument, grounds, front)
        check_tenses_agree(argument, grounds, front)
        check_wordings_agree(argument, grounds, front)
    check_people_are_people(argument, grounds, front)


def _check_generous_reading(
    problem: Problem, apart: Argument, strict: Argument, finding: Finding, front: FrontEnd
) -> None:
    """The lack of a proof counts only if there is none with every phrase taken apart."""
    if len(individuals(*apart.formulas)) > 1 and _says(problem, front, "counted"):
        raise Abstain("the answer may depend on a count", "答案可能取决于数量")
    generous = _completed(with_classes_granted(apart, front), problem, front)
    claims = finding.claims
    if (generous.formulas, generous.claims) != (strict.formulas, strict.claims):
        found = decide(generous, Theory(generous.formulas, problem.budget))
        if found != finding:
            raise Abstain(
                "the answer depends on what a phrase says of its parts, or who is in a class",
                "答案取决于词组能否拆开理解，或某人是否属于某一类",
            )
        claims = found.claims
    check_nothing_is_missed(generous, claims, front)


def _says(problem: Problem, front: FrontEnd, entry: str) -> bool:
    return front.grammar.finds(entry, problem.lowered)


def _check_wording(problem: Problem, front: FrontEnd) -> None:
    """Some sentences commit to less than their formulas do."""
    if _says(problem, front, "foretold"):
        raise Abstain("what will happen hasn't happened yet", "将要发生的事还没有发生")
    if _says(problem, front, "retracted"):
        raise Abstain("a premise is taken back", "有前提被收回了")
    if _says(problem, front, "duty_as_deed"):
        raise Abstain("what must be done may not be done", "该做的事未必做了")
    is_labelled = problem.language == "en" and problem.has_entailment_labels
    if is_labelled and _says(problem, front, "double_negative"):
        raise Ambiguous


def _check_other_readings(problem: Problem, argument: Argument, finding: Finding) -> None:
    if argument.ask in ("form", "equivalent", "condition", "variant"):
        return  # Whoever asks in these terms uses the conventions of modern logic.
    for reading, doubt in other_readings(argument, is_proven=not finding.negative):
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


def _check_forward_chaining(problem: Problem, argument: Argument, front: FrontEnd) -> None:
    """Some who write rule bases never apply a rule backwards, and would say "unknown"."""
    goal = argument.goal
    if goal is None or not (
        is_rule_list(argument) or (argument.exercise and is_rule_base(argument))
    ):
        return
    if any(front.is_noun(atom) for formula in argument.stated for atom in atoms(formula)):
        return  # Those who sort things into classes write syllogisms.
    known = chain(argument.formulas, goal, problem.budget)
    if goal not in known and negate(goal) not in known:
        raise Abstain(
            "classical logic settles this, but applying the rules forwards doesn't",
            "经典逻辑可以判定，但只顺向使用规则则不能",
        )
