"""Everything that is read from a message, and the little of it that a model is told.

Intent, tone, entities and needs are guesses. They are reported, and a model reads them for itself.
"""

from dataclasses import dataclass

from heartflow.bridge.cues import find, say
from heartflow.bridge.message.conflicts import Conflict, reconcile
from heartflow.bridge.message.constraints import Constraint, extract_constraints, is_firm
from heartflow.bridge.message.entities import Entity, extract_entities
from heartflow.bridge.message.needs import Needs, detect_needs
from heartflow.bridge.message.tone import Tone, analyze_tone
from heartflow.bridge.prose import flatten, hide, main_language
from heartflow.bridge.serial import Serialisable
from heartflow.session import (
    Decision,
    IntentClassification,
    ResponseMode,
    classify_intent,
    get_response_mode,
)
from heartflow.session.modes import guidance
from heartflow.session.words import gist
from heartflow.text import Language

_HARD_FEELINGS = ("sadness", "fear", "anger")


@dataclass(frozen=True, slots=True)
class Translation(Serialisable):
    language: Language
    intent: IntentClassification
    confidence: float
    entities: tuple[Entity, ...]
    constraints: tuple[Constraint, ...]
    conflicts: tuple[Conflict, ...]  # Constraints that gave way to a later one.
    tone: Tone
    implicit_needs: Needs
    guidance: str  # For a system message.
    llm_instruction: str  # The guidance and then the message, whole: a prompt by itself.

    @property
    def firm_constraints(self) -> tuple[Constraint, ...]:
        return _firm(self.constraints, self.conflicts)


def user_to_llm(text: str, decision: Decision | None = None) -> Translation:
    """`decision` is the conversation's reading of the message, where there is a conversation."""
    language = main_language(text)
    intent = decision.intent if decision else classify_intent(text)
    mode = decision.mode if decision else get_response_mode(text, intent.primary)
    tone, entities = analyze_tone(text), extract_entities(text)
    constraints, conflicts = reconcile(extract_constraints(text))
    needs = detect_needs(text, intent.primary, tone, language)
    if mode is ResponseMode.ACKNOWLEDGE_FIRST and not _speaks_of_own_feeling(text, tone):
        mode = ResponseMode.DIRECT
    firm = say("instructions.separator", language).join(
        each.describe(language) for each in _firm(constraints, conflicts)
    )
    lines = [
        guidance(mode, intent.primary, language),
        firm and say("instructions.requirements", language, value=firm),
    ]
    advice = "\n".join(filter(None, lines))
    instruction = f"{advice}\n\n{say('instructions.message', language)}\n{text}"
    return Translation(
        language,
        intent,
        intent.confidence,
        entities,
        constraints,
        conflicts,
        tone,
        needs,
        advice,
        instruction,
    )


def _firm(
    constraints: tuple[Constraint, ...], conflicts: tuple[Conflict, ...]
) -> tuple[Constraint, ...]:
    """Limits that seem to conflict may be for different parts of the reply."""
    return () if conflicts else tuple(filter(is_firm, constraints))


def _speaks_of_own_feeling(text: str, tone: Tone) -> bool:
    """Not of a sad film, or of how a writer died."""
    own = flatten(hide(gist(text)))
    return tone.emotion in _HARD_FEELINGS and bool(find("manner.own_feeling", own))
