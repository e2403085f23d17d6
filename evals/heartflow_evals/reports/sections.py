"""A Report as titled grids and lines of text, which the terminal and Markdown both lay out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from heartflow_evals.comparisons import Comparison
from heartflow_evals.gates import GateVerdict
from heartflow_evals.metrics import judge_metrics
from heartflow_evals.regression import Change, some_of
from heartflow_evals.report import Report
from heartflow_evals.results import Mode
from heartflow_evals.tables import Outline, Table

# The first row is the header, and the first column names the rows.
Grid = list[list[str]]

LEGEND = "Shares are in %; CI is the 95% Wilson interval."
_LISTED = 10
_FEW_METRICS = 4
_OUTCOME_SHARES = ("accuracy", "accuracy_low", "accuracy_high", "coverage", "precision", "chance")


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    grids: Sequence[Grid] = ()
    lines: Sequence[str] = ()


def sections(report: Report) -> Iterator[Section]:
    outlines = {outline.key: outline for outline in report.outlines}
    for table in report.tables:
        yield table_section(table, outlines[table.key], smoke=report.run["selection"]["smoke"])
    for paired in report.comparisons:
        title = f"{paired.dataset}: {paired.after} against {paired.before}, paired"
        grid = _paired_grid(paired, "calls saved", lambda row: row.calls_saved)
        yield Section(title, [grid], _listed(_LISTED, broken=paired.broken_ids))
    for paired in report.robustness:
        title = f"{paired.dataset}: {paired.after} against {paired.before}, paired"
        grid = _paired_grid(paired, "changed", lambda row: row.answers_changed)
        yield Section(
            title, [grid], [f"{paired.answers_changed} of {paired.pairs} answers changed."]
        )
    for change in report.changes:
        yield change_section(change, _LISTED)
    if report.gates:
        yield Section("Gates", lines=[gate_line(gate) for gate in report.gates])
    if report.notes:
        yield Section("Notes", lines=report.notes)


def gate_line(gate: GateVerdict) -> str:
    partial = f" (partial: {gate.partial})" if gate.partial else ""
    return f"{'PASSED' if gate.passed else 'FAILED'}{partial} {gate.gate}: {gate.detail}"


def table_section(table: Table, outline: Outline, *, smoke: bool = False) -> Section:
    title = f"{table.dataset}: {table.mode}"
    if table.partial:
        title += f" ({'smoke run, ' if smoke else ''}partial: {table.partial})"
    rows = [*table.groups, table] if len(table.groups) > 1 else list(table.groups)
    if "@" in table.dataset and len(outline.scores) > _FEW_METRICS:
        rows = [table]  # A baseline's groups would bury the table that it is there to explain.
    grids = [_outcome_grid(rows, table.mode)]
    if table.mode is Mode.LLM_FALLBACK:
        grids.append(_split_grid(rows))
    if names := list(judge_metrics([], outline.scores, outline.measures)):
        figures = [[row.group or "all", *(_figure(row.metrics[n]) for n in names)] for row in rows]
        grid = [["group", *names], *figures]
        # With many metrics and few groups, it reads better on its side.
        grids.append(
            [list(column) for column in zip(*grid, strict=True)]
            if len(names) > _FEW_METRICS
            else grid
        )
    lines = [] if table.mode is Mode.RULE_ONLY else _cost_lines(table)
    if table.missing:
        lines.append(f"{table.missing} selected cases have no result.")
    return Section(title, grids, lines)


def change_section(change: Change, most: int) -> Section:
    paired = change.comparison
    grids = [_paired_grid(paired, "changed", lambda row: row.answers_changed)] if paired else []
    lines = _listed(
        most,
        worse=[str(flip) for flip in change.flips if flip.is_worse],
        other_flips=[str(flip) for flip in change.flips if not flip.is_worse],
        added=change.added,
        removed=change.removed,
        edited=change.edited,
    )
    return Section(f"{change.dataset}: {change.mode} against the earlier run, paired", grids, lines)


def percent(share: float | None) -> str:
    if share is None:
        return "-"
    # One miss in thousands must not round to a perfect score.
    return "100" if share == 1 else f"{min(share, 0.999) * 100:.1f}"


def _outcome_grid(rows: Sequence[Table], mode: Mode) -> Grid:
    # Rules are never unparsed, and a mode with a model never abstains.
    label, silent = ("abst", "abstained") if mode is Mode.RULE_ONLY else ("unp", "unparsed")
    grid = [["group", "n", "right", "wrong", label, "err", "acc", "CI", "cover", "prec", "chance"]]
    for row in rows:
        counts = [row.total, row.correct, row.wrong, getattr(row, silent), row.errors]
        share = {name: percent(row.metrics[name]) for name in _OUTCOME_SHARES}
        interval = f"{share['accuracy_low']}-{share['accuracy_high']}" if row.total else "-"
        shares = [
            share["accuracy"],
            interval,
            share["coverage"],
            share["precision"],
            share["chance"],
        ]
        grid.append([row.group or "all", *map(str, counts), *shares])
    return grid


def _split_grid(rows: Sequence[Table]) -> Grid:
    grid = [["answered by", "rules", "right", "acc", "model", "right", "acc"]]
    for row in rows:
        grid.append([row.group or "all"])
        for who in ("rules", "model"):
            counts = (row.metrics[f"{who}_answered"], row.metrics[f"{who}_correct"])
            grid[-1] += [*map(_figure, counts), percent(row.metrics[f"{who}_accuracy"])]
    return grid


def _cost_lines(table: Table) -> list[str]:
    figure = {name: _figure(value) for name, value in table.metrics.items()}
    calls = f"Model calls: {figure['model_calls']} ({figure['cache_hits']} from the cache)"
    if "calls_saved" in figure:
        calls += f"; the rules saved {figure['calls_saved']}"
    estimate = " (an estimate)" if table.metrics["estimated_calls"] else ""
    tokens = f"Tokens{estimate}: {figure['prompt_tokens']} in, {figure['completion_tokens']} out"
    if "cost" in figure:
        tokens += f"; cost{estimate} {table.metrics['cost']:.4f}"
    return [
        f"{calls}. Latency: p50 {figure['latency_p50']} s, p95 {figure['latency_p95']} s.",
        f"{tokens}.",
    ]


def _paired_grid(whole: Comparison, label: str, count: Callable[[Comparison], int]) -> Grid:
    grid = [["group", "pairs", "fixed", "broken", "diff", "CI", "p", label]]
    for row in [*whole.groups, whole] if len(whole.groups) > 1 else whole.groups:
        interval = f"{row.difference_low * 100:+.1f},{row.difference_high * 100:+.1f}"
        p_value = "<0.001" if row.p_value < 0.001 else f"{row.p_value:.3f}"
        counts = map(str, (row.pairs, row.fixed, row.broken))
        difference = f"{row.difference * 100:+.1f}"
        grid.append([row.group or "all", *counts, difference, interval, p_value, str(count(row))])
    return grid


def _listed(most: int, **lists: Sequence[str]) -> list[str]:
    return [
        f"{name.replace('_', ' ').capitalize()} ({len(names)}): {some_of(names, most)}"
        for name, names in lists.items()
        if names
    ]


def _figure(value: float | None) -> str:
    if value is None:
        return "-"
    return (
        f"{value:.0f}"
        if value >= 100 or value == int(value)
        else f"{value:.{3 if value < 1 else 1}f}"
    )
