"""What is known of a table before anything runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from heartflow_evals.results import Mode, TableKey


@dataclass(frozen=True, slots=True)
class TierOutline:
    name: str
    by_model: bool = False
    threshold: float | None = None
    deterministic: bool = True
    # Those that it declares.
    rules: tuple[str, ...] = ()
    # For a model, the system that it is in bare_model.
    alone: str | None = None


@dataclass(frozen=True, slots=True)
class Outline:
    dataset: str
    mode: Mode
    # Cases by group.
    available: Mapping[str, int]
    selected: Mapping[str, int]
    some_groups: bool = False
    scores: tuple[str, ...] = ()
    measures: tuple[str, ...] = ()
    system: str = ""
    # Other systems run on this dataset in this mode.
    has_rivals: bool = False
    tiers: tuple[TierOutline, ...] = ()
    # A model has prices, or is a function that can report its cost; or a fallback has none.
    has_cost: bool = False
    # Rows of the dataset's files that couldn't be read, and were left out on request.
    skipped_rows: int = 0
    # How many repeats of it the run has, itself included.
    repeats: int = 1
    labels: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()
    checks: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    # The checks that a model judges, and that model.
    judged: tuple[str, ...] = ()
    judge: str | None = None
    # The names of the metrics that are functions of all the results.
    metrics: tuple[str, ...] = ()
    # How many cases are marked `skip`, by group.
    skipped: Mapping[str, int] = field(default_factory=dict)
    # A deliberately weak stand-in, such as the planner's @random, for the real table to beat.
    is_reference: bool = False

    @property
    def key(self) -> TableKey:
        return self.dataset, self.mode, self.system

    @property
    def label(self) -> str:
        """The mode, and the system where that is needed to tell two tables apart."""
        return f"{self.mode}[{self.system}]" if self.has_rivals else self.mode.value

    @property
    def is_deterministic(self) -> bool:
        if not self.tiers:  # As in reports that recorded no tiers.
            return self.mode is Mode.RULE_ONLY
        return all(tier.deterministic for tier in self.tiers)

    def with_selected(self, counts: Mapping[str, int]) -> Self:
        return replace(
            self, selected={name: counts[name] for name in self.available if counts.get(name)}
        )
