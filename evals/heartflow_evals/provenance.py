"""The `run` of summary.json: what is needed to repeat a run, and no key or absolute path."""

import platform
import subprocess
from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from heartflow_evals.cases import digest
from heartflow_evals.jobs import Schedule
from heartflow_evals.sources.document import read_text

_SETTINGS = {
    "scoring",
    "max_tokens",
    "temperature",
    "extra_body",
    "repeats",
    "shuffle",
    "prices",
    "semantic",
}


def describe_run(
    schedule: Schedule, engine: str, model: Mapping[str, Any] | None
) -> dict[str, Any]:
    settings = schedule.settings
    few_shot = sorted(settings.few_shot.glob("*.txt")) if settings.few_shot else []
    return {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "versions": {
            "pytest-heartflow": version("pytest-heartflow"),
            "python": platform.python_version(),
        },
        "commit": _commit(settings.root),
        "engine": engine,
        "model": settings.model if model is not None else None,
        "model_identity": model,
        "prompt": settings.prompt,
        "settings": {
            **settings.model_dump(mode="json", include=_SETTINGS),
            "template": read_text(settings.template) if settings.template else None,
            "few_shot": digest([read_text(path) for path in few_shot]) if few_shot else None,
        },
        "selection": {
            "groups": {
                name: list(dict.fromkeys(case.group for case in dataset.cases))
                for name, dataset in schedule.sources.items()
                if dataset.some_groups
            },
            "modes": [mode.value for mode in schedule.modes],
            **settings.model_dump(mode="json", include={"limit", "smoke", "seed"}),
        },
        "datasets": schedule.fingerprints(),
        "baseline": settings.baseline is not None,
        "shard": list(settings.shard) if settings.shard else None,
    }


def _commit(folder: Path) -> str | None:
    command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        found = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    except OSError:
        return None  # No git, so no commit to name.
    return found.stdout.strip() or None
