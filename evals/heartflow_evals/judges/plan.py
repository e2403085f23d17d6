"""Plans: the skill planner, its baselines or a model, all scored by the same rules."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache, partial

from heartflow.embeddings import EmbeddingError
from heartflow.skills import Plan, Skill, SkillPlanner, decompose_task
from heartflow.skills.catalog import parse_skill
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions
from heartflow_evals.judges.base import Asker, Judge
from heartflow_evals.judges.plan_baselines import KeywordBaseline, random_plan
from heartflow_evals.judges.plan_model import plan_messages, read_plan
from heartflow_evals.judges.plan_scores import (
    MAX_SKILLS,
    SCORES,
    Catalog,
    decomposition_scores,
    judge_plan,
)
from heartflow_evals.results import Judgement, Mode, Outcome
from heartflow_evals.settings import Settings

VARIANTS = ("none", "random", "keyword")

_DEFAULT_SEED = 42
_SHORTLIST = 20
# The model's threads wait for one index instead of each building its own.
_PLANNING = threading.Lock()


def make_judge(dataset: Dataset, settings: Settings, extensions: Extensions) -> Judge:
    return PlanJudge(dataset, settings)


class PlanJudge:
    scores = SCORES
    measures = ("context_tokens", "latency_ms")

    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self._dataset = dataset
        self._settings = settings
        self.modes = (Mode.RULE_ONLY,) if dataset.variant else tuple(Mode)

    def by_rules(self, case: Case) -> Judgement:
        with _PLANNING:
            make_plan = self._planner  # Built before the clock starts.
            started = time.perf_counter()
            plan = make_plan(case.question)
            latency_ms = 1000 * (time.perf_counter() - started)
        judgement = judge_plan(plan, case, self._catalog)
        return replace(
            judgement,
            solver=self._dataset.variant or "planner",
            unsure=plan.unsure,
            scores={**judgement.scores, **self._decomposition_scores(case)},
            measures={**judgement.measures, "latency_ms": latency_ms},
        )

    def by_model(self, case: Case, asker: Asker, rules: Judgement | None) -> Judgement:
        with _PLANNING:
            catalog = self._catalog
            if rules is None:
                shortlist = self._keyword.shortlist(case.question, _SHORTLIST)
            else:
                found = catalog.planner.search(case.question, _SHORTLIST)
                shortlist = [skill for skill in found if skill.name not in catalog.installed]
        reply = asker.chat(plan_messages(case.question, catalog.installed.values(), shortlist))
        try:
            plan = read_plan(reply.text)
        except ValueError as error:
            # Scored as an empty plan: left out, it would raise every mean.
            scores = judge_plan(Plan(), case, catalog).scores
            reason = "the reply was cut off" if reply.finish_reason == "length" else str(error)
            judgement = Judgement(Outcome.UNPARSED, reason=reason, scores=scores)
        else:
            judgement = judge_plan(plan, case, catalog)
        decomposed = self._decomposition_scores(case) if rules else {}
        return replace(judgement, reply=reply.text, scores={**judgement.scores, **decomposed})

    def _decomposition_scores(self, case: Case) -> dict[str, float]:
        if self._dataset.variant:
            return {}
        return decomposition_scores(decompose_task(case.question), case)

    @cached_property
    def _planner(self) -> Callable[[str], Plan]:
        catalog = self._catalog
        match self._dataset.variant:
            case "none":
                return lambda task: Plan()
            case "random":
                seed = _DEFAULT_SEED if self._settings.seed is None else self._settings.seed
                return partial(random_plan, catalog=catalog, seed=seed)
            case "keyword":
                return self._keyword.plan
        return partial(catalog.planner.plan, max_skills=MAX_SKILLS)

    @cached_property
    def _keyword(self) -> KeywordBaseline:
        return KeywordBaseline(self._catalog)

    @cached_property
    def _catalog(self) -> Catalog:
        installed, library = (
            tuple(map(parse_skill, self._dataset.details[part]))
            for part in ("installed", "library")
        )
        try:
            return _index(installed, library, self._settings.semantic)
        except EmbeddingError as error:
            raise InputError(str(error)) from error


@lru_cache(maxsize=2)
def _index(installed: tuple[Skill, ...], library: tuple[Skill, ...], semantic: bool) -> Catalog:
    """A dataset and its baselines share one index."""
    taken = {skill.name.casefold() for skill in installed}
    return Catalog(
        {skill.name: skill for skill in installed},
        {skill.name: skill for skill in library if skill.name.casefold() not in taken},
        SkillPlanner(installed, library, semantic=semantic),
    )
