"""One module for each kind of case, with `make_kind` and, optionally, `VARIANTS`."""

from importlib import import_module

from heartflow_evals.cases import Dataset
from heartflow_evals.extensions import Extensions
from heartflow_evals.kinds.base import Kind
from heartflow_evals.settings import Settings


def make_kind(dataset: Dataset, settings: Settings, extensions: Extensions) -> Kind:
    module = import_module(f"{__name__}.{dataset.kind}")
    kind: Kind = module.make_kind(dataset, settings, extensions)
    return kind


def baselines_of(kind: str) -> tuple[str, ...]:
    return tuple(getattr(import_module(f"{__name__}.{kind}"), "VARIANTS", ()))
