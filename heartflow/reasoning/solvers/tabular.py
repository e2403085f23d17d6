"""Filter, rank and total the rows of a small table, exactly."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

Cell = Fraction | str
Row = Mapping[str, Cell]

_RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "≤": operator.le,
    "=": operator.eq,
    "≠": operator.ne,
    "≥": operator.ge,
    ">": operator.gt,
}


@dataclass(frozen=True, slots=True)
class Condition:
    column: str
    relation: str
    value: Cell

    def holds(self, row: Row) -> bool:
        return _RELATIONS[self.relation](row[self.column], self.value)


def at_rank(values: Sequence[Any], rank: int, *, descending: bool) -> list[int]:
    """The indexes of the values at that rank, from 1. Empty if a tie above it blurs the rank."""
    ordered = sorted(values, reverse=descending)
    if not 0 < rank <= len(ordered) or len(set(ordered[:rank])) < rank:
        return []
    return [index for index, value in enumerate(values) if value == ordered[rank - 1]]
