"""Choose among the candidates, as boldly as cross-validation allows."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from heartflow_evals.suggesting.candidates import NO_LABEL, Candidate, Rows, Search

FOLDS = 5

_MIN_NEW_ROWS = 2
_MIN_ANSWERED = 10  # Fewer may all be right by luck.
# From careful to bold: the most that a rule may risk for each row that it adds.
_PRICES = np.geomspace(0.002, 1, 60)


def mine(rows: Rows, folds: NDArray[np.int64], precision: float, limit: int) -> list[Candidate]:
    """`folds` gives each row a number below FOLDS. The best rules come first."""
    totals = np.zeros((len(_PRICES), 2))
    for fold in range(FOLDS):
        unseen = folds == fold
        ranked = list(islice(_ranked(rows, Search(rows, ~unseen).candidates(precision)), limit))
        totals += list(_tallies(rows, ranked, unseen))
    answered, right = totals.T
    # With a standard error to spare, since the boldest price that passes was probably lucky.
    spare = np.sqrt(right * (answered - right) / answered.clip(1))
    precise = (right - spare >= precision * answered) & (answered >= _MIN_ANSWERED)
    if not precise.any():
        return []
    most = _PRICES[np.flatnonzero(precise)[-1]]
    ranked = list(islice(_ranked(rows, Search(rows, folds >= 0).candidates(precision)), limit))
    return [rule for price, rule in ranked if price <= most]


def _ranked(rows: Rows, candidates: Sequence[Candidate]) -> Iterator[tuple[float, Candidate]]:
    """Greedily, the rule that risks the least for each row that no earlier rule got right."""
    lengths = rows.phrases.lengths
    queue = [
        (each.risk / each.right.bit_count(), sum(lengths[at] for at in each.when), number)
        for number, each in enumerate(candidates)
    ]
    heapq.heapify(queue)
    covered: defaultdict[int, int] = defaultdict(int)
    while queue:
        claimed, length, number = heapq.heappop(queue)
        best = candidates[number]
        gain = (best.right & ~covered[best.label]).bit_count()
        if gain < _MIN_NEW_ROWS:
            continue
        if (price := best.risk / gain) > claimed:
            heapq.heappush(queue, (price, length, number))
        else:
            covered[best.label] |= best.right
            yield price, best


def _tallies(
    rows: Rows, ranked: Sequence[tuple[float, Candidate]], unseen: NDArray[np.bool_]
) -> Iterator[tuple[int, int]]:
    """For each price, how many unseen rows the rules up to it answer, and how many rightly."""
    answers = np.full(len(rows.labels), NO_LABEL)
    agreed = unseen.copy()
    waiting = list(reversed(ranked))
    for most in _PRICES:
        while waiting and waiting[-1][0] <= most:
            _, rule = waiting.pop()
            first, last = rows.holding(rule.when[0]), rows.holding(rule.when[-1])
            held = np.intersect1d(first[unseen[first]], last[unseen[last]], assume_unique=True)
            agreed[held] &= (answers[held] == NO_LABEL) | (answers[held] == rule.label)
            answers[held] = rule.label
        given = agreed & (answers != NO_LABEL)
        yield int(given.sum()), int((given & (answers == rows.labels)).sum())
