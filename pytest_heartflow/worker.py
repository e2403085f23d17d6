"""An xdist worker: it runs the user's functions itself, and asks the controller for the rest."""

import json
from functools import partial

import pytest

from heartflow_evals.plain import as_plain
from heartflow_evals.planning.jobs import Job
from heartflow_evals.reports.store import result_to_json
from heartflow_evals.results import Result
from heartflow_evals.runner import Runner, Waiting
from heartflow_evals.systems.loading import function_name
from pytest_heartflow.channel import INPUT_KEY
from pytest_heartflow.collection import skipped_ids
from pytest_heartflow.held_reports import Reports
from pytest_heartflow.outcomes import RESULT_ATTRIBUTE
from pytest_heartflow.process import Process, usage_errors
from pytest_heartflow.remote_attempts import RemoteAttempts


class Worker(Process):
    def __init__(self, session: pytest.Session) -> None:
        config = session.config
        given = getattr(config, "workerinput", {}).get(INPUT_KEY)
        if given is None:
            raise pytest.UsageError("this pytest-xdist gives no channel to workers; run without -n")
        self.channel, options, packed = given
        super().__init__(session, options | {"root": config.rootpath}, packed)
        self.runner = Runner(self.settings, RemoteAttempts(session, self.channel))

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self) -> None:
        root = self.config.rootpath
        with usage_errors():
            self.collection.take_late_hooks()
        files = [
            path.relative_to(root) if path.is_relative_to(root) else path
            for path in self.collection.files
        ]
        self.channel.send(
            {
                "files": list(map(str, files)),
                "engine": function_name(self.collection.schedule.extensions.engine),
                "skipped": skipped_ids(self.session.items),
            }
        )

    def before_tests(self) -> None:
        scored, unasked = self.channel.receive()
        self._scored = set(scored)
        self.defer(set(unasked))

    def after_tests(self) -> None:
        """Only the controller reports."""

    def is_scored(self, job: Job) -> bool:
        return job.track.key in self._scored

    def hand_over(self, job: Job, result: Result, report: pytest.TestReport) -> None:
        setattr(report, RESULT_ATTRIBUTE, result_to_json(result))

    def hold(self, job: Job, so_far: Waiting, reports: Reports) -> None:
        pack = partial(self.config.hook.pytest_report_to_serializable, config=self.config)
        packed = [pack(report=report) for report in reports]
        self.channel.send((job.key, json.dumps(as_plain(so_far)), packed))
