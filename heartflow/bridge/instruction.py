"""What a model is told beside the conversation."""

from heartflow.bridge.cues import say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.findings import corrections, notes
from heartflow.bridge.message.stance import Stance
from heartflow.session import Action

_ADVISED = (Stance.OPPOSE, Stance.CAUTION, Stance.CLARIFY)


def instruction(exchange: Exchange, system: str | None) -> str:
    """The caller's system prompt takes the place of all that sets a persona or a manner."""
    language, decision, translation = exchange.language, exchange.decision, exchange.translation
    if system is None:
        lines = [
            say("instructions.identity", language),
            translation.guidance if translation else "",
        ]
    else:
        lines = [system]
    if decision and decision.action is Action.GO_ON:
        lines.append(say("instructions.go_on", language))
    return "\n".join(filter(None, [*lines, briefing(exchange)]))


def briefing(exchange: Exchange) -> str:
    """What the model should know of the judgement."""
    judgment, language = exchange.judgment, exchange.language
    if not judgment:
        return ""
    wrong = notes(corrections(judgment.claims, language), language)
    lines = [say("instructions.correct", language, value=wrong)] if wrong else []
    if judgment.stance in _ADVISED:
        lines.append(say(f"instructions.{judgment.stance}", language))
    return "\n".join(lines)
