"""A line with the rate and the time left, now and then, while a run waits on a model."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

import pytest

from heartflow_evals.jobs import Job
from heartflow_evals.results import Mode

_FIRST_AFTER = 3.0
_LONGEST_GAP = 30.0


class Progress:
    """By mode, since cases of different modes take very different times."""

    def __init__(self, config: pytest.Config, jobs: Sequence[Job], now: float) -> None:
        self._terminal = config.pluginmanager.get_plugin("terminalreporter")
        self._totals = Counter(job.mode for job in jobs)
        self._done = Counter[Mode]()
        self._started = now
        self._due = now + _FIRST_AFTER

    def advance(self, mode: Mode, now: float) -> None:
        self._done[mode] += 1
        done, total, elapsed = self._done[mode], self._totals[mode], now - self._started
        if mode is Mode.RULE_ONLY or now < self._due or done == total or self._terminal is None:
            return
        self._due = now + min(elapsed, _LONGEST_GAP)
        rate = done / elapsed
        left = timedelta(seconds=round((total - done) / rate))
        assert isinstance(self._terminal, pytest.TerminalReporter)
        self._terminal.write(
            f"\nheartflow {mode}: {done}/{total} cases, {rate:.1f}/s, about {left} left\n"
        )
