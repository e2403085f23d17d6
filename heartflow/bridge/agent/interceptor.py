"""response_interceptor: reads a model's reply before the user does."""

from dataclasses import dataclass

from heartflow.bridge.agent.conflicts import refutations
from heartflow.bridge.agent.uncertainty import Handling, handle_uncertainty
from heartflow.bridge.claims import Claim
from heartflow.bridge.persona.hazards import unwarned_command
from heartflow.bridge.translator.confidence import Confidence, annotate_confidence
from heartflow.text import Language


@dataclass(frozen=True, slots=True)
class Review:
    corrections: tuple[Claim, ...]
    hazard: str | None  # An irreversible command that the reply gives without a warning.
    confidence: Confidence
    handling: Handling


def intercept(reply: str, message: str, language: Language, *, cut_off: bool = False) -> Review:
    # The last number of a reply that was cut off may be half written.
    finished = reply.rstrip("0123456789.,+-*/×÷() \n") if cut_off else reply
    corrections = refutations(finished, language)
    confidence = annotate_confidence(reply, language, refuted=bool(corrections))
    return Review(
        corrections, unwarned_command(reply), confidence, handle_uncertainty(message, confidence)
    )
