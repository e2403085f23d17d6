"""Split text into tokens for a phrasebook, and give each kind of token a one-character code."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count

from heartflow.reasoning.numerals import NUMBER_WORDS, parse_ordinal
from heartflow.resources import load_data
from heartflow.text import language_of

SHARED = load_data(__package__, "phrasebook.yaml")
_FUNCTION_WORDS = frozenset(SHARED["function words"].split())
SHORTHAND = SHARED["shorthand"]
IN_SHORTHAND = "\uffff"

_LETTERS = "[A-Za-zÀ-ÖØ-öø-ÿ]+"
_WORD = rf"[Nn]on-|w/(?= )|y/n\b|yes/no\b|{_LETTERS}(?:(?:[-&]|'(?!s\b)){_LETTERS})*|'s\b"
# A leading sign or point belongs to its number, so that no gap can swallow it.
_SIGN = r"(?:(?<![A-Za-z0-9.])-?\.?)?"
_DIGITS = rf"{_SIGN}[0-9]+(?:,[0-9]{{3}}(?![0-9]))*(?:\.[0-9]+|(?:st|nd|rd|th)\b)?"
_COMPOUNDS = "|".join(sorted(w for w in _FUNCTION_WORDS if len(w) > 1 and language_of(w) == "zh"))
TOKEN = re.compile(f" ?(?:{_WORD}|{_DIGITS}|(?![ -~])(?:{_COMPOUNDS})|[^ ])")
_EDGE = r"(?:(?<![A-Za-z0-9])|(?![A-Za-z0-9]|\.[0-9]))"

# The last three are for terms that the caller points out, such as the cells of a table.
_CLASSES = ("closed", "word", "digits", "negative", "ordinal", "han", "column", "heading", "value")


def words_of(text: str) -> list[str]:
    return [token.lstrip(" ") for token in TOKEN.findall(text.lower())]


def spell_out(tokens: Sequence[str]) -> list[str]:
    """A lone `n` is "and" only between two words; elsewhere it is a letter or a name."""
    spelled: list[str] = []
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        word = token.lstrip(" ").lower()
        letter = len(word) == 1 and word.isascii()
        in_prose = all(len(w := each.strip()) > 1 and w.isalpha() for each in (before, after))
        if word in SHORTHAND and (in_prose or not letter):
            spelled += TOKEN.findall(f" {SHORTHAND[word]}")
        else:
            spelled.append(token)
    return spelled


def assign_codes(literals: Mapping[str, list[list[str]]]) -> tuple[dict[str, str], dict[str, str]]:
    """A character for each word, and a range of them for each class.

    Words that no pattern tells apart share a character: `re` compiles far faster below 256.
    """
    uses: dict[str, set[str]] = defaultdict(set)
    for literal, spellings in literals.items():
        for words in spellings:
            for word in words:
                uses[word].add(literal if len(words) == 1 else word)
    members = {name: {f"<{name}>": frozenset[str]()} for name in _CLASSES}
    for word, places in uses.items():
        members[class_of(word)][word] = frozenset(places)
    codes: dict[str, str] = {}
    classes = {"any": "."}
    characters = map(chr, count())
    for name, words_used in members.items():
        shared = dict(zip(dict.fromkeys(words_used.values()), characters, strict=False))
        codes |= {word: shared[places] for word, places in words_used.items()}
        classes[name] = f"[{re.escape(min(shared.values()))}-{re.escape(max(shared.values()))}]"
    return codes, classes


def class_of(word: str) -> str:
    if word[0] in "-." and word[-1].isdecimal():
        return "negative" if word[0] == "-" else "digits"
    if word in _FUNCTION_WORDS or not word[0].isalnum():
        return "closed"
    if language_of(word) == "zh":
        return "han"
    if word[-2:] in ("st", "nd", "rd", "th") and parse_ordinal(word):
        return "ordinal"
    if word[0] in "0123456789" or NUMBER_WORDS.issuperset(word.split("-")):
        return "digits"
    return "word" if word[0].isalpha() and not word.endswith("n't") else "closed"


@lru_cache(maxsize=64)
def term_finder(terms: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    return re.compile(f"{_EDGE}((?i:{longest_first})){_EDGE}")
