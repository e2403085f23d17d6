"""Thresholds on a table's metrics."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from heartflow_evals.errors import InputError
from heartflow_evals.metrics import Prices, is_share
from heartflow_evals.results import Mode
from heartflow_evals.sources.catalog import match_groups
from heartflow_evals.sources.document import suggest
from heartflow_evals.tables import Outline, Table, TableKey, make_table

_FORM = "DATASET[/GROUP]:MODE:METRIC>=NUMBER"
_GATE = re.compile(
    r"(?P<dataset>[^/]+?)(?:/(?P<group>.+))?:\s*(?P<mode>\w+)\s*:\s*(?P<metric>\w+)\s*"
    r"(?P<operator>[<>]=)\s*(?P<number>-?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+))(?P<percent>%)?"
)


class NotInRun(InputError):
    """The gate may be sound, and yet this run has none of its cases."""


@dataclass(frozen=True, slots=True)
class GateVerdict:
    gate: str
    dataset: str
    mode: Mode
    passed: bool
    detail: str
    value: float | None = None
    partial: str | None = None


@dataclass(frozen=True, slots=True)
class Gate:
    dataset: str
    group: str | None
    mode: Mode
    metric: str
    operator: str
    threshold: float

    @property
    def key(self) -> TableKey:
        return self.dataset, self.mode

    def __str__(self) -> str:
        where = self.dataset if self.group is None else f"{self.dataset}/{self.group}"
        return f"{where}:{self.mode}:{self.metric}{self.operator}{self.threshold:.10g}"


def parse_gate(text: str) -> Gate:
    found = _GATE.fullmatch(text.strip())
    if not found:
        raise InputError(f"gate {text!r}: write {_FORM} (or <=), in quotes, as > is the shell's")
    if found["mode"] not in list(Mode):
        hint = suggest(found["mode"], [mode.value for mode in Mode])
        raise InputError(f"gate {text!r}: unknown mode; {hint}")
    threshold = float(Decimal(found["number"]) / (100 if found["percent"] else 1))
    if is_share(found["metric"]) and not 0 <= threshold <= 1:
        raise InputError(f"gate {text!r}: {found['metric']} is from 0 to 1; write 0.7 or 70%")
    dataset, group, mode = found["dataset"].strip(), found["group"], Mode(found["mode"])
    return Gate(dataset, group, mode, found["metric"], found["operator"], threshold)


def bind_gate(
    gate: Gate, outlines: Sequence[Outline], prices: Prices | None, *, sharded: bool = False
) -> list[Gate]:
    """Refuse a gate that this run can't decide. A glob gives one gate for each group."""
    names = list(dict.fromkeys(outline.dataset for outline in outlines))
    outline = next((outline for outline in outlines if outline.key == gate.key), None)
    try:
        if gate.dataset not in names:
            raise NotInRun(
                f"this run has no dataset {gate.dataset!r}; {suggest(gate.dataset, names)}"
            )
        absent = NotInRun(f"this run won't produce those {gate.mode} results")
        if outline is None:
            raise absent
        metrics = list(make_table(outline, [], prices).figures)
        if gate.metric not in metrics:
            raise InputError(f"that table has no {gate.metric!r}; {suggest(gate.metric, metrics)}")
        patterns = [gate.group] if gate.group else []
        groups = match_groups(gate.dataset, patterns, list(outline.available))
        groups = [group for group in groups if sharded or group in outline.selected]
        if not groups:
            raise absent
    except InputError as error:
        raise type(error)(f"gate '{gate}': {error}") from None
    return [replace(gate, group=group) for group in groups] if gate.group else [gate]


def untrusted(table: Table) -> str | None:
    """Why no gate may pass on this table."""
    faults = [(table.errors, "ended in an error"), (table.missing, "have no result")]
    selected = table.total + table.missing
    return (
        "; ".join(f"{count} of {selected} cases {what}" for count, what in faults if count) or None
    )


def check_gate(gate: Gate, table: Table) -> GateVerdict:
    row = next((row for row in table.groups if row.group == gate.group), table)
    value = row.figures[gate.metric]
    if value is None:
        passed, detail = False, f"{gate.metric} is undefined"
    else:
        passed = value >= gate.threshold if gate.operator == ">=" else value <= gate.threshold
        detail = f"{gate.metric} is {value:.6g}"
    if fault := untrusted(table):
        passed, detail = False, fault
    return GateVerdict(str(gate), gate.dataset, gate.mode, passed, detail, value, row.partial)
