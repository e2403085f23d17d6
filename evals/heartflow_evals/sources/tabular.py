"""Parquet files and rows of Python values as Documents: a Record for each row."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict, is_dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from heartflow_evals.errors import InputError
from heartflow_evals.sources.document import (
    MAX_BYTES,
    MAX_DEPTH,
    Document,
    Record,
    check_size,
    too_deep,
)
from heartflow_evals.sources.scalars import Bare, ClassName


def parse_parquet(path: Path) -> Document:
    import pyarrow
    import pyarrow.parquet

    try:
        check_size(path)
        file = pyarrow.parquet.ParquetFile(path)
        rows, size = [], 0
        for batch in file.iter_batches(batch_size=256):
            size += batch.nbytes
            if size > MAX_BYTES:
                raise InputError(f"{path}: unpacks past the limit of {MAX_BYTES // 2**20} MB")
            rows += batch.to_pylist()
        described = json.loads((file.schema_arrow.metadata or {}).get(b"huggingface", "{}"))
        names = class_names(described.get("info", {}).get("features", {}))
    except (OSError, ValueError, AttributeError, pyarrow.ArrowException) as error:
        raise InputError(f"{path}: not a readable Parquet file: {error}") from None
    return typed_rows(path, rows, names)


def class_names(features: Mapping[str, Any]) -> dict[str, list[str]]:
    """The names of each column of ClassLabels, from Hugging Face's description of the columns."""
    found = {}
    for column, feature in features.items():
        outer = feature[0] if isinstance(feature, list) else feature
        inner = outer.get("feature", outer)
        if inner.get("_type") == "ClassLabel":
            found[column] = inner["names"]
    return found


def typed_rows(
    path: Path, rows: Iterable[Mapping[str, Any]], names: Mapping[str, list[str]] | None = None
) -> Document:
    """Rows of Python values as a Document, whose lines are row numbers from 1."""

    def as_text(value: Any, line: int, depth: int) -> Any:
        if isinstance(value, bool | int | float):
            return Bare(value)
        if isinstance(value, str):
            return value if isinstance(value, ClassName) else str(value)
        if depth > MAX_DEPTH:
            raise too_deep(path, line)
        if isinstance(value, BaseModel):
            value = value.model_dump(mode="json")
        elif is_dataclass(value) and not isinstance(value, type) and not callable(value):
            value = asdict(value)
        if isinstance(value, Mapping):
            given = ((str(key), item) for key, item in value.items() if not _is_null(item))
            record = Record(line, ((key, as_text(item, line, depth + 1)) for key, item in given))
            record.nulls = tuple(str(key) for key, item in value.items() if _is_null(item))
            return record
        if isinstance(value, set | frozenset):
            value = sorted(value, key=str)
        if isinstance(value, list | tuple):
            return [as_text(item, line, depth + 1) for item in value]
        return value if value is None or callable(value) else str(value)

    if names:
        rows = ({**row, **{key: _named(row[key], names[key]) for key in names}} for row in rows)
    records = (as_text(row, number, 1) for number, row in enumerate(rows, 1))
    return Document(path, [record for record in records if record])


def _is_null(value: Any) -> bool:
    """pandas holds a missing value as NaN."""
    return value is None or (isinstance(value, float) and math.isnan(value))


def _named(value: Any, names: list[str]) -> Any:
    if isinstance(value, list):
        return [_named(item, names) for item in value]
    return ClassName.of(value, names) if isinstance(value, int) else value
