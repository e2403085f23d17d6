"""Spell out two short ways of writing numbers: `1.5e+3`, and the dots in `1 + 2 + 3 + … + 9`."""

import re
from decimal import Decimal
from itertools import pairwise

# Without a point, or in an equation, 2e+3 may have an unknown in it.
_EXPONENT = re.compile(r"(?<![\w.])[0-9]\.[0-9]{1,30}e[-+]?[0-9]{1,2}(?![\w]|\.[0-9])")
_EQUATION = re.compile(r"= ?[-0-9a-z]")
_TERM = r"[0-9]{1,12}(?:\.[0-9]{1,6})?"
# Nothing may bind to the first or last term, as in "2 times 1 + …" or "… + 9 squared".
_SERIES = re.compile(
    r"(?:^|(?<=[(:算求])|(?<=: )|(?<=^what is )|(?<=^find )|(?<=^calculate ))"
    rf"((?:{_TERM} ?\+ ?){{2,20}})(?:…+|\.{{3,6}})((?: ?\+ ?{_TERM}){{1,20}}+)"
    r"(?= ?(?:$|[)=?.。]|等于|是|的(?:和|结果|值)))"
)


def without_exponents(text: str) -> str:
    if "e" not in text or _EQUATION.search(text):
        return text
    return _EXPONENT.sub(lambda found: f"{Decimal(found[0]):f}", text)


def with_series_summed(text: str) -> str:
    return _SERIES.sub(_summed, text) if "…" in text or "..." in text else text


def _summed(found: re.Match[str]) -> str:
    """Two equal steps must be shown, as 1 + 2 + … + 64 may be doubling."""
    head, tail = ([Decimal(n) for n in re.findall(_TERM, part)] for part in found.groups())
    steps = [b - a for part in (head, tail) for a, b in pairwise(part)]
    if len(steps) < 2 or len(set(steps)) > 1 or not steps[0]:
        return found[0]
    count, rest = divmod(tail[-1] - head[0], steps[0])
    if rest or count + 1 < len(head) + len(tail):
        return found[0]
    return f"(({head[0]:f} + {tail[-1]:f}) × {count + 1:f} ÷ 2)"
