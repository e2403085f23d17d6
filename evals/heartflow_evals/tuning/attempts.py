"""A report -> every tier's attempt at every case, or what to run to get them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from heartflow_evals.errors import InputError
from heartflow_evals.results import GradedAttempt, Mode, Outcome, Result
from heartflow_evals.tables.outline import Outline, TierOutline

# Each tier doubles the settings to try, as it may be left out.
MOST_TIERS = 12

_RUN_ALL = "Run the cascade in all three modes, without --heartflow-mode, -k or -m"


class Recorded(Protocol):
    """What tuning reads of a Report. The report in turn draws tuning's frontier."""

    @property
    def run(self) -> Mapping[str, Any]: ...

    @property
    def outlines(self) -> Sequence[Outline]: ...

    @property
    def results(self) -> Sequence[Result]: ...


@dataclass(frozen=True, slots=True)
class Gathered:
    dataset: str
    cascade: str
    tiers: tuple[TierOutline, ...]
    # For each tier, its attempt at each case.
    attempts: list[Sequence[GradedAttempt]]
    # For each case, whether it is right that no tier answers.
    unanswerable: list[bool]
    notes: tuple[str, ...] = ()


def cascades_of(report: Recorded) -> list[Outline]:
    """For each dataset and cascade, the outline that has the most of its tiers."""
    names, found = report.run.get("cascades") or {}, {}
    for mode in (Mode.RULE_ONLY, Mode.LLM_FALLBACK):
        for outline in report.outlines:
            # A repeat or a shuffle is the same cases again.
            is_variant = outline.dataset not in report.run.get("datasets", ())
            if outline.mode is mode and outline.system in names and not is_variant:
                found[outline.dataset, outline.system] = outline
    return list(found.values())


def gather(report: Recorded, outlines: Sequence[Outline]) -> Gathered:
    """The outlines are of one cascade, and their datasets are pooled. Raises InputError."""
    cascade, tiers = outlines[0].system, outlines[0].tiers
    if len(tiers) < len(report.run["cascades"][cascade]):
        raise InputError(f"the model tiers of cascade {cascade!r} didn't run. {_RUN_ALL}")
    if len(tiers) > MOST_TIERS:
        raise InputError(f"cascade {cascade!r} has more than {MOST_TIERS} tiers")
    if not any(tier.by_model or tier.threshold is not None for tier in tiers):
        raise InputError(
            f"cascade {cascade!r} has no model and no threshold to tune. Give a tier threshold=0, "
            "which takes every answer, and run it again"
        )
    rows, unanswerable, partial, failed = [], [], 0, 0
    for outline in outlines:
        for row, is_unanswerable in _cases(report, outline):
            if len(row) < len(tiers):
                partial += 1
            elif Outcome.ERROR in [attempt.outcome for attempt in row]:
                failed += 1
            else:
                rows.append(row)
                unanswerable.append(is_unanswerable)
    if not rows:
        why = "an attempt with no error" if failed else "an attempt"
        advice = "Mend the errors that the report lists, and run it again" if failed else _RUN_ALL
        raise InputError(f"no case has {why} of every tier of cascade {cascade!r}. {advice}")
    attempts: list[Sequence[GradedAttempt]] = list(zip(*rows, strict=True))
    for tier, column in zip(tiers, attempts, strict=True):
        if any(attempt.cost is None for attempt in column):
            raise InputError(
                f"the cost of tier {tier.name!r} is unknown. Give it prices=(IN, OUT), have a "
                "function return its `usage`, and run the cascade again"
            )
    reasons = {"a tier failed on them": failed, "not every tier was tried on them": partial}
    notes = [f"{count:,} cases are left out, as {why}." for why, count in reasons.items() if count]
    if report.run.get("shard"):
        notes.append("This is one shard. For all of the cases, tune on the merged report.")
    dataset = ", ".join(outline.dataset for outline in outlines)
    return Gathered(dataset, cascade, tiers, attempts, unanswerable, tuple(notes))


def _cases(report: Recorded, outline: Outline) -> list[tuple[list[GradedAttempt], bool]]:
    """Cheap tiers try every case in rule_only, and each model does in bare_model."""
    tables: dict[tuple[Mode, str], dict[str, Result]] = {
        (Mode.BARE_MODEL, tier.alone): {} for tier in outline.tiers if tier.alone
    }
    models = list(tables.values())
    tables[Mode.RULE_ONLY, outline.system] = {}
    for result in report.results:
        table = tables.get((result.mode, result.system))
        if table is not None and result.dataset == outline.dataset:
            table[result.id] = result
    names, cases = [tier.name for tier in outline.tiers], []
    for case, first in {k: v for table in tables.values() for k, v in table.items()}.items():
        if first.abstain and models:  # It is asked of the rules alone.
            continue
        is_unanswerable = first.abstain or first.out_of_scope
        made = {each.tier: each for each in first.attempts + first.unreached}
        for table in models:
            for attempt in table[case].attempts if case in table else ():
                made[attempt.tier] = attempt
        cases.append(([made[name] for name in names if name in made], is_unanswerable))
    return cases
