"""Finish an argument whose sentences have been read: add its options, and tie all together."""

from dataclasses import replace

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.logic.argument import Argument, FrontEnd
from heartflow.reasoning.families.logic.blanks import candidates, fill_blank, fill_condition
from heartflow.reasoning.families.logic.forms import variant_of
from heartflow.reasoning.families.logic.offers import read_offer, read_selection, strengthened
from heartflow.reasoning.families.logic.questions import Question
from heartflow.reasoning.families.logic.readings import have_members
from heartflow.reasoning.options import bare
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.solvers.formulas import Compound


def assemble(read: Argument, question: Question, problem: Problem, front: FrontEnd) -> Argument:
    argument = _linked(_with_offers(read, question, problem, front), front)
    if question.variant:
        return _turned(argument, question.variant)
    if question.ask == "truth":
        is_exercise = any(front.grammar.fits("truth_value", bare(o)) for o in argument.options)
        argument = replace(argument, exercise=is_exercise)
    # Whoever asks "do geckos have fur?" takes it that there are geckos. So does whoever says
    # "all geckos" in ordinary speech, which is what entailment labels judge.
    is_spoken = problem.has_entailment_labels
    asked = question.asked or (question.goal if question.ask == "truth" else "")
    match argument.goal:
        case Compound("all" | "some", (kind, _)) if asked or is_spoken:
            if is_spoken or not front.grammar.pattern("spelled_out").search(asked):
                return replace(argument, premises=(*argument.premises, have_members(kind)))
    return argument


def _with_offers(read: Argument, question: Question, problem: Problem, front: FrontEnd) -> Argument:
    options, template = read.options, question.template
    if read.numbered:
        offers = [read_selection(option, len(read.numbered), front.grammar) for option in options]
    elif question.ask == "blank":
        options = problem.options or candidates(read.formulas, template, problem.text, front)
        offers = [fill_blank(option, front, template) for option in options]
    elif question.ask == "condition":
        options = problem.options or tuple(front.grammar.lines("conditions"))
        offers = [fill_condition(option, front, template) for option in options]
    elif question.ask == "proven" and not front.grammar.pattern("many").search(problem.lowered):
        offers = [read_offer(strengthened(o, front.grammar), front, "") for o in options]
    else:
        offers = [read_offer(option, front, question.asked) for option in options]
    return replace(read, options=options, offers=tuple(offers))


def _linked(argument: Argument, front: FrontEnd) -> Argument:
    linked = iter(front.link(argument.formulas, argument.claims))
    return argument.changed(lambda _: next(linked))


def _turned(argument: Argument, variant: str) -> Argument:
    rule, *others = argument.premises
    turned = variant_of(rule.formula, variant)
    if turned is None or others:
        raise Unreadable(rule.wording)
    return replace(argument, premises=(replace(rule, formula=turned),))
