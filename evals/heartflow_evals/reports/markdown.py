"""Sections as Markdown."""

import re
from collections.abc import Iterable

from heartflow.text import printable
from heartflow_evals.reports.figures import Grid
from heartflow_evals.reports.sections import LEGEND, Section, sections
from heartflow_evals.reports.summary import Report

# An underscore inside a word marks nothing, and neither does a > inside a line.
_MARKUP = re.compile(r"[\\`*\[\]|~$!#]|(?<![^\W_])_|_(?![^\W_])|^[-+>]|:(?=//)")


def render_markdown(report: Report) -> str:
    run = report.run
    cascades = run.get("cascades")
    about = f"Cascades: {', '.join(cascades)}." if cascades else f"Engine: {run['engine']}."
    if run["model"]:
        about += f" Model: {run['model']}, with the {run['prompt']} prompt."
    body = render_sections(sections(report))
    return f"# HeartFlow evaluation\n\n{_escape(about)} {LEGEND}\n\n{body}"


def render_sections(parts: Iterable[Section], level: int = 2) -> str:
    blocks = []
    for section in parts:
        blocks += [f"{'#' * level} {_escape(section.title)}", *map(_table, section.grids)]
        if section.lines:
            blocks.append("\n".join(f"- {_escape(line)}" for line in section.lines))
    return "\n\n".join(blocks) + "\n"


def _table(grid: Grid) -> str:
    header, *body = ([_escape(row[0]), *map(_cell, row[1:])] for row in grid)
    rule = ["---"] + ["--:"] * (len(header) - 1)
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, rule, *body])


def _cell(text: str) -> str:
    return text if not text.strip("0123456789+-.,") else _escape(text)


def _escape(text: str) -> str:
    text = " ".join(printable(text).split()).replace("&", "&amp;").replace("<", "&lt;")
    return _MARKUP.sub(r"\\\g<0>", text)
