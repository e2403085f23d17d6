"""The bridge's values as JSON, with camelCase keys."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any


class Serialisable:
    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        return {key: _plain(getattr(self, name)) for name, key in _keys(self.__class__)}


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if is_dataclass(value):
        return {key: _plain(getattr(value, name)) for name, key in _keys(value.__class__)}
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    return value


@cache
def _keys(kind: Any) -> list[tuple[str, str]]:
    return [(field.name, _camel_case(field.name)) for field in fields(kind)]


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
