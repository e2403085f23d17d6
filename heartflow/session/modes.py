"""How to reply to a message."""

from enum import StrEnum

from heartflow.session.intent import Intent, classify_intent
from heartflow.session.words import cue, data, fold, gist
from heartflow.text import Language


class ResponseMode(StrEnum):
    DIRECT = "direct"  # Do the task, fix the fault or state the view, and ask nothing back.
    ACKNOWLEDGE_FIRST = "acknowledge_first"  # Name the feeling, then answer.
    ASK_BACK = "ask_back"  # Help the user think, by asking questions.


def get_response_mode(text: str, intent: Intent | None = None) -> ResponseMode:
    """No topic changes the mode: philosophy is stated as directly as code is written."""
    folded = fold(gist(text))
    if cue("think_with_me").search(folded) and not cue("no_questions").search(folded):
        return ResponseMode.ASK_BACK
    if (intent or classify_intent(text).primary) == Intent.EMOTIONAL_SUPPORT:
        return ResponseMode.ACKNOWLEDGE_FIRST
    return ResponseMode.DIRECT


def guidance(mode: ResponseMode, intent: Intent, language: Language) -> str:
    """The mode as a sentence for a model's instruction."""
    acts = intent in (Intent.TASK_EXECUTION, Intent.TROUBLESHOOTING)
    name = ("act" if acts else "state") if mode is ResponseMode.DIRECT else mode
    return str(data("replies")[name][language])
