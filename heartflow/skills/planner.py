"""The planner's front."""

from collections.abc import Iterable

from heartflow.dictionary import dictionary
from heartflow.embeddings import Embedder
from heartflow.skills.catalog import Skill
from heartflow.skills.compose import Composer
from heartflow.skills.decompose import decompose_task
from heartflow.skills.need import needs_skill
from heartflow.skills.plans import Plan
from heartflow.skills.profiles import Profile
from heartflow.skills.ranking import Ranker, best_first


class SkillPlanner:
    """Indexes skills once, then searches and plans over them. It installs and runs nothing.

    `semantic` fuses in sentence embeddings: True for the default model, or an Embedder.
    A name that is both installed and in the library is the installed skill. A `manual` skill
    is never planned or found.
    """

    def __init__(
        self,
        installed: Iterable[Skill] = (),
        library: Iterable[Skill] = (),
        *,
        semantic: bool | Embedder = False,
    ) -> None:
        by_name = {skill.name.casefold(): skill for skill in installed}
        self._installed = sum(not skill.manual for skill in by_name.values())
        for skill in library:
            by_name.setdefault(skill.name.casefold(), skill)
        by_name = {name: skill for name, skill in by_name.items() if not skill.manual}
        self._skills = list(by_name.values())
        self._numbers = {name: number for number, name in enumerate(by_name)}
        dictionary()  # Loaded now, so that the first task in Chinese doesn't wait for it.
        self._ranker = Ranker(self._skills, Embedder() if semantic is True else semantic or None)

    def search(self, text: str, k: int = 5) -> list[Skill]:
        """Up to `k` skills that match the text, the best first."""
        if k < 0:
            raise ValueError(f"k can't be negative, and is {k}.")
        scores = self._ranker.search(decompose_task(text))
        return [self._skills[number] for number in best_first(scores, k)]

    def plan(self, task: str, max_skills: int = 5) -> Plan:
        """A plan with at most `max_skills` skills in its stages, or none if none is needed."""
        if max_skills < 1:
            raise ValueError(f"max_skills must be at least 1, and is {max_skills}.")
        parts = decompose_task(task)
        ranking = self._ranker.rank(parts)
        if not needs_skill(task, parts, self._installed, self._ranker, ranking):
            return Plan(skill_needed=False)
        composer = Composer(self._skills, self._installed, self._ranker, parts, ranking)
        return composer.compose(max_skills)

    def profile(self, name: str) -> Profile:
        """A skill's domain, capabilities and quality. Raises KeyError for an unknown name."""
        return self._ranker.profiles[self._numbers[name.casefold()]]


def compose_skill_plan(
    task: str, installed: Iterable[Skill] = (), library: Iterable[Skill] = (), max_skills: int = 5
) -> Plan:
    """One plan. For several, keep a SkillPlanner, which builds its index only once."""
    return SkillPlanner(installed, library).plan(task, max_skills)
