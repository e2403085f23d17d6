"""Grammars written as data: words get tags, and rules are patterns over the tags.

`words` maps a tag to its phrases, or to values and their phrases. The longest phrase wins. A key
such as `adj/er/est` gives each form in `tall/taller/tallest` its own tag. Anything unlisted is a
`word`, a `number`, an `ordinal` or a `symbol`. No rule takes a `reserved` word, which is what keeps
hedges and exceptions out of open slots.

`parts` and `rules` are regular expressions whose atoms are tags and parts; `<role: ...>` captures.
A sentence is read as a run of clauses, each an `opening`, one rule, and a `boundary` ahead.
`needs` lists tags for a rule: it is compiled and tried only on a sentence that has one of them.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import compress, groupby, pairwise
from typing import Any, NamedTuple

from heartflow.reasoning.abstention import OverLimit, Unreadable
from heartflow.reasoning.numerals import NUMBER_WORDS, parse_integer, parse_ordinal

MAX_SENTENCE_TOKENS = 400

_LETTERS = "A-Za-zÀ-ÖØ-öø-ɏ"
_PIECE = re.compile(
    rf"[0-9]+(?:st|nd|rd|th)\b|[0-9]+(?:[.:][0-9]+)?|[{_LETTERS}]+|'[sS]\b"
    rf"|(?<![{_LETTERS}])-|-(?![{_LETTERS}])|[^\s-]"
)
_ATOM = re.compile(r"<([a-z_]+):|[a-z_]+|\((?!\?)|>|\s+")
_LIST_MARK = re.compile(
    r"^(?:[-*•] |\(?[0-9]{1,2}(?:[)、]|\. ))|\([0-9]{1,2}\)|[①-⑩]", re.MULTILINE
)
_GAP_IN_CHINESE = re.compile(r"(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])")
_SEPARATORS = frozenset(["pause", "and", "or", "nor", "comma", "with"])
_RUN_OF_NAMES = re.compile("[甲乙丙丁戊己庚辛]{2,}|(?:[小老阿].){2,}")
_NAME_IN_RUN = re.compile("[小老阿]?.")
_OPEN_TAGS = ("word", "number", "ordinal", "symbol")
_ADVERB = re.compile(r"[a-z]{5,}(?<!f)ly|.{3,}(?:ed|nt|b|al|us|ng|e)ly")
# Each tag is one character, above all that have a meaning in a regular expression.
_FIRST_CODE = 0x80
_CODE = "[^\x00-\x7f]"
_CHOICE_OF_TAGS = re.compile(rf"(?<=[:|=!>]){_CODE}(?:\|{_CODE})+(?=[|)])")
_LONE_SET = re.compile(rf"\(\?:(\[{_CODE}+\]|{_CODE})\)")
# A rule, where its clause starts and ends, the same for each role, and the clause's tags.
_Match = tuple[str, int, int, tuple[tuple[str, int, int], ...], frozenset[str]]


class Token(NamedTuple):
    tag: str
    value: str
    text: str


Tokens = tuple[Token, ...]


class Entry(NamedTuple):
    tag: str
    value: str
    phrase: str


@dataclass(frozen=True, eq=False)
class Clause:
    rule: str
    tokens: Tokens
    roles: Mapping[str, Tokens]
    tags: frozenset[str]

    @cached_property
    def text(self) -> str:
        return spell(self.tokens).lstrip(",;: ")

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

    def number(self, role: str) -> int:
        """The whole number, cardinal or ordinal, that fills `role`."""
        value = _whole_number(self.roles[role])
        if not value:
            raise Unreadable(self.text)
        return value


@lru_cache(maxsize=256)
def _whole_number(tokens: Tokens) -> int | None:
    written = "".join(token.value or token.text for token in tokens)
    return parse_integer(written) or parse_ordinal(written)


def spell(tokens: Sequence[Token]) -> str:
    """Tokens as text again, with a space only between words of an alphabet."""
    text = ""
    for token in tokens:
        spaced = text and text[-1] < "ɐ" and token.text[0] < "ɐ" and token.text[0].isalnum()
        text += f" {token.text}" if spaced else token.text
    return text


@lru_cache(maxsize=1024)
def split_list(tokens: Tokens) -> tuple[Tokens, ...]:
    """The names in a list, which in Chinese may run together: 甲乙丙, 小明小红."""
    names: list[Tokens] = []
    for is_separator, run in groupby(tokens, lambda token: token.tag in _SEPARATORS):
        name = tuple(run)
        written = "".join(token.text for token in name)
        if not written.isascii() and _RUN_OF_NAMES.fullmatch(written):
            names += [(Token("word", "", short),) for short in _NAME_IN_RUN.findall(written)]
        elif not is_separator:
            names.append(name)
    return tuple(names)


def as_prose(text: str) -> str:
    """Without the marks of a list, and with a comma where Chinese clauses have only a space."""
    if text.isascii() and text[:1].isalpha() and "\n" not in text and "(" not in text:
        return text
    text = _LIST_MARK.sub("", text).replace("《", "").replace("》", "")
    return text if text.isascii() else _GAP_IN_CHINESE.sub(",", text)


class Grammar:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self._phrases: dict[tuple[str, ...], tuple[str, str]] = {}
        self._longest: dict[tuple[str, ...], int] = {}
        for tag, value, phrase in _entries(data["words"]):
            if not self._add(tag, value, phrase):
                raise ValueError(f"{phrase!r} is listed twice")
        self._capitalised = frozenset(data.get("names", ()))
        read = {
            p for pieces, (tag, _) in self._phrases.items() if tag != "reserved" for p in pieces
        }
        read |= {name.lower() for name in self._capitalised}
        self._never_read = frozenset(data["words"]["reserved"]) - read
        tags = dict.fromkeys([*_OPEN_TAGS, *(tag for tag, _ in self._phrases.values())])
        self._codes = {tag: chr(code) for code, tag in enumerate(tags, _FIRST_CODE)}
        self._tags = {code: tag for tag, code in self._codes.items()}
        self._parts: Mapping[str, str] = data["parts"]
        self._roles: list[str] = []
        self._rules: Mapping[str, str] = data["rules"]
        self._needs = {
            name: {self._codes[tag] for tag in tags} for name, tags in data.get("needs", {}).items()
        }
        self._compiled = cache(self._compile)
        self._single = lru_cache(maxsize=4096)(self._tag)
        # Sentences differ in their words far more often than in their tags.
        self._split = lru_cache(maxsize=1024)(self._split_shape)

    def _add(self, tag: str, value: str, phrase: str) -> bool:
        pieces = tuple(_PIECE.findall(phrase))
        if len(pieces) > self._longest.get(pieces[:2], 1):
            self._longest[pieces[:2]] = len(pieces)
        return self._phrases.setdefault(pieces, (tag, value)) == (tag, value)

    def lists(self, phrase: str) -> bool:
        return tuple(_PIECE.findall(phrase)) in self._phrases

    def knowing(self, entries: Iterable[Entry]) -> "Grammar":
        """The same rules with more words, for one text. A listed word keeps its tag."""
        taught = copy(self)
        taught._phrases, taught._longest = dict(self._phrases), dict(self._longest)
        taught._single = cache(taught._tag)
        for entry in entries:
            taught._add(*entry)
        return taught

    def tokens(self, text: str) -> Tokens:
        pieces = _PIECE.findall(text)
        if len(pieces) > MAX_SENTENCE_TOKENS:
            limit = MAX_SENTENCE_TOKENS
            raise OverLimit(f"{limit} words in a sentence", f"每句 {limit} 字")
        lowered = tuple(map(str.lower, pieces))
        found = list(map(self._single, pieces))
        phrases, end = [], 0
        lengths = list(map(self._longest.get, pairwise(lowered)))
        for at, length in compress(enumerate(lengths), lengths):
            if length and at >= end and pieces[at] not in self._capitalised:
                for stop in range(min(at + length, len(pieces)), at + 1, -1):
                    if lowered[at:stop] in self._phrases:
                        phrases.append((at, stop))
                        end = stop
                        break
        for at, stop in reversed(phrases):
            written = (
                (" " if pieces[at].isascii() else "").join(pieces[at:stop]).replace(" ' ", "'")
            )
            found[at:stop] = [Token(*self._phrases[lowered[at:stop]], written)]
        return tuple(found)

    def screen(self, lowered: str) -> None:
        """Refuse at a glance a text with a word that no rule takes."""
        if words := self._never_read.intersection(lowered.split()):
            raise Unreadable(min(words))

    def _tag(self, piece: str) -> Token:
        listed = None if piece in self._capitalised else self._phrases.get((piece.lower(),))
        return Token(*(listed or (_open_tag(piece), "")), piece)

    def clauses(self, sentence: str) -> list[Clause]:
        """Every clause of the sentence, or `Unreadable`. The final mark is left out."""
        tokens = self.tokens(sentence.rstrip(" .。!?,;:"))
        split = self._split("".join([self._codes[token.tag] for token in tokens]))
        if split is None:
            raise Unreadable(sentence)
        return [
            Clause(
                rule,
                tokens[start:end],
                {role: tokens[low:high] for role, low, high in spans},
                tags,
            )
            for rule, start, end, spans, tags in split
        ]

    def _split_shape(self, shape: str) -> list[_Match] | None:
        dead_ends = set()
        rules = [n for n in self._rules if not self._needs.get(n, set(shape)).isdisjoint(shape)]

        def read_from(start: int) -> list[_Match] | None:
            if start == len(shape):
                return []
            for name in rules:
                found = self._compiled(name).match(shape, start)
                if not found or found.end() == start or found.end() in dead_ends:
                    continue
                if (rest := read_from(found.end())) is not None:
                    spans = tuple(
                        (self._roles[int(group[1:])], *found.span(group))
                        for group, text in found.groupdict().items()
                        if text
                    )
                    tags = frozenset(self._tags[code] for code in found[0])
                    return [(name, start, found.end(), spans, tags), *rest]
            dead_ends.add(start)
            return None

        return read_from(0)

    def _compile(self, rule: str) -> re.Pattern[str]:
        pattern = self._expand(f"opening ({self._rules[rule]}) (?=boundary|$)")
        # Compiling is most of the cost of first use, and [ab] compiles faster than (?:a|b).
        pattern = _CHOICE_OF_TAGS.sub(lambda found: f"[{found[0][::2]}]", pattern)
        return re.compile(_LONE_SET.sub(r"\1", pattern))

    def _expand(self, pattern: str) -> str:
        def atom(found: re.Match[str]) -> str:
            if found[1]:
                self._roles.append(found[1])
                return f"(?P<r{len(self._roles) - 1}>"
            if found[0] in self._parts:
                return f"(?:{self._expand(self._parts[found[0]])})"
            if found[0][0].isalpha():
                return self._codes[found[0]]
            return {"(": "(?:", ">": ")"}.get(found[0], "")

        return _ATOM.sub(atom, pattern)


def _entries(words: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    for tags, listed in words.items():
        for value, phrases in listed.items() if isinstance(listed, dict) else [("", listed)]:
            for phrase in phrases:
                forms = phrase.split("/") if "/" in tags else [phrase]
                for tag, form in zip(tags.split("/"), forms, strict=True):
                    yield tag, value, form


def _open_tag(piece: str) -> str:
    if piece[0] in "0123456789":
        return "ordinal" if piece[-1].isalpha() else "number"
    if piece.endswith("ly") and _ADVERB.fullmatch(piece):
        return "symbol"  # An adverb that isn't listed may be a hedge.
    if piece.lower() in NUMBER_WORDS:
        return "number"
    return "word" if piece.isalpha() else "symbol"
