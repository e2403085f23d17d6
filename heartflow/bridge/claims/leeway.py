"""The ways in which two unequal numbers can still be a fair thing to write."""

import math
from fractions import Fraction

from heartflow.bridge.claims.sides import Side
from heartflow.bridge.claims.tokens import Kind
from heartflow.bridge.cues import data, listed

_FLOAT_ERROR = Fraction(1, 10**12)
_CARRIED_ROUNDING = Fraction(1, 2000)  # Of a result worked from unrounded operands.
_NEAR = Fraction(1, 100)


def comparable(left: Side, right: Side) -> bool:
    """False where units may carry part of the sum, as in `1 kg + 300 g = 1.3 kg`."""
    if not left.units:
        return True
    additive = not {"+", "-"}.isdisjoint(left.operators)
    measures = (left.units | right.units) & listed("claims.measures")
    if len(measures) > 1 or (additive and len(left.units) > 1):
        return False
    return right.units <= left.units or (not right.operators and not measures and not additive)


def is_fair(left: Side, value: Fraction, right: Side, stated: Fraction) -> bool:
    """Whether `stated` is `value` rounded, as a percentage or in another unit."""
    scales = {Fraction(1)}
    if any(token.text == "%" for token in (left.tokens[-1], right.tokens[-1])):
        scales |= {Fraction(1, 100)} if right.tokens[-1].text == "%" else set()
        scales |= {Fraction(100)} if set(left.operators) <= {"+", "-"} else set()
    if (left.units ^ right.units) & listed("claims.measures"):
        factors = [Fraction(factor) for factor in data("claims")["conversions"].split()]
        if any(_converts(value, factor, stated) for factor in factors):
            return True
    return any(_rounds_to(left, value * scale, right, stated) for scale in scales)


def _converts(value: Fraction, factor: Fraction, stated: Fraction) -> bool:
    return any(abs(each - stated) <= abs(each) * _NEAR for each in (value * factor, value / factor))


def _rounds_to(left: Side, value: Fraction, right: Side, stated: Fraction) -> bool:
    gap = abs(value - stated)
    if gap <= abs(value) * _FLOAT_ERROR * (stated.denominator > 1):
        return True
    if _places(left) >= 3 and gap <= abs(value) * _CARRIED_ROUNDING:
        return True
    places = _places(right)
    step = Fraction(1, 10**places * (100 if right.tokens[-1].text == "%" else 1))
    if right.operators:  # 10/3 + 1 = 3.33 + 1
        return (
            places > 0
            and (value.denominator > 1 or "^" in right.operators)
            and gap <= abs(value) * _NEAR
        )
    if (value / step).denominator == 1:
        return False  # It could have been written exactly.
    if not {"/", "÷"}.isdisjoint(left.operators):
        # Whole boxes and remainders round either way, and 142,857.14 may be given as 143,000.
        return gap < step or (gap <= math.gcd(int(stated), 10**9) / 2 and gap <= abs(value) * _NEAR)
    return gap <= step / 2 and (places > 0 or gap <= abs(value) * _NEAR)


def _places(side: Side) -> int:
    numbers = (token.text for token in side.tokens if token.kind is Kind.NUMBER)
    return max((len(number.partition(".")[2]) for number in numbers), default=0)
