"""A dataset's checks as they are written -> functions that are ready to call."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from heartflow.cascade.signatures import Signature
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.plain import as_text
from heartflow_evals.scoring.checks import CHECKS, Check, json_schema, validate
from heartflow_evals.sources.document import suggest
from heartflow_evals.sources.parsing import read_value
from heartflow_evals.systems.loading import import_object

PYTHON, RUBRIC = "python", "rubric"
# What a check's function may ask for by the name of a parameter.
OFFERED = ("output", "answer", "reply", "input", "expected", "case", "attempt")


@dataclass(frozen=True, slots=True)
class BoundCheck:
    name: str
    function: Check
    # Its parameters -> which of OFFERED each gets.
    asks: Mapping[str, str]
    # What the case file gives it.
    given: Mapping[str, Any]
    # Its `required` are fixtures.
    signature: Signature = field(default_factory=Signature)


@dataclass(frozen=True, slots=True)
class Rubric:
    name: str
    text: str
    reference: str | None = None


@dataclass(frozen=True, slots=True)
class CaseChecks:
    functions: tuple[BoundCheck, ...] = ()
    rubrics: tuple[Rubric, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        names = [check.name for check in self.functions] + [each.name for each in self.rubrics]
        return tuple(dict.fromkeys(names))

    @property
    def has_users(self) -> bool:
        return any(check.function not in CHECKS.values() for check in self.functions)


NO_CHECKS = CaseChecks()


def answer_check(case: Case) -> str | None:
    """The name under which the comparison with what the case expects stands among its checks."""
    if case.abstain or case.out_of_scope:
        return "abstains"
    return case.matcher.name if case.matcher else "answer" if case.expects else None


class Checklist:
    """Binds a case's checks when they are first needed. A faulty one raises InputError."""

    def __init__(self, dataset: Dataset, known: Mapping[str, Check], root: Path) -> None:
        self._dataset, self._known, self._root = dataset, known, root
        self._cases: dict[str, CaseChecks] = {}
        # The header's checks are the same objects in every case.
        self._bound: dict[int, BoundCheck | Rubric] = {}

    def of(self, case: Case) -> CaseChecks:
        if not case.checks:
            return NO_CHECKS
        if case.id not in self._cases:
            checks = [self._bind(written, case) for written in case.checks]
            self._cases[case.id] = CaseChecks(
                tuple(check for check in checks if isinstance(check, BoundCheck)),
                tuple(check for check in checks if isinstance(check, Rubric)),
            )
        return self._cases[case.id]

    def problems(self) -> list[str]:
        found: dict[str, str] = {}
        for case in self._dataset.cases:
            try:
                self.of(case)
            except InputError as error:
                found.setdefault(str(error), case.place or case.id)
        return [f"{place}: {problem}" for problem, place in found.items()]

    @cached_property
    def names(self) -> dict[str, bool]:
        """Of all the checks, each with whether a model judges it. It imports nothing."""
        written = {id(check): check for case in self._dataset.cases for check in case.checks}
        found: dict[str, bool] = {}
        for check in written.values():
            name = self._name(check)
            found[name] = found.get(name, False) or RUBRIC in check
        if found:
            found = (
                dict.fromkeys(filter(None, map(answer_check, self._dataset.cases)), False) | found
            )
        return found

    def _name(self, written: Mapping[str, Any]) -> str:
        if name := written.get("name"):
            return str(name)
        if function := written.get(PYTHON):
            own = getattr(function, "__name__", PYTHON) if callable(function) else str(function)
            return own.rpartition(":")[2].strip("<>")
        return next((key for key in written if key == RUBRIC or key in self._known), "check")

    def _bind(self, written: Mapping[str, Any], case: Case) -> BoundCheck | Rubric:
        if id(written) not in self._bound:
            try:
                self._bound[id(written)] = self._read(written, case)
            except ValueError as error:
                raise InputError(f"check {self._name(written)!r}: {error}") from None
        return self._bound[id(written)]

    def _read(self, written: Mapping[str, Any], case: Case) -> BoundCheck | Rubric:
        known, name = [*self._known, RUBRIC, PYTHON], self._name(written)
        options = {key: value for key, value in written.items() if key != "name"}
        kinds = [key for key in options if key in known]
        if not kinds:
            unknown = next(iter(options), "")
            raise InputError(f"unknown check {unknown!r}; {suggest(unknown, known)}")
        if len(kinds) > 1:
            raise ValueError(f"{' and '.join(kinds)} are two checks; give each its own entry")
        kind, value = kinds[0], options.pop(kinds[0])
        if kind == RUBRIC:
            return _rubric(name, value, options)
        if kind == PYTHON:
            function = value if callable(value) else import_object(PYTHON, str(value), self._root)
            return _bound(name, function, (), options)
        function = self._known[kind]
        if function is json_schema and isinstance(value, str):
            beside = Path(case.place.rpartition(":")[0]).parent / value
            value = read_value(beside if beside.is_file() else self._root / value)
        bound = _bound(name, function, (value,), options)
        validate(function, value, options)
        return bound


def _rubric(name: str, text: Any, options: dict[str, Any]) -> Rubric:
    reference = options.pop("reference", None)
    if options:
        raise ValueError(f"unknown key {min(options)!r}; a rubric takes a name and a reference")
    if not isinstance(text, str) or not text.strip():
        raise ValueError("a rubric is text that says what a good output does")
    return Rubric(name, text, None if reference is None else as_text(reference))


def _bound(
    name: str, function: Any, values: tuple[Any, ...], options: dict[str, Any]
) -> BoundCheck:
    """The first parameter gets the output, and the next one of no known name the check's value."""
    if not callable(function):
        raise ValueError(f"{function!r} is not a function")
    parameters, takes_any = _parameters(function)
    if not parameters:
        raise ValueError("its function must take the output")
    first = next(iter(parameters))
    asks = {first: "output"} | {each: each for each in parameters if each in OFFERED}
    rest = [each for each in parameters if each not in asks]
    if unknown := [key for key in options if key not in rest and not takes_any]:
        takes = ", ".join(["name", *rest[len(values) :]])
        raise ValueError(f"unknown key {unknown[0]!r}; it takes {takes}")
    free = [each for each in rest if each not in options]
    if values and not free and values != (True,):
        raise ValueError("its function has no parameter for a value, so write `true` after it")
    given = options | dict(zip(free, values, strict=False))
    fixtures = tuple(each for each in rest if each not in given and parameters[each])
    return BoundCheck(name, function, asks, given, Signature(required=fixtures))


def _parameters(function: Callable[..., Any]) -> tuple[dict[str, bool], bool]:
    """Each with whether it is required; and whether there is a `**`."""
    found = _signature(function) if inspect.isfunction(function) else inspect.signature(function)
    all_of = found.parameters.values()
    named = (each for each in all_of if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD))
    required = {each.name: each.default is each.empty for each in named}
    return required, any(each.kind is each.VAR_KEYWORD for each in all_of)


_signature = cache(inspect.signature)
