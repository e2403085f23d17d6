"""A Result -> the outcome of its test."""

import pytest

from heartflow.text import loggable
from heartflow_evals.planning.jobs import Job
from heartflow_evals.reports.case import describe_case
from heartflow_evals.results import Outcome, Result
from heartflow_evals.settings import Settings

# Plain text on these attributes of a report survives xdist, and stays out of the JUnit file.
RESULT_ATTRIBUTE = "heartflow_result"
_OUTCOME_ATTRIBUTE = "heartflow_outcome"
_BASELINE = "baseline"


def failure(
    job: Job, result: Result, settings: Settings, config: pytest.Config, *, is_scored: bool
) -> str | None:
    """What the test fails with, if it does."""
    if result.xfail and result.outcome is not Outcome.ERROR and not config.option.runxfail:
        is_strict = result.correct and job.dataset.variant is None and _is_xfail_strict(config)
        return loggable(f"[XPASS(strict)] {result.xfail}") if is_strict else None
    tolerated = result.outcome is Outcome.ABSTAINED or (
        is_scored and result.outcome is not Outcome.ERROR
    )
    # Baselines and reruns are there to be compared with, so even a strict run tolerates them.
    strict = settings.strict and job.dataset.variant is None
    return describe_case(result) if not result.correct and (strict or not tolerated) else None


def _is_xfail_strict(config: pytest.Config) -> bool:
    own = config.getini("xfail_strict")
    # From pytest 9, it is None where it follows `strict`.
    return bool(config.getini("strict") if own is None else own)


def mark_tolerated(
    report: pytest.TestReport, job: Job, result: Result, config: pytest.Config
) -> None:
    """Set on the report, because pytest.xfail() would build a traceback for each of thousands."""
    if report.passed and result.xfail and not config.option.runxfail:
        report.outcome = "passed" if result.correct else "skipped"
        report.wasxfail = loggable(result.xfail)
    elif report.passed and job.track.is_reference:
        setattr(report, _OUTCOME_ATTRIBUTE, _BASELINE)
    elif report.passed and not result.correct:
        report.outcome = "skipped"
        why = result.reason or f"answered {result.answer!r}, expected {result.expected!r}"
        report.wasxfail = loggable(f"{result.outcome.upper()}: {' '.join(why.split())[:200]}")
        setattr(report, _OUTCOME_ATTRIBUTE, result.outcome.value)


@pytest.hookimpl(tryfirst=True)
def pytest_report_teststatus(report: pytest.TestReport) -> tuple[str, str, str] | None:
    outcome: str | None = getattr(report, _OUTCOME_ATTRIBUTE, None)
    if outcome == _BASELINE:
        return _BASELINE, "b", "BASELINE"
    return ("xfailed", outcome[0], outcome.upper()) if outcome else None
