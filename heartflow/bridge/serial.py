"""The bridge's values as JSON, with camelCase keys."""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any

_SCALARS = {str, int, float, bool, type(None)}
_SEQUENCES = (tuple, list)


class Serialisable:
    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        return dict(_plain(self))


def _plain(value: Any) -> Any:
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Enum):
        return value._value_  # `.value` is a property, and several times slower.
    if keys := _keys(value.__class__):
        return {key: _plain(getattr(value, name)) for name, key in keys}
    if isinstance(value, _SEQUENCES):
        return list(map(_plain, value))
    return {_plain(key): _plain(item) for key, item in value.items()}


@cache
def _keys(kind: Any) -> list[tuple[str, str]]:
    return (
        [(field.name, _camel_case(field.name)) for field in fields(kind)]
        if is_dataclass(kind)
        else []
    )


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
