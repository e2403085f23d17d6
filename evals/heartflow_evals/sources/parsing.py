"""Which files hold cases, and the parser for each."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from heartflow_evals.errors import InputError
from heartflow_evals.sources.document import Document, read_text
from heartflow_evals.sources.fields import Pick
from heartflow_evals.sources.json_file import parse_json, parse_json_lines
from heartflow_evals.sources.scalars import typed
from heartflow_evals.sources.spelling import FIELD_OF, plain
from heartflow_evals.sources.spreadsheet import parse_csv
from heartflow_evals.sources.tabular import parse_parquet
from heartflow_evals.sources.yaml_file import parse_yaml

SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".csv", ".tsv", ".xlsx", ".parquet")
ANY_SUFFIX = f"{', '.join(SUFFIXES[:-1])} or {SUFFIXES[-1]}"
TASK_FILE = "task.json"

_WAYS_OUT = {
    ".txt": "if it holds JSON or a table, rename it to end in",
    **dict.fromkeys((".gz", ".zip", ".zst", ".bz2", ".xz", ".tar"), "unpack it, to get"),
}
_ARRAY = re.compile(r"\s*+\[\s*+\{")


def dataset_name(path: Path) -> str:
    path = path.resolve() if path.name in ("", "..") else path.absolute()
    if path.name == TASK_FILE:
        return path.parent.name
    return path.name if path.is_dir() else path.stem.removesuffix(".heartflow")


def is_case_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def is_hidden(name: str) -> bool:
    """`_` marks a dataset's supporting files, and `~` a spreadsheet's lock file."""
    return name.startswith((".", "_", "~"))


def case_files(path: Path) -> list[Path]:
    if not path.is_dir() and path.name != TASK_FILE:
        return [path]
    folder = path if path.is_dir() else path.parent
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if is_case_file(file) and not any(map(is_hidden, file.relative_to(folder).parts))
    ]
    # A BIG-bench task's folder also holds results and raw data; its subtasks are part of it.
    tasks = {file.parent for file in files if file.name == TASK_FILE}
    return [file for file in files if file.name == TASK_FILE or tasks.isdisjoint(file.parents)]


def parse(path: Path, encoding: str, picks: Mapping[str, Pick]) -> list[Document]:
    """`picks` helps to find a table's header. Only a workbook gives several Documents."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        way_out = _WAYS_OUT.get(suffix, "convert it to")
        raise InputError(f"{path}: not a kind of file that holds cases: {way_out} {ANY_SUFFIX}")
    if suffix == ".parquet":
        return [parse_parquet(path)]
    if suffix == ".xlsx":
        from heartflow_evals.sources.workbook import parse_workbook

        return parse_workbook(path, picks)
    text = read_text(path, encoding)
    if "\0" in text:
        raise InputError(f"{path}:1: holds NUL bytes; for UTF-16, set --heartflow-encoding=utf-16")
    if suffix in (".csv", ".tsv"):
        return [parse_csv(path, text, picks)]
    if suffix == ".jsonl" and _ARRAY.match(text):
        suffix = ".json"
    parser = {".json": parse_json, ".jsonl": parse_json_lines}.get(suffix, parse_yaml)
    document = parser(path, text)
    if suffix == ".jsonl":
        _add_labels(document, path.with_name(f"{path.stem}-labels.lst"))
    return [document]


def _add_labels(document: Document, path: Path) -> None:
    """PIQA and Social IQa keep their answers in a file of their own, one on each line."""
    rows = document.content
    if not path.is_file() or any("answer" in map(FIELD_OF.get, map(plain, row)) for row in rows):
        return
    labels = read_text(path).split()
    if len(labels) != len(rows) or document.bad_rows:
        problem = f"{path}: {len(labels):,} labels for {len(rows):,} readable rows"
        raise InputError(*document.bad_rows[:1], problem)
    for row, label in zip(rows, labels, strict=True):
        row["label"] = label


def read_value(path: Path) -> Any:
    """The one JSON value in a JSON or YAML file, such as a schema."""
    parser = parse_json if path.suffix.lower() == ".json" else parse_yaml
    return typed(parser(path, read_text(path)).content)
