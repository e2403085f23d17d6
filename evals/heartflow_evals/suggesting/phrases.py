"""The words and short phrases that a rule may be made of, and the rows that hold each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from heartflow.word_rules.words import UNSPACED, stem, words_of

MIN_SUPPORT = 3

_LONGEST_UNSPACED = 4
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")
_NEEDLESS_SPACE = re.compile(f"(?<=[{UNSPACED}]) | (?=[{UNSPACED}])")


@dataclass(frozen=True, slots=True)
class Phrases:
    spellings: list[str]
    lengths: list[int]  # In words, or for Chinese in pairs of characters.
    of_row: list[list[int]]


def index_phrases(texts: Sequence[str]) -> Phrases:
    rows = [words_of(text) for text in texts]
    whole_words = _whole_chinese_words(texts)
    counts = Counter(key for words in rows for key in dict(_phrases(words, whole_words)))
    numbers: dict[str, int] = {}
    spellings: defaultdict[int, Counter[str]] = defaultdict(Counter)
    of_row: list[list[int]] = []
    for words in rows:
        of_row.append([])
        for key, spelling in dict(_phrases(words, whole_words)).items():
            if counts[key] >= MIN_SUPPORT:
                number = numbers.setdefault(key, len(numbers))
                spellings[number][spelling] += 1
                of_row[-1].append(number)
    usual = [_NEEDLESS_SPACE.sub("", each.most_common(1)[0][0]) for each in spellings.values()]
    return Phrases(usual, [len(spelling.split()) for spelling in usual], of_row)


def _phrases(words: list[str], whole_words: set[str]) -> Iterator[tuple[str, str]]:
    """Each as its stems and as it was spelt."""
    stems = [stem(word) for word in words]
    is_spaced = [not _UNSPACED_RUN.match(word) for word in words]
    for at, word in enumerate(words):
        if is_spaced[at]:
            yield stems[at], word
            if at and is_spaced[at - 1]:
                yield f"{stems[at - 1]} {stems[at]}", f"{words[at - 1]} {word}"
            continue
        for end in range(at + 1, min(at + _LONGEST_UNSPACED, len(words)) + 1):
            if (run := "".join(words[at:end])) in whole_words:
                yield run, run


def _whole_chinese_words(texts: Sequence[str]) -> set[str]:
    """Any run of characters would match, but a reader can't judge one that cuts through words."""
    runs = {run for text in texts for run in _UNSPACED_RUN.findall(text)}
    if not runs:
        return set()
    import rjieba

    found: set[str] = set()
    for words in map(rjieba.cut, runs):
        found.update(words, map(str.__add__, words, words[1:]))
    return found
