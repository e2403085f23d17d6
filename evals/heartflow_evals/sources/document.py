"""A parsed file that remembers its lines, so that every problem can name one."""

import codecs
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from heartflow_evals.errors import InputError

MAX_BYTES = 256 * 2**20
MAX_DEPTH = 32

Model = TypeVar("Model", bound=BaseModel)


class Spec(BaseModel):
    """The base of every schema of a case file."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Record(dict[str, Any]):
    """A mapping from a file. `lines` has the line of each key, where the format gives one."""

    __slots__ = ("line", "lines", "nulls")

    def __init__(self, line: int, pairs: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__(pairs)
        self.line = line
        self.lines: dict[str, int] = {}
        # Keys without a value count as absent, except in a structured input or expected value.
        self.nulls: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Document:
    """`content` is lists, Records and text: no scalar is ever a number or a boolean."""

    path: Path
    content: Any
    # Found while parsing, and reported together with those that validation finds.
    problems: tuple[str, ...] = ()
    # Rows that couldn't be parsed and are not in `content`. They can be skipped on request.
    bad_rows: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    # Set in a workbook with several sheets of cases.
    sheet: str = ""
    # Written in Python, where a list under `expected` has never meant "any of".
    is_python: bool = False

    @property
    def is_yaml(self) -> bool:
        return self.path.suffix.lower() in (".yaml", ".yml")

    @property
    def has_cells(self) -> bool:
        return self.path.suffix.lower() in (".csv", ".tsv", ".xlsx")

    @property
    def name(self) -> str:
        return f"{self.path}[{self.sheet}]" if self.sheet else str(self.path)

    def place(self, *steps: str | int) -> str:
        """`file:line` of the value reached by these keys and indexes, or of the nearest to it."""
        value, line = self.content, getattr(self.content, "line", 1)
        for step in steps:
            if isinstance(value, Record) and step in value:
                value, line = value[str(step)], value.lines.get(str(step), line)
            elif isinstance(value, list) and isinstance(step, int) and step < len(value):
                value = value[step]
                line = getattr(value, "line", line)
        return f"{self.name}:{line}"

    def validate(self, schema: type[Model]) -> Model:
        try:
            return schema.model_validate(self.content)
        except ValidationError as error:
            raise InputError(
                *(
                    f"{self.place(*problem['loc'])}: {describe(problem, self.is_yaml)}"
                    for problem in error.errors()
                )
            ) from None


def describe(problem: Any, is_yaml: bool = True) -> str:
    """One of pydantic's errors, in a user's words."""
    key = next((step for step in reversed(problem["loc"]) if isinstance(step, str)), "the file")
    match problem["type"]:
        case "extra_forbidden":
            return f"unknown key {key!r}"
        case "missing":
            return f"{key!r} is missing"
        case "model_type" | "dict_type":
            return f"{key}: expected a mapping of keys to values"
        case "bool_parsing" | "bool_type":
            return f"{key}: write yes or no, or leave it empty"
        case "string_type" if not is_yaml:
            return f"{key}: expected text"
        case "string_type":
            return (
                f"{key}: expected text; in YAML, quote text that holds ': ' or starts with [ or {{"
            )
    return f"{key}: {problem['msg'].removeprefix('Value error, ')}"


def suggest(word: str, known: Sequence[str]) -> str:
    close = get_close_matches(word, known, n=1)
    return f"did you mean {close[0]!r}?" if close else f"known: {', '.join(known[:40])}"


def check_size(path: Path) -> None:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES // 2**20} MB; split it")


def read_text(path: Path, encoding: str = "utf-8") -> str:
    try:
        check_size(path)
        return path.read_text("utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeError as error:
        read = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
        line = read.count(b"\n") + 1
        raise InputError(
            f"{path}:{line}: not {encoding.upper()} text. Save it as UTF-8, or name its encoding "
            "with --heartflow-encoding (gb18030, cp1252, utf-16, ...)"
        ) from None


def excerpt(text: str, line: int, column: int = 0) -> str:
    """The text at a syntax error, quoted so that tabs and no-break spaces show."""
    shown = "".join(text.split("\n", line)[line - 1 : line])[max(column - 30, 0) :][:60]
    return f", near {shown!r}" if shown else ""


def too_deep(path: Path, line: int) -> InputError:
    return InputError(f"{path}:{line}: nested deeper than the limit of {MAX_DEPTH} levels")
