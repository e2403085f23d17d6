"""From what a question asks about to a test of outcomes."""

from collections.abc import Callable, Sequence
from math import prod

from heartflow.reasoning.families.arithmetic.claims import RELATIONS
from heartflow.reasoning.families.probability.experiments import Unclear, whole
from heartflow.reasoning.parsing.patterns import Meaning, Tree, branches
from heartflow.reasoning.solvers.counting import Event, Face
from heartflow.reasoning.solvers.primes import is_prime

Test = Callable[[Face], bool]

# These look at more of a face than the traits that the question names.
MATCHES = frozenset(["same", "double", "different", "one_of_each"])
NEED_WHOLE_FACES = MATCHES | {"sum", "product", "multiple", "prime", "beside", *"<>≤≥"}
_OPERATORS = NEED_WHOLE_FACES | {
    "one",
    "all",
    "both",
    "streak",
    "none",
    "sequence",
    "at",
    "tallies",
    "versus",
    "outnumber",
}
_CONNECTIVES = frozenset(["not", "and", "or", "="])


def traits_in(words: set[str]) -> set[str]:
    """The colours, sides and cards among the words of an event."""
    return {word for word in words - _OPERATORS - _CONNECTIVES if not word.isdigit()}


def implied_draws(event: Tree, from_urn: bool = False) -> int | None:
    """Two aces without replacement are two draws, but two heads may be of any number of coins."""
    match event:
        case ("streak", count, _) | ("all", _, count) | ("same", count):
            return whole(count)
        case ("both", _):
            return 2
        case ("sequence", *tests):
            return len(tests)
        case ("tallies", *tallies) if from_urn and all(t[0] == "=" or len(t) == 2 for t in tallies):
            return sum(whole(tally[-2]) for tally in tallies)
    return None


def event_of(event: Tree, draws: int, faces: Sequence[Face]) -> Event:
    """Abstains where the words don't fit the number of draws, like "a six" with two dice."""
    match event:
        case ("one", test) if draws == 1:
            return _in_order([test], faces)
        case ("all" | "both", test, *_) | ("streak", _, test) if (
            implied_draws(event) in (None, draws) and draws > 1
        ):
            return _in_order([test] * draws, faces)
        case ("none", test):
            return _in_order([("not", test)] * draws, faces)
        case ("sequence", *tests) if len(tests) == draws:
            return _in_order(tests, faces)
        case ("at", place, test) if 1 <= whole(place) <= draws:
            index, holds = whole(place) - 1, _test(test, faces)
            return lambda outcome: holds(outcome[index])
        case ("beside", side, test) if draws == 2 and Face(["1"]) in faces:
            dice = [face for face in faces if face.isdisjoint(["heads", "tails"])]
            coin, die = _test(side, faces), _test(test, dice)
            return lambda outcome: coin(outcome[0]) and die(outcome[1])
        case ("tallies", *tallies):
            return _tallies(tuple(tallies), draws, faces)
        case ("sum" | "product" as operation, test) if draws > 1:
            combine, numbers = sum if operation == "sum" else prod, {f: _number(f) for f in faces}
            holds = _compile(test)
            return lambda outcome: holds(Face([str(combine(numbers[face] for face in outcome))]))
        case ("same", *count) if draws > 1 and count in ([], [str(draws)]) and _are_plain(faces):
            return lambda outcome: len(set(outcome)) == 1
        case ("outnumber", more, fewer) if draws > 1:
            many, few = _test(more, faces), _test(fewer, faces)
            return lambda outcome: sum(map(many, outcome)) > sum(map(few, outcome))
        case ("versus", str(relation)) if draws == 2:
            numbers = {face: _number(face) for face in faces}
            return lambda outcome: RELATIONS[relation](numbers[outcome[0]], numbers[outcome[1]])
        case ("different",) if draws == 2 and _are_plain(faces):
            return lambda outcome: len(set(outcome)) == 2
        case ("double",) if draws == 2:
            return event_of(("same",), draws, faces)
        case ("one_of_each",) if len(faces) == 2:
            return event_of(("different",), draws, faces)
    raise Unclear


def _are_plain(faces: Sequence[Face]) -> bool:
    return all(len(face) == 1 for face in faces)


def _in_order(tests: Sequence[Tree], faces: Sequence[Face]) -> Event:
    checks = [_test(test, faces) for test in tests]
    return lambda outcome: all(check(face) for check, face in zip(checks, outcome, strict=True))


def _tallies(tallies: Meaning, draws: int, faces: Sequence[Face]) -> Event:
    checks = []
    for *relation, count, test in map(branches, tallies):
        holds = RELATIONS[str(relation[0]) if relation else "="]
        checks.append((holds, whole(count), _test(test, faces)))
    if len(checks) > 1:
        overlap = any(sum(test(face) for *_, test in checks) > 1 for face in faces)
        if overlap or sum(count for _, count, _ in checks) != draws:
            raise Unclear
    elif checks[0][1] > draws:
        raise Unclear
    return lambda outcome: all(holds(sum(map(test, outcome)), n) for holds, n, test in checks)


def _test(test: Tree, faces: Sequence[Face]) -> Test:
    holds = _compile(test)
    return frozenset(filter(holds, faces)).__contains__


def _compile(test: Tree) -> Test:
    match test:
        case str():
            return lambda face: test in face
        case ("not", inner):
            holds = _compile(inner)
            return lambda face: not holds(face)
        case ("and" | "or" as connective, *parts) if parts:
            checks, combine = (
                [_compile(part) for part in parts],
                all if connective == "and" else any,
            )
            return lambda face: combine([check(face) for check in checks])
        case ("prime",):
            return lambda face: is_prime(_number(face))
        case ("multiple", divisor) if whole(divisor):
            return lambda face: _number(face) % whole(divisor) == 0
        case (str(relation), limit) if relation in RELATIONS:
            return lambda face: RELATIONS[relation](_number(face), whole(limit))
    raise Unclear


def _number(face: Face) -> int:
    """Cards have no agreed numbers, and neither have coins or colours."""
    if len(face) > 1:
        raise Unclear
    return whole(*face)
