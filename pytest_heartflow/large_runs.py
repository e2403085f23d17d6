"""pytest keeps every test and report to the end, which for 200,000 cases is over a gigabyte.

In a large run, a case that has finished keeps only what identifies it and its outcome. Some of the
names here aren't pytest's public ones. Without them, a run only takes more memory.
"""

from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Literal

import pytest

from pytest_heartflow.ids import key_of

FEWEST_TESTS = 20_000
BATCH = 2000


def lighten(waiting: Sequence[pytest.Item]) -> None:
    """For tests that have been collected, and have yet to run."""
    first: Any = getattr(waiting[0], "callspec", None) if waiting else None
    for item in waiting:
        if hasattr(item, "_initrequest"):
            # As pytest leaves a test that has run. It makes both again when a test starts.
            _replace(item, {"_request": False, "funcargs": None})
        spec = getattr(item, "callspec", None)
        # With the case as the only parameter, nothing is ordered or cached by its index.
        if spec and len(spec.params) == 1:
            _replace(spec, {name: getattr(first, name, None) for name in ("indices", "_arg2scope")})
            if spec.marks == first.marks:
                _replace(spec, {"marks": first.marks})


class Thrift:
    def __init__(self, config: pytest.Config) -> None:
        self._terminal = config.pluginmanager.get_plugin("terminalreporter")
        self._times_fixtures = config.getoption("durations", None) is not None
        stash = pytest.Stash()
        self._spent: dict[str, Any] = {"stash": stash, "_store": stash}
        self._spent |= dict.fromkeys(("_report_sections", "user_properties"), ())

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        result = yield
        if item.parent and key_of(item.nodeid):
            item.keywords = item.parent.keywords
            item.extra_keyword_matches = item.parent.extra_keyword_matches
            _replace(item, self._spent)
            with suppress(AttributeError):
                delattr(item, "callspec")
        return result

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """The terminal keeps a passed setup or teardown only for its output and its duration."""
        if report.failed or report.sections or not key_of(report.nodeid):
            return
        kept = getattr(self._terminal, "stats", {}).get("")
        if report.when == "call":
            names = tuple(name for name in report.keywords if "/" not in name)
            _replace(report, {"keywords": _keywords(names), "sections": ()})
            _replace(report, {"user_properties": report.user_properties or ()})
        elif report.passed and not self._times_fixtures and kept and kept[-1] is report:
            kept.pop()


def _replace(owner: object, values: Mapping[str, Any]) -> None:
    for name, value in values.items():
        if hasattr(owner, name):
            object.__setattr__(owner, name, value)  # It may be frozen.


@cache
def _keywords(names: tuple[str, ...]) -> Mapping[str, Literal[1]]:
    """Without those that hold a case's id, they are the same for thousands of reports."""
    return dict.fromkeys(names, 1)
