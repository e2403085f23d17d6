"""Every rule of one or two phrases that is precise enough, with an estimate of how it will do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from heartflow_evals.suggesting.phrases import MIN_SUPPORT, Phrases

NO_LABEL = -1

_PHRASES_PER_LABEL = 200
_CANDIDATES_PER_LABEL = 2000
# Chosen by cross-validation on banking77's training set, where nearby values do as well.
_CHANCE_WEIGHT = 0.4
_LEAST_RISK = 0.3
_PAIRS_AT_ONCE = 500
_BIT_ROWS_KEPT = 10_000

Numbers = NDArray[np.int64]
Mask = NDArray[np.bool_]
Bits = NDArray[np.uint64]


@dataclass(frozen=True, slots=True)
class Candidate:
    label: int
    when: tuple[int, ...]
    right: int  # The rows of its label that it holds for, as bits.
    risk: float  # How many it would get wrong, among as many new rows.

    @property
    def estimate(self) -> float:
        """Of its precision."""
        return 1 - self.risk / (self.right.bit_count() + self.risk)


class Rows:
    """Labelled rows, in the forms that counting needs."""

    def __init__(self, phrases: Phrases, labels: Sequence[int]) -> None:
        self.phrases = phrases
        self.labels = np.array(labels, np.int64)
        self.bits = lru_cache(_BIT_ROWS_KEPT)(self._bits)
        self._label_count = max(labels, default=NO_LABEL) + 1
        row = np.repeat(np.arange(len(labels)), [len(row) for row in phrases.of_row])
        phrase = np.fromiter(chain.from_iterable(phrases.of_row), np.int64)
        self._by_phrase = row[np.argsort(phrase, kind="stable")]
        self._starts = np.append(0, np.bincount(phrase).cumsum())

    def holding(self, phrase: int) -> Numbers:
        return self._by_phrase[self._starts[phrase] : self._starts[phrase + 1]]

    def per_phrase(self, among: Mask) -> Numbers:
        held = chain.from_iterable(self.phrases.of_row[at] for at in np.flatnonzero(among).tolist())
        return np.bincount(np.fromiter(held, np.int64), minlength=len(self.phrases.spellings))

    def per_label(self, rows: Numbers) -> Numbers:
        """NO_LABEL comes last, which is where its value points as an index."""
        size = self._label_count + 1
        return np.bincount(self.labels[rows] % size, minlength=size)

    def _bits(self, phrase: int) -> Bits:
        holds = np.zeros(len(self.labels), np.bool_)
        holds[self.holding(phrase)] = True
        return _packed(holds)


class Search:
    """Only the `seen` rows are looked at."""

    def __init__(self, rows: Rows, seen: Mask) -> None:
        self._rows = rows
        self._seen = seen
        self._totals = rows.per_phrase(seen)
        self._sizes = rows.per_label(np.flatnonzero(seen))
        self._spread = cache(self._spread_of)

    def candidates(self, precision: float) -> list[Candidate]:
        labels = np.flatnonzero(self._sizes[:NO_LABEL] >= MIN_SUPPORT).tolist()
        return [each for label in labels for each in self._for_label(label, precision)]

    def _for_label(self, label: int, precision: float) -> Iterator[Candidate]:
        own = self._seen & (self._rows.labels == label)
        counts = self._rows.per_phrase(own)
        common = np.flatnonzero(counts >= MIN_SUPPORT)
        telling = counts[common] ** 2 / self._totals[common]
        kept = common[np.argsort(-telling, kind="stable")[:_PHRASES_PER_LABEL]].tolist()
        if not kept:
            return
        bits = np.array([self._rows.bits(phrase) for phrase in kept])
        inside, outside = _columns(bits, np.flatnonzero(own)), bits & _packed(self._seen & ~own)

        # A phrase paired with itself is the rule of that phrase alone.
        first, second = np.triu_indices(len(kept))
        right = _in_both(inside, first, second)
        first, second, right = (each[right >= MIN_SUPPORT] for each in (first, second, right))
        wrong = _in_both(outside, first, second)
        alone = self._totals[kept] - counts[kept]
        is_needed = (first == second) | (wrong < np.minimum(alone[first], alone[second]))
        good = is_needed & (right >= precision * (right + wrong))
        first, second, right, wrong = (each[good] for each in (first, second, right, wrong))

        # Of thousands of pairs, some are never wrong by luck. Where another label's messages often
        # have each of the two phrases, one will sooner or later have both.
        rivals = np.array([self._spread(phrase) for phrase in kept])
        rivals[:, label] = 0
        by_chance = np.where(first == second, wrong, (rivals[first] * rivals[second]).sum(axis=1))
        risk = (1 - _CHANCE_WEIGHT) * wrong + _CHANCE_WEIGHT * by_chance + _LEAST_RISK

        held = [int.from_bytes(row.tobytes()) for row in inside]
        best = np.argsort(risk / right, kind="stable")[:_CANDIDATES_PER_LABEL]
        for a, b, at_risk in zip(*(x[best].tolist() for x in (first, second, risk)), strict=True):
            when = (kept[a],) if a == b else (kept[a], kept[b])
            yield Candidate(label, when, held[a] & held[b], at_risk)

    def _spread_of(self, phrase: int) -> NDArray[np.float64]:
        """Scaled so that two phrases' product is how many rows of each label to expect in both."""
        held = self._rows.holding(phrase)
        return np.asarray(self._rows.per_label(held[self._seen[held]]) / self._sizes.clip(1) ** 0.5)


def _packed(holds: NDArray[np.bool_] | NDArray[np.uint8]) -> Bits:
    packed = np.packbits(holds, axis=-1, bitorder="little")
    whole = np.zeros((*packed.shape[:-1], -(-packed.shape[-1] // 8) * 8), np.uint8)
    whole[..., : packed.shape[-1]] = packed
    return whole.view(np.uint64)


def _columns(bits: Bits, rows: Numbers) -> Bits:
    return _packed(bits.view(np.uint8)[:, rows // 8] & (1 << rows % 8).astype(np.uint8))


def _in_both(bits: Bits, first: Numbers, second: Numbers) -> Numbers:
    counts = np.empty(len(first), np.int64)
    for start in range(0, len(first), _PAIRS_AT_ONCE):
        part = slice(start, start + _PAIRS_AT_ONCE)
        counts[part] = np.bitwise_count(bits[first[part]] & bits[second[part]]).sum(axis=1)
    return counts
