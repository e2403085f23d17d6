"""Questions, from any format that gives a list of records."""

from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, ValidationError, model_validator

from heartflow.reasoning.layout import split_options, strip_letters
from heartflow_evals.cases import Case, Dataset, Matcher
from heartflow_evals.errors import InputError
from heartflow_evals.settings import AnswerFormat, Settings
from heartflow_evals.sources.answers import deduce_format, is_letter, resolve
from heartflow_evals.sources.choices import choice_columns, choice_list, in_label_order
from heartflow_evals.sources.document import Document, Record, Spec, describe, suggest
from heartflow_evals.sources.spelling import FIELD_OF, SPELLINGS, Spelling, plain

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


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


class BrokenCases(InputError):
    """Carries the cases that did load, so that their problems are reported in the same go."""

    def __init__(self, rest: Dataset, *problems: str) -> None:
        super().__init__(*problems)
        self.rest = rest


def read(document: Document, settings: Settings) -> Dataset:
    return _Reader(document, settings).dataset()


class _Reader:
    def __init__(self, document: Document, settings: Settings) -> None:
        self.document, self.settings = document, settings
        # YAML is written for this tool, so an unknown key is a slip. Exports carry other columns.
        self.strict = document.path.suffix.lower() in (".yaml", ".yml")
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self.ignored: list[str] = []
        self.header = self._header()
        self.records = document.content["cases"]
        keys = [key for record in self.records if isinstance(record, Record) for key in record]
        self.labels = choice_columns(dict.fromkeys(keys))
        self.unknown: set[str] = set()
        self.fields = self._fields(list(dict.fromkeys(keys)))

    def dataset(self) -> Dataset:
        found = ((at, self._question(at, record)) for at, record in enumerate(self.records))
        specs = {at: spec for at, spec in found if spec}
        form = self.header.answer_format or self.settings.answer_format or self._deduce(specs)
        cases = [case for at, spec in specs.items() if (case := self._case(at, spec, form))]
        if self.ignored:
            self.warnings.append(f"ignored the columns {', '.join(self.ignored)}")
        warnings = tuple(f"{self.document.path}: {warning}" for warning in self.warnings)
        dataset = Dataset("", tuple(cases), benchmark=self.header.benchmark, warnings=warnings)
        if self.problems:
            raise BrokenCases(dataset, *self.problems)
        return dataset

    def _header(self) -> Header:
        content = self.document.content
        for key in [key for key in content if key not in Header.model_fields and key != "$schema"]:
            if self.strict or "cases" not in content:
                hint = suggest(key, ["cases", "benchmark", "answer_format", "description", "kind"])
                self.problems.append(f"{self.document.place(key)}: unknown key {key!r}; {hint}")
            else:
                self.ignored.append(key)
            del content[key]
        try:
            return self.document.validate(Header)
        except InputError as error:
            raise InputError(*self.problems, *error.problems) from None

    def _fields(self, keys: list[str]) -> dict[str, str]:
        """The field that each key of the file gives. A mapped column displaces the usual ones."""
        spelling = Spelling(self.settings.column)
        mapped = {spelling.field(key) for key in keys if spelling.is_mapped(key)}
        for field, column in self.settings.column.items():
            if field not in mapped and not self.strict:
                where = self.document.place("cases", 0)
                raise InputError(f"{where}: no column {column!r}; {suggest(column, keys)}")
        fields = {}
        for key in keys:
            name = spelling.field(key)
            if name and (name not in mapped or spelling.is_mapped(key)):
                fields[key] = name
            elif key not in self.labels:
                is_slip = self.strict or get_close_matches(plain(key), FIELD_OF, cutoff=0.82)
                if is_slip and not name:
                    self.unknown.add(key)
                else:
                    self.ignored.append(key)
        return fields

    def _question(self, index: int, record: Any) -> Question | None:
        if not isinstance(record, Record):
            if record is not None:
                self._problem(index, None, f"case {index + 1} is not a mapping with a 'question'")
            return None
        for key in self.unknown.intersection(record):
            where = self.document.place("cases", index, key)
            self.problems.append(f"{where}: unknown key {key!r}; {suggest(key, list(SPELLINGS))}")
        try:
            if self.unknown.isdisjoint(record):
                return Question.model_validate(self._values(record))
        except ValidationError as error:
            for problem in error.errors():
                field = problem["loc"][0] if problem["loc"] else None
                self._problem(index, field, describe(problem).removeprefix("the file: "))
        except ValueError as error:
            self._problem(index, None, str(error))
        return None

    def _values(self, record: Record) -> dict[str, Any]:
        values, labelled = dict[str, Any](), {}
        for key, value in record.items():
            field = self.fields.get(key)
            if field in values:
                raise ValueError(
                    f"{key!r} gives the {field} a second time; keep one, "
                    f"or choose with --heartflow-column {field}=NAME"
                )
            if field and value != "":
                values[field] = value
            elif key in self.labels and value != "":
                labelled[self.labels[key]] = value
        if "choices" in values:
            values["choices"] = choice_list(values["choices"])
        elif labelled:
            values["choices"] = in_label_order(labelled)
        if isinstance(answer := values.get("answer"), str):
            # A spreadsheet cell holds several accepted answers as a JSON list.
            is_cell = self.document.path.suffix.lower() in (".csv", ".tsv")
            several = (
                is_cell and answer.startswith('["') and answer not in values.get("choices", ())
            )
            values["answer"] = choice_list(answer) if several else [answer]
        return values

    def _deduce(self, specs: dict[int, Question]) -> AnswerFormat | None:
        keys = {plain(key) for key, field in self.fields.items() if field == "answer"}
        if self.strict and keys <= {"answer"}:
            return None  # By definition, that is a choice's text or its letter.
        chosen = {at: spec for at, spec in specs.items() if spec.choices and spec.answer}
        try:
            form = deduce_format(
                [(a, spec.choices) for spec in chosen.values() for a in spec.answer]
            )
        except ValueError as error:
            raise InputError(
                *self.problems, f"{self._place(min(chosen), 'answer')}: {error}"
            ) from None
        if form in ("index0", "index1"):
            self.warnings.append(f"answers read as {form}, the only reading that fits")
        return form

    def _case(self, index: int, spec: Question, form: AnswerFormat | None) -> Case | None:
        listed = split_options(spec.question)[1]
        try:
            choices, answers = (
                _given_choices(spec, form) if spec.choices else _listed_choices(spec, listed, form)
            )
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
            place=self._place(index),
        )

    def _place(self, index: int, field: object = None) -> str:
        keys = (
            [key for key in self.records[index] if self.fields.get(key) == field] if field else []
        )
        return self.document.place("cases", index, *keys[:1])

    def _problem(self, index: int, field: object, problem: str) -> None:
        self.problems.append(f"{self._place(index, field)}: {problem}")


_Texts = tuple[str, ...]


def _given_choices(spec: Question, form: AnswerFormat | None) -> tuple[_Texts, _Texts]:
    """The choices without prefixes such as `A. `, and the answers as their texts."""
    choices = strip_letters(spec.choices)
    if len(set(choices)) < len(set(spec.choices)):
        choices = tuple(spec.choices)  # Those were initials, as in A. Smith and B. Smith.
    prefixed = {
        whole: bare for whole, bare in zip(spec.choices, choices, strict=True) if whole != bare
    }
    return choices, tuple(
        prefixed.get(answer) or resolve(answer, choices, form) for answer in spec.answer
    )


def _listed_choices(
    spec: Question, listed: _Texts, form: AnswerFormat | None
) -> tuple[_Texts, _Texts]:
    """A list that ends the question is its choices, unless the answer is plainly something else."""
    try:
        if listed and not spec.matcher:
            return listed, tuple(resolve(answer, listed, form) for answer in spec.answer)
    except ValueError:
        if any(is_letter(answer) or answer in listed for answer in spec.answer):
            raise
    return (), tuple(spec.answer)
