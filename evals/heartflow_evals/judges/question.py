"""Questions: one answer, compared with the accepted ones."""

from dataclasses import replace
from functools import cached_property

from heartflow_evals.cases import Case, Dataset
from heartflow_evals.engines import ask_engine
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions
from heartflow_evals.judges.base import Asker, Judge
from heartflow_evals.prompts import Prompter
from heartflow_evals.results import Judgement, Mode, Outcome
from heartflow_evals.scoring import check_matcher, score_answer, score_likelihoods, score_reply
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import suggest


def make_judge(dataset: Dataset, settings: Settings, extensions: Extensions) -> Judge:
    return QuestionJudge(dataset, settings, extensions)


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


class QuestionJudge:
    modes = tuple(Mode)
    measures = ()

    def __init__(self, dataset: Dataset, settings: Settings, extensions: Extensions) -> None:
        self.dataset, self.settings, self.extensions = dataset, settings, extensions
        self.by_likelihood = settings.scoring == "loglikelihood"
        self.scores = ("acc", "acc_norm") if self.by_likelihood else ()

    def check(self, *, asks_model: bool) -> None:
        """Raise InputError now for what would otherwise fail case by case."""
        problems = matcher_problems(self.dataset, list(self.extensions.matchers))
        free = [case.id for case in self.dataset.cases if not case.choices and not case.abstain]
        if asks_model and self.by_likelihood and free:
            problems.append(
                f"--heartflow-scoring=loglikelihood needs choices, and {len(free)} cases of "
                f"{self.dataset.name} have none, such as {free[0]}"
            )
        if problems:
            raise InputError(*problems)
        if asks_model:
            _ = self.prompter

    @cached_property
    def prompter(self) -> Prompter:
        return Prompter(self.dataset, self.settings)

    def by_rules(self, case: Case) -> Judgement:
        verdict = ask_engine(self.extensions.engine, case, self.settings.engine_timeout)
        choice = verdict.pop("choice")
        said = {name: None if value is None else str(value) for name, value in verdict.items()}
        answer = said["answer"]
        if answer is None:
            outcome = Outcome.CORRECT if case.abstain else Outcome.ABSTAINED
        else:
            index = choice if isinstance(choice, int) and 0 <= choice < len(case.choices) else None
            right = not case.abstain and score_answer(case, answer, index, self.extensions.matchers)
            outcome = Outcome.CORRECT if right else Outcome.WRONG
        judgement = Judgement(
            outcome, answer, said["proof"] or None, reason=said["reason"], solver=said["solver"]
        )
        # Otherwise the fallback's acc would cover only the cases that the model answered.
        scores = dict.fromkeys(self.scores, float(outcome is Outcome.CORRECT))
        return replace(judgement, scores=scores) if scores else judgement

    def by_model(self, case: Case, asker: Asker, rules: Judgement | None) -> Judgement:
        if self.by_likelihood:
            endings = [f" {choice}" for choice in case.choices]
            return score_likelihoods(case, asker.likelihoods(self.prompter.context(case), endings))
        return score_reply(case, asker.chat(self.prompter.messages(case)), self.extensions.matchers)
