"""A table's labels, fields, checks and tags as grids and lines."""

from heartflow_evals.reports.figures import Grid, figure, money, percent
from heartflow_evals.tables.breakdowns import CheckRow, FieldRow, TagRow
from heartflow_evals.tables.labels import LABEL_METRICS
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.table import Table

_MOST_LABELS = 15
_MOST_ROWS = 40
_MOST_CONFUSIONS = 5


def breakdown_parts(table: Table, outline: Outline) -> list[Grid | str]:
    labels, confused = _label_grids(table)
    parts: list[Grid | str] = [
        labels,
        _shown("labels", len(table.labels), _MOST_LABELS),
        confused,
        _grid(table.fields, "field", wrong="wrong", missing="missing", extra="extra"),
        _shown("fields", len(table.fields), _MOST_ROWS),
        _grid(table.checks, "check", wrong="wrong", unchecked="unchecked", err="errors"),
        _shown("checks", len(table.checks), _MOST_ROWS),
        _grid(table.tags, "tag", wrong="wrong", err="errors"),
        _shown("tags", len(table.tags), _MOST_ROWS),
    ]
    if own := [name for name in outline.metrics if name not in LABEL_METRICS]:
        parts.append([["metric", "value"], *([name, _exact(table.metrics[name])] for name in own)])
    return [part for part in parts if part[1:]]


def _shown(name: str, rows: int, most: int) -> str:
    line = f"Shown are the worst {most} of {rows} {name}; summary.json has them all."
    return line if rows > most else ""


def judge_and_mark_lines(table: Table) -> list[str]:
    lines = []
    if judged := [row.check for row in table.checks if row.judge]:
        shown = {name: figure(value) for name, value in table.metrics.items()}
        cost = table.metrics["judge_cost"]
        lines += [
            f"Judged by the model {table.judge}: {', '.join(judged)}.",
            f"The judge, apart from the system: {shown['judge_calls']} calls "
            f"({shown['judge_cache_hits']} from the cache), {shown['judge_prompt_tokens']} tokens "
            f"in, {shown['judge_completion_tokens']} out"
            + ("." if cost is None else f"; cost {money(cost)}."),
        ]
    if table.xfailed or table.xpassed:
        lines.append(
            f"Marked xfail, and counted like any other case: {table.xfailed} failed as expected, "
            f"{table.xpassed} passed."
        )
    if table.skipped:
        lines.append(f"Marked skip, and in no figure: {table.skipped}.")
    return lines


def _label_grids(table: Table) -> list[Grid]:
    rows = list(table.labels)
    if len(rows) > _MOST_LABELS:
        rows = sorted(rows, key=lambda row: (not row.support, row.f1))[:_MOST_LABELS]
    grid = [["label", "n", "given", "right", "prec", "recall", "F1"]]
    for row in rows:
        counts = map(str, (row.support, row.predicted, row.correct))
        grid.append([row.label, *counts, *map(percent, (row.precision, row.recall, row.f1))])
    for average in ("macro", "micro") if rows else ():
        shares = (table.metrics.get(f"{average}_{name}") for name in ("precision", "recall", "f1"))
        grid.append([f"{average} average", "", "", "", *map(percent, shares)])
    confused = [
        [row.expected or "(no label)", row.given or "(no label)", str(row.count)]
        for row in table.confusions[:_MOST_CONFUSIONS]
    ]
    return [grid, [["most confused", "taken for", "cases"], *confused]]


def _grid(rows: tuple[FieldRow | CheckRow | TagRow, ...], name: str, **counts: str) -> Grid:
    if len(rows) > _MOST_ROWS:
        rows = tuple(sorted(rows, key=lambda row: row.correct - row.total)[:_MOST_ROWS])
    has_scores = any(isinstance(row, CheckRow) and row.score != row.precision for row in rows)
    grid = [[name, "n", "right", *counts, "acc", "CI", *["score"] * has_scores]]
    for row in rows:
        title = getattr(row, name) + (" (judged)" if getattr(row, "judge", None) else "")
        numbers = (str(getattr(row, count)) for count in ("total", "correct", *counts.values()))
        interval = f"{percent(row.accuracy_low)}-{percent(row.accuracy_high)}"
        score = [figure(getattr(row, "score", None))] * has_scores
        grid.append([title, *numbers, percent(row.accuracy), interval, *score])
    return grid


def _exact(value: float | None) -> str:
    return "-" if value is None else f"{value:.6g}"
