"""user_to_llm: everything read from a message, and the instruction that follows from it."""

from collections.abc import Iterable
from dataclasses import dataclass

from heartflow.bridge.agent.conflicts import Conflict, reconcile
from heartflow.bridge.cues import say
from heartflow.bridge.prose import main_language
from heartflow.bridge.serial import Serialisable
from heartflow.bridge.translator.constraints import Constraint, extract_constraints
from heartflow.bridge.translator.entities import Entity, extract_entities
from heartflow.bridge.translator.needs import Needs, detect_needs
from heartflow.bridge.translator.tone import Tone, analyze_tone
from heartflow.session import Decision, IntentClassification, classify_intent, get_response_mode
from heartflow.session.modes import guidance
from heartflow.text import Language

_MOST_ENTITIES, _LONGEST_ENTITY = 12, 120  # In the instruction; the message has them all.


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


def user_to_llm(text: str, decision: Decision | None = None) -> Translation:
    """`decision` is the conversation's reading of the message, where there is a conversation."""
    language = main_language(text)
    intent = decision.intent if decision else classify_intent(text)
    mode = decision.mode if decision else get_response_mode(text, intent.primary)
    tone, entities = analyze_tone(text), extract_entities(text)
    constraints, conflicts = reconcile(extract_constraints(text))
    needs = detect_needs(text, intent.primary, tone, language)
    values = dict.fromkeys(each.value for each in entities if _fits_a_line(each.value))
    lines = [
        "" if intent.is_ambiguous else say(f"instructions.{intent.primary}", language),
        guidance(mode, intent.primary, language),
        needs.summary,
        _listing("entities", list(values)[:_MOST_ENTITIES], language),
        _listing("requirements", (each.describe(language) for each in constraints), language),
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


def _fits_a_line(value: str) -> bool:
    return len(value) <= _LONGEST_ENTITY and "\n" not in value


def _listing(name: str, items: Iterable[str], language: Language) -> str:
    joined = say("instructions.separator", language).join(items)
    return joined and say(f"instructions.{name}", language, value=joined)
