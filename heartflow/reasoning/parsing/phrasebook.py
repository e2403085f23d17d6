"""Read a text clause by clause, with a grammar that is kept as data.

A grammar file has `parts` and `clauses`, both of which name patterns (see notation.py), and may
have `asides` (see asides.py). No clause runs past a full stop.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.numerals import parse_number, parse_ordinal
from heartflow.reasoning.options import read_truth
from heartflow.reasoning.parsing.asides import Asides
from heartflow.reasoning.parsing.notation import Needs, Notation, Slots
from heartflow.reasoning.parsing.wordcodes import (
    IN_SHORTHAND,
    SHARED,
    SHORTHAND,
    TOKEN,
    class_of,
    spell_out,
    term_finder,
)
from heartflow.resources import load_data
from heartflow.text import Language

_FILES = {"en": "english.yaml", "zh": "chinese.yaml"}
_CLAUSE = "clause "
_SENTENCE = re.compile(r"[^.。]*(?:\.(?! )[^.。]*)*[.。]?")
# Longer texts are prose, and not worth a second reading.
_LONGEST_WITH_ASIDES = 450

# Each slot's first token, end and noted value. The whole phrase is the slot "".
_Spans = dict[str, tuple[int, int, str]]
_Step = tuple[str, re.Match[str], Slots]


@dataclass(slots=True)
class Phrase:
    """A stretch of text that the pattern named `kind` matched."""

    kind: str
    _book: "Phrasebook"
    _tokens: list[str]
    _coded: str
    _slots: _Spans

    def __contains__(self, slot: str) -> bool:
        return slot in self._slots

    def __getitem__(self, slot: str) -> str:
        """The slot's text as typed, or the value noted for it; empty if it took no part."""
        if slot not in self._slots:
            return ""
        start, end, value = self._slots[slot]
        return value or "".join(self._tokens[start:end]).strip()

    def __str__(self) -> str:
        return self[""]

    def number(self, slot: str) -> Fraction:
        text = self[slot]
        value = parse_ordinal(text) or parse_number(text)
        if value is None:
            raise Unreadable(text)
        return Fraction(value)

    def integer(self, slot: str, default: int = 1) -> int:
        if slot not in self._slots:
            return default
        value = self.number(slot)
        if value.denominator != 1:
            raise Unreadable(self[slot])
        return value.numerator

    def each(self, slot: str, part: str) -> list["Phrase"]:
        """Read the slot again as a list of `part`, joined by the grammar's `comma`."""
        if slot not in self._slots:
            return []
        start, end, _ = self._slots[slot]
        return self._book.scan(self._tokens[start:end], self._coded[start:end], (part,), "comma")


class Phrasebook:
    """One grammar. A line of a pattern is compiled when a text first has the words for it."""

    def __init__(
        self,
        parts: Mapping[str, str],
        clauses: Mapping[str, str],
        asides: Callable[[], Asides] | None = None,
    ) -> None:
        # The prefix lets a clause have the name of a part.
        clauses = {f"{_CLAUSE}{kind}": pattern for kind, pattern in clauses.items()}
        self._clauses = tuple(clauses)
        self._notation = Notation({**parts, **clauses})
        self._codes = self._notation.codes
        self._asides = cache(asides) if asides else None
        self._code = lru_cache(maxsize=8192)(self._code_of)
        self._compiled = cache(self._compile)
        self._lines = cache(self._lines_of)
        # Sentences that differ only in names and numbers have the same codes.
        self._parsed = lru_cache(maxsize=2048)(self._parse)
        self._sentence = lru_cache(maxsize=1024)(self._read_sentence)
        # The same few options come with question after question.
        self.match = lru_cache(maxsize=1024)(self._match)

    def read(self, text: str, terms: Mapping[str, str] | None = None) -> list[Phrase]:
        """All of `text` as clauses with the grammar's `gap` between them, or raise Unreadable.

        `terms` maps lower-case text to the class, such as `value`, of the one token it makes.
        """
        try:
            return self._read(text, terms)
        except Unreadable:
            if self._asides and len(text) <= _LONGEST_WITH_ASIDES:
                for plainer in self._asides().readings(text):
                    with suppress(Unreadable):
                        return self._read(plainer, terms)
            raise

    def without_scene(self, text: str) -> str:
        return self._asides().without_scene(text) if self._asides else text

    def truth(self, option: str) -> bool | None:
        """An option as yes or no, in the grammar's `verdict` or in the usual words."""
        said = self.match("verdict", option)
        return "negated" not in said if said else read_truth(option)

    def scan(self, tokens: list[str], coded: str, kinds: Sequence[str], gap: str) -> list[Phrase]:
        found, reached = self._parsed(coded, kinds, gap)
        if reached < len(coded):
            raise Unreadable("".join(tokens[reached:]).strip())
        return [Phrase(kind, self, tokens, coded, spans) for kind, spans in found]

    def _read(self, text: str, terms: Mapping[str, str] | None) -> list[Phrase]:
        if terms:
            return self.scan(*self._encode(text, terms), self._clauses, "gap")
        return [phrase for each in _SENTENCE.findall(text) for phrase in self._sentence(each)]

    def _read_sentence(self, text: str) -> list[Phrase]:
        return self.scan(*self._encode(text), self._clauses, "gap")

    def _match(self, part: str, text: str) -> Phrase | None:
        """All of `text` as one `part`."""
        tokens, coded = self._encode(text)
        pattern, slots = self._compiled((f"<{part}>",), "")
        found = pattern.fullmatch(coded)
        return Phrase(part, self, tokens, coded, _spans(found, slots)) if found else None

    def _parse(
        self, coded: str, kinds: Sequence[str], gap: str
    ) -> tuple[list[tuple[str, _Spans]], int]:
        """The first run of phrases that reaches the end, or how far any run got."""
        absent = frozenset(coded).isdisjoint
        lines = [line for line in self._lines(kinds) if not any(map(absent, line[2]))]
        # A grammar whose phrases may follow each other directly defines an empty `gap_ahead`.
        ahead = f"{gap}_ahead" if f"{gap}_ahead" in self._notation.pieces else gap
        skip, may_end = self._compiled((f"<{gap}>",), "")[0], self._compiled((), ahead)[0]

        def steps(at: int) -> Iterator[_Step]:
            if found := skip.match(coded, at):
                yield "", found, []
            for kind, pieces, _ in lines:
                pattern, slots = self._compiled(pieces, "")
                found = pattern.match(coded, at)
                # The look-ahead is slow to compile into every line, and seldom needed there.
                if found and not may_end.match(coded, found.end()):
                    found = self._compiled(pieces, ahead)[0].match(coded, at)
                if found:
                    yield kind, found, slots

        path: list[_Step] = []
        choices, seen = [steps(0)], {0}
        while choices and len(coded) not in seen:
            if step := next((s for s in choices[-1] if s[1].end() not in seen), None):
                path.append(step)
                seen.add(step[1].end())
                choices.append(steps(step[1].end()))
            else:
                del choices[-1], path[-1:]
        return [(kind, _spans(found, slots)) for kind, found, slots in path if kind], max(seen)

    def _lines_of(self, kinds: Sequence[str]) -> list[tuple[str, tuple[str, ...], Needs]]:
        return [
            (kind.removeprefix(_CLAUSE), tuple(line), self._notation.needs(line))
            for kind in kinds
            for line in self._notation.lines(kind)
        ]

    def _encode(self, text: str, terms: Mapping[str, str] | None = None) -> tuple[list[str], str]:
        if not terms:
            tokens = TOKEN.findall(text)
            if IN_SHORTHAND in (coded := "".join(map(self._code, tokens))):
                tokens = spell_out(tokens)
                coded = "".join(self._code(token, True) for token in tokens)
            return tokens, coded
        tokens, coded = [], ""
        for index, piece in enumerate(term_finder(tuple(terms)).split(text)):
            if index % 2 and (name := terms.get(piece.lower())):
                more, codes = [f" {piece}" if piece.isascii() else piece], self._codes[f"<{name}>"]
            else:
                more, codes = self._encode(piece)
            tokens += more
            coded += codes
        return tokens, coded

    def _code_of(self, token: str, spelled_out: bool = False) -> str:
        word = token.lstrip(" ").lower()
        if word in SHORTHAND and not spelled_out:
            return IN_SHORTHAND
        return self._codes.get(word) or self._codes[f"<{class_of(word)}>"]

    def _compile(self, pieces: Sequence[str], ahead: str) -> tuple[re.Pattern[str], Slots]:
        slots: Slots = []
        source = self._notation.source(pieces, slots)
        if ahead:
            source += f"(?={self._notation.source([f'<{ahead}>'], [])}|$)"
        return re.compile(source, re.DOTALL), slots


@cache
def phrasebook(package: str | None, language: Language) -> Phrasebook:
    """A family's grammar for a language, with the parts that all families share."""
    grammar = load_data(package, _FILES[language])
    asides = (lambda: Asides(language, grammar["asides"])) if "asides" in grammar else None
    return Phrasebook(SHARED[language] | grammar["parts"], grammar["clauses"], asides)


def _spans(found: re.Match[str], slots: Slots) -> _Spans:
    spans = {"": (*found.span(), "")}
    # Any further groups are in the look-ahead, and belong to the next phrase.
    for group, ((slot, value), text) in enumerate(zip(slots, found.groups(), strict=False), 1):
        if text is not None:
            spans[slot] = (*found.span(group), value)
    return spans
