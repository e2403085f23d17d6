"""Thresholds on a table's metrics."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fnmatch import fnmatchcase

from heartflow_evals.errors import InputError
from heartflow_evals.gates.selectors import SELECTORS
from heartflow_evals.results import Mode, Result, TableKey
from heartflow_evals.sources.catalog import match_groups
from heartflow_evals.sources.document import suggest
from heartflow_evals.tables.labels import LABEL_METRICS
from heartflow_evals.tables.metrics import is_share
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.repeats import with_repeats
from heartflow_evals.tables.table import Table, make_table

_FORM = "DATASET[/GROUP]:MODE:METRIC>=NUMBER"
_GATE = re.compile(
    r"(?P<dataset>[^/]+?)(?:/(?P<group>.+))?:\s*(?P<mode>\w+)\s*:\s*(?P<metric>[\w@]+)\s*"
    r"(?:\[(?P<selectors>.*)\]\s*)?"
    r"(?P<operator>[<>]=)\s*(?P<number>-?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+))(?P<percent>%)?"
)
_COUNT = re.compile(
    r"total|wrong|abstained|unparsed|errors|reached|support|predicted|calls_saved"
    r"|(?:rules_|model_)?(?:answered|correct)|(?:model|judge|estimated)_calls"
    r"|(?:judge_)?(?:cache_hits|prompt_tokens|completion_tokens)"
)
_SYSTEM = "system"
_NEXT_SELECTOR = re.compile(r"(?:,|\]\s*\[)(?=\s*\w+\s*=)")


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
    system: str = ""
    # For a threshold: what it is on. The gate of a baseline has no metric.
    metric: str | None = None
    group: str | None = None
    parts: tuple[tuple[str, str], ...] = ()
    threshold: float | None = None
    # How far it is on the safe side, so below 0 if it failed; and that in cases, where it can be.
    margin: float | None = None
    margin_cases: int | None = None


@dataclass(frozen=True, slots=True)
class Gate:
    dataset: str
    group: str | None
    mode: Mode
    metric: str
    operator: str
    threshold: float
    # Names or globs, by `system`, `tier` and so on.
    selectors: tuple[tuple[str, str], ...] = ()
    # Set once the gate is bound to one table.
    system: str = ""

    @property
    def key(self) -> TableKey:
        return self.dataset, self.mode, self.system

    @property
    def parts(self) -> dict[str, str]:
        """The selectors that pick a part of a table."""
        return {name: value for name, value in self.selectors if name != _SYSTEM}

    def selecting(self, name: str, value: str) -> "Gate":
        return replace(self, selectors=tuple((dict(self.selectors) | {name: value}).items()))

    def __str__(self) -> str:
        where = self.dataset if self.group is None else f"{self.dataset}/{self.group}"
        selectors = ",".join(f"{name}={value}" for name, value in self.selectors)
        metric = f"{self.metric}[{selectors}]" if selectors else self.metric
        threshold = format(Decimal(f"{self.threshold:.10g}"), "f")
        return f"{where}:{self.mode}:{metric}{self.operator}{threshold}"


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
    is_fraction = found["percent"] or (found["operator"] == ">=" and threshold < 1)
    if is_fraction and threshold > 0 and _COUNT.fullmatch(found["metric"]):
        raise InputError(
            f"gate {text!r}: {found['metric']} is a count. For a share, use a metric such as "
            "accuracy, coverage or precision"
        )
    dataset, group, mode = found["dataset"].strip(), found["group"], Mode(found["mode"])
    selectors = () if found["selectors"] is None else _parse_selectors(text, found["selectors"])
    return Gate(dataset, group, mode, found["metric"], found["operator"], threshold, selectors)


def _parse_selectors(gate: str, text: str) -> tuple[tuple[str, str], ...]:
    selectors: dict[str, str] = {}
    known = [_SYSTEM, *SELECTORS]
    for part in _NEXT_SELECTOR.split(text):
        name, _, value = map(str.strip, part.partition("="))
        if name not in known:
            raise InputError(f"gate {gate!r}: unknown selector {name!r}; {suggest(name, known)}")
        if not value or name in selectors:
            raise InputError(f"gate {gate!r}: give {name} one name or glob, as in [{name}=NAME]")
        selectors[name] = value
    parts = selectors.keys() - {_SYSTEM}
    if len(parts) > 1 and parts != {"tier", "rule"}:
        raise InputError(f"gate {gate!r}: {' and '.join(sorted(parts))} can't go together")
    return tuple(selectors.items())


def bind_gate(gate: Gate, outlines: Sequence[Outline], *, sharded: bool = False) -> list[Gate]:
    """Refuse a gate that this run can't decide. It gives one gate for each system and group."""
    names = list(dict.fromkeys(outline.dataset for outline in outlines))
    try:
        if gate.dataset not in names:
            raise NotInRun(
                f"this run has no dataset {gate.dataset!r}; {suggest(gate.dataset, names)}"
            )
        tables = [each for each in outlines if (each.dataset, each.mode) == gate.key[:2]]
        bound = []
        for outline in _having_parts(gate, _of_systems(gate, tables)):
            _check_metric(gate, outline)
            one = replace(gate, system=outline.system)
            if outline.has_rivals or _SYSTEM in dict(gate.selectors):
                one = one.selecting(_SYSTEM, outline.system)
            patterns = [gate.group] if gate.group else []
            groups = match_groups(gate.dataset, patterns, list(outline.available))
            if groups := [group for group in groups if sharded or group in outline.selected]:
                bound += [replace(one, group=group) for group in groups] if gate.group else [one]
        if not bound:
            raise NotInRun(f"this run won't produce those {gate.mode} results")
    except InputError as error:
        raise type(error)(f"gate '{gate}': {error}") from None
    return bound


def _matching(pattern: str, names: Iterable[str]) -> list[str]:
    names = list(names)
    return [pattern] if pattern in names else [name for name in names if fnmatchcase(name, pattern)]


def _of_systems(gate: Gate, tables: Sequence[Outline]) -> list[Outline]:
    pattern, names = dict(gate.selectors).get(_SYSTEM, "*"), [each.system for each in tables]
    wanted = _matching(pattern, names)
    if tables and not wanted:
        raise InputError(f"{gate.mode} has no system {pattern!r}; {suggest(pattern, names)}")
    return [outline for outline in tables if outline.system in wanted]


def _having_parts(gate: Gate, tables: list[Outline]) -> list[Outline]:
    """A gate on a tier is for the systems that have it."""
    for name, pattern in gate.parts.items():
        if tables and (names_of := SELECTORS[name].names):
            known = list(dict.fromkeys(each for table in tables for each in names_of(table)))
            tables = [table for table in tables if _matching(pattern, names_of(table))]
            if not tables:
                hint = suggest(pattern, known) if known else "it has none"
                raise InputError(f"{gate.mode} has no {name} {pattern!r}; {hint}")
    return tables


def _check_metric(gate: Gate, outline: Outline) -> None:
    part = _part(gate)
    metrics = list(
        SELECTORS[part].metrics
        if part
        else with_repeats(make_table(outline, []), outline, {}).figures
    )
    if gate.metric not in metrics:
        hint = suggest(gate.metric, metrics)
        if gate.metric == "cost" and not part and outline.mode is not Mode.RULE_ONLY:
            hint = f"give {outline.system} prices"
        if gate.metric in LABEL_METRICS and not part:
            hint = "declare the dataset's labels"
        owner = f"a {part}" if part else "that table"
        raise InputError(f"{owner} has no {gate.metric!r}; {hint}")


def _part(gate: Gate) -> str | None:
    return "rule" if "rule" in gate.parts else next(iter(gate.parts), None)


def untrusted(table: Table) -> str | None:
    """Why no gate may pass on this table."""
    faults = [(table.errors, "ended in an error"), (table.missing, "have no result")]
    selected = table.total + table.missing
    return (
        "; ".join(f"{count} of {selected} cases {what}" for count, what in faults if count) or None
    )


def check_gate(
    gate: Gate, table: Table, outline: Outline, results: Sequence[Result]
) -> list[GateVerdict]:
    """A glob in a selector gives a verdict for each match."""
    row = next((row for row in table.groups if row.group == gate.group), table)
    part = _part(gate)
    if part is None:
        return [_verdict(gate, table, row, row.figures)]
    results = [result for result in results if gate.group in (None, result.group)]
    if part == "rule" and (tiers := gate.parts.get("tier")):
        kept = _matching(tiers, (tier.name for tier in outline.tiers))
        outline = replace(outline, tiers=tuple(t for t in outline.tiers if t.name in kept))
        results = [each if each.tier in kept else replace(each, tier=None) for each in results]
    figures = SELECTORS[part].parts(outline, results)
    names = _matching(gate.parts[part], figures)
    if SELECTORS[part].names is None:
        # A name that several tiers use is TIER/RULE among the figures.
        names += [
            f"{tier.name}/{rule}"
            for tier in outline.tiers
            for rule in _matching(gate.parts[part], _rules_of(tier.name, figures))
            if f"{tier.name}/{rule}" not in names
        ]
        # A rule that never fired has no precision, and fails only a gate that names nothing else.
        names = [name for name in names if figures[name][gate.metric] is not None] or names
    if not names:
        nothing = _verdict(gate, table, row, {gate.metric: None})
        absent = f"no {part} named {gate.parts[part]!r} gave a result"
        return [replace(nothing, detail=untrusted(table) or absent)]
    return [_verdict(gate.selecting(part, name), table, row, figures[name]) for name in names]


def _rules_of(tier: str, names: Iterable[str]) -> list[str]:
    return [name.removeprefix(f"{tier}/") for name in names if name.startswith(f"{tier}/")]


def _verdict(
    gate: Gate, table: Table, row: Table, figures: Mapping[str, float | None]
) -> GateVerdict:
    value = figures[gate.metric]
    if value is None and gate.metric == "cost":
        passed, detail = False, "cost is unknown: a model has no prices, or reported no usage"
    elif value is None:
        passed, detail = False, f"{gate.metric} is undefined"
    else:
        passed = value >= gate.threshold if gate.operator == ">=" else value <= gate.threshold
        detail = f"{gate.metric} is {value:.6g}"
    if fault := untrusted(table):
        passed, detail = False, fault
    margin = cases = None
    if value is not None and not fault:
        margin = value - gate.threshold if gate.operator == ">=" else gate.threshold - value
        if whole := _denominator(gate.metric, figures, row.total):
            cases = math.floor(round(margin * whole, 6))
    return GateVerdict(
        *(str(gate), gate.dataset, gate.mode, passed, detail, value, row.partial, gate.system),
        *(gate.metric, gate.group, tuple(gate.parts.items()), gate.threshold, margin, cases),
    )


def _denominator(metric: str, figures: Mapping[str, float | None], cases: int) -> float | None:
    """How many cases a share is of."""
    total = figures.get("total") or cases
    answered = figures.get("predicted") or round((figures.get("coverage") or 0) * total)
    wholes = {"precision": answered, "recall": figures.get("support")}
    return total if metric in ("accuracy", "coverage") else wholes.get(metric)
