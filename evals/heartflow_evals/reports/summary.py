"""Results -> the Report that every output is made from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from heartflow_evals.errors import InputError
from heartflow_evals.gates.baseline import (
    Change,
    check_change,
    counterparts,
    differences,
    find_change,
)
from heartflow_evals.gates.thresholds import Gate, GateVerdict, check_gate
from heartflow_evals.reports.verdict import Verdict, failing, make_verdict
from heartflow_evals.results import Mode, Outcome, Result, TableKey
from heartflow_evals.tables.comparisons import (
    Comparison,
    compare_modes,
    compare_reruns,
    compare_systems,
    models_of,
)
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.repeats import with_repeats
from heartflow_evals.tables.table import Table, by_table, make_table
from heartflow_evals.tables.tiers import Alone, Latency, latencies
from heartflow_evals.tables.whole_run import METRICS, Metric

if TYPE_CHECKING:
    import pandas

GATES_REQUIRED = (
    "--heartflow-require-gates is set, and a gate or baseline stood aside or was partial."
)


@dataclass(frozen=True, slots=True)
class Report:
    run: dict[str, Any]
    tables: tuple[Table, ...]
    gates: tuple[GateVerdict, ...] = ()
    # The modes against each other, then the systems of one mode; and the shuffled or repeated
    # tables against their originals.
    comparisons: tuple[Comparison, ...] = ()
    robustness: tuple[Comparison, ...] = ()
    # Against the baseline.
    changes: tuple[Change, ...] = ()
    notes: tuple[str, ...] = ()
    outlines: tuple[Outline, ...] = field(default=(), repr=False)
    results: tuple[Result, ...] = field(default=(), repr=False)
    latencies: tuple[Latency, ...] = field(default=(), repr=False)
    verdict: Verdict = field(default=Verdict(passed=False), repr=False)
    # The gates, and the baseline's tables, that this run had no cases for.
    set_aside: tuple[str, ...] = ()
    # Why it may not stand for the whole run, as `--heartflow-require-gates` or its folder says.
    objections: tuple[str, ...] = ()
    # The baseline's results, by this run's table. They are shown, and not stored.
    earlier: Mapping[TableKey, Sequence[Result]] = field(
        default_factory=dict, repr=False, compare=False
    )

    @property
    def passed(self) -> bool:
        """Every gate holds, and every selected case has a result that is not an error."""
        sound = not any(table.errors or table.missing for table in self.tables)
        return sound and not self.objections and all(gate.passed for gate in self.gates)

    @property
    def is_finished(self) -> bool:
        """It got through its cases, unlike a run that was interrupted or whose model failed."""
        return not self.run.get("stopped") and not any(table.missing for table in self.tables)

    def objecting(self, *objections: str) -> "Report":
        verdict = failing(self.verdict, *objections)
        return replace(self, verdict=verdict, objections=(*self.objections, *objections))

    def warning(self, *warnings: str) -> "Report":
        return replace(self, verdict=replace(self.verdict, warnings=warnings))

    def table(self, dataset: str, mode: str, system: str | None = None) -> Table:
        """`system` is needed where several ran in that mode. Raises KeyError."""
        found = [each for each in self.tables if each.key[:2] == (dataset, mode)]
        named = [each for each in found if system in (None, each.system)]
        if len(named) != 1:
            systems = ", ".join(each.system for each in found) or "none"
            raise KeyError(f"name one system of {dataset}:{mode}; it has {systems}")
        return named[0]

    def table_frame(self, dataset: str, mode: str, system: str | None = None) -> "pandas.DataFrame":
        """One table: a row for each group, and a last row `all`."""
        import pandas

        table = self.table(dataset, mode, system)
        rows = [{"group": row.group or "all", **row.figures} for row in (*table.groups, table)]
        return pandas.DataFrame(rows).set_index("group")

    def case_frame(self) -> "pandas.DataFrame":
        """A row for each case and mode, as in cases.jsonl."""
        import pandas

        return pandas.DataFrame(self.results)


def check_baseline(baseline: Report, outlines: Iterable[Outline]) -> set[TableKey]:
    """The tables that the baseline covers. Covering none would be a check that can't fail."""
    if shard := baseline.run["shard"]:
        raise InputError(
            f"the baseline is shard {shard[0]} of {shard[1]}; join them with `heartflow-eval merge`"
        )
    if not baseline.is_finished:
        raise InputError("the baseline is of a run that didn't finish; make it again")
    earlier = _produced(baseline.outlines)
    shared = set(counterparts(earlier, list(outlines)))
    if not shared:
        names = ", ".join(f"{each.dataset}:{each.mode}[{each.system}]" for each in earlier)
        raise InputError(f"the baseline has no table of this run; it has {names or 'none'}")
    return shared


def make_report(
    run: dict[str, Any],
    outlines: Sequence[Outline],
    results: Iterable[Result],
    gates: Sequence[Gate] = (),
    baseline: Report | None = None,
    notes: Sequence[str] = (),
    set_aside: Sequence[str] = (),
    metrics: Mapping[str, Metric] = METRICS,
) -> Report:
    found = by_table(sorted(results, key=lambda result: result.position))
    selected = {outline.key: outline for outline in _produced(outlines)}
    members = {key: found.get(key, []) for key in selected}
    tables = {
        key: make_table(outline, members[key], _alone(outline, outlines, members), metrics)
        for key, outline in selected.items()
    }
    tables = {key: with_repeats(tables[key], selected[key], members) for key in tables}
    verdicts = [
        verdict
        for gate in gates
        for verdict in check_gate(gate, tables[gate.key], selected[gate.key], members[gate.key])
    ]
    changes: list[Change] = []
    said: dict[TableKey, list[Result]] = {}
    if baseline:
        changes, unlike = compare_runs(baseline, run, outlines, members)
        earlier = {table.key: table for table in baseline.tables}
        paired = counterparts(_produced(baseline.outlines), list(selected.values()))
        stored = by_table(baseline.results)
        said = {key: stored.get(old, []) for key, old in paired.items()}
        for change in changes:
            key = change.dataset, change.mode, change.system
            verdicts.append(check_change(change, tables[key], selected[key], earlier[paired[key]]))
        notes = [*notes, *unlike]
        set_aside = [*set_aside] + [
            f"the baseline's table {each.dataset}:{each.label}: this run has none of its cases"
            for each in _produced(baseline.outlines)
            if each.key not in paired.values()
        ]
    verdicts = list(dict.fromkeys(verdicts))
    ordered = tuple(result for members_of_one in members.values() for result in members_of_one)
    caveats = [f"Not applied: {each}." for each in set_aside]
    if run["shard"]:
        caveats.append("This is one shard: `heartflow-eval merge` applies gates and baselines.")
    report = Report(
        run,
        tuple(tables.values()),
        tuple(verdicts),
        (*compare_modes(outlines, members), *compare_systems(members)),
        tuple(compare_reruns(members)),
        tuple(changes),
        (*notes, *_unreached_errors(members)),
        tuple(outlines),
        ordered,
        tuple(row for key, outline in selected.items() for row in latencies(outline, members[key])),
        make_verdict(list(tables.values()), verdicts, ordered, caveats),
        tuple(set_aside),
        earlier=said,
    )
    if faults := dict.fromkeys(fault for table in report.tables for fault in table.faults):
        report = report.objecting(*(f"{fault[0].upper()}{fault[1:]}." for fault in faults))
    if run.get("require_gates") and (set_aside or any(each.partial for each in verdicts)):
        return report.objecting(GATES_REQUIRED)
    return report


def compare_runs(
    before: Report,
    run: dict[str, Any],
    outlines: Sequence[Outline],
    tables: Mapping[TableKey, Sequence[Result]],
) -> tuple[list[Change], list[str]]:
    """The change in each table that both runs have, and notes on how else the runs differ."""
    earlier, results = _produced(before.outlines), by_table(before.results)
    paired = counterparts(earlier, later := _produced(outlines))
    changes = [
        find_change(key, results.get(old, []), tables.get(key, [])) for key, old in paired.items()
    ]
    notes = [f"Against the earlier run, {line}" for line in differences(before.run, run)]
    for which, side, used in (("earlier", earlier, paired.values()), ("later", later, paired)):
        notes += [
            f"{outline.dataset}:{outline.label} is only in the {which} run, so it is not compared"
            for outline in side
            if outline.key not in used
        ]
    return changes, notes


def _produced(outlines: Iterable[Outline]) -> list[Outline]:
    return [outline for outline in outlines if outline.selected]


def _alone(
    outline: Outline, outlines: Sequence[Outline], tables: Mapping[TableKey, Sequence[Result]]
) -> Alone:
    models = {} if outline.mode is Mode.BARE_MODEL else models_of(outline, outlines)
    return {
        tier: {
            result.id: result.correct
            for result in tables.get((outline.dataset, Mode.BARE_MODEL, system), ())
            if result.outcome is not Outcome.ERROR
        }
        for tier, system in models.items()
    }


def _unreached_errors(tables: Mapping[TableKey, Sequence[Result]]) -> Iterator[str]:
    """They change no decision of today's cascade, and would once its thresholds moved."""
    for (dataset, mode, system), results in tables.items():
        faults = [
            (result.id, attempt)
            for result in results
            if result.outcome is not Outcome.ERROR
            for attempt in (*result.attempts, *result.unreached)
            if attempt.outcome is Outcome.ERROR
        ]
        if faults:
            case, first = faults[0]
            yield (
                f"{dataset}:{mode}[{system}]: {len(faults)} attempts that decided nothing ended in "
                f"an error, the first on {case}: {first.reason}"
            )
