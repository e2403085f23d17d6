"""Follow steps and turns on a plane. Bearings are degrees clockwise from north."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt

Length = int | Fraction
Point = tuple[Length, Length]

_UNIT_STEPS = {0: (0, 1), 90: (1, 0), 180: (0, -1), 270: (-1, 0)}


@dataclass(frozen=True, slots=True)
class Turn:
    """Turn by `degrees`, or to that bearing if `absolute`."""

    degrees: int
    absolute: bool = False


@dataclass(frozen=True, slots=True)
class Step:
    """Move `degrees` off the heading, or on that bearing if `absolute`, without turning."""

    length: Length | None
    degrees: int = 0
    absolute: bool = False


@dataclass(frozen=True, slots=True)
class Pose:
    """`place` is (east, north) of the start; None after a step that is diagonal or unmeasured."""

    heading: int
    place: Point | None = (0, 0)


def walk(moves: Iterable[Turn | Step], heading: int) -> list[Pose]:
    """The pose at the start and after each move."""
    place: Point | None = (0, 0)
    poses = [Pose(heading, place)]
    for move in moves:
        bearing = (move.degrees + (0 if move.absolute else heading)) % 360
        if isinstance(move, Turn):
            heading = bearing
        elif place is None or move.length is None or bearing not in _UNIT_STEPS:
            place = None
        else:
            east, north = _UNIT_STEPS[bearing]
            place = (place[0] + east * move.length, place[1] + north * move.length)
        poses.append(Pose(heading, place))
    return poses


def distance(place: Point) -> Fraction | None:
    """The straight-line distance from the start; None if it is irrational."""
    square = Fraction(place[0] ** 2 + place[1] ** 2)
    root = Fraction(isqrt(square.numerator), isqrt(square.denominator))
    return root if root * root == square else None


def bearing_of(place: Point) -> int | None:
    """The compass point from the start; anywhere between north and east is north-east."""
    signs = tuple((value > 0) - (value < 0) for value in place)
    around = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
    return around.index(signs) * 45 if signs in around else None
