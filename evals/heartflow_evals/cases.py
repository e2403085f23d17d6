"""The values that a source produces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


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
    warnings: tuple[str, ...] = ()
