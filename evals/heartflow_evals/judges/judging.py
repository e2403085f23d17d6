"""Complete a Result with the judge's verdicts on each output of its job."""

from collections.abc import Sequence
from dataclasses import replace

from heartflow.cascade import Attempt, Call
from heartflow_evals.checking import expected_of, folded, output_of
from heartflow_evals.judges.judge import Judge
from heartflow_evals.judges.verdicts import Request
from heartflow_evals.plain import as_text
from heartflow_evals.planning.jobs import Job
from heartflow_evals.results import CheckResult, Result


def has_rubric(job: Job) -> bool:
    return bool(job.case.checks and job.track.kind.checks_of(job.case).rubrics)


def text_to_judge(attempt: Attempt) -> str | None:
    output = output_of(attempt)
    return None if output is None else as_text(output)


def requests_for(job: Job, *outputs: str | None) -> list[Request]:
    """A rubric with no reference of its own has the case's answer, if there is one."""
    expected = expected_of(job.case)
    reference = None if expected is None else as_text(expected)
    return [
        Request(replace(rubric, reference=rubric.reference or reference), job.case.question, output)
        for output in outputs
        if output is not None
        for rubric in job.track.kind.checks_of(job.case).rubrics
    ]


def with_verdicts(job: Job, draft: Result, outputs: Sequence[str | None], judge: Judge) -> Result:
    """`outputs` are those of the draft's attempts, and then of its unreached ones."""
    judge.ask(requests_for(job, *outputs))
    attempts, reached = [*draft.attempts, *draft.unreached], len(draft.attempts)
    calls, last = list[Call](), list[CheckResult]()
    for index, (attempt, output) in enumerate(zip(attempts, outputs, strict=True)):
        verdicts = [judge.verdict(request) for request in requests_for(job, output)]
        checks = [check for check, _ in verdicts if check]
        calls += [call for _, made in verdicts for call in made]
        outcome, reason = folded(attempt.outcome, attempt.reason, checks)
        attempts[index] = replace(attempt, outcome=outcome, reason=reason)
        # An answer under its threshold is judged for tuning, and is not the cascade's.
        if index == reached - 1 and (attempt.accepted or draft.reply is not None):
            last = checks
    outcome, reason = folded(draft.outcome, draft.reason, last)
    is_error = any(check.error for check in last)
    return replace(
        draft,
        outcome=outcome,
        reason=reason,
        answered_by=None if is_error else draft.answered_by,
        tier=None if is_error else draft.tier,
        attempts=tuple(attempts[:reached]),
        unreached=tuple(attempts[reached:]),
        checks=(*draft.checks, *last),
        unchecked=tuple(name for name in draft.unchecked if name not in {c.name for c in last}),
        judge_calls=tuple(calls),
    )
