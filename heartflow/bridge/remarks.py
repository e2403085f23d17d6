"""What the bridge says in its own voice: where it stands, and what part it played in a reply."""

from heartflow.bridge.cues import say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.message.constraints import wants_short_answer
from heartflow.bridge.message.stance import Stance
from heartflow.bridge.results import AgentResult, Commentary, Source
from heartflow.text import Language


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
