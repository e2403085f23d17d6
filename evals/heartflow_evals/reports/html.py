"""report.html: one file that needs no network. Its parts are in page/."""

import base64
import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from heartflow_evals.reports import figures, findings
from heartflow_evals.reports.page import links, overview
from heartflow_evals.reports.page.frontier import frontier_charts
from heartflow_evals.reports.page.grids import folds
from heartflow_evals.reports.page.packing import packed_cases, table_facts
from heartflow_evals.reports.sections import about_run
from heartflow_evals.reports.summary import Report
from heartflow_evals.reports.verdict import count

if TYPE_CHECKING:
    import jinja2

_SCRIPTS = ("data.js", "filters.js", "elements.js", "case.js", "app.js")


@cache
def page_template() -> "jinja2.Template":
    import jinja2

    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"share": figures.share, "money": figures.money, "count": count}
    return environment.from_string(_part("report.html.j2"))


def _part(name: str) -> str:
    return files(__package__).joinpath("page", name).read_text("utf-8")


def render_html(report: Report) -> Iterator[str]:
    """In pieces, as a large page would take several times its size to hold whole."""
    script = "\n".join(['"use strict";', *map(_part, _SCRIPTS)])
    return page_template().generate(
        report=report,
        about=about_run(report),
        cases_link=links.cases_link,
        gate_link=lambda gate: links.gate_link(gate, report),
        paired_link=links.paired_link,
        gate_outcome=findings.gate_outcome,
        worth_title=findings.WORTH,
        worth=list(findings.worth(report)),
        ways=overview.ways,
        changes=overview.change_sheet(report),
        datasets=overview.datasets(report),
        frontiers=frontier_charts(report),
        folds=list(folds(report)),
        style=_part("style.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        facts=table_facts(report),
        parts=packed_cases(report),
    )
