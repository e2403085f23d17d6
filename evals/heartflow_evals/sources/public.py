"""The named benchmarks: from the data folder if it has them, otherwise from the hub."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources import hub
from heartflow_evals.sources.bbh import TASKS, bbh_cases
from heartflow_evals.sources.document import Document, read_text
from heartflow_evals.sources.files import load_path, load_recipe, read_recipe
from heartflow_evals.sources.header import Header
from heartflow_evals.sources.hellaswag import hellaswag_cases
from heartflow_evals.sources.yaml_file import parse_yaml

BBH_REPOSITORY = "SaylorTwift/bbh"
HELLASWAG_REPOSITORY = "Rowan/hellaswag"
HELLASWAG_REVISION = "218ec52e09a7e7462a5400043bb9a69a41d06b76"

_RECIPES = Path(__file__).parent / "benchmarks"


def benchmark_names() -> list[str]:
    return sorted(path.stem for path in _RECIPES.glob("*.yaml"))


def recipe_of(name: str) -> Header:
    path = _RECIPES / f"{name}.yaml"
    return read_recipe(parse_yaml(path, read_text(path)), Settings())


def load_benchmark(name: str, groups: Sequence[str], settings: Settings) -> Dataset:
    recipe, data = recipe_of(name), settings.data_dir
    folders = [data, *sorted(filter(Path.is_dir, data.glob("[!.]*")))] if data else []
    try:
        dataset = load_recipe(recipe, folders, settings, groups)
    except hub.NotOnHub as error:
        raise _unavailable(recipe, settings, error) from None
    assert dataset, "the last source of every benchmark is the hub"
    return replace(dataset, name=name, benchmark=True)


def _unavailable(recipe: Header, settings: Settings, error: InputError) -> InputError:
    files = [recipe.source[0], *recipe.examples[: settings.shots > 0]]
    missing = (
        f"{settings.data_dir} doesn't have it" if settings.data_dir else "No data folder is set"
    )
    return InputError(
        f"{missing}, and {error}",
        f"Get the data ({recipe.homepage}), save it as {' and '.join(f'DIR/{f}' for f in files)}, "
        "then set HEARTFLOW_DATA_DIR=DIR or --heartflow-data-dir=DIR.",
    )


def load_bigbench(tasks: Sequence[str], settings: Settings) -> Dataset:
    cases = [case for task in tasks for case in _bbh_task(task, settings)]
    return Dataset("bigbench", tuple(cases), benchmark=True, some_groups=len(tasks) < len(TASKS))


def _bbh_task(task: str, settings: Settings) -> Sequence[Case]:
    return _local_or_hub(
        settings,
        "bigbench",
        f"bbh/{task}.json",
        lambda: bbh_cases(task, hub.fetch(BBH_REPOSITORY, task).content),
    )


def load_hellaswag(settings: Settings) -> Dataset:
    def validation_rows() -> Document:
        return hub.fetch(HELLASWAG_REPOSITORY, None, "validation", HELLASWAG_REVISION)

    cases = _local_or_hub(
        settings,
        "hellaswag",
        "hellaswag/hellaswag_val.jsonl",
        lambda: hellaswag_cases(validation_rows()),
    )
    return Dataset("hellaswag", tuple(cases), benchmark=True)


def _local_or_hub(
    settings: Settings, name: str, file: str, from_hub: Callable[[], list[Case]]
) -> Sequence[Case]:
    local = settings.data_dir / file if settings.data_dir else None
    if local and local.is_file():
        # The settings for a user's own files, such as their encoding, don't apply here.
        return load_path(local, Settings()).cases
    try:
        return from_hub()
    except InputError as error:
        recipe = recipe_of(name).model_copy(update={"source": [file]})
        raise _unavailable(recipe, settings, error) from None
