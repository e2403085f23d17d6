"""One run, from the checks made before it to its report. Both pytest and `evaluate` drive it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from heartflow.cascade import Cascade
from heartflow.models import open_model
from heartflow_evals.answering.fetcher import Fetcher
from heartflow_evals.answering.leniency import leniency_warnings
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import KINDS, ChatFunction, Engine, Extensions, heartflow_engine
from heartflow_evals.gates.thresholds import Gate, bind_gate, parse_gate
from heartflow_evals.judges.judge import Judge
from heartflow_evals.judges.judging import has_rubric, requests_for, text_to_judge
from heartflow_evals.planning.jobs import MODEL_HINT, Job, Schedule
from heartflow_evals.python_cases import Cases
from heartflow_evals.reports.folder import prepare_folder
from heartflow_evals.reports.provenance import describe_run
from heartflow_evals.reports.rerun import describe_rerun
from heartflow_evals.reports.store import load_report, write_report
from heartflow_evals.reports.summary import Report, check_baseline, make_report
from heartflow_evals.reports.verdict import Verdict
from heartflow_evals.results import Mode, Outcome, Result
from heartflow_evals.runner import Runner, Waiting, given_fixtures, stopped_result
from heartflow_evals.scoring import MATCHERS, Match
from heartflow_evals.scoring.checks import CHECKS, Check
from heartflow_evals.self_check import TRIED_IN_A_RUN, self_check
from heartflow_evals.settings import Settings, flag
from heartflow_evals.sources.catalog import load_dataset
from heartflow_evals.systems.loading import with_systems
from heartflow_evals.systems.run_models import check_unambiguous
from heartflow_evals.tables.whole_run import METRICS, Metric

# A cascade decides in a test as it does in production, so these don't reach its tiers.
_OF_THE_RUNS_MODELS = (
    *("prompt", "scoring", "few_shot", "shots", "template", "system", "read"),
    *("max_tokens", "temperature", "extra_body", "prices", "json_schema"),
)
_JUDGE_UNCOUNTED = "The judge's requests about outputs that aren't here yet are not counted."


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
        schedule.check_thresholds()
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
        check_unambiguous(tier for track in tracks for tier in track.system.tiers)
        # Worth showing before anything is spent, as well as among the notes.
        self.doubts = [
            doubt
            for source in schedule.sources.values()
            for doubt in self_check(source, settings.read, TRIED_IN_A_RUN)
        ]
        self.notes += self.doubts
        every = replace(schedule.extensions, cascades=schedule.cascades)
        self.fetcher = Fetcher(selected, settings, every)
        self.judged = [job for job in selected if has_rubric(job)]
        self.judge = judge = Judge(settings, self.fetcher.replies) if self.judged else None
        if judge:
            self.fetcher.on_fetched = lambda job, attempt: judge.ask(
                requests_for(job, text_to_judge(attempt))
            )
        self.runner = Runner(settings, self.fetcher, judge)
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

    def is_back(self, job: Job, so_far: Waiting) -> bool:
        """Whether the models that the job waits for have replied."""
        if so_far.draft:
            return self.runner.is_judged(job, so_far)
        return self.fetcher.is_back(job, len(so_far.attempts))

    def close(self) -> None:
        if self.judge:
            self.judge.close()
        self.fetcher.close()

    def record(self, job: Job, result: Result) -> None:
        self.results[job] = result
        attempts = result.attempts + result.unreached
        self.fetcher.replies.spending.pay_cheap_tiers(job.system.tiers, attempts)
        if job.mode is Mode.RULE_ONLY:
            self.fetcher.follow(job, result)

    def stops(self, result: Result) -> str | None:
        """Why the run ends here. It ends on the first case to show it, so that shows once."""
        is_models = result.outcome is Outcome.ERROR and result.mode is not Mode.RULE_ONLY
        is_overspent = self.fetcher.replies.spending.is_overspent
        return self.fetcher.stopped if is_models or is_overspent else None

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
        self.close()
        if replies.dry_run:
            lines = (*replies.dry_run.lines(), *[_JUDGE_UNCOUNTED] * bool(self.judge), *notes)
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
        if self._schedule.cascades:
            report = report.warning(*leniency_warnings(self.results, self.fetcher))
        return report.objecting(f"The run stopped early: {stopped}") if stopped else report


def _notes_on(schedule: Schedule) -> Iterator[str]:
    settings, cascades = schedule.settings, schedule.cascades
    if schedule.modes == [Mode.RULE_ONLY] and not settings.mode:
        hint = "give a cascade a ModelTier" if cascades else MODEL_HINT
        yield f"No model, so only rule_only ran. For the other modes, {hint}."
    if schedule.extensions.cascades and settings.model_names:
        yield "The run's own model never stands behind a cascade. For that, add a ModelTier."
    if settings.prices and len(settings.model_names) > 1:
        yield "All models have the one --heartflow-prices. A ModelTier takes prices of its own."
    given = settings.model_dump(include=set(_OF_THE_RUNS_MODELS), exclude_defaults=True)
    if cascades and given and not settings.model_names:
        yield f"Not applied, as a ModelTier has its own options: {', '.join(map(flag, given))}."


def evaluate(
    *datasets: str | Path | Cases | Iterable[Mapping[str, Any]],
    engine: Engine | str = heartflow_engine,
    cascade: Cascade | str | Sequence[Cascade | str] = (),
    matchers: Mapping[str, Match] | None = None,
    checks: Mapping[str, Check] | None = None,
    metrics: Mapping[str, Metric] | None = None,
    kinds: Mapping[str, Callable[..., Any]] | None = None,
    fixtures: Mapping[str, Any] | None = None,
    **options: Any,
) -> Report:
    """Run datasets without pytest. `options` are the plugin's, such as `model=` or `gate=`.

    A dataset is a name, a path, or cases. A model is a name, or a function of the messages.
    `fixtures` go to the tiers and checks that name them. Nothing is printed, and files are written
    only if `report_dir` is given.
    """
    named = [each for each in datasets if isinstance(each, str | Path)]
    written = [each for each in datasets if not isinstance(each, str | Path)]
    options, functions = _with_named_functions(options)
    cascades = [cascade] if isinstance(cascade, Cascade | str) else cascade
    settings = Settings.of(
        dataset=named,
        engine=engine if isinstance(engine, str) else None,
        cascade=[each for each in cascades if not isinstance(each, Cascade)],
        **options,
    )
    if not datasets:
        raise InputError("name at least one dataset")
    report_dir = None if settings.dry_run else settings.report_dir
    if report_dir:
        prepare_folder(report_dir, settings.baseline, settings.dataset)
    extensions = Extensions(
        heartflow_engine if isinstance(engine, str) else engine,
        {**MATCHERS, **(matchers or {})},
        lambda model: functions.get(model.name) or open_model(model),
        tuple(each for each in cascades if isinstance(each, Cascade)),
        checks={**CHECKS, **(checks or {})},
        metrics={**METRICS, **(metrics or {})},
        kinds={**KINDS, **(kinds or {})},
    )
    schedule = Schedule(settings, with_systems(extensions, settings))
    jobs = schedule.add(load_dataset(spec, settings) for spec in settings.dataset)
    for number, each in enumerate(written, 1):
        cases = each if isinstance(each, Cases) else Cases(each)
        name = "cases" if number == 1 else f"cases-{number}"
        jobs += schedule.add([cases.load(name, Path(), settings)], cases.systems)
    jobs = [job for job in jobs if not job.case.skip]
    evaluation = Evaluation(schedule, jobs, map(parse_gate, settings.gate))
    try:
        _run_all(evaluation, fixtures or {})
    except BaseException:
        evaluation.close()
        raise
    report = evaluation.finish()
    # A command can't name an object that was passed in.
    objects = extensions.cascades, written, functions, matchers, checks, metrics, kinds, fixtures
    if extensions.engine is heartflow_engine and not any(objects):
        specs = dict(zip(schedule.sources, settings.dataset, strict=True))
        report.run["rerun"] = describe_rerun(settings, specs)
    if report_dir:
        write_report(report, report_dir)
    return report


def _with_named_functions(
    options: Mapping[str, Any],
) -> tuple[dict[str, Any], dict[str, ChatFunction]]:
    """The options with a name in place of each model that is a function, and those functions."""
    functions: dict[str, ChatFunction] = {}

    def name_of(model: Any) -> Any:
        if isinstance(model, list | tuple):
            return list(map(name_of, model))
        if not callable(model):
            return model
        name = getattr(model, "__name__", type(model).__name__).strip("<>")
        if functions.setdefault(name, model) != model:
            functions[name := f"{name}-{len(functions) + 1}"] = model
        return name

    models = [key for key in ("model", "models", "judge_model") if key in options]
    return {**options, **{key: name_of(options[key]) for key in models}}, functions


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
        if evaluation.fetcher.replies.spending.is_overspent:
            return
    for job, so_far in waiting:
        evaluation.record(job, runner.finish(job, so_far))
