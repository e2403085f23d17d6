"""Split text into tokens for a `ClauseGrammar`, and give each a class and perhaps a value."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache
from itertools import chain, compress, pairwise
from typing import NamedTuple

from heartflow.reasoning.abstention import OverLimit, Unreadable
from heartflow.reasoning.numerals import NUMBER_WORDS, parse_ordinal
from heartflow.reasoning.parsing.patterns import lines_of
from heartflow.resources import load_data
from heartflow.text import language_of

MAX_SENTENCE_TOKENS = 400

_FUNCTION_WORDS = frozenset(load_data(__package__, "function_words.yaml").split())

_LETTERS = "[A-Za-zÀ-ÖØ-öø-ɏ]"
_WORD = rf"[Nn]on-|{_LETTERS}+(?:(?:[-&]|'(?!s\b)){_LETTERS}+)*|'s\b"
# A leading sign or point belongs to its number, so that no gap can swallow it.
_SIGN = r"(?:(?<![A-Za-z0-9.])-?\.?)?"
_DIGITS = rf"{_SIGN}[0-9]+(?:,[0-9]{{3}}(?![0-9]))*(?:\.[0-9]+|(?:st|nd|rd|th)\b)?"
_COMPOUNDS = "|".join(sorted(w for w in _FUNCTION_WORDS if len(w) > 1 and language_of(w) == "zh"))
_WHOLE_WORD = re.compile(f" ?(?:{_WORD}|{_DIGITS}|(?![ -~])(?:{_COMPOUNDS})|[^ ])")
_EDGE = r"(?:(?<![A-Za-z0-9])|(?![A-Za-z0-9]|\.[0-9]))"
_PIECE = re.compile(
    rf"[0-9]+(?:st|nd|rd|th)\b|[0-9]+(?:[.:][0-9]+)?|{_LETTERS}+|'[sS]\b"
    rf"|(?<!{_LETTERS})-|-(?!{_LETTERS})|[^\s-]"
)
_ADVERB = re.compile(r"[a-z]{5,}(?<!f)ly|.{3,}(?:ed|nt|b|al|us|ng|e)ly")


class Token(NamedTuple):
    tag: str
    value: str
    text: str


Tokens = tuple[Token, ...]


class PlainWords:
    """The tokens of a grammar that has no lexicon. Each keeps the space before it.

    The open classes `word` and `han` never match a function word, which keeps a
    negation or a hedge from being taken for part of a name.
    """

    # The last three are for terms that the caller points out, such as the cells of a table.
    tags = frozenset(
        ["closed", "word", "digits", "negative", "ordinal", "han", "column", "heading", "value"]
    )

    def tokens(self, text: str) -> Tokens:
        first, *others = text.split(" ")
        return tuple(chain(_plain_tokens(first), *map(_spaced_tokens, others)))

    def with_terms(self, text: str, terms: Mapping[str, str]) -> Tokens:
        """`terms` maps lower-case text to the class of the one token that it makes."""
        tokens: list[Token] = []
        for index, piece in enumerate(_term_finder(tuple(terms)).split(text)):
            if index % 2 and (tag := terms.get(piece.lower())):
                tokens.append(Token(tag, "", f" {piece}" if piece.isascii() else piece))
            else:
                tokens += self.tokens(piece)
        return tuple(tokens)

    def pieces(self, text: str) -> list[str]:
        return words_of(text)

    def spell(self, tokens: Sequence[Token]) -> str:
        return "".join([token.text for token in tokens]).strip()


class Lexicon:
    """The tokens of a grammar that lists its words, each in one class. The longest phrase wins.

    A key such as `adj/er/est` gives each form in `tall/taller/tallest` its own class. Anything
    unlisted is a `word`, a `number`, an `ordinal` or a `symbol`. No rule takes a `reserved` word,
    which is what keeps hedges and exceptions out of open slots.
    """

    def __init__(self, classes: Mapping[str, str], proper_names: Iterable[str]) -> None:
        self._phrases: dict[tuple[str, ...], tuple[str, str]] = {}
        self._longest: dict[tuple[str, ...], int] = {}
        self._proper = frozenset(proper_names)
        read, reserved = {name.lower() for name in self._proper}, set()
        for entry in _entries(classes):
            pieces = self._add(entry)
            if self._phrases[pieces] != entry[:2]:
                raise ValueError(f"{entry.text!r} is listed twice")
            if entry.tag == "reserved":
                reserved.add(entry.text)
            else:
                read.update(pieces)
        self._never_read = frozenset(reserved - read)
        listed = (tag for tags in classes for tag in tags.split("/"))
        self.tags = frozenset(["word", "number", "ordinal", "symbol", *listed])
        self._single = lru_cache(maxsize=4096)(self._token)

    def lists(self, phrase: str) -> bool:
        return tuple(_PIECE.findall(phrase)) in self._phrases

    def knowing(self, entries: Iterable[Token]) -> "Lexicon":
        """This lexicon with more words, for one text. A listed word keeps its class."""
        taught = copy(self)
        taught._phrases, taught._longest = dict(self._phrases), dict(self._longest)
        taught._single = cache(taught._token)
        for entry in entries:
            taught._add(entry)
        return taught

    def screen(self, lowered: str) -> None:
        """Refuse at a glance a text with a word that no rule takes."""
        if words := self._never_read.intersection(lowered.split()):
            raise Unreadable(min(words))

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
            if length and at >= end and pieces[at] not in self._proper:
                for stop in range(min(at + length, len(pieces)), at + 1, -1):
                    if lowered[at:stop] in self._phrases:
                        phrases.append((at, stop))
                        end = stop
                        break
        for at, stop in reversed(phrases):
            written = (" " if pieces[at].isascii() else "").join(pieces[at:stop])
            found[at:stop] = [Token(*self._phrases[lowered[at:stop]], written.replace(" ' ", "'"))]
        return tuple(found)

    def pieces(self, text: str) -> list[str]:
        return _PIECE.findall(text)

    def spell(self, tokens: Sequence[Token]) -> str:
        return spell(tokens)

    def _add(self, entry: Token) -> tuple[str, ...]:
        pieces = tuple(_PIECE.findall(entry.text))
        if len(pieces) > self._longest.get(pieces[:2], 1):
            self._longest[pieces[:2]] = len(pieces)
        self._phrases.setdefault(pieces, entry[:2])
        return pieces

    def _token(self, piece: str) -> Token:
        listed = None if piece in self._proper else self._phrases.get((piece.lower(),))
        return Token(*(listed or (_open_tag(piece), "")), piece)


def words_of(text: str) -> list[str]:
    return [token.lstrip(" ") for token in _WHOLE_WORD.findall(text.lower())]


def spell(tokens: Sequence[Token]) -> str:
    """A lexicon's tokens as text again, with a space only between words of an alphabet."""
    text = ""
    for token in tokens:
        spaced = text and text[-1] < "ɐ" and token.text[0] < "ɐ" and token.text[0].isalnum()
        text += f" {token.text}" if spaced else token.text
    return text


# No token runs over a space, so each run between spaces is split only once.
@lru_cache(maxsize=4096)
def _spaced_tokens(run: str) -> Tokens:
    return tuple(map(_plain_token, _WHOLE_WORD.findall(f" {run}")))


def _plain_tokens(text: str) -> Tokens:
    return tuple(map(_plain_token, _WHOLE_WORD.findall(text)))


@lru_cache(maxsize=8192)
def _plain_token(piece: str) -> Token:
    return Token(_plain_tag(piece.lstrip(" ").lower()), "", piece)


def _plain_tag(word: str) -> str:
    if word[0] in "-." and word[-1].isdecimal():
        return "negative" if word[0] == "-" else "digits"
    if word in _FUNCTION_WORDS or not word[0].isalnum():
        return "closed"
    if language_of(word) == "zh":
        return "han"
    if word[-2:] in ("st", "nd", "rd", "th") and parse_ordinal(word):
        return "ordinal"
    if word[0] in "0123456789" or NUMBER_WORDS.issuperset(word.split("-")):
        return "digits"
    return "word" if word[0].isalpha() and not word.endswith("n't") else "closed"


@lru_cache(maxsize=64)
def _term_finder(terms: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    return re.compile(f"{_EDGE}((?i:{longest_first})){_EDGE}")


def _entries(classes: Mapping[str, str]) -> Iterator[Token]:
    for tags, rule in classes.items():
        for line in lines_of(rule):
            phrases, _, value = line.partition(" => ")
            for phrase in phrases.replace("\\", "").split("|"):
                forms = phrase.split("/") if "/" in tags else [phrase]
                for tag, form in zip(tags.split("/"), forms, strict=True):
                    yield Token(tag, value, form.strip())


def _open_tag(piece: str) -> str:
    if piece[0] in "0123456789":
        return "ordinal" if piece[-1].isalpha() else "number"
    if piece.endswith("ly") and _ADVERB.fullmatch(piece):
        return "symbol"  # An adverb that isn't listed may be a hedge.
    if piece.lower() in NUMBER_WORDS:
        return "number"
    return "word" if piece.isalpha() else "symbol"
