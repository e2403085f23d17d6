"""Find the preferred match of a pattern, in time that is linear in the text.

A pattern is unfolded, as far as texts need it, into states that each know what follows them. A
search visits a state at most once at each token, so that no rule can backtrack without bound.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from heartflow.reasoning.parsing.patterns import (
    EMPTY,
    Choice,
    Group,
    Look,
    Pattern,
    Reference,
    Repetition,
    Series,
    Word,
    leaves,
)
from heartflow.reasoning.problem import Budget

# All that a pattern can call a token: its word, its `<class>` and `<any>`.
Kind = frozenset[str]
END: Kind = frozenset()


class Span(NamedTuple):
    """The tokens that a label took, or the value that a meaning gave it."""

    label: str
    start: int
    end: int
    value: str
    depth: int


class _Mark(NamedTuple):
    """A label opens, or is given a value. With no label, the last one to open closes."""

    label: str = ""
    value: str = ""


class State:
    """A part of a pattern, and what is left to match after it. With no part, a match is whole."""

    __slots__ = ("inner", "moves", "part", "then")

    def __init__(self, part: Pattern | _Mark | None, then: "State | None" = None) -> None:
        self.part, self.then = part, then or self
        self.inner: dict[int, State] = {}
        self.moves: dict[Kind, list[_Move]] = {}


# The marks on the way, a condition, how many tokens are taken, and the state that is reached.
_Move = tuple[tuple[_Mark, ...], Look | None, int, State]
# Marks, where they were passed, and the trail before them.
Trail = tuple[tuple[_Mark, ...], int, "Trail"] | None
_WHOLE = State(None)


class Automaton:
    def __init__(self, rule: Callable[[str], Pattern]) -> None:
        """`rule` gives the pattern of a rule or a class. No rule may use itself."""
        self._rule = cache(rule)
        self._starts = cache(lambda name: self._rule(name).starts(self._starts))
        self._openings: dict[int, tuple[Choice, list[frozenset[str]]]] = {}
        self.looking = cache(lambda look: self.start(look.part))

    def start(self, pattern: Pattern) -> State:
        return State(pattern, _WHOLE)

    def starts(self, pattern: Pattern) -> frozenset[str]:
        return pattern.starts(self._starts)

    def moves(self, origin: State, kind: Kind) -> list[_Move]:
        """The ways on from a state at a kind of token, the preferred one last."""
        moves: list[_Move] = []
        seen = set()
        stack: list[tuple[State, tuple[_Mark, ...]]] = [(origin, ())]
        while stack:
            state, marks = stack.pop()
            if state in seen:
                continue
            seen.add(state)
            part = state.part
            if type(part) is Word:
                if part.text in kind:
                    moves.append((marks, None, 1, state.then))
                elif part.text == EMPTY:
                    stack.append((state.then, marks))
            elif type(part) is Choice:
                stack += [(option, marks) for option in self._options(state, part, kind)]
            elif type(part) is _Mark:
                stack.append((state.then, (*marks, part)))
            elif type(part) is Repetition:
                ways = [(state.then, marks), (self._inside(state), marks)]
                stack += reversed(ways) if part.lazy else ways
            elif type(part) is Look:
                moves.append((marks, part, 0, state.then))
            elif part is None:
                moves.append((marks, None, 0, state))
            else:
                stack.append((self._inside(state), marks))
        origin.moves[kind] = moves = moves[::-1]
        return moves

    def _options(self, state: State, choice: Choice, kind: Kind) -> list[State]:
        """Those that can start at this kind of token, the preferred one last."""
        if id(choice) not in self._openings:
            self._openings[id(choice)] = choice, [self.starts(each) for each in choice.options]
        found = []
        for index, starts in enumerate(self._openings[id(choice)][1]):
            if EMPTY in starts or not starts.isdisjoint(kind):
                if index not in state.inner:
                    state.inner[index] = State(choice.options[index], state.then)
                found.append(state.inner[index])
        return found[::-1]

    def _inside(self, state: State) -> State:
        if not state.inner:
            then = state if type(state.part) is Repetition else state.then
            for part in reversed(self._parts(state.part)):
                then = State(part, then)
            state.inner[0] = then
        return state.inner[0]

    def _parts(self, pattern: object) -> Sequence[Pattern | _Mark]:
        if type(pattern) is Series:
            return pattern.parts
        if type(pattern) is Reference:
            body = self._rule(pattern.rule)
            return [_Mark(pattern.label), body, _Mark()] if pattern.labelled else [body]
        if type(pattern) is Repetition:
            return [pattern.part]
        assert type(pattern) is Group
        if pattern.label:
            return [_Mark(pattern.label), pattern.part, _Mark()]
        fields = [field.partition("=") for field in leaves(pattern.template or ())]
        return [pattern.part, *(_Mark(label, value or label) for label, _, value in fields)]


class Search:
    """Matches in one text, with one budget."""

    def __init__(self, automaton: Automaton, kinds: Sequence[Kind]) -> None:
        self.reached = 0
        self._automaton = automaton
        self._kinds = [*kinds, END]
        self._budget = Budget()
        self._seen: set[tuple[State, int]] = set()
        self._looks: dict[tuple[Look, int], bool] = {}

    def match(self, start: State, at: int) -> tuple[int, Trail] | None:
        """The end of the preferred match, among those that this search hasn't tried before."""
        return self._run(start, at, self._seen)

    def _run(self, state: State, at: int, seen: set[tuple[State, int]]) -> tuple[int, Trail] | None:
        kinds, budget = self._kinds, self._budget
        stack: list[tuple[State, int, Trail]] = [(state, at, None)]
        while stack:
            state, at, trail = stack.pop()
            if state is _WHOLE:
                return at, trail
            moves = state.moves.get(kinds[at])
            if moves is None:
                moves = self._automaton.moves(state, kinds[at])
            if at > self.reached and seen is self._seen:
                self.reached = at
            if not moves or (state, at) in seen:
                continue
            seen.add((state, at))
            budget.spend()
            for marks, look, taken, then in moves:
                if look is None or self._holds(look, at):
                    stack.append((then, at + taken, (marks, at, trail) if marks else trail))
        return None

    def _holds(self, look: Look, at: int) -> bool:
        holds = self._looks.get((look, at))
        if holds is None:
            start = self._automaton.looking(look)
            found = at >= look.behind and self._run(start, at - look.behind, set())
            holds = self._looks[look, at] = bool(found) == look.wanted
        return holds


def spans(trail: Trail) -> list[Span]:
    """Every label and value of a match, in the order in which they start."""
    passed = []
    while trail:
        marks, at, trail = trail
        passed.append((marks, at))
    found: list[Span] = []
    unclosed: list[int] = []
    for marks, at in reversed(passed):
        for label, value in marks:
            if label:
                found.append(Span(label, at, at, value, len(unclosed)))
                if not value:
                    unclosed.append(len(found) - 1)
            else:
                label, start, _, _, depth = found[index := unclosed.pop()]
                found[index] = Span(label, start, at, "", depth)
    return found
