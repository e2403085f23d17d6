"""The whole numbers that meet some conditions, found by trying each."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from math import gcd

from heartflow.reasoning.abstention import Abstain, Ambiguous, OverLimit, Undetermined
from heartflow.reasoning.solvers.primes import divisors, is_prime, prime_factors

MAX_TRIED = 20_000
_MOST_DIGITS = 10
_LIMITS = {"from", "to", "above", "below", "within", "between"}

# A name with its numbers, such as ("multiple", 3).
Condition = tuple[str, tuple[int, ...]]


def candidates(wanted: str, conditions: Sequence[Condition]) -> list[int]:
    """The numbers from which the min, max, sum, product, count or only one is taken.

    People differ on whether 0 counts, whether "within 20" has 20 in it, and whether 1 "leaves 1"
    on division by 3. So the numbers are found with all of these and with none.
    """
    if _is_open(wanted, dict(conditions)):
        raise Ambiguous
    narrow, wide = (_found(wanted, conditions, is_wide) for is_wide in (False, True))
    if not wide:
        raise Abstain("there is no such number", "没有这样的数")
    if narrow != wide and not (wanted == "sum" and wide == [0, *narrow] != [0]):
        raise Ambiguous
    if wanted == "only" and len(narrow) > 1:
        raise Undetermined
    return narrow


def _is_open(wanted: str, said: Mapping[str, tuple[int, ...]]) -> bool:
    """Whether fractions, negative numbers or repeated prime factors may be meant too."""
    if said.keys() <= _LIMITS:
        return True
    if wanted in ("min", "max", "only"):
        return False
    if "prime" in said and "factor" in said:
        primes = prime_factors(Fraction(said["factor"][0]))
        return len(set(primes)) < len(primes)
    return said.keys() <= {"odd", "even", "below", "to"}


def _found(wanted: str, conditions: Sequence[Condition], is_wide: bool) -> list[int]:
    low, high, tried = 1 - is_wide, None, None
    has_zero = is_wide and ("whole", ()) in conditions
    for name, numbers in conditions:
        least, most = _bounds(name, numbers, is_wide)
        low = low if has_zero and name == "multiple" else max(low, least)
        high = most if high is None else high if most is None else min(high, most)
        if name == "factor":
            tried = divisors(Fraction(numbers[0]))
    if high is None and wanted != "min":
        raise Undetermined
    every = range(low, low + MAX_TRIED + 1 if high is None else high + 1)
    order: Sequence[int] = every if tried is None else [n for n in tried if n in every]
    fitting = _fitting(order[::-1] if wanted == "max" else order, conditions)
    return list(islice(fitting, 1 if wanted in ("min", "max") else None))


def _fitting(numbers: Sequence[int], conditions: Sequence[Condition]) -> Iterator[int]:
    for count, number in enumerate(numbers):
        if count == MAX_TRIED:
            raise OverLimit(f"{MAX_TRIED:,} numbers to try", f"尝试 {MAX_TRIED:,} 个数")
        if all(_meets(number, *condition) for condition in conditions):
            yield number


def _bounds(name: str, numbers: tuple[int, ...], is_wide: bool) -> tuple[int, int | None]:
    match name, numbers:
        case "from", [least]:
            return least, None
        case "to" | "factor", [most]:
            return 0, most
        case "above", [limit]:
            return limit + 1, None
        case "below", [limit]:
            return 0, limit - 1
        case "within", [limit]:
            return 0, limit - (not is_wide)
        case "between", [least, most]:
            return least + (not is_wide), most - (not is_wide)
        case "digits", [count] if 0 < count < _MOST_DIGITS:
            return 0 if is_wide and count == 1 else 10 ** (count - 1), 10**count - 1
        case "digits", _:
            raise Undetermined
        case "leaves", [divisor, _]:
            return divisor * (not is_wide), None
    return int(name in ("multiple", "positive")), None


def _meets(number: int, name: str, numbers: tuple[int, ...]) -> bool:
    match name, numbers:
        case "multiple", [divisor]:
            return divisor > 0 and number % divisor == 0
        case "factor", [multiple]:
            return number > 0 and multiple % number == 0
        case "leaves", [divisor, remainder]:
            return divisor > 0 and number % divisor == remainder
        case "coprime", [other]:
            return gcd(number, other) == 1
        case "odd" | "even", _:
            return number % 2 == (name == "odd")
        case "prime" | "composite", _:
            return number > 1 and is_prime(number) == (name == "prime")
    return True
