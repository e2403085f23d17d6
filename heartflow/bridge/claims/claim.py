"""A checked statement, and when words that look like one assert nothing."""

import re
from dataclasses import dataclass

from heartflow.bridge.cues import find

MOST = 50  # Claims of one kind that are checked in a text.
_REACH = 200  # Characters on each side.
_SENTENCE_END = re.compile(r"[。\n]|[.!?](?!\d)")
_CLAUSE_END = re.compile(r"[;:]|,(?!\d)| then |那么")


@dataclass(frozen=True, slots=True)
class Claim:
    statement: str  # As it was written.
    holds: bool
    truth: str  # What is so, such as `17 × 23 = 391`.
    proof: tuple[str, ...] = ()  # The working, where the truth alone doesn't show it.


def is_asserted(flat: str, start: int, end: int) -> bool:
    """False for what is supposed, reported, offered as an option or already called wrong."""
    earlier = flat[max(0, start - _REACH) : start]
    before = _SENTENCE_END.split(earlier)[-1]
    after, *following = _SENTENCE_END.split(flat[end : end + _REACH], maxsplit=2)
    return not (
        find("claims.disowned", f"{before} {after}")
        or find("claims.supposed", _CLAUSE_END.split(before)[-1])
        or find("claims.option", earlier.rpartition("\n")[2])
        or (following and find("claims.retracted", following[0].strip()))
    )
