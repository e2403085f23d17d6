"""translation_pipeline: the six steps, each of which may fail without stopping the others."""

from dataclasses import replace

from heartflow.bridge.agent.agent_bridge import AgentBridge
from heartflow.bridge.agent.followups import suggest_followups
from heartflow.bridge.cues import say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.persona.commentary import Commentary, comment
from heartflow.bridge.persona.identity import meta_position
from heartflow.bridge.persona.injector import inject_judgment
from heartflow.bridge.persona.personality import in_manner
from heartflow.bridge.persona.thinking import reconsider, think
from heartflow.bridge.prose import main_language
from heartflow.bridge.results import AgentResult, BridgeResult, StepError
from heartflow.bridge.translator.user_to_llm import user_to_llm
from heartflow.session import Session
from heartflow.session.session import MAX_MESSAGE


def run_pipeline(agent: AgentBridge, text: str, draft: str | None = None) -> BridgeResult:
    exchange = Exchange(text, main_language(text[:MAX_MESSAGE]))
    if (length := max(len(text), len(draft or ""))) > MAX_MESSAGE:
        refusal = say("notes.too_long", exchange.language, length=length, limit=MAX_MESSAGE)
        return BridgeResult(None, None, None, None, refusal, (StepError("input", refusal),))

    with exchange.step("session"):
        exchange.decision = agent.session.observe(text) if text.strip() else None
    with exchange.step("translate"):
        exchange.translation = user_to_llm(text, exchange.decision)
    with exchange.step("think"):
        exchange.judgment = think(exchange, agent.session)

    result: AgentResult | None = None
    with exchange.step("agent"):
        result = agent.answer(exchange, draft)
        if exchange.translation and exchange.judgment:
            followups = suggest_followups(exchange.translation, exchange.judgment, result)
            result = replace(result, followups=followups)
    answer = result or AgentResult()

    body = answer.response
    with exchange.step("inject"):
        if exchange.judgment:
            exchange.judgment = reconsider(exchange.judgment, exchange, answer)
            reply = in_manner(exchange.judgment, exchange, answer)
            body = inject_judgment(reply, exchange.judgment, exchange, answer)

    commentary: Commentary | None = None
    with exchange.step("commentary"):
        if judgment := exchange.judgment:
            commentary = comment(judgment.stance, judgment.grounds, exchange.language)

    parts = [body]
    with exchange.step("assemble"):
        parts += [commentary.text if commentary else "", meta_position(exchange, answer)]
    _record(agent.session, exchange, answer, body)
    return _finish(exchange, result, commentary, parts)


def _record(session: Session, exchange: Exchange, answer: AgentResult, body: str) -> None:
    """The model's next turn sees the corrections too, so that it doesn't repeat the mistake."""
    if exchange.decision and answer.response:
        with exchange.step("session"):
            corrected = answer.review and answer.review.corrections and not answer.cut_off
            session.record_reply(body if corrected else answer.response, cut_off=answer.cut_off)


def _finish(
    exchange: Exchange, result: AgentResult | None, commentary: Commentary | None, parts: list[str]
) -> BridgeResult:
    errors = tuple(dict.fromkeys(exchange.errors))
    failures = [
        say("notes.step_failed", exchange.language, step=error.step, message=error.message)
        for error in errors
    ]
    final = "\n\n".join(filter(None, [*parts, *failures]))
    return BridgeResult(exchange.translation, exchange.judgment, result, commentary, final, errors)
