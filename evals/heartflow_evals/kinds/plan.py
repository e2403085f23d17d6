"""Plans: the skill planner, its baselines or a model, all scored by the same rules."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Any

from heartflow.cascade import Attempt, Cascade, Tier
from heartflow.embeddings import EmbeddingError
from heartflow.models import Message, Reply
from heartflow.skills import Plan, Skill, SkillPlanner, decompose_task
from heartflow.skills.catalog import parse_skill
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions
from heartflow_evals.kinds.base import Kind
from heartflow_evals.kinds.plan_baselines import KeywordBaseline, random_plan
from heartflow_evals.kinds.plan_model import plan_messages, read_plan
from heartflow_evals.kinds.plan_scores import (
    MAX_SKILLS,
    SCORES,
    Catalog,
    decomposition_scores,
    grade_plan,
)
from heartflow_evals.results import Grade, Mode, Outcome
from heartflow_evals.settings import Settings
from heartflow_evals.systems.lineup import RULES, behind_engine
from heartflow_evals.systems.system import OwnTier, RunModel, Source, System

VARIANTS = ("none", "random", "keyword")

_DEFAULT_SEED = 42
_SHORTLIST = 20
# The model's threads wait for one index instead of each building its own.
_PLANNING = threading.Lock()


@dataclass(frozen=True, slots=True)
class Planned:
    plan: Plan
    latency_ms: float


def make_kind(dataset: Dataset, settings: Settings, extensions: Extensions) -> Kind:
    return Plans(dataset, settings)


class Plans(Kind):
    scores = SCORES
    measures = ("context_tokens", "latency_ms")

    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self._dataset = dataset
        self._settings = settings
        planner = OwnTier(RULES, self._plan)
        self.systems = systems = behind_engine(planner, ())
        for name in () if dataset.variant or settings.replies else settings.model_names:
            # The planner always has a plan, so the model is asked where it is unsure.
            sure = planner.with_threshold(1)
            behind = RunModel(name, settings, partial(self._messages, alone=False))
            alone = RunModel(name, settings, partial(self._messages, alone=True))
            sources = (Source(f"sure {RULES}", sure), Source(f"{name} behind {RULES}", behind))
            systems.append(System(name, Mode.LLM_FALLBACK, Cascade(sure, behind), sources))
            systems.append(System.of(name, Mode.BARE_MODEL, alone))

    def grade(self, case: Case, attempt: Attempt, tier: Tier | None, mode: Mode) -> Grade:
        with _PLANNING:
            catalog = self._catalog
        if isinstance(planned := attempt.answer, Planned):
            grade = grade_plan(planned.plan, case, catalog)
            grade = replace(grade, measures={**grade.measures, "latency_ms": planned.latency_ms})
        else:
            try:
                grade = grade_plan(read_plan(attempt.reply or ""), case, catalog)
            except ValueError as error:
                # Scored as an empty plan: left out, it would raise every mean.
                scores = grade_plan(Plan(), case, catalog).scores
                is_cut_off = not Reply("", attempt.finish_reason).finished
                reason = "the reply was cut off" if is_cut_off else str(error)
                grade = Grade(Outcome.UNPARSED, reason=reason, scores=scores)
        decomposed = {} if mode is Mode.BARE_MODEL else self._decomposition_scores(case)
        return replace(grade, scores={**grade.scores, **decomposed})

    def _plan(self, task: str) -> dict[str, Any]:
        with _PLANNING:
            make_plan = self._planner  # Built before the clock starts.
            started = time.perf_counter()
            plan = make_plan(task)
            planned = Planned(plan, 1000 * (time.perf_counter() - started))
        solver = self._dataset.variant or "planner"
        return {"answer": planned, "confidence": float(not plan.unsure), "solver": solver}

    def _messages(self, case: Case, *, alone: bool) -> list[Message]:
        with _PLANNING:
            catalog = self._catalog
            if alone:
                shortlist = self._keyword.shortlist(case.question, _SHORTLIST)
            else:
                found = catalog.planner.search(case.question, _SHORTLIST)
                shortlist = [skill for skill in found if skill.name not in catalog.installed]
        return plan_messages(case.question, catalog.installed.values(), shortlist)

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
