"""The one test, which is parametrized with every case, mode and system."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import pytest

from heartflow.text import loggable
from heartflow_evals.planning.jobs import Job
from heartflow_evals.results import Mode

# These would change how a test runs, where a tag only names it.
_ACTING_MARKERS = (
    *("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings"),
    *("timeout", "xdist_group", "asyncio", "anyio", "flaky"),
)

# On the node that collects the test, and on the config.
JOBS = pytest.StashKey[Sequence[Job]]()
RUN_CASE = pytest.StashKey[Callable[[Job, pytest.FixtureRequest], None]]()


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    assert metafunc.definition.parent is not None
    jobs = metafunc.definition.parent.stash[JOBS]
    marks = {job.mode: getattr(pytest.mark, job.mode.value) for job in jobs}
    tags = {tag: _marker(tag, metafunc.config) for tag in {t for j in jobs for t in j.case.tags}}

    def marked(job: Job) -> Any:
        own = [marks[job.mode], *(tags[tag] for tag in job.case.tags)]
        skip = [pytest.mark.skip(reason=loggable(job.case.skip))] if job.case.skip else []
        return pytest.param(job, marks=own + skip)

    metafunc.parametrize("job", [marked(job) for job in jobs])


def _marker(tag: str, config: pytest.Config) -> Any:
    name = re.sub(r"[^\w+.-]", "_", tag)
    if name.startswith("_") or name in _ACTING_MARKERS or name in list(Mode):
        name = f"tag_{name}"
    config.addinivalue_line("markers", f"{name}: a tag of HeartFlow cases")
    return getattr(pytest.mark, name)


def test_case(job: Job, request: pytest.FixtureRequest) -> None:
    request.config.stash[RUN_CASE](job, request)


class InModule:
    """The same test as a class, which can stand inside a user's module and see its fixtures."""

    pytest_generate_tests = staticmethod(pytest_generate_tests)
    test_case = staticmethod(test_case)
