"""Hooks for conftest.py and other plugins. The built-ins answer the same ones, last."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from heartflow.models import ModelSettings
    from heartflow_evals.settings import Settings


@pytest.hookspec(firstresult=True)
def pytest_heartflow_engine(config: pytest.Config) -> Callable[..., Any] | None:
    """Return the rules: a function of (question, choices). `--heartflow-engine` overrides it."""


@pytest.hookspec(firstresult=True)
def pytest_heartflow_dataset(
    name: str, groups: Sequence[str], settings: "Settings", config: pytest.Config
) -> Any:
    """Return the cases of `name` as mappings with the keys of a case file, or None if not yours.

    The cases are narrowed to `groups` afterwards, so a hook may ignore it.
    """


@pytest.hookspec
def pytest_heartflow_matchers(config: pytest.Config) -> Mapping[str, Callable[..., bool]] | None:
    """Return matchers by name, each a function of (given, expected, matcher)."""


@pytest.hookspec(firstresult=True)
def pytest_heartflow_model(name: str, settings: "ModelSettings", config: pytest.Config) -> Any:
    """Return the model `name`, or None if not yours: a `Model`, or a function of the messages."""


@pytest.hookspec
def pytest_heartflow_checks(config: pytest.Config) -> Mapping[str, Callable[..., Any]] | None:
    """Return checks by name, each a function of the output and of its value in the case file."""


@pytest.hookspec
def pytest_heartflow_metrics(config: pytest.Config) -> Mapping[str, Callable[..., Any]] | None:
    """Return metrics by name, each a function of a table's results that gives a number or None."""


@pytest.hookspec
def pytest_heartflow_kinds(config: pytest.Config) -> Mapping[str, Callable[..., Any]] | None:
    """Return kinds of case by name, each a subclass of `heartflow_evals.Questions`."""
