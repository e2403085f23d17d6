"""A fallback's test is the first to know that its case needs the model. Where nothing has asked
for that reply yet, the test ends and its reports wait, so that the next tests can ask for theirs.
"""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from importlib import import_module

import pytest

from heartflow_evals.planning.jobs import Job
from heartflow_evals.runner import Waiting
from pytest_heartflow.ids import key_of

Reports = Sequence[pytest.TestReport]

# Not public, though every plugin that reruns tests calls it. Without it, each test waits itself.
_run_protocol = getattr(import_module("_pytest.runner"), "runtestprotocol", None)


def log_reports(config: pytest.Config, reports: Reports) -> None:
    test = {"nodeid": reports[0].nodeid, "location": reports[0].location}
    config.hook.pytest_runtest_logstart(**test)
    for report in reports:
        config.hook.pytest_runtest_logreport(report=report)
    config.hook.pytest_runtest_logfinish(**test)


class Deferral:
    """In the process that runs tests: runs those of `keys` without logging them at once."""

    def __init__(
        self, keys: Collection[str], hold: Callable[[Job, Waiting, Reports], None]
    ) -> None:
        self._keys, self._hold = keys, hold
        self.running: pytest.Item | None = None
        # Set by the running test, if it ends before its reply comes.
        self.waiting: tuple[Job, Waiting] | None = None

    def pytest_runtest_protocol(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> bool | None:
        if _run_protocol is None or key_of(item.nodeid) not in self._keys:
            return None
        self.running, self.waiting = item, None
        reports = _run_protocol(item, log=False, nextitem=nextitem)
        self.running = None
        if self.waiting:
            self._hold(*self.waiting, reports)
        else:
            log_reports(item.config, reports)
        return True


class HeldReports:
    """In the controller. Any thread may add to it, and the main one releases."""

    def __init__(
        self,
        session: pytest.Session,
        is_back: Callable[[Job, Waiting], bool],
        finish: Callable[[Job, Waiting, pytest.TestReport], None],
    ) -> None:
        self._session, self._is_back, self._finish = session, is_back, finish
        self._held: deque[tuple[Job, Waiting, Reports]] = deque()
        self._is_releasing = False

    def add(self, job: Job, so_far: Waiting, reports: Reports) -> None:
        self._held.append((job, so_far, reports))

    def release(self, *, wait: bool) -> None:
        if self._is_releasing:
            return
        self._is_releasing = True
        try:
            while self._held and not (self._session.shouldfail or self._session.shouldstop):
                job, so_far, reports = self._held[0]
                if not (wait or self._is_back(job, so_far)):
                    return
                self._held.popleft()
                self._finish(job, so_far, next(each for each in reports if each.when == "call"))
                log_reports(self._session.config, reports)
        finally:
            self._is_releasing = False
