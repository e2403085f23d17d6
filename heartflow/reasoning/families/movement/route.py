"""Turn the clauses of a walk into moves for the solver."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Contradiction, Unreadable
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.solvers.walking import Length, Point, Step, Turn

ACTIONS = frozenset(["fixed", "face", "start", "turn", "turn_again", "step"])
_METRES = {"km": Fraction(1000), "m": Fraction(1), "cm": Fraction(1, 100)}
_SIDEWAYS = ("90", "270")


@dataclass(frozen=True, slots=True)
class Route:
    """Each move beside the words it came from. Lengths are in `unit`."""

    moves: tuple[Turn | Step, ...]
    sources: tuple[str, ...]
    unit: str
    start: Point | None
    on_grid: bool


def read_route(clauses: Sequence[Phrase], bases: frozenset[str]) -> Route:
    """A walk with no named start may be taken to start at any of `bases`."""
    _check_one_walker(clauses, bases)
    actions = [clause for clause in clauses if clause.kind in ACTIONS]
    kinds = {clause.kind for clause in actions}
    unit = next((clause["unit"] for clause in actions if "unit" in clause), "")
    on_grid = any("grid" in clause or "line" in clause for clause in actions)
    turning = not kinds.isdisjoint(("turn", "turn_again"))
    if turning and (on_grid or "fixed" in kinds):
        raise Unreadable(str(actions[-1]))
    # Beside "north", "up" may be into the air.
    if any("grid" in c for c in actions) and any(
        "bearing" in c and "grid" not in c for c in actions
    ):
        raise Unreadable(str(actions[-1]))
    # "Go left 3 km" may or may not turn the walker, which matters once there are real turns.
    sidesteps_unclear = unit != "step" and (turning or any(c.kind == "facing" for c in clauses))

    moves: list[tuple[Turn | Step, str]] = []
    start: Point | None = None
    for clause in actions:
        underway = any(not (isinstance(move, Turn) and move.absolute) for move, _ in moves)
        if underway and (
            "opening" in clause or "landmark" in clause or clause.kind in ("start", "fixed")
        ):
            raise Unreadable(str(clause))
        if "origin" in clause and (on_grid or any("point" in each for each in clauses)):
            start = (0, 0)
        if "mark" in clause:
            start = (clause.number("mark"), 0)
        if "east" in clause:
            start = (clause.number("east"), clause.number("north"))
        if "bearing" in clause and not (clause.kind == "step" and (on_grid or "fixed" in kinds)):
            facing = Turn(int(clause["bearing"]), absolute=True)
            if clause.kind == "face" and moves and not underway and moves[-1][0] != facing:
                raise Contradiction
            moves.append((facing, str(clause)))
        last = moves[-1][0] if moves else None
        if clause.kind == "step" or "unmeasured" in clause:
            # After turning round, "walk back" could mean either way.
            doubled_back = "back" in clause and isinstance(last, Turn) and not last.absolute
            # In "turn right 45", the number is no walk.
            bare = "length" in clause and str(clause) == clause["length"]
            # On a grid nobody turns, so "3 down, then 2 more" has lost its direction.
            adrift = on_grid and bool(moves) and "bearing" not in clause and "angle" not in clause
            adrift &= any(isinstance(move, Step) and move.absolute for move, _ in moves)
            if (
                bare
                or adrift
                or doubled_back
                or (sidesteps_unclear and clause["angle"] in _SIDEWAYS)
            ):
                raise Abstain(f'"{clause}" has two readings', f"“{clause}”有两种理解")
            moves.append((_step(clause, unit), str(clause)))
        elif clause.kind == "turn" or (clause.kind == "turn_again" and isinstance(last, Turn)):
            moves.append((_turn(clause), str(clause)))
        elif clause.kind == "turn_again":
            raise Unreadable(str(clause))
    return Route(tuple(m for m, _ in moves), tuple(s for _, s in moves), unit, start, on_grid)


def convert(length: Length, unit: str, wanted: str) -> Length:
    """A length with no unit is taken to be in the unit of the others."""
    if not unit or not wanted or unit == wanted:
        return length
    if unit not in _METRES or wanted not in _METRES:
        raise Abstain("the units can't be compared", "单位无法换算")
    return length * _METRES[unit] / _METRES[wanted]


def _check_one_walker(clauses: Sequence[Phrase], bases: frozenset[str]) -> None:
    walkers = {(clause["who"] or clause["name"]).lower() for clause in clauses} - {""}
    pronouns = {clause["sex"] for clause in clauses} - {""}
    if len(walkers) > 1 or len(pronouns) > 1 or (pronouns and walkers & {"i", "you", "we"}):
        raise Unreadable(", ".join(sorted(walkers | pronouns)))
    # After "walk 3 km", "how far is the sun from the start?" is about no walker.
    named = [clause for clause in clauses if clause["name"]]
    if named and not any(clause.kind in ACTIONS or clause.kind == "aside" for clause in named):
        raise Unreadable(str(named[0]))
    # "Where is the shop?" is about the walker only if the walk ends there.
    steps = [clause for clause in clauses if clause.kind == "step"]
    for clause in clauses:
        if clause.kind != "step" and clause["goal"] not in ("", steps[-1]["goal"] if steps else ""):
            raise Unreadable(str(clause))
    starts = {c["landmark"] for c in clauses if c.kind == "start"}
    starts.add(next((c["landmark"] for c in clauses if c.kind == "step"), ""))
    if starts == {""} and all(clause.kind != "start" for clause in clauses):
        starts |= bases
    for clause in clauses:
        place = clause["landmark"].replace("house", "home")
        if place and place not in {start.replace("house", "home") for start in starts}:
            raise Unreadable(str(clause))


def _step(clause: Phrase, unit: str) -> Step:
    length = None
    if "length" in clause:
        exact = convert(clause.number("length"), clause["unit"], unit)
        length = exact.numerator if exact.denominator == 1 else exact
    if "bearing" in clause:
        return Step(length, int(clause["bearing"]), absolute=True)
    return Step(length, int(clause["angle"] or 0))


def _turn(clause: Phrase) -> Turn:
    degrees = int(clause["angle"] or 0)
    if "degrees" in clause:
        size = clause.integer("degrees")
        if not degrees and size % 180:
            raise Abstain("a turn has no direction", "没有说明往哪边转")
        degrees = -size if degrees == 270 else size
    return Turn(degrees * clause.integer("times"))
