"""The attempts as arrays, on which any setting of the cascade can be played again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from heartflow_evals.results import GradedAttempt, Outcome
from heartflow_evals.tables.outline import TierOutline
from heartflow_evals.tuning.attempts import Gathered
from heartflow_evals.tuning.points import Point

Array = NDArray[Any]
# A threshold for each tier.
Setting = tuple[float, ...]

LEFT_OUT, TAKE_ALL = np.inf, -np.inf
# Costs are whole numbers of this part of a unit, so that equal sums are equal in any order.
COST_UNITS = 1e12

# Written for TAKE_ALL where 0 would turn away a negative confidence.
_LOWEST = -1e300


@dataclass(frozen=True, slots=True)
class Totals:
    """Over all cases: numbers for one setting, or arrays for many."""

    cost: Any
    correct: Any
    answered: Any
    # A case that was rightly declined is correct, and not a right answer.
    right: Any


@dataclass(frozen=True, slots=True)
class Column:
    """One tier on every case."""

    tier: TierOutline
    # It gave something that the cascade could accept. It is no answer if unparsed or declining.
    offers: Array
    answers: Array
    right: Array
    # Right, or rightly saying that the case is out of scope.
    correct: Array
    confidence: Array
    cost: Array
    # Every offer has one, so it can have a threshold.
    has_confidence: bool
    # Its reply to an unanswerable case was blank or cut off. As the last tier's, that is a miss.
    fumbles: Array

    @classmethod
    def of(cls, tier: TierOutline, attempts: Sequence[GradedAttempt], unanswerable: Array) -> Self:
        offers = np.array([each.accepted or each.unsure for each in attempts])
        is_correct = np.array([each.outcome is Outcome.CORRECT for each in attempts])
        correct = offers & is_correct
        wrong = offers & np.array([each.outcome is Outcome.WRONG for each in attempts])
        right = correct & ~unanswerable
        confidence = np.array([each.confidence for each in attempts], float)
        is_missing = np.isnan(confidence)
        return cls(
            tier,
            offers,
            right | wrong,
            right,
            correct,
            np.where(is_missing, 0, confidence),
            np.rint(np.array([each.cost for each in attempts], float) * COST_UNITS),
            bool(offers.any() and not (offers & is_missing).any()),
            unanswerable & ~offers & ~is_correct,
        )

    def part(self, cases: Array) -> Self:
        arrays = ("offers", "answers", "right", "correct", "confidence", "cost", "fumbles")
        return replace(self, **{name: getattr(self, name)[cases] for name in arrays})

    def written(self, threshold: float) -> float | None:
        """As a file of thresholds has it."""
        if threshold != TAKE_ALL:
            return None if threshold == LEFT_OUT else float(threshold)
        return _LOWEST if self.has_confidence and self.confidence.min() < 0 else 0


@dataclass(frozen=True, slots=True)
class Recording:
    columns: tuple[Column, ...]
    unanswerable: Array

    @classmethod
    def of(cls, gathered: Gathered) -> Self:
        unanswerable = np.array(gathered.unanswerable)
        pairs = zip(gathered.tiers, gathered.attempts, strict=True)
        return cls(tuple(Column.of(*pair, unanswerable) for pair in pairs), unanswerable)

    def __len__(self) -> int:
        return len(self.unanswerable)

    def part(self, cases: Array) -> Self:
        return type(self)(
            tuple(each.part(cases) for each in self.columns), self.unanswerable[cases]
        )

    @property
    def today(self) -> Setting:
        thresholds = (column.tier.threshold for column in self.columns)
        return tuple(TAKE_ALL if each is None else each for each in thresholds)

    def play(self, setting: Setting) -> Totals:
        waiting, cost, correct, answered, right = np.ones(len(self), bool), 0.0, 0, 0, 0
        last = self.columns[-1]
        for column, threshold in zip(self.columns, setting, strict=True):
            if threshold != LEFT_OUT:
                last = column
                cost += float((column.cost * waiting).sum())
                accepted = waiting & column.offers & (column.confidence >= threshold)
                correct += int(np.count_nonzero(accepted & column.correct))
                answered += int(np.count_nonzero(accepted & column.answers))
                right += int(np.count_nonzero(accepted & column.right))
                waiting &= ~accepted
        declined = waiting & self.unanswerable & ~last.fumbles
        return Totals(cost, correct + int(declined.sum()), answered, right)

    def point(self, setting: Setting, totals: Totals | None = None) -> Point:
        """`totals` are those of `play`, unless they are given."""
        totals, pairs = totals or self.play(setting), zip(self.columns, setting, strict=True)
        return Point(
            totals.cost / COST_UNITS,
            totals.correct / len(self),
            totals.answered / len(self),
            totals.right / totals.answered if totals.answered else None,
            {column.tier.name: column.written(threshold) for column, threshold in pairs},
        )
