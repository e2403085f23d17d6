"""An .xlsx workbook as Documents, one for each visible sheet that has a header."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, time
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.utils.escape import unescape

from heartflow_evals.errors import InputError
from heartflow_evals.sources.document import MAX_BYTES, Document, check_size
from heartflow_evals.sources.fields import Pick
from heartflow_evals.sources.spreadsheet import HEADER_WITHIN, find_heading, no_header, read_grid

_Grid = list[list[str]]
_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!")


def parse_workbook(path: Path, picks: Mapping[str, Pick]) -> list[Document]:
    try:
        check_size(path)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", UserWarning)  # Of styles and extensions that it drops.
            sheets = _sheets(path)
    except InputError:
        raise
    except Exception as error:  # The library has no base class for a damaged file's errors.
        raise InputError(f"{path}: not a readable .xlsx workbook: {error}") from None
    found = {title: find_heading(grid[:HEADER_WITHIN], picks) for title, grid in sheets.items()}
    headings = {title: heading for title, heading in found.items() if heading}
    # A sheet of instructions may well have a cell that says "Question".
    headings = {title: one for title, one in headings.items() if one.score[0] > 1} or headings
    if not headings:
        raise no_header(Document(path, None))
    documents = []
    for title, heading in headings.items():
        file = Document(path, None, sheet=title if len(headings) > 1 else "")
        width = max(map(len, sheets[title]))
        padded = replace(heading, names=[*heading.names, *[""] * (width - len(heading.names))])
        documents.append(_without_errors(read_grid(file, enumerate(sheets[title], 1), padded)))
    if others := [title for title, grid in sheets.items() if title not in headings and any(grid)]:
        note = f"ignored the sheets {', '.join(others)}, which have no header"
        documents[0] = replace(documents[0], notes=(*documents[0].notes, note))
    return documents


def _sheets(path: Path) -> dict[str, _Grid]:
    with ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise InputError(f"{path}: unpacks past the limit of {MAX_BYTES // 2**20} MB")
        parts = (name for name in archive.namelist() if "worksheets/" in name)
        has_merged = any(b"mergeCell " in archive.read(name) for name in parts)
    # The quick, read-only mode doesn't tell which cells are merged.
    book = openpyxl.load_workbook(path, read_only=not has_merged, data_only=True)
    try:
        visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
        return {sheet.title: _grid(sheet, has_merged) for sheet in visible}
    finally:
        book.close()


def _grid(sheet: Any, has_merged: bool) -> _Grid:
    if not has_merged:
        sheet.reset_dimensions()  # Some programs write the wrong ones.
    elif sheet.max_row * sheet.max_column > 20_000_000:
        raise ValueError("a sheet spans more than 20 million cells; delete its empty rows")
    grid = [[_shown(cell) for cell in row] for row in sheet.iter_rows()]
    # A passage or a group that is merged down several rows belongs to each of them.
    for merged in sheet.merged_cells.ranges if has_merged else ():
        for row in grid[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    return grid


def _shown(cell: Any) -> str:
    """A cell's value, written as whoever typed it would."""
    value = cell.value
    if value is None or isinstance(value, str):
        return str(unescape(value or "")).replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, time):
        return value.isoformat("auto" if value.second else "minutes")
    if not isinstance(value, int | float):
        return str(value)
    form = cell.number_format or ""
    if form.endswith("%"):
        return f"{value * 100:.15g}%"
    text = str(value) if isinstance(value, int) else f"{value:.15g}"
    return text.zfill(len(form)) if set(form) == {"0"} else text


def _without_errors(document: Document) -> Document:
    """A formula's error is no question and no answer."""
    good, bad_rows = [], list(document.bad_rows)
    for record in document.content:
        if error := next((cell for cell in record.values() if cell in _ERRORS), None):
            bad_rows.append(f"{document.name}:{record.line}: a cell holds the error {error!r}")
        else:
            good.append(record)
    return replace(document, content=good, bad_rows=tuple(bad_rows))
