"""Two sets of results, paired case by case. They are compared and never merged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from heartflow_evals.results import Mode, Outcome, Result
from heartflow_evals.selection import REPEAT, SHUFFLED
from heartflow_evals.stats import mcnemar, paired_interval
from heartflow_evals.tables import TableKey

Pair = tuple[Result, Result]


@dataclass(frozen=True, slots=True)
class Comparison:
    """`after` against `before`, for a dataset or, with `group` set, one group of it."""

    dataset: str
    before: str
    after: str
    group: str | None
    pairs: int
    # Not correct before and correct after; and the reverse.
    fixed: int
    broken: int
    difference: float
    difference_low: float
    difference_high: float
    p_value: float
    answers_changed: int
    calls_saved: int
    fixed_ids: tuple[str, ...] = ()
    broken_ids: tuple[str, ...] = ()
    groups: tuple["Comparison", ...] = ()


def pair_up(before: Sequence[Result], after: Sequence[Result]) -> list[Pair]:
    """By id. An error says nothing about a case, so its pair is left out."""
    earlier = {result.id: result for result in before}
    pairs = [(earlier[result.id], result) for result in after if result.id in earlier]
    return [pair for pair in pairs if Outcome.ERROR not in (pair[0].outcome, pair[1].outcome)]


def compare(dataset: str, before: str, after: str, pairs: Sequence[Pair]) -> Comparison:
    def row(group: str | None, members: Sequence[Pair]) -> Comparison:
        fixed = tuple(new.id for old, new in members if new.correct and not old.correct)
        broken = tuple(new.id for old, new in members if old.correct and not new.correct)
        counts = Comparison(
            dataset,
            before,
            after,
            group,
            len(members),
            len(fixed),
            len(broken),
            (len(fixed) - len(broken)) / len(members),
            *paired_interval(len(fixed), len(broken), len(members)),
            mcnemar(len(fixed), len(broken)),
            sum(old.answer != new.answer for old, new in members),
            sum(len(old.calls) - len(new.calls) for old, new in members),
        )
        return replace(counts, fixed_ids=fixed, broken_ids=broken) if group is None else counts

    groups: dict[str, list[Pair]] = {}
    for pair in pairs:
        groups.setdefault(pair[1].group, []).append(pair)
    return replace(row(None, pairs), groups=tuple(row(*group) for group in groups.items()))


def compare_modes(tables: Mapping[TableKey, Sequence[Result]]) -> list[Comparison]:
    """What the rules add: each dataset's fallback, or else its rules, against the bare model."""
    comparisons = []
    for (dataset, mode), bare in tables.items():
        if mode is Mode.BARE_MODEL:
            other = Mode.LLM_FALLBACK if (dataset, Mode.LLM_FALLBACK) in tables else Mode.RULE_ONLY
            if pairs := pair_up(bare, tables.get((dataset, other), [])):
                comparisons.append(compare(dataset, mode, other, pairs))
    return comparisons


def compare_reruns(tables: Mapping[TableKey, Sequence[Result]]) -> list[Comparison]:
    """Each shuffled or repeated table against its original, in the same mode."""
    comparisons = []
    for (name, mode), rerun in tables.items():
        dataset, _, variant = name.rpartition("@")
        pairs = pair_up(tables.get((dataset, mode), []), rerun)
        if pairs and variant.startswith((SHUFFLED, REPEAT)):
            comparisons.append(compare(dataset, mode, f"{mode}@{variant}", pairs))
    return comparisons
