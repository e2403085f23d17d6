"""The `heartflow-eval` command. It exits 1 when a check fails and 2 when it can't be made."""

import json
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from heartflow.text import loggable, write_utf8
from heartflow_evals.commands.judge import judge
from heartflow_evals.commands.shadow import shadow
from heartflow_evals.commands.suggest import suggest
from heartflow_evals.commands.tune import tune
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import KINDS, Extensions
from heartflow_evals.kinds import check_kind
from heartflow_evals.kinds.checklist import Checklist
from heartflow_evals.kinds.question import matcher_problems
from heartflow_evals.reports.folder import prepare_folder
from heartflow_evals.reports.sections import (
    LEGEND,
    Section,
    change_section,
    sections,
    verdict_section,
)
from heartflow_evals.reports.shards import merge as merge_shards
from heartflow_evals.reports.spreadsheet import write_workbook
from heartflow_evals.reports.store import load_report, write_report
from heartflow_evals.reports.summary import compare_runs
from heartflow_evals.reports.terminal import render_text
from heartflow_evals.scoring import MATCHERS
from heartflow_evals.scoring.checks import CHECKS
from heartflow_evals.settings import Settings
from heartflow_evals.sources.bbh import TASKS
from heartflow_evals.sources.catalog import dataset_names, is_benchmark, load_dataset, split_groups
from heartflow_evals.sources.faults import counted
from heartflow_evals.sources.public import recipe_of
from heartflow_evals.sources.schema import case_file_schema
from heartflow_evals.systems.loading import import_object
from heartflow_evals.tables.table import by_table
from heartflow_evals.tables.whole_run import METRICS
from heartflow_evals.validation import warnings_for

_PATH = click.Path(path_type=Path)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        write_utf8(sys.stdout)
        try:
            return super().invoke(ctx)
        except InputError as error:
            for problem in error.problems:
                click.echo(loggable(f"error: {problem}"), err=True)
            ctx.exit(2)


def _reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Each also has pytest's spelling, which is the one that messages name."""
    skip = ("--skip-bad-rows", "--heartflow-skip-bad-rows")
    command = click.option(*skip, is_flag=True, help="As in pytest.")(command)
    for name in ("library", "skills", "data-dir", "answer-format", "labels", "column", "encoding"):
        flags = (f"--{name}", f"--heartflow-{name}")
        command = click.option(*flags, multiple=name == "column", help="As in pytest.")(command)
    return command


def _settings(options: dict[str, Any]) -> Settings:
    return Settings.of(**{name: value for name, value in options.items() if value})


@click.group(cls=_Commands)
@click.version_option(package_name="pytest-heartflow")
def main() -> None:
    """Work with datasets and reports. To run cases, use pytest --heartflow-dataset=NAME."""


main.add_command(judge)
main.add_command(shadow)
main.add_command(suggest)
main.add_command(tune)


@main.command("list")
@click.argument("datasets", nargs=-1)
@_reading_options
def list_datasets(datasets: tuple[str, ...], **options: Any) -> None:
    """Show DATASETS with their groups, or all that have a name; and where a benchmark is from."""
    settings = _settings(options)
    for spec in datasets or dataset_names(settings):
        name = split_groups(spec)[0]
        is_public = is_benchmark(name, settings)
        if is_public:
            click.echo(render_text([_credit(name)]))
        if datasets or not is_public:
            click.echo(render_text([_describe(spec, settings, lenient=not datasets)]))


def _credit(name: str) -> Section:
    recipe = recipe_of(name)
    lines = [
        f"source: {recipe.homepage}",
        f"read from: {recipe.source[0]} in the data folder, or {recipe.source[-1]}",
        f"licence: {recipe.licence}",
        f"protocol: {recipe.protocol}",
    ]
    if groups := {"bigbench": TASKS, "hellaswag": ("activitynet", "wikihow")}.get(name):
        lines.append(f"groups: {', '.join(groups)}")
    return Section(f"{name}: {recipe.description}", lines=lines)


def _describe(name: str, settings: Settings, *, lenient: bool) -> Section:
    try:
        dataset = load_dataset(name, settings)
    except InputError as error:
        if not lenient:
            raise
        return Section(f"{name}: can't be loaded", lines=error.problems[:1])
    counts = Counter(case.group for case in dataset.cases)
    grid = [["group", "cases"], *([group, str(count)] for group, count in counts.items())]
    return Section(f"{dataset.name}: {len(dataset.cases)} {dataset.kind} cases", [grid])


@main.command()
@click.argument("datasets", nargs=-1)
@click.option("--matcher", "own", multiple=True, help="The name of a matcher from your hook.")
@click.option("--check", "checks", multiple=True, help="The name of a check from your hook.")
@click.option("--kind", "kinds", multiple=True, help="The name of a kind from your hook.")
@_reading_options
def validate(
    datasets: tuple[str, ...],
    own: tuple[str, ...],
    checks: tuple[str, ...],
    kinds: tuple[str, ...],
    **options: Any,
) -> None:
    """Report every problem in DATASETS (names or paths; default: those under datasets/)."""
    settings, failed = _settings(options), False
    specs = datasets or [
        str(path) for path in sorted(Path("datasets").glob("[!._~]*")) if path.suffix != ".md"
    ]
    if not specs:
        raise InputError("name a dataset, a file or a folder")
    known = {**CHECKS, **dict.fromkeys(checks, lambda output, value, **options: None)}
    for spec in specs:
        try:
            dataset = load_dataset(spec, settings)
            check_kind(dataset, [*KINDS, *kinds])
            problems = matcher_problems(dataset, [*MATCHERS, *own])
            if problems := problems + Checklist(dataset, known, settings.root).problems():
                raise InputError(*counted(problems))
        except InputError as error:
            failed, lines = True, [f"error: {problem}" for problem in error.problems]
        else:
            lines = [f"warning: {warning}" for warning in warnings_for(dataset)]
            lines.append(f"{dataset.name}: {len(dataset.cases)} cases are valid")
            if dataset.skipped_rows:
                lines[-1] += f", and {dataset.skipped_rows} bad rows were skipped"
        click.echo(loggable("\n".join(lines)))
    raise SystemExit(int(failed))


@main.command()
@click.argument("before", type=_PATH)
@click.argument("after", type=_PATH)
def compare(before: Path, after: Path) -> None:
    """Compare two report folders case by case, and list the cases that flipped."""
    later = load_report(after)
    changes, notes = compare_runs(
        load_report(before), later.run, later.outlines, by_table(later.results)
    )
    notes += later.objections
    if not changes:
        raise InputError("the two runs have no table in common", *notes)
    parts = [
        change_section(change, later, len(later.results) + len(change.removed))
        for change in changes
    ]
    click.echo(render_text([*parts, Section("Notes", lines=notes)] if notes else parts))


@main.command()
@click.argument("shards", nargs=-1, required=True, type=_PATH)
@click.option(
    *("--report-dir", "--heartflow-report-dir", "--out", "--output", "-o"),
    type=_PATH,
    default="reports/latest",
    show_default=True,
)
@click.option("--gate", "--heartflow-gate", multiple=True, help="Besides those of the shards.")
@click.option("--baseline", "--heartflow-baseline", type=_PATH, help="An earlier run's reports.")
@click.option("--require-gates", "--heartflow-require-gates", is_flag=True, help="As in pytest.")
@click.option("--metric", multiple=True, metavar="NAME=MODULE:ATTR", help="One of your own.")
def merge(
    shards: tuple[Path, ...],
    report_dir: Path,
    gate: tuple[str, ...],
    baseline: Path | None,
    require_gates: bool,
    metric: tuple[str, ...],
) -> None:
    """Join the report folders of all SHARDS of a run, and apply its gates."""
    if report_dir.resolve() in [shard.resolve() for shard in shards]:
        raise InputError(f"{report_dir} is one of the shards; set --report-dir")
    prepare_folder(report_dir, baseline)
    reports = [(folder, load_report(folder)) for folder in shards]
    earlier = load_report(baseline) if baseline else None
    pairs = (text.partition("=") for text in metric)
    own = {name: import_object("--metric", reference, Path.cwd()) for name, _, reference in pairs}
    metrics = Extensions(metrics={**METRICS, **own}).metrics
    report = merge_shards(reports, gate, earlier, require_gates=require_gates, metrics=metrics)
    write_report(report, report_dir)
    click.echo(f"{LEGEND}\n{render_text([*sections(report), verdict_section(report)])}")
    raise SystemExit(0 if report.passed else 1)


@main.command()
@click.argument("report", type=_PATH)
@click.argument("workbook", type=_PATH)
def export(report: Path, workbook: Path) -> None:
    """Write the cases of the REPORT folder to WORKBOOK, an .xlsx file, with every cell as text."""
    if workbook.suffix.lower() != ".xlsx":
        raise InputError(f"{workbook}: name an .xlsx file")
    write_workbook(load_report(report), workbook)


@main.command()
def schema() -> None:
    """Print the JSON Schema of a case file, for editors."""
    click.echo(json.dumps(case_file_schema(), indent=2))
