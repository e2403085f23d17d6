"""Prove an answer or abstain."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from heartflow.reasoning.abstention import Abstain, Unreadable
from heartflow.reasoning.problem import Problem, Solution

if TYPE_CHECKING:
    from heartflow.reasoning.reasoner import Verdict, reason

__all__ = ["Abstain", "Problem", "Solution", "Unreadable", "Verdict", "reason"]


def __getattr__(name: str) -> Any:
    """Loaded on first use, as reading a model's reply needs the numerals and no grammar."""
    if name not in ("Verdict", "reason"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.reasoner"), name)
