"""Compare a mapping or a list with the expected one, field by field."""

import json
import math
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from fractions import Fraction
from typing import Any, NamedTuple
from unicodedata import normalize

from heartflow_evals.results import FieldResult, FieldState

_LISTED = 20
_LONGEST_VALUE = 200


class _Place(NamedTuple):
    # As in items[1].price, and then without its positions: items.price.
    path: str = ""
    name: str = ""

    def key(self, key: str) -> "_Place":
        return _Place(*(f"{start}.{key}" if start else key for start in self))

    def item(self, index: int) -> "_Place":
        return _Place(f"{self.path}[{index}]", self.name)


class RecordComparison:
    """A null and an absent field are the same. Lists are compared in order."""

    def __init__(self, expected: Any, given: Any, tolerances: Mapping[str, str]) -> None:
        self._tolerances = tolerances
        self._states: dict[str, FieldState] = {}
        self._differences: list[str] = []
        self.is_same = self._compare(expected, given, _Place())

    @property
    def fields(self) -> tuple[FieldResult, ...]:
        return tuple(FieldResult(name, state) for name, state in self._states.items())

    @property
    def difference(self) -> str | None:
        more = len(self._differences) - _LISTED
        lines = [*self._differences[:_LISTED], *([f"and {more} more"] if more > 0 else [])]
        return "\n".join(lines) or None

    def _compare(self, expected: Any, given: Any, at: _Place) -> bool:
        if isinstance(expected, dict) and isinstance(given, dict):
            keys = [*expected, *(k for k in given if k not in expected and given[k] is not None)]
            parts = [self._compare(expected.get(k), given.get(k), at.key(k)) for k in keys]
            return self._note(at, "correct" if all(parts) else "wrong")
        if isinstance(expected, list) and isinstance(given, list):
            # The items share the list's name, so only their own fields get rows.
            before, size = self._states.get(at.name), max(len(expected), len(given))
            left, right = (each + [None] * (size - len(each)) for each in (expected, given))
            parts = [self._compare(left[n], right[n], at.item(n)) for n in range(size)]
            if all(parts) and len(expected) != len(given):
                parts.append(self._differs(expected, given, at))
            self._states.pop(at.name, None)
            self._note(at, before or "correct")
            return self._note(at, "correct" if all(parts) else "wrong")
        if self._is_equal(expected, given, at):
            return self._note(at, "correct")
        for value, state in ((expected, "missing"), (given, "extra")):
            for inner in _names(value, at):
                self._note(inner, state)  # type: ignore[arg-type]
        self._note(at, "missing" if given is None else "extra" if expected is None else "wrong")
        return self._differs(expected, given, at)

    def _differs(self, expected: Any, given: Any, at: _Place) -> bool:
        where = f"{at.path}: " if at.path else ""
        self._differences.append(f"{where}expected {_shown(expected)}, got {_shown(given)}")
        return False

    def _note(self, at: _Place, state: FieldState) -> bool:
        """A field that a list repeats is correct only if it is so each time."""
        if at.name and self._states.get(at.name, "correct") == "correct":
            self._states[at.name] = state
        return state == "correct"

    def _is_equal(self, expected: Any, given: Any, at: _Place) -> bool:
        if isinstance(expected, str) and isinstance(given, str):
            return expected == given or normalize("NFC", expected) == normalize("NFC", given)
        if type(expected) not in (int, float) or type(given) not in (int, float):
            return type(expected) is type(given) and bool(expected == given)
        if expected == given or any(
            type(n) is float and not math.isfinite(n) for n in (expected, given)
        ):
            return bool(expected == given)
        target, value = Fraction(repr(expected)), Fraction(repr(given))
        tolerance = self._tolerance(at)
        margin = Fraction(tolerance.rstrip(" %"))
        if tolerance.endswith("%"):
            margin *= abs(target) / 100
        # 0.1 + 0.2 is 0.3.
        rounding = abs(target) / 10**15 if isinstance(given, float) else 0
        return abs(value - target) <= margin + rounding

    def _tolerance(self, at: _Place) -> str:
        """Of the most exact name: the path, the field, its last part, a parent, then a glob."""
        steps, given = at.name.split("."), self._tolerances
        dotted = at.path.replace("[", ".").replace("]", "").lstrip(".")
        parents = (".".join(steps[:end]) for end in range(len(steps) - 1, 0, -1))
        globs = (
            glob
            for glob in sorted(given, key=len, reverse=True)
            if fnmatchcase(dotted, glob.replace("[", ".").replace("]", ""))
        )
        names = (at.path, dotted, at.name, steps[-1], *parents, *globs)
        return next((given[name] for name in names if name in given), "0")


def field_names(value: Any) -> list[str]:
    return list(dict.fromkeys(place.name for place in _names(value, _Place())))


def _names(value: Any, at: _Place) -> Iterator[_Place]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield at.key(key)
            yield from _names(item, at.key(key))
    elif isinstance(value, list):
        for item in value:
            yield from _names(item, at)


def _shown(value: Any) -> str:
    text = "nothing" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
