"""What a report records so that one of its cases can be run again, from the project's root."""

import json
import os
import shlex
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from heartflow.models import without_secrets
from heartflow_evals.settings import Settings, flag

# They choose or judge a whole run, where a test's id chooses one case.
_OF_THE_WHOLE_RUN = {
    *("root", "dataset", "gate", "baseline", "require_gates", "strict", "report_dir", "shard"),
    "dry_run",
}
# So that a miss shows its details, and the report that is being read stays as it is.
_ALWAYS = ("--heartflow-strict", "--heartflow-report-dir=reports/rerun")
_NAMED_DATASETS = "heartflow-cases"


def describe_rerun(
    settings: Settings,
    specs: Mapping[str, str],
    files: Mapping[str, Path] | None = None,
    implied: Collection[str] = (),
    extra: Sequence[str] = (),
) -> dict[str, Any]:
    """`specs` and `files` are by dataset. The `implied` settings come from the ini file."""
    options, left_out = [], ["header"] if settings.header and "header" not in implied else []
    skipped = {*_OF_THE_WHOLE_RUN, *implied}
    for name, value in settings.model_dump(exclude=skipped, exclude_defaults=True).items():
        if without_secrets(value) != (list(value) if isinstance(value, tuple) else value):
            left_out.append(name)
        elif value is True:
            options.append(flag(name))
        else:
            options += [f"{flag(name)}={text}" for text in _typed(name, value, settings.root)]
    datasets = {
        name: [_NAMED_DATASETS, f"{flag('dataset')}={_portable(spec, settings.root)}"]
        for name, spec in specs.items()
    }
    datasets |= {name: [_relative(path, settings.root)] for name, path in (files or {}).items()}
    return {
        "datasets": datasets,
        "options": [*options, *extra, *_ALWAYS],
        "secret_options": list(map(flag, left_out)),
    }


def rerun_parts(run: Mapping[str, Any], dataset: str) -> tuple[str, str] | None:
    """What stands before the `::` of a test's id, and what follows the id in the command."""
    rerun = run.get("rerun") or {"datasets": {}}
    for name in (dataset, dataset.rpartition("@")[0]):
        if name in rerun["datasets"]:
            module, *own = rerun["datasets"][name]
            return module, shlex.join([*own, *rerun["options"]])
    return None


def _typed(name: str, value: Any, root: Path) -> list[str]:
    if name == "extra_body":
        return [json.dumps(value, ensure_ascii=False)]
    if name == "column":
        return [f"{field}={column}" for field, column in value.items()]
    if isinstance(value, Path):
        return [_relative(value, root)]
    if isinstance(value, tuple) and name not in ("mode", "cascade"):
        return [",".join(map(str, value))]
    texts = map(str, value if isinstance(value, tuple) else [value])
    may_be_path = name in ("labels", "engine", "cascade", "model")
    return [_portable(text, root) if may_be_path else text for text in texts]


def _portable(spec: str, root: Path) -> str:
    """A name stays as it is. A path may have `hf:` before it, and `:GROUP` or `:ATTR` after."""
    prefix = "hf:" if spec.startswith("hf:") else ""
    rest = spec.removeprefix(prefix)
    for path in (rest, rest.rpartition(":")[0]):
        # Unlike Path.exists, this takes any text.
        if os.path.exists(os.path.expanduser(path)) and {".", "/", "\\"} & set(path):  # noqa: PTH110, PTH111
            relative = _relative(Path(path).expanduser(), root)
            relative = relative if {".", "/"} & set(relative) else f"./{relative}"
            return prefix + relative + rest.removeprefix(path)
    return spec


def _relative(path: Path, root: Path) -> str:
    try:
        return Path(os.path.relpath(path, root)).as_posix()
    except ValueError:  # It is on another drive.
        return path.name
