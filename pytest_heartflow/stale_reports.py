"""An earlier run's reports are stale from the moment that a run for their folder starts."""

from pathlib import Path
from typing import Any

import pytest

from pytest_heartflow.last_lines import only_looks

# Set once the run is known to have no cases, and so no claim on the folder.
HAS_NO_CASES = pytest.StashKey[bool]()
_MARKED = pytest.StashKey[bool]()


def default_folder(config: pytest.Config) -> Path:
    return config.rootpath / "reports" / "latest"


def claim_folder(config: pytest.Config, option: Any) -> None:
    """`option` holds the command line's values, which a failed start may never put on `config`."""
    if _MARKED in config.stash or only_looks(option) or config.getini("heartflow_dry_run"):
        return
    config.stash[_MARKED] = True
    folder = _path(config, option, "heartflow_report_dir") or default_folder(config)
    if not folder.is_dir() or folder == _path(config, option, "heartflow_baseline"):
        return
    from heartflow_evals.reports.folder import is_stale, mark_stale, unmark_stale

    def settle() -> None:
        if config.stash.get(HAS_NO_CASES, False):
            unmark_stale(folder)
        elif is_stale(folder):
            mark_stale(folder, visibly=True)

    if mark_stale(folder):
        config.add_cleanup(settle)


def _path(config: pytest.Config, option: Any, name: str) -> Path | None:
    typed = getattr(option, name, None)
    given, start = typed or config.getini(name), config.invocation_params.dir
    return (
        ((start if typed else config.rootpath) / Path(given).expanduser()).resolve()
        if given
        else None
    )
