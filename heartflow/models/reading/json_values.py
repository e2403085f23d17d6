"""Find the JSON in a reply: the whole of it, a fenced block, or a value among prose."""

import json
import re
from collections.abc import Iterator
from typing import Any

from heartflow.lazy_patterns import lazy_pattern

MAX_DEPTH = 100

_FENCE = lazy_pattern(r"^ *```([^\n`]*)\n(.*?)(?:^ *``` *$|\Z)", re.MULTILINE | re.DOTALL)
# Objects come first, as prose is full of brackets that are valid JSON, such as the citation [1].
_OPENINGS = (re.compile(r'\{\s*["}]|\[\s*\{\s*"'), re.compile(r'\[\s*(?:[-\d"\[\]]|true|false)'))
_STRING_OR_BRACKET = lazy_pattern(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_STEP = lazy_pattern(r"[^.\[\]]+")


def json_in(text: str, *, is_cut_off: bool) -> Any:
    """The last JSON value. Raises ValueError if that is broken: a part of it is no answer."""
    fenced = [body for kind, body in _FENCE.findall(text) if kind.strip().lower() in ("", "json")]
    for candidate in (text, *fenced[-1:]):
        # `12` might have gone on to be `125`.
        if not (is_cut_off and candidate[-1:].isdigit()):
            try:
                return _parse(candidate)
            except ValueError:
                continue
    for opening in _OPENINGS:
        if spans := list(_bracketed(text, opening)):
            if len(spans) > 1 and f"{spans[-2]} or {spans[-1]}" in text:
                raise ValueError("two values")
            # An empty {} after a value is a remark on the format.
            return _parse(next((span for span in reversed(spans) if len(span) > 2), spans[-1]))
    raise ValueError("no JSON")


def value_at(value: Any, path: str) -> Any:
    """Follows a path such as `items.0.name` or `$.items[0].name`. Raises LookupError."""
    if isinstance(value, dict) and path in value:
        return value[path]
    for step in _STEP.findall(path.removeprefix("$")):
        if isinstance(value, list) and re.fullmatch("-?[0-9]{1,9}", step):
            value = value[int(step)]
        elif isinstance(value, dict):
            value = value[step]
        else:
            raise LookupError(step)
    return value


def _bracketed(text: str, opening: re.Pattern[str]) -> Iterator[str]:
    """Each outermost span from an opening to its closing bracket, or to the end of the text."""
    end = 0
    while start := opening.search(text, end):
        end = next((at for at, depth in _depths(text, start.start()) if depth == 0), len(text))
        yield text[start.start() : end]


def _depths(text: str, start: int = 0) -> Iterator[tuple[int, int]]:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text, start):
        depth += (token[0] in "[{") - (token[0] in "]}")
        yield token.end(), depth


def _parse(text: str) -> Any:
    if any(depth > MAX_DEPTH for _, depth in _depths(text)):
        raise ValueError("nested too deeply")
    # Models put real line breaks in strings.
    return json.loads(text, strict=False, parse_constant=_refuse)


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")
