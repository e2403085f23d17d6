"""The top of the page: tables as tiles, groups as bars, and the change from the baseline."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from heartflow_evals.reports.findings import change_figures, label_of
from heartflow_evals.reports.page.links import cases_link, table_name
from heartflow_evals.reports.page.sheet import Cell, Link, Sheet, counted
from heartflow_evals.reports.summary import Report
from heartflow_evals.results import Mode, Outcome
from heartflow_evals.tables.table import Table

_MODES = {
    Mode.RULE_ONLY: "The rules alone. They may abstain.",
    Mode.LLM_FALLBACK: "The rules first, and a model for the rest.",
    Mode.BARE_MODEL: "The model alone, on every case.",
}
_REFERENCE = "A baseline to beat. Its misses are no failures."


@dataclass(frozen=True, slots=True)
class Tile:
    table: Table
    label: str
    name: str
    meaning: str
    is_reference: bool


@dataclass(frozen=True, slots=True)
class DatasetView:
    name: str
    tiles: Sequence[Tile]
    # For each group, a bar for each table that has it.
    bars: dict[str, list[tuple[str, Table]]]


def ways(row: Table) -> list[tuple[Outcome, int]]:
    counts = row.correct, row.wrong, row.abstained, row.unparsed, row.errors
    return list(zip(Outcome, counts, strict=True))


def datasets(report: Report) -> Iterator[DatasetView]:
    """A dataset's baselines stand beside its own tables."""
    outlines = {outline.key: outline for outline in report.outlines}
    tiles: dict[str, list[Tile]] = {}
    for table in report.tables:
        outline, (source, _, variant) = outlines[table.key], table.dataset.rpartition("@")
        label, meaning = outline.label, _MODES[table.mode]
        if outline.is_reference:
            label, meaning = f"@{variant}", _REFERENCE
        tile = Tile(table, label, table_name(table.key), meaning, outline.is_reference)
        tiles.setdefault(source if outline.is_reference else table.dataset, []).append(tile)
    for name, own in tiles.items():
        own.sort(key=lambda tile: tile.is_reference)
        bars: dict[str, list[tuple[str, Table]]] = {}
        for tile in own:
            for row in () if tile.is_reference else tile.table.groups:
                bars.setdefault(row.group or "", []).append((tile.label, row))
        yield DatasetView(name, own, bars if len(bars) > 1 else {})


def change_sheet(report: Report) -> Sheet:
    rows: list[list[Cell]] = []
    for change in report.changes:
        if (paired := change.comparison) and (figures := change_figures(change)):
            key = change.dataset, change.mode, change.system
            _, accuracy, difference, _, cost, tiers = figures
            counts = {"compared": paired.pairs, "fixed": paired.fixed, "broken": paired.broken}
            counts["worse"] = sum(flip.is_worse for flip in change.flips)
            links = {how: counted(n, cases_link(key, change=how)) for how, n in counts.items()}
            name = Link(f"{change.dataset}: {label_of(report, *key)}", cases_link(key))
            compared, fixed, broken, worse = links.values()
            rows.append([name, accuracy, difference, worse, fixed, broken, compared, cost, tiers])
    header = (
        "table",
        "accuracy",
        "points",
        "got worse",
        "fixed",
        "broken",
        "pairs",
        "cost",
        "answered by",
    )
    return Sheet("The baseline → this run, on the cases that both have", header, rows)
