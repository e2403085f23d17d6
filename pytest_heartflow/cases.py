"""The one test, which is parametrized with every case, mode and system."""

from collections.abc import Callable, Sequence

import pytest

from heartflow_evals.planning.jobs import Job

# On the node that collects the test, and on the config.
JOBS = pytest.StashKey[Sequence[Job]]()
RUN_CASE = pytest.StashKey[Callable[[Job, pytest.FixtureRequest], None]]()


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    assert metafunc.definition.parent is not None
    jobs = metafunc.definition.parent.stash[JOBS]
    marks = {job.mode: getattr(pytest.mark, job.mode.value) for job in jobs}
    metafunc.parametrize("job", [pytest.param(job, marks=marks[job.mode]) for job in jobs])


def test_case(job: Job, request: pytest.FixtureRequest) -> None:
    request.config.stash[RUN_CASE](job, request)
