"""The patterns and sentences in `data/`, named `file.key`."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from heartflow.resources import load_data
from heartflow.text import Language

_PART = re.compile(r"\{([a-z_]+)\}")
_WORD_START, _WORD_END = r"(?<![a-z])", r"(?:(?<![a-z])|(?![a-z]))"


@cache
def data(file: str) -> Any:
    return load_data(__package__, f"data/{file}.yaml")


@cache
def listed(name: str) -> frozenset[str]:
    """A list that is written as words with spaces between them."""
    file, key = name.split(".")
    return frozenset(data(file)[key].split())


def say(name: str, language: Language, **values: object) -> str:
    file, key = name.split(".")
    return str(data(file)[key][language]).format(**values)


def find(name: str, flat: str) -> re.Match[str] | None:
    """Cues are written in lower case, for text that went through `prose.flatten`."""
    return _cue(name, flat.isascii()).search(flat)


def find_all(name: str, flat: str) -> Iterator[re.Match[str]]:
    return _cue(name, flat.isascii()).finditer(flat)


def replace_all(name: str, flat: str, replacement: Callable[[re.Match[str]], str]) -> str:
    return _cue(name, flat.isascii()).sub(replacement, flat)


def opens_with(name: str, flat: str) -> re.Match[str] | None:
    return _cue(name, flat.isascii()).match(flat)


def is_just(name: str, flat: str) -> bool:
    return _cue(name, flat.isascii()).fullmatch(flat) is not None


def captured(found: re.Match[str]) -> list[str]:
    """The groups of whichever alternative matched."""
    return [group for group in found.groups() if group is not None]


def expand(file: str, pattern: str) -> str:
    """Fill in each `{name}` from the file's `parts`."""
    return _PART.sub(lambda name: f"(?:{expand(file, data(file)['parts'][name[1]])})", pattern)


@cache
def _cue(name: str, english_only: bool) -> re.Pattern[str]:
    """Leaving the Chinese alternatives out halves the time on English text."""
    file, key = name.split(".")
    patterns = data(file)[key]
    english = "|".join(expand(file, pattern) for pattern in patterns.get("en", ())) or "(?!)"
    chinese = [] if english_only else [expand(file, pattern) for pattern in patterns.get("zh", ())]
    return re.compile("|".join([f"{_WORD_START}(?:{english}){_WORD_END}", *chinese]))
