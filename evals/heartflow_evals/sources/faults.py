"""What is wrong with a file, in few enough messages to be read."""

import re
from collections.abc import Iterable

from heartflow_evals.cases import Dataset
from heartflow_evals.errors import InputError

_MOST_ALIKE = 3
_LINES_SHOWN = 10
_PLACE = re.compile(r"(.*?):([0-9]+): (.*)", re.DOTALL)
# What differs between rows with one fault: lists, numbers, and quoted text other than a key.
_PARTICULARS = re.compile(
    r"""(^'\w+'|key '[^']*')|(?:; did you|; known|, near |, first at |(?<=question) of | \[).*"""
    r"""|'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[0-9]+""",
    re.DOTALL,
)


class BrokenCases(InputError):
    """Carries the cases that did load, so that their problems are reported in the same go."""

    def __init__(self, rest: Dataset, *problems: str) -> None:
        super().__init__(*problems)
        self.rest = rest


class HiddenLabels(InputError):
    """A test split that is published without its answers."""


def counted(problems: Iterable[str]) -> list[str]:
    """A fault that many rows share becomes one message, with their number and first lines."""
    kinds: dict[str, list[str]] = {}
    for problem in problems:
        found = _PLACE.match(problem)
        kind = _PARTICULARS.sub(lambda part: part[1] or "", found[3]) if found else problem
        kinds.setdefault(kind, []).append(problem)
    return [message for alike in kinds.values() for message in _merged(alike)]


def _merged(alike: list[str]) -> list[str]:
    places = [found for found in map(_PLACE.match, alike) if found]
    if len(places) <= _MOST_ALIKE:
        return list(dict.fromkeys(alike))
    files = len({place[1] for place in places})
    if files > 1:
        where = f"in {files} files"
    else:
        where = "on lines " + ", ".join(place[2] for place in places[:_LINES_SHOWN])
        where += ", ..." * (len(places) > _LINES_SHOWN)
    return [f"{alike[0]} ({len(places):,} rows have this fault, {where})"]
