"""Once there is a reply: review it, and put the notes and the bridge's own remarks after it."""

from collections.abc import Callable
from dataclasses import replace

from heartflow.bridge.chat import is_for_a_program
from heartflow.bridge.cues import say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.findings import gather, notes, postscript
from heartflow.bridge.followups import suggest_followups
from heartflow.bridge.judging import reconsider
from heartflow.bridge.message.constraints import wants_short_answer
from heartflow.bridge.message.stance import Stance
from heartflow.bridge.reading import reviewed
from heartflow.bridge.request import Request
from heartflow.bridge.results import AgentResult, BridgeResult, Commentary, Source
from heartflow.text import Language


def conclude(
    request: Request,
    exchange: Exchange,
    answer: AgentResult | None,
    record: Callable[[AgentResult], None],
) -> BridgeResult:
    result, language = answer or AgentResult(), exchange.language
    if request.setup.intercepts and result.quality and result.response:
        with exchange.step("intercept"):
            result = reviewed(exchange, result)
    added = []
    with exchange.step("inject"):
        if exchange.judgment:
            exchange.judgment = reconsider(exchange.judgment, exchange, result)
        followups = suggest_followups(exchange, result)
        result = replace(result, followups=followups, findings=gather(exchange, result))
        added.append(notes(result.findings, language))
    commentary = None
    with exchange.step("commentary"):
        if judgment := exchange.judgment:
            commentary = comment(judgment.stance, judgment.grounds, language)
            if request.own_voice and judgment.stance is not Stance.SUPPORT:
                added.append(commentary.text)
    with exchange.step("assemble"):
        added.append(meta_position(exchange, result, own_voice=request.own_voice))
    record(result)
    errors = tuple(dict.fromkeys(exchange.errors))
    added += [say("notes.step_failed", language, step=e.step, message=e.message) for e in errors]
    shown = result.response
    if not result.tool_calls and not (shown and is_for_a_program(shown, request.fields)):
        shown += postscript(shown, added)
    return BridgeResult(
        exchange.translation, exchange.judgment, answer and result, commentary, shown, errors
    )


def comment(stance: Stance, grounds: str, language: Language) -> Commentary:
    if stance is Stance.NEUTRAL:
        return Commentary()
    return Commentary(True, say(f"notes.on_{stance}", language, words=grounds))


def meta_position(exchange: Exchange, result: AgentResult, *, own_voice: bool) -> str:
    """Says who answered, wherever that isn't simply the model."""
    language = exchange.language
    if result.context and not result.model_calls:
        prompt = exchange.translation.llm_instruction if exchange.translation else exchange.text
        return say("notes.no_model", language, instruction=prompt)
    if not own_voice:
        return ""
    if result.answered_by is Source.RULES:
        return "" if wants_short_answer(exchange.constraints) else say("notes.proved", language)
    return say("notes.cut_off", language) if result.cut_off else ""
