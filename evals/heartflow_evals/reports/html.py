"""report.html."""

from html import escape

from heartflow_evals.report import Report
from heartflow_evals.reports.markdown import render_markdown


def render_html(report: Report) -> str:
    return f"<!doctype html><meta charset=utf-8><pre>{escape(render_markdown(report))}</pre>"
