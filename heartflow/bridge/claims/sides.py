"""The expression on one side of an equals sign, where its extent is beyond doubt."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile

from heartflow.bridge.claims.tokens import Kind, Token
from heartflow.bridge.claims.units import Unit, Units, is_measure
from heartflow.bridge.cues import listed

_ARITHMETIC = {Kind.NUMBER, Kind.OPERATOR, Kind.ROOT, Kind.SUFFIX, Kind.OPEN, Kind.CLOSE}
_ENDS_AN_OPERAND = {Kind.NUMBER, Kind.SUFFIX, Kind.CLOSE}
_JOINS = {Kind.OPERATOR, Kind.OPEN}  # A bracket straight after an operand multiplies.
_UNARY = {"²", "³", "!", "sqrt"}
_DEPTH = {Kind.OPEN: 1, Kind.CLOSE: -1}
_EDGE = Token(Kind.STOP, "", -1, -1)
_LONGEST_FACTOR = 8  # Tokens.
_LONGEST_UNIT = 2  # Chinese characters.


@dataclass(frozen=True, slots=True)
class Side:
    tokens: tuple[Token, ...]
    expression: str
    operators: tuple[str, ...]  # Without the sign of a number.
    units: tuple[Unit, ...]
    before: Token
    after: Token

    @property
    def unit_names(self) -> set[str]:
        return {unit.name for unit in self.units if unit.name}

    @property
    def rates(self) -> set[str]:
        return {unit.per for unit in self.units if unit.per}

    @property
    def numbers(self) -> list[str]:
        return [token.text for token in self.tokens if token.kind is Kind.NUMBER]


def _measure(token: Token, units: Units) -> Unit | None:
    unit = units.get(token.end)
    return unit if unit and is_measure(unit.name) else None


def left_side(tokens: Sequence[Token], sign: int, units: Units) -> Side | None:
    start, depth = sign, 0
    while start and tokens[start - 1].kind in _ARITHMETIC:
        depth -= _DEPTH.get(tokens[start - 1].kind, 0)
        if depth < 0:
            break
        start -= 1
    before = tokens[start - 1] if start else _EDGE
    if start == sign or _reaches_back(tokens, start):
        return None
    earlier = tokens[max(0, start - _LONGEST_UNIT - 1) : start]
    measures = filter(None, (_measure(token, units) for token in earlier))
    if before.kind is Kind.WORD and any(unit.end == before.end for unit in measures):
        return None  # 1 hour 30 minutes + 45 minutes
    return _side(tokens[start:sign], units, before, tokens[sign])


def _reaches_back(tokens: Sequence[Token], start: int) -> bool:
    """Whether what precedes is part of the expression, as in `x - 2`, `log 8` or `half of 6`."""
    earlier, before = (tokens[at] if at >= 0 else _EDGE for at in (start - 2, start - 1))
    first, second = tokens[start : start + 2]
    if before.kind is Kind.UNKNOWN:
        return True
    if first.kind is Kind.OPERATOR and first.text != "-":
        return True
    if before.kind is not Kind.WORD:
        return False
    if before.text in ("of", "的"):  # "A total of" leads up to a sum, and "half of" is in it.
        counted = start > 2 and tokens[start - 3].kind is Kind.NUMBER  # 3 boxes of 12
        return (
            counted
            or earlier.kind is not Kind.WORD
            or earlier.text in listed("claims.binding_before")
        )
    return (
        before.text in listed("claims.binding_before")
        or (before.text in listed("claims.labels") and second.text == "-")
        or (first.text == "-" and before.text not in listed("claims.before_a_sign"))
        or (before.text.isascii() and (before.end == first.start or len(before.text) == 1))
    )


def right_side(tokens: Sequence[Token], sign: int, units: Units) -> Side | None:
    end = balanced = sign + 1
    depth = 0
    while end < len(tokens) and tokens[end].kind in _ARITHMETIC:
        token, before = tokens[end], tokens[end - 1]
        remark = before.kind in (Kind.NUMBER, Kind.SUFFIX) and before.end < token.start
        if token.kind is Kind.OPEN and remark and not depth:  # = 12 (3 boxes of 4)
            if _is_a_factor(tokens[end : end + _LONGEST_FACTOR]):
                return None
            break
        depth += _DEPTH.get(token.kind, 0)
        if depth < 0:
            break
        end += 1
        balanced = balanced if depth else end
    after = tokens[balanced] if balanced < len(tokens) else _EDGE
    if balanced == sign + 1 or _reaches_on(tokens[balanced - 1], tokens[balanced : balanced + 3]):
        return None
    rest = dropwhile(
        lambda token: token.kind is Kind.WORD, tokens[balanced : balanced + _LONGEST_UNIT + 1]
    )
    beyond = next(rest, _EDGE)
    if _measure(tokens[balanced - 1], units) and beyond.kind is Kind.NUMBER:
        return None  # 2 hours 15 minutes
    if after.kind is Kind.WORD and beyond.text in ("+", "×", "÷"):
        return None  # 5 red balls + 2 blue balls
    return _side(tokens[sign + 1 : balanced], units, tokens[sign], after)


def _is_a_factor(bracket: Sequence[Token]) -> bool:
    """The `(0.5)` of `2 (0.5)`. A bracket that holds a word or a longer sum is a remark."""
    inside = list(takewhile(lambda token: token.kind is not Kind.CLOSE, bracket))
    return len(inside) < len(bracket) and all(
        token.kind in (Kind.NUMBER, Kind.OPEN) or token.text in "/-" for token in inside
    )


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
    if is_measure(after.text) or not after.text.isascii():
        return False
    return after.start == last.end or (len(after.text) == 1 and after.text not in "ai")


def _side(tokens: Sequence[Token], units: Units, before: Token, after: Token) -> Side:
    operators = tuple(
        token.text
        for previous, token in pairwise((_EDGE, *tokens))
        if token.text in _UNARY or (token.kind in _JOINS and previous.kind in _ENDS_AN_OPERAND)
    )
    named = tuple(units[token.end] for token in tokens if token.end in units)
    expression = " ".join([token.text for token in tokens])
    return Side(tuple(tokens), expression, operators, named, before, after)
