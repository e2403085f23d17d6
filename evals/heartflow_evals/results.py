"""The values that a run produces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal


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


@dataclass(frozen=True, slots=True)
class Call:
    """One reply that a result rests on. Its time is from when it was fetched."""

    prompt_tokens: int
    completion_tokens: int
    estimated: bool
    seconds: float
    cached: bool


@dataclass(frozen=True, slots=True)
class Result:
    """One case in one mode: a line of cases.jsonl. Tables are made from these alone."""

    dataset: str
    group: str
    id: str
    mode: Mode
    outcome: Outcome
    answered_by: Literal["rules", "model"] | None
    answer: str | None
    expected: str | None
    accepted: tuple[str, ...] = ()
    question: str = ""
    choices: tuple[str, ...] = ()
    abstain: bool = False
    proof: str | None = None
    reply: str | None = None
    reason: str | None = None
    solver: str | None = None
    chance: float = 0.0
    scores: Mapping[str, float] = field(default_factory=dict)
    measures: Mapping[str, float] = field(default_factory=dict)
    calls: tuple[Call, ...] = ()
    fingerprint: str = ""
    # The case's place in its dataset, which restores the order after workers or shards.
    position: int = 0

    @property
    def correct(self) -> bool:
        return self.outcome is Outcome.CORRECT
