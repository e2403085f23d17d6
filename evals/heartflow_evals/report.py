"""Results -> the Report that every output is made from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from heartflow_evals.comparisons import Comparison, compare_modes, compare_reruns
from heartflow_evals.errors import InputError
from heartflow_evals.gates import Gate, GateVerdict, check_gate
from heartflow_evals.regression import Change, check_change, differences, find_change
from heartflow_evals.results import Result
from heartflow_evals.tables import Outline, Table, TableKey, by_table, make_table

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True, slots=True)
class Report:
    run: dict[str, Any]
    tables: tuple[Table, ...]
    gates: tuple[GateVerdict, ...] = ()
    # The modes against each other, and the shuffled or repeated tables against their originals.
    comparisons: tuple[Comparison, ...] = ()
    robustness: tuple[Comparison, ...] = ()
    # Against the baseline.
    changes: tuple[Change, ...] = ()
    notes: tuple[str, ...] = ()
    outlines: tuple[Outline, ...] = field(default=(), repr=False)
    results: tuple[Result, ...] = field(default=(), repr=False)

    @property
    def passed(self) -> bool:
        """Every gate holds, and every selected case has a result that is not an error."""
        sound = not any(table.errors or table.missing for table in self.tables)
        return sound and all(gate.passed for gate in self.gates)

    def table_frame(self, dataset: str, mode: str) -> "pandas.DataFrame":
        """One table: a row for each group, and a last row `all`."""
        import pandas

        table = {table.key: table for table in self.tables}[dataset, mode]  # type: ignore[index]
        rows = [{"group": row.group or "all", **row.figures} for row in (*table.groups, table)]
        return pandas.DataFrame(rows).set_index("group")

    def case_frame(self) -> "pandas.DataFrame":
        """A row for each case and mode, as in cases.jsonl."""
        import pandas

        return pandas.DataFrame(self.results)


def check_baseline(baseline: Report, outlines: Iterable[Outline]) -> set[TableKey]:
    """The tables that the baseline covers. Covering none would be a check that can't fail."""
    earlier = [table.key for table in baseline.tables]
    shared = {outline.key for outline in outlines} & set(earlier)
    if not shared:
        names = ", ".join(f"{dataset}:{mode}" for dataset, mode in earlier)
        raise InputError(f"the baseline has no table of this run; it has {names or 'none'}")
    return shared


def make_report(
    run: dict[str, Any],
    outlines: Sequence[Outline],
    results: Iterable[Result],
    gates: Sequence[Gate] = (),
    baseline: Report | None = None,
    notes: Sequence[str] = (),
) -> Report:
    found = by_table(sorted(results, key=lambda result: result.position))
    selected = [outline for outline in outlines if outline.selected]
    members = {outline.key: found.get(outline.key, []) for outline in selected}
    prices = run["settings"]["prices"]
    tables = {
        outline.key: make_table(outline, members[outline.key], prices) for outline in selected
    }
    verdicts = [check_gate(gate, tables[gate.key]) for gate in gates]
    changes: list[Change] = []
    if baseline:
        changes, unlike = compare_runs(baseline, run, members)
        verdicts += [
            check_change(change, tables[change.dataset, change.mode]) for change in changes
        ]
        notes = [*notes, *unlike]
    return Report(
        run,
        tuple(tables.values()),
        tuple(verdicts),
        tuple(compare_modes(members)),
        tuple(compare_reruns(members)),
        tuple(changes),
        tuple(notes),
        tuple(outlines),
        tuple(result for members_of_one in members.values() for result in members_of_one),
    )


def compare_runs(
    before: Report, run: dict[str, Any], tables: dict[TableKey, list[Result]]
) -> tuple[list[Change], list[str]]:
    """The change in each table that both runs have, and notes on how else the runs differ."""
    earlier = by_table(before.results)
    changes = [find_change(*key, earlier[key], tables[key]) for key in tables if key in earlier]
    notes = [f"Against the earlier run, {line}" for line in differences(before.run, run)]
    for dataset, mode in sorted(earlier.keys() ^ tables.keys()):
        which = "earlier" if (dataset, mode) in earlier else "later"
        notes.append(f"{dataset}:{mode} is only in the {which} run, so it is not compared")
    return changes, notes
