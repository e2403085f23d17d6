"""An xdist worker: it runs the rules itself, and asks the controller for the model's results."""

from functools import cached_property

import pytest

from heartflow_evals.engines import engine_name
from heartflow_evals.jobs import Job
from heartflow_evals.reports.store import result_from_dict
from heartflow_evals.results import Mode, Result
from heartflow_evals.runner import Runner
from pytest_heartflow.builtin import extensions
from pytest_heartflow.collection import skipped_ids
from pytest_heartflow.link import INPUT_KEY
from pytest_heartflow.role import Role, usage_errors


class Worker(Role):
    def __init__(self, session: pytest.Session) -> None:
        config = session.config
        self.channel, options, packed = config.workerinput[INPUT_KEY]  # type: ignore[attr-defined]
        super().__init__(session, options | {"root": config.rootpath}, packed)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self) -> None:
        root = self.config.rootpath
        with usage_errors():
            self.collection.check_engine_hooks()
            self.extensions = extensions(self.config, self.settings)
        files = [
            path.relative_to(root) if path.is_relative_to(root) else path
            for path in self.collection.files
        ]
        self.channel.send(
            {
                "files": list(map(str, files)),
                "engine": engine_name(self.extensions.engine),
                "skipped": skipped_ids(self.session.items),
            }
        )

    def before_tests(self) -> None:
        by_rules = [job for job in self.collection.schedule.jobs if job.mode is Mode.RULE_ONLY]
        with usage_errors():
            self.runner = Runner(by_rules, self.settings, self.extensions)

    def after_tests(self) -> None:
        """Only the controller reports."""

    def result(self, job: Job) -> Result:
        if job.mode is Mode.RULE_ONLY:
            return self.runner.result(job)
        self.channel.send(job.key)
        result, stop = self.channel.receive()
        if stop:
            # A worker would otherwise finish the hundreds of tests that it holds.
            self.session.shouldfail = stop
        return result_from_dict(result)

    def is_scored(self, job: Job) -> bool:
        return (job.dataset.name, job.mode) in self._scored

    @cached_property
    def _scored(self) -> set[tuple[str, str]]:
        """The controller's first message."""
        return set(self.channel.receive())
