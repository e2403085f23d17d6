"""One run against an earlier one: what changed, and whether that is a regression."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from heartflow.cascade.attempts import total_cost
from heartflow_evals.gates.thresholds import GateVerdict, untrusted
from heartflow_evals.results import Mode, Outcome, Result, TableKey
from heartflow_evals.tables.comparisons import Comparison, compare, pair_up
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.table import Table

SIGNIFICANCE = 0.05

_NAMED_CASES = 50
_COMPARED = ("engine", "cascades", "model", "prompt", "selection", "settings")


@dataclass(frozen=True, slots=True)
class Flip:
    id: str
    before: Outcome
    after: Outcome
    # The case is marked `xfail`, which owns up to it.
    is_expected: bool = False

    @property
    def is_worse(self) -> bool:
        is_loss = self.before is Outcome.CORRECT or self.after is Outcome.WRONG
        return is_loss and not self.is_expected

    def __str__(self) -> str:
        return f"{self.id} ({self.before} -> {self.after})"


@dataclass(frozen=True, slots=True)
class Standing:
    """How one run did on the cases that were compared."""

    correct: int
    model_calls: int
    cost: float | None
    # How many cases each tier answered.
    tiers: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Change:
    """One table in two runs. Added, removed and edited cases are listed and not compared."""

    dataset: str
    mode: Mode
    comparison: Comparison | None
    flips: tuple[Flip, ...]
    added: tuple[str, ...]
    removed: tuple[str, ...]
    edited: tuple[str, ...]
    system: str = ""
    before: Standing | None = None
    after: Standing | None = None


def counterparts(earlier: Sequence[Outline], later: Sequence[Outline]) -> dict[TableKey, TableKey]:
    """For each later table, the earlier one of the same system.

    Where each run has one system, those are compared whatever their names: that is how a new model
    or a renamed cascade is held to the old one.
    """
    found = {}
    for outline in later:
        peers = [each for each in earlier if each.key[:2] == outline.key[:2]]
        if any(peer.key == outline.key for peer in peers):
            found[outline.key] = outline.key
        elif renamed := [peer for peer in peers if _is_same_tier(peer, outline, earlier, later)]:
            found[outline.key] = renamed[0].key
        elif len(peers) == 1 and not outline.has_rivals:
            found[outline.key] = peers[0].key
    return found


def _is_same_tier(
    old: Outline, new: Outline, earlier: Sequence[Outline], later: Sequence[Outline]
) -> bool:
    """A model alone takes its cascade's name too once another cascade has its namesake."""

    def places(alone: Outline, run: Sequence[Outline]) -> set[tuple[str, str]]:
        cascades = (each for each in run if each.mode is Mode.LLM_FALLBACK)
        return {(c.system, t.name) for c in cascades for t in c.tiers if t.alone == alone.system}

    return new.mode is Mode.BARE_MODEL and bool(places(old, earlier) & places(new, later))


def find_change(key: TableKey, before: Sequence[Result], after: Sequence[Result]) -> Change:
    dataset, mode, system = key
    old = {result.id: result for result in before}
    new = {result.id: result for result in after}
    kept = [(old[result.id], result) for result in after if result.id in old]
    same = [(a, b) for a, b in kept if a.fingerprint == b.fingerprint]
    pairs = pair_up(before, [result for _, result in same])
    return Change(
        dataset,
        mode,
        compare(dataset, "before", "after", pairs) if pairs else None,
        tuple(
            Flip(b.id, a.outcome, b.outcome, bool(b.xfail))
            for a, b in same
            if a.outcome is not b.outcome
        ),
        added=tuple(name for name in new if name not in old),
        removed=tuple(name for name in old if name not in new),
        edited=tuple(b.id for a, b in kept if a.fingerprint != b.fingerprint),
        system=system,
        before=_standing([old for old, _ in pairs]),
        after=_standing([new for _, new in pairs]),
    )


def _standing(results: Sequence[Result]) -> Standing:
    calls = [call for result in results for call in result.calls]
    answers = (each for each in results if each.outcome in (Outcome.CORRECT, Outcome.WRONG))
    in_order = sorted(answers, key=lambda result: len(result.attempts))
    tiers = Counter(result.tier for result in in_order if result.tier)
    correct = sum(result.correct for result in results)
    return Standing(correct, len(calls), total_cost(calls), dict(tiers))


def check_change(change: Change, table: Table, outline: Outline, earlier: Table) -> GateVerdict:
    """For deterministic tiers one case is a regression. Noisy ones take a test."""
    paired, worse = change.comparison, [flip for flip in change.flips if flip.is_worse]
    if fault := untrusted(table):
        passed, detail = False, fault
    elif paired is None:
        passed, detail = False, "no case is the same as in the baseline, so nothing was compared"
    elif outline.is_deterministic:
        passed, detail = not worse, f"{len(worse)} of {paired.pairs} cases got worse"
    else:
        passed = paired.difference >= 0 or paired.p_value >= SIGNIFICANCE
        detail = f"{paired.broken} broken and {paired.fixed} fixed, p = {paired.p_value:.3g}"
    if worse and not passed:
        detail += f": {some_of([str(flip) for flip in worse])}"
    name = f"{change.dataset}:{change.mode}:baseline"
    name += f"[system={change.system}]" if outline.has_rivals else ""
    difference = paired.difference if paired else None
    partial = table.partial
    if partial is None and earlier.partial and change.added:
        partial = f"the baseline has {earlier.partial}"
    elif partial is None and earlier.errors:
        partial = f"{earlier.errors} cases of the baseline ended in an error"
    return GateVerdict(
        name, change.dataset, change.mode, passed, detail, difference, partial, change.system
    )


def some_of(names: Sequence[str], most: int = _NAMED_CASES) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def differences(
    before: Mapping[str, Any], after: Mapping[str, Any], keys: Sequence[str] = _COMPARED
) -> list[str]:
    """How two runs' descriptions differ, a line for each setting."""
    lines = []
    for key in keys:
        old, new = before.get(key), after.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            lines += [f"{key}.{line}" for line in differences(old, new, list(old | new))]
        elif old != new:
            # What only one run has, such as a cascade, is named and not spelt out.
            old, new = (list(each) if isinstance(each, dict) else each for each in (old, new))
            lines.append(f"{key} differs: {old!r} -> {new!r}")
    return lines
