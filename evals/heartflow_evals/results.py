"""The values that a run produces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Mode(StrEnum):
    RULE_ONLY = "rule_only"
    LLM_FALLBACK = "llm_fallback"
    BARE_MODEL = "bare_model"


class Outcome(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    ABSTAINED = "abstained"
    UNPARSED = "unparsed"
    ERROR = "error"


@dataclass(frozen=True, slots=True)
class Judgement:
    """One attempt at one case, by the rules or by the model."""

    outcome: Outcome
    answer: str | None = None
    proof: str | None = None
    reply: str | None = None
    # Why it abstained, is unparsed or failed; for a case with several checks, which ones missed.
    reason: str | None = None
    solver: str | None = None
    # The rules answered, but in llm_fallback the model is asked all the same.
    unsure: bool = False
    # Each becomes a metric: its mean over the cases that have it.
    scores: Mapping[str, float] = field(default_factory=dict)
    # Each becomes three metrics: NAME_mean, NAME_p50 and NAME_p95.
    measures: Mapping[str, float] = field(default_factory=dict)
