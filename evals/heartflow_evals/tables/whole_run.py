"""Metrics that are functions of all a table's results: the built-in ones, and users' own."""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from numbers import Real

from heartflow_evals.results import Result
from heartflow_evals.tables.labels import LABEL_METRICS, LabelRow
from heartflow_evals.tables.metrics import Metrics

# A function of `results`, of `label_rows`, or of both, which gives a number or None.
Metric = Callable[..., float | None]

METRICS: Mapping[str, Metric] = LABEL_METRICS

_LABEL_ROWS = "label_rows"


def needs_labels(metric: Metric) -> bool:
    return _LABEL_ROWS in inspect.signature(metric).parameters


def whole_run_metrics(
    names: Sequence[str],
    functions: Mapping[str, Metric],
    results: Sequence[Result],
    labels: Sequence[LabelRow],
) -> tuple[Metrics, list[str]]:
    """The values, and why any of them couldn't be had."""
    values: Metrics = dict.fromkeys(names)
    faults = []
    for name in names if results else ():
        if name not in functions:
            faults.append(f"the metric {name!r} is your own; give --metric {name}=MODULE:ATTR")
            continue
        try:
            value = _call(functions[name], results, labels)
        except Exception as error:
            faults.append(f"the metric {name!r} raised {type(error).__name__}: {error}")
            continue
        if isinstance(value, Real) and math.isfinite(value):
            values[name] = float(value)
        elif value is not None:
            faults.append(f"the metric {name!r} returned {repr(value)[:200]}, not a number or None")
    return values, faults


def _call(metric: Metric, results: Sequence[Result], labels: Sequence[LabelRow]) -> object:
    names = list(inspect.signature(metric).parameters)
    if _LABEL_ROWS not in names:
        return metric(list(results))
    return metric(*([list(results)] if names[1:] else []), label_rows=labels)
