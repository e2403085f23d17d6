"""What a message needs and doesn't ask for in so many words."""

from collections.abc import Iterator
from dataclasses import dataclass

from heartflow.bridge.cues import data, find, say
from heartflow.bridge.message.tone import Tone
from heartflow.bridge.prose import flatten
from heartflow.session import Intent
from heartflow.session.words import gist
from heartflow.text import Language

_STATED, _INFERRED = 0.8, 0.6  # A cue in the wording; the tone or intent alone.


@dataclass(frozen=True, slots=True)
class Need:
    name: str
    confidence: float
    evidence: str


@dataclass(frozen=True, slots=True)
class Needs:
    needs: tuple[Need, ...] = ()
    count: int = 0
    has_high_confidence: bool = False
    summary: str = ""  # What to do about them, as sentences.

    def __contains__(self, name: str) -> bool:
        return any(need.name == name for need in self.needs)


def detect_needs(text: str, intent: Intent, tone: Tone, language: Language) -> Needs:
    found: dict[str, Need] = {}
    for need in _signs(flatten(gist(text)), intent, tone):
        found.setdefault(need.name, need)
    needs = tuple(found.values())
    return Needs(
        needs,
        len(needs),
        any(need.confidence >= _STATED for need in needs),
        " ".join(say(f"instructions.{need.name}", language) for need in needs),
    )


def _signs(flat: str, intent: Intent, tone: Tone) -> Iterator[Need]:
    for name in data("needs"):
        if cue := find(f"needs.{name}", flat):
            yield Need(name, _STATED, cue[0])
    if intent is Intent.TROUBLESHOOTING:
        yield Need("root_cause", _INFERRED, intent)
    if tone.urgency == "high":
        yield Need("quick_fix", _INFERRED, "urgency")
    if tone.emotion == "fear":
        yield Need("reassurance", _INFERRED, tone.emotion)
