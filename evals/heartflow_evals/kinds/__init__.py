"""One module for each built-in kind of case, with `make_kind` and, optionally, `VARIANTS`."""

from importlib import import_module

from heartflow_evals.cases import Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import KINDS, Extensions
from heartflow_evals.kinds.base import Kind
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import suggest


def make_kind(dataset: Dataset, settings: Settings, extensions: Extensions) -> Kind:
    check_kind(dataset, list(extensions.kinds))
    kind: Kind = extensions.kinds[dataset.kind](dataset, settings, extensions)
    return kind


def check_kind(dataset: Dataset, known: list[str]) -> None:
    if dataset.kind not in known:
        where = dataset.cases[0].place.rpartition(":")[0] or dataset.name
        raise InputError(f"{where}: unknown kind {dataset.kind!r}; {suggest(dataset.kind, known)}")


def baselines_of(kind: str) -> tuple[str, ...]:
    module = import_module(f"{__name__}.{kind}") if kind in KINDS else None
    return tuple(getattr(module, "VARIANTS", ()))
