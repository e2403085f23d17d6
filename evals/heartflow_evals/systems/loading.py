"""MODULE:ATTR -> a user's engine and cascades."""

import pkgutil
import sys
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from heartflow.cascade import Cascade
from heartflow.cascade.thresholds import read_thresholds
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions, heartflow_engine
from heartflow_evals.settings import Settings


def import_object(option: str, reference: str, root: Path) -> Any:
    """`option` is where the reference was written, for messages."""
    if ":" not in reference:
        raise InputError(f"{option}={reference}: write MODULE:ATTR, such as rules:answer")
    sys.path[:0] = [str(folder) for folder in {root, Path.cwd()} if str(folder) not in sys.path]
    try:
        return pkgutil.resolve_name(reference)
    except (Exception, SystemExit) as error:  # Importing runs the user's code.
        raise InputError(f"{option}={reference}: {type(error).__name__}: {error}") from None


def with_systems(extensions: Extensions, settings: Settings) -> Extensions:
    """With the engine, the cascades and the thresholds that the settings name."""
    engine, cascades = extensions.engine, list(extensions.cascades)
    if settings.engine:
        engine = import_object("--heartflow-engine", settings.engine, settings.root)
    if isinstance(engine, Cascade):  # As one tier it would blend its own.
        cascades.insert(0, engine)
        engine = heartflow_engine
    if not callable(engine):
        raise InputError(f"the engine {settings.engine or engine}: not a function of a question")
    cascades += [_import_cascade(reference, settings.root) for reference in settings.cascade]
    names = [cascade.name for cascade in cascades]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"two cascades are named {repeated!r}; give each its own name=")
    if settings.thresholds and cascades:  # Otherwise they may be for those that `Cases` bring.
        cascades = tuned(cascades, settings.thresholds)
    return replace(extensions, engine=engine, cascades=tuple(cascades))


def function_name(function: Callable[..., Any]) -> str:
    if function is heartflow_engine:
        return "heartflow"
    named = function if hasattr(function, "__qualname__") else type(function)
    return f"{getattr(named, '__module__', 'builtins')}:{named.__qualname__}"


def _import_cascade(reference: str, root: Path) -> Cascade:
    found = import_object("--heartflow-cascade", reference, root)
    if not isinstance(found, Cascade):
        raise InputError(
            f"--heartflow-cascade={reference}: a {type(found).__name__}, not a heartflow.Cascade. "
            "For one function, use --heartflow-engine"
        )
    if found.name == Cascade.UNNAMED:
        found = copy(found)
        found.name = reference.partition(":")[2]
    return found


def tuned(cascades: Iterable[Cascade], path: Path, *, must_fit: bool = True) -> list[Cascade]:
    """The thresholds go to each cascade that has all the tiers that they name."""
    try:
        thresholds, cascades = read_thresholds(path), list(cascades)
        fits = [thresholds.keys() <= {tier.name for tier in each.tiers} for each in cascades]
        if must_fit and not any(fits):
            names = ", ".join(thresholds)
            raise ValueError(f"{path}: no --heartflow-cascade has all of its tiers: {names}")
        return [
            each.with_thresholds(thresholds) if fit else each
            for each, fit in zip(cascades, fits, strict=True)
        ]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise InputError(str(error)) from None
