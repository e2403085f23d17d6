"""Put each input to the cascade and to its model, through the run's cache and caps."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from heartflow.cascade import Attempt, Cascade, Tier
from heartflow.models import Reply
from heartflow.models.reading import Choices
from heartflow.models.reading.values import same_meaning
from heartflow_evals.answering.fetcher import Fetcher
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions
from heartflow_evals.kinds.base import Kind
from heartflow_evals.plain import as_plain
from heartflow_evals.planning.jobs import Job, Track
from heartflow_evals.results import Grade, Mode, Outcome, Result
from heartflow_evals.runner import Runner, Waiting, no_fixtures
from heartflow_evals.scoring import MATCHERS, score_reply
from heartflow_evals.scoring.mathematics import UndecidedError
from heartflow_evals.settings import Settings
from heartflow_evals.systems.system import Source, System

# Inputs in hand for each request in flight. Few, so that a cap leaves few of them half done.
_AHEAD = 4


@dataclass(frozen=True, slots=True)
class Shadowed:
    """One input. Its results' outcomes say whether there is an answer, and not if it is right."""

    case: Case
    cascade: Result
    # The model alone, where the cascade has one.
    model: Result | None
    # None where there is nothing to compare, as when the model itself decided.
    agrees: bool | None

    @property
    def error(self) -> str | None:
        failed = (r for r in (self.cascade, self.model) if r and r.outcome is Outcome.ERROR)
        return next((result.reason or "an error" for result in failed), None)


class _Unlabelled(Kind):
    def grade(self, case: Case, attempt: Attempt, tier: Tier | None, mode: Mode) -> Grade:
        if attempt.answer is None:
            return Grade(Outcome.ABSTAINED if attempt.reply is None else Outcome.UNPARSED)
        answer = as_plain(attempt.answer)
        if isinstance(answer, dict | list):
            return Grade(Outcome.CORRECT, json.dumps(answer, ensure_ascii=False, sort_keys=True))
        choice = attempt.choice
        if (
            case.choices
            and choice is None
            and (named := Choices(case.choices).exactly(str(answer)))
        ):
            choice = named.choice
        return Grade(Outcome.CORRECT, str(answer) if choice is None else case.choices[choice])


class Shadow:
    """Raises InputError when it is made if it can't run."""

    def __init__(
        self, cases: Sequence[Case], cascade: Cascade, model: Tier | None, settings: Settings
    ) -> None:
        whole = cascade.with_tiers([*cascade.tiers, *([model] if model else [])])
        for tier in whole.tiers:
            if tier.signature.required:
                needs = tier.signature.required[0]
                raise InputError(f"tier {tier.name!r} needs {needs!r}; give that a default")
        systems = [System.of(cascade.name, Mode.LLM_FALLBACK, *cascade.tiers)]
        if model:
            alone = Cascade(model.with_threshold(None))
            systems.append(System(model.name, Mode.BARE_MODEL, alone, (Source(model.name, model),)))
        dataset, kind = Dataset("traffic", tuple(cases)), _Unlabelled()
        self._tracks = [Track(dataset, kind, system, False, 1, {}) for system in systems]
        self._cases, self._step = cases, _AHEAD * settings.concurrency
        # It fetches ahead for the jobs that it is made with, and for the rest when asked.
        first = [job for case in cases[: settings.concurrency] for job in self._jobs(case)]
        self._fetcher = Fetcher(first, settings, Extensions(cascades=(whole,)))
        self._runner = Runner(settings, self._fetcher)
        self.replies = self._fetcher.replies
        # Why it didn't get to the end.
        self.stopped: str | None = None

    def run(self) -> list[Shadowed]:
        """Up to the first input that a cap refused. Later ones would be those that cost nothing."""
        done: list[Shadowed] = []
        try:
            self._fetcher.start()
            for each in self._all():
                if each.error and (stopped := self._fetcher.stopped):
                    self.stopped = stopped
                    break
                done.append(each)
            else:
                self.stopped = self.replies.spending.refusal
        finally:
            self._fetcher.close()
        return done

    def _all(self) -> Iterator[Shadowed]:
        for start in range(0, len(self._cases), self._step):
            cases = self._cases[start : start + self._step]
            begun = [
                [(job, self._begin(job)) for job in self._jobs(case)]
                for case in cases
                if not self.replies.spending.is_overspent
            ]
            for case, pairs in zip(cases, begun, strict=False):
                whole, *alone = (self._finish(*pair) for pair in pairs)
                model = alone[0] if alone else None
                yield Shadowed(case, whole, model, _agree(case, whole, model) if model else None)

    def _jobs(self, case: Case) -> list[Job]:
        return [Job(track, case, 0) for track in self._tracks]

    def _begin(self, job: Job) -> Result | Waiting:
        begun = self._runner.run(job, no_fixtures, may_defer=True)
        self.replies.spending.pay_cheap_tiers(job.system.tiers, begun.attempts)
        return begun

    def _finish(self, job: Job, begun: Result | Waiting) -> Result:
        if not isinstance(begun, Waiting):
            return begun
        result, paid = self._runner.finish(job, begun), len(begun.attempts)
        self.replies.spending.pay_cheap_tiers(job.system.tiers[paid:], result.attempts[paid:])
        return result


def _agree(case: Case, whole: Result, model: Result) -> bool | None:
    if whole.answer is None or whole.tier == model.system:
        return None
    if model.answer is None:  # To decline is an opinion. To fail or be unreadable is none.
        return False if model.outcome is Outcome.ABSTAINED else None
    if whole.answer == model.answer or case.choices:
        return whole.answer == model.answer
    # As in an evaluation, the kind of the one answer says which part of a reply to compare.
    expecting, reply = replace(case, answers=(whole.answer,)), Reply(model.reply or model.answer)
    try:
        return (
            same_meaning(whole.answer, model.answer)
            or score_reply(expecting, reply, MATCHERS).outcome is Outcome.CORRECT
        )
    except UndecidedError:
        return None
