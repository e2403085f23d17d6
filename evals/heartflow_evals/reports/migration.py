"""Reports that were stored before tables had systems, as today's."""

from dataclasses import replace
from typing import TypeVar

from heartflow.cascade.attempts import cost_of
from heartflow_evals.reports.summary import Report
from heartflow_evals.reports.verdict import make_verdict
from heartflow_evals.results import Mode, Result
from heartflow_evals.systems.lineup import ENGINE, RULES
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.table import Table

Record = TypeVar("Record", Outline, Table, Result)


def migrated(report: Report) -> Report:
    """Such a run had one engine and at most one model. Its attempts weren't recorded."""
    if report.verdict.reasons:
        return report
    model, prices = report.run["model"] or "model", report.run["settings"].get("prices")

    def named(record: Record) -> Record:
        return replace(record, system=ENGINE if record.mode is Mode.RULE_ONLY else model)

    def whole(result: Result) -> Result:
        calls = tuple(
            replace(call, cost=cost_of(call.prompt_tokens, call.completion_tokens, prices))
            for call in result.calls
        )
        tier = result.answered_by and (RULES if result.answered_by == "rules" else model)
        return replace(named(result), calls=calls, tier=tier)

    return replace(
        report,
        outlines=tuple(replace(named(each), has_cost=bool(prices)) for each in report.outlines),
        tables=tuple(
            replace(named(table), groups=tuple(map(named, table.groups))) for table in report.tables
        ),
        results=tuple(map(whole, report.results)),
        verdict=make_verdict(report.tables, report.gates, report.results),
    )
