"""The values that a run produces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Literal

from heartflow.cascade import Call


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


# A dataset, a mode and a system.
TableKey = tuple[str, Mode, str]


@dataclass(frozen=True, slots=True)
class CheckResult:
    name: str
    passed: bool
    score: float | None = None
    reason: str | None = None
    # It couldn't be made, so it neither passed nor failed.
    error: bool = False
    # The model that judged it, if one did.
    judge: str | None = None


@lru_cache(maxsize=1024)
def bare_result(name: str, passed: bool) -> CheckResult:
    """With no reason or score of its own, so that thousands of cases share it."""
    return CheckResult(name, passed, float(passed))


# An `extra` field was given and not expected.
FieldState = Literal["correct", "wrong", "missing", "extra"]


@dataclass(frozen=True, slots=True)
class FieldResult:
    # A dotted path, without positions in lists.
    name: str
    state: FieldState


@dataclass(frozen=True, slots=True)
class Grade:
    """What the checks make of one attempt."""

    outcome: Outcome
    answer: str | None = None
    proof: str | None = None
    reply: str | None = None
    # Why it abstained, is unparsed or failed; for a case with several checks, which ones missed.
    reason: str | None = None
    # Each becomes a metric: its mean over the cases that have it.
    scores: Mapping[str, float] = field(default_factory=dict)
    # Each becomes three metrics: NAME_mean, NAME_p50 and NAME_p95.
    measures: Mapping[str, float] = field(default_factory=dict)
    checks: tuple[CheckResult, ...] = ()
    fields: tuple[FieldResult, ...] = ()
    # The declared labels that it gives.
    labels: tuple[str, ...] = ()
    # Its output says that there is no answer, which counts as an abstention.
    declines: bool = False


@dataclass(frozen=True, slots=True)
class GradedAttempt:
    """One tier's attempt at a case. An answer is checked even if the cascade didn't accept it."""

    tier: str
    outcome: Outcome
    answer: str | None = None
    confidence: float | None = None
    accepted: bool = False
    rule: str | None = None
    reason: str | None = None
    calls: int = 0
    cost: float | None = 0.0
    seconds: float = field(default=0.0, compare=False)
    # It answered, if only to decline, and the tier's threshold turned that away.
    unsure: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class Result:
    """One case, mode and system: a line of cases.jsonl. Tables are made from these alone."""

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
    system: str = ""
    # The tier whose answer or unparsed reply this is.
    tier: str | None = None
    attempts: tuple[GradedAttempt, ...] = ()
    checks: tuple[CheckResult, ...] = ()
    # In rule_only, what the tiers after the deciding one would have said. Tuning needs it.
    unreached: tuple[GradedAttempt, ...] = ()
    # The names of the case's checks that had no output to check.
    unchecked: tuple[str, ...] = ()
    fields: tuple[FieldResult, ...] = ()
    # None where the case is no classification.
    expected_labels: tuple[str, ...] | None = None
    given_labels: tuple[str, ...] = ()
    out_of_scope: bool = False
    tags: tuple[str, ...] = ()
    xfail: str | None = None
    # Never among `calls`, which are the system's.
    judge_calls: tuple[Call, ...] = ()

    @property
    def key(self) -> TableKey:
        return self.dataset, self.mode, self.system

    @property
    def correct(self) -> bool:
        return self.outcome is Outcome.CORRECT
