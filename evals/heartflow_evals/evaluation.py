"""One run, from the checks made before it to its report. Both pytest and `evaluate` drive it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from heartflow.cascade import Cascade
from heartflow_evals.answering.fetcher import Fetcher
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Engine, Extensions, heartflow_engine
from heartflow_evals.gates.thresholds import Gate, bind_gate, parse_gate
from heartflow_evals.planning.jobs import MODEL_HINT, Job, Schedule
from heartflow_evals.reports.folder import prepare_folder
from heartflow_evals.reports.provenance import describe_run
from heartflow_evals.reports.store import load_report, write_report
from heartflow_evals.reports.summary import Report, check_baseline, make_report
from heartflow_evals.reports.verdict import Verdict
from heartflow_evals.results import Mode, Outcome, Result
from heartflow_evals.runner import Runner, Waiting, given_fixtures, stopped_result
from heartflow_evals.scoring import MATCHERS, Match
from heartflow_evals.self_check import TRIED_IN_A_RUN, self_check
from heartflow_evals.settings import Settings, flag
from heartflow_evals.sources.catalog import load_dataset
from heartflow_evals.systems.loading import with_systems

# A cascade decides in a test as it does in production, so these don't reach its tiers.
_OF_THE_RUNS_MODELS = (
    *("prompt", "scoring", "few_shot", "shots", "template", "system", "read"),
    *("max_tokens", "temperature", "extra_body", "prices", "json_schema"),
)


class Evaluation:
    """Making one raises InputError for any setting that can't work, before anything runs."""

    def __init__(
        self,
        schedule: Schedule,
        selected: Sequence[Job],
        gates: Iterable[Gate],
        set_aside: Sequence[str] = (),
    ) -> None:
        self.settings = settings = schedule.settings
        self._schedule = schedule
        self.selected, self.set_aside = selected, set_aside
        self.outlines = schedule.outlines(selected)
        sharded = settings.shard is not None
        bound = (bind_gate(gate, self.outlines, sharded=sharded) for gate in gates)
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

        warnings = (warning for source in schedule.sources.values() for warning in source.warnings)
        self.notes = [*warnings, *_notes_on(schedule)]
        tracks = dict.fromkeys(job.track for job in selected)
        asking = {track.kind for track in tracks if track.system.mode is not Mode.RULE_ONLY}
        for kind in dict.fromkeys(track.kind for track in tracks):
            kind.prepare(asks_model=kind in asking)
        # Worth showing before anything is spent, as well as among the notes.
        self.doubts = [
            doubt
            for source in schedule.sources.values()
            for doubt in self_check(source, settings.read, TRIED_IN_A_RUN)
        ]
        self.notes += self.doubts
        self.fetcher = Fetcher(selected, settings, schedule.extensions)
        self.runner = Runner(settings, self.fetcher)
        self.results: dict[Job, Result] = {}

    def start(self) -> None:
        self.fetcher.start()
        _ = self.run  # Described while the first requests are under way.

    @cached_property
    def run(self) -> dict[str, Any]:
        settings = self.settings
        identities = {
            source.tier.name if source.tier.name in settings.model_names else source.key: (
                connection.identity
            )
            for source, connection in self.fetcher.connections.items()
        }
        gates = {"gates": list(map(str, self.gates)), "require_gates": settings.require_gates}
        return describe_run(self._schedule, identities) | gates

    def record(self, job: Job, result: Result) -> None:
        self.results[job] = result
        if job.mode is Mode.RULE_ONLY:
            self.fetcher.follow(job, result)

    def stops(self, result: Result) -> str | None:
        """Why the run ends here. It ends on the first case to show it, so that shows once."""
        is_models = result.outcome is Outcome.ERROR and result.mode is not Mode.RULE_ONLY
        return self.fetcher.stopped if is_models else None

    def finish(self) -> Report:
        """Stop fetching, and make the report of what has been recorded."""
        replies, results = self.fetcher.replies, list(self.results.values())
        # Read before closing, which fails the requests in flight.
        stopped = self.fetcher.stopped
        notes = [*self.notes]
        notes += [
            f"{connection.settings.name} could not be asked: {connection.fatal}"
            for connection in replies.connections
            if connection.fatal not in (None, stopped)
        ]
        self.fetcher.close()
        if replies.dry_run:
            lines = tuple(replies.dry_run.lines())
            return Report(self.run, (), notes=lines, verdict=Verdict(True, lines[1:], lines[:1]))
        if stopped and not replies.spending.refusal:
            results += [
                stopped_result(job, stopped)
                for job in self.selected
                if job not in self.results and job.mode is not Mode.RULE_ONLY
            ]
        metrics = self._schedule.extensions.metrics
        run = self.run | {"stopped": stopped}
        # A shard's gates and baseline wait for the merge.
        gates, baseline = ((), None) if run["shard"] else (self.gates, self.baseline)
        report = make_report(
            run, self.outlines, results, gates, baseline, notes, self.set_aside, metrics
        )
        return report.objecting(f"The run stopped early: {stopped}") if stopped else report


def _notes_on(schedule: Schedule) -> Iterator[str]:
    settings, cascades = schedule.settings, schedule.extensions.cascades
    if schedule.modes == [Mode.RULE_ONLY] and not settings.mode:
        hint = "give a cascade a ModelTier" if cascades else MODEL_HINT
        yield f"No model, so only rule_only ran. For the other modes, {hint}."
    if settings.prices and len(settings.model_names) > 1:
        yield "All models have the one --heartflow-prices. A ModelTier takes prices of its own."
    given = settings.model_dump(include=set(_OF_THE_RUNS_MODELS), exclude_defaults=True)
    if cascades and given and not settings.model_names:
        yield f"Not applied, as a ModelTier has its own options: {', '.join(map(flag, given))}."


def evaluate(
    *datasets: str | Path,
    engine: Engine | str = heartflow_engine,
    cascade: Cascade | str | Sequence[Cascade | str] = (),
    matchers: Mapping[str, Match] | None = None,
    fixtures: Mapping[str, Any] | None = None,
    **options: Any,
) -> Report:
    """Run datasets without pytest. `options` are the plugin's, such as `model=` or `gate=`.

    `fixtures` go to the tiers that name them. Nothing is printed, and files are written only if
    `report_dir` is given.
    """
    cascades = [cascade] if isinstance(cascade, Cascade | str) else cascade
    settings = Settings.of(
        dataset=datasets,
        engine=engine if isinstance(engine, str) else None,
        cascade=[each for each in cascades if not isinstance(each, Cascade)],
        **options,
    )
    if not settings.dataset:
        raise InputError("name at least one dataset")
    report_dir = None if settings.dry_run else settings.report_dir
    if report_dir:
        prepare_folder(report_dir, settings.baseline, settings.dataset)
    extensions = Extensions(
        heartflow_engine if isinstance(engine, str) else engine,
        {**MATCHERS, **(matchers or {})},
        cascades=tuple(each for each in cascades if isinstance(each, Cascade)),
    )
    schedule = Schedule(settings, with_systems(extensions, settings))
    jobs = schedule.add(load_dataset(spec, settings) for spec in settings.dataset)
    jobs = [job for job in jobs if not job.case.skip]
    evaluation = Evaluation(schedule, jobs, map(parse_gate, settings.gate))
    try:
        _run_all(evaluation, fixtures or {})
    except BaseException:
        evaluation.fetcher.close()
        raise
    report = evaluation.finish()
    if report_dir:
        write_report(report, report_dir)
    return report


def _run_all(evaluation: Evaluation, values: Mapping[str, Any]) -> None:
    runner, fixtures, waiting = evaluation.runner, given_fixtures(values), []
    evaluation.start()
    runner.prove_ahead(evaluation.selected)
    for job in evaluation.selected:
        found = runner.run(job, fixtures, may_defer=True)
        if isinstance(found, Waiting):
            waiting.append((job, found))
        else:
            evaluation.record(job, found)
    for job, so_far in waiting:
        evaluation.record(job, runner.finish(job, so_far))
