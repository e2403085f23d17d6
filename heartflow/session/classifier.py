"""A small text classifier: TF-IDF vectors, compared by cosine with one direction per label.

The directions come from ridge regression instead of averaging, so that wording which every label
shares ("please find me a") counts for none of them.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise, repeat
from operator import add

import numpy as np
from numpy.typing import NDArray

from heartflow.session.words import is_content, is_han, runs, words

Features = Mapping[str, float]
Vector = NDArray[np.float64]

_FRAGMENT = 4  # Pieces of this many letters let a misspelt or derived word match.
_LONGEST_WORD = 24
_STEPS = 20


def features(folded: str, *, content: float = 1.0) -> dict[str, float]:
    """Words, pairs of words and pieces of words. `content` weighs the words that carry meaning."""
    found: dict[str, float] = {}
    for run in runs(folded):
        if is_han(run):
            for piece in (*run, *map(add, run, run[1:])):
                found[f"~{piece}"] = 0.5
        else:
            padded = f"<{run[:_LONGEST_WORD]}>"
            for at in range(len(padded) - _FRAGMENT + 1):
                found[f"~{padded[at : at + _FRAGMENT]}"] = 0.4
    sequence = words(folded)
    found.update({f"{left} {right}": 0.6 for left, right in pairwise(["^", *sequence, "$"])})
    found.update({word: content if is_content(word) else 1.0 for word in sequence})
    return found


class Classifier:
    """Read-only once built, so threads can share it."""

    def __init__(self, examples: Sequence[Sequence[Features]], penalty: float) -> None:
        """`examples` has one group for each label; scores come back in the same order."""
        documents = [document for group in examples for document in group]
        counts = Counter(name for document in documents for name in document)
        self._known = {name: column for column, name in enumerate(counts)}
        # One more entry than there are columns, for whatever is unseen.
        self._idf = math.log1p(len(documents)) + 1 - np.log1p([*counts.values(), 0])
        vectors = [self._vector(document) for document in documents]
        self._rows = np.repeat(np.arange(len(vectors)), [len(columns) for columns, _ in vectors])
        self._columns = np.concatenate([columns for columns, _ in vectors])
        self._values = np.concatenate([values for _, values in vectors])
        self._labels = np.repeat(np.arange(len(examples)), [len(group) for group in examples])
        targets = np.eye(len(examples))[:, self._labels]
        self._directions = np.stack([self._fit(target, penalty) for target in targets], axis=1)

    def scores(self, document: Features) -> Vector:
        """Near 1 for a label's typical message, and near 0 for anything else."""
        columns, values = self._vector(document)
        return values @ self._directions[columns]

    def closest(self, document: Features, label: int) -> float:
        """The cosine with the label's most similar example."""
        columns, values = self._vector(document)
        dense = np.zeros(len(self._known))
        dense[columns] = values
        first_and_last = np.searchsorted(self._labels, [label, label + 1])
        span = slice(*np.searchsorted(self._rows, first_and_last))
        products = self._values[span] * dense[self._columns[span]]
        return float(np.bincount(self._rows[span], products).max(initial=0))

    def _vector(self, document: Features) -> tuple[NDArray[np.intp], Vector]:
        size, unseen = len(document), len(self._known)
        columns = np.fromiter(map(self._known.get, document, repeat(unseen)), np.intp, size)
        values = np.fromiter(document.values(), np.float64, size) * self._idf[columns]
        # Unseen words lengthen the vector too: a text about something else scores low.
        values /= math.sqrt(values @ values) or 1
        seen = columns != unseen
        return columns[seen], values[seen]

    def _fit(self, target: Vector, penalty: float) -> Vector:
        """Solve (X Xᵀ + penalty I) a = target by conjugate gradients, and give Xᵀ a.

        SciPy has this, but importing it takes longer than all of the fitting.
        """
        solution, residual, direction = np.zeros_like(target), target, target
        for _ in range(_STEPS):
            size = residual @ residual
            if size < 1e-4:
                break
            products = self._values * self._blend(direction)[self._columns]
            image = np.bincount(self._rows, products, len(target)) + penalty * direction
            step = size / (direction @ image)
            solution = solution + step * direction
            residual = residual - step * image
            direction = residual + (residual @ residual) / size * direction
        return self._blend(solution)

    def _blend(self, shares: Vector) -> Vector:
        """The sum of the examples' vectors, each times its share."""
        blend = np.bincount(self._columns, self._values * shares[self._rows], len(self._known))
        return np.asarray(blend, dtype=np.float64)
