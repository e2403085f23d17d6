"""A table of the page, whose cells can lead to cases and whose headings explain themselves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_MEANINGS: Mapping[str, str] = {
    "abstained": "gave no answer, which is not a wrong one",
    "unparsed": "no answer could be read from the reply",
    "errors": "the case couldn't be run or checked",
    "accuracy": "right, out of all cases",
    "95% interval": "where the true figure probably lies, given this many cases",
    "coverage": "answered, out of all cases",
    "precision": "right, out of the answers given",
    "chance": "what guessing would score",
    "reached": "cases that no earlier tier had settled",
    "median ms": "the time for one attempt",
    "given": "cases that were given the label",
    "recall": "right, out of the cases that expect the label",
    "F1": "the harmonic mean of precision and recall",
    "missing": "expected and not given",
    "extra": "given and not expected",
    "unchecked": "there was no output to check",
    "pairs": "cases that both sides have, with no error",
    "fixed": "now right, and not right on the other side",
    "broken": "right on the other side, and not now",
    "points": "the change in accuracy, in percentage points",
    "p": "below 0.05, the change is unlikely to be luck",
    "got worse": "was right and no longer is, or has become wrong",
    "answered by": "each tier's share of the cases",
}


class Link(NamedTuple):
    text: str
    href: str


Cell = str | Link


def counted(number: int, href: str) -> Cell:
    return Link(f"{number:,}", href) if number else "0"


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    # They stay at the bottom when it is sorted.
    totals: Sequence[Sequence[Cell]] = ()
    note: str = ""

    @property
    def meanings(self) -> list[tuple[str, str]]:
        return [(name, _MEANINGS[name]) for name in self.header if name in _MEANINGS]
