"""Likeness in meaning to each topic's examples, for the `semantic` extra."""

from functools import cache

import numpy as np

from heartflow.embeddings import Embedder
from heartflow.session.classifier import Vector
from heartflow.session.topic_files import Examples

_NEIGHBOURS = 3
# The cosine of two unrelated sentences, which must count for nothing.
_UNRELATED = 0.3


class Meanings:
    """With these, a message may share no word or language with an example."""

    def __init__(self, examples: Examples) -> None:
        self._vectors = [_embedder().embed_cached([name, *texts]) for name, texts in examples]

    def blend(self, folded: str, scores: Vector) -> Vector:
        message = _embedder().embed([folded])[0]
        nearest = [np.sort(vectors @ message)[-_NEIGHBOURS:].mean() for vectors in self._vectors]
        likeness = np.clip(np.array(nearest, dtype=np.float64) - _UNRELATED, 0, None)
        return scores / 2 + 2 * likeness


@cache
def _embedder() -> Embedder:
    return Embedder()
