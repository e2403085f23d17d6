"""The few closed formulas that the tables need. The tests check them against scipy."""

import math
from collections.abc import Sequence

Z95 = 1.959963984540054


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def mean(values: Sequence[float]) -> float | None:
    # fsum, so that the order in which results arrived can't change the last digit.
    return ratio(math.fsum(values), len(values))


def percentile(values: Sequence[float], share: float) -> float | None:
    """With linear interpolation between ranks."""
    if not values:
        return None
    ordered, rank = sorted(values), share * (len(values) - 1)
    below, above = ordered[math.floor(rank)], ordered[math.ceil(rank)]
    return below + (above - below) * (rank % 1)


def wilson(successes: float, trials: float) -> tuple[float, float]:
    """The 95% Wilson score interval."""
    centre = (successes + Z95**2 / 2) / (trials + Z95**2)
    spread = math.sqrt(successes * (trials - successes) / trials + Z95**2 / 4)
    half = Z95 * spread / (trials + Z95**2)
    return (centre - half if successes else 0.0, centre + half if successes < trials else 1.0)


def mcnemar(fixed: int, broken: int) -> float:
    """The exact two-sided p-value: a binomial test on the pairs that disagree."""
    pairs = fixed + broken
    log_top = math.lgamma(pairs + 1) - pairs * math.log(2)
    tail = math.fsum(
        math.exp(log_top - math.lgamma(k + 1) - math.lgamma(pairs - k + 1))
        for k in range(min(fixed, broken) + 1)
    )
    return min(1.0, 2 * tail)


def paired_interval(fixed: int, broken: int, pairs: int) -> tuple[float, float]:
    """The 95% interval of (fixed - broken) / pairs, by Bonett and Price's adjusted Wald method."""
    gained, lost = (fixed + 1) / (pairs + 2), (broken + 1) / (pairs + 2)
    half = Z95 * math.sqrt((gained + lost - (gained - lost) ** 2) / (pairs + 2))
    return max(-1.0, gained - lost - half), min(1.0, gained - lost + half)
