"""Classification figures, as scikit-learn defines them over the declared labels.

An abstention or an output that is no label predicts nothing. A share of nothing is 0. A case that
ended in an error is in none of them.
"""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from heartflow_evals.results import Outcome, Result

_MOST_CONFUSIONS = 1000


@dataclass(frozen=True, slots=True)
class LabelRow:
    label: str
    # The cases that have the label, those that were given it, and those that are both.
    support: int
    predicted: int
    correct: int
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True, slots=True)
class Confusion:
    """A label that was missed, and one that was given in its place. None is no label."""

    expected: str | None
    given: str | None
    count: int


def label_rows(results: Sequence[Result], labels: Sequence[str]) -> tuple[LabelRow, ...]:
    support, predicted, correct = Counter[str](), Counter[str](), Counter[str]()
    for (expected, given), count in _pairs(results).items() if labels else ():
        for label in expected:
            support[label] += count
        for label in given:
            predicted[label] += count
            correct[label] += count * (label in expected)
    return tuple(_row(one, support[one], predicted[one], correct[one]) for one in labels)


def confusions(results: Sequence[Result]) -> tuple[Confusion, ...]:
    """The commonest first."""
    counts = Counter[tuple[str | None, str | None]]()
    for (expected, given), count in _pairs(results).items():
        missed: list[str | None] = [label for label in expected if label not in given]
        instead: list[str | None] = [label for label in given if label not in expected]
        for one in (missed or [None]) if missed or instead else ():
            for other in instead or [None]:
                counts[one, other] += count
    rows = [Confusion(*pair, count) for pair, count in counts.items()]
    rows.sort(key=lambda row: (-row.count, row.expected or "", row.given or ""))
    return tuple(rows[:_MOST_CONFUSIONS])


def _pairs(results: Sequence[Result]) -> Counter[tuple[tuple[str, ...], tuple[str, ...]]]:
    return Counter(
        (result.expected_labels, result.given_labels)
        for result in results
        if result.expected_labels is not None and result.outcome is not Outcome.ERROR
    )


def _row(label: str, support: int, predicted: int, correct: int) -> LabelRow:
    shares = (correct, predicted), (correct, support), (2 * correct, support + predicted)
    precision, recall, f1 = (part / whole if whole else 0.0 for part, whole in shares)
    return LabelRow(label, support, predicted, correct, precision, recall, f1)


def _macro(share: str) -> Callable[..., float]:
    def metric(label_rows: Sequence[LabelRow]) -> float:
        return math.fsum(getattr(row, share) for row in label_rows) / len(label_rows)

    return metric


def _micro(share: str) -> Callable[..., float]:
    def metric(label_rows: Sequence[LabelRow]) -> float:
        names = "support", "predicted", "correct"
        totals = (sum(getattr(row, name) for row in label_rows) for name in names)
        return float(getattr(_row("", *totals), share))

    return metric


def _weighted_f1(label_rows: Sequence[LabelRow]) -> float:
    cases = sum(row.support for row in label_rows)
    return math.fsum(row.f1 * row.support for row in label_rows) / cases if cases else 0.0


LABEL_METRICS: Mapping[str, Callable[..., float]] = MappingProxyType(
    {
        f"{average}_{share}": make(share)
        for average, make in (("macro", _macro), ("micro", _micro))
        for share in ("precision", "recall", "f1")
    }
    | {"weighted_f1": _weighted_f1}
)
