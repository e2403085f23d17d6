"""Small facts about text that every part of the engine needs."""

import re
from io import TextIOWrapper
from typing import Literal

Language = Literal["en", "zh"]

_HAN = re.compile(r"[\u3400-\u9fff]")
# Escape sequences, carriage returns, bidirectional overrides and lone surrogates.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# CI services obey these in a log: `::error::` at the start of a line, and `##[error]` anywhere.
_LOG_COMMAND = re.compile(r"(?<!\S)(?=::\S)|(?<=##)(?=(?:vso)?\[)")


def language_of(text: str) -> Language:
    return "zh" if not text.isascii() and _HAN.search(text) else "en"


def estimate_tokens(text: str) -> int:
    """An estimate, not a tokenizer: one per Chinese character and one per four others."""
    han = len(_HAN.findall(text))
    return han + (len(text) - han + 3) // 4


def printable(text: str) -> str:
    """Spell out control characters, so that untrusted text can't drive a terminal."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def loggable(text: str) -> str:
    """Printable, and no command to a CI service either, wherever its lines are wrapped."""
    return _LOG_COMMAND.sub(r"\\", printable(text))


def write_utf8(*streams: object) -> None:
    """A pipe on Windows is cp1252, which has no Chinese. Its console is UTF-8 already."""
    for stream in streams:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
