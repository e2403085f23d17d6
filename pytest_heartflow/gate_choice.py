"""Which gates a run applies."""

from collections.abc import Sequence

import pytest

from heartflow_evals.gates.thresholds import Gate, NotInRun, bind_gate, parse_gate
from heartflow_evals.planning.jobs import Job
from heartflow_evals.sources.catalog import dataset_names
from pytest_heartflow.collection import Collection


def choose_gates(collection: Collection, jobs: Sequence[Job]) -> tuple[list[Gate], list[str]]:
    """The gates, and notes on the ini file's that stand aside as something else is being run."""
    config, option, settings = collection.config, collection.config.option, collection.settings
    has_paths = config.args_source is pytest.Config.ArgsSource.ARGS
    by_flag = bool(option.heartflow_dataset)
    debugging = collection.pasted or getattr(option, "lf", False)
    narrowed = debugging or (not by_flag and (has_paths or option.keyword or option.markexpr))
    outlines = collection.schedule.outlines(jobs)
    others = set() if by_flag else set(dataset_names(settings)) - set(collection.schedule.sources)
    gates, notes = [], []
    for text in settings.gate:
        gate = parse_gate(text)
        if text not in (option.heartflow_gate or ()) and (narrowed or gate.dataset in others):
            try:
                bind_gate(gate, outlines)
            except NotInRun as error:
                notes.append(f"Not applied: {error}")
                continue
        gates.append(gate)
    return gates, notes
