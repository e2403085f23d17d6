"""Scores every skill against a task, and against each of its intents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from heartflow.embeddings import Embedder, Vectors
from heartflow.skills.catalog import Skill
from heartflow.skills.decompose import Decomposition, Intent
from heartflow.skills.index import Index, Scores
from heartflow.skills.profiles import Profiles

# Each is the most that a skill's score is raised by, as a share of it.
_NAME_BONUS = 0.3
_DOMAIN_BONUS = 1.5
_QUALITY_BONUS = 0.5
_CONTEXT = 0.4  # What the rest of the task counts for in the search for one intent.
_MEANING = 2.5  # A cosine that is higher by 1 multiplies a score by e to this power.
_UNSHARED = 0.1  # With embeddings, the word score that a skill has without a word in common.


@dataclass(frozen=True, slots=True)
class Ranking:
    """Scores are relative to the best skill's, which is 1."""

    overall: Scores
    by_intent: Mapping[Intent, Scores]
    # The same without the bonus for a name, which says little of a skill that a user named.
    by_description: Mapping[Intent, Scores]
    name_coverage: Scores
    closeness: Scores  # The cosine with the task, and 0 without embeddings.


class Ranker:
    def __init__(self, skills: Sequence[Skill], embedder: Embedder | None) -> None:
        self.index = Index(skills)
        self.profiles = Profiles(skills, self.index)
        self._merit = 1 + _QUALITY_BONUS * self.profiles.quality
        self._embedder = embedder if skills else None
        if self._embedder:
            texts = [f"{skill.name.replace('-', ' ')}: {skill.description}" for skill in skills]
            self._vectors = self._embedder.embed_cached(texts)

    def search(self, query: Decomposition) -> Scores:
        """Without the bonus for a domain: a search may be for tools of any kind."""
        named = 1 + _NAME_BONUS * self.index.name_coverage(query.concepts)
        words = self.index.score(query.concepts) * self._merit * named
        return self._fuse(words, self._embed([query.wanted])[0])

    def rank(self, task: Decomposition) -> Ranking:
        merit = self._merit * (1 + _DOMAIN_BONUS * self.profiles.affinity(task.domain_evidence))
        coverage = self.index.name_coverage(task.concepts)
        named = 1 + _NAME_BONUS * coverage
        whole = self.index.score(task.concepts)
        meanings = self._embed([task.wanted, *(intent.text for intent in task.intents)])
        by_intent, by_description = {}, {}
        for intent, meaning in zip(task.intents, meanings[1:], strict=True):
            words = merit * (_CONTEXT * whole + (1 - _CONTEXT) * self.index.score(intent.concepts))
            by_description[intent] = _relative(words)
            by_intent[intent] = self._fuse(words * named, meanings[0] + meaning)
        overall = self._fuse(whole * merit * named, meanings[0])
        return Ranking(overall, by_intent, by_description, coverage, self._closeness(meanings[0]))

    def _embed(self, texts: Sequence[str]) -> Vectors:
        if not self._embedder:
            return np.zeros((len(texts), 0), dtype=np.float32)
        vectors = self._embedder.embed(texts)
        vectors[[not text for text in texts]] = 0  # The model gives even "" a direction.
        return vectors

    def _fuse(self, words: Scores, meaning: Vectors) -> Scores:
        words = _relative(words)
        closeness = self._closeness(meaning)
        # A product, because a skill that is close only in meaning is seldom the one.
        return (
            _relative((words + _UNSHARED) * np.exp(_MEANING * closeness))
            if closeness.any()
            else words
        )

    def _closeness(self, meaning: Vectors) -> Scores:
        if not self._embedder or not meaning.any():
            return np.zeros(self.index.size)
        return np.asarray(self._vectors @ (meaning / np.linalg.norm(meaning)), dtype=np.float64)


def best_first(scores: Scores, most: int) -> list[int]:
    """The numbers of the skills that match at all. A tie goes to the earlier one."""
    least = np.partition(scores, -most)[-most] if 0 < most < len(scores) else 0
    matching = np.flatnonzero((scores > 0) & (scores >= least))
    return list(matching[np.argsort(-scores[matching], kind="stable")[:most]].tolist())


def _relative(scores: Scores) -> Scores:
    return scores / max(float(scores.max(initial=0)), 1e-9)
