"""Tidy Chinese as it is typed, and hide the characters that only look grammatical."""

import re

from heartflow.reasoning.families.logic.grammar import Grammar

GRAMMAR = Grammar(__package__)

_PRIVATE_USE = 0xE000
_MASKS = {ord(c): _PRIVATE_USE + at for at, c in enumerate(GRAMMAR.lines("grammatical")[0])}
_UNMASKS = {mask: character for character, mask in _MASKS.items()}
_COMPOUND = re.compile("|".join(sorted(GRAMMAR.words("compounds"), key=lambda w: (-len(w), w))))
# Tried first, since they overlap a compound: 所有机器 holds no 有机, and 同学会游泳 no 学会.
_WORD = re.compile(f"{GRAMMAR.pattern('overlapping').pattern}|({_COMPOUND.pattern})")
_QUOTED_DENIAL = re.compile('"([^"]{1,100})"(?:这句话|这个说法)?(?:是假的|为假|不成立)(?=[,。])')
_NOISE = re.compile(r"[\"'「」『』《》_]|(?<![A-Za-z]) | (?![A-Za-z])")


def tidy(text: str) -> str:
    text = _QUOTED_DENIAL.sub(r"并非\1", text)
    return _NOISE.sub("", re.sub(r"(?<=[一-鿿]{2}) (?=[一-鿿]{2})", ",", text))


def mask(text: str) -> str:
    """Keep the 都 of 首都 and the 会 of 会员 from being read as grammar."""
    return _WORD.sub(lambda word: word[0].translate(_MASKS) if word[1] else word[0], text)


def unmask(text: str) -> str:
    return text.translate(_UNMASKS)
