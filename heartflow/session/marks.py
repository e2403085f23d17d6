"""The distinctive parts of a statement, by which it is recognised in other words."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import rjieba

from heartflow.reasoning.numerals import parse_number
from heartflow.session.words import HAN, cue, fold, is_content, is_han, tidy, words

_EMAIL = r"[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+"
_HANDLE = r"[a-z0-9]{1,30}(?:_[a-z0-9]{1,30}){1,5}"
_CONTACT = re.compile(rf"(?<![\w.+-])(?:{_EMAIL}|{_HANDLE})", re.ASCII)
_CHINESE = re.compile(f"[{HAN}]+")
_NUMBER = re.compile(
    r"(\d{3}[ -]\d{3,4}[ -]\d{4}|\d{1,3}(?:,\d{3}){1,5}|\d{1,20}(?:\.\d{1,6})?)"
    r" ?(k(?![a-z])|w(?![a-z])|m(?![a-z])|thousand|grand|million|千|万|亿)?"
)
_CHINESE_NUMBER = re.compile(r"[一二两三四五六七八九十][一二两三四五六七八九十百千万零]{0,10}")
_SCALES = {"k": 1e3, "thousand": 1e3, "grand": 1e3, "千": 1e3, "w": 1e4, "万": 1e4}
_SCALES |= {"m": 1e6, "million": 1e6, "亿": 1e8, "": 1}
_CAPITALISED = re.compile(rf"(?<![A-Za-z0-9])[a-z]?[A-ZÀ-Þ][^\W_{HAN}]+")
_OPENING_VERB = re.compile(r"^[A-Z][a-z]{3,}(?:ing|ed) (?=[a-z])(?!is |was |has |and )")
_PLACE_SUFFIX = re.compile(r"(?<=..)[省市区县镇]$")
_PLACE_TAG = "ns"
_PROPER_TAGS = (_PLACE_TAG, "nr", "nt", "nz")
_YEARS = range(1900, 2100)


@dataclass(frozen=True)
class Marks:
    telling: frozenset[str]  # Names, large numbers, diagnoses: one alone gives the fact away.
    ordinary: frozenset[str]  # Other words with meaning, and small numbers.
    phrases: frozenset[str] = frozenset()  # Neighbouring ordinary words: "quality management".

    @cached_property
    def all(self) -> frozenset[str]:
        return self.telling | self.ordinary

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(mark[:2] if is_han(mark) else mark for mark in self.all)


class Haystack:
    """A text made ready to be searched for marks."""

    def __init__(self, text: str) -> None:
        self.folded = fold(text)

    @cached_property
    def _terms(self) -> set[str]:
        sequence = words(_CHINESE.sub(" ", self.folded))
        terms = {*sequence, *map(" ".join, pairwise(sequence))}
        terms |= _numbers(self.folded) | _addresses(self.folded)
        for run in _CHINESE.findall(self.folded):
            terms.update(map("".join, pairwise(run)))
        return terms

    def may_have(self, marks: Marks) -> bool:
        """Quick, and never wrongly False."""
        return not self._terms.isdisjoint(marks.keys)

    def find(self, marks: frozenset[str]) -> frozenset[str]:
        # Chinese is segmented differently in different sentences, so it is matched as it stands.
        return frozenset(
            mark for mark in marks if mark in (self.folded if is_han(mark) else self._terms)
        )


def marks_of(text: str) -> Marks:
    folded = fold(text)
    plain = _CONTACT.sub(" ", folded)
    sequence = words(plain)
    ordinary = {word for word in sequence if _is_mark(word)}
    telling = _addresses(folded)
    telling |= {word for word in ordinary if any(map(str.isdigit, word))}
    telling |= _names(_CONTACT.sub(" ", tidy(text)), plain)
    for number in _numbers(plain):
        large = float(number) >= 1000 and float(number) not in _YEARS
        (telling if large else ordinary).add(number)
    phrases = {
        f"{left}{right}" if is_han(left) else f"{left} {right}"
        for left, right in pairwise(sequence)
        if _is_mark(left) and _is_mark(right) and is_han(left) == is_han(right)
    }
    return Marks(frozenset(telling), frozenset(ordinary - telling), frozenset(phrases))


def _addresses(folded: str) -> set[str]:
    return set(_CONTACT.findall(folded)) if "@" in folded or "_" in folded else set()


def _is_mark(word: str) -> bool:
    return len(word) > 1 and is_content(word)


def _names(text: str, folded: str) -> set[str]:
    names = words(fold(" ".join(_CAPITALISED.findall(_OPENING_VERB.sub("", text)))))
    for found in cue("names_something").finditer(folded):
        name = found[found.lastindex or 0]
        pieces = words(name)
        names += pieces
        if is_han(name):  # An invented name falls into single characters: 鼎/信/律所.
            names += [name, name[:2]] if len(pieces[0]) == 1 else [name]
    for found in cue("diagnosis").finditer(folded):
        names += [found[0]] if is_han(found[0]) else words(found[0])
    for run in _CHINESE.findall(folded):
        for word, tag in rjieba.tag(run):
            if tag.startswith(_PROPER_TAGS):
                names += rjieba.cut_for_search(word) if tag == _PLACE_TAG else [word]
    return {_PLACE_SUFFIX.sub("", name) for name in names if _is_mark(name)}


def _numbers(folded: str) -> set[str]:
    """In one spelling, so that 85k, 85,000 and 八万五 are the same."""
    values = [
        float(re.sub("[ ,-]", "", digits)) * _SCALES[scale]
        for digits, scale in _NUMBER.findall(folded)
    ]
    for numeral in _CHINESE_NUMBER.findall(folded):
        if "万" in numeral or "千" in numeral:
            values += _chinese_value(numeral)
    return {f"{value:.2f}".rstrip("0").rstrip(".") for value in values}


def _chinese_value(numeral: str) -> list[float]:
    value = parse_number(numeral)  # None for 三四万, "thirty or forty thousand".
    return [] if value is None else [float(value)]
