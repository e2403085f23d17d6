"""Rows from the Hugging Face hub, through `datasets`."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from heartflow_evals.errors import InputError
from heartflow_evals.sources.document import Document
from heartflow_evals.sources.tabular import class_names, typed_rows

PREFIX = "hf:"

_PARAMETERS = ("config", "split", "revision")
_PROBE_SECONDS = 5
# These configs repeat the subjects' rows, or hold none to be scored.
_NO_SUBJECTS = ("all", "auxiliary_train")


class NotOnHub(InputError):
    """The hub can't be reached, or doesn't have what was asked for."""


def parse_reference(spec: str) -> tuple[str, dict[str, str]]:
    """`hf:ID?config=C&split=S&revision=R` -> the id and its parameters."""
    repository, _, query = spec.removeprefix(PREFIX).partition("?")
    parameters = dict(parse_qsl(query, keep_blank_values=True))
    if not repository or not parameters.keys() <= set(_PARAMETERS):
        raise InputError(f"{spec}: write hf:ID, or hf:ID?config=NAME&split=NAME&revision=COMMIT")
    return repository, parameters


def fetch(
    repository: str, config: str | None = None, split: str = "test", revision: str | None = None
) -> Document:
    with _library(repository) as datasets:
        rows = datasets.load_dataset(repository, config, split=split, revision=revision)
    return typed_rows(Path(PREFIX + repository), rows, class_names(rows.features.to_dict()))


def configs(repository: str, patterns: Sequence[str]) -> list[str]:
    """The configs that `patterns` name or, without any, all that are a subject."""
    if patterns and not any(set("*?[") & set(pattern) for pattern in patterns):
        return list(patterns)
    with _library(repository) as datasets:
        names = [n for n in datasets.get_dataset_config_names(repository) if n not in _NO_SUBJECTS]
    return [n for n in names if any(fnmatchcase(n, pattern) for pattern in patterns)] or names


@contextmanager
def _library(repository: str) -> Iterator[Any]:
    import datasets

    # Without the package, a project's own datasets/ folder imports as an empty namespace.
    if not hasattr(datasets, "load_dataset"):
        raise InputError(
            "Hugging Face's `datasets` package is missing, or hidden by a datasets/__init__.py"
        )
    unreachable = None if Path(repository).exists() else _why_unreachable(repository)
    # Offline, an earlier download is still found, and a miss fails at once instead of retrying.
    was_offline = datasets.config.HF_HUB_OFFLINE
    datasets.config.HF_HUB_OFFLINE = was_offline or unreachable is not None
    try:
        yield datasets
    except Exception as error:  # The library has no base class for its errors.
        logging.getLogger(__name__).debug("loading %s failed", repository, exc_info=True)
        cause = unreachable or error
        raise NotOnHub(f"can't load {repository} from the Hugging Face hub: {cause}") from None
    finally:
        datasets.config.HF_HUB_OFFLINE = was_offline


@cache
def _why_unreachable(repository: str) -> str | None:
    from huggingface_hub import HfApi

    outcome: list[str | None] = []

    def probe() -> None:
        try:
            HfApi().dataset_info(repository, timeout=_PROBE_SECONDS)
            outcome.append(None)
        except Exception as error:
            outcome.append(" ".join(str(error).split())[:200] or type(error).__name__)

    # On a thread, because a time-out doesn't cover the name look-up.
    thread = threading.Thread(target=probe, daemon=True)
    thread.start()
    thread.join(_PROBE_SECONDS)
    return outcome[0] if outcome else f"no answer in {_PROBE_SECONDS} s"
