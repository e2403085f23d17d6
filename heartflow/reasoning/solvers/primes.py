"""Primality, by trial division."""

from math import isqrt

MAX_PRIME = 10**10


def smallest_factor(number: int) -> int:
    return next((n for n in range(2, isqrt(number) + 1) if number % n == 0), number)
