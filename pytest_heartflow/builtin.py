"""HeartFlow's own answers to the hooks, and the Extensions that all the answers add up to."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pytest

from heartflow.models import Model, ModelSettings, open_model
from heartflow_evals.cases import Dataset
from heartflow_evals.extensions import KINDS, Engine, Extensions, heartflow_engine
from heartflow_evals.scoring import MATCHERS, Match
from heartflow_evals.scoring.checks import CHECKS, Check
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import Finder, find_dataset
from heartflow_evals.systems.loading import with_systems
from heartflow_evals.tables.whole_run import METRICS, Metric


@pytest.hookimpl(trylast=True)
def pytest_heartflow_engine() -> Engine:
    return heartflow_engine


@pytest.hookimpl(trylast=True)
def pytest_heartflow_dataset(
    name: str, groups: Sequence[str], settings: Settings
) -> Dataset | None:
    return find_dataset(name, groups, settings)


@pytest.hookimpl(trylast=True)
def pytest_heartflow_matchers() -> Mapping[str, Match]:
    return MATCHERS


@pytest.hookimpl(trylast=True)
def pytest_heartflow_model(settings: ModelSettings) -> Model:
    return open_model(settings)


@pytest.hookimpl(trylast=True)
def pytest_heartflow_checks() -> Mapping[str, Check]:
    return CHECKS


@pytest.hookimpl(trylast=True)
def pytest_heartflow_metrics() -> Mapping[str, Metric]:
    return METRICS


@pytest.hookimpl(trylast=True)
def pytest_heartflow_kinds() -> Mapping[str, Callable[..., Any]]:
    return KINDS


def finder(config: pytest.Config) -> Finder:
    return lambda name, groups, settings: config.hook.pytest_heartflow_dataset(
        name=name, groups=groups, settings=settings, config=config
    )


def hook_sources(config: pytest.Config) -> list[object]:
    hook = config.hook
    names = "engine", "matchers", "checks", "metrics"
    callers = (getattr(hook, f"pytest_heartflow_{name}") for name in names)
    return [each.plugin for caller in callers for each in caller.get_hookimpls()]


def extensions(config: pytest.Config, settings: Settings) -> Extensions:
    hook = config.hook
    from_hooks = Extensions(
        heartflow_engine if settings.engine else hook.pytest_heartflow_engine(config=config),
        dict(ChainMap(*hook.pytest_heartflow_matchers(config=config))),
        lambda model: hook.pytest_heartflow_model(name=model.name, settings=model, config=config),
        checks=dict(ChainMap(*hook.pytest_heartflow_checks(config=config))),
        metrics=dict(ChainMap(*hook.pytest_heartflow_metrics(config=config))),
        kinds=dict(ChainMap(*hook.pytest_heartflow_kinds(config=config))),
    )
    return with_systems(from_hooks, settings)
