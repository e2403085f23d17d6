"""A recording -> its frontier, and what each tier's confidence is worth."""

import numpy as np

from heartflow_evals.tuning.attempts import Gathered
from heartflow_evals.tuning.grid import Grid, axes_of, best_of_each, spread, thinned
from heartflow_evals.tuning.points import Band, Confidence, Frontier, Point, Risk
from heartflow_evals.tuning.recording import LEFT_OUT, TAKE_ALL, Column, Recording
from heartflow_evals.tuning.search import tidied

_CELLS = 150_000
_MOST_POINTS = 60
_RISK_POINTS = 20
_BANDS = 5


def describe(gathered: Gathered, recording: Recording) -> Frontier:
    columns = recording.columns
    alone = {
        model.tier.name: tuple(TAKE_ALL if each is model else LEFT_OUT for each in columns)
        for model in columns
        if model.tier.by_model
    }
    return Frontier(
        gathered.dataset,
        gathered.cascade,
        len(recording),
        _front(recording),
        {name: recording.point(setting) for name, setting in alone.items()},
        recording.point(recording.today),
        tuple(_confidence(each) for each in columns if each.has_confidence and each.answers.any()),
        gathered.notes,
    )


def _front(recording: Recording) -> tuple[Point, ...]:
    grid = Grid(recording, thinned(axes_of(recording, may_decline=False), _CELLS))
    cells = best_of_each(grid.correct[grid.first :], -grid.cost[grid.first :]) + grid.first
    settings = [grid.setting(cell) for cell in cells[spread(len(cells), _MOST_POINTS)]]
    settings = [tidied(recording, setting, may_decline=False) for setting in settings]
    # A thinned grid could pass over today's setting, which would then lie above the frontier.
    settings.append(recording.today)
    totals = list(map(recording.play, settings))
    kept = best_of_each(np.array([t.correct for t in totals]), -np.array([t.cost for t in totals]))
    return tuple(recording.point(settings[at], totals[at]) for at in kept)


def _confidence(column: Column) -> Confidence:
    negated, groups = np.unique(-column.confidence[column.answers], return_inverse=True)
    values, counts = -negated, np.bincount(groups)
    rights = np.bincount(groups, column.right[column.answers])
    taken, right = counts.cumsum(), rights.cumsum()

    def ends(parts: int) -> list[int]:
        """Of parts with about as many answers each. Equal confidences stay together."""
        wanted = np.ceil(np.arange(1, parts + 1) * taken[-1] / parts)
        return list(np.unique(np.searchsorted(taken, wanted)))

    bands, start = [], 0
    for end in ends(_BANDS):
        answers = int(counts[start : end + 1].sum())
        accuracy = float(rights[start : end + 1].sum() / answers)
        bands.append(Band(float(values[end]), float(values[start]), answers, accuracy))
        start = end + 1
    coverage, risk = taken / len(column.answers), 1 - right / taken
    curve = [Risk(float(values[i]), float(coverage[i]), float(risk[i])) for i in ends(_RISK_POINTS)]
    pairs = right[-1] * (taken[-1] - right[-1])
    auroc = float(((counts - rights) * (right - rights / 2)).sum() / pairs) if pairs else None
    return Confidence(column.tier.name, tuple(bands), tuple(curve), auroc)
