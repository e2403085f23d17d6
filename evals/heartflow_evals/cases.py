"""The values that a source produces."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from heartflow.cascade.prompts import is_chat

DEFAULT_GROUP = "default"
# Variants of a dataset.
SHUFFLED = "shuffled"
REPEAT = "repeat"


def digest(value: object) -> str:
    """A short, stable hash of a JSON value."""
    text = json.dumps(value, sort_keys=True, default=_function_name)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _function_name(value: Any) -> str:
    """A case written in Python may hold a function as a check."""
    if not callable(value):
        raise TypeError(f"{type(value).__name__} is no JSON value")
    return str(getattr(value, "__qualname__", type(value).__qualname__))


@dataclass(frozen=True, slots=True)
class Matcher:
    """How an answer is compared: `exact`, `number`, `regex`, or a name from a hook."""

    name: str
    tolerance: str | None = None  # For `number`: absolute (`0.01`) or relative (`1%`).


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    group: str
    # The input as text. With a structured `input`, a readable form of it.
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
    # None for plain text. Otherwise a JSON value, such as a mapping or a list of chat messages.
    input: Any = None
    # A mapping or list that is compared field by field, or None.
    expected: Any = None
    # For the numbers in `expected`: a field's dotted path -> `0.01` or `1%`. `*` is every field.
    tolerances: Mapping[str, str] = field(default_factory=dict)
    # Labels, or choices' texts, that must all be given. Empty means that none may be.
    all_of: tuple[str, ...] | None = None
    # As written, those of the header first: {"name": "polite", "rubric": "..."}.
    checks: tuple[Mapping[str, Any], ...] = ()
    # Right when the whole cascade abstains, where `abstain` asks that of the rules alone.
    out_of_scope: bool = False
    tags: tuple[str, ...] = ()
    # Each is a reason, never empty, or None.
    xfail: str | None = None
    skip: str | None = None
    # The worked solution, which an N-shot prompt shows for an example. Never scored.
    working: str = ""
    # The prompt asks for all the right choices, as it does for every such case of its file.
    select_all: bool = False

    @property
    def messages(self) -> list[dict[str, Any]] | None:
        """The input, if it is a list of chat messages."""
        return self.input if is_chat(self.input) else None

    @property
    def expects(self) -> bool:
        """It says what the answer is, or that there is none. Otherwise it has only checks."""
        is_given = self.expected is not None or self.all_of is not None
        return (
            bool(self.answers) or is_given or self.abstain or self.out_of_scope or not self.checks
        )

    @property
    def asked(self) -> tuple[str, frozenset[str]]:
        """Equal for two cases that differ only in letter case, spacing or the choices' order."""
        return " ".join(self.question.casefold().split()), frozenset(self.choices)

    @property
    def fingerprint(self) -> str:
        """Changes when the case is edited. Stored in reports, so the recipe must not change."""
        matcher = self.matcher and [self.matcher.name, self.matcher.tolerance]
        # A structured input is hashed as a value, so the order of its keys doesn't matter.
        asked = [self.question if self.input is None else "", self.choices, dict(self.details)]
        parts = [*asked, self.answers, self.abstain, matcher]
        optional = {
            "input": self.input,
            "expected": self.expected,
            "tolerances": dict(self.tolerances) or None,
            "all_of": None if self.all_of is None else sorted(self.all_of),
            "checks": [dict(check) for check in self.checks] or None,
            "out_of_scope": self.out_of_scope or None,
        }
        # Hashed only when present, so that a case without them keeps its format 1 fingerprint.
        present = {name: value for name, value in optional.items() if value is not None}
        return digest([*parts, present] if present else parts)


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
    # Signs that the answers are misread, which a run shows before it spends anything.
    doubts: tuple[str, ...] = ()
    # The classes of a classification. They are not choices, and are in no fingerprint.
    labels: tuple[str, ...] = ()
    # How a reply becomes the answer that is compared, such as `boxed`. None leaves it to the run.
    read: str | None = None
    # The dev split, for N-shot prompts. Never among `cases`.
    examples: tuple[Case, ...] = ()
    # How many bad rows were left out, on request.
    skipped_rows: int = 0
    # The answers that mean "out of scope". Empty where no case is.
    out_of_scope: tuple[str, ...] = ()
