"""The parts of a table that a gate can name, as in `precision[tier=classifier]`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from types import MappingProxyType
from typing import Any

from heartflow_evals.results import Result
from heartflow_evals.tables.breakdowns import CheckRow, FieldRow, by_tag, check_rows, field_rows
from heartflow_evals.tables.labels import LABEL_METRICS, LabelRow, label_rows
from heartflow_evals.tables.metrics import Metrics, answer_metrics
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.stats import ratio
from heartflow_evals.tables.table import COUNTS, figures_of
from heartflow_evals.tables.tiers import RuleRow, TierRow, latencies, rule_rows, tier_rows

_OF_ANSWERS = ("answered", "correct", "wrong", "precision", "precision_low", "precision_high")
_OF_TAGS = (*COUNTS, *answer_metrics([]), *LABEL_METRICS, "cost", "model_calls")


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


def _by_name(rows: Iterable[Any]) -> dict[str, Metrics]:
    """A row's first field is its name."""
    return {next(iter(row.values())): row for row in map(asdict, rows)}


def _numbers(row: type[LabelRow | FieldRow | CheckRow]) -> list[str]:
    return [field.name for field in fields(row)[1:] if field.name != "judge"]


def _tags(outline: Outline, results: Sequence[Result]) -> dict[str, Metrics]:
    blank = dict.fromkeys(_OF_TAGS)
    return {tag: blank | figures_of(outline, own) for tag, own in by_tag(outline, results).items()}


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
        "label": Selector(
            _numbers(LabelRow),
            lambda outline, results: _by_name(label_rows(results, outline.labels)),
            lambda outline: outline.labels,
        ),
        "field": Selector(
            _numbers(FieldRow),
            lambda outline, results: _by_name(field_rows(results)),
            lambda outline: outline.fields,
        ),
        "check": Selector(
            _numbers(CheckRow),
            lambda outline, results: _by_name(check_rows(outline, results)),
            lambda outline: outline.checks,
        ),
        "tag": Selector(_OF_TAGS, _tags, lambda outline: outline.tags),
    }
)
