"""The one test, which is parametrized with every case and mode."""

from typing import TYPE_CHECKING, cast

import pytest

from heartflow_evals.jobs import Job

if TYPE_CHECKING:
    from pytest_heartflow.collection import CaseModule


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    jobs = cast("CaseModule", metafunc.definition.parent).jobs
    marks = {job.mode: getattr(pytest.mark, job.mode.value) for job in jobs}
    metafunc.parametrize("job", [pytest.param(job, marks=marks[job.mode]) for job in jobs])


def test_case(job: Job, request: pytest.FixtureRequest) -> None:
    request.config.pluginmanager.get_plugin("heartflow-role").run_case(job, request.node)  # type: ignore[union-attr]
