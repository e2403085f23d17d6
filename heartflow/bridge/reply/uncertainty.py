"""Advice on whether to pass a reply on, qualify it or decline it. The bridge passes it on."""

from dataclasses import dataclass
from typing import Literal

from heartflow.bridge.cues import find
from heartflow.bridge.prose import flatten
from heartflow.bridge.reply.confidence import Confidence
from heartflow.session.words import gist

_DOUBTFUL = 0.5


@dataclass(frozen=True, slots=True)
class Handling:
    action: Literal["answer", "qualify", "decline"] = "answer"
    reason: str | None = None  # unforeseeable, live, doubtful or unsourced.


def handle_uncertainty(message: str, confidence: Confidence) -> Handling:
    flat = flatten(gist(message))
    if find("certainty.unforeseeable", flat):
        return Handling("decline" if confidence.words("overstated") else "qualify", "unforeseeable")
    if find("certainty.live", flat):
        return Handling("qualify", "live")
    if confidence.words("unsourced"):
        return Handling("qualify", "unsourced")
    unsure = confidence.words("admits_ignorance") or confidence.words("hedged")
    if unsure and confidence.confidence < _DOUBTFUL:
        return Handling("qualify", "doubtful")
    return Handling()
