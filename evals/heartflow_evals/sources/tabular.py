"""CSV, TSV and Parquet as Documents: a Record for each row."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from heartflow_evals.errors import InputError
from heartflow_evals.sources.document import MAX_BYTES, Document, Record, check_size
from heartflow_evals.sources.spelling import Spelling, plain

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20


def parse_csv(path: Path, text: str, spelling: Spelling) -> Document:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    separator, header_index = _find_header(path, text, spelling)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, problems, line = [], [], 1
    try:
        header = [name.strip() for name in next(islice(reader, header_index, None))]
        for name, count in Counter(map(plain, filter(None, header))).items():
            if count > 1:
                problems.append(f"{path}:{reader.line_num}: repeated column {name!r}")
        line = reader.line_num + 1
        for row in reader:
            cells = {index: cell.strip() for index, cell in enumerate(row) if cell.strip()}
            if any(index >= len(header) for index in cells):
                problems.append(
                    f"{path}:{line}: more cells than the header has columns; "
                    f"put text that holds {separator!r} in double quotes"
                )
            elif cells and [cell.strip() for cell in row] != header:
                named = ((header[at] or f"column {at + 1}", cell) for at, cell in cells.items())
                rows.append(Record(line, named))
            line = reader.line_num + 1
    except csv.Error as error:
        problems.append(f"{path}:{line}: a double quote is out of place or never closed ({error})")
    return Document(path, rows, tuple(problems))


def _find_header(path: Path, text: str, spelling: Spelling) -> tuple[str, int]:
    """The separator and the row that give the most known columns, the question among them."""
    found = []
    for separator in _SEPARATORS:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        for index, row in enumerate(islice(rows, _HEADER_WITHIN)):
            fields = {spelling.field(cell) for cell in row} - {None}
            if "question" in fields:
                found.append((len(fields), separator, index))
    if not found:
        raise InputError(
            f"{path}:1: no header with a 'question' column in the first {_HEADER_WITHIN} rows; "
            "add one, or name yours with --heartflow-column question=NAME"
        )
    return max(found, key=lambda header: header[0])[1:]


def parse_parquet(path: Path) -> Document:
    import pyarrow
    import pyarrow.parquet

    try:
        check_size(path)
        rows, size = [], 0
        for batch in pyarrow.parquet.ParquetFile(path).iter_batches(batch_size=256):
            size += batch.nbytes
            if size > MAX_BYTES:
                raise InputError(f"{path}: unpacks past the limit of {MAX_BYTES // 2**20} MB")
            rows += batch.to_pylist()
    except (OSError, pyarrow.ArrowException) as error:
        raise InputError(f"{path}: not a readable Parquet file: {error}") from None
    return typed_rows(path, rows)


def typed_rows(path: Path, rows: Iterable[Mapping[str, Any]]) -> Document:
    """Rows of Python values as a Document, whose lines are row numbers from 1."""
    records = (_as_text(row, number) for number, row in enumerate(rows, 1))
    return Document(path, [record for record in records if record])


def _as_text(value: Any, line: int) -> Any:
    if isinstance(value, Mapping):
        given = ((str(key), item) for key, item in value.items() if item is not None)
        return Record(line, ((key, _as_text(item, line)) for key, item in given))
    if isinstance(value, list | tuple):
        return [_as_text(item, line) for item in value]
    return None if value is None else str(value)
