"""Decide which comparisons are on the same scale."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.ordering.facts import Scale
from heartflow.resources import load_data

_ENDS = ("top", "bottom")


@cache
def _table() -> Mapping[str, Any]:
    table: Mapping[str, Any] = load_data(__package__, "scales.yaml")
    return table


def split_pole(pole: str) -> tuple[str, int]:
    """`age-` is the young end of age."""
    return pole[:-1], 1 if pole[-1] == "+" else -1


def pole_of_unit(unit: str) -> str:
    return next((pole for pole, units in _table()["units"].items() if unit in units), "amount+")


def is_duration(unit: str) -> bool:
    return unit in _table()["durations"]


def is_position(scale: Scale) -> bool:
    return scale.dimension in _table()["positions"] or "floor" in scale.verbs


class Scales:
    """The scales met so far. A later clause may say less than an earlier one, but not more."""

    def __init__(self, settings: Iterable[str]) -> None:
        self.used: list[Scale] = []
        self.scenery: set[str] = set()
        self._settings = set(settings)
        self._found: dict[tuple[str, frozenset[str], frozenset[str]], tuple[Scale, int]] = {}

    def are_independent(self) -> bool:
        dimensions = {scale.dimension for scale in self.used}
        return len(self.used) == 1 or (
            len(dimensions) == len(self.used) and dimensions <= set(_table()["independent"])
        )

    def is_race(self) -> bool:
        return "race" in self._settings or bool(self.scenery & {"run", "runner"})

    def ranked(self) -> Scale | None:
        """The scale that "first" and "last" refer to, if the only one is a kind of result."""
        if len(self.used) != 1 or self._settings & {"golf", "line"}:
            return None
        is_result = "contest" in self._settings or self.used[0].dimension in _table()["ranked"]
        return self.used[0] if is_result else None

    def find(
        self, pole: str, word: str, verbs: frozenset[str], nouns: frozenset[str]
    ) -> tuple[Scale, int]:
        """The scale meant by a pole with these verbs and nouns, and the end that it points to."""
        if (pole, verbs, nouns) in self._found:
            return self._found[pole, verbs, nouns]
        asked = pole, verbs, nouns
        dimension, sign, verbs = self._convert(*split_pole(pole), verbs)
        if "golf" in self._settings and (dimension == "quality" or word.lower() in _ENDS):
            raise Unreadable(word)  # There the lower score is the better one.
        fitting = [scale for scale in self.used if self._fits(scale, dimension, verbs, nouns)]
        if len(fitting) > 1:
            fitting = [
                s
                for s in fitting
                if s.dimension == dimension and s.verbs == verbs and s.nouns == nouns
            ]
            if len(fitting) != 1:
                raise Unreadable(word)
        if not fitting:
            fitting = [Scale(dimension, set(), set(), word, sign)]
            self.used += fitting
            self._found.clear()  # A wording that fitted one scale may now fit two.
        scale = fitting[0]
        if dimension in _table()["same"].get(scale.dimension, ()):
            scale.dimension = dimension
        scale.verbs |= verbs
        scale.nouns |= nouns
        self._found[asked] = scale, sign
        return scale, sign

    def _convert(
        self, dimension: str, sign: int, verbs: frozenset[str]
    ) -> tuple[str, int, frozenset[str]]:
        table = _table()
        for verb in sorted(verbs):
            if converted := table["converts"].get(verb, {}).get(dimension):
                dimension, turn = split_pole(converted)
                sign *= turn
                verbs = verbs & {"finish", "floor"} | verbs - {verb, "have", "take"}
        if dimension == "speed" and "race" in self._settings:
            verbs = verbs - {"swim"}
        for setting, becomes in table["settings"].items():
            if setting in self._settings:
                dimension = becomes.get(dimension, dimension)
        if dimension == "sequence" and "race" in self._settings:
            verbs = verbs - {"run", "arrive"}
        if dimension == "sequence" and "line" in self._settings:
            verbs = verbs - {"serve"}
        return dimension, sign, verbs - {dimension}

    def _fits(
        self, scale: Scale, dimension: str, verbs: frozenset[str], nouns: frozenset[str]
    ) -> bool:
        table = _table()
        new_verbs = verbs - scale.verbs
        if new_verbs and (
            scale.verbs
            or not new_verbs <= {*table["plain"].get(scale.dimension, ()), *self.scenery}
        ):
            return False
        new_nouns = nouns - scale.nouns
        if new_nouns and (scale.nouns or not new_nouns <= self.scenery):
            return False
        return (
            dimension == scale.dimension
            or scale.dimension in table["same"].get(dimension, ())
            or scale.dimension in table["refers_back"].get(dimension, ())
            or (
                dimension in table["same"].get(scale.dimension, ())
                and not scale.verbs | scale.nouns
            )
            or (
                dimension in self.scenery
                and dimension in table["refers_back"].get(scale.dimension, ())
            )
        )
