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
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any, Self

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.numerals import parse_integer, parse_number, parse_ordinal
from heartflow.reasoning.parsing.automaton import Kind, Span
from heartflow.reasoning.parsing.patterns import lines_of
from heartflow.reasoning.parsing.runs import CLAUSE, Fields, Match, Parser, Run
from heartflow.reasoning.parsing.tokens import Lexicon, PlainWords, Token, Tokens
from heartflow.reasoning.parsing.trace import Reading, Step, open_trace

_WORD_LIST = re.compile(
    r"(?<![^\n(\[|])(?<!\\.)[a-z]+(?:\|[a-z]+)+(?=[])|]| \|| =>|$)", re.MULTILINE
)
_NOT_WORDS = re.compile(r"<[a-z_:]+[>(]|\{[0-9,]+\}|=>[^]|)\n]*|[][()|]")
_TERMS = ("column", "heading", "value")


class Phrase:
    """A stretch of a sentence that the rule named `kind` read."""

    def __init__(self, kind: str, fields: Fields, sentence: Tokens, grammar: "ClauseGrammar"):
        self.kind = kind
        self._fields, self._sentence, self._grammar = fields, sentence, grammar
        self._texts: dict[str, str] = {}

    def __contains__(self, label: str) -> bool:
        return label in self._fields

    def __getitem__(self, label: str) -> str:
        """The label's value, or else its text as typed; empty if it took no part."""
        if label not in self._fields:
            return ""
        if label not in self._texts:
            start, end, value = self._fields[label]
            self._texts[label] = value or self._grammar.words.spell(self._sentence[start:end])
        return self._texts[label]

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
        return _shared(frozenset([token.tag for token in self.tokens]))

    @cached_property
    def first_tag(self) -> str:
        return next((token.tag for token in self.tokens if token.tag != "pause"), "")

    @property
    def offsets(self) -> tuple[int, int]:
        """Where it stands in the text, if the grammar has no lexicon."""
        start, end, _ = self._fields[""]
        lengths = [len(token.text) for token in self._sentence[:end]]
        return sum(lengths[:start]), sum(lengths)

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
        return Phrase(kind, fields, self._sentence, self._grammar)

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
        value = _whole_number(self.roles[label])
        if not value:
            raise Unreadable(self.text)
        return value

    def each(self, label: str, rule: str) -> list["Phrase"]:
        """Read the label's words again, as a list of `rule`."""
        if label not in self._fields:
            return []
        start, end, _ = self._fields[label]
        return self._grammar.scan(self._sentence[start:end], Run((rule,), "comma", "item_boundary"))


class ClauseGrammar:
    def __init__(self, file: Mapping[str, Any]) -> None:
        self.words: Lexicon | PlainWords = PlainWords()
        if "lexicon" in file:
            self.words = Lexicon(file["lexicon"], file.get("proper names", "").split())
        clauses = {CLAUSE + kind: rule for kind, rule in file.get("clauses", {}).items()}
        rules = {name: rule for name, rule in file.items() if isinstance(rule, str)} | clauses
        rules.pop("proper names", None)
        self.lines = {name: lines_of(rule) or [""] for name, rule in rules.items()}
        self._clauses = Run(tuple(clauses), "gap", "boundary", "lead_in")
        self._literals = _literals(self.lines, self.words)
        self._kind = lru_cache(maxsize=8192)(self._kind_of)
        self._parser = cache(lambda traced: Parser(self.lines, self.words, traced))
        # Sentences differ in their words far more often than in their kinds of word.
        self._parse = cache(lambda traced: lru_cache(maxsize=2048)(self._parser(traced).parse))
        self._known = lru_cache(maxsize=1024)(self._read)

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
        return (self._read if open_trace() is not None else self._known)(sentence)

    def match(self, rule: str, text: str) -> Phrase | None:
        """All of `text` as one `rule`."""
        found = (self._read if open_trace() is not None else self._known)(text, rule)
        return found[0] if found else None

    def find(self, text: str, *rules: str) -> list[Phrase]:
        """Wherever one of the rules matches in a text, from left to right."""
        tokens, trace = self.words.tokens(text), open_trace()
        found = self._parser(trace is not None).find(tuple(map(self._kind, tokens)), rules)
        if trace is not None and found:
            trace.append(self._reading(found, tokens))
        return [Phrase(kind, fields, tokens, self) for kind, fields, _ in found]

    def scan(self, tokens: Tokens, run: Run) -> list[Phrase]:
        kinds, trace = tuple(map(self._kind, tokens)), open_trace()
        found, end, reached = self._parse(trace is not None)(kinds, run)
        whole = end == len(tokens)
        if trace is not None and (whole or run.boundary):
            unread = None if whole else self.words.spell(tokens[min(reached, len(tokens) - 1) :])
            trace.append(self._reading(found, tokens, unread))
        if run.boundary and not whole:
            raise Unreadable(self.words.spell(tokens[end:]))
        return [Phrase(kind, fields, tokens, self) for kind, fields, _ in found if kind and whole]

    def _reading(self, found: list[Match], tokens: Tokens, unread: str | None = None) -> Reading:
        spell = self.words.spell
        steps = [step for match in found for step in _steps(match.spans, tokens, spell)]
        return Reading(self.lines, spell(tokens), tuple(steps), unread)

    def _read(self, text: str, rule: str = "") -> list[Phrase]:
        return self.scan(self.words.tokens(text), Run((rule,)) if rule else self._clauses)

    def _kind_of(self, token: Token) -> Kind:
        word = token.text.lstrip(" ").lower()
        literal = self._literals.get(word, "" if word[0].isalnum() else word)
        return _kind(token.tag, "" if token.tag in _TERMS else literal)


@lru_cache(maxsize=1024)
def _shared(tags: frozenset[str]) -> frozenset[str]:
    """One set for all phrases with these tags, which leaves less for the garbage collector."""
    return tags


@lru_cache(maxsize=256)
def _whole_number(tokens: Tokens) -> int | None:
    written = "".join([token.value or token.text for token in tokens])
    return parse_integer(written) or parse_ordinal(written)


def _literals(rules: Mapping[str, list[str]], words: Lexicon | PlainWords) -> dict[str, str]:
    """The words that patterns spell out. Where no pattern tells two apart, one stands for both."""
    patterns = "\n".join(line for lines in rules.values() for line in lines)
    places: dict[str, list[int]] = {}
    for place, listed in enumerate(_WORD_LIST.findall(patterns)):
        for word in listed.split("|"):
            places.setdefault(word, []).append(place)
    first: dict[tuple[int, ...], str] = {}
    alike = {word: first.setdefault(tuple(found), word) for word, found in places.items()}
    others = dict.fromkeys(_NOT_WORDS.sub(" ", _WORD_LIST.sub(" ", patterns)).split())
    own = {word: word for word in words.pieces(" ".join(others))}
    stand_ins = {alike[word]: word for word in alike if word not in own}
    return {word: stand_ins.get(same, word) for word, same in alike.items()} | own


@cache
def _kind(tag: str, word: str) -> Kind:
    return frozenset(filter(None, ["<any>", f"<{tag}>", word]))


def _steps(marked: Sequence[Span], tokens: Tokens, spell: Callable[[Tokens], str]) -> list[Step]:
    """The tree of the spans that a traced parser gives to each line of a rule."""
    found: list[tuple[int, list[Step]]] = []
    for label, start, end, _, depth in reversed(marked):
        steps: list[Step] = []
        while found and found[-1][0] > depth:
            steps += found.pop()[1]
        if "\n" in label:
            rule, line = label.split("\n")
            steps = [Step(rule, line, spell(tokens[start:end]), tuple(steps))]
        found.append((depth, steps))
    return [step for _, steps in reversed(found) for step in steps]
