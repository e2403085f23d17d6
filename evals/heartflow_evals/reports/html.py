"""report.html: one file that needs no network. Its parts are in page/."""

import base64
import hashlib
import json
from importlib.resources import files

from heartflow_evals.reports.figures import percent
from heartflow_evals.reports.sections import LEGEND, gate_line, sections
from heartflow_evals.reports.summary import Report
from heartflow_evals.results import Result, TableKey
from heartflow_evals.tables.table import Table, by_table

_WAYS = (
    *("rules correct", "rules wrong", "model correct", "model wrong"),
    *("rightly declined", "abstained", "unparsed", "error"),
)


def render_html(report: Report) -> str:
    import jinja2

    page = files(__package__) / "page"
    style, script, template = (
        page.joinpath(name).read_text("utf-8")
        for name in ("style.css", "cases.js", "report.html.j2")
    )
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters["percent"] = percent
    return environment.from_string(template).render(
        report=report,
        legend=LEGEND,
        labels={outline.key: outline.label for outline in report.outlines},
        gates=[(gate.passed, gate_line(gate).partition(" ")[2]) for gate in report.gates],
        charts=_charts(report),
        shares=_shares(report),
        sections=[
            section for section in sections(report) if section.title not in ("Gates", "Notes")
        ],
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        cases=_cases_json(report),
    )


def _charts(report: Report) -> dict[str, dict[str | None, list[Table]]]:
    """By dataset and then by group, a row for each mode. The whole dataset is the group None."""
    charts: dict[str, dict[str | None, list[Table]]] = {}
    for table in report.tables:
        for row in (table, *table.groups) if len(table.groups) > 1 else table.groups:
            charts.setdefault(table.dataset, {}).setdefault(row.group, []).append(row)
    return charts


def _shares(report: Report) -> dict[TableKey, dict[str, int]]:
    """Who answered what: for each table, how many cases went each way."""
    shares: dict[TableKey, dict[str, int]] = {}
    for key, results in by_table(report.results).items():
        counts = shares[key] = dict.fromkeys(_WAYS, 0)
        for result in results:
            counts[_way(result)] += 1
    return shares


def _way(result: Result) -> str:
    if result.outcome in _WAYS:
        return result.outcome
    return f"{result.answered_by} {result.outcome}" if result.answered_by else "rightly declined"


def _cases_json(report: Report) -> str:
    """Rows of indexes into one list of texts, as the modes repeat each question and reply."""
    texts: dict[str, int] = {"": 0}
    rows = [
        [texts.setdefault(text or "", len(texts)) for text in _fields(result)]
        for result in report.results
    ]
    # Escaped so that no text can end the script element that holds it.
    packed = json.dumps(
        {"texts": list(texts), "rows": rows}, ensure_ascii=False, separators=(",", ":")
    )
    return packed.replace("<", "\\u003c")


def _fields(result: Result) -> tuple[str | None, ...]:
    """In the order of FIELDS in cases.js."""
    return (
        *(result.dataset, result.group, result.id, result.mode, result.outcome, result.answered_by),
        *(result.question, "\n".join(result.choices), result.answer),
        "an abstention" if result.abstain else " | ".join(result.accepted),
        *(result.reason, result.proof, result.reply),
    )
