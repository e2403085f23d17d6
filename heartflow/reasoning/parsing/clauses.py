"""Read a text as a run of clauses, each of which fills labelled fields.

The notation is that of `patterns`. Where `Grammar` finds every reading of a short, nested text,
this finds the preferred reading of a long, flat one. Beside its rules, a file has `clauses`, the
rules that a sentence is made of, and may have a `lexicon` (see tokens.py). Three rules are special:

    gap        may stand between two clauses
    lead_in    starts every clause, and is part of it
    boundary   must follow a clause that doesn't end the sentence; without it, a gap must

A list inside a clause has `comma` for its gap and `item_boundary` for its boundary.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple, Self

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.numerals import parse_integer, parse_number, parse_ordinal
from heartflow.reasoning.parsing.automaton import Automaton, Kind, Search, Span, State, spans
from heartflow.reasoning.parsing.patterns import (
    EMPTY,
    Group,
    Look,
    Pattern,
    Reference,
    Series,
    Word,
    compile_line,
    lines_of,
    one_of,
)
from heartflow.reasoning.parsing.tokens import Lexicon, PlainWords, Token, Tokens
from heartflow.reasoning.parsing.trace import Reading, Step, open_trace

_CLAUSE = "clause "
_ANY = Word("<any>")
_TEXT_END = Look(_ANY, wanted=False)
_NOT_WORDS = re.compile(r"<[a-z_:]+[>(]|=>[^]|)\n]*|[][()|]")
_TERMS = ("column", "heading", "value")

# Each label's first token, end and value. The whole phrase has the label "".
_Fields = Mapping[str, tuple[int, int, str]]
# Each phrase's rule and spans, where the run of phrases stopped, and the furthest token tried.
_Parse = tuple[list[tuple[str, _Fields, list[Span]]], int, int]


@dataclass(frozen=True, eq=False)
class Phrase:
    """A stretch of a sentence that the rule named `kind` read."""

    kind: str
    _fields: _Fields
    _sentence: Tokens
    _grammar: "ClauseGrammar"

    def __contains__(self, label: str) -> bool:
        return label in self._fields

    def __getitem__(self, label: str) -> str:
        """The label's value, or else its text as typed; empty if it took no part."""
        if label not in self._fields:
            return ""
        start, end, value = self._fields[label]
        return value or self._grammar.words.spell(self._sentence[start:end])

    def __str__(self) -> str:
        return self[""]

    @cached_property
    def text(self) -> str:
        return self[""].lstrip(",;: ")

    @cached_property
    def tokens(self) -> Tokens:
        start, end, _ = self._fields[""]
        return self._sentence[start:end]

    @cached_property
    def roles(self) -> Mapping[str, Tokens]:
        """The tokens of each label."""
        fields = self._fields.items()
        return {label: self._sentence[start:end] for label, (start, end, _) in fields if label}

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset([token.tag for token in self.tokens])

    @cached_property
    def first_tag(self) -> str:
        return next((token.tag for token in self.tokens if token.tag != "pause"), "")

    def without(self, parts: Iterable[Tokens]) -> list[Token]:
        rest = list(self.tokens)
        for part in parts:
            for token in part:
                if token in rest:
                    rest.remove(token)
        return rest

    def recast(self, kind: str, **labels: str) -> "Phrase":
        """The same words as another kind of phrase, with only these labels: `new="old"`."""
        fields = {new: self._fields[old] for new, old in {"": "", **labels}.items()}
        return replace(self, kind=kind, _fields=fields)

    def number(self, label: str) -> Fraction:
        text = self[label]
        value = parse_ordinal(text) or parse_number(text)
        if value is None:
            raise Unreadable(text)
        return Fraction(value)

    def integer(self, label: str, default: int = 1) -> int:
        if label not in self._fields:
            return default
        value = self.number(label)
        if value.denominator != 1:
            raise Unreadable(self[label])
        return value.numerator

    def count(self, label: str) -> int:
        """The cardinal or ordinal above zero that the label's words stand for in the lexicon."""
        written = "".join([token.value or token.text for token in self.roles[label]])
        value = parse_integer(written) or parse_ordinal(written)
        if not value:
            raise Unreadable(self.text)
        return value

    def each(self, label: str, rule: str) -> list["Phrase"]:
        """Read the label's words again, as a list of `rule`."""
        if label not in self._fields:
            return []
        start, end, _ = self._fields[label]
        return self._grammar.scan(self._sentence[start:end], Run((rule,), "comma", "item_boundary"))


class Run(NamedTuple):
    """The rules of which a text is a run. With no `gap` and no `boundary`, it is only one."""

    rules: tuple[str, ...]
    gap: str = ""
    boundary: str = ""
    lead_in: str = ""


class ClauseGrammar:
    def __init__(self, file: Mapping[str, Any]) -> None:
        self.words: Lexicon | PlainWords = PlainWords()
        if "lexicon" in file:
            self.words = Lexicon(file["lexicon"], file.get("proper names", "").split())
        # The prefix lets a clause have the name of another rule.
        clauses = {_CLAUSE + kind: rule for kind, rule in file.get("clauses", {}).items()}
        rules = {name: rule for name, rule in file.items() if isinstance(rule, str)} | clauses
        rules.pop("proper names", None)
        self.lines = {name: lines_of(rule) or [""] for name, rule in rules.items()}
        self._clauses = Run(tuple(clauses), "gap", "boundary", "lead_in")
        spelled_out = " ".join(
            dict.fromkeys(_NOT_WORDS.sub(" ", "\n".join(rules.values())).split())
        )
        self._literals = frozenset(self.words.pieces(spelled_out))
        self._kind = lru_cache(maxsize=8192)(self._kind_of)
        self._parser = cache(lambda traced: _Parser(self.lines, self.words, traced))
        # Sentences differ in their words far more often than in their kinds of word.
        self._parsed = lru_cache(maxsize=2048)(self._parser(False).parse)
        self._known = lru_cache(maxsize=4096)(self._read)

    @property
    def lexicon(self) -> Lexicon:
        assert isinstance(self.words, Lexicon)
        return self.words

    def knowing(self, entries: Iterable[Token]) -> Self:
        """The same rules with more words in the lexicon, for one text."""
        taught = copy(self)
        taught.words = self.lexicon.knowing(entries)
        taught._known = cache(taught._read)
        return taught

    def clauses(self, sentence: str, terms: Mapping[str, str] | None = None) -> list[Phrase]:
        """All of a sentence as clauses, or `Unreadable`.

        `terms` maps lower-case text to the class, such as `value`, of the one token that it makes.
        """
        if terms:
            return self.scan(PlainWords().with_terms(sentence, terms), self._clauses)
        return self._cached()(sentence, self._clauses)

    def match(self, rule: str, text: str) -> Phrase | None:
        """All of `text` as one `rule`."""
        found = self._cached()(text, Run((rule,)))
        return found[0] if found else None

    def scan(self, tokens: Tokens, run: Run) -> list[Phrase]:
        kinds, trace = tuple(map(self._kind, tokens)), open_trace()
        parse = self._parsed if trace is None else self._parser(True).parse
        found, end, reached = parse(kinds, run)
        whole = end == len(tokens)
        if trace is not None and (whole or run.boundary):
            spell = self.words.spell
            steps = [step for _, _, marked in found for step in _steps(marked, tokens, spell)]
            unread = None if whole else spell(tokens[min(reached, len(tokens) - 1) :])
            trace.append(Reading(self.lines, spell(tokens), tuple(steps), unread))
        if run.boundary and not whole:
            raise Unreadable(self.words.spell(tokens[end:]))
        return [Phrase(kind, fields, tokens, self) for kind, fields, _ in found if kind and whole]

    def _cached(self) -> Callable[[str, Run], list[Phrase]]:
        return self._known if open_trace() is None else self._read

    def _read(self, text: str, run: Run) -> list[Phrase]:
        return self.scan(self.words.tokens(text), run)

    def _kind_of(self, token: Token) -> Kind:
        word = token.text.lstrip(" ").lower()
        is_literal = token.tag not in _TERMS and (word in self._literals or not word[0].isalnum())
        return _kind(token.tag, word if is_literal else _ANY.text)


class _Parser:
    """Compiles a grammar's lines as they are needed, and finds runs of them."""

    def __init__(self, lines: Mapping[str, list[str]], words: Lexicon | PlainWords, traced: bool):
        self._lines, self._words, self._traced = lines, words, traced
        self._patterns = cache(self._compile)
        self._automaton = Automaton(lambda rule: one_of(self._patterns(rule)))
        self._entries = cache(self._entries_of)
        self._opening = lru_cache(maxsize=8192)(self._opening_at)

    def parse(self, kinds: tuple[Kind, ...], run: Run) -> _Parse:
        """The first run of phrases that reaches the end, or the one that got furthest."""
        search = Search(self._automaton, kinds)

        def phrases(at: int) -> Iterator[tuple[str, int, int, Any]]:
            for rule, state in self._opening(run, kinds[at]) if at < len(kinds) else ():
                if found := search.match(state, at):
                    yield rule, at, *found

        path: list[tuple[str, int, int, Any]] = []
        choices, seen = [phrases(0)], {0}
        while choices and len(kinds) not in seen:
            if phrase := next((each for each in choices[-1] if each[2] not in seen), None):
                path.append(phrase)
                seen.add(phrase[2])
                choices.append(phrases(phrase[2]))
            else:
                del choices[-1], path[-1:]
        found: list[tuple[str, _Fields, list[Span]]] = []
        for rule, start, end, trail in path:
            marked = spans(trail)
            fields = {
                label: (low, high, value)
                for label, low, high, value, _ in marked
                if (value or high > low) and "\n" not in label
            }
            found.append((rule, {"": (start, end, ""), **fields}, marked if self._traced else []))
        return found, max(seen), search.reached

    def _compile(self, rule: str) -> list[Pattern]:
        if rule not in self._lines:
            if rule != "any" and rule not in self._words.tags:
                raise ValueError(f"no rule or class is called {rule!r}")
            return [Word(f"<{rule}>")]
        patterns: list[Pattern] = []
        for line in self._lines[rule]:
            pattern, template = compile_line(line, self._split)
            pattern = Group(pattern, "", template)
            patterns.append(Group(pattern, f"{rule}\n{line}") if self._traced else pattern)
        return patterns

    def _split(self, literal: str) -> list[str]:
        if literal.isascii() and literal.isalpha():
            return [literal]
        return self._words.pieces(literal.replace("\\n", "\n").replace("\\", ""))

    def _entries_of(self, run: Run) -> list[tuple[str, frozenset[str], State]]:
        """The gap, which has no name, and then each line of each rule."""
        gap, boundary, lead_in = (
            [Reference(rule, rule)] if rule in self._lines else [] for rule in run[1:]
        )
        ending = Look(one_of([*(boundary or gap), _TEXT_END]))
        entries: list[tuple[str, Pattern]] = [("", each) for each in gap]
        for rule in run.rules:
            name = rule.removeprefix(_CLAUSE)
            entries += [(name, Series((*lead_in, line, ending))) for line in self._patterns(rule)]
        automaton = self._automaton
        return [(name, automaton.starts(each), automaton.start(each)) for name, each in entries]

    def _opening_at(self, run: Run, kind: Kind) -> list[tuple[str, State]]:
        entries = self._entries(run)
        return [
            (name, state) for name, starts, state in entries if EMPTY in starts or starts & kind
        ]


@cache
def _kind(tag: str, word: str) -> Kind:
    return frozenset([_ANY.text, f"<{tag}>", word])


def _steps(marked: Sequence[Span], tokens: Tokens, spell: Callable[[Tokens], str]) -> list[Step]:
    """The tree of the spans that a traced parser gives to each line of a rule."""
    found: list[tuple[int, Step]] = []
    for span in reversed([span for span in marked if "\n" in span.label]):
        parts = []
        while found and found[-1][0] > span.depth:
            parts.append(found.pop()[1])
        rule, line = span.label.split("\n")
        step = Step(rule, line, spell(tokens[span.start : span.end]), tuple(parts))
        found.append((span.depth, step))
    return [step for _, step in reversed(found)]
