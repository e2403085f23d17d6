"""agent_commentary: the bridge's own word on its stance."""

from dataclasses import dataclass

from heartflow.bridge.cues import say
from heartflow.bridge.persona.stance import Stance
from heartflow.text import Language


@dataclass(frozen=True, slots=True)
class Commentary:
    has_commentary: bool = False
    text: str = ""


def comment(stance: Stance, grounds: str, language: Language) -> Commentary:
    if stance is Stance.NEUTRAL:
        return Commentary()
    return Commentary(True, say(f"notes.on_{stance}", language, words=grounds))
