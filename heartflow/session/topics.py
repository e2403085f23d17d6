"""Which topic a message is about, by its likeness to example messages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np

from heartflow.session.classifier import Classifier, features
from heartflow.session.semantic import Meanings
from heartflow.session.topic_files import Examples, checked_topics, read_topics
from heartflow.session.words import (
    content_words,
    cue,
    data,
    fold,
    gist,
    han_pieces,
    is_han,
    runs,
    words,
)

TopicSource: TypeAlias = "Topics | Mapping[str, Sequence[str]] | str | PathLike[str] | None"

_OTHER = " "  # Labels the built-in examples of no topic. Users can't give a blank name.
_CONTENT_WEIGHT = 1.5
# For using a topic's name, or an example that is one word, however much else the message says.
_TERM_BONUS = 0.2
# The cosine from which a message is one of the examples in other words.
_SAME_MESSAGE = 0.45
_SURE = 0.6  # The score from which a message is clearly in a topic, with none of its terms.


@dataclass(frozen=True, slots=True)
class TopicMatch:
    topic: str | None
    confidence: float  # Up to 1, and 0 with no topic. It is not a probability.
    method: Literal["tfidf", "semantic"]


@dataclass(frozen=True, slots=True)
class Evidence:
    """All that the examples say about one message."""

    scores: Mapping[str, float]
    best: str
    fits: bool  # The best topic is likely enough to be named.
    covered: bool  # The user's own examples of the best topic include much the same message.
    clear: bool  # It fits on more than its turn of phrase.


class Topics:
    """Topics learnt from examples. Read-only, so any number of conversations can share one."""

    def __init__(
        self,
        examples: Examples,
        aliases: Examples = (),
        *,
        own: bool = True,
        semantic: bool = False,
    ) -> None:
        self.own = own
        self.method: Literal["tfidf", "semantic"] = "semantic" if semantic else "tfidf"
        self._meanings = Meanings(examples) if semantic else None
        # A topic's name is one more example of it.
        folded = {name: [fold(gist(text)) for text in (name, *texts)] for name, texts in examples}
        self._labels = tuple(folded)
        self.names = tuple(name for name in folded if name != _OTHER)
        self._aliases = {name: content_words(fold(name)) for name in self.names}
        for name, others in aliases:
            self._aliases[name] |= content_words(fold(" ".join(others)))
        self._vocabulary = {
            name: frozenset().union(*map(content_words, texts)) for name, texts in folded.items()
        }
        nearby = cue("surroundings")
        self.about_places = any(nearby.search(text) for texts in folded.values() for text in texts)
        self._terms = [_single_words(texts) for texts in folded.values()]
        self._classifier = Classifier(
            [[_features(text) for text in texts] for texts in folded.values()], penalty=0.3
        )

    def detect(self, text: str) -> TopicMatch:
        folded = fold(gist(text))
        evidence = self.weigh(folded, content_words(folded))
        if not evidence.fits:
            return TopicMatch(None, 0.0, self.method)
        confidence = round(min(1.0, max(0.0, evidence.scores[evidence.best])), 4)
        return TopicMatch(evidence.best, confidence, self.method)

    def weigh(self, folded: str, content: frozenset[str]) -> Evidence:
        found = _features(folded)
        mentioned = content | han_pieces(folded)
        named = np.array([not terms.isdisjoint(mentioned) for terms in self._terms])
        scores = self._classifier.scores(found) + _TERM_BONUS * named
        if self._meanings:
            scores = self._meanings.blend(folded, scores)
        label = int(scores.argmax())
        best, score = self._labels[label], float(scores[label])

        def like_an_example() -> bool:  # The slowest step, and seldom needed with built-in topics.
            return self._classifier.closest(found, label) >= _SAME_MESSAGE

        covered = self.own and like_an_example()
        fits = covered or (best != _OTHER and self._fits(score, self.familiarity(best, content)))
        clear = fits and bool(covered or named[label] or score >= _SURE or like_an_example())
        by_topic = dict(zip(self._labels, scores.tolist(), strict=True))
        return Evidence(by_topic, best, fits, covered, clear)

    def is_term(self, word: str, *, outside: str | None) -> bool:
        """Whether the word belongs to some topic other than this one and its neighbours."""
        owners = (
            name for name, terms in zip(self._labels, self._terms, strict=True) if word in terms
        )
        return any(name != outside and not self.are_near(name, outside) for name in owners)

    def are_near(self, one: str | None, other: str | None) -> bool:
        """One conversation often runs through both, as through health and cooking."""
        if self.own or one not in self.names or other not in self.names:
            return False
        topics = data("topics")
        return other in topics[one].get("near", ()) or one in topics[other].get("near", ())

    def familiarity(self, name: str, content: frozenset[str]) -> float:
        """The share of these words that the topic's examples use."""
        vocabulary = self._vocabulary.get(name, ())
        return sum(word in vocabulary for word in content) / (len(content) or 1)

    def called(self, content: frozenset[str]) -> str | None:
        """The topic whose name has the most of these words."""
        name = max(self.names, key=lambda name: len(content & self._aliases[name]))
        return name if content & self._aliases[name] else None

    def _fits(self, score: float, familiarity: float) -> bool:
        if not self.own:  # Most of what people say is outside the built-in list.
            return score + familiarity / 4 >= 0.33
        # Wording that every topic shares gives each a part of the score: with fewer, a larger one.
        by_chance = 0.6 / max(2, len(self.names))
        return score >= 0.14 + by_chance or (familiarity > 0 and score + familiarity / 4 >= 0.22)


def load_topics(source: TopicSource = None, *, semantic: bool = False) -> Topics:
    """From a mapping of names to example messages, or a YAML file of one; by default, built in.

    Equal examples give the same object, so only the first call pays for learning them.
    """
    if isinstance(source, Topics):
        return source
    if source is None:
        return _built_in(semantic)
    if isinstance(source, str | PathLike):
        return _learn(read_topics(Path(source)), semantic)
    return _learn(checked_topics(source), semantic)


def detect_topic(text: str, topics: TopicSource = None, *, semantic: bool = False) -> TopicMatch:
    """The topic of one message, with no regard to any conversation."""
    return load_topics(topics, semantic=semantic).detect(text)


def _features(folded: str) -> dict[str, float]:
    return features(folded, content=_CONTENT_WEIGHT)


def _single_words(texts: list[str]) -> frozenset[str]:
    terms = [text for text in texts if len(runs(text)) == 1 and len(text) > 1]
    return frozenset(term if is_han(term) else words(term)[0] for term in terms)


@lru_cache(maxsize=8)
def _learn(examples: Examples, semantic: bool) -> Topics:
    return Topics(examples, semantic=semantic)


@cache
def _built_in(semantic: bool) -> Topics:
    topics = data("topics").items()
    examples = tuple(
        (name, (*topic["examples"], *topic["terms"].split())) for name, topic in topics
    )
    aliases = tuple((name, tuple(topic["names"])) for name, topic in topics)
    other = (_OTHER, tuple(data("no_topic").splitlines()))
    return Topics((*examples, other), aliases, own=False, semantic=semantic)
