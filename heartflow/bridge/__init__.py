"""The bridge between a user and a model. `heartflow.HeartFlow` is its front."""

from heartflow.bridge.persona.stance import Stance
from heartflow.bridge.results import BridgeResult, Judgment
from heartflow.bridge.translator.entities import extract_entities
from heartflow.bridge.translator.llm_to_user import llm_to_user
from heartflow.bridge.translator.tone import analyze_tone
from heartflow.bridge.translator.user_to_llm import Translation, user_to_llm

__all__ = [
    "BridgeResult",
    "Judgment",
    "Stance",
    "Translation",
    "analyze_tone",
    "extract_entities",
    "llm_to_user",
    "user_to_llm",
]
