"""Cases that are written in Python, for `evaluate` and for test modules."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from enum import EnumType
from pathlib import Path
from typing import Any, Self

from heartflow.cascade import Cascade, Tier
from heartflow_evals.cases import Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions, heartflow_engine
from heartflow_evals.plain import as_plain
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import Record, suggest
from heartflow_evals.sources.files import load_rows
from heartflow_evals.sources.header import Header
from heartflow_evals.sources.tabular import typed_rows
from heartflow_evals.systems.lineup import RULES


class Cases:
    """Mappings with the keys of a case file. `header` is what such a file says above its cases.

    They are answered by `cascade`, by the function that they decorate, or by the run's systems.
    """

    def __init__(
        self,
        cases: Iterable[Mapping[str, Any]],
        *,
        name: str | None = None,
        cascade: Cascade | Sequence[Cascade] = (),
        **header: Any,
    ) -> None:
        self.cases, self.name, self.header = list(cases), name, header
        self._cascades = (cascade,) if isinstance(cascade, Cascade) else tuple(cascade)
        self._engine: Tier | None = None

    def __call__(self, function: Callable[..., Any]) -> Self:
        answered = copy(self)
        answered._engine = Tier(RULES, function)
        return answered

    def load(self, name: str, folder: Path, settings: Settings) -> Dataset:
        """`name` is for cases that have none. Files that they name are looked for in `folder`."""
        path = folder / (self.name or name)
        for number, case in enumerate(self.cases, 1):
            if not isinstance(case, Mapping):
                raise InputError(f"{path}:{number}: a case is a dict, not {case!r}")
        for key in self.header.keys() - set(known := list(Header.model_fields)):
            raise InputError(f"{path}: unknown argument {key!r}; {suggest(key, known)}")
        rows, top = (
            typed_rows(path, map(_plain, self.cases)),
            typed_rows(path, [_plain(self.header)]),
        )
        header = [pair for record in top.content for pair in record.items()]
        whole = replace(rows, content=Record(1, [*header, ("cases", rows.content)]), is_python=True)
        return load_rows(path.name, whole, settings)

    def systems(self, extensions: Extensions) -> Extensions:
        if not self._engine and not self._cascades:
            return extensions
        return replace(
            extensions, engine=heartflow_engine, rules=self._engine, cascades=self._cascades
        )


def _plain(written: Mapping[str, Any]) -> dict[str, Any]:
    """What is expected takes the form that an output will, so that an enum or a date compares."""
    plain = dict(written)
    for key in plain.keys() & ("answer", "expected", "all_of", "choices", "labels"):
        plain[key] = as_plain(list(plain[key]) if isinstance(plain[key], EnumType) else plain[key])
    if checks := plain.get("checks"):
        plain["checks"] = [
            {key: _in_check(key, value) for key, value in check.items()}
            if isinstance(check, Mapping)
            else check
            for check in (checks if isinstance(checks, list | tuple) else [checks])
        ]
    return plain


def _in_check(key: str, value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_in_check(key, item) for item in value]
    if isinstance(value, re.Pattern):
        flags = "".join(flag for flag in "aimsx" if value.flags & getattr(re, flag.upper()))
        return f"(?{flags}){value.pattern}" if flags else value.pattern
    if key == "json_schema" and hasattr(value, "model_json_schema"):
        return value.model_json_schema()
    return value if callable(value) else as_plain(value)
