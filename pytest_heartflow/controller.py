"""The process that owns the run: it asks the model, applies the gates and writes the reports."""

from collections.abc import Iterator, Sequence
from importlib import import_module

import pytest

from heartflow.text import printable
from heartflow_evals.engines import engine_name
from heartflow_evals.errors import InputError
from heartflow_evals.evaluation import Evaluation
from heartflow_evals.gates import Gate, NotInRun, bind_gate, parse_gate
from heartflow_evals.jobs import Job
from heartflow_evals.report import Report
from heartflow_evals.reports.sections import LEGEND, sections
from heartflow_evals.reports.store import (
    prepare_folder,
    result_from_dict,
    result_to_dict,
    write_report,
)
from heartflow_evals.results import Outcome, Result
from heartflow_evals.sources.catalog import dataset_names
from pytest_heartflow.builtin import extensions
from pytest_heartflow.collection import key_of, skipped_ids
from pytest_heartflow.gate_reports import report_gates
from pytest_heartflow.link import Link
from pytest_heartflow.options import read_options
from pytest_heartflow.progress import Progress
from pytest_heartflow.role import RESULT_ATTRIBUTE, Role, usage_errors


class Controller(Role):
    def __init__(self, session: pytest.Session) -> None:
        config = session.config
        super().__init__(session, read_options(config), None)
        self.report_dir = self.settings.report_dir or config.rootpath / "reports" / "latest"
        self.evaluation: Evaluation | None = None
        self.report: Report | None = None
        self._selected: dict[str | None, Job] = {}
        self._results: dict[Job, Result] = {}
        self._notes: list[str] = []
        self._progress: Progress | None = None
        self._prepared = self._model_failed = False

    def before_tests(self) -> None:
        session = self.session
        aborted = session.testsfailed and not self.config.option.continue_on_collection_errors
        if not aborted and not self.config.pluginmanager.has_plugin("dsession"):
            self._prepare([item.nodeid for item in session.items], skipped_ids(session.items))

    def serve(self, link: Link, nodeids: Sequence[str]) -> None:
        assert link.greeting is not None
        if not self._prepared:
            with usage_errors():
                for file in link.greeting["files"]:
                    self.collection.add_file(self.config.rootpath / file)
            self._prepare(nodeids, link.greeting["skipped"], link.greeting["engine"])
        if self.evaluation:
            self._start(self.evaluation)
            runner = self.evaluation.runner
            link.on_request = lambda key: runner.when_done(
                self._selected[key],
                lambda result: link.send((result_to_dict(result), self._stops(result))),
            )
            link.send([(dataset, mode.value) for dataset, mode in self.evaluation.scored])

    def result(self, job: Job) -> Result:
        assert self.evaluation is not None
        # Not before the first test, because an engine may rely on the session's fixtures.
        self._start(self.evaluation)
        return self.evaluation.runner.result(job)

    def is_scored(self, job: Job) -> bool:
        assert self.evaluation is not None
        return (job.dataset.name, job.mode) in self.evaluation.scored

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        carried = getattr(report, RESULT_ATTRIBUTE, None)
        if carried is None or self._progress is None:
            return
        result = self._results[self._selected[key_of(report.nodeid)]] = result_from_dict(carried)
        self._progress.show_if_due()
        if stop := self._stops(result):
            self.session.shouldfail = stop

    def after_tests(self) -> None:
        if self.evaluation is None:
            return
        self._model_failed = self.evaluation.runner.fatal is not None
        self.report = self.evaluation.finish(self._results)
        self.evaluation.runner.close()
        report_gates(self.session, self.report.gates)
        with usage_errors():
            write_report(self.report, self.report_dir)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.evaluation is None:
            return
        if self._model_failed:
            # xdist calls any early stop an interruption.
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        elif self.settings.shard and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self.report is None:
            for note in self._notes:
                terminalreporter.line(printable(f"heartflow: {note}"))
            return
        from heartflow_evals.reports.terminal import render_text

        terminalreporter.section("heartflow")
        terminalreporter.line(LEGEND)
        for line in render_text(sections(self.report)).split("\n"):
            terminalreporter.line(
                line, red=line.startswith("FAILED"), green=line.startswith("PASSED")
            )
        here, folder = self.config.invocation_params.dir, self.report_dir
        shown = folder.relative_to(here) if folder.is_relative_to(here) else folder
        terminalreporter.line(printable(f"\nReports: {shown}"))

    def _prepare(
        self, nodeids: Sequence[str], skipped: Sequence[str], workers_engine: str | None = None
    ) -> None:
        self._prepared = True
        option = self.config.option
        if option.collectonly or option.setuponly:
            return
        left_out = set(skipped)
        jobs = self.collection.jobs_named(nodeid for nodeid in nodeids if nodeid not in left_out)
        with usage_errors():
            gates = list(self._gates(jobs))
            if not (jobs or gates or option.heartflow_baseline or self.settings.shard):
                return
            self.collection.check_engine_hooks()
            parts = extensions(self.config, self.settings)
            if workers_engine not in (None, engine_name(parts.engine)):
                raise InputError(
                    "under xdist, pytest_heartflow_engine must be in the root conftest.py"
                )
            prepare_folder(self.report_dir, self.settings.baseline)
            self.evaluation = Evaluation(self.collection.schedule, jobs, gates, parts, self._notes)
        self._selected = {job.key: job for job in jobs}

    def _start(self, evaluation: Evaluation) -> None:
        if self._progress is None:
            self._progress = Progress(self.config, evaluation.runner)
            evaluation.runner.start()
            if not self.config.pluginmanager.has_plugin("dsession"):
                evaluation.runner.prove_ahead(evaluation.selected)
            # Needed only at the end, so imported while the first requests are under way.
            for module in ("heartflow_evals.reports.terminal", "jinja2"):
                import_module(module)

    def _gates(self, jobs: Sequence[Job]) -> Iterator[Gate]:
        """The ini file's gates stand aside where the user is plainly running something else."""
        config, option = self.config, self.config.option
        has_paths = config.args_source is pytest.Config.ArgsSource.ARGS
        by_flag = bool(option.heartflow_dataset)
        debugging = self.collection.pasted or getattr(option, "lf", False)
        narrowed = debugging or (not by_flag and (has_paths or option.keyword or option.markexpr))
        outlines = self.collection.schedule.outlines(jobs)
        others = (
            set()
            if by_flag
            else set(dataset_names(self.settings)) - set(self.collection.schedule.sources)
        )
        for text in self.settings.gate:
            gate = parse_gate(text)
            if text not in (option.heartflow_gate or ()) and (narrowed or gate.dataset in others):
                try:
                    bind_gate(gate, outlines, self.settings.prices)
                except NotInRun as error:
                    self._notes.append(f"Not applied: {error}")
                    continue
            yield gate

    def _stops(self, result: Result) -> str | None:
        """The first case to show a fatal error ends the run, so its message appears once."""
        is_fatal = (
            result.outcome is Outcome.ERROR and self.evaluation and self.evaluation.runner.fatal
        )
        return "the model can't be asked" if is_fatal else None
