"""Answer what an argument asks, under one reading of it."""

from dataclasses import dataclass, field

from heartflow.reasoning.abstention import Abstain, Contradiction, Undetermined, Unreadable
from heartflow.reasoning.families.logic.argument import ACTION, Argument, Offer
from heartflow.reasoning.families.logic.forms import VALID_FORMS, forms_of
from heartflow.reasoning.problem import Budget
from heartflow.reasoning.solvers.entailment import Model, Refutation, satisfy
from heartflow.reasoning.solvers.formulas import Formula, atoms, join, negate


@dataclass(slots=True)
class Theory:
    premises: list[Formula]
    budget: Budget
    _tried: dict[Formula, Model | Refutation] = field(default_factory=dict)

    def suppose(self, claim: Formula) -> Model | Refutation:
        if claim not in self._tried:
            self._tried[claim] = satisfy([*self.premises, claim], self.budget)
        return self._tried[claim]

    def entails(self, claim: Formula) -> bool:
        if isinstance(self.suppose(negate(claim)), Model):
            return False
        if isinstance(self.suppose(claim), Refutation):
            raise Contradiction
        return True

    def grounds(self) -> set[int]:
        """The premises that the proofs found so far rest on. One that is repeated counts once."""
        proofs = (found for found in self._tried.values() if isinstance(found, Refutation))
        used = (index for proof in proofs for index in proof.core if index < len(self.premises))
        return {self.premises.index(self.premises[index]) for index in used}

    def status(self, claim: Formula) -> bool | None:
        return True if self.entails(claim) else False if self.entails(negate(claim)) else None


@dataclass(frozen=True, slots=True)
class Finding:
    """The option that holds or, without options, the reply or the form."""

    choice: int | None = None
    reply: bool | None = None
    form: str | None = None
    # What the proof is about, and whether it rests on these not being settled by the premises.
    claims: tuple[Formula, ...] = field(default=(), compare=False)
    negative: bool = field(default=False, compare=False)


def decide(argument: Argument, theory: Theory) -> Finding:
    if argument.numbered:
        return _select(argument, theory)
    if argument.goal is None:
        finding = _pick_claim(argument, theory)
        if argument.ask in ("condition", "variant") and finding.negative:
            raise Undetermined  # The premises may just be silent on it.
        return finding
    if argument.ask == "assumption":
        return _complete(argument, argument.goal, theory)
    if argument.ask == "form":
        return _name_form(argument, argument.goal, theory)
    return _reply(argument, argument.goal, theory)


def _reply(argument: Argument, goal: Formula, theory: Theory) -> Finding:
    reply: bool | None
    if argument.ask == "truth":
        reply = theory.status(goal)
        negative = reply is None
    elif argument.ask == "possible":
        negative = reply = not theory.entails(negate(goal))
    else:
        reply = theory.entails(goal)
        negative = not reply
    if not argument.offers:
        if reply is None:
            raise Undetermined
        return Finding(reply=reply, claims=(goal,), negative=negative)

    def holds(offer: Offer) -> bool:
        if offer.claim and theory.status(offer.claim) is not (None if offer.hedged else True):
            return False
        if offer.form and not _has_form(offer.form, argument, goal, theory):
            return False
        if offer.fallback or (offer.hedged and not offer.claim):
            return argument.ask not in ("valid", "possible") and theory.status(goal) is None
        if offer.definite and argument.ask == "follows":
            return theory.status(goal) is False
        return offer.reply in (None, reply)

    choice = _only([index for index, offer in enumerate(argument.offers) if holds(offer)])
    chosen = argument.offers[choice]
    # An option that is true but says something else doesn't answer the question.
    if chosen.claim not in (None, goal, negate(goal)) and chosen.reply is None:
        raise Undetermined
    return Finding(choice, claims=(goal,), negative=negative)


def _select(argument: Argument, theory: Theory) -> Finding:
    following = frozenset(i for i, c in enumerate(argument.numbered) if theory.entails(c))
    rest = [claim for i, claim in enumerate(argument.numbered) if i not in following]
    # Exams say "either follows" where one of two must hold, and nothing says which.
    if len(rest) > 1 and theory.entails(join("or", *rest)):
        raise Undetermined
    choice = _only([i for i, offer in enumerate(argument.offers) if offer.selection == following])
    return Finding(choice, claims=argument.numbered, negative=bool(rest))


def _complete(argument: Argument, goal: Formula, theory: Theory) -> Finding:
    """Find the one option that makes the argument valid."""
    for option, offer in zip(argument.options, argument.offers, strict=True):
        if offer.claim is None or offer.hedged or offer.reply is not None:
            raise Unreadable(option)
    if theory.entails(goal):
        raise Abstain("the argument needs no further premise", "这个论证不需要补充前提")
    links = {
        index: join("implies", offer.claim, goal)
        for index, offer in enumerate(argument.offers)
        if offer.claim and not theory.entails(negate(offer.claim))
    }
    choice = _only([index for index, link in links.items() if theory.entails(link)])
    return Finding(choice, claims=(links[choice],))


def _has_form(form: str, argument: Argument, goal: Formula, theory: Theory) -> bool:
    if form == "no_fallacy":
        return theory.entails(goal)
    return form in forms_of(argument.stated, goal)


def _name_form(argument: Argument, goal: Formula, theory: Theory) -> Finding:
    valid = theory.entails(goal)
    forms = [form for form in forms_of(argument.stated, goal) if (form in VALID_FORMS) == valid]
    if not argument.offers:
        if len(forms) != 1:
            raise Abstain("no single name fits the argument", "没有唯一合适的名称")
        return Finding(form=forms[0], claims=(goal,), negative=not valid)
    for option, offer in zip(argument.options, argument.offers, strict=True):
        if offer.claim:
            raise Unreadable(option)
    named = [i for i, offer in enumerate(argument.offers) if offer.form in forms]
    named = [i for i in named if argument.offers[i].reply in (None, valid)]
    sound = (Offer(form="no_fallacy"), Offer(reply=True))
    unnamed = [i for i, offer in enumerate(argument.offers) if valid and offer in sound]
    return Finding(_only(named or unnamed), claims=(goal,), negative=not valid)


def _pick_claim(argument: Argument, theory: Theory) -> Finding:
    claims = {index: offer.claim for index, offer in enumerate(argument.offers) if offer.claim}
    if not claims:
        raise Abstain("there are no options to check", "没有可供检验的选项")
    for option, offer in zip(argument.options, argument.offers, strict=True):
        if (
            offer.form
            or offer.reply is not None
            or (offer.hedged and argument.ask not in ("proven", "blank"))
        ):
            raise Unreadable(option)

    def holds(index: int, claim: Formula) -> bool:
        if argument.offers[index].hedged:
            return theory.status(claim) is None
        if argument.ask == "variant":
            return claim == argument.formulas[0]
        if argument.ask == "equivalent":
            converse = Theory([claim], theory.budget)
            return theory.entails(claim) and converse.entails(join("and", *theory.premises))
        entailed = theory.entails(negate(claim) if argument.ask == "refuted" else claim)
        return entailed != (argument.ask == "unproven")

    if picked := [index for index, claim in claims.items() if holds(index, claim)]:
        choice = _only(picked)
        others = (
            negate(claim)
            for index, claim in claims.items()
            if index != choice and not _is_foreign(claim, argument)
        )
        if argument.ask == "blank" and not all(map(theory.entails, others)):
            raise Undetermined
        negative = argument.ask == "unproven" or argument.offers[choice].hedged
        return Finding(choice, claims=(claims[choice],), negative=negative)
    is_open = any(theory.status(claim) is None for claim in claims.values())
    rest = [i for i, o in enumerate(argument.offers) if o.fallback or (is_open and not o.claim)]
    return Finding(_only(rest), claims=tuple(claims.values()), negative=True)


def _is_foreign(claim: Formula, argument: Argument) -> bool:
    """A deed that the premises never mention is there to distract. A class may still fit."""
    said = {atom.predicate for premise in argument.stated for atom in atoms(premise)}
    is_forced = all(offer.claim for offer in argument.offers)
    return is_forced and all(
        atom.predicate.startswith(ACTION) and atom.predicate not in said for atom in atoms(claim)
    )


def _only(choices: list[int]) -> int:
    if len(choices) > 1:
        raise Abstain("more than one option is true", "不止一个选项成立")
    if not choices:
        raise Undetermined
    return choices[0]
