"""The process that owns the run: it asks the models, applies the gates and writes the reports."""

import sys
from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

import pytest

import pytest_heartflow.outcomes as outcomes
from heartflow.text import loggable
from heartflow_evals.errors import InputError
from heartflow_evals.evaluation import Evaluation
from heartflow_evals.planning.jobs import Job
from heartflow_evals.reports.folder import prepare_folder
from heartflow_evals.reports.sections import LEGEND, Section, sections, verdict_section
from heartflow_evals.reports.store import result_from_json, write_report
from heartflow_evals.reports.summary import Report
from heartflow_evals.results import Mode, Result
from heartflow_evals.runner import Waiting
from heartflow_evals.systems.loading import function_name
from pytest_heartflow.channel import WorkerChannel
from pytest_heartflow.collection import skipped_ids
from pytest_heartflow.exit_status import with_tests_verdict
from pytest_heartflow.gate_choice import choose_gates
from pytest_heartflow.gate_reports import report_gates
from pytest_heartflow.held_reports import HeldReports, Reports
from pytest_heartflow.ids import key_of
from pytest_heartflow.large_runs import FEWEST_TESTS, Thrift
from pytest_heartflow.last_lines import VERDICT
from pytest_heartflow.options import read_options
from pytest_heartflow.process import Process, usage_errors
from pytest_heartflow.progress import Progress
from pytest_heartflow.remote_attempts import STOPPED, AttemptServer
from pytest_heartflow.rerun import rerun_of
from pytest_heartflow.stale_reports import HAS_NO_CASES, default_folder


class Controller(Process):
    def __init__(self, session: pytest.Session) -> None:
        config = session.config
        super().__init__(session, read_options(config), None)
        self.report_dir = self.settings.report_dir or default_folder(config)
        self.evaluation: Evaluation | None = None
        self.report: Report | None = None
        self._selected: dict[str, Job] = {}
        self._held: HeldReports | None = None
        self._servers: dict[Any, AttemptServer] = {}
        self._unasked: list[str] = []
        # Of the cases' tests, by the phase that failed.
        self._failed = Counter[str]()
        self._progress: Progress | None = None
        self._prepared = False

    def before_tests(self) -> None:
        session = self.session
        aborted = session.testsfailed and not self.config.option.continue_on_collection_errors
        if aborted or self.config.pluginmanager.has_plugin("dsession"):
            return
        self._prepare([item.nodeid for item in session.items], skipped_ids(session.items))
        if self.evaluation is None:
            return
        self.runner = self.evaluation.runner
        self.runner.prove_ahead(self.evaluation.selected)
        self.defer(set(self._unasked))

    def serve(self, node: Any, channel: WorkerChannel, nodeids: Sequence[str]) -> None:
        assert channel.greeting is not None
        if not self._prepared:
            with usage_errors():
                for file in channel.greeting["files"]:
                    self.collection.add_file(self.config.rootpath / file)
            self._prepare(nodeids, channel.greeting["skipped"], channel.greeting["engine"])
        scored = self.evaluation.scored if self.evaluation else ()
        if self.evaluation:
            server = AttemptServer(channel, self.evaluation.fetcher, self._selected)
            self._servers[node] = server
            channel.on_request = lambda sent: (
                server.answer(sent) if isinstance(sent, str) else self._hold_for_worker(*sent)
            )
        channel.send(([(name, mode.value, system) for name, mode, system in scored], self._unasked))

    def is_scored(self, job: Job) -> bool:
        assert self.evaluation is not None
        return job.track.key in self.evaluation.scored

    def hand_over(self, job: Job, result: Result, report: pytest.TestReport) -> None:
        self._record(job, result)

    def hold(self, job: Job, so_far: Waiting, reports: Reports) -> None:
        assert self._held is not None
        self._held.add(job, so_far, reports)
        self._held.release(wait=False)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> Generator[None, None, None]:
        # Taken off, as the terminal keeps every report to the end.
        if carried := vars(report).pop(outcomes.RESULT_ATTRIBUTE, None):
            self._record(self._selected[key_of(report.nodeid) or ""], result_from_json(carried))
        yield
        if report.failed and key_of(report.nodeid) in self._selected:
            self._failed[report.when] += 1
        if report.failed and self.evaluation and self._is_last_failure():
            self.evaluation.fetcher.stop_fetching()

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logfinish(self) -> None:
        if self._held and self.report is None:
            self._held.release(wait=False)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if node in self._servers:
            self._servers[node].worker_died()

    def after_tests(self) -> None:
        if self.evaluation is None:
            return
        try:
            if self._held and sys.exception() is None:
                self._held.release(wait=True)
        finally:
            self._conclude(self.evaluation.finish())

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.report is None or self.settings.dry_run:
            return
        is_clean = session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
        # xdist calls any early stop an interruption.
        if self.report.run["stopped"] or (is_clean and not self.report.verdict.passed):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        elif self.settings.shard and is_clean:
            session.exitstatus = pytest.ExitCode.OK

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self.report is None:
            return
        from heartflow_evals.reports.terminal import render_text

        terminalreporter.section("heartflow")
        if self.settings.dry_run:
            title, *lines = self.report.notes
            terminalreporter.line(render_text([Section(title, lines=lines)]))
            return
        terminalreporter.line(LEGEND)
        parts = sections(self.report, brief=self.config.option.verbose <= 0)
        for line in render_text(parts).split("\n"):
            terminalreporter.line(
                line, red=line.startswith("FAILED"), green=line.startswith("PASSED")
            )
        here, folder = self.config.invocation_params.dir, self.report_dir
        shown = folder.relative_to(here) if folder.is_relative_to(here) else folder
        terminalreporter.line(loggable(f"\nReports: {shown}"))

    def _prepare(
        self, nodeids: Sequence[str], skipped: Sequence[str], workers_engine: str | None = None
    ) -> None:
        self._prepared = True
        option, schedule = self.config.option, self.collection.schedule
        if option.collectonly or option.setuponly:
            return
        left_out = set(skipped)
        self._selected = self.collection.jobs_named(n for n in nodeids if n not in left_out)
        jobs = list(self._selected.values())
        with usage_errors():
            self.collection.take_late_hooks()
            some_deselected = sum(key_of(each) is not None for each in nodeids) < len(schedule.jobs)
            gates, set_aside = choose_gates(self.collection, jobs, some_deselected=some_deselected)
            if not (jobs or gates or option.heartflow_baseline or self.settings.shard):
                self.config.stash[HAS_NO_CASES] = not (self.settings.require_gates and set_aside)
                return
            if workers_engine not in (None, function_name(schedule.extensions.engine)):
                raise InputError(
                    "under xdist, pytest_heartflow_engine must be in the root conftest.py"
                )
            if not self.settings.dry_run:
                prepare_folder(self.report_dir, self.settings.baseline, self.settings.dataset)
            self.evaluation = Evaluation(schedule, jobs, gates, set_aside)
        fetcher = self.evaluation.fetcher
        self._progress = Progress(self.config, fetcher)
        if any(job.mode is not Mode.RULE_ONLY for job in jobs):
            self._progress.warn(self.evaluation.doubts)
        self.evaluation.start()
        if len(jobs) >= FEWEST_TESTS:
            self.config.pluginmanager.register(Thrift(self.config))
        self._held = HeldReports(self.session, self.evaluation.is_back, self._finish)
        waiting = () if self.settings.dry_run else (*fetcher.unasked(), *self.evaluation.judged)
        self._unasked = [job.key for job in waiting]
        # Needed only at the end, so loaded while the first requests are under way.
        for module in ("terminal", "markdown"):
            import_module(f"heartflow_evals.reports.{module}")
        import_module("heartflow_evals.reports.html").page_template()

    def _conclude(self, report: Report) -> None:
        from heartflow_evals.reports.terminal import render_text

        self.report = report
        if self.settings.dry_run:
            return
        report = replace(report, run=report.run | {"rerun": rerun_of(self.config, self.collection)})
        self.report = with_tests_verdict(report, self.session, self._failed, self.settings)
        report_gates(self.session, report)
        with usage_errors():
            self.report_dir = write_report(self.report, self.report_dir)
        self.config.stash[VERDICT] = render_text([verdict_section(self.report)])

    def _record(self, job: Job, result: Result) -> None:
        assert self.evaluation is not None
        assert self._progress is not None
        self.evaluation.record(job, result)
        self._progress.show_if_due()
        if self.evaluation.stops(result):
            self.session.shouldfail = STOPPED

    def _hold_for_worker(self, key: str, so_far: str, packed: list[dict[str, Any]]) -> None:
        assert self._held is not None
        unpack = partial(self.config.hook.pytest_report_from_serializable, config=self.config)
        reports = [unpack(data=data) for data in packed]
        assert self.evaluation is not None
        job, waiting = self._selected[key], Waiting.from_json(so_far)
        self.evaluation.runner.is_judged(job, waiting)  # So that the judge starts on it now.
        self._held.add(job, waiting, reports)

    def _finish(self, job: Job, so_far: Waiting, report: pytest.TestReport) -> None:
        assert self.evaluation is not None
        self._record(job, result := self.evaluation.runner.finish(job, so_far))
        if message := outcomes.failure(
            job, result, self.settings, self.config, is_scored=self.is_scored(job)
        ):
            report.outcome, report.longrepr = "failed", message
        outcomes.mark_tolerated(report, job, result, self.config)

    def _is_last_failure(self) -> bool:
        """Under -x or --maxfail. xdist's workers would go on for a while."""
        most = self.config.option.maxfail
        return bool(most) and self.session.testsfailed >= most
