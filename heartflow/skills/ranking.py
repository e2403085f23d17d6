"""Scores every skill against a task, and against each of its intents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from heartflow.embeddings import Embedder
from heartflow.skills.catalog import Skill
from heartflow.skills.decompose import Decomposition, Intent
from heartflow.skills.index import Index, Scores
from heartflow.skills.lexicon import Concept
from heartflow.skills.profiles import Profiles

# Each is the most that a skill's score is raised by, as a share of it.
_NAME_BONUS = 0.8
_DOMAIN_BONUS = 0.8
_QUALITY_BONUS = 0.5
_CONTEXT = 0.4  # What the rest of the task counts for in the search for one intent.
_MEANING = 0.5  # The embeddings' share of a fused score.
_NEIGHBOURS = 200  # A skill further from the text than this many others gains nothing from them.


@dataclass(frozen=True, slots=True)
class Ranking:
    """Scores are relative to the best skill's, which is 1."""

    overall: Scores
    by_intent: Mapping[Intent, Scores]
    # The same without the bonus for a name, which says little of a skill that a user named.
    by_description: Mapping[Intent, Scores]


class Ranker:
    def __init__(self, skills: Sequence[Skill], embedder: Embedder | None) -> None:
        self.index = Index(skills)
        self.profiles = Profiles(skills, self.index)
        self._embedder = embedder if skills else None
        if self._embedder:
            texts = [f"{skill.name.replace('-', ' ')}: {skill.description}" for skill in skills]
            self._vectors = self._embedder.embed_cached(texts)

    def search(self, query: Decomposition) -> Scores:
        """Without the bonus for a domain: a search may be for tools of any kind."""
        words = self.index.score(query.concepts) * self._merit() * self._name_bonus(query.concepts)
        return self._fuse(words, self._closeness([query.wanted])[0])

    def rank(self, task: Decomposition) -> Ranking:
        merit = self._merit() * (1 + _DOMAIN_BONUS * self.profiles.affinity(task.domain_evidence))
        named = self._name_bonus(task.concepts)
        whole = self.index.score(task.concepts)
        near_task, *near_intents = self._closeness([task.wanted, *(i.text for i in task.intents)])
        by_intent, by_description = {}, {}
        for intent, near in zip(task.intents, near_intents, strict=True):
            words = merit * (_CONTEXT * whole + (1 - _CONTEXT) * self.index.score(intent.concepts))
            by_description[intent] = _relative(words)
            by_intent[intent] = self._fuse(words * named, (near + near_task) / 2)
        return Ranking(self._fuse(whole * merit * named, near_task), by_intent, by_description)

    def _merit(self) -> Scores:
        return 1 + _QUALITY_BONUS * self.profiles.quality

    def _name_bonus(self, concepts: Mapping[Concept, float]) -> Scores:
        return 1 + _NAME_BONUS * self.index.name_coverage(concepts)

    def _closeness(self, texts: Sequence[str]) -> Scores:
        """The cosine of each text, in rows, with each skill."""
        if not self._embedder:
            return np.zeros((len(texts), 0))
        return np.asarray(self._embedder.embed(texts) @ self._vectors.T, dtype=float)

    def _fuse(self, words: Scores, closeness: Scores) -> Scores:
        if not self._embedder:
            return _relative(words)
        floor = np.sort(closeness)[-_NEIGHBOURS:][0]
        meaning = _relative(np.maximum(closeness - floor, 0))
        return _relative((1 - _MEANING) * _relative(words) + _MEANING * meaning)


def best_first(scores: Scores, most: int) -> list[int]:
    """The numbers of the skills that match at all. A tie goes to the earlier one."""
    least = np.partition(scores, -most)[-most] if 0 < most < len(scores) else 0
    matching = np.flatnonzero((scores > 0) & (scores >= least))
    return list(matching[np.argsort(-scores[matching], kind="stable")[:most]].tolist())


def _relative(scores: Scores) -> Scores:
    return scores / max(float(scores.max(initial=0)), 1e-9)
