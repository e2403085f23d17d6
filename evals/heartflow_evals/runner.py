"""Job -> Result. The rules run on the caller's thread; model calls are fetched ahead by a pool."""

import threading
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from queue import SimpleQueue
from typing import Literal

from heartflow.models import ModelError
from heartflow_evals.asking import Line, Switchboard
from heartflow_evals.cases import Case
from heartflow_evals.engines import EngineError
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions, heartflow_engine
from heartflow_evals.jobs import Job
from heartflow_evals.judges import make_judge
from heartflow_evals.judges.question import QuestionJudge
from heartflow_evals.results import Call, Judgement, Mode, Outcome, Result
from heartflow_evals.settings import Settings

_EITHER_OR = frozenset({"yes", "no", "true", "false"})
_HARNESS = str(Path(__file__).parent)


class Runner:
    """Raises InputError when it is made if the jobs can't run, and sends nothing until `start`."""

    def __init__(self, jobs: Sequence[Job], settings: Settings, extensions: Extensions) -> None:
        self._concurrency = settings.concurrency
        self._own_engine = extensions.engine is heartflow_engine
        self._fetched: dict[Job, Future[Result]] = {
            job: Future() for job in jobs if job.mode is not Mode.RULE_ONLY
        }
        asking = {job.dataset.name for job in self._fetched}
        datasets = {job.dataset.name: job.dataset for job in jobs}
        self._judges = {name: make_judge(d, settings, extensions) for name, d in datasets.items()}
        for name, judge in self._judges.items():
            if isinstance(judge, QuestionJudge):
                judge.check(asks_model=name in asking)
        self.switchboard = Switchboard(settings, extensions) if asking else None
        self._rulings: dict[tuple[str, str], Judgement] = {}
        self._queue: SimpleQueue[tuple[Job, Judgement | None] | None] = SimpleQueue()
        self._queued: list[Future[Result]] = []
        self._closed = False

    @property
    def fatal(self) -> str | None:
        """Why no further request can succeed."""
        return self.switchboard.fatal if self.switchboard else None

    def start(self) -> None:
        """Start on every job that needs the model. Returns once the rules have seen them all."""
        if self.switchboard is None:
            return
        for _ in range(min(self._concurrency, len(self._fetched))):
            # Daemons, unlike an executor's threads, don't hold up Ctrl-C until their replies come.
            threading.Thread(target=self._fetch, args=(self.switchboard,), daemon=True).start()
        for job, future in self._fetched.items():
            rules = self._rules(job) if job.mode is Mode.LLM_FALLBACK else None
            if rules is None or rules.outcome is Outcome.ABSTAINED or rules.unsure:
                self._queue.put((job, rules))
                self._queued.append(future)
            else:
                future.set_result(_result(job, rules, "rules"))

    def prove_ahead(self, jobs: Sequence[Job]) -> None:
        """HeartFlow's rules run a third faster in one go than one question between two tests."""
        for job in jobs:
            if job.mode is Mode.RULE_ONLY and job.dataset.kind == "question" and self._own_engine:
                self._rules(job)

    def progress(self) -> tuple[int, int]:
        """How many of the jobs that need the model are done, and how many there are."""
        return sum(future.done() for future in self._queued), len(self._queued)

    def result(self, job: Job) -> Result:
        if job.mode is Mode.RULE_ONLY:
            return _result(job, self._rules(job), "rules")
        return self._fetched[job].result()

    def when_done(self, job: Job, deliver: Callable[[Result], None]) -> None:
        self._fetched[job].add_done_callback(lambda future: deliver(future.result()))

    def after_failure(self, job: Job) -> Result:
        """The result of a model's job once `fatal` is set, without waiting."""
        future = self._fetched[job]
        stopped = Judgement(Outcome.ERROR, reason=self.fatal)
        return future.result() if future.done() else _result(job, stopped, "model")

    def close(self) -> None:
        self._closed = True
        for _ in range(self._concurrency):
            self._queue.put(None)
        if self.switchboard:
            self.switchboard.close()

    def _rules(self, job: Job) -> Judgement:
        key = job.dataset.name, job.case.id
        if key not in self._rulings:
            try:
                self._rulings[key] = self._judges[job.dataset.name].by_rules(job.case)
            except KeyboardInterrupt:
                raise
            except BaseException as error:  # Such as sys.exit(), or pytest.skip() in an engine.
                self._rulings[key] = _failure("the engine", error)
        return self._rulings[key]

    def _fetch(self, switchboard: Switchboard) -> None:
        while (work := self._queue.get()) and not self._closed:
            job, rules = work
            line = Line(switchboard, job.dataset.repeat)
            try:
                judgement = self._judges[job.dataset.name].by_model(job.case, line, rules)
            except BaseException as error:  # Whatever it is, someone is waiting for this result.
                judgement = _failure("asking the model or scoring its reply", error)
            self._fetched[job].set_result(_result(job, judgement, "model", tuple(line.calls)))


def _failure(what: str, error: BaseException) -> Judgement:
    if isinstance(error, ModelError | InputError):
        return Judgement(Outcome.ERROR, reason=str(error))
    if isinstance(error, EngineError):
        return Judgement(Outcome.ERROR, reason=f"the engine failed: {error}")
    frames = traceback.extract_tb(error.__traceback__)
    last = next((at for at in reversed(frames) if not at.filename.startswith(_HARNESS)), frames[-1])
    where = f"{Path(last.filename).name}:{last.lineno}"
    return Judgement(
        Outcome.ERROR, reason=f"{what} raised {type(error).__name__}: {error} ({where})"
    )


def _result(
    job: Job, judgement: Judgement, by: Literal["rules", "model"], calls: tuple[Call, ...] = ()
) -> Result:
    case, outcome = job.case, judgement.outcome
    silent = outcome in (Outcome.ABSTAINED, Outcome.ERROR) or (
        case.abstain and outcome is Outcome.CORRECT
    )
    return Result(
        dataset=job.dataset.name,
        group=case.group,
        id=case.id,
        mode=job.mode,
        outcome=outcome,
        answered_by=None if silent else by,
        answer=judgement.answer,
        expected=case.answers[0] if case.answers else None,
        accepted=case.answers,
        question=case.question,
        choices=case.choices,
        abstain=case.abstain,
        proof=judgement.proof,
        reply=judgement.reply,
        reason=judgement.reason,
        solver=judgement.solver,
        chance=_chance(case),
        scores=judgement.scores,
        measures=judgement.measures,
        calls=calls,
        fingerprint=case.fingerprint,
        position=job.position,
    )


def _chance(case: Case) -> float:
    if case.choices:
        return sum(choice in case.answers for choice in case.choices) / len(case.choices)
    return 0.5 if case.answers and case.answers[0].lower() in _EITHER_OR else 0.0
