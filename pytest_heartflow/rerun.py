"""The rerun command of a pytest run, which needn't repeat what the ini file says."""

import os
from typing import Any

import pytest

from heartflow_evals.reports.rerun import describe_rerun
from pytest_heartflow.collection import Collection
from pytest_heartflow.options import OPTIONS

# One case can't meet a gate on the whole dataset.
_UNSET = {"heartflow_gate": "", "heartflow_baseline": "", "heartflow_require_gates": "false"}


def rerun_of(config: pytest.Config, collection: Collection) -> dict[str, Any]:
    overridden = {each.partition("=")[0] for each in config.getoption("override_ini") or ()}
    implied = [
        option.name
        for option in OPTIONS
        if config.getoption(option.key) is None
        and option.key not in overridden
        and option.key.upper() not in os.environ
    ]
    extra = [
        word
        for key, blank in _UNSET.items()
        if config.getini(key) or key in overridden
        for word in ("-o", f"{key}={blank}")
    ]
    if any(word.startswith("--heartflow-") for word in config.getini("addopts")):
        extra += ["-o", "addopts="]  # They count as typed, so those that it needs are repeated.
    files = {
        jobs[0].dataset.name.removesuffix(f"@{jobs[0].dataset.variant}"): path
        for path, jobs in collection.files.items()
        if jobs
    }
    return describe_rerun(collection.settings, collection.specs, files, implied, extra)
