"""The values that a source produces."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

DEFAULT_GROUP = "default"


def digest(value: object) -> str:
    """A short, stable hash of a JSON value."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Matcher:
    """How an answer is compared: `exact`, `number`, `regex`, or a name from a hook."""

    name: str
    tolerance: str | None = None  # For `number`: absolute (`0.01`) or relative (`1%`).


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    group: str
    question: str
    choices: tuple[str, ...] = ()
    # Any of these is right. With choices they are choices' texts, except in a flawed public row.
    answers: tuple[str, ...] = ()
    abstain: bool = False
    matcher: Matcher | None = None
    # The question already lists the choices, so a prompt must not list them again.
    choices_inline: bool = False
    # The text that the choices continue, where a benchmark defines one for likelihood scoring.
    lead_in: str | None = None
    # What a plan, dialogue or bridge case holds beyond this, as JSON values. Its judge reads it.
    details: Mapping[str, Any] = field(default_factory=dict)
    # `file:line`, for messages.
    place: str = field(default="", compare=False)

    @property
    def fingerprint(self) -> str:
        """Changes when the case is edited. Stored in reports, so the recipe must not change."""
        matcher = self.matcher and [self.matcher.name, self.matcher.tolerance]
        asked = [self.question, self.choices, dict(self.details)]
        return digest([*asked, self.answers, self.abstain, matcher])


@dataclass(frozen=True, slots=True)
class Dataset:
    name: str
    cases: tuple[Case, ...]
    kind: str = "question"
    benchmark: bool = False
    # What all cases share (a skill library, topics), as JSON values. Its judge reads it.
    details: Mapping[str, Any] = field(default_factory=dict)
    # Set on a copy named `NAME@VARIANT`, such as a baseline, which has tables of its own.
    variant: str | None = None
    # Asks the model afresh, under a cache key of its own.
    repeat: int = 1
    # Only some of the source's groups were asked for.
    some_groups: bool = False
    warnings: tuple[str, ...] = ()
