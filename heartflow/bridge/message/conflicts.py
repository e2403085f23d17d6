"""Constraints that can't both be met. The later one is kept."""

from collections.abc import Sequence
from dataclasses import dataclass

from heartflow.bridge.message.constraints import Constraint

_ONE_AT_A_TIME = {"max_words", "min_words", "max_sentences", "max_characters"}
_OPPOSED = [{"brief", "detailed"}, {"short_answer", "detailed"}, {"no_code", "code_only"}]
_MOST_CONSTRAINTS = 50


@dataclass(frozen=True, slots=True)
class Conflict:
    dropped: Constraint
    kept: Constraint


def reconcile(stated: Sequence[Constraint]) -> tuple[tuple[Constraint, ...], tuple[Conflict, ...]]:
    """The constraints that can be met together, and the conflicts that were settled."""
    stated = stated[-_MOST_CONSTRAINTS:]
    kept, conflicts = [], []
    for at, earlier in enumerate(stated):
        later = next((each for each in stated[at + 1 :] if _clash(earlier, each)), None)
        if later:
            conflicts.append(Conflict(earlier, later))
        else:
            kept.append(earlier)
    return tuple(kept), tuple(conflicts)


def _clash(one: Constraint, other: Constraint) -> bool:
    values = {each.kind: each.value for each in (one, other)}
    if one.kind == other.kind and one.kind in _ONE_AT_A_TIME:
        return True
    if values.keys() == {"min_words", "max_words"}:
        return int(values["min_words"] or 0) > int(values["max_words"] or 0)
    if values.keys() == {"avoid", "include"}:
        return one.value == other.value
    return {each.value if each.kind == "format" else each.kind for each in (one, other)} in _OPPOSED
