"""The thresholds worth trying, and the totals of all their combinations at once.

A case passes a tier under a run of that tier's thresholds, from the strictest on. So one histogram
of where those runs end, summed along each axis, counts the cases that reach a tier under every
combination. That takes time for the cases plus the combinations, and not for their product.
"""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from heartflow_evals.tuning.recording import LEFT_OUT, TAKE_ALL, Array, Column, Recording, Setting

# For each tier, its thresholds from the strictest down.
Axes = Sequence[Array]


def axes_of(recording: Recording, *, may_decline: bool) -> list[Array]:
    """`may_decline` says that no answer can be better than a wrong one, as for precision."""
    axes = [_thresholds(column) for column in recording.columns]
    if not may_decline and not recording.unanswerable.any():
        axes[-1] = axes[-1][[0, -1]]
    return axes


def _thresholds(column: Column) -> Array:
    """Taking one more right answer never does harm, so a threshold belongs just above a miss."""
    values = np.unique(column.confidence[column.offers]) if column.has_confidence else np.empty(0)
    at = np.flatnonzero(np.isin(values[:-1], column.confidence[column.offers & ~column.right]))
    return np.concatenate([[LEFT_OUT], _between(values[at], values[at + 1])[::-1], [TAKE_ALL]])


def _between(lows: Array, highs: Array) -> Array:
    """Short decimals, and never 0, which means something else in a file of thresholds."""
    middles = lows / 2 + highs / 2
    chosen = np.where(highs == 0, middles, highs)
    with np.errstate(all="ignore"):
        for digits in range(15, -1, -1):
            rounded = middles.round(digits)
            chosen = np.where(
                (lows < rounded) & (rounded < highs) & (rounded != 0), rounded, chosen
            )
    return chosen


def thinned(axes: Axes, cells: int) -> list[Array]:
    """Evenly by rank, since confidences crowd near 1. Each axis keeps both of its ends."""
    sizes, room = {}, float(cells)
    for done, at in enumerate(sorted(range(len(axes)), key=lambda at: len(axes[at]))):
        sizes[at] = min(len(axes[at]), max(2, int(room ** (1 / (len(axes) - done)) + 1e-9)))
        room /= sizes[at]
    return [axis[spread(len(axis), sizes[at])] for at, axis in enumerate(axes)]


def spread(length: int, count: int) -> Array:
    """Up to `count` indexes, evenly from the first to the last."""
    return np.unique(np.linspace(0, length - 1, min(count, length)).round().astype(int))


class Grid:
    """Has the fields of Totals, as flat arrays that are worked out when first read."""

    def __init__(self, recording: Recording, axes: Axes) -> None:
        self._recording, self._axes = recording, axes
        self._shape = tuple(map(len, axes))
        # The first cell that is a cascade. One before it would leave out every tier.
        self.first = int(all(axis[0] == LEFT_OUT for axis in axes))
        # How many of its tier's thresholds a case is passed on under.
        self._passes = [
            np.where(column.offers, np.searchsorted(-axis, -column.confidence), len(axis))
            for column, axis in zip(recording.columns, axes, strict=True)
        ]

    def setting(self, cell: int) -> Setting:
        indexes = np.unravel_index(cell, self._shape)
        return tuple(float(axis[at]) for axis, at in zip(self._axes, indexes, strict=True))

    @cached_property
    def cost(self) -> Array:
        total = np.zeros(())
        for at, (column, axis) in enumerate(zip(self._recording.columns, self._axes, strict=True)):
            paid = self._reaching(at, column.cost)
            total = total[..., None] + paid[..., None] * (axis != LEFT_OUT)
        return total.ravel()

    @cached_property
    def right(self) -> Array:
        return self._accepted([column.right for column in self._recording.columns])

    @cached_property
    def answered(self) -> Array:
        return self._accepted([column.answers for column in self._recording.columns])

    @cached_property
    def correct(self) -> Array:
        declined = self._recording.unanswerable
        if not declined.any():
            return self.right
        accepted = self._accepted([column.correct for column in self._recording.columns])
        unanswered = self._reaching(len(self._axes), declined).ravel()
        return np.asarray(accepted + unanswered - self._fumbled())

    def _fumbled(self) -> Array:
        """By the last tier that isn't left out."""
        total, columns = np.zeros(()), self._recording.columns
        if any(column.fumbles.any() for column in columns):
            for at, (column, axis) in enumerate(zip(columns, self._axes, strict=True)):
                own = self._reaching(at, column.fumbles)
                total = np.where(axis == LEFT_OUT, total[..., None], own[..., None])
        return total.ravel()

    def _accepted(self, counted: Sequence[Array]) -> Array:
        total = np.zeros(())
        for at, weights in enumerate(counted):
            first_taken = self._passes[at]
            sums = self._reaching(at, weights & (first_taken < self._shape[at]), first_taken)
            total = total[..., None] + sums.cumsum(axis=at)
        return total.ravel()

    def _reaching(self, tier: int, weights: Array, *more: Array) -> Array:
        """The weights of the cases that pass all tiers before `tier`, split by one `more` axis."""
        places = [*(passes - 1 for passes in self._passes[:tier]), *more]
        shape, kept = self._shape[: len(places)], weights != 0
        for place in places:
            kept &= place >= 0
        if not places:
            return np.asarray(weights.sum(), float)
        flat = np.ravel_multi_index([place[kept] for place in places], shape)
        sums = np.bincount(flat, weights[kept], math.prod(shape)).reshape(shape)
        for axis in range(tier):
            backwards = np.flip(sums, axis)
            np.cumsum(backwards, axis=axis, out=backwards)
        return sums


def best_of_each(levels: Array, merits: Array) -> Array:
    """The Pareto front: indexes by falling merit, each with a higher level than the last."""
    order = np.lexsort((-levels, -merits))
    ranked = levels[order]
    return np.asarray(order[np.append(True, ranked[1:] > np.maximum.accumulate(ranked)[:-1])])
