"""Read the log of decisions that a cascade keeps in production."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from heartflow.cascade.log import FORMAT
from heartflow_evals.errors import InputError

_HEAD_BYTES = 2**16


def head_of(path: Path, encoding: str = "utf-8") -> str:
    try:
        with path.open("rb") as file:
            return file.read(_HEAD_BYTES).decode(encoding, "replace").lstrip("\ufeff")
    except OSError:  # A folder or a dataset's name. The loader reports anything else.
        return ""


def is_log(path: Path) -> bool:
    head = head_of(path)
    return all(re.search(rf'(?<!\\)"{key}"\s*:', head) for key in ("cascade", "input"))


def read_log(path: Path, notes: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each decision with its place. It has an `input`, an `answer` and a list of `attempts`."""
    cascades = set()
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                decision = json.loads(line)
            except (ValueError, RecursionError):
                if line.endswith(b"\n"):
                    raise InputError(f"{path}:{number}: not a line of JSON") from None
                notes.append(f"Line {number} is left out: it was still being written.")
                continue
            _check(decision, place := f"{path}:{number}")
            cascades.add(str(decision.get("cascade")))
            yield place, decision
    if len(cascades) > 1:
        names = ", ".join(sorted(cascades)[:5])
        raise InputError(f"{path}: holds several cascades ({names}); give each a log of its own")


def _check(decision: Any, place: str) -> None:
    match decision:
        case {"format": int(version)} if version > FORMAT:
            raise InputError(f"{place}: a log of format {version}; upgrade pytest-heartflow")
        case {"input": _, "answer": _, "attempts": list(attempts)} if all(
            isinstance(attempt, dict) for attempt in attempts
        ):
            return
    raise InputError(f"{place}: a decision needs `input`, `answer` and `attempts`")
