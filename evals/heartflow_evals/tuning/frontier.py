"""Cost against accuracy, for the chart of every run's report."""

from contextlib import suppress

from heartflow_evals.errors import InputError
from heartflow_evals.tuning.attempts import Recorded, cascades_of, gather
from heartflow_evals.tuning.points import Frontier


def frontier_of(report: Recorded) -> list[Frontier]:
    """One for each dataset and cascade that could be tuned from this report."""
    frontiers = []
    for outline in cascades_of(report):
        with suppress(InputError):  # `heartflow-eval tune` says what is lacking.
            gathered = gather(report, [outline])
            # Only now, so that a run with nothing to tune doesn't wait for NumPy.
            from heartflow_evals.tuning.curves import describe
            from heartflow_evals.tuning.recording import Recording

            frontiers.append(describe(gathered, Recording.of(gathered)))
    return frontiers
