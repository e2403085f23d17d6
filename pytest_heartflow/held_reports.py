"""A fallback's test is the first to know that its case needs the model. Where nothing has asked
for that reply yet, the test ends and its report waits, so that the next tests can ask for theirs.
"""

from collections import deque
from collections.abc import Callable, Collection
from importlib import import_module

import pytest

# Not public, though every plugin that reruns tests calls it. Without it, each test waits itself.
_run_protocol = getattr(import_module("_pytest.runner"), "runtestprotocol", None)


class HeldReports:
    def __init__(
        self,
        session: pytest.Session,
        nodeids: Collection[str],
        is_ready: Callable[[pytest.TestReport], bool],
    ) -> None:
        self._session, self._nodeids, self._is_ready = session, nodeids, is_ready
        self._held: deque[tuple[pytest.Item, list[pytest.TestReport]]] = deque()
        self.running: pytest.Item | None = None

    def pytest_runtest_protocol(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> bool | None:
        self.release(wait=False)
        if _run_protocol is None or item.nodeid not in self._nodeids:
            return None
        self.running = item
        self._held.append((item, _run_protocol(item, log=False, nextitem=nextitem)))
        self.running = None
        self.release(wait=False)
        return True

    def release(self, *, wait: bool) -> None:
        """Log the reports in their tests' order. Logging one that isn't ready waits for it."""
        while self._held and not (self._session.shouldfail or self._session.shouldstop):
            if not (wait or all(map(self._is_ready, self._held[0][1]))):
                return
            item, reports = self._held.popleft()
            item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
            for report in reports:
                item.ihook.pytest_runtest_logreport(report=report)
            item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
