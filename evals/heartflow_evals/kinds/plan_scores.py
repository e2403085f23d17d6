"""What a plan scores, whoever made it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from heartflow.skills import Decomposition, Plan, Skill, SkillPlanner
from heartflow.skills.plans import MAX_NAMES, MAX_STAGES, Pattern, Role
from heartflow.text import estimate_tokens
from heartflow_evals.cases import Case
from heartflow_evals.results import Grade, Outcome

MAX_SKILLS = 5
SCORES = (
    "plan_coverage",
    "install_load",
    "ceiling",
    "composition_validity",
    "capability_coverage",
    "inferred_share",
    "hint_recall",
    "hint_stage_recall",
    "gap_detection",
    "false_gap_rate",
    "decompose_capability_coverage",
    "domain_match",
)


@dataclass(frozen=True, slots=True)
class Catalog:
    """The skills of one dataset, by name, and the planner whose index knows their capabilities."""

    installed: Mapping[str, Skill]
    library: Mapping[str, Skill]
    planner: SkillPlanner

    def __contains__(self, name: str) -> bool:
        return name in self.installed or name in self.library

    def capabilities(self, names: Sequence[str]) -> set[str]:
        return {found for name in names for found in self.planner.profile(name).capabilities}


def grade_plan(plan: Plan, case: Case, catalog: Catalog) -> Grade:
    expected, hints = set(case.details["capabilities"]), set(case.details["hints"])
    staged = [skill.name for stage in plan.stages for skill in stage.skills]
    suggested = [skill.name for gap in plan.missing for skill in gap.suggestions]
    suggested += [skill.name for skill in plan.alternatives]
    real = [name for name in staged if name in catalog]
    to_install = [name for name in staged if name not in catalog.installed]
    faults = list(_faults(plan, catalog))
    uncovered = expected - catalog.capabilities(real)
    flagged = any(not skill.installed for stage in plan.stages for skill in stage.skills)
    reports_gap = bool(plan.missing or plan.draft_needed or flagged)
    has_gap = not _installed_suffice(case, catalog)

    scores: dict[str, float] = {
        "plan_coverage": not uncovered,
        "install_load": len(to_install) / max(len(staged), 1),
        "ceiling": not has_gap,
        "composition_validity": not faults,
        "capability_coverage": 1 - len(uncovered) / len(expected),
        "gap_detection" if has_gap else "false_gap_rate": reports_gap,
    }
    if real:
        scores["inferred_share"] = fmean(catalog.planner.profile(name).inferred for name in real)
    if hints:
        scores["hint_recall"] = not hints.isdisjoint(staged + suggested)
        scores["hint_stage_recall"] = not hints.isdisjoint(staged)

    misses = [f"invalid: {fault}" for fault in faults]
    if uncovered:
        misses.append(f"doesn't cover {', '.join(sorted(uncovered))}")
    if hints and not scores["hint_recall"]:
        misses.append("names no hint")
    if has_gap and not reports_gap:
        misses.append("hides a gap")
    # A case whose own hints reach into the library can't blame a plan for doing the same.
    if reports_gap and not has_gap and hints <= catalog.installed.keys():
        misses.append("reports a gap where there is none")
    return Grade(
        Outcome.WRONG if misses else Outcome.CORRECT,
        answer=", ".join(staged) or "no skill",
        proof=str(plan),
        reason="; ".join(misses) or None,
        scores={name: float(value) for name, value in scores.items()},
        measures={"context_tokens": estimate_tokens(str(plan)) if staged or plan.missing else 0},
    )


def decomposition_scores(task: Decomposition, case: Case) -> dict[str, float]:
    expected = case.details["capabilities"]
    return {
        "decompose_capability_coverage": fmean(name in task.capabilities for name in expected),
        "domain_match": float(case.details["domain"] in task.domains),
    }


def _installed_suffice(case: Case, catalog: Catalog) -> bool:
    names = list(catalog.installed)
    in_domain = any(catalog.planner.profile(n).domain == case.details["domain"] for n in names)
    return in_domain and catalog.capabilities(names).issuperset(case.details["capabilities"])


def _faults(plan: Plan, catalog: Catalog) -> Iterator[str]:
    staged = [skill for stage in plan.stages for skill in stage.skills]
    named = {skill.name for skill in staged}
    named.update(skill.name for gap in plan.missing for skill in gap.suggestions)
    named.update(skill.name for skill in plan.alternatives)
    if plan.pattern not in set(Pattern):
        yield f"unknown pattern {plan.pattern!r}"
    if not 1 <= len(plan.stages) <= MAX_STAGES:
        yield f"{len(plan.stages)} stages"
    if len(staged) > MAX_SKILLS:
        yield f"over {MAX_SKILLS} skills in its stages"
    if len(named) > MAX_NAMES:
        yield f"over {MAX_NAMES} skills named"
    for number, stage in enumerate(plan.stages, 1):
        if stage.role not in set(Role):
            yield f"unknown role {stage.role!r}"
        if not stage.skills:
            yield f"stage {number} has no skill"
        if len({skill.name for skill in stage.skills}) < len(stage.skills):
            yield f"stage {number} repeats a skill"
    yield from (f"no skill is named {name!r}" for name in sorted(named) if name not in catalog)
    for skill in staged:
        if skill.name in catalog and skill.installed != (skill.name in catalog.installed):
            yield f"{skill.name} is wrongly marked as {'' if skill.installed else 'not '}installed"
