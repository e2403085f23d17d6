"""Values as Python or JSON writes them: quoted strings, lists, tuples, sets and mappings."""

import ast
from typing import Any

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.statements import MAX_STATEMENT

_STRING = r"""b?'(?:[^'\\\n]|\\.)*+'|b?"(?:[^"\\\n]|\\.)*+["]"""
_CONSTANTS = {"true": "True", "false": "False", "null": "None"}
_TOKEN = lazy_pattern(
    rf"{_STRING}|[-+]?[0-9.]++(?:e[-+]?[0-9]+)?(?!\w)|True|False|None|{'|'.join(_CONSTANTS)}"
    r"|[\[\](){},:]|\s+"
)
_OPENING = lazy_pattern(r"""(?<![\w\])])(?:b?['"]|[\[({])""")
_ESCAPE = lazy_pattern(r"""\\([\\'"abfnrtv0-7xuU])?""")
_MOST_TRIES = 20


def parse_literal(text: str) -> Any:
    """The value of a string or container, or else None. Nothing is run."""
    text = text.strip()
    if len(text) > MAX_STATEMENT or not _OPENING.match(text) or _end_of(text, 0) != len(text):
        return None
    source = _TOKEN.sub(lambda token: _CONSTANTS.get(token[0], token[0]), text)
    # Python warns of an escape that it doesn't know.
    source = _ESCAPE.sub(lambda escape: escape[0] if escape[1] else r"\\", source)
    try:
        value = ast.literal_eval(source)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None
    return value if isinstance(value, str | bytes | list | tuple | set | dict) else None


def literals_in(text: str) -> list[tuple[int, int]]:
    """Where the outermost literals stand."""
    spans: list[tuple[int, int]] = []
    at = misses = 0
    while misses < _MOST_TRIES and (opening := _OPENING.search(text, at)):
        end = _end_of(text, opening.start())
        if end and parse_literal(text[opening.start() : end]) is not None:
            spans.append((opening.start(), end))
            at = end
        else:
            at, misses = opening.end(), misses + 1
    return spans


def same_literal(first: Any, second: Any) -> bool:
    """As `==`, but True is not 1."""
    if isinstance(first, dict) and isinstance(second, dict):
        return first == second and all(same_literal(first[key], second[key]) for key in first)
    if isinstance(first, list | tuple) and isinstance(second, list | tuple):
        return first == second and all(map(same_literal, first, second))
    return bool(first == second) and isinstance(first, bool) == isinstance(second, bool)


def _end_of(text: str, at: int) -> int | None:
    depth = 0
    while token := _TOKEN.match(text, at):
        depth += (token[0] in "[({") - (token[0] in "])}")
        at = token.end()
        if depth == 0:
            return at
    return None
