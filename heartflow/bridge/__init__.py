"""The bridge between a user and a model. `heartflow.HeartFlow` is its front."""

from heartflow.bridge.message.entities import extract_entities
from heartflow.bridge.message.stance import Stance
from heartflow.bridge.message.tone import analyze_tone
from heartflow.bridge.message.translation import Translation, user_to_llm
from heartflow.bridge.reply.cleaning import llm_to_user
from heartflow.bridge.results import BridgeResult, Finding, Judgment

__all__ = [
    "BridgeResult",
    "Finding",
    "Judgment",
    "Stance",
    "Translation",
    "analyze_tone",
    "extract_entities",
    "llm_to_user",
    "user_to_llm",
]
