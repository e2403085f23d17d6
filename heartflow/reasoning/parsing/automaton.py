"""Find the preferred match of a pattern, in time that is linear in the text.

A pattern is unfolded, as far as texts need it, into states that each know what follows them. A
search visits a state at most once at each token, so that no rule can backtrack without bound.
States are numbers and moves are plain tuples, as the garbage collector is slow over many objects.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import count, repeat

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

State = int
_WHOLE, _DEAD = 0, 1
# A label opens, or is given a value. With no label, the last one to open closes.
_Mark = tuple[str, str]
_CLOSE = ("", "")
# The marks on the way, a condition, how many tokens are taken, and the state that is reached.
_Move = tuple[tuple[_Mark, ...], Look | None, int, State]
# Marks, where they were passed, and the trail before them.
Trail = tuple[tuple[_Mark, ...], int, "Trail"] | None
_Seen = defaultdict[int, set[State]]
# A label, the tokens that it took or the value that a meaning gave it, and how deep it is nested.
Span = tuple[str, int, int, str, int]


class Automaton:
    def __init__(self, rule: Callable[[str], Pattern]) -> None:
        """`rule` gives the pattern of a rule or a class. No rule may use itself."""
        self.known: defaultdict[Kind, dict[State, Sequence[_Move]]] = defaultdict(dict)
        self.start = cache(lambda pattern: self._state(pattern, _WHOLE))
        self._rule = cache(rule)
        self._starts = cache(lambda name: self._rule(name).starts(self._starts))
        self._by_start = cache(self._options_by_start)
        self._numbers = count(_DEAD + 1)
        # For each state, a part of a pattern, and the state for what is left to match after it.
        self._part: dict[State, Pattern | _Mark | None] = {_WHOLE: None, _DEAD: Word("<nothing>")}
        self._then: dict[State, State] = {_WHOLE: _WHOLE, _DEAD: _DEAD}
        self._inner: defaultdict[int, dict[State, State]] = defaultdict(dict)  # By option.

    def starts(self, pattern: Pattern) -> frozenset[str]:
        return pattern.starts(self._starts)

    def moves(self, origin: State, kind: Kind) -> Sequence[_Move]:
        """The ways on from a state at a kind of token, in order of preference."""
        known = self.known[kind]
        if origin not in known:
            known[origin] = self._unfold(origin, kind)
        return known[origin]

    def _unfold(self, origin: State, kind: Kind) -> Sequence[_Move]:
        moves: list[_Move] = []
        seen = set()
        stack: list[tuple[State, tuple[_Mark, ...]]] = [(origin, ())]
        while stack:
            state, marks = stack.pop()
            if state in seen:
                continue
            seen.add(state)
            part, then = self._part[state], self._then[state]
            if type(part) is Word:
                if part.text in kind:
                    moves.append((marks, None, 1, then))
                elif part.text == EMPTY:
                    stack.append((then, marks))
            elif type(part) is Choice:
                by_start = self._by_start(part)
                fitting = by_start.get(EMPTY, 0)
                for start in kind:
                    fitting |= by_start.get(start, 0)
                while fitting:
                    last = fitting.bit_length() - 1
                    fitting ^= 1 << last
                    stack.append((self._inside(state, last), marks))
            elif isinstance(part, tuple):
                stack.append((then, (*marks, part)))
            elif type(part) is Repetition:
                ways = [(then, marks), (self._inside(state), marks)]
                stack += reversed(ways) if part.lazy else ways
            elif type(part) is Look:
                found = self._decided(part, kind)
                if found is None:
                    moves.append((marks, part, 0, then))
                elif found == part.wanted:
                    stack.append((then, marks))
            elif part is None:
                moves.append((marks, None, 0, state))
            else:
                stack.append((self._inside(state), marks))
        return tuple(moves)

    def _decided(self, look: Look, kind: Kind) -> bool | None:
        """Whether it finds its pattern at a kind of token, or None if that depends on others."""
        if look.behind or kind is _UNKNOWN:
            return None
        moves = self.moves(self.start(look.part), kind)
        ends = [then for _, condition, _, then in moves if not condition]
        if any(not condition for end in ends for _, condition, _, _ in self.moves(end, _UNKNOWN)):
            return True
        return None if moves else False

    def _options_by_start(self, choice: Choice) -> dict[str, int]:
        """For each first token, the options that can start with it, as the bits of a number."""
        by_start: dict[str, int] = {}
        for index, option in enumerate(choice.options):
            for start in [option.text] if type(option) is Word else self.starts(option):
                by_start[start] = by_start.get(start, 0) | 1 << index
        return by_start

    def _inside(self, state: State, option: int = 0) -> State:
        inner = self._inner[option]
        if state not in inner:
            whole = self._part[state]
            then = state if type(whole) is Repetition else self._then[state]
            for part in reversed(self._parts(whole, option)):
                then = self._state(part, then)
            inner[state] = then
        return inner[state]

    def _parts(self, pattern: object, option: int) -> Sequence[Pattern | _Mark]:
        if type(pattern) is Choice:
            return [pattern.options[option]]
        if type(pattern) is Series:
            return pattern.parts
        if type(pattern) is Reference:
            body = self._rule(pattern.rule)
            return [(pattern.label, ""), body, _CLOSE] if pattern.labelled else [body]
        if type(pattern) is Repetition:
            return [pattern.part]
        assert type(pattern) is Group
        if pattern.label:
            return [(pattern.label, ""), pattern.part, _CLOSE]
        fields = [field.partition("=") for field in leaves(pattern.template or ())]
        return [pattern.part, *[(label, value or label) for label, _, value in fields]]

    def _state(self, part: Pattern | _Mark, then: State) -> State:
        state = next(self._numbers)
        self._part[state], self._then[state] = part, then
        return state


class Search:
    """Matches in one text, with one budget."""

    def __init__(self, automaton: Automaton, kinds: Sequence[Kind]) -> None:
        self._automaton = automaton
        self._kinds = [*kinds, END]
        self._known = list(map(automaton.known.__getitem__, self._kinds))
        self._budget = Budget()
        self._seen: _Seen = defaultdict(set)
        self._looks: dict[tuple[Look, int], bool] = {}

    @property
    def reached(self) -> int:
        """The furthest token that was tried."""
        return max(self._seen, default=0)

    def match(self, state: State, at: int, seen: _Seen | None = None) -> tuple[int, Trail] | None:
        """The end of the preferred match, among those that this search hasn't tried before."""
        seen = self._seen if seen is None else seen
        known, left, steps = self._known, self._budget.left, 0
        trail: Trail = None
        others: list[tuple[_Move, int, Trail]] = []
        while state != _WHOLE and steps <= left:
            moves = known[at].get(state)
            if moves is None:
                moves = self._automaton.moves(state, self._kinds[at])
            if state not in (here := seen[at]) and moves:
                here.add(state)
                steps += 1
                move = moves[0]
                if len(moves) > 1:
                    others += zip(moves[:0:-1], repeat(at), repeat(trail))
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
        self._budget.spend(steps)
        return (at, trail) if state == _WHOLE else None

    def _holds(self, look: Look, at: int) -> bool:
        holds = self._looks.get((look, at))
        if holds is None:
            start = self._automaton.start(look.part)
            found = at >= look.behind and self.match(start, at - look.behind, defaultdict(set))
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
                found.append((label, at, at, value, len(unclosed)))
                if not value:
                    unclosed.append(len(found) - 1)
            else:
                label, start, _, _, depth = found[index := unclosed.pop()]
                found[index] = label, start, at, "", depth
    return found
