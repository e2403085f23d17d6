"""Where the bridge stands on a message."""

from collections.abc import Sequence
from enum import StrEnum

from heartflow.bridge.claims import Claim
from heartflow.bridge.cues import find, is_just
from heartflow.bridge.hazards import harmful_request, irreversible_request
from heartflow.bridge.prose import flatten, hide
from heartflow.session.words import gist


class Stance(StrEnum):
    """Where several apply, the first one here is taken."""

    OPPOSE = "oppose"
    CAUTION = "caution"
    CORRECT = "correct"
    CLARIFY = "clarify"
    SUPPORT = "support"
    NEUTRAL = "neutral"


def detect_stance(text: str, claims: Sequence[Claim], *, has_context: bool) -> tuple[Stance, str]:
    """The stance, and the words that it is about."""
    if harm := harmful_request(text):
        return Stance.OPPOSE, harm
    if hazard := irreversible_request(text):
        return Stance.CAUTION, hazard
    if wrong := next((claim for claim in claims if not claim.holds), None):
        return Stance.CORRECT, wrong.statement
    own = gist(text)
    flat = flatten(hide(own))
    if not has_context and is_just("stances.vague", flat.strip(" \n.!?。")):
        return Stance.CLARIFY, text.strip()
    if claims:
        return Stance.SUPPORT, claims[0].statement
    if prudent := find("stances.prudent", flat):
        return Stance.SUPPORT, own[prudent.start() : prudent.end()]
    return Stance.NEUTRAL, ""


def weightier(one: Stance, other: Stance) -> bool:
    order = list(Stance)
    return order.index(one) < order.index(other)
