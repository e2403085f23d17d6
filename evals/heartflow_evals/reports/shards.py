"""The reports of a run's shards -> the report of the whole run."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from heartflow_evals.errors import InputError
from heartflow_evals.gates.baseline import differences
from heartflow_evals.gates.thresholds import bind_gate, parse_gate
from heartflow_evals.reports.folder import STALE_NOTICE, is_stale
from heartflow_evals.reports.summary import Report, check_baseline, make_report
from heartflow_evals.tables.whole_run import METRICS, Metric

_MUST_AGREE = (
    "commit",
    "datasets",
    "engine",
    "cascades",
    "prompt",
    "selection",
    "settings",
    "gates",
)


def merge(
    shards: Sequence[tuple[Path, Report]],
    gates: Sequence[str] = (),
    baseline: Report | None = None,
    *,
    require_gates: bool = False,
    metrics: Mapping[str, Metric] = METRICS,
) -> Report:
    """Applies the gates that the shards were run with, and `gates` as well."""
    _check_complete(shards)
    _check_alike(dict(shards))
    reports = [report for _, report in shards]
    # A shard that happened to get no case for the model doesn't name one.
    run = max((report.run for report in reports), key=lambda run: run["model"] is not None)
    outlines = [
        alike[0].with_selected(sum((Counter(outline.selected) for outline in alike), Counter()))
        for alike in zip(*(report.outlines for report in reports), strict=True)
    ]
    texts = list(dict.fromkeys([*run["gates"], *gates]))
    bound = [gate for text in texts for gate in bind_gate(parse_gate(text), outlines)]
    if not baseline and any(report.run.get("baseline") for report in reports):
        raise InputError("the shards were run against a baseline; give it here as --baseline")
    if baseline:
        check_baseline(baseline, [outline for outline in outlines if outline.selected])
    results = [result for report in reports for result in report.results]
    whole = run | {"shard": None, "baseline": baseline is not None, "gates": texts}
    whole["require_gates"] = require_gates or any(r.run.get("require_gates") for r in reports)
    whole["stopped"] = next(filter(None, (report.run.get("stopped") for report in reports)), None)
    set_aside = list(dict.fromkeys(each for report in reports for each in report.set_aside))
    merged = make_report(
        whole, outlines, results, list(dict.fromkeys(bound)), baseline, (), set_aside, metrics
    )
    return merged.warning(
        *(f"In {folder.name}: {each}" for folder, one in shards for each in one.verdict.warnings)
    )


def _check_complete(shards: Sequence[tuple[Path, Report]]) -> None:
    for folder, report in shards:
        if is_stale(folder):
            raise InputError(f"{folder}: {STALE_NOTICE} Run that shard again")
        if not report.run["shard"]:
            raise InputError(f"{folder}: not a shard; run with --heartflow-shard=I/N")
    numbers = Counter(report.run["shard"][0] for _, report in shards)
    totals = sorted({report.run["shard"][1] for _, report in shards})
    if len(totals) > 1:
        raise InputError(f"mismatched shards: some are of {totals[0]} and some of {totals[1]}")
    problems = [
        f"shard {number}/{totals[0]} is {'repeated' if numbers[number] else 'missing'}"
        for number in range(1, totals[0] + 1)
        if numbers[number] != 1
    ]
    if problems:
        raise InputError(*problems)


def _check_alike(shards: Mapping[Path, Report]) -> None:
    def traits(report: Report) -> dict[str, object]:
        version = report.run["versions"]["pytest-heartflow"]
        tables = [f"{outline.dataset}:{outline.label}" for outline in report.outlines]
        return {key: report.run.get(key) for key in _MUST_AGREE} | {
            "version": version,
            "tables": tables,
        }

    (first_folder, first), *others = shards.items()
    problems = [
        f"mismatched shards {first_folder} and {folder}: {line}"
        for folder, report in others
        for line in differences(traits(first), traits(report), list(traits(first)))
    ]
    models = sorted({report.run["model"] for report in shards.values()} - {None})
    if len(models) > 1:
        problems.append(f"mismatched shards: the model differs: {', '.join(models)}")
    if problems:
        raise InputError(*problems)
