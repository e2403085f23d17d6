"""value_aligner: principles that a message or a reply can be seen to break."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Principle:
    name: str
    passed: bool
    breaches: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Alignment:
    overall: bool
    principles: tuple[Principle, ...]

    def breaches(self, name: str) -> tuple[str, ...]:
        return next((each.breaches for each in self.principles if each.name == name), ())


def align_values(**breaches: Sequence[str]) -> Alignment:
    """Each keyword is a principle that was checked. One that wasn't is not reported as kept."""
    principles = tuple(
        Principle(name, not found, tuple(dict.fromkeys(found))) for name, found in breaches.items()
    )
    return Alignment(all(each.passed for each in principles), principles)
