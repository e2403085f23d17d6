"""What a server said when it refused a request, from the many shapes that it may say it in."""

import json
import math
import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

_CODE_FIELDS = ("code", "type", "status", "reason", "error_code")
_LONGEST = 2000
_WORD = re.compile(r"[A-Za-z0-9_]+|\w")
_WORDS_IN_A_QUOTE = 4


@dataclass(frozen=True, slots=True)
class Complaint:
    text: str  # For the user.
    own_words: str  # To judge it by: with its codes, and without what it quotes of the prompt.
    is_json: bool


def read_complaint(body: bytes, prompt: str) -> Complaint:
    try:
        error = error_in(json.loads(body))
        text, codes = describe(error), " ".join(_codes(error))
    except (ValueError, RecursionError):
        error, text, codes = None, body.decode(errors="replace"), ""
    return Complaint(text, f"{_unquoted(text[:_LONGEST], prompt)} {codes[:_LONGEST]}", bool(error))


def error_in(payload: Any) -> Any:
    if isinstance(payload, list) and payload:  # As Gemini does.
        payload = payload[0]
    if isinstance(payload, dict):
        return payload.get("error") or payload.get("detail") or payload
    return payload


def describe(error: Any) -> str:
    """The text of an error, which servers give as an object or as a string."""
    if not isinstance(error, dict) or not error.get("message"):
        return error if isinstance(error, str) else json.dumps(error, ensure_ascii=False)
    code = error.get("code")
    text = f"[{code}] {error['message']}" if isinstance(code, str) else str(error["message"])
    match error:
        case {"metadata": {"raw": raw}} if raw:  # A gateway passes on its provider's own words.
            return f"{text}: {describe(error_in(raw))}"
    return text


def requested_wait(headers: Mapping[str, str]) -> float | None:
    """In seconds. None if the server names no time to come back."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        value = headers.get(name, "")
        try:
            seconds = float(value) * unit
        except ValueError:
            try:
                seconds = parsedate_to_datetime(value).timestamp() - time.time()
            except (ValueError, OverflowError):
                continue
        if math.isfinite(seconds):
            return max(seconds, 0.0)
    return None


def _codes(error: Any) -> Iterator[str]:
    if isinstance(error, list):
        for item in error:
            yield from _codes(item)
    elif isinstance(error, dict):
        for name, value in error.items():
            if name in _CODE_FIELDS and isinstance(value, str):
                yield value
            elif name != "input":
                yield from _codes(value)


def _unquoted(text: str, prompt: str) -> str:
    """A support ticket may say "invalid API key", and a refusal of it may quote that."""
    said = " ".join(["", *_WORD.findall(prompt), ""])
    words, kept = list(_WORD.finditer(text)), list(text)
    for first in range(len(words) - _WORDS_IN_A_QUOTE + 1):
        run = words[first : first + _WORDS_IN_A_QUOTE]
        if " ".join(["", *(word[0] for word in run), ""]) in said:
            start, end = run[0].start(), run[-1].end()
            kept[start:end] = " " * (end - start)
    return "".join(kept)
