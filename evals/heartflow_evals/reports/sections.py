"""A Report as titled grids and lines of text, which the terminal and Markdown both lay out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from heartflow_evals.gates.baseline import Change, some_of
from heartflow_evals.gates.thresholds import GateVerdict
from heartflow_evals.reports.breakdowns import breakdown_parts, judge_and_mark_lines
from heartflow_evals.reports.figures import Grid, figure, interval, money, p_value, percent, points
from heartflow_evals.reports.findings import WORTH, failed_first, label_of, margin_of, worth
from heartflow_evals.reports.summary import Report
from heartflow_evals.reports.who_answered import rule_parts, tier_grid
from heartflow_evals.results import Mode
from heartflow_evals.tables.comparisons import Comparison
from heartflow_evals.tables.metrics import kind_metrics
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.table import Table

LEGEND = "Shares are in %; CI is the 95% Wilson interval."
_LISTED = 10
# A brief report shows a table whole up to this many rows, and else its worst `_LISTED`.
_FEW_ROWS = 12
_FEW_METRICS = 4
_PAIRED_COLUMNS = ("pairs", "fixed", "broken", "diff", "CI", "p")
_OUTCOME_SHARES = ("accuracy", "coverage", "precision", "chance")

Row = TypeVar("Row")


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    # Text among them is about the grid before it.
    grids: Sequence[Grid | str] = ()
    lines: Sequence[str] = ()


def sections(report: Report, *, brief: bool = False) -> Iterator[Section]:
    outlines = {outline.key: outline for outline in report.outlines}
    for table in report.tables:
        yield table_section(table, outlines[table.key], report, brief=brief)
    rivalries: dict[tuple[str, str], list[Comparison]] = {}
    for paired in report.comparisons:
        if paired.before == paired.after:
            rivalries.setdefault((paired.dataset, paired.after), []).append(paired)
        else:
            grid, lines = _paired_parts(paired, "calls saved", lambda row: row.calls_saved, brief)
            lines += _listed(_LISTED, broken=paired.broken_ids)
            yield Section(paired_title(paired, report), [grid], lines)
    for (dataset, mode), pairs in rivalries.items():
        grid = [["systems", *_PAIRED_COLUMNS]]
        grid += [[f"{p.after_system} vs {p.before_system}", *_paired_cells(p)] for p in pairs]
        yield Section(f"{dataset}: the systems of {mode} against each other, paired", [grid])
    for paired in report.robustness:
        grid, lines = _paired_parts(paired, "changed", lambda row: row.answers_changed, brief)
        lines.append(f"{paired.answers_changed} of {paired.pairs} answers changed.")
        yield Section(paired_title(paired, report), [grid], lines)
    for change in report.changes:
        yield change_section(change, report, _LISTED, brief=brief)
    if findings := list(map(str, worth(report))):
        yield Section(WORTH, lines=findings)
    if report.gates:
        held = sum(gate.passed for gate in report.gates)
        is_cut = brief and held > _FEW_ROWS
        lines = [gate_line(g) for g in failed_first(report.gates) if not (is_cut and g.passed)]
        yield Section("Gates", lines=lines + [f"PASSED {held} gates; -v lists them."] * is_cut)
    if report.notes:
        yield Section("Notes", lines=report.notes)


def about_run(report: Report) -> str:
    run = report.run
    cascades = run.get("cascades")
    about = f"Cascades: {', '.join(cascades)}." if cascades else f"Engine: {run['engine']}."
    if run["model"]:
        about += f" Model: {run['model']}, with the {run['prompt']} prompt."
    return about


def verdict_section(report: Report) -> Section:
    """What the terminal ends with."""
    verdict, failed = report.verdict, [gate_line(gate) for gate in report.gates if not gate.passed]
    lines = [*verdict.reasons, *failed[:_LISTED], *verdict.caveats, *verdict.warnings]
    return Section(f"heartflow: {verdict.word}", lines=lines)


def gate_line(gate: GateVerdict) -> str:
    partial = f" (partial: {gate.partial})" if gate.partial else ""
    detail = (
        gate.detail if gate.passed or gate.margin is None else f"{gate.detail}, {margin_of(gate)}"
    )
    return f"{'PASSED' if gate.passed else 'FAILED'}{partial} {gate.gate}: {detail}"


def table_section(table: Table, outline: Outline, report: Report, *, brief: bool) -> Section:
    rows, lines = _rows(
        table, table.groups, lambda row: (-row.wrong, row.metrics["accuracy"] or 0), brief
    )
    if "@" in table.dataset and len(outline.scores) > _FEW_METRICS:
        # A baseline's groups would bury the table that it is there to explain.
        rows, lines = [table], []
    grids: list[Grid | str] = [_outcome_grid(rows, table.mode), *lines]
    if table.mode is Mode.LLM_FALLBACK and (len(rows) > 1 or not table.tiers):
        grids.append(_split_grid(rows))
    if len(table.tiers) > 1:
        grids.append(tier_grid(table, report.latencies))
    if outline.repeats > 1:
        grids.append(_repeats_grid(table, outline.repeats))
    grids += rule_parts(table, report.tables, _LISTED) + breakdown_parts(table, outline)
    if names := list(kind_metrics([], outline.scores, outline.measures)):
        shown = {name: percent if name in outline.scores else figure for name in names}
        grid = [["group", *names]]
        grid += [[row.group or "all", *(shown[n](row.metrics[n]) for n in names)] for row in rows]
        # With many metrics and few groups, it reads better on its side.
        grids.append(
            [list(column) for column in zip(*grid, strict=True)]
            if len(names) > _FEW_METRICS
            else grid
        )
    lines = judge_and_mark_lines(table) + table_lines(table, outline)
    return Section(table_title(table, outline, report), grids, lines)


def table_title(table: Table, outline: Outline, report: Report) -> str:
    title, smoke = f"{table.dataset}: {outline.label}", report.run["selection"]["smoke"]
    if table.partial:
        title += f" ({'smoke run, ' if smoke else ''}partial: {table.partial})"
    if outline.is_reference:
        title += " (a baseline to beat, so its misses are no failures)"
    return title


def table_lines(table: Table, outline: Outline) -> list[str]:
    lines = [] if table.mode is Mode.RULE_ONLY else _cost_lines(table)
    if outline.skipped_rows:
        lines.append(f"Bad rows skipped, and in no figure: {outline.skipped_rows}.")
    if table.missing:
        lines.append(f"{table.missing} selected cases have no result.")
    return lines


def change_section(change: Change, report: Report, most: int, *, brief: bool = False) -> Section:
    grids, lines = [], list[str]()
    if paired := change.comparison:
        grid, lines = _paired_parts(paired, "changed", lambda row: row.answers_changed, brief)
        grids.append(grid)
    lines += _listed(
        most,
        worse=[str(flip) for flip in change.flips if flip.is_worse],
        other_flips=[str(flip) for flip in change.flips if not flip.is_worse],
        added=change.added,
        removed=change.removed,
        edited=change.edited,
    )
    label = label_of(report, change.dataset, change.mode, change.system)
    return Section(f"{change.dataset}: {label} against the earlier run, paired", grids, lines)


def _rows(
    whole: Row, groups: Sequence[Row], rank: Callable[[Row], tuple[float, ...]], brief: bool
) -> tuple[list[Row], list[str]]:
    """The groups and then the whole, with a line if some are left out."""
    if brief and len(groups) > _FEW_ROWS:
        line = f"These are the worst {_LISTED} of {len(groups)} groups; -v shows them all."
        return [*sorted(groups, key=rank)[:_LISTED], whole], [line]
    return [*groups, whole] if len(groups) > 1 else list(groups), []


def paired_title(paired: Comparison, report: Report) -> str:
    after = label_of(report, paired.dataset, paired.after, paired.after_system)
    before = label_of(report, paired.dataset, paired.before, paired.before_system)
    return f"{paired.dataset}: {after} against {before}, paired"


def _outcome_grid(rows: Sequence[Table], mode: Mode) -> Grid:
    # Rules are never unparsed, and a mode with a model abstains only for want of confidence.
    silent = {} if mode is Mode.RULE_ONLY else {"unp": "unparsed"}
    if mode is Mode.RULE_ONLY or any(row.abstained for row in rows):
        silent = {"abst": "abstained", **silent}
    grid = [
        ["group", "n", "right", "wrong", *silent, "err", "acc", "CI", "cover", "prec", "chance"]
    ]
    for row in rows:
        unanswered = (getattr(row, name) for name in silent.values())
        counts = [row.total, row.correct, row.wrong, *unanswered, row.errors]
        share = {name: percent(row.metrics[name]) for name in _OUTCOME_SHARES}
        spread = interval(row.metrics["accuracy_low"], row.metrics["accuracy_high"])
        shares = [
            # Errors alone are no score of 0.
            *((share["accuracy"], spread) if row.total > row.errors else ("-", "-")),
            share["coverage"],
            share["precision"],
            share["chance"],
        ]
        grid.append([row.group or "all", *map(str, counts), *shares])
    return grid


def _repeats_grid(table: Table, repeats: int) -> Grid:
    names = {
        "mean accuracy": "accuracy_mean",
        "worst repeat": "accuracy_worst",
        "majority vote": "accuracy_majority",
        f"pass@{repeats}": f"pass@{repeats}",
        "cases that flipped": "flipped",
    }
    grid = [[f"over {repeats} repeats", "share", "CI"]]
    for label, name in names.items():
        low, high = (table.metrics.get(f"{name}_{end}") for end in ("low", "high"))
        grid.append([label, percent(table.metrics[name]), interval(low, high)])
    return grid


def _split_grid(rows: Sequence[Table]) -> Grid:
    grid = [["answered by", "rules", "right", "acc", "model", "right", "acc"]]
    for row in rows:
        grid.append([row.group or "all"])
        for who in ("rules", "model"):
            counts = (row.metrics[f"{who}_answered"], row.metrics[f"{who}_correct"])
            grid[-1] += [*map(figure, counts), percent(row.metrics[f"{who}_accuracy"])]
    return grid


def _cost_lines(table: Table) -> list[str]:
    shown = {name: figure(value) for name, value in table.metrics.items()}
    calls = f"Model calls: {shown['model_calls']} ({shown['cache_hits']} from the cache)"
    if "calls_saved" in shown:
        calls += f"; the rules saved {shown['calls_saved']}"
    estimate = " (an estimate)" if table.metrics["estimated_calls"] else ""
    tokens = f"Tokens{estimate}: {shown['prompt_tokens']} in, {shown['completion_tokens']} out"
    if table.metrics.get("cost", 0) is None:
        tokens += "; cost unknown, as a model has no prices or reported no usage"
    elif "cost" in shown:
        tokens += f"; cost{estimate} {money(table.metrics['cost'])}"
    latency = f" Latency: p50 {shown['latency_p50']} s, p95 {shown['latency_p95']} s."
    return [
        f"{calls}.{latency if table.metrics['model_calls'] else ''}",
        f"{tokens}.",
    ]


def _paired_parts(
    whole: Comparison, label: str, count: Callable[[Comparison], int], brief: bool
) -> tuple[Grid, list[str]]:
    rows, lines = _rows(whole, whole.groups, lambda row: (row.difference, -row.broken), brief)
    grid = [["group", *_PAIRED_COLUMNS, label]]
    grid += [[row.group or "all", *_paired_cells(row), str(count(row))] for row in rows]
    return grid, lines


def _paired_cells(row: Comparison) -> list[str]:
    spread = f"{points(row.difference_low)},{points(row.difference_high)}"
    counts = map(str, (row.pairs, row.fixed, row.broken))
    return [*counts, points(row.difference), spread, p_value(row.p_value)]


def _listed(most: int, **lists: Sequence[str]) -> list[str]:
    return [
        f"{name.replace('_', ' ').capitalize()} ({len(names)}): {some_of(names, most)}"
        for name, names in lists.items()
        if names
    ]
