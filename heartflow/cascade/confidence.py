"""How sure a named model is: by its answer's tokens, or by how many of its samples agree."""

import math
import re
from collections.abc import Callable, Sequence

from heartflow.models.reading import Reading, option_label
from heartflow.models.reading.values import same_meaning

_MOST_MENTIONS = 8


def answer_probability(
    tokens: Sequence[tuple[str, float]], reading: Reading, read: Callable[[str], Reading]
) -> float:
    """Of the tokens that give the answer; of the whole reply where they can't be told apart."""
    text = "".join(token for token, _ in tokens)
    start, end = _answer_span(text, reading, read) if len(tokens) > 1 else (-1, len(text) + 1)
    total, at = 0.0, 0
    for token, logprob in tokens:
        if at < end and at + len(token) > start:
            total += logprob
        at += len(token)
    return math.exp(min(total, 0))


def _answer_span(text: str, reading: Reading, read: Callable[[str], Reading]) -> tuple[int, int]:
    forms = [f"(?i:{re.escape(reading.answer or '')})"]
    if reading.choice is not None:
        forms.append(option_label(reading.choice))
    pattern = rf"(?<![A-Za-z0-9])(?:{'|'.join(forms)})(?![A-Za-z0-9])"
    mentions = [found.span() for found in re.finditer(pattern, text)][-_MOST_MENTIONS:]
    # The model commits itself at one mention. It repeats that afterwards with near certainty.
    for start, end in mentions[:-1]:
        if read(text[:end]).answer == reading.answer:
            return start, end
    return mentions[-1] if mentions else (0, len(text))


def majority(readings: Sequence[Reading]) -> tuple[int, float]:
    """The first of the readings that most agree with, and their share of all."""

    def agree(one: Reading, other: Reading) -> bool:
        if one.answer is None or other.answer is None:
            return False
        if one.choice is not None:
            return one.answer == other.answer
        return one.answer == other.answer or same_meaning(one.answer, other.answer)

    votes = [sum(agree(one, other) for other in readings) for one in readings]
    return votes.index(max(votes)), max(votes) / len(readings)
