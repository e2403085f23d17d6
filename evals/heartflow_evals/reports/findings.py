"""What a run's figures come to, in the sentences that every report shares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from heartflow_evals.gates.baseline import SIGNIFICANCE, Change, Standing
from heartflow_evals.gates.thresholds import GateVerdict
from heartflow_evals.reports.figures import Grid, money, points, share
from heartflow_evals.reports.summary import Report
from heartflow_evals.reports.verdict import count
from heartflow_evals.results import Mode
from heartflow_evals.tables.comparisons import Comparison
from heartflow_evals.tables.metrics import is_share
from heartflow_evals.tables.table import Table

WORTH = "Are the rules worth having?"


@dataclass(frozen=True, slots=True)
class Finding:
    about: str
    answer: str
    figures: str
    paired: Comparison | None = None

    def __str__(self) -> str:
        return f"{self.about}: {self.answer} {self.figures}"


def label_of(report: Report, dataset: str, mode: str, system: str) -> str:
    """The mode, and the system where that is needed to tell two tables apart."""
    has_rivals = any(
        each.has_rivals and each.key[:2] == (dataset, mode) for each in report.outlines
    )
    return f"{mode}[{system}]" if has_rivals else str(mode)


def failed_first(gates: Sequence[GateVerdict]) -> list[GateVerdict]:
    return sorted(gates, key=lambda gate: gate.passed)


def margin_of(gate: GateVerdict) -> str:
    """Such as `missed by 2.5 points (3 cases)`, or nothing where there is no figure."""
    if gate.margin is None:
        return ""
    size = abs(gate.margin)
    amount = (
        f"{size * 100:.{1 if size >= 0.001 else 2}f} points" if _on_a_share(gate) else f"{size:.6g}"
    )
    if gate.margin_cases is not None:
        amount += f" ({count(abs(gate.margin_cases), 'case')})"
    return f"{amount} to spare" if gate.passed else f"missed by {amount}"


def gate_outcome(gate: GateVerdict) -> str:
    """A gate's detail with shares in %, and without the ids that a baseline's gate lists."""
    if gate.metric is None:
        return gate.detail.partition(": ")[0]
    if gate.margin is None:
        return gate.detail
    detail = f"{gate.metric} is {share(gate.value)}" if _on_a_share(gate) else gate.detail
    return f"{detail}, {margin_of(gate)}"


def _on_a_share(gate: GateVerdict) -> bool:
    return is_share(gate.metric or "")


def worth(report: Report) -> Iterator[Finding]:
    """For each cascade and each model behind it, on the datasets themselves and not on reruns."""
    names = {table.dataset for table in report.tables}
    tiers = {outline.key: outline.tiers for outline in report.outlines}
    for paired in report.comparisons:
        if paired.before == paired.after or paired.dataset.rpartition("@")[0] in names:
            continue
        # Comparisons that were stored before tables had systems name none.
        ours = report.table(paired.dataset, paired.after, paired.after_system or None)
        model = report.table(paired.dataset, paired.before, paired.before_system or None)
        about = f"{paired.dataset}, {label_of(report, *ours.key)} against {model.system} alone"
        models = [tier.by_model for tier in tiers.get(ours.key, ())]
        # What another model fixes or saves is no credit to the rules.
        is_rules = not models or models.count(True) < min(2, len(models))
        answer = _answer(paired, ours, model, is_rules=is_rules, has_model=any(models))
        figures = _figures(paired, ours, model, is_rules=is_rules)
        own = "" if is_rules else _on_the_rules_cases(report, ours, model)
        yield Finding(about, answer, figures + own, paired)


def _answer(
    paired: Comparison, ours: Table, model: Table, *, is_rules: bool, has_model: bool
) -> str:
    if errors := ours.errors + model.errors:
        return f"This run can't say, as {count(errors, 'case')} ended in an error."
    is_clear = paired.p_value < SIGNIFICANCE
    if is_clear and paired.difference > 0:
        return "Yes." if is_rules else f"The cascade is more accurate than {model.system}."
    if ours.abstained and not has_model:
        step = "Run llm_fallback" if ours.mode is Mode.RULE_ONLY else "Put a model behind them"
        return f"{step} to find out, as the rules alone leave cases unanswered."
    if is_clear:
        return (
            "Not for accuracy."
            if is_rules
            else f"The cascade is less accurate than {model.system}."
        )
    costs = ours.metrics.get("cost"), model.metrics.get("cost")
    saves = paired.calls_saved > 0 if None in costs else (costs[0] or 0) < (costs[1] or 0)
    what = "model calls" if None in costs else "money"
    who = "They save" if is_rules else "The cascade saves"
    return f"{who} {what}, with no clear change in accuracy." if saves else "No gain shows."


def _on_the_rules_cases(report: Report, ours: Table, model: Table) -> str:
    ruled = {r.id: r for r in report.results if r.answered_by == "rules" and r.key == ours.key}
    alone = [r for r in report.results if r.id in ruled and r.key == model.key]
    if not alone or model.errors:
        return ""
    right = sum(ruled[result.id].correct for result in alone)
    return (
        f" Of the {count(len(alone), 'case')} that the rules answered, they got {right:,} right "
        f"and this model {sum(result.correct for result in alone):,}."
    )


def _figures(paired: Comparison, ours: Table, model: Table, *, is_rules: bool) -> str:
    whom, who = ("them", "They") if is_rules else ("the whole cascade", "It")
    interval = f"{points(paired.difference_low)} to {points(paired.difference_high)}"
    text = (
        f"With {whom} {share(ours.metrics['accuracy'])} of cases are right, against "
        f"{share(model.metrics['accuracy'])} for the model alone ({points(paired.difference)} "
        f"points, 95% interval {interval}). {who} fixed {count(paired.fixed, 'case')} and broke "
        f"{paired.broken:,}, with {count(int(ours.metrics.get('model_calls') or 0), 'model call')} "
        f"in place of {model.metrics['model_calls']:,.0f}"
    )
    cost, alone = ours.metrics.get("cost"), model.metrics.get("cost")
    if cost is not None and alone is not None:
        text += f", at a cost of {money(cost)} in place of {money(alone)}"
    return f"{text}."


def change_grid(report: Report) -> Grid:
    """A row for each table that was compared with the baseline."""
    grid = [["table", "cases", "accuracy", "points", "got worse", "cost", "answered by"]]
    for change in report.changes:
        if figures := change_figures(change):
            label = label_of(report, change.dataset, change.mode, change.system)
            grid.append([f"{change.dataset}: {label}", *figures])
    return grid


def change_figures(change: Change) -> list[str]:
    paired, before, after = change.comparison, change.before, change.after
    if not (paired and before and after):
        return []

    def shares(old: int, new: int) -> str:
        return _moved(share(old / paired.pairs), share(new / paired.pairs))

    tiers = [
        f"{name} {shares(before.tiers.get(name, 0), after.tiers.get(name, 0))}"
        for name in {**after.tiers, **before.tiers}
    ]
    return [
        *(str(paired.pairs), shares(before.correct, after.correct), points(paired.difference)),
        str(sum(flip.is_worse for flip in change.flips)),
        _moved(_spent(before), _spent(after)),
        "; ".join(tiers) or "-",
    ]


def _spent(standing: Standing) -> str:
    return count(standing.model_calls, "call") if standing.cost is None else money(standing.cost)


def _moved(old: str, new: str) -> str:
    return new if old == new else f"{old} → {new}"
