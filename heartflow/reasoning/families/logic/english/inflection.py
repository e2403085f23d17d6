"""Bring the forms of an English word together, invented words included.

A stemmer would also merge different words (universe and university), so only endings are undone.
"""

import re
from functools import cache, lru_cache

from heartflow.reasoning.families.logic.grammar import Grammar

GRAMMAR = Grammar(__package__)

_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_VERB_ENDING = re.compile(r"(.*[aeiouy].*?)(?:(?<!e)ed|ing)")
_DOUBLED = re.compile(r".+[aeiou]([^aeioulsfz])\1")


@cache
def _irregular(name: str) -> dict[str, str]:
    groups = [group.split() for line in GRAMMAR.lines(name) for group in line.split(",")]
    return {form: base for base, *forms in groups for form in forms}


def _ends_in_s(word: str) -> bool:
    return len(word) > 2 and word.endswith("s") and not word.endswith(("ss", "us", "'s", "_s"))


def is_plural(word: str) -> bool:
    return (_ends_in_s(word) and "_" not in word) or word in _irregular("irregular_plurals")


def is_past(word: str) -> bool:
    regular = word.endswith("ed") and _VERB_ENDING.fullmatch(word) is not None
    return regular or (word in _irregular("irregular_verbs") and not word.endswith(("s", "ing")))


def is_gerund(word: str) -> bool:
    return word.endswith("ing") and _VERB_ENDING.fullmatch(word) is not None


@lru_cache(maxsize=4096)
def noun_stem(word: str) -> str:
    if word in _irregular("irregular_plurals"):
        word = _irregular("irregular_plurals")[word]
    elif _ends_in_s(word):
        word = word[:-1]
    # A silent e tells plane from plan; elsewhere it comes and goes with the ending.
    if word.endswith("e") and len(word) > 2 and not _SHORT.fullmatch(word[:-1]):
        word = word[:-1]
    return word[:-1] + "i" if word.endswith("y") and len(word) > 2 else word


@lru_cache(maxsize=4096)
def verb_stem(word: str) -> str:
    if word in _irregular("irregular_verbs"):
        word = _irregular("irregular_verbs")[word]
    elif found := _VERB_ENDING.fullmatch(word):
        word = found[1]
        if _DOUBLED.fullmatch(word):
            word = word[:-1]
        elif _SHORT.fullmatch(word) or _ends_in_s(word):
            word += "e"
    return noun_stem(word)


@cache
def stems_of(name: str) -> frozenset[str]:
    return frozenset(map(verb_stem, GRAMMAR.words(name)))


def is_known_verb(word: str) -> bool:
    return verb_stem(word) in stems_of("verbs")


def is_adverb(word: str) -> bool:
    return word in GRAMMAR.words("adverbs")


def opens_a_verb_phrase(text: str) -> bool:
    """As "has a cat" and "plays chess" do. In "flies buzz" the first word is a subject."""
    first, second, *_ = [*text.split(" ", 2), ""]
    if is_adverb(first) and second.endswith("s"):
        return True
    if first in ("both", "either", "neither", "never") or is_adverb(first):
        return opens_a_verb_phrase(text.partition(" ")[2])
    auxiliaries = GRAMMAR.words("auxiliaries")
    is_subject = second in auxiliaries or second in GRAMMAR.words("verbs") or second == "of"
    return first in auxiliaries or (first.endswith("s") and is_known_verb(first) and not is_subject)


def is_adjective(word: str) -> bool:
    return word in GRAMMAR.words("adjectives") or word in GRAMMAR.words("relative_adjectives")
