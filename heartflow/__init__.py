"""The HeartFlow engine: a reasoner, a skill planner, conversation context and an LLM bridge."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from heartflow.cascade import Attempt, Cascade, Decision, ModelTier, Tier, TierError
    from heartflow.engine import HeartFlow
    from heartflow.reasoning import Verdict, reason
    from heartflow.word_rules import load_rules

__all__ = [
    "Attempt",
    "Cascade",
    "Decision",
    "HeartFlow",
    "ModelTier",
    "Tier",
    "TierError",
    "Verdict",
    "load_rules",
    "reason",
]

# Loaded on first use, so that importing one part doesn't pay for the others.
_HOMES = {
    **dict.fromkeys(
        ("Attempt", "Cascade", "Decision", "ModelTier", "Tier", "TierError"), "cascade"
    ),
    "HeartFlow": "engine",
    "Verdict": "reasoning",
    "reason": "reasoning",
    "load_rules": "word_rules",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
