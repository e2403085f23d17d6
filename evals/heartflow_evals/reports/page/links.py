"""A figure -> the address of its cases. filters.js reads these addresses."""

from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import quote_plus

from heartflow_evals.gates.thresholds import GateVerdict
from heartflow_evals.reports.summary import Report
from heartflow_evals.results import Mode, TableKey
from heartflow_evals.tables.comparisons import Comparison

NO_LABEL = "(no label)"

_OUTCOME_BEHIND: Mapping[str, str] = {
    **dict.fromkeys(("accuracy", "correct", "recall", "f1", "macro", "micro"), "not correct"),
    "precision": "wrong",
    "wrong": "wrong",
    "coverage": "unanswered",
    "abstained": "abstained",
    "unparsed": "unparsed",
    "errors": "error",
}


def table_name(key: TableKey) -> str:
    return "{}:{}[{}]".format(*key)


def cases_link(key: TableKey | None = None, **filters: str | None) -> str:
    table = dict(zip(("dataset", "mode", "system"), key, strict=True)) if key else {}
    chosen = (table | filters).items()
    return "#view=cases" + "".join(f"&{name}={_quoted(text)}" for name, text in chosen if text)


@lru_cache(maxsize=4096)
def _quoted(text: str) -> str:
    return quote_plus(text, errors="replace")


def paired_link(paired: Comparison, change: str) -> str:
    """For two tables of this run. A rerun is `MODE@VARIANT` in its comparison."""
    mode, _, variant = paired.after.partition("@")
    after = paired.dataset + (variant and f"@{variant}"), Mode(mode), paired.after_system
    before = table_name((paired.dataset, Mode(paired.before), paired.before_system))
    return cases_link(after, group=paired.group, change=change, against=before)


def gate_link(gate: GateVerdict, report: Report) -> str:
    """The cases that count against it."""
    table = report.table(gate.dataset, gate.mode, gate.system)
    if table.errors:
        return cases_link(table.key, outcome="error")
    if gate.metric is None:
        return cases_link(table.key, change="compared" if gate.passed else "worse")
    filters: dict[str, str | None] = dict(gate.parts)
    metric = gate.metric.partition("_")[0]
    filters["outcome"] = _OUTCOME_BEHIND.get(metric)
    if "rule" in filters:
        named = (r for r in table.rules if filters["rule"] in (r.rule, f"{r.tier}/{r.rule}"))
        if row := next(named, None):
            filters |= {"tier": row.tier, "rule": row.rule}
    if filters.keys() & {"tier", "rule"} and metric == "coverage":
        filters["outcome"] = "answered"
    elif "tier" in filters and filters["outcome"] is None and metric != "answered":
        filters["reached"] = filters.pop("tier")
    elif filters.keys() & {"field", "check"}:
        filters |= {"outcome": None, "state": "not correct"}
    elif "label" in filters and metric == "precision":
        filters["given"] = filters.pop("label")
    return cases_link(table.key, group=gate.group, **filters)
