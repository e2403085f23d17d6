"""Next steps, as questions only where the user wants help thinking."""

from heartflow.bridge.cues import say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.message.stance import Stance
from heartflow.bridge.results import AgentResult, Source
from heartflow.session import Intent, ResponseMode

_MOST = 3
_BY_NEED = ("another_approach", "recommendation", "plain_words", "professional_help")
_BY_INTENT = (Intent.TROUBLESHOOTING, Intent.INFORMATION_SEEKING, Intent.OPINION_SEEKING)


def suggest_followups(exchange: Exchange, result: AgentResult) -> tuple[str, ...]:
    translation, judgment = exchange.translation, exchange.judgment
    if not translation or not judgment or result.answered_by not in (Source.MODEL, Source.DRAFT):
        return ()
    needs, intent = translation.implicit_needs, judgment.intent.primary
    if judgment.response_mode is ResponseMode.ASK_BACK:
        names = ["ask_stakes", "ask_evidence"]
    elif judgment.response_mode is ResponseMode.ACKNOWLEDGE_FIRST:
        names = ["professional_help"] if "professional_help" in needs else []
    else:
        applies = {
            "dry_run": judgment.stance is Stance.CAUTION,
            **{need: need in needs for need in _BY_NEED},
            "run_it": "```" in result.response,
            **{each.value: each is intent for each in _BY_INTENT},
        }
        names = [name for name, wanted in applies.items() if wanted]
    return tuple(say(f"notes.next_{name}", translation.language) for name in names[:_MOST])
