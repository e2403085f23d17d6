"""What a team asks of its cascade, and which of two settings serves that better."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from heartflow_evals.tuning.grid import Grid
from heartflow_evals.tuning.recording import Totals

_SLACK = 1e-12


@dataclass(frozen=True, slots=True)
class Target:
    accuracy: float | None = None
    precision: float | None = None
    # For one case, in the recording's units, so that it also holds for a part of the cases.
    cost: float | None = None

    @property
    def may_decline(self) -> bool:
        """No answer can be better than a wrong one."""
        return self.precision is not None

    def shortfall(self, totals: Totals | Grid, cases: int) -> Any:
        """0 where the target is met."""
        gaps = []
        if self.accuracy is not None:
            gaps.append(self.accuracy - totals.correct / cases)
        if self.precision is not None:
            gaps.append(self.precision - totals.right / np.maximum(totals.answered, 1))
        if self.cost is not None:
            gaps.append((totals.cost - self.cost * cases) / (self.cost * cases or 1))
        return sum(np.maximum(gap - _SLACK, 0) for gap in gaps)

    def wishes(self, totals: Totals | Grid) -> tuple[Any, ...]:
        """What decides between settings that meet it, in order. Lower is better."""
        if self.accuracy is not None:
            return totals.cost, -totals.correct
        if self.cost is not None:
            return -totals.correct, totals.cost
        # The cheapest way to be precise would be to answer next to nothing.
        return -totals.answered, totals.cost, -totals.correct

    def rank(self, totals: Totals, cases: int) -> tuple[float, ...]:
        return self.shortfall(totals, cases), *self.wishes(totals)

    def best(self, grid: Grid, cases: int) -> int:
        """The cell that ranks first."""
        shortfall = self.shortfall(grid, cases)
        shortfall[: grid.first] = math.inf
        cells = np.flatnonzero(shortfall == shortfall.min())
        for wish in self.wishes(grid):
            cells = cells[wish[cells] == wish[cells].min()]
        return int(cells[0])
