"""Find the preferred match of a pattern, in time that is linear in the text.

A pattern is unfolded, as far as texts need it, into states that each know what follows them. A
search visits a state at most once at each token, so that no rule can backtrack without bound.
"""

from collections import defaultdict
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
# A token that no pattern takes, and that decides no condition.
_UNKNOWN: Kind = frozenset(["<unknown>"])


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

    __slots__ = ("inside", "moves", "options", "part", "then")

    def __init__(self, part: Pattern | _Mark | None, then: "State | None" = None) -> None:
        self.part, self.then = part, then or self
        self.inside: State | None = None
        self.options: dict[int, State] = {}
        self.moves: dict[Kind, Sequence[_Move]] = {}


# The marks on the way, a condition, how many tokens are taken, and the state that is reached.
_Move = tuple[tuple[_Mark, ...], Look | None, int, State]
# Marks, where they were passed, and the trail before them.
Trail = tuple[tuple[_Mark, ...], int, "Trail"] | None
_Seen = defaultdict[int, set[State]]
_WHOLE = State(None)
_DEAD = State(Word("<nothing>"))


class Automaton:
    def __init__(self, rule: Callable[[str], Pattern]) -> None:
        """`rule` gives the pattern of a rule or a class. No rule may use itself."""
        self._rule = cache(rule)
        self._starts = cache(lambda name: self._rule(name).starts(self._starts))
        self._openings: dict[int, tuple[Choice, dict[str, tuple[int, ...]]]] = {}
        self.looking = cache(lambda look: self.start(look.part))

    def start(self, pattern: Pattern) -> State:
        return State(pattern, _WHOLE)

    def starts(self, pattern: Pattern) -> frozenset[str]:
        return pattern.starts(self._starts)

    def moves(self, origin: State, kind: Kind) -> Sequence[_Move]:
        """The ways on from a state at a kind of token, in order of preference."""
        if kind in origin.moves:
            return origin.moves[kind]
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
                is_open = part.behind or kind is _UNKNOWN
                found = None if is_open else self._decided(self.looking(part), kind)
                if found is None:
                    moves.append((marks, part, 0, state.then))
                elif found == part.wanted:
                    stack.append((state.then, marks))
            elif part is None:
                moves.append((marks, None, 0, state))
            else:
                stack.append((self._inside(state), marks))
        origin.moves[kind] = tuple(moves)
        return origin.moves[kind]

    def _decided(self, start: State, kind: Kind) -> bool | None:
        """Whether a pattern matches at a kind of token, or None if that depends on other tokens."""
        moves = self.moves(start, kind)
        ends = [then for _, look, _, then in moves if look is None]
        if any(look is None for end in ends for _, look, _, _ in self.moves(end, _UNKNOWN)):
            return True
        return None if moves else False

    def _options(self, state: State, choice: Choice, kind: Kind) -> list[State]:
        """Those that can start at this kind of token, the preferred one last."""
        if id(choice) not in self._openings:
            by_start: dict[str, tuple[int, ...]] = {}
            for index, option in enumerate(choice.options):
                for start in [option.text] if type(option) is Word else self.starts(option):
                    by_start[start] = (*by_start.get(start, ()), index)
            self._openings[id(choice)] = choice, by_start  # Holding it keeps its id in use.
        by_start = self._openings[id(choice)][1]
        indexes = {index for start in (EMPTY, *kind) for index in by_start.get(start, ())}
        for index in indexes - state.options.keys():
            state.options[index] = State(choice.options[index], state.then)
        return [state.options[index] for index in sorted(indexes, reverse=True)]

    def _inside(self, state: State) -> State:
        if not state.inside:
            then = state if type(state.part) is Repetition else state.then
            for part in reversed(self._parts(state.part)):
                then = State(part, then)
            state.inside = then
        return state.inside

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
        self._automaton = automaton
        self._kinds = [*kinds, END]
        self._budget = Budget()
        self._seen: _Seen = defaultdict(set)
        self._looks: dict[tuple[Look, int], bool] = {}

    @property
    def reached(self) -> int:
        """The furthest token that was tried."""
        return max(self._seen, default=0)

    def match(self, start: State, at: int) -> tuple[int, Trail] | None:
        """The end of the preferred match, among those that this search hasn't tried before."""
        return self._run(start, at, self._seen)

    def _run(self, state: State, at: int, seen: _Seen) -> tuple[int, Trail] | None:
        kinds, left = self._kinds, self._budget.left
        trail: Trail = None
        others: list[tuple[_Move, int, Trail]] = []
        steps = 0
        while state is not _WHOLE and steps <= left:
            moves = state.moves.get(kinds[at])
            if moves is None:
                moves = self._automaton.moves(state, kinds[at])
            if state not in (here := seen[at]) and moves:
                here.add(state)
                steps += 1
                move = moves[0]
                if len(moves) > 1:
                    others += [(later, at, trail) for later in moves[:0:-1]]
            elif others:
                move, at, trail = others.pop()
            else:
                break
            marks, look, taken, state = move
            if look and not self._holds(look, at):
                state = _DEAD
            elif marks:
                trail = marks, at, trail
            at += taken
        if steps:
            self._budget.spend(steps)
        return (at, trail) if state is _WHOLE else None

    def _holds(self, look: Look, at: int) -> bool:
        holds = self._looks.get((look, at))
        if holds is None:
            start = self._automaton.looking(look)
            found = at >= look.behind and self._run(start, at - look.behind, defaultdict(set))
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
