"""A table's tiers and rules as grids."""

from collections.abc import Sequence

from heartflow_evals.gates.baseline import some_of
from heartflow_evals.reports.figures import Grid, figure, interval, money, percent
from heartflow_evals.results import Mode
from heartflow_evals.tables.table import Table
from heartflow_evals.tables.tiers import Latency, RuleRow, TierRow


def tier_grid(table: Table, latencies: Sequence[Latency]) -> Grid:
    seconds = {
        row.tier: (row.p50, row.p95)
        for row in latencies
        if (row.dataset, row.mode, row.system) == table.key
    }
    grid = [["tier", "reached", "answered", "right", "prec", "CI", "cost", "p50 ms", "p95 ms"]]
    for row in table.tiers:
        times = (figure(each and each * 1000) for each in seconds.get(row.name, (None, None)))
        grid.append([row.name, str(row.reached), *_answers(row), money(row.cost), *times])
    return grid


def rule_parts(table: Table, tables: Sequence[Table], most: int) -> list[Grid | str]:
    """The worst rules, unless the rule_only table of the run already shows the same."""
    earlier = (each for each in tables if each.key[:2] == (table.dataset, Mode.RULE_ONLY))
    is_shown = table.mode is not Mode.RULE_ONLY and any(
        _counts(each.rules) == _counts(table.rules) for each in earlier
    )
    fired = [row for row in table.rules if row.answered]
    if is_shown or len(fired) == len(table.rules) < 2:
        return []
    models = list(dict.fromkeys(model for row in fired for model in row.models))
    grid = [["rule, worst first", "answered", "right", "prec", "CI", *models]]
    for row in fired[:most]:
        same = (row.models.get(model) for model in models)
        scores = (f"{each.correct}/{each.cases}" if each else "-" for each in same)
        grid.append([_name(row, table), *_answers(row), *scores])
    parts: list[Grid | str] = [grid] if fired else []
    if models:
        parts.append("Beside each rule is what each model alone got right of the same cases.")
    if len(fired) > most:
        parts.append(f"These are the worst {most} of {len(fired)} rules; report.html has them all.")
    if unfired := [_name(row, table) for row in table.rules if not row.answered]:
        parts.append(f"Never fired ({len(unfired)}): {some_of(unfired, most)}")
    return parts


def _counts(rows: Sequence[RuleRow]) -> list[tuple[str, str, int, int]]:
    return [(row.tier, row.rule, row.answered, row.correct) for row in rows]


def _name(row: RuleRow, table: Table) -> str:
    is_plain = all(other.tier == row.tier for other in table.rules)
    return row.rule if is_plain else f"{row.tier}/{row.rule}"


def _answers(row: TierRow | RuleRow) -> list[str]:
    spread = interval(row.precision_low, row.precision_high)
    return [str(row.answered), str(row.correct), percent(row.precision), spread]
