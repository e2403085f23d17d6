"""Calculations whose words don't follow the order of the symbols: "subtract 3 from 8 to get 5"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from heartflow.bridge.claims.claim import MOST, Claim, is_asserted
from heartflow.bridge.claims.equalities import check_equalities
from heartflow.bridge.cues import captured, data, find, find_all
from heartflow.bridge.prose import flatten, hide

_REACH = 200  # Characters.
_REST_OF_CLAUSE = re.compile(r"[^,;=。\n]{0,30}")
_PLAIN_DIGITS = str.maketrans("一二三四五六七八九", "123456789")
_DIGIT = re.compile(r"\d")


def check_worded(text: str) -> Iterator[Claim]:
    if not _DIGIT.search(text) or not find("worded.operation", flatten(text)):
        return
    flat = flatten(hide(text))
    if find("claims.other_arithmetic", flat):
        return
    for name, symbols in data("worded")["symbols"].items():
        for found in islice(find_all(f"worded.{name}", flat), MOST):
            if not is_asserted(flat, *found.span()) or (name == "bill" and _has_extras(found)):
                continue
            # What follows the result may be part of it, as in "5 million" or "3 remainder 2".
            rest = _REST_OF_CLAUSE.findall(flat, found.end(), found.end() + _REACH)[0]
            written = symbols.format(*captured(found)).translate(_PLAIN_DIGITS)
            for claim in islice(check_equalities(written + rest), 1):
                yield replace(claim, statement=text[found.start() : found.end()])


def _has_extras(bill: re.Match[str]) -> bool:
    """A total may take in other items, tax or a discount."""
    start = max(0, bill.start() - _REACH)
    return bool(
        _DIGIT.search(bill.string, start, bill.start())
        or find("worded.extras", bill.string[start : bill.end() + _REACH])
    )
