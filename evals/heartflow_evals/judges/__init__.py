"""One module for each kind of case, with `make_judge` and, optionally, `VARIANTS`."""

from importlib import import_module

from heartflow_evals.cases import Dataset
from heartflow_evals.extensions import Extensions
from heartflow_evals.judges.base import Judge
from heartflow_evals.settings import Settings


def make_judge(dataset: Dataset, settings: Settings, extensions: Extensions) -> Judge:
    judge: Judge = import_module(f"{__name__}.{dataset.kind}").make_judge(
        dataset, settings, extensions
    )
    return judge


def baselines_of(kind: str) -> tuple[str, ...]:
    return tuple(getattr(import_module(f"{__name__}.{kind}"), "VARIANTS", ()))
