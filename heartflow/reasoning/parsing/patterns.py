"""The notation of grammar files, and how each piece of it matches tokens.

A file maps a rule's name to its alternatives, one a line: `PATTERN => MEANING`. A line that is
indented further continues the one before.

    PATTERN  words   (this|that)   [optional]   <rule>   <label:rule>   <rule>*   (...)+   \\(
    MEANING  words   $rule   $label   $words   [a nested tuple]

`$words` is the tokens that the line matched. A line without a meaning passes on whatever its
rules meant, in order.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

Tree = str | tuple["Tree", ...]
Meaning = tuple[Tree, ...]
Captures = tuple[tuple[str, Meaning], ...]
Matches = list[tuple[int, Captures]]

# Among the tokens that a pattern can start with, this one says that it can match nothing.
EMPTY = ""
Starts = Callable[[str], frozenset[str]]

_PIECE = re.compile(r"<[a-z_:]+>[*+]?|\)[*+]?|\\.|'?[a-z]+|[0-9]+|\S")
_MEANING_PIECE = re.compile(r"[\[\]]|[^\s\[\]]+")


class Source(Protocol):
    tokens: list[str]

    def read(self, rule: str, at: int) -> list[tuple[int, Meaning]]: ...


class Pattern(Protocol):
    def match(self, source: Source, at: int) -> Matches: ...

    def starts(self, of_rule: Starts) -> frozenset[str]: ...


@dataclass(frozen=True, slots=True)
class Word:
    text: str

    def match(self, source: Source, at: int) -> Matches:
        return [(at + 1, ())] if source.tokens[at] == self.text else []

    def starts(self, of_rule: Starts) -> frozenset[str]:
        return frozenset([self.text])


@dataclass(frozen=True, slots=True)
class Reference:
    label: str
    rule: str

    def match(self, source: Source, at: int) -> Matches:
        found = source.read(self.rule, at)
        if not found:
            return []
        return [(end, ((self.label, meaning),) if meaning else ()) for end, meaning in found]

    def starts(self, of_rule: Starts) -> frozenset[str]:
        return of_rule(self.rule)


@dataclass(frozen=True, slots=True)
class Series:
    parts: tuple[Pattern, ...]

    def match(self, source: Source, at: int) -> Matches:
        # Nearly always there is just one way on, which needs no list.
        captures: Captures = ()
        parts = iter(self.parts)
        for part in parts:
            matches = part.match(source, at)
            if len(matches) == 1:
                [(at, more)] = matches
                captures += more
            elif not matches:
                return matches
            else:
                matches = [(end, captures + more) for end, more in matches]
                for later in parts:
                    if not (matches := _extend(matches, later, source)):
                        break
                return matches
        return [(at, captures)]

    def starts(self, of_rule: Starts) -> frozenset[str]:
        tokens: frozenset[str] = frozenset()
        for part in self.parts:
            first = part.starts(of_rule)
            tokens |= first - {EMPTY}
            if EMPTY not in first:
                return tokens
        return tokens | {EMPTY}


@dataclass(frozen=True, slots=True)
class Choice:
    words: frozenset[str]
    # Each with its first word, or EMPTY where it doesn't begin with one.
    others: tuple[tuple[str, Pattern], ...]

    def match(self, source: Source, at: int) -> Matches:
        token = source.tokens[at]
        matches: Matches = [(at + 1, ())] if token in self.words else []
        if EMPTY in self.words:
            matches.append((at, ()))
        for lead, other in self.others:
            if not lead or lead == token:
                matches += other.match(source, at)
        return matches

    def starts(self, of_rule: Starts) -> frozenset[str]:
        return self.words.union(*(other.starts(of_rule) for _, other in self.others))


@dataclass(frozen=True, slots=True)
class Repetition:
    """Zero or more of a pattern that always takes a token."""

    part: Pattern

    def match(self, source: Source, at: int) -> Matches:
        latest: Matches = [(at, ())]
        matches: Matches = []
        while latest:
            matches += latest
            latest = _extend(latest, self.part, source)
        return matches

    def starts(self, of_rule: Starts) -> frozenset[str]:
        return self.part.starts(of_rule) | {EMPTY}


def _extend(matches: Matches, part: Pattern, source: Source) -> Matches:
    longer = []
    for at, captures in matches:
        for end, more in part.match(source, at):
            longer.append((end, captures + more))
    return longer if len(longer) < 2 else list(dict.fromkeys(longer))


def needs(pattern: Pattern) -> list[frozenset[str]]:
    """Sets of tokens, from each of which a text must have one for the pattern to match in it."""
    match pattern:
        case Word(text) if text:
            return [frozenset([text])]
        case Series(parts):
            return [tokens for part in parts for tokens in needs(part)]
        case Choice(words, others) if EMPTY not in words:
            inner = [needs(other) for _, other in others]
            if all(inner):
                return [words.union(*(max(sets, key=_rarity) for sets in inner))]
    return []


def _rarity(tokens: frozenset[str]) -> int:
    return min(map(len, tokens))


def compile_pattern(text: str) -> Pattern:
    return _choice(iter(_PIECE.findall(text)), closing="")


def _choice(pieces: Iterator[str], closing: str) -> Pattern:
    branches: list[list[Pattern]] = [[]]
    while (piece := next(pieces, ""))[:1] != closing:
        if piece[:1] in ("", ")", "]"):
            raise ValueError("a pattern's brackets don't match")
        if piece == "|":
            branches.append([])
        else:
            branches[-1].append(_part(piece, pieces))
    options = [parts[0] if len(parts) == 1 else Series(tuple(parts)) for parts in branches]
    if closing == "]":
        options.append(Word(EMPTY))
    words = frozenset(option.text for option in options if isinstance(option, Word))
    others = tuple((_lead(option), option) for option in options if not isinstance(option, Word))
    return _repeated(options[0] if len(options) == 1 else Choice(words, others), piece)


def _lead(pattern: Pattern) -> str:
    first = pattern.parts[0] if isinstance(pattern, Series) and pattern.parts else None
    return first.text if isinstance(first, Word) else EMPTY


def _part(piece: str, pieces: Iterator[str]) -> Pattern:
    if piece in ("(", "["):
        return _choice(pieces, ")" if piece == "(" else "]")
    if piece.startswith("<"):
        label, _, rule = piece.strip("<>*+").partition(":")
        return _repeated(Reference(label, rule or label), piece)
    return Word(piece.removeprefix("\\"))


def _repeated(pattern: Pattern, piece: str) -> Pattern:
    if piece.endswith("+"):
        return Series((pattern, Repetition(pattern)))
    return Repetition(pattern) if piece.endswith("*") else pattern


def compile_meaning(text: str) -> Meaning:
    stack: list[list[Tree]] = [[]]
    for piece in _MEANING_PIECE.findall(text):
        if piece == "[":
            stack.append([])
        elif piece == "]":
            nested = tuple(stack.pop())
            stack[-1].append(nested)
        else:
            stack[-1].append(piece)
    [template] = stack
    return tuple(template)


def fill(template: Meaning | None, captures: Captures) -> Meaning:
    if template is None:
        return sum((meaning for _, meaning in captures), ())
    filled: Meaning = ()
    for item in template:
        if isinstance(item, tuple):
            filled += (fill(item, captures),)
        elif item[0] == "$":
            filled = sum((meaning for label, meaning in captures if label == item[1:]), filled)
        else:
            filled += (item,)
    return filled


def leaves(tree: Tree) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    else:
        for branch in tree:
            yield from leaves(branch)


def branches(tree: Tree) -> Meaning:
    """The parts of a tree that its grammar always nests."""
    assert isinstance(tree, tuple)
    return tree
