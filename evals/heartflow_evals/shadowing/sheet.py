"""The disagreements as a sheet to label, which is a file of cases once it is filled in."""

import csv
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from heartflow_evals import output
from heartflow_evals.cases import digest
from heartflow_evals.errors import InputError
from heartflow_evals.shadowing.running import Shadowed

Rows = list[list[str]]

_SEAL = "unedited"
_LONGEST_CELL = 32_767
# What a spreadsheet would run as a formula, or take for a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[^\w\[{]|\d|(?:true|false)$|[a-z]{3,9}[ ./-]?\d[\d ,./:-]*$", re.IGNORECASE
)
# A spreadsheet takes what follows it for text, and the reader of cases strips it.
_NO_BREAK_SPACE = "\u00a0"
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")


def check_replaceable(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"{path}: name a .csv or an .xlsx file")
    output.check_replaceable(path, _is_unedited, "was edited, or is not from `shadow`")


def write_sheet(path: Path, disagreements: Sequence[Shadowed], times: Mapping[str, int]) -> None:
    ranked = sorted(disagreements, key=lambda each: -times[each.case.id])
    records = [_record(each, times[each.case.id]) for each in ranked]
    # A column that only some inputs or answers need is None for the others.
    names = [n for n in records[0] if any(record[n] is not None for record in records)]
    rows = [[_UNWRITABLE.sub("\ufffd", record[n] or "") for n in names] for record in records]
    rows = [[*names, _SEAL], *([*row, ""] for row in rows)]
    rows[1][-1] = _seal(rows)
    check_replaceable(path)  # Someone may have begun on it during the run.
    with output.replacing(path) as draft:
        (_write_csv if path.suffix.lower() == ".csv" else _write_workbook)(draft, rows)


def _record(each: Shadowed, times: int) -> dict[str, str | None]:
    case, said = each.case, each.cascade.answer or ""
    is_labels = said.startswith('["')
    return {
        "question": case.question if case.input is None else None,
        "input_json": None if case.input is None else json.dumps(case.input, ensure_ascii=False),
        "choices": json.dumps(case.choices, ensure_ascii=False) if case.choices else None,
        "answer": "",
        "all_of": "" if is_labels else None,
        "expected": "" if said.startswith(("{", "[")) and not is_labels else None,
        "out_of_scope": "",
        "tier": each.cascade.tier,
        "rule": each.cascade.solver,
        "tier_answer": said,
        "model_answer": (each.model and each.model.answer) or "",
        "times": str(times),
    }


def _write_csv(path: Path, rows: Rows) -> None:
    # Excel reads a file as UTF-8 only if it has the byte order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        header, *body = rows
        counts = header.index("times")
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows([*map(_as_text, row[:counts]), *row[counts:]] for row in body)


def _as_text(cell: str) -> str:
    return _NO_BREAK_SPACE + cell if _NOT_TEXT.match(cell) else cell


def _write_workbook(path: Path, rows: Rows) -> None:
    import xlsxwriter

    if any(len(cell) > _LONGEST_CELL for row in rows for cell in row):
        raise InputError(f"a cell of a workbook holds {_LONGEST_CELL:,} characters; name a .csv")
    with path.open("wb") as file, xlsxwriter.Workbook(file) as workbook:
        sheet, as_text = workbook.add_worksheet(), workbook.add_format({"num_format": "@"})
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, 0, 80, as_text)
        sheet.set_column(1, len(rows[0]) - 1, 24, as_text)  # So that a typed 010 stays 010.
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                # XlsxWriter would take `<r>...</r>` for its own rich-text XML.
                sheet.write_string(number, column, cell + " " * cell.endswith("</r>"))


def _seal(rows: Rows) -> str:
    """Of every cell but the seal's own."""
    cells = [[" ".join(cell.split()) for cell in row] for row in rows]
    cells[1][-1] = ""
    return f"seal-{digest(cells)}"


def _is_unedited(path: Path) -> bool:
    try:
        rows = _read_csv(path) if path.suffix.lower() == ".csv" else _read_workbook(path)
        return rows[1][-1] == _seal(rows)
    except Exception:  # Whatever can't be read is not ours.
        return False


def _read_csv(path: Path) -> Rows:
    csv.field_size_limit(max(csv.field_size_limit(), path.stat().st_size))
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def _read_workbook(path: Path) -> Rows:
    import openpyxl
    from openpyxl.utils.escape import unescape

    (sheet,) = openpyxl.load_workbook(path)
    return [["" if cell is None else unescape(str(cell)) for cell in row] for row in sheet.values]
