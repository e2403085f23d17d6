"""What `--heartflow-dataset` can name, and where each is looked up."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from heartflow_evals.cases import Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources import hub
from heartflow_evals.sources.bbh import TASKS
from heartflow_evals.sources.document import suggest
from heartflow_evals.sources.files import load_hub, load_path, load_rows
from heartflow_evals.sources.generated import generate
from heartflow_evals.sources.parsing import (
    case_files,
    dataset_name,
    is_case_file,
    is_hidden,
    is_workbook,
)
from heartflow_evals.sources.public import (
    benchmark_names,
    load_benchmark,
    load_bigbench,
    load_hellaswag,
)
from heartflow_evals.sources.tabular import typed_rows

Rows = Iterable[Mapping[str, Any]]
Finder = Callable[[str, Sequence[str], Settings], Dataset | Rows | None]

# How a user reads their own files must not change how the bundled ones are read.
_OWN_FILES: dict[str, Any] = {
    "encoding": "utf-8",
    "answer_format": None,
    "column": {},
    "labels": None,
}

_PACKAGE = Path(__file__).parent.parent
# A wheel carries a copy of datasets/; an editable install has the checkout's.
_BUNDLED = (
    _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1] / "datasets"
)


def dataset_names(settings: Settings) -> list[str]:
    stored = [*_stored(settings.root / "datasets"), *_stored(_BUNDLED)]
    return list(dict.fromkeys([*benchmark_names(), "generated", *stored]))


def is_benchmark(name: str, settings: Settings) -> bool:
    """Whether the name means a public benchmark here. A project's own data of that name wins."""
    if name in ("bigbench", "hellaswag"):
        return True
    return (
        name in benchmark_names()
        and name not in _stored(settings.root / "datasets")
        and not any(map(is_case_file, case_files(Path(name))))
    )


def find_dataset(name: str, groups: Sequence[str], settings: Settings) -> Dataset | None:
    """The built-in finder. `groups` only spares it loading what won't be used."""
    if name == "bigbench":
        return load_bigbench(match_groups(name, groups, TASKS), settings)
    if name == "hellaswag":
        return load_hellaswag(settings)
    if name.startswith(hub.PREFIX):
        return load_hub(name, settings, groups=groups)
    if paths := _stored(settings.root / "datasets").get(name):
        if len(paths) > 1:
            raise InputError(f"two datasets are named {name!r}: {paths[0]} and {paths[1]}")
        return load_path(paths[0], settings)
    if name == "generated":
        return generate(settings.seed or 0)
    if paths := _stored(_BUNDLED).get(name):
        return load_path(paths[0], settings.model_copy(update=_OWN_FILES))
    path = Path(name).expanduser()
    if is_benchmark(name, settings):
        return load_benchmark(name, groups, settings.model_copy(update=_OWN_FILES))
    return load_path(path, settings) if name and path.exists() else None


def load_dataset(spec: str, settings: Settings, find: Finder = find_dataset) -> Dataset:
    name, groups = split_groups(spec)
    found = find(name, groups, settings)
    if found is None:
        hint = suggest(name, dataset_names(settings))
        raise InputError(f"{name!r} is neither a dataset nor a file or folder; {hint}")
    if not isinstance(found, Dataset):
        found = load_rows(name, typed_rows(Path(name), found), settings)
    present = list(dict.fromkeys(case.group for case in found.cases))
    wanted = set(match_groups(found.name, groups, present))
    if len(wanted) == len(present):
        return found
    cases = tuple(case for case in found.cases if case.group in wanted)
    return replace(found, cases=cases, some_groups=True)


def split_groups(spec: str) -> tuple[str, list[str]]:
    name, colon, groups = spec.rpartition(":")
    if (
        not colon
        or f"{name}:" == hub.PREFIX
        or Path(spec).exists()
        or groups.startswith(("/", "\\"))
    ):
        return spec, []
    return name, [group.strip() for group in groups.split(",") if group.strip()]


def match_groups(dataset: str, patterns: Sequence[str], groups: Sequence[str]) -> list[str]:
    matched = set() if patterns else set(groups)
    for pattern in patterns:
        found = [group for group in groups if group == pattern or fnmatchcase(group, pattern)]
        if not found:
            raise InputError(f"{dataset} has no group {pattern!r}; {suggest(pattern, groups)}")
        matched.update(found)
    return [group for group in groups if group in matched]


def _stored(folder: Path) -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    for path in sorted(folder.glob("*")):
        if not is_hidden(path.name) and (path.is_dir() or is_case_file(path)):
            found.setdefault(dataset_name(path), []).append(path)
    # A workbook beside a file of the same name is where that file was exported from.
    return {
        name: [p for p in paths if not is_workbook(p)] or paths for name, paths in found.items()
    }
