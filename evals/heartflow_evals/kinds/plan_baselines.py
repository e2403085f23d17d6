"""Naive planners, which show what each metric gives for no skill at all."""

import re
from collections.abc import Iterable
from random import Random

from heartflow.skills import Plan, Skill
from heartflow.skills.plans import Gap, PlannedSkill, Role, Stage, excerpt
from heartflow_evals.kinds.plan_scores import Catalog

_TOKEN = re.compile(r"(?=([\u3400-\u9fff]{2}))|([a-z0-9]{2,})")
_LEAST_QUALITY = 0.4


def random_plan(task: str, catalog: Catalog, seed: int) -> Plan:
    """One or two installed skills, and never a gap."""
    chance, skills = Random(f"{seed}:{task}"), list(catalog.installed.values())
    return _one_stage(task, chance.sample(skills, min(chance.randint(1, 2), len(skills))))


class KeywordBaseline:
    """Counts the Chinese character pairs and Latin words that a skill shares with the task."""

    def __init__(self, catalog: Catalog) -> None:
        sound = (
            skill
            for name, skill in catalog.library.items()
            if catalog.planner.profile(name).quality >= _LEAST_QUALITY
        )
        self._installed = _tokenized(catalog.installed.values())
        self._library = _tokenized(sound)

    def plan(self, task: str) -> Plan:
        if installed := _best(task, self._installed, 2):
            return _one_stage(task, installed)
        suggestions = (
            PlannedSkill(skill.name, installed=False, summary=excerpt(skill.description))
            for skill in self.shortlist(task, 3)
        )
        return Plan(missing=(Gap(excerpt(task), suggestions=tuple(suggestions)),))

    def shortlist(self, task: str, most: int) -> list[Skill]:
        return _best(task, self._library, most)


def _one_stage(task: str, installed: list[Skill]) -> Plan:
    skills = tuple(PlannedSkill(skill.name, installed=True) for skill in installed)
    return Plan(stages=(Stage(Role.PRIMARY, excerpt(task), skills),) if skills else ())


def _best(task: str, skills: dict[Skill, set[str]], most: int) -> list[Skill]:
    asked = _tokens(task)
    shared = {skill: n for skill, tokens in skills.items() if (n := len(asked & tokens))}
    return sorted(shared, key=lambda skill: -shared[skill])[:most]


def _tokenized(skills: Iterable[Skill]) -> dict[Skill, set[str]]:
    return {skill: _tokens(f"{skill.name} {skill.description}") for skill in skills}


def _tokens(text: str) -> set[str]:
    return {pair or word for pair, word in _TOKEN.findall(text.lower())}
