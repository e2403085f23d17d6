"""Prime factors and divisors, by trial division."""

from collections import Counter
from fractions import Fraction
from itertools import chain, product
from math import isqrt, prod

from heartflow.reasoning.abstention import Abstain, OverLimit

MAX_PRIME = 10**12


def smallest_factor(number: int) -> int:
    trials = chain([2], range(3, isqrt(number) + 1, 2))
    return next((n for n in trials if number % n == 0), number)


def prime_factors(number: Fraction) -> list[int]:
    """In rising order, each as often as it divides the number."""
    if number.denominator != 1 or number <= 0:
        raise Abstain("it needs positive whole numbers", "这需要正整数")
    if number > MAX_PRIME:
        raise OverLimit(f"{MAX_PRIME:,} for factoring", f"分解的数不大于 {MAX_PRIME:,}")
    rest, factors = int(number), []
    while rest > 1:
        factors.append(smallest_factor(rest))
        rest //= factors[-1]
    return factors


def divisors(number: Fraction) -> list[int]:
    counts = Counter(prime_factors(number))
    powers = ([prime**n for n in range(count + 1)] for prime, count in counts.items())
    return sorted(map(prod, product(*powers)))


def is_prime(number: int) -> bool:
    return number > 1 and smallest_factor(number) == number
