"""What every process with cases does: collect them, and run each inside its own test."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

import pytest

import pytest_heartflow.builtin as builtin
import pytest_heartflow.outcomes as outcomes
from heartflow.text import loggable
from heartflow_evals.errors import InputError
from heartflow_evals.planning.jobs import Job
from heartflow_evals.results import Outcome, Result
from heartflow_evals.runner import Runner, Waiting
from heartflow_evals.settings import Settings
from pytest_heartflow.cases import RUN_CASE
from pytest_heartflow.collection import Collection
from pytest_heartflow.fixtures import fixtures_for
from pytest_heartflow.held_reports import Deferral, Reports

_FOUND = pytest.StashKey[tuple[Job, Result]]()


@contextmanager
def usage_errors() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise pytest.UsageError(*map(loggable, error.problems)) from None


class Process(ABC):
    runner: Runner

    def __init__(
        self, session: pytest.Session, options: Mapping[str, Any], packed: str | None
    ) -> None:
        self.session = session
        self._deferral: Deferral | None = None
        self.config = config = session.config
        for plugin in (builtin, outcomes):
            config.pluginmanager.register(plugin)
        with usage_errors():
            self.settings = Settings.of(**options)
            self.collection = Collection(config, self.settings, packed)
        config.stash[RUN_CASE] = self._run_case
        config.pluginmanager.register(self.collection, "heartflow-collection")
        config.pluginmanager.register(self, "heartflow-process")

    @abstractmethod
    def before_tests(self) -> None: ...

    @abstractmethod
    def after_tests(self) -> None: ...

    @abstractmethod
    def is_scored(self, job: Job) -> bool: ...

    @abstractmethod
    def hand_over(self, job: Job, result: Result, report: pytest.TestReport) -> None:
        """Get a test's result to the process that makes the tables."""

    @abstractmethod
    def hold(self, job: Job, so_far: Waiting, reports: Reports) -> None:
        """Have that process finish the case and log its reports, once the model has replied."""

    def defer(self, keys: set[str]) -> None:
        if keys:
            self._deferral = Deferral(keys, self.hold)
            self.config.pluginmanager.register(self._deferral)

    def _run_case(self, job: Job, request: pytest.FixtureRequest) -> None:
        item, deferral = request.node, self._deferral
        may_defer = deferral is not None and deferral.running is item
        found = self.runner.run(job, partial(fixtures_for, request), may_defer=may_defer)
        if isinstance(found, Waiting):
            assert deferral is not None
            deferral.waiting = job, found
            return
        item.stash[_FOUND] = job, found
        if self.settings.dry_run and found.outcome is not Outcome.ERROR:
            pytest.skip("--heartflow-dry-run")
        if message := outcomes.failure(
            job, found, self.settings, self.config, is_scored=self.is_scored(job)
        ):
            pytest.fail(message, pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.when == "call" and _FOUND in item.stash:
            job, found = item.stash[_FOUND]
            del item.stash[_FOUND]
            outcomes.mark_tolerated(report, job, found, self.config)
            self.hand_over(job, found, report)
        return report
