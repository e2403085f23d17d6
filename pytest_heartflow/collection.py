"""Datasets and *.heartflow.yaml files -> tests."""

from collections.abc import Generator, Iterable
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pytest
from pydantic import TypeAdapter

import pytest_heartflow.builtin as builtin
import pytest_heartflow.cases as cases
import pytest_heartflow.large_runs as large_runs
from heartflow.text import loggable
from heartflow_evals.cases import Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.planning.jobs import Job, Schedule
from heartflow_evals.python_cases import Cases
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset
from heartflow_evals.sources.files import load_path
from pytest_heartflow.ids import MODULE_ID, is_pasted_id, key_of
from pytest_heartflow.options import runs_cases_alone


def skipped_ids(items: Iterable[pytest.Item]) -> list[str]:
    """Cases that are marked to be skipped, which must not be sent to the model ahead of time."""
    return [item.nodeid for item in items if item.get_closest_marker("skip")]


def _once_each(
    node: pytest.Collector, collected: Iterable[pytest.Item | pytest.Collector]
) -> list[pytest.Item | pytest.Collector]:
    """A second parameter would repeat each case, under an id that names no job."""
    found = list(collected)
    first = next((each for each in found if isinstance(each, pytest.Function)), None)
    if first and (others := first.callspec.params.keys() - {"job"}):
        raise node.CollectError(
            f"{min(others)!r} parametrizes every test, and a case of pytest-heartflow runs only "
            "once. Keep it to your other tests: move an autouse fixture to their own folder's "
            "conftest.py. To repeat cases, use --heartflow-repeats"
        )
    return found


class CaseModule(pytest.Module):
    def __init__(self, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.obj = cases  # In place of the file at its path.

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        jobs, found = self.stash[cases.JOBS], []
        is_large = len(jobs) >= large_runs.FEWEST_TESTS
        # A large run is collected in batches, so that each reuses the memory that the last gave up.
        for start in range(0, len(jobs), size := large_runs.BATCH if is_large else len(jobs) or 1):
            self.stash[cases.JOBS] = jobs[start : start + size]
            found += (batch := _once_each(self, super().collect()))
            items = [each for each in batch if isinstance(each, pytest.Item)]
            for item in items[1:]:  # All are one function, whose source each would look up again.
                item.location = (*items[0].location[:2], item.name)
            if is_large:
                large_runs.lighten(items)
        self.stash[cases.JOBS] = jobs
        return found


class CaseFile(CaseModule):
    collection: "Collection"

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        try:
            self.stash[cases.JOBS] = self.collection.add_file(self.path)
        except InputError as error:
            raise self.CollectError(loggable(str(error))) from None
        return super().collect()


class PythonCases(pytest.Class):
    def _getobj(self) -> type:
        return cases.InModule

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        return _once_each(self, super().collect()) if self.stash[cases.JOBS] else []


class Collection:
    def __init__(self, config: pytest.Config, settings: Settings, packed: str | None) -> None:
        """A worker is given the controller's datasets, `packed`, instead of loading them."""
        self.config, self.settings = config, settings
        self.schedule = Schedule(settings, builtin.extensions(config, settings))
        self._hooks = builtin.hook_sources(config)
        self.files: dict[Path, list[Job]] = {}
        self._in_modules: dict[tuple[Path, str], list[Job]] = {}

        self.pasted = [arg for arg in config.args if is_pasted_id(arg)]
        paths = [arg for arg in config.args if arg not in self.pasted]
        has_paths = bool(paths) and config.args_source is pytest.Config.ArgsSource.ARGS
        by_flag = bool(config.getoption("heartflow_dataset") or self.pasted)
        self.exclusive = runs_cases_alone(config)
        config.args[:] = paths

        # The ini file's datasets belong to the suite, not to a test file that is picked out.
        here = config.invocation_params.dir
        wanted = by_flag or not has_paths or any((here / path).is_dir() for path in paths)
        self.leaves_out_datasets = bool(settings.dataset) and not wanted
        # How each named dataset was asked for.
        self.specs: dict[str, str] = {}
        if packed is not None:
            self._datasets = TypeAdapter(list[Dataset]).validate_json(packed)
        else:
            specs = (settings.dataset or self._pasted_datasets()) if wanted else ()
            self._datasets = [
                load_dataset(spec, settings, builtin.finder(config)) for spec in specs
            ]
            self.specs = {each.name: spec for each, spec in zip(self._datasets, specs, strict=True)}
        self._jobs = self.schedule.add(self._datasets)
        known = {job.key for job in self._jobs} if self.pasted else set()
        for nodeid in self.pasted:
            if key_of(nodeid) and key_of(nodeid) not in known:
                raise InputError(
                    f"not found: {nodeid}. Give the options of the run that it is from"
                )
        if None not in (keys := set(map(key_of, self.pasted)) or {None}):
            self._jobs = [job for job in self._jobs if job.key in keys]

    @cached_property
    def packed_datasets(self) -> str:
        checks = (c for each in self._datasets for case in each.cases for c in case.checks)
        if any(callable(check.get("python")) for check in checks):
            raise pytest.UsageError("under xdist, a hook's cases name a check as MODULE:ATTR")
        return TypeAdapter(list[Dataset]).dump_json(self._datasets).decode()

    def add_file(self, path: Path) -> list[Job]:
        if path not in self.files and path.suffix == ".py":
            # Under xdist the controller collects nothing, so it imports the module itself.
            session = self.config.pluginmanager.get_plugin("session")
            assert isinstance(session, pytest.Session)
            self._add_module(pytest.Module.from_parent(session, path=path))
        elif path not in self.files:
            dataset = load_path(path, self.settings)
            # datasets/NAME.heartflow.yaml may already be in the run by its name.
            is_named = dataset in self._datasets
            self.files[path] = self._move(dataset) if is_named else self.schedule.add([dataset])
        return self.files[path]

    def collect_file(self, path: Path, parent: pytest.Collector) -> CaseFile:
        file = CaseFile.from_parent(parent, path=path)
        file.collection = self
        return file

    def collect_cases(self, module: pytest.Module, name: str) -> PythonCases:
        """`name` is that of a `Cases` in the module."""
        try:
            if module.path not in self.files:
                self._add_module(module)
        except InputError as error:
            raise module.CollectError(loggable(str(error))) from None
        node = PythonCases.from_parent(module, name=name)
        node.stash[cases.JOBS] = self._in_modules[module.path, name]
        return node

    def _move(self, dataset: Dataset) -> list[Job]:
        """From the session's module to their own file, where its folder's fixtures reach them."""
        names = (
            dataset.name,
            *(f"{dataset.name}@{d.variant}" for d in self.schedule.datasets.values()),
        )
        moved = [job for job in self._jobs if job.dataset.name in names]
        self._jobs[:] = [job for job in self._jobs if job.dataset.name not in names]
        return moved

    def _add_module(self, module: pytest.Module) -> None:
        jobs = []
        for name, found in list(vars(module.obj).items()):
            if type(found) is Cases and module.funcnamefilter(name):
                own_name = name.removeprefix("test").lstrip("_") or name
                dataset = found.load(own_name, module.path.parent, self.settings)
                self._in_modules[module.path, name] = self.schedule.add([dataset], found.systems)
                jobs += self._in_modules[module.path, name]
        self.files[module.path] = jobs

    def take_late_hooks(self) -> None:
        """Those of the conftest.py files that collection found."""
        if builtin.hook_sources(self.config) != self._hooks:
            self.schedule.use(builtin.extensions(self.config, self.settings))
        # A run has one engine, so a subfolder's conftest.py must not answer for other folders.
        for hook in self.config.hook.pytest_heartflow_engine.get_hookimpls():
            source = Path(getattr(hook.plugin, "__file__", ""))
            if source.name == "conftest.py" and not all(
                source.parent in path.parents for path in self.files
            ):
                raise InputError(
                    f"{source}: its engine would answer other folders' cases too; run them apart"
                )

    def jobs_named(self, nodeids: Iterable[str]) -> dict[str, Job]:
        """By their keys."""
        jobs = {job.key: job for job in self.schedule.jobs}
        return {key: jobs[key] for key in map(key_of, nodeids) if key in jobs}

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
            module.stash[cases.JOBS] = self._jobs  # Collected last, once files have taken theirs.
            report.result.append(module)
        return report

    def pytest_make_parametrize_id(self, val: object) -> str | None:
        # Unlike `ids=`, this leaves Chinese readable.
        return val.key if isinstance(val, Job) else None

    def _pasted_datasets(self) -> list[str]:
        keys = filter(None, map(key_of, self.pasted))
        return list(dict.fromkeys(unquote(key.partition("/")[0]).partition("@")[0] for key in keys))
