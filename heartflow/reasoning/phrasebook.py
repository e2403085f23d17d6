"""Read a text clause by clause, with a grammar that is kept as data.

A grammar file has `parts` and `clauses`, both of which name patterns. Each line of a pattern is
one alternative, and an indented line continues the one above. The notation is:

    turn left            these words, in any letter case
    a/b/c    (a b | c)   one of these
    [a b]                optional; `*`, `+` and `{1,3}` repeat, and `{1,3}?` as few times as it can
    <part>               another pattern, or a class of token: word, han, digits, any, ...
    <slot:part>          the same, and keep its text as `slot`
    @slot=value  @flag   note that this alternative was taken

Every token is coded as one character, so that a pattern becomes a short regular expression. The
open classes `word` and `han` never match a function word (phrasebook.yaml), which keeps a negation
or a hedge from being taken for part of a name.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.numerals import parse_number, parse_ordinal
from heartflow.reasoning.options import read_truth
from heartflow.reasoning.wordcodes import (
    IN_SHORTHAND,
    SHARED,
    SHORTHAND,
    TOKEN,
    assign_codes,
    class_of,
    spell_out,
    term_finder,
    words_of,
)
from heartflow.resources import load_data
from heartflow.text import Language

_FILES = {"en": "english.yaml", "zh": "chinese.yaml"}
_LITERAL = r"(?:\\.|[^\s<>@\[\]()|/*+{}\\])+"
_NOTATION = re.compile(rf"<[\w:]+>|@[\w=-]+|\{{[0-9,]+\}}\??|{_LITERAL}(?:/{_LITERAL})*|\n|\S")
_CONTINUATION = re.compile(r"(?<=/)\n +|\n(?= )")
_OPERATORS = {"[": "(?:", "]": ")?", "(": "(?:", "\n": "|"}
_CLAUSE = "clause "

_Slots = list[tuple[str, str]]


@dataclass(slots=True)
class Phrase:
    """A stretch of text that the pattern named `kind` matched."""

    kind: str
    _book: "Phrasebook"
    _tokens: list[str]
    _match: re.Match[str]
    _slots: dict[str, tuple[int, str]]

    def __contains__(self, slot: str) -> bool:
        return slot in self._slots

    def __getitem__(self, slot: str) -> str:
        """The slot's text as typed, or the value noted for it; empty if it took no part."""
        if slot not in self._slots:
            return ""
        group, value = self._slots[slot]
        return value or self._text(group)

    def __str__(self) -> str:
        return self._text(0)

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
        span = self._match.span(self._slots[slot][0])
        return list(self._book.scan(self._tokens, self._match.string, span, (part,), "comma"))

    def _text(self, group: int) -> str:
        start, end = self._match.span(group)
        return "".join(self._tokens[start:end]).strip()


class Phrasebook:
    """One grammar. Its patterns are compiled when they are first needed."""

    def __init__(self, parts: Mapping[str, str], clauses: Mapping[str, str]) -> None:
        # The prefix lets a clause have the name of a part.
        clauses = {f"{_CLAUSE}{kind}": pattern for kind, pattern in clauses.items()}
        self._clauses = tuple(clauses)
        self._notation = {
            name: _NOTATION.findall(_CONTINUATION.sub("", pattern.strip()))
            for name, pattern in {**parts, **clauses}.items()
        }
        pieces = [piece for notation in self._notation.values() for piece in notation]
        self._literals = {
            p: _spellings(p) for p in dict.fromkeys(pieces) if p[0] not in "<@{[]()|\n*+"
        }
        self._codes, self._classes = assign_codes(self._literals)
        self._code = lru_cache(maxsize=8192)(self._code_of)
        self._compiled = cache(self._compile)
        self._slots_taken = lru_cache(maxsize=1024)(self._find_slots)
        # The same few options come with question after question.
        self.match = lru_cache(maxsize=1024)(self._match)

    def read(self, text: str, terms: Mapping[str, str] | None = None) -> list[Phrase]:
        """All of `text` as clauses with the grammar's `gap` between them, or raise Unreadable.

        `terms` maps lower-case text to the class, such as `value`, of the one token it makes.
        """
        tokens, coded = self._encode(text, terms)
        return list(self.scan(tokens, coded, (0, len(tokens)), self._clauses, "gap"))

    def _match(self, part: str, text: str) -> Phrase | None:
        """All of `text` as one `part`."""
        tokens, coded = self._encode(text)
        found = self._compiled(part, "")[0].fullmatch(coded)
        return self._phrase(part, "", tokens, found) if found else None

    def truth(self, option: str) -> bool | None:
        """An option as yes or no, in the grammar's `verdict` or in the usual words."""
        said = self.match("verdict", option)
        return "negated" not in said if said else read_truth(option)

    def scan(
        self, tokens: list[str], coded: str, span: tuple[int, int], kinds: Sequence[str], gap: str
    ) -> Iterator[Phrase]:
        at, end = span
        skip = self._compiled(gap, "")[0].match
        while at < end:
            if (skipped := skip(coded, at, end)) and skipped.end() > at:
                at = skipped.end()
                continue
            for kind in kinds:
                found = self._compiled(kind, gap)[0].match(coded, at, end)
                if found and found.end() > at:
                    yield self._phrase(kind, gap, tokens, found)
                    at = found.end()
                    break
            else:
                raise Unreadable("".join(tokens[at:end]).strip())

    def _phrase(self, kind: str, gap: str, tokens: list[str], found: re.Match[str]) -> Phrase:
        slots = self._slots_taken(kind, gap, found[0])
        return Phrase(kind.removeprefix(_CLAUSE), self, tokens, found, slots)

    def _find_slots(self, kind: str, gap: str, coded: str) -> dict[str, tuple[int, str]]:
        """Each slot's group and noted value. Clauses that differ only in names share these."""
        pattern, slots = self._compiled(kind, gap)
        found = pattern.fullmatch(coded)
        return {
            slots[index][0]: (index + 1, slots[index][1])
            for index, text in enumerate(found.groups() if found else ())
            if text is not None
        }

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

    def _compile(self, name: str, gap: str) -> tuple[re.Pattern[str], _Slots]:
        slots: _Slots = []
        source = self._expand(name, slots)
        if gap:
            # A grammar whose phrases may follow each other directly defines an empty `gap_ahead`.
            ahead = f"{gap}_ahead" if f"{gap}_ahead" in self._notation else gap
            source += f"(?={self._expand(ahead, slots)}|$)"
        return re.compile(source, re.DOTALL), slots

    def _expand(self, name: str, slots: _Slots) -> str:
        if name in self._classes:
            return self._classes[name]
        source = []
        for piece in self._notation[name]:
            if piece in self._literals:
                source.append(self._any_of(self._literals[piece]))
            elif piece[0] == "@":
                slot, _, value = piece[1:].partition("=")
                slots.append((slot, value or slot))
                source.append("()")
            elif piece[0] == "<":
                slot, _, part = piece[1:-1].rpartition(":")
                if slot:
                    slots.append((slot, ""))
                inner = self._expand(part, slots)
                source.append(f"({inner})" if slot else inner)
            else:
                source.append(_OPERATORS.get(piece, piece))
        return source[0] if len(source) == 1 else f"(?:{''.join(source)})"

    def _any_of(self, spellings: list[list[str]]) -> str:
        coded = dict.fromkeys("".join(self._code(w, True) for w in words) for words in spellings)
        escaped = [re.escape(each) for each in sorted(coded, key=len, reverse=True)]
        if all(len(each) == 1 for each in coded):
            return escaped[0] if len(coded) == 1 else f"[{''.join(escaped)}]"
        return f"(?:{'|'.join(escaped)})"


@cache
def phrasebook(package: str | None, language: Language) -> Phrasebook:
    """A family's grammar for a language, with the parts that all families share."""
    grammar = load_data(package, _FILES[language])
    return Phrasebook(SHARED[language] | grammar["parts"], grammar["clauses"])


def _spellings(literal: str) -> list[list[str]]:
    choices = re.findall(_LITERAL, literal)
    return [words_of(choice.replace("\\n", "\n").replace("\\", "")) for choice in choices]
