"""A setting whose target holds on new cases, with a stated probability.

This is Learn then Test (Angelopoulos, Bates, Candès, Jordan and Lei, 2021) with a fixed sequence
that is learnt on separate cases. One part of the cases lines settings up, from the safest to the
most wanted. The rest tests them in that order until one fails, which needs no correction for the
number of tests.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from statistics import NormalDist
from typing import Any

import numpy as np

from heartflow_evals.tuning.grid import Grid, axes_of, best_of_each, spread, thinned
from heartflow_evals.tuning.recording import LEFT_OUT, Recording, Setting, Totals
from heartflow_evals.tuning.search import tidied
from heartflow_evals.tuning.target import Target

_TESTING_SHARE = 0.7
_CELLS = 20_000
_LONGEST_SEQUENCE = 50
# The chance of passing that the number of cases to collect is worked out for.
_POWER = 0.8


@dataclass(frozen=True, slots=True)
class Guarantee:
    setting: Setting
    # The cases that tested it, and had no part in finding it.
    tested: Recording


def guarantee(recording: Recording, target: Target, confidence: float) -> Guarantee | None:
    order = np.random.default_rng(0).permutation(len(recording))
    is_testing = order < int(_TESTING_SHARE * len(recording))
    learning, testing, passed = recording.part(~is_testing), recording.part(is_testing), None
    for found in _sequence(learning, target):
        setting = tidied(learning, found, may_decline=target.may_decline)
        if _p_value(target, testing, setting, _dearest(recording, setting)) > 1 - confidence:
            break
        passed = Guarantee(setting, testing)
    return passed


def cases_needed(recording: Recording, target: Target, confidence: float) -> int | None:
    """If new cases are like these. None if no setting beats the target here, as then none will."""
    safest = next(_sequence(recording, target))
    totals, cases = recording.play(safest), len(recording)
    normal, growth = NormalDist().inv_cdf, 0.0
    for hits, trials, aim in _claims(target, totals, cases, _dearest(recording, safest)):
        share = hits / max(trials, 1)
        if share <= aim:
            return None
        # The usual sample size of a one-sided test, or what a run without one miss would take.
        noise = normal(confidence) * _deviation(aim) + normal(_POWER) * _deviation(share)
        flawless = math.log(1 - confidence) / math.log(aim) if aim else 1
        growth = max(growth, max((noise / (share - aim)) ** 2, flawless) / trials)
    # These cases were too few, whatever the formula expected of them.
    return math.ceil(cases * max(growth / _TESTING_SHARE, 1.5))


def _sequence(recording: Recording, target: Target) -> Iterator[Setting]:
    """Each is less safe than the last, and serves the target's first wish better."""
    axes = axes_of(recording, may_decline=target.may_decline)
    grid = Grid(recording, thinned(axes, _CELLS))
    dearest = _dearest(recording, recording.today)
    margins = [
        (hits - aim * trials) / np.maximum(np.sqrt(trials) * _deviation(aim), 1e-9)
        for hits, trials, aim in _claims(target, grid, len(recording), dearest)
    ]
    # With no claim, as for a cost that no case can reach, every setting is safe.
    margin = reduce(np.minimum, margins, np.full(len(grid.cost), np.inf))[grid.first :]
    wishes = [wish[grid.first :] for wish in target.wishes(grid)]
    cells = best_of_each(-np.lexsort(wishes[::-1]).argsort(), margin) + grid.first
    return map(grid.setting, cells[spread(len(cells), _LONGEST_SEQUENCE)])


def _claims(
    target: Target, totals: Totals | Grid, cases: int, dearest: float
) -> Iterator[tuple[Any, Any, float]]:
    """Each part of the target as hits, trials and the share of hits that it promises."""
    if target.accuracy is not None:
        yield totals.correct, cases, target.accuracy
    if target.precision is not None:
        yield totals.right, totals.answered, target.precision
    if target.cost is not None and target.cost < dearest:
        yield cases - totals.cost / dearest, cases, 1 - target.cost / dearest


def _p_value(target: Target, testing: Recording, setting: Setting, dearest: float) -> float:
    """For the hypothesis that any part of the target is missed."""
    values = [0.0]
    for hits, trials, aim in _claims(target, testing.play(setting), len(testing), dearest):
        tail = _binomial_tail(math.floor(hits), trials, aim)
        # A cost is any share of the dearest, not all or nothing, which takes Bentkus's factor.
        values.append(tail if isinstance(hits, int) else math.e * tail)
    return max(values)


def _dearest(recording: Recording, setting: Setting) -> float:
    """The most that one case could cost, taken to be the most that one of these would."""
    pairs = zip(recording.columns, setting, strict=True)
    return float(np.max(sum(column.cost for column, threshold in pairs if threshold != LEFT_OUT)))


def _binomial_tail(hits: int, trials: int, share: float) -> float:
    """The chance of at least `hits`."""
    if hits <= 0 or share in (0, 1):
        return float(hits <= 0 or share == 1)
    log_factorial = np.r_[0, np.log(np.arange(1, trials + 1)).cumsum()]
    k = np.arange(hits, trials + 1)
    ways = log_factorial[trials] - log_factorial[k] - log_factorial[trials - k]
    return float(np.exp(ways + k * math.log(share) + (trials - k) * math.log1p(-share)).sum())


def _deviation(share: float) -> float:
    return math.sqrt(share * (1 - share))
