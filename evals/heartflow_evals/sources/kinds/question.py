"""Questions, from any format that gives a list of records."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from heartflow.cascade.prompts import is_chat
from heartflow.reasoning.layout import split_options, strip_labels, strip_letters
from heartflow_evals.cases import Case, Dataset, Matcher
from heartflow_evals.errors import InputError
from heartflow_evals.settings import AnswerFormat, Settings
from heartflow_evals.sources.advice import doubts, recipe_text
from heartflow_evals.sources.answers import (
    HIDDEN,
    deduce_format,
    folded,
    is_letter,
    resolve,
    several_letters,
    usual_format,
)
from heartflow_evals.sources.columns import Columns
from heartflow_evals.sources.document import Document, Record, describe, suggest
from heartflow_evals.sources.faults import BrokenCases, HiddenLabels, counted
from heartflow_evals.sources.header import Header, check_tolerance, labels_of, read_header
from heartflow_evals.sources.rows import Question, RowReader
from heartflow_evals.sources.spelling import SPELLINGS, family, plain

_NUMBER = re.compile(r"[-+]?[\d.,]+")
_AMOUNT = re.compile(r"[-$€£¥]*\d[\d.,\s]*%?")
_FIRST_OPTION = re.compile(r"(?<!\S)\(?A[.)．、]")
_CHECK_NAMES = ("equals", "contains", "not_contains", "regex", "json_schema", "token_f1", "rubric")


def read(document: Document, settings: Settings, recipe: Header | None = None) -> Dataset:
    """What a `recipe` sets goes before what the file itself says."""
    header, problems, ignored = read_header(document, settings)
    if recipe:
        given = {name: getattr(recipe, name) for name in recipe.model_fields_set - {"examples"}}
        header = header.model_copy(update=given)
    rows = replace(document, content=document.content.get("cases", []))
    dataset = _Reader(rows, header, settings, problems, ignored).dataset()
    if header.examples and all(isinstance(example, Record) for example in header.examples):
        own = Document(document.path, document.content["examples"])
        plain_header = header.model_copy(update={"checks": []})
        examples = _Reader(own, plain_header, settings, [], []).dataset().cases
        return replace(dataset, examples=examples)
    return dataset


@dataclass(frozen=True, slots=True)
class _Row:
    index: int
    spec: Question
    # The positions of the right choices, where the row names them by labels of their own.
    picked: list[int] | None

    @property
    def given(self) -> list[str]:
        return self.spec.all_of or self.spec.answer


class _Reader:
    def __init__(
        self,
        rows: Document,
        header: Header,
        settings: Settings,
        problems: list[str],
        ignored: list[str],
    ) -> None:
        self.rows, self.header, self.settings = rows, header, settings
        self.problems, self.ignored = problems, ignored
        # A row's index -> its faults.
        self.faults: dict[int, list[str]] = {}
        self.warnings, self.doubts = list(rows.notes), list[str]()
        self.columns = Columns(rows, header, settings)
        self.layout = self.columns.layout
        is_json = (header.read or "").startswith("json")
        self.reader = RowReader(self.columns, whole_lists=is_json)
        self.labels = dict.fromkeys(labels_of(header, settings))
        self.form = header.answer_format or settings.answer_format
        self.form = self.form or (self.layout.answer_format if self.layout else None)
        self.usually: AnswerFormat | None = None

    def dataset(self) -> Dataset:
        self._check_columns()
        found = (self._row(index, record) for index, record in enumerate(self.rows.content))
        rows = [row for row in found if row]
        self._check_hidden(rows)
        if {name.lower() for name in self.reader.class_names} != {"true", "false"}:
            self.labels = self.labels or dict.fromkeys(self.reader.class_names)
        if self.layout and self.layout.is_classification and not self.labels:
            names = sorted({answer for row in rows for answer in row.spec.answer})
            self.labels = dict.fromkeys(name for name in names if any(map(str.isalpha, name)))
        self._deduce(rows)
        cases = [case for row in rows if (case := self._case(row))]
        self._check_tolerances(cases)
        if not self.columns.strict and len(keys := self.columns.keys_of("answer")) == 1:
            self.doubts += doubts(self.rows, keys[0], cases, has_labels=bool(self.labels))
        cases = self._asked_alike(cases, rows)

        faults = [*self.rows.bad_rows, *(one for all in self.faults.values() for one in all)]
        skipping = (self.header.skip_bad_rows or self.settings.skip_bad_rows) and bool(cases)
        notes = [f"{self.rows.name}: {warning}" for warning in (*self.warnings, *self._notes())]
        dataset = Dataset(
            "",
            tuple(cases),
            benchmark=self.header.benchmark or bool(self.layout and self.layout.benchmark),
            warnings=(*notes, *(f"skipped {fault}" for fault in counted(faults) if skipping)),
            doubts=tuple(f"{self.rows.name}: {doubt}" for doubt in self.doubts),
            labels=tuple(one for one in self.labels if one not in self.header.out_of_scope),
            read=self.header.read,
            out_of_scope=self._out_of_scope(cases),
            skipped_rows=len(self.rows.bad_rows) + len(self.faults),
        )
        if self.problems or (faults and not skipping):
            raise BrokenCases(dataset, *self.problems, *faults)
        return dataset

    def _asked_alike(self, cases: list[Case], rows: Sequence[_Row]) -> list[Case]:
        """Asking for all the right choices only where there are several would hint at them."""
        select_all = self.header.select_all
        if select_all is None and any(case.choices and case.all_of is not None for case in cases):
            # In format 1 a file whose only sets are lists of answers ran, with the usual prompt.
            select_all = any(
                row.spec.all_of is not None
                or any(several_letters(one, row.spec.choices) for one in row.given)
                for row in rows
            )
            if not select_all and any(case.all_of is None for case in cases):
                self.warnings.append(
                    "only the rows with several right options ask for several, which is a hint. "
                    "To ask for all the right options in every row, run a recipe, a .yaml file "
                    f"with:\n{recipe_text(self.rows, select_all=True, benchmark=True)}"
                )
        if not select_all:
            return cases
        return [replace(case, select_all=bool(case.choices)) for case in cases]

    def _out_of_scope(self, cases: Sequence[Case]) -> tuple[str, ...]:
        word = "out of scope" if "none" in map(str.lower, self.labels) else "none"
        is_needed = self.header.out_of_scope or any(case.out_of_scope for case in cases)
        return (word, *self.header.out_of_scope) if is_needed else ()

    def _check_columns(self) -> None:
        columns = self.columns
        asked = [
            row.get(key, "") for row in columns.records[:1] for key in columns.keys_of("question")
        ]
        answers_itself = any(is_chat(one) and one[-1]["role"] == "assistant" for one in asked)
        expects = any(map(columns.gives, ("checks", "abstain", "out_of_scope")))
        try:
            columns.check(needs_answer=not (expects or answers_itself or self.header.checks))
        except InputError as error:
            is_hidden = "labels are hidden" in str(error)
            raise (HiddenLabels if is_hidden else InputError)(*error.problems) from None

    def _notes(self) -> Iterator[str]:
        columns = self.columns
        unused = [key for key, field in columns.fields.items() if field == "working"]
        if self.layout and self.layout.fields:
            yield f"read in the layout of {self.layout.name}"
        for key in columns.keys_of("context"):
            if plain(key) not in SPELLINGS["context"] and key in columns.fields:
                yield f"{key!r} is put before the question"
        if ignored := [*self.ignored, *columns.ignored, *([] if columns.strict else unused)]:
            yield f"ignored the columns {', '.join(ignored)}"
        for key in [key for key in columns.ignored if plain(key) in _CHECK_NAMES]:
            yield f"{key!r} checks nothing; write it under 'checks', as [{{\"{plain(key)}\": ...}}]"
        for key, cell in self.reader.texts.items():
            if any(_AMOUNT.fullmatch(row.get(key, "")) for row in columns.records):
                yield f"{key!r} is text in every row, as {cell[:40]!r} is no plain number"
        if self.reader.any_of_lists:
            yield (
                "a list of texts under 'expected' means any one of them. To compare the whole "
                "list, write 'read: json' at the top; for a set of labels, use 'all_of'"
            )

    def _row(self, index: int, record: Any) -> _Row | None:
        if not isinstance(record, Record):
            if record is not None:
                self._fault(index, None, f"case {index + 1} is not a mapping with a 'question'")
            return None
        try:
            values = self.reader.values(record)
            for key, meant in self.columns.slips.items():
                if key in record and meant not in [family(name) for name in values]:
                    hint = suggest(key, list(SPELLINGS))
                    where = self.rows.place(index, key)
                    self.faults.setdefault(index, []).append(
                        f"{where}: unknown key {key!r}; {hint}"
                    )
            if index in self.faults:
                return None
            self._mark_out_of_scope(values)
            picked = values.pop("picked", None)
            spec = Question.model_validate(values)
            if spec.has_answer or spec.abstain or spec.out_of_scope:
                return _Row(index, spec, picked)
            if spec.checks or self.header.checks:
                return _Row(index, spec, None)
            self._fault(index, None, self._missing("answer"))
        except ValidationError as error:
            for problem in error.errors():
                field = str(problem["loc"][0]) if problem["loc"] else None
                text = describe(problem, self.rows.is_yaml).removeprefix("the file: ")
                is_missing = problem["type"] == "missing"
                self._fault(index, field, self._missing("question") if is_missing else text)
        except ValueError as error:
            self._fault(index, None, str(error))
        return None

    def _mark_out_of_scope(self, values: dict[str, Any]) -> None:
        if self.header.out_of_scope and "expected" not in values:
            given = values.get("answer") or values.get("all_of") or "null"
            if any(given in (name, [name]) for name in self.header.out_of_scope):
                values.pop("answer", None)
                values.pop("all_of", None)
                values["out_of_scope"] = True

    def _missing(self, kind: str) -> str:
        keys, is_ours = self.columns.keys_of(kind), self.columns.strict and kind == "answer"
        if self.columns.strict or len(keys) != 1:
            return f"{kind!r} is missing" + " (or write 'abstain: true')" * is_ours
        what = "the cell in the column" if self.rows.has_cells else "the value of"
        return f"{kind!r} is missing: {what} {keys[0]!r} is empty"

    def _check_hidden(self, rows: Sequence[_Row]) -> None:
        keys, records = self.columns.keys_of("answer"), self.columns.records
        if self.columns.strict or not keys or not records:
            return
        values = {str(record.get(key, "")) for record in records for key in keys}
        is_class = plain(keys[0]) == "label" or any(
            row.spec.choices and HIDDEN not in row.spec.choices for row in rows
        )
        if (values == {""} and not rows) or (values == {HIDDEN} and is_class):
            raise HiddenLabels(
                f"{self.rows.place(0)}: this split's labels are hidden: {keys[0]!r} is "
                f"{'-1' if HIDDEN in values else 'empty'} in every row. Use a split that has "
                "them, such as validation"
            )

    def _deduce(self, rows: Sequence[_Row]) -> None:
        chosen = [row for row in rows if row.spec.choices and row.given and row.picked is None]
        if self.form or not chosen:
            return
        column = [
            (answer, row.spec.choices)
            for row in chosen
            for answer in row.given
            if not several_letters(answer, row.spec.choices)
        ]
        self.usually = usual_format(column, by_hand=self.columns.strict)
        keys = {plain(key) for key in self.columns.keys_of("answer")}
        if self.columns.strict and keys <= {"answer", "all_of"}:
            return  # By definition, that is a choice's text or its letter.
        try:
            self.form = deduce_format(column)
        except ValueError as error:
            place = self._place(chosen[0].index, "answer")
            raise InputError(*self.problems, f"{place}: {error}") from None
        if self.form in ("index0", "index1"):
            self.warnings.append(f"answers read as {self.form}, the only reading that fits")

    def _case(self, row: _Row) -> Case | None:
        spec, header = row.spec, self.header
        listed = _listed_options(spec)
        try:
            choices, answers, select_all = self._answers(row, listed)
            matcher, tolerances = self._comparison(spec, choices)
        except ValueError as error:
            self._fault(row.index, "answer", str(error))
            return None
        return Case(
            spec.id,
            spec.group,
            f"{spec.context}\n{spec.question}" if spec.context else spec.question,
            choices,
            () if select_all else answers,
            spec.abstain,
            matcher,
            choices_inline=bool(choices) and choices == listed,
            place=self._place(row.index),
            input=spec.input,
            expected=spec.expected,
            tolerances=tolerances,
            all_of=tuple(dict.fromkeys(answers)) if select_all else None,
            checks=(*header.checks, *spec.checks),
            out_of_scope=spec.out_of_scope,
            tags=tuple(dict.fromkeys([*header.tags, *spec.tags])),
            xfail=spec.xfail,
            skip=spec.skip,
            working=spec.working.strip() if self.settings.shots else "",
        )

    def _answers(
        self, row: _Row, listed: tuple[str, ...]
    ) -> tuple[tuple[str, ...], tuple[str, ...], bool]:
        """The choices, the right answers as their texts, and whether all must be given."""
        spec, given, form = row.spec, row.given, self.form
        select_all = spec.all_of is not None
        select_all |= bool(self.layout and self.layout.select_all and len(given) > 1)
        if spec.choices:
            choices = strip_letters(spec.choices)
            if len(set(choices)) < len(set(spec.choices)) and not spec.choices[0].startswith("("):
                choices = tuple(spec.choices)  # Those were initials, as in A. Smith and B. Smith.
            if row.picked is not None and form != "text":
                return choices, tuple(choices[index] for index in row.picked), select_all
            if len(given) == 1 and (letters := several_letters(given[0], choices)):
                given, form, select_all = letters, "letter", True
            pairs = zip(spec.choices, choices, strict=True)
            prefixed = {whole: bare for whole, bare in pairs if whole != bare}
            found = (
                prefixed.get(one) or resolve(one, choices, form, self.usually) for one in given
            )
            return choices, tuple(found), select_all
        is_several = len(given) > 1 and all(map(is_letter, given))
        if is_several and len(_FIRST_OPTION.findall(spec.question)) == len(given):
            raise ValueError("this row holds several questions; give each a row of its own")
        # A list that ends the question is its choices, unless the answer is plainly something else.
        try:
            if listed and not spec.matcher:
                return listed, tuple(resolve(one, listed, form) for one in given), select_all
        except ValueError:
            if any(is_letter(answer) or answer in listed for answer in given):
                raise
        is_label = self.labels and (spec.matcher or "").lower() != "regex"
        return (), tuple(map(self._label, given) if is_label else given), select_all

    def _label(self, answer: str) -> str:
        if answer in self.labels:
            return answer
        labels = list(self.labels)
        if self.form in ("index0", "index1") or answer == HIDDEN:
            return resolve(answer, labels, self.form)
        alike = [label for label in labels if folded(label) == folded(answer)]
        if len(alike) != 1:
            raise ValueError(
                f"the answer {answer!r} is none of the labels; {suggest(answer, labels)}"
            )
        return alike[0]

    def _comparison(
        self, spec: Question, choices: Sequence[str]
    ) -> tuple[Matcher | None, dict[str, str]]:
        shared, own = self.header.tolerance, spec.tolerance
        if spec.expected is not None:
            if isinstance(own, dict) and (unknown := _unknown_field(own, [spec.expected])):
                raise ValueError(f"the tolerance is for {unknown!r}, which is not in 'expected'")
            # A case's tolerance for all its numbers leaves none to the file's.
            return None, _by_field(None if isinstance(own, str) else shared) | _by_field(own)
        if isinstance(own, dict):
            raise ValueError("a tolerance by field needs a mapping under 'expected'")
        is_number = spec.answer and not choices and all(map(_NUMBER.fullmatch, spec.answer))
        if isinstance(shared, str) and is_number and spec.matcher in (None, "number"):
            own = own or shared
        name = spec.matcher.lower() if spec.matcher else "number" if own else None
        return Matcher(name, own) if name else None, {}

    def _check_tolerances(self, cases: Sequence[Case]) -> None:
        shared = self.header.tolerance
        expected = [case.expected for case in cases]
        if isinstance(shared, dict) and (unknown := _unknown_field(shared, expected)):
            self.warnings.append(f"the tolerance for {unknown!r} fits no field of 'expected'")

    def _place(self, index: int, field: str | None = None) -> str:
        record = self.rows.content[index]
        keys = (
            [key for key in self.columns.keys_of(family(field)) if key in record] if field else []
        )
        return self.rows.place(index, *keys[:1])

    def _fault(self, index: int, field: str | None, problem: str) -> None:
        self.faults.setdefault(index, []).append(f"{self._place(index, field)}: {problem}")


def _listed_options(spec: Question) -> tuple[str, ...]:
    if spec.input is None:
        return split_options(spec.question)[1] if spec.expected is None else ()
    last = spec.input[-1].get("content") if is_chat(spec.input) else None
    return split_options(strip_labels(last.strip()))[1] if isinstance(last, str) else ()


def _by_field(tolerance: dict[str, str] | str | None) -> dict[str, str]:
    given = {"*": tolerance} if isinstance(tolerance, str) else tolerance or {}
    return {field: check_tolerance(text) for field, text in given.items()}


def _unknown_field(tolerances: dict[str, str], values: list[Any]) -> str | None:
    keys = set[str]()
    while values:
        value = values.pop()
        if isinstance(value, dict):
            keys.update(value)
            values += value.values()
        elif isinstance(value, list):
            values += value
    for path in tolerances:
        steps = [step for step in re.split(r"[.\[\]]", path) if step and not step.isdecimal()]
        if path not in keys and any(step not in keys and "*" not in step for step in steps):
            return path
    return None
