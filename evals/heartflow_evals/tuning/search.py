"""The setting that meets a target best, or misses it least."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from itertools import combinations

import numpy as np

from heartflow_evals.tuning.grid import Axes, Grid, axes_of, spread, thinned
from heartflow_evals.tuning.recording import LEFT_OUT, TAKE_ALL, Array, Recording, Setting, Totals
from heartflow_evals.tuning.target import Target

FOLDS = 5

# Combinations of thresholds: in memory at once, in a step of the local search, and tried whole.
_CHUNK, _STEP, _EXHAUSTIVE = 1_000_000, 120_000, 20_000_000
_MOST_ROUNDS = 6


def search(recording: Recording, target: Target) -> tuple[Setting, bool]:
    """Also says whether no other setting can be better."""
    axes = axes_of(recording, may_decline=target.may_decline)
    is_exact = len(_adjustable(axes)) <= 2 or _size(axes) <= _EXHAUSTIVE
    found = (
        _best(recording, target, _chunks(axes))
        if is_exact
        else _climb(recording, target, axes, _STEP)
    )
    return tidied(recording, found, may_decline=target.may_decline), is_exact


def cross_validate(recording: Recording, target: Target) -> Totals:
    """The totals of all cases, each under the setting that was found without it."""
    folds, parts = np.random.default_rng(0).permutation(len(recording)) % FOLDS, []
    for fold in range(FOLDS):
        seen = recording.part(folds != fold)
        found = _climb(seen, target, axes_of(seen, may_decline=target.may_decline), _STEP // 3)
        found = tidied(seen, found, may_decline=target.may_decline)
        parts.append(astuple(recording.part(folds == fold).play(found)))
    return Totals(*map(sum, zip(*parts, strict=True)))


def tidied(recording: Recording, setting: Setting, *, may_decline: bool) -> Setting:
    """Of the settings that do equally well here, the one that assumes least about new cases."""
    totals = recording.play(setting)
    last = max(at for at, threshold in enumerate(setting) if threshold != LEFT_OUT)
    taking_all = (*setting[:last], TAKE_ALL, *setting[last + 1 :])
    if not may_decline and (played := recording.play(taking_all)).correct == totals.correct:
        setting, totals = taking_all, played
    # A free tier that changes nothing stays as it is: these cases say nothing against it.
    for at, (column, today) in enumerate(zip(recording.columns, recording.today, strict=True)):
        if setting[at] == LEFT_OUT and not column.cost.any():
            kept = (*setting[:at], today, *setting[at + 1 :])
            setting = kept if recording.play(kept) == totals else setting
    return setting


def _climb(recording: Recording, target: Target, axes: Axes, step: int) -> Setting:
    """From the best of a coarse grid, move all thresholds a little and each two a lot."""
    if _size(axes) <= 8 * step:
        return _best(recording, target, [axes])
    best = _best(recording, target, [thinned(axes, 2 * step)])
    groups = [tuple(range(len(axes))), *combinations(_adjustable(axes), 2)]
    cells = step // max(1, len(groups) // 4)
    for _ in range(_MOST_ROUNDS):
        before = best
        for group in groups:
            best = _best(recording, target, [_around(axes, best, group, cells)], best)
        if best == before:
            break
    return best


def _around(axes: Axes, setting: Setting, moved: tuple[int, ...], cells: int) -> list[Array]:
    around = [np.array([threshold]) for threshold in setting]
    for at, coarse in zip(moved, thinned([axes[at] for at in moved], cells), strict=True):
        axis, count = axes[at], len(coarse)
        here = int(np.searchsorted(-axis, -setting[at]))
        steps = np.geomspace(1, len(axis) / 2, count // 3).round().astype(int)
        steps = np.maximum(steps, np.arange(1, len(steps) + 1))
        near = np.r_[here, here - steps, here + steps, spread(len(axis), max(2, count // 3))]
        around[at] = axis if count == len(axis) else axis[np.unique(near.clip(0, len(axis) - 1))]
    return around


def _chunks(axes: Axes) -> Iterator[Axes]:
    at = int(np.argmax([len(axis) for axis in axes]))
    for part in np.array_split(axes[at], min(len(axes[at]), math.ceil(_size(axes) / _CHUNK))):
        yield [*axes[:at], part, *axes[at + 1 :]]


def _best(recording: Recording, target: Target, grids: Iterable[Axes], *known: Setting) -> Setting:
    settings, cases = list(known), len(recording)
    for axes in grids:
        grid = Grid(recording, axes)
        settings.append(grid.setting(target.best(grid, cases)))
    return min(settings, key=lambda setting: target.rank(recording.play(setting), cases))


def _adjustable(axes: Axes) -> list[int]:
    """The tiers with more to choose from than to leave them out or take every answer."""
    return [at for at, axis in enumerate(axes) if len(axis) > 2]


def _size(axes: Axes) -> int:
    return math.prod(map(len, axes))
