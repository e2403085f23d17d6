"""personality_tone: meets the user's register, and keeps to the response mode."""

from heartflow.bridge.cues import find, say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.prose import flatten
from heartflow.bridge.results import AgentResult, Judgment
from heartflow.bridge.translator.tone import Tone
from heartflow.session import ResponseMode
from heartflow.text import Language

_OPENING = 200  # Characters.
_HARD_FEELINGS = ("sadness", "fear", "anger")


def manner(tone: Tone, language: Language) -> str:
    """For the model's instruction."""
    names = [tone.formality] if tone.formality != "neutral" else []
    feelings = [tone.emotion] if tone.emotion in ("anger", "sadness") else []
    return " ".join(say(f"instructions.{name}", language) for name in (*names, *feelings))


def in_manner(judgment: Judgment, exchange: Exchange, result: AgentResult) -> str:
    """The reply, with the acknowledgement or the question that its mode calls for and it lacks."""
    reply, mode = result.response, judgment.response_mode
    if not reply or not result.review or exchange.constraints:
        return reply
    flat = flatten(reply)
    if mode is ResponseMode.ASK_BACK and "?" not in flat and result.followups:
        return f"{reply}\n\n{result.followups[0]}"
    if (
        mode is ResponseMode.ACKNOWLEDGE_FIRST
        and judgment.tone.emotion in _HARD_FEELINGS
        and not find("manner.acknowledges", flat[:_OPENING])
    ):
        return f"{say(f'notes.{judgment.tone.emotion}', exchange.language)}\n\n{reply}"
    return reply
