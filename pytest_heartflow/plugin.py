"""The entry point. It loads in every pytest run, so the harness is imported only for cases."""

from collections.abc import Generator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from pytest_heartflow import hookspecs
from pytest_heartflow.link import INPUT_KEY, Link
from pytest_heartflow.options import add_options, read_options

if TYPE_CHECKING:
    from pytest_heartflow.role import Role

# Stands where a file's path does in the ids of cases that come from --heartflow-dataset.
MODULE_ID = "heartflow-cases"

_MARKERS = (
    "rule_only: a HeartFlow case, answered by the rules alone",
    "llm_fallback: a HeartFlow case, answered by the rules or, where they abstain, the model",
    "bare_model: a HeartFlow case, answered by the model alone",
)
_ROLE = pytest.StashKey["Role"]()
_LINKS = pytest.StashKey[dict[Any, Link]]()


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspecs)


def pytest_addoption(parser: pytest.Parser) -> None:
    add_options(parser)


def pytest_configure(config: pytest.Config) -> None:
    for marker in _MARKERS:
        config.addinivalue_line("markers", marker)


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session: pytest.Session) -> None:
    config = session.config
    asked = any(config.getoption(f"heartflow_{name}") for name in ("dataset", "gate", "baseline"))
    pasted = any(argument.startswith(MODULE_ID) for argument in config.args)
    if asked or pasted or config.getini("heartflow_dataset"):
        _role(config)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.endswith((".heartflow.yaml", ".heartflow.yml")):
        return None
    return _role(parent.config).collection.collect_file(file_path, parent)


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session: pytest.Session) -> Generator[None, object, object]:
    # Under xdist the controller may only get its role inside the loop, from what workers collect.
    stash = session.config.stash
    try:
        if _ROLE in stash:
            stash[_ROLE].before_tests(session)
        return (yield)
    finally:
        if _ROLE in stash:
            stash[_ROLE].after_tests(session)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    config = node.config
    link = config.stash.setdefault(_LINKS, {})[node] = Link(node.gateway.newchannel())
    role = config.stash.get(_ROLE, None)
    datasets = role.collection.packed_datasets if role else "[]"
    node.workerinput[INPUT_KEY] = (link.channel, read_options(config), datasets)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: Any, ids: Sequence[str]) -> None:
    link = node.config.stash[_LINKS][node]
    if link.greeting is not None:
        _role(node.config).serve(link, ids)


def _role(config: pytest.Config) -> "Role":
    if _ROLE not in config.stash:
        from pytest_heartflow.controller import Controller
        from pytest_heartflow.worker import Worker

        role = Worker(config) if hasattr(config, "workerinput") else Controller(config)
        config.stash[_ROLE] = role
    return config.stash[_ROLE]
