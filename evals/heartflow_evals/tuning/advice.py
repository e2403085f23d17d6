"""A target -> the setting to ship, or the nearest one, and what can be said of it."""

from dataclasses import dataclass, replace

from heartflow_evals.tuning.guarantee import cases_needed, guarantee
from heartflow_evals.tuning.points import Point
from heartflow_evals.tuning.recording import Recording
from heartflow_evals.tuning.search import FOLDS, cross_validate, search
from heartflow_evals.tuning.target import Target


@dataclass(frozen=True, slots=True)
class Advice:
    is_met: bool
    chosen: Point
    # On cases that the search didn't see, with its cost scaled to all cases.
    unseen: Point | None
    lines: list[str]


def advise(recording: Recording, target: Target, confidence: float | None) -> Advice:
    cases = len(recording)
    if confidence and (sure := guarantee(recording, target, confidence)):
        tested = sure.tested.point(sure.setting)
        unseen = replace(tested, cost=tested.cost * cases / len(sure.tested))
        line = (
            f"The target holds with {confidence * 100:g}% confidence on new cases that are drawn "
            f"like these. The unseen cases are the {len(sure.tested):,} that tested it."
        )
        return Advice(True, recording.point(sure.setting), unseen, [line])
    setting, is_exact = search(recording, target)
    chosen = recording.point(setting)
    if target.shortfall(recording.play(setting), cases):
        none = "No setting meets" if is_exact else "The search found no setting that meets"
        return Advice(False, chosen, None, [f"{none} the target. This is the nearest."])
    if confidence:
        return Advice(False, chosen, None, [_too_few(recording, target, confidence)])
    lines = [
        "No setting does better on these cases."
        if is_exact
        else "There are too many settings to try them all, so this is the best of a local search."
    ]
    if cases < FOLDS:
        return Advice(True, chosen, None, [*lines, "They are too few to say more about new ones."])
    totals = cross_validate(recording, target)
    lines.append(
        f"The figures on unseen cases are from {FOLDS}-fold cross-validation, and are the ones to "
        "expect."
    )
    if target.shortfall(totals, cases):
        lines.append("They miss the target. For thresholds with a margin, add --confidence 0.95.")
    return Advice(True, chosen, recording.point(setting, totals), lines)


def _too_few(recording: Recording, target: Target, confidence: float) -> str:
    start = (
        f"This setting meets the target here, but {len(recording):,} cases can't show with "
        f"{confidence * 100:g}% confidence that any will on new ones."
    )
    needed = cases_needed(recording, target, confidence)
    if needed is None:
        return f"{start} None has a margin to spare, so no number of cases would. Ease the target."
    return f"{start} That would take about {needed:,} cases, or an easier target."
