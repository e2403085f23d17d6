"""Follow steps and turns: back at the start, facing which way, how far off?"""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeVar

from heartflow.reasoning.abstention import Abstain, Undetermined, Unreadable
from heartflow.reasoning.families.movement.route import ACTIONS, Route, convert, read_route
from heartflow.reasoning.numerals import parse_number, show_number
from heartflow.reasoning.options import answer_truth, answer_value, choose
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.wording import Wording, grammar_of
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.walking import (
    Length,
    Point,
    Pose,
    Step,
    bearing_of,
    distance,
    walk,
)
from heartflow.resources import load_data

T = TypeVar("T")

_WORDS = load_data(__package__, "words.yaml")
_PAIR = re.compile(r"\(? ?(-?[0-9]+), ?(-?[0-9]+) ?\)?")
_BASES = frozenset(_WORDS["bases"].split())
_OPENING = 150
_NOT_QUESTIONS = ACTIONS | {"aside", "measure"}


def solve(problem: Problem) -> Solution | None:
    if not any(map(problem.lowered[:_OPENING].__contains__, _WORDS["cues"][problem.language])):
        return None
    grammar = grammar_of(__package__, problem.language)
    clauses = grammar.read(problem.text)
    questions = [clause for clause in clauses if clause.kind not in _NOT_QUESTIONS]
    # A scene that was passed over may have named another start.
    named = any("landmark" in clause for clause in questions)
    bases = (
        _BASES
        if named and grammar.rewording.without_scene(problem.text) == problem.text
        else frozenset[str]()
    )
    route = read_route(clauses, bases)
    if len(questions) != 1 or not route.moves:
        raise Unreadable(problem.text)
    question = questions[0]

    # Where the first heading isn't given, an answer must hold for each that it could be.
    oriented = any(move.absolute for move in route.moves)
    any_heading = not route.on_grid and (oriented or question.kind not in ("back", "distance"))
    walks = [walk(route.moves, heading) for heading in ((0, 90, 180, 270) if any_heading else (0,))]
    ends = [poses[-1] for poses in walks]
    proof = _trace(problem, route, walks[0], oriented)

    if "claim" in question and not problem.options:
        raise Unreadable(str(question))  # A statement is a question only beside "true" and "false".
    if question.kind == "back":
        back = _agreed(ends, lambda end: _place(end) == (0, 0))
        if back is None or not problem.options:
            return answer_truth(problem, back, proof)
        return answer_value(problem, back, "", grammar.truth, proof)
    if question.kind == "is_facing":
        bearing = int(question["bearing"])
        return answer_truth(problem, _agreed(ends, lambda end: end.heading == bearing), proof)
    # After a step backwards or sideways, the way one moves isn't the way one faces.
    last = route.moves[-1]
    askew = "moving" in question and isinstance(last, Step) and last.degrees and not last.absolute
    if question.kind == "facing" and not (route.on_grid or askew):
        offset = 180 if "behind" in question else 0
        heading = _agreed(ends, lambda end: (end.heading + offset) % 360)
        return _answer_bearing(problem, grammar, heading, proof)
    if question.kind == "bearing":
        return _answer_bearing(
            problem, grammar, _agreed(ends, lambda e: bearing_of(_place(e))), proof
        )
    if question.kind == "homeward":
        away = _agreed(ends, lambda end: bearing_of(_place(end)))
        return _answer_bearing(
            problem, grammar, None if away is None else (away + 180) % 360, proof
        )
    marked = any("mark" in clause for clause in clauses)
    if "on_line" in question or (marked and question.kind == "coordinates"):
        return _answer_on_line(problem, clauses, route, walks[0])
    if "axis" in question:
        axis, place = int(question["axis"]), _agreed(ends, _place)
        if route.start is None or place is None:
            raise Undetermined
        value = route.start[axis] + place[axis]
        return answer_value(problem, Fraction(value), _show(value), parse_number, proof)
    if question.kind == "coordinates" and route.start:
        return _answer_point(problem, route.start, _agreed(ends, _place), proof)
    if question.kind == "offset":
        # Answered only where the walker is on the line that the question names.
        way = 0 if "ahead" in question and not oriented else int(question["bearing"] or -1)
        ends = ends[:1] if "ahead" in question else ends
        if _agreed(ends, lambda end: bearing_of(_place(end))) != way or way % 90:
            raise Undetermined
    elif question.kind not in ("distance", "whereabouts", "total", "coordinates"):
        raise Undetermined
    straight = any("straight" in clause for clause in clauses)
    length = _length(question, route, ends, straight)
    return _answer_length(problem, grammar, question, route, length, _agreed(ends, _place), proof)


def _agreed(ends: Sequence[Pose], measure: Callable[[Pose], T]) -> T | None:
    values = {measure(end) for end in ends}
    return values.pop() if len(values) == 1 else None


def _place(pose: Pose) -> Point:
    if pose.place is None:
        raise Abstain("a step is diagonal or has no length", "有一段路是斜向的，或没有给出长度")
    return pose.place


def _length(question: Phrase, route: Route, ends: Sequence[Pose], straight: bool) -> Length:
    if question.kind == "total":
        lengths = [move.length for move in route.moves if isinstance(move, Step)]
        if None in lengths:
            raise Undetermined
        return sum(filter(None, lengths))
    by_streets = route.unit in ("block", "cell") or "walked" in question
    if by_streets and all(_place(ends[0])) and not straight:
        raise Abstain("on a grid, distance has two meanings", "在网格上，距离有两种含义")
    length = _agreed(ends, lambda end: distance(_place(end)))
    if length is None:
        raise Abstain("the distance has no exact decimal value", "距离没有精确的小数值")
    return length


def _answer_on_line(
    problem: Problem, clauses: Sequence[Phrase], route: Route, poses: Sequence[Pose]
) -> Solution:
    """Numbers grow to the right on a number line, and forwards or upwards on a numbered track."""
    numbered = any("numbered" in clause for clause in clauses)
    places = [_place(pose) for pose in poses]
    axis = 1 if numbered else 0
    if any(place[1 - axis] for place in places) or not any("line" in c for c in clauses):
        raise Undetermined
    by_steps = route.unit == "step" and not any("storey" in clause for clause in clauses)
    if numbered and route.unit not in ("", "cell", "floor") and not by_steps:
        raise Undetermined
    stops = [(route.start or (0, 0))[0] + place[axis] for place in places]
    # Tracks differ on whether there is a square or a floor 0, and on which way they lie.
    if numbered and (min(stops) < 1 or any("bearing" in c and "grid" not in c for c in clauses)):
        raise Undetermined
    proof = [" → ".join(map(_show, stops))]
    return answer_value(problem, Fraction(stops[-1]), _show(stops[-1]), parse_number, proof)


def _answer_bearing(
    problem: Problem, grammar: Wording, bearing: int | None, proof: Sequence[str]
) -> Solution:
    if bearing is None or bearing % 45:
        raise Undetermined

    def read(option: str) -> int | None:
        said = grammar.match("direction", option)
        return int(said["bearing"]) if said else None

    return answer_value(problem, bearing, _compass(problem, bearing), read, proof)


def _answer_point(
    problem: Problem, start: Point, place: Point | None, proof: Sequence[str]
) -> Solution:
    if place is None:
        raise Undetermined
    point = (start[0] + place[0], start[1] + place[1])

    def read(option: str) -> Point | None:
        pair = _PAIR.fullmatch(option[:40])
        return (int(pair[1]), int(pair[2])) if pair else None

    return answer_value(problem, point, _pair(point), read, proof)


def _answer_length(
    problem: Problem,
    grammar: Wording,
    question: Phrase,
    route: Route,
    length: Length,
    place: Point | None,
    proof: Sequence[str],
) -> Solution:
    bearing = bearing_of(place) if place else None
    unit = question["unit"] or route.unit
    shown = _show(convert(length, route.unit, unit))
    proof = [*proof, problem.say(f"The distance is {shown}.", f"距离是 {shown}。")]
    if not problem.options:
        if question.kind not in ("whereabouts", "coordinates"):
            return Solution(shown, proof)
        if bearing is None or not any(move.absolute for move in route.moves):
            raise Undetermined
        way, name = _compass(problem, bearing), _WORDS["units"][problem.language].get(unit, "")
        return Solution(problem.say(f"{shown} {name} {way}", f"{way}{shown}{name}"), proof)

    def holds(option: str) -> bool:
        way = grammar.match("direction", option)
        if way and bearing is not None and question.kind == "whereabouts":
            return way["bearing"] == str(bearing)
        said = grammar.match("amount", option)
        if not said or ("bearing" in said and bearing is None and length):
            raise Unreadable(option)
        offered = convert(said.number("length"), said["unit"] or unit, route.unit)
        return offered == length and said["bearing"] in ("", str(bearing))

    return choose(problem, holds, proof)


def _trace(problem: Problem, route: Route, poses: Sequence[Pose], oriented: bool) -> list[str]:
    proof = [
        problem.say("Places are (east, north) of the start.", "位置记作起点的（东, 北）方向。")
    ]
    if not oriented:
        proof.append(problem.say("Call the first heading north.", "把最初的朝向记作北。"))
    facing = problem.say("facing ", "面朝")
    # A walk towards a compass point is a turn and a step, and needs only one line.
    for index, (source, pose) in enumerate(zip(route.sources, poses[1:], strict=True), 1):
        if isinstance(route.moves[index - 1], Step) or route.sources[index : index + 1] != (
            source,
        ):
            place = _pair(pose.place) if pose.place else "(?, ?)"
            proof.append(f"{source}: {place}, {facing}{_compass(problem, pose.heading)}")
    return proof


def _compass(problem: Problem, bearing: int) -> str:
    return f"{bearing}°" if bearing % 45 else _WORDS["compass"][problem.language][bearing // 45]


def _pair(point: Point) -> str:
    return f"({_show(point[0])}, {_show(point[1])})"


def _show(length: Length) -> str:
    return str(length) if isinstance(length, int) else show_number(Fraction(length))
