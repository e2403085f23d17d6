"""A cascade's cost against its accuracy, laid out for a chart."""

from collections.abc import Sequence
from dataclasses import dataclass

from heartflow_evals.reports.figures import money, share
from heartflow_evals.reports.page.links import cases_link
from heartflow_evals.reports.page.sheet import Sheet
from heartflow_evals.reports.summary import Report
from heartflow_evals.tuning import frontier_of
from heartflow_evals.tuning.points import Frontier, Point

# The plot's edges in the chart's view box, which the template gives as 440 by 270.
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 410, 20, 222
_TICKS = 4


@dataclass(frozen=True, slots=True)
class Mark:
    x: float
    y: float
    name: str
    figures: str
    href: str


@dataclass(frozen=True, slots=True)
class Chart:
    frontier: Frontier
    line: Sequence[tuple[float, float]]
    # Today's setting, and then each model alone.
    marks: Sequence[Mark]
    x_ticks: Sequence[tuple[float, str]]
    y_ticks: Sequence[tuple[float, str]]
    settings: Sheet


def frontier_charts(report: Report) -> list[Chart]:
    """Only where there is something to trade."""
    return [
        _chart(frontier)
        for frontier in frontier_of(report)
        if len(frontier.points) > 1 and frontier.points[-1].cost
    ]


def _chart(frontier: Frontier) -> Chart:
    every = [*frontier.points, frontier.today, *frontier.alone.values()]
    dearest, accuracies = max(each.cost for each in every), [each.accuracy for each in every]
    low, high = max(min(accuracies) - 0.01, 0), min(max(accuracies) + 0.01, 1)

    def x(cost: float) -> float:
        return round(_LEFT + cost / dearest * (_RIGHT - _LEFT), 1)

    def y(accuracy: float) -> float:
        return round(_BOTTOM - (accuracy - low) / (high - low) * (_BOTTOM - _TOP), 1)

    def mark(name: str, point: Point, **filters: str) -> Mark:
        figures = f"{share(point.accuracy)} for {money(point.cost)}"
        href = cases_link(None, dataset=frontier.dataset, **filters)
        return Mark(x(point.cost), y(point.accuracy), name, figures, href)

    marks = [mark("This run", frontier.today, mode="llm_fallback", system=frontier.cascade)]
    marks += [mark(f"{name} alone", p, mode="bare_model") for name, p in frontier.alone.items()]
    steps = [step / _TICKS for step in range(_TICKS + 1)]
    rows = [
        [money(point.cost), share(point.accuracy), *map(_threshold, point.thresholds.values())]
        for point in frontier.points
    ]
    return Chart(
        frontier,
        [(x(point.cost), y(point.accuracy)) for point in frontier.points],
        marks,
        [(x(dearest * step), f"{dearest * step:.2g}") for step in steps],
        [(y(at), share(at)) for at in (low + (high - low) * step for step in steps)],
        Sheet("Each tier's threshold", ["cost", "accuracy", *frontier.today.thresholds], rows),
    )


def _threshold(value: float | None) -> str:
    return "left out" if value is None else repr(value) if value else "takes all"
