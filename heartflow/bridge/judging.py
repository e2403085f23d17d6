"""The judgement of a message, and its revision once there is a reply."""

from collections.abc import Sequence
from dataclasses import replace

from heartflow.bridge.claims import Claim, check_claims
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.message.constraints import unmet
from heartflow.bridge.message.stance import Stance, detect_stance, weightier
from heartflow.bridge.message.tone import Tone
from heartflow.bridge.results import AgentResult, Alignment, Judgment, Principle
from heartflow.reasoning import Verdict, reason
from heartflow.session import Action, classify_intent, get_response_mode


def think(exchange: Exchange, *, has_context: bool) -> Judgment:
    text, decision, translation = exchange.text, exchange.decision, exchange.translation
    verdict = Verdict()
    claims: tuple[Claim, ...] = ()
    stance, grounds = Stance.NEUTRAL, ""
    # A request to forget gets its one sentence, and nothing else.
    if text.strip() and not (decision and decision.action is Action.ACKNOWLEDGE):
        with exchange.step("reason"):
            verdict = reason(text)
        with exchange.step("claims"):
            claims = check_claims(text, exchange.language)
        stance, grounds = detect_stance(text, claims, has_context=has_context)
    if verdict.answer is not None and stance is Stance.SUPPORT:
        stance, grounds = Stance.NEUTRAL, ""  # The proof says as much.
    intent = decision.intent if decision else classify_intent(text)
    return Judgment(
        intent,
        translation.tone if translation else Tone(),
        stance,
        grounds,
        claims,
        align_values(agrees_with_proof=[claim.statement for claim in claims if not claim.holds]),
        decision.topic if decision else None,
        decision.mode if decision else get_response_mode(text, intent.primary),
        verdict,
    )


def reconsider(judgment: Judgment, exchange: Exchange, result: AgentResult) -> Judgment:
    if not (result.review or result.withheld or result.exposed):
        return judgment
    refuted = [claim.statement for claim in judgment.claims if not claim.holds]
    breaches = {"agrees_with_proof": refuted, "keeps_privacy": [*result.withheld, *result.exposed]}
    if review := result.review:
        missed = unmet(result.response, exchange.constraints) if result.response else ()
        refuted += [claim.statement for claim in review.corrections]
        breaches["meets_constraints"] = [each.describe(exchange.language) for each in missed]
        breaches["does_not_overstate"] = review.confidence.words("overstated")
        if review.hazard and weightier(Stance.CAUTION, judgment.stance):
            judgment = replace(judgment, stance=Stance.CAUTION, grounds=review.hazard)
        if review.corrections and weightier(Stance.CORRECT, judgment.stance):
            grounds = review.corrections[0].statement
            judgment = replace(judgment, stance=Stance.CORRECT, grounds=grounds)
    return replace(judgment, value_aligned=align_values(**breaches))


def align_values(**breaches: Sequence[str]) -> Alignment:
    """Each keyword is a principle that was checked. One that wasn't is not reported as kept."""
    principles = tuple(
        Principle(name, not found, tuple(dict.fromkeys(found))) for name, found in breaches.items()
    )
    return Alignment(all(each.passed for each in principles), principles)
