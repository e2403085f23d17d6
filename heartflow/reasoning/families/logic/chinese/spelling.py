"""Tidy Chinese as it is typed, and hide the characters that only look grammatical."""

import re

from heartflow.reasoning.families.logic.grammar import Grammar

GRAMMAR = Grammar(__package__)

_PRIVATE_USE = 0xE000
_MASKS = {ord(c): _PRIVATE_USE + at for at, c in enumerate(GRAMMAR.lines("grammatical")[0])}
_UNMASKS = {mask: character for character, mask in _MASKS.items()}
_COMPOUND = re.compile("|".join(sorted(GRAMMAR.words("compounds"), key=lambda w: (-len(w), w))))
# These end in the first character of a compound: 所有机器 holds no 有机.
_WORD = re.compile(rf"所有|没有|只有|有些|只要|要么|(?<=[就都也不才])[会能]|({_COMPOUND.pattern})")
_NOISE = re.compile(r"[\"'「」『』《》]|(?<![A-Za-z]) | (?![A-Za-z])")


def tidy(text: str) -> str:
    return _NOISE.sub("", re.sub(r"(?<=[一-鿿]{2}) (?=[一-鿿]{2})", ",", text))


def mask(text: str) -> str:
    """Keep the 都 of 首都 and the 会 of 会员 from being read as grammar."""
    return _WORD.sub(lambda word: word[0].translate(_MASKS) if word[1] else word[0], text)


def unmask(text: str) -> str:
    return text.translate(_UNMASKS)
