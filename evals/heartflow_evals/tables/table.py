"""Results -> one Table. Nothing is ever summed across two tables."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from heartflow_evals.results import Mode, Outcome, Result, TableKey
from heartflow_evals.tables.metrics import (
    Metrics,
    answer_metrics,
    cost_metrics,
    kind_metrics,
    split_metrics,
)
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.tiers import Alone, RuleRow, TierRow, rule_rows, tier_rows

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


def make_table(outline: Outline, results: Sequence[Result], alone: Alone | None = None) -> Table:
    groups = grouped(results, lambda result: result.group)
    rows = tuple(_row(outline, group, groups.get(group, [])) for group in outline.selected)
    rules = rule_rows(outline, results, alone or {})
    return replace(_row(outline, None, results), groups=rows, rules=rules)


def _row(outline: Outline, group: str | None, results: Sequence[Result]) -> Table:
    metrics = answer_metrics(results) | kind_metrics(results, outline.scores, outline.measures)
    if outline.mode is Mode.LLM_FALLBACK:
        metrics |= split_metrics(results)
    if outline.mode is not Mode.RULE_ONLY:
        metrics |= cost_metrics(results, outline.mode, has_cost=outline.has_cost)

    def count(cases: Mapping[str, int]) -> int:
        return sum(cases.values()) if group is None else cases[group]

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
    )
