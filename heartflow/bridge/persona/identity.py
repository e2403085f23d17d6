"""bridge_identity and meta_position: what the bridge is, and what part it played in a reply."""

from heartflow.bridge.cues import is_just, say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.prose import flatten
from heartflow.bridge.results import AgentResult, Source
from heartflow.bridge.translator.constraints import wants_short_answer
from heartflow.text import Language


def introduce(language: Language) -> str:
    """To the model."""
    return say("instructions.identity", language)


def self_description(text: str, language: Language, *, has_model: bool) -> str | None:
    """The answer to "who are you?", which a model would get wrong."""
    if not is_just("manner.asks_identity", flatten(text).strip(" \n.!?。")):
        return None
    return say("notes.identity" if has_model else "notes.identity_without_model", language)


def meta_position(exchange: Exchange, result: AgentResult) -> str:
    """Says who answered, wherever that isn't simply the model."""
    language = exchange.language
    if result.answered_by is Source.RULES:
        return "" if wants_short_answer(exchange.constraints) else say("notes.proved", language)
    if result.quality and result.quality.problem:
        return say(
            "notes.unusable", language, problem=say(f"notes.{result.quality.problem}", language)
        )
    if result.context and not result.model_calls:
        instruction = (
            exchange.translation.llm_instruction if exchange.translation else exchange.text
        )
        return say("notes.no_model", language, instruction=instruction)
    return say("notes.cut_off", language) if result.cut_off else ""
