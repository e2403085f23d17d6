"""An input or an answer as a JSON value."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import date, time
from decimal import Decimal
from enum import Enum
from typing import Any


def as_plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return as_plain(value.value)
    if value is None or type(value) in (str, bool, int, float):
        return value
    if isinstance(value, Mapping):
        return {str(as_plain(key)): _inner(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_inner(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(as_plain, value), key=str)
    if is_dataclass(value):
        return {field.name: _inner(getattr(value, field.name)) for field in fields(value)}
    if hasattr(value, "model_dump"):
        return as_plain(value.model_dump())
    if isinstance(value, date | time):
        return value.isoformat()
    return as_plain(value.tolist()) if hasattr(value, "tolist") else str(value)


def _inner(value: Any) -> Any:
    """In a record a Decimal is a number. Alone it is text, which keeps every digit."""
    return float(value) if isinstance(value, Decimal) else as_plain(value)
