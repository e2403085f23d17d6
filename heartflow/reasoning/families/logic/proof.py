"""Write a proof: the premises as formulas, then a derivation or a counterexample."""

from collections.abc import Iterator

from heartflow.reasoning.families.logic.argument import Argument
from heartflow.reasoning.families.logic.forms import forms_of
from heartflow.reasoning.families.logic.grammar import Grammar
from heartflow.reasoning.families.logic.verdicts import Finding, Theory
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.solvers.chaining import are_rules, chain, derivation
from heartflow.reasoning.solvers.entailment import Model, Refutation
from heartflow.reasoning.solvers.formulas import VARIABLE, Formula, atoms, is_literal, negate, show

_MOST_SHOWN = 24


class Explainer:
    def __init__(self, problem: Problem, argument: Argument, theory: Theory) -> None:
        self._say = problem.say
        self._argument = argument
        self._theory = theory
        said = [atom for f in argument.formulas + argument.claims for atom in atoms(f)]
        # "A cat", as said of Tom, reads better than "cats", and both are one predicate.
        ranked = sorted(
            said, key=lambda atom: (atom.subject == VARIABLE, len(atom.wording.split(" ")[-1]))
        )
        self._wordings = {atom.predicate: atom.wording for atom in reversed(ranked)}

    def write(self, finding: Finding, grammar: Grammar) -> list[str]:
        say, argument = self._say, self._argument
        if argument.ask == "variant":
            shown = self.show(finding.claims[0])
            turned = say(f"The form asked for is {shown}.", f"所求的命题是 {shown}。")
            return [f"(1) {argument.premises[0].wording}", turned]
        implied = say("taken for granted", "不言自明")
        lines = [
            f"({number}) {(p.wording or implied).replace('_', ' ')}: {self.show(p.formula)}"
            for number, p in enumerate(argument.premises, 1)
        ]
        for claim in finding.claims:
            lines += self._examine(claim)
        if argument.ask == "equivalent" and not finding.negative:
            lines.append(say("It implies the premises in turn.", "反过来，它也能推出前提。"))
        if argument.ask == "assumption":
            lines.append(say("So that option gives the conclusion.", "所以补上该项即可推出结论。"))
        elif argument.goal and (forms := forms_of(argument.stated, argument.goal)):
            name = grammar.lines(forms[0])[0]
            lines.append(say(f"The form of this inference: {name}.", f"推理形式：{name}。"))
        return lines

    def _examine(self, claim: Formula) -> Iterator[str]:
        """One counterexample shows that a claim doesn't follow; that it is open takes two."""
        is_one_sided = self._argument.numbered or self._argument.ask in ("valid", "form", "follows")
        cases = []
        for side in (claim,) if is_one_sided else (claim, negate(claim)):
            outcome = self._theory.suppose(negate(side))
            if isinstance(outcome, Refutation):
                yield from self._derive(side, outcome)
                return
            cases.append((self.show(side), self._describe(outcome)))
        for shown, case in cases:
            yield self._say(
                f"{shown} does not follow. The premises hold without it in this case: {case}.",
                f"推不出 {shown}。前提都成立而它不成立的情形：{case}。",
            )

    def _derive(self, claim: Formula, why: Refutation) -> Iterator[str]:
        premises = self._theory.premises
        can_chain = is_literal(claim) and are_rules(premises)
        if can_chain and claim in (known := chain(premises, claim, self._theory.budget)):
            for step in derivation(known, claim):
                grounds = ", ".join([f"({step.premise + 1})", *map(self.show, step.conditions)])
                fact = self.show(step.fact)
                yield self._say(f"From {grounds}: {fact}.", f"由 {grounds} 得 {fact}。")
            return
        used = ", ".join(f"({index + 1})" for index in why.core if index < len(premises))
        used = used or self._say("logic alone", "逻辑规律")
        shown, denial = self.show(claim), self.show(negate(claim))
        yield self._say(
            f"Supposing {denial} contradicts {used}, so {shown}.",
            f"假设 {denial} 与 {used} 矛盾，所以 {shown}。",
        )

    def _describe(self, model: Model) -> str:
        values = model.values.items()
        if len(values) <= _MOST_SHOWN:
            return ", ".join(self.show(atom if true else negate(atom)) for atom, true in values)
        true = ", ".join(self.show(atom) for atom, value in values if value) or "∅"
        return self._say(f"only these are true: {true}", f"只有这些为真：{true}")

    def show(self, formula: Formula) -> str:
        return show(formula, self._wordings)
