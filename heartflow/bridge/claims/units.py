"""What follows a number and isn't arithmetic: `3 apples`, `60 km/h`, `$400 (food)`."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from heartflow.bridge.claims.tokens import Kind, Token
from heartflow.bridge.cues import data, listed
from heartflow.session.words import HAN

_CURRENCIES = tuple("$€£")
_POWER = re.compile(r" {0,10}[\^²³]")
_LONGEST = 12  # Tokens.
_LONGEST_NOUN = 3  # Chinese characters.


class Unit(NamedTuple):
    name: str  # In the singular, and one name for each measure. It may be empty, as in `$20/hour`.
    per: str
    end: int
    may_be_unknown: bool  # The `m` of `2m`.


Units = dict[int, Unit]  # By where their number ends.


def attach_units(line: str, tokens: Sequence[Token]) -> tuple[list[Token], Units]:
    """Take the units out of `3 apples + 4 apples`, which leaves a calculation."""
    kept: list[Token] = []
    units: Units = {}
    at = 0
    while at < len(tokens):
        token = tokens[at]
        kept.append(token)
        at += 1
        if token.kind is not Kind.NUMBER:
            continue
        following = tokens[at : at + _LONGEST]
        if unit := _unit(line, token, following):
            units[token.end] = unit
            at += _tokens_to_drop(unit, following)
            if _has_a_power(line, unit):  # It is the unit's, and must not fall to the number.
                kept.append(Token(Kind.UNKNOWN, "^", unit.end, unit.end))
    return kept, units


def is_measure(name: str) -> bool:
    return name in _measures()


def need_converting(names: Iterable[str]) -> bool:
    """Whether two of them measure the same thing, as hours and minutes do."""
    dimensions = [_measures()[name][1] for name in set(names) if is_measure(name)]
    return len(set(dimensions)) < len(dimensions)


def _unit(line: str, number: Token, following: Sequence[Token]) -> Unit | None:
    found = _pattern().match(line, number.end)
    if not found or not found[0].strip():
        return None
    name = found["name"] or ""
    if name and (following[0].kind is not Kind.WORD or name in listed("claims.not_units")):
        return None
    words = takewhile(lambda token: token.kind is Kind.WORD, following)
    if not name.isascii() and any(word.text in listed("claims.binding_after") for word in words):
        return None
    if (label := found["label"]) and not name:
        # `30 (minutes)` has a unit, `2 (million)` is another number, and `400 (food)` is just 400.
        if label in listed("claims.binding_after"):
            return None
        name = label if is_measure(label) else ""
    if name and line.endswith(_CURRENCIES, 0, number.start) and _is_a_purpose(name):
        name = ""
    letter = len(name.encode()) == 1
    if letter and not is_measure(name):
        return None
    tight = letter and line[number.end] == name
    return Unit(_standard(name), _standard(found["per"] or ""), found.end(), tight)


def _has_a_power(line: str, unit: Unit) -> bool:
    return _POWER.match(line, unit.end) is not None


def _is_a_purpose(word: str) -> bool:
    """The `rent` of `$900 rent`, which unlike `monthly` or `million` leaves the amount as it is."""
    binds = word in listed("claims.binding_after") or word.endswith(("ly", "annual"))
    return len(word) > 2 and not binds and not is_measure(word)


def _tokens_to_drop(unit: Unit, following: Sequence[Token]) -> int:
    """A unit that ends a calculation stays, as the word after it."""
    own = size = sum(token.end <= unit.end for token in following)
    if not unit.name.isascii():  # 个 is followed by what it counts.
        nouns = following[own : own + _LONGEST_NOUN]
        size += len(list(takewhile(lambda token: token.kind is Kind.WORD, nouns)))
    goes_on = size < len(following) and following[size].kind in (Kind.OPERATOR, Kind.EQUALS)
    return size if goes_on else own if unit.per else 0


def _standard(name: str) -> str:
    return _measures()[name][0] if is_measure(name) else name.removesuffix("s")


@cache
def _measures() -> dict[str, tuple[str, str]]:
    """Each spelling, with the measure's first one and what it measures."""
    return {
        spelling: (measure.split()[0], dimension)
        for dimension, measures in data("claims")["measures"].items()
        for measure in measures
        for spelling in measure.split()
    }


@cache
def _pattern() -> re.Pattern[str]:
    known = sorted([*_measures(), *listed("claims.counters")], key=len, reverse=True)
    chinese = "|".join(name for name in known if not name.isascii())
    power = "square |sq |cubic |平方|立方"
    name = rf" ?(?:{power})?(?P<name>(?!per )[a-z]++|{chinese})(?:[²³]|\^[23])?"
    rate = rf"(?: ?/ ?| per |每)(?P<per>{'|'.join(known)})(?![a-z])"
    label = rf" ?\((?P<label>(?<= \()[a-z][a-z ]{{2,30}}|[{HAN}]{{1,10}})\)"
    purpose = r" (?:for|on) (?:the )?[a-z]{3,20}(?= [+=])"
    return re.compile(f"{purpose}|(?:{name})?(?:{rate})?(?:{label})?")
