"""`bigbench` and `hellaswag`: from the data folder if it has them, otherwise from the hub."""

from collections.abc import Callable, Sequence
from pathlib import Path

from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources import hub
from heartflow_evals.sources.bbh import TASKS, bbh_cases
from heartflow_evals.sources.document import Document
from heartflow_evals.sources.files import load_path
from heartflow_evals.sources.hellaswag import hellaswag_cases

BBH_REPOSITORY = "SaylorTwift/bbh"
HELLASWAG_REPOSITORY = "Rowan/hellaswag"
HELLASWAG_REVISION = "218ec52e09a7e7462a5400043bb9a69a41d06b76"


def load_bigbench(tasks: Sequence[str], settings: Settings) -> Dataset:
    cases = [case for task in tasks for case in _bbh_task(task, settings)]
    return Dataset("bigbench", tuple(cases), benchmark=True, some_groups=len(tasks) < len(TASKS))


def _bbh_task(task: str, settings: Settings) -> Sequence[Case]:
    return _local_or_hub(
        settings,
        f"bbh/{task}.json",
        "github.com/suzgunmirac/BIG-Bench-Hard",
        lambda: bbh_cases(task, hub.fetch(BBH_REPOSITORY, task).content),
    )


def load_hellaswag(settings: Settings) -> Dataset:
    def validation_rows() -> Document:
        return hub.fetch(HELLASWAG_REPOSITORY, None, "validation", HELLASWAG_REVISION)

    cases = _local_or_hub(
        settings,
        "hellaswag/hellaswag_val.jsonl",
        "github.com/rowanz/hellaswag",
        lambda: hellaswag_cases(validation_rows()),
    )
    return Dataset("hellaswag", tuple(cases), benchmark=True)


def _local_or_hub(
    settings: Settings, file: str, upstream: str, from_hub: Callable[[], list[Case]]
) -> Sequence[Case]:
    local = settings.data_dir / file if settings.data_dir else None
    if local and local.is_file():
        # The settings for a user's own files, such as their encoding, don't apply here.
        return load_path(local, Settings()).cases
    try:
        return from_hub()
    except InputError as error:
        missing = f"{local} doesn't exist" if local else "No data folder is set"
        raise InputError(
            f"{missing}, and {error}",
            f"Download {Path(file).name} from {upstream} to DIR/{file}, then set "
            "HEARTFLOW_DATA_DIR=DIR or --heartflow-data-dir=DIR.",
        ) from None
