"""Datasets and *.heartflow.yaml files -> tests."""

from collections.abc import Generator, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from types import ModuleType
from urllib.parse import unquote

import pytest
from pydantic import TypeAdapter

from heartflow.text import printable
from heartflow_evals.cases import Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.jobs import Job, Schedule
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset
from heartflow_evals.sources.files import load_path
from pytest_heartflow import builtin, cases
from pytest_heartflow.plugin import MODULE_ID

_TEST = cases.test_case.__name__


def key_of(nodeid: str) -> str | None:
    """The key of the job that a test id names."""
    _, opening, rest = nodeid.partition(f"::{_TEST}[")
    return rest.rpartition("]")[0] if opening else None


class CaseModule(pytest.Module):
    jobs: Sequence[Job] = ()

    def _getobj(self) -> ModuleType:
        return cases

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        return super().collect() if self.jobs else []


class CaseFile(CaseModule):
    collection: "Collection"

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        try:
            self.jobs = self.collection.add_file(self.path)
        except InputError as error:
            raise self.CollectError(printable(str(error))) from None
        return super().collect()


class Collection:
    def __init__(self, config: pytest.Config, settings: Settings, packed: str | None) -> None:
        """A worker is given the controller's datasets, `packed`, instead of loading them."""
        self.config, self.settings = config, settings
        self.schedule = Schedule(settings)
        self.files: dict[Path, list[Job]] = {}

        self.pasted = [arg for arg in config.args if arg.startswith(MODULE_ID)]
        paths = [arg for arg in config.args if arg not in self.pasted]
        has_paths = bool(paths) and config.args_source is pytest.Config.ArgsSource.ARGS
        by_flag = bool(config.getoption("heartflow_dataset") or self.pasted)
        self.exclusive = by_flag and not has_paths
        config.args[:] = paths

        if packed is not None:
            self._datasets = TypeAdapter(list[Dataset]).validate_json(packed)
        else:
            # The ini file's datasets belong to the whole suite, not to a path that is picked out.
            specs = (
                (settings.dataset or self._pasted_datasets()) if by_flag or not has_paths else ()
            )
            self._datasets = [
                load_dataset(spec, settings, builtin.finder(config)) for spec in specs
            ]
        self._jobs = self.schedule.add(self._datasets)
        known = {job.key for job in self._jobs} if self.pasted else set()
        for nodeid in self.pasted:
            if "[" in nodeid and key_of(nodeid) not in known:
                raise InputError(
                    f"not found: {nodeid}. Give the options of the run that it is from"
                )

    @cached_property
    def packed_datasets(self) -> str:
        return TypeAdapter(list[Dataset]).dump_json(self._datasets).decode()

    def add_file(self, path: Path) -> list[Job]:
        if path not in self.files:
            self.files[path] = self.schedule.add([load_path(path, self.settings)])
        return self.files[path]

    def collect_file(self, path: Path, parent: pytest.Collector) -> CaseFile:
        file = CaseFile.from_parent(parent, path=path)
        file.collection = self
        return file

    def jobs_named(self, nodeids: Iterable[str]) -> list[Job]:
        jobs = {job.key: job for job in self.schedule.jobs}
        return [jobs[key] for key in map(key_of, nodeids) if key in jobs]

    @pytest.hookimpl(tryfirst=True, specname="pytest_make_collect_report")
    def pytest_collect_cases_alone(
        self, collector: pytest.Collector
    ) -> pytest.CollectReport | None:
        if self.exclusive and isinstance(collector, pytest.Session):
            return pytest.CollectReport(collector.nodeid, "passed", None, [])
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if self._jobs and isinstance(collector, pytest.Session):
            path = Path(cases.__file__)
            module = CaseModule.from_parent(collector, path=path, name=MODULE_ID, nodeid=MODULE_ID)
            keys = set(map(key_of, self.pasted)) or {None}
            module.jobs = [job for job in self._jobs if None in keys or job.key in keys]
            report.result.append(module)
        return report

    def pytest_make_parametrize_id(self, val: object) -> str | None:
        # Unlike `ids=`, this leaves Chinese readable.
        return val.key if isinstance(val, Job) else None

    def _pasted_datasets(self) -> list[str]:
        keys = filter(None, map(key_of, self.pasted))
        return list(dict.fromkeys(unquote(key.partition("/")[0]).partition("@")[0] for key in keys))
