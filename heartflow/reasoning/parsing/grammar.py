"""Read a whole text with a grammar from data files, and find every meaning that it has.

Because no reading is preferred, a family can abstain wherever two of them disagree. The notation
is in `patterns`. A rule may begin with itself, and these rules are built in: `<number>`,
`<fraction>` (with a slash), `<year>` (four digits), `<ordinal>` (in words), and `<word>`, an
English word that the grammar itself never uses.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from heartflow.reasoning.abstention import Ambiguous, OverLimit, Unreadable
from heartflow.reasoning.numerals import (
    CHINESE_NUMERAL,
    MAX_DIGITS,
    NUMBER_WORDS,
    parse_number,
    parse_ordinal,
    show_number,
)
from heartflow.reasoning.parsing.patterns import (
    EMPTY,
    Captures,
    Meaning,
    Pattern,
    Reference,
    Series,
    Tree,
    compile_line,
    fill,
    lines_of,
    needs,
)
from heartflow.reasoning.parsing.trace import Reading, Step, open_trace
from heartflow.reasoning.problem import Budget, Solution

T = TypeVar("T")

LANGUAGE_FILES = {"en": "english.yaml", "zh": "chinese.yaml"}

MAX_TOKENS = 300
MAX_DEPTH = 70
_MAX_STEPS = 30_000
_OPENING_WORDS = 8
_LONGEST_NUMERAL = 24

_END, _ANY_NUMBER, _ANY_WORD = "<end>", "<number>", "<word>"
_BUILT_IN = {
    "number": _ANY_NUMBER,
    "fraction": _ANY_NUMBER,
    "year": _ANY_NUMBER,
    "ordinal": _ANY_WORD,
    "word": _ANY_WORD,
}
_SHAPES = {"fraction": re.compile("[0-9]+/[0-9]+"), "year": re.compile("[0-9]{4}")}
_NUMERAL_PARTS = NUMBER_WORDS | set(CHINESE_NUMERAL.strip("[]+"))
_NUMERAL_JOINS = frozenset(["-", "and", "点"])
_LINE_BREAK = re.compile(r"(?<![.,;:?!。\n])\n")
_PUNCTUATION = str.maketrans("。、", ".,")


@dataclass(frozen=True, slots=True)
class _Alternative:
    line: str
    pattern: Pattern
    template: Meaning | None
    # Set where the line begins with its own rule; `pattern` is then the rest of the line.
    own_label: str
    takes_words: bool
    needs: list[frozenset[str]]


class Grammar:
    def __init__(self, files: Iterable[Mapping[str, str]], digits: str = "[0-9]+") -> None:
        """Rules of one name in several files are joined. `digits` matches a number's token."""
        self._token = re.compile(rf"{digits}|'?[a-z]+|\S")
        self.lines: dict[str, list[str]] = {}
        for file in files:
            for name, lines in file.items():
                self.lines.setdefault(name, []).extend(lines_of(lines))
        everything = " ".join(line for lines in self.lines.values() for line in lines)
        self.vocabulary = frozenset(re.findall(r"[a-z]+", everything)) | NUMBER_WORDS
        self._starts = {name: frozenset([kind]) for name, kind in _BUILT_IN.items()}
        self._rules: dict[str, list[tuple[frozenset[str], _Alternative]]] = {}
        self.openings = lru_cache(maxsize=4096)(self._openings_at)
        self.continuations: dict[str, list[tuple[frozenset[str], _Alternative]]] = {}

    def meanings(self, text: str, rule: str = "text") -> list[Meaning]:
        """Every meaning of the whole of a lower-case text."""
        tokens = self._tokens(text)
        trace = open_trace()
        reader = _Reader(self, tokens, traced=trace is not None)
        found = [meaning for end, meaning in reader.read(rule, 0) if end == len(tokens)]
        if not found:
            starts = [token.start() for token in self._token.finditer(_plain(text))]
            rest = text[starts[min(reader.reached, len(starts) - 1)] :] if starts else ""
            if trace is not None:
                trace.append(Reading(self.lines, text, (), rest))
            raise Unreadable(rest)
        if trace is not None:
            trace += [Reading(self.lines, text, _steps([meaning])) for meaning in found]
        return found

    def knows_opening(self, text: str) -> bool:
        """A quick test that the first English words are the grammar's own, or single letters."""
        for word in text.split(maxsplit=_OPENING_WORDS)[:_OPENING_WORDS]:
            if word not in self.vocabulary and word.isalpha() and word.isascii() and word[1:]:
                return False
        return True

    def mentions(self, text: str, rule: str) -> set[Meaning]:
        """The meanings of a rule wherever it matches in a text."""
        tokens = self._tokens(text)
        trace = open_trace()
        reader = _Reader(self, tokens, traced=trace is not None)
        found = [meaning for at in range(len(tokens)) for _, meaning in reader.read(rule, at)]
        if trace is not None:
            trace += [Reading(self.lines, step.text, (step,)) for step in _steps(found)]
        return set(found)

    def starts(self, name: str) -> frozenset[str]:
        """The tokens that a rule can start with. A rule is compiled when it is first needed."""
        if name not in self._starts:
            alternatives = [_compile(name, line) for line in self.lines[name]]
            own = [(a.pattern.starts(self.starts), a) for a in alternatives if not a.own_label]
            continued = [(a.pattern.starts(self.starts), a) for a in alternatives if a.own_label]
            self._rules[name], self.continuations[name] = own, continued
            self._starts[name] = frozenset().union(*(starts for starts, _ in own))
        return self._starts[name]

    def lines_opening(self, name: str, kinds: frozenset[str]) -> list[_Alternative] | None:
        """The lines of a rule that can start at a kind of token, or None if the rule can't."""
        if self.starts(name).isdisjoint(kinds):
            return None
        return [line for starts, line in self._rules.get(name, ()) if not starts.isdisjoint(kinds)]

    def _openings_at(self, kinds: frozenset[str]) -> dict[str, list[_Alternative] | None]:
        """Where readers keep `lines_opening` for each rule that they try."""
        return {}

    def _tokens(self, text: str) -> list[str]:
        tokens: list[str] = self._token.findall(_plain(text))
        if len(tokens) > MAX_TOKENS or max(map(len, tokens), default=0) > MAX_DIGITS:
            raise Unreadable(text)
        return tokens


def agreed(solutions: Iterable[Solution]) -> Solution:
    """The answer that every reading gives."""
    first, *others = solutions
    sole(solution.answer for solution in (first, *others))
    return first


def sole(values: Iterable[T]) -> T:
    first, *others = values
    if any(other != first for other in others):
        raise Ambiguous
    return first


def _plain(text: str) -> str:
    return _LINE_BREAK.sub(";", text).translate(_PUNCTUATION)


def _compile(name: str, line: str) -> _Alternative:
    pattern, template = compile_line(line)
    if isinstance(pattern, Series):
        first, *rest = pattern.parts
        if isinstance(first, Reference) and first.rule == name:
            tail = Series(tuple(rest))
            return _Alternative(line, tail, template, first.label, False, needs(pattern))
    return _Alternative(line, pattern, template, "", "$words" in line, needs(pattern))


@lru_cache(maxsize=4096)
def _kinds(token: str) -> frozenset[str]:
    is_number = token in _NUMERAL_PARTS or "0" <= token[-1] <= "9"
    is_word = token.isascii() and token.isalpha()
    return frozenset([EMPTY, token, _ANY_NUMBER * is_number, _ANY_WORD * is_word])


class _Traced(tuple[Tree, ...]):
    """A meaning that remembers how it was read. Even an empty one is passed up to its parent."""

    step: Step

    def __bool__(self) -> bool:
        return True


def _steps(meanings: Iterable[Meaning]) -> tuple[Step, ...]:
    return tuple(meaning.step for meaning in meanings if isinstance(meaning, _Traced))


class _Reader:
    """One text being read. Each rule is tried at most once at each position."""

    def __init__(self, grammar: Grammar, tokens: list[str], traced: bool) -> None:
        self.tokens = [*tokens, _END]
        self._traced = traced
        self.reached = 0
        self._grammar = grammar
        self._kinds = [_kinds(token) for token in self.tokens]
        self._openings = list(map(grammar.openings, self._kinds))
        self._known: dict[tuple[str, int], list[tuple[int, Meaning]]] = {}
        self._lacks = frozenset(tokens).isdisjoint
        self._budget = Budget(_MAX_STEPS)
        self._depth = 0

    def read(self, rule: str, at: int) -> list[tuple[int, Meaning]]:
        openings = self._openings[at]
        if rule not in openings:
            openings[rule] = self._grammar.lines_opening(rule, self._kinds[at])
        if (lines := openings[rule]) is None:
            return []
        found = self._known.get((rule, at))
        if found is None:
            found = self._known[rule, at] = self._first_reading(rule, at, lines)
        if found:
            self._budget.spend(1 + len(found))
        return found

    def _first_reading(
        self, rule: str, at: int, lines: list[_Alternative]
    ) -> list[tuple[int, Meaning]]:
        if at > self.reached:
            self.reached = at
        if rule in _BUILT_IN:
            return list(self._built_in(rule, at))
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise OverLimit(f"{MAX_DEPTH} nested phrases", f"{MAX_DEPTH} 层嵌套")
        found: list[tuple[int, Meaning]] = []
        for line in lines:
            # Most lines need a word that the text lacks.
            if not (line.needs and any(map(self._lacks, line.needs))):
                for end, captures in line.pattern.match(self, at):
                    if line.takes_words:
                        captures += (("words", tuple(self.tokens[at:end])),)
                    found.append((end, self._meaning(rule, line, at, end, captures)))
        if len(found) > 1:
            found = list(dict.fromkeys(found))
        if found and self._grammar.continuations[rule]:
            self._continue(rule, at, found)
        self._depth -= 1
        return found

    def _continue(self, rule: str, at: int, found: list[tuple[int, Meaning]]) -> None:
        seen = set(found)
        for middle, meaning in found:  # It grows as it is walked.
            self._budget.spend()
            for starts, line in self._grammar.continuations[rule]:
                if not starts.isdisjoint(self._kinds[middle]):
                    for end, captures in line.pattern.match(self, middle):
                        both = ((line.own_label, meaning), *captures)
                        longer = end, self._meaning(rule, line, at, end, both)
                        if longer not in seen:
                            seen.add(longer)
                            found.append(longer)

    def _meaning(
        self, rule: str, line: _Alternative, at: int, end: int, captures: Captures
    ) -> Meaning:
        meaning = fill(line.template, captures)
        if self._traced:
            meaning = _Traced(meaning)
            parts = _steps(inner for _, inner in captures)
            meaning.step = Step(rule, line.line, " ".join(self.tokens[at:end]), parts)
        return meaning

    def _built_in(self, rule: str, at: int) -> Iterator[tuple[int, Meaning]]:
        token = self.tokens[at]
        if rule == "word":
            if token not in self._grammar.vocabulary:
                yield at + 1, (token,)
        elif rule == "ordinal":
            for end in range(at + 1, at + 4 if token in NUMBER_WORDS else at + 2):
                if self.tokens[end - 1] == _END:
                    break
                if ordinal := parse_ordinal(" ".join(self.tokens[at:end])):
                    yield end, (str(ordinal),)
        elif rule in _SHAPES:
            if _SHAPES[rule].fullmatch(token):
                yield at + 1, (token,)
        elif token not in _NUMERAL_PARTS:
            yield at + 1, (token,)
        else:
            yield from self._numerals(at)

    def _numerals(self, at: int) -> Iterator[tuple[int, Meaning]]:
        space = " " if self.tokens[at].isascii() else ""
        for end, last in enumerate(self.tokens[at : at + _LONGEST_NUMERAL], at + 1):
            if last in _NUMERAL_PARTS:
                value = parse_number(space.join(self.tokens[at:end]))
                # The hyphen in "twenty-one" isn't a minus sign.
                goes_on = self.tokens[end] == "-" and self.tokens[end + 1] in NUMBER_WORDS
                if not space and self.tokens[end] in _NUMERAL_PARTS:  # 二十 isn't 二 and then 十.
                    goes_on = parse_number("".join(self.tokens[at : end + 1])) is not None
                if value is not None and not goes_on:
                    yield end, (show_number(value),)
            elif last not in _NUMERAL_JOINS:
                return
