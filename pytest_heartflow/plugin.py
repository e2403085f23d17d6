"""The entry point. It loads in every pytest run, so the harness is imported only for cases."""

import sys
from collections.abc import Generator, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import pytest

import pytest_heartflow.last_lines as last_lines
from pytest_heartflow import hookspecs
from pytest_heartflow.channel import INPUT_KEY, WorkerChannel
from pytest_heartflow.garbage import RareSweeps
from pytest_heartflow.ids import is_pasted_id
from pytest_heartflow.options import add_options, read_options, runs_cases_alone
from pytest_heartflow.stale_reports import claim_folder

if TYPE_CHECKING:
    from pytest_heartflow.controller import Controller
    from pytest_heartflow.process import Process

_MARKERS = (
    "rule_only: a HeartFlow case, answered by the rules alone",
    "llm_fallback: a HeartFlow case, answered by the rules or, where they abstain, the model",
    "bare_model: a HeartFlow case, answered by the model alone",
)
_PYTHON_CASES = ("heartflow_evals.python_cases", "Cases")
_PROCESS = pytest.StashKey["Process"]()
_CHANNELS = pytest.StashKey[dict[Any, WorkerChannel]]()


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspecs)


def pytest_addoption(parser: pytest.Parser) -> None:
    add_options(parser)


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Before the user's code is imported, which may well fail."""
    option = early_config.known_args_namespace
    if _asks_for_cases(early_config, option) or getattr(option, "heartflow_report_dir", None):
        _keep_imports_unrewritten(early_config)
        claim_folder(early_config, option)


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(last_lines)
    for marker in _MARKERS:
        config.addinivalue_line("markers", marker)


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session: pytest.Session) -> None:
    config = session.config
    if _asks_for_cases(config, config.option) or any(map(is_pasted_id, config.args)):
        _process(session)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.endswith((".heartflow.yaml", ".heartflow.yml")):
        return None
    return _process(parent.session).collection.collect_file(file_path, parent)


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(
    collector: pytest.Module | pytest.Class, name: str, obj: object
) -> pytest.Collector | None:
    is_cases = (type(obj).__module__, type(obj).__name__) == _PYTHON_CASES
    if not is_cases or not collector.funcnamefilter(name):
        return None
    if not isinstance(collector, pytest.Module):
        raise collector.CollectError(f"{name}: Cases go at the top of a module, not in a class")
    return _process(collector.session).collection.collect_cases(collector, name)


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session: pytest.Session) -> Generator[None, object, object]:
    # Under xdist the controller may only be made inside the loop, from what workers collect.
    stash = session.config.stash
    try:
        if _PROCESS in stash:
            stash[_PROCESS].before_tests()
        return (yield)
    finally:
        if _PROCESS in stash:
            stash[_PROCESS].after_tests()


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    config = node.config
    if not hasattr(node, "gateway"):  # Not public. Without it, only a run with cases is refused.
        return
    channel = config.stash.setdefault(_CHANNELS, {})[node] = WorkerChannel(
        node.gateway.newchannel()
    )
    process = config.stash.get(_PROCESS, None)
    datasets = process.collection.packed_datasets if process else "[]"
    node.workerinput[INPUT_KEY] = (channel.channel, read_options(config), datasets)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: Any, ids: Sequence[str]) -> None:
    channel = node.config.stash.get(_CHANNELS, {}).get(node)
    if channel and channel.greeting is not None:
        session = node.config.pluginmanager.get_plugin("session")
        cast("Controller", _process(session)).serve(node, channel, ids)


class _UnrewrittenImports:
    """Keeps pytest from rewriting the whole engine for asserts, which takes seconds uncached."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        is_ours = name.partition(".")[0] in ("heartflow", "heartflow_evals", __package__)
        return PathFinder.find_spec(name, path) if is_ours else None


def _asks_for_cases(config: pytest.Config, option: Any) -> bool:
    typed = (getattr(option, f"heartflow_{name}", None) for name in ("dataset", "gate", "baseline"))
    return any(typed) or bool(config.getini("heartflow_dataset"))


def _keep_imports_unrewritten(config: pytest.Config) -> None:
    finder = _UnrewrittenImports()
    sys.meta_path.insert(0, finder)
    config.add_cleanup(lambda: sys.meta_path.remove(finder))


def _process(session: pytest.Session) -> "Process":
    config = session.config
    if _PROCESS not in config.stash:
        _keep_imports_unrewritten(config)
        if runs_cases_alone(config):
            config.pluginmanager.register(RareSweeps(config))
        claim_folder(config, config.option)
        from pytest_heartflow.controller import Controller
        from pytest_heartflow.worker import Worker

        process = Worker(session) if hasattr(config, "workerinput") else Controller(session)
        config.stash[_PROCESS] = process
    return config.stash[_PROCESS]
