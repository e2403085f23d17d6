"""A line with the rate and the time left, now and then, while a run waits on a model."""

from datetime import timedelta
from time import monotonic

import pytest

from heartflow.text import loggable
from heartflow_evals.answering.fetcher import Fetcher

_FIRST_AFTER = 3.0
_LONGEST_GAP = 30.0


class Progress:
    def __init__(self, config: pytest.Config, fetcher: Fetcher) -> None:
        self._terminal = config.pluginmanager.get_plugin("terminalreporter")
        self._fetcher = fetcher
        self._started = monotonic()
        self._due = self._started + _FIRST_AFTER

    def warn(self, warnings: list[str]) -> None:
        if isinstance(self._terminal, pytest.TerminalReporter):
            for warning in warnings:
                self._terminal.write(loggable(f"\nheartflow: warning: {warning}\n"), yellow=True)

    def show_if_due(self) -> None:
        now = monotonic()
        if now < self._due or not isinstance(self._terminal, pytest.TerminalReporter):
            return
        elapsed = now - self._started
        self._due = now + min(elapsed, _LONGEST_GAP)
        done, total = self._fetcher.progress()
        if 0 < done < total:
            left = timedelta(seconds=round((total - done) * elapsed / done))
            counts = f"{done} of {total} replies are back"
            self._terminal.write(
                f"\nheartflow: {counts}, {done / elapsed:.1f}/s, about {left} left\n"
            )
