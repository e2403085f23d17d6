"""A file's scalars are kept as typed. Only structured values give them their types."""

import math
import re
from typing import Any, Self

from heartflow_evals.sources.document import Record

# JSON's numbers, so that `010`, `12:30` and `1_000` stay text, as `no` does.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,99})(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_WORDS = {"true": True, "false": False, "null": None, "~": None}


class Bare(str):
    """Written without quotes, so it may stand for a number, a boolean or null."""

    __slots__ = ()


class ClassName(str):
    """The name of a Hugging Face ClassLabel, with the number that the file holds."""

    number: int
    names: list[str]

    @classmethod
    def of(cls, number: int, names: list[str]) -> Self:
        name = cls(names[number] if 0 <= number < len(names) else number)
        name.number, name.names = number, names
        return name


def typed(value: Any) -> Any:
    """The plain JSON value that a part of a Document stands for."""
    if isinstance(value, dict):
        nulls = dict.fromkeys(value.nulls) if isinstance(value, Record) else {}
        return {str(key): typed(item) for key, item in value.items()} | nulls
    if isinstance(value, list):
        return [typed(item) for item in value]
    if isinstance(value, Bare):
        if number := _NUMBER.fullmatch(value):
            if not number[1] and not number[2]:
                return int(value)
            if math.isfinite(float(value)):
                return float(value)
        return _WORDS.get(value.lower(), str(value))
    return str(value) if isinstance(value, str) else value
