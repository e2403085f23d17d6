"""Each gate as a test report of its own, so that the exit status and the JUnit file agree."""

from collections.abc import Sequence

import pytest

from heartflow.text import printable
from heartflow_evals.gates.thresholds import GateVerdict
from heartflow_evals.reports.sections import gate_line
from pytest_heartflow.ids import GATES_ID


def report_gates(session: pytest.Session, gates: Sequence[GateVerdict]) -> None:
    session.testscollected += len(gates)
    hook = session.config.hook
    for gate in gates:
        name = printable(f"gate[{gate.gate}]")
        nodeid, location = f"{GATES_ID}::{name}", (GATES_ID, None, name)
        failure = None if gate.passed else printable(gate_line(gate).removeprefix("FAILED "))
        hook.pytest_runtest_logstart(nodeid=nodeid, location=location)
        for report in (
            pytest.TestReport(nodeid, location, {}, "passed", None, "setup"),
            pytest.TestReport(
                nodeid, location, {}, "failed" if failure else "passed", failure, "call"
            ),
            pytest.TestReport(nodeid, location, {}, "passed", None, "teardown"),
        ):
            hook.pytest_runtest_logreport(report=report)
        hook.pytest_runtest_logfinish(nodeid=nodeid, location=location)
