"""One run, from the checks made before it to its report. Both pytest and `evaluate` drive it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from heartflow_evals.engines import engine_name, import_engine
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Engine, Extensions, heartflow_engine
from heartflow_evals.gates import Gate, bind_gate, parse_gate
from heartflow_evals.jobs import MODEL_HINT, Job, Schedule
from heartflow_evals.provenance import describe_run
from heartflow_evals.report import Report, check_baseline, make_report
from heartflow_evals.reports.store import load_report, prepare_folder, write_report
from heartflow_evals.results import Mode, Result
from heartflow_evals.runner import Runner
from heartflow_evals.scoring import MATCHERS, Match
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset


class Evaluation:
    """Making one raises InputError for any setting that can't work, before anything runs."""

    def __init__(
        self,
        schedule: Schedule,
        selected: Sequence[Job],
        gates: Iterable[Gate],
        extensions: Extensions,
        notes: Iterable[str] = (),
    ) -> None:
        settings = schedule.settings
        self.selected = selected
        self.outlines = schedule.outlines(selected)
        sharded = settings.shard is not None
        bound = (bind_gate(gate, self.outlines, settings.prices, sharded=sharded) for gate in gates)
        self.gates = list(dict.fromkeys(gate for some in bound for gate in some))
        self.baseline = load_report(settings.baseline) if settings.baseline else None

        # The tables in which a wrong answer is a figure and not a failure.
        self.scored = {gate.key for gate in self.gates}
        for outline in self.outlines:
            dataset = schedule.datasets[outline.dataset]
            if dataset.benchmark or dataset.variant:
                self.scored.add(outline.key)
        if self.baseline:
            produced = (outline for outline in self.outlines if outline.selected or sharded)
            self.scored |= check_baseline(self.baseline, produced)

        self.notes = [
            warning for source in schedule.sources.values() for warning in source.warnings
        ]
        self.notes += notes
        if not settings.model and not settings.mode:
            self.notes.append(
                f"No model, so only rule_only ran. For the other modes, {MODEL_HINT}."
            )
        if sharded:
            self.notes.append(
                "This is one shard: `heartflow-eval merge` applies gates and baselines."
            )

        self.runner = Runner(selected, settings, extensions)
        switchboard = self.runner.switchboard
        model = switchboard.identity if switchboard else None
        self.run = describe_run(schedule, engine_name(extensions.engine), model)
        self.run["gates"] = [str(gate) for gate in self.gates]

    def finish(self, results: Mapping[Job, Result]) -> Report:
        complete, notes = list(results.values()), self.notes
        if self.runner.fatal:
            stopped = (job for job in self.selected if job.mode is not Mode.RULE_ONLY)
            complete += [self.runner.after_failure(job) for job in stopped if job not in results]
            notes = [*notes, f"The run stopped early: {self.runner.fatal}"]
        if self.run["shard"]:
            return make_report(self.run, self.outlines, complete, notes=notes)
        return make_report(self.run, self.outlines, complete, self.gates, self.baseline, notes)


def evaluate(
    *datasets: str | Path,
    engine: Engine | str = heartflow_engine,
    matchers: Mapping[str, Match] | None = None,
    **options: Any,
) -> Report:
    """Run datasets without pytest. `options` are the plugin's, such as `model=` or `gate=`.

    Nothing is printed, and files are written only if `report_dir` is given.
    """
    settings = Settings.of(dataset=datasets, **options)
    if not settings.dataset:
        raise InputError("name at least one dataset")
    rules = import_engine(engine, settings.root) if isinstance(engine, str) else engine
    extensions = Extensions(rules, matchers={**MATCHERS, **(matchers or {})})
    schedule = Schedule(settings)
    jobs = schedule.add(load_dataset(spec, settings) for spec in settings.dataset)
    if settings.report_dir:
        prepare_folder(settings.report_dir, settings.baseline)
    evaluation = Evaluation(schedule, jobs, map(parse_gate, settings.gate), extensions)
    try:
        evaluation.runner.start()
        report = evaluation.finish({job: evaluation.runner.result(job) for job in jobs})
    finally:
        evaluation.runner.close()
    if settings.report_dir:
        write_report(report, settings.report_dir)
    return report
