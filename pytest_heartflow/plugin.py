"""The entry point. It loads in every pytest run, so the harness is imported only for cases."""

import sys
from collections.abc import Generator, Sequence
from importlib.machinery import ModuleSpec, PathFinder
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
GATES_ID = "heartflow-gates"

_MARKERS = (
    "rule_only: a HeartFlow case, answered by the rules alone",
    "llm_fallback: a HeartFlow case, answered by the rules or, where they abstain, the model",
    "bare_model: a HeartFlow case, answered by the model alone",
)
_ROLE = pytest.StashKey["Role"]()
_LINKS = pytest.StashKey[dict[Any, Link]]()


def is_pasted_id(argument: str) -> bool:
    # From a subfolder, pytest shows ids as ../heartflow-cases::...
    return argument.partition("::")[0].lstrip("./\\") in (MODULE_ID, GATES_ID)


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
    pasted = any(map(is_pasted_id, config.args))
    if asked or pasted or config.getini("heartflow_dataset"):
        _role(session)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.endswith((".heartflow.yaml", ".heartflow.yml")):
        return None
    return _role(parent.session).collection.collect_file(file_path, parent)


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session: pytest.Session) -> Generator[None, object, object]:
    # Under xdist the controller may only get its role inside the loop, from what workers collect.
    stash = session.config.stash
    try:
        if _ROLE in stash:
            stash[_ROLE].before_tests()
        return (yield)
    finally:
        if _ROLE in stash:
            stash[_ROLE].after_tests()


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
        _role(node.config.pluginmanager.get_plugin("session")).serve(link, ids)


class _UnrewrittenImports:
    """Keeps pytest from rewriting the whole engine for asserts, which takes seconds uncached."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        is_ours = name.partition(".")[0] in ("heartflow", "heartflow_evals", __package__)
        return PathFinder.find_spec(name, path) if is_ours else None


def _role(session: pytest.Session) -> "Role":
    config = session.config
    if _ROLE not in config.stash:
        finder = _UnrewrittenImports()
        sys.meta_path.insert(0, finder)
        config.add_cleanup(lambda: sys.meta_path.remove(finder))
        from pytest_heartflow.controller import Controller
        from pytest_heartflow.worker import Worker

        role = Worker(session) if hasattr(config, "workerinput") else Controller(session)
        config.stash[_ROLE] = role
    return config.stash[_ROLE]
