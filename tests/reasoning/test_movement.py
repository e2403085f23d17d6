import cmath
import math

from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason
from heartflow.reasoning.solvers.walking import Step, Turn, walk

ANGLES = st.sampled_from([0, 90, 180, 270])
MOVES = st.builds(Turn, ANGLES, st.booleans()) | st.builds(
    Step, st.integers(0, 9), ANGLES, st.booleans()
)
LEGS = {"north": 1j, "east": 1, "south": -1j, "west": -1}


@given(st.lists(MOVES, max_size=12), ANGLES)
def test_solver_agrees_with_trigonometry(moves, start):
    heading, place = start, 0j
    for move in moves:
        bearing = move.degrees if move.absolute else heading + move.degrees
        if isinstance(move, Turn):
            heading = bearing
        else:
            place += cmath.rect(move.length, math.radians(90 - bearing))
    end = walk(moves, start)[-1]
    assert (end.heading, end.place) == (heading % 360, (round(place.real), round(place.imag)))


@given(st.lists(st.tuples(st.integers(1, 2), st.sampled_from(list(LEGS))), min_size=1), st.data())
def test_compass_legs_give_the_same_answer_in_any_order(legs, data):
    home = sum(length * LEGS[way] for length, way in legs) == 0
    told = " ".join(f"Go {n} km {way}." for n, way in data.draw(st.permutations(legs)))
    assert reason(f"{told} Are you back at the start?").answer == ("Yes" if home else "No")


def test_the_first_heading_is_needed_only_when_it_matters():
    assert reason("Face east. Turn left. Which way are you facing?").answer == "north"
    assert reason("Turn left. Which way are you facing?").answer is None
    assert reason("Walk 2 m. Walk 2 m south. Are you back at the start?").answer is None
    assert reason("Walk 2 m. Walk 5 m south. Are you back at the start?").answer == "No"
