"""What a reply gets wrong, and how sure of itself it is."""

import re
from dataclasses import dataclass

from heartflow.bridge.claims import Claim, check_claims
from heartflow.bridge.cues import find
from heartflow.bridge.hazards import unwarned_command
from heartflow.bridge.prose import flatten
from heartflow.bridge.reply.confidence import Confidence, annotate_confidence
from heartflow.bridge.reply.uncertainty import Handling, handle_uncertainty
from heartflow.text import Language

_NUMBER = re.compile(r"\d+")


@dataclass(frozen=True, slots=True)
class Review:
    corrections: tuple[Claim, ...]
    hazard: str | None  # An irreversible command that the reply gives without a warning.
    confidence: Confidence
    handling: Handling


def review_reply(reply: str, message: str, language: Language, *, cut_off: bool = False) -> Review:
    corrections = refutations(reply, message, language, cut_off=cut_off)
    confidence = annotate_confidence(reply, language, refuted=bool(corrections))
    return Review(
        corrections, unwarned_command(reply), confidence, handle_uncertainty(message, confidence)
    )


def refutations(
    reply: str, message: str, language: Language, *, cut_off: bool = False
) -> tuple[Claim, ...]:
    # The last number of a reply that was cut off may be half written.
    finished = reply.rstrip("0123456789.,+-*/×÷() \n") if cut_off else reply
    wrong = (claim for claim in check_claims(finished, language) if not claim.holds)
    return tuple(claim for claim in wrong if not _was_ordered(claim, message))


def _was_ordered(claim: Claim, message: str) -> bool:
    """A story or a translation may hold the false sum that the user gave for it."""
    flat = flatten(message)
    given, stated = (" ".join(_NUMBER.findall(text)) for text in (flat, flatten(claim.statement)))
    return bool(
        find("claims.wants_a_mistake", flat)
        or (find("needs.exact_wording", flat) and f" {stated} " in f" {given} ")
    )
