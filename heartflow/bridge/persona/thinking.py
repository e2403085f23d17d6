"""The judgement of a message, and its revision once there is a reply."""

from dataclasses import replace

from heartflow.bridge.claims import Claim, check_claims
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.persona.stance import Stance, detect_stance, weightier
from heartflow.bridge.persona.values import align_values
from heartflow.bridge.results import AgentResult, Judgment
from heartflow.bridge.translator.constraints import unmet
from heartflow.bridge.translator.tone import Tone
from heartflow.reasoning import Verdict, reason
from heartflow.session import Action, Session, classify_intent, get_response_mode


def think(exchange: Exchange, session: Session) -> Judgment:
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
        stance, grounds = detect_stance(text, claims, has_context=len(session.scope.turns) > 1)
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
    if not result.review and not result.withheld:
        return judgment
    refuted = [claim.statement for claim in judgment.claims if not claim.holds]
    breaches = {"agrees_with_proof": refuted, "keeps_privacy": list(result.withheld)}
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
