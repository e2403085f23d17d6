"""Tasks for the skill planner, in this project's YAML or the original benchmark's JSON."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AliasChoices, Field, StringConstraints, field_validator

from heartflow.skills import CatalogError, Skill, load_skills
from heartflow.skills.taxonomy import capability_signals, domain_packs
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import Document, Spec, suggest

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class PlanCase(Spec):
    id: _Text = Field("", description="Unique in the dataset. Derived from the task if absent.")
    domain: _Text = Field(description="One of the 12. It is also the case's group.")
    task: _Text
    capabilities: list[_Text] = Field(
        validation_alias=AliasChoices("capabilities", "expectedCapabilities"),
        min_length=1,
        description="Those of the 19 that the plan's skills must have between them.",
    )
    hints: list[_Text] = Field(
        [],
        validation_alias=AliasChoices("hints", "expectedSkillHints"),
        description="Names of skills. The plan must name one of them.",
    )
    deliverables: list[_Text] = Field([], description="For readers of the file.")
    intent: str = Field(
        "",
        validation_alias=AliasChoices("intent", "primaryIntent"),
        description="For readers of the file.",
    )
    note: str = Field("", description="For readers of the file.")

    @field_validator("domain")
    @classmethod
    def _known_domain(cls, name: str) -> str:
        # The original benchmark has two names for this domain.
        name = "coding" if name.lower() == "engineering" else name
        return _one_of(name, list(domain_packs()))

    @field_validator("capabilities")
    @classmethod
    def _known_capabilities(cls, names: list[str]) -> list[str]:
        return list(dict.fromkeys(_one_of(name, list(capability_signals())) for name in names))


class File(Spec):
    format: Literal["1"] = "1"
    version: Literal["1"] | None = Field(None, description="Marks the original benchmark's format.")
    kind: Literal["plan"] = "plan"
    description: str = ""
    benchmark: bool = Field(False, description="Failed cases are scored instead of failing.")
    skills: _Text | None = Field(None, description="The installed skills, relative to this file.")
    library: _Text | None = Field(None, description="Skills to suggest, relative to this file.")
    schema_: str = Field("", alias="$schema")
    cases: list[PlanCase]


def read(document: Document, settings: Settings) -> Dataset:
    file = document.validate(File)
    warnings: list[str] = []
    installed = _catalog(settings.skills, file.skills, document, warnings)
    library = _catalog(settings.library, file.library, document, warnings)
    if not installed and not library:
        raise InputError(
            f"{document.place()}: plan cases need skills: give --heartflow-skills and "
            "--heartflow-library, or 'skills:' and 'library:' in the file"
        )
    names = {skill.name.casefold(): skill.name for skill in [*library, *installed]}
    cases = []
    for at, spec in enumerate(file.cases):
        place = document.place("cases", at)
        warnings += [
            f"{place}: the hint {hint!r} names no skill, installed or in the library"
            for hint in spec.hints
            if hint.casefold() not in names
        ]
        hints = [names.get(hint.casefold(), hint) for hint in spec.hints]
        expected = " or ".join(hints) or "any plan"
        cases.append(
            Case(
                spec.id,
                spec.domain,
                spec.task,
                answers=(f"{expected}, covering {', '.join(spec.capabilities)}",),
                details={"domain": spec.domain, "capabilities": spec.capabilities, "hints": hints},
                place=place,
            )
        )
    return Dataset(
        "",
        tuple(cases),
        kind="plan",
        benchmark=file.benchmark or file.version is not None,
        details={
            "installed": list(map(_as_json, installed)),
            "library": list(map(_as_json, library)),
        },
        warnings=tuple(warnings),
    )


def _catalog(
    from_option: Path | None, from_file: str | None, document: Document, warnings: list[str]
) -> list[Skill]:
    path = from_option or (document.path.parent / from_file if from_file else None)
    try:
        skills = load_skills(path, warnings.append) if path else []
    except CatalogError as error:
        raise InputError(str(error)) from None
    return [skill for skill in skills if not skill.manual]  # No planner may choose one.


def _as_json(skill: Skill) -> dict[str, object]:
    fields = {name: value for name, value in asdict(skill).items() if name != "manual"}
    return fields | {"capabilities": list(skill.capabilities)}


def _one_of(name: str, known: list[str]) -> str:
    if name.lower() not in known:
        raise ValueError(f"{name!r} is unknown; {suggest(name, known)}")
    return name.lower()
