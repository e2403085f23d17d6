"""Whether a model's output is a reply at all."""

import re
from collections import Counter
from dataclasses import dataclass

from heartflow.bridge.cues import find, is_just, opens_with
from heartflow.bridge.prose import CODE_BLOCKS, flatten
from heartflow.session.words import HAN

_LONGEST_ERROR = 2000
_STUCK_KEY = 20  # Of one character.
_WINDOW = 6  # Words.
_LOOP_REPEATS, _LOOP_SHARE = 4, 0.6
_UNIT = re.compile(rf"[{HAN}]|[^\W_{HAN}]{{1,20}}")
_RULED_LINE = re.compile(r"^[ \t]*\|.*$", re.MULTILINE)
_DOTS = " \n.。…"


@dataclass(frozen=True, slots=True)
class Quality:
    passed: bool
    score: float  # The share of the reply that isn't repetition; 0 where it fails.
    problem: str | None = None


def filter_quality(reply: str, message: str = "", *, repeats_asked: bool = False) -> Quality:
    flat = flatten(reply).strip()
    looping = 0.0 if repeats_asked else _looping_share(flat)
    problem = _problem(flat, flatten(message))
    problem = problem or ("loop" if looping > _LOOP_SHARE else None)
    return Quality(False, 0.0, problem) if problem else Quality(True, round(1 - looping, 2))


def _problem(flat: str, message: str) -> str | None:
    if not flat:
        return "empty"
    if not flat.strip(_DOTS) and not find("quality.asks_for_symbols", message):
        return "punctuation_only"
    if len(flat) <= _LONGEST_ERROR and not find("quality.asks_for_output", message):
        if is_just("quality.placeholder", flat.rstrip(".。")):
            return "placeholder"
        # A reply may well open by quoting the error that the user asked about.
        if (error := opens_with("quality.error_text", flat)) and not _quotes(error[0], message):
            return "error_text"
    return None


def _quotes(error: str, message: str) -> bool:
    return all(word in message for word in _UNIT.findall(error))


def _looping_share(flat: str) -> float:
    """The share of the prose that is made of runs of words which come again and again."""
    if len(flat) >= _STUCK_KEY and len(set(flat)) == 1:
        return 1.0
    units = _UNIT.findall(_RULED_LINE.sub("", CODE_BLOCKS.sub("", flat)))
    windows = Counter(zip(*(units[at:] for at in range(_WINDOW)), strict=False))
    repeated = sum(count for count in windows.values() if count >= _LOOP_REPEATS)
    return repeated / windows.total() if windows else 0.0
