"""Each gate as a test report of its own, so that the exit status and the JUnit file agree."""

from collections.abc import Sequence
from typing import Literal

import pytest

from heartflow.text import printable
from heartflow_evals.gates.thresholds import GateVerdict
from heartflow_evals.reports.sections import gate_line
from pytest_heartflow.held_reports import log_reports
from pytest_heartflow.ids import GATES_ID


def report_gates(session: pytest.Session, gates: Sequence[GateVerdict]) -> None:
    session.testscollected += len(gates)
    for gate in gates:
        name = printable(f"gate[{gate.gate}]")
        nodeid, location = f"{GATES_ID}::{name}", (GATES_ID, None, name)
        failure = None if gate.passed else printable(gate_line(gate).removeprefix("FAILED "))
        outcome: Literal["passed", "failed"] = "failed" if failure else "passed"
        reports = [
            pytest.TestReport(nodeid, location, {}, "passed", None, "setup"),
            pytest.TestReport(nodeid, location, {}, outcome, failure, "call"),
            pytest.TestReport(nodeid, location, {}, "passed", None, "teardown"),
        ]
        log_reports(session.config, reports)
