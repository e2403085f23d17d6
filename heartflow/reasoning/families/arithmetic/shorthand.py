"""Spell out numbers that are written with an exponent, such as `1.5e+3`."""

import re
from decimal import Decimal

# Without a point, or in an equation, 2e+3 may have an unknown in it.
_EXPONENT = re.compile(r"(?<![\w.])[0-9]\.[0-9]{1,30}e[-+]?[0-9]{1,2}(?![\w]|\.[0-9])")
_EQUATION = re.compile(r"= ?[-0-9a-z]")


def without_exponents(text: str) -> str:
    if "e" not in text or _EQUATION.search(text):
        return text
    return _EXPONENT.sub(lambda found: f"{Decimal(found[0]):f}", text)
