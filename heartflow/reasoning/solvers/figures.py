"""Name the figure that an SVG path draws, from its geometry."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from svg.path import Arc, Close, Line, Move, parse_path

# Coordinates are usually rounded to two decimals, which moves a length by up to this much.
_ROUNDING = 0.03
_EXACT = 1e-9
POLYGONS = {
    3: "triangle",
    4: "quadrilateral",
    5: "pentagon",
    6: "hexagon",
    7: "heptagon",
    8: "octagon",
    9: "nonagon",
    10: "decagon",
}


@dataclass(frozen=True, slots=True)
class Figure:
    """Every name that is true of the figure, the most specific first."""

    names: tuple[str, ...]
    sides: tuple[float, ...]
    arcs: int = 0


def identify(path: str) -> Figure | None:
    """None unless the path is one unbroken stroke that draws a figure with a name."""
    try:
        drawn = [part for part in parse_path(path) if not isinstance(part, Move)]
    except (ValueError, IndexError, ArithmeticError, AssertionError, TypeError):
        return None  # The library reports a malformed path in all of these ways.
    lines = [p for p in drawn if isinstance(p, Line | Close)]
    arcs = [p for p in drawn if isinstance(p, Arc)]
    if not drawn or len(lines) + len(arcs) < len(drawn):
        return None
    if any(abs(before.end - after.start) > _EXACT for before, after in pairwise(drawn)):
        return None
    lines = [line for line in lines if abs(line.end - line.start) > _EXACT]
    edges = [line.end - line.start for line in lines]
    closed = abs(drawn[0].start - drawn[-1].end) <= _EXACT
    if not arcs:
        return _straight(edges, closed)
    names = _round(arcs, lines) if closed else ()
    return Figure(names, tuple(map(abs, edges)), len(arcs)) if names else None


def _cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


def _straight(edges: Sequence[complex], closed: bool) -> Figure | None:
    sides: list[complex] = []
    for edge in edges:
        if sides and _runs_on(sides[-1], edge):
            sides[-1] += edge
        else:
            sides.append(edge)
    if closed and len(sides) > 1 and _runs_on(sides[-1], sides[0]):
        sides[0] += sides.pop()
    lengths = tuple(map(abs, sides))
    if not closed:
        return Figure(("line",), lengths) if len(sides) == 1 else None
    doubles_back = any(abs(_cross(a, b)) <= _EXACT for a, b in pairwise([*sides, *sides[:1]]))
    if len(sides) not in POLYGONS or doubles_back:
        return None
    special = _quadrilateral(sides) if len(sides) == 4 else ()
    return Figure((*special, POLYGONS[len(sides)]), lengths)


def _runs_on(a: complex, b: complex) -> bool:
    return abs(_cross(a, b)) <= _EXACT and (a.conjugate() * b).real > 0


def _quadrilateral(sides: Sequence[complex]) -> tuple[str, ...]:
    a, b, c, d = sides
    slack = min(_ROUNDING, max(map(abs, sides)) / 300)
    if sum(_cross(p, q) > 0 for p, q in pairwise([*sides, a])) == 2:
        return ()  # Two sides cross.

    def equal(p: complex, q: complex) -> bool:
        return abs(abs(p) - abs(q)) <= slack

    def parallel(p: complex, q: complex) -> bool:
        return abs(_cross(p, q)) <= slack * max(abs(p), abs(q))

    parallelogram = abs(a + c) <= slack
    rectangle = parallelogram and equal(a + b, b + c)
    kite = (equal(a, b) and equal(c, d)) or (equal(b, c) and equal(d, a))
    true_of_it = {
        "square": rectangle and kite,
        "rectangle": rectangle,
        "rhombus": parallelogram and kite,
        "parallelogram": parallelogram,
        "kite": kite,
        "trapezoid": parallel(a, c) or parallel(b, d),
    }
    return tuple(name for name, holds in true_of_it.items() if holds)


def _round(arcs: Sequence[Arc], lines: Sequence[Line | Close]) -> tuple[str, ...]:
    if any(arc.start == arc.end or not (arc.radius.real and arc.radius.imag) for arc in arcs):
        return ()
    first = arcs[0]
    radius = first.radius * first.radius_scale
    slack = min(_ROUNDING, abs(radius) / 100)
    circular = abs(radius.real - radius.imag) <= _EXACT
    if not lines:
        # Near a half turn, rounding the radius moves the centre a long way; hence the loose test.
        one_curve = all(
            arc.radius == first.radius
            and arc.sweep == first.sweep
            and (circular or arc.rotation == first.rotation)
            and abs(arc.center - first.center) <= abs(radius) / 5
            for arc in arcs
        )
        halves = len(arcs) == 2 and abs(abs(first.end - first.start) - 2 * radius.real) <= slack
        whole = abs(sum(abs(arc.delta) for arc in arcs) - 360) < 1
        if not (one_curve and (whole or (circular and halves))):
            return ()
        return ("circle", "ellipse") if circular else ("ellipse",)
    if len(arcs) > 1 or not circular:
        return ()
    lengths = [abs(line.end - line.start) for line in lines]
    if len(lines) == 1 and abs(lengths[0] - 2 * radius.real) <= slack:
        return ("semicircle", "sector")
    if len(lines) != 2 or any(abs(length - radius.real) > slack for length in lengths):
        return ()
    # Two points lie at that distance from both ends of the arc, and only one is its centre.
    apex = next((p.end for p in lines if p.end not in (first.start, first.end)), first.start)
    return ("sector",) if abs(apex - first.center) <= radius.real / 5 else ()
