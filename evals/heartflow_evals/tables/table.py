"""Results -> one Table. Nothing is ever summed across two tables."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from heartflow_evals.results import Mode, Outcome, Result, TableKey
from heartflow_evals.tables.breakdowns import (
    CheckRow,
    FieldRow,
    TagRow,
    check_rows,
    field_rows,
    tag_rows,
)
from heartflow_evals.tables.labels import Confusion, LabelRow, confusions, label_rows
from heartflow_evals.tables.metrics import (
    Metrics,
    answer_metrics,
    cost_metrics,
    judge_metrics,
    kind_metrics,
    split_metrics,
)
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.tiers import Alone, RuleRow, TierRow, rule_rows, tier_rows
from heartflow_evals.tables.whole_run import METRICS, Metric, whole_run_metrics

Key = TypeVar("Key", bound=Hashable)

COUNTS = ("total", "correct", "wrong", "abstained", "unparsed", "errors")


@dataclass(frozen=True, slots=True)
class Table:
    """A whole table or, with `group` set, one row of it."""

    dataset: str
    mode: Mode
    group: str | None
    total: int
    correct: int
    wrong: int
    abstained: int
    unparsed: int
    errors: int
    # Selected, but with no result: the run stopped early or a worker died.
    missing: int
    # How it falls short of the whole dataset or group, if it does.
    partial: str | None
    metrics: Metrics
    groups: tuple["Table", ...] = ()
    # The cascade's name or, in bare_model, the tier's.
    system: str = ""
    tiers: tuple[TierRow, ...] = ()
    # Of the whole table only.
    rules: tuple[RuleRow, ...] = ()
    labels: tuple[LabelRow, ...] = ()
    confusions: tuple[Confusion, ...] = ()
    fields: tuple[FieldRow, ...] = ()
    checks: tuple[CheckRow, ...] = ()
    tags: tuple[TagRow, ...] = ()
    # The model that judged some of its checks, and so some of its scores.
    judge: str | None = None
    # Cases marked `xfail` count as any other does. Those marked `skip` are in no other figure.
    xfailed: int = 0
    xpassed: int = 0
    skipped: int = 0
    # Why a user's metric has no value.
    faults: tuple[str, ...] = ()

    @property
    def key(self) -> TableKey:
        return self.dataset, self.mode, self.system

    @property
    def figures(self) -> Metrics:
        """All that a gate can name."""
        return {name: getattr(self, name) for name in COUNTS} | self.metrics


def grouped(results: Iterable[Result], key: Callable[[Result], Key]) -> dict[Key, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return dict(groups)


def by_table(results: Iterable[Result]) -> dict[TableKey, list[Result]]:
    return grouped(results, lambda result: result.key)


def make_table(
    outline: Outline,
    results: Sequence[Result],
    alone: Alone | None = None,
    metrics: Mapping[str, Metric] = METRICS,
) -> Table:
    groups = grouped(results, lambda result: result.group)
    rows = tuple(_row(outline, group, groups.get(group, []), metrics) for group in outline.selected)
    whole = _row(outline, None, results, metrics)
    return replace(
        whole,
        groups=rows,
        rules=rule_rows(outline, results, alone or {}),
        labels=label_rows(results, outline.labels),
        confusions=confusions(results),
        fields=field_rows(results),
        checks=check_rows(outline, results),
        tags=tag_rows(outline, results),
        faults=tuple(dict.fromkeys(fault for row in (whole, *rows) for fault in row.faults)),
    )


def figures_of(outline: Outline, results: Sequence[Result]) -> Metrics:
    """Of some of a table's cases."""
    return _row(outline, None, results, METRICS).figures


def _row(
    outline: Outline, group: str | None, results: Sequence[Result], functions: Mapping[str, Metric]
) -> Table:
    metrics = answer_metrics(results) | kind_metrics(results, outline.scores, outline.measures)
    if outline.mode is Mode.LLM_FALLBACK:
        metrics |= split_metrics(results)
    if outline.mode is not Mode.RULE_ONLY:
        metrics |= cost_metrics(results, outline.mode, has_cost=outline.has_cost)
    if outline.judged:
        metrics |= judge_metrics(results)
    labels = label_rows(results, outline.labels)
    values, faults = whole_run_metrics(outline.metrics, functions, results, labels)
    taken = [name for name in values if name in metrics or name in COUNTS]
    faults += [f"the metric {name!r} has the name of a built-in figure" for name in taken]
    metrics |= {name: value for name, value in values.items() if name not in taken}
    marked = Counter(result.outcome for result in results if result.xfail)

    def count(cases: Mapping[str, int]) -> int:
        return sum(cases.values()) if group is None else cases.get(group, 0)

    shortfalls = []
    if outline.some_groups and group is None:
        shortfalls.append("some groups")
    if len(results) < count(outline.available):
        shortfalls.append(f"{len(results)} of {count(outline.available)} cases")
    outcomes = Counter(result.outcome for result in results)
    return Table(
        outline.dataset,
        outline.mode,
        group,
        total=len(results),
        correct=outcomes[Outcome.CORRECT],
        wrong=outcomes[Outcome.WRONG],
        abstained=outcomes[Outcome.ABSTAINED],
        unparsed=outcomes[Outcome.UNPARSED],
        errors=outcomes[Outcome.ERROR],
        missing=count(outline.selected) - len(results),
        partial=", ".join(shortfalls) or None,
        metrics=metrics,
        system=outline.system,
        tiers=tier_rows(outline, results),
        judge=outline.judge,
        xfailed=marked.total() - marked[Outcome.CORRECT] - marked[Outcome.ERROR],
        xpassed=marked[Outcome.CORRECT],
        skipped=count(outline.skipped),
        faults=tuple(faults),
    )
