"""The operations of arithmetic. Each gives an exact result of bounded size, or abstains."""

import math
import operator
import statistics
from collections.abc import Callable, Sequence
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, OverLimit
from heartflow.reasoning.numerals import show_number

MAX_BITS = 2000


def apply(name: str, operands: Sequence[Fraction]) -> Fraction:
    try:
        if name in _BINARY:
            value = _BINARY[name](*operands)
        elif name in _OF_LISTS:
            value = Fraction(_OF_LISTS[name](operands))
        elif len(operands) == 1:
            value = _UNARY[name](*operands)
        else:
            raise Abstain(f"{name} takes one number", f"{name} 只接受一个数")
    except ZeroDivisionError:
        raise Abstain("division by zero is undefined", "除数不能为零") from None
    _check_size(_bits(value))
    return value


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _check_size(bits: int) -> None:
    if bits > MAX_BITS:
        raise OverLimit(f"{MAX_BITS:,} bits in a number", f"数的大小为 {MAX_BITS:,} 个二进制位")


def _natural(value: Fraction) -> int:
    if value.denominator != 1 or value < 0:
        raise Abstain("it needs whole numbers that aren't negative", "这种运算需要非负整数")
    return value.numerator


def floor_root(number: int, degree: int) -> int:
    root = 0
    for bit in reversed(range(number.bit_length() // degree + 1)):
        if (root | 1 << bit) ** degree <= number:
            root |= 1 << bit
    return root


def _whole_root(number: int, degree: int) -> int:
    root = floor_root(number, degree)
    if root**degree != number:
        raise Abstain("the root isn't exact", "开方开不尽")
    return root


def _root(value: Fraction, degree: int) -> Fraction:
    if value < 0 and degree % 2 == 0:
        raise Abstain("the root isn't a real number", "方根不是实数")
    root = Fraction(*(_whole_root(abs(part), degree) for part in value.as_integer_ratio()))
    return -root if value < 0 else root


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if base == exponent == 0:
        raise Abstain("0 to the power of 0 is a matter of convention", "0 的 0 次方没有公认的值")
    if exponent.denominator > 1:
        base = _root(base, exponent.denominator)
    _check_size((_bits(base) - 1) * abs(exponent.numerator))
    return base**exponent.numerator


def _factorial(value: Fraction) -> Fraction:
    _check_size(_natural(value))
    return Fraction(math.factorial(value.numerator))


def _digit(value: Fraction, place: Fraction) -> int:
    """The digit that counts `place`: 100 for the hundreds, 1/10 for the tenths."""
    if place > 1 and place > abs(value):
        raise Abstain("the number has no digit in that place", "这个数没有这一位")
    return abs(value) // place % 10


def _worth(digit: Fraction, value: Fraction) -> Fraction:
    """What the 7 in 4,732 is worth."""
    whole, _, part = show_number(value).partition(".")
    if digit not in range(1, 10) or (whole + part).count(str(digit)) != 1:
        raise Abstain("the digit isn't in the number just once", "这个数字不是恰好出现一次")
    return digit * Fraction(10) ** (len(whole) - 1 - (whole + part).index(str(digit)))


def _trailing_zeros(value: Fraction) -> Fraction:
    if not value:
        raise Abstain("zero has no digit before its zeros", "0 没有非零的数位")
    digits = str(_natural(value))
    return Fraction(len(digits) - len(digits.rstrip("0")))


def _digit_count(value: Fraction) -> Fraction:
    if value < 1:
        raise Abstain("the number has no whole part", "这个数没有整数部分")
    return Fraction(len(str(_natural(value))))


def _only_mode(values: Sequence[Fraction]) -> Fraction:
    mode, *others = statistics.multimode(values)
    if others:
        raise Abstain("there is no single mode", "众数不唯一")
    return mode


def _rounded(value: Fraction, way: Callable[[Fraction], int]) -> Fraction:
    if value < 0:
        raise Abstain("a negative number is rounded in two ways", "负数的取整有两种约定")
    return Fraction(way(value))


_BINARY: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "÷": operator.truediv,
    "^": _power,
    # Languages disagree on the sign of a negative number's remainder.
    "mod": lambda left, right: Fraction(_natural(left) % _natural(right)),
}
_UNARY: dict[str, Callable[[Fraction], Fraction]] = {
    "negative": operator.neg,
    "percent": lambda value: value / 100,
    "abs": abs,
    "sqrt": lambda value: _root(value, 2),
    "cbrt": lambda value: _root(value, 3),
    "factorial": _factorial,
    "ceil": lambda value: _rounded(value, math.ceil),
    "floor": lambda value: _rounded(value, math.floor),
    "zeros": _trailing_zeros,
    "digits": _digit_count,
}
_OF_LISTS: dict[str, Callable[[Sequence[Fraction]], Fraction | int]] = {
    "sum": sum,
    "product": math.prod,
    "mean": statistics.mean,
    "median": statistics.median,
    "mode": _only_mode,
    "count": len,
    "range": lambda values: max(values) - min(values),
    "digit": lambda values: _digit(values[0], values[-1]),
    "worth": lambda values: _worth(values[0], values[-1]),
    "lcd": lambda values: math.lcm(*(value.denominator for value in values)),
    "max": max,
    "min": min,
    "gcd": lambda values: math.gcd(*map(_natural, values)),
    "lcm": lambda values: math.lcm(*map(_natural, values)),
}
FUNCTIONS = frozenset([*_UNARY, *_OF_LISTS])
