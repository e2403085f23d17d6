"""Split a sentence, given as its kinds of token, into phrases that a grammar's lines match."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from heartflow.reasoning.parsing.automaton import Automaton, Kind, Search, Span, State, Trail, spans
from heartflow.reasoning.parsing.patterns import (
    EMPTY,
    Group,
    Look,
    Pattern,
    Reference,
    Series,
    Word,
    compile_line,
    one_of,
)
from heartflow.reasoning.parsing.tokens import Lexicon, PlainWords

# This prefix lets a clause have the name of another rule.
CLAUSE = "clause "
_TEXT_END = Look(Word("<any>"), wanted=False)

# Each label's first token, end and value. The whole phrase has the label "".
Fields = Mapping[str, tuple[int, int, str]]
_Found = tuple[str, int, int, Trail]


class Match(NamedTuple):
    """A gap has no `rule`. Only a traced parser keeps `spans`, with one for each line used."""

    rule: str
    fields: Fields
    spans: Sequence[Span]


class Run(NamedTuple):
    """The rules of which a text is a run. With no `gap` and no `boundary`, it is only one."""

    rules: tuple[str, ...]
    gap: str = ""
    boundary: str = ""
    lead_in: str = ""
    anywhere: bool = False


@lru_cache(maxsize=4096)
def _field(start: int, end: int, value: str) -> tuple[int, int, str]:
    """Shared, as the garbage collector is slow over the many that are kept."""
    return start, end, value


class Parser:
    """Compiles a grammar's lines as they are needed, and finds runs of them."""

    def __init__(self, lines: Mapping[str, list[str]], words: Lexicon | PlainWords, traced: bool):
        self._lines, self._words, self._traced = lines, words, traced
        self._patterns = cache(self._compile)
        self._automaton = Automaton(lambda rule: one_of(self._patterns(rule)))
        self._entries = cache(self._entries_of)
        self._opening = lru_cache(maxsize=8192)(self._opening_at)

    def parse(self, kinds: tuple[Kind, ...], run: Run) -> tuple[list[Match], int, int]:
        """The first whole run of phrases, how far any run got, and the last token tried."""
        search = Search(self._automaton, kinds)

        def phrases(at: int) -> Iterator[_Found]:
            for rule, state in self._opening(run, kinds[at]) if at < len(kinds) else ():
                if found := search.match(state, at):
                    yield rule, at, *found

        path: list[_Found] = []
        choices, seen = [phrases(0)], {0}
        while choices and len(kinds) not in seen:
            if phrase := next((each for each in choices[-1] if each[2] not in seen), None):
                path.append(phrase)
                seen.add(phrase[2])
                choices.append(phrases(phrase[2]))
            else:
                del choices[-1], path[-1:]
        return (
            [self._match(*phrase) for phrase in path if phrase[0] or self._traced],
            max(seen),
            search.reached,
        )

    def find(self, kinds: tuple[Kind, ...], rules: tuple[str, ...]) -> list[Match]:
        search, run = Search(self._automaton, kinds), Run(rules, anywhere=True)
        matches, end = [], 0
        for at, kind in enumerate(kinds):
            for rule, state in self._opening(run, kind) if at >= end else ():
                if (found := search.match(state, at)) and found[0] > at:
                    matches.append(self._match(rule, at, *found))
                    end = found[0]
                    break
        return matches

    def _match(self, rule: str, start: int, end: int, trail: Trail) -> Match:
        marked = spans(trail)
        fields = {"": _field(start, end, "")}
        for label, low, high, value, _ in marked:
            if (value or high > low) and "\n" not in label:
                fields[label] = _field(low, high, value)
        return Match(rule, fields, marked if self._traced else ())

    def _compile(self, rule: str) -> list[Pattern]:
        if rule not in self._lines:
            if rule != "any" and rule not in self._words.tags:
                raise ValueError(f"no rule or class is called {rule!r}")
            return [Word(f"<{rule}>")]
        patterns: list[Pattern] = []
        for line in self._lines[rule]:
            pattern, template = compile_line(line, self._split)
            pattern = Group(pattern, "", template)  # As groups, lines keep their order.
            patterns.append(Group(pattern, f"{rule}\n{line}") if self._traced else pattern)
        return patterns

    def _split(self, literal: str) -> list[str]:
        if literal.isascii() and literal.isalpha():
            return [literal]
        return self._words.pieces(literal.replace("\\n", "\n").replace("\\", ""))

    def _entries_of(self, run: Run) -> list[tuple[str, frozenset[str], State]]:
        """The gap, which has no name, and then each line of each rule."""
        gap, boundary, lead_in = (
            [Reference(rule, rule)] if rule in self._lines else []
            for rule in (run.gap, run.boundary, run.lead_in)
        )
        ending = Word(EMPTY) if run.anywhere else Look(one_of([*(boundary or gap), _TEXT_END]))
        entries: list[tuple[str, Pattern]] = [("", each) for each in gap]
        for rule in run.rules:
            name = rule.removeprefix(CLAUSE)
            entries += [(name, Series((*lead_in, line, ending))) for line in self._patterns(rule)]
        automaton = self._automaton
        return [(name, automaton.starts(each), automaton.start(each)) for name, each in entries]

    def _opening_at(self, run: Run, kind: Kind) -> list[tuple[str, State]]:
        entries = self._entries(run)
        return [
            (name, state) for name, starts, state in entries if EMPTY in starts or starts & kind
        ]
