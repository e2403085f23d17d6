"""Who answered: tier by tier, and rule by rule."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from heartflow_evals.results import GradedAttempt, Mode, Outcome, Result
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.stats import percentile, ratio, wilson

# For each model tier, whether it was right alone on each case that it got no error on.
Alone = Mapping[str, Mapping[str, bool]]


@dataclass(frozen=True, slots=True)
class TierRow:
    name: str
    reached: int
    answered: int
    correct: int
    # None if it is unknown.
    cost: float | None
    model_calls: int
    precision: float | None
    precision_low: float | None
    precision_high: float | None


@dataclass(frozen=True, slots=True)
class OnSameCases:
    cases: int
    correct: int


@dataclass(frozen=True, slots=True)
class RuleRow:
    tier: str
    rule: str
    answered: int
    correct: int
    precision: float | None
    precision_low: float | None
    precision_high: float | None
    # What each model scored alone on the cases that the rule answered, where the run knows it.
    models: Mapping[str, OnSameCases] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Latency:
    """Seconds for one attempt. Not in the Table, which is the same from run to run."""

    dataset: str
    mode: Mode
    system: str
    tier: str
    p50: float | None
    p95: float | None


def tier_rows(outline: Outline, results: Sequence[Result]) -> tuple[TierRow, ...]:
    rows = []
    for index, tier in enumerate(outline.tiers):
        attempts = _attempts_at(index, results)
        own = [result for result in results if result.tier == tier.name and _is_answer(result)]
        costs = [attempt.cost for attempt in attempts]
        cost = None if None in costs else round(math.fsum(cost or 0 for cost in costs), 12)
        calls = sum(attempt.calls for attempt in attempts)
        right = sum(result.correct for result in own)
        counts = len(attempts), len(own), right
        rows.append(TierRow(tier.name, *counts, cost, calls, *_precision(right, len(own))))
    return tuple(rows)


def rule_rows(outline: Outline, results: Sequence[Result], alone: Alone) -> tuple[RuleRow, ...]:
    """Worst first: by precision, and then by how many were wrong. Those that never fired end it."""
    fired: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in results:
        if result.tier and result.solver and _is_answer(result):
            fired[result.tier, result.solver].append(result)
    rows = [_rule_row(*key, own, alone) for key, own in fired.items()]
    rows.sort(key=lambda row: (row.precision, row.correct - row.answered, row.tier, row.rule))
    declared = dict.fromkeys((tier.name, rule) for tier in outline.tiers for rule in tier.rules)
    rows += [_rule_row(*key, [], {}) for key in declared if key not in fired]
    return tuple(rows)


def latencies(outline: Outline, results: Sequence[Result]) -> list[Latency]:
    found = []
    for index, tier in enumerate(outline.tiers):
        attempts = _attempts_at(index, results)
        seconds = [each.seconds for each in attempts if each.outcome is not Outcome.ERROR]
        spread = percentile(seconds, 0.5), percentile(seconds, 0.95)
        found.append(Latency(*outline.key, tier.name, *spread))
    return found


def _attempts_at(index: int, results: Sequence[Result]) -> list[GradedAttempt]:
    return [result.attempts[index] for result in results if len(result.attempts) > index]


def _is_answer(result: Result) -> bool:
    return result.outcome in (Outcome.CORRECT, Outcome.WRONG)


def _rule_row(tier: str, rule: str, own: Sequence[Result], alone: Alone) -> RuleRow:
    models = {}
    for model, was_right in alone.items():
        if known := [was_right[result.id] for result in own if result.id in was_right]:
            models[model] = OnSameCases(len(known), sum(known))
    right = sum(result.correct for result in own)
    return RuleRow(tier, rule, len(own), right, *_precision(right, len(own)), models)


def _precision(right: int, answered: int) -> tuple[float | None, float | None, float | None]:
    low, high = wilson(right, answered) if answered else (None, None)
    return ratio(right, answered), low, high
