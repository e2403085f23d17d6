"""Turns Chinese and English text into the same English search terms."""

import re
import threading
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import islice, pairwise

import Stemmer

from heartflow.dictionary import dictionary
from heartflow.resources import load_data

_HAN = r"[\u3400-\u9fff]"
_LATIN = r"a/b(?![a-z])|[a-z0-9\xdf-\xf6\xf8-\u024f]+(?:\+\+|#)?"
_OTHER_SCRIPT = r"[^\W_a-z0-9\u3400-\u9fff]+"
_WORD = re.compile(f"{_LATIN}|{_HAN}+|{_OTHER_SCRIPT}")
_CHINESE = re.compile(_HAN)
_QUANTITY = re.compile(r"\d+(?:[a-ce-z]{1,2})?$")  # 30, 5k and 3am, but not 3d.
_LONGEST_WORD = 6
_CACHED_WORDS = 100_000

# How far each way of reading a word is trusted.
_LATER_GLOSS = 0.75
_PART_OF_PHRASE = 0.55
_SYNONYM = 0.4
_DICTIONARY_MEANINGS = (1.0, 0.8, 0.6, 0.5)
_DICTIONARY_WORD = 0.6
_SINGLE_CHARACTER = 0.6
_WEAK_WORD = 0.4


@dataclass(frozen=True, slots=True, eq=False)
class Concept:
    """A word as it was written, and the terms that it may stand for, the closest first."""

    word: str
    terms: Mapping[str, float]
    weight: float = 1.0

    @property
    def head(self) -> str:
        return next(iter(self.terms))


class Lexicon:
    """A term is a stem, two stems that the glossary knows as a phrase, or a Chinese word."""

    def __init__(self) -> None:
        words = load_data(__package__, "words.yaml")
        self._stop = frozenset(words["stop"].split())
        self._stems = {
            form: stem for stem, forms in words["stems"].items() for form in forms.split()
        }
        self._stemmer = Stemmer.Stemmer("english", 0)
        self._stemming = threading.Lock()  # The stemmer has state.
        self.stem = lru_cache(_CACHED_WORDS)(self._stem)
        self._english = lru_cache(_CACHED_WORDS)(self._english_concept)
        self._chinese = lru_cache(_CACHED_WORDS)(self._chinese_concept)
        self._weak = frozenset(map(self.stem, words["weak"].split()))
        self._translations: dict[str, dict[str, float]] = defaultdict(dict)
        self._synonyms: dict[str, set[str]] = defaultdict(set)
        # The closest term of each row, by the glossary's file.
        self.subjects: dict[str, set[str]] = defaultdict(set)
        self.known: set[str] = set()
        for file in sorted(
            entry.name for entry in files(__package__).joinpath("glossary").iterdir()
        ):
            for english, chinese in load_data(__package__, f"glossary/{file}").items():
                self._learn(file.removesuffix(".yaml"), english.split(","), chinese.split())

    def concepts(self, text: str) -> list[Concept]:
        """What a query asks for: its words, with their translations and synonyms."""
        found: list[Concept | None] = []
        previous = ""
        for word in split_words(text):
            if _CHINESE.match(word):
                found.extend(map(self._chinese, self.segment(word)))
            elif self.stem(word):
                found.append(self._english(word))
                if f"{self.stem(previous)} {self.stem(word)}" in self.known:
                    found.append(self._english(f"{previous} {word}"))
            else:
                continue
            previous = word
        return [concept for concept in found if concept]

    def terms(self, text: str) -> tuple[list[str], list[Concept]]:
        """What a description holds: its English terms as they stand, and its Chinese words."""
        words = split_words(text)
        chinese: list[Concept] = []
        if _CHINESE.search(text):
            chinese = self.concepts(" ".join(filter(_CHINESE.match, words)))
            words = [word for word in words if not _CHINESE.match(word)]
        stems = [stem for stem in map(self.stem, words) if stem]
        return [*stems, *filter(self.known.__contains__, map(" ".join, pairwise(stems)))], chinese

    def term(self, phrase: str) -> str:
        """The one term for an English word or phrase in a data file."""
        return " ".join(self._stems_of(phrase)[:2])

    def segment(self, run: str) -> list[str]:
        """Cut Chinese into the fewest words, with a preference for the glossary's."""
        everyday = dictionary()
        run = everyday.simplify(run)
        # For each position: the least cost of the text before it, and where its last word starts.
        best = [(0.0, 0)]
        for end in range(1, len(run) + 1):
            options = [(best[-1][0] + 1.0, end - 1)]
            for start in range(max(0, end - _LONGEST_WORD), end - 1):
                word = run[start:end]
                if word in self._translations or word in self._stop:
                    options.append((best[start][0] + 0.6, start))
                elif word in everyday:
                    options.append((best[start][0] + 1.1, start))
            best.append(min(options))
        words, end = [], len(run)
        while end:
            words.append(run[best[end][1] : end])
            end = best[end][1]
        return words[::-1]

    def _learn(self, subject: str, english: Sequence[str], chinese: Iterable[str]) -> None:
        weights = [1.0] + [_LATER_GLOSS] * (len(english) - 1)
        terms = self._weigh(zip(english, weights, strict=True))
        closest, *others = map(self.term, english)
        self.known.update(terms)
        self.subjects[subject].add(closest)
        self._synonyms[closest].update(others)
        for other in others:
            self._synonyms[other].add(closest)
        for word in chinese:
            self._translations[word] = terms | self._translations[word]

    def _weigh(self, meanings: Iterable[tuple[str, float]]) -> dict[str, float]:
        terms: dict[str, float] = {}
        for meaning, weight in meanings:
            stems = self._stems_of(meaning)
            parts = [(stem, weight * _PART_OF_PHRASE) for stem in stems]
            for term, value in [(" ".join(stems[:2]), weight), *parts] if stems else []:
                terms[term] = max(value, terms.get(term, 0.0))
        return dict(sorted(terms.items(), key=lambda item: -item[1]))

    def _english_concept(self, word: str) -> Concept:
        term = self.term(word)
        if term in self._weak:
            return Concept(word, {term: 1.0}, _WEAK_WORD)
        synonyms = sorted(self._synonyms.get(term, set()) - self._weak - {term})
        abbreviated = self._translations.get(word, {})
        return Concept(word, {term: 1.0} | dict.fromkeys(synonyms, _SYNONYM) | abbreviated)

    def _chinese_concept(self, word: str) -> Concept | None:
        if word in self._stop:
            return None
        if terms := self._translations.get(word):
            weight = _SINGLE_CHARACTER if len(word) == 1 else 1.0
            if next(iter(terms)) in self._weak:
                weight = _WEAK_WORD
            return Concept(word, terms | {word: 1.0}, weight)
        if word not in dictionary():
            return None
        meanings = islice(self._short_meanings(word), len(_DICTIONARY_MEANINGS))
        terms = self._weigh(zip(meanings, _DICTIONARY_MEANINGS, strict=False))
        return Concept(word, terms | {word: 1.0}, _DICTIONARY_WORD)

    def _short_meanings(self, word: str) -> Iterator[str]:
        """A longer one is an explanation, not a translation."""
        return (text for text in dictionary().meanings(word) if 0 < len(self._stems_of(text)) < 4)

    def _stems_of(self, text: str) -> list[str]:
        return [stem for stem in map(self.stem, split_words(text)) if stem]

    def _stem(self, word: str) -> str:
        """Empty for a word that isn't searched by."""
        if word in self._stop or _QUANTITY.match(word):
            return ""
        with self._stemming:
            return self._stems.get(word) or str(self._stemmer.stemWord(word))


def split_words(text: str) -> list[str]:
    """Lower-case words, and unbroken runs of Chinese."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).lower())


@cache
def lexicon() -> Lexicon:
    return Lexicon()
