"""Job -> Result: go down the cascade until a tier's answer is accepted, and check each attempt."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from heartflow.cascade import Attempt, Call, Tier, TierError
from heartflow_evals.answering.fetcher import AttemptSource, Turn
from heartflow_evals.answering.functions import call_tier, explain, failed
from heartflow_evals.answering.prover import Prover
from heartflow_evals.cases import Case
from heartflow_evals.checking import run_checks
from heartflow_evals.errors import InputError
from heartflow_evals.judges.judge import Judge
from heartflow_evals.judges.judging import has_rubric, requests_for, text_to_judge, with_verdicts
from heartflow_evals.kinds.checklist import BoundCheck, answer_check
from heartflow_evals.plain import as_plain, as_text
from heartflow_evals.planning.jobs import Job
from heartflow_evals.reports.store import result_from_json
from heartflow_evals.results import Grade, GradedAttempt, Outcome, Result
from heartflow_evals.settings import Settings
from heartflow_evals.systems.system import OwnTier

# The values of a tier's or a check's further parameters. Raises TierError where one is missing.
Fixtures = Callable[[Tier | BoundCheck], Mapping[str, Any]]

_EITHER_OR = frozenset({"yes", "no", "true", "false"})
# Shared, as a large run keeps hundreds of thousands of results.
_NO_NUMBERS: Mapping[str, float] = {}
_NO_TIER = Attempt("", reason="every tier of this cascade is a model")


@dataclass(frozen=True, slots=True)
class Waiting:
    """A job that is done but for models that the pool is asking. `Runner.finish` completes it."""

    attempts: tuple[GradedAttempt, ...] = ()
    calls: tuple[Call, ...] = ()
    # For a case with a rubric: each attempt's output and, once all are made, the result so far.
    outputs: tuple[str | None, ...] = ()
    draft: Result | None = None

    @classmethod
    def from_json(cls, text: str) -> "Waiting":
        plain = json.loads(text)
        attempts = (each | {"outcome": Outcome(each["outcome"])} for each in plain["attempts"])
        return cls(
            tuple(GradedAttempt(**each) for each in attempts),
            tuple(Call(**each) for each in plain["calls"]),
            tuple(plain["outputs"]),
            plain["draft"] and result_from_json(json.dumps(plain["draft"])),
        )


class Runner:
    def __init__(
        self, settings: Settings, source: AttemptSource, judge: Judge | None = None
    ) -> None:
        """A worker has no judge, and leaves a case with a rubric for the controller to finish."""
        self._settings, self._source, self._judge = settings, source, judge
        self._proven = Prover()

    def prove_ahead(self, jobs: Iterable[Job]) -> None:
        self._proven = Prover(jobs)

    def run(self, job: Job, fixtures: Fixtures, *, may_defer: bool = False) -> Result | Waiting:
        """With `may_defer`, it doesn't wait for a request that it was the first to ask for."""
        is_ours = may_defer and not job.track.kind.has_users_checks(job.case)
        found = self._walk(job, Waiting(), fixtures, is_ours)
        if isinstance(found, Result) or found.draft is None:
            return found
        if not may_defer:
            return self.finish(job, found)
        self.is_judged(job, found)
        return found

    def is_judged(self, job: Job, waiting: Waiting) -> bool:
        """Asks the judge for the verdicts that are wanted, and says whether all are back."""
        return self._judge is None or self._judge.ask(requests_for(job, *waiting.outputs))

    def finish(self, job: Job, waiting: Waiting) -> Result:
        found = waiting if waiting.draft else self._walk(job, waiting, no_fixtures, may_defer=False)
        if isinstance(found, Result):
            return found
        assert found.draft is not None
        if self._judge:
            return with_verdicts(job, found.draft, found.outputs, self._judge)
        if self._settings.dry_run:
            return found.draft
        return stopped_result(job, "another plugin runs this test, so its judge can't be asked")

    def _walk(
        self, job: Job, so_far: Waiting, fixtures: Fixtures, may_defer: bool
    ) -> Result | Waiting:
        tiers, graded, calls = job.system.tiers, so_far.attempts, so_far.calls
        outputs = list(so_far.outputs) if has_rubric(job) else None
        if not tiers:
            return _result(job, _NO_TIER, None, _grade(job, _NO_TIER, None, fixtures))
        for index in range(len(graded), len(tiers)):
            tier, attempt = tiers[index], self._attempt(job, index, fixtures, may_defer)
            if attempt is None:
                return Waiting(graded, calls, tuple(outputs or ()))
            attempt, accepted = _decided(tier, attempt)
            grade = _grade(job, attempt, tier, fixtures)
            graded, calls = (*graded, _graded(attempt, grade, accepted)), calls + attempt.calls
            if outputs is not None:
                outputs.append(None if grade.outcome is Outcome.ERROR else text_to_judge(attempt))
            if accepted or attempt.error:
                break
        else:
            if attempt is not None and attempt.answer is not None:
                why = f"its confidence {attempt.confidence:.6g} is under {tier.threshold:g}"
                attempt = Attempt(tier.name, reason=f"{tier.name} was not sure enough: {why}")
                grade = _grade(job, attempt, tier, fixtures)
        assert attempt is not None
        rest = self._unreached(job, len(graded), fixtures) if job.system.tries_all else []
        result = _result(job, attempt, tier, grade, graded, calls, tuple(one for _, one in rest))
        if outputs is None:
            return result
        return Waiting(outputs=(*outputs, *(text_to_judge(one) for one, _ in rest)), draft=result)

    def _unreached(
        self, job: Job, start: int, fixtures: Fixtures
    ) -> list[tuple[Attempt, GradedAttempt]]:
        found = []
        for index, tier in enumerate(job.system.tiers[start:], start):
            attempt, accepted = _decided(tier, self._attempt(job, index, fixtures) or _NO_TIER)
            found.append(
                (attempt, _graded(attempt, _grade(job, attempt, tier, fixtures), accepted))
            )
        return found

    def _attempt(
        self, job: Job, index: int, fixtures: Fixtures, may_defer: bool = False
    ) -> Attempt | None:
        """None if the attempt is under way and needn't be waited for here."""
        sources = job.system.sources
        tier = sources[index].tier
        if not tier.by_model and not sources[index].runs_ahead:
            proven = isinstance(tier, OwnTier) and self._proven.get((job.dataset.name, job.case.id))
            return proven or self._call(job, tier, fixtures)
        may_defer = may_defer and all(source.runs_ahead for source in sources[index:])
        try:
            found = self._source.take(job, index, may_wait_elsewhere=may_defer)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # The test's own time limit.
            return Attempt(tier.name, error=f"while waiting for tier {tier.name!r}: {error}")
        if found is Turn.YOURS:
            return self._source.hand_in(job, index, self._call(job, tier, fixtures, plain=True))
        return found if isinstance(found, Attempt) else None

    def _call(self, job: Job, tier: Tier, fixtures: Fixtures, *, plain: bool = False) -> Attempt:
        try:
            attempt = call_tier(tier, job, fixtures(tier), self._settings)
            return replace(attempt, answer=as_plain(attempt.answer)) if plain else attempt
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # Such as sys.exit(), or pytest.skip() in an engine.
            return failed(tier, error)


def given_fixtures(values: Mapping[str, Any]) -> Fixtures:
    def find(user: Tier | BoundCheck) -> Mapping[str, Any]:
        for name in user.signature.required:
            if name not in values:
                raise TierError(f"it needs {name!r}; give it as fixtures={{{name!r}: ...}}")
        return values

    return find


no_fixtures = given_fixtures({})


def stopped_result(job: Job, reason: str) -> Result:
    """For a job that the run didn't get to, as its models had failed."""
    return _result(job, Attempt(""), None, Grade(Outcome.ERROR, reason=reason))


def _decided(tier: Tier, attempt: Attempt) -> tuple[Attempt, bool]:
    """Whether the cascade accepts it, which no check has a say in."""
    try:
        return attempt, attempt.error is None and tier.accepts(attempt)
    except TierError as error:
        return replace(failed(tier, error), calls=attempt.calls), False


def _grade(job: Job, attempt: Attempt, tier: Tier | None, fixtures: Fixtures) -> Grade:
    if attempt.error:
        return Grade(Outcome.ERROR, reason=attempt.error)
    try:
        kind, case = job.track.kind, job.case
        grade = kind.grade(case, attempt, tier, job.mode)
        if not isinstance(grade, Grade) or not isinstance(grade.outcome, Outcome):
            raise InputError(f"the kind {job.dataset.kind!r} gave {grade!r}, not a Grade")
        if not case.checks:
            return grade
        return run_checks(kind.checks_of(case).functions, case, attempt, grade, fixtures)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return Grade(Outcome.ERROR, reason=explain("checking the answer", error))


def _graded(attempt: Attempt, grade: Grade, accepted: bool) -> GradedAttempt:
    return GradedAttempt(
        attempt.tier,
        grade.outcome,
        grade.answer,
        attempt.confidence,
        accepted,
        attempt.rule,
        grade.reason or attempt.reason,
        len(attempt.calls),
        attempt.cost if attempt.calls else 0.0,
        round(attempt.seconds, 6),
        unsure=attempt.answer is not None and not accepted,
    )


def _result(
    job: Job,
    attempt: Attempt,
    tier: Tier | None,
    grade: Grade,
    graded: tuple[GradedAttempt, ...] = (),
    calls: tuple[Call, ...] = (),
    unreached: tuple[GradedAttempt, ...] = (),
) -> Result:
    case, outcome = job.case, grade.outcome
    is_silent = attempt.answer is None and attempt.reply is None and outcome is not Outcome.UNPARSED
    declined = is_silent or (grade.declines and outcome is not Outcome.WRONG)
    accepted = _accepted(case)
    expected_labels, given_labels = _labels(job, grade) if job.dataset.labels else (None, ())
    decider = None if declined or outcome is Outcome.ERROR else tier
    return Result(
        dataset=job.dataset.name,
        group=case.group,
        id=case.id,
        mode=job.mode,
        outcome=outcome,
        answered_by=None if decider is None else "model" if decider.by_model else "rules",
        answer=grade.answer,
        expected=accepted[0] if accepted else None,
        accepted=accepted,
        question=case.question,
        choices=case.choices,
        abstain=case.abstain,
        proof=grade.proof or attempt.proof,
        reply=grade.reply or attempt.reply,
        reason=grade.reason or attempt.reason,
        solver=attempt.rule,
        chance=_chance(case),
        scores=grade.scores or _NO_NUMBERS,
        measures=grade.measures or _NO_NUMBERS,
        calls=calls,
        fingerprint=job.fingerprint,
        position=job.position,
        system=job.system.name,
        tier=decider.name if decider else None,
        attempts=graded,
        checks=grade.checks,
        unreached=unreached,
        unchecked=_unchecked(job, grade),
        fields=grade.fields,
        expected_labels=expected_labels,
        given_labels=given_labels,
        out_of_scope=case.out_of_scope,
        tags=case.tags,
        xfail=case.xfail,
    )


def _accepted(case: Case) -> tuple[str, ...]:
    if case.all_of is not None:
        return (", ".join(case.all_of) or "none",)
    return case.answers if case.expected is None else (as_text(case.expected),)


def _unchecked(job: Job, grade: Grade) -> tuple[str, ...]:
    checklist = job.track.kind.checklist
    if not checklist or not checklist.names:
        return ()
    made = [check.name for check in grade.checks]
    names = answer_check(job.case), *checklist.of(job.case).names
    return tuple(name for name in names if name and name not in made)


def _labels(job: Job, grade: Grade) -> tuple[tuple[str, ...] | None, tuple[str, ...]]:
    """Those expected and those given. Of several right answers, the one given is expected."""
    case, given, labels = job.case, grade.labels, job.dataset.labels
    if not case.expects or case.expected is not None:
        return None, ()
    if case.choices or case.matcher:
        if case.all_of is not None or not set(case.answers) <= set(labels):
            return None, ()
        is_right = bool(grade.checks) and grade.checks[0].passed
        given = (
            (grade.answer,) if grade.answer and grade.answer in labels else case.answers[:is_right]
        )
    if case.all_of is not None:
        return case.all_of, given
    return next(((one,) for one in given if one in case.answers), case.answers[:1]), given


def _chance(case: Case) -> float:
    if case.choices:
        return sum(choice in case.answers for choice in case.choices) / len(case.choices)
    return 0.5 if case.answers and case.answers[0].lower() in _EITHER_OR else 0.0
