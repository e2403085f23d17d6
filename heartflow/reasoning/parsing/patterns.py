"""The one notation of grammar files, and how each piece of it matches tokens.

A file maps a rule's name to its alternatives, one a line: `PATTERN => MEANING`. A line that is
indented further continues the one before. docs/reasoner.md has examples.

    these words   (this|that)   [optional]   \\(       words; a backslash makes a mark plain
    <rule>   <label:rule>   <label:(PATTERN)>         another rule, and a label for what it read
    <rule>*   (...)+   <rule>{1,3}   <rule>{1,3}?     repeats; with `?`, as few as possible
    <before:rule>   <not_before:rule>                 only where the rule does or doesn't come next
    <after:rule>   <not_after:rule>                   the same, of the token before

Inside brackets too, `=> MEANING` covers the alternatives back to the meaning before it.

For `Grammar`, a meaning is a tree: `words   $rule   $label   $words   [a nested tuple]`, where
`$words` is the tokens that the line matched. A line without one passes on what its rules meant.
For `ClauseGrammar`, it is a list of fields: `label=value   flag`.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Protocol

Tree = str | tuple["Tree", ...]
Meaning = tuple[Tree, ...]
Captures = tuple[tuple[str, Meaning], ...]
Matches = list[tuple[int, Captures]]

# Among the tokens that a pattern can start with, this one says that it can match nothing.
EMPTY = ""
Starts = Callable[[str], frozenset[str]]

Split = Callable[[str], list[str]]

_REPEAT = r"(?:(?<=[>)])[*+]|\{[0-9]+(?:,[0-9]*)?\}\??)?"
_PIECE = re.compile(
    rf"(?P<open>\(|\[|<[a-z_]+:\()|(?P<rule><[a-z_:]+>{_REPEAT})|(?P<close>(?:\)>?|\]){_REPEAT})"
    r"|(?P<bar>\|)|(?P<meaning>=>[^]|)]*)|(?P<words>(?:\\.|<(?![a-z_:]+[>(])|[^][\s()|<])+)"
)
_BOUNDS = re.compile(r"\{([0-9]+)(,?)([0-9]*)\}")
_PLAIN_TOKEN = re.compile(r"\\?('?[a-z]+|[0-9]+|\S)")
_CONTINUED = re.compile(r"\n +")
_LOOKS = ("before", "not_before", "after", "not_after")
_MEANING_PIECE = re.compile(r"[\[\]]|[^\s\[\]]+")


class Source(Protocol):
    tokens: list[str]

    def read(self, rule: str, at: int) -> list[tuple[int, Meaning]]: ...


class Pattern(Protocol):
    def __hash__(self) -> int: ...

    def match(self, source: Source, at: int) -> Matches: ...

    def starts(self, of_rule: Starts) -> frozenset[str]: ...


@dataclass(slots=True, eq=False)
class Word:
    text: str

    def match(self, source: Source, at: int) -> Matches:
        return [(at + 1, ())] if source.tokens[at] == self.text else []

    def starts(self, of_rule: Starts) -> frozenset[str]:
        return frozenset([self.text])


@dataclass(slots=True, eq=False)
class Reference:
    label: str
    rule: str
    labelled: bool = False

    def match(self, source: Source, at: int) -> Matches:
        found = source.read(self.rule, at)
        if not found:
            return []
        return [(end, ((self.label, meaning),) if meaning else ()) for end, meaning in found]

    def starts(self, of_rule: Starts) -> frozenset[str]:
        return of_rule(self.rule)


@dataclass(slots=True, eq=False)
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


@dataclass(slots=True, eq=False)
class Choice:
    # In order of preference. The other two fields are the same, arranged by the first `match`.
    options: tuple[Pattern, ...]
    _words: frozenset[str] | None = None
    # Each with its first word, or EMPTY where it doesn't begin with one.
    _others: tuple[tuple[str, Pattern], ...] = ()

    def match(self, source: Source, at: int) -> Matches:
        if self._words is None:
            self._others = tuple([(_lead(o), o) for o in self.options if type(o) is not Word])
            self._words = frozenset(self.words())
        token = source.tokens[at]
        matches: Matches = [(at + 1, ())] if token in self._words else []
        if EMPTY in self._words:
            matches.append((at, ()))
        for lead, other in self._others:
            if not lead or lead == token:
                matches += other.match(source, at)
        return matches

    def words(self) -> list[str]:
        return [option.text for option in self.options if type(option) is Word]

    def starts(self, of_rule: Starts) -> frozenset[str]:
        others = [option.starts(of_rule) for option in self.options if type(option) is not Word]
        return frozenset(self.words()).union(*others)


@dataclass(slots=True, eq=False)
class Repetition:
    """Zero or more of a pattern that always takes a token."""

    part: Pattern
    lazy: bool = False

    def match(self, source: Source, at: int) -> Matches:
        latest: Matches = [(at, ())]
        matches: Matches = []
        while latest:
            matches += latest
            latest = _extend(latest, self.part, source)
        return matches

    def starts(self, of_rule: Starts) -> frozenset[str]:
        return self.part.starts(of_rule) | {EMPTY}


@dataclass(slots=True, eq=False)
class Group:
    """A pattern in brackets that has a label or a meaning of its own."""

    part: Pattern
    label: str = ""
    template: Meaning | None = None

    def match(self, source: Source, at: int) -> Matches:
        found = self.part.match(source, at)
        return [(end, ((self.label, fill(self.template, inner)),)) for end, inner in found]

    def starts(self, of_rule: Starts) -> frozenset[str]:
        return self.part.starts(of_rule)


@dataclass(slots=True, eq=False)
class Look:
    """A condition on the neighbouring tokens, which takes none of them."""

    part: Pattern
    behind: bool = False
    wanted: bool = True

    def match(self, source: Source, at: int) -> Matches:
        if self.behind:
            found = at > 0 and any(end == at for end, _ in self.part.match(source, at - 1))
        else:
            found = bool(self.part.match(source, at))
        return [(at, ())] if found == self.wanted else []

    def starts(self, of_rule: Starts) -> frozenset[str]:
        return frozenset([EMPTY])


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
        case Choice(options) if EMPTY not in (words := pattern.words()):
            inner = [needs(option) for option in options if type(option) is not Word]
            if all(inner):
                return [frozenset(words).union(*(max(sets, key=_rarity) for sets in inner))]
    return []


def _rarity(tokens: frozenset[str]) -> int:
    return min(map(len, tokens))


_word, _reference = cache(Word), cache(Reference)


def lines_of(rule: str) -> list[str]:
    return _CONTINUED.sub(" ", rule).splitlines()


def compile_line(line: str, split: Split = _PLAIN_TOKEN.findall) -> tuple[Pattern, Meaning | None]:
    """A line's pattern and meaning. `split` makes tokens of the words that it spells out."""
    # For each open bracket: the bracket, the options that have a meaning, and the branches since.
    stack: list[tuple[str, list[Pattern], list[list[Pattern]]]] = [("", [], [[]])]
    template = None
    for found in _PIECE.finditer(line):
        piece = found[0]
        opener, options, branches = stack[-1]
        if found.lastgroup == "words":
            branches[-1] += map(_word, split(piece))
        elif found.lastgroup == "bar":
            branches.append([])
        elif found.lastgroup == "rule":
            name, _, repeat = piece[1:].partition(">")
            label, _, rule = name.rpartition(":")
            part = _reference(label or rule, rule, bool(label) and label not in _LOOKS)
            branches[-1].append(_repeated(_look(label, part) or part, repeat))
        elif found.lastgroup == "open":
            stack.append((piece, [], [[]]))
        elif found.lastgroup == "close":
            if not opener or (opener == "[") != (piece[0] == "]"):
                raise ValueError(f"the brackets don't match in: {line}")
            stack.pop()
            inner = one_of([*options, *map(_series, branches), *[_word(EMPTY)] * (opener == "[")])
            if label := opener[1:-2]:
                inner = _look(label, inner) or Group(inner, label)
            stack[-1][2][-1].append(_repeated(inner, piece.lstrip(")]>")))
        elif opener:
            options.append(Group(one_of(map(_series, branches)), "", compile_meaning(piece[2:])))
            branches.clear()
        else:
            template = compile_meaning(line[found.start() + 2 :])
            break
    if len(stack) > 1:
        raise ValueError(f"the brackets don't match in: {line}")
    return one_of(map(_series, stack[0][2])), template


def one_of(patterns: Iterable[Pattern]) -> Pattern:
    """Earlier options are preferred, but among neighbours that are only words, the longest."""
    options = list(patterns)
    if len(options) == 1:
        return options[0]
    if Series in map(type, options):
        runs = groupby(options, lambda option: _word_count(option) > 0)
        options = [each for _, run in runs for each in sorted(run, key=_word_count, reverse=True)]
    return Choice(tuple(options))


def _word_count(pattern: Pattern) -> int:
    if isinstance(pattern, Series):
        return len(pattern.parts) * all(isinstance(part, Word) for part in pattern.parts)
    return isinstance(pattern, Word) and pattern.text != EMPTY


def _series(parts: list[Pattern]) -> Pattern:
    return parts[0] if len(parts) == 1 else Series(tuple(parts))


def _lead(pattern: Pattern) -> str:
    first = pattern.parts[0] if isinstance(pattern, Series) and pattern.parts else None
    return first.text if isinstance(first, Word) else EMPTY


def _look(label: str, part: Pattern) -> Look | None:
    if label not in _LOOKS:
        return None
    return Look(part, behind=label.endswith("after"), wanted=not label.startswith("not"))


def _repeated(pattern: Pattern, repeat: str) -> Pattern:
    bounds = _BOUNDS.match({"*": "{0,}", "+": "{1,}"}.get(repeat, repeat))
    if not bounds:
        return pattern
    least, lazy = int(bounds[1]), repeat.endswith("?")
    more: list[Pattern] = [Repetition(pattern, lazy)] if bounds[2] and not bounds[3] else []
    for _ in range(least, int(bounds[3] or least)):
        options = [_series([pattern, *more]), _word(EMPTY)]
        more = [one_of(reversed(options) if lazy else options)]
    return _series([*[pattern] * least, *more])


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
