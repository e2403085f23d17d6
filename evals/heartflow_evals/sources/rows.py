"""One row of a file -> the fields of a question, whatever shape the file gives them."""

import json
import re
from typing import Any, Self

from pydantic import Field, model_validator

from heartflow.cascade.prompts import is_chat
from heartflow_evals.errors import InputError
from heartflow_evals.sources.choices import cell_list, in_label_order, read_choices
from heartflow_evals.sources.columns import Columns
from heartflow_evals.sources.document import Record, Spec
from heartflow_evals.sources.fields import joined
from heartflow_evals.sources.header import Checks, Text, Texts, Tolerance
from heartflow_evals.sources.json_file import parse_json
from heartflow_evals.sources.scalars import Bare, ClassName, typed
from heartflow_evals.sources.spelling import family, plain

_NO = ("false", "no", "n", "0", "null", "none", "-", "否")
_YES = ("true", "yes", "y", "1", "x", "是")


class Question(Spec):
    id: Text = Field("", description="Unique in the dataset. Derived from the content if absent.")
    group: Text = Field("", description="The row of the table that the case counts in.")
    context: Text = Field("", description="Put before the question.")
    question: Text
    input: Any = Field(None, description="Text, any JSON value, or a list of chat messages.")
    choices: list[Text] = Field(
        default_factory=list, description="Without it, the answer is free text."
    )
    answer: Texts = Field(
        default_factory=list, description="A choice's text or letter. A list is any of them."
    )
    expected: Any = Field(None, description="A mapping or list, compared field by field.")
    all_of: Texts | None = Field(None, description="Labels or choices that must all be given.")
    abstain: bool = Field(False, description="Correct when the rules abstain.")
    out_of_scope: bool = Field(False, description="Correct when the whole cascade abstains.")
    matcher: Text | None = Field(None, description="exact, number, regex, or a hook's matcher.")
    tolerance: Tolerance = Field(None, description="For numbers: 0.01, 1%, or one by field.")
    checks: Checks = Field(default_factory=list, description="Each sees the whole output.")
    tags: Texts = Field(
        default_factory=list, description="Markers for pytest's -m, and selectors for gates."
    )
    xfail: Text | None = Field(None, description="Why the case is expected to fail.")
    skip: Text | None = Field(None, description="Why the case is not run.")
    working: str = Field("", description="The worked solution, shown in an N-shot prompt.")
    note: str = Field("", description="For readers of the file.")

    @property
    def has_answer(self) -> bool:
        return bool(self.answer) or self.expected is not None or self.all_of is not None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for name in ("abstain", "out_of_scope"):
            if getattr(self, name) and self.has_answer:
                raise ValueError(f"a case with '{name}: true' can't have an answer")
        if self.abstain and self.out_of_scope:
            raise ValueError("write either 'abstain: true' or 'out_of_scope: true'")
        if len(self.choices) == 1:
            raise ValueError("only one choice; give a list, or in a cell separate them with |")
        if self.context and self.input is not None:
            raise ValueError("a structured input can't have a context; make it part of the input")
        if self.expected is not None and (self.choices or self.matcher):
            raise ValueError("a structured 'expected' can't have choices or a matcher")
        return self


class RowReader:
    def __init__(self, columns: Columns, *, whole_lists: bool) -> None:
        self.columns, self.rows = columns, columns.rows
        expected = [key for key, field in columns.fields.items() if field == "expected"]
        # In format 1 a flat list under `expected` is "any of", as under `answer`. It is one value
        # only where the file couldn't be from then.
        self.whole_lists = (
            whole_lists
            or self.rows.is_python
            or "expected" in columns.picks
            or any(_is_nested(row.get(key)) for row in columns.records for key in expected)
        )
        fields = (*columns.picks, *columns.fields.values())
        self.is_all_sets = [field for field in fields if family(field) == "answer"] == ["all_of"]
        self.has_json_inputs = "input_json" in map(plain, columns.fields)
        # In a column that has A-17 or 01234, 90210 is text too. Each has its first such cell.
        parts = [key for key, field in columns.fields.items() if "." in field]
        self.texts: dict[str, str] = {}
        for key in parts if self.rows.has_cells else ():
            for row in columns.records:
                if isinstance(typed(Bare(row.get(key, 0))), str):
                    self.texts.setdefault(key, row[key])
        self.any_of_lists = 0
        self.class_names: list[str] = []

    def values(self, record: Record) -> dict[str, Any]:
        """What `Question` validates. Raises ValueError."""
        values = self._gather(record)
        if self.rows.has_cells:
            self._open_cells(values)
        self._shape_input(values)
        self._shape_answer(values)
        if isinstance(values.get("context"), list) and not self.columns.strict:
            values["context"] = joined(values["context"])
        if not isinstance(values.get("working", ""), str):
            del values["working"]
        if values.get("context") == "":
            del values["context"]
        for name in ("xfail", "skip"):
            if isinstance(reason := values.get(name), str):
                word = reason.strip().lower()
                values[name] = None if word in _NO else f"marked {name}" if word in _YES else reason
        if isinstance(tags := values.get("tags"), str):
            values["tags"] = _filled(cell_list(tags, "\n|;,"))
        return values

    def _gather(self, record: Record) -> dict[str, Any]:
        columns, values, labelled = self.columns, dict[str, Any](), dict[str, Any]()
        found: list[tuple[str, str | None, Any]]
        found = [(field, field, pick.take(record)) for field, pick in columns.picks.items()]
        found += [(key, columns.fields.get(key), value) for key, value in record.items()]
        given = dict[str, str]()
        for key, field, value in found:
            if value is None or value == "":
                continue
            if field is None:
                if key in columns.choice_labels:
                    labelled[columns.choice_labels[key]] = value
            elif "." in field:
                is_cell = self.rows.has_cells and isinstance(value, str)
                _put(values, field, Bare(value) if is_cell and key not in self.texts else value)
            elif (first := given.setdefault(family(field), key)) != key:
                raise ValueError(
                    f"{key!r} gives the {family(field)} a second time, after {first!r}; keep one, "
                    f"or choose with --heartflow-column {family(field)}=NAME"
                )
            else:
                values[field] = value
        if labelled and "choices" not in values:
            values["choices"] = in_label_order(labelled)
        return values

    def _open_cells(self, values: dict[str, Any]) -> None:
        """A cell holds a list or a mapping as JSON."""
        for name in values.keys() & ("checks", "tolerance", "expected"):
            if (value := self._json(values.get(name))) is not None and (
                name != "expected" or self.whole_lists or _is_nested(value)
            ):
                values[name] = value
        for name in values.keys() & ("input", "question"):
            value = self._json(values[name])
            is_record = name == "input" and isinstance(values.get("expected"), dict | list)
            is_said = "input" in self.columns.picks or (name == "input" and self.has_json_inputs)
            if value is not None and (is_record or is_chat(value) or is_said):
                values[name] = value
        for name in values.keys() & ("answer", "expected"):
            answer = values[name]
            is_list = isinstance(answer, str) and answer.startswith('["')
            if is_list and answer not in values.get("choices", ()):
                values[name] = cell_list(values[name])
        if self.is_all_sets and values.keys().isdisjoint(("abstain", "out_of_scope")):
            values.setdefault("all_of", [])  # An empty cell is an empty set.

    def _json(self, cell: Any) -> Any:
        if not isinstance(cell, str) or not cell.startswith(("{", "[")):
            return None
        try:
            return parse_json(self.rows.path, cell).content
        except InputError:
            return None  # Then it is text that starts with a bracket.

    def _shape_input(self, values: dict[str, Any]) -> None:
        if is_chat(values.get("question")):
            values["input"] = values.pop("question")
        elif "question" in self.columns.picks and "question" in values:
            values["question"] = joined(values["question"])
        elif isinstance(values.get("question"), dict) and not self.columns.strict:
            raise ValueError(
                "the question is a mapping; name its text with a dotted path, as in "
                "--heartflow-column question=question.text, or pass it whole with input=question"
            )
        value = values.pop("input", None)
        if isinstance(value, dict | list):
            value = typed(value)
            is_dialogue = is_chat(value) and len(value) > 1 and value[-1]["role"] == "assistant"
            if is_dialogue and not self.columns.gives("answer") and not self.columns.strict:
                values["answer"] = _content(value.pop())  # As in a file for fine-tuning.
            elif is_dialogue and not self.columns.strict and _gives_away(value[-1], values):
                value.pop()
            values["input"], values["question"] = value, _readable(value)
        elif value is not None:
            values["question"] = value

    def _shape_answer(self, values: dict[str, Any]) -> None:
        if isinstance(values.get("answer"), dict) and not self.columns.strict:
            values["expected"] = values.pop("answer")
        expected = values.pop("expected", None)
        is_one_value = self.whole_lists or "input" in values or _is_nested(expected)
        if isinstance(expected, dict | list) and is_one_value:
            values["expected"] = typed(expected)
        elif expected is not None:
            self.any_of_lists += isinstance(expected, list) and len(expected) > 1
            values["answer"] = expected
        if isinstance(values.get("all_of"), str):
            values["all_of"] = _filled(cell_list(values["all_of"], "\n|;,"))
        labels = list[str]()
        if "choices" in values:
            values["choices"], labels = read_choices(values["choices"])
        given = values.get("answer", values.get("all_of"))
        answers = given if isinstance(given, list) else [given]
        # A choice that is named by its own label needs no guessing later.
        picked = [self._pointer(one, values.get("choices"), labels) for one in answers]
        if picked and None not in picked:
            values["picked"] = picked

    def _pointer(self, answer: Any, choices: Any, labels: list[str]) -> int | None:
        if isinstance(answer, ClassName):
            if not choices:
                self.class_names = answer.names
            return answer.number if choices and 0 <= answer.number < len(choices) else None
        is_text = self.columns.strict and labels and answer in choices
        return labels.index(answer) if answer in labels and not is_text else None


def _gives_away(message: dict[str, Any], values: dict[str, Any]) -> bool:
    """A last turn of the assistant's may be its reply, and not a start for it to go on from."""
    answer = values.get("answer")
    pattern = rf"(?<!\w){re.escape(answer)}(?!\w)" if isinstance(answer, str) else None
    return bool(pattern and re.search(pattern, _content(message), re.ASCII))


def _is_nested(value: Any) -> bool:
    if isinstance(value, list):
        return not value or any(isinstance(item, dict | list) for item in value)
    return isinstance(value, dict)


def _filled(items: Any) -> Any:
    return [item for item in items if str(item).strip()] if isinstance(items, list) else items


def _put(values: dict[str, Any], path: str, value: Any) -> None:
    *steps, last = path.split(".")
    for step in steps:
        values = values.setdefault(step, {})
        if not isinstance(values, dict):
            raise ValueError(f"{step!r} is given both whole and in parts")
    values[last] = value


def _readable(value: Any) -> str:
    if not is_chat(value):
        return json.dumps(value, ensure_ascii=False, default=str)
    if len(value) == 1:
        return _content(value[0])
    return "\n".join(f"{message['role']}: {_content(message)}" for message in value)


def _content(message: dict[str, Any]) -> str:
    content = message.get("content")
    if isinstance(content, list):
        return "\n".join(str(p.get("text", "") if isinstance(p, dict) else p) for p in content)
    if content is not None and not isinstance(content, str):
        content = message["content"] = json.dumps(content, ensure_ascii=False, default=str)
    return content or ""
