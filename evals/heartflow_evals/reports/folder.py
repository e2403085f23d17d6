"""A report folder holds one run, whole, and says when a later run has left it behind."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from heartflow_evals.errors import InputError

SUMMARY, CASES, MARKDOWN, PAGE = "summary.json", "cases.jsonl", "summary.md", "report.html"
STALE = "STALE.txt"
# Where an unfinished run goes when its folder holds a finished one.
UNFINISHED = "unfinished"

STALE_NOTICE = "These reports are stale: a later run was started for this folder and didn't finish."

_HEAD_BYTES = 4096
# What is written for people ends with this. Before there was one, it opened with its old sign.
_SIGNATURE = "<!-- Written by pytest-heartflow -->"
_OLD_SIGNS = {MARKDOWN: b"# HeartFlow evaluation", PAGE: b"<title>HeartFlow evaluation"}
_RESULT_KEYS = {"dataset", "id", "mode", "outcome", "answered_by"}


def prepare_folder(folder: Path, baseline: Path | None, inputs: Iterable[str] = ()) -> None:
    """Find out before the run, and not after it, that its reports can't be kept."""
    if baseline and baseline.resolve() == folder.resolve():
        raise InputError(
            f"{folder} is both the baseline and the report folder, so a regression would become "
            "the next baseline. Copy it, or set --heartflow-report-dir"
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        _check_ours(folder, {Path(name).resolve() for name in inputs})
    except OSError as error:
        raise InputError(f"can't write reports to {folder}: {error.strerror}") from None
    mark_stale(folder, visibly=True)


def mark_stale(folder: Path, *, visibly: bool = False) -> bool:
    """Until `write_files` succeeds. The data is left as it is, so a baseline still serves.

    `visibly` also puts a notice at the top of what people read. Returns whether the mark is new.
    """
    is_new = not is_stale(folder)
    # A folder that can't be written to is reported by prepare_folder.
    with suppress(OSError):
        if not ((folder / SUMMARY).exists() and _is_ours(folder / SUMMARY)):
            return False
        if is_new:
            (folder / STALE).write_text(STALE_NOTICE + "\n", "utf-8")
        if visibly:
            _add_notice(folder / MARKDOWN, "", f"**{STALE_NOTICE}**\n\n")
            _add_notice(folder / PAGE, "<body>", f'<h1 role="alert">{STALE_NOTICE}</h1>')
    return is_new


def unmark_stale(folder: Path) -> None:
    if is_stale(folder):
        (folder / STALE).unlink()


def is_stale(folder: Path) -> bool:
    with suppress(OSError):
        return (folder / STALE).read_bytes().startswith(STALE_NOTICE.encode())
    return False


def write_files(folder: Path, files: Mapping[str, Iterable[str]]) -> None:
    """Nothing is replaced until all are on the disk. They are written in order. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    _check_ours(folder)
    drafts = {name: folder / f".{name}.{os.getpid()}" for name in files}
    try:
        for name, pieces in files.items():
            # A model can send half of an emoji, which UTF-8 can't hold.
            with drafts[name].open("w", encoding="utf-8", errors="replace", newline="\n") as file:
                file.writelines(pieces)
                file.write(f"\n{_SIGNATURE}\n" if name in _OLD_SIGNS else "")
        for name, draft in drafts.items():
            draft.replace(folder / name)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
    unmark_stale(folder)
    with suppress(OSError):  # There is none, or it holds someone's own files too.
        for path in [folder / UNFINISHED / name for name in files]:
            if _is_ours(path):
                path.unlink()
        (folder / UNFINISHED).rmdir()


def _check_ours(folder: Path, inputs: Iterable[Path] = ()) -> None:
    for path in (folder / name for name in (CASES, SUMMARY, MARKDOWN, PAGE, STALE)):
        if path.exists() and (path.resolve() in inputs or not _is_ours(path)):
            raise InputError(
                f"{path} is not an earlier report, and this run's would replace it. "
                "Choose another folder with --heartflow-report-dir"
            )


def _is_ours(path: Path) -> bool:
    if path.name == STALE:
        return is_stale(path.parent)
    with path.open("rb") as file:
        if path.name in _OLD_SIGNS:
            head = file.read(_HEAD_BYTES)
            file.seek(max(path.stat().st_size - _HEAD_BYTES, 0))
            return _SIGNATURE.encode() in file.read() or _OLD_SIGNS[path.name] in head
        if path.name == SUMMARY:
            head = file.read(_HEAD_BYTES)
            return b'"format"' in head and b'"pytest-heartflow"' in head
        line = file.readline()
    try:
        return not line or json.loads(line).keys() >= _RESULT_KEYS
    except (ValueError, AttributeError, RecursionError):
        return False


def _add_notice(path: Path, after: str, notice: str) -> None:
    if path.exists() and _is_ours(path):
        content, start = path.read_bytes(), after.encode()
        if start + notice.encode() not in content:
            draft = path.with_name(f".{path.name}.{os.getpid()}")
            try:
                draft.write_bytes(content.replace(start, start + notice.encode(), 1))
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
