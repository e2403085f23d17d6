"""Run a case's checks on an attempt, and fold what they say into its grade."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from math import isfinite
from numbers import Real
from typing import Any

from heartflow.cascade import Attempt
from heartflow.models import Reply
from heartflow.models.reading import without_thinking
from heartflow_evals.answering.functions import explain
from heartflow_evals.cases import Case
from heartflow_evals.kinds.checklist import BoundCheck
from heartflow_evals.results import CheckResult, Grade, Outcome, bare_result
from heartflow_evals.systems.system import input_of


def output_of(attempt: Attempt) -> Any:
    """What checks see: a model's whole reply, or what a function returned. None if not whole."""
    if attempt.error or attempt.reply is None:
        return None if attempt.error else attempt.answer
    is_whole = Reply(attempt.reply, attempt.finish_reason).finished
    return without_thinking(attempt.reply) or None if is_whole else None


def run_checks(
    checks: Sequence[BoundCheck],
    case: Case,
    attempt: Attempt,
    grade: Grade,
    fixtures: Callable[[BoundCheck], Mapping[str, Any]],
) -> Grade:
    output = output_of(attempt)
    if output is None:
        if attempt.reply and grade.outcome is Outcome.CORRECT:
            return Grade(Outcome.UNPARSED, reason="the reply was cut off, so it can't be checked")
        return grade
    offered = {
        "output": output,
        "answer": attempt.answer if attempt.reply is None else grade.answer,
        "reply": attempt.reply,
        "input": input_of(case),
        "expected": expected_of(case),
        "case": case,
        "attempt": attempt,
    }
    found = tuple(_run(check, offered, fixtures) for check in checks)
    outcome, reason = folded(grade.outcome, grade.reason, found)
    return replace(grade, outcome=outcome, reason=reason, checks=grade.checks + found)


def expected_of(case: Case) -> Any:
    if case.all_of is not None:
        return list(case.all_of)
    return case.answers[0] if case.answers else case.expected


def folded(
    outcome: Outcome, reason: str | None, checks: Sequence[CheckResult]
) -> tuple[Outcome, str | None]:
    """One failed check makes a case wrong, and one that couldn't be made an error."""
    if faults := [check.reason or "" for check in checks if check.error]:
        return Outcome.ERROR, "\n".join(faults)
    failed = [f"{c.name}: {c.reason or 'failed'}" for c in checks if not c.passed]
    if not failed or outcome is Outcome.ERROR:
        return outcome, reason
    return Outcome.WRONG, "\n".join([reason, *failed] if reason else failed)


def _run(
    check: BoundCheck,
    offered: Mapping[str, Any],
    fixtures: Callable[[BoundCheck], Mapping[str, Any]],
) -> CheckResult:
    try:
        keywords = {name: _own(offered[what]) for name, what in check.asks.items()}
        if check.signature.required:
            values = fixtures(check)
            keywords |= {name: values[name] for name in check.signature.required}
        first = keywords.pop(next(iter(check.asks)))
        returned = check.function(first, **keywords, **check.given)
        if type(returned) is not tuple and inspect.isawaitable(returned):
            from heartflow.cascade.waiting import wait_for

            returned = wait_for(returned)
        return _result(check.name, returned)
    except KeyboardInterrupt:
        raise
    except _NoResult as error:
        reason = f"check {check.name!r} {error}"
    except BaseException as error:  # Such as pytest.skip(), which must not pass for a result.
        reason = explain(f"check {check.name!r}", error)
    return CheckResult(check.name, False, reason=reason, error=True)


def _own(value: Any) -> Any:
    """So that a check which changes what it is given can't change what the next one sees."""
    return deepcopy(value) if isinstance(value, dict | list) else value


class _NoResult(Exception):
    pass


def _result(name: str, returned: Any) -> CheckResult:
    passed, score, reason = returned, None, None
    if isinstance(returned, tuple) and len(returned) == 2:
        passed, reason = returned
        reason = None if passed is True else reason
    elif isinstance(returned, Mapping):
        passed, score, reason = map(returned.get, ("passed", "score", "reason"))
    elif isinstance(returned, re.Match):
        passed = True
    if type(passed) is bool and score is None and reason is None:
        return bare_result(name, passed)
    if type(passed) is not bool and getattr(passed, "ndim", None) == 0:
        passed = passed.item()  # NumPy's.
    is_score = score is None or (isinstance(score, Real) and isfinite(score))
    if not isinstance(passed, bool) or not is_score or not isinstance(reason, str | None):
        raise _NoResult(
            f"returned {repr(returned)[:200]}, which is no result. Return True or False, "
            '(passed, reason), or {"passed": ..., "score": ..., "reason": ...}'
        )
    return CheckResult(name, passed, float(passed if score is None else score), reason)
