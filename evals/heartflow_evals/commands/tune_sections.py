"""A frontier and a choice on it, as sections for the terminal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from heartflow_evals.reports.figures import Grid, money, percent
from heartflow_evals.reports.sections import Section
from heartflow_evals.tuning.points import Confidence, Frontier, Point

_Shown = TypeVar("_Shown")

_POINTS_SHOWN = 12
_RISKS_SHOWN = 5
_BAR = 20
# Under this, a confidence does little better than a coin.
_USEFUL_AUROC = 0.6


def frontier_section(frontier: Frontier, label: str, chosen: Point) -> Section:
    marked = {label: chosen, "today": frontier.today}
    marked |= {f"{name} alone": point for name, point in frontier.alone.items()}
    rows = [*marked.items(), *(("frontier", p) for p in _some(frontier.points, _POINTS_SHOWN))]
    rows.sort(key=lambda row: (row[1].cost, row[1].accuracy))
    low, high = min(p.accuracy for _, p in rows), max(p.accuracy for _, p in rows)
    grid = [["setting", "cost", "accuracy", "", *chosen.thresholds]]
    for name, point in rows:
        length = 1 + round((_BAR - 1) * (point.accuracy - low) / (high - low or 1))
        thresholds = map(_threshold, point.thresholds.values())
        bar = ("#" * length).ljust(_BAR, ".")
        grid.append([name, money(point.cost), f"{point.accuracy * 100:.2f}", bar, *thresholds])
    return Section(
        f"Cost against accuracy: {frontier.cascade} on the {frontier.cases:,} cases of "
        f"{frontier.dataset}",
        [grid],
        [
            "A cost is that of all these cases, and shares are in %. Under each tier is its "
            "threshold: 'all' takes its every answer, and 'out' leaves it out.",
            *frontier.notes,
        ],
    )


def confidence_sections(frontier: Frontier) -> Iterator[Section]:
    for each in frontier.confidences:
        bands = [["confidence", "answers", "accuracy"]]
        bands += [
            [
                " to ".join(map(_confidence, sorted({band.low, band.high}))),
                str(band.answers),
                percent(band.accuracy),
            ]
            for band in each.bands
        ]
        risks = [["confidence from", "coverage", "risk"]]
        risks += [
            [_confidence(point.threshold), percent(point.coverage), percent(point.risk)]
            for point in _some(each.risk_coverage, _RISKS_SHOWN)
        ]
        yield Section(f"The confidence of {each.tier}", [bands, risks], [_verdict(each)])
    known = [each.tier for each in frontier.confidences]
    if lacking := [tier for tier in list(frontier.today.thresholds)[:-1] if tier not in known]:
        yield Section(
            f"Without a confidence on every answer, these can only be kept or left out: "
            f"{', '.join(lacking)}. A function returns its `confidence`, and a named model records "
            "one if it has a threshold, such as 0."
        )


def figures_grid(points: Mapping[str, Point]) -> Grid:
    grid = [["", "cost", "accuracy", "coverage", "precision"]]
    for name, point in points.items():
        shares = map(percent, (point.accuracy, point.coverage, point.precision))
        grid.append([name, money(point.cost), *shares])
    return grid


def thresholds_line(point: Point) -> str:
    words: dict[float | None, str] = {None: "left out", 0: "every answer"}
    parts = (f"{tier}: {words.get(value, value)}" for tier, value in point.thresholds.items())
    return f"Thresholds: {'; '.join(parts)}."


def _threshold(value: float | None) -> str:
    return "out" if value is None else _confidence(value) if value else "all"


def _confidence(value: float) -> str:
    """With the digits that tell it from 1, where probabilities crowd."""
    if not 0.9 < value < 1:
        return f"{value:.4g}"
    digits = f"{value:.15f}"[2:]
    return f"{value:.{len(digits) - len(digits.lstrip('9')) + 3}g}"


def _verdict(confidence: Confidence) -> str:
    if confidence.auroc is None:
        return "Its answers are all right or all wrong, so its confidence can't be judged."
    worth = "tells them apart" if confidence.auroc >= _USEFUL_AUROC else "is of little use"
    return (
        f"A right answer is surer than a wrong one {percent(confidence.auroc)}% of the time "
        f"(a coin gives 50%), so its confidence {worth}."
    )


def _some(points: Sequence[_Shown], count: int) -> list[_Shown]:
    picked = {round(step * (len(points) - 1) / (count - 1)) for step in range(count)}
    return [points[at] for at in sorted(picked)]
