"""summary.md, which is fit to post on a pull request; and sections as Markdown."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from heartflow.text import printable
from heartflow_evals.gates.thresholds import GateVerdict
from heartflow_evals.reports.figures import Grid, interval, money, share
from heartflow_evals.reports.findings import (
    WORTH,
    change_grid,
    failed_first,
    gate_outcome,
    label_of,
    worth,
)
from heartflow_evals.reports.sections import LEGEND, Section, about_run, sections
from heartflow_evals.reports.summary import Report
from heartflow_evals.reports.verdict import count
from heartflow_evals.results import Result

# GitHub takes a comment of 65,536 characters. These are bytes, and leave room for a link.
MOST_BYTES = 60_000
_BYTES_A_LIST = 9_000
_LONGEST_CELL = 160
_LONGEST_LINE = 700

# An underscore inside a word marks nothing, and neither does a > inside a line.
_MARKUP = re.compile(r"[\\`*\[\]|~$!#]|(?<![^\W_])_|_(?![^\W_])|^[-+>]|:(?=//)|(?<=www)\.")
# GitHub notifies a person and links an issue even if the sign is escaped.
_REFERENCE = re.compile(r"(?<![A-Za-z0-9])@(?=\w)|#(?=\d)")


def render_markdown(report: Report) -> str:
    verdict, gates = report.verdict, failed_first(report.gates)
    failed = [gate for gate in gates if not gate.passed]
    opening = [
        f"# HeartFlow evaluation: {verdict.word}",
        _bullets([*verdict.reasons, *verdict.caveats, *verdict.warnings]),
        *_titled(f"{count(len(failed), 'gate')} failed", _bullets(map(_gate, failed))),
        *_titled("Against the baseline", _short_table(change_grid(report))),
        *_titled("Cases that got worse", _short_table(_worse_grid(report))),
        *_titled(WORTH, _bullets(map(str, worth(report)))),
        *_titled("Results", _short_table(_results_grid(report))),
        f"{_escape(_cut(about_run(report), _LONGEST_LINE))} {LEGEND}",
    ]
    held = [_gate(gate) for gate in gates if gate.passed]
    parts = [Section(f"{count(len(held), 'gate')} passed", lines=held)] if held else []
    parts += [each for each in sections(report) if each.title not in ("Gates", WORTH)]
    folded, left_out = _fitting(map(_folded, parts), MOST_BYTES - sum(map(_size, opening)))
    if left_out:
        folded.append(f"report.html also has {count(left_out, 'section')} too long for this page.")
    return "\n\n".join([*opening, *folded]) + "\n"


def render_sections(parts: Iterable[Section], level: int = 2) -> str:
    blocks = (f"{'#' * level} {_escape(part.title)}\n\n{_body(part)}" for part in parts)
    return "\n\n".join(blocks) + "\n"


def _gate(gate: GateVerdict) -> str:
    partial = f" (partial: {gate.partial})" if gate.partial else ""
    return f"{'PASSED' if gate.passed else 'FAILED'}{partial} {gate.gate}: {gate_outcome(gate)}"


def _results_grid(report: Report) -> Grid:
    grid = [
        ["table", "cases", "accuracy", "CI", "wrong", "abstained", "unparsed", "errors", "cost"]
    ]
    references = {outline.key for outline in report.outlines if outline.is_reference}
    for table in report.tables:
        figures, is_scored = table.metrics, table.total > table.errors
        name = f"{table.dataset}: {label_of(report, *table.key)}"
        grid.append(
            [
                name + " (a baseline to beat)" * (table.key in references),
                str(table.total),
                share(figures["accuracy"]) if is_scored else "-",
                interval(figures["accuracy_low"], figures["accuracy_high"]) if is_scored else "-",
                *map(str, (table.wrong, table.abstained, table.unparsed, table.errors)),
                money(figures["cost"]) if "cost" in figures else "-",
            ]
        )
    return grid


def _worse_grid(report: Report) -> Grid:
    grid = [["input", "expected", "before", "now", "case"]]
    worse = {
        (change.dataset, change.mode, change.system): {f.id for f in change.flips if f.is_worse}
        for change in report.changes
    }
    before = {
        (key, result.id): result
        for key, ids in worse.items()
        for result in report.earlier.get(key, ())
        if result.id in ids
    }
    labels = {key: label_of(report, *key) for key in worse}
    for result in report.results if before else ():
        if old := before.get((result.key, result.id)):
            expected = "an abstention" if result.abstain else " or ".join(result.accepted)
            where = f"{result.id} ({result.dataset}: {labels[result.key]})"
            grid.append([result.question, expected, _said(old), _said(result), where])
    return grid


def _said(result: Result) -> str:
    return f"{result.outcome}: {result.answer}" if result.answer else result.outcome.value


def _titled(title: str, body: str) -> list[str]:
    return [f"## {title}", body] if body else []


def _bullets(lines: Iterable[str]) -> str:
    items = (f"- {_escape(_cut(line, _LONGEST_LINE))}" for line in lines)
    return _with_rest(*_fitting(items, _BYTES_A_LIST, in_order=True))


def _short_table(grid: Grid) -> str:
    if len(grid) < 2:
        return ""
    # No more rows than this can fit, however short they are.
    some = grid[: _BYTES_A_LIST // 20]
    rows = _rows([[_cut(cell, _LONGEST_CELL) for cell in row] for row in some])
    kept, left_out = _fitting(rows, _BYTES_A_LIST, in_order=True)
    return _with_rest(kept, left_out + len(grid) - len(some))


def _with_rest(lines: Sequence[str], left_out: int) -> str:
    return "\n".join(lines) + (f"\n\nreport.html lists the other {left_out:,}." if left_out else "")


def _fitting(blocks: Iterable[str], room: int, *, in_order: bool = False) -> tuple[list[str], int]:
    """Those that fit, and how many don't. `in_order` stops at the first that doesn't."""
    kept, left_out = [], 0
    for block in blocks:
        if _size(block) > room or (in_order and left_out):
            left_out += 1
        else:
            kept.append(block)
            room -= _size(block)
    return kept, left_out


def _size(block: str) -> int:
    return len(block.encode(errors="replace")) + len("\n\n")


def _folded(section: Section) -> str:
    # Markdown is not read inside <summary>.
    title = _unlinked(html.escape(_one_line(section.title), quote=False))
    return f"<details>\n<summary>{title}</summary>\n\n{_body(section)}\n\n</details>"


def _body(section: Section) -> str:
    blocks = [
        _escape(grid) if isinstance(grid, str) else "\n".join(_rows(grid)) for grid in section.grids
    ]
    blocks.append("\n".join(f"- {_escape(line)}" for line in section.lines))
    return "\n\n".join(filter(None, blocks))


def _rows(grid: Grid) -> Iterator[str]:
    header, *body = ([_escape(row[0]), *map(_cell, row[1:])] for row in grid)
    has_words = (
        any(any(map(str.isalpha, row[at])) for row in grid[1:]) for at in range(1, len(header))
    )
    rule = ["---", *("---" if words else "--:" for words in has_words)]
    return (f"| {' | '.join(row)} |" for row in [header, rule, *body])


def _cell(text: str) -> str:
    return text if not text.strip("0123456789+-.,%") else _escape(text)


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _escape(text: str) -> str:
    text = _one_line(text).replace("&", "&amp;").replace("<", "&lt;")
    return _unlinked(_MARKUP.sub(r"\\\g<0>", text))


def _unlinked(text: str) -> str:
    return _REFERENCE.sub("\\g<0>\N{ZERO WIDTH SPACE}", text)
