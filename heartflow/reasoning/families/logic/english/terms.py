"""Which runs of words may stand as one predicate, and the key under which they do."""

import re
from itertools import pairwise

from heartflow.reasoning.families.logic.argument import ABLE, ACTION, WHOLE
from heartflow.reasoning.families.logic.english.inflection import (
    GRAMMAR,
    is_adverb,
    noun_stem,
    verb_stem,
)
from heartflow.reasoning.solvers.formulas import Atom

MAX_WORDS = 12
# What a predicate carries besides its words.
MARKS = re.compile(rf"{ACTION}|{ABLE}|{WHOLE}|-ed\b")
UNSAID_WORDS = GRAMMAR.words("articles") | GRAMMAR.words("possessives")

_WORD = re.compile(r"[\w$&][\w'&%$\u0307-]*")
_SAME_WORDS = {"inside": "in", "within": "in", "lives": "life"}
_NO_MARKS = str.maketrans("", "", ",.?!")
_AUXILIARIES = GRAMMAR.words("auxiliaries")
_PREPOSITIONS = GRAMMAR.words("prepositions")
_REFUSED = GRAMMAR.words("refused")


def is_open(words: list[str]) -> bool:
    """Whether the words may fill a slot: they are few, and none has a logical force."""
    if not _REFUSED.isdisjoint(words):
        words = GRAMMAR.pattern("harmless").sub("", " ".join(words)).split()
    # A pronoun may end a verb phrase, as in "toast it" and "throw it out".
    end = -2 if len(words) > 2 and words[-1] in _PREPOSITIONS else -1
    inner = words[:end] if len(words) > 1 and words[end] in ("it", "him", "them", "you") else words
    plain = _REFUSED.isdisjoint(inner) and ("used", "to") not in pairwise(words)
    plain = plain and all(map(_WORD.fullmatch, words))
    return plain and 0 < len(words) <= MAX_WORDS


def key_of(words: list[str]) -> str:
    said = (word for word in words if word not in UNSAID_WORDS)
    return " ".join(noun_stem(_SAME_WORDS.get(word, word)) for word in said)


def whole_term(phrase: str, text: str, mark: str = "") -> Atom | None:
    """A phrase that can't be taken apart is one term, if the text says it again."""
    words = phrase.split(" ")
    inner = _REFUSED.intersection(words)
    # The verb of "often takes trips" is its second word.
    how = words.pop(0) + " " if words[1:] and (is_adverb(words[0]) or words[0] == "often") else ""
    first, *rest = words
    if len(words) < 3 or not inner or not inner <= GRAMMAR.words("inside_a_term"):
        return None
    is_helper = first in _AUXILIARIES and verb_stem(first) != "have"
    if is_helper or first in inner or rest[-1] in inner - {"others"}:
        return None
    if mark and rest[0] in _AUXILIARIES:
        return None
    told = key_of(text.translate(_NO_MARKS).split()) + " "
    if not all(map(_WORD.fullmatch, words)) or told.count(f" {key_of(rest)} ") < 2:
        return None
    key = f"{verb_stem(first)} {key_of(rest)}" if mark else key_of(words)
    return Atom(mark + how + key + WHOLE, wording=phrase)
