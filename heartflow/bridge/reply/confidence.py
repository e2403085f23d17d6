"""How far a reply's own wording lets it be trusted.

The score orders replies by their warning signs. It is not a probability of being right.
"""

from dataclasses import dataclass

from heartflow.bridge.cues import find, find_all, say
from heartflow.bridge.prose import flatten, hide
from heartflow.text import Language

_UNCHECKED = 0.8  # Only a proof gets 1.
_COSTS = {"admits_ignorance": 0.35, "hedged": 0.12, "unsourced": 0.2, "overstated": 0.2}
_REFUTED = 0.5
_COUNTED = 3  # Signs of one kind.
_LOOK_BACK = 25  # Characters.


@dataclass(frozen=True, slots=True)
class Flag:
    kind: str
    words: str


@dataclass(frozen=True, slots=True)
class Confidence:
    confidence: float = _UNCHECKED
    uncertainty_flags: tuple[Flag, ...] = ()
    suggestions: tuple[str, ...] = ()

    def words(self, kind: str) -> list[str]:
        return [flag.words for flag in self.uncertainty_flags if flag.kind == kind]


PROVEN = Confidence(1.0)


def annotate_confidence(reply: str, language: Language, *, refuted: bool = False) -> Confidence:
    flat = flatten(hide(reply))
    flags: list[Flag] = []
    for kind in _COSTS:
        signs = [
            Flag(kind, reply[found.start() : found.end()])
            for found in find_all(f"certainty.{kind}", flat)
            if not find(
                "certainty.denied", flat[max(0, found.start() - _LOOK_BACK) : found.start()]
            )
        ]
        if kind != "unsourced" or not (signs and find("certainty.source", flatten(reply))):
            flags += signs[:_COUNTED]
    score = _UNCHECKED - sum(_COSTS[flag.kind] for flag in flags) - _REFUTED * refuted
    kinds = dict.fromkeys(flag.kind for flag in flags)
    return Confidence(
        round(max(score, 0.05), 2),
        tuple(flags),
        tuple(say(f"notes.suggest_{kind}", language) for kind in kinds),
    )
