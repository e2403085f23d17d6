"""Cases that are written in Python, for `evaluate` and for test modules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from heartflow.cascade import Cascade, Tier
from heartflow_evals.cases import Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions, heartflow_engine
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import Record
from heartflow_evals.sources.files import load_rows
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
        rows = typed_rows(path, self.cases)
        header = [pair for top in typed_rows(path, [self.header]).content for pair in top.items()]
        whole = replace(rows, content=Record(1, [*header, ("cases", rows.content)]))
        return load_rows(path.name, whole, settings)

    def systems(self, extensions: Extensions) -> Extensions:
        if not self._engine and not self._cascades:
            return extensions
        return replace(
            extensions, engine=heartflow_engine, rules=self._engine, cascades=self._cascades
        )
