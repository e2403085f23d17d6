"""What was read in a reply."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Reading:
    """Holds an answer, or else the reason that there is none."""

    answer: str | None = None
    choice: int | None = None
    reason: str | None = None
    # Other ways to take a free-text answer, such as `Paris` for `The capital is Paris`.
    wordings: tuple[str, ...] = ()
    # What `json` or `json:PATH` parsed, of which `answer` is the text.
    value: Any = field(default=None, hash=False)


NO_ANSWER = Reading(reason="the reply states no answer")
SEVERAL = Reading(reason="the reply gives more than one answer")
NOT_OFFERED = Reading(reason="the answer is not one of the options")
RETRACTED = Reading(reason="the reply withdraws its answer and gives no other")
INEXACT = Reading(reason="the reply gives a bound or an expression, not a number")
REFUSED = Reading(reason="the model declined to answer")
CUT_OFF = Reading(reason="the reply was cut off before its answer")
FILTERED = Reading(reason="the server's content filter stopped the reply")
EMPTY = Reading(reason="the reply is empty")
