"""Turn the patterns of a phrasebook into regular expressions over word codes.

Each line of a pattern is one alternative, and an indented line continues the one above:

    turn left            these words, in any letter case
    a/b/c    (a b | c)   one of these
    [a b]                optional; `*`, `+` and `{1,3}` repeat, and `{1,3}?` as few times as it can
    <part>               another pattern, or a class of token: word, han, digits, any, ...
    <slot:part>          the same, and keep its text as `slot`
    <!part>              only where `part` doesn't come next; `<!any>` is the end of a sentence
    @slot=value  @flag   note that this alternative was taken

Every token is coded as one character, so that a pattern becomes a short regular expression. The
open classes `word` and `han` never match a function word (phrasebook.yaml), which keeps a negation
or a hedge from being taken for part of a name.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from heartflow.reasoning.parsing.wordcodes import assign_codes, words_of

_LITERAL = re.compile(r"(?:\\.|[^\s<>@\[\]()|/*+{}\\])+")
_PIECE = re.compile(
    rf"<!?[\w:]+>|@[\w=-]+|\{{[0-9,]+\}}\??|{_LITERAL.pattern}(?:/{_LITERAL.pattern})*|\n|\S"
)
_CONTINUATION = re.compile(r"(?<=/)\n +|\n(?= )")
_OPERATORS = {"[": "(?:", "]": ")?", "(": "(?:", "\n": "|"}

# For each group of an expression, its slot and the value noted for it.
Slots = list[tuple[str, str]]
# A text can match only if it has a code from each of these sets.
Needs = list[frozenset[str]]


class Notation:
    def __init__(self, patterns: Mapping[str, str]) -> None:
        self.pieces = {
            name: _PIECE.findall(_CONTINUATION.sub("", pattern.strip()))
            for name, pattern in patterns.items()
        }
        used = dict.fromkeys(piece for pieces in self.pieces.values() for piece in pieces)
        self._literals = {p: _spellings(p) for p in used if p[0] not in "<@{[]()|\n*+"}
        self.codes, self._classes = assign_codes(self._literals)
        self._source_of = cache(self._any_of)
        self._needs_of = cache(lambda name: self.needs(self.pieces.get(name, ())))

    def lines(self, name: str) -> Iterator[list[str]]:
        line: list[str] = []
        for piece in [*self.pieces.get(name, [f"<{name}>"]), "\n"]:
            if piece == "\n":
                yield line
                line = []
            else:
                line.append(piece)

    def source(self, pieces: Sequence[str], slots: Slots) -> str:
        """The regular expression. Its groups are added to `slots`."""
        source = []
        for piece in pieces:
            if piece in self._literals:
                source.append(self._source_of(piece))
            elif piece[0] == "@":
                slot, _, value = piece[1:].partition("=")
                slots.append((slot, value or slot))
                source.append("()")
            elif piece.startswith("<!"):
                source.append(f"(?!{self.source([piece.replace('!', '')], slots)})")
            elif piece[0] == "<":
                slot, _, part = piece[1:-1].rpartition(":")
                if slot:
                    slots.append((slot, ""))
                inner = self._classes.get(part) or self.source(self.pieces[part], slots)
                source.append(f"({inner})" if slot else inner)
            else:
                source.append(_OPERATORS.get(piece, piece))
        return source[0] if len(source) == 1 else f"(?:{''.join(source)})"

    def needs(self, pieces: Sequence[str]) -> Needs:
        """What a text must hold to match, so that most patterns need never be compiled."""
        return self._group_needs(iter(pieces))

    def _group_needs(self, pieces: Iterator[str]) -> Needs:
        alternatives: list[list[Needs]] = [[]]
        for piece in pieces:
            sequence = alternatives[-1]
            if piece in self._literals:
                sequence.append([frozenset(self.codes[w[0]] for w in self._literals[piece])])
            elif piece[0] == "<":
                sequence.append(self._needs_of(piece[1:-1].rpartition(":")[2]))
            elif piece in "([":
                inner = self._group_needs(pieces)
                sequence.append(inner if piece == "(" else [])
            elif piece in ")]":
                break
            elif piece in "|\n":
                alternatives.append([])
            elif piece.startswith(("*", "{0", "{,")):
                sequence.pop()
        each = [[need for needs in sequence for need in needs] for sequence in alternatives]
        if len(each) == 1:
            return each[0]
        return [frozenset().union(*(min(needs, key=len) for needs in each))] if all(each) else []

    def _any_of(self, literal: str) -> str:
        spellings = self._literals[literal]
        coded = dict.fromkeys("".join(self.codes[word] for word in words) for words in spellings)
        escaped = [re.escape(each) for each in sorted(coded, key=len, reverse=True)]
        if all(len(each) == 1 for each in coded):
            return escaped[0] if len(coded) == 1 else f"[{''.join(escaped)}]"
        return f"(?:{'|'.join(escaped)})"


def _spellings(literal: str) -> list[list[str]]:
    return [
        [choice]
        if choice.isascii() and choice.isalpha() and choice.islower()
        else words_of(choice.replace("\\n", "\n").replace("\\", ""))
        for choice in _LITERAL.findall(literal)
    ]
