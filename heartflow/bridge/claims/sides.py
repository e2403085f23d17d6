"""The expression on one side of an equals sign, where its extent is beyond doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

from heartflow.bridge.claims.tokens import Kind, Token
from heartflow.bridge.cues import listed

_ARITHMETIC = {Kind.NUMBER, Kind.OPERATOR, Kind.SUFFIX, Kind.OPEN, Kind.CLOSE}
_DEPTH = {Kind.OPEN: 1, Kind.CLOSE: -1}
_EDGE = Token(Kind.STOP, "", -1, -1)
_LONGEST_UNIT = 2  # Chinese characters.


@dataclass(frozen=True, slots=True)
class Side:
    tokens: tuple[Token, ...]
    units: frozenset[str]  # The words that follow its numbers, in the singular.
    after: Token  # What follows its last symbol.

    @property
    def expression(self) -> str:
        return " ".join(token.text for token in self.tokens)

    @property
    def operators(self) -> list[str]:
        """Without the sign of a number."""
        return [
            token.text
            for before, token in zip(self.tokens, self.tokens[1:], strict=False)
            if token.text in "²³!"
            or (token.kind is Kind.OPERATOR and before.kind not in (Kind.OPERATOR, Kind.OPEN))
            or (token.kind is Kind.OPEN and before.kind in (Kind.NUMBER, Kind.CLOSE))
        ]


def attach_units(tokens: Sequence[Token]) -> tuple[list[Token], dict[int, str]]:
    """Take the units out of `3 apples + 4 apples`. They are kept by where their number ends."""
    kept: list[Token] = []
    units: dict[int, str] = {}
    at = 0
    while at < len(tokens):
        token = tokens[at]
        kept.append(token)
        at += 1
        if token.kind is Kind.NUMBER and (size := _unit_size(tokens[at : at + _LONGEST_UNIT + 1])):
            unit = "".join(word.text for word in tokens[at : at + size])
            following = tokens[at + size] if at + size < len(tokens) else _EDGE
            if unit not in listed("claims.not_units"):
                units[token.end] = unit.removesuffix("s") or unit
                if following.kind in (Kind.OPERATOR, Kind.EQUALS) and len(unit.encode()) > 1:
                    at += size
    return kept, units


def _unit_size(following: Sequence[Token]) -> int:
    if not following or following[0].kind is not Kind.WORD:
        return 0
    if following[0].text.isascii():
        return 1
    for size in range(_LONGEST_UNIT, 0, -1):
        unit = "".join(token.text for token in following[:size])
        if unit in listed("claims.counters") | listed("claims.measures"):
            return min(size, len(following))
    return 0


def left_side(tokens: Sequence[Token], sign: int, units: dict[int, str]) -> Side | None:
    start, depth = sign, 0
    while start and tokens[start - 1].kind in _ARITHMETIC:
        depth -= _DEPTH.get(tokens[start - 1].kind, 0)
        if depth < 0:
            break
        start -= 1
    before = tokens[start - 1] if start else _EDGE
    if start == sign or _reaches_back(before, tokens[start]):
        return None
    return _side(tokens[start:sign], units, tokens[sign])


def _reaches_back(before: Token, first: Token) -> bool:
    """Whether what precedes is part of the expression, as in `x - 2`, `log 8` or `half of 6`."""
    if before.kind is Kind.UNKNOWN:
        return True
    if first.kind is Kind.OPERATOR and first.text != "-":
        return True
    if before.kind is not Kind.WORD:
        return False
    if before.text in listed("claims.binding_before"):
        return True
    glued = before.end == first.start
    if not before.text.isascii():
        return first.text == "-" and before.text not in listed("claims.before_a_sign")
    return glued or len(before.text) == 1 or (first.text == "-" and before.text != "calculate")


def right_side(tokens: Sequence[Token], sign: int, units: dict[int, str]) -> Side | None:
    end = balanced = sign + 1
    depth = 0
    while end < len(tokens) and tokens[end].kind in _ARITHMETIC:
        token, before = tokens[end], tokens[end - 1]
        remark = before.kind in (Kind.NUMBER, Kind.SUFFIX) and before.end < token.start
        if token.kind is Kind.OPEN and remark and not depth:  # = 12 (3 boxes of 4)
            break
        depth += _DEPTH.get(token.kind, 0)
        if depth < 0:
            break
        end += 1
        balanced = balanced if depth else end
    after = tokens[balanced] if balanced < len(tokens) else _EDGE
    if balanced == sign + 1 or _reaches_on(tokens[balanced - 1], tokens[balanced : balanced + 3]):
        return None
    return _side(tokens[sign + 1 : balanced], units, after)


def _reaches_on(last: Token, following: Sequence[Token]) -> bool:
    """Whether the expression goes on, as in `5x`, `5 million` or `5 and a half`."""
    if not following or following[0].kind not in (Kind.WORD, Kind.UNKNOWN, Kind.OPEN):
        return False
    after = following[0]
    if after.kind is Kind.UNKNOWN:
        return after.text.isascii() or after.start == last.end or after.text.isalpha()
    if after.kind is Kind.OPEN:  # 2(x + 1), but not a remark in brackets.
        inside = following[1] if len(following) > 1 else _EDGE
        return after.start == last.end and inside.text.isascii()
    phrases = ("_".join(token.text for token in following[:size]) for size in (1, 2, 3))
    if not listed("claims.binding_after").isdisjoint(phrases):
        return True
    if after.text in listed("claims.measures") or not after.text.isascii():
        return False
    return after.start == last.end or (len(after.text) == 1 and after.text not in "ai")


def _side(tokens: Sequence[Token], units: dict[int, str], after: Token) -> Side:
    named = (units[token.end] for token in tokens if token.end in units)
    return Side(tuple(tokens), frozenset(named), after)
