"""The parts of a table that a gate can name, as in `precision[tier=classifier]`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from heartflow_evals.results import Result
from heartflow_evals.tables.metrics import Metrics
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.stats import ratio
from heartflow_evals.tables.tiers import RuleRow, TierRow, latencies, rule_rows, tier_rows

_OF_ANSWERS = ("answered", "correct", "wrong", "precision", "precision_low", "precision_high")


@dataclass(frozen=True, slots=True)
class Selector:
    metrics: Sequence[str]
    # The figures of each part, by its name.
    parts: Callable[[Outline, Sequence[Result]], Mapping[str, Metrics]]
    # The names, where they are all known before the run.
    names: Callable[[Outline], Sequence[str]] | None = None


def _of_answers(row: TierRow | RuleRow, results: Sequence[Result]) -> Metrics:
    figures: Metrics = {name: getattr(row, name, None) for name in _OF_ANSWERS}
    share = ratio(row.answered, len(results))
    return figures | {"wrong": row.answered - row.correct, "coverage": share}


def _tiers(outline: Outline, results: Sequence[Result]) -> dict[str, Metrics]:
    return {
        row.name: _of_answers(row, results)
        | {"reached": row.reached, "cost": row.cost, "model_calls": row.model_calls}
        | {"latency_p50": seconds.p50, "latency_p95": seconds.p95}
        for row, seconds in zip(
            tier_rows(outline, results), latencies(outline, results), strict=True
        )
    }


def _rules(outline: Outline, results: Sequence[Result]) -> dict[str, Metrics]:
    rows = rule_rows(outline, results, {})
    tiers: dict[str, list[str]] = {}
    for row in rows:
        tiers.setdefault(row.rule, []).append(row.tier)
    return {
        row.rule if len(tiers[row.rule]) == 1 else f"{row.tier}/{row.rule}": _of_answers(
            row, results
        )
        for row in rows
    }


SELECTORS: Mapping[str, Selector] = MappingProxyType(
    {
        "tier": Selector(
            (
                *_OF_ANSWERS,
                "coverage",
                "reached",
                "cost",
                "model_calls",
                "latency_p50",
                "latency_p95",
            ),
            _tiers,
            lambda outline: [tier.name for tier in outline.tiers],
        ),
        "rule": Selector((*_OF_ANSWERS, "coverage"), _rules),
    }
)
