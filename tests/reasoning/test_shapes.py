import cmath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason
from heartflow.reasoning.solvers.figures import identify

CORNERS = {
    "square": [0, 20, 20 + 20j, 20j],
    "rectangle": [0, 30, 30 + 10j, 10j],
    "rhombus": [0, 20 + 10j, 40, 20 - 10j],
    "parallelogram": [0, 30, 40 + 10j, 10 + 10j],
    "kite": [0, 10 + 10j, 40, 10 - 10j],
    "trapezoid": [0, 40, 25 + 10j, 5 + 10j],
    "quadrilateral": [0, 40, 33 + 25j, 5 + 10j],
    "pentagon": [0, 30, 30 + 30j, 15 + 10j, 30j],
}


@given(st.sampled_from(list(CORNERS)), st.integers(0, 359), st.integers(-50, 50), st.integers(0, 3))
def test_turning_moving_and_rounding_keep_the_name(name, degrees, shift, first):
    corners = CORNERS[name][first:] + CORNERS[name][:first]
    points = [corner * cmath.rect(1, degrees * cmath.pi / 180) + shift for corner in corners]
    path = " L ".join(f"{point.real:.2f},{point.imag:.2f}" for point in points)
    assert reason(f'What shape is <path d="M {path} Z"/>?').answer == name


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("M 0,0 L 5,0 L 10,0 L 5,8 Z", "triangle"),
        ("M 0,0 L 9,9 L 9,0 L 0,9 Z", "quadrilateral"),
        ("M 0,0 A 5,5 0 1,0 10,0 A 5,5 0 1,0 0,0", "circle"),
        ("M 0,0 A 9,4 0 1,0 18,0 A 9,4 0 1,0 0,0", "ellipse"),
        ("M 0,0 L 10,0 A 10,10 0 0,1 0,10 Z", "sector"),
        ("M 0,0 L 10,0 A 10,10 0 0,0 0,10 Z", None),
        ("M 0,0 A 9,9 0 0,0 10,0 A 9,9 0 0,0 0,0", None),
        ("M 0,0 L 5,0 M 6,1 L 3,4 L 0,0", None),
        ("M 0,0 L 5", None),
    ],
)
def test_names_come_from_geometry_and_not_from_counting_commands(path, name):
    figure = identify(path)
    assert (figure and figure.names[0]) == name
