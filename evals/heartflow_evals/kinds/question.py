"""Questions: one answer, compared with the accepted ones."""

from dataclasses import replace
from functools import cached_property

from heartflow.cascade import Attempt, ModelTier, Tier
from heartflow.models import Likelihoods, Reply
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Engine, Extensions, heartflow_engine
from heartflow_evals.kinds.base import Kind
from heartflow_evals.kinds.checklist import Checklist, answer_check
from heartflow_evals.plain import as_text
from heartflow_evals.results import Grade, Mode, Outcome, bare_result
from heartflow_evals.scoring import (
    MATCHERS,
    check_matcher,
    score_answer,
    score_likelihoods,
    score_reply,
)
from heartflow_evals.scoring.grader import Grader, picked
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import suggest
from heartflow_evals.sources.faults import counted
from heartflow_evals.systems.lineup import RULES, behind_engine, with_cascades
from heartflow_evals.systems.prompts import Prompter
from heartflow_evals.systems.run_models import LikelihoodModel, RecordedModel
from heartflow_evals.systems.system import EngineTier, OwnTier, RunModel


def make_kind(dataset: Dataset, settings: Settings, extensions: Extensions) -> Kind:
    return Questions(dataset, settings, extensions)


def matcher_problems(dataset: Dataset, known: list[str]) -> list[str]:
    problems = []
    for case in dataset.cases:
        if case.matcher is None:
            continue
        problem = check_matcher(case.matcher, case.answers)
        if case.matcher.name not in known:
            problem = f"unknown matcher {case.matcher.name!r}; {suggest(case.matcher.name, known)}"
        if problem:
            problems.append(f"{case.place or case.id}: {problem}")
    return problems


class Questions(Kind):
    """A kind of your own subclasses this, to be answered by the run's systems, and has `grade`."""

    def __init__(self, dataset: Dataset, settings: Settings, extensions: Extensions) -> None:
        self.dataset, self.settings, self.matchers = dataset, settings, extensions.matchers
        self.read = settings.read or dataset.read or "auto"
        self.checklist: Checklist = Checklist(dataset, extensions.checks, settings.root)
        self._grader = Grader(dataset)
        self.by_likelihood = settings.scoring == "loglikelihood"
        self.scores = ("acc", "acc_norm") if self.by_likelihood else self.scores
        self.models = [self._model(name) for name in settings.model_names]
        # Beside a user's cascades, nobody asked for HeartFlow's reasoner.
        is_wanted = extensions.engine is not heartflow_engine or not extensions.cascades
        rules = extensions.rules or (_engine_tier(extensions.engine) if is_wanted else None)
        self.systems = with_cascades(
            behind_engine(rules, self.models),
            extensions.cascades,
            all_modes=len(settings.mode) in (0, len(Mode)),
        )

    def prepare(self, *, asks_model: bool) -> None:
        problems = matcher_problems(self.dataset, list(self.matchers)) + self.checklist.problems()
        free = [case.id for case in self.dataset.cases if not case.choices and not case.abstain]
        if asks_model and self.by_likelihood and free:
            problems.append(
                f"--heartflow-scoring=loglikelihood needs choices, and {len(free)} cases of "
                f"{self.dataset.name} have none, such as {free[0]}"
            )
        several = [case.id for case in self.dataset.cases if case.all_of is not None]
        if asks_model and self.by_likelihood and several:
            problems.append(
                f"--heartflow-scoring=loglikelihood picks one option, and {len(several)} cases of "
                f"{self.dataset.name} need several, such as {several[0]}"
            )
        if problems:
            raise InputError(*counted(problems))
        for model in self.models if asks_model else ():
            if isinstance(model, RecordedModel) and self.settings.replies:
                model.load(self.settings.replies)
            else:
                _ = self.prompter

    @cached_property
    def prompter(self) -> Prompter:
        return Prompter(self.dataset, self.settings)

    def has_users_checks(self, case: Case) -> bool:
        is_users_kind = type(self) is not Questions
        return is_users_kind or self._has_users_matcher(case) or self.checks_of(case).has_users

    def grade(self, case: Case, attempt: Attempt, tier: Tier | None, mode: Mode) -> Grade:
        if isinstance(tier, LikelihoodModel) and attempt.answer is not None:
            grade = score_likelihoods(case, Likelihoods(tuple(attempt.answer)))
        else:
            grade = self._score(case, attempt, tier)
        right = grade.outcome is Outcome.CORRECT
        is_checked = right or grade.outcome is Outcome.WRONG
        name = answer_check(case)
        return replace(
            grade,
            # Otherwise the fallback's acc would cover only the cases that the model answered.
            scores=grade.scores or dict.fromkeys(self.scores, float(right)),
            checks=(bare_result(name, right),) if name and is_checked else (),
        )

    def _score(self, case: Case, attempt: Attempt, tier: Tier | None) -> Grade:
        how = self._how(attempt, tier)
        if not isinstance(tier, RunModel):
            own = self.dataset.read if isinstance(tier, ModelTier) else self.read
            attempt = picked(attempt, own or "auto")
        if grade := self._grader.grade(case, attempt, how):
            return grade
        if attempt.answer is not None:
            return self._compare(case, attempt, tier)
        # A reply that is blank or cut off is no decision that the case is out of scope.
        reply = attempt.reply
        is_meant = reply is None or (reply.strip() and Reply(reply, attempt.finish_reason).finished)
        if case.abstain or (case.out_of_scope and is_meant):
            return Grade(Outcome.CORRECT, declines=True)
        return Grade(Outcome.ABSTAINED if reply is None else Outcome.UNPARSED)

    def _how(self, attempt: Attempt, tier: Tier | None) -> str | None:
        """How to read the reply. None where there is none, or its tier has its own way."""
        if attempt.reply is None or not isinstance(tier, ModelTier):
            return None
        if isinstance(tier, RunModel):
            return self.read if self.read != "auto" else tier.read
        return (
            self.dataset.read or "auto" if tier.read == "auto" or attempt.answer is None else None
        )

    def _has_users_matcher(self, case: Case) -> bool:
        name = case.matcher.name if case.matcher else "auto"
        return self.matchers[name] is not MATCHERS.get(name)

    def _compare(self, case: Case, attempt: Attempt, tier: Tier | None) -> Grade:
        reply = Reply(attempt.reply or "", attempt.finish_reason)
        if isinstance(tier, RunModel):
            return score_reply(case, reply, self.matchers, self.read)
        # In free text, the kind of the expected answer says which part of a reply to compare.
        is_prose = isinstance(tier, ModelTier) and tier.read == "auto" and not case.choices
        if is_prose and isinstance(tier, ModelTier) and tier.model is not None:
            return score_reply(case, reply, self.matchers, self.dataset.read or "auto")
        answer = as_text(attempt.answer)
        if not case.abstain and score_answer(case, answer, attempt.choice, self.matchers):
            return Grade(Outcome.CORRECT, answer)
        if is_prose and attempt.reply and not self._has_users_matcher(case):
            read = score_reply(case, reply, self.matchers)
            if read.outcome is Outcome.CORRECT:
                return read
        return Grade(Outcome.WRONG, answer)

    def _model(self, name: str) -> RunModel:
        if self.settings.replies:
            return RecordedModel(name, self.settings, self.dataset)
        if self.by_likelihood:
            return LikelihoodModel(name, self.settings, lambda case: self.prompter.context(case))
        return RunModel(name, self.settings, lambda case: self.prompter.messages(case))


def _engine_tier(engine: Engine) -> Tier:
    if engine is heartflow_engine:
        return OwnTier(RULES, engine)
    try:
        return EngineTier(RULES, engine)
    except TypeError as error:
        raise InputError(f"the engine: {error}") from None
