"""A plan, and how it reads."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from heartflow.skills.decompose import Constraint
from heartflow.text import printable

MAX_STAGES = 5
MAX_NAMES = 8  # In stages, suggestions and alternatives together.
_FORMAT = 1


class Role(StrEnum):
    PRIMARY = "produce-primary"
    SECONDARY = "produce-secondary"
    REVIEW = "review"
    ESCALATE = "escalate"


class Pattern(StrEnum):
    SEQUENTIAL = "sequential"
    PARALLEL = "parallel"
    REVIEW_GATE = "review-gate"
    ESCALATION = "escalation"


@dataclass(frozen=True, slots=True)
class PlannedSkill:
    name: str
    installed: bool
    why: str = ""
    summary: str = ""


@dataclass(frozen=True, slots=True)
class Stage:
    role: Role
    goal: str
    skills: tuple[PlannedSkill, ...]


@dataclass(frozen=True, slots=True)
class Gap:
    """A need that no installed skill meets.

    `planned` names the library's skills that a stage holds for it, and `suggestions` are others.
    """

    need: str
    planned: tuple[str, ...] = ()
    suggestions: tuple[PlannedSkill, ...] = ()


@dataclass(frozen=True, slots=True)
class Plan:
    pattern: Pattern = Pattern.SEQUENTIAL
    stages: tuple[Stage, ...] = ()
    missing: tuple[Gap, ...] = ()
    draft_needed: bool = False  # No skill fits well: someone has to write one.
    unsure: bool = False  # The best skill accounts for little of the task, or only by its labels.
    domain: str | None = None
    constraints: tuple[Constraint, ...] = ()
    quality_checks: tuple[str, ...] = ()
    pitfalls: tuple[str, ...] = ()
    skill_needed: bool = True  # False for everyday talk, and then the plan is empty.
    alternatives: tuple[PlannedSkill, ...] = ()  # In the library, for steps that have a skill.

    def to_dict(self) -> dict[str, Any]:
        return {"format": _FORMAT, **asdict(self)}

    def __str__(self) -> str:
        return printable("\n".join(self._lines()))

    def _lines(self) -> Iterator[str]:
        if self.stages:
            yield f"Plan ({', '.join(filter(None, [self.pattern, self.domain]))})"
        else:
            yield "No skill matches this task." if self.skill_needed else "No skill is needed."
        for number, stage in enumerate(self.stages, 1):
            yield f"\n{number}. {stage.role}: {stage.goal}"
            for skill in stage.skills:
                yield f"   {skill.name} [{'installed' if skill.installed else 'to install'}]"
                yield from (f"     {line}" for line in (skill.summary, skill.why) if line)
        for gap in self.missing:
            yield f"\nMissing: {gap.need}"
            if gap.planned:
                yield f"   Install {', '.join(gap.planned)}"
            for skill in gap.suggestions:
                yield f"   {'Or' if gap.planned else 'Try'} {skill.name}: {skill.summary}"
        if self.alternatives:
            yield f"\n{'May fit better' if self.unsure else 'Optional'}, in the library"
            yield from (f"   {skill.name}: {skill.summary}" for skill in self.alternatives)
        if self.draft_needed:
            yield "\nNothing fits well, here or in the library. Draft a new skill for this."
        notes = {
            "Constraints": [f"{c.kind.replace('_', ' ')}: {c.text}" for c in self.constraints],
            "Check": self.quality_checks,
            "Avoid": self.pitfalls,
        }
        for title, items in notes.items():
            if items:
                yield f"\n{title}"
                yield from (f" - {item}" for item in items)


def excerpt(text: str, width: int = 100) -> str:
    """The start of a text, on one line."""
    line = " ".join(text.split())
    return line if len(line) <= width else f"{line[: width - 1]}…"
