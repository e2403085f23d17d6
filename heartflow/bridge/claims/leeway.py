"""The ways in which two unequal numbers can still be a fair thing to write."""

import math
import re
from fractions import Fraction

from heartflow.bridge.claims.sides import Side
from heartflow.bridge.claims.tokens import Kind
from heartflow.bridge.claims.units import is_measure, need_converting
from heartflow.bridge.cues import listed

_FLOAT_ERROR = Fraction(1, 10**12)
_SLIGHT = Fraction(1, 2000)
_NEAR = Fraction(1, 100)
_PRICE_OF_PLAIN_NUMBERS = re.compile(r"[^$€£]+[$€£][\d.,]+")
_BITWISE = re.compile(r"(\d{1,20}) \^ (\d{1,20})")


def comparable(left: Side, right: Side) -> bool:
    """False where units may carry part of the sum, as in `1 kg + 300 g = 1.3 kg`."""
    if not left.units:
        return True
    if any(unit.may_be_unknown for unit in left.units) and not (
        right.units and len(left.units) == len(left.numbers)
    ):
        return False  # 2m + 3 = 7
    given, stated = left.unit_names, right.unit_names
    additive = not {"+", "-"}.isdisjoint(left.operators)
    cancelled = given & left.rates - stated  # 8 hours/day × 5 days
    named = (given | stated | left.rates | right.rates) - cancelled
    if need_converting(named) or (additive and len(given) > 1):
        return False
    if given and not stated and right.operators:
        return False  # 2 monitors ÷ 2 = $600 ÷ 2
    if stated <= given or not given:
        return True
    is_plain = stated <= listed("claims.money") or not any(map(is_measure, given | stated))
    return is_plain and not right.operators and not additive


def is_fair(left: Side, value: Fraction, right: Side, stated: Fraction, written: str) -> bool:
    """Whether `stated` is `value` rounded, as a percentage, in another unit or as code has it."""
    scales = {Fraction(1)}
    if any(token.text == "%" for token in (left.tokens[-1], right.tokens[-1])):
        scales |= {Fraction(1, 100)} if right.tokens[-1].text == "%" else set()
        scales |= {Fraction(100)} if set(left.operators) <= {"+", "-"} else set()
    if value == 100 * stated and _PRICE_OF_PLAIN_NUMBERS.fullmatch(written):
        return True  # The left side counts cents.
    differing = (left.unit_names | left.rates) ^ (right.unit_names | right.rates)
    if any(map(is_measure, differing)) and _converts(value, stated):
        return True
    if right.after.kind is Kind.WORD and "^" in left.operators:  # 3 × 10^8 / 0.08 = 3.75 GHz
        scales |= {Fraction(1000) ** power for power in range(-4, 5)}
    if (bits := _BITWISE.fullmatch(left.expression)) and int(bits[1]) ^ int(bits[2]) == stated:
        return True
    return any(_rounds_to(left, value * scale, right, stated) for scale in scales)


def _converts(value: Fraction, stated: Fraction) -> bool:
    if value * stated <= 0:
        return False
    ratio = max(value / stated, stated / value)
    factors = map(int, listed("claims.conversions"))
    return any(abs(ratio - factor) <= factor * _NEAR for factor in factors)


def _rounds_to(left: Side, value: Fraction, right: Side, stated: Fraction) -> bool:
    gap = abs(value - stated)
    if gap <= abs(value) * _FLOAT_ERROR * (stated.denominator > 1):
        return True
    # Operands with three places or more may be rounded ones, standing for those that were used.
    if (given := _places(left)) >= 3 and gap <= abs(value) * max(_SLIGHT, Fraction(3, 10**given)):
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
    if not places and gap <= math.gcd(int(stated), 10**9) / 2 and gap <= abs(value) * _SLIGHT:
        return True  # 53,014.5 may be given as 53,000.
    if places > 1:
        return gap < step  # The last digit may have been cut, not rounded.
    return gap <= step / 2 and (places > 0 or gap <= abs(value) * _NEAR)


def _places(side: Side) -> int:
    return max((len(number.partition(".")[2]) for number in side.numbers), default=0)
