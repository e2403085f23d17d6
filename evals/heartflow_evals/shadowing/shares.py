"""Who answered the traffic, at what cost, and how often the model said the same."""

import math
from collections.abc import Mapping, Sequence

from heartflow.cascade import Cascade
from heartflow_evals.reports.figures import Grid, money, percent
from heartflow_evals.shadowing.running import Shadowed
from heartflow_evals.tables.stats import ratio


def share_grid(cascade: Cascade, done: Sequence[Shadowed], times: Mapping[str, int]) -> Grid:
    """An input counts as often as it came."""
    total = sum(times[each.case.id] for each in done)

    def row(name: str, answering: set[str | None], paid: set[str | None]) -> list[str]:
        own = [
            (each.agrees, times[each.case.id])
            for each in done
            if (None if each.cascade.answer is None else each.cascade.tier) in answering
        ]
        answered = sum(count for _, count in own)
        compared = sum(count for agrees, count in own if agrees is not None)
        agreed = sum(count for agrees, count in own if agrees)
        costs = [
            math.nan if attempt.cost is None else attempt.cost * times[each.case.id]
            for each in done
            for attempt in each.cascade.attempts
            if attempt.tier in paid
        ]
        cost = "unknown" if math.isnan(sum(costs)) else money(math.fsum(costs))
        share, agreement = percent(ratio(answered, total)), percent(ratio(agreed, compared))
        return [name, str(answered), share, cost, str(compared), agreement]

    names = [tier.name for tier in cascade.tiers]
    return [
        ["tier", "answered", "share", "cost", "compared", "agreement"],
        *(row(name, {name}, {name}) for name in names),
        row("(no answer)", {None}, set()),
        row("(all tiers)", {*names}, {*names}),
    ]
