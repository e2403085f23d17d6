"""Which gates a run applies. Those of the ini file stand aside where something else is run."""

import os
from collections.abc import Sequence
from pathlib import Path

import pytest

from heartflow_evals.errors import InputError
from heartflow_evals.gates.thresholds import Gate, NotInRun, bind_gate, parse_gate
from heartflow_evals.planning.jobs import Job
from heartflow_evals.results import Mode
from heartflow_evals.sources.catalog import dataset_names
from pytest_heartflow.collection import Collection


def choose_gates(
    collection: Collection, jobs: Sequence[Job], *, some_deselected: bool
) -> tuple[list[Gate], list[str]]:
    """The gates to apply, and why each of the others stands aside."""
    option, outlines = collection.config.option, collection.schedule.outlines(jobs)
    gates, set_aside = [], []
    for text in collection.settings.gate:
        gate = parse_gate(text)
        try:
            if text not in (option.heartflow_gate or ()):
                bind_gate(gate, outlines, sharded=collection.settings.shard is not None)
        except NotInRun as error:
            if _is_left_out(gate, collection, some_deselected):
                set_aside.append(str(error))
                continue
            way_out = "To run without the ini file's gates, add -o heartflow_gate="
            raise InputError(str(error), way_out) from None
        gates.append(gate)
    return gates, set_aside


def _is_left_out(gate: Gate, collection: Collection, some_deselected: bool) -> bool:
    """On purpose, and not by a misspelt name or a model that isn't set."""
    config, option, schedule = collection.config, collection.config.option, collection.schedule
    if collection.pasted or (some_deselected and getattr(option, "lf", False)):
        return True
    if option.heartflow_dataset:
        return False
    if not schedule.sources:
        return True
    name = gate.dataset if gate.dataset in schedule.sources else gate.dataset.partition("@")[0]
    if name in schedule.sources:
        return some_deselected or any(
            mode in f"{option.markexpr} {option.keyword}" for mode in Mode
        )
    if some_deselected or name in dataset_names(collection.settings):
        return True
    if config.args_source is not pytest.Config.ArgsSource.ARGS:
        return False
    return collection.leaves_out_datasets or _has_case_file(config.rootpath, name)


def _has_case_file(root: Path, dataset: str) -> bool:
    for _, folders, files in os.walk(root):
        folders[:] = [name for name in folders if name[0] != "." and name != "node_modules"]
        if {f"{dataset}.heartflow.yaml", f"{dataset}.heartflow.yml"}.intersection(files):
            return True
    return False
