"""The formal problem: facts about items on scales, and what is asked about them."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

# Stand-ins for an item: the one asked for, and each of the others.
WHO, EVERYONE = "?", "*"
# Starts the value of a word that is in no list.
UNLISTED = "~"

Relation = Literal["above", "level", "apart", "between", "place", "middle", "outer", "worth"]


@dataclass(eq=False, slots=True)
class Scale:
    """One thing that is compared. `word` is how the text first spoke of its `sign` end."""

    dimension: str
    verbs: set[str]
    nouns: set[str]
    word: str = ""
    sign: int = 1


class Fact(NamedTuple):
    """`number` is a gap, or a place counted from the `sign` end. No `scale` means the only one."""

    relation: Relation
    scale: Scale | None
    items: tuple[str, ...]
    sign: int = 1
    number: int = 0
    negated: bool = False
    # By how much the first item is above the second, or what it is worth, and in which unit.
    amount: tuple[Fraction, str] | None = None


# Every row must hold, and a row holds if any of its facts does.
Claim = list[list[Fact]]


@dataclass(slots=True)
class Question:
    kind: Literal[
        "who", "how_many", "whether", "which_way", "position", "size", "gap", "sort", "statement"
    ]
    claim: Claim = field(default_factory=list)
    candidates: tuple[str, ...] = ()
    # The two words in "is Kim older or younger than Lee?"
    ways: tuple[str, ...] = ()
    wanted: str = "true"
    # "Who is taller?" picks among the candidates, where "who is tallest?" picks among all.
    comparative: bool = False
