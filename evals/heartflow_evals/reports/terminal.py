"""Sections as plain text, within 100 columns."""

from collections.abc import Iterable, Iterator

from tabulate import DataRow, TableFormat, tabulate
from wcwidth import wcswidth, wrap

from heartflow.text import loggable
from heartflow_evals.reports.figures import Grid
from heartflow_evals.reports.sections import Section

WIDTH = 100

_LONGEST_NAME = 39


def render_text(sections: Iterable[Section]) -> str:
    lines: list[str] = []
    for section in sections:
        lines += ["", *_wrapped(section.title)]
        for number, grid in enumerate(section.grids):
            if isinstance(grid, str):
                lines += _wrapped(grid)
            else:
                lines += [""] * bool(number) + list(_grid_lines(grid))
        for line in section.lines:
            lines += _wrapped(line)
    return loggable("\n".join(lines))  # Again, as a long word may have been broken.


def _wrapped(text: str) -> list[str]:
    return wrap(_one_line(text), WIDTH, subsequent_indent="  ", break_on_hyphens=False)


def _one_line(text: str) -> str:
    return " ".join(loggable(text).split())


def _grid_lines(grid: Grid) -> Iterator[str]:
    rows = [[_shortened(_one_line(cell), _LONGEST_NAME) for cell in row] for row in grid]
    widths = [max(map(wcswidth, column)) for column in zip(*rows, strict=True)]
    gap = 2 if sum(widths) + 2 * (len(widths) - 1) <= WIDTH else 1
    spare = WIDTH - sum(widths[1:]) - gap * (len(widths) - 1)
    if spare < min(widths[0], 30) and len(widths) > 2:
        # Too many columns for one grid: the rest go under it.
        half = len(widths) // 2 + 1
        yield from _grid_lines([row[:half] for row in grid])
        yield ""
        yield from _grid_lines([row[:1] + row[half:] for row in grid])
        return
    plain = DataRow("", " " * gap, "")
    # The header goes in as a row, because tabulate would pad each heading by two columns.
    header, *body = tabulate(
        [[_shortened(name, spare), *cells] for name, *cells in rows],
        tablefmt=TableFormat(None, None, None, None, plain, plain, 0, None),
        colalign=["left"] + ["right"] * (len(widths) - 1),
        disable_numparse=True,
    ).split("\n")
    yield from [header, "-" * wcswidth(header), *body]


def _shortened(text: str, width: int) -> str:
    """Cut out the middle, since names often differ only at one end."""
    shown, keep = text, width // 2
    while wcswidth(shown) > width and keep > 1:
        keep -= 1
        shown = f"{text[:keep]}~{text[-keep:]}"
    return shown
