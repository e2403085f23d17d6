"""report.html: one file that needs no network. Its parts are in page/."""

import base64
import hashlib
from importlib.resources import files

from heartflow_evals.reports import figures, findings
from heartflow_evals.reports.page import links, overview
from heartflow_evals.reports.page.frontier import frontier_charts
from heartflow_evals.reports.page.grids import folds
from heartflow_evals.reports.page.packing import packed_cases, table_facts
from heartflow_evals.reports.sections import about_run
from heartflow_evals.reports.summary import Report
from heartflow_evals.reports.verdict import count

_SCRIPTS = ("data.js", "filters.js", "elements.js", "case.js", "app.js")


def render_html(report: Report) -> str:
    import jinja2

    page = files(__package__) / "page"
    style, template, *scripts = (
        page.joinpath(name).read_text("utf-8")
        for name in ("style.css", "report.html.j2", *_SCRIPTS)
    )
    script = "\n".join(['"use strict";', *scripts])
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"share": figures.share, "money": figures.money, "count": count}
    return environment.from_string(template).render(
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
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        facts=table_facts(report),
        parts=packed_cases(report),
    )
