"""BM25F over names and descriptions, for queries in which a word has several readings.

BM25 libraries add up a flat list of terms. Here the translations of one word compete, so that a
word with five of them doesn't count five times.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count, pairwise

import numpy as np
from numpy.typing import NDArray

from heartflow.skills.catalog import Skill
from heartflow.skills.lexicon import Concept, lexicon, split_words

Scores = NDArray[np.float64]  # One for each skill.

_K1 = 0.7
_B = 0.5
_NAME_WEIGHT = 2.0
_RARITY_MARGIN = 0.5  # A loose reading can't outweigh the closest just by being rarer.
_TRANSLATED = 0.6  # What a Chinese description counts for in English.
_CACHED_WORDS = 512

POOR_FIT, SURE_FIT, CLOSE_FIT = 0.3, 0.5, 0.75
_ENOUGH_WORDS = 3  # A long text is met in full by a skill that has this many very rare words of it.

_CAMEL_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_COMPOUND_LENGTHS = range(7, 31)

_Field = Mapping[str, float]  # term -> frequency


class Index:
    def __init__(self, skills: Sequence[Skill]) -> None:
        self.size = len(skills)
        descriptions = [_read(skill.description) for skill in skills]
        spread = Counter(term for terms, _ in descriptions for term in terms)
        common = lexicon().known | {term for term, found in spread.items() if found > 2}
        names = [_read(_spell_out(skill.name, common))[0] for skill in skills]
        self.lengths = np.array([length for _, length in descriptions], dtype=float)

        ids: dict[str, int] = defaultdict(count().__next__)
        name_keys, in_name = self._flatten(names, ids)
        text_keys, in_text = self._flatten([terms for terms, _ in descriptions], ids)
        self._ids = dict(ids)
        # A posting's key is term * size + skill, so sorting the keys groups them by term.
        keys, posting = np.unique(np.concatenate([name_keys, text_keys]), return_inverse=True)
        terms, self._skills = np.divmod(keys, max(self.size, 1))
        self._starts: list[int] = np.searchsorted(terms, np.arange(len(ids) + 1)).tolist()
        found_in = np.diff(self._starts)
        rarity = np.log(1 + (self.size - found_in + 0.5) / (found_in + 0.5))
        self._rarity: list[float] = rarity.tolist()
        self.top_rarity = float(np.log(1 + (self.size + 0.5) / 1.5))

        named = np.bincount(posting[: len(name_keys)], np.minimum(in_name, 1), len(keys))
        described = np.bincount(posting[len(name_keys) :], in_text, len(keys))
        average = max(self.lengths.sum(), 1) / max(self.size, 1)
        verbosity = 1 - _B + _B * self.lengths / average
        frequency = _NAME_WEIGHT * named + described / verbosity[self._skills]
        self._strength = frequency * (_K1 + 1) / (frequency + _K1)
        name_mass = named * rarity[terms]
        totals = np.bincount(self._skills, name_mass, self.size)
        self._name_share = name_mass / np.maximum(totals, 1e-9)[self._skills]
        # One plan looks each word up several times.
        self._match = lru_cache(_CACHED_WORDS)(self._match_concept)

    def score(self, concepts: Mapping[Concept, float]) -> Scores:
        total = np.zeros(self.size)
        for concept, weight in concepts.items():
            skills, values = self._match(concept)
            total[skills] += weight * values
        return total

    def matched(self, concepts: Iterable[Concept], skill: int) -> dict[Concept, float]:
        """What each word, before its weight, adds to one skill's score."""
        found = {}
        for concept in concepts:
            skills, values = self._match(concept)
            place = skills.searchsorted(skill)
            if place < len(skills) and skills[place] == skill:
                found[concept] = float(values[place])
        return found

    def fit(self, skill: int, concepts: Mapping[Concept, float]) -> float:
        """The share of these words that a skill has, each counted by its rarity.

        Unlike a score, this doesn't depend on how good the other skills are.
        """
        worth = {concept: self.rarity(concept) for concept in concepts}
        matched = self.matched(concepts, skill)
        found = sum(concepts[c] * min(value, worth[c]) for c, value in matched.items())
        asked = sum(weight * worth[concept] for concept, weight in concepts.items())
        return found / min(asked, _ENOUGH_WORDS * self.top_rarity) if found else 0.0

    def rarity(self, concept: Concept) -> float:
        """The inverse document frequency of the closest reading that any skill has."""
        known = (self._rarity[self._ids[term]] for term in concept.terms if term in self._ids)
        return next(known, self.top_rarity)

    def name_coverage(self, concepts: Iterable[Concept]) -> Scores:
        """The share of each name that the words account for: `django-tdd` is half of "TDD"."""
        trusts: dict[str, float] = {}
        for concept in concepts:
            for term, trust in concept.terms.items():
                trusts[term] = max(trust, trusts.get(term, 0.0))
        return self._sum(trusts, self._name_share)

    def evidence(self, signals: Mapping[str, float]) -> Scores:
        """How strongly each skill shows these terms, however common they are."""
        return self._sum(signals, self._strength)

    def _match_concept(self, concept: Concept) -> tuple[NDArray[np.intp], Scores]:
        """The skills that match a word, in order, and how well by its best reading."""
        best = np.zeros(self.size)
        ceiling = self.rarity(concept) + _RARITY_MARGIN
        for term, trust in concept.terms.items():
            if term in self._ids:
                span = self._span(term)
                skills = self._skills[span]
                rarity = min(self._rarity[self._ids[term]], ceiling)
                values = self._strength[span] * (trust * rarity)
                best[skills] = np.maximum(best[skills], values)
        skills = np.flatnonzero(best > 0)
        return skills, best[skills]

    def _sum(self, weights: Mapping[str, float], postings: Scores) -> Scores:
        total = np.zeros(self.size)
        for term, weight in weights.items():
            if term in self._ids:
                span = self._span(term)
                total[self._skills[span]] += weight * postings[span]
        return total

    def _span(self, term: str) -> slice:
        number = self._ids[term]
        return slice(self._starts[number], self._starts[number + 1])

    def _flatten(
        self, fields: Sequence[_Field], ids: Mapping[str, int]
    ) -> tuple[NDArray[np.int64], Scores]:
        terms = np.array([ids[term] for field in fields for term in field], dtype=np.int64)
        skills = np.repeat(np.arange(self.size), np.array(list(map(len, fields)), dtype=np.int64))
        frequencies = np.array([n for field in fields for n in field.values()], dtype=float)
        return terms * self.size + skills, frequencies


def _read(text: str) -> tuple[_Field, int]:
    """The terms of a text, and its length in words."""
    english, chinese = lexicon().terms(text)
    terms: dict[str, float] = dict(Counter(english))
    for concept in chinese:
        for term, trust in concept.terms.items():
            terms[term] = terms.get(term, 0.0) + _TRANSLATED * trust * concept.weight
    return terms, len(english) + len(chinese)


def _spell_out(name: str, common: Container[str]) -> str:
    """`TripPlanner` and `tripplanner` both become "trip planner"; `YouTube` is kept whole too."""
    words = split_words(_CAMEL_HUMP.sub(" ", name))
    whole = [word for word in split_words(name) if word not in words]
    whole += [
        joined for joined in map("".join, pairwise(words)) if lexicon().stem(joined) in common
    ]
    parts = [part for word in words for part in _split_compound(word, common)]
    return " ".join([*words, *parts, *whole])


def _split_compound(word: str, common: Container[str]) -> list[str]:
    stem = lexicon().stem
    if len(word) in _COMPOUND_LENGTHS and stem(word) not in common:
        for cut in range(len(word) - 3, 2, -1):
            first, rest = word[:cut], word[cut:]
            if stem(first) in common:
                if stem(rest) in common:
                    return [first, rest]
                if parts := _split_compound(rest, common):
                    return [first, *parts]
    return []
