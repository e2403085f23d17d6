"""Questions, from any format that gives a list of records."""

import json
import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, ValidationError, model_validator

from heartflow.reasoning.layout import split_options, strip_letters
from heartflow_evals.cases import Case, Dataset, Matcher
from heartflow_evals.errors import InputError
from heartflow_evals.settings import AnswerFormat, Settings
from heartflow_evals.sources.answers import deduce_format, resolve
from heartflow_evals.sources.document import Document, Record, Spec, describe, suggest
from heartflow_evals.sources.spelling import FIELD_OF, SPELLINGS, Spelling, choice_rank, plain

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
_QUOTED_ITEM = re.compile(r"'([^']*)'")


class Question(Spec):
    id: Text = Field("", description="Unique in the dataset. Derived from the content if absent.")
    group: Text = Field("", description="The row of the table that the case counts in.")
    context: Text = Field("", description="Put before the question.")
    question: Text
    choices: list[Text] = Field([], description="Without it, the answer is free text.")
    answer: list[Text] = Field([], description="A choice's text or letter. A list is any of them.")
    abstain: bool = Field(False, description="Correct when the rules abstain.")
    matcher: Text | None = Field(None, description="exact, number, regex, or a hook's matcher.")
    tolerance: Text | None = Field(None, description="For numbers: 0.01, or 1%.")
    note: str = Field("", description="For readers of the file.")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.abstain and self.answer:
            raise ValueError("a case with 'abstain: true' can't have an answer")
        if not self.abstain and not self.answer:
            raise ValueError("'answer' is missing (or write 'abstain: true')")
        if len(self.choices) == 1:
            raise ValueError("only one choice; give a list, or in a cell separate them with |")
        return self


class Header(Spec):
    format: Literal["1"] = "1"
    kind: Literal["question"] = "question"
    description: str = ""
    benchmark: bool = Field(False, description="Wrong answers are scored instead of failing.")
    answer_format: AnswerFormat | None = Field(None, description="How answers name a choice.")
    schema_: str = Field("", alias="$schema")
    cases: list[Any]


def read(document: Document, settings: Settings) -> Dataset:
    reader = _Reader(document, Spelling(settings.column))
    header = reader.header()
    records = document.content["cases"]
    specs = [found for at, record in enumerate(records) if (found := reader.question(at, record))]
    form = header.answer_format or settings.answer_format
    # In YAML an `answer` is a text or a letter by definition; elsewhere numbers may be indexes.
    if form is None and not (reader.strict and reader.answer_keys <= {"answer"}):
        rows = [
            (answer, spec.choices) for _, spec in specs if spec.choices for answer in spec.answer
        ]
        try:
            form = deduce_format(rows)
        except ValueError as error:
            first = next(at for at, spec in specs if spec.choices and spec.answer)
            raise InputError(
                *reader.problems, f"{reader.place(first, 'answer')}: {error}"
            ) from None
    cases = [case for at, spec in specs if (case := reader.case(at, spec, form))]

    warnings = []
    if reader.ignored:
        warnings.append(f"{document.path}: ignored the columns {', '.join(reader.ignored)}")
    if form in ("index0", "index1") and not (header.answer_format or settings.answer_format):
        warnings.append(f"{document.path}: answers read as {form}, the only reading that fits")
    dataset = Dataset("", tuple(cases), benchmark=header.benchmark, warnings=tuple(warnings))
    if reader.problems:
        raise BrokenCases(dataset, *reader.problems)
    return dataset


class BrokenCases(InputError):
    """Carries the cases that did load, so that their problems are reported in the same go."""

    def __init__(self, rest: Dataset, *problems: str) -> None:
        super().__init__(*problems)
        self.rest = rest


@lru_cache(maxsize=1024)
def _is_misspelt(key: str) -> bool:
    return bool(get_close_matches(plain(key), FIELD_OF, cutoff=0.82))


class _Reader:
    def __init__(self, document: Document, spelling: Spelling) -> None:
        self.document, self.spelling = document, spelling
        # YAML is written for this tool, so an unknown key is a slip. Exports carry other columns.
        self.strict = document.path.suffix.lower() in (".yaml", ".yml")
        self.problems: list[str] = []
        self.ignored: dict[str, None] = {}
        self.answer_keys: set[str] = set()

    def header(self) -> Header:
        content = self.document.content
        for key in [key for key in content if key not in Header.model_fields and key != "$schema"]:
            if self.strict or "cases" not in content:
                hint = suggest(key, ["cases", "benchmark", "answer_format", "description", "kind"])
                self.problems.append(f"{self.document.place(key)}: unknown key {key!r}; {hint}")
            else:
                self.ignored[key] = None
            del content[key]
        try:
            return self.document.validate(Header)
        except InputError as error:
            raise InputError(*self.problems, *error.problems) from None

    def place(self, index: int, field: object = None) -> str:
        record = self.document.content["cases"][index]
        keys = [key for key in record if self.spelling.field(key) == field] if field else []
        return self.document.place("cases", index, *keys[:1])

    def question(self, index: int, record: Any) -> tuple[int, Question] | None:
        if not isinstance(record, Record):
            if record is not None:
                self._problem(index, None, f"case {index + 1} is not a mapping with a 'question'")
            return None
        known = len(self.problems)
        values = self._fields(index, record)
        if len(self.problems) > known:
            return None
        if "choices" in values:
            values["choices"] = _choice_list(values["choices"])
        if "answer" in values:
            values["answer"] = self._answer_list(values)
        try:
            return index, Question.model_validate(values)
        except ValidationError as error:
            for problem in error.errors():
                field = problem["loc"][0] if problem["loc"] else None
                self._problem(index, field, describe(problem).removeprefix("the file: "))
            return None

    def _answer_list(self, values: dict[str, Any]) -> Any:
        answer = values["answer"]
        if not isinstance(answer, str):
            return answer
        # A spreadsheet cell holds several accepted answers as a JSON list.
        is_cell = self.document.path.suffix.lower() in (".csv", ".tsv")
        if is_cell and answer.startswith('["') and answer not in values.get("choices", ()):
            return _choice_list(answer)
        return [answer]

    def _fields(self, index: int, record: Record) -> dict[str, Any]:
        values, keys, columns = {}, dict[str, str](), {}
        for key in sorted(record, key=self.spelling.is_mapped, reverse=True):
            field, rank = self.spelling.field(key), choice_rank(key)
            where = (
                self.document.place("cases", index, key) if field is None or field in keys else ""
            )
            if field in keys:
                if not self.spelling.is_mapped(keys[field]):
                    self.problems.append(
                        f"{where}: both {keys[field]!r} and {key!r} give the {field}; "
                        f"keep one, or choose with --heartflow-column {field}=NAME"
                    )
            elif field is not None:
                values[field], keys[field] = record[key], key
            elif rank is not None:
                columns[rank] = record[key]
            elif self.strict or _is_misspelt(key):
                self.problems.append(
                    f"{where}: unknown key {key!r}; {suggest(key, list(SPELLINGS))}"
                )
            else:
                self.ignored[key] = None
        if columns:
            if "choices" in values or max(columns) - min(columns) >= len(columns):
                self._problem(index, None, "the choice columns have a gap, or repeat 'choices'")
            values["choices"] = [columns[rank] for rank in sorted(columns)]
        self.answer_keys.add(plain(keys.get("answer", "answer")))
        return {field: value for field, value in values.items() if value != ""}

    def case(self, index: int, spec: Question, form: AnswerFormat | None) -> Case | None:
        choices, answers = strip_letters(spec.choices), tuple(spec.answer)
        if len(set(choices)) < len(set(spec.choices)):
            choices = tuple(spec.choices)  # Those were initials, as in A. Smith and B. Smith.
        listed = split_options(spec.question)[1]
        try:
            if choices:
                bare = dict(zip(spec.choices, choices, strict=True)) if form is None else {}
                answers = tuple(
                    bare[answer]
                    if bare.get(answer, answer) != answer
                    else resolve(answer, choices, form)
                    for answer in answers
                )
            elif listed and not spec.matcher:
                choices, answers = _listed_answers(listed, answers, form)
        except ValueError as error:
            self._problem(index, "answer", str(error))
            return None
        name = spec.matcher.lower() if spec.matcher else "number" if spec.tolerance else None
        return Case(
            spec.id,
            spec.group,
            f"{spec.context}\n{spec.question}" if spec.context else spec.question,
            choices,
            answers,
            spec.abstain,
            Matcher(name, spec.tolerance) if name else None,
            choices_inline=bool(choices) and choices == listed,
            place=self.place(index),
        )

    def _problem(self, index: int, field: object, problem: str) -> None:
        self.problems.append(f"{self.place(index, field)}: {problem}")


def _listed_answers(
    listed: tuple[str, ...], answers: tuple[str, ...], form: AnswerFormat | None
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A list that ends the question is its choices, if the answer names one of them."""
    try:
        return listed, tuple(resolve(answer, listed, form) for answer in answers)
    except ValueError:
        return (), answers


def _choice_list(value: Any) -> Any:
    """Choices as a list, from a cell or from the mappings that hub datasets use."""
    if isinstance(value, dict):
        lettered = all(choice_rank(key) is not None for key in value)
        return [value[key] for key in sorted(value)] if lettered else value.get("text", value)
    if not isinstance(value, str):
        return value
    if value.startswith("['") and not _QUOTED_ITEM.sub("", value).strip("[], \n"):
        return _QUOTED_ITEM.findall(value)  # As pandas writes a list.
    if value.startswith("[") and value.endswith("]"):
        try:
            return json.loads(value, parse_int=str, parse_float=str)
        except (ValueError, RecursionError):
            pass  # Then it is plain text, such as [0, 1] | [1, 2].
    return value.split(next((mark for mark in "\n|;" if mark in value), "|"))
