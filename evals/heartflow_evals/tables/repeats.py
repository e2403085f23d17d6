"""Several repeats of a table -> one summary, which joins the first repeat's metrics."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import pvariance

from heartflow_evals.cases import REPEAT
from heartflow_evals.results import Outcome, Result, TableKey
from heartflow_evals.tables.metrics import Metrics
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.stats import mean, wilson
from heartflow_evals.tables.table import Table

# One case's results, in the order of the repeats.
Tries = Sequence[Result]


def with_repeats(
    table: Table, outline: Outline, tables: Mapping[TableKey, Sequence[Result]]
) -> Table:
    """The metrics are undefined unless every case has every repeat, with no error."""
    if outline.repeats == 1:
        return table
    dataset, mode, system = table.key
    names = [dataset, *(f"{dataset}@{REPEAT}{n}" for n in range(2, outline.repeats + 1))]
    cases: dict[str, list[Result]] = {}
    for name in names:
        for result in tables.get((name, mode, system), ()):
            cases.setdefault(result.id, []).append(result)
    is_whole = all(
        sum(result.outcome is not Outcome.ERROR for result in tries) == outline.repeats
        for tries in cases.values()
    )
    usable = list(cases.values()) if is_whole else []

    def extended(row: Table) -> Table:
        own = [tries for tries in usable if row.group in (None, tries[0].group)]
        return replace(row, metrics=row.metrics | _metrics(own, outline.repeats))

    return replace(extended(table), groups=tuple(map(extended, table.groups)))


def _metrics(cases: Sequence[Tries], repeats: int) -> Metrics:
    right = [sum(result.correct for result in tries) for tries in cases]
    by_repeat = [mean([tries[n].correct for tries in cases]) for n in range(repeats)]
    metrics = _share("accuracy_mean", [each / repeats for each in right], repeats)
    metrics["accuracy_worst"] = min(each or 0 for each in by_repeat) if cases else None
    metrics |= _share("accuracy_majority", [_wins_vote(tries) for tries in cases])
    metrics |= _share("flipped", [0 < each < repeats for each in right])
    for k in range(2, repeats + 1):
        # The chance that k of a case's repeats, drawn at random, hold a right one.
        passes = [1 - math.comb(repeats - each, k) / math.comb(repeats, k) for each in right]
        metrics |= _share(f"pass@{k}", passes, repeats // k)
    return metrics


def _share(name: str, values: Sequence[float], most: int = 1) -> Metrics:
    """With a Wilson interval in which a case counts once, or up to `most` times if its repeats
    vary independently: the effective sample size of a clustered sample.
    """
    share = mean(values)
    if share is None:
        return dict.fromkeys((name, f"{name}_low", f"{name}_high"))
    spread = pvariance(map(float, values), share) if most > 1 else 0
    weight = min(max(share * (1 - share) / spread, 1), most) if spread else 1
    low, high = wilson(share * len(values) * weight, len(values) * weight)
    return {name: share, f"{name}_low": low, f"{name}_high": high}


def _wins_vote(tries: Tries) -> bool:
    """A tie goes to the answer that came first. Only answers vote."""
    votes = Counter(
        None if result.correct else " ".join((result.answer or "").casefold().split())
        for result in tries
        if result.outcome in (Outcome.CORRECT, Outcome.WRONG)
    )
    return bool(votes) and votes.most_common(1)[0][0] is None
