"""Answers and attempts as JSON values, which can be compared, stored and sent to a worker."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from heartflow.cascade import Attempt, Call


def as_plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return as_plain(value.value)
    if value is None or type(value) in (str, bool, int, float):
        return value
    if isinstance(value, Mapping):
        return {str(as_plain(key)): as_plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_plain(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(as_plain, value), key=str)
    if is_dataclass(value):
        return {field.name: as_plain(getattr(value, field.name)) for field in fields(value)}
    if hasattr(value, "model_dump"):
        return as_plain(value.model_dump())
    return as_plain(value.tolist()) if hasattr(value, "tolist") else str(value)


def as_text(answer: Any) -> str:
    plain = as_plain(answer)
    return json.dumps(plain, ensure_ascii=False) if isinstance(plain, dict | list) else str(plain)


def fields_of(record: Any) -> dict[str, Any]:
    """For a JSON encoder's `default`: one of our own records, without `asdict`'s deep copy."""
    return {name: getattr(record, name) for name in record.__slots__}


def attempt_from_dict(plain: Mapping[str, Any]) -> Attempt:
    """The inverse of `as_plain`."""
    return Attempt(**{**plain, "calls": tuple(Call(**call) for call in plain["calls"])})
