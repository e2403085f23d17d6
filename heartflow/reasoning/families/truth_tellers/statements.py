"""The formal problem: statements about who is honest and who is guilty."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Trait = Literal["honest", "guilty"]
Joint = Literal["and", "or", "if", "iff", "not"]
Bound = Literal["all", "none", "exactly", "least", "most", "alike", "unlike"]


class Tally(NamedTuple):
    """How many of `people` have the trait, or lack it where `value` is False.

    No `people` means everyone, apart from `without`.
    """

    trait: Trait
    value: bool
    people: tuple[str, ...] = ()
    bound: Bound = "all"
    number: int = 0
    without: str | None = None


class Joined(NamedTuple):
    joint: Joint
    parts: tuple["Part", ...]


Part = Tally | Joined


@dataclass(slots=True)
class Statement:
    """A fact or, with a `speaker`, something that is true exactly if the speaker is honest."""

    text: str
    parts: list[Part]
    speaker: str | None = None
    joint: Joint = "and"


@dataclass(slots=True)
class Question:
    kind: Literal["who", "how_many", "whether", "which_type", "option"]
    tally: Tally = field(default=Tally("honest", True))
