"""The word lists, as parts of regular expressions."""

import re
from collections.abc import Iterable

from heartflow.resources import load_data

WORDS = load_data(__package__, "words.yaml")

# `\b` would not do: Chinese sets no space between a word and the letter beside it.
WORD_START = "(?<![A-Za-z0-9])"
WORD_END = "(?![A-Za-z0-9])"


def whole(phrase: str) -> str:
    start = WORD_START if phrase[0].isascii() and phrase[0].isalnum() else ""
    end = WORD_END if phrase[-1].isascii() and phrase[-1].isalnum() else ""
    return start + re.escape(phrase) + end


def any_of(*kinds: str) -> str:
    phrases: Iterable[str] = (phrase for kind in kinds for phrase in WORDS[kind])
    return f"(?i:{'|'.join(map(whole, sorted(phrases, key=len, reverse=True)))})"


FILLERS = re.compile(rf"^(?:{any_of('fillers')}[ ,:]*)+")
NEGATION = re.compile(any_of("negations"))
REFUSAL = re.compile(any_of("refusals"))
