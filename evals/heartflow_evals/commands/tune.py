"""`heartflow-eval tune`."""

import gc
import json
import math
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from heartflow.cascade.thresholds import FORMAT, Thresholds, read_thresholds
from heartflow_evals.commands import tune_sections
from heartflow_evals.errors import InputError
from heartflow_evals.output import check_replaceable, replacing
from heartflow_evals.reports.folder import CASES, STALE_NOTICE, SUMMARY, is_stale
from heartflow_evals.reports.sections import Section
from heartflow_evals.reports.store import load_report
from heartflow_evals.reports.summary import Report
from heartflow_evals.reports.terminal import render_text
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tuning.attempts import cascades_of, gather
from heartflow_evals.tuning.points import Point

_SHARE = click.FloatRange(0, 1, min_open=True)
_WRITER = "heartflow-eval tune"


@click.command()
@click.argument("report_dir", type=click.Path(path_type=Path))
@click.option("--min-accuracy", type=_SHARE, help="The share of all cases to get right.")
@click.option("--min-precision", type=_SHARE, help="The share of its answers to get right.")
@click.option("--max-cost", type=click.FloatRange(0, 1e9), help="For all of the report's cases.")
@click.option(
    "--confidence",
    type=click.FloatRange(0.5, 1, max_open=True),
    help="Meet the target on new cases with this probability, such as 0.95.",
)
@click.option("--cascade", help="Its name, where the report has several.")
@click.option("--dataset", multiple=True, help="Where the report has several. Repeat to pool them.")
@click.option("--out", "-o", type=click.Path(path_type=Path), help="The thresholds file to write.")
def tune(
    report_dir: Path, cascade: str | None, dataset: tuple[str, ...], out: Path | None, **aims: Any
) -> None:
    """Find the thresholds that meet a target, from the run in REPORT_DIR. No model is asked."""
    # Imported here, so that the other commands don't wait for NumPy.
    from heartflow_evals.tuning.advice import advise
    from heartflow_evals.tuning.curves import describe
    from heartflow_evals.tuning.recording import COST_UNITS, Recording
    from heartflow_evals.tuning.target import Target

    aims = {name: value for name, value in aims.items() if value is not None}
    if math.isnan(sum(aims.values())):
        raise InputError("a target and its confidence must be numbers")
    if aims.keys() <= {"confidence"}:
        raise InputError("give a target: --min-accuracy, --min-precision or --max-cost")
    if out:
        check_replaceable(out, _is_ours, "is not from `tune`")
    if gc.isenabled():  # It would spend a third of the time on a large report's live objects.
        gc.disable()
        click.get_current_context().call_on_close(gc.enable)
    folder = report_dir.parent if report_dir.name in (SUMMARY, CASES) else report_dir
    report = load_report(folder)
    gathered = gather(report, _chosen(report, cascade, dataset))
    recording = Recording.of(gathered)
    each_cost = aims["max_cost"] * COST_UNITS / len(recording) if "max_cost" in aims else None
    target = Target(aims.get("min_accuracy"), aims.get("min_precision"), each_cost)
    advice = advise(recording, target, aims.get("confidence"))
    frontier = describe(gathered, recording)

    name = "chosen" if advice.is_met else "nearest"
    points = {"today": frontier.today, name: advice.chosen}
    points |= {"chosen, on unseen cases": advice.unseen} if advice.unseen else {}
    lines = [tune_sections.thresholds_line(advice.chosen), *advice.lines]
    lines += [STALE_NOTICE] if is_stale(folder) else []
    if advice.is_met and out:
        content = {
            "format": FORMAT,
            "thresholds": advice.chosen.thresholds
            | _left_out_before(out, frontier.cascade, report),
            "by": _WRITER,
            "cascade": frontier.cascade,
            "dataset": frontier.dataset,
            "cases": frontier.cases,
            "target": aims,
            "figures": _figures(advice.chosen),
            "unseen": advice.unseen and _figures(advice.unseen),
        }
        with replacing(out) as draft:
            draft.write_text(json.dumps(content, indent=2) + "\n", "utf-8", newline="\n")
        lines.append(f"Wrote {out}, for --heartflow-thresholds and Cascade.with_thresholds.")
    else:
        lines.append("To keep it, add --out FILE." if advice.is_met else "Nothing was written.")
    title = " ".join(f"--{name.replace('_', '-')} {value:g}" for name, value in aims.items())
    sections = [
        *tune_sections.confidence_sections(frontier),
        tune_sections.frontier_section(frontier, name, advice.chosen),
        Section(f"For {title}", [tune_sections.figures_grid(points)], lines),
    ]
    click.echo(render_text(sections))
    raise SystemExit(0 if advice.is_met else 1)


def _chosen(report: Report, cascade: str | None, datasets: tuple[str, ...]) -> list[Outline]:
    outlines = cascades_of(report)
    if not outlines:
        raise InputError(
            "this report has no cascade's tables. Run pytest with --heartflow-cascade=MODULE:ATTR, "
            "in all three modes"
        )
    wanted = _picked("cascade", [cascade] if cascade else [], [each.system for each in outlines])
    outlines = [each for each in outlines if each.system in wanted]
    wanted = _picked("dataset", list(datasets), [each.dataset for each in outlines])
    return [each for each in outlines if each.dataset in wanted]


def _picked(what: str, given: list[str], present: list[str]) -> list[str]:
    names = list(dict.fromkeys(present))
    if not set(given) <= set(names) or (not given and len(names) > 1):
        raise InputError(f"choose with --{what}: this report has {', '.join(names)}")
    return given or names


def _is_ours(path: Path) -> bool:
    with suppress(ValueError, RecursionError):
        content = json.loads(path.read_bytes())
        return isinstance(content, dict) and content.get("by") == _WRITER
    return False


def _left_out_before(path: Path, cascade: str, report: Report) -> Thresholds:
    """A run under this file never saw the tiers that it leaves out. They must not come back."""
    with suppress(OSError, ValueError):
        if json.loads(path.read_bytes()).get("cascade") == cascade:
            ran, before = report.run["cascades"][cascade], read_thresholds(path)
            return {tier: None for tier in before if before[tier] is None and tier not in ran}
    return {}


def _figures(point: Point) -> dict[str, Any]:
    return {name: value for name, value in asdict(point).items() if name != "thresholds"}
