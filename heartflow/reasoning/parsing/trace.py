"""A record of how texts were read, for `heartflow ask --explain` and the check of the corpora.

with tracing() as readings:
    family(problem)
for reading in readings:
    print("\\n".join(reading.outline()))
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Step:
    """One line of a rule, the words that it read, and the rules that it used."""

    rule: str
    line: str
    text: str
    parts: tuple["Step", ...] = ()

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "Step"]]:
        yield depth, self
        for part in self.parts:
            yield from part.walk(depth + 1)


@dataclass(frozen=True, slots=True)
class Reading:
    """One attempt by one grammar. If it failed, `unread` is the text from where it stopped."""

    rules: Mapping[str, Sequence[str]]
    text: str
    steps: tuple[Step, ...]
    unread: str | None = None

    def outline(self) -> list[str]:
        """The parse as indented `rule: words` lines, without rules that read nothing."""
        walked = [each for step in self.steps for each in step.walk()]
        return [f"{'  ' * depth}{step.rule}: {step.text}" for depth, step in walked if step.text]


_TRACE: ContextVar[list[Reading] | None] = ContextVar("trace", default=None)
open_trace = _TRACE.get


@contextmanager
def tracing() -> Iterator[list[Reading]]:
    """Collect every reading that a grammar attempts inside the block."""
    readings: list[Reading] = []
    token = _TRACE.set(readings)
    try:
        yield readings
    finally:
        _TRACE.reset(token)
