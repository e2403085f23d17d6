"""Which families exist: the built-in ones, then those that other packages register."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from heartflow.reasoning.problem import Problem, Solution

Family = Callable[[Problem], Solution | None]

ENTRY_POINT_GROUP = "heartflow.families"

# Tried in this order, so those that are quickest to decline come first.
BUILT_IN = (
    "shapes",
    "brackets",
    "adjectives",
    "swaps",
    "truth_tellers",
    "tables",
    "sorting",
    "arithmetic",
    "movement",
    "objects",
    "schedules",
    "equations",
    "probability",
    "dates",
    "clock",
    "measures",
    "ordering",
    "logic",
)


@cache
def families() -> dict[str, Family]:
    own = {name: import_module(f"{__package__}.families.{name}").solve for name in BUILT_IN}
    added = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name)
    return own | {entry.name: entry.load() for entry in added}
