"""The `run` of summary.json: what is needed to repeat a run, and no key or absolute path."""

import platform
import subprocess
from collections.abc import Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from heartflow.cascade import Cascade, ModelTier
from heartflow.models import without_secrets
from heartflow_evals.cases import digest
from heartflow_evals.planning.jobs import Schedule
from heartflow_evals.sources.document import read_text
from heartflow_evals.systems.loading import function_name

_SETTINGS = {
    "scoring",
    "max_tokens",
    "temperature",
    "extra_body",
    "repeats",
    "shuffle",
    "prices",
    "semantic",
    "system",
    "read",
}


def describe_run(schedule: Schedule, identities: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    """`identities` are those of the named models that the run asks, by their names alone."""
    settings, extensions = schedule.settings, schedule.extensions
    few_shot = sorted(settings.few_shot.glob("*.txt")) if settings.few_shot else []
    asked = [name for name in settings.model_names if name in identities or settings.replies]
    identities = {name: without_secrets(identity) for name, identity in identities.items()}
    return {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "versions": {
            "pytest-heartflow": version("pytest-heartflow"),
            "python": platform.python_version(),
        },
        "commit": _commit(settings.root),
        "engine": function_name(extensions.engine),
        "cascades": {each.name: _describe_tiers(each) for each in schedule.cascades} or None,
        "model": ", ".join(asked) or None,
        "model_identity": identities.get(asked[0]) if len(asked) == 1 else None,
        "model_identities": identities,
        "prompt": settings.prompt,
        "settings": {
            **without_secrets(settings.model_dump(mode="json", include=_SETTINGS)),
            "template": read_text(settings.template) if settings.template else None,
            "few_shot": digest([read_text(path) for path in few_shot]) if few_shot else None,
            "shots": settings.shots or None,
            "json_schema": settings.json_schema and digest(read_text(settings.json_schema)),
            "judge_model": settings.judge_model,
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


def _describe_tiers(cascade: Cascade) -> dict[str, dict[str, Any]]:
    described = {}
    for position, tier in enumerate(cascade.tiers, 1):
        traits: dict[str, Any] = {"position": position, "threshold": tier.threshold}
        if isinstance(tier, ModelTier):
            traits |= {"read": tier.read, "prices": tier.prices and list(tier.prices)}
        if isinstance(tier, ModelTier) and tier.model is not None:
            traits |= {"model": tier.model, "samples": tier.samples, **asdict(tier.prompt)}
        else:
            traits["function"] = function_name(tier.function)
            traits["version"] = getattr(tier, "version", None)
        described[tier.name] = traits
    return described


def _commit(folder: Path) -> str | None:
    command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        found = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    except OSError:
        return None  # No git, so no commit to name.
    return found.stdout.strip() or None
