"""Each gate as a test report of its own, so that the exit status and the JUnit file agree."""

from typing import Literal

import pytest

from heartflow.text import loggable
from heartflow_evals.reports.sections import gate_line
from heartflow_evals.reports.summary import GATES_REQUIRED, Report
from pytest_heartflow.held_reports import log_reports
from pytest_heartflow.ids import GATES_ID


def report_gates(session: pytest.Session, report: Report) -> None:
    failures = {
        gate.gate: None if gate.passed else loggable(gate_line(gate).removeprefix("FAILED "))
        for gate in report.gates
    }
    if GATES_REQUIRED in report.objections:
        failures["required"] = loggable("\n".join([GATES_REQUIRED, *report.verdict.caveats]))
    session.testscollected += len(failures)
    for gate, failure in failures.items():
        name = loggable(f"gate[{gate}]")
        nodeid, location = f"{GATES_ID}::{name}", (GATES_ID, None, name)
        outcome: Literal["passed", "failed"] = "failed" if failure else "passed"
        reports = [
            pytest.TestReport(nodeid, location, {}, "passed", None, "setup"),
            pytest.TestReport(nodeid, location, {}, outcome, failure, "call"),
            pytest.TestReport(nodeid, location, {}, "passed", None, "teardown"),
        ]
        log_reports(session.config, reports)
