"""What a case file or a recipe says above its cases."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from heartflow_evals.errors import InputError
from heartflow_evals.settings import AnswerFormat, Settings
from heartflow_evals.sources.document import Document, Record, Spec, read_text, suggest
from heartflow_evals.sources.fields import Fields
from heartflow_evals.sources.json_file import parse_json
from heartflow_evals.sources.scalars import typed
from heartflow_evals.sources.yaml_file import parse_yaml

# In these checks `1.10` and `true` are text to look for.
_TEXT_IN_CHECKS = ("name", "contains", "not_contains", "regex", "rubric", "math", "reference")


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _checks(value: Any) -> list[Any]:
    checks = [{"python": check} if callable(check) else check for check in _listed(value)]
    if not all(check and isinstance(check, dict) for check in checks):
        raise ValueError("write each check as a mapping, such as {contains: tracking}")
    return [
        typed(check) | {key: _text(check[key]) for key in _TEXT_IN_CHECKS if key in check}
        for check in checks
    ]


def _text(value: Any) -> Any:
    if isinstance(value, list):
        return [_text(item) for item in value]
    return str(value) if isinstance(value, str) else typed(value)


def _known_reading(how: str) -> str:
    from heartflow.models.reading import check_read

    check_read(how)
    return how


def check_tolerance(text: str) -> str:
    if not re.fullmatch(r"(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,3})? ?%?", text):
        raise ValueError(f"the tolerance {text!r} must look like 0.01 or 1%")
    return text


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[list[Text], BeforeValidator(_listed)]
Checks = Annotated[list[dict[str, Any]], BeforeValidator(_checks)]
Read = Annotated[Text, AfterValidator(_known_reading)]
Tolerance = Text | dict[str, Text] | None


class Header(Spec):
    format: Literal["1"] = "1"
    kind: Literal["question"] = "question"
    description: str = ""
    benchmark: bool = Field(False, description="Wrong answers are scored instead of failing.")
    answer_format: AnswerFormat | None = Field(None, description="How answers name a choice.")
    select_all: bool | None = Field(None, description="Always ask for all the right choices.")
    labels: Text | list[Text] = Field([], description="The classes, or a file that lists them.")
    out_of_scope: Texts = Field([], description="Answers that mean `out_of_scope: true`.")
    read: Read | None = Field(None, description="How a reply becomes the answer, such as boxed.")
    checks: Checks = Field([], description="For every case.")
    tolerance: Tolerance = Field(None, description="For every case: 0.01, 1%, or one by field.")
    tags: Texts = Field([], description="For every case.")
    skip_bad_rows: bool = Field(False, description="Leave out rows that can't be read.")
    examples: Annotated[list[Any], BeforeValidator(_listed)] = Field(
        [], description="For --heartflow-shots: cases, or where the dev split is."
    )
    source: Texts = Field([], description="A file, a folder or hf:ID. Of a list, the first found.")
    rows: Text | None = Field(None, description="The dotted path of the rows in a JSON source.")
    fields: Fields = Field({}, description="Where each field of a case is in a row.")
    ignore: Texts = Field([], description="Columns that are no part of a case.")
    homepage: str = Field("", description="Where the data is published.")
    licence: str = ""
    protocol: str = Field("", description="How the authors run and score it.")
    size: int | None = Field(None, description="How many cases the published set has.")
    schema_: str = Field("", alias="$schema")
    cases: list[Any] = Field([])


def read_header(document: Document, settings: Settings) -> tuple[Header, list[str], list[str]]:
    """The header with its labels read, then its unknown keys as problems or as ignored keys."""
    content = document.content
    known = [field.alias or name for name, field in Header.model_fields.items()]
    if "cases" in content and not document.is_yaml:
        # An export's own description of where it came from.
        known = [key for key in known if key not in ("source", "rows", "size", "fields")]
    problems, ignored = [], []
    for key in [key for key in content if key not in known]:
        if document.is_yaml or "cases" not in content:
            problems.append(f"{document.place(key)}: unknown key {key!r}; {suggest(key, known)}")
        else:
            ignored.append(key)
    if ("cases" in content) == ("source" in content and "source" in known):
        problems.append(
            f"{document.place()}: 'cases' is missing (or, in a recipe, 'source')"
            if "cases" not in content
            else f"{document.place('source')}: a file has either 'cases' or a 'source'"
        )
        raise InputError(*problems)
    kept = Record(content.line, ((key, value) for key, value in content.items() if key in known))
    kept.lines = content.lines
    try:
        header = replace(document, content=kept).validate(Header)
    except InputError as error:
        raise InputError(*problems, *error.problems) from None
    labels = header.labels
    if isinstance(labels, str):
        path = document.path.parent / labels
        if not path.is_file():
            where = document.place("labels")
            raise InputError(f"{where}: labels are a list or a file, and there is no {path}")
        labels = _labels_in(path, settings)
    if labels:
        header = header.model_copy(update={"labels": _distinct(labels, document.place("labels"))})
    return header, problems, ignored


def labels_of(header: Header, settings: Settings) -> tuple[str, ...]:
    """A file's own labels or, without them, those of --heartflow-labels."""
    given = settings.labels
    if header.labels or not given:
        return tuple(header.labels)
    if isinstance(given, tuple):
        return tuple(_distinct(given, "labels"))
    for path in (Path(given), settings.root / given):
        if len(str(given)) < 255 and path.is_file():
            return tuple(_distinct(_labels_in(path, settings), str(path)))
    if "," not in str(given):
        raise InputError(f"--heartflow-labels: there is no file {given}; or write A,B,C")
    return tuple(_distinct(str(given).split(","), "--heartflow-labels"))


def _labels_in(path: Path, settings: Settings) -> list[str]:
    text = read_text(path, settings.encoding)
    parser = {".json": parse_json, ".yaml": parse_yaml, ".yml": parse_yaml}.get(path.suffix.lower())
    labels = parser(path, text).content if parser else text.splitlines()
    if isinstance(labels, dict):
        labels = labels.get("labels")
    if not isinstance(labels, list) or not all(isinstance(label, str) for label in labels):
        raise InputError(f"{path}:1: expected a list of labels")
    is_heading = path.suffix.lower() == ".csv" and text.lower().startswith(("label\n", "labels\n"))
    return labels[is_heading:]


def _distinct(labels: Sequence[str], place: str) -> list[str]:
    found = list(dict.fromkeys(filter(None, map(str.strip, labels))))
    if not found:
        raise InputError(f"{place}: there are no labels")
    return found
