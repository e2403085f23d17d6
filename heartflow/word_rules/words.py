"""How an input becomes words. Stored rules depend on this, so a change needs a new format."""

import re
import threading
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import Stemmer

# Scripts without spaces. Each character is a word, so a phrase matches wherever it stands.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003134f"

_LETTERS = rf"(?:[^\W_{UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff])+"
_WORD = re.compile(rf"[{UNSPACED}$€£¥]|{_LETTERS}(?:'{_LETTERS})*")
_LONGEST_STEMMED = 40
_STEMMER = Stemmer.Stemmer("english", 0)
_STEMMING = threading.Lock()


def text_of(value: Any) -> str:
    """The user's turns of a chat, or every value of a mapping or list."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        if "role" in value and ("content" in value or "tool_calls" in value):
            return text_of(value.get("content")) if value["role"] == "user" else ""
        return text_of(list(value.values()))
    if isinstance(value, list | tuple):
        return "\n".join(filter(None, map(text_of, value)))
    return "" if value is None else str(value)


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("’", "'"))


def stems_of(text: str) -> list[str]:
    return [stem(word) for word in words_of(text)]


def stem(word: str) -> str:
    return _stem(word) if len(word) <= _LONGEST_STEMMED else word


@lru_cache(maxsize=2**15)
def _stem(word: str) -> str:
    with _STEMMING:
        return str(_STEMMER.stemWord(word.replace("'", "")))
