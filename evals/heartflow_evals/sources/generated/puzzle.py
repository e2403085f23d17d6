"""What a generator makes. Its answer comes from its own hidden state, never from a solver."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Puzzle:
    question: str
    answer: str
    choices: tuple[str, ...] = ()
