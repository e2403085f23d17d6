"""What a family is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from heartflow.reasoning.abstention import OverLimit
from heartflow.reasoning.requests import Requests
from heartflow.text import Language

MAX_STEPS = 200_000


class Budget:
    """Counts search steps instead of seconds, so that a verdict doesn't depend on the machine."""

    def __init__(self, steps: int = MAX_STEPS) -> None:
        self.steps = self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OverLimit(f"{self.steps:,} search steps", f"搜索 {self.steps:,} 步")


@dataclass(frozen=True, slots=True)
class Problem:
    """A question with its options, and its requests about the answer, taken out.

    Full-width ASCII and curly quotes are plain in both (`，` is `,`; `。` and `、` stay), runs of
    spaces are one space, and line breaks are kept.
    """

    text: str
    options: tuple[str, ...]
    language: Language
    lowered: str
    budget: Budget = field(default_factory=Budget)
    requests: Requests = field(default_factory=Requests)
    has_entailment_labels: bool = False  # They stand behind the options true, false and unknown.

    def say(self, english: str, chinese: str) -> str:
        """Pick the wording for a proof or an answer in the question's language."""
        return chinese if self.language == "zh" else english


@dataclass(frozen=True, slots=True)
class Solution:
    """`answer` is the bare value. With options, `choice` is the index of the true one."""

    answer: str
    proof: Sequence[str]
    choice: int | None = None
