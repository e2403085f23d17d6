"""Make a report's verdict agree with how pytest is about to exit."""

import sys
from collections import Counter
from dataclasses import replace

import pytest

from heartflow_evals.reports.summary import Report
from heartflow_evals.reports.verdict import count, failing
from heartflow_evals.results import Outcome
from heartflow_evals.settings import Settings


def with_tests_verdict(
    report: Report, session: pytest.Session, failures: Counter[str], settings: Settings
) -> Report:
    """Call it before the gates are logged as tests, and while what ended the run is in flight.

    `failures` counts those of the cases' tests, by their phase.
    """
    reasons, ending = [], sys.exception()
    is_cut_short = ending is not None and not isinstance(ending, session.Failed)
    if is_cut_short and not report.run["stopped"]:
        reasons.append("The run was interrupted.")
    errors = sum(result.outcome is Outcome.ERROR for result in report.results)
    if (failed := failures["call"] - errors) > 0:
        why = "--heartflow-strict is set" if settings.strict else "no gate or baseline covers them"
        reasons.append(f"{count(failed, 'case')} failed as tests; a miss fails where {why}.")
    if broken := failures.total() - failures["call"]:
        reasons.append(f"A fixture failed, or a worker died, in {count(broken, 'test')} of cases.")
    if (others := session.testsfailed - failures.total()) > 0:
        reasons.append(f"{count(others, 'other test')} of the project failed.")
    verdict = report.verdict
    is_sound = not (errors or report.objections) and all(gate.passed for gate in report.gates)
    if is_sound and not verdict.passed and not reasons:
        # Cases that skipped themselves fail only the gates that they fall under.
        caveats = *verdict.reasons, *verdict.caveats
        verdict = replace(verdict, passed=True, reasons=("No test failed.",), caveats=caveats)
    return replace(report, verdict=failing(verdict, *reasons))
