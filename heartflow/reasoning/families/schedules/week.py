"""Days of the week. A set of them is an integer with one bit for each, from Monday."""

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.parsing.tokens import Tokens, spell

WHOLE_WEEK = 0b1111111
WORKING_WEEK = 0b11111


def weekdays(tokens: Tokens) -> int:
    """`Monday or Friday`, `Tuesday to Thursday`, `周二、周四`."""
    days = previous = 0
    through = False
    for token in tokens:
        if token.tag == "day":
            if not token.value.isdecimal():
                raise Unreadable(token.text)
            day = 1 << int(token.value) - 1
            if through and day < previous:
                raise Unreadable(spell(tokens))
            days |= day | (day - previous if through else 0)
            previous, through = day, False
        through |= token.tag == "to"
    return days
