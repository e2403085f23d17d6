"""What every process with cases does: collect them, and turn each Result into a test's outcome."""

import atexit
import gc
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import pytest

from heartflow.text import printable
from heartflow_evals.errors import InputError
from heartflow_evals.jobs import Job
from heartflow_evals.reports.case import describe_case
from heartflow_evals.reports.store import result_to_dict
from heartflow_evals.results import Outcome, Result
from heartflow_evals.settings import Settings
from pytest_heartflow import builtin
from pytest_heartflow.collection import Collection
from pytest_heartflow.link import Link

# A plain dict on this attribute of a report survives xdist, and stays out of the JUnit file.
RESULT_ATTRIBUTE = "heartflow_result"

_RESULT = pytest.StashKey[Result]()


@contextmanager
def usage_errors() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise pytest.UsageError(*map(printable, error.problems)) from None


def _collect_garbage_rarely(config: pytest.Config) -> None:
    """Tests and results live to the end, so sweeping them for cycles is time lost."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    config.add_cleanup(lambda: gc.set_threshold(*usual))
    atexit.register(gc.freeze)  # Spares the sweeps at exit.


class Role(ABC):
    def __init__(
        self, session: pytest.Session, options: Mapping[str, Any], packed: str | None
    ) -> None:
        self.session = session
        self.config = config = session.config
        config.pluginmanager.register(builtin)
        with usage_errors():
            self.settings = Settings.of(**options)
            self.collection = Collection(config, self.settings, packed)
        if self.collection.exclusive:
            _collect_garbage_rarely(config)
        config.pluginmanager.register(self.collection, "heartflow-collection")
        config.pluginmanager.register(self, "heartflow-role")

    @abstractmethod
    def before_tests(self) -> None: ...

    @abstractmethod
    def after_tests(self) -> None: ...

    @abstractmethod
    def result(self, job: Job) -> Result: ...

    @abstractmethod
    def is_scored(self, job: Job) -> bool: ...

    def serve(self, link: Link, nodeids: Sequence[str]) -> None:
        raise NotImplementedError("only the controller has workers")

    def run_case(self, job: Job, item: pytest.Item) -> None:
        is_scored = self.is_scored(job)
        result = item.stash[_RESULT] = self.result(job)
        tolerated = result.outcome is Outcome.ABSTAINED or (
            is_scored and result.outcome is not Outcome.ERROR
        )
        # Baselines and reruns are there to be compared with, so even a strict run tolerates them.
        strict = self.settings.strict and job.dataset.variant is None
        if not result.correct and (strict or not tolerated):
            pytest.fail(describe_case(result), pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.when == "call" and (result := item.stash.get(_RESULT, None)):
            setattr(report, RESULT_ATTRIBUTE, result_to_dict(result))
            if report.passed and not result.correct:
                # Set here, because pytest.xfail() would build a traceback for each of thousands.
                report.outcome = "skipped"
                why = result.reason or f"answered {result.answer!r}, expected {result.expected!r}"
                report.wasxfail = printable(
                    f"{result.outcome.upper()}: {' '.join(why.split())[:200]}"
                )
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        result = getattr(report, RESULT_ATTRIBUTE, None)
        if result is None or not report.skipped:
            return None
        outcome: str = result["outcome"]
        return "xfailed", outcome[0], outcome.upper()
