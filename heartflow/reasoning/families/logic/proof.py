"""Write a proof: the premises as formulas, then a derivation or a counterexample."""

from collections.abc import Iterator

from heartflow.reasoning.families.logic.argument import Argument, Ask
from heartflow.reasoning.families.logic.forms import forms_of
from heartflow.reasoning.families.logic.grammar import Grammar
from heartflow.reasoning.families.logic.verdicts import Finding, Theory
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.solvers.chaining import are_rules, chain, derivation
from heartflow.reasoning.solvers.entailment import Model, Refutation
from heartflow.reasoning.solvers.formulas import Formula, is_literal, negate, show

_MOST_SHOWN = 24


def write_proof(
    problem: Problem, argument: Argument, theory: Theory, finding: Finding, grammar: Grammar
) -> list[str]:
    implied = problem.say("taken for granted", "不言自明")
    lines = [
        f"({number}) {(premise.wording or implied).replace('_', ' ')}: {show(premise.formula)}"
        for number, premise in enumerate(argument.premises, 1)
    ]
    for claim in finding.claims:
        lines += _examine(problem, theory, claim, argument.ask)
    if argument.ask == "equivalent" and not finding.negative:
        lines.append(problem.say("It implies the premises in turn.", "反过来，它也能推出前提。"))
    if argument.goal and (forms := forms_of(argument.stated, argument.goal)):
        name = grammar.lines(forms[0])[0]
        lines.append(problem.say(f"The form of this inference: {name}.", f"推理形式：{name}。"))
    return lines


def _examine(problem: Problem, theory: Theory, claim: Formula, ask: Ask) -> Iterator[str]:
    """One counterexample shows that a claim doesn't follow; that it is open takes two."""
    sides = (claim,) if ask in ("valid", "form", "follows") else (claim, negate(claim))
    cases = []
    for side in sides:
        outcome = theory.suppose(negate(side))
        if isinstance(outcome, Refutation):
            yield from _derive(problem, theory, side, outcome)
            return
        cases.append((show(side), _describe(problem, outcome)))
    for side_shown, case in cases:
        yield problem.say(
            f"{side_shown} does not follow. The premises hold without it in this case: {case}.",
            f"推不出 {side_shown}。前提都成立而它不成立的情形：{case}。",
        )


def _derive(problem: Problem, theory: Theory, claim: Formula, why: Refutation) -> Iterator[str]:
    can_chain = is_literal(claim) and are_rules(theory.premises)
    if can_chain and claim in (known := chain(theory.premises, claim, problem.budget)):
        for step in derivation(known, claim):
            grounds = ", ".join([f"({step.premise + 1})", *map(show, step.conditions)])
            fact = show(step.fact)
            yield problem.say(f"From {grounds}: {fact}.", f"由 {grounds} 得 {fact}。")
        return
    used = ", ".join(f"({index + 1})" for index in why.core if index < len(theory.premises))
    used = used or problem.say("logic alone", "逻辑规律")
    yield problem.say(
        f"Supposing {show(negate(claim))} contradicts {used}, so {show(claim)}.",
        f"假设 {show(negate(claim))} 与 {used} 矛盾，所以 {show(claim)}。",
    )


def _describe(problem: Problem, model: Model) -> str:
    if len(model.values) <= _MOST_SHOWN:
        return ", ".join(show(a if true else negate(a)) for a, true in model.values.items())
    true = ", ".join(show(atom) for atom, value in model.values.items() if value) or "∅"
    return problem.say(f"only these are true: {true}", f"只有这些为真：{true}")
