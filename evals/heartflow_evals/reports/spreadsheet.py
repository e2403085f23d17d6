"""A report's cases as a workbook. Not CSV, where a spreadsheet runs `=...` and reads 010 as 10."""

from pathlib import Path
from zipfile import BadZipFile, ZipFile

from heartflow_evals.errors import InputError
from heartflow_evals.reports.summary import Report

_COLUMNS = (
    *("dataset", "group", "id", "mode", "outcome", "answered_by", "answer", "expected"),
    *("question", "choices", "reason", "proof", "reply", "system", "tier", "solver"),
)
_AUTHOR = "heartflow-eval export"
_LONGEST_CELL = 32_767
_MOST_ROWS = 1_048_575
_CUT = " [... whole in cases.jsonl]"


def write_workbook(report: Report, path: Path) -> None:
    import xlsxwriter
    from xlsxwriter.exceptions import FileCreateError

    if len(report.results) > _MOST_ROWS:
        raise InputError(f"a worksheet holds at most {_MOST_ROWS:,} cases")
    if path.exists() and not _is_an_export(path):
        raise InputError(f"{path} is not an earlier export, or has been edited; name another file")
    try:
        with xlsxwriter.Workbook(path) as workbook:
            workbook.set_properties({"author": _AUTHOR})
            sheet = workbook.add_worksheet("cases")
            sheet.freeze_panes(1, 0)
            sheet.write_row(0, 0, _COLUMNS, workbook.add_format({"bold": True}))
            sheet.autofilter(0, 0, len(report.results), len(_COLUMNS) - 1)
            as_text = workbook.add_format({"num_format": "@"})
            for row, result in enumerate(report.results, 1):
                for column, name in enumerate(_COLUMNS):
                    value = getattr(result, name) or ""
                    text = "\n".join(value) if isinstance(value, tuple) else str(value)
                    if len(text) > _LONGEST_CELL:
                        text = text[: _LONGEST_CELL - len(_CUT)] + _CUT
                    if text.startswith("<r>") and text.endswith("</r>"):
                        text += " "  # XlsxWriter would take it for its own rich-text XML.
                    sheet.write_string(row, column, text, as_text)
    except FileCreateError as error:
        raise InputError(f"can't write {path}: {error}") from None


def _is_an_export(path: Path) -> bool:
    """A spreadsheet program puts its user's name there when it saves the file."""
    try:
        with ZipFile(path) as archive:
            return f"<cp:lastModifiedBy>{_AUTHOR}<".encode() in archive.read("docProps/core.xml")
    except (OSError, KeyError, BadZipFile):
        return False
