"""pytest keeps every test and report to the end, which for 200,000 cases is over a gigabyte.

In a large run, a case that has finished keeps only what identifies it and its outcome.
"""

from collections.abc import Generator

import pytest

from pytest_heartflow.ids import key_of

FEWEST_TESTS = 20_000


class Thrift:
    def __init__(self, config: pytest.Config) -> None:
        self._terminal = config.pluginmanager.get_plugin("terminalreporter")
        self._times_fixtures = config.getoption("durations", None) is not None
        self._stash = pytest.Stash()

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        result = yield
        if item.parent and key_of(item.nodeid):
            item.keywords = item.parent.keywords
            item.extra_keyword_matches = item.parent.extra_keyword_matches
            state = vars(item)
            state.update({name: self._stash for name in state if state[name] is item.stash})
            state.pop("callspec", None)
        return result

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """The terminal keeps a passed setup or teardown only for its output and its duration."""
        is_idle = report.when != "call" and report.passed and not report.sections
        if is_idle and not self._times_fixtures and key_of(report.nodeid):
            kept = getattr(self._terminal, "stats", {}).get("")
            if kept and kept[-1] is report:
                kept.pop()
