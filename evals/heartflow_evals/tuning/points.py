"""What tuning finds, as plain values. Shares are from 0 to 1, and a cost is that of all cases."""

from dataclasses import dataclass

from heartflow.cascade.thresholds import Thresholds


@dataclass(frozen=True, slots=True)
class Point:
    """One setting of a cascade, and how it does. `precision` is None if it answers nothing."""

    cost: float
    accuracy: float
    coverage: float
    precision: float | None
    # By tier, in their order. None leaves the tier out, and 0 takes its every answer.
    thresholds: Thresholds


@dataclass(frozen=True, slots=True)
class Band:
    """A tier's answers with a confidence from `low` to `high`, both included."""

    low: float
    high: float
    answers: int
    accuracy: float


@dataclass(frozen=True, slots=True)
class Risk:
    """At `threshold` the tier alone answers `coverage` of the cases, `risk` of those wrongly."""

    threshold: float
    coverage: float
    risk: float


@dataclass(frozen=True, slots=True)
class Confidence:
    tier: str
    # Both from the surest answers down.
    bands: tuple[Band, ...]
    risk_coverage: tuple[Risk, ...]
    # The chance that a right answer is surer than a wrong one. None unless it has both.
    auroc: float | None


@dataclass(frozen=True, slots=True)
class Frontier:
    dataset: str
    cascade: str
    cases: int
    # From the cheapest up. Each is more accurate than the last.
    points: tuple[Point, ...]
    # By the name of a model tier.
    alone: dict[str, Point]
    today: Point
    # For the tiers that give one.
    confidences: tuple[Confidence, ...]
    notes: tuple[str, ...] = ()
