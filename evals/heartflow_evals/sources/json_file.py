"""JSON and JSON Lines as Documents."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from heartflow_evals.errors import InputError
from heartflow_evals.sources.document import MAX_DEPTH, Document, Record, excerpt, too_deep
from heartflow_evals.sources.scalars import Bare

_STRUCTURE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}\[\]]')
_FIRST_LINE = re.compile(r"\s*+\{[^\n]*\}[ \t]*\n")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def parse_json(path: Path, text: str, first_line: int = 1) -> Document:
    # The decoder finishes objects in the order of their closing braces.
    lines = iter(list(_object_lines(path, text, first_line)))
    problems = []

    def record(pairs: list[tuple[str, Any]]) -> Record:
        line = next(lines)
        if len(dict(pairs)) < len(pairs):
            key = Counter(key for key, _ in pairs).most_common(1)[0][0]
            problems.append(f"{path}:{line}: repeated key {key!r}")
        found = Record(line, ((key, _text(value)) for key, value in pairs if value is not None))
        if len(found) < len(pairs):
            found.nulls = tuple(key for key, _ in pairs if key not in found)
        return found

    try:
        content = json.loads(
            text, object_pairs_hook=record, parse_int=Bare, parse_float=Bare, parse_constant=_word
        )
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and error.lineno > 1 and _FIRST_LINE.match(text):
            return parse_json_lines(path, text)  # As pandas and `datasets` write a .json file.
        line = first_line + error.lineno - 1
        near = excerpt(text, error.lineno, error.colno)
        raise InputError(f"{path}:{line}: not valid JSON: {error.msg}{near}") from None
    return Document(path, content, tuple(problems))


def parse_json_lines(path: Path, text: str) -> Document:
    rows, bad_rows = [], list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = parse_json(path, line, number)
        except InputError as error:
            bad_rows += error.problems
            continue
        if row.problems:
            bad_rows.append(row.problems[0])
        elif isinstance(row.content, Record):
            rows.append(row.content)
        else:
            bad_rows.append(f"{path}:{number}: expected one JSON object a line")
    return Document(path, rows, bad_rows=tuple(bad_rows))


def _word(constant: str) -> str | None:
    """pandas writes a missing value as NaN."""
    return None if constant == "NaN" else constant


def _text(value: Any) -> Any:
    if isinstance(value, list):
        return [_text(item) for item in value]
    if isinstance(value, str):
        # Half of an escaped emoji can be neither sent nor written.
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    return Bare(json.dumps(value)) if isinstance(value, bool) else value


def _object_lines(path: Path, text: str, line: int) -> Iterator[int]:
    """The line on which each object opens, in the order in which they close."""
    opened, position = [], 0
    for token in _STRUCTURE.finditer(text):
        mark = text[token.start()]
        if mark in "{[":
            line += text.count("\n", position, token.start())
            position = token.start()
            opened.append(line)
            if len(opened) > MAX_DEPTH:
                raise too_deep(path, line)
        elif mark != '"' and opened:
            start = opened.pop()
            if mark == "}":
                yield start
